"""Proposed axes, as schedule/candidate-axes.yaml holds them."""

from typing import Any

from pydantic import Field, field_validator

from kit.plan.map.domain_map import Axis
from kit.store import yamlfile
from kit.store.cache import cached, files
from kit.store.folder import Folder
from kit.store.records import ON_FILE, Ids, Record, Texts

CANDIDATES_FILE = "schedule/candidate-axes.yaml"


class Proposal(Record):
    id: str
    label: str = Field(alias="name")
    other_names: Texts = []
    origin: str = "analyst"
    lens: str = ""
    priority: str = "medium"
    scope: str = ""
    why: str = Field("", alias="why_it_matters")
    evidence: list[dict[str, Any]] = []
    terms: Texts = Field([], alias="suggested_search_terms")
    questions: Texts = []
    families: Texts = []
    neighbours: Texts = Field([], alias="adjacent_to")
    surfaced_by: Texts = []
    confidence: str = "medium"
    promoted: str = Field("watch", alias="promote_to_domain_map")
    """yes once accepted, no once parked, and watch while it is open."""
    not_applicable: str = ""
    """Why it does not apply, if it was parked for that."""
    axis: str = ""
    """The axis of the map that it became."""
    guessed: bool = False
    """Whether the first guess had it."""
    sources: Ids = []
    """The most typical first."""

    @field_validator("promoted", mode="before")
    @classmethod
    def _yes_or_no(cls, value: Any) -> str:
        word = str(value).lower()
        return {"true": "yes", "false": "no"}.get(word, word)


class Candidates(Record):
    version: str = "authority_research_bootstrap_v0_1"
    topic: str = ""
    subject: str = ""
    """Both as the map had them when the questions were worded."""
    groups: int | None = None
    made_from: str = ""
    """A checksum of what the proposals were made from, which shows when they are due to be made again."""
    proposed_axes: list[Proposal] = []


def proposal_for(axis: Axis, *, surfaced_by: str, **fields: Any) -> Proposal:
    """A proposal to add this axis. `fields` are any of its other keys."""
    shared = axis.model_dump(include={"id", "label", "lens", "priority", "questions"})
    renamed = {"terms": axis.search_terms, "families": axis.families}
    return Proposal.model_validate({**shared, **renamed, "surfaced_by": [surfaced_by], **fields})


@cached(files(CANDIDATES_FILE))
def read_candidates(folder: Folder) -> Candidates:
    path = folder.path / CANDIDATES_FILE
    if not path.exists():
        return Candidates()
    return yamlfile.load_record(Candidates, path)


def save_proposals(folder: Folder, proposals: list[Proposal], **fields: Any) -> None:
    candidates = read_candidates(folder).model_copy(update=fields | {"proposed_axes": proposals})
    yamlfile.save(folder.path / CANDIDATES_FILE, candidates.model_dump(by_alias=True, context=ON_FILE))
