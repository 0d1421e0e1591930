"""The words and the period by which a heading, or a claim, says what a figure is of."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from kit.store.yamlfile import template
from kit.text.figures import figures
from kit.text.patterns import ANY_YEAR, MONTH
from kit.text.words import STOP_WORDS, normal_form, stem, terms

Words = frozenset[str]

CHANGE = "movement"
"""The stem that stands for every word of a change."""
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?(?![\d%]|[.,]\d\d\d?\b)"
_TIME = re.compile(
    rf"\b(?:{_DAY} )?(?P<month>{MONTH})(?: ?{_DAY})?"
    rf"|\bq(?P<quarter>[1-4])\b"
    rf"|(?<![\d.$€£])(?P<year>{ANY_YEAR})(?:[/–-]\d\d(?!\d)|/\d{{4}})?(?![\d%]|[.,]\d\d\d\b)"
)
_SHORT_DATE = re.compile(rf"(?:\b\d\d?[-‐])?\b({MONTH})[-‐](?:20)?(\d\d)\b")  # 31-Dec-31
_SHORT_FISCAL_YEAR = re.compile(r"\b(?:FY ?|(?<=Q[1-4])[ '’]+)(?:20)?(\d\d)\b")
_WORD = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?%?|%|[^\W\d_]+")
_NON = re.compile(r"\b(non(?= )|(?<!-)(?:non|under|over)(?=[-‐])).", re.I)
_OF_A_PEOPLE = re.compile(r"(?<=\w{4})(?:ians?|ese|ia|a)$|(?<=\w{4}[cpe])ans?$")  # Canadian meets Canada.
_ASIDE = re.compile(r"\([^()]*\)")


class Period(NamedTuple):
    """Nought stands for what is not said. Periods sort by time."""

    year: int = 0
    quarter: int = 0
    month: int = 0

    def __bool__(self) -> bool:
        return any(self)

    def fits(self, other: "Period") -> bool:
        return all(one == another or not (one and another) for one, another in zip(self, other, strict=True))

    def is_a_year_before(self, other: "Period") -> bool:
        """A year of 52 weeks may end in the month before, or after."""
        months = 12 * (other.year - self.year) + other.month - self.month
        return self.quarter == other.quarter and abs(months - 12) <= bool(self.month and other.month)

    def within(self, outer: "Period") -> "Period":
        return Period(*(own or its for own, its in zip(self, outer, strict=True)))


class Label(NamedTuple):
    """What one heading says, apart from its period."""

    text: str
    words: Words
    needed: Words
    """Those that a claim about it must have. What is in brackets explains, and may be left out."""
    optional: Words


@cache
def listed(name: str) -> Words:
    return frozenset(map(stem, template("reckoning.yaml")[name].split()))


def pattern_of(*names: str) -> str:
    either = "|".join(template("reckoning.yaml")[name] for name in names)
    either = re.sub(r"\((?!\?)", "(?:", either.replace("\n", ""))  # So that `findall` gives the words.
    return rf"\b(?:{either})\b"


@cache
def cue(*names: str) -> re.Pattern[str]:
    return re.compile(pattern_of(*names), re.I)


@lru_cache(maxsize=50_000)  # Headings repeat, from table to table and from claim to claim.
def label_of(text: str) -> Label:
    words = _words_in(text)
    optional = words & listed("optional")
    outside_brackets = _words_in(_ASIDE.sub(" ", text)) if "(" in text else words
    if any(map(str.isdigit, text)):  # "Under 55" is not "55 and over".
        words |= {f"{'>' if each.bound > 0 else '<'}{each.value / each.size:g}" for each in figures(text) if each.bound}
    return Label(text, words - optional, outside_brackets - optional - {CHANGE}, optional)


def words_in(text: str) -> Words:
    return label_of(text).words


@lru_cache(maxsize=50_000)
def periods_in(text: str) -> tuple[Period, ...]:
    """In their order. In "March 31, 2031 and 2030" the month holds for both."""
    periods: list[Period] = []
    part = Period()
    is_waiting = False
    end = 0
    for time in _TIME.finditer(_in_one_spelling(text)):
        is_next = time.start() - end <= len(", and ") and bool(periods)
        end = time.end()
        if time["year"]:
            goes_on = is_waiting or (is_next and "and" in time.string[max(time.start() - 5, 0) : time.start()])
            periods.append(Period(int(time["year"])).within(part if goes_on else Period()))
            is_waiting = False
            continue
        new = Period(month=_MONTHS.index(time["month"][:3]) + 1) if time["month"] else Period(0, int(time["quarter"]))
        if is_waiting and not part.fits(new):
            periods.append(part)
        if is_next and not is_waiting and not any(periods[-1][1:]) and time.string[time.start() - 2].isdigit():
            periods[-1] = periods[-1].within(new)  # 2031 Q1
        else:
            part = new.within(part) if is_waiting and part.fits(new) else new
            is_waiting = True
    periods += [part] if is_waiting else []
    year = next((period.year for period in reversed(periods) if period.year), 0)
    return tuple(dict.fromkeys(period.within(Period(year)) for period in periods))


@lru_cache(maxsize=1000)
def interval_in(text: str) -> str:
    """What a change is measured against: "year" for a year earlier, "last" for the time just before, or nothing."""
    periods = sorted(periods_in(text))
    if len(periods) == 2 and any(periods[0][1:]):
        return "year" if periods[0].is_a_year_before(periods[1]) else "last"
    is_on_the_year = bool(cue("on_the_year").search(text)) or says_a_year_earlier(text)
    is_on_the_last = bool(cue("last").search(text))
    if is_on_the_year == is_on_the_last:
        return ""
    return "year" if is_on_the_year else "last"


def says_a_year_earlier(text: str) -> bool:
    return any("year" in words for words in cue("earlier").findall(text))


def _words_in(text: str) -> Words:
    spelled = _in_one_spelling(text)
    words = {"quarter"} if re.search(r"\bq[1-4]\b", spelled) else set()
    for word in _WORD.findall(_TIME.sub(" ", spelled).casefold()):
        if word[0].isdigit():
            words.add(word.replace(",", ""))
        elif word == "%":
            words.add("percent")
        elif word not in STOP_WORDS:
            words.update(terms(_OF_A_PEOPLE.sub("", word)))
        elif stem(word) in listed("kept") | listed("optional"):
            words.add(stem(word))
    return frozenset(words)


@lru_cache(maxsize=1000)
def _in_one_spelling(text: str) -> str:
    text = _NON.sub(r"\1", normal_form(text))
    text = _SHORT_FISCAL_YEAR.sub(r" fiscal 20\1", text)
    text = _SHORT_DATE.sub(r"\1 20\2", text)
    return _spellings().sub(lambda spelling: str(spelling.lastgroup), text)


@cache
def _spellings() -> re.Pattern[str]:
    spellings = template("reckoning.yaml")["same"]
    either = "|".join(f"(?P<{word}>{spelling})" for word, spelling in spellings.items())
    return re.compile(rf"\b(?:{either})(?!\w)", re.I)
