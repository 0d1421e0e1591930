"""Which records are of one work. Every record is invented."""

import json

import pytest

from kit.library import duplicates
from tests.readers.exports import A, B

LONG = "Frost on outdoor coils in humid winters"
SPANISH = "La escarcha en las baterías exteriores en los inviernos húmedos"
BOOK = {"doi": "10.5555/book"}
PAGE = {"url": A}
PAPER = {"authors": "Holm, Ana", "pages": "211-218", "type": "article"}
TWO_WORKS = {
    "chapters": ({"title": "Dredging"}, {"title": "Pilots"}, BOOK),
    "one author's chapters": ({"title": "Dredging, part I"}, {"title": "Dredging, part II"}, BOOK | {"author": "Holm"}),
    "chapters of one name": ({"pages": "1-9"}, {"pages": "40-44"}, BOOK | {"title": "Introduction"}),
    "a chapter and its book": ({"title": "Harbours", "venue": "Small harbours"}, {"title": "Small harbours"}, BOOK),
    "abstracts on one page": ({"title": "Ice in men"}, {"title": "Ice in women"}, BOOK | PAPER | {"pages": "S12"}),
    "two bodies": ({"author": "Ministry of Health"}, {"author": "Ministry of Trade"}, {"title": "Strategic plan"}),
    "two bodies, long title": ({"author": "Norrby City Council"}, {"author": "Sunna City Council"}, {"title": LONG}),
    "two publishers": ({"publisher": "Port of Norrby"}, {"organisation": "Port of Sunna"}, {"title": LONG}),
    "a short title alone": ({"year": 2021}, PAGE, {"title": "Strategic plan"}),
    "one given name": ({"author": "Holm, Ana"}, {"author": "Berg, Ana"}, {"title": LONG}),
    "one editor's editorials": ({"issue": "1"}, {"issue": "2"}, {"title": "Editorial", "author": "Holm, Ana"}),
    "a landing page": ({"title": "Frost survey"}, {"title": "Noise survey"}, PAGE),
    "a landing page, close names": ({"title": "Heat in Austria"}, {"title": "Heat in Australia"}, PAGE),
    "a report and its annex": ({"title": LONG}, {"title": f"{LONG} - Annex"}, PAGE),
    "each year's report": ({"year": 2021}, {"year": 2022}, PAGE | {"title": LONG}),
    "one trial's papers": ({"title": "Design of FROST"}, {"title": "Results of FROST"}, {"nct id": "NCT00000001"}),
    "plus and minus": ({"title": f"{LONG}: ER+/PR-"}, {"title": f"{LONG}: ER-/PR+"}, PAPER),
    "minus and nothing": ({"title": f"{LONG} at -5 °C"}, {"title": f"{LONG} at 5 °C"}, {}),
    "languages": ({"title": f"{LONG} in C++"}, {"title": f"{LONG} in C#"}, {}),
    "decimals": ({"title": f"{LONG} at 1.5 bar"}, {"title": f"{LONG} at 15 bar"}, {}),
    "vowel signs": ({"title": "भारत में दिल का अध्ययन"}, {"title": "भारत में दाल का अध्ययन"}, {}),
    "parts in brackets": ({"title": f"{LONG} [Part 1]"}, {"title": f"{LONG} [Part 2]"}, {}),
    "an erratum": ({"title": LONG}, {"title": f"{LONG} [Erratum]"}, {"author": "Holm, Ana"}),
}
ONE_WORK = {
    "a subtitle": ({"title": "Frost"}, {"title": "Frost: a field study"}, BOOK),
    "a spelling": ({"title": "The colour of frost"}, {"title": "The color of frost"}, BOOK),
    "a Greek letter": ({"title": "β waves", "pages": "211-8"}, {"title": "Beta waves"}, BOOK | PAPER),
    "two languages": ({"title": LONG}, {"title": SPANISH}, BOOK),
    "a group as author": ({"author": "Holm, Ana"}, {"author": "The FROST Group"}, BOOK | {"title": LONG}),
    "no title": ({"title": "Frost"}, {}, PAGE),
    "an address as title": ({"title": "Frost"}, {"title": A}, PAGE),
    "a site's name": ({"title": "Frost"}, {"title": "Frost | Example"}, PAGE),
    "initials": ({"author": "Holm AB"}, {"author": "Ana Holm"}, {"title": "Frost"}),
    "an acronym": ({"author": "HPB"}, {"author": "Heat and Power Board"}, {"title": "Strategic plan"}),
    "online and in print": ({"year": 2021}, {"year": 2022}, PAPER | {"title": LONG}),
    "hyphens and accents": ({"title": f"Café re-use & {LONG}"}, {"title": f"Cafe reuse and {LONG}."}, {}),
    "two minus signs": ({"title": f"HER2- {LONG}"}, {"title": f"HER2− {LONG}"}, {}),
    "PubMed and Scopus": ({"title": f"[{LONG}].", "pmid": "1"}, {"title": f"{LONG}; [{SPANISH}]", "url": B}, {}),
    "a Chinese original": ({"title": f"[{LONG}]."}, {"title": f"{LONG} [室外盘管结霜]"}, {}),
    "the original alone": ({"title": SPANISH}, {"title": f"{LONG}; [{SPANISH}]"}, {}),
    "Ovid and Scopus": ({"title": f"{LONG}. [Spanish]"}, {"title": f"{LONG}; [{SPANISH}]"}, PAPER),
    "a short translation": ({"title": "[Frost].", "url": A}, {"title": "Frost; [Escarcha]", "url": B}, PAPER),
}


def are_copies(study, write, records):
    study.import_sources(write("s.json", json.dumps(records)))
    return [bool(source.duplicate_of) for source in study.sources()]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("name", TWO_WORKS | ONE_WORK)
def test_only_records_of_one_work_are_merged(study, write, name, order):
    one, other, shared = (TWO_WORKS | ONE_WORK)[name]
    assert are_copies(study, write, [shared | one, shared | other][::order]) == [False, name in ONE_WORK]


def test_two_searches_may_shorten_the_title_of_one_page(study, write):
    study.import_sources(write("s.csv", f"title,url\nFrost on outd…,{A}\n"), write("t.md", f"[{LONG}]({A})"))
    assert study.sources()[1].duplicate_of


def test_a_record_that_says_little_joins_no_two_works(study, write):
    records = [{"title": LONG}, {"title": LONG, "author": "Holm, Ana"}, {"title": LONG, "author": "Berg, Bo"}]
    assert are_copies(study, write, records) == [False, True, False]


def test_a_copy_is_found_among_many_chapters_with_few_comparisons(study, write, monkeypatch):
    compared = []
    is_one_work = duplicates.is_one_work
    monkeypatch.setattr(duplicates, "is_one_work", lambda *works: compared.append(1) or is_one_work(*works))
    chapters = [BOOK | {"title": f"Chapter {number}"} for number in [*range(300), 0]]
    assert are_copies(study, write, chapters) == [False] * 300 + [True]
    assert len(compared) <= duplicates.LATEST_TRIED * len(chapters)
