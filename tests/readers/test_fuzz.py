"""Damaged exports give sources or a message. Every sample is invented."""

import random
from pathlib import Path

import pytest

from kit import InputError
from kit.exports.tables import to_ris
from kit.readers.records.fields import to_item, to_source
from kit.readers.records.files import read_export
from tests.readers.exports import FORMATS, A, workbook

ROUNDS = 150
WORDS = ["TY  - JOUR\n", "ER  -\n", "\nAU  - ", "PMID- ", "%0 ", "@a{b,", ",author={", "\\frac", "\\href", " and ", A]
WORDS += ["<record>", "</title>", "&#xD;", "&#x110000;", "](", "\n[1]: ", "```", "\n- ", "3.1E+07", "9" * 30, "한"]
PIECES = [piece.encode() for piece in [*WORDS, *'{}[]()<>",;|\t\n\\:=*_& \0']] + [b"\xff", b"\xe9"]


def damaged(data, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 0, 1, 10, len(data)])
        data = data[:start] + chance.choice(PIECES) * chance.choice([0, 1, 1, 2, 200]) + data[end:]
    return data


def titles_in(data):
    """Nothing for a refusal. What is read can be stored, read again and exported."""
    try:
        items, problems = read_export(data, Path("fuzz"))
    except InputError as error:
        assert error.message
        return []
    sources = list(map(to_source, items))
    assert all(item.keys() & {"source_name", "source_url", "doi", "pmid", "nct_id"} for item in items)
    assert all(to_item(item).get("source_name") == item.get("source_name") for item in items)
    assert to_ris(zip(sources, items, strict=True)).count("\r\nER  - \r\n") == len(items)
    assert len(items) + len(problems) <= 2 * len(data)
    return [source.title for source in sources]


@pytest.mark.parametrize("name", FORMATS)
def test_a_damaged_export_gives_sources_or_a_message(name):
    chance = random.Random(name)
    sample = FORMATS[name]
    data = sample.encode() if isinstance(sample, str) else sample
    assert titles_in(data) == ["Frost", "Fan noise"]
    read = [titles_in(damaged(data, chance)) for _ in range(ROUNDS)]
    assert any("Frost" in titles for titles in read)


def test_a_sheet_with_any_references_gives_sources_or_a_message():
    chance = random.Random(0)
    references = ["A3", "c9", "XFD1048576", "A0", "ZZZZZZZ9", "A99999999999", "3", "", "A-1", "한1"]
    read = []
    for _ in range(ROUNDS):
        number = chance.choice(["3", "0", "x", "1048576"])
        row = f'<row r="{number}"><c r="{chance.choice(references)}"><v>1</v></c></row>'
        read.append(titles_in(workbook([["Title"], ["Frost"]], row)))
    assert [] in read and any("Frost" in titles for titles in read)
