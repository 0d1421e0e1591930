"""What a study's files ask for that could do harm if a stranger wrote them, and allowing it."""

import json
from pathlib import Path

from kit.library.manifest import waiting_rules
from kit.store.errors import InputError
from kit.store.files import NOTEBOOKS, checksum, read_text
from kit.store.folder import LOCAL, NOTEBOOK_FOLDER, Folder, relative
from kit.store.settings import Wish, waiting_settings

_HARMLESS_HIDDEN = {*LOCAL, ".gitattributes", ".gitignore", ".ipynb_checkpoints", ".DS_Store", ".virtual_documents"}
_READ_BY_AGENTS = ("agents.md", "claude.md", "gemini.md")


def waiting(folder: Folder) -> list[str]:
    """List what the study's files ask for, and you have not allowed. None of it has any effect until you do.

    A study may come from anybody. So its settings that send or spend something, its rules that are looser than the
    defaults, and its code count only if you made them with the kit on this machine, or have allowed them.

    Returns:
        A sentence for each.

    Example:
        >>> study.waiting()
        []
    """
    return [wish.what for wish in _wishes(folder)]


def allow(folder: Folder, what: str = "") -> list[str]:
    """Allow what `waiting` lists, for this study in this folder, and as it is now. A later change waits again.

    Your answer is kept outside the study, so it never travels with it.

    Args:
        what: One of the sentences of `waiting`. The default is all of them.

    Returns:
        The sentences that were allowed.

    Example:
        >>> study.allow()
        []
    """
    chosen = [wish for wish in _wishes(folder) if what in ("", wish.what)]
    if what and not chosen:
        raise InputError("this does not wait any more, or has changed since it was shown. Look again.", field="what")
    for wish in chosen:
        wish.allow(folder)
    return [wish.what for wish in chosen]


def _wishes(folder: Folder) -> list[Wish]:
    of_files = [*foreign_notebooks(folder).values(), *files_that_agents_obey(folder)]
    return [*waiting_settings(folder).values(), *waiting_rules(folder).values(), *of_files]


def foreign_notebooks(folder: Folder) -> dict[Path, Wish]:
    """Those with code that is not the kit's, and that this user has neither saved in the lab nor allowed."""
    paths = [*folder.path.glob("*.ipynb"), *folder.path.glob(f"{NOTEBOOK_FOLDER}/*.ipynb")]
    wishes = wishes_of(folder, sorted(filter(Path.is_file, paths)))
    return {path: wish for path, wish in wishes.items() if wish.content and not wish.is_allowed(folder)}


def wishes_of(folder: Folder, notebooks: list[Path]) -> dict[Path, Wish]:
    """A wish's content is empty where all the notebook's code is the kit's."""
    if not notebooks:
        return {}
    the_kits = {cell for path in NOTEBOOKS.glob("*.ipynb") for cell in _code_of(path)}
    wishes = {}
    for notebook in notebooks:
        other = [cell for cell in _code_of(notebook) if cell not in the_kits]
        what = f"{relative(folder, notebook)} holds code that is not the kit's"
        wishes[notebook] = Wish(what, checksum(repr(other)) if other else "")
    return wishes


def _code_of(notebook: Path) -> list[str]:
    text = read_text(notebook)
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return [text]  # Jupyter may still make something of it.
    return [cell for cell in cells if cell.strip()]


def files_that_agents_obey(folder: Folder) -> list[Wish]:
    """An agent starts in the study's folder, and takes code, settings and orders from there."""
    wishes = []
    for path in sorted(folder.path.iterdir()):
        is_settings = path.name.startswith(".") and path.name not in _HARMLESS_HIDDEN and path.suffix != ".tmp"
        is_code = path.suffix == ".py" or any(path.glob("__*__.py"))
        if is_settings or is_code or path.name.lower() in _READ_BY_AGENTS:
            wishes.append(Wish(f"an agent that is started in the study may run or obey {path.name}"))
    return [wish for wish in wishes if not wish.is_allowed(folder)]
