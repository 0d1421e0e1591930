"""Placements, proposals, undo and accepted risks, on the invented example."""

import json

import pytest

from kit import InputError
from kit.plan.attack import gaps
from kit.plan.discovery.proposing import current_proposals


def axes_of(study):
    return {source.id: (source.axis, source.placed) for source in study.sources()}


def groups(study):
    return [proposal for proposal in study.discover() if proposal.origin == "sources"]


def missing_axis(study):
    return next(finding for finding in study.attack().findings if finding.kind == "missing_axis")


def test_accepting_leaves_a_source_where_a_person_placed_it(example, notices):
    group = groups(example)[0]
    example.edit_sources(group.sources[:1], axis="bills")
    (axis,) = example.accept(group.id)
    assert [axes_of(example)[name][0] for name in group.sources[:2]] == ["bills", axis.id]
    assert f"stay there: 1 of {len(group.sources)}" in notices[-1]


def test_a_merged_lens_takes_no_sources(example):
    proposals = example.discover()
    lens = max((p for p in proposals if p.origin == "lens"), key=lambda p: len(p.sources))
    group = next(p for p in proposals if p.origin == "sources" and set(lens.sources) - set(p.sources))
    example.merge_proposals([lens, group])
    (axis,) = example.accept(next(p.id for p in example.discover() if p.why == "Merged by you."))
    assert {source.id for source in example.sources() if source.axis == axis.id} == set(group.sources)


@pytest.mark.parametrize("into", ["", "bills"])
def test_undo_takes_back_the_whole_acceptance(example, into):
    group = groups(example)[0]
    example.park(group.id)
    before = example.map(), axes_of(example), current_proposals(example)
    example.accept(group.id, into=into)
    assert axes_of(example) != before[1]
    example.undo()
    assert (example.map(), axes_of(example), current_proposals(example)) == before


def test_undo_leaves_a_placement_that_was_made_since(example):
    group = groups(example)[0]
    example.accept(group.id)
    example.edit_sources(group.sources[:1], axis="bills")
    example.undo()
    assert [axes_of(example)[name] for name in group.sources[:2]] == [("bills", True), (None, False)]


def test_undo_takes_back_a_fix_and_a_new_topic(example):
    before = example.map(), axes_of(example), example.status().tasks, (example.path / "run.yaml").read_text()
    example.apply_fix(missing_axis(example).id)
    example.describe(topic="Another topic")
    example.undo()
    example.undo()
    assert (example.map(), axes_of(example), example.status().tasks, (example.path / "run.yaml").read_text()) == before


def test_a_proposal_of_ones_own_is_not_lost_to_a_later_one(example):
    ids = groups(example)[0].sources
    for sources, label in [(ids[:3], "Mine"), (ids[1:4], "Mine"), (ids, ""), (ids[:4], "")]:
        example.propose(sources, label=label)
    own = [set(proposal.sources) for proposal in example.discover() if proposal.why == "Selected by you."]
    assert own == [set(ids[:4]), set(ids), set(ids[1:4]), set(ids[:3])]


def test_accept_stops_at_its_limit_and_says_what_was_left(example, notices):
    proposals = example.discover()
    assert len(example.accept(list(proposals), limit=5)) == 1
    assert f"{len(proposals) - 1} of {len(proposals)}" in notices[-1] and proposals[-1].label in notices[-1]
    assert len(example.accept(example.discover())) == 5 and "limit of 10 axes" in notices[-1]
    assert len(example.accept(example.discover(), limit=11)) == 1
    proposals = example.discover()
    assert len(example.accept(proposals[-1].id)) == 1
    example.accept(proposals, limit=None)
    assert len(example.map().axes) == 4 + len(proposals)


@pytest.mark.parametrize("given", [lambda p: p, lambda p: p[:], list, lambda p: (each.id for each in p)])
def test_any_list_of_the_same_proposals_is_accepted_alike(example, notices, given):
    parked, *others = example.discover()
    example.park(parked.id)
    added = example.accept(given(example.discover()))
    assert len(added) == 6 and {axis.label for axis in added} <= {proposal.label for proposal in others}
    assert f"Proposals that stay parked: {parked.label}." in notices


def test_decisions_of_format_1_hold_at_any_severity_and_for_any_finding(study):
    def append(**event):
        head = {"version": 1, "at": "2026-12-25T21:00:00+00:00", "by": "analyst", "id": event["event"]}
        with (study.path / "schedule/decisions.jsonl").open("a") as file:
            file.write(json.dumps(head | event) + "\n")

    study.remove_axis("failures")
    append(event="accept", finding=study.attack().findings[0].id, reason="Known.")
    assert study.attack().verdict == "conditional_pass"
    append(event="override", map=study.map().fingerprint, gate="fail", reason="A pilot")
    study.add_finding("Tenants are missing.", severity="blocking")
    assert (study.gate().state, study.gate().override) == ("fail", "A pilot")


def test_an_accepted_risk_follows_the_groups_sources_not_its_name(example, monkeypatch, write):
    accepted = missing_axis(example)
    example.accept_risk(accepted.id, "Not for this board.")
    name_group = gaps.name_group

    def renamed(landscape, members, *rest):
        """The accepted group gets a new name, and another group takes its old one."""
        named = name_group(landscape, members, *rest)
        is_it = set(landscape.ids(members)) & set(accepted.sources)
        named.axis.label = "A new name" if is_it else accepted.fix.details["label"]
        return named

    monkeypatch.setattr(gaps, "name_group", renamed)
    example.import_sources(write("more.csv", "title\nFan noise at night in the valley\n"))
    findings = [finding for finding in example.attack().findings if finding.kind == "missing_axis"]
    assert len(findings) > 1
    (still,) = [finding for finding in findings if finding.accepted]
    assert "A new name" in still.message
    assert not any(finding.accepted for finding in example.reopen_risk(still.id).findings)
    with pytest.raises(InputError, match="has not been accepted"):
        example.reopen_risk(still.id)


def test_a_new_severity_counts_and_is_not_covered_by_an_old_acceptance(study):
    (own,) = [f for f in study.add_finding("Tenants.", severity="minor").findings if f.by == "analyst"]
    study.accept_risk(own.id, "It is minor.")
    review = study.add_finding("Tenants.", severity="blocking")
    assert (review.verdict, [f.id for f in review.findings if f.by == "analyst"]) == ("fail", [own.id])


def test_a_reason_with_no_effect_is_not_dropped_in_silence(study, notices):
    finding = study.attack().findings[0]
    study.schedule("source-scout", override="Early")
    study.schedule("collection", override="Needless")
    study.apply_fix(finding.id, out_of_scope="It has no sources")
    study.accept(study.discover()[0].id, into="market", label="Unused")
    expected = ("comes before the gate", "gate is open", "names no sources", "“Unused” was not used")
    assert [words for words in expected if words not in " ".join(notices)] == []


def test_an_axis_with_every_source_is_still_said_to_have_too_few(study, write):
    study.import_sources(write("s.csv", "title\nPrices of units\nSales last year\n"), axis="market")
    findings = study.attack().findings
    (weak,) = [finding for finding in findings if (finding.kind, finding.axis) == ("weak_axis", "market")]
    assert weak.message == "“Market and practice” seems to have too few sources: 2, where an axis needs 3."
