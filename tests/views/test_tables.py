"""The public tables and charts."""

import json
import re

import altair as alt
import pytest
import vl_convert

from kit import InputError, views
from kit.store.files import NOTEBOOKS
from tests.screens import send

TABLES = [
    *("sources", "placements", "coverage", "landscape", "unseen", "proposals", "tasks", "board", "findings"),
    *("documents", "searches", "hits", "claims", "questions", "evidence_status", "flow", "scorecards", "compare"),
    "sources_by_question",
]
CHARTS = ["coverage", "evidence_status", "flow", "landscape", "board"]


def with_sources(study, write, *families):
    rows = [{"title": f"Frost on coil {number}", "type": family} for number, family in enumerate(families)]
    study.import_sources(write("sources.json", json.dumps(rows)), axis="official")
    return [source.id for source in study.sources()]


def test_a_slice_and_an_empty_table_keep_their_columns(example, study):
    example.attack()
    for name in TABLES:
        table = getattr(example, name)()
        frame = table.to_frame()
        assert len(frame) == len(table) > 0, name
        for other in (table[:0], table[1:], getattr(study, name)()):
            assert list(other.to_frame().columns) == list(frame.columns), name
    for rows in (example.map().axes, example.attack().findings, example.review("draft-report").claims):
        assert list(rows[:0].to_frame().columns) == list(rows.to_frame().columns)
    assert list(example.map().to_frame()["id"]) == [axis.id for axis in example.map().axes]
    nothing = set(example.search("zzqx").to_frame().columns)
    assert {"evidenceId", "content.excerpt"} < nothing <= set(example.packet().to_frame().columns)


def test_a_slice_of_the_proposals_is_accepted_whole(study):
    chosen = study.discover()[:9]
    assert len(study.accept(chosen, limit=None)) == len(chosen) > 7


def test_a_source_says_whether_its_axis_is_guessed(example):
    guess = next(source for source in example.placements() if source.axis and source.axis_guessed)
    before = example.coverage().to_frame()
    example.edit_sources([guess.id], axis=guess.axis)
    (placed,) = [source for source in example.placements() if source.id == guess.id]
    assert (placed.axis, placed.axis_guessed) == (guess.axis, False)
    after = example.coverage().to_frame()
    assert after["placed"].sum() == before["placed"].sum() + 1
    assert after["placed"].sum() + after["guessed"].sum() == example.overview().sources


def test_sources_are_found_by_words_and_list_their_copies(example):
    (name,) = example.find_sources("FROST GROWTH on outdoor")
    assert example.placements([name])[0].title.startswith("Frost growth")
    first_copies = example.placements(example.find_sources())
    assert (len(first_copies), sum(len(source.copies) for source in first_copies)) == (46, 12)
    assert "Copies merged into it: 1" in views.sources(example).html


def test_a_family_in_another_letter_case_is_the_same_family(study, write):
    first, second = with_sources(study, write, "government", "paper")
    study.edit_sources([second], family=" Government")
    assert {source.family for source in study.sources([first, second])} == {"government"}
    assert [name for name in study.choices()["family"] if "overnment" in name] == ["government"]
    assert '<select name="family"' in views.sources(study).html


def test_a_gap_is_only_a_family_that_the_axis_asks_for(study, write):
    with_sources(study, write, "government", "paper", "video")
    study.add_axis("Trials", source_families=["Academic papers", "field notes"])

    def gaps(axis, by="family"):
        return {cell.column for cell in study.coverage(by) if cell.gap and cell.axis == axis}

    assert gaps("official") == {"standard", "documentation"}
    assert gaps("trials") == {"paper", "field notes"}
    assert (gaps("failures", "angle"), gaps("trials", "angle")) == ({"critical"}, {"academic"})
    assert views.coverage(study).html.count('fill="#f6a84b"') == sum(cell.gap for cell in study.coverage())


def test_on_a_real_export_few_cells_are_gaps(study, shared_data):
    study.import_sources(shared_data / "exports/lens.csv")
    study.accept(study.discover())
    assert 0 < study.coverage().to_frame()["gap"].mean() < 1 / 3


def test_taking_back_a_rejection_gives_the_support_back(example):
    source = next(source.id for source in example.evidence_status() if source.state == "claim-supported")
    before = example.claims()
    example.mark_sources([source], rejected="Retracted")
    assert example.claims() != before
    example.unmark_sources([source])
    assert example.claims() == before
    with pytest.raises(InputError, match="none of these sources is marked"):
        example.unmark_sources([source])


def test_no_table_shows_a_denied_source(example):
    (document,) = [saved for saved in example.documents() if "consumers.example" in saved.url]
    example.edit_manifest(exclude=["consumers.example"])
    assert example.sources([document.source]) == []
    for name in ("placements", "coverage", "landscape", "hits", "claims", "evidence_status"):
        assert document.source not in getattr(example, name)().to_frame().to_json(), name
    with pytest.raises(InputError, match="there is no document"):
        example.document_text(document.id)


@pytest.mark.parametrize("name", CHARTS)
def test_a_chart_has_tooltips_and_can_be_combined_even_when_empty(example, study, name):
    chart = getattr(views.charts, name)(example)
    assert isinstance(chart, alt.TopLevelMixin) and '"tooltip"' in chart.to_json()
    both = (chart | getattr(views.charts, name)(study)).properties(title="Mine")
    assert ">Mine<" in vl_convert.vegalite_to_svg(both.to_dict())


def test_the_recipes_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (NOTEBOOKS.parent / "docs/recipes.md").read_text(encoding="utf-8")
    made = {}
    for recipe in re.findall(r"```python\n(.*?)```", page, re.S):
        exec(recipe, made)
    study = made["study"]
    assert made["by_access"].sum().sum() == study.overview().sources and made["by_access"]["paid"].sum() > 0
    assert (tmp_path / "coverage.png").read_bytes().startswith(b"\x89PNG")
    assert not re.search(r'<script[^>]+src="http', (tmp_path / "ages.html").read_text(encoding="utf-8"))
    assert "The grant is 4000 crowns a home." in made["lone"].index
    send(made["screen"], pick=["Efficiency in deep cold, paper"])
    assert study.sources(made["screen"].selection)[0].abstract in made["abstracts"].value != ""
