"""Invented claims and sources, model-labelled."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import verify
from kit.judge.judge import Judge

CASES = [
    ("The ferry carried 41,200 riders in 2030.", "In 2030 the ferry carried 41200 riders. It is blue.", "supported"),
    ("The ferry carried about 41,000 riders.", "The ferry carried 41,213 riders.", "supported"),
    ("The refit cost $1.2 million.", "The refit cost $1,200,000.", "supported"),
    ("The crew numbers 6 people.", "The crew numbers six people.", "supported"),
    ("The pier reopened on 4 March 2031.", "The pier reopened on March 4, 2031.", "supported"),
    ("가람시는 300가구에 보조금을 지급했다.", "가람시는 지난해 300가구에 보조금을 지급했다.", "supported"),
    ("峰值负荷上升了18%。", "寒潮期间峰值负荷上升了18%。", "supported"),
    ("Fuel use fell by 32% after the refit.", "Fuel use fell by 12% after the refit.", "contradicted"),
    ("The route is 12 km long.", "The route is 12 miles long.", "contradicted"),
    ("The pier reopened in March 2031.", "The pier reopened in March 2030.", "contradicted"),
    ("The council approved the new pier.", "The council never approved the new pier.", "contradicted"),
    ("Fuel use rose after the hull refit.", "Fuel use fell after the hull refit.", "contradicted"),
    ("The team won the cup in 2019.", "The team won the cup this year, after its defeats of 2018.", "unsure"),
    ("Lutes have fifteen strings.", "The ferry runs on weekdays.", "unsupported"),
    ("가람시는 보조금을 지급했다.", "The city of Garam paid the grant to all of the homes.", "unsure"),
    ("Fuel use fell.", "Sign in to continue.", "unchecked"),
]


@pytest.mark.parametrize(("claim", "source", "verdict"), CASES)
def test_figures_names_and_negation_are_checked_exactly(claim, source, verdict):
    assert Judge().check(claim, source).verdict == verdict


def test_a_verdict_says_what_the_source_lacks():
    result = Judge().check(
        "The night ferry was refitted at Tarnby in winter.", "The night ferry was refitted in winter."
    )
    assert result.verdict != "supported" and result.missing == ["Tarnby"] and "Tarnby" in result.reason


def test_error_rates_are_given_only_where_they_were_measured():
    assert "% of this judge" in Judge().error_rates("The ferry is late.")
    assert "not measured" in Judge().error_rates("여객선이 늦었다.")


def test_pairs_are_read_as_windows_saves_them(write):
    lines = [json.dumps({"ID": n, "Claim": claim, "Source": source}) for n, (claim, source, _) in enumerate(CASES, 1)]
    results = verify(write("pairs.jsonl", "\r\n\r\n".join(lines).encode("utf-16")))
    assert [result.verdict for result in results] == [verdict for *_, verdict in CASES]


WORDS = st.lists(
    st.sampled_from(["ferry", "12", "1,5", "%", "$", "km", "May", "not", ". ", "\n", "十", "万", "년", " "])
)


@given(WORDS.map("".join), WORDS.map("".join))
def test_every_quote_stands_at_its_offsets(claim, source):
    result = Judge().check(claim, source)
    assert all(source[quote.start : quote.end] == quote.text for quote in result.quotes)
    assert result.support is None or 0 <= result.support <= 1


@pytest.mark.extra
def test_the_entailment_model_tells_who_did_what(monkeypatch):
    monkeypatch.setenv("AXISKIT_JUDGE", "entailment-small")
    source = "The council sued the builder."
    same, swapped = (Judge().check(claim, source) for claim in (source, "The builder was praised by the council."))
    assert same.verdict == "supported" and swapped.verdict not in ("supported", "contradicted")
    from kit.models.entailment import entailment

    assert entailment("entailment-small", source, "A lawsuit was filed.") > 0
    assert entailment("entailment-small", source, "Nobody went to court.") < 0
