"""Where a passage is, as the ledgers hold it. Its text is read from the document when it is needed."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field


class Location(NamedTuple):
    """Tells a passage from every other, whatever its id."""

    document: str
    checksum: str
    start: int
    end: int


class Place(BaseModel):
    model_config = ConfigDict(defer_build=True)

    row: str
    """The passage's evidence id."""
    document: str
    checksum: str
    """Of the document's text at the time."""
    heading: str
    start: int
    end: int
    line: int
    page: int
    """0 where the document has no pages."""

    @property
    def location(self) -> Location:
        return Location(self.document, self.checksum, self.start, self.end)


class Contradicts(BaseModel):
    """The judge's finding that a hit contradicts the query."""

    model_config = ConfigDict(defer_build=True)

    quote: str
    reason: str
    judged_by: str
    model: str = ""


class Hit(Place):
    """A passage that a search found."""

    ranks: dict[str, int] = Field(default_factory=dict)
    """Its rank in each lane that found it. Empty for one that was only proposed as an answer."""
    contradicts: Contradicts | None = None
    excerpt: str = ""
    """Its text, which is stored only once somebody acts on it."""


class Proposal(Place):
    """A sentence of a passage that may answer a question."""

    answer: str
    """Its id."""
    span: tuple[int, int]
    """Where the sentence starts and ends in the document."""
    basis: str
    """A key of `proposing.BASES`."""

    def as_hit(self) -> Hit:
        return Hit(**self.model_dump(include=set(Place.model_fields)))
