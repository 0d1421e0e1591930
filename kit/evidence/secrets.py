"""Keys and passwords stay out of ledgers and packets (rule E11)."""

import re

_SECRET = re.compile(
    r"(?<=://)[^/\s:@]{1,200}:[^/\s@]{1,200}@"  # The name:password@ of an address.
    # A parameter of an address, such as ?api_key=...
    r"|(?<=[?&])(?i:(?:api[_-]?key|(?:access[_-])?token|password|secret|signature|x-amz-[a-z-]+)=[^&\s\"#)]+)"
    # The keys of OpenAI and Anthropic, GitHub, Hugging Face, AWS and Slack.
    r"|\b(?:sk-[\w-]{32,}|gh[pos]_\w{30,}|hf_[A-Za-z]{30,}|AKIA[A-Z0-9]{16}|xox[bp]-[\w-]{20,})"
)


def redacted(text: str) -> str:
    return _SECRET.sub(_in_place_of, text)


def _in_place_of(secret: re.Match[str]) -> str:
    """A login leaves no trace, so that its address stays valid."""
    return "" if secret[0].endswith("@") else "REDACTED"
