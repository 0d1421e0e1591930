"""Verdicts as they come. Every report and source here is invented."""

import pytest

from kit import views
from kit.judge import judge as judges
from kit.judge.judge import PAIRS_AT_ONCE, Judge
from tests.screens import press

COLOURS = ["red", "blue", "green", "grey", "white", "black", "pink", "brown", "tan", "teal"]
PLAIN = [f"The {colour} boat has a bell." for colour in COLOURS]
IMPORTANT = [f"Pier {number} took {number}00 riders." for number in range(1, PAIRS_AT_ONCE + 1)]
A_MOMENT = 1e-9


@pytest.fixture
def report(saved, write):
    saved("log", " ".join(PLAIN + IMPORTANT))
    cited = "".join(f"{sentence[:-1]} [1].\n\n" for sentence in PLAIN + IMPORTANT)
    return write("report.md", f"{cited}[1] https://example.org/log")


@pytest.fixture
def asked(monkeypatch):
    claims = []
    real_read = judges.read

    def read(model, pairs):
        claims.extend(claim for claim, *_ in pairs)
        return real_read("", pairs)

    monkeypatch.setattr(judges, "read", read)
    return claims


def test_important_claims_come_first_and_a_stopped_audit_goes_on(study, report, asked):
    first = study.audit(report, seconds=A_MOMENT)
    assert [claim.text for claim in first.claims if claim.verdict == "supported"] == IMPORTANT
    assert (first.waiting, first.verdict, first.holds[0]) == (10, "HOLD", "Claims that wait for the judge: 10 of 18.")
    assert study.audit("report").waiting == 0
    assert sorted(asked) == sorted(PLAIN + IMPORTANT)


def test_an_unfinished_audit_never_passes(study, report):
    study.edit_manifest(machine_verdicts_count=True)
    assert study.audit(report, seconds=A_MOMENT).verdict == "HOLD"
    assert study.audit(report).verdict == "PASS"


def test_an_interrupt_loses_no_verdict(study, report, asked, monkeypatch):
    real = Judge.check_each

    def interrupted(judge, pairs):
        if asked:
            raise KeyboardInterrupt
        return real(judge, pairs)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Judge, "check_each", interrupted)
        study.audit(report)
    assert study.audit("report", seconds=0).waiting == len(PLAIN)


def test_nothing_is_judged_twice_in_another_version_or_report(study, report, write, asked):
    text = report.read_text()
    study.audit(report)
    study.audit(write("report.md", "A short report [1].\n\n[1] https://example.org/log"))
    study.audit(write("other.md", text))
    assert sorted(asked) == sorted([*PLAIN, *IMPORTANT, "A short report."])


def test_a_live_screen_judges_nothing_until_it_is_asked_to(study, report, asked):
    study.audit(report, seconds=0)
    views.reports(study)
    review = views.review(study)
    assert asked == [] and "wait for the judge: 18 of 18" in review.html
    press(review, "Judge them")
    assert len(asked) == 18 and "wait for the judge" not in review.html


@pytest.mark.model
def test_verdicts_by_words_give_way_once_the_model_is_there(study, saved, write, monkeypatch):
    saved("log", "The ferry arrived late on Monday.")
    report = write("r.md", "The ferry was late on Monday [1].\n\n[1] https://example.org/log")
    with monkeypatch.context() as patch:
        patch.setattr(judges, "download", lambda name: None)
        assert [(c.verdict, c.judged_by) for c in study.audit(report).claims] == [("unsure", "words judge")]
        assert "could not be downloaded" in views.review(study).html
    assert [(c.verdict, c.judged_by) for c in study.audit(report).claims] == [("supported", "entailment judge")]
    assert "DeBERTa-v3-base-mnli-fever-anli@" in (study.path / "audits/r/audit.json").read_text(encoding="utf-8")


def test_the_command_tells_verdicts_as_they_come(study, report, monkeypatch, capsys):
    from kit.cli import audit as command

    monkeypatch.setattr(command, "_SECONDS_A_ROUND", A_MOMENT)
    command.audit(study.path, report)
    told = capsys.readouterr().err
    assert told.index(IMPORTANT[-1]) < told.index("left to judge: 10") < told.index(PLAIN[0])
