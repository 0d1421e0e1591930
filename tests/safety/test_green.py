"""Supported, done and PASS are true. All content is invented."""

import pytest

from kit import InputError, Study, views
from kit.store.files import read_text
from kit.work.rights import _OPEN_TO_AGENTS

FACT = "The ferry carried 41,200 riders"
LISTED = "\n\n## References\n\n[1] https://example.org/ferry\n"


@pytest.fixture
def audited(study, saved, write):
    """Audit a report of one confirmed claim and whatever else is given."""
    saved("ferry", f"{FACT}.")

    def audit(more):
        first = study.audit(write("r.md", f"# The first year of the Tarn night ferry\n\n{FACT} [1].\n\n{more}{LISTED}"))
        return study.decide("r", first.claims[1].id, "supported")

    return audit


@pytest.mark.parametrize(
    "statement",
    [
        "We lost three ships.",
        "In short, wages fell 40%.",
        "## Conclusion\n\nThe harbour has closed for good.",
        "The mayor took bribes from the shipyard [1].",
        "The mayor took bribes from the shipyard [2].",
        "The mayor took bribes from the [shipyard](https://example.org/never-saved).",
        "This report finds that the pier is rotten.",
        "You should know that the captain lied.",
        "Wages fell.",
        "## Wages fell 40%",
        "## The mayor took bribes from the shipyard",
        "Did you know that wages fell 40%?",
        "The operator hid its losses from the council in these ways:",
        "## Summary\n\nIn Norway, the ferry carried 41,200 riders and sank.",
        "우리는 배를 잃었다.",
        "总之，港口已经关闭。",
    ],
)
def test_any_statement_holds_a_report(audited, statement):
    assert audited(statement).verdict == "HOLD"


@pytest.mark.parametrize(
    "nothing_new",
    ["## 2.1 Outlook for 2030", "What comes next?", "Key findings:", f"## Conclusion\n\nIn short, {FACT.lower()}."],
)
def test_what_states_nothing_or_repeats_a_supported_claim_does_not(audited, nothing_new):
    assert audited(nothing_new).verdict == "PASS"


def test_a_repeat_counts_again_once_its_original_falls(study, audited):
    audit = audited(f"## Conclusion\n\n{FACT}.")
    assert study.decide("r", audit.claims[1].id, "unsupported").claims[-1].needs_a_source


def test_many_statements_are_waived_at_once_and_each_can_be_taken_back(study, audited, axiskit):
    audited("## Advice\n\nBook early. Bring a coat. Ask about bicycles.")
    assert "Bring a coat." in views.review(study).html.partition("Waive the ticked ones")[2]
    listed = axiskit("waive", study.path, "r", "--json").json["claims"]
    assert len(listed) == 3 and study.audit("r").verdict == "HOLD"
    assert axiskit("waive", study.path, "r", "--uncited", "--json").json["verdict"] == "PASS"
    assert "taken by a person to need none | 3" in read_text(study.export("brief.md", report="r"))
    assert study.undecide("r", listed[1]["id"]).holds == ["Claims with no citation, which nobody has waived: 1 of 2."]


def test_a_waiver_never_covers_a_sentence_that_cites(study, audited):
    advice = audited("## Advice\n\nThe pier is rotten.").claims[-1]
    assert study.waive("r", [advice.id]).verdict == "PASS"
    cited = audited("## Advice\n\nThe pier is rotten [1].")
    assert (cited.claims[-1].id, cited.verdict) == (advice.id, "HOLD")
    with pytest.raises(InputError, match="cannot be waived"):
        study.waive("r", [advice.id])


def test_a_waiver_of_a_sentence_beside_a_citation_can_be_taken_back(study, audited):
    beside = audited(f"{FACT} [1]. Book early.").claims[-1]
    assert (beside.letter, study.waive("r", [beside.id]).claims[-1].letter) == ("B", "E")
    assert study.undecide("r", beside.id).claims[-1].letter == "B"


def test_a_claim_of_the_trail_with_no_support_holds_it_whatever_its_words(study):
    study.add_claim("The mayor took bribes.")
    assert study.packet()["verification"]["verdict"] == "HOLD"
    study.add_claim("The mayor took bribes.", important=False)
    assert study.packet()["verification"]["verdict"] == "PASS_WITH_NOTE"


@pytest.mark.parametrize(
    ("line", "address"),
    [
        ("link: https://example.org/earlier", ""),
        ("links: [https://example.org/earlier]", ""),
        ("url: follows https://example.org/earlier", ""),
        ("website: https://example.org/earlier\nsource_url: https://example.org/own", "https://example.org/own"),
    ],
)
def test_only_a_files_own_address_is_taken_from_its_front_matter(study, write, line, address):
    assert study.add(write("memo.md", f"---\ntitle: A memo\n{line}\n---\n{FACT}."))[0].url == address


@pytest.fixture
def row(study, saved):
    saved("ferry", f"{FACT}.")
    row = study.search(FACT)["evidenceRows"][0]["evidenceId"]
    study.read(row)
    return row


@pytest.mark.parametrize("variable", ["AXISKIT_TASK", "AXISKIT_AGENT"])
def test_an_agent_earns_no_pass_under_any_name(study, row, write, axiskit, monkeypatch, variable):
    claim = study.audit(write("r.md", f"{FACT} [1].{LISTED}")).claims[0].id
    stated = study.add_claim(f"{FACT}.").id
    monkeypatch.setenv(variable, "fv001")
    assert "only a person" in axiskit("decide", study.path, "r", claim, "supported", "--by", "ann", status=2).stderr
    axiskit("evidence", "support", study.path, row, stated, "--by", "analyst")
    (tie,) = study.claims()[0].ties
    assert (tie.by, tie.machine, study.audit("r").verdict) == ("agent:fv001", True, "HOLD")
    assert study.packet()["verification"]["verdict"] == "HOLD"


PERSONS_ACTS = {
    "waive": lambda study, row: study.waive("r", ["x"]),
    "loosen the manifest": lambda study, row: study.edit_manifest(machine_verdicts_count=True),
    "allow": lambda study, row: study.allow(),
    "override the gate": lambda study, row: study.schedule("collection", override="Why not."),
    "accept a risk": lambda study, row: study.accept_risk("x", "Fine."),
    "tick a task off": lambda study, row: study.done("ss001", by_hand=True),
    "label": lambda study, row: study.add("https://example.org/ferry", classification="public"),
    "settle a conflict": lambda study, row: study.resolve("x", "Mine.", both_stand=True),
    "play a claim down": lambda study, row: study.add_claim("The pier is rotten.", important=False),
    "end a person's tie": lambda study, row: study.untie(row, study.claims()[0].id),
    "reject what a person tied": lambda study, row: study.reject(row, "No."),
}


@pytest.mark.parametrize("act", PERSONS_ACTS)
def test_an_agent_cannot_do_what_is_a_persons(study, row, monkeypatch, act):
    study.support(row, text=f"{FACT}.")
    monkeypatch.setenv("AXISKIT_TASK", "fv001")
    with pytest.raises(InputError, match=r"only (a person|the analyst)"):
        PERSONS_ACTS[act](study, row)


def test_every_call_that_is_open_to_agents_exists():
    assert set(vars(Study)) > _OPEN_TO_AGENTS


def test_a_worker_with_a_task_on_lease_confirms_nothing(study, row):
    study.schedule("source-scout")
    study.next_task("bot")
    study.support(row, text=f"{FACT}.", by="bot")
    assert study.claims()[0].status == "direct-read-pending"


@pytest.mark.parametrize("down", ["/robots.txt", "/sitemap.xml", "/"])
def test_a_site_that_does_not_answer_has_no_profile(study, server, write, monkeypatch, down):
    monkeypatch.setattr("kit.web.fetch.ATTEMPTS", 1)
    server.routes[down] = (503, "", {})
    study.import_sources(write("a.txt", f"{server.url}/page"), axis="official")
    study.schedule("site-profile")
    assert study.work(allow_private=True) == {"done": 2, "failed": 1}


def test_the_report_is_not_due_while_an_axis_has_missed_a_phase(study, saved):
    def do(*phases):
        for phase in phases:
            for task in study.schedule(phase, override="A pilot.").tasks:
                study.done(task.task_id, by_hand=True)

    saved("ferry", f"{FACT}.")
    phases = ["collection", "classification", "source-verification", "fact-verification"]
    do(*phases)
    assert study.status().next_actions[-1].reason == "all_done"
    study.add_axis("Ice")
    for done, phase in enumerate(phases[1:]):
        do(phases[done])
        assert [action.detail for action in study.status().next_actions[:1]] == [f"Schedule {phase} for Ice."]
        assert "all_done" not in [action.reason for action in study.status().next_actions]


def test_a_file_that_an_agent_calls_a_page_bears_nothing_out(study, saved, write, monkeypatch):
    monkeypatch.setenv("AXISKIT_TASK", "dr001")
    saved("ferry", "The mayor took bribes.")
    assert study.audit(write("r.md", f"The mayor took bribes [1].{LISTED}")).verdict == "HOLD"
