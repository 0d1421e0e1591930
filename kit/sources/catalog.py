"""The study's sources: every inventory, with the analyst's corrections on top."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kit.sources.fields import Item, angle_named, to_source
from kit.sources.identity import mark_duplicates
from kit.sources.readers import MAX_EXPORT_BYTES, inventory_entries, read_export
from kit.sources.source import ANGLES, Source
from kit.store import ledger, yamlfile
from kit.store.errors import InputError, one_of
from kit.store.files import checksum, now, read_bytes, read_text, slug
from kit.store.folder import Folder, cached, lock, relative, remembered, stamp
from kit.store.records import Record, Rows
from kit.store.tasks import read_tasks, schedule_files

DECISIONS = "inventory/decisions.jsonl"
EDITABLE = ("axis", "out_of_scope", "family", "angle", "year", "site")


class Imported(Record):
    file: str
    records: int = 0
    added: int = 0
    duplicates: int = 0
    problems: list[dict[str, Any]] = []


def import_files(folder: Folder, files: Sequence[str | os.PathLike[str]], axis: str | None = None) -> Rows[Imported]:
    results, faults = Rows[Imported](), []
    for file in (Path(file).expanduser() for file in files):
        try:
            items, problems = read_export(read_bytes(file, MAX_EXPORT_BYTES), file)
            added = add_items(folder, items, file.name, axis)
        except InputError as error:
            items, added, problems = [], 0, [error]
            faults.append(error)
        noted = [{"line": problem.line, "message": problem.message} for problem in problems]
        counts = {"records": len(items), "added": added, "duplicates": len(items) - added}
        results.append(Imported(file=str(file), problems=noted, **counts))
    if len(faults) == len(results):
        raise InputError("\n".join(map(str, faults)) or "choose a file, or type its path.")
    return results


def add_items(folder: Folder, items: Sequence[Item], search: str, axis: str | None = None) -> int:
    """Store what this search has not brought before, and count the sources that are new to the study."""
    content = checksum(json.dumps(items))[:12]
    path = folder.path / f"inventory/import-{slug(search)}-{content}.yaml"
    with lock(folder):
        before = all_sources(folder)
        if earlier := next(path.parent.glob(f"import-*-{content}.yaml"), None):  # The same file, by any name.
            search = yamlfile.load(earlier)["search"]
        ids, held = _ids(items, search), {source.id for source in before}
        if new := [item for name, item in zip(ids, items, strict=True) if name not in held]:
            head = {"version": "axiskit_inventory_v1", "search": search, "imported_at": now()}
            yamlfile.save(path, {**head, "sources": new})
        if axis:
            edit_sources(folder, ids, axis=axis)
        return sum(not s.duplicate_of for s in all_sources(folder)) - sum(not s.duplicate_of for s in before)


def edit_sources(folder: Folder, ids: Sequence[str], **fields: Any) -> None:
    for name, value in fields.items():
        one_of(name, EDITABLE, "field")
        if name == "angle" and value:
            fields[name] = angle_named(value) or one_of(value, ANGLES, "angle")
    checked = yamlfile.validate(Source, {name: value or None for name, value in fields.items()})
    fields = {name: getattr(checked, name) for name in fields}
    if "axis" in fields:
        fields["placed"] = bool(fields["axis"])
    sources = by_id(folder)
    if unknown := [name for name in ids if name not in sources]:
        raise InputError(f'there is no source "{unknown[0]}". `axiskit sources` lists their ids.')
    if changed := [
        i for i in ids if any(getattr(sources[i], f) != v or f in sources[i].guessed for f, v in fields.items())
    ]:
        ledger.append(folder, DECISIONS, {"event": "edit", "sources": changed, "fields": fields})


def all_sources(folder: Folder) -> Rows[Source]:
    """Every scouted source. A duplicate is listed too, and names its first copy."""
    return Rows(by_id(folder).values())


def active_sources(folder: Folder) -> list[Source]:
    """The sources that planning works on: no duplicates, and nothing out of scope."""
    return remembered(
        folder,
        "active",
        sources_stamp(folder),
        lambda: [s for s in by_id(folder).values() if not (s.duplicate_of or s.out_of_scope)],
    )


def sources_stamp(folder: Folder) -> str:
    return inventory_stamp(folder) + stamp([folder.path / DECISIONS])


def by_id(folder: Folder) -> dict[str, Source]:
    def decided() -> dict[str, Source]:
        sources = {source.id: source for source in as_scouted(folder)}
        for event in ledger.read(folder, DECISIONS):
            named = [sources[name] for name in event["sources"] if name in sources]
            for source in [*named, *(sources[s.duplicate_of] for s in named if s.duplicate_of)]:
                guessed = [field for field in source.guessed if field not in event["fields"]]
                sources[source.id] = source.model_copy(update={**event["fields"], "guessed": guessed})
        return sources

    return remembered(folder, "decided", sources_stamp(folder), decided)


def as_scouted(folder: Folder) -> list[Source]:
    key = inventory_stamp(folder)
    return remembered(folder, "scouted", key, lambda: [Source(**row) for row in _inventories(folder)["sources"]])


def source_problems(folder: Folder) -> list[InputError]:
    faults = cached(folder, "source-problems", inventory_stamp(folder), lambda: _inventories(folder)["faults"])
    return [InputError(*fault) for fault in faults]


def _inventory_files(folder: Folder) -> list[Path]:
    return sorted(p for p in (folder.path / "inventory").glob("*") if p.suffix.lower() in (".yaml", ".yml", ".json"))


def inventory_stamp(folder: Folder) -> str:
    """A worker's inventory takes its axis from a schedule, so schedules count once there is one."""
    files = _inventory_files(folder)
    if all(file.name.startswith("import-") for file in files):
        return stamp(files)
    return stamp([*files, *schedule_files(folder)])


def _inventories(folder: Folder) -> dict[str, list[Any]]:
    def read() -> dict[str, list[Any]]:
        batches, faults = [], []
        for path in _inventory_files(folder):
            file = relative(folder, path)
            try:
                text = read_text(path, yamlfile.MAX_YAML_BYTES)
                data = yamlfile.parse(text, file)
                head, entries = data if isinstance(data, dict) else {}, list(inventory_entries(text, file, data or []))
            except InputError as error:
                faults.append([error.message, file, error.line])
                continue
            faults += [["this source has no name or address. Add one.", file, line] for line, i in entries if not i]
            items = [item for _, item in entries if isinstance(item, dict) and item]
            tasks = [] if head.get("imported_at") else read_tasks(folder)[0]
            axis = next((task.axis_id for task in tasks if file in task.expected_outputs), None)
            search = str(head.get("search") or path.name)
            sources = [
                to_source(item, id=name, search=item.get("found_by", search), axis=axis)
                for name, item in zip(_ids(items, search), items, strict=True)
            ]
            batches.append((str(head.get("imported_at") or "last"), sources))
        ordered = {s.id: s for _, sources in sorted(batches, key=lambda batch: batch[0]) for s in sources}
        mark_duplicates(list(ordered.values()))
        return {"sources": [s.model_dump(exclude_defaults=True) for s in ordered.values()], "faults": faults}

    return cached(folder, "sources", inventory_stamp(folder), read)


def _ids(items: Sequence[Item], search: str) -> list[str]:
    """An id follows the record and its search, so it is the same on every machine and in every rerun."""
    copies: Counter[str] = Counter()
    ids = []
    for item in items:
        name = json.dumps([search, *(item.get(key) for key in ("source_name", "source_url", "doi", "pmid"))])
        copies[name] += 1
        ids.append("s" + checksum(f"{name}{copies[name]}")[:11])
    return ids
