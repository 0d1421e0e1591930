"""Every report and source here is invented."""

import csv
import json
from collections import Counter

import pytest
import yaml

from kit import InputError, views
from kit.audit import metrics
from kit.audit.scoring import rubric
from kit.audit.verdicts import sample
from kit.judge.judge import Judge

REFERENCES = "\n\n## References\n\n" + "".join(
    f"[{n}] https://example.org/{name}\n" for n, name in enumerate(["review", "refit", "never-saved"], 1)
)
REPORT = (
    "The ferry carried 41,200 riders [1].\n\nThe ferry carried 41,200 riders [1].\n\nFuel use fell by 32% [2].\n\n"
    f"The pier reopened in 2031 [3].{REFERENCES}"
)


@pytest.fixture
def audit(study, saved, write):
    saved("review", "The ferry carried 41,200 riders. The crew numbers six.")
    saved("refit", "Fuel use fell by 12%. Critics say that the new engine failed twice in ice.")
    return lambda text=REPORT, **options: study.audit(write("report.md", text), **{"own": True} | options)


def test_the_seven_published_deer_scores_are_reproduced(shared_data):
    given, expected = (
        json.loads((shared_data / f"deer/{name}.json").read_bytes()) for name in ("judgments", "expected")
    )
    cited = [claim for claim in given["claims"] if claim["class"] in "ABC"]
    references = given["references"]
    counts = metrics.Counts(
        classes=Counter(claim["class"] for claim in given["claims"]),
        checked_claims=len(cited),
        supported_claims=sum(claim["result"] == "supported" for claim in cited),
        pairs=given["pairs"]["num_citations"],
        supported_pairs=given["pairs"]["num_supported"],
        listed=references["num_unique_references"],
        used=references["num_used"],
        unreachable=references["num_error"],
        reliable=references["num_reliable"],
        graded=references["num_used"],
        supported_by_reference=list(references["supported_cited_counts"].values()),
    )
    scores = {
        "information_integrity": metrics.integrity(counts),
        "information_sufficiency": metrics.sufficiency(counts),
    }
    for name in rubric():
        items = {
            f"{part}.{element}.{item}": None if score == "N/A" else score
            for part, elements in given["rubric"][name].items()
            for element, scored in elements.items()
            for item, score in scored.items()
        }
        scores[name] = metrics.sub_dimensions(items)
        assert scores[name].keys() == rubric()[name].keys()
    assert {name: metrics.dimension(parts) for name, parts in scores.items()} == expected["score_avgs"]


def test_race_by_hand(study, audit, write):
    criterions = {
        "insight": [{"criterion": "Causes", "weight": 0.75}, {"criterion": "Limits", "weight": 0.25}],
        "readability": [{"criterion": "Order", "weight": 1}],
    }
    task = {"id": 1, "dimension_weight": {"insight": 0.6, "readability": 0.4}, "criterions": criterions}
    audit()
    with pytest.raises(InputError, match="line 1"):
        study.set_task("report", criteria=write("c.jsonl", json.dumps(task).replace("0.6", "NaN")))
    study.set_task("report", criteria=write("c.jsonl", json.dumps(task)), reference=write("ref.md", "A reference."))
    for key, (own, other) in {"insight.1": (8, 4), "insight.2": (4, 8), "readability.1": (5, 10)}.items():
        study.score("report", {f"race.{key}.target": own, f"race.{key}.reference": other})
    # Insight is 7 against 5. The totals are 0.6 × 7 + 0.4 × 5 = 6.2 and 0.6 × 5 + 0.4 × 10 = 7.
    measured = audit().scorecards["report"].metrics
    assert [measured[f"race_{name}"].value for name in ("insight", "readability", "overall")] == pytest.approx(
        [7 / 12, 5 / 15, 6.2 / 13.2], abs=1e-4
    )


def test_fact_by_hand(audit):
    # Four pairs: one repeat is dropped, and one is unchecked. Of the other two, one is supported.
    measured = audit().scorecards["evidence"].metrics
    assert (measured["citation_accuracy"].value, measured["citation_accuracy"].of) == (0.5, 2)
    assert (measured["effective_citations"].value, measured["unchecked"].value) == (1, 1)


def test_what_nobody_scored_has_no_score(audit):
    result = audit()
    assert (result.scorecards["report"].score, result.scorecards["process"].score) == (None, None)
    assert "no trail" in result.scorecards["process"].notes[0] and result.lowest == "evidence"


def test_the_cards_are_independent(study, audit):
    study.search("ferry riders")
    study.search("engine failed", counter=True)
    before = audit().scorecards
    study.score("report", {"writing_quality": "9,5", "Scope": 8, "reasoning": "n/a"})
    polished = audit(REPORT.replace("The pier", "Happily, the pier")).scorecards
    assert (polished["report"].score, polished["evidence"]) == (8, before["evidence"])
    broken = audit(REPORT.replace("[1].", "[7].")).scorecards
    assert broken["evidence"] != before["evidence"] and broken["process"] == before["process"]
    settled = audit().scorecards
    for _ in range(3):
        study.search("ferry riders")
    assert audit().scorecards == settled


def test_only_a_contradiction_counts_as_counter_evidence_that_was_left_out(study, saved, audit):
    saved("critic", "The ferry carried 12,000 riders. That is a failure.")
    saved("limits", "A limitation of the ferry count is that riders were counted by hand.")
    study.search("ferry riders", counter=True)
    study.search("engine failed", counter=True)
    card = audit("The ferry carried 41,200 riders.").scorecards["process"]
    assert (card.score, card.weakest) == (5, "counter_evidence_left_out")
    assert card.notes == [
        "Found against line 1, and left out: “The ferry carried 12,000 riders.”",
        "Other passages that speak of failures or doubts, with no contradiction found: 2.",
    ]
    assert audit("The crew numbers six.").scorecards["process"].score == 10
    both = "The ferry carried 41,200 riders. Critics reply that the ferry carried only 12,000 riders."
    assert audit(both).scorecards["process"].score == 10


def test_the_other_side_of_a_recorded_conflict_counts_where_the_report_takes_one(example, write):
    def left_out(text):
        return (
            example.audit(write("r.md", text), own=True)
            .scorecards["process"]
            .metrics["counter_evidence_left_out"]
            .value
        )

    one_side = "Households saved 31% on their heating bills after the switch."
    assert left_out(one_side) == 1
    assert left_out(f"{one_side} Those that left wood stoves saved nothing, and their complaints grew.") == 0
    assert left_out("The valley has 46 trained installers.") == 0


def test_each_score_under_ten_says_what_would_raise_it(example):
    example.score("draft-report", {"scope": 3, "completeness": 8, "reasoning": 10})
    scores = example.scorecards().to_frame().dropna(subset="score").set_index("metric")
    assert list(scores["advice"] != "") == list(scores["score"] < 10) and scores["card"].nunique() == 3
    assert "what it leaves out" in scores["advice"]["request_fulfillment"]
    assert scores["advice"]["conflicts_settled"] == "Settle the open conflicts (1)."
    assert "To raise it:</b> Search for evidence against" in views.review(example).html


@pytest.mark.model
def test_a_request_is_judged_by_meaning_and_the_nearest_passage_is_named(audit):
    text = "The crew numbers six.\n\nFares went up by a tenth last spring."
    card = audit(text, request="Cover ticket prices, and carbon emissions.").scorecards["report"]
    assert card.metrics["request_addressed"].value == 0.5
    assert "“Cover ticket prices” seems addressed in other words, at line 3: “Fares went up" in " ".join(card.notes)
    assert "“carbon emissions” seems never addressed. The nearest is line" in " ".join(card.notes)


def test_a_handed_in_packet_is_the_trail(study, audit, write):
    packet = write("p.json", json.dumps(study.search("ferry riders")))
    (study.path / "evidence/searches.jsonl").unlink()
    assert audit(packets=[packet]).scorecards["process"].metrics["required_lanes_run"].value == 1
    with pytest.raises(InputError, match="not an EvidencePacket"):
        audit(packets=[write("bad.json", "{}")])


def test_an_important_claim_passes_once_confirmed_and_that_outlasts_a_new_version(study, audit):
    text = f"The ferry carried 41,200 riders [1].{REFERENCES}"
    first = audit(text)
    assert (first.verdict, first.claims[0].verdict, first.claims[0].machine) == ("HOLD", "supported", True)
    assert study.decide("report", first.claims[0].id, "supported", by="desk 4").verdict == "PASS"
    assert audit(f"# A new title\n\n{text}").claims[1].judged_by == "desk 4"
    changed = text.replace("41,200", "41200")
    assert audit(changed).verdict == "HOLD"
    study.edit_manifest(machine_verdicts_count=True)
    assert audit(changed).verdict == "PASS"


def test_unsure_pairs_give_a_range_and_a_reviewed_sample_an_estimate(study, saved, audit):
    saved("review", "여객선은 승객을 실어 날랐다.")
    result = audit("".join(f"Boat {n} carried riders [1].\n\n" for n in range(10)) + REFERENCES)
    assert result.scorecards["evidence"].metrics["citation_accuracy"].in_words == "0% to 100% of 10"
    for (claim, _), verdict in zip(sample(result.claims), ["supported"] * 4 + ["unsupported"], strict=False):
        measured = study.decide("report", claim.id, verdict).scorecards["evidence"].metrics
    assert (measured["citation_accuracy"].in_words, measured["citation_accuracy"].score) == ("40% to 90% of 10", 4)
    assert measured["estimated_accuracy"].in_words == "80% (59% to 88%), from 5 reviewed"


def test_faults_that_need_no_judge(audit):
    text = (
        "Night riders grew by 20% last year. Of the staff, 30 of 120 (40%) left.\n\n"
        "| Pier | Riders |\n| - | - |\n| East | 10 |\n| West | 15 |\n| Total | 30 |\n\n"
        "## Conclusion\n\nNight riders grew by 25% last year."
    )
    notes = " ".join(audit(text, request="Cover night riders, and ticket prices.").scorecards["report"].notes)
    expected = ("says 25%, where line 1 says 20%", "25.0%, not 40%", "up to 25, not 30", "“ticket prices”", "no limits")
    assert [words for words in expected if words not in notes] == []
    assert "night riders”" not in notes


def test_a_second_audit_judges_nothing_again(audit, monkeypatch):
    first = audit()
    monkeypatch.setattr(Judge, "check_each", lambda *_: pytest.fail("a pair was judged again"))
    assert audit() == first


def test_the_protocols_files_the_csv_and_the_references_come_out(study, audit):
    audit()
    gate = yaml.safe_load((study.path / "logs/public-material-gate.yaml").read_bytes())
    assert gate["counts_by_verdict"] == {"SUPPORTED": 2, "CONFLICT": 1, "UNKNOWN": 1}
    with study.export("audit.csv").open(encoding="utf-8-sig") as file:
        assert [row["verdict"] for row in csv.DictReader(file)] == [
            "supported",
            "supported",
            "contradicted",
            "unchecked",
        ]
    assert study.import_references("report") == 3


def test_a_batch_pools_fact_over_the_reports_that_cite(study, audit, write):
    lines = [
        json.dumps({"id": n, "prompt": "Ferry", "article": text}) for n, text in enumerate([REPORT, "No sources."], 1)
    ]
    result = study.audit_batch(write("bench.jsonl", "\n".join(lines)))
    assert (result["citation_accuracy"], result["effective_citations"]) == (
        {"value": 0.5, "of": 2},
        {"value": 1, "of": 1},
    )
    assert [row.name for row in study.compare()] == ["bench-1", "bench-2"]


def test_the_command_makes_the_study_and_fetches_what_it_lacks(tmp_path, write, server, axiskit):
    server.routes["/a"] = "The ferry carried 41,200 riders."
    report = write("r.md", f"The ferry carried [41,200 riders]({server.url}/a).")
    words = ["audit", tmp_path / "new", report, "--fetch", "--json"]
    assert axiskit(*words).json["claims"][0]["verdict"] == "unchecked"
    assert axiskit(*words, "--allow-private", "--check", status=3).json["claims"][0]["verdict"] == "supported"
