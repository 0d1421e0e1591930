"""Whom an English sentence is about, and whom its "it", "they" or "the company" means.

A wrong guess would accuse a true claim or pass a false one, so each function gives nothing where it is unsure.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from kit.text import grammar
from kit.text.grammar import Subject
from kit.text.names import NAME, is_an_organisation
from kit.text.patterns import MONTH
from kit.text.words import STOP_WORDS, language_or_english

_OF_PLACES = grammar.word_list("of_places")
_LINKING_VERBS = grammar.word_list("linking_verbs")
_OF_AN_EMPTY_IT = grammar.word_list("of_an_empty_it")
_OWN_DOCUMENT = grammar.phrases("own_documents")
_TOGETHER = grammar.phrases("together")

_OBJECTS = {"it": "it", "them": "they", "him": "he"}

_HEADING = re.compile(r"\s*(#{1,6}) +(?:[\d.]+ )?(.*)")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_NAME = re.compile(rf"(?<![\w'’-]){NAME}")
_DATE = re.compile(rf"{MONTH}|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[QH]\d|FY\d*")
_INNER_CAPITAL = re.compile(r"(?<=[a-z\d,] )[A-ZÀ-Þ][\w-]*")
_SMALL_LETTERED = re.compile(r"\b[a-z][\w-]*")
# "It is likely that", "it would be hard for them to", "it was not until".
_EMPTY_IT = re.compile(
    r"\b(?:is|was|be|been|becomes?|became|remains?|remained)\b"
    r"(?:(?: [\w,-]+){0,4} (?:that|to|whether|if|how|why|what|when|who|because|until|time)\b"
    r"|(?: \w+){1,3} for(?: \w+){1,5} to\b| worth\b)"
)
_EACH = re.compile(r" (?:both|all|each)\b")
_AND = re.compile(r",? (?:and|nor) |, ")


class Resolved(NamedTuple):
    """A sentence as it is meant."""

    text: str
    said: str = ""
    """The words that were replaced, such as "They". Empty where the sentence is as it was written."""
    meant: str = ""

    @property
    def note(self) -> str:
        return f"“{self.said}” is read as “{self.meant}”." if self.said else ""


def names_in(text: str) -> frozenset[str]:
    """The words that a text shows to be names: inside its sentences they have a capital more often than not."""
    prose = "\n".join(line for line in text.splitlines() if not _is_in_title_case(line))
    capitalised = Counter(_INNER_CAPITAL.findall(prose))
    small = Counter(_SMALL_LETTERED.findall(prose))
    return frozenset(word for word, count in capitalised.items() if count > small[word.lower()])


def subject_of(sentence: str) -> str:
    """Its leading noun phrase as it is written, past any opening such as "In 2030,". Empty where that is unsure."""
    subject = grammar.split_at_its_subject(sentence)
    return subject.text if subject else ""


def party_of(sentence: str, names: Collection[str] = ()) -> str:
    """The one proper name in its subject, or nothing.

    A capital that only starts the sentence makes a name of a word that is among `names`, which `names_in` gives.
    """
    subject = grammar.split_at_its_subject(sentence)
    return _party(subject, names) if subject else ""


def resolved(text: str, spans: Sequence[tuple[int, int]], title: str = "") -> list[Resolved]:
    """Each span of a Markdown text, with a subject such as "it" or "the company" replaced by whom it means.

    The spans are its sentences or clauses in their order, and those of its headings are among them.
    """
    reader = _Reader(names_in(f"{title}\n{text}") | _opening_names(text, spans), title)
    sentences = []
    last_end = 0
    for start, end in spans:
        sentence = text[start:end]
        is_a_line = start == 0 or "\n" in text[last_end:start]
        if _BLANK_LINE.search(text, last_end, start) or (is_a_line and grammar.ITEM_MARK.match(sentence)):
            reader.start_a_paragraph()
        if is_a_line and (heading := _HEADING.match(text, start, start + grammar.LONGEST_READ)):
            reader.start_a_section(len(heading[1]), heading[2])
            sentences.append(Resolved(sentence))
        else:
            sentences.append(reader.read(sentence))
        last_end = end
    return sentences


def each_of(claim: str) -> list[str]:
    """A sentence for each party of "Both A and B ship by rail", as "A ships by rail". Any other gives itself."""
    start = grammar.after_the_opening(claim)
    opening = claim[:start]
    first, _, others = claim[start:].partition(" ")
    if first.lower() in ("both", "neither"):
        listed, predicate = _parties_after_both(others)
    else:
        listed, predicate = _parties_before_each(claim[start:])
    if _TOGETHER.search(predicate) or language_or_english(claim) != "en":
        return [claim]
    sentences = []
    for party in _each_in_full(_AND.split(grammar.without_its_capital(listed))):
        said = grammar.negated(predicate, party) if first.lower() == "neither" else grammar.agreeing(predicate, party)
        sentences.append(grammar.joined(opening, f"{party} {said}"))
    return sentences or [claim]


# Names


def _is_in_title_case(line: str) -> bool:
    """As a heading or a row may be, whose capitals then show nothing."""
    return not any(word.isalpha() and word.islower() and word not in STOP_WORDS for word in line.split())


def _names(phrase: str) -> Iterator[tuple[str, str]]:
    """Each run of capitalised words that is no date, with the word before it. Nothing stands before the first."""
    for match in _NAME.finditer(phrase, 0, grammar.LONGEST_READ):
        before = phrase[: match.start()].split()
        words = match[0].split()
        while words and _is_no_name(words[0]):
            before.append(words.pop(0))
        name = re.split(r"['’]s? ", f"{' '.join(words)} ")[0].strip()
        if name and name.lower() not in grammar.PARTIES and not name[0].isdigit():
            yield name, "".join(before[-1:]).lower()


def _opening_names(text: str, spans: Sequence[tuple[int, int]]) -> set[str]:
    """Such as "Best Buy", whose first capital shows nothing where it only ever starts a sentence."""
    openings = filter(None, (_NAME.match(text, start, end) for start, end in spans))
    in_prose = (found[0] for found in openings if text[found.end() : found.end() + 2].strip().islower())
    return {name for opening in in_prose for name, _ in _names(opening) if " " in name}


def _is_no_name(word: str) -> bool:
    is_small = word.lower() in grammar.SMALL_WORDS and not word[1:].isupper()  # But for "US" and "WHO".
    return is_small or bool(_DATE.fullmatch(word))


def _party(subject: Subject, names: Collection[str]) -> str:
    found = []
    for name, before in _names(subject.text):
        first, _, others = name.partition(" ")
        starts_the_sentence = not before and not subject.opening.strip("-*+•>_ ")
        has_other_capitals = bool(others) or not first[1:].islower()
        owns_something = subject.text.startswith((f"{first}'s", f"{first}’s"))
        if not starts_the_sentence or first in names or has_other_capitals or owns_something:
            found.append(name)
    return found[0] if len(found) == 1 else ""


def _parties_in(words: str) -> list[str]:
    """The names that are not plainly those of places."""
    return [name for name, before in _names(words) if before not in _OF_PLACES]


def _party_named_by(heading: str, names: Collection[str]) -> str:
    """Its only name. A heading's capitals may be those of its style, so the text must bear the name out."""
    found = set()
    for name in _parties_in(heading):
        if is_an_organisation(name) and not _OWN_DOCUMENT.search(name) and name.split()[0] in names:
            found.add(name)
        elif shown := [word for word in name.split() if word in names]:
            found.add(name if name in names else " ".join(shown))
    party = found.pop() if len(found) == 1 else ""
    return party if party in heading else ""


# Who "they" are


class _Topic(NamedTuple):
    """What a sentence was about."""

    phrase: str
    pronouns: frozenset[str]
    """Those that could mean it in the next sentence, and could mean nothing else."""


@dataclass
class _Reader:
    """Goes through a text, and keeps in mind what it has been about."""

    names: frozenset[str]
    title: str
    headings: dict[int, str] = field(default_factory=dict)
    topic: _Topic | None = None
    party: str = ""
    """Whom "the company" means by the paragraph so far."""
    named: set[str] = field(default_factory=set)
    """The parties that sentences have been about since the last heading."""
    is_under_a_heading: bool = True

    def start_a_section(self, level: int, heading: str) -> None:
        self.headings = {above: words for above, words in self.headings.items() if above < level}
        self.headings[level] = heading.strip("*_: ")
        self.named = set()
        self.start_a_paragraph()
        self.is_under_a_heading = True

    def start_a_paragraph(self) -> None:
        self.topic = None
        self.party = ""

    def read(self, sentence: str) -> Resolved:
        subject = grammar.split_at_its_subject(sentence)
        if self.is_under_a_heading:
            self.topic = self._topic_of_the_heading()
            self.is_under_a_heading = False
        if not subject:
            self.topic = None
            self.party = ""
            self.named.update(_parties_in(sentence.partition(" ")[2]))
            return Resolved(sentence)
        said, kind = _stand_in(subject.text)
        whom = self._whom(said, kind, subject) if said else ""
        self._remember(subject, said, kind, whom)
        if not whom:
            return Resolved(sentence)
        meant = whom
        if said.lower() in grammar.POSSESSIVES or grammar.OWNING.search(said):
            meant += "'" if grammar.looks_plural(whom) else "'s"
        rest = subject.text[len(said) :] + subject.rest
        if said.lower() == "we":
            rest = f" {grammar.agreeing(rest.strip(), whom)}"
        return Resolved(grammar.joined(subject.opening, meant + rest), said, meant)

    def _whom(self, said: str, kind: str, subject: Subject) -> str:
        if kind == "we":
            return self._author()
        if _names_somebody(subject.opening):
            return ""
        if kind == "Company":  # A defined term, which means the same throughout.
            return self._author()
        if kind == "company":
            party = self.party or self._party_of_the_headings()
            # A firm may have any name, but "the university" or "the ministry" is called so.
            return party if is_an_organisation(party) or not is_an_organisation(said) else ""
        if subject.text.lower() == "it" and _is_empty_it(subject.rest):
            return ""
        return self.topic.phrase if self.topic and kind in self.topic.pronouns else ""

    def _remember(self, subject: Subject, said: str, kind: str, whom: str) -> None:
        others = [name for name in _parties_in(subject.rest) if name not in (whom or subject.text)]
        party = _party(subject, self.names)
        is_the_party = _is_only(party, subject.text)
        if said:
            self.topic = _topic_after_a_stand_in(subject, said, kind, whom)
        else:
            self.topic = _topic_of(subject, party, is_the_party)
        if is_the_party or (party and re.match(rf"{re.escape(party)}['’]", subject.text)):
            self.party = grammar.without_its_capital(subject.text) if is_the_party else party
        elif party:
            self.party = ""
        if others:
            self.party = ""
        self.named.update(filter(None, [party, *others]))

    def _above(self) -> list[str]:
        """The headings and the title, the nearest first."""
        return [*reversed(self.headings.values()), self.title]

    def _author(self) -> str:
        for title in (self.headings.get(1, ""), self.title):
            party = _party_named_by(title, self.names)
            if party and (_OWN_DOCUMENT.search(title) or (is_an_organisation(party) and _is_only(party, title))):
                return party
        return ""

    def _party_of_the_headings(self) -> str:
        for heading in self._above():
            if party := _party_named_by(heading, self.names):
                return party if all(name in party or party in name for name in self.named) else ""
        return ""

    def _topic_of_the_heading(self) -> _Topic | None:
        """Under "Supply agreement with Halde", "it" is as likely the agreement. So a heading must only name it."""
        heading = self._above()[0]
        party = _party_named_by(heading, self.names)
        if not party:
            return None
        if _is_only(party, heading):
            pronouns = {"they"} if grammar.is_plural(heading) else {"it", "he", "she"}
            return _Topic(grammar.without_its_capital(heading), frozenset(pronouns))
        if re.fullmatch(rf"The {re.escape(party)} [a-z]+", heading):
            return _Topic(
                grammar.without_its_capital(heading), frozenset({"they" if grammar.is_plural(heading) else "it"})
            )
        return None


def _stand_in(subject: str) -> tuple[str, str]:
    """The words of a subject that stand for somebody, and their kind: a pronoun, "company" or "Company"."""
    first, _, others = subject.partition(" ")
    word = first.lower()
    if word in grammar.PERSONAL or word in grammar.POSSESSIVES:
        return first, grammar.POSSESSIVES.get(word, word)
    noun = others.partition(" ")[0]
    if (
        word == "the"
        and grammar.OWNING.sub("", noun).lower() in grammar.PARTIES
        and (noun == others or grammar.OWNING.search(noun))
    ):
        return f"{first} {noun}", "company" if noun.islower() else "Company"
    return "", ""


def _names_somebody(opening: str) -> bool:
    """In "After Halde bought the mill, it raised prices", the sentence before has no say."""
    first, _, others = opening.lstrip("-*+•> ").partition(" ")
    is_a_clause = first.lower() in grammar.SUBORDINATORS or any(map(grammar.shows_its_tense, others.split()))
    return is_a_clause or bool(_parties_in(others))


def _is_empty_it(rest: str) -> bool:
    verb = next(
        (word for word in rest.split() if word not in grammar.AUXILIARIES and not grammar.is_an_adverb(word)), ""
    )
    return verb in _OF_AN_EMPTY_IT or bool(_EMPTY_IT.search(rest, 0, grammar.LONGEST_READ))


def _is_only(party: str, phrase: str) -> bool:
    return bool(party) and phrase.removeprefix("The ").removeprefix("the ") == party


def _topic_of(subject: Subject, party: str, is_the_party: bool) -> _Topic | None:
    words = subject.text.split()
    first = words[0].lower()
    is_simple = not grammar.PREPOSITIONS.intersection(words) or is_the_party  # "The price of gas" has two candidates.
    if first in grammar.QUANTIFIERS or first[0] in "$€£0123456789" or not is_simple:
        return None
    pronouns = {"they"} if grammar.is_plural(subject.text, subject.rest) else {"it"}
    if subject.text == party and not is_an_organisation(party):
        pronouns |= {"he", "she"}
    if re.search(r"\b(?:he|she|his|her|who)\b", subject.rest):
        pronouns.discard("it")
    return _Topic(
        grammar.without_its_capital(subject.text), frozenset(pronouns - _rivals(subject, is_named=bool(party)))
    )


def _topic_after_a_stand_in(subject: Subject, said: str, kind: str, whom: str) -> _Topic | None:
    """The same pronoun goes on to mean the same."""
    if not whom:
        return None
    pronouns = {kind if kind in grammar.PERSONAL else "it"} - _rivals(subject, is_named=True)
    if said != subject.text:  # After "Its price rose", "it" may be the price.
        pronouns.discard("they" if grammar.is_plural(subject.text, subject.rest) else "it")
    return _Topic(whom, frozenset(pronouns))


def _rivals(subject: Subject, *, is_named: bool) -> set[str]:
    """The pronouns that could as well mean something later in the sentence. A name has fewer rivals than a noun."""
    rest = subject.rest[: grammar.LONGEST_READ]
    rivals = set()
    for name, before in _names(rest):
        if before not in _OF_PLACES and name not in subject.text:
            rivals |= {"they" if grammar.is_plural(name) else "it"} if is_named else {"it", "they"}
            if before != "the" and not is_an_organisation(name):
                rivals |= {"he", "she"}
    words = grammar.TOKEN.findall(rest)
    is_the_object = not _LINKING_VERBS.intersection(words[:2])
    for number, word in enumerate(words[1:], 1):
        is_the_object = is_the_object and word not in grammar.PREPOSITIONS
        is_what_it_is = words[number - 1] in _LINKING_VERBS
        if word in grammar.SUBORDINATORS or word in ("that", "but", ";", ":"):  # Another clause, with its own subject.
            rivals |= {"it", "they"}
        elif word in _OBJECTS:  # Of the subject it would be "themselves".
            rivals.add(_OBJECTS[word])
        elif word in ("a", "an") and not is_what_it_is:
            rivals.add("it")
        elif (is_the_object or not is_named) and word in ("the", "this", "its") and not is_what_it_is:
            phrase = [word, *takewhile(_goes_on, words[number + 1 :])]
            rivals.add("they" if grammar.looks_plural(phrase[-1]) else "it")
        elif (is_the_object or not is_named) and grammar.looks_plural(word) and not words[number - 1][0].isdigit():
            rivals.add("they")
    return rivals


def _goes_on(word: str) -> bool:
    """Whether it may be one more word of a noun phrase."""
    return word not in grammar.SMALL_WORDS and not grammar.is_a_mark(word)


# One sentence for each party


def _parties_after_both(words: str) -> tuple[str, str]:
    """The parties, and what is said of them. Both are empty where that is unsure."""
    end = grammar.end_of_the_subject(words.replace(" nor ", " and ", 1), 0)
    if end is None or grammar.ASIDE.match(words, end):
        return "", ""
    return words[:end], words[end:].strip()


def _parties_before_each(words: str) -> tuple[str, str]:
    """The same, of "A and B both ship" or "A, B and C are all listed"."""
    each = _EACH.search(words, 0, grammar.LONGEST_READ)
    if not each:
        return "", ""
    listed = words[: each.start()]
    predicate = words[each.end() :].strip()
    others, _, last = listed.rpartition(" ")
    verb = predicate.partition(" ")[0].rstrip(".")
    if last in grammar.AUXILIARIES and verb not in grammar.DETERMINERS | {"of"} and " and " not in predicate:
        listed = others
        predicate = f"{last} {predicate}"
    elif (
        not verb.isalpha()
        or not verb.islower()
        or verb in grammar.SMALL_WORDS - grammar.AUXILIARIES
        or grammar.looks_plural(verb)
    ):
        return "", ""
    has_a_verb = grammar.end_of_the_subject(f"{listed.replace(',', ' and')} .", 0) is not None
    return ("", "") if has_a_verb or " and " not in listed else (listed, predicate)


def _each_in_full(parties: list[str]) -> list[str]:
    """In "the Ostra and Vestra baths" they share a noun. Empty where it is unsure how much they share."""
    if len(parties) < 2 or not all(parties):
        return []
    *firsts, last = parties
    if any(word in grammar.PREPOSITIONS for party in parties for word in party.split()):
        are_names = all(_NAME.fullmatch(party.removeprefix("the ")) for party in parties)
        return parties if are_names else []
    shared = re.fullmatch(rf"(?:the )?{NAME}((?: [a-z-]+)+)", last)
    if shared and all(re.fullmatch(rf"(?:the )?{NAME}", party) for party in firsts):
        article = "the " if firsts[0].startswith("the ") else ""
        in_full = [*(party + shared[1] for party in firsts), last]
        return [article + party.removeprefix(article) for party in in_full]
    may_share = " " in last and not last[0].isupper() and last.split()[0] not in grammar.DETERMINERS
    if may_share and not all(
        " " in party or grammar.looks_plural(party) for party in firsts
    ):  # "Public and private schools".
        return []
    return parties
