import random
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
import yaml

from kit import InputError
from kit.evidence.contract import checked
from kit.plan.tasks.schedule import PHASES
from tests.servers import serve_scouts

AGENT = shlex.join([sys.executable, str(Path(__file__).with_name("agent.py"))])


def output(study, pattern):
    return [yaml.safe_load(path.read_bytes()) for path in sorted(study.path.glob(pattern))]


def test_tasks_go_out_by_urgency_once_and_after_their_previous_phase(study):
    study.schedule("source-scout")
    study.schedule("site-profile")
    offers = [study.next_task("w") for _ in range(4)]
    assert [offer.task and offer.task.task_id for offer in offers] == ["ss001", "ss002", "ss003", None]
    parts = (
        "Heat pumps",
        "Official sources",
        "regulators",
        "Market and practice",
        "ss001-sources.yaml",
        "axiskit done",
    )
    assert all(part in offers[0].brief for part in parts)
    study.done("ss002", by_hand=True)
    assert study.next_task("w").task.task_id == "sp002"


def test_nothing_gated_goes_out_while_the_gate_is_shut(study):
    study.attack()
    study.schedule("collection")
    study.add_axis("Grid")
    assert study.next_task("w").task is None
    study.attack()
    assert study.next_task("w").task.phase == "collection"


def test_a_lease_expires_and_a_failed_task_is_retried(study):
    study.schedule("source-scout")
    assert study.next_task("dead", minutes=0).task.task_id == study.next_task("w").task.task_id == "ss001"
    study.done("ss001", failed="The site is down.")
    assert (study.status().tasks["failed"], study.retry()) == (1, ["ss001"])
    assert study.next_task("w").task.task_id == "ss001"


def test_done_says_what_is_wrong_with_the_outputs(study, write):
    study.schedule("source-scout")
    with pytest.raises(InputError, match="is missing"):
        study.done("ss001")
    write("study/inventory/ss001-sources.yaml", "- source_name: Code\n- reason: none\n")
    with pytest.raises(InputError, match="line 2: this source has no name"):
        study.done("ss001")
    write("study/inventory/ss001-sources.yaml", "- source_name: Code\n")
    assert yaml.safe_load(study.done("ss001").read_bytes())["items_collected"] == 1
    assert study.sources()[0].axis == "official"


def test_built_in_workers_go_from_a_topic_to_a_packet(study, server, monkeypatch):
    serve_scouts(server, monkeypatch)
    server.routes["/works/doi:10.5555/trial"] = {"is_retracted": True}
    study.set_policy(prefer=[], avoid=[])
    claim = study.add_claim("The town received 88 complaints about fan noise.")
    for phase in list(PHASES)[:6]:
        study.attack()
        study.schedule(phase)
        assert study.work(allow_private=True) == {"done": 3, "failed": 0}
    assert output(study, "profiles/*")[0]["profiles"][0]["access_method"] == "sitemap"
    assert len(study.documents()) == sum(len(file["items"]) for file in output(study, "classified/*")) == 3
    checks = [check for file in output(study, "verified/sv*") for check in file["sources"]]
    assert all(check["reachable"] and check["matches"] for check in checks)
    retracted = {check["source_url"].removeprefix(server.url): check["retracted"] for check in checks}
    assert retracted == {"/code": None, "/noise": None, "/trial": True}
    assert study.search("trial homes winters")["fusion"]["excludedRows"][0]["notes"].endswith("retracted.")
    packet = study.packet()
    assert (checked(packet).problems, packet["claims"][0]["status"]) == ([], "direct-read-pending")
    study.support(packet["claims"][0]["supportRowIds"][0], claim.id)
    assert study.packet()["verification"]["verdict"].startswith("PASS")


def test_collection_gives_a_reason_for_each_rejection(study, server, write):
    server.routes |= {"/wall": "Sign in to continue.", "/good": "Rated output is measured."}
    rows = [("Top 10 pumps", "advert"), ("Wall", "wall"), ("Gone", "gone"), ("Good", "good")]
    study.import_sources(
        write("s.csv", "title,url\n" + "".join(f"{t},{server.url}/{p}\n" for t, p in rows)), axis="official"
    )
    study.schedule("collection", override="A test")
    study.work(allow_private=True)
    reasons = " ".join(path.read_text() for path in study.path.glob("rejected/*/*"))
    assert all(words in reasons for words in ("policy avoids", "sign-in wall", "404"))
    assert [document.title for document in study.documents()] == ["Good"] and "/advert" not in server.paths()


def test_a_scripted_agent_goes_from_a_topic_to_a_packet(study, axiskit):
    for phase in ("source-scout", "collection", "fact-verification"):
        study.attack()
        study.schedule(phase)
    assert axiskit("work", study.path, "--command", AGENT, "--jobs", 2, "--json").json == {"done": 9, "failed": 0}
    packet = axiskit("packet", study.path, "--check", "--json", status=3).json
    assert [claim["status"] for claim in packet["claims"]] == ["direct-read-pending"] * 3
    for claim in study.claims():
        study.support(claim.ties[0].row, claim.id)
    assert study.packet()["verification"]["verdict"].startswith("PASS")
    assert "finished co001" in (study.path / "logs/tasks/co001.log").read_text()


def test_an_agent_has_a_time_limit_and_no_shell(study):
    study.schedule("source-scout")
    assert study.work(command=f"{AGENT} 60 ; touch shell-ran", minutes=0.01) == {"done": 0, "failed": 3}
    assert "limit of 0.01 minutes" in output(study, "done/*")[0]["error"]
    assert not (study.path / "shell-ran").exists()


def test_killed_workers_lose_no_finished_task_and_complete_none_twice(study):
    for n in range(13):
        study.add_axis(f"Axis {n}")
    study.schedule("source-scout")
    chance = random.Random(0)
    finished = {}
    for _ in range(4):
        runner = psutil.Popen(
            [sys.executable, "-m", "kit", "work", study.path, "--command", AGENT, "--jobs", "2"],
            stderr=subprocess.DEVNULL,
        )
        while study.status().tasks["done"] == len(finished) and runner.poll() is None:
            time.sleep(0.02)
        time.sleep(chance.random() / 2)
        with suppress(psutil.NoSuchProcess):
            for process in [runner, *runner.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        runner.wait()
        finished = {path: path.read_bytes() for path in study.path.glob("done/*.yaml")} | finished
    assert study.work(command=AGENT, jobs=2)["done"] == 16 - len(finished)
    assert all(path.read_bytes() == marker for path, marker in finished.items())
    assert len(list(study.path.glob("done/*.yaml"))) == study.status().tasks["done"] == 16
