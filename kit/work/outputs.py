"""A task's outputs: where they may be written, and what is wrong with them, if anything."""

import re
from collections.abc import Mapping
from typing import Any

from kit.library.inventories import NAMELESS
from kit.library.texts import files_under
from kit.plan.tasks.schedule import PHASES
from kit.readers.convert import front_matter
from kit.readers.records.files import inventory_entries
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import read_text, write
from kit.store.folder import Folder
from kit.store.records import plain_key
from kit.store.tasks import Task
from kit.work.collecting import saved_sources, wanted_sources
from kit.work.scouting import sources_of

# For a phase whose output is a list: its key, and the fields of which every entry needs one.
_LISTS = {
    "site-profile": ("profiles", ["source_name", "source_url"]),
    "classification": ("items", ["source_file", "source_url", "source_id"]),
    "source-verification": ("sources", ["source_url", "source_file", "source_id", "source_name"]),
    "fact-verification": ("audited_claims", ["claim_text", "claim_id"]),
}
_VERDICTS = ("supported", "partially_supported", "unsupported", "conflict", "unknown")
_FAULTS_SHOWN = 20  # Enough to show what is wrong with a long list, in a message that can still be read.


def usual_outputs(task: Task) -> list[str]:
    """Those that the kit's own schedules give a task of this phase and id."""
    if task.phase not in PHASES:
        return []
    return [output.format(task.task_id) for output in PHASES[task.phase].outputs]


def write_outputs(folder: Folder, task: Task, files: Mapping[str, str]) -> None:
    """Only where its phase has its outputs, whatever a schedule says. Documents come by `add`, which notes whence."""
    outputs = [output for output in usual_outputs(task) if output in task.expected_outputs]
    outputs = [output for output in outputs if _is_plainly_inside(folder, output)]
    places = [f"{output}NAME.md" if output.endswith("/") else output for output in outputs]
    allowed = [place for place in places if not place.startswith(("raw/", "triaged/"))]
    for name in files:
        in_general = re.sub(r"/[\w-]{1,80}\.md$", "/NAME.md", name)
        is_allowed = name in allowed or in_general in allowed
        if not is_allowed or not _is_plainly_inside(folder, name):
            listed = ", ".join(allowed) or "none"
            raise InputError(f'"{name}" is no output of task {task.task_id}. Hand in {listed}.')
    for name, text in files.items():
        write(folder.path / name, text)
    if task.phase == "collection" and outputs:
        (folder.path / outputs[0]).mkdir(parents=True, exist_ok=True)


def check_outputs(folder: Folder, task: Task) -> dict[str, int]:
    """The counts for its marker. Every fault is raised in one message."""
    for output in task.expected_outputs:
        if not (folder.path / output).resolve().is_relative_to(folder.path):
            problem = f"the output {output} of task {task.task_id} lies outside the study."
            raise InputError(f"{problem} Correct the schedule.")
    folders = [output.rstrip("/") for output in task.expected_outputs if output.endswith("/")]
    files = [output for output in task.expected_outputs if not output.endswith("/")]
    for name in folders:
        files += files_under(folder, name)
    faults = []
    if folders and not any((folder.path / name).is_dir() for name in folders):
        faults.append(f"none of {', '.join(folders)} exists. Save the sources there.")
    counts = {"items_collected": 0, "items_rejected": 0, "bytes_written": 0}
    for file in files:
        try:
            entries, of_entries = _check_file(folder, task, file)
        except InputError as error:
            faults.append(str(error))
            continue
        faults += map(str, of_entries)
        counts["bytes_written"] += (folder.path / file).stat().st_size
        if file.startswith("rejected/"):
            counts["items_rejected"] += entries
        elif not file.startswith("triaged/"):
            counts["items_collected"] += entries
    if task.phase == "collection" and not faults and not counts["items_collected"]:
        # It is done only where its axis had nothing that it could save.
        saved = saved_sources(folder)
        has_saved_some = any(source.id in saved for source in sources_of(folder, task.axis_id))
        if not has_saved_some and (left := wanted_sources(folder, task.axis_id)):
            problem = f"nothing was saved, and {len(left)} sources were not rejected either."
            faults.append(f"{problem} Save them, or give --failed.")
    if faults:
        raise InputError("\n".join([f"task {task.task_id} is not done:", *faults[:_FAULTS_SHOWN]]))
    return counts


def _is_plainly_inside(folder: Folder, name: str) -> bool:
    """With no link on the way, and no `..`."""
    path = folder.path / name
    return path.resolve() == path and path.is_relative_to(folder.path)


def _check_file(folder: Folder, task: Task, file: str) -> tuple[int, list[InputError]]:
    """The number of its entries, where a document counts as one, and their faults. One of the whole is raised."""
    path = folder.path / file
    if not path.is_file():
        raise InputError("is missing. Write it as the brief says.", file)
    text = "not text"  # Stands for any other file, which may be a document but is no list.
    if file.endswith((".md", ".yaml", ".yml", ".json")):
        text = read_text(path)
    if not text.strip():
        raise InputError("is empty. Write it as the brief says.", file)
    if task.phase == "source-scout":
        entries = list(inventory_entries(text, file))
        return len(entries), [InputError(NAMELESS, file, line) for line, item in entries if not item]
    if task.phase in _LISTS:
        return _check_list(text, file, *_LISTS[task.phase])
    if task.phase == "collection" and file.endswith(".md"):
        _check_front_matter(text, file)
    return 1, []


def _check_list(text: str, file: str, key: str, naming_fields: list[str]) -> tuple[int, list[InputError]]:
    entries = yamlfile.parse(text, file)
    if isinstance(entries, dict):
        entries = next((value for name, value in entries.items() if plain_key(name) == key), None)
    if not isinstance(entries, list):
        raise InputError(f"needs a list under `{key}`.", file, 1)
    faults = []
    for number, entry in enumerate(entries, 1):
        if fault := _fault_of(entry, key, naming_fields):
            faults.append(InputError(f"entry {number} {fault}.", file))
    return len(entries), faults


def _fault_of(entry: Any, key: str, naming_fields: list[str]) -> str:
    fields = {}
    if isinstance(entry, dict):
        fields = {plain_key(name): value for name, value in entry.items()}
    verdict = plain_key(fields.get("verdict"))
    if not any(map(fields.get, naming_fields)):
        return f"needs {' or '.join(naming_fields)}"
    if key == "audited_claims" and verdict not in _VERDICTS:
        return f"needs a verdict: {', '.join(_VERDICTS).upper()}"
    if verdict == "partially_supported" and not fields.get("required_caveat"):
        return "is partly supported, so it needs a required_caveat"
    return ""


def _check_front_matter(text: str, file: str) -> None:
    head, _ = front_matter(text)
    if not (head.get("source_url") or head.get("title")):
        raise InputError("needs front matter with source_url or title.", file, 1)
    has_reason = any("reason" in name and value for name, value in head.items())
    if file.startswith("rejected/") and not has_reason:
        raise InputError("needs a reason in its front matter.", file, 1)
