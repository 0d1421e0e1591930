"""What a chat model adds, whichever way it is reached."""

import json

import pytest

from tests.chats import PATH, REPORT, SOURCE, material_of, prompt_of


def test_discovery_asks_four_angles_and_a_critic_once(study, server, replies, notices):
    replies["axes"] = {"axes": [{"name": "Tenants", "why": "They pay the bills."}, {"name": "Groundless"}]}
    replies["critique"] = {"objections": [{"name": "Tenants", "why": "Few rent."}]}
    for _ in range(2):
        (idea,) = [proposal for proposal in study.discover_with_model() if proposal.origin == "model"]
    assert (len(idea.surfaced_by), idea.confidence, len(server.requests)) == (4, "low", 5)
    assert notices[0] == "This makes up to 50 calls to tiny, of up to 32,000 tokens."
    assert server.requests[0].headers["Authorization"] == "Bearer not-a-real-key"
    assert not any(b"not-a-real-key" in path.read_bytes() for path in study.path.rglob("*") if path.is_file())


def test_groups_get_the_models_names_and_no_denied_source_is_sent(example, server, replies):
    denied = example.sources()[0]
    example.edit_manifest(exclude=[denied.url])
    replies["names"] = {"groups": [{"id": 1, "name": "A better name"}, {"id": 99, "name": "No such group"}]}
    renamed = [proposal for proposal in example.discover_with_model() if "model:tiny" in proposal.surfaced_by]
    assert [(proposal.label, proposal.origin) for proposal in renamed] == [("A better name", "sources")]
    sent = "".join(map(prompt_of, server.requests))
    assert example.sources()[1].title in sent and denied.title not in sent


def test_the_critic_sees_no_source_body_and_never_blocks(study, saved, server, replies):
    saved("trial", "A body that stays private.")
    replies["critic"] = {"findings": [{"message": "Tenants are missing.", "severity": "blocking"}]}
    review = study.attack_with_model()
    (raised,) = [finding for finding in review.findings if finding.by == "model:tiny"]
    assert (review.verdict, raised.severity) == ("conditional_pass", "major")
    assert b"stays private" not in server.requests[0].body


@pytest.mark.parametrize(
    ("quote", "verdict"), [("여객선은 승객 900명을 실어 날랐다.", "supported"), ("Made up words.", "unsure")]
)
def test_a_second_opinion_needs_a_quote_that_is_in_the_source(study, saved, write, server, replies, quote, verdict):
    saved("review", SOURCE)
    opinion = {"verdict": "Supported", "quotes": [quote]}
    replies["opinions"] = lambda material: {"opinions": [{"id": material["claims"][0]["id"], **opinion}]}
    replies["rubric"] = {"scores": {"scope.1.c": 6, "scope.1.q": 8}}
    study.audit(write("r.md", REPORT))
    for _ in range(2):
        result = study.audit_with_model("r")
    assert (result.claims[0].verdict, result.claims[0].machine, result.verdict) == (verdict, True, "HOLD")
    assert (result.scorecards["report"].score, result.scorecards["report"].notes[-1]) == (7, "Scored by model:tiny.")
    assert len(server.requests) == 2


@pytest.mark.parametrize(("added", "count"), [("", 2), (" and sank", 1)])
def test_a_long_claim_is_cut_unless_the_cut_adds_words(study, write, replies, added, count):
    first = "The old blue night ferry carried 900 paying winter riders"
    second = "burned 40 tonnes of cheap heavy marine diesel fuel"
    replies["atoms"] = {"sentences": [{"number": 0, "claims": [first, f"The ferry {second}{added}"]}]}
    study.audit(write("r.md", f"{first} and {second} [1].\n\n[1] https://example.org/review"))
    assert len(study.audit_with_model("r").claims) == count


def test_race_scores_both_reports(study, write, server, replies):
    criteria = {"dimension_weight": {"insight": 1}, "criterions": {"insight": [{"criterion": "Depth"}]}}
    study.audit(write("r.md", REPORT))
    study.set_task("r", reference=write("other.md", "It sailed."), criteria=write("c.jsonl", json.dumps(criteria)))
    replies["race"] = {"scores": {"race.insight.1.target": 6, "race.insight.1.reference": 2}}
    metrics = study.audit_with_model("r").scorecards["report"].metrics
    sent = material_of(prompt_of(server.requests[1]))
    assert (sent["target"], sent["reference"]) == (["The ferry carried 900 riders [cited]."], ["It sailed."])
    assert metrics["race_insight"].value == 0.75


def test_a_failing_endpoint_or_the_cap_leaves_the_result_without_it(study, server, replies, notices, monkeypatch):
    monkeypatch.setenv("AXISKIT_CHAT_CALLS", "2")
    assert study.discover_with_model() and len(server.requests) == 2
    assert any("not in the form" in text for text in notices)
    server.routes[PATH] = (500, "", {})
    assert study.attack_with_model().verdict == "conditional_pass" and "status 500" in notices[-1]
