"""What leaves a study as one file."""

import os
from pathlib import Path

from kit.audit import shelf
from kit.audit.audit import assess
from kit.evidence import writeup
from kit.evidence.documents import Document, documents
from kit.evidence.standing import denied_sources
from kit.plan.domain_map import Axis, read_map
from kit.plan.placing import sources as listed_sources
from kit.sources.catalog import all_sources
from kit.sources.fields import Item, to_item, to_source
from kit.sources.imports import imported_items
from kit.sources.source import Source
from kit.sources.writers import to_csv, to_ris
from kit.store.errors import one_of
from kit.store.files import write
from kit.store.folder import Folder
from kit.work.archive import zipped

EXPORTS = ("sources.csv", "sources.ris", "map.csv", "claims.md", "claims.docx", "audit.csv", "study.zip")


def export(folder: Folder, what: str, to: str | os.PathLike[str] = "") -> Path:
    """Write sources.csv, sources.ris, map.csv, claims.md, claims.docx, audit.csv or study.zip (to exports/)."""
    what = one_of(what, EXPORTS, "export")
    target = Path(to).expanduser().resolve() if to else folder.path / "exports" / what
    content: str | bytes
    match what:
        case "sources.csv":
            content = to_csv((source.model_dump() for source in _sources(folder)), list(Source.model_fields))
        case "sources.ris":
            content = to_ris(_references(folder))
        case "map.csv":
            content = to_csv((axis.model_dump() for axis in read_map(folder).axes), list(Axis.model_fields))
        case "claims.md":
            content = writeup.as_markdown(folder)
        case "claims.docx":
            content = writeup.as_word(folder)
        case "audit.csv":
            rows = (
                {**claim.model_dump(), "report": name, "quote": claim.quotes[0].text if claim.quotes else ""}
                for name in shelf.reports(folder)
                for claim in assess(folder, name).claims
            )
            columns = "report id line class important verdict judged_by text reason quote urls unresolved model"
            content = to_csv(rows, columns.split())
        case _:
            content = zipped(folder, target)
    return write(target, content)


def _references(folder: Folder) -> list[tuple[Source, Item]]:
    """Each source in scope with all that its copies' rows say, then the documents that no search found."""
    sources = _sources(folder)
    items = imported_items(folder)
    for source in sources:
        if source.duplicate_of:
            items[source.duplicate_of] = items.get(source.id, {}) | items.get(source.duplicate_of, {})
    references = [(s, items.get(s.id, {})) for s in sources if not (s.duplicate_of or s.out_of_scope)]
    scouted = {source.id for source in all_sources(folder)}
    added = {document.source: document for document in documents(folder) if document.source not in scouted}
    return references + [_reference_to(document) for document in added.values()]


def _reference_to(document: Document) -> tuple[Source, Item]:
    details = document.model_dump(include={"title", "doi", "authors", "year"})
    item = to_item(details | {"url": document.address})
    return to_source(item), item


def _sources(folder: Folder) -> list[Source]:
    denied = denied_sources(folder)
    return [source for source in listed_sources(folder) if not denied & {source.id, source.duplicate_of}]
