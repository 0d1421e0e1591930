"""Taking records in: which search a file is, and which of its rows are new or corrected."""

import json
import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kit.sources.batches import read_batches, source_ids
from kit.sources.catalog import by_id, edit_sources
from kit.sources.fields import Item, to_item, to_source
from kit.sources.identity import identity_keys
from kit.sources.inventories import last_import_time
from kit.sources.readers import MAX_EXPORT_BYTES, read_export
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import checksum, now_after, read_bytes, slug, unused
from kit.store.folder import Folder, lock
from kit.store.notices import notice
from kit.store.records import Record, Rows

# A file that is saved again keeps nearly all its rows. Two searches that alike would tell nothing of the unseen.
_SAME_SEARCH = 0.8


class Imported(Record):
    file: str
    records: int = 0
    added: int = 0
    duplicates: int = 0
    corrected: int = 0
    """Those of the duplicates that changed a row of an earlier import of this file."""
    problems: list[dict[str, Any]] = []


def import_files(folder: Folder, files: Sequence[str | os.PathLike[str]], axis: str | None = None) -> Rows[Imported]:
    results = Rows(Imported)
    faults = []
    for file in (Path(file).expanduser() for file in files):
        try:
            items, problems = read_export(read_bytes(file, MAX_EXPORT_BYTES), file)
            with lock(folder):
                result = _import(folder, file, items, axis)
        except InputError as error:
            result = Imported(file=str(file))
            problems = [error]
            faults.append(error)
        result.problems = [{"line": problem.line, "message": problem.message} for problem in problems]
        results.append(result)
    if len(faults) == len(results):
        raise InputError("\n".join(map(str, faults)) or "choose a file, or type its path.")
    return results


def add_items(folder: Folder, items: Sequence[Item], search: str) -> int:
    """Store what this search has not brought before, and count the sources that are new to the study."""
    with lock(folder):
        held = by_id(folder)
        new = [item for name, item in zip(source_ids(items, search), items, strict=True) if name not in held]
        return _store(folder, new, search, _content_of(items))


def imported_items(folder: Folder) -> dict[str, Item]:
    """The row of each imported source by its id, with the details that a `Source` leaves out."""
    batches, _ = read_batches(folder, sorted(folder.path.glob("inventory/import-*.yaml")))
    return {source.id: item for batch in batches for source, item in zip(batch.sources, batch.items, strict=True)}


def _import(folder: Folder, file: Path, items: list[Item], axis: str | None) -> Imported:
    content = _content_of(items)
    items = [{name: value for name, value in item.items() if name != "corrects"} for item in items]
    same_file = next(folder.path.glob(f"inventory/import-*-{content}.yaml"), None)  # By any name.
    name = yamlfile.load(same_file)["search"] if same_file else file.name
    searches = _searches_named(folder, name)
    search = name if same_file else _search_of(items, name, searches)
    earlier = searches.get(search, {})
    matches = _matched(items, search, earlier)
    new = [item for item, match in zip(items, matches, strict=True) if not match]
    # An export with fewer columns empties nothing.
    again = {match: earlier[match] | to_item(item) for item, match in zip(items, matches, strict=True) if match}
    changed = [{**item, "corrects": match} for match, item in again.items() if item != earlier[match]]
    if same_file and changed:
        notice(f"{file.name} was imported before. Rows that a later import corrected stay so: {len(changed)}.")
        changed = []
    added = _store(folder, [*new, *changed], search, content)
    if axis:
        _place(folder, [*filter(None, matches), *source_ids(new, search)], axis)
    counts = {"records": len(items), "added": added, "duplicates": len(items) - added, "corrected": len(changed)}
    return Imported(file=str(file), problems=[], **counts)


def _content_of(items: Sequence[Item]) -> str:
    return checksum(json.dumps(items))[:12]


def _searches_named(folder: Folder, name: str) -> dict[str, dict[str, Item]]:
    """The rows of each search that came in under this file name, by their ids."""
    batches, _ = read_batches(folder, folder.path.glob(f"inventory/import-{slug(name)}*.yaml"))
    searches: dict[str, dict[str, Item]] = defaultdict(dict)
    for batch in batches:
        if name in (batch.search, batch.search.rpartition(" #")[0]):
            searches[batch.search] |= {source.id: item for source, item in zip(batch.sources, batch.items, strict=True)}
    return searches


def _search_of(items: list[Item], name: str, searches: dict[str, dict[str, Item]]) -> str:
    """Databases give every download one name, so the rows say whether this is an earlier search again."""
    for search, earlier in searches.items():
        shared = sum(map(bool, _matched(items, search, earlier)))
        if shared >= _SAME_SEARCH * min(len(items), len(earlier)):
            return search
    if not searches:
        return name
    notice(f"{name} has other rows than the earlier file of that name, so it counts as another search.")
    return f"{name} #{_content_of(items)[:6]}"


def _matched(items: list[Item], search: str, earlier: dict[str, Item]) -> list[str]:
    """For each item the id of the earlier row that it is, or nothing. No row is matched twice."""
    matches = [name if name in earlier else "" for name in source_ids(items, search)]
    free = earlier.keys() - set(matches)
    by_name = defaultdict(list)
    for name in (name for name in earlier if name in free):
        for key in _names_of(earlier[name]):
            by_name[key].append(name)
    for number, item in enumerate(items):
        if free and not matches[number]:
            candidates = (name for key in _names_of(item) for name in by_name[key] if name in free)
            matches[number] = next(candidates, "")
            free.discard(matches[number])
    return matches


def _names_of(item: Item) -> list[str]:
    source = to_source(item)
    return [*identity_keys(source.url, source.doi, source.pmid), *filter(None, [source.title.casefold()])]


def _store(folder: Folder, items: list[Item], search: str, content: str) -> int:
    before = _distinct(folder)
    if items:
        # The first copy of a source is the one that decisions name, so a slow clock must not put this one before it.
        head = {"version": "axiskit_inventory_v1", "search": search, "imported_at": now_after(last_import_time(folder))}
        taken = {path.stem.removesuffix(f"-{content}") for path in folder.path.glob(f"inventory/*-{content}.yaml")}
        name = unused(f"import-{slug(search)}", taken)
        yamlfile.save(folder.path / f"inventory/{name}-{content}.yaml", {**head, "sources": items})
    return max(_distinct(folder) - before, 0)


def _distinct(folder: Folder) -> int:
    return sum(not source.duplicate_of for source in by_id(folder).values())


def _place(folder: Folder, ids: list[str], axis: str) -> None:
    """A copy of a source that a person placed elsewhere does not move it."""
    sources = by_id(folder)
    own = sources.keys() & set(ids)

    def stands(first: str | None) -> bool:
        return bool(first and first not in own and sources[first].placed and sources[first].axis != axis)

    free = [name for name in ids if name in own and not stands(sources[name].duplicate_of)]
    if len(free) < len(own):
        notice(f"Sources that you had placed on another axis stay there: {len(own) - len(free)}.")
    edit_sources(folder, free, axis=axis)
