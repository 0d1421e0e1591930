"""Copy and paste. Every source, report and reply here is invented."""

import json
import re
import subprocess
import sys
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import InputError, views
from kit.assistant import pasting
from kit.assistant.prompts import objects_in, tokens_in
from tests.chats import REPORT, SOURCE, long_report, material_of, reply_to
from tests.screens import press

AXIS = {"name": "Tenants", "angle": "critic", "why": 'They say "no", and pay: 9 in 10.', "terms": ["split_incentive"]}


def curled(text):
    return re.sub(r'(?<=[\s\[{])"|(?<=\s\\)"', "“", text).replace('"', "”")


AS_PEOPLE_PASTE = {
    "plain": str,
    "in prose and a fence": lambda text: f'Sure! As {{"asked": ...}}:\n\n```json\n{text}\n```\n\nMore {{if}} you like.',
    "curly quotes": curled,
    "rendered Markdown": lambda text: text.replace('\\"', '"'),
    "escaped Markdown": lambda text: text.replace("_", "\\_").replace("[", "\\[").replace("]", "\\]"),
    "from Windows and a page": lambda text: "\ufeff" + text.replace("\n ", "\r\n\xa0"),
    "a last comma": lambda text: text.replace("\n ]", ",\n ]"),
    "other capitals": lambda text: text.replace('"axes"', '"Axes"').replace('"name"', '"Name"'),
    "after a correction": lambda text: f"{text.replace('Tenants', 'Tenets')}\nSorry, I meant:\n{text}",
}


def proposed(study):
    return [proposal for proposal in study.proposals() if proposal.origin == "model"]


@pytest.mark.parametrize("way", AS_PEOPLE_PASTE)
def test_a_reply_is_taken_as_people_paste_it(study, way):
    (prompt,) = study.prompts("axes")
    taken = study.paste_reply("axes", AS_PEOPLE_PASTE[way](reply_to(prompt.text, axes=[AXIS])), model="A model")
    (proposal,) = proposed(study)
    assert (proposal.label, re.sub("[“”]", '"', proposal.why), proposal.terms) == (
        "Tenants",
        AXIS["why"],
        AXIS["terms"],
    )
    assert (taken.count, proposal.surfaced_by, proposal.promoted) == (1, ["model:A model (critic)"], "watch")
    assert not prompt.answered and study.prompts("axes")[0].answered


def test_the_whole_chat_can_be_pasted_and_twice_adds_nothing(study):
    (prompt,) = study.prompts("critic")
    chat = f"You said:\n{prompt.text}\nIt said:\n{reply_to(prompt.text, findings=[{'message': 'No tenants.'}])}"
    for _ in range(2):
        study.paste_reply("critic", chat)
    assert [finding.message for finding in study.findings() if finding.by == "model:pasted"] == ["No tenants."]


def test_a_reply_that_cannot_be_taken_says_why_and_changes_nothing(study):
    (prompt,) = study.prompts("axes")
    reply = reply_to(prompt.text, axes=[AXIS, {"name": "Noise", "why": "Fans hum."}])
    faults = {
        " ": "is empty",
        "I cannot help with that.": "holds no JSON",
        prompt.text: "the prompt itself",
        reply[20:]: "does not say which prompt.*or its start is cut off",
        f"```json\n{reply[:-40]}\n```\nContinue generating": "cut off",
        reply.replace('"why":', '"why"'): "damaged",
        json.dumps({"axes": [AXIS]}): "does not say which prompt",
        reply_to(prompt.text, axes=[{"why": "Nameless."}]): r"not in the form asked for \(axes.0.name",
        reply_to(study.prompts("critic")[0].text, findings=[]): "answers another prompt: the one for critic",
        "x" * 1_000_001: "over 1,000,000 characters",
        '{"a":' * 100_000: "cut off",
    }
    for pasted, message in faults.items():
        with pytest.raises(InputError, match=message):
            study.paste_reply("axes", pasted)
    study.add_axis("Landlords")
    with pytest.raises(InputError, match="an older map"):
        study.paste_reply("axes", reply)
    assert not proposed(study) and not (study.path / "logs/chat").exists()


@given(st.data())
def test_a_reply_that_is_cut_anywhere_is_refused(data):
    whole = json.dumps({"prompt": "axes-abcdef-12000-1", "axes": [AXIS, AXIS]}, indent=1)
    cut = data.draw(st.sampled_from([str, curled]))(whole)[: data.draw(st.integers(20, len(whole) - 1))]
    with pytest.raises(InputError, match="cut off"):
        objects_in(cut)


@given(st.dictionaries(st.sampled_from("abc"), st.text() | st.lists(st.text()), min_size=1))
def test_sound_json_is_never_changed(value):
    assert objects_in(f"Here:\n{json.dumps(value)}\nDone.") == [value]


def test_no_prompt_holds_a_denied_source_or_a_secret(study, saved, write):
    listed = "title,url\nHidden memo,https://secret.example.org/memo\nOpen trial,https://example.org/review"
    study.import_sources(write("s.csv", listed))
    study.add(write("memo.md", "숨은 여객선은 승객 800명을 실어 날랐다."), url="https://secret.example.org/memo")
    saved("review", f"{SOURCE} https://example.org/?token=hunter2")
    cited = (
        "It carried 800 riders [2].\n\n[1] https://example.org/review\n[2] Hidden memo https://secret.example.org/memo"
    )
    study.audit(write("r.md", f"The ferry carried 900 riders [1].\n\n{cited}"))

    def everything():
        return "".join(study.prompts(job)[0].text for job in ("axes", "critic", "opinions", "rubric"))

    assert "Hidden memo" in everything() and "숨은" in everything()
    study.edit_manifest(exclude=["secret.example.org"])
    assert "Open trial" in everything() and not re.search(r"Hidden memo|secret\.example|숨은|hunter2", everything())


def opinions(prompt, **fields):
    return reply_to(prompt.text, opinions=[{"id": each["id"], **fields} for each in material_of(prompt.text)["claims"]])


@pytest.mark.parametrize(
    ("verdict", "quotes", "shown"),
    [
        ("supported", ['그 해의 "겨울 항로"는 두 달\n동안 닫혔다.'], [SOURCE[SOURCE.index("그 해") :]]),
        ("unsupported", [], None),
        ("supported", [], "void"),
        ("supported", ["여객선은 승객 9.00명을 실어 날랐다."], "void"),
        ("contradicted", ["여객선은 승객 900명을 실어 날랐다.", "Made up words."], "void"),
        ("unsupported", ["Made up words."], "void"),
    ],
)
def test_an_opinion_stands_or_falls_with_its_quotes(study, saved, write, notices, verdict, quotes, shown):
    saved("review", SOURCE)
    study.audit(write("r.md", REPORT))
    study.paste_reply("opinions", opinions(study.prompts("opinions")[0], verdict=verdict, quotes=quotes, why="So."))
    (claim,) = json.loads((study.path / "audits/r/audit.json").read_bytes())["claims"]
    if shown == "void":
        assert claim["verdict"] == "unsure" and "void" in notices[-1]
    else:
        assert (claim["verdict"], claim["machine"], claim["judged_by"]) == (verdict, True, "model:pasted")
        assert claim["reason"].endswith("So.") and shown in (None, [quote["text"] for quote in claim["quotes"]])


def test_parts_keep_their_numbers_as_claims_are_decided_and_a_persons_word_stands(study, saved, write):
    saved("review", SOURCE)
    sentences = [f"The ferry carried {900 + n} riders [1]." for n in range(45)]
    audit = study.audit(write("r.md", "\n\n".join([*sentences, "[1] https://example.org/review"])))
    first, second, third = study.prompts("opinions")
    study.decide("r", audit.claims[20].id, "contradicted")
    assert study.paste_reply("opinions", opinions(first, verdict="unsupported")).parts_left == [2, 3]
    assert [prompt.text for prompt in study.prompts("opinions")][::2] == ["", third.text]
    both = opinions(second, verdict="unsupported") + opinions(third, verdict="unsure")
    taken = study.paste_reply("opinions", both)
    assert (taken.count, taken.parts_left, study.review("r").claims[20].verdict) == (19, [], "contradicted")


def test_two_replies_on_one_claim_are_assessed_once_and_the_first_stands(study, saved, write, monkeypatch):
    saved("review", SOURCE)
    study.audit(write("r.md", REPORT))
    first = opinions(study.prompts("opinions", tokens=5000)[0], verdict="unsupported")
    second = opinions(study.prompts("opinions", tokens=6000)[0], verdict="supported", quotes=[SOURCE])
    assess = Mock(wraps=pasting.assess)
    monkeypatch.setattr(pasting, "assess", assess)
    assert study.paste_reply("opinions", first + second).count == 1
    assert (assess.call_count, study.review("r").claims[0].verdict) == (1, "unsupported")


def test_an_opinion_on_an_older_source_or_report_is_not_taken(study, saved, write, notices):
    saved("review", SOURCE)
    study.audit(write("r.md", REPORT))
    reply = opinions(study.prompts("opinions")[0], verdict="unsupported")
    saved("review", f"{SOURCE} 새 문장이 붙었다.")
    study.audit("r")
    assert study.paste_reply("opinions", reply).count == 0 and "source has changed" in notices[-1]
    assert not study.prompts("opinions")[0].answered
    study.audit(write("r.md", f"It is new. {REPORT}"))
    with pytest.raises(InputError, match="an older report"):
        study.paste_reply("opinions", reply)


def test_a_long_report_is_scored_once_every_part_is_answered(study, write):
    study.audit(write("r.md", long_report()))
    first, second = study.prompts("rubric", tokens=7000)
    assert max(tokens_in(prompt.text) for prompt in (first, second)) <= 7000 and "part 2 of 2" in second.text
    with pytest.raises(InputError, match="Give 1 to 10"):
        study.paste_reply("rubric", reply_to(first.text, scores={"scope.1.c": 11}))
    taken = study.paste_reply("rubric", reply_to(second.text, scores={"Scope.1.C": "8", "body.1.c": "N/A"}))
    assert (taken.parts_left, study.review("r").scorecards["report"].score) == ([1], None)
    study.paste_reply("rubric", reply_to(first.text, remarks="It repeats.", scores={"scope.1.c": 5, "body.1.c": 9}))
    card = study.review("r").scorecards["report"]
    assert (card.score, card.metrics["structural_coherence"].value) == (6.5, 9)
    assert card.notes[-1].endswith("the mean of 2 parts that it read apart. Its reasons: It repeats.")


def test_a_models_score_says_so_wherever_it_stands_until_a_person_replaces_it(study, write, axiskit):
    report = write("r.md", REPORT)
    study.audit(report)
    prompt = study.prompts("rubric")[0].text
    keys = material_of(prompt)["questions"]
    study.paste_reply("rubric", reply_to(prompt, scores=dict.fromkeys(keys, 6)))
    assert study.compare()[0].report_in_words == "6.0 (scored by a model)"
    assert "report: 6.0 of 10 (scored by a model)" in axiskit("audit", study.path, report).stdout
    assert "scored by a model" in views.review(study).html
    assert "rests on a chat model" in study.export("brief.md", report="r").read_text(encoding="utf-8")
    study.score("r", dict.fromkeys(keys, 8))
    assert study.compare()[0].report_in_words == "8.0"


def test_the_rubric_shows_tables_with_their_headers_and_where_a_citation_stood(study, write):
    study.audit(write("r.md", "# Ferries\n\n| Ship | Riders |\n|-|-|\n| Tarn | 900 [1] |\n\n[1] https://example.org/a"))
    report = material_of(study.prompts("rubric")[0].text)["report"]
    assert report == ["# Ferries", "| Ship | Riders |", "| Tarn | 900 [cited] |"]


def test_the_command_line_has_the_same_two_steps(study, axiskit, write):
    printed = axiskit("prompt", study.path, "axes")
    assert "It holds the topic" in printed.stderr
    reply = reply_to(printed.stdout, axes=[AXIS, {"name": "세입자", "why": "요금을 낸다."}])
    assert axiskit("paste", study.path, "axes", write("reply.txt", reply.encode("utf-16")), "--json").json["count"] == 2
    words = [sys.executable, "-m", "kit", "paste", study.path, "critic"]
    piped = subprocess.run(words, input=reply.encode(), capture_output=True)
    assert (piped.returncode, b"another prompt" in piped.stderr) == (2, True)
    assert "no report" in axiskit("prompt", study.path, "rubric", status=2).stderr


@pytest.mark.parametrize(
    ("screen", "words", "reply"),
    [
        ("findings", "Let your own assistant attack it", {"findings": [{"message": "<b>No</b> tenants."}]}),
        ("review", "Let it score the report card", {"remarks": "<b>No</b> tenants.", "scores": {"scope.1.c": 5}}),
    ],
)
def test_a_screen_says_what_the_prompt_holds_and_shows_the_reply_as_text(example, screen, words, reply):
    shown = getattr(views, screen)(example)
    press(shown, words)
    (prompt,) = example.prompts({"findings": "critic", "review": "rubric"}[screen])
    assert "Copy the prompt" in shown.html and "Denied sources are left out" in shown.html
    assert "error" not in press(shown, "Take the answer", reply=reply_to(prompt.text, **reply))
    assert "&lt;b&gt;No&lt;/b&gt; tenants." in shown.html and "has had a reply" in shown.html
