"""A source that is ruled out leaves the proposals and the findings at once. All sources are invented."""

import pytest

from kit import views
from kit.plan.discovery import landscape


def first_group(study):
    return next(proposal for proposal in study.discover() if proposal.origin == "sources")


def shown(study, proposal):
    return next((each for each in study.proposals() if each.id == proposal.id), None)


def test_it_leaves_a_stored_proposal_until_it_is_back_in_scope(example):
    group = first_group(example)
    (source,) = example.sources(group.sources[:1])
    assert source.name in views.proposals(example).html
    example.edit_sources([source.id], out_of_scope="Retracted")
    after = shown(example, group)
    assert after.sources == group.sources[1:]
    assert after.why.startswith(f"{len(group.sources) - 1} sources form this group.")
    assert after.evidence[:2] == group.evidence[1:] and len(after.evidence) == 3
    assert not any(source.id in proposal.sources for proposal in example.proposals())
    assert source.name not in views.proposals(example).html
    example.park(group.id)
    assert not any(source.id in proposal.sources for proposal in example.discover())
    example.edit_sources([source.id], out_of_scope="")
    assert shown(example, group).sources == group.sources


@pytest.mark.parametrize("into", ["", "bills"])
def test_accept_does_not_place_it(example, into):
    group = first_group(example)
    example.edit_sources(group.sources[:1], out_of_scope="Retracted")
    (axis,) = example.accept([group], into=into)
    assert [source.axis for source in example.sources(group.sources[:2])] == [None, axis.id]


def test_a_split_and_a_selection_leave_it_out(example):
    group = first_group(example)
    example.edit_sources(group.sources[:1], out_of_scope="Retracted")
    example.split_proposal(group)
    example.propose(group.sources[:3], label="Mine")
    example.edit_sources(group.sources[:1], out_of_scope="")
    own = [proposal for proposal in example.proposals() if proposal.origin == "analyst"]
    assert len(own) == 3 and not any(group.sources[0] in proposal.sources for proposal in own)


def test_a_group_with_no_source_left_is_not_proposed(example):
    group = first_group(example)
    example.edit_sources(group.sources, out_of_scope="Another team has them.")
    assert shown(example, group) is None


@pytest.mark.parametrize("map_has_changed", [False, True])
def test_it_leaves_the_findings_and_their_counts(example, map_has_changed):
    example.unmark_sources([source.id for source in example.sources() if source.out_of_scope])
    findings = example.attack().findings
    gap = next(finding for finding in findings if finding.kind == "missing_axis")
    avoided = next(finding for finding in findings if finding.kind == "policy")
    if map_has_changed:
        example.edit_axis("bills", priority="low")
    ruled_out = [gap.sources[0], avoided.sources[0]]
    example.edit_sources(ruled_out, out_of_scope="Retracted")
    after = {finding.id: finding for finding in example.findings()}
    assert not any(set(ruled_out) & set(finding.sources) for finding in after.values())
    assert after[avoided.id].message.startswith(f"{len(avoided.sources) - 1} of 44 sources")
    assert any(finding.kind == "missing_axis" and gap.sources[1] in finding.sources for finding in after.values())


def test_denying_the_sources_in_another_script_brings_back_the_english_model(study, write, monkeypatch):
    monkeypatch.setattr(landscape, "embedder", lambda _, usual: usual)
    rows = "".join(f"실외기 소음 민원의 실태 {n},https://noise.example/{n}\n" for n in range(9))
    study.import_sources(write("s.csv", f"title,url\n{rows}"))
    assert landscape.planning_embedder(study) == "multilingual"
    study.edit_manifest(exclude=["*noise.example*"])
    assert landscape.planning_embedder(study) == "english"
