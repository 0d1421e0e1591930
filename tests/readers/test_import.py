"""Every sample here is invented."""

import csv
import json

import pytest

from kit import InputError, Study
from kit.library.imports import import_content
from kit.readers.records.files import read_export
from tests.readers.exports import FORMATS, A, B, read, workbook


@pytest.mark.parametrize("name", FORMATS)
def test_the_content_decides_the_format(study, write, name):
    (result,) = study.import_sources(write("export.dat", FORMATS[name]))
    assert [source.title for source in study.sources()] == ["Frost", "Fan noise"]
    assert (result.records, result.added, result.problems) == (2, 2, [])


def test_real_exports_give_their_record_counts(shared_data):
    expected = json.loads((shared_data / "exports/expected.json").read_bytes())
    files = {name: shared_data / "exports" / name for name in expected}
    assert {name: len(read_export(file.read_bytes(), file)[0]) for name, file in files.items()} == expected


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (f"One,{A},", "ONE,http://www.example.org/a/?utm_source=x,", True),
        ("One,,10.5555/AB", "One.,,https://doi.org/10.5555/ab", True),
        ("Editorial,,10.5555/a", "Editorial,,10.5555/b", False),
        (f"Pricing,{A},", f"Pricing,{B},", False),
        (
            f"Frost on outdoor coils in humid winters,{A},",
            f"FROST on outdoor coils in humid winters.,{B},10.5555/a",
            True,
        ),
        (
            f"Frost on outdoor coils in humid winters,{A},",
            "Frost on outdoor coils in humid winters,b.example/x,",
            False,
        ),
    ],
)
def test_duplicates_are_marked_and_kept(study, write, first, second, same):
    study.import_sources(write("s.csv", f"title,url,doi\n{first}\n{second}\n"))
    one, two = study.sources()
    assert two.duplicate_of == (one.id if same else None)


def test_importing_again_adds_no_row(study, write):
    study.import_sources(write("s.ris", FORMATS["EndNote"]))
    (again,) = study.import_sources(write("renamed.ris", FORMATS["EndNote"]))
    assert (again.added, again.duplicates, len(study.sources())) == (0, 2, 2)


def test_a_bad_record_is_reported_with_its_line_and_a_bad_file_stops_no_other(study, write):
    good, bad = study.import_sources(write("s.csv", f"title,url,year\nFrost,{A},\n,,2020\n"), write("empty.csv", ""))
    assert (good.added, good.problems[0]["line"], bad.records, len(bad.problems)) == (1, 3, 0, 1)
    with pytest.raises(InputError, match="holds no sources"):
        study.import_sources(write("empty.csv", ""))


def test_guesses_are_marked_until_they_are_corrected(study, write):
    study.import_sources(write("s.txt", "https://energy.example.gov/2024/05/rules\n"))
    (source,) = study.sources()
    assert (source.family, source.year, source.site) == ("government", 2024, "energy.example.gov")
    assert {"family", "angle", "year", "site"} <= set(source.guessed)
    study.edit_sources([source.id], family="news", year="2023")
    (source,) = Study(study.path).sources()
    assert (source.family, source.year, "family" in source.guessed) == ("news", 2023, False)


def test_exports_keep_text_as_text_and_import_again(study, write):
    study.import_sources(write("s.csv", f"title,url\n=1+1,{A}\n한랭지,{B}\n"))
    with study.export("sources.csv").open(encoding="utf-8-sig") as file:
        assert [row["title"] for row in csv.DictReader(file)] == ["'=1+1", "한랭지"]
    (again,) = study.import_sources(study.export("sources.ris"))
    assert (again.records, again.added) == (2, 0)


def test_a_text_is_imported_as_its_file_is(study, write):
    text = json.dumps([{"title": "Night ferries", "url": A}, {"year": 2030}])
    imported = import_content(study, text, "found")
    assert (imported.added, len(imported.problems), study.sources()[0].search) == (1, 1, "found")
    assert study.import_sources(write("found", text))[0].duplicates == len(study.sources()) == 1


@pytest.mark.filterwarnings("error::DeprecationWarning")
def test_a_workbook_is_read_with_no_warning():
    (source,), _ = read(workbook([["Title"], ["Frost"]]))
    assert source.title == "Frost"
