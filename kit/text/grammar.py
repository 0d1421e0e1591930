"""As much English as it takes to find a sentence's subject, and to make a verb agree with another.

There is no parser: a subject is what stands before the first word that is surely a verb.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kit.store.yamlfile import template
from kit.text.patterns import MONTH
from kit.text.words import STOP_WORDS, language_or_english


def word_list(*names: str) -> frozenset[str]:
    return frozenset(word for name in names for word in template("subjects.yaml")[name].split())


def phrases(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{template('subjects.yaml')[name].replace(', ', '|')})\b", re.I)


_ARTICLES = word_list("articles")
QUANTIFIERS = word_list("quantifiers")
_PRONOUNS = word_list("pronouns")
PREPOSITIONS = word_list("prepositions")
SUBORDINATORS = word_list("subordinators")
_ADVERBS = word_list("adverbs")
_NO_ADVERBS = word_list("no_adverbs")
_SINGULAR_AUXILIARIES = word_list("singular_auxiliaries")
_PLURAL_AUXILIARIES = word_list("plural_auxiliaries")
AUXILIARIES = word_list("singular_auxiliaries", "plural_auxiliaries", "other_auxiliaries")
_PAST_FORMS = word_list("past_forms")
_VERBS = word_list("verbs")
PARTIES = word_list("parties")
_IRREGULAR_PLURALS = word_list("irregular_plurals")

POSSESSIVES = {"its": "it", "their": "they", "his": "he", "her": "she", "our": "we"}
PERSONAL = frozenset(POSSESSIVES.values())
DETERMINERS = _ARTICLES | set(POSSESSIVES)
_BEFORE_A_NOUN = DETERMINERS | PREPOSITIONS | {"and", "or"}
SMALL_WORDS = STOP_WORDS | PREPOSITIONS | SUBORDINATORS | _ADVERBS | QUANTIFIERS
_STARTS_NO_SUBJECT = SMALL_WORDS - DETERMINERS - QUANTIFIERS
_IN_NO_SUBJECT = SUBORDINATORS | (_PRONOUNS - DETERMINERS) | {"I", "to"}
_SINGULAR_OF = {"are": "is", "were": "was", "have": "has", "do": "does"}

LONGEST_READ = 600  # Characters of a sentence, which bounds the work on it.
_LONGEST_SUBJECT = 12  # Words. Further on, the first verb is likelier to have been missed.
_MOST_OPENINGS = 3  # "However, in 2030, after the flood, …"

TOKEN = re.compile(r"(?:[A-Z]\.){2,}|[$€£]?[^\W_]+(?:[-'’&./][^\W_]+|,\d{3})*(?:%|(?<=s)['’](?= ))?|[^\s*_]")
ITEM_MARK = re.compile(r"\s*(?:[-*+•>]|\d{1,2}[.)]) ")
OWNING = re.compile(r"['’]s?$")
_COMMA = re.compile(r", (?!\d{4}\b)")  # But for that of a date.
_SHORT_OPENING = re.compile(rf"(?:In|By|Since|During) (?:{MONTH} )?\d{{4}} |(?:And|But|Yet|So|Then|Today) ")
ASIDE = re.compile(r" ?\(|, (?:an?|which|who|whose) ")


class Subject(NamedTuple):
    opening: str
    text: str
    rest: str


def split_at_its_subject(sentence: str) -> Subject | None:
    start = after_the_opening(sentence)
    end = end_of_the_subject(sentence, start)
    if end is None or language_or_english(sentence[:LONGEST_READ]) != "en":
        return None
    return Subject(sentence[:start], sentence[start:end], sentence[end:])


def after_the_opening(sentence: str) -> int:
    mark = ITEM_MARK.match(sentence)
    start = mark.end() if mark else 0
    for _ in range(_MOST_OPENINGS):
        first = TOKEN.search(sentence, start, LONGEST_READ)
        if not first:
            break
        comma = _COMMA.search(sentence, start, LONGEST_READ)
        if short := _SHORT_OPENING.match(sentence, start):
            start = short.end()
        elif comma and _opens(first[0].lower(), sentence[first.end() : comma.start()]):
            start = comma.end()
        else:
            return first.start()
    return start


def _opens(first: str, up_to_the_comma: str) -> bool:
    """Whether a sentence that starts so comes to its subject only after the comma."""
    if first in PREPOSITIONS or first in SUBORDINATORS:
        return True
    if not up_to_the_comma:
        return is_an_adverb(first)
    words = TOKEN.findall(up_to_the_comma)
    is_a_participle = first.endswith(("ing", "ed")) and bool(words) and words[0] in _BEFORE_A_NOUN
    return (is_a_participle or first == "last") and not AUXILIARIES.intersection(words)


def end_of_the_subject(sentence: str, start: int) -> int | None:
    tokens = list(TOKEN.finditer(sentence, start, start + LONGEST_READ))[: _LONGEST_SUBJECT + 2]
    words = [token[0] for token in tokens]
    if len(words) < 2:
        return None
    first = words[0].lower()
    if first in PERSONAL:
        return tokens[0].end() if words[1].islower() and words[1] not in ("and", "or") else None
    if first in _STARTS_NO_SUBJECT or is_a_mark(first):
        return None
    for number, word in enumerate(words[1:-1], 1):
        last = words[number - 1]
        can_end = last.lower() not in _BEFORE_A_NOUN and not OWNING.search(last)
        if _is_a_verb(words, number, can_end) or ASIDE.match(sentence, tokens[number - 1].end()):
            while number > 1 and words[number - 1].islower() and is_an_adverb(words[number - 1]):
                number -= 1
            return tokens[number - 1].end() if can_end else None
        starts_another = word in DETERMINERS and last not in _BEFORE_A_NOUN and last.lower() not in QUANTIFIERS
        if starts_another or word in _IN_NO_SUBJECT or (is_a_mark(word) and word not in "&."):
            return None
    return None


def is_a_mark(token: str) -> bool:
    return len(token) == 1 and not token.isalnum()


def _is_a_verb(words: Sequence[str], number: int, after_a_noun: bool) -> bool:
    last, word, following = words[number - 1 : number + 2]
    if word in AUXILIARIES:
        return True
    if not after_a_noun or not word.islower() or not word.isalpha() or word in SMALL_WORDS:
        return False
    if following in AUXILIARIES or (word not in _VERBS and (word.endswith("ing") or is_an_adverb(word))):
        return False
    if _is_past(word):  # In "the newly formed unit" it is an adjective.
        return not (last.endswith("ly") and words[number - 2].lower() in _BEFORE_A_NOUN)
    takes_an_object = following in DETERMINERS or following == "that" or following[0] in "$€£0123456789"
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        is_after_a_name = last.lower() in PARTIES or (last[0].isupper() and words[0].lower() not in DETERMINERS)
        is_before_a_verb = _is_past(following) or following in _VERBS or following in ("of", "and")
        return _base(word) in _VERBS or takes_an_object or (is_after_a_name and not is_before_a_verb)
    is_after_a_list = "and" in words[:number]
    if word in _VERBS or takes_an_object:
        return is_after_a_list or looks_plural(last)
    if is_after_a_list and last[0].isupper():  # "A and B use gas", but not "A and B gas prices rose".
        return following in PREPOSITIONS or not any(map(shows_its_tense, words[number + 1 : number + 4]))
    return looks_plural(last) and following in PREPOSITIONS - {"of"}


def _is_past(word: str) -> bool:
    return word in _PAST_FORMS or (word.islower() and word.endswith("ed") and not word.endswith("eed"))


def shows_its_tense(word: str) -> bool:
    return word in AUXILIARIES or _is_past(word)


def is_an_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.islower() and word.endswith("ly") and word not in _NO_ADVERBS)


def _base(verb: str) -> str:
    """Of one that ends in -s."""
    if verb.endswith("ies"):
        return f"{verb[:-3]}y"
    return verb[:-2] if verb.endswith(("ches", "shes", "sses", "xes", "oes")) else verb[:-1]


def looks_plural(word: str) -> bool:
    ends_so = word.endswith("s") and not word.endswith(("ss", "us", "is", "'s", "’s"))
    return (ends_so and word not in SMALL_WORDS) or word.lower() in _IRREGULAR_PLURALS


def is_plural(phrase: str, rest: str = "") -> bool:
    """By its verb where that shows it, and else by its main noun."""
    verb = rest.strip().partition(" ")[0]
    if verb in _SINGULAR_AUXILIARIES or verb in _PLURAL_AUXILIARIES:
        return verb in _PLURAL_AUXILIARIES
    words = phrase.split()
    main = words[: next((number for number, word in enumerate(words) if number and word in PREPOSITIONS), None)]
    return "and" in main or looks_plural(main[-1])


def without_its_capital(phrase: str) -> str:
    first = phrase.partition(" ")[0]
    return first.lower() + phrase[len(first) :] if first.lower() in _ARTICLES else phrase


def joined(opening: str, rest: str) -> str:
    first = rest.partition(" ")[0]
    if first.islower() and not any(map(str.isalpha, opening)):
        return opening + rest[0].upper() + rest[1:]
    return opening + rest


def _is_several(party: str) -> bool:
    """A name such as "Siemens" is one."""
    return is_plural(party) and party.split()[-1].islower()


def _split_at_its_verb(predicate: str) -> tuple[str, str, str]:
    first, _, rest = predicate.partition(" ")
    if is_an_adverb(first):
        verb, _, rest = rest.partition(" ")
        return f"{first} ", verb, rest
    return "", first, rest


def agreeing(predicate: str, party: str) -> str:
    """What was said of several, as it is said of one."""
    if _is_several(party):
        return predicate
    adverb, verb, rest = _split_at_its_verb(predicate)
    if verb in AUXILIARIES or _is_past(verb.rstrip(".")) or not verb.isalpha():
        verb = _SINGULAR_OF.get(verb, verb)
    elif re.search("[^aeiou]y$", verb):
        verb = f"{verb[:-1]}ies"
    else:
        verb += "es" if verb.endswith(("s", "x", "ch", "sh", "o")) else "s"
    rest = re.sub(r"\b(?:their|our)\b", "its", rest)
    return f"{adverb}{verb} {rest}".strip()


def negated(predicate: str, party: str) -> str:
    adverb, verb, rest = _split_at_its_verb(predicate)
    following = rest.partition(" ")[0]
    does = "do" if _is_several(party) else "does"
    if verb in ("has", "have", "had") and not (_is_past(following) or following.endswith(("en", "wn"))):
        return f"{'did' if verb == 'had' else does} not {adverb}have {rest}"
    if verb in AUXILIARIES:
        return agreeing(f"{verb} not {adverb}{rest}", party)
    if _is_past(verb.rstrip(".")):
        return f"never {adverb}{verb} {rest}".strip()  # "Did not" would need the verb's plain form.
    return f"{does} not {adverb}{_base(verb) if looks_plural(verb) else verb} {rest}".strip()
