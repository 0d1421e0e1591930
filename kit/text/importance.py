"""Which claims matter most: the contract's classes, told from a claim's words."""

import re

from kit.text.patterns import ANY_YEAR

# A claim is of the first class whose signs it has. They are in English, Korean and Chinese.
_SIGNS = {
    "date": rf"\b{ANY_YEAR}\b|\d\d ?[년年]",
    "number": r"(?<![A-Za-z\d.-])\d|\b(two|three|four|five|six|seven|eight|nine|ten|twelve|(twen|thir|for|fif|six)ty"
    r"|hundreds?|thousands?|[mb]illions?|half|twice|doubled|tripled|a (third|quarter|fifth))\b"
    r"|[二两三四五六七八九十][百千万亿成倍所]|절반|[두세네] 배",
    "policy": r"\b(laws?|regulat\w+|mandat\w+|prohibit\w+|banned|legal(ly)?|permits?|policy)\b"
    r"|법률|규제|의무|금지|法律|法规|政策|禁止",
    "recommendation": r"\b(should|must|recommend\w*|ought)\b|해야|권고|권장|建议|应该|应当|必须",
    "system-state": r"\b(currently|no longer|is now|are now|deprecated|discontinued)\b|현재|目前",
}
IMPORTANT_CLASSES = list(_SIGNS)

# These say more than a plain fact does, though the contract has no class for them.
_SWEEPING = {
    "causal": r"\b(caus(e[sd]?|ing)|because|due to|owing to|(leads?|led|leading|contribut\w+) to|result(s|ed|ing)? "
    r"(in|from)|(prevent|trigger|improve|reduce|increase|raise|lower|worsen|eliminate|boost|cure|harm)(s|d|ed)?)\b"
    r"|때문|로 인[해한]|초래|유발|야기|导致|造成|引起|由于|因为|使得",
    "comparative": r"(?<!rather )(?<!other )\bthan\b|\b(outperform\w*|surpass\w*|beats?|superior|inferior|best|worst"
    r"|the (most|least)|(larg|bigg|small|high|low|fast|slow|cheap|saf|strong|weak|great)est|compared (to|with))\b"
    r"|보다|가장|최[고대초]|比.{1,20}[更高低多少快慢]|优于|高于|低于|最[大小高低好佳快]",
    "universal": r"\b(all|every\w*|always|never|none|nobody|no one|nothing|the only|entirely|completely)\b"
    r"|모든|항상|전혀|유일|所有|总是|从不|从未|唯一|全部",
}
_SWEEPS = re.compile("|".join(_SWEEPING.values()), re.I)

# These count items, and state no figure: "(1)", a leading "2.", "step 3".
_NUMBERING = re.compile(r"[(（]\d{1,2}[)）]|^\d{1,2}[.)、] ?(?!\d)|\b(phase|step|stage|section|table|figure) \d+", re.I)


def claim_class(text: str) -> str:
    text = _NUMBERING.sub("", text)
    for name, signs in _SIGNS.items():
        if re.search(signs, text, re.I):
            return name
    return "other"


def is_sweeping(text: str) -> bool:
    """Whether it is causal, comparative or universal."""
    return bool(_SWEEPS.search(text))


def is_important(text: str) -> bool:
    return claim_class(text) != "other" or is_sweeping(text)
