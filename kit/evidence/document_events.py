"""The ledger of documents: what was added, removed, corrected, labelled and matched, and what could not be fetched."""

from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Discriminator

from kit.evidence.manifest import AUTHORITIES
from kit.store.events import Event, Matter, Stance
from kit.store.folder import Folder
from kit.store.ledger import Ledger

_LEAST_GUARDED_FIRST = ("public", "non-sensitive", "unknown", "private", "restricted")


class Added(Event):
    """A version of a document was saved at `path`. The latest one counts."""

    event: Literal["add"] = "add"
    document: str
    path: str
    name: str
    """Of the file as it was received. For a page, its address."""
    url: str
    final_url: str = ""
    typed_by: str = ""
    checksum: str
    """Of the file, as in the events below."""


class Removed(Event):
    event: Literal["remove"] = "remove"
    document: str
    classification: str = ""
    source: str = ""
    keys: list[str] = []
    """These three are kept of a private document, so that its source stays denied."""


class Edited(Event):
    """A person's corrections, which hold for the version of the file that `checksum` names."""

    event: Literal["edit"] = "edit"
    document: str
    checksum: str
    fields: dict[str, Any]


class Labelled(Event):
    """Holds for the `documents`, and for everything from the `site`, even if it is added later."""

    event: Literal["label"] = "label"
    documents: list[str]
    site: str
    authority: str = ""
    classification: str = ""

    def stances(self) -> dict[Matter, Stance]:
        labels = {}
        if self.authority in AUTHORITIES:
            labels["authority"] = Stance(AUTHORITIES.index(self.authority), self.authority)
        if self.classification in _LEAST_GUARDED_FIRST:
            labels["classification"] = Stance(_LEAST_GUARDED_FIRST.index(self.classification), self.classification)
        names = filter(None, [*self.documents, self.site])
        return {(label, name): stance for name in names for label, stance in labels.items()}

    def on(self, matter: Matter, rival: Event | None = None) -> Self:
        label, name = matter
        alone = {"authority": "", "classification": "", label: getattr(self, label)}
        if name == self.site:
            return self.model_copy(update={**alone, "documents": []})
        return self.model_copy(update={**alone, "documents": [name], "site": ""})


class Matched(Event):
    """A person said whether a report's reference is this version of a document."""

    event: Literal["match"] = "match"
    reference: str
    document: str
    checksum: str
    same: bool

    def stances(self) -> dict[Matter, Stance]:
        stance = Stance(0, "the same work") if self.same else Stance(1, "another work")
        return {("match", self.document, self.reference): stance}


class FetchFailed(Event):
    event: Literal["unreachable"] = "unreachable"
    url: str
    reason: str


DocumentEvent = Annotated[Added | Removed | Edited | Labelled | Matched | FetchFailed, Discriminator("event")]
DOCUMENT_EVENTS: Ledger[DocumentEvent] = Ledger("evidence/documents.jsonl", DocumentEvent)

Kind = TypeVar("Kind", bound=Event)


def events_of(folder: Folder, kind: type[Kind]) -> list[Kind]:
    """Oldest first."""
    return [event for event in DOCUMENT_EVENTS.read(folder) if isinstance(event, kind)]


def latest_versions(folder: Folder) -> list[Added]:
    """One for each document that was added and not removed."""
    latest = {}
    for event in DOCUMENT_EVENTS.read(folder):
        if isinstance(event, Added):
            latest[event.document] = event
        elif isinstance(event, Removed):
            latest.pop(event.document, None)
    return list(latest.values())
