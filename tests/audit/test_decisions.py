"""A decision in a review is about one claim, one source and one report. Everything here is invented."""

import json
import shutil
import tempfile

import pytest

from kit import InputError, Study
from kit.audit import checking
from kit.audit.audit import audit_text
from kit.audit.decisions import DECISIONS
from kit.audit.scoring import rubric
from kit.readers.report import claims as reader
from kit.store.version import FORMAT
from tests.screens import on_the_page

A = "https://example.org/a"
B = "https://example.org/b"
SENTENCE = "The ferry carried 41,200 riders"
ONE = f"{SENTENCE} [1].\n\n[1] {A}\n"
TWO = f"{SENTENCE} [1][2].\n\n[1] {A}\n[2] {B}\n"
LONG = "quarterly review of the night ferry for the board, "


def verdicts(audit):
    return {pair.url: (pair.verdict, pair.machine) for pair in audit.claims[0].pairs}


def unchecked(audit):
    return audit.scorecards["evidence"].metrics["unchecked"].value


def decide(study, audit, verdict="supported", **options):
    return study.decide(audit.name, audit.claims[0].id, verdict, **options)


def test_confirming_a_sentence_leaves_its_unread_page_unchecked(study, saved, write):
    saved("a", f"{SENTENCE}.")
    decided = decide(study, study.audit(write("r.md", TWO)))
    assert verdicts(decided) == {A: ("supported", False), B: ("unchecked", True)}
    assert unchecked(decided) == 1


def test_a_decision_that_names_none_of_several_unread_pages_checks_none(study, write):
    decided = decide(study, study.audit(write("r.md", TWO)))
    assert (decided.claims[0].verdict, decided.claims[0].machine, unchecked(decided)) == ("supported", False, 2)
    assert study.undecide("r", decided.claims[0].id).claims[0].verdict == "unchecked"


def test_each_source_is_decided_and_taken_back_alone(study, saved, write):
    saved("a", f"{SENTENCE}."), saved("b", f"{SENTENCE}. It sails at night.")
    audit = study.audit(write("r.md", TWO))
    decide(study, audit, "partial", url=A)
    assert verdicts(decide(study, audit, "unsupported", url=B)) == {A: ("partial", False), B: ("unsupported", False)}
    assert verdicts(study.undecide("r", audit.claims[0].id, url=B)) == {A: ("partial", False), B: ("supported", True)}


def test_a_decision_stays_with_its_report_and_its_later_versions(study, saved, write):
    saved("a", f"{SENTENCE}.")
    assert decide(study, study.audit(write("r.md", ONE))).verdict == "PASS"
    assert study.audit(write("other.md", ONE)).verdict == "HOLD"
    assert study.audit(write("r.md", f"# Second draft\n\n{ONE}")).verdict == "PASS"


@pytest.mark.parametrize(
    ("given", "riders", "now"), [("supported", "14,000", "contradicted"), ("contradicted", "41,200", "supported")]
)
def test_a_source_that_comes_later_and_disagrees_reopens_the_decision(study, saved, write, given, riders, now):
    study.edit_manifest(machine_verdicts_count=True)
    decide(study, study.audit(write("r.md", ONE)), given)
    saved("a", f"The ferry carried {riders} riders.")
    audit = study.audit("r")
    (pair,) = audit.claims[0].pairs
    assert (audit.verdict, pair.verdict, pair.machine, pair.reopened.verdict) == ("HOLD", now, True, given)
    assert "Reopened: a person said" in on_the_page(study)


def test_a_source_that_comes_later_and_agrees_leaves_the_decision(study, saved, write):
    decide(study, study.audit(write("r.md", ONE)))
    saved("a", f"{SENTENCE}.")
    assert study.audit("r").verdict == "PASS"


def test_rejecting_the_source_reopens_the_decision(study, saved, write):
    study.import_sources(write("s.txt", A))
    saved("a", f"{SENTENCE}.")
    decide(study, study.audit(write("r.md", ONE)))
    study.mark_sources([study.sources()[0].id], rejected="Retracted.")
    assert study.audit("r").claims[0].reopened
    assert decide(study, study.audit("r")).verdict == "PASS"


@pytest.mark.parametrize("what", ["source", "sentence"])
def test_a_rejection_reopens_a_verdict_of_format_1(study, saved, write, what):
    study.import_sources(write("s.txt", A))
    saved("a", f"{SENTENCE}.")
    decide(study, study.audit(write("r.md", ONE)))
    ledger = study.path / DECISIONS.name
    line = json.loads(ledger.read_text())
    del line["report"], line["rejected"]
    ledger.write_text(json.dumps(line | {"version": 1}) + "\n")
    report = study.path / "audits/r/report.yaml"
    report.write_text(report.read_text().replace(f"version: {FORMAT}", "version: 1"))
    assert study.review("r").verdict == "PASS"

    if what == "source":
        study.mark_sources([study.sources()[0].id], rejected="Retracted.")
    else:
        study.reject(study.search("ferry riders")["evidenceRows"][0]["evidenceId"], "A misprint.")
    audit = study.review("r")
    (pair,) = audit.claims[0].pairs
    assert (audit.verdict, pair.verdict, pair.reopened.verdict) == ("HOLD", "unsupported", "supported")
    assert decide(study, audit).verdict == "PASS"


def test_a_decision_works_through_the_other_claims_only_once(study, saved, write, monkeypatch):
    saved("a", f"{SENTENCE}. It sails at night.")
    audit = study.audit(write("r.md", f"{SENTENCE} [1]. It sails at night [1].\n\n[1] {A}\n"))
    seen = []
    real = checking.with_decisions
    monkeypatch.setattr(checking, "with_decisions", lambda claim, *rest: seen.append(claim.id) or real(claim, *rest))
    decide(study, audit)
    assert seen.count(audit.claims[1].id) == 1


def test_a_repeat_of_a_supported_claim_is_decided_as_it_was_shown(study, saved, write):
    saved("a", f"{SENTENCE}.")
    audit = study.audit(write("r.md", f"{SENTENCE} [1].\n\n# Summary\n\n{SENTENCE}.\n\n[1] {A}\n"))
    assert (audit.claims[-1].letter, audit.claims[-1].pairs) == ("D", [])
    with pytest.raises(InputError, match="does not cite"):
        study.decide("r", audit.claims[-1].id, "supported", url=A)


def test_a_decision_on_a_text_that_has_changed_since_it_was_shown_is_refused(study, saved, write):
    saved("a", f"{SENTENCE}.")
    audit = study.audit(write("r.md", ONE))
    saved("a", "The ferry sank.")
    with pytest.raises(InputError, match="changed after this was shown"):
        decide(study, audit, url=A, revision=audit.claims[0].pairs[0].checksum)


def test_names_that_share_their_start_are_two_reports(study, write):
    for year in ("2025", "2026", "2025"):
        study.audit(write(f"{LONG}{year}.md", f"Sales rose in {year}."))
    assert len(study.reports()) == 2
    assert "2026" in study.audit(study.reports()[1]).claims[0].text
    study.score(f"{LONG}2025", {"scope": 3})
    assert [row.report_in_words for row in study.compare()] == ["partly scored (1 of 16 questions)", "not assessed"]


def test_a_batch_keeps_every_article(study, write):
    lines = [
        json.dumps({"id": name, "article": f"Sales rose by {n}%."}) for n, name in enumerate([LONG + "a", LONG, LONG])
    ]
    study.audit_batch(write(f"{LONG}.jsonl", "\n".join(lines)))
    assert len(study.reports()) == 3


def test_a_batch_needs_no_temporary_folder(study, write, monkeypatch):
    monkeypatch.delattr(tempfile, "mkdtemp")
    assert len(study.audit_batch(write("runs.jsonl", json.dumps({"article": ONE})))["reports"]) == 1


def test_a_text_is_audited_and_stored_as_its_file_would_be(study, saved, write):
    saved("a", f"{SENTENCE}.")
    assert audit_text(study, ONE, "r") == study.audit(write("r.md", ONE), same_name="ask")
    assert len(audit_text(study, TWO, "r").claims[0].pairs) == 2
    assert study.reports() == ["r"]


@pytest.mark.parametrize("text", [" ", ONE * 2])
def test_a_text_that_is_empty_or_too_large_is_not_stored(study, text, monkeypatch):
    monkeypatch.setattr(reader, "MAX_REPORT_BYTES", len(ONE))
    with pytest.raises(InputError, match=r"^r\.md"):
        audit_text(study, text, "r")
    assert study.reports() == []


def test_only_a_review_has_the_fields_of_a_review(study, write):
    audited = study.audit(write("r.md", ONE)).model_dump()
    of_a_review = {"guidance", "rubric", "sample", "documents", "denied", "read_off"}
    assert study.review("r").model_dump().keys() - audited == of_a_review


def test_a_used_name_is_a_version_or_another_report_as_the_analyst_says(study, write):
    study.audit(write("r.md", ONE), same_name="ask")
    study.audit(write("r.md", ONE), same_name="ask")
    with pytest.raises(InputError, match="new version or another report"):
        study.audit(write("r.md", TWO), same_name="ask")
    assert study.audit(write("r.md", TWO), same_name="another").name == "r-2"
    assert len(study.audit("r").claims[0].pairs) == 1


def test_a_removed_report_takes_its_decisions_along_and_its_files_are_kept(study, saved, write, axiskit):
    saved("a", f"{SENTENCE}.")
    decide(study, study.audit(write("r.md", ONE)))
    study.score("r", {"scope": 7})
    axiskit("remove", study.path, "--report", "r")
    assert study.reports() == [] and "claims: 0" in (study.path / "logs/public-material-gate.yaml").read_text()
    assert [file.read_text() for file in study.path.glob(".replaced/*/audits/r/*.md")] == [ONE]
    again = study.audit(write("r.md", ONE))
    assert (again.verdict, again.scorecards["report"].score) == ("HOLD", None)


def test_a_removed_report_takes_its_clashes_along(study, saved, write, tmp_path):
    def clashes_shown():
        return len(study.clashes()), "clashes" in [action.reason for action in study.status().next_actions]

    saved("a", f"{SENTENCE}.")
    audit = study.audit(write("r.md", ONE))
    other = Study(shutil.copytree(study.path, tmp_path / "other"))
    decide(study, audit, "supported", by="ana")
    decide(other, audit, "contradicted", by="ben")
    with (study.path / DECISIONS.name).open("ab") as ledger:
        ledger.write((other.path / DECISIONS.name).read_bytes())
    assert clashes_shown() == (2, True)
    study.remove_report("r")
    (claim,) = study.audit(write("r.md", ONE)).claims
    assert (clashes_shown(), claim.clash, claim.machine) == ((0, False), "", True)


def test_an_emptied_score_is_cleared_and_a_partly_scored_card_is_not_ranked(study, saved, write):
    saved("a", f"{SENTENCE}.")
    study.audit(write("r.md", ONE))
    study.score("r", {"scope": 9, "reasoning": 4})
    study.score("r", {"scope": "", "reasoning": 1})
    audit = study.audit("r")
    card = audit.scorecards["report"]
    assert (card.metrics["request_fulfillment"].value, card.partly_scored) == (None, "1 of 16 questions")
    assert (audit.lowest, study.compare()[0].report) == ("evidence", None)
    assert "partly scored" in on_the_page(study)
    study.score("r", {name: "N/A" for parts in rubric().values() for name in parts} | {"scope": 1})
    assert (study.audit("r").lowest, study.compare()[0].report) == ("report", 1)


def test_every_kind_of_line_that_format_1_wrote_is_read(study, write):
    study.audit(write("r.md", ONE))
    decided = {"event": "decide", "claim": "c", "text": "So.", "verdict": "supported", "note": "", "sources": {"": ""}}
    events = [
        decided | {"machine": False},
        decided | {"machine": True, "quotes": [{"text": "So", "start": 0, "end": 2}]},
        {"event": "score", "report": "r", "file": "f.md", "scores": {"scope": 7.0, "body": None}, "machine": True},
        {"event": "split", "text": "So and so.", "claims": ["So.", "So."]},
    ]
    head = {"version": 1, "at": "2025-01-01T00:00:00.000000+00:00", "by": "analyst"}
    lines = [json.dumps({**head, "id": str(number), **event}) for number, event in enumerate(events)]
    (study.path / DECISIONS.name).write_text("\n".join(lines))
    assert len(DECISIONS.read(study)) == len(events)
    assert study.review("r").scorecards["report"].by_a_model
