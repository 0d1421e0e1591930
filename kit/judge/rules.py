"""What needs no model to see: another figure in the same place, and a dropped hedge, exception or condition."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kit.judge.passages import Comparison
from kit.judge.reckoning.arithmetic import could_come_from
from kit.judge.source import SourceText, words_of
from kit.store.yamlfile import template
from kit.text.figures import Figure
from kit.text.words import normal_form

SAME_MATTER = 0.5
"""A sentence with this share of a claim's words speaks of the same thing."""
_GOVERNED_WORDS = 2
"""A hedge limits so many words beside it. Those further off may belong to another statement."""
_LEADING_WORDS = 3
"""So many words before a figure say what it measures, as in "the east pier cost"."""
_END_OF_A_CLAUSE = re.compile(r"[,;，；。]|\.(?!\w)")
# The most characters that a reason quotes, so that it stays a line or two.
_LONGEST_PHRASE = 100
LONGEST_QUOTE = 200


class Clash(NamedTuple):
    sentence: int
    reason: str
    settled: bool
    """The sentence is the claim but for this figure, which the source has nowhere else."""


def figure_clash(comparison: Comparison) -> Clash | None:
    """In the sentence that has most of the claim's words, another figure of the same kind beside the same word."""
    numbers = [comparison.best, *range(len(comparison.holds))]  # The best sentence wins a tie.
    number = max(numbers, key=comparison.share_in)
    if comparison.share_in(number) < SAME_MATTER or not comparison.source.is_a_statement(number):
        return None
    held = comparison.holds[number]
    for position, figure in enumerate(comparison.figures):
        if position in held or _is_better_placed_elsewhere(comparison, position, number):
            continue
        amounts = [given.value for given in comparison.source.figures[number] if given.slack]
        if figure.slack and figure.text in comparison.absent_figures and could_come_from(figure, amounts):
            continue
        if rivals := _rivals_of(figure, comparison, number):
            same_words = len(comparison.words - held) <= 1
            settled = same_words and figure.text in comparison.absent_figures
            return Clash(number, _reason_for_a_clash(figure, rivals, comparison, number), settled)
    return None


def dropped_limit(comparison: Comparison, whole_claim: str) -> str:
    """How the best sentence holds back where the claim does not, as a reason. Empty if it doesn't."""
    signs = template("limits.yaml")
    sentence = comparison.source.sentences[comparison.best]
    if comparison.share_in(comparison.best) < SAME_MATTER or not comparison.source.is_a_statement(comparison.best):
        return ""
    places = set(range(len(comparison.figures)))
    with_a_figure = [number for number in comparison.chosen if comparison.holds[number] & places]
    if with_a_figure and comparison.best not in with_a_figure:  # The claim is from another sentence.
        return ""
    for limit in signs["limits"]:
        if _pattern(limit["kept_by"]).search(whole_claim):
            continue
        for sign in _pattern(limit["sign"]).finditer(sentence):
            if phrase := _limiting_phrase(comparison, sign, limit["governs"]):
                return f"The claim drops the source's {limit['kind']}: “{phrase}”."
    leans = comparison.best > 0 and _pattern(signs["leans_on_the_last"]).search(sentence)
    if leans and not _pattern(signs["conditional"]).search(whole_claim):
        condition = comparison.source.sentences[comparison.best - 1]
        return f"The claim drops the source's condition: “{condition[:LONGEST_QUOTE]}”"
    return next(_dropped_bounds(comparison), "")


def doubtful_figure(comparison: Comparison) -> str:
    """Why a figure that the source seems to have may not be the claim's. Empty where each is beyond doubt."""
    nearest_first = [comparison.best, *comparison.chosen, *comparison.ranked]
    for position, figure in enumerate(comparison.figures):
        number = next((number for number in nearest_first if position in comparison.holds[number]), None)
        if number is None:
            continue
        doubts = [_doubt_of(figure, given) for given in comparison.source.figures[number] if figure.agrees_with(given)]
        if all(doubts):
            return doubts[0]
    return _other_band(comparison)


def overreach(comparison: Comparison, grounds: Sequence[int]) -> str:
    """A model may take "reduces" to imply "eliminates". Empty where the claim is no stronger than its grounds."""
    signs = template("limits.yaml")
    # A sentence on another matter cannot lend the claim its strong word.
    on_its_matter = [n for n in grounds if n == comparison.best or comparison.share_in(n) >= SAME_MATTER]
    passage = comparison.text_of(on_its_matter)
    absolutes = [word[0] for word in _pattern(signs["absolute"]).finditer(comparison.claim)]
    as_strong = [word[0].lower() for word in _pattern(signs["as_strong"]).finditer(passage)]
    unmatched = [word for word in absolutes if word.lower() not in as_strong]
    if unmatched and set(map(str.lower, absolutes)).issuperset(as_strong):  # The "every" of both is no "all".
        return f"The claim says “{unmatched[0]}”, and the quoted passage has no word so strong."
    return ""


def has_condition_before(source: SourceText, number: int) -> bool:
    """Whether the sentence before this one may limit it."""
    if number == 0:
        return False
    signs = template("limits.yaml")
    leans = _pattern(signs["leans_on_the_last"]).search(source.sentences[number])
    return bool(leans or _pattern(signs["sets_a_condition"]).search(source.sentences[number - 1]))


def neighbours_that_may_limit(source: SourceText, number: int) -> list[int]:
    """The sentence before, if it sets a condition or leads in with a colon, and the next, if it points back."""
    neighbours = []
    if has_condition_before(source, number) or (number and source.sentences[number - 1].endswith((":", "："))):
        neighbours.append(number - 1)
    following = "".join(source.sentences[number + 1 : number + 2])
    if _pattern(template("limits.yaml")["points_back"]).search(following):
        neighbours.append(number + 1)
    return neighbours


def _other_band(comparison: Comparison) -> str:
    """A model takes "mid-teens" and "mid-single digits" for the same."""
    bands = _pattern(template("figures.yaml")["bands"])
    claimed, given = (
        [band[0].lower().replace("-", " ") for band in bands.finditer(text)]
        for text in (comparison.claim, comparison.source.sentences[comparison.best])
    )
    lacking = [band for band in claimed if band not in given]
    return f"The source says “{given[0]}” where the claim says “{lacking[0]}”." if lacking and given else ""


def _is_better_placed_elsewhere(comparison: Comparison, position: int, number: int) -> bool:
    """A claim may draw on two sentences. Its figure belongs to the one with more of the words that lead up to it."""
    before = normal_form(comparison.claim)[: comparison.figures[position].start]
    leading = set(words_of(before)[-_LEADING_WORDS:])
    with_the_figure = [held for held in comparison.holds if position in held]
    return any(leading & held > leading & comparison.holds[number] for held in with_the_figure)


def _rivals_of(figure: Figure, comparison: Comparison, number: int) -> list[Figure]:
    """The figures of a sentence that stand in this one's place, and bear out none of the claim's."""
    sentence = comparison.source.sentences[number]
    rivals = []
    for given in comparison.source.figures[number]:
        if any(claimed.agrees_with(given) for claimed in comparison.figures):
            continue
        if are_at_odds(figure, given) and _beside(comparison.claim, figure) & _beside(sentence, given):
            rivals.append(given)
    return rivals


def _reason_for_a_clash(figure: Figure, rivals: list[Figure], comparison: Comparison, number: int) -> str:
    """The "one" in "one of the oldest" counts nothing, so it is named only against such as "three of the oldest"."""
    sentence = comparison.source.sentences[number]
    for rival in rivals:
        is_one_of = rival.text.lower() == "one" and _stands_before_of(sentence, rival)
        if not is_one_of or _stands_before_of(comparison.claim, figure):
            return says_otherwise(rival, figure)
    return f"The source's closest sentence does not say {figure.in_words}."


def _stands_before_of(text: str, figure: Figure) -> bool:
    return normal_form(text).startswith(" of ", figure.start + len(figure.text))


def says_otherwise(given: Figure, claimed: Figure) -> str:
    return f"The source says {given.in_words} where the claim says {claimed.in_words}."


def are_at_odds(figure: Figure, given: Figure) -> bool:
    """The same number in another unit, or two numbers of one kind that cannot both be true."""
    same_unit = figure.unit == given.unit
    if same_unit and (figure.allows(given) or given.agrees_with(figure)):  # The source may have rounded it.
        return False
    same_number = figure.value / figure.size == given.value / given.size
    same_kind = (figure.slack == 0) == (given.slack == 0)  # A year has no slack, and is no rival of a count.
    return same_number or (same_unit and same_kind)


def _beside(text: str, figure: Figure) -> set[str]:
    """The content word on either side of a figure."""
    text = normal_form(text)
    before = words_of(text[: figure.start])
    after = words_of(text[figure.start + len(figure.text) :])
    return {*before[-1:], *after[:1]}


def _limiting_phrase(comparison: Comparison, sign: re.Match[str], governs: str) -> str:
    """The sign with the words that it limits, if those are the claim's."""
    if governs == "sentence":
        after_its_first_word = set(words_of(sign[0])[1:])
        mostly_repeated = 2 * len(after_its_first_word & comparison.words) > len(after_its_first_word)
        return "" if mostly_repeated else sign[0].strip()
    if governs == "after":
        rest = _END_OF_A_CLAUSE.split(sign.string[sign.end() :])[0]
        governed = words_of(rest)[:_GOVERNED_WORDS]
        phrase = sign[0] + rest
    else:
        words_before = sign.string[: sign.start()].split()
        rest = " ".join(words_before[-_GOVERNED_WORDS:])
        governed = words_of(rest)
        phrase = f"{rest} {sign[0]}"
    return phrase[:_LONGEST_PHRASE] if comparison.words.intersection(governed) else ""


def _dropped_bounds(comparison: Comparison) -> Iterator[str]:
    """Neither "up to 30%" nor "20-30%" says 30%. "Rose 20 to 30" may, so it is left to `doubtful_figure`."""
    given = comparison.source.figures[comparison.best]
    for figure in comparison.figures:
        matches = [other for other in given if figure.agrees_with(other)]
        bounds = [other for other in matches if other.bound < 0 or (other.end and " to " not in other.bounded)]
        if matches and matches == bounds and not (figure.bound or figure.end):
            yield says_otherwise(matches[0], figure)


def _doubt_of(figure: Figure, given: Figure) -> str:
    if not figure.surely_agrees_with(given):
        open_one = given if given.or_values else figure
        return f"{says_otherwise(given, figure)} “{open_one.text}” can be read in more than one way."
    is_a_period = given.unit == "time" and figure.bound + given.bound > 0  # As in "over five years".
    if given.end:  # "Up to 10%" holds of 5-10%, and so does "at least 5%".
        alike = figure.end == given.end or figure.bound == -given.end
    elif figure.bound == given.bound or is_a_period:
        alike = True
    elif given.bound:
        alike = False
    else:
        alike = figure.value != given.value or not _pattern(template("figures.yaml")["strict"]).search(figure.bounded)
    return "" if alike else says_otherwise(given, figure)


@cache
def _pattern(wrapped: str) -> re.Pattern[str]:
    """A pattern of a template, where it may run over several lines."""
    return re.compile(wrapped.replace("\n", ""), re.I)
