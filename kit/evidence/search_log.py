"""The ledger of searches: what each one asked, ran, found, left out and proposed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from kit.evidence.events import Flag
from kit.evidence.places import Hit, Proposal
from kit.store.folder import Folder
from kit.store.ledger import Event, Ledger


class LaneOutcome(BaseModel):
    """It is stored under the contract's names."""

    model_config = ConfigDict(
        alias_generator=to_camel, populate_by_name=True, serialize_by_alias=True, defer_build=True
    )

    lane: str
    query: str
    parameters: dict[str, Any]
    status: str = "completed"
    """completed, skipped or failed."""
    skip_reason: str | None = None
    error: str | None = None
    result_count: int = 0


class Excluded(NamedTuple):
    row: str
    reason: str
    """One of the contract's."""
    note: str
    document: str


class Caps(NamedTuple):
    rows_per_source: int
    max_rows: int


class Search(Event):
    query: str
    question: str
    """The question of the map that it serves, if any."""
    counter: Flag
    """Whether it sought counter-evidence."""
    fusion: str
    lanes: list[LaneOutcome]
    hits: list[Hit]
    excluded: list[Excluded]
    caps: Caps
    answers: tuple[Proposal, ...] = ()
    misses: tuple[Proposal, ...] = ()
    withheld: bool = False
    """Whether an answer is there, and may not be used."""

    @property
    def sought_answers(self) -> bool:
        """One that sought answers and found none has stored an empty list of them."""
        return "answers" in self.model_fields_set

    @property
    def proposals(self) -> tuple[Proposal, ...]:
        return self.answers + self.misses


SEARCHES: Ledger[Search] = Ledger("evidence/searches.jsonl", Search)


def hits_by_row(folder: Folder) -> dict[str, Hit | Proposal]:
    """Each row that a search has found or proposed, as the latest of them did."""
    return SEARCHES.replay(folder, _with_hits, {})


def _with_hits(before: dict[str, Hit | Proposal], searches: Sequence[Search]) -> dict[str, Hit | Proposal]:
    places = dict(before)
    for search in searches:
        places |= {proposal.row: proposal for proposal in search.proposals}
        places |= {hit.row: hit for hit in search.hits}
    return places


def counter_hits(folder: Folder) -> dict[str, list[Hit]]:
    """The hits of the latest counter-evidence search for each query."""
    return {search.query: search.hits for search in SEARCHES.read(folder) if search.counter}
