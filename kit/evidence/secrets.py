"""Keys and passwords stay out of ledgers and packets (rule E11)."""

import re

_SECRET = re.compile(
    r"(?<=://)[^/\s:@]{1,200}:[^/\s@]{1,200}@"
    r"|(?<=[?&])(?i:(?:api[_-]?key|(?:access[_-])?token|password|secret|signature|x-amz-[a-z-]+)=[^&\s\"#)]+)"
    r"|\b(?:sk-[\w-]{32,}|gh[pos]_\w{30,}|hf_[A-Za-z]{30,}|AKIA[A-Z0-9]{16}|xox[bp]-[\w-]{20,})"
)


def redacted(text: str) -> str:
    return _SECRET.sub(lambda found: "" if found[0].endswith("@") else "REDACTED", text)
