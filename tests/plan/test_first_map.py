"""The first map's subject, kinds and first guess, and the controls around them. All topics are invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import InputError, Study, views
from kit.plan.discovery.frameworks import kind_names
from kit.plan.map.lenses import all_lenses
from kit.store.yamlfile import template
from kit.text.topics import subject_of_topic
from kit.views.lab import study_to_open
from tests.plan.test_screening import searched
from tests.screens import buttons, on_the_page, press, send


def questions(study):
    return [question for axis in study.map().axes for question in axis.questions]


def proposal(study, **fields):
    return next(each for each in study.proposals() if all(getattr(each, name) == fields[name] for name in fields))


@pytest.mark.parametrize(
    ("topic", "subject"),
    [
        ("Heat pumps in cold climates", "heat pumps in cold climates"),
        ("Should our town ban leaf blowers?", "leaf blowers"),
        ("Choosing a payroll system for a chain of regional bakeries", "a payroll system"),
        ("Does hybrid work hurt promotion?", "hybrid work and promotion"),
        ("Is Tarnwell's business model sustainable?", "Tarnwell's business model"),
        ("The economic impact of tariffs on farmers", "tariffs"),
        ("Why did the Orvel League decline?", "the Orvel League"),
        ("What's behind the fall in ferry use?", "the fall in ferry use"),
        ("Should Orvel restock its lakes?", "lakes"),
        ("Which schemes reduce litter?", "litter"),
        ("Why are so many bakeries closing?", "bakeries"),
        ("Night ferries: costs, risks and demand", "Night ferries"),
        ("야간 여객선은 안전한가?", "야간 여객선"),
        ("夜间渡轮是否安全？", "夜间渡轮"),
        ("?", "?"),
        ("Why", "Why"),
        ("How to", "How to"),
    ],
)
def test_the_subject_of_a_topic(topic, subject):
    assert subject_of_topic(topic) == subject


@given(
    st.lists(
        st.sampled_from(
            [
                "Why",
                "who",
                "is",
                "the",
                "Should",
                "we",
                "to",
                "of",
                "on",
                "cause",
                "?",
                ":",
                "왜",
                "은",
                "가",
                "是否",
                "X",
            ]
        )
    ).map(" ".join)
)
def test_any_topic_has_a_short_subject(topic):
    assert len(subject_of_topic(topic)) <= 60


def test_every_english_question_is_short_asks_one_thing_and_names_the_subject():
    asked = [question for lens in all_lenses().values() for question in lens["en"][1:]]
    for kind in kind_names("en"):
        angles = template(f"frameworks/{kind}.yaml")["angles"].values()
        asked += [question for angle in angles for question in angle["en"]["questions"]]
    for question in asked:
        assert len(question.split()) <= 12 and question.count("{subject}") == 1 and ", and " not in question, question


def test_questions_follow_the_topic_and_the_subject_but_ones_own_stay(study):
    study.accept(study.discover())
    own = "Do heat pumps in cold climates need a backup?"
    study.add_axis("Backup", questions=[own, "For “Heat pumps in cold climates”, who pays?"])
    study.park(study.discover()[-1].id)
    before = questions(study)
    study.describe(subject="air-source units")
    assert [question for question in questions(study) if "air-source units" not in question] == before[-2:]
    study.describe(topic="Should we build solar farms?")
    assert questions(study)[-2:] == [own, "For “Should we build solar farms?”, who pays?"]
    assert all("solar farms" in question for question in questions(study)[:-2])
    assert all("solar farms" in question for each in study.proposals() for question in each.questions)
    study.undo()
    study.undo()
    assert questions(study) == before


def test_a_question_with_a_claim_keeps_its_words(study, notices):
    first, second, *_ = questions(study)
    study.add_claim("A permit is needed.", question=first)
    study.describe(subject="air-source units")
    assert first in questions(study) and second not in questions(study) and "keep their words" in notices[-1]


def test_the_lab_study_takes_the_topic_and_guess_of_the_first_cell(tmp_path):
    path = study_to_open(tmp_path / "s2", example=False).path
    study = views.open_study(path, topic="야간 여객선", guess="소음")
    assert (study.overview().topic, study.overview().first_guess) == ("야간 여객선", "소음")
    assert {"공식 자료", "소음"} <= {axis.label for axis in study.map().axes} and "s2" not in "".join(questions(study))
    assert views.open_study(path, topic="Another").map().topic == "야간 여객선"


def test_undo_brings_back_the_topic_and_the_guess(study):
    study.describe(guess="noise")
    screen = views.sources(study)
    ((_, undo),) = buttons(press(screen, "Save", topic="Ferries", guess="fares")["said"])
    send(screen, **undo)
    assert (study.overview().topic, study.overview().first_guess) == ("Heat pumps in cold climates", "noise")


def test_a_market_axis_that_was_chosen_is_not_dropped_for_room(study):
    study.accept(study.discover())
    study.accept(study.discover()[-1].id)
    study.accept(study.discover())
    assert study.map().axes[-1].id == "market"


def test_three_kinds_are_offered_and_an_angle_of_any_can_be_taken(study):
    study.describe(kinds=["history"], topic="A tax on solar farms")
    kinds = study.kinds()
    assert len(kinds.angles) == 3 and list(kinds.angles) == ["history", *kinds.others]
    lens, label = next(iter(kinds.angles[kinds.others[0]].items()))
    screen = views.proposals(study)
    press(screen, f"+ {label}")
    assert study.map().axes[-1].lens == lens and f"✓ {label}" in screen.html and study.kinds().used == ["history"]


@pytest.mark.parametrize("not_applicable", [None, "Another team has it."])
def test_an_angle_that_is_set_aside_hides_none_of_another_kind(study, not_applicable):
    study.describe(kinds=["energy"])
    study.park("costs", not_applicable=not_applicable)
    study.describe(kinds=["technology-choice"])
    other = proposal(study, lens="technology-choice/costs")
    assert other.promoted == "watch" and proposal(study, lens="energy/costs").promoted == "no"
    assert not any(finding.not_applicable for finding in study.attack().findings)
    assert study.accept(other.id)[0].lens == "technology-choice/costs"


def test_not_applicable_answers_the_attack_and_has_a_way_back(study):
    study.describe(kinds=["energy"])
    screen = views.proposals(study)
    assert "empty" in press(screen, "Not applicable", not_applicable=" ")["error"]
    press(screen, "Not applicable", not_applicable="The price is fixed.")
    assert [finding.accepted for finding in study.attack().findings if finding.accepted] == ["The price is fixed."]
    press(screen, "Open it again")
    assert not any(finding.accepted for finding in study.attack().findings)
    assert proposal(study, id="costs").promoted == "watch"


def test_a_merge_and_a_split_keep_the_priority_and_the_first_guess(study, write):
    searched(study, write, {"noise": 12, "pools": 12})
    group = proposal(study, origin="sources")
    study.describe(guess=group.label)
    critical = [each.id for each in study.discover() if each.priority == "critical"]
    study.merge_proposals([*critical, group.id])
    merged = proposal(study, why="Merged by you.")
    study.split_proposal(merged)
    halves = [each for each in study.proposals() if each.why == "Split by you."]
    assert [(each.priority, each.guessed) for each in [merged, *halves]] == [("critical", True)] * 3


def test_the_screen_says_where_each_part_of_the_guess_is(study):
    study.describe(guess="guidelines, noise, tenants")
    study.accept("noise", label="Sound")
    rows = study.proposals().first_guess
    assert [(row.axis, row.proposal) for row in rows] == [("Official sources", ""), ("Sound", ""), ("", "tenants")]
    screen = views.proposals(study)
    assert "covered by the axis “Official sources”" in screen.html and "not on the map" in screen.html
    press(screen, "Give it its own axis")
    assert study.map().axes[-1].label == "guidelines" and study.map().axes[-1].questions


def test_an_open_task_follows_its_axis(study):
    study.schedule("source-scout")
    study.edit_axis("official", label="Regulators", questions=["Who licenses installers?"])
    offer = study.next_task("Ana")
    assert offer.task.title == "Scout: Regulators" and "- Who licenses installers?" in offer.brief
    assert "Which regulations apply" not in offer.brief + on_the_page(study)


def test_the_board_marks_a_task_failed_with_a_reason(study):
    study.schedule("source-scout")
    screen = views.board(study)
    assert "reason is empty" in press(screen, "Mark as failed", failed="")["error"]
    assert "marked as failed" in press(screen, "Mark as failed", failed="The site is down.")["said"]
    assert (study.tasks()[0].status, study.tasks()[0].outcome) == ("failed", "The site is down.")


def test_a_scouting_fix_says_to_do_its_task(study):
    study.done(study.schedule("source-scout").tasks[0].task_id, by_hand=True)
    assert study.attack().verdict == "fail"
    said = press(views.findings(study), "Add a scouting task")["said"]
    assert "Added the task ss004. Do it in notebook 3" in said and "applied" not in said


def test_a_conditional_pass_with_no_finding_gives_its_reason(study):
    study.accept(study.discover())
    assert study.attack().verdict == "conditional_pass"
    html = views.findings(study).html
    assert "has no sources yet" in html and "stay on file" not in html


def test_another_screen_starts_afresh_with_a_new_study(study, write):
    searched(study, write, {"noise": 3})
    other = views.sources(study)
    send(other, view={"words": "noise"}, pick=["all"])
    earlier = other._study
    study.start_over("Ferries")
    send(other, reload=True)
    assert other.selection == [] and other._study != earlier and "words" not in other._view


def test_sources_are_found_by_angle_and_scope_and_come_back_in_scope(study, write):
    searched(study, write, {"noise": 3})
    first, second, third = study.find_sources()
    study.edit_sources([first], angle="critical")
    study.mark_sources([second], rejected="An advert")
    assert study.find_sources("critical") == [first] and study.find_sources("out of scope") == [second]
    assert study.find_sources("in scope") == [first, third]
    assert "1 source back in scope" in press(views.sources(study), "Take it back in")["said"]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda study: study.add_axis(" "),
        lambda study: study.edit_axis("market", label=""),
        lambda study: study.add_axis("official  Sources"),
        lambda study: study.edit_axis("market", label="Official sources"),
        lambda study: study.accept("costs", label="Official sources"),
        lambda study: study.edit_sources(study.find_sources(), year=20222),
    ],
)
def test_a_mistyped_label_or_year_is_refused(study, write, mistake):
    searched(study, write, {"noise": 1})
    before = study.map(), study.sources()
    with pytest.raises(InputError):
        mistake(study)
    assert (study.map(), study.sources()) == before


def test_an_error_on_a_screen_shows_no_id_or_cache_path(tmp_path):
    study = Study.create(tmp_path / "s", "Ferries")
    screen = views.sources(study)
    gone = send(screen, call="apply_fix", arguments={"finding": "1f2e3d4c"})["error"]
    assert gone == "That finding is no longer there, so nothing was changed."
    missing = send(screen, call="import_sources", arguments={"files": [str(study.path / ".cache/uploads/a.ris")]})
    assert "a.ris" in missing["error"] and ".cache" not in missing["error"]
