"""Which study `axiskit lab` opens, and how it ends."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from kit.views import lab
from tests.lab import free_port, jupyter_environment, wait_for_address


@pytest.fixture
def opens(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")

    def topic(path=None, example=False):
        study = lab.study_to_open(path and Path(path), example)
        lab.remember(study)
        return study.map().topic

    return topic


def test_a_study_begun_in_the_example_is_there_the_next_time(opens):
    assert "invented example" in opens()
    lab.study_to_open(None, example=False).start_over("Night ferries")
    assert opens() == "Night ferries"
    assert "invented example" in opens(example=True)
    assert opens("example-study") == opens() == "Night ferries"


def test_the_last_study_opens_wherever_it_is_and_the_others_are_listed(opens, tmp_path, axiskit):
    opens("tides")
    opens(tmp_path / "far-away")
    assert opens() == "far away"
    assert [line.rpartition(": ")[2] for line in axiskit("lab", "--list").stdout.splitlines()] == ["far away", "tides"]
    shutil.rmtree(tmp_path / "far-away")
    assert opens() == "tides"


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("how", ["Ctrl-C", "SIGTERM"])
def test_the_lab_ends_with_no_traceback_and_leaves_nothing_running(study, tmp_path, how):
    """With no terminal Jupyter asks nothing and just stops, which is what it always does on Windows."""
    command = [sys.executable, "-m", "kit", "lab", str(study.path), "--port", str(free_port()), "--no-browser"]
    log = tmp_path / "lab.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command,
            env=jupyter_environment(tmp_path),
            cwd=tmp_path,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A job in the background ignores it.
        )
    try:
        wait_for_address(server, log)
        started = psutil.Process(server.pid).children()
        if how == "Ctrl-C":
            os.killpg(server.pid, signal.SIGINT)
        else:
            server.terminate()
        assert server.wait(120) == 0 and "Traceback" not in log.read_text(), log.read_text()
        assert started and not any(process.is_running() for process in started)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
