"""Which study `axiskit lab` opens."""

import shutil
from pathlib import Path

import pytest

from kit.views import lab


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
