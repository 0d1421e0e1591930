"""Ties and counter-evidence, on invented documents."""

import json

import pytest
from bs4 import BeautifulSoup

from kit import InputError, check_packet, views
from tests.screens import on_the_page

TRUE = "Defrost cycles lowered efficiency by 9%."
FALSE = "Defrost cycles lowered efficiency by 4%."


@pytest.fixture
def row(study, saved):
    saved("trial", f"# Trial\n\n{TRUE} Frost may reduce the fan's life.")
    best = study.search("defrost cycles")["evidenceRows"][0]["evidenceId"]
    study.read(best)
    return best


def state(study):
    packet = study.packet()
    return packet["verification"]["verdict"], [claim["status"] for claim in packet["claims"]]


def test_a_sound_tie_keeps_the_judges_verdict(study, row):
    tie = study.support(row, text=TRUE)
    assert (tie.verdict, tie.waits, state(study)) == ("supported", False, ("PASS", ["supported"]))
    assert "The judge: supported" in views.claims(study).html


def test_on_a_screen_a_disputed_tie_is_shown_before_anything_is_saved(study, row):
    before = (study.path / "evidence/ledger.jsonl").read_bytes()
    with pytest.raises(InputError, match=r"contradicted\. The source says 9% where the claim says 4%"):
        study.support(row, text=FALSE, refuse_disputed=True)
    assert (study.path / "evidence/ledger.jsonl").read_bytes() == before


@pytest.mark.parametrize("text", [FALSE, "Lutes sound sweet."])
def test_a_workers_disputed_tie_waits_for_a_person(study, row, text, write):
    assert study.support(row, text=text, by="agent").waits
    assert state(study) == ("HOLD", ["unsupported"])
    checked = check_packet(write("packet.json", json.dumps(study.packet())))
    assert (checked.verdict, checked.problems) == ("HOLD", [])
    assert "agent tied it to this passage" in views.claims(study).html

    study.support(row, study.packet()["claims"][0]["claimId"], insist="See the erratum.")
    assert state(study) == ("PASS_WITH_NOTE", ["supported"])
    assert "analyst insists on it: See the erratum." in study.export("claims.md").read_text(encoding="utf-8")


def test_a_worker_cannot_insist(study, row, monkeypatch):
    with pytest.raises(InputError, match="only the analyst"):
        study.support(row, text=FALSE, by="agent", insist="Trust me.")
    monkeypatch.setenv("AXISKIT_TASK", "fv001")
    with pytest.raises(InputError, match="only the analyst"):
        study.support(row, text=FALSE, insist="Trust me.")


def test_partial_support_needs_a_caveat(study, row):
    assert study.support(row, text="Frost reduces the fan's life.").waits
    assert not study.support(row, text="Frost reduces the fan's life.", caveat="Only a guess of the authors.").waits
    assert state(study) == ("PASS_WITH_NOTE", ["supported"])


def test_untying_reaches_one_tie_only(study, row, axiskit):
    study.support(row, text=TRUE)
    wrong = study.add_claim(FALSE, important=False).id
    assert axiskit("evidence", "support", study.path, row, wrong, "--json").json["waits"]
    assert state(study) == ("HOLD", ["supported", "unsupported"])
    axiskit("evidence", "untie", study.path, row, wrong)
    assert state(study) == ("PASS_WITH_NOTE", ["supported", "unsupported"])
    with pytest.raises(InputError, match="is not tied"):
        study.untie(row, wrong)


@pytest.mark.model
def test_counter_evidence_is_what_contradicts_and_one_click_records_it(study, saved, row):
    study.support(row, text=TRUE)
    saved("rival", "# Rival\n\nIn our homes, defrost cycles improved efficiency.")
    saved("gloom", "# Gloom\n\nA limitation and a failure: defrost cycles lowered efficiency, critics say.")
    (against,) = study.counter_evidence()
    assert (against.title, against.quote) == ("Rival", "In our homes, defrost cycles improved efficiency.")

    page = BeautifulSoup(views.claims(study).html, "html.parser")
    click = json.loads(page.find("button", string="Record the conflict")["data-act"])
    getattr(study, click["call"])(**click["arguments"])
    assert state(study) == ("HOLD", ["conflicted"])
    study.resolve(study.packet()["conflicts"][0]["conflictId"], "Other homes.", both_stand=True)
    assert state(study)[1] == ["supported"] and study.counter_evidence() == []


def test_an_offer_goes_when_its_source_is_denied(study, saved, row, axiskit):
    study.support(row, text=TRUE)
    saved("rival", f"# Rival\n\n{FALSE}")
    (against,) = axiskit("evidence", "counter", study.path, "--json").json["contradictions"]
    assert against["rows"][1:] == [f"{row}.1"] and FALSE in on_the_page(study)
    study.edit_manifest(exclude=["*/rival"])
    assert FALSE not in on_the_page(study)
