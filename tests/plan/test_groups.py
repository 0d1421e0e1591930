"""Names of groups, guessed placements and missing axes. All sources are invented."""

import numpy as np
import pytest

from kit import Study, views
from kit.plan.discovery import landscape
from kit.plan.discovery.naming import candidates, name_group
from kit.plan.discovery.phrases import Phrases
from kit.plan.discovery.placements import placement_by_source, source_axes
from tests.servers import serve_scouts

TITLES = [
    "Urinary tract infections in children",
    "Respiratory tract infections after postoperative care",
    "Urinary tract infections and postoperative pain",
    "Postoperative pain in an open source registry",
    "Prenatal and postnatal care",
    "Well logs from an open source archive",
    "A viewer for well logs",
    "室外机噪音投诉",
    "夜间噪音扰民",
    "低频噪音测量",
    "공개 API를 제공한다",
    "数据库备份",
    "开源数据库迁移",
]


def test_only_a_whole_phrase_can_be_a_name():
    phrases = Phrases(TITLES)
    whole = {phrases.spelled(phrase).lower() for phrase in phrases.spread if phrases.is_whole(phrase)}
    assert {"urinary tract infections", "postoperative pain", "well logs", "噪音", "数据库", "공개 api"} <= whole
    assert not {"tract infections", "postoperative", "prenatal", "open source", "urinary", "据库"} & whole


@pytest.mark.parametrize(
    ("text", "nouns"),
    [
        ("문서를 번역하는 도구입니다", {"문서", "번역", "도구"}),
        ("소음이, 환자들에게, 학교에서는", {"소음", "환자", "학교"}),
        ("디스플레이, 전문가, 소아과, 만족도, 자연재해", {"디스플레이", "전문가", "소아과", "만족도", "자연재해"}),
        ("다양한 요금 조회 기능을 제공합니다", {"요금"}),
    ],
)
def test_a_korean_noun_loses_its_endings_and_nothing_of_itself(text, nouns):
    phrases = Phrases([text])
    assert set(map(phrases.spelled, phrases.spread)) == nouns


@pytest.fixture
def group_of(tmp_path, write):
    """A landscape of these titles and some others, and the positions of these."""

    def make(titles, topic="Town life", others=tuple(f"Harbour dues, part {n}" for n in range(12))):
        study = Study.create(tmp_path / "named", topic)
        rows = [f'"{title}",https://example.org/{n}\n' for n, title in enumerate([*titles, *others])]
        study.import_sources(write("named.csv", "title,url\n" + "".join(rows)))
        made = landscape.landscape_of(study)
        return made, np.flatnonzero([source.title in titles for source in made.sources])

    return make


def label_of(group):
    return name_group(*group, set()).axis.label


def test_a_word_gives_way_to_the_phrase_that_it_mostly_stands_in(group_of):
    group = group_of(["Roof gardens in spring", "Soil for roof gardens", "On roof gardens", "Gardens and bees"])
    offered = {candidate.text.lower() for candidate in candidates(*group, set())}
    assert "roof gardens" in offered and "gardens" not in offered


def test_a_phrase_that_most_sources_share_needs_no_second_part(group_of):
    assert label_of(group_of([f"Street lamps and glare, {n}" for n in range(5)])) == "Street lamps"


def test_a_word_that_the_other_sources_have_as_often_counts_for_nothing(group_of):
    others = [f"Leaflet on dues, {n}" for n in range(12)]
    group = group_of([f"Leaflet on moths, {n}" for n in range(5)], others=others)
    coverage = {candidate.text: candidate.signs.coverage for candidate in candidates(*group, set())}
    assert coverage == {"moths": 1, "Leaflet": 0}


@pytest.mark.parametrize("title", ["Combined sewer overflows (CSOs)", "Tram or Tramway", "Bus or BusNet"])
def test_the_second_part_does_not_repeat_the_first(group_of, title):
    titles = [f"{title}, {n}" for n in range(3)] + ["Drains", "Kerbs", "Verges"]
    assert " and " not in label_of(group_of(titles))


def test_the_parts_are_joined_in_the_language_of_the_topic(group_of):
    assert label_of(group_of([f"LED, OLED {n}" for n in range(5)], topic="도시 조명")) == "LED·OLED"


@pytest.mark.model
def test_a_class_that_the_sources_only_imply_can_name_them(group_of):
    titles = ["Sparrows in hedges", "Where owls nest", "Counting gulls", "Swifts and swallows", "Pigeons and crows"]
    assert label_of(group_of(titles)).startswith("Birds")


def test_a_group_offers_two_other_names_and_asks_about_its_own_subjects(example):
    groups = [proposal for proposal in example.discover() if proposal.origin == "sources"]
    noise = next(group for group in groups if "noise" in group.label.lower())
    assert len({noise.label, *noise.other_names}) == 3
    assert all(len(group.label) <= 40 for group in groups)
    (question,) = noise.questions
    assert question.lower() == "what do sources on heat pumps in the orvel valley report about fan noise?"
    (axis,) = example.accept(noise.id, label=noise.other_names[0])
    assert axis.label == noise.other_names[0] and axis.label.lower() in axis.questions[0].lower()


def test_placed_and_guessed_are_counted_apart_and_a_guess_can_be_confirmed(example):
    leads = {source.id: source.lead for source in example.placements() if source.axis and source.axis_guessed}
    name = min(leads, key=leads.get)
    assert leads[name] < max(leads.values())
    before = views.coverage(example).html
    assert f"guessed for {len(leads)} of" in before and f"confirm {name}" in before and "?</text>" in before
    example.edit_sources([name], axis=source_axes(example)[name])
    assert not placement_by_source(example)[name].guessed and f"confirm {name}" not in views.coverage(example).html


def test_official_sources_do_not_fill_with_preprints(study, write):
    rows = [f"Official standard and guideline {n} of regulators,https://arxiv.org/abs/{n}" for n in range(6)]
    rows += [f"Official standard and guideline {n} for installers,https://energy.example.gov/{n}" for n in range(6)]
    rows += [f"Frost on coils in trial {n},https://example.org/{n}" for n in range(20)]
    study.import_sources(write("s.csv", "title,url\n" + "\n".join(rows)))
    official = [source for source in study.sources() if source_axes(study)[source.id] == "official"]
    assert {source.family for source in official} == {"government"}
    preprint = study.sources()[0].id
    study.edit_sources([preprint], axis="official")
    assert source_axes(study)[preprint] == "official"


def test_what_a_scout_finds_for_an_axis_is_a_guess(study, server, monkeypatch):
    serve_scouts(server, monkeypatch)
    study.schedule("source-scout")
    study.work()
    paper = next(source for source in study.sources() if source.family == "paper")
    assert paper.axis == "official" and source_axes(study)[paper.id] in ("failures", "market")
    assert all(placement.guessed for placement in placement_by_source(study).values())


def test_no_missing_axis_is_shown_when_each_group_has_its_own(study, write):
    words = ["noise", "frost", "grants", "installers", "tariffs", "refrigerants"]
    study.import_sources(
        write("s.csv", "title\n" + "".join(f"{word} {word}{n}\n" for word in words for n in range(10)))
    )

    def missing():
        return [finding for finding in study.attack().findings if finding.kind == "missing_axis"]

    assert len(missing()) == 3
    for word in words[1:]:
        study.add_axis(word)
    assert "Noise" in missing()[0].message and missing()[0].severity == "major"
    study.add_axis(words[0])
    assert not missing()


@pytest.mark.model
def test_the_model_follows_the_script_and_the_time_that_there_is(tmp_path, write, monkeypatch):
    monkeypatch.setattr("kit.models.encoders.download", lambda name: True)

    def landscape_for(name, topic, title):
        study = Study.create(tmp_path / name, topic)
        study.import_sources(write(f"{name}.csv", "title\n" + "".join(f"{title} {n}\n" for n in range(10))))
        return landscape.landscape_of(study)

    assert "multilingual" in landscape_for("topic", "히트펌프", "Fan noise").model.name
    assert "multilingual" in landscape_for("sources", "Heat pumps", "室外机噪音投诉").model.name
    english = landscape_for("english", "Heat pumps", "Fan noise")
    assert landscape.close_landscape(english).is_close
    with monkeypatch.context() as patch:
        patch.setattr(landscape, "CLOSE_CHARACTERS", 50)
        assert not landscape.close_landscape(english).is_close
    monkeypatch.setenv("AXISKIT_EMBEDDER", "english")
    assert not landscape.close_landscape(english).is_close
