"""The ledger of what each scout was asked and what it answered, so that nothing later needs the network."""

from pydantic import BaseModel, ConfigDict

from kit.store.events import Event
from kit.store.ledger import Ledger


class Groups(BaseModel):
    """One part of the outside view: the size of each group, and the number that they are out of."""

    model_config = ConfigDict(defer_build=True)

    total: int
    counts: dict[str, int]


class Searched(Event):
    """One query to one scout. The fields up to `headings` are those of `Scouted`."""

    scout: str
    query: str
    sent: str = ""
    count: int | None = None
    error: str = ""
    problems: list[str] = []
    headings: list[str] = []
    axis: str | None = None
    topic: str | None = None
    """The study's topic at the time, where the whole of it was scouted. Earlier releases have it only as `query`."""
    outside: dict[str, Groups] | None = None
    """By origin. Earlier releases have only `headings`."""


SEARCHES: Ledger[Searched] = Ledger("logs/scouting.jsonl", Searched)
