"""Keys and passwords stay out of ledgers, packets, prompts and exports (rule E11)."""

import re

_LOGIN = r"(?<=://)[^/\s?#\"<>]{1,400}@"  # The name:password@ or token@ of an address. A password may hold an @.
_SECRET_NAME = (
    r"[\w.-]{0,40}(?:token|secret|password|passwd|signature|credential|(?:api|access|auth|subscription)[_-]?key)"
    r"|pwd|pass|sig|jwt|auth|authorization|(?:j|php)?sess(?:ion)?_?id|x-amz-[a-z-]+"
)
_VALUE = r"[^&\s\"#)<>\\]"
_SECRET = re.compile(
    rf"{_LOGIN}"
    rf"|(?<=[?&;#])(?i:{_SECRET_NAME})={_VALUE}+"  # A parameter of an address, such as ?api_key=...
    # The keys of OpenAI and Anthropic, GitHub, Hugging Face, AWS, Slack and Google.
    r"|\b(?:sk-[\w-]{32,}|gh[pos]_\w{30,}|github_pat_\w{30,}|hf_[A-Za-z]{30,}|AKIA[A-Z0-9]{16}|xox[bp]-[\w-]{20,}"
    r"|AIza[\w-]{35})"
)
_SIGNS = ("@", "=", "_", "sk-", "AKIA", "xox", "AIza")  # Each secret above has one of these.
_PERHAPS_A_SECRET = re.compile(rf"(?<=[?&;#])(?i:key|session|ticket)={_VALUE}+")


def redacted(text: str) -> str:
    if not any(sign in text for sign in _SIGNS):
        return text  # Far quicker to tell, and most texts are prose.
    return _SECRET.sub(_in_place_of, text)


def for_sending(text: str) -> str:
    """Also without what may be a secret or may name the page. Inside the study, that must tell two pages apart."""
    text = redacted(text)
    return _PERHAPS_A_SECRET.sub(_in_place_of, text) if "=" in text else text


def _in_place_of(secret: re.Match[str]) -> str:
    """A login leaves no trace, so that its address stays valid."""
    return "" if secret[0].endswith("@") else "REDACTED"
