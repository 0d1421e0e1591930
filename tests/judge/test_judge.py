"""Invented claims and sources, model-labelled."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import InputError, verify
from kit.judge.judge import KINDS, Judge, error_rates
from kit.models.hub import pinned

NOT_SUPPORTED = {"unsure", "partial", "unsupported", "contradicted"}

# What the rules settle, with a model or without.
BY_RULE = [
    ("The ferry carried 41,200 riders in 2030.", "In 2030 the ferry carried 41200 riders. It is blue.", "supported"),
    ("The ferry carried about 41,000 riders.", "The ferry carried 41,213 riders.", "supported"),
    ("The refit cost $1.2 million.", "The refit cost $1,200,000.", "supported"),
    ("The port raised $2.5B.", "The port raised $2.5 billion.", "supported"),
    ("The crew numbers 6 people.", "The crew numbers six people.", "supported"),
    ("The pier reopened on 4 March 2031.", "The pier reopened on March 4, 2031.", "supported"),
    ("The pier stays open in winter.", "The pier stays open\nin winter.", "supported"),
    ("Fuel use fell by 12%.", "Fuel use fell by 12%. The crew did not change.", "supported"),
    ("항만 예산은 1조 2천억 원이다.", "항만 예산은 1조 2000억 원이다.", "supported"),
    ("Fuel use fell by 32% after the refit.", "Fuel use fell by 12% after the refit.", "contradicted"),
    ("The yard sold under 500 boats.", "The yard sold over 500 boats.", "contradicted"),
    ("The route is 12 km long.", "The route is 12 miles long.", "contradicted"),
    ("The pier reopened in March 2031.", "The pier reopened in March 2030.", "contradicted"),
    ("항만 예산은 2천억 원이다.", "항만 예산은 1조 2천억 원이다.", "contradicted"),
    ("港口投资为三千万元。", "港口投资为1.2亿元。", "contradicted"),
    ("Lutes have strings.", "The ferry runs on weekdays.", "unsupported"),
    ("Fuel use fell.", "Sign in to continue.", "unchecked"),
]
HELD_BACK = [
    ("The valve passed the test at all sites.", "The valve passed the test at all sites but one.", "but one"),
    ("The ferry runs every day.", "The ferry runs every day, except on holidays.", "except on holidays"),
    ("Road salt causes pipe damage.", "Road salt may be linked to pipe damage.", "may be linked to"),
    ("The bridge is unsound.", "Residents claim that the bridge is unsound.", "claim that"),
    ("The fare is refunded.", "The fare is refunded only if the trip is cancelled.", "only if the trip"),
    ("The new hull saves 30% of the fuel.", "The new hull saves up to 30% of the fuel.", "up to 30%"),
    ("The line breaks even.", "Suppose that fares double. In that case the line breaks even.", "fares double"),
]
# A claim's figure, its source's, and the verdict.
SPELLINGS = [
    ("1.2 euros", "1.200 euros", "unsure"),
    ("1,200 euros", "1.200 euros", "unsure"),
    ("1.200 euros", "1200 euros", "unsure"),
    ("1.200 euros", "1.200 euros", "supported"),
    ("7 euros", "1.200 euros", "contradicted"),
    ("1,200,000 euros", "1 200 000 euros", "supported"),
    ("200 euros", "1 200 euros", "contradicted"),
    ("1,200 francs", "1'200 francs", "supported"),
    ("€1,240.50", "€1.240,50", "supported"),
    ("45%", "4,5 %", "contradicted"),
    ("5%", "5-10%", "partial"),
    ("10%", "between 5 and 10%", "partial"),
    ("10 million", "5 to 10 million", "unsure"),
    ("5 million to 10 million", "5 to 10 million", "supported"),
    ("between $3 million and $5 million", "$3-5 million", "supported"),
    ("$3-5 billion", "$3-5 million", "contradicted"),
    ("5-10%", "10-15%", "contradicted"),
    ("500 euros", "at least 500 euros", "unsure"),
    ("more than 500 euros", "500 euros", "unsure"),
    ("30%", "as much as 30%", "partial"),
]
KOREAN_SPELLINGS = [
    ("3,500만 원", "3천 5백만 원", "supported"),
    ("5,000만 원", "오천만 원", "supported"),
    ("500만 원", "오천만 원", "contradicted"),
    ("3억~5억 원", "3~5억 원", "supported"),
    ("5억 원", "3~5억 원", "partial"),
]
SMALL_FAULTS = [
    ("The trial was held in Slovakia.", "The trial was held in Slovenia."),
    ("The scheme began in Austria.", "The scheme began in Australia."),
    ("The tenant paid the landlord.", "The landlord paid the tenant."),
    ("The builder sued the council.", "The council sued the builder."),
    ("The merger lifted prices and lowered wages.", "The merger lowered prices and lifted wages."),
    ("The council approved the new pier.", "The council never approved the new pier."),
    ("The coating eliminates rust.", "The coating brings reductions in rust."),
    ("The paint eliminates rust on hulls.", "The paint brings reductions in rust on hulls. Fans eliminate fumes."),
    ("The score was set by Orvel-4.", "The score was set by Orvel-3."),
    ("The pier is safe.", "It is not true that the pier is safe."),
    ("Output grew from 10 to 5 tonnes.", "Output grew from 5 to 10 tonnes."),
]


@pytest.fixture(params=["words", pytest.param("entailment", marks=pytest.mark.model)])
def judge(request, monkeypatch):
    monkeypatch.setenv("AXISKIT_JUDGE", request.param)
    return Judge()


def judged(judge, cases):
    """By their claims. All at once, so that each model is loaded once."""
    return {cases[n][0]: judgement for n, judgement in judge.check_each([case[:2] for case in cases])}


def test_figures_are_compared_by_their_values(judge):
    by_claim = judged(judge, BY_RULE)
    assert {claim: by_claim[claim].verdict for claim in by_claim} == {claim: verdict for claim, _, verdict in BY_RULE}
    assert (
        by_claim["The yard sold under 500 boats."].reason == "The source says over 500 where the claim says under 500."
    )


@pytest.mark.parametrize(
    ("claim", "reason"),
    [
        ("The port is home to 158,349 old ferries.", "The source's closest sentence does not say 158,349."),
        ("The port is home to three of the oldest ferries.", "The source says one where the claim says three."),
    ],
)
def test_one_of_is_named_as_a_figure_only_against_another_such_count(claim, reason):
    assert Judge().check(claim, "The port is home to one of the oldest ferries.").reason == reason


@pytest.mark.parametrize(
    ("sentence", "spellings"),
    [("The harbour fee rose by {} last year.", SPELLINGS), ("항만 전력 설비의 예산은 {}이다.", KOREAN_SPELLINGS)],
)
def test_a_spelling_passes_only_for_the_one_value_that_it_has(judge, sentence, spellings):
    for claimed, said, verdict in spellings:
        assert judge.check(sentence.format(claimed), sentence.format(said)).verdict == verdict, (claimed, said)


def test_figures_in_a_row_of_a_table_may_be_one_or_several(judge):
    assert judge.check("Ferry sales were 340.", "Ferry sales 120 340 560").verdict == "unsure"


def test_a_figure_that_one_sentence_bears_out_does_not_clash_with_another(judge):
    source = "Adjusted profit was $12 million. Net profit was $15 million a year, twice the earlier $7 million a year."
    claim = "Adjusted profit was $12 million a year and net profit $15 million a year."
    assert "$7 million" not in judge.check(claim, source).reason


def test_a_claim_too_long_to_read_does_not_pass(judge):
    source = "The ferry runs on weekdays. " * 200
    result = judge.check(f"{source}The pier burned down.", source)
    assert result.verdict == "unsure" and "5,000 characters" in result.reason


@pytest.mark.model
def test_a_sentence_whose_end_the_model_would_not_see_does_not_pass():
    source = "The ferry calls at " + "a small island, then at a quiet bay, then at " * 25 + "the old pier."
    result = Judge().check(source.replace("the old pier", "no pier"), source)
    assert result.verdict == "unsure" and "too long for the model" in result.reason


def test_a_dropped_hedge_or_exception_is_partial_and_named(judge):
    by_claim = judged(judge, HELD_BACK)
    for claim, _, words in HELD_BACK:
        assert (by_claim[claim].verdict, words in by_claim[claim].reason) == ("partial", True), by_claim[claim]


def test_a_small_fault_is_never_supported(judge):
    assert [claim for claim, one in judged(judge, SMALL_FAULTS).items() if one.verdict not in NOT_SUPPORTED] == []


def test_the_quote_keeps_the_condition_of_the_sentence_before(judge):
    source = "The harbour is old. The study covers only summer sailings. Delays average nine minutes."
    quotes = [quote.text for quote in judge.check("Delays average nine minutes.", source).quotes]
    assert quotes == ["Delays average nine minutes.", "The study covers only summer sailings."]


def test_a_verdict_says_what_the_source_lacks(judge):
    result = judge.check("The night ferry was refitted at Tarnby in winter.", "The night ferry was refitted in winter.")
    assert result.verdict != "supported" and result.missing == ["Tarnby"] and "“Tarnby”" in result.reason


def test_by_words_a_paraphrase_is_unsure_and_the_reason_says_why():
    result = Judge().check("The council took the builder to court.", "The council sued the builder.")
    assert (result.verdict, result.judged_by, result.model) == ("unsure", "words judge", "")
    assert "only a near-verbatim claim" in result.reason


@pytest.mark.model
def test_the_model_tells_who_did_what():
    """Every claim here has exactly its source's words, so words alone can flag none of them."""
    swapped = [SMALL_FAULTS[2], SMALL_FAULTS[3], SMALL_FAULTS[4]]
    assert {one.verdict for one in judged(Judge(), swapped).values()} == {"contradicted"}
    assert Judge().check("The builder was sued by the council.", "The council sued the builder.").verdict == "supported"


@pytest.mark.model
def test_the_model_passes_a_paraphrase_and_quotes_the_sentence_that_says_it():
    said = "After the refit, the ferry burned less fuel and did not lose speed."
    source = f"Fuel for the ferry is bought after each refit. The town is small. {said}"
    result = Judge().check("The ferry used less fuel after the refit.", source)
    assert (result.verdict, [quote.text for quote in result.quotes]) == ("supported", [said])
    assert result.model == f"MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli@{pinned('entailment').revision}"


@pytest.mark.model
def test_a_contradiction_names_the_two_phrases():
    result = Judge().check("The survey found tickets costly in winter.", "Our survey found tickets cheap in winter.")
    assert (result.verdict, result.reason) == ("contradicted", "The source says “cheap” where the claim says “costly”.")


@pytest.mark.model
def test_the_language_chooses_the_model():
    filler = "The town has two schools. Rain is common in autumn. The market opens early. Most roofs are red. " * 5
    true = [
        ("여객선 승객이 늘었다.", "지난해 여객선 승객이 크게 증가했다."),
        ("渡轮的乘客变多了。", "去年渡轮的乘客大幅增加。"),
        ("Die Fähre ist im Winter in Betrieb.", "Die Fähre ist auch im Winter in Betrieb."),
        ("도서관은 화재로 소실되었다.", f"{filler}The library was destroyed by a fire. {filler}"),
    ]
    false = [
        ("여객선 승객이 줄었다.", true[0][1]),
        ("渡轮的乘客变少了。", true[1][1]),
        ("Die Fähre ist im Winter nicht in Betrieb.", true[2][1]),
        ("도서관은 화재로 소실되지 않았다.", true[3][1]),
    ]
    by_claim = judged(Judge(), true + false)
    assert {one.judged_by for one in by_claim.values()} == {"entailment-multilingual judge"}
    assert [claim for claim in dict(true + false) if by_claim[claim].support > 0.5] == [claim for claim, _ in true]
    assert by_claim[true[3][0]].quotes[0].text == "The library was destroyed by a fire."


@pytest.mark.model
@pytest.mark.parametrize("kind", KINDS)
def test_every_released_setting_names_its_judge(kind, monkeypatch):
    monkeypatch.setenv("AXISKIT_JUDGE", kind.upper())
    result = Judge().check("The council sued the builder.", "The council sued the builder.")
    assert (result.verdict, result.judged_by) == ("supported", f"{kind} judge")
    assert f"How the {kind} judge did" in error_rates([result])


def test_an_unknown_judge_is_refused_with_the_choices(monkeypatch):
    monkeypatch.setenv("AXISKIT_JUDGE", "oracle")
    with pytest.raises(InputError, match="entailment-small"):
        Judge()


def test_with_no_model_it_judges_by_words_and_says_so(write, axiskit, monkeypatch, tmp_path):
    monkeypatch.delenv("AXISKIT_JUDGE")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    done = axiskit("verify", write("p.jsonl", json.dumps({"claim": "Fares fell.", "source": "Fares fell."})), "--json")
    assert "words alone" in done.stderr
    assert [(one["verdict"], one["judged_by"]) for one in done.json["results"]] == [("supported", "words judge")]


def test_error_rates_are_those_measured_on_text_in_that_language():
    def rates(text):
        return error_rates([Judge().check(text, text)])

    assert all(name in rates("The ferry is late.") for name in ("ExpertQA", "WiCE", "PubHealthTab", "FinDVer"))
    assert "KLUE" in rates("여객선이 늦었다.") and "WiCE" not in rates("여객선이 늦었다.")
    assert rates("渡轮晚点了。") == "The error rates of the words judge are not measured for Chinese."


def test_pairs_are_read_as_windows_saves_them(write):
    lines = [json.dumps({"ID": n, "Claim": case[0], "Source": case[1]}) for n, case in enumerate(BY_RULE, 1)]
    results = verify(write("pairs.jsonl", "\r\n\r\n".join(lines).encode("utf-16")))
    assert [result.verdict for result in results] == [verdict for *_, verdict in BY_RULE]


PIECES = [
    "ferry",
    "12",
    "1,5",
    "%",
    "$",
    "km",
    "May",
    "not",
    ". ",
    "\n",
    "十",
    "万",
    "조",
    "년",
    " ",
    "GPT-4",
    "½",
    "may ",
    "0",
    " 200",
    ".200",
    "-",
    " to ",
    "from ",
    " million",
    "오",
    "천",
    " 원",
    "三",
    "点",
]
TEXTS = st.lists(st.sampled_from(PIECES)).map("".join)


@given(TEXTS, TEXTS)
def test_every_quote_stands_at_its_offsets(claim, rest):
    source = f"{rest} The ferry sails. {claim}"
    result = Judge().check(f"{claim} ferry", source)
    assert all(source[quote.start : quote.end] == quote.text for quote in result.quotes)
    assert result.quotes
    assert 0 <= result.support <= 1
