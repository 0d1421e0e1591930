"""How alike two titles are, and whether two names may be one. Databases spell both in their own ways."""

import re
import unicodedata
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from kit.models.words import script
from kit.sources.identity import URL, find_doi

_ACCENTS = re.compile(r"[\u0300-\u036f]")
_DASHES = re.compile(r"[‐‑‒–—−]")
# A minus, and no hyphen: as in "(-)", "-20", and "HER2-" or "Rh-" at the end of a word.
_MINUS = re.compile(r"(?<![^\s(])-(?=[\d)])|(?:(?<=[A-Z\d])|(?<=\b[A-Z][a-z]))-(?=[\s/),]|$)")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
# A sign that changes the sense, one letter of a script without spaces, or a word with its Indic or Thai vowels.
_WORD = re.compile(r"[+−±#<>≤≥]|[一-鿿ぁ-ヿ]|(?:[^\W_一-鿿ぁ-ヿ]|[\u0900-\u0963\u0970-\u0eff])+")
_SPACE_OUTSIDE_NUMBERS = re.compile(r"(?<!\d) | (?!\d)")
_IN_BRACKETS = r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]"  # It may hold one more pair, as in "[18F]".
_LAST_BRACKETS = re.compile(rf"(?:{_IN_BRACKETS}|\([^()]*\))[. ]*$")
_SITE_AT_THE_END = re.compile(r" [-|·] (?P<site>[^-|·]+)$")
_CUT_WORD = re.compile(r"\b\w* ?\.\.\.$")
_LONGEST_TITLE = 1000  # Characters. The longest real ones have half as many, and a longer one is only compared whole.
_TRANSLATION_SHARE = 0.5  # Of a title's length. Less in its brackets is a label, such as [Spanish] or [Erratum].
_CLOSE_SPELLING = 0.8  # One letter in five may differ, as in "colour" and "color".
_CACHED_NAMES = 1000  # A name is compared with those of several earlier works in a row.
_INITIALS = re.compile(r"\b[A-Z]{2,3}\b")


class Likeness(IntEnum):
    OTHER = 0
    RESPELLED = 1
    """A word differs by a letter or so. It may be a slip, or Austria and Australia."""
    SHORTENED = 2
    """One has all the words of the other, and more."""
    SAME = 3


class Title(NamedTuple):
    words: list[str]
    key: str
    stem: str
    """The key without what stands in brackets at the end."""
    spellings: set[str]
    """The key, and that of each language where the title is given in two."""

    @property
    def is_in_two_languages(self) -> bool:
        return len(self.spellings) > 1


def read_title(typed: str, site: str = "") -> Title:
    """A title that only repeats an address or a DOI is none."""
    if URL.fullmatch(typed) or find_doi(typed) == typed.lower():
        typed = ""
    text = _DASHES.sub("-", unicodedata.normalize("NFKC", typed)).strip()
    stem = text
    other_language = ""
    if len(text) <= _LONGEST_TITLE:
        text = _without_site(text, site)
        stem, other_language = _parted_at_brackets(text)
        text = _CUT_WORD.sub("", text)
    words = _words(text)
    spellings = {_key(words)}
    if other_language:
        spellings |= {_key(_words(stem)), _key(_words(other_language))}
    return Title(words, _key(words), _key(_words(stem)), spellings)


def _without_site(title: str, site: str) -> str:
    """A browser's title ends in the site's name. So may a report's in "Annex", so the address must bear it out."""
    end = _SITE_AT_THE_END.search(title)
    if not end:
        return title
    in_address = set(re.split(r"[.-]", site))
    name = _words(end["site"])
    initials = "".join(word[0] for word in name)
    if in_address & {*name, "".join(name), initials}:
        return title[: end.start()]
    return title


def _parted_at_brackets(title: str) -> tuple[str, str]:
    """The title without its last brackets, and the same in another language where they hold that.

    PubMed writes "[Translation]", and Scopus "Translation; [Original]".
    """
    stem = title
    other_language = ""
    while brackets := _LAST_BRACKETS.search(stem):
        before = stem[: brackets.start()].strip(" ;")
        inside = brackets[1] or ""
        if not before and not inside:
            break
        if before and _may_be_translation(inside, before):
            other_language = inside
        stem = before or inside
    return stem, other_language


def _may_be_translation(text: str, title: str) -> bool:
    if script(title) == "latin" and script(text) != "latin":
        return True
    return " " in text and len(text) >= _TRANSLATION_SHARE * len(title)


def _words(text: str) -> list[str]:
    signed = _MINUS.sub("−", _THOUSANDS.sub("", text)).replace("&", " and ")
    return _WORD.findall(_plain(signed).casefold())


def _plain(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


def _key(words: list[str]) -> str:
    """Without spaces, which come and go, except where "1.5" would become "15"."""
    return _SPACE_OUTSIDE_NUMBERS.sub("", " ".join(words))


def likeness(one: Title, other: Title) -> Likeness:
    """Two translations are not compared by their parts, or "Title [First part]" would be "Title [Second part]"."""
    if one.key in other.spellings or other.key in one.spellings:
        return Likeness.SAME
    if one.stem == other.stem and one.is_in_two_languages != other.is_in_two_languages:
        return Likeness.SHORTENED
    shorter, longer = sorted((one.words, other.words), key=len)
    rest = iter(longer)
    if all(word in rest for word in shorter):  # In their order.
        return Likeness.SHORTENED
    own_words = set(shorter) - set(longer)
    others_words = set(longer) - set(shorter)
    if own_words and len(one.key) <= _LONGEST_TITLE and all(_is_respelled(word, others_words) for word in own_words):
        return Likeness.RESPELLED
    return Likeness.OTHER


def _is_respelled(word: str, others: set[str]) -> bool:
    """A number has one spelling, a Roman one too."""
    is_number = re.search(r"\d|^[ivx]+$", word)
    return not is_number and bool(get_close_matches(word, others, cutoff=_CLOSE_SPELLING))


def may_be_one_name(name: str, other: str) -> bool:
    """Of a person, a body or a journal: each word of one is in the other, whole or shortened.

    So "Holm AB" may be "Ana Holm", and "Ministry of Health" is not "Ministry of Trade".
    """
    words = _name_words(name)
    other_words = _name_words(other)
    if _is_acronym(name, other) or _is_acronym(other, name):
        return True
    if not any(len(word) > 1 for word in set(words) & set(other_words)) and words != other_words:
        return False
    return _are_among(words, other_words) or _are_among(other_words, words)


@lru_cache(maxsize=_CACHED_NAMES)
def _name_words(name: str) -> list[str]:
    if not name.isupper():
        name = _INITIALS.sub(lambda initials: " ".join(initials[0]), name)
    return _WORD.findall(_plain(name).casefold())


def _is_acronym(short: str, name: str) -> bool:
    return short.isupper() and short == "".join(word[0] for word in name.split() if word[0].isupper())


def _are_among(words: list[str], others: list[str]) -> bool:
    return all(any(word.startswith(other) or other.startswith(word) for other in others) for word in words)
