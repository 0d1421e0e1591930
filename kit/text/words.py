"""Words of any script, for everything that works with no model."""

import re
import unicodedata
from functools import lru_cache

from kit.store.files import TEMPLATES

_CJK = "가-힣\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"(?P<cjk>[{_CJK}]+)|[^\W_{_CJK}]+")
_SCRIPTS = {"ko": "[가-힣]", "ja": "[\u3040-\u30ff]", "zh": "[\u3400-\u9fff]"}
_SHARE_OF_A_SCRIPT = 0.15  # Of a text's letters. It is low, as one such character says as much as several letters.
_LATIN_LETTER = re.compile("[A-Za-zÀ-ɏ]")
_ENGLISH_SMALL_WORD = re.compile(r"\b(the|and|of|with|from|that|is|by|to)\b", re.I)
_SPACE_OUTSIDE_NUMBERS = re.compile(r"(?<!\d) | (?!\d)")

RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
# ³, ⁻², ¹,⁴–⁶ or <sup>3</sup>
_RAISED_NUMBER = re.compile(rf"⁻?[{RAISED_DIGITS}]+(?:[,–][{RAISED_DIGITS}]+)*|<sup>(-?\d[\d,–-]{{0,30}})</sup>")
_TEN = re.compile(r"(?<![\d.,])10$")
_LONGEST_BASE = 3  # Characters before a raised number that tell a power: "10" or "km", and the one before that.
_UNIT_OR_VARIABLE = re.compile(r"(?<![A-Za-z])(?:[kcm]?m|ft|[sRrxn])$")

STOP_WORDS = frozenset((TEMPLATES / "stop-words.txt").read_text(encoding="utf-8").split())
_FOREIGN_SMALL_WORDS = frozenset((TEMPLATES / "foreign-small-words.txt").read_text(encoding="utf-8").split())


@lru_cache(maxsize=200_000)  # More than the different words of a large study.
def stem(word: str) -> str:
    from snowballstemmer import stemmer

    return stemmer("english").stemWord(word)  # A new one each time, as two threads must not share a stemmer.


def one_line(text: str) -> str:
    return " ".join(text.split())


def run_together(words: list[str]) -> str:
    """Without spaces, which come and go, except where "1 5" would become "15"."""
    return _SPACE_OUTSIDE_NUMBERS.sub("", " ".join(words))


def without_notes(text: str) -> str:
    """412³ is 412 with a note, which a model or Unicode's NFKC would read as 4123. A power stays, as 10^3 or m2."""
    if text.isascii() and "<sup>" not in text:
        return text
    return _RAISED_NUMBER.sub(_as_a_power, text)


def normal_form(text: str) -> str:
    return unicodedata.normalize("NFKC", without_notes(text))


def terms(text: str) -> list[str]:
    """Stems of the content words. Korean and Chinese, where a space ends no word, give pairs of characters."""
    stems = []
    for match in _TOKEN.finditer(normal_form(text).casefold()):
        if run := match["cjk"]:
            stems += [run[i : i + 2] for i in range(max(len(run) - 1, 1))]
        elif match[0] not in STOP_WORDS:
            stems.append(stem(match[0]))
    return stems


def script(text: str) -> str:
    """What most of a text is written in: latin, ko, ja, zh or other."""
    letters = sum(map(str.isalpha, text))
    for name, pattern in _SCRIPTS.items():
        if len(re.findall(pattern, text)) > _SHARE_OF_A_SCRIPT * letters:
            return name
    latin_letters = len(_LATIN_LETTER.findall(text))
    return "latin" if 2 * latin_letters >= letters else "other"


def language(text: str) -> str:
    """ko, ja, zh or en, or nothing where it is another or can't be told."""
    written = script(text)
    if written in _SCRIPTS:
        return written
    if written == "latin" and _ENGLISH_SMALL_WORD.search(text):
        return "en"
    return ""


def language_or_english(text: str) -> str:
    """ko, ja, zh, en or other. A text in Latin letters is English unless its small words say otherwise."""
    written = script(text)
    if written != "latin":
        return written
    words = re.findall(r"\w+", text)
    outside_names = words[:1] + [word for word in words[1:] if word.islower()]  # "Los" in Los Angeles is no sign.
    foreign = sum(word.lower() in _FOREIGN_SMALL_WORDS for word in outside_names)
    english = sum(word.lower() in STOP_WORDS for word in words)
    return "other" if foreign > english else "en"


def _as_a_power(raised: re.Match[str]) -> str:
    """Empty for the number of a note."""
    before = raised.string[max(raised.start() - _LONGEST_BASE, 0) : raised.start()]
    digits = unicodedata.normalize("NFKC", raised[1] or raised[0])
    if _TEN.search(before):
        return f"^{digits}"
    return digits if _UNIT_OR_VARIABLE.search(before) else ""
