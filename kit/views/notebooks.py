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
    """The study at a path, with `sources` imported. With no path: the one around this notebook, else the example.

    Where there is none and a `topic` is given, it is made, and only then are proposed axes taken into its map.
    """
    here = Path.cwd().parent if Path.cwd().name == "notebooks" else Path.cwd()
    if not study:
        study = here if (here / "run.yaml").exists() else Study.example(here / "example-study")
    path = study.path if isinstance(study, Study) else Path(study).expanduser()
    files = [
        Path(file).expanduser() for file in ([sources] if isinstance(sources, str | os.PathLike) else sources) if file
    ]
    if is_new := bool(topic) and not (path / "run.yaml").exists():
        for file in files:  # A study made without them would never take the axes that they suggest.
            read_export(read_bytes(file, MAX_EXPORT_BYTES), file)
        Study.create(path, topic, guess=guess)
    opened = Study(path)
    if topic and topic.strip() != read_run(opened).topic:
        notice(f"The study keeps its topic, “{read_run(opened).topic}”.")
    for result in opened.import_sources(*files) if files else ():
        for problem in result.problems:
            notice(str(InputError(problem["message"], result.file, problem["line"])))
    if is_new:
        opened.accept(opened.discover())
    return opened
