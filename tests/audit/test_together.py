"""A claim is judged as it is meant, and against its sources together. Everything here is invented."""

import pytest

from kit.audit import checking, together
from kit.audit.decisions import DECISIONS, Decided
from kit.audit.verdicts import WorkFinding, flag_works
from kit.judge.judge import Judgement
from kit.judge.quotes import quote_at
from kit.text.identity import normal_url
from kit.text.remarks import read_again
from kit.text.tables import tables_in
from tests.evidence.test_spans import opened, sentence
from tests.pdfs import column, pdf

A, B, C = (f"https://example.org/{name}" for name in "abc")
LISTED = f"\n\n[1] {A}\n[2] {B}\n[3] {C}\n"
OF_A = "Brekke charges $240 a tonne."
OF_B = "Tornby charges $600 a tonne."
ONLY_TOGETHER = "Delivery from Tornby is free."
RANGE = "Prices range from $240 at Brekke to $600 at Tornby"


class Bench:
    """Stands in for the judge, which finds part of the claim in each source, and gives `joint` for several."""

    def __init__(self):
        self.joint = "supported"
        self.alone = "partial"
        self.asked = []

    def __call__(self, folder, questions, seconds):
        self.asked += questions
        return [self.judgement(question.source()) for question in questions]

    def judgement(self, text):
        is_joint = text.count(" charges ") > 1
        wanted = [OF_A, OF_B, ONLY_TOGETHER] if is_joint else [OF_A, OF_B]
        quotes = [quote_at(text, text.index(each), text.index(each) + len(each)) for each in wanted if each in text]
        if not is_joint:
            return Judgement(verdict=self.alone, quotes=quotes, reason="Alone.")
        quotes = [quote.model_copy(update={"figure": "1"}) for quote in quotes]
        heading = quote_at(text, 0, text.index("\n"))
        return self.joint and Judgement(verdict=self.joint, quotes=[heading, *quotes], reason="Both.", working="1 < 2")


@pytest.fixture
def bench(monkeypatch):
    stand_in = Bench()
    monkeypatch.setattr(checking, "judgements", stand_in)
    monkeypatch.setattr(together, "judgements", stand_in)
    return stand_in


@pytest.fixture
def sources(study, saved):
    study.edit_manifest(machine_verdicts_count=True)
    first = saved("a", pdf(column("A cover."), column(OF_A)))
    second = saved("b", pdf(column("A cover."), column("A list."), column(OF_B, ONLY_TOGETHER)))
    return first, second


@pytest.fixture
def audit(study, write):
    def run(text=f"{RANGE} [1][2].", **options):
        return study.audit(write("r.md", text + LISTED), **options)

    return run


def test_they_are_judged_as_whom_they_mean_and_the_reason_says_so(saved, audit):
    saved("a", "The Lindau baths opened in 2024. The Lindau baths are heated by wood.")
    claim = audit("The Lindau baths opened in 2024 [1]. They are heated by wood [1].").claims[1]
    assert (claim.text, claim.verdict) == ("They are heated by wood.", "supported")
    assert claim.reason.endswith("“They” is read as “the Lindau baths”.")


def test_the_same_words_about_two_parties_are_two_citations(saved, audit):
    saved("a", "Brekke is listed. Tornby is listed. Brekke ships by sea.")
    result = audit("Brekke is listed [1]. It ships by sea [1].\n\nTornby is listed [1]. It ships by sea [1].")
    assert [claim.verdict == "supported" for claim in result.claims] == [True, True, True, False]
    assert result.scorecards["evidence"].metrics["citation_accuracy"].of == 4


def test_the_judge_is_given_what_stands_around_a_claim_the_nearest_first(sources, bench, audit):
    audit("# Mills\n\n## In 2031\n\nTwo mills bid. Brekke charged $240 a tonne [1], while Tornby asked for more money.")
    context = next(question.context for question in bench.asked if question.claim.startswith("Brekke"))
    assert context.split("\n") == ["Tornby asked for more money.", "Two mills bid.", "In 2031", "Mills"]


def test_an_item_follows_what_leads_to_its_list_and_not_the_item_above(sources, bench, audit):
    audit("The bids of 2031 were these:\n\n- Brekke bid $240 [1].\n- Tornby bid $600 [1].")
    assert {each.context for each in bench.asked if "$" in each.claim} == {"The bids of 2031 were these:"}


@pytest.mark.parametrize(
    ("repeat", "is_excused"),
    [
        ("## Summary\n\nThe yearly output was 400 tonnes.", True),
        ("## Tornby\n\nThe yearly output was 400 tonnes.", False),
        ("## Summary\n\nIn 2032 it rained. The yearly output was 400 tonnes.", False),
        ("Tornby's mill is new. The yearly output was 400 tonnes.", False),
    ],
)
def test_the_same_words_under_another_party_or_year_are_no_repeat(saved, audit, repeat, is_excused):
    saved("a", "The yearly output was 400 tonnes.")
    result = audit(f"# Mills\n\n## Brekke\n\nThe yearly output was 400 tonnes [1].\n\n{repeat}")
    assert (result.claims[-1].letter == "D") == is_excused


def test_sources_together_give_the_verdict_and_each_citation_keeps_its_own(study, sources, bench, audit):
    result = audit()
    (claim,) = result.claims
    assert (claim.verdict, claim.reason, claim.working, result.verdict) == ("supported", "Both.", "1 < 2", "PASS")
    assert [pair.verdict for pair in claim.pairs] == ["partial", "partial"]
    assert result.scorecards["evidence"].metrics["citation_accuracy"].value == 0
    assert "only together: 1." in result.scorecards["evidence"].notes[0]
    assert bench.asked[-1].source().startswith(f"# {sources[0].title}\n\n")


def test_each_quote_is_placed_in_its_own_source(sources, bench, audit):
    (claim,) = audit().claims
    assert [(quote.url, quote.page, quote.text) for quote in claim.quotes[:2]] == [(A, 2, OF_A), (B, 3, OF_B)]
    alone = {pair.url: pair.quotes[0] for pair in claim.pairs}
    assert all((each.start, each.end) == (alone[each.url].start, alone[each.url].end) for each in claim.quotes[:2])


def test_a_second_reading_of_one_source_sets_aside_nothing_of_another(saved, bench, audit):
    saved("a", f"{OF_A}\n\n| Mill | Tonnes |\n| --- | --- |\n| Brekke | 40 |")
    saved("b", f"An old line.\n\n{read_again([1])}\n\n{OF_B}")
    audit()
    text = bench.asked[-1].source()
    assert len(tables_in(text)) == 1 and "\nAn old line." not in text


def test_no_second_run_where_one_source_is_enough_or_the_other_adds_nothing(saved, sources, bench, audit):
    saved("c", "The weather was fine all year.")
    audit(f"{RANGE} [1][3].")
    bench.alone = "supported"
    audit()
    assert len(bench.asked) == 4


def test_it_waits_until_its_sources_were_read_together(sources, bench, audit):
    bench.joint = None
    result = audit()
    assert (result.waiting, result.claims[0].verdict, result.verdict) == (1, "unchecked", "HOLD")


def test_every_round_gets_on_however_short(sources, audit):
    text = "Both Brekke and Tornby charge by the tonne [1][2]."
    audit(text, seconds=1e-9)
    result = audit(text, seconds=1e-9)
    assert result.waiting == 0 and result.claims[0].is_joint


@pytest.mark.parametrize("unread", ["[3]", "[9]"])
def test_no_joint_flag_where_a_source_could_not_be_read(sources, bench, audit, unread):
    bench.alone = "unsure"
    bench.joint = "contradicted"
    assert audit().claims[0].verdict == "contradicted"
    assert audit(f"{RANGE} [1][2]{unread}.").claims[0].verdict == "unsure"


def test_a_persons_word_on_one_source_stands_over_it(study, sources, bench, audit):
    claim = study.decide("r", audit().claims[0].id, "unsupported", url=B).claims[0]
    assert claim.verdict == "partial" and not claim.is_joint
    assert study.undecide("r", claim.id).claims[0].verdict == "supported"


def test_a_chat_models_opinion_stands_over_it(study, sources, bench, audit):
    claim = audit().claims[0]
    about = {normal_url(claim.pairs[0].url): claim.pairs[0].checksum}
    opinion = Decided(report="r", claim=claim.id, sources=about, machine=True, verdict="contradicted")
    DECISIONS.append(study, opinion, by="a model")
    assert audit().claims[0].verdict == "contradicted"


def test_a_confirmed_claim_keeps_what_was_shown_and_is_reopened_by_a_rejection(study, sources, bench, audit):
    claim = study.decide("r", audit().claims[0].id, "supported").claims[0]
    assert (claim.machine, claim.working, len(claim.quotes)) == (False, "1 < 2", 3)
    study.reject(sentence(opened(study, "Tornby delivery", sources[1].title), ONLY_TOGETHER), "It is withdrawn.")
    result = audit()
    assert result.verdict == "HOLD" and result.claims[0].reopened and result.claims[0].verdict != "supported"


def test_a_confirmed_claim_is_reopened_when_either_source_changes(study, sources, saved, bench, audit):
    assert study.decide("r", audit().claims[0].id, "supported").verdict == "PASS"
    saved("b", "Tornby has closed.")
    assert "Claims whose decision was reopened: 1 of 1." in audit().holds


def test_an_open_conflict_in_any_of_them_holds_the_report(study, sources, saved, bench, audit):
    saved("c", "# Rival\n\nDelivery from Tornby costs $9.")
    rows = [opened(study, "Tornby delivery", title).row for title in (sources[1].title, "Rival")]
    study.conflict(rows, "The cost of delivery")
    assert audit().holds == ["Claims that rest on a side of an open conflict: 1 of 1."]


def test_a_stale_copy_of_any_of_them_holds_the_report(study, saved, bench, audit, monkeypatch):
    saved("a", OF_A)
    with monkeypatch.context() as patch:
        patch.setattr("kit.store.ledger.now", lambda: "2020-01-01T00:00:00Z")
        saved("b", OF_B)
    study.edit_manifest(machine_verdicts_count=True, max_age_days=30)
    assert audit().holds == ["Claims that rest on a stale source: 1 of 1."]


def test_a_typed_copy_of_any_of_them_leaves_it_unsure(study, saved, bench, audit):
    saved("a", OF_A)
    study.add_text(OF_B, B, title="Offer")
    (claim,) = audit().claims
    assert claim.verdict == "unsure" and "typed in" in claim.reason


def test_it_rests_on_a_flagged_work_among_them(sources, bench, audit):
    claims = audit().claims
    flag_works(claims, [WorkFinding(url=B, title="", finding="retracted", reason="It was retracted.")])
    assert claims[0].rests_on_a_flagged_work
