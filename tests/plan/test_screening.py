"""Screening: its order, its decisions, and what it says is left. All sources are invented."""

import random

import numpy as np
import pytest

from kit import InputError, views
from kit.plan.screening.progress import estimate
from tests.agent.client import connected
from tests.screens import buttons, on_the_page, press, send

PARTS = {
    "frost": "heat pump cold climate coil frost defrost cycle evaporator ice",
    "bills": "heat pump cold climate tariff bills household savings price",
    "noise": "fan noise decibel neighbours night complaint acoustic",
    "pools": "swimming pool chlorine lido bathing filter leisure",
}


def part_of(source):
    return source.title.split()[0]


def searched(study, write, sizes, name="search"):
    chance = random.Random(0)
    rows = []
    for part, size in sizes.items():
        for number in range(size):
            words = " ".join(chance.choices(PARTS[part].split(), k=12))
            rows.append(f"{part} report {name} {number},{words},https://example.org/{name}/{part}/{number}")
    chance.shuffle(rows)
    study.import_sources(write(f"{name}.csv", "title,abstract,url\n" + "\n".join(rows)))


@pytest.fixture
def results(study, write):
    study.add_axis("Frost", search_terms=["defrost", "ice"])
    study.add_axis("Bills", search_terms=["tariff", "savings"])
    searched(study, write, {"frost": 40, "bills": 40, "noise": 15, "pools": 25})
    return study


def read(study, count, wanted):
    offered = []
    for _ in range(count):
        (source,) = study.screen(count=1).sources
        study.screen(**{"keep" if part_of(source) in wanted else "drop": source.id}, count=0)
        offered.append(source)
    return offered


def test_it_starts_from_the_topic_and_reading_records_nothing(results):
    coming = results.screen()
    assert {part_of(source) for source in coming.sources[:4]} <= {"frost", "bills"}
    assert (len(coming.sources), coming.read, coming.unread, coming.most_left) == (20, 0, 120, None)
    assert coming == results.screen() and not (results.path / "inventory/decisions.jsonl").exists()


@pytest.mark.parametrize("wanted", ["frost", "bills", "noise"])
def test_the_order_learns_what_is_kept(results, wanted):
    assert sum(part_of(source) == wanted for source in read(results, 40, {wanted})) >= 14
    assert wanted == "noise" or {part_of(source) for source in results.screen(count=3).sources} == {wanted}


def test_other_axes_and_uncovered_groups_get_turns_though_one_axis_fills_the_top(results):
    results.screen(keep=results.find_sources("frost report")[:5], count=0)
    offered = results.screen(count=30).sources
    turns = [source for source in offered if "turn" in source.why]
    assert {part_of(source) for source in turns} >= {"bills", "noise", "pools"}
    assert all(offered.index(source) % 5 == 4 for source in turns)
    assert len({source.id for source in offered}) == 30


def test_a_drop_rules_out_and_the_unread_are_not_excluded(results):
    first, second, *_ = results.screen().sources
    results.screen(keep=first.id, drop=second.id, reason="A sales page")
    assert results.sources([second.id])[0].out_of_scope == "A sales page"
    assert results.overview().sources == 119
    flow = {step.lost or step.step: step.sources for step in results.flow()}
    assert (flow["dropped"], flow["In scope"], flow["not screened"], flow["Read"]) == (1, 119, 118, 0)
    assert "Unread, and not excluded: 118" in on_the_page(results)


def test_a_keep_places_only_on_an_axis_that_was_named_and_undo_takes_the_place_back(results):
    name = results.find_sources("frost report")[0]

    def place():
        (placed,) = results.placements([name])
        return placed.axis, placed.axis_guessed, placed.kept

    results.screen(keep=name)
    assert place() == ("frost", True, True)
    results.screen(keep=name, axis="bills")
    assert place() == ("bills", False, True)
    results.screen(keep=name, axis="")
    assert place() == (None, True, True)
    results.unmark_sources([name])
    assert place() == ("bills", False, True)
    results.edit_sources([name], axis="market")
    results.unmark_sources([name])
    assert place() == ("market", False, True)


def test_a_source_that_fitted_no_axis_can_go_to_a_new_one(results):
    name = results.find_sources("noise report")[0]
    results.screen(keep=name, axis="")
    results.add_axis("Noise", search_terms=["decibel", "fan"])
    assert results.placements([name])[0].axis == "noise"


@pytest.mark.parametrize("wrong", [{"drop": "s0"}, {"axis": "none such"}, {"count": -1}, {"drop": "the same"}])
def test_a_bad_decision_records_none(results, wrong):
    name = results.screen().sources[0].id
    wrong = {key: name if value == "the same" else value for key, value in wrong.items()}
    with pytest.raises(InputError):
        results.screen(keep=name, **wrong)
    assert results.screen().read == 0


def test_a_few_sources_or_none_need_no_ranking(study, write):
    assert study.screen().sources == [] and "Import a search" in views.screening(study).html
    searched(study, write, {"frost": 2})
    after = study.screen(keep=[source.id for source in study.screen().sources])
    assert (after.kept, after.unread, after.sources) == (2, 0, [])
    assert "Every source is screened" in views.screening(study).html


def test_the_estimate_covers_the_truth_and_starts_again_with_a_new_search(results, write):
    read(results, 60, {"frost"})
    coming = results.screen()
    assert coming.likely_left <= coming.most_left and 40 - coming.kept <= coming.most_left < coming.unread
    assert results.screening()[-1].most_left == coming.most_left
    searched(results, write, {"frost": 30}, "second")
    assert results.screen().most_left is None


def test_the_bound_holds_where_the_order_is_no_better_than_chance():
    lists = np.random.default_rng(0).random((200, 500)) < 0.1
    held = [estimate(is_kept[:150], 350)[1] >= is_kept[150:].sum() for is_kept in lists]
    assert np.mean(held) >= 0.9 and estimate(np.zeros(300, bool), 350)[1] < 15


def test_an_agents_decisions_are_marked_and_overrule_nobody(results):
    mine, kept, dropped, *_ = (source.id for source in results.screen().sources)
    results.screen(keep=mine)
    with connected(results) as agent:
        reply = agent("screen_sources", keep=[kept], drop=[dropped], axis="bills")
        assert "only a person" in agent.refused("screen_sources", drop=[mine])
    assert reply["read"] == 3 and reply["sources"][0]["abstract"]
    assert set(results.find_sources("agent:scout")) == {kept, dropped} and not results.sources([kept])[0].placed
    assert [step.sources for step in results.flow() if step.lost == "dropped by an agent"] == [1]
    assert "An AI agent decided 2" in on_the_page(results) and "An agent decided 2" in views.screening(results).html


def test_an_agent_cannot_drop_a_source_whose_abstract_is_in_use(results):
    results.search("defrost")
    hit = results.hits()[0]
    results.read(hit.row)
    with connected(results) as agent:
        assert "only a person" in agent.refused("screen_sources", drop=[hit.source])


def test_a_decision_that_is_repeated_is_recorded_once(results):
    name = results.screen().sources[0].id
    for _ in range(2):
        results.screen(keep=name, axis="bills")
    results.unmark_sources([name])
    assert results.screen().read == 0


def test_a_denied_source_is_not_offered(results):
    results.edit_manifest(exclude=["https://example.org/search/frost/*"])
    assert "frost" not in map(part_of, results.screen(count=200).sources)


def test_the_command_records_and_offers_the_next(results, axiskit):
    first, second, *_ = axiskit("screen", results.path, "--json").json["sources"]
    after = axiskit("screen", results.path, "--keep", first["id"], "--drop", second["id"], "--json").json
    assert (after["read"], after["kept"], len(after["sources"])) == (2, 1, 20)
    assert {first["id"], second["id"]}.isdisjoint(source["id"] for source in after["sources"])


def test_the_screen_keeps_on_the_axis_that_it_shows_and_draws_the_chart(results):
    read(results, 10, {"frost", "bills"})
    (source,) = results.screen(count=1).sources
    screen = views.screening(results)
    keep = next(words for words, _ in buttons(screen.html) if words.startswith("Keep on"))
    said = press(screen, keep)["said"]
    assert results.sources([source.id])[0].placed and source.title + "<" not in screen.html
    assert "of the first 10 read" in screen.html
    ((_, undo),) = buttons(said)
    send(screen, **undo)
    assert not results.sources([source.id])[0].placed and source.title + "<" in screen.html
