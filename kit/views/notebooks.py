"""The study that a notebook opens."""

import os
from collections.abc import Sequence
from pathlib import Path

from kit.sources.readers import MAX_EXPORT_BYTES, read_export
from kit.store.errors import InputError
from kit.store.files import read_bytes
from kit.store.folder import read_run
from kit.store.notices import notice
from kit.study import Study

FilePath = str | os.PathLike[str]


def open_study(
    study: Study | FilePath = "", *, topic: str = "", guess: str = "", sources: FilePath | Sequence[FilePath] = ()
) -> Study:
    """Open the study that a notebook works on, or make it.

    Args:
        study: A study, or its folder. Empty: the study around this notebook, else the invented example, which is
            made in the folder example-study.
        topic: Where the folder holds no study, make one on this topic, and take the proposed axes into its map.
            A study that exists keeps its topic and its map.
        guess: For a new study, your first guess at its parts, with commas between.
        sources: An export to import, or a list of them.

    Returns:
        The `Study`.

    Example:
        >>> views.open_study("ferries", topic="Night ferries").map().topic
        'Night ferries'
    """
    path = _folder_of(study)
    exports = _paths_of(sources)
    is_new = bool(topic) and not (path / "run.yaml").exists()
    if is_new:
        # A bad export must fail first. A study made without it would never take the axes that it suggests.
        for export in exports:
            read_export(read_bytes(export, MAX_EXPORT_BYTES), export)
        Study.create(path, topic, guess=guess)
    opened = Study(path)
    if topic and topic.strip() != read_run(opened).topic:
        notice(f"The study keeps its topic, “{read_run(opened).topic}”.")
    if exports:
        _import_and_report(opened, exports)
    if is_new:
        opened.accept(opened.discover())
    return opened


def _folder_of(study: Study | FilePath) -> Path:
    if isinstance(study, Study):
        return study.path
    if study:
        return Path(study).expanduser()
    here = Path.cwd()
    if here.name == "notebooks":
        here = here.parent
    if (here / "run.yaml").exists():
        return here
    return Study.example(here / "example-study").path


def _paths_of(files: FilePath | Sequence[FilePath]) -> list[Path]:
    if isinstance(files, str | os.PathLike):
        files = [files]
    return [Path(file).expanduser() for file in files if file]


def _import_and_report(study: Study, exports: list[Path]) -> None:
    for result in study.import_sources(*exports):
        for problem in result.problems:
            error = InputError(problem["message"], result.file, problem["line"])
            notice(str(error))
