"""A scouted source: metadata only, never its body."""

from typing import Any, NamedTuple

from pydantic import Field

from kit.store.records import Record, Texts, plain_key

IMPORT_PREFIX = "import-"
"""Begins the name of each inventory that the kit wrote from an export or a scout's reply. Any other is a worker's."""
INVENTORY_VERSION = "axiskit_inventory_v2"

# The protocol's name for each angle, and the short one that an analyst may type.
ANGLES = {
    "origin_primary": "primary",
    "academic_evidence": "academic",
    "implementation_artifact": "implementation",
    "practitioner_ops": "practitioner",
    "comparative_industry": "comparative",
    "critical_risk": "critical",
}


class Mark(NamedTuple):
    """A decision on a whole source: it is ruled out, taken back in, or read."""

    reason: str
    """Why it is ruled out, if it is."""
    read: bool = False
    at: str = ""
    """Empty for a worker's rejection."""
    screened: bool = False
    """Whether it was kept or dropped at screening."""
    machine: str = ""
    """The agent that decided so, if it was one."""
    move: tuple[dict[str, Any], dict[str, Any]] | None = None
    """The source's place before and after, where it was placed with this mark."""


class Source(Record):
    id: str = ""
    title: str = ""
    url: str = ""
    doi: str = ""
    pmid: str = ""
    nct_id: str = ""
    abstract: str = ""
    """Its own or, where `guessed` lists this field, a public description such as the blurb in a list of links."""
    may_be_a_note: bool = False
    """Whether an earlier format stored that description, and may have taken it from a private note."""
    tags: Texts = []
    authors: Texts = []
    year: int | None = None
    venue: str = ""
    site: str = ""
    language: str = ""
    family: str = ""
    angle: str = ""
    trust_grade: str = ""
    derivative: bool = False
    retracted: bool = False
    """By its record, or by OpenAlex where an audit has looked it up."""
    guessed: Texts = []
    """The fields above that the kit filled in."""
    search: str = ""
    """The file or scout that found it. Each counts as one search."""
    axis: str | None = None
    placed: bool = False
    """Whether a person chose the axis, and not just the task that found it."""
    fits_none_of: Texts = []
    """The axes that the map had when somebody kept it, and said that it belongs to none of them."""
    out_of_scope: str = ""
    """Why it is ruled out. Empty for one that is not."""
    marks: tuple[Mark, ...] = Field((), exclude=True)
    """Those that were not taken back, of which the last holds."""
    duplicate_of: str | None = None

    def is_among(self, ids: set[str]) -> bool:
        """A duplicate goes by its first copy too."""
        return self.id in ids or self.duplicate_of in ids

    @property
    def screened_as(self) -> str:
        """kept or dropped. Empty where its standing mark, if any, is not from screening."""
        if not (self.marks and self.marks[-1].screened):
            return ""
        return "dropped" if self.out_of_scope else "kept"

    @property
    def machine(self) -> str:
        """The agent whose mark stands, if it is one's."""
        return self.marks[-1].machine if self.marks else ""

    @property
    def name(self) -> str:
        return self.title or self.url or self.doi

    @property
    def own_abstract(self) -> str:
        """Empty where somebody's description of the source stands in for one."""
        return "" if "abstract" in self.guessed else self.abstract

    @property
    def public_abstract(self) -> str:
        """What may leave the study."""
        return "" if self.may_be_a_note else self.abstract

    @property
    def text(self) -> str:
        return ". ".join(filter(None, [self.name, self.abstract, ", ".join(self.tags)]))


def plain_family(typed: str) -> str:
    return " ".join(typed.lower().replace("_", " ").split())


def angle_named(name: str) -> str:
    """The angle that has this name, long or short. Empty where none has."""
    typed = plain_key(name)
    return next((angle for angle, short in ANGLES.items() if typed in (angle, short)), "")


def address_of(source: Source) -> str:
    if source.url:
        return source.url
    if source.doi:
        return f"https://doi.org/{source.doi}"
    if source.pmid:
        return f"https://pubmed.ncbi.nlm.nih.gov/{source.pmid}/"
    return ""
