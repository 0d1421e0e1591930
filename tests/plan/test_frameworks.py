"""A first map from a topic alone, and the attack by framework and by field. All topics and sources are invented."""

import pytest
import yaml

from kit import InputError, Study, views
from kit.plan.discovery.frameworks import kind_names
from kit.store.files import TEMPLATES
from tests.servers import serve_scouts

DRUG = "Tralokinumab for eczema"


def labels(study):
    return [axis.label for axis in study.map().axes]


def about(review, words):
    return next((finding for finding in review.findings if words in finding.message), None)


@pytest.fixture
def drug(tmp_path):
    return Study.create(tmp_path / "drug", DRUG)


@pytest.mark.parametrize("kind", kind_names("en"))
def test_every_angle_is_whole_in_every_language(kind):
    framework = yaml.safe_load((TEMPLATES / f"frameworks/{kind}.yaml").read_bytes())
    assert framework["origin"] and len(framework["angles"]) >= 8
    assert 1 <= sum(angle["priority"] == "critical" for angle in framework["angles"].values()) <= 2
    for angle in framework["angles"].values():
        assert angle["families"]
        for wording in (angle["en"], angle["ko"], angle["zh"]):
            assert len(wording["label"]) <= 40 and wording["why"] and wording["terms"]
            assert len(wording["questions"]) in (2, 3) and all("{subject}" in each for each in wording["questions"])
            assert "{" not in "".join(question.format(subject="") for question in wording["questions"])


def test_a_topic_alone_gives_ten_axes_of_its_kind(drug):
    assert len(labels(drug)) == 3 and drug.kinds().guessed
    drug.accept(drug.discover())
    safety = drug.map().axis("safety")
    assert len(labels(drug)) == 10 and "Market and practice" not in labels(drug)
    assert (safety.priority, safety.lens) == ("critical", "medical-intervention/safety")
    assert DRUG in safety.questions[0] and safety.search_terms and safety.families
    assert not [finding for finding in drug.attack().findings if finding.kind == "missing_perspective"]


def test_an_axis_on_a_part_of_an_angle_makes_its_finding_minor_and_is_named(drug):
    assert about(drug.attack(), "Safety and side effects").severity == "major"
    drug.add_axis("Safety in pregnancy")
    finding = about(drug.attack(), "Safety and side effects")
    assert finding.message == "“Safety in pregnancy” may cover only a part of “Safety and side effects”."
    assert finding.severity == "minor"


def test_braces_in_a_topic_stay_text(tmp_path):
    study = Study.create(tmp_path / "s", "A tax on {0} and {topic.__class__}")
    assert "{topic.__class__}" in study.discover()[0].questions[0]


def test_the_analyst_picks_the_kinds(drug, axiskit):
    shown = axiskit("discover", drug.path, "--kind", "Market entry, legal", "--json").json
    assert shown["kinds"].items() >= {"used": ["market-entry", "legal"], "guessed": False}.items()
    assert [axis["lens"].split("/")[0] for axis in shown["axes"][:2]] == ["market-entry", "legal"]
    assert "guessed</span>" not in views.proposals(drug).html
    for wrong, words in {"law": "there is no kind", "legal,policy,history,energy": "three kinds at most"}.items():
        with pytest.raises(InputError, match=words):
            drug.describe(kinds=wrong)
    drug.describe(kinds=[])
    assert drug.kinds().used == ["medical-intervention"] and "guessed</span>" in views.proposals(drug).html


@pytest.mark.parametrize("touched", [False, True])
def test_a_question_with_no_market_drops_that_axis_unless_it_was_touched(tmp_path, touched):
    study = Study.create(tmp_path / "s", "Origins of the Hanseatic League in the 13th century")
    if touched:
        study.edit_axis("market", priority="high")
    before = labels(study)
    study.accept(study.discover())
    assert len(set(labels(study))) == 10
    assert ("market" in [axis.id for axis in study.map().axes]) == touched
    assert "Market and practice" not in [proposal.label for proposal in study.discover()]
    study.undo()
    assert labels(study) == before


def test_large_groups_leave_room_for_critical_angles_and_a_small_distinct_group(drug, write):
    large = ["dosing", "injection", "relapse", "itch", "rash", "cream", "flare"]
    titles = [f"{word} {word} skin clinic visit {n}" for word in large for n in range(20)]
    titles += [f"Warehouse refrigeration outage {n}" for n in range(8)]
    drug.import_sources(write("s.csv", "title\n" + "\n".join(titles)))
    drug.accept(drug.discover(groups=8))
    assert len(labels(drug)) == 10 and {"Clinical effectiveness", "Safety and side effects"} <= set(labels(drug))
    assert any("refrigeration" in label for label in labels(drug))


def test_the_attack_names_what_neither_the_map_nor_the_sources_have(drug, write):
    finding = about(drug.attack(), "Safety and side effects")
    assert finding.message.startswith("Neither the map nor the sources") and finding.severity == "major"
    assert "guessed" in finding.grounds and "health technology assessment" in finding.grounds
    assert drug.attack().verdict == "conditional_pass"
    drug.import_sources(write("s.csv", "title\n" + "".join(f"Adverse events in cohort {n}\n" for n in range(3))))
    finding = about(drug.attack(), "Safety and side effects")
    assert (finding.severity, len(finding.sources)) == ("minor", 3)
    drug.add_axis("Reported side effects")
    assert not about(drug.attack(), "“Safety and side effects”")


def test_not_applicable_stays_on_file_and_leaves_no_risk(drug, axiskit):
    finding = about(drug.attack(), "Clinical effectiveness")
    with pytest.raises(InputError, match="reason is empty"):
        drug.not_applicable(finding.id, " ")
    axiskit("fix", drug.path, finding.id, "--not-applicable", "Another team reviews the trials.")
    assert about(drug.attack(), "Clinical effectiveness").standing == "not applicable"
    assert "Another team" in (drug.path / "schedule/decisions.jsonl").read_text()
    risks = yaml.safe_load((drug.path / "schedule/completeness-review.yaml").read_bytes())["residual_risks"]
    assert "Safety" in str(risks) and "Clinical effectiveness" not in str(risks)
    assert "Clinical effectiveness" not in [proposal.label for proposal in drug.discover()]
    assert about(drug.reopen_risk(finding.id), "Clinical effectiveness").standing == "major"
    assert "Clinical effectiveness" in [proposal.label for proposal in drug.discover()]


def test_a_blocking_finding_cannot_be_called_not_applicable(drug):
    drug.remove_axis("failures")
    with pytest.raises(InputError, match="Accept its risk"):
        drug.not_applicable(drug.attack().findings[0].id, "No need.")


def test_an_axis_must_seek_counter_evidence_and_a_source_must_bring_some(study, write):
    def severities():
        return [finding.severity for finding in study.attack().findings if finding.kind == "no_counter_evidence"]

    study.remove_axis("failures")
    study.add_axis("Currency risks")
    assert severities() == ["blocking"]
    study.add_axis("Drawbacks", id="against")
    study.import_sources(write("a.csv", "title\nA guide to buying a unit\n"), axis="against")
    assert severities() == ["major"]
    study.import_sources(write("b.csv", "title\nThe drawbacks of air-source units in January\n"), axis="against")
    assert severities() == []


@pytest.mark.parametrize("model", ["none", pytest.param("english", marks=pytest.mark.model)])
def test_a_large_theme_of_the_field_is_raised_offline(study, server, monkeypatch, write, model):
    monkeypatch.setenv("AXISKIT_EMBEDDER", model)
    topics = {"Refrigerant leaks": 400, "Frost on coils": 300, "Geothermal boreholes": 10}
    serve_scouts(server, monkeypatch, groups={"primary_topic.id": topics, "keywords.id": {"Engineering": 900}})
    study.scout()
    asked = len(server.requests)
    study.import_sources(write("s.csv", "title\n" + "".join(f"Frost on coils in test {n}\n" for n in range(12))))
    themes = {theme.name: theme for theme in study.themes()}
    assert [name for name, theme in themes.items() if theme.lacking] == ["Refrigerant leaks"]
    assert themes["Frost on coils"].field_share == 0.25 and themes["Frost on coils"].study_share >= 0.8
    assert "▲ Refrigerant leaks" in views.outside_view(study).html
    finding = about(study.attack(), "Refrigerant leaks")
    assert finding.severity == "major" and "33% of the 1,200 works" in finding.grounds
    assert not about(study.apply_fix(finding.id), "room to “Refrigerant leaks”")
    assert len(server.requests) == asked
