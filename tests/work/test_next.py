"""What comes next: the status says it, and each screen of the plan shows the same."""

import pytest
from bs4 import BeautifulSoup

from kit import Study, views
from tests.screens import buttons, press

PLANNING = ["overview", "board", "findings", "map_editor", "proposals", "landscape", "outside_view"]
GATED = ["collection", "classification", "source-verification", "fact-verification"]


def finish(study, *phases):
    for phase in phases:
        for task in study.schedule(phase).tasks:
            study.done(task.task_id, by_hand=True)


def steps(study):
    """Each step's reason, call and phase, once every screen is seen to agree with them."""
    actions = study.status().next_actions
    pages = {name: BeautifulSoup(getattr(views, name)(study).html, "html.parser") for name in PLANNING}
    for name, page in pages.items():
        assert page.p.text.startswith(f"Next: {actions[0].detail}") and page.text.count("Next:") == 1, name
        assert page.p["class"] == ["error" if actions[0].blocking else "next"], name
    for action in actions:
        assert action.detail in pages["overview"].text and action.detail in pages["board"].text
        assert not action.call or hasattr(Study, action.call)
    phases = [action.phase for action in actions if action.phase]
    assert [option["value"] for option in pages["board"].select("[name=phase] [selected]")] == phases[:1]
    offered = [act["arguments"]["phase"] for _, act in buttons(str(pages["findings"])) if act.get("call") == "schedule"]
    assert offered == phases
    assert {act["call"] for _, act in buttons(str(pages["board"].select("button.main")))} <= {actions[0].call}
    return [" ".join(filter(None, [action.reason, action.call, action.phase])) for action in actions]


def test_from_a_new_study_to_the_report(study, saved):
    assert steps(study) == ["no_schedule schedule source-scout", "gate_not_run attack"]
    study.edit_axis("official", priority="high")  # A critical axis that is scouted in vain would block.
    study.schedule("source-scout")
    assert steps(study) == ["pending_tasks work", "gate_not_run attack"]
    for task in study.tasks():
        study.done(task.task_id, by_hand=True)
    assert steps(study) == ["gate_not_run attack"]
    study.attack()
    for phase in GATED:
        assert steps(study) == [f"next_phase schedule {phase}"]
        finish(study, phase)
    assert steps(study) == ["no_documents add"]
    saved("a", "Rated output is measured.")
    assert steps(study) == ["all_done"]


def test_sources_are_asked_for_only_while_there_are_none(study, write):
    assert study.status().next_actions[0].detail.startswith("Bring in")
    study.import_sources(write("s.csv", "title\nFan noise\n"))
    assert study.status().next_actions[0].detail.startswith("Choose your axes")


def test_a_new_axis_is_said_to_have_no_scouting_task(study):
    study.schedule("source-scout")
    study.attack()
    study.add_axis("Grid")
    assert steps(study) == ["gate_stale attack", "axes_not_scheduled schedule source-scout", "pending_tasks work"]
    study.attack()
    assert (
        study.status().next_actions[0].detail == "Not every axis has a scouting task. Schedule source-scout for Grid."
    )
    press(views.findings(study), "Make the source-scout schedule")
    assert steps(study) == ["pending_tasks work", "next_phase schedule collection"]


def test_a_new_axis_is_collected_before_the_next_phase_and_only_through_an_open_gate(study):
    study.attack()
    finish(study, "collection")
    study.add_axis("Grid")
    assert steps(study) == ["gate_stale attack"]
    study.attack()
    assert steps(study) == ["axes_not_collected schedule collection"]


def test_the_workers_are_not_offered_for_tasks_behind_a_shut_gate(study):
    study.attack()
    study.schedule("collection")
    study.add_finding("Tenants are missing.", severity="blocking")
    assert steps(study) == ["gate_fail apply_fix"]
    assert "Run the workers" not in views.board(study).html


def test_a_failed_task_comes_before_the_open_ones(study):
    study.done(study.schedule("source-scout").tasks[0].task_id, failed="The site is down.")
    assert steps(study) == ["failed_tasks retry", "pending_tasks work", "gate_not_run attack"]


def test_an_empty_map_asks_for_an_axis(study):
    for axis in study.map().axes:
        study.remove_axis(axis.id)
    assert steps(study)[0] == "no_schedule add_axis"


@pytest.mark.parametrize(
    ("file", "first"), [("schedule/domain-map.yaml", "plan_unreadable"), ("done/ss001.yaml", "unreadable_files")]
)
def test_a_broken_file_comes_first(study, write, file, first):
    study.schedule("source-scout")
    write(f"study/{file}", "status: [done")
    assert study.status().next_actions[0].reason == first


def test_nobody_is_told_to_write_while_a_claim_is_stale(study, saved):
    def next_on_the_evidence():
        step = next(action for action in study.status().next_actions if action.on_evidence)
        for screen in (views.questions, views.share):
            assert BeautifulSoup(screen(study).html, "html.parser").p.text.startswith(f"Next: {step.detail}")
        assert step.detail in views.overview(study).html
        return step.reason

    question = "How many riders the ferry carried?"
    study.add_axis("Ferry", questions=[question])
    saved("ferry", "The ferry carried 41,200 riders.")
    assert next_on_the_evidence() == "questions_not_searched"
    study.search_questions()
    assert next_on_the_evidence() == "answers_to_read"
    study.accept_answer(study.questions()[-1].proposed[0].id)
    assert next_on_the_evidence() == "write_the_brief"
    saved("ferry", "The ferry carried 39,000 riders.")
    assert next_on_the_evidence() == "stale_claims"
    assert "Write the" not in " ".join(action.detail for action in study.status().next_actions)
