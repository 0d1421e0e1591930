"""Names of groups, guessed placements and missing axes. All sources are invented."""

import pytest

from kit import Study, views
from kit.plan.discovery import landscape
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


def test_a_group_offers_two_other_names_and_asks_about_its_own_subjects(example):
    groups = [proposal for proposal in example.discover() if proposal.origin == "sources"]
    noise = next(group for group in groups if "noise" in group.label.lower())
    assert len({noise.label, *noise.other_names}) == 3
    assert all(len(group.label) <= 40 for group in groups)
    assert all(words in noise.questions[0] for words in (example.map().topic, *noise.terms[:2]))
    (axis,) = example.accept(noise.id, label=noise.other_names[0])
    assert axis.label == noise.other_names[0]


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
