"""A backup of a study, and another study in this one's place."""

import io
import os
import re
import sys
import time
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from kit.plan.map.edits import start_study
from kit.store.errors import InputError
from kit.store.files import MIB, file_checksum, is_device_name, move, open_zip, read_bytes, unused
from kit.store.folder import DATA, LOCAL, RESULTS, Folder, begins_in, held_still, lock, relative, swapped_in
from kit.store.notices import notice

MAX_STUDY_BYTES = 2000 * MIB  # A zip is held in memory whole.
RECEIVED = "received"
_IS_WINDOWS = sys.platform == "win32"
# What Windows refuses in a name: certain signs anywhere, and a dot or a space at its end.
_ILLEGAL_ON_WINDOWS = re.compile(r'[<>:"\\|?*\0-\x1f]|[. ]$')


def backup(folder: Folder, target: Path) -> bytes:
    """Every file but this copy's own, and but earlier zips of the study, which would grow with each."""
    earlier_zips = (target, folder.path / "exports/study.zip", folder.path / "exports/backup.zip")
    saved = io.BytesIO()
    with held_still(folder), zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in _shared_paths(folder):
            if path.is_symlink():
                notice(f"{relative(folder, path)} is a link, which may lead out of the study, so it is not in the zip.")
            elif path not in earlier_zips:
                archive.write(path, relative(folder, path))
    return saved.getvalue()


def restore(folder: Folder, archive: str | os.PathLike[str]) -> None:
    """Put a zipped study in this one's place.

    What was here moves to .replaced/, and your notebooks stay. The zip's notebooks, and any other of its files that are
    no part of a study, go to received/, where nothing runs them. A zip that cannot be restored changes nothing.

    Args:
        archive: The path of the zip, such as one that `export` wrote.

    Example:
        >>> saved = study.export("backup.zip", "saved.zip")
        >>> _ = study.add_axis("Ice")
        >>> study.restore(saved)
        >>> "Ice" in [axis.label for axis in study.map().axes]
        False
    """
    path = Path(archive).expanduser()
    members = open_zip(read_bytes(path, MAX_STUDY_BYTES), path, MAX_STUDY_BYTES)
    runs = [name for name in map(PurePosixPath, members.namelist()) if name.name == "run.yaml"]
    if not runs:
        raise InputError("this zip holds no study (it has no run.yaml).", path)
    top = min(runs, key=lambda run: len(run.parts)).parent
    with lock(folder), swapped_in(folder.path) as new:
        try:
            _unpack(members, top, new)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
            raise InputError("this zip is damaged or locked. Download it again.", path) from None
        _set_code_apart(new, folder.path)
        Folder(new)  # Refuses a format that is too new.


def start_over(folder: Folder, topic: str, *, guess: str = "", template: str = "general") -> None:
    """Put a new study in this one's place.

    What was here moves to .replaced/, and the notebooks stay.

    Args:
        topic: What the new study is about, as a phrase or a question.
        guess: Your first guess at the topic's parts, with commas between.
        template: The starter map: general, market, policy, technology or literature-review.

    Example:
        >>> study.start_over("Night trains in Europe")
        >>> study.map().topic
        'Night trains in Europe'
    """
    with lock(folder), swapped_in(folder.path) as new:
        start_study(new, topic, guess, template)
        begins_in(new, folder.path)


def _set_code_apart(new: Path, study: Path) -> None:
    """A file that the study has already, as in a backup of its own, is nothing new, and keeps its place."""
    files = [path.relative_to(new) for path in new.rglob("*") if path.is_file()]
    others = [file for file in files if file.parts[0] not in (*DATA, *RESULTS, RECEIVED)]
    foreign = [file for file in others if file_checksum(new / file) != file_checksum(study / file)]
    for file in foreign:
        place = new / RECEIVED / file
        taken = {path.stem for path in place.parent.glob("*")} if place.exists() else set()
        move(new / file, place.with_stem(unused(place.stem, taken)))
    if foreign:
        notice(f"The zip's notebooks and other files of its own ({len(foreign)}) are in {RECEIVED}/. None was run.")


def _shared_paths(folder: Folder) -> Iterator[Path]:
    for top in sorted(entry for entry in folder.path.iterdir() if entry.name not in LOCAL):
        inside = [] if top.is_symlink() else sorted(top.rglob("*"))
        for path in [top, *inside]:
            if ".ipynb_checkpoints" not in path.relative_to(folder.path).parts:
                yield path


def _unpack(members: zipfile.ZipFile, top: PurePosixPath, to: Path) -> None:
    """What lies under the zip's folder `top`. A file keeps its time, which is a worker's document's age."""
    files: dict[str, PurePosixPath] = {}
    for member in members.infolist():
        in_zip = PurePosixPath(member.filename)
        if not in_zip.is_relative_to(top) or in_zip == top:
            continue
        name = in_zip.relative_to(top)
        if name.parts[0].casefold() in LOCAL:
            continue
        if _IS_WINDOWS:
            name = _as_windows_allows(name)
        if not member.is_dir():
            # Windows and macOS usually ignore letter case, and would let one file silently replace the other.
            namesake = files.setdefault(str(name).casefold(), in_zip)
            if namesake != in_zip and (to / name).exists():
                raise InputError(f"{namesake} and {in_zip} would be one file on this system. Rename one in the zip.")
        ending = "/" if member.is_dir() else ""
        member.filename = f"{name}{ending}"
        unpacked = members.extract(member, to)  # It drops any ".." from names, and makes no links.
        saved_at = time.mktime((*member.date_time, 0, 0, -1))  # Local time, with summer time left to the system.
        os.utime(unpacked, (saved_at, saved_at))


def _as_windows_allows(name: PurePosixPath) -> PurePosixPath:
    parts = []
    for part in name.parts:
        part = _ILLEGAL_ON_WINDOWS.sub("_", part)
        if is_device_name(part):
            part = f"_{part}"
        parts.append(part)
    allowed = PurePosixPath(*parts)
    if allowed != name:
        notice(f"Windows does not allow the name {name}, so it is now {allowed}.")
    return allowed
