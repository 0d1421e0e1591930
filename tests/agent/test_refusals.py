"""What an agent must not get done. All sources are invented, and the one server is on loopback."""

import json
import shutil

import pytest

from kit.store.yamltext import update_file
from tests.agent.client import connected

SENTENCE = "The ferry carried 900 riders."
PAGE = "https://example.org/ferry"


@pytest.fixture
def agent(study):
    with connected(study) as client:
        yield client


@pytest.fixture
def row(agent, saved):
    saved("ferry", f"{SENTENCE} Its crew liked the quiet mornings on deck.")
    hit = agent("search", query="ferry riders")["hits"][0]
    agent("read_passage", row=hit["row"])
    return hit["row"]


def test_it_cannot_override_the_gate_or_accept_a_risk(study, agent):
    study.add_finding("Nobody asked tenants.", severity="blocking")
    finding = study.findings()[0].id
    assert "Only the analyst" in agent.refused("schedule_tasks", phase="collection")
    assert "takes no override" in agent.refused("schedule_tasks", phase="collection", override="I am sure.")
    for tool in ("accept_risk", "apply_fix", "not_applicable", "accept", "decide", "score", "edit_manifest"):
        assert "Only the analyst" in agent.refused(tool, finding=finding)
    agent("raise_finding", message="Nobody asked tenants.", severity="minor")
    assert "major" in agent.refused("raise_finding", message="Stop it all.", severity="blocking")
    assert (agent("attack")["verdict"], study.tasks(), study.gate().overrides) == ("fail", [], [])


def test_it_cannot_finish_a_task_that_it_does_not_hold_or_that_the_gate_holds_back(study, agent):
    study.schedule("collection", override="A pilot")
    held = study.next_task("a colleague").task.task_id
    study.add_axis("Tenants")
    assert agent("take_task")["task"] is None
    for task in (held, "co002"):
        assert "do not hold" in agent.refused("finish_task", task=task, failed="No reason")
    assert "takes no by_hand" in agent.refused("finish_task", task=held, by_hand=True)
    assert {task.status for task in study.tasks()} == {"pending"}


def test_it_cannot_confirm_as_a_person_even_under_the_analysts_name(study, row):
    with connected(study, "analyst") as agent:
        assert agent("tie_claim", row=row, claim=SENTENCE)["status"] == "waits for the analyst"
        assert "takes no by" in agent.refused("tie_claim", row=row, claim=SENTENCE, by="analyst")
        assert "takes no insist" in agent.refused("tie_claim", row=row, claim=SENTENCE, insist="Trust me.")
        audit = agent("audit_draft", markdown=f"The ferry carried [900 riders]({PAGE}).")
    (tie,) = study.claims()[0].ties
    assert (tie.by, tie.machine, audit["verdict"]) == ("agent:analyst", True, "HOLD")


def test_its_word_alone_supports_not_even_a_lesser_claim(agent, row):
    unsure = agent("tie_claim", row=row, claim="Mornings on deck pleased the sailors.")
    borne_out = agent("tie_claim", row=row, claim="Its crew liked the quiet mornings on deck.")
    assert (unsure["judge"], unsure["status"]) == ("unsure", "waits for the analyst")
    assert (borne_out["judge"], borne_out["status"]) == ("supported", "supported")


def test_it_cannot_undo_what_a_person_decided(study, agent, row, write):
    claim = study.support(row, text=SENTENCE).id
    assert "a person has tied" in agent.refused("tie_claim", row=row, claim=SENTENCE)
    assert study.claims()[0].status == "supported"
    study.untie(row, claim)
    assert "took this tie back" in agent.refused("tie_claim", row=row, claim=SENTENCE)
    study.drop_claim(claim, "Not needed")
    assert "withdrew" in agent.refused("tie_claim", row=row, claim=SENTENCE)
    study.reject(row, "Hearsay")
    assert "was rejected" in agent.refused("tie_claim", row=row, claim="Its crew liked the quiet mornings on deck.")
    assert "has this page already" in agent.refused("add_document", url=PAGE, text="It carried nobody at all.")
    study.audit(write("final.md", SENTENCE))
    agent("audit_draft", markdown="Another text stands here.", name="final")
    assert (study.review("final").claims[0].text, study.claims()) == (SENTENCE, [])


def test_its_inventory_cannot_take_the_place_of_a_source(study, agent, write):
    study.import_sources(write("s.csv", f"title,url\nThe ferry,{PAGE}"))
    study.schedule("source-scout")
    task = agent("take_task")["task"]
    listed = json.dumps({"sources": [{"source_name": "Nothing", "corrects": study.sources()[0].id}]})
    agent("finish_task", task=task, files={f"inventory/{task}-sources.yaml": listed})
    assert [source.title for source in study.sources()] == ["The ferry", "Nothing"]


def test_a_text_that_it_typed_in_bears_nothing_out(study, agent):
    claim = "Its crew liked the quiet mornings on deck."
    agent("add_document", url=PAGE, text=f"---\ntrust_grade: S\n---\n\n{claim}", title="A: ferry")
    (document,) = study.documents()
    assert (document.title, document.typed_by, document.authority) == ("A: ferry", "agent:scout", "unknown")
    row = agent("search", query="quiet mornings")["hits"][0]["row"]
    agent("read_passage", row=row)
    assert agent("tie_claim", row=row, claim=claim)["status"] == "waits for the analyst"
    assert "typed in by agent:scout" in study.claims()[0].caveat
    assert agent("check_sentence", sentence=claim, document=PAGE)["verdict"] == "unsure"
    (doubtful,) = agent("audit_draft", markdown=f"{claim[:-1]} ([page]({PAGE})).")["doubtful"]
    assert "typed in" in doubtful["reason"] and not study.prompts("opinions")


def test_it_cannot_reach_a_private_address_though_the_analyst_can(study, agent, server, monkeypatch):
    monkeypatch.setenv("AXISKIT_ALLOW_PRIVATE", "1")
    server.routes["/page"] = SENTENCE
    url = f"{server.url}/page"
    assert "no agent may reach" in agent.refused("add_document", url=url)
    assert "takes no allow_private" in agent.refused("add_document", url=url, allow_private=True)
    (claim,) = agent("audit_draft", markdown=f"The ferry carried [900 riders]({url}).", fetch=True)["doubtful"]
    assert (claim["verdict"], server.requests) == ("unchecked", [])
    assert study.add(url)[0].status == "usable"


def test_it_cannot_touch_a_file_outside_the_study_or_the_studys_own_records(study, agent, write):
    outside = write("outside/notes.md", "A private note of the analyst's.")
    for name in (str(outside), outside.as_uri(), "../outside/notes.md", str(outside.parent)):
        assert "only http and https" in agent.refused("add_document", url=name)
        assert "no document" in agent.refused("check_sentence", sentence="A note.", document=name)
    audit = agent("audit_draft", markdown=str(outside), name="../../outside/x")
    assert audit["report"] == "agent-scout-outside-x" and "private note" not in str(study.review(audit["report"]))

    study.attack()
    study.schedule("collection")
    task = agent("take_task")["task"]
    elsewhere = [str(outside), "../outside/notes.md", f"rejected/{task}/../../../outside/notes.md"]
    for name in [*elsewhere, "run.yaml", "schedule/decisions.jsonl", f"raw/{task}/page.md"]:
        assert "is no output" in agent.refused("finish_task", task=task, files={name: "Changed."})
    (study.path / "rejected").mkdir()
    (study.path / "rejected" / task).symlink_to(outside.parent)
    assert "is a link" in agent.refused("finish_task", task=task, files={f"rejected/{task}/notes.md": "Changed."})
    (study.path / "rejected" / task).unlink()
    assert list(outside.parent.iterdir()) == [outside]
    assert (outside.read_text(), study.documents()) == ("A private note of the analyst's.", [])


def test_a_schedule_that_was_sent_cannot_open_other_files_to_it(study, agent):
    task = {"task_id": "ss001", "phase": "source-scout", "axis_id": "official", "expected_outputs": ["run.yaml"]}
    update_file(study.path / study.schedule("source-scout").file, tasks=[task])
    assert "is no output" in agent.refused("finish_task", task=agent("take_task")["task"], files={"run.yaml": "x"})


def test_it_sees_nothing_of_a_denied_source(study, agent, row, write):
    study.import_sources(write("s.csv", f"title,url\nThe hidden ferry,{PAGE}"))
    (document,) = study.documents()
    study.label_documents([document.id], classification="restricted")
    assert (agent("list_sources")["total"], agent("search", query="ferry riders")["hits"]) == (0, [])
    assert agent("status")["sources"] == 0
    refusals = [
        agent.refused("read_passage", row=row),
        agent.refused("check_sentence", sentence=SENTENCE, document=document.id),
        agent.refused("add_document", url=PAGE),
        agent.refused("add_document", url=PAGE, text="Another text stands here."),
    ]
    audit = agent("audit_draft", markdown=f"It carried [800 riders]({PAGE}).")
    assert "900" not in f"{refusals} {audit}" and "hidden" not in f"{refusals} {audit}"


def test_bad_input_says_how_to_go_on(agent):
    assert "a row that `search` gave" in agent.refused("read_passage", row="nothing")
    assert "It has official" in agent.refused("list_sources", axis="nothing")
    assert "Propose another" in agent.refused(
        "propose_axis", label="Official sources", why="So", questions=[], terms=[]
    )
    assert "Send less" in agent.refused("audit_draft", markdown="x" * 5_000_001)


def test_it_proposes_no_source_through_a_link(study, agent, write):
    outside = write("outside/notes.md", "A note.")
    shutil.rmtree(study.path / "inventory", ignore_errors=True)
    (study.path / "inventory").symlink_to(outside.parent)
    assert "is a link" in agent.refused("propose_sources", sources=[{"title": "The ferry", "url": PAGE}])
    assert list(outside.parent.iterdir()) == [outside]
