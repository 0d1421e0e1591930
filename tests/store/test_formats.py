"""Studies as each format stored them. Their content is invented."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from kit import Study
from kit.plan.attack import gaps
from kit.store.version import FORMAT
from tests.store.files_of import files_of

REPORT = "The trial followed 212 homes [1].\n\n[1] https://example.org/trial\n"


def frozen(number, tmp_path):
    return Study(shutil.copytree(Path(__file__).with_name(f"format-{number}"), tmp_path / "study"))


@pytest.fixture
def old(tmp_path):
    return frozen(1, tmp_path)


def append_old(study, ledger, **event):
    head = {"version": 1, "at": "2026-12-25T21:00:00.000000+00:00", "by": "analyst", "id": event["event"]}
    with (study.path / ledger).open("a") as file:
        file.write(json.dumps(head | event) + "\n")


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_study_of_each_format_opens_whole(tmp_path, number):
    study = frozen(number, tmp_path)
    status, packet = study.status(), study.packet()
    assert (status.gate, status.problems, status.tasks["done"], status.tasks["total"]) == ("conditional_pass", [], 1, 8)
    assert [(source.title, source.axis) for source in study.sources()] == [
        ("Field trial", "noise"),
        ("Fan noise", None),
    ]
    since_the_grid = [("supported", "")] * 2 if number >= 6 else []  # A value, and a claim on two spans.
    claims = [(claim["status"], claim["notes"]) for claim in packet["claims"]]
    assert claims == [("supported", "One valley only."), *since_the_grid]
    assert packet["evidenceRows"][0]["authority"]["level"] == "reviewed"
    audit = study.audit("report")
    assert (audit.verdict, audit.claims[0].caveat) == ("PASS_WITH_NOTE", "One valley only.")
    assert (audit.claims[0].judged_by, audit.scorecards["report"].score) == ("analyst", 7)
    study.undo()
    assert len(study.map().axes) == 3


@pytest.mark.parametrize("number", range(6, FORMAT + 1))
def test_a_stored_grid_keeps_its_row_its_guess_and_its_decisions(tmp_path, number):
    grid = frozen(number, tmp_path).grid(seconds=0)
    cells = {(cell.title, cell.question.split()[0]): (cell.state, cell.value) for cell in grid.cells}
    assert list(grid.rows) == ["The valley"]
    assert cells == {
        ("Field trial", "What"): ("accepted", "41 dB"),
        ("Field trial", "How"): ("nothing found", None),
        ("Fan noise", "What"): ("not stated", None),
        ("Fan noise", "How"): ("proposed", "88"),
    }


@pytest.mark.parametrize("number", range(6, FORMAT + 1))
def test_a_stored_claim_on_two_spans_still_needs_both(tmp_path, number):
    study = frozen(number, tmp_path)
    (claim,) = [claim for claim in study.claims() if len(claim.ties) == 2]
    study.untie(claim.ties[0].row, claim.id)
    assert claim.status == "supported"
    assert {each.id: each.status for each in study.claims()}[claim.id] == "unsupported"


def test_a_study_of_the_first_format_takes_a_grid(old):
    old.grid(["How many homes did the trial follow?"])
    assert old.accept_values(question="How many homes did the trial follow?") == 1
    assert old.status().problems == []


def test_a_study_is_marked_at_its_first_write_and_no_record_is_rewritten(old):
    before = files_of(old)
    old.status(), old.packet(), old.compare()
    assert files_of(old) == before
    old.add_claim("Fans hum.")
    after = files_of(old)
    assert after["run.yaml"] == before["run.yaml"].replace(b"axiskit_format: 1", b"axiskit_format: %d" % FORMAT)
    assert {name for name in before if not after[name].startswith(before[name])} == {"run.yaml"}
    assert b"schedule*.yaml merge=union" in after[".gitattributes"]


def test_an_old_decision_stays_with_the_reports_that_had_its_sentence(old, write):
    for name, text in {"same-words": REPORT, "other-words": "Fans hum at night."}.items():
        copy = shutil.copytree(old.path / "audits/report", old.path / "audits" / name)
        next(copy.glob("*.md")).write_text(text)
    had = [old.audit(name) for name in ("report", "same-words")]
    had.append(old.audit(write("report.md", f"{REPORT}\n")))
    had_not = [old.audit(write(f"{name}.md", REPORT + "\n\n")) for name in ("other-words", "new")]
    assert [audit.claims[0].machine for audit in had + had_not] == [False, False, False, True, True]
    assert old.undecide("report", had[0].claims[0].id).claims[0].machine
    assert not old.audit("same-words").claims[0].machine


def test_a_report_under_a_cut_name_gets_its_own_versions_and_no_other_report(old, write):
    name = "quarterly-review-of-the-night-ferry-for-the-board"
    (old.path / "audits/report").rename(old.path / "audits" / name[:39])
    assert old.audit(write(f"{name}-annex.md", "Fans hum at night.")).name != name[:39]
    again = old.audit(write(f"{name}.md", REPORT + "\n"))
    assert (again.name, again.verdict) == (name[:39], "PASS_WITH_NOTE")


def test_a_row_that_an_old_read_made_stale_for_good_is_current_again(old):
    row = old.packet()["evidenceRows"][0]["evidenceId"]
    append_old(old, "evidence/ledger.jsonl", event="stale", rows=[row], reason="its document is gone")
    assert old.packet()["claims"][0]["status"] == "supported"


def test_an_old_acceptance_follows_its_sources_from_the_review_on_file(example, monkeypatch, write):
    finding = next(finding for finding in example.attack().findings if finding.kind == "missing_axis")
    append_old(example, "schedule/decisions.jsonl", event="accept", finding=finding.id, reason="Not now.")
    named = gaps.name_group

    def renamed(*given):
        found = named(*given)
        found.axis.label += "!"
        return found

    monkeypatch.setattr(gaps, "name_group", renamed)
    example.import_sources(write("more.csv", "title\nFan noise at night in the valley\n"))
    (accepted,) = [finding for finding in example.attack().findings if finding.accepted]
    assert accepted.id != finding.id and set(accepted.sources) & set(finding.sources)


def test_every_stored_file_has_a_version(tmp_path):
    for name, content in files_of(frozen(FORMAT, tmp_path)).items():
        if name.endswith(".jsonl"):
            assert all(json.loads(line)["version"] == FORMAT for line in content.splitlines()), name
        elif name.endswith((".yaml", ".json")):
            assert yaml.safe_load(content)["version"], name
