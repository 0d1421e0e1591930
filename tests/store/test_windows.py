"""What Windows does differently, as far as it can be acted out elsewhere."""

from itertools import count
from pathlib import Path

import pytest

from kit.store import files


def hold_open(monkeypatch, attempts):
    """Windows refuses to replace a file while a reader has it open."""
    replace = Path.replace
    attempt = count(1)

    def refusing(path, to):
        if next(attempt) <= attempts:
            raise PermissionError(13, "Access is denied")
        return replace(path, to)

    monkeypatch.setattr(Path, "replace", refusing)


def test_a_write_waits_for_a_reader_to_let_go(write, monkeypatch):
    path = write("map.yaml", "old")
    hold_open(monkeypatch, attempts=3)
    assert files.write(path, "new").read_text() == "new"


def test_a_file_that_stays_open_is_named_and_left_whole(write, monkeypatch):
    path = write("map.yaml", "old")
    hold_open(monkeypatch, attempts=float("inf"))
    monkeypatch.setattr(files, "_SECONDS_FOR_A_READER", 0)
    with pytest.raises(PermissionError, match=r"map\.yaml: is open in another program"):
        files.write(path, "new")
    assert [(file.name, file.read_text()) for file in path.parent.iterdir()] == [("map.yaml", "old")]


def test_the_names_of_devices_are_known_in_any_case_and_with_any_suffix():
    assert all(map(files.is_device_name, ["con", "NUL", "Aux.yaml", "com1.tar.gz", "lpt9", "prn .txt"]))
    assert not any(map(files.is_device_name, ["contract", "com10", "con-2", "null.md", "my.con"]))


def test_a_task_that_is_named_like_a_device_gets_a_marker_that_is_not(study):
    (study.path / "schedule/own.yaml").write_text("tasks: [{task_id: aux}]")
    study.done("aux", failed="No access")
    assert [path.name for path in study.path.glob("done/*")] == ["task-aux.yaml"]
    assert study.status().tasks["failed"] == 1
