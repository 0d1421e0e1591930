"""What leaves a study as one file, and a zipped study coming back."""

import io
import os
import zipfile
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

from kit.audit import shelf
from kit.audit.audit import assess
from kit.evidence import writeup
from kit.evidence.documents import documents
from kit.evidence.standing import denied_sources
from kit.plan.domain_map import Axis, read_map
from kit.plan.starter import start_study
from kit.sources.catalog import all_sources
from kit.sources.source import Source
from kit.sources.writers import to_csv, to_ris
from kit.store.errors import InputError, one_of
from kit.store.files import MIB, now, open_zip, read_bytes, slug, write
from kit.store.folder import Folder, lock, relative

MAX_STUDY_BYTES = 2000 * MIB
EXPORTS = ("sources.csv", "sources.ris", "map.csv", "claims.md", "claims.docx", "audit.csv", "study.zip")
_NOT_SHARED = {".cache", ".git", ".ipynb_checkpoints", ".replaced", "exports"}


def export(folder: Folder, what: str, to: str | os.PathLike[str] = "") -> Path:
    """Write sources.csv, sources.ris, map.csv, claims.md, claims.docx, audit.csv or study.zip (to exports/)."""
    content: str | bytes
    match what := one_of(what, EXPORTS, "export"):
        case "sources.csv":
            content = to_csv((source.model_dump() for source in _sources(folder)), list(Source.model_fields))
        case "sources.ris":
            scouted = {source.id for source in all_sources(folder)}
            added = {
                d.source: Source(title=d.title, url=d.url, doi=d.doi)
                for d in documents(folder)
                if d.source not in scouted
            }
            content = to_ris(
                [*(s for s in _sources(folder) if not (s.duplicate_of or s.out_of_scope)), *added.values()]
            )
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
            content = _zipped(folder)
    return write(Path(to).expanduser().resolve() if to else folder.path / "exports" / what, content)


def restore(folder: Folder, archive: str | os.PathLike[str]) -> None:
    """Put a zipped study in this one's place. What was here moves to .replaced/, and the notebooks stay."""
    path = Path(archive).expanduser()
    members = open_zip(read_bytes(path, MAX_STUDY_BYTES), path, MAX_STUDY_BYTES)
    with lock(folder), TemporaryDirectory(dir=folder.path / ".cache") as scratch:
        try:
            members.extractall(scratch)  # It drops any ".." from names, and makes no links.
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
            raise InputError("this zip is damaged or locked. Download it again.", path) from None
        if not (runs := sorted(Path(scratch).rglob("run.yaml"), key=lambda run: len(run.parts))):
            raise InputError("this zip holds no study (it has no run.yaml).", path)
        _replace(folder, Folder(runs[0].parent).path)


def start_over(folder: Folder, topic: str, *, guess: str = "", template: str = "general") -> None:
    """Put a new study in this one's place. What was here moves to .replaced/, and the notebooks stay."""
    with lock(folder), TemporaryDirectory(dir=folder.path / ".cache") as scratch:
        start_study(Path(scratch), topic, guess, template)
        _replace(folder, Path(scratch))


def _replace(folder: Folder, new: Path) -> None:
    kept = folder.path / ".replaced" / slug(now())
    kept.mkdir(parents=True)
    for source, target in ((folder.path, kept), (new, folder.path)):
        for entry in [entry for entry in source.iterdir() if entry.name not in {*_NOT_SHARED, "notebooks"}]:
            entry.rename(target / entry.name)


def _sources(folder: Folder) -> list[Source]:
    denied = denied_sources(folder)
    return [source for source in all_sources(folder) if not denied & {source.id, source.duplicate_of}]


def _zipped(folder: Folder) -> bytes:
    saved = io.BytesIO()
    with lock(folder), zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.path.rglob("*")):
            if not path.is_symlink() and not _NOT_SHARED & set(path.relative_to(folder.path).parts):
                archive.write(path, relative(folder, path))
    return saved.getvalue()
