import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from kit import Study

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def words_unless_a_model_is_asked_for(request, monkeypatch):
    monkeypatch.setenv("AXISKIT_ANALYST", "analyst")
    if not request.node.get_closest_marker("model"):
        monkeypatch.setenv("AXISKIT_EMBEDDER", "none")


@pytest.fixture
def study(tmp_path):
    return Study.create(tmp_path / "study", topic="Heat pumps in cold climates")


@pytest.fixture
def shared_data():
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside data in ../shared/data is absent")
    return folder


@pytest.fixture
def axiskit():
    """Run the command. The result's `json` is what it printed, where --json was given."""

    def run(*words, status=0):
        done = subprocess.run([sys.executable, "-m", "kit", *map(str, words)], capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        done.json = json.loads(done.stdout) if "--json" in words and done.stdout else None
        return done

    return run
