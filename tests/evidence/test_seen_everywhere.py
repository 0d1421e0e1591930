"""One decision is seen everywhere: in audits, in the brief, and in every count. Everything here is invented."""

import shutil
from zipfile import ZipFile

import pytest

from kit import InputError, Study, views
from tests.evidence.test_spans import COMMUTERS, COUNT, CREW, FARE, REVIEW, RIVAL, opened, sentence, statuses
from tests.safety.test_no_loss import merge
from tests.screens import press

REFERENCES = "\n\n[1] https://example.org/review\n[2] https://example.org/rival\n"


@pytest.fixture
def passage(study, saved):
    saved("review", REVIEW)
    saved("rival", f"# Rival\n\n{RIVAL}")
    return opened(study, "ferry")


@pytest.fixture
def audit(study, write):
    def run(*sentences, **options):
        text = " ".join(f"{words[:-1]} [1]." for words in sentences)
        return study.audit(write("report.md", text + REFERENCES), **options)

    return run


def lose_a_conflict(study, passage):
    rival = opened(study, "ferry", "Rival").row
    study.resolve(study.conflict([passage.row, rival], "The passenger count"), "The tickets say less.", winner=rival)


def reject_the_sentence(study, passage):
    study.reject(sentence(passage, COUNT), "The tickets say less.")


@pytest.mark.parametrize("decide", [lose_a_conflict, reject_the_sentence])
def test_a_report_that_rests_on_a_rejected_sentence_is_flagged_with_the_reason(study, passage, audit, decide):
    before = audit(COUNT, FARE)
    for claim in before.claims:
        confirmed = study.decide("report", claim.id, "supported")
    assert confirmed.verdict == "PASS"

    decide(study, passage)
    after = study.audit("report")
    assert [claim.verdict for claim in after.claims] == ["unsupported", "supported"]
    assert after.claims[0].reason.endswith("The tickets say less.") and after.claims[0].reopened
    assert after.verdict == "HOLD" and after.scorecards["evidence"].score < 10
    assert study.decide("report", after.claims[0].id, "unsupported").verdict == "HOLD"
    assert audit("Most passengers were commuters.").claims[0].pairs[0].rejected is False


def test_the_briefs_summary_is_flagged_too(study, passage):
    study.support(passage.row, text=FARE)
    study.summarize(f"{COUNT[:-1]} [1].")
    reject_the_sentence(study, passage)
    summary = (
        study.export("brief.md").read_text(encoding="utf-8").partition("## Summary")[2].partition("**Questions")[0]
    )
    assert (
        "not supported" in summary.lower().replace("unsupported", "not supported")
        and "The tickets say less." in summary
    )


def test_a_claim_that_the_analyst_supported_is_their_word_with_its_caveat(study, passage, audit):
    study.support(passage.row, text=COUNT, caveat="By the operator's own count.")
    result = audit(COUNT)
    (claim,) = result.claims
    assert (claim.verdict, claim.machine, claim.judged_by) == ("supported", False, "analyst")
    assert (claim.caveat, result.verdict) == ("By the operator's own count.", "PASS_WITH_NOTE")
    study.summarize(f"{COUNT[:-1]} [1].")
    assert study.export("brief.md").read_text(encoding="utf-8").count("own count.") == 2

    (reworded,) = audit("In 2023 the ferry carried 41,200 passengers.").claims
    assert reworded.machine and reworded.caveat == claim.caveat
    assert audit(COUNT.replace("carried", "never carried")).claims[0].machine
    study.untie(passage.row, study.claims()[0].id)
    assert audit(COUNT).claims[0].machine


def test_only_a_persons_tie_that_stands_confirms_a_reports_claim(study, passage, audit, saved):
    study.support(passage.row, text=COUNT, by="agent:desk")
    study.support(passage.row, text=FARE)
    assert [claim.machine for claim in audit(COUNT, FARE).claims] == [True, False]
    saved("review", REVIEW.replace("4 crowns", "5 crowns"))
    assert [(claim.verdict, claim.machine) for claim in audit(FARE).claims] == [("contradicted", True)]


def test_an_open_conflict_holds_only_a_report_that_rests_on_it(study, passage, audit):
    for text in (COUNT, FARE):
        study.support(passage.row, text=text)
    study.conflict([passage.row, opened(study, "ferry", "Rival").row], "The passenger count")
    assert audit(FARE, own=True).verdict == "PASS"
    assert audit(COUNT).holds == ["Claims that rest on a side of an open conflict: 1 of 1."]


def test_somebody_elses_report_has_no_trail_and_is_not_held_by_the_studys(study, passage, audit):
    for text in (COUNT, CREW, COMMUTERS):
        study.support(passage.row, text=text)
    study.add_claim("Nothing bears this out.")
    result = study.decide("report", audit(FARE).claims[0].id, "supported")
    assert (result.verdict, result.scorecards["process"].in_words) == ("PASS", "no trail")

    press(views.review(study), "It came from this study")
    assert study.review("report").scorecards["process"].score is not None
    assert audit(FARE, CREW).scorecards["process"].trail == "own"


def test_a_report_that_makes_the_studys_claims_is_guessed_to_be_its_own(study, passage, audit):
    for text in (COUNT, CREW):
        study.support(passage.row, text=text)
    assert audit(COUNT).scorecards["process"].trail == "none"
    card = audit(COUNT, CREW).scorecards["process"]
    assert card.trail == "guessed" and card.notes[0].startswith("A guess")
    screen = views.review(study)
    assert "if it came from this study" in screen.html
    press(screen, "It is somebody else's")
    assert audit(COUNT, CREW).scorecards["process"].in_words == "no trail"


def test_a_dismissed_contradiction_is_not_left_out_of_a_report(study, passage, audit):
    study.support(passage.row, text=COUNT)
    (against,) = study.counter_evidence()

    def left_out():
        return audit(COUNT, own=True).scorecards["process"].metrics["counter_evidence_left_out"].value

    assert left_out() == 1
    study.not_a_conflict(against.row, against.claim)
    assert left_out() == 0


def test_a_partial_citation_is_not_shown_as_plainly_supported(study, passage, audit, write):
    first, second = audit(COUNT, FARE).claims
    study.decide("report", first.id, "supported")
    study.decide("report", second.id, "partial")
    assert "in whole or part: 100% of 2 citations. Only in part: 1." in " ".join(views.review(study).html.split())
    study.audit(write("other.md", "Fans hum."))
    assert "100% of 2, with 1 only in part" in views.reports(study).html


RULINGS = {
    "rejected": lambda study, name: study.mark_sources([name], rejected="An advertisement."),
    "out of scope": lambda study, name: study.edit_sources([name], out_of_scope="An advertisement."),
}


@pytest.mark.parametrize("way", RULINGS)
def test_a_source_that_is_ruled_out_leaves_every_count(example, write, way):
    def counts():
        in_scope = next(step.sources for step in example.flow() if step.step == "In scope" and not step.lost)
        return [example.overview().sources, len(example.landscape()), in_scope, len(covered())]

    def covered():
        return {name for cell in example.coverage() for name in cell.sources}

    claim = example.claims()[1]
    (tie,) = claim.ties
    before = counts()
    RULINGS[way](example, tie.source)
    assert counts() == [count - 1 for count in before] and tie.source not in covered()
    assert tie.source not in {source.id for source in example.evidence_status()}
    assert statuses(example)[claim.text] == "unsupported"
    assert tie.source not in {hit.source for hit in example.hits(example.search(claim.text)["packetId"])}
    citing = [pair for claim in example.review("draft-report").claims for pair in claim.pairs if pair.url == tie.url]
    assert {pair.reason for pair in citing} == {"The study ruled this source out: An advertisement."}
    with pytest.raises(InputError, match="Take it back in"):
        example.support(tie.row, claim.id)

    example.unmark_sources([tie.source])
    assert counts() == before and statuses(example)[claim.text] == "supported"


def test_undoing_a_mark_brings_back_the_one_before(study, write):
    study.import_sources(write("s.txt", "https://example.org/review\n"))
    (source,) = study.sources()
    study.mark_sources([source.id], rejected="Retracted.")
    study.mark_sources([source.id])
    assert [(each.read, each.out_of_scope) for each in study.placements()] == [(True, "")]
    study.unmark_sources([source.id])
    assert [(each.read, each.out_of_scope) for each in study.placements()] == [(False, "Retracted.")]


def test_a_sentence_that_was_rejected_in_the_abstract_is_rejected_in_the_full_text(study, saved, audit, write):
    study.import_sources(write("s.csv", f'title,url,abstract\nReview,https://example.org/review,"{COUNT} {CREW}"\n'))
    study.reject(sentence(opened(study, "ferry"), COUNT), "Retracted.")
    saved("review", REVIEW)
    assert [claim.verdict for claim in audit(COUNT, CREW).claims] == ["unsupported", "supported"]
    assert COUNT not in [answer.text for answer in study.ask("How many passengers the ferry carried?").answers]


def test_an_audit_sees_each_tie_of_a_claim(study, saved, audit):
    saved("review", f"# Summary\n\n{COUNT}\n\n# Results\n\n{COUNT} {CREW}")
    saved("rival", f"# Rival\n\n{RIVAL}")
    summary, results, rival = sorted(
        study.hits(study.search("ferry")["packetId"]), key=lambda hit: (RIVAL in hit.text, hit.line)
    )
    study.support(study.read(summary.row).row, text=COUNT)
    study.support(study.read(results.row).row, text=COUNT, caveat="By its own count.")
    study.conflict([results.row, rival.row], "The passenger count")
    result = audit(COUNT)
    assert (result.verdict, result.claims[0].caveat) == ("HOLD", "By its own count.")


def test_a_colleagues_later_tie_does_not_bring_a_source_back(study, passage, write, tmp_path):
    study.import_sources(write("s.txt", "https://example.org/review\n"))
    other = Study(shutil.copytree(study.path, tmp_path / "other"))
    study.mark_sources([study.sources()[0].id], rejected="Retracted.", by="ana")
    other.support(passage.row, text=COUNT, by="bo")
    merge(study, other)
    assert statuses(study) == {COUNT: "unsupported"}


def test_each_sentence_of_a_clash_is_settled_by_itself(study, passage, tmp_path):
    other = Study(shutil.copytree(study.path, tmp_path / "other"))
    study.reject(passage.row, "Unaudited.", by="ana")
    for text in (FARE, CREW):
        other.support(passage.row, text=text, by="bo")
    merge(study, other)
    assert set(statuses(study).values()) == {"unsupported"}
    for keep in ("bo", "ana"):
        study.settle(next(side.id for side in study.clashes() if side.by == keep))
    assert (statuses(study), study.clashes()) == ({FARE: "supported", CREW: "unsupported"}, [])


def test_a_private_documents_figure_leaves_in_no_export(study, passage):
    rival = opened(study, "ferry", "Rival")
    study.support(passage.row, text=COUNT)
    study.support(rival.row, text=RIVAL)
    assert len(study.counter_evidence()) == 2
    study.resolve(study.conflict([passage.row, rival.row], "The count"), "The memo says 12,000.", both_stand=True)
    study.edit_manifest(classifications=["unknown", "private"])
    study.label_documents([rival.document], classification="private")
    assert "12,000" not in study.export("packet.json").read_text(encoding="utf-8")
    with ZipFile(study.export("study.zip")) as archive:
        assert not [name for name in archive.namelist() if b"12,000" in archive.read(name)]
