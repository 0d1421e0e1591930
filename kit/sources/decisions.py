"""The ledger of what people decided about sources: corrected fields, and which sources are copies of which."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator

from kit.sources.source import Source, plain_family
from kit.store.events import Event, Matter, Stance
from kit.store.folder import Folder
from kit.store.ledger import Ledger


class Edited(Event):
    event: Literal["edit"] = "edit"
    sources: list[str]
    fields: dict[str, Any]

    def stances(self) -> dict[Matter, Stance]:
        if "out_of_scope" not in self.fields:
            return {}
        stance = Stance(1, "out of scope") if self.fields["out_of_scope"] else Stance(0, "in scope")
        return {("scope", source): stance for source in self.sources}

    def on(self, matter: Matter, rival: Event | None = None) -> Self:
        fields = {"out_of_scope": self.fields["out_of_scope"]}
        return self.model_copy(update={"sources": [matter[-1]], "fields": fields})


class Identified(Event):
    """Says that sources are copies of another or, with no `duplicate_of`, that they are none."""

    event: Literal["identity"] = "identity"
    sources: list[str]
    duplicate_of: str | None


Decision = Annotated[Edited | Identified, Discriminator("event")]
DECISIONS: Ledger[Decision] = Ledger("inventory/decisions.jsonl", Decision)


def record_edit(folder: Folder, ids: Sequence[str], fields: dict[str, Any]) -> None:
    if ids:
        DECISIONS.append(folder, Edited(sources=list(ids), fields=fields))


def with_edits(folder: Folder, sources: dict[str, Source]) -> dict[str, Source]:
    """The sources by their ids, with every recorded edit made."""
    return DECISIONS.replay(folder, _edited, sources)


def decided_identities(folder: Folder) -> dict[str, str | None]:
    """For a source's id, that of the source that a person made it a copy of, or None where it stands alone."""
    return DECISIONS.replay(folder, _identified, {})


def _edited(before: dict[str, Source], events: Sequence[Decision]) -> dict[str, Source]:
    """An edit of a duplicate is also one of its first copy."""
    edits: dict[str, dict[str, Any]] = defaultdict(dict)
    for event in events:
        if not isinstance(event, Edited):
            continue
        for source_id in event.sources:
            if source_id in before:
                first_copy = before[source_id].duplicate_of or source_id
                edits[source_id] |= event.fields
                edits[first_copy] |= event.fields
    sources = dict(before)
    for source_id, fields in edits.items():
        if "family" in fields:  # The ledger has it as it was typed.
            fields["family"] = plain_family(fields["family"])
        guessed = [field for field in before[source_id].guessed if field not in fields]
        sources[source_id] = before[source_id].model_copy(update={**fields, "guessed": guessed})
    return sources


def _identified(before: dict[str, str | None], events: Sequence[Decision]) -> dict[str, str | None]:
    identities = dict(before)
    for event in events:
        if isinstance(event, Identified):
            identities |= dict.fromkeys(event.sources, event.duplicate_of)
    return identities
