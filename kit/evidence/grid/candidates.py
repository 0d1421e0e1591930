"""The values that the shortlisted spots offer for a question, as the reader marks them or, without it, by rule."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from kit.evidence.grid.shortlist import Listed, Searchable
from kit.evidence.grid.spots import LONGEST_WORDING, Spot
from kit.evidence.grid.values import LONGEST_WHOLE, figures_in, in_full, is_a_value, is_one_value, names_in
from kit.models.encoders import Marks, marks_in
from kit.text.questions import Wanted, as_a_question, wanted_by
from kit.text.tables import Range

_MARKED_IN_A_SPOT = 2  # The reader's best may be of the wrong kind.
_LONGEST_AMONG_OTHERS = 300  # Characters of a spot, so that all of them fit the reader together.


class PossibleValue(NamedTuple):
    listed: Listed
    start: int
    end: int
    """Where it is in its spot's text."""
    is_a_name: bool
    read: float = 0
    read_among_others: float = 0
    """The reader's log odds for it, in its spot alone and in one text of all the spots."""

    @property
    def spot(self) -> Spot:
        return self.listed.spot

    @property
    def value(self) -> str:
        return self.spot.with_its_unit[self.start : self.end]


def candidates(document: Searchable, question: str, shortlist: Sequence[Listed]) -> list[PossibleValue]:
    wanted = wanted_by(question)
    if document.basis == "words" or not shortlist:
        return [each for listed in shortlist for each in _values_at(document, listed, _by_rule(listed.spot), wanted)]
    spots = [listed.spot for listed in shortlist]
    together, offsets = _as_one_text(spots)
    in_all, *in_each = marks_in(as_a_question(question), [together, *(spot.wording for spot in spots)])
    found = []
    for listed, marks, offset in zip(shortlist, in_each, offsets, strict=True):
        lead = len(listed.spot.lead)
        for each in _values_at(document, listed, _marked_or_wanted(listed.spot, marks, wanted), wanted):
            alone = marks.log_odds(lead + each.start, lead + each.end)
            is_in_all = each.end <= _LONGEST_AMONG_OTHERS
            among_others = in_all.log_odds(offset + each.start, offset + each.end) if is_in_all else alone
            found.append(each._replace(read=alone, read_among_others=among_others))
    return found


def _values_at(
    document: Searchable, listed: Listed, ranges: Iterable[Range], wanted: Wanted
) -> Iterator[PossibleValue]:
    text = listed.spot.with_its_unit
    whole = [(0, len(text))] if is_one_value(listed.spot) else [in_full(text, *each, wanted) for each in ranges]
    for start, end in dict.fromkeys(whole):
        value = text[start:end]
        is_a_role = value.casefold().removeprefix("the ") in document.defined_terms  # "The Supplier" names nobody.
        if is_a_value(listed.spot, start, end, wanted) and not is_a_role:
            yield PossibleValue(listed, start, end, document.has_a_name(value))


def _by_rule(spot: Spot) -> list[Range]:
    """All of a short spot, and any figure or name in it."""
    text = spot.with_its_unit[:LONGEST_WORDING]
    whole = [(0, len(text))] if len(text) <= LONGEST_WHOLE else []
    return [*whole, *figures_in(text), *names_in(text)]


def _marked_or_wanted(spot: Spot, marks: Marks, wanted: Wanted) -> list[Range]:
    lead = len(spot.lead)
    ranges = [(start - lead, end - lead) for start, end in islice(marks.likeliest(lead), _MARKED_IN_A_SPOT)]
    if wanted in ("amount", "date"):
        ranges += figures_in(spot.with_its_unit[:LONGEST_WORDING])
    return ranges


def _as_one_text(spots: Sequence[Spot]) -> tuple[str, list[int]]:
    """In which the reader can weigh them against each other, and where the words of each start in it."""
    leads = [spot._replace(section="").lead[-2 * LONGEST_WHOLE :] for spot in spots]
    texts = [f"{spot.with_its_unit[:_LONGEST_AMONG_OTHERS].rstrip('.')}. " for spot in spots]
    parts = [lead + text for lead, text in zip(leads, texts, strict=True)]
    ends = accumulate(map(len, parts))
    return "".join(parts), [end - len(text) for end, text in zip(ends, texts, strict=True)]
