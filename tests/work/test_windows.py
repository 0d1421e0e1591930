"""What is done for Windows, as far as any system can show it."""

import _thread
import shlex
import signal
import subprocess
import sys
import threading
import time
import zipfile
from contextlib import suppress

import psutil
import pytest

from kit import InputError
from kit.work import archive, keeper, programs

# It exits as soon as its first child does, as the launcher of a virtual environment or a batch file would.
LAUNCHER = """
import subprocess
children = [subprocess.Popen(["sleep", "30"]) for _ in range(3)]
print(*(child.pid for child in children), flush=True)
children[0].wait()
"""
# No group is killed, and each kill is slow enough for the agent to exit in between.
KEEPER_WITHOUT_GROUPS = """
import os, runpy, sys, time, psutil
kill = psutil.Process.kill
psutil.Process.kill = lambda process: (kill(process), time.sleep(0.2))
os.killpg = lambda *_: None
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(programs, "_IS_WINDOWS", True)
    monkeypatch.setattr(archive, "_IS_WINDOWS", True)


@pytest.fixture
def ctrl_c_is_heard():
    """A shell starts its background jobs with Ctrl-C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def zip_with(study, tmp_path, files):
    path = study.export("backup.zip", tmp_path / "study.zip")
    with zipfile.ZipFile(path, "a") as members:
        for name, text in files.items():
            members.writestr(name, text)
    return path


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_ctrl_c_stops_the_work_though_it_interrupts_no_wait(study, ctrl_c_is_heard):
    """Like Ctrl-C on Windows, `interrupt_main` acts only once the main thread runs Python code again."""
    study.schedule("source-scout")
    agent = "import pathlib, time; pathlib.Path('started').touch(); time.sleep(60)"

    def interrupt():
        while not (study.path / "started").exists():
            time.sleep(0.05)
        _thread.interrupt_main()

    threading.Thread(target=interrupt, daemon=True).start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        study.work(command=shlex.join([sys.executable, "-c", agent]), jobs=1)
    assert time.monotonic() - start < 50
    assert study.next_task("w").task.task_id == "ss001"


@pytest.mark.skipif(sys.platform == "win32", reason="its agent runs `sleep`")
def test_every_child_of_an_agent_ends_with_no_group_to_kill(write):
    words = [sys.executable, "-c", KEEPER_WITHOUT_GROUPS, keeper.__file__, write("brief.md", "")]
    words += [sys.executable, "-c", LAUNCHER]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        children = list(map(int, process.stdout.readline().split()))
    survivors = list(filter(is_running, children))
    for pid in survivors:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(pid).kill()
    assert len(children) == 3
    assert survivors == []


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        (r"C:\agents\notes#1.txt", r"C:\agents\notes#1.txt"),
        ('"C:\\Ana O\'Neil\\new\\"', "C:\\Ana O'Neil\\new\\"),
        (r"'\\server\share\a b'", r"\\server\share\a b"),
    ],
)
def test_a_backslash_in_a_command_is_part_of_a_path(windows, typed, word):
    assert programs.command_words(f'"{sys.executable}" {typed}')[1:] == [word]


def test_a_brief_quotes_the_study_as_every_shell_of_windows_does(windows, study):
    study.schedule("source-scout")
    assert f'axiskit done "{study.path.as_posix()}" ss001' in study.next_task("w").brief


def test_a_name_that_windows_refuses_is_changed_and_said(windows, study, tmp_path, notices):
    renamed = {
        "raw/co001/aux.md": "raw/co001/_aux.md",
        "raw/NUL/a.md": "raw/_NUL/a.md",
        "raw/co001/Why: a trial?.md": "raw/co001/Why_ a trial_.md",
        "raw/Acme Inc./a.md": "raw/Acme Inc_/a.md",
        "raw/co001/console.md": "raw/co001/console.md",
    }
    study.restore(zip_with(study, tmp_path, {name: name for name in renamed}))
    assert [(study.path / new).read_text() for new in renamed.values()] == list(renamed)
    assert sum("Windows does not allow" in notice for notice in notices) == 4


def test_two_files_that_would_be_one_are_not_restored(windows, study, tmp_path):
    zipped = zip_with(study, tmp_path, {"raw/a?.md": "One", "raw/a*.md": "Another"})
    with pytest.raises(InputError, match="would be one file"):
        study.restore(zipped)
    assert not (study.path / "raw").exists()
