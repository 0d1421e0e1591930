"""The key terms of a topic or a question, which are all that a scout is sent."""

import re
import unicodedata
from functools import cache

from kit.store.yamlfile import template

MAX_LENGTH = 300  # Wikipedia refuses a longer search.
# In capitals these are commands, to OpenAlex and Wikipedia or to the engines behind SearXNG.
_OPERATORS = {"AND", "OR", "NOT", "NEAR", "AROUND"}
# Full-width letters and signs as ASCII. Not NFKC, which would also take Thai vowels apart.
_WIDE_OFFSET = ord("！") - ord("!")
_PLAIN_FORMS = {plain + _WIDE_OFFSET: plain for plain in range(ord("!"), ord("~") + 1)} | {ord("’"): ord("'")}
_JOINERS = "\u200c\u200d"  # Part of the spelling in Persian and in Indian scripts.
_PARTICLES_AFTER_VOWEL = {"는", "가", "를", "와", "란"}
_PARTICLES_AFTER_CONSONANT = {"은", "이", "을", "과"}
_LETTERS_OF_A_CLOSED_SYLLABLE = 3  # In Hangul: a consonant, a vowel and a last consonant.


def key_terms(text: str) -> str:
    """The words of a text, less those that only make it a question. None of them can act as an operator."""
    plain = unicodedata.normalize("NFC", text).translate(_PLAIN_FORMS)
    terms = []
    for sentence in re.split(r"(?<=\?)", plain):  # An axis's search term may follow the question.
        words = _words(sentence)
        has_mark = sentence.endswith("?")
        words = _english_terms(words, has_mark)
        words = _korean_terms(words, has_mark)
        terms += _chinese_terms(words)
    terms = terms or _words(plain)
    return _shortened(" ".join(map(_in_safe_case, terms)))


def _words(text: str) -> list[str]:
    """Signs stay only where they are part of a name: C++, C#, .NET, R&D."""
    marks = "".join(sign for sign in set(text) if unicodedata.category(sign).startswith("M"))
    letters = rf"\w[\w{marks}{_JOINERS}]*"
    leading_dot = r"(?<![A-Za-z0-9.])\.(?=[A-Za-z])"
    joined_part = rf"[-'.&]{letters}"
    closing_sign = rf"(?:\+\+|[+#])(?![A-Za-z+#])(?:{letters})?"
    return re.findall(rf"(?:{leading_dot})?{letters}(?:{joined_part}|{closing_sign})*", text)


def _in_safe_case(word: str) -> str:
    if word in _OPERATORS:
        return word.lower()
    has_acronym = word.isupper() or re.search("[A-Z]{2}", word)
    if has_acronym or not word.isascii():
        return word
    return word.lower()


def _shortened(query: str) -> str:
    if len(query) <= MAX_LENGTH:
        return query
    whole_words, _, _ = query[: MAX_LENGTH + 1].rpartition(" ")
    return whole_words or query[:MAX_LENGTH]


@cache
def _listed(language: str, name: str) -> frozenset[str]:
    return frozenset(template("scout-words.yaml")[language][name].split())


@cache
def _pattern(language: str, name: str) -> re.Pattern[str]:
    return re.compile(template("scout-words.yaml")[language][name].replace("\n", ""))


def _english_terms(words: list[str], has_mark: bool) -> list[str]:
    """What is no question stays whole, as its small words may be part of a name: "Internet of things"."""
    if not has_mark and not _opens_a_question(words):
        return words
    is_shouted = " ".join(words).isupper()
    terms = []
    previous = ""
    for word in words:
        if word.lower().endswith("n't"):
            terms.append("not")
        elif _has_meaning(word, previous, is_shouted):
            terms.append(word)
        previous = _bare(word)
    return terms


def _opens_a_question(words: list[str]) -> bool:
    if len(words) < 2 or words[0].isupper():  # "WHO guidelines", "CAN bus"
        return False
    if words[1].lower() == "not":  # "Do not resuscitate orders"
        return False
    first = _bare(words[0])
    return first in _listed("english", "question_words") | _listed("english", "opening_verbs")


def _bare(word: str) -> str:
    return re.sub(r"(n't|'s|'re)$", "", word.lower())


def _is_small(bare: str) -> bool:
    return any(bare in _listed("english", name) for name in ("question_words", "opening_verbs", "small_words"))


def _has_meaning(word: str, previous: str, is_shouted: bool) -> bool:
    """A small word counts only as a label ("vitamin A"), an acronym ("WHO") or a name."""
    bare = _bare(word)
    if previous == "how" and bare in ("many", "much"):
        return False
    if not _is_small(bare):
        return True
    if bare in ("a", "i"):
        follows_a_noun = bool(previous) and not _is_small(previous)
        return previous in _listed("english", "labelled") or (word.isupper() and follows_a_noun)
    if word.removesuffix("'s").isupper():
        return not is_shouted or word in _listed("english", "acronyms")
    opens_question = previous in _listed("english", "question_words") | {"", "many", "much", "long"}
    return not opens_question and word[0].isupper() and bare in _listed("english", "names")


def _korean_terms(words: list[str], has_mark: bool) -> list[str]:
    rest = [word for word in words if not _pattern("korean", "question_words").fullmatch(word)]
    has_ending = any(map(_pattern("korean", "sure_endings").search, words))
    if not has_mark and not has_ending and rest == words:
        return words
    stems = [_korean_stem(word) for word in rest if word not in _listed("korean", "light_verbs")]
    return [stem for stem in stems if stem and stem not in _listed("korean", "light_verbs")]


def _korean_stem(word: str) -> str:
    """The word without its question ending or its particle."""
    if _pattern("korean", "nouns").search(word):
        return word
    if ending := _pattern("korean", "endings").search(word):
        stem = word[: ending.start()]
        return f"{stem}는" if stem in ("않", "없") else stem  # A negation stays, as a word that texts have.
    particle = _pattern("korean", "particles").search(word)
    if not particle:
        return word
    stem = word[: particle.start()]
    # One syllable and a particle is more often one noun, as 국가 and 마을 are.
    if len(stem) > 1 and _can_follow(particle[0], stem[-1]):
        return stem
    return word


def _can_follow(particle: str, syllable: str) -> bool:
    """가 follows only a vowel, so 전문가 is one noun."""
    if not "가" <= syllable <= "힣":
        return True
    ends_in_consonant = len(unicodedata.normalize("NFD", syllable)) == _LETTERS_OF_A_CLOSED_SYLLABLE
    misfits = _PARTICLES_AFTER_VOWEL if ends_in_consonant else _PARTICLES_AFTER_CONSONANT
    return particle not in misfits


def _chinese_terms(words: list[str]) -> list[str]:
    """No space parts Chinese words, so a question word is cut out of its run."""
    question_words = _pattern("chinese", "question_words")
    # The words are found anew, as a cut may leave a sign in front, where it is an operator.
    return [term for word in words for term in _words(question_words.sub(" ", word))]
