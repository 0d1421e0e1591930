"""The subject of a topic: the few words by which a question names it. It is a guess, for the analyst to correct."""

import re
from functools import cache
from itertools import dropwhile, takewhile

from kit.store.files import TEMPLATES
from kit.store.yamlfile import template
from kit.text.grammar import (
    AUXILIARIES,
    DETERMINERS,
    POSSESSIVES,
    PREPOSITIONS,
    QUANTIFIERS,
    SMALL_WORDS,
    SUBORDINATORS,
    is_an_adverb,
)
from kit.text.words import script, stem

_USUAL_WORDS = 4  # Of substance. Past this, a subject loses its last phrases while enough is left.
_MOST_WORDS = 8
_MOST_CHARACTERS = 60  # For a script with no spaces.

_AFTER_THE_TITLE = re.compile(r"[?？:：(（;]|\s[-–—]\s|,\s(?:and )?(?:wh|how\b)")
_CONTRACTION = re.compile(r"^(wh\w+|how)['’]s\b", re.I)
_FORMS_OF_BE = {"is", "are", "was", "were"}
_DESCRIBING = re.compile(r"[a-z]{3,}(?:ing|ed|[ai]ble|ive|ful|ous)")
_ORDINARY_ENDING = re.compile(r"[a-z]{4}(?:[st]ions?|ments?|ology|ical|ive|ness|ities)$")
_KOREAN_QUESTION = re.compile(r"(?:[는인한은]가|까|[었았했하되]나|요)$")
_KOREAN_OBJECT = re.compile(r"(?:\S+ )?\S+?(?=[을를] )")
_KOREAN_SUBJECT = re.compile(r".+?\S(?=[은는이가] )")


@cache
def subject_of_topic(topic: str) -> str:
    """That of "Should we open coffee shops in Vietnam?" is its last four words."""
    title = next(filter(str.strip, _AFTER_THE_TITLE.split(topic)), topic).strip(" .。")
    match script(title):
        case "ko":
            subject = _korean(title)
        case "zh":
            parts = re.split("|".join([*_words("zh"), "，"]), title)
            subject = next((part for part in parts if len(part) > 1), "")
        case _:
            words = in_a_sentence(_CONTRACTION.sub(r"\1 is", title)).split()
            subject = " ".join(_shortened(_without_its_frame(_noun_phrase(words))))
    return (subject or title)[:_MOST_CHARACTERS].strip(" ,")


def in_a_sentence(heading: str) -> str:
    """Without the capitals of ordinary words. Any other word may be a name."""
    words = heading.split()
    is_in_title_case = not any(word.islower() and word not in SMALL_WORDS for word in words)
    is_a_name = len(words) > 1 and words[1].istitle() and words[0].lower() not in SMALL_WORDS | AUXILIARIES
    if is_in_title_case and all(map(_is_ordinary, words)) and words[:1] != ["The"]:
        return heading.lower()
    if words and _is_ordinary(words[0]) and not (is_a_name and not _is_one_of(words[0].lower(), "acts")):
        words[0] = words[0].lower()
    return " ".join(words)


def _is_ordinary(word: str) -> bool:
    first, _, _ = word.lower().partition("-")
    has_inner_capitals = word[1:] != word[1:].lower()
    is_known = not _ordinary_words().isdisjoint([first, f"{first}s", first.removesuffix("s")])
    return not has_inner_capitals and (is_known or _is_one_of(first, "acts") or bool(_ORDINARY_ENDING.search(first)))


@cache
def _ordinary_words() -> set[str]:
    """The kit's own texts serve as a dictionary: a word that they write in small letters is no name."""
    names = ("kinds.yaml", "kind-examples.yaml", "topic-words.yaml", "subjects.yaml", "stop-words.txt")
    text = " ".join((TEMPLATES / name).read_text(encoding="utf-8") for name in names)
    return set(re.findall(r"\b[a-z]+\b", text))


def _words(name: str) -> list[str]:
    return template("topic-words.yaml")[name].split()


@cache
def _stems(name: str) -> set[str]:
    return set(map(stem, _words(name)))


def _is_one_of(word: str, name: str) -> bool:
    return stem(word) in _stems(name)


def _noun_phrase(words: list[str]) -> list[str]:
    if len(words) < 2:
        return words
    first, second = words[:2]
    if first.endswith("ing") and _is_one_of(first, "acts") and (second in SMALL_WORDS or len(words) > 2):
        return _object(words[1:])
    if first in _words("asking"):
        return _after_an_asking_word(words)
    if first in AUXILIARIES:
        return _in_a_clause(first, words[1:])
    return words


def _after_an_asking_word(words: list[str]) -> list[str]:
    asking, *rest = words
    place = next((place for place, word in enumerate(rest) if word in AUXILIARIES), None)
    if rest[0] == "to":  # How to price carbon
        return _object(rest[2:])
    is_a_verb = _is_one_of(rest[0], "effects") or _is_one_of(rest[0], "links")
    if is_a_verb and asking in ("what", "who"):  # What drives rents
        return _object(rest[1:])
    if place is None and asking == "which":  # Which schemes reduce litter
        verb = next((place for place, word in enumerate(rest) if _is_a_verb(word)), -1)
        return _object(rest[verb + 1 :])
    if place is None:  # Why rents rise
        return _in_a_clause("do", rest)
    if place and asking in ("which", "what"):  # Which database should we use
        return rest[:place]
    if asking == "who" and rest[place] not in _FORMS_OF_BE:  # Who would buy our sensors
        return _object(rest[place + 2 :])
    return _in_a_clause(rest[place], rest[place + 1 :])


def _in_a_clause(auxiliary: str, words: list[str]) -> list[str]:
    """The words of a question after its auxiliary. Its subject is what is acted on, or else what acts."""
    if words and words[0] in _words("people") and words[0] not in ("my", "our", "your"):
        return _object(list(dropwhile(is_an_adverb, words[1:]))[1:])
    words = list(dropwhile(lambda word: word in PREPOSITIONS | QUANTIFIERS | {"so"}, words))  # Why are so many
    for place in range(1, len(words)):
        last, word = words[place - 1 : place + 1]
        if last in DETERMINERS | PREPOSITIONS | {"and", "or"} or not word.islower():
            continue
        starts_a_phrase = word in DETERMINERS or is_an_adverb(word)
        if auxiliary in _FORMS_OF_BE:
            is_a_quality = _DESCRIBING.fullmatch(word) and _may_end_a_phrase(words[place + 1 :])
            if starts_a_phrase or is_a_quality or word in _words("qualities"):
                return words[:place]
        elif _is_a_verb(word) and any(map(_is_a_verb, words[place + 1 : place + 2])):  # Does hybrid work hurt
            continue
        elif word in _words("acts") or (auxiliary == "should" and last.istitle() and place == 1 and word != "be"):
            return _object(words[place + 1 :]) or words[:place]
        elif word in _words("links") and _substance(words) <= _USUAL_WORDS + 1 and words[place + 1 :]:
            return [*words[:place], "and", *words[place + 1 :]]
        elif _is_a_verb(word) or is_an_adverb(word):
            return words[:place]
        elif starts_a_phrase:  # So the word before it was the verb.
            return words[: max(place - 1, 1)]
    return words


def _is_a_verb(word: str) -> bool:
    return any(word in _words(name) for name in ("acts", "effects", "links"))


def _may_end_a_phrase(following: list[str]) -> bool:
    return not following or following[0] in SMALL_WORDS | {"enough"}


def _object(words: list[str]) -> list[str]:
    """What follows a verb, up to where a second choice begins."""
    words = list(dropwhile(lambda word: word in PREPOSITIONS or word in POSSESSIVES or word in _words("people"), words))
    second = next((place for place in range(2, len(words)) if words[place] in ("or", "instead")), None)
    return words[:second]


def _without_its_frame(words: list[str]) -> list[str]:
    """So "The economic impact of tariffs on farmers" is about tariffs."""
    place = next((place for place, word in enumerate(words) if word in PREPOSITIONS), 0)
    if place and words[place] in ("of", "for") and _is_one_of(words[place - 1].lower(), "frames"):
        return list(takewhile(lambda word: word != "on", words[place + 1 :])) or words
    return words


def _shortened(words: list[str]) -> list[str]:
    """Phrases go from its end, but two words of substance stay, and "of" binds too closely to be cut."""
    for place in reversed(range(1, len(words))):
        is_a_clause = words[place] in SUBORDINATORS or words[place] in ("that", "who", "which")
        is_a_joint = words[place] in PREPOSITIONS - {"of"} and _substance(words) > _USUAL_WORDS
        if is_a_clause or (is_a_joint and _substance(words[:place]) > 1):
            words = words[:place]
    backwards = dropwhile(lambda word: word in SMALL_WORDS, reversed(words[:_MOST_WORDS]))
    return list(backwards)[::-1]


def _substance(words: list[str]) -> int:
    return sum(word not in SMALL_WORDS for word in words)


def _korean(title: str) -> str:
    """In a question, particles mark what is acted on and what acts."""
    title = " ".join(word for word in title.split() if word not in _words("ko"))
    if not _KOREAN_QUESTION.search(title):
        return title
    marked = _KOREAN_SUBJECT.match(title) or _KOREAN_OBJECT.search(title)
    return marked[0] if marked else title
