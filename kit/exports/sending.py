"""A study as a zip for somebody else. Only what is named here goes in, so a file that the kit does not know stays."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from kit.evidence.handed_in import OF_A_REPORT
from kit.evidence.secrets import for_sending
from kit.evidence.texts import kept_text_path, originals_of
from kit.evidence.withheld import with_each_text
from kit.exports.scrubbing import Scrubber, word_file_to_send
from kit.plan.attack.findings import REVIEW_FILE
from kit.plan.discovery.candidates import CANDIDATES_FILE
from kit.sources.batches import read_batches
from kit.sources.fields import Item
from kit.sources.source import INVENTORY_VERSION
from kit.store import yamlfile
from kit.store.files import read_bytes, read_text
from kit.store.folder import Folder, held_still, relative
from kit.store.notices import notice
from kit.store.parts import LOCAL, WORKERS_OUTPUTS

NOTE = "LEFT-OUT.txt"

_LEDGERS = ("schedule/*.jsonl", "inventory/*.jsonl", "evidence/*.jsonl", "audits/*.jsonl", "logs/scouting*.jsonl")
_RULES = ("run.yaml", ".gitattributes", ".gitignore", "evidence/manifest*.yaml")


class _File(NamedTuple):
    path: Path
    content: str | bytes | None = None
    """What goes in its place. With none it goes as it is, with its time, which is a worker's document's age."""


def zip_to_send(folder: Folder) -> bytes:
    saved = io.BytesIO()
    with held_still(folder), zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        scrubber = Scrubber(folder)
        for part in (_ledgers, _plan, _inventories, _documents, _reports, _workers_outputs):
            for path, content in part(folder, scrubber):
                if content is None:
                    archive.write(path, relative(folder, path))
                else:
                    archive.writestr(relative(folder, path), content)
        left_out = _left_out(folder, scrubber, set(archive.namelist()))
        archive.writestr(NOTE, left_out)
    notice(left_out)
    return saved.getvalue()


def _left_out(folder: Folder, scrubber: Scrubber, sent: set[str]) -> str:
    """By kind and number only, as a name would tell what was withheld."""
    parts = [part for part in folder.path.iterdir() if part.name not in LOCAL]
    files = {relative(folder, path) for part in parts for path in (part, *part.rglob("*")) if path.is_file()}
    counts = {
        "documents that are private or denied, or have a password in their address": len(scrubber.held_back),
        "denied sources": len(scrubber.denied),
        "private notes": scrubber.notes_taken_out,
        "files in all, such as notebooks, logs, runs, exports and earlier versions": len(files - sent),
    }
    counted = "".join(f"{what} ({count}); " for what, count in counts.items() if count)
    return f"This zip is for sending. It leaves out {counted}login names, passwords and all that was removed."


def _at(folder: Folder, *patterns: str) -> list[Path]:
    paths = {path for pattern in patterns for path in folder.path.glob(pattern)}
    shown = [path for path in paths if "/." not in relative(folder, path)]
    return sorted(path for path in shown if path.is_file() and not path.is_symlink())


def _yaml_in(folder: Folder, part: str) -> list[Path]:
    return _at(folder, *(f"{part}/*{suffix}" for suffix in yamlfile.SUFFIXES))


def _ledgers(folder: Folder, scrubber: Scrubber) -> Iterator[_File]:
    """These come first, as they tell which names are logins."""
    yield from (_File(path, scrubber.ledger(path)) for path in _at(folder, *_LEDGERS))


def _plan(folder: Folder, scrubber: Scrubber) -> Iterator[_File]:
    yield from (_File(path, scrubber.marker(read_text(path))) for path in _yaml_in(folder, "done"))
    for path in [*_at(folder, *_RULES), *_yaml_in(folder, "schedule")]:
        text = read_text(path)
        has_withheld_groups = path.name.startswith(Path(CANDIDATES_FILE).stem) and scrubber.finds_something_in(text)
        if has_withheld_groups or path.name.startswith(Path(REVIEW_FILE).stem):
            # What this leaves out is made again by the next discovery or attack.
            stored = yamlfile.parse(text, path)
            kept = {key: stored[key] for key in ("version", "verdict", "map_fingerprint") if key in stored}
            if has_withheld_groups:
                kept["proposed_axes"] = _answered(stored.get("proposed_axes", []), scrubber)
            text = yamlfile.dumps(kept)
        yield _File(path, scrubber.text(text))


def _answered(proposals: list[dict[str, Any]], scrubber: Scrubber) -> list[dict[str, Any]]:
    """Without the names of their neighbours, which denied sources may have given."""
    answered = [proposal for proposal in proposals if proposal.get("promote_to_domain_map") != "watch"]
    return [proposal | {"adjacent_to": []} for proposal in answered if not scrubber.finds_something_in(str(proposal))]


def _inventories(folder: Folder, scrubber: Scrubber) -> Iterator[_File]:
    """Only the fields that the kit reads, so no column of notes. A row whose address changes keeps its id."""
    for path in _yaml_in(folder, "inventory"):
        batches, _ = read_batches(folder, [path])
        for batch in batches:
            rows = {name: item for name, item in batch.items_by_id.items() if name not in scrubber.ids}
            items = [
                with_each_text(_without_note(item), for_sending) | {"corrects": name} for name, item in rows.items()
            ]
            scrubber.notes_taken_out += sum("note" in item for item in rows.values())
            head = {"version": INVENTORY_VERSION, "search": batch.search, "imported_at": batch.imported_at}
            yield _File(path, yamlfile.dumps(head | {"sources": items}))


def _without_note(item: Item) -> Item:
    return {key: value for key, value in item.items() if key != "note"}


def _documents(folder: Folder, scrubber: Scrubber) -> Iterator[_File]:
    paths = set()
    for document in scrubber.documents.values():
        path = folder.path / document.path
        paths |= {path, *originals_of(path), kept_text_path(folder, document.file_checksum)}
    yield from (_File(path) for path in sorted(paths) if path.exists())


def _reports(folder: Folder, scrubber: Scrubber) -> Iterator[_File]:
    for path in _at(folder, "audits/*/*"):
        if path.name.startswith("audit"):  # The next audit makes audit.json again.
            continue
        if path.suffix == ".docx":
            yield _File(path, word_file_to_send(read_bytes(path)))
            continue
        text = read_text(path) if path.suffix in (".md", ".html", *yamlfile.SUFFIXES) else ""
        has_a_secret = for_sending(text) != text
        yield _File(path, for_sending(text) if has_a_secret else None)


def _workers_outputs(folder: Folder, scrubber: Scrubber) -> Iterator[_File]:
    """They have no one form, so a file that tells of what is withheld stays behind whole."""
    parts = ("rejected", *WORKERS_OUTPUTS)
    for path in _at(folder, *(f"{part}/**/*{suffix}" for part in parts for suffix in (".md", *yamlfile.SUFFIXES))):
        text = read_text(path)
        if not path.name.startswith(OF_A_REPORT) and not scrubber.finds_something_in(text):
            yield _File(path, scrubber.text(text))
