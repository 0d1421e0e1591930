"""What is wrong with a task's outputs, if anything."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from kit.evidence.documents import files_under
from kit.evidence.texts import front_matter
from kit.plan.tasks.schedule import PHASES
from kit.sources.readers import inventory_entries
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import read_text, write
from kit.store.folder import Folder
from kit.store.records import plain_key
from kit.store.tasks import Task
from kit.work.collecting import saved_sources, wanted_sources
from kit.work.scouting import sources_of

# The key of each phase's list, and the fields of which every entry needs one.
_LISTS = {
    "site-profile": ("profiles", ["source_name", "source_url"]),
    "classification": ("items", ["source_file", "source_url", "source_id"]),
    "source-verification": ("sources", ["source_url", "source_file", "source_id", "source_name"]),
    "fact-verification": ("audited_claims", ["claim_text", "claim_id"]),
}
_VERDICTS = ("supported", "partially_supported", "unsupported", "conflict", "unknown")


def write_outputs(folder: Folder, task: Task, files: Mapping[str, str]) -> None:
    """Only where its phase has its outputs, whatever a schedule says. Documents come by `add`, which notes whence."""
    usual = [output.format(task.task_id) for output in PHASES[task.phase].outputs] if task.phase in PHASES else []
    outputs = [output for output in usual if output in task.expected_outputs and _is_plainly_inside(folder, output)]
    places = [f"{output}NAME.md" if output.endswith("/") else output for output in outputs]
    allowed = [place for place in places if not place.startswith(("raw/", "triaged/"))]
    for name in files:
        place = name if name in allowed else re.sub(r"/[\w-]{1,80}\.md$", "/NAME.md", name)
        if place not in allowed or not _is_plainly_inside(folder, name):
            raise InputError(f'"{name}" is no output of task {task.task_id}. Hand in {", ".join(allowed) or "none"}.')
    for name, text in files.items():
        write(folder.path / name, text)
    if task.phase == "collection" and outputs:
        (folder.path / outputs[0]).mkdir(parents=True, exist_ok=True)


def _is_plainly_inside(folder: Folder, name: str) -> bool:
    """With no link on the way, and no `..`."""
    path = folder.path / name
    return path.resolve() == path and path.is_relative_to(folder.path)


def check_outputs(folder: Folder, task: Task) -> dict[str, int]:
    """The counts for its marker. Every fault is raised in one message."""
    faults, counts = [], {"items_collected": 0, "items_rejected": 0, "bytes_written": 0}
    folders = [output.rstrip("/") for output in task.expected_outputs if output.endswith("/")]
    for output in task.expected_outputs:
        if not (folder.path / output).resolve().is_relative_to(folder.path):
            raise InputError(
                f"the output {output} of task {task.task_id} lies outside the study. Correct the schedule."
            )
    files = [output for output in task.expected_outputs if not output.endswith("/")]
    if folders and not any((folder.path / name).is_dir() for name in folders):
        faults.append(f"none of {', '.join(folders)} exists. Save the sources there.")
    for file in [*files, *(file for name in folders for file in files_under(folder, name))]:
        try:
            if not (folder.path / file).is_file():
                raise InputError("is missing. Write it as the brief says.", file)
            found = list(_entries(folder, task, file))
            faults += [str(entry) for entry in found if isinstance(entry, InputError)]
            counts["items_rejected" if file.startswith("rejected/") else "items_collected"] += len(found) * (
                not file.startswith("triaged/")
            )
            counts["bytes_written"] += (folder.path / file).stat().st_size
        except InputError as error:
            faults.append(str(error))
    if task.phase == "collection" and not faults and not counts["items_collected"]:
        faults += _unaccounted(folder, task)
    if faults:
        raise InputError("\n".join([f"task {task.task_id} is not done:", *faults[:20]]))
    return counts


def _unaccounted(folder: Folder, task: Task) -> Iterator[str]:
    """A collection that saved nothing is done only where its axis had nothing that it could save."""
    saved = saved_sources(folder)
    if any(source.id in saved for source in sources_of(folder, task.axis_id)):
        return
    if left := wanted_sources(folder, task.axis_id):
        yield f"nothing was saved, and {len(left)} sources were not rejected either. Save them, or give --failed."


def _entries(folder: Folder, task: Task, file: str) -> Iterator[Any]:
    """Each entry of a file, or its fault."""
    text = read_text(folder.path / file) if file.endswith((".md", ".yaml", ".yml", ".json")) else "not text"
    if not text.strip():
        raise InputError("is empty. Write it as the brief says.", file)
    if task.phase == "source-scout":
        yield from (
            item or InputError("this source has no name or address. Add one.", file, line)
            for line, item in inventory_entries(text, file)
        )
    elif task.phase in _LISTS:
        (key, names), data = _LISTS[task.phase], yamlfile.parse(text, file)
        entries = (
            next((value for name, value in data.items() if plain_key(name) == key), None)
            if isinstance(data, dict)
            else data
        )
        if not isinstance(entries, list):
            raise InputError(f"needs a list under `{key}`.", file, 1)
        for number, entry in enumerate(entries, 1):
            fields = {plain_key(name): value for name, value in entry.items()} if isinstance(entry, dict) else {}
            verdict = plain_key(fields.get("verdict"))
            if not any(map(fields.get, names)):
                yield InputError(f"entry {number} needs {' or '.join(names)}.", file)
            elif key == "audited_claims" and verdict not in _VERDICTS:
                yield InputError(f"entry {number} needs a verdict: {', '.join(_VERDICTS).upper()}.", file)
            elif verdict == "partially_supported" and not fields.get("required_caveat"):
                yield InputError(f"entry {number} is partly supported, so it needs a required_caveat.", file)
            else:
                yield entry
    elif task.phase == "collection" and file.endswith(".md"):
        head = front_matter(text)[0]
        if not (head.get("source_url") or head.get("title")):
            raise InputError("needs front matter with source_url or title.", file, 1)
        if file.startswith("rejected/") and not any("reason" in name and value for name, value in head.items()):
            raise InputError("needs a reason in its front matter.", file, 1)
        yield head
    else:
        yield text
