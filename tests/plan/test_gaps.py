"""What screening does to the search for missing axes. All sources are invented."""

import math

import pytest

from kit.library.sources import by_id, record_edit
from kit.plan.attack import gaps
from kit.plan.attack.gaps import uncovered
from kit.plan.discovery import landscape

COVERED = ["frost", "grants", "installers", "tariffs"]
MISSING = ["noise", "refrigerants", "radiators"]


@pytest.fixture
def study(study, write):
    titles = [f"{word} {word}{number}" for word in COVERED + MISSING for number in range(15)]
    study.import_sources(write("s.csv", "title\n" + "\n".join(titles)))
    earlier = study.map().axes
    for word in COVERED:
        study.add_axis(word)
    for axis in earlier:
        study.remove_axis(axis.id)
    return study


@pytest.fixture(autouse=True)
def no_gap_is_overwhelming(monkeypatch):
    """Invented groups lie so far apart that each would be."""
    monkeypatch.setattr(gaps, "MAJOR_BY_LABELS", math.inf)
    monkeypatch.setattr(gaps, "MAJOR_BY_PLACEMENTS", math.inf)


def about(study, word):
    return [source.id for source in by_id(study).values() if source.title.startswith(word)]


def gap_about(study, word):
    return next((gap for gap in uncovered(study) if set(gap.sources) & set(about(study, word))), None)


def place(study, names, axis):
    record_edit(study, names, {"axis": axis, "placed": True})


def fit_none(study, names):
    record_edit(study, names, {"fits_none_of": [axis.id for axis in study.map().axes]})


def drop(study, names):
    record_edit(study, names, {"out_of_scope": "Off topic"})


def test_with_nothing_placed_a_gap_asks_about_a_few_of_its_sources(study):
    gap = gap_about(study, "noise")
    assert gap.severity == "minor"
    assert 3 <= len(gap.to_place) <= 5 and set(gap.to_place) <= set(about(study, "noise"))
    assert "No source is placed" in gap.grounds and f"place {len(gap.to_place)} more" in gap.grounds


def test_an_overwhelming_gap_is_major_until_placements_speak_against_it(study, monkeypatch):
    monkeypatch.setattr(gaps, "MAJOR_BY_LABELS", 1)
    gap = gap_about(study, "noise")
    assert gap.severity == "major"
    for name, axis in zip(gap.to_place[:3], COVERED, strict=False):
        place(study, [name], axis)
    gap = gap_about(study, "noise")
    assert not gap or (gap.severity == "minor" and not gap.to_place)


@pytest.mark.parametrize("word", MISSING)
def test_sources_that_fit_no_axis_make_their_gap_major_and_are_named(study, word):
    asked = gap_about(study, word).to_place
    fit_none(study, asked)
    gap = uncovered(study)[0]
    assert gap.severity == "major" and not gap.to_place
    assert set(asked) <= set(gap.sources) <= set(about(study, word))


def test_one_source_that_fits_no_axis_is_not_enough(study):
    misfit = about(study, "noise")[-1]
    fit_none(study, [misfit])
    gap = uncovered(study)[0]
    assert gap.severity == "minor" and misfit in gap.sources
    assert gap.to_place and misfit not in gap.to_place


def test_placing_what_was_asked_for_ends_the_questions(study):
    for _ in range(3):
        place(study, [name for gap in uncovered(study) for name in gap.to_place], "frost")
    assert not any(gap.to_place or gap.severity == "major" for gap in uncovered(study))


def test_three_placed_an_axis_are_enough_but_as_many_on_one_axis_are_not(study):
    place(study, about(study, "frost")[:12], "frost")
    assert gap_about(study, "noise").to_place
    for word in COVERED[1:]:
        place(study, about(study, word)[:3], word)
    gap = gap_about(study, "noise")
    assert not gap.to_place and "21 in the study" in gap.grounds


def test_a_gap_survives_a_few_wrong_answers_and_names_none_of_them(study):
    noise = about(study, "noise")
    place(study, about(study, "frost")[:8] + noise[:2], "frost")
    drop(study, noise[2:5])
    assert not set(gap_about(study, "noise").group) & set(noise[:5])
    fit_none(study, noise[5:8])
    assert gap_about(study, "noise").severity == "major"


def test_a_group_that_is_mostly_dropped_is_not_raised(study):
    noise = about(study, "noise")
    drop(study, noise[:4])
    place(study, noise[4:5], "frost")
    place(study, about(study, "frost")[:3], "frost")
    assert not gap_about(study, "noise")


def test_what_was_kept_of_a_dropped_group_can_still_be_a_gap(study):
    noise = about(study, "noise")
    drop(study, noise[:8])
    fit_none(study, noise[8:11])
    assert set(gap_about(study, "noise").sources) == set(noise[8:11])


@pytest.mark.parametrize("answer", [drop, lambda study, names: place(study, names, "frost")])
def test_a_confirmed_gap_is_not_raised_again_once_its_sources_are_answered(study, answer):
    fit_none(study, about(study, "noise")[:3])
    answer(study, gap_about(study, "noise").sources)
    assert not gap_about(study, "noise")


def test_fitting_no_axis_holds_until_the_map_gains_one_that_fits(study):
    fit_none(study, about(study, "noise")[:3])
    study.add_axis("radiators")
    assert gap_about(study, "noise").severity == "major"
    study.add_axis("noise")
    assert not gap_about(study, "noise")


def test_answers_count_outside_the_sample(study, write, monkeypatch):
    monkeypatch.setattr(landscape, "SAMPLE", 60)
    study.import_sources(write("more.csv", "title\nfrost again\n"))
    sampled = landscape.landscape_of(study)
    outside = [name for name in about(study, "noise") if name not in sampled.ids(sampled.sample)]
    fit_none(study, outside[:3])
    gap = uncovered(study)[0]
    assert gap.severity == "major" and set(outside[:3]) <= set(gap.sources)
