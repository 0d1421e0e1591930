"""Reading changes nothing, and what it gives is the caller's own."""

import json
import os
import random
import shutil
import subprocess
import sys

import pytest
import yaml

from kit.store.files import TEMPLATES
from tests.screens import SCREENS
from tests.store.files_of import files_of

READS = ["sources", "map", "tasks", "status", "unseen", "documents", "questions", "reports", "compare", "scorecards"]
READS += ["sources_by_question", "summary"]
LOOK = f"""
import json, sys
from kit import InputError, Study, views
study = Study(sys.argv[1])
seen = [str(getattr(study, name)()) for name in {READS}] + [str(study.packet()["claims"])]
seen += [getattr(views, name)(study).html for name in {SCREENS}]
seen += [study.attack().verdict, study.schedule("source-scout").file] if sys.argv[2:] else []
try:
    seen.append([row["evidenceId"] for row in study.search("grant")["evidenceRows"]] if sys.argv[2:] else [])
except InputError as error:
    seen.append(str(error))
print(json.dumps(seen))
"""


def look(study, *more, before=()):
    """In a process of its own, which remembers nothing."""
    done = subprocess.run([*before, sys.executable, "-c", LOOK, study.path, *more], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_no_screen_and_no_status_changes_a_file(example, write):
    example.attack()
    write("example/raw/co001/page.html", "<html><p>A worker's page on frost, which has to be converted.</p></html>")
    (example.path / example.documents()[0].path).unlink()
    before = files_of(example)
    look(example)
    assert files_of(example) == before


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_read_only_study_can_be_read_and_a_write_says_why_not(example):
    # Root writes whatever the modes say, unless it gives up that power.
    as_a_user = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []
    if as_a_user and (not shutil.which("setpriv") or subprocess.run([*as_a_user, "true"]).returncode):
        pytest.skip("root cannot give up its right to write here")
    example.attack()
    expected = look(example)
    shutil.rmtree(example.path / ".cache")
    subprocess.run(["chmod", "-R", "a-w", example.path], check=True)
    try:
        *seen, refusal = look(example, "search", before=as_a_user)
    finally:
        subprocess.run(["chmod", "-R", "u+w", example.path], check=True)
    assert seen == [*expected[:-1], "fail", None] and "read-only" in refusal
    assert not (example.path / ".cache").exists()


def test_a_damaged_cache_is_rebuilt(example):
    chance = random.Random(0)
    damages = [
        lambda data: data[: len(data) // 2],
        lambda data: bytes(byte if chance.random() < 0.99 or n < 100 else byte ^ 1 for n, byte in enumerate(data)),
    ]
    example.attack()
    example.search("grant")
    expected = look(example, "search")
    for damage in damages:
        for file in (path for path in (example.path / ".cache").rglob("*") if path.is_file()):
            file.write_bytes(damage(file.read_bytes()))
        assert look(example, "search") == expected


def test_a_cache_that_is_damaged_under_a_running_kernel_is_rebuilt(example):
    expected = example.search("grant")["evidenceRows"][0]["evidenceId"]
    for file in (example.path / ".cache").glob("*.sqlite"):
        file.write_bytes(b"damaged" * 999)
    found = example.search("grant")
    assert found["evidenceRows"][0]["evidenceId"] == expected and found["lanesRun"][1]["status"] == "completed"


def test_the_protocols_scripts_can_load_every_template_and_every_file_of_a_study(example):
    example.edit_axis("bills", questions=["Who pays?", "[Why?]"], notes="no")
    example.accept(example.discover())
    example.attack()
    for path in [*TEMPLATES.rglob("*.yaml"), *example.path.rglob("*.yaml")]:
        assert yaml.safe_load(path.read_bytes()), path


def spoil(value):
    parts = value if isinstance(value, list | dict) else getattr(value, "__dict__", [])
    for part in list(parts.values() if isinstance(parts, dict) else parts):
        spoil(part)
    parts.clear()


def test_changing_a_result_changes_no_later_one(example):
    example.attack()
    calls = [getattr(example, name) for name in [*READS, "discover", "attack"]]
    calls += [lambda: example.audit("draft-report"), lambda: example.packet()["evidenceRows"][0]["verification"]]
    expected = [repr(call()) for call in calls]
    for call in calls:
        spoil(call())
    assert [repr(call()) for call in calls] == expected
