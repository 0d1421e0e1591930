"""Done, open and passed rest on something. Every server here is on loopback, and its content is invented."""

import shlex
import signal
import subprocess
import sys
import time

import psutil
import pytest
import yaml

from kit import GateRefused, InputError, views
from kit.plan.map import edits as map_edits
from kit.plan.tasks.schedule import PHASES
from tests.servers import serve_scouts


def task_of(study, axis, phase):
    return [task for task in study.tasks() if (task.axis_id, task.phase) == (axis, phase)][-1]


def error_of(study, task):
    return yaml.safe_load((study.path / task.marker).read_bytes())["error"]


def reasons(study):
    actions = study.status().next_actions
    return [action.reason for action in actions if action.reason != "questions_not_searched"]


def scout_in_vain(study, write):
    task = task_of(study, "official", "source-scout")
    write(f"study/{task.expected_outputs[0]}", "sources: []")
    study.done(task.task_id)


@pytest.fixture
def collecting(study, server, write):
    study.import_sources(write("s.txt", f"{server.url}/a\n{server.url}/b\n"), axis="official")
    study.attack()
    study.schedule("collection")


@pytest.mark.parametrize("status", [503, 429])
def test_collection_fails_with_counts_while_a_host_is_down_and_a_retry_fetches_the_rest(
    study, server, collecting, status
):
    server.routes |= {"/a": "Rated output is measured.", "/b": (status, "", {})}
    assert study.work(allow_private=True) == {"done": 2, "failed": 1}
    assert error_of(study, task_of(study, "official", "collection")).startswith("1 of 2 sources saved, 1 not answering")
    assert reasons(study) == ["failed_tasks"]
    server.routes["/b"] = "Fans hum at night."
    study.retry()
    assert study.work(allow_private=True) == {"done": 1, "failed": 0}
    assert (len(study.documents()), server.paths().count("/a")) == (2, 1)


@pytest.mark.parametrize("routes", [{"/robots.txt": (503, "", {})}, {}])
def test_a_collection_that_saved_nothing_is_not_done(study, server, collecting, routes):
    server.routes |= routes
    study.work(allow_private=True)
    task = task_of(study, "official", "collection")
    assert (task.status, error_of(study, task)[:20]) == ("failed", "0 of 2 sources saved")
    with pytest.raises(InputError, match="nothing was saved, and 2 sources"):
        study.done(task.task_id)


def test_a_source_that_did_not_answer_is_not_verified(study, server, collecting):
    server.routes |= {"/a": "Rated output is measured.", "/b": ["Fans hum at night.", (503, "", {})]}
    study.schedule("source-verification")
    assert study.work(allow_private=True) == {"done": 5, "failed": 1}
    assert error_of(study, task_of(study, "official", "source-verification")).startswith("1 of 2 sources did not")


def test_the_report_is_next_only_with_documents_and_every_axis_collected(study, saved):
    study.attack()
    for phase in list(PHASES)[2:6]:
        study.schedule(phase)
    study.work()
    assert reasons(study) == ["no_documents"]
    saved("a", "Rated output is measured.")
    assert reasons(study) == ["all_done"]
    study.add_axis("Grid")
    study.attack()
    assert reasons(study) == ["axes_not_collected"]


def test_a_new_blocking_finding_shuts_the_gate_with_no_new_attack(study, write):
    study.schedule("source-scout")
    assert study.attack().verdict == "conditional_pass"
    study.schedule("collection")
    scout_in_vain(study, write)
    assert (study.status().gate, study.status().blocked) == ("fail", True)
    assert "“Official sources” has none of" in views.findings(study).html.partition("blocking")[2][:200]
    with pytest.raises(GateRefused):
        study.schedule("classification")
    assert {offer.task.phase for _ in range(4) if (offer := study.next_task("w")).task} == {"source-scout"}
    study.import_sources(write("s.txt", "https://example.gov/code"), axis="official")
    assert study.status().gate == "conditional_pass"


def test_every_screen_agrees_on_an_override_and_a_new_finding_ends_it(study, write):
    study.remove_axis("failures")
    study.schedule("source-scout")
    study.attack()
    study.schedule("collection", override="A pilot")
    screens = [show(study).html for show in (views.findings, views.board, views.overview)]
    assert "had not passed its review, for this reason: A pilot" in study.export("brief.html").read_text(
        encoding="utf-8"
    )
    for text in screens:
        assert "by an override" in text and "Collection waits" not in text and "is shut" not in text
    assert (study.status().override, study.status().blocked) == ("A pilot", False)
    scout_in_vain(study, write)
    assert (study.status().override, study.status().blocked) == ("", True)


def test_the_tasks_of_a_removed_axis_are_withdrawn_until_it_is_back(study):
    study.schedule("source-scout")
    study.remove_axis("official")
    assert (task_of(study, "official", "source-scout").status, study.status().tasks["total"]) == ("withdrawn", 2)
    assert [offer.task and offer.task.axis_id for offer in map(study.next_task, "abc")] == ["failures", "market", None]
    study.undo()
    assert study.next_task("w").task.axis_id == "official"


def test_the_open_tasks_of_a_merged_axis_move(study):
    def open_tasks():
        return sorted((task.axis_id, task.phase) for task in study.tasks() if task.status == "pending")

    study.schedule("source-scout"), study.schedule("site-profile")
    study.done(task_of(study, "failures", "source-scout").task_id, by_hand=True)
    before = open_tasks()
    map_edits.merge_axes(study, "market", "failures")
    assert open_tasks() == [(axis, phase) for axis in ("failures", "official") for phase in sorted(list(PHASES)[:2])]
    study.undo()
    assert open_tasks() == before


def test_a_fixs_task_asks_what_was_not_asked_and_then_says_that_it_needs_a_person(study, server, monkeypatch):
    serve_scouts(server, monkeypatch)
    monkeypatch.setenv("AXISKIT_SCOUTS", "openalex")
    server.routes["/works"] = {"results": []}
    study.schedule("source-scout")
    study.work()
    asked = {request.query["search"] for request in server.requests}
    server.requests.clear()
    study.apply_fix(study.attack().findings[0].id)
    assert study.work() == {"done": 1, "failed": 0}
    again = [request.query["search"] for request in server.requests]
    assert not asked.intersection(again) and again[0] == "heat pumps in cold climates official sources"
    study.apply_fix(study.attack().findings[0].id)
    assert study.work() == {"done": 0, "failed": 1}
    assert "needs a person" in error_of(study, task_of(study, "official", "source-scout"))


def test_scouting_is_not_in_vain_while_a_scout_is_down(study, server, monkeypatch):
    serve_scouts(server, monkeypatch)
    monkeypatch.setenv("AXISKIT_SCOUTS", "openalex searxng")
    server.routes |= {"/works": {"results": []}, "/search": (503, "", {})}
    study.schedule("source-scout")
    assert study.work() == {"done": 0, "failed": 3}


def test_an_agent_that_reports_its_failure_is_not_overruled_by_its_outputs(study, write):
    code = """import os, pathlib, kit
task = os.environ["AXISKIT_TASK"]
pathlib.Path("inventory").mkdir(exist_ok=True)
pathlib.Path(f"inventory/{task}-sources.yaml").write_text("sources: []")
kit.Study(".").done(task, failed="The database was down.")"""
    study.schedule("source-scout")
    assert study.work(command=shlex.join([sys.executable, str(write("agent.py", code))])) == {"done": 0, "failed": 3}


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_agents_and_their_children_end_with_the_command(study, write, ending):
    child = "import os, time; open(f'{os.getpid()}.pid', 'w'); time.sleep(120)"
    agent = write("agent.py", f"import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', {child!r}])\n{child}")
    study.schedule("source-scout")
    command = shlex.join([sys.executable, str(agent)])
    with subprocess.Popen([sys.executable, "-m", "kit", "work", study.path, "--command", command]) as work:
        while len(files := list(study.path.glob("*.pid"))) < 6 and work.poll() is None:
            time.sleep(0.05)
        running = [psutil.Process(int(file.stem)) for file in files]
        work.send_signal(getattr(signal, ending))
    assert len(running) == 6
    deadline = time.monotonic() + 60
    while running := [process for process in running if is_alive(process)]:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert study.status().tasks["pending"] == 3 and study.next_task("w").task


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
