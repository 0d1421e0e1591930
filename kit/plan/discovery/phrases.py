"""The phrases of the sources, and which of them can stand alone as a name.

There is no grammar here. A phrase shows that it is whole by where it stands: "urinary tract infections" starts and
ends a run of content words, while "tract infections" never starts one and "postoperative" never ends one.
In Chinese, a phrase is whole when no longer one holds most of its uses.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from kit.store.files import TEMPLATES
from kit.text.words import STOP_WORDS, stem

Phrase = tuple[str, ...]
"""The stems of its words or, in Chinese, its characters."""

# The longest phrase, and in Chinese the longest and shortest. A longer one is seldom shared by two sources.
MOST_WORDS = 4
MOST_CHARACTERS = 6
_FEWEST_CHARACTERS = 2
# The share of its uses in which a phrase must start a run, and end one.
AT_THE_EDGE = 0.25
_PLURAL_IS_COMMON = 0.25  # From this share of the uses of the usual spelling.
CHARACTERS_READ = 600  # A title and the start of an abstract, which name the subject.

_CHINESE = r"\u3400-\u9fff"
_ALPHANUMERIC = rf"[^\W_{_CHINESE}]"
_WORD = re.compile(
    rf"[{_CHINESE}]+"
    rf"|{_ALPHANUMERIC}+(?:[-+.]{_ALPHANUMERIC}+)*\+*"  # Also open-source, Node.js and C++.
    r"|[^\w\s]"  # A sign.
)
_WORD_IN_SMALL_LETTERS = re.compile(r"(?<![\w/.-])[a-z-]+")  # Not one inside an address.
_ADDRESS = re.compile(r"https?://\S+")
# What follows a Korean noun within its word. Most must follow two letters, or be part of the noun.
_AFTER_A_KOREAN_NOUN = re.compile(
    r"(?<=\w{2})들?((에서|에게|으로|부터|까지|에)[의는도]?|[은는이가을의와과로])$|(?<=\w)를$"  # Particles: 소음을.
    r"|(?<=\w{2})([하되]([는고며여기면]|거나|도록)|[한된했됐]다|[합됩입]니다)$"  # It makes a verb, as in 번역하는.
    r"|(?<=^\w{2})[한된할될해]$"  # So do these, but a longer word may be a compound such as 자연재해.
)
# These particles have one form after a vowel and another after a consonant. So 디스플레이 and 전문가 end in none.
_ONLY_AFTER_A_VOWEL = ("가", "는", "와")
_ONLY_AFTER_A_CONSONANT = ("이", "은", "을", "과")
_KOREAN_VERB = re.compile(
    r"(다|는|[하되있없][고며여기게]|[한된할]|적인|까요?|세요)$"
)  # Such as 만드는, or an adjective.
_CHINESE_PARTICLE = re.compile("[的了和与在是对及等中为]")
# English endings that show the part of speech, as in "infections" and "postoperative".
_NOUN = re.compile(r"[a-z]{3}(tions?|sions?|ments?|it(y|ies)|[ae]nces?|ics|ogy|[aei]sis|isms?|[eo]rs)$")
_ADJECTIVE = re.compile(r"[a-z]{3}(al|ive|ic|ous|(?<!e)ed|(?<!p)ly|[ai]ble|ful|less)$")


class Phrases:
    def __init__(self, texts: Sequence[str]) -> None:
        self.by_source: list[set[Phrase]] = []
        self._spellings = defaultdict[Phrase, Counter[str]](Counter)
        self._starts = Counter[Phrase]()
        self._ends = Counter[Phrase]()
        # A word that is ever written in small letters is no name, so a title's capitals can go.
        self._small = {word for text in texts for word in _WORD_IN_SMALL_LETTERS.findall(text)}
        for text in texts:
            its_phrases = set()
            for phrase, spelling, starts, ends in _uses(text):
                its_phrases.add(phrase)
                self._spellings[phrase][spelling] += 1
                self._starts[phrase] += starts
                self._ends[phrase] += ends
            self.by_source.append(its_phrases)
        self.spread = Counter(phrase for phrases in self.by_source for phrase in phrases)
        """How many sources have each phrase."""
        # For each Chinese phrase, the most sources that have it within one and the same phrase of a character more.
        self._inside_longer = Counter[Phrase]()
        for phrase, count in self.spread.items():
            if _is_chinese(phrase[0]):
                for part in (phrase[1:], phrase[:-1]):
                    self._inside_longer[part] = max(self._inside_longer[part], count)

    def most_common(self, count: int) -> list[tuple[Phrase, int]]:
        """A tie goes by the alphabet, so that every run gives the same."""
        return sorted(self.spread.items(), key=lambda item: (-item[1], item[0]))[:count]

    def spelled(self, phrase: Phrase) -> str:
        """As it mostly is, but in the plural where that is common, since a heading names a class."""
        spellings = self._spellings[phrase]
        ((usual, count),) = spellings.most_common(1)
        plural = f"{usual}s"
        spelling = plural if spellings[plural] >= _PLURAL_IS_COMMON * count else usual
        return " ".join(map(self._without_title_case, spelling.split()))

    def _without_title_case(self, word: str) -> str:
        if word.istitle() and word.lower() in self._small:
            return word.lower()
        return word

    def is_whole(self, phrase: Phrase) -> bool:
        if _is_chinese(phrase[0]) and len(phrase) < MOST_CHARACTERS:  # Its runs are whole clauses.
            return self._inside_longer[phrase] <= self.spread[phrase] / 2
        spelling = self.spelled(phrase).lower()
        enough = AT_THE_EDGE * self._spellings[phrase].total()
        if len(phrase) > 1 and self._starts[phrase] < enough:
            return False
        if _ADJECTIVE.search(spelling):  # Such as "retrieval", which is a noun only if it mostly stands as one.
            return self._ends[phrase] >= 2 * enough
        return self._ends[phrase] >= enough or bool(_NOUN.search(spelling))


def phrases_in(text: str) -> set[Phrase]:
    return {phrase for phrase, *_ in _uses(text)}


@cache
def _filler() -> frozenset[str]:
    return frozenset((TEMPLATES / "filler-words.txt").read_text(encoding="utf-8").split())


def _uses(text: str) -> Iterator[tuple[Phrase, str, bool, bool]]:
    """Each phrase in each run, with its spelling there, whether it starts the run, and whether it ends it."""
    opening = _ADDRESS.sub(".", text[:CHARACTERS_READ])
    for run, closer in _runs(opening):
        is_chinese = _is_chinese(run[0])
        closes = not _may_go_on(run[-1], closer)
        shortest = _FEWEST_CHARACTERS if is_chinese else 1
        longest = MOST_CHARACTERS if is_chinese else MOST_WORDS
        space = "" if is_chinese else " "
        for start in range(len(run)):
            last_end = min(start + longest, len(run))
            for end in range(start + shortest, last_end + 1):
                words = run[start:end]
                parts = "-".join(words).lower().split("-")  # So "heat-pump" and "heat pump" are one phrase.
                phrase = tuple(map(stem, parts))
                yield phrase, space.join(words), start == 0, closes and end == len(run)


def _may_go_on(word: str, following: str) -> bool:
    """An adjective's noun may still come, as in "prenatal and postnatal care" or "postoperative studies"."""
    joins = following.lower() in ("and", "or", ",", "/", "(") or following.lower() in _filler()
    return joins and bool(_ADJECTIVE.search(word.lower()))


def _runs(text: str) -> Iterator[tuple[list[str], str]]:
    """Content words in a row or, in Chinese, characters. Each run comes with the word or sign that ends it."""
    run: list[str] = []
    for word in [*_WORD.findall(text), "."]:
        bare = _without_ending(word)
        is_content = _is_content(bare) and not _is_chinese(word)
        if is_content:
            run.append(bare)
        had_a_particle = bare != word
        if run and (had_a_particle or not is_content):
            yield run, word
            run = []
        if _is_chinese(word):
            yield from ((list(part), "") for part in _chinese_breaks().split(word) if part)


def _without_ending(word: str) -> str:
    """The noun in a Korean word. Any other word stays as it is."""
    ending = None if word.isascii() else _AFTER_A_KOREAN_NOUN.search(word)
    if not ending or word in _filler():
        return word
    noun = word[: ending.start()]
    sounds = unicodedata.normalize("NFD", noun[-1])  # Two for a syllable that ends in a vowel, and else three.
    cannot_follow = {2: _ONLY_AFTER_A_CONSONANT, 3: _ONLY_AFTER_A_VOWEL}.get(len(sounds), ())
    return word if ending[0] in cannot_follow else noun


@cache
def _chinese_breaks() -> re.Pattern[str]:
    chinese_filler = sorted(filter(_is_chinese, _filler()))
    return re.compile("|".join([*chinese_filler, _CHINESE_PARTICLE.pattern]))


def _is_content(word: str) -> bool:
    if word.lower() in STOP_WORDS or word.lower() in _filler():
        return False
    return len(word) > 1 and any(map(str.isalpha, word)) and not _KOREAN_VERB.search(word)


def _is_chinese(word: str) -> bool:
    return "\u3400" <= word[0] <= "\u9fff"
