"""A new study and its starter map."""

from pathlib import Path

from kit.plan.domain_map import MAP_FILE
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.folder import start_run


def start_study(path: Path, topic: str, guess: str = "", template: str = "general") -> None:
    if (path / "run.yaml").exists():
        raise InputError("a study is already here. Open it, or choose another folder.", path)
    yamlfile.save(path / MAP_FILE, {"topic": topic, "axes": [{"id": "official", "label": "Official sources"}]})
    start_run(path, topic, guess)
