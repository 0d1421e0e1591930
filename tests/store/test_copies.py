"""Two copies of one study: in git, in a synced folder, on a slow clock and in a zip. Everything here is invented."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from kit import InputError, Study
from kit.store import files, ledger
from kit.store.version import FORMAT
from tests.store.files_of import files_of

CLAIM = "The trial followed 212 homes."
SUFFIXES = [
    " (Ana's conflicted copy 2026-03-01)",
    ".sync-conflict-20260301-101500-ABCDEFG",
    "-DESKTOP-4F2",
    " 2",
    " (1)",
]


def git(study, *words):
    subprocess.run(["git", "-C", study.path, "-c", "user.name=a", "-c", "user.email=a@example.org", *words], check=True)


def commit(study):
    git(study, "add", "-A")
    git(study, "commit", "-qm", "Work")


def clone(study, path):
    git(study, "init", "-q")
    commit(study)
    git(study, "clone", "-q", study.path, path)
    return Study(path)


def merge(study, other):
    commit(study), commit(other)
    git(study, "pull", "-q", "--no-rebase", "--no-edit", other.path)


def statuses(study):
    return [claim["status"] for claim in study.packet()["claims"]]


@pytest.fixture
def row(study, saved):
    saved("trial", CLAIM)
    row = study.search("trial homes")["evidenceRows"][0]["evidenceId"]
    study.read(row)
    study.support(row, text=CLAIM)
    return row


def test_two_copies_merge_in_git_with_every_event(study, row, tmp_path):
    other = clone(study, tmp_path / "other")
    for copy, claim in ((other, "Their trial"), (study, "Our trial")):
        copy.search(claim)
        copy.support(row, text=claim)
    merge(study, other)
    assert [claim["claimText"] for claim in study.packet()["claims"]] == [CLAIM, "Their trial", "Our trial"]
    assert statuses(study) == ["supported"] * 3


def test_two_clones_schedules_merge_and_a_marker_counts_for_one_task(study, tmp_path):
    other = clone(study, tmp_path / "other")
    study.schedule("source-scout")
    theirs = other.schedule("source-scout").tasks[0].task_id
    other.done(theirs, by_hand=True)
    merge(study, other)
    assert (study.status().problems, len({task.task_id for task in study.tasks()})) == ([], 6)
    assert [task.task_id for task in study.tasks() if task.status == "done"] == [theirs]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_sync_tools_copy_of_a_ledger_is_merged_and_outlasts_its_file(study, row, tmp_path, suffix):
    other = Study(shutil.copytree(study.path, tmp_path / "other"))
    other.reject(row, "Another valley.")
    assert statuses(study) == ["supported"]
    copy = shutil.copy(other.path / "evidence/ledger.jsonl", study.path / f"evidence/ledger{suffix}.jsonl")
    assert (statuses(study), study.status().problems) == (["unsupported"], [])
    study.note(row, "Seen.")
    copy.unlink()
    assert statuses(study) == ["unsupported"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_sync_tools_other_copies_are_reported(study, suffix):
    study.schedule("source-scout")
    study.done("ss001", failed="Down.")
    shutil.copy(study.path / "schedule/domain-map.yaml", study.path / f"schedule/domain-map{suffix}.yaml")
    shutil.copy(next(study.path.glob("schedule/source-*")), study.path / f"schedule/source-scout-schedule{suffix}.yaml")
    (study.path / f"done/ss001{suffix}.yaml").write_text("task_id: ss001\nstatus: done")
    status = study.status()
    assert status.tasks == {"total": 3, "done": 0, "failed": 1, "pending": 2}
    assert [problem.partition(":")[0] for problem in status.problems] == [
        f"done/ss001{suffix}.yaml",
        f"schedule/domain-map{suffix}.yaml",
    ]


def test_an_event_from_a_slow_clock_follows_those_that_its_author_had_seen(study, row, monkeypatch, write):
    study.import_sources(write("a.txt", "https://example.org/a"))
    for module in (ledger, files):
        monkeypatch.setattr(module, "now", lambda: "2001-01-01T00:00:00.000000+00:00")
    study.reject(row, "Another valley.")
    study.import_sources(write("b.txt", "https://example.org/a\nhttps://example.org/b"))
    path = study.path / "evidence/ledger.jsonl"
    path.write_text("".join(reversed(path.read_text().splitlines(keepends=True))))  # A merge may put them so.
    assert statuses(study) == ["unsupported"]
    assert study.packet()["evidenceRows"][0]["verification"]["history"][-1]["at"].startswith("2001")
    assert [(source.search, bool(source.duplicate_of)) for source in study.sources()][:2] == [
        ("a.txt", False),
        ("b.txt", True),
    ]


@pytest.fixture
def archive(example, tmp_path):
    for name in ("notebooks/01_discover.ipynb", "raw/exports/table.md", "exports/scopus.csv"):
        files.write(example.path / name, f"My own {name}")
    example.export("backup.zip")
    return example.export("backup.zip", tmp_path / "study.zip")


def test_a_backup_restores_whole_and_the_notebooks_stay(example, study, archive):
    files.write(study.path / "notebooks/01_discover.ipynb", "Mine")
    study.restore(archive)
    (example.path / "exports/backup.zip").unlink()
    expected = {name.replace("notebooks/", "received/notebooks/"): data for name, data in files_of(example).items()}
    assert files_of(study) == expected | {"notebooks/01_discover.ipynb": b"Mine"}


def test_a_workers_document_keeps_its_age_in_a_zip(study, tmp_path):
    os.utime(files.write(study.path / "raw/co001/a.md", CLAIM), (1e9, 1e9))
    study.edit_manifest(max_age_days=30)
    study.restore(study.export("study.zip", tmp_path / "study.zip"))
    assert study.documents()[0].expired


def test_a_zip_that_cannot_be_restored_changes_nothing(study, example, tmp_path):
    run = example.path / "run.yaml"
    files.write(run, run.read_text().replace(f"axiskit_format: {FORMAT}", "axiskit_format: 99"))
    before = files_of(study)
    with pytest.raises(InputError, match="format 99"):
        study.restore(shutil.make_archive(tmp_path / "newer", "zip", tmp_path, "example"))
    assert files_of(study) == before


def test_a_restore_that_dies_at_any_move_leaves_the_old_study_or_the_new(study, archive, tmp_path, monkeypatch):
    class Killed(BaseException):
        pass

    def restored(dies_at):
        copy = Study(shutil.copytree(study.path, tmp_path / f"copy-{dies_at}"))
        moves = []

        def counted(move):
            def count(*paths):
                moves.append(paths)
                if len(moves) >= dies_at:
                    raise Killed
                return move(*paths)

            return count

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(Path, "rename", counted(Path.rename))
            patch.setattr(Path, "replace", counted(Path.replace))
            copy.restore(archive)
        assert (copy.path / "run.yaml").exists()
        return files_of(Study(copy.path)), len(moves)

    files.write(study.path / "notebooks/01_discover.ipynb", "Old")
    old = files_of(study)
    new, moves = restored(999)
    outcomes = [restored(number)[0] for number in range(1, moves + 1)]
    turn = outcomes.index(new)
    assert moves > 15 and old != new and turn and outcomes == [old] * turn + [new] * (moves - turn)
