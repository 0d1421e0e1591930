"""Which claims matter most: the contract's classes, told from a claim's words."""

import re

_SIGNS = {
    "date": r"\b(1[5-9]|20)\d\d\b|\d\d ?[년年]",
    "number": r"(?<![A-Za-z\d-])\d|\b(two|three|four|five|six|seven|eight|nine|ten|twelve|(twen|thir|for|fif|six)ty"
    r"|hundreds?|thousands?|[mb]illions?|half|twice|doubled|tripled|a (third|quarter|fifth))\b"
    r"|[二两三四五六七八九十][百千万亿成倍所]|절반|[두세네] 배",
    "policy": r"\b(laws?|regulat\w+|mandat\w+|prohibit\w+|banned|legal(ly)?|permits?|policy)\b"
    r"|법률|규제|의무|금지|法律|法规|政策|禁止",
    "recommendation": r"\b(should|must|recommend\w*|ought)\b|해야|권고|권장|建议|应该|应当|必须",
    "system-state": r"\b(currently|no longer|is now|are now|deprecated|discontinued)\b|현재|目前",
}
IMPORTANT_CLASSES = list(_SIGNS)


_NUMBERING = re.compile(r"[(（]\d{1,2}[)）]|^\d{1,2}[.)、] ?(?!\d)|\b(phase|step|stage|section|table|figure) \d+", re.I)


def claim_class(text: str) -> str:
    text = _NUMBERING.sub("", text)
    signs = (name for name, sign in _SIGNS.items() if re.search(sign, text, re.I))
    return next(signs, "other")
