import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from kit.models.chat import Chat
from kit.store.yamlfile import template

PATH = "/v1/chat/completions"


@pytest.fixture
def replies(server, monkeypatch):
    """The scripted reply to each prompt, by the prompt's name."""
    scripted = {}

    def answer(request):
        system = json.loads(request.body)["messages"][0]["content"]
        name = next((name for name in scripted if system.startswith(template("prompts.yaml")[name])), None)
        return {"choices": [{"message": {"content": f"```json\n{json.dumps(scripted.get(name))}\n```"}}]}

    server.routes[PATH] = answer
    for name, value in {"URL": f"{server.url}/v1", "MODEL": "tiny", "KEY": "not-a-real-key"}.items():
        monkeypatch.setenv(f"AXISKIT_CHAT_{name}", value)
    return scripted


def test_discovery_asks_four_angles_and_a_critic_once(study, server, replies, notices):
    replies["axes"] = {"axes": [{"name": "Tenants", "why": "They pay the bills."}, {"name": "Groundless"}]}
    replies["critique"] = {"objections": [{"name": "Tenants", "why": "Few rent."}]}
    for _ in range(2):
        (idea,) = [proposal for proposal in study.discover_with_model() if proposal.origin == "model"]
    assert (len(idea.surfaced_by), idea.confidence, len(server.requests)) == (4, "low", 5)
    assert "up to 6 calls" in notices[0]
    assert server.requests[0].headers["Authorization"] == "Bearer not-a-real-key"
    assert not any(b"not-a-real-key" in path.read_bytes() for path in study.path.rglob("*") if path.is_file())


def test_the_critic_sees_no_source_body_and_never_blocks(study, saved, server, replies):
    saved("trial", "A body that stays private.")
    replies["critic"] = {"findings": [{"message": "Tenants are missing.", "severity": "blocking"}]}
    review = study.attack_with_model()
    (raised,) = [found for found in review.findings if found.by == "model:tiny"]
    assert (review.verdict, raised.severity) == ("conditional_pass", "major")
    assert b"stays private" not in server.requests[0].body


@pytest.mark.parametrize(
    ("quote", "verdict"), [("여객선은 승객 900명을 실어 날랐다.", "supported"), ("Made up words.", "unsure")]
)
def test_a_second_opinion_needs_a_quote_that_is_in_the_source(study, saved, write, replies, quote, verdict):
    saved("review", "여객선은 승객 900명을 실어 날랐다.")
    replies |= {
        "opinion": {"verdict": "Supported", "quote": quote},
        "rubric": {"scores": {"scope.1.c": 6, "scope.1.q": 8}},
    }
    study.audit(write("r.md", "The ferry carried 900 riders [1].\n\n[1] https://example.org/review"))
    result = study.audit_with_model("r")
    assert (result.claims[0].verdict, result.claims[0].machine, result.verdict) == (verdict, True, "HOLD")
    assert (result.scorecards["report"].score, result.scorecards["report"].notes[-1]) == (7, "Scored by model:tiny.")


@pytest.mark.parametrize(("added", "count"), [("", 2), (" and sank", 1)])
def test_a_long_claim_is_cut_unless_the_cut_adds_words(study, write, replies, added, count):
    first, second = (
        "The old blue night ferry carried 900 paying winter riders",
        "burned 40 tonnes of cheap heavy marine diesel fuel",
    )
    replies["atoms"] = {"sentences": [{"number": 0, "claims": [first, f"The ferry {second}{added}"]}]}
    study.audit(write("r.md", f"{first} and {second} [1].\n\n[1] https://example.org/review"))
    assert len(study.audit_with_model("r").claims) == count


def test_a_failing_endpoint_or_the_cap_leaves_the_result_without_it(study, server, replies, notices, monkeypatch):
    monkeypatch.setenv("AXISKIT_CHAT_CALLS", "2")
    assert study.discover_with_model() and len(server.requests) == 2
    assert any("not in the form" in text for text in notices)
    server.routes[PATH] = (500, "", {})
    assert study.attack_with_model().verdict == "conditional_pass" and "status 500" in notices[-1]


@pytest.mark.extra
def test_the_protocol_against_a_real_server(study, monkeypatch, tmp_path):
    pytest.importorskip("fastapi", reason="needs transformers[serving]")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port, model = probe.getsockname()[1], "HuggingFaceTB/SmolLM2-135M-Instruct"
    monkeypatch.setenv("AXISKIT_CHAT_URL", f"http://127.0.0.1:{port}/v1")
    monkeypatch.setenv("AXISKIT_CHAT_MODEL", model)
    monkeypatch.setenv("AXISKIT_CHAT_SECONDS", "400")
    words = [Path(sys.executable).with_name("transformers"), "serve", model, "--host", "127.0.0.1", "--port", str(port)]
    with (log := tmp_path / "serve.log").open("w") as output:
        served = subprocess.Popen([*words, "--dtype", "float32"], stdout=output, stderr=output)
    try:
        while True:
            assert served.poll() is None, log.read_text()
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.5)
        # The model is too small to keep to a JSON form, so this stops at the reply's text.
        reply = Chat(study, 1)._call([{"role": "user", "content": "What is the capital of France? One word."}])
        assert "Paris" in reply
    finally:
        served.kill()
