"""Words of any script, for everything that works with no model."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from kit.store.files import TEMPLATES

_CJK = "가-힣\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"([{_CJK}]+)|[^\W_{_CJK}]+")
_SCRIPTS = {"ko": "[가-힣]", "ja": "[\u3040-\u30ff]", "zh": "[\u3400-\u9fff]"}

RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_RAISED_NUMBER = re.compile(rf"⁻?[{RAISED_DIGITS}]+(?:[,–][{RAISED_DIGITS}]+)*|<sup>(-?\d[\d,–-]{{0,30}})</sup>")
_UNIT_OR_VARIABLE = re.compile(r"(?<![A-Za-z])(?:[kcm]?m|ft|[sRrxn])$")

STOP_WORDS = frozenset((TEMPLATES / "stop-words.txt").read_text(encoding="utf-8").split())
_FOREIGN_SMALL_WORDS = frozenset((TEMPLATES / "foreign-small-words.txt").read_text(encoding="utf-8").split())


@cache
def _stemmer() -> Any:
    import Stemmer

    return Stemmer.Stemmer("english")


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    return _stemmer().stemWord(word)


def without_notes(text: str) -> str:
    """412³ is 412 with a note, which a model or Unicode's NFKC would read as 4123. A power stays, as 10^3 or m2."""

    def lowered(raised: re.Match[str]) -> str:
        before = raised.string[max(raised.start() - 3, 0) : raised.start()]
        digits = unicodedata.normalize("NFKC", raised[1] or raised[0])
        if re.search(r"(?<![\d.,])10$", before):
            return f"^{digits}"
        return digits if _UNIT_OR_VARIABLE.search(before) else ""

    return text if text.isascii() and "<sup>" not in text else _RAISED_NUMBER.sub(lowered, text)


def normal_form(text: str) -> str:
    return unicodedata.normalize("NFKC", without_notes(text))


def terms(text: str) -> list[str]:
    """Stems of the content words. Korean and Chinese, where a space ends no word, give pairs of characters."""
    found = []
    for match in _TOKEN.finditer(normal_form(text).casefold()):
        if run := match[1]:
            found += [run[i : i + 2] for i in range(max(len(run) - 1, 1))]
        elif match[0] not in STOP_WORDS:
            found.append(stem(match[0]))
    return found


def script(text: str) -> str:
    """What most of a text is written in: latin, ko, ja, zh or other."""
    letters = sum(map(str.isalpha, text))
    for name, pattern in _SCRIPTS.items():
        if len(re.findall(pattern, text)) > 0.15 * letters:  # One such character says as much as several letters.
            return name
    return "latin" if 2 * len(re.findall("[A-Za-zÀ-ɏ]", text)) >= letters else "other"


def language(text: str) -> str:
    """ko, ja, zh or en, or nothing where it is another or can't be told."""
    if (written := script(text)) in _SCRIPTS:
        return written
    return "en" if re.search(r"\b(the|and|of|with|from|that|is|by|to)\b", text, re.I) and written == "latin" else ""


def language_or_english(text: str) -> str:
    """ko, ja, zh, en or other. A text in Latin letters is English unless its small words say otherwise."""
    written = script(text)
    if written != "latin":
        return written
    words = re.findall(r"\w+", text)
    foreign = sum(word.lower() in _FOREIGN_SMALL_WORDS and (n == 0 or word.islower()) for n, word in enumerate(words))
    english = sum(word.lower() in STOP_WORDS for word in words)
    return "other" if foreign > english else "en"
