"""Which citation covers each cell of a report's own table. Every report here is invented."""

import pytest

from kit.readers.report.claims import report_in
from kit.readers.report.context import contexts_of
from kit.text.grids import Merged, markdown_table
from tests.pdfs import Text, column, pdf, table
from tests.readers.word_files import docx, note, p, tbl, tc, tr

A, B, C = (f"https://example.org/{name}" for name in "abc")
LISTED = f"\n\n## References\n\n[1] {A}\n[2] {B}\n[3] {C}\n"
PLAIN = "Boat|Riders|Fuel"
ROWS = ("Ash|412|38%", "Elm|390|35%")


def written(*rows):
    return markdown_table([row.split("|") for row in rows])


def cited(report):
    """What the judge is asked, with the last letter of each address."""
    claims = report_in(report + LISTED if isinstance(report, str) else report, "r").claims
    return {claim.as_meant: "".join(url[-1] for url in claim.urls) for claim in claims if claim.needs_a_source}


def test_a_cell_takes_the_citation_of_its_row_else_its_column_else_its_caption():
    rows = written("Boat|Riders [2]|Fuel|Source", "Ash|412|38%|[3]", "Elm|390|35%|")
    assert cited(f"Table 1. Boats [1]\n\n{rows}") == {
        "Ash: Riders 412": "c",
        "Ash: Fuel 38%": "c",
        "Elm: Riders 390": "b",
        "Elm: Fuel 35%": "a",
    }


def test_it_is_the_same_in_word_on_a_page_and_in_a_pdf():
    header = tr("Boat", tc(p("Riders", note("foot", 2))), "Fuel")
    rows = [tr(*row.split("|")) for row in ROWS]
    in_word = docx(p("Table 1. Boats", note("foot", 1)), tbl(header, *rows), footnotes=[A, B])
    page = f"""<html><body><table><caption>Table 1. Boats<sup><a href="#a">1</a></sup></caption>
        <tr><th>Boat<th>Riders<sup><a href="#b">2</a></sup><th>Fuel<tr><td>Ash<td>412<td>38%<tr><td>Elm<td>390<td>35%
        </table><h2>References</h2><ol><li id=a>{A}<li id=b>{B}</ol></body></html>"""
    under = [Text("Source: the log [1].", top=190), *column("References", f"[1] {A}", f"[2] {B}", top=260)]
    printed = pdf([Text("Table 1. Boats"), *table("Boat|Riders [2]|Fuel", *ROWS, top=140), *under])
    expected = {"Ash: Riders 412": "b", "Ash: Fuel 38%": "a", "Elm: Riders 390": "b", "Elm: Fuel 35%": "a"}
    for report in (in_word, page.encode(), printed):
        assert cited(report) == expected
        assert {claim.caption for claim in report_in(report, "r").claims} == {"", "Table 1. Boats"}


@pytest.mark.parametrize(
    "around",
    [
        "Table 1. Boats [1]\n\n{}",
        "{}\n\n*Table 1: Boats [1]*",
        "{}\n\nSource: the harbour log, p. 4 [1]",
        f"{{}}\n\nNote: rounded. Source: [The log]({A})",
        "{}\n| Source: [1] | | |",
        "{}\n\n[1]",
    ],
)
def test_one_citation_covers_a_table_however_long_and_is_no_claim_itself(around):
    rows = written(PLAIN, *(f"Boat {letter}|412|38%" for letter in "CDEFGHJKLMNOPQRUVWXY"))
    assert list(cited(around.format(rows)).values()) == ["a"] * 40


def test_a_source_line_is_not_that_of_the_next_table():
    found = cited(f"{written(PLAIN, ROWS[0])}\n\nSource: [1]\n\n{written(PLAIN, ROWS[1])}\n\nSource: [2]")
    assert list(found.values()) == ["a", "a", "b", "b"]


def test_a_merged_heading_cites_for_each_column_under_it():
    rows = [["Boat", "Riders [1]", Merged.LEFT, "Fuel [2]"], [Merged.ABOVE, "2031", "2032", "2032"]]
    assert list(cited(markdown_table([*rows, ["Ash", "412", "449", "38%"]], header_rows=2)).values()) == ["a", "a", "b"]


@pytest.mark.parametrize(
    ("row", "expected"),
    [("Ash|412 [2]|38%", ["b", "a"]), ("Ash|412|38% [2]", ["b", "b"]), ("Ash [2]|412|38%", ["b", "b"])],
)
def test_a_marker_at_either_end_of_a_row_is_the_rows(row, expected):
    assert list(cited(f"{written(PLAIN, row)}\n\nSource: [1]").values()) == expected


@pytest.mark.parametrize(
    ("cell", "claims"), [("[1], [2]", 1), (f"[The log]({A})", 1), ("[1] p. 4", 1), ("Borehole [1]", 2)]
)
def test_a_cell_that_only_cites_is_no_claim(cell, claims):
    assert len(cited(written("Baths|Visitors|Source", f"Lindau|412|{cell}"))) == claims


def test_a_caption_that_states_something_stays_a_claim():
    assert cited(f"Table 1. Fares doubled [1]\n\n{written(PLAIN, *ROWS)}")["Fares doubled"] == "a"


def test_a_columns_dead_marker_is_its_cells():
    claims = report_in(written("Boat|Riders [9]|Fuel", ROWS[0]) + LISTED, "r").claims
    assert [claim.unresolved for claim in claims if claim.needs_a_source] == [["9"], []]


def test_a_cell_keeps_the_words_that_its_id_follows_and_can_still_be_waived():
    claim = report_in(written("Boat|Riders [1]", "Ash|412") + LISTED, "r").claims[-1]
    assert (claim.text, claim.letter) == ("Ash: Riders [1] 412", "B")


def test_a_cells_context_has_its_row_and_its_caption_but_not_the_row_above():
    report = report_in(f"# Ferries\n\nTable 1. Boats in 2031 [1]\n\n{written(PLAIN, *ROWS)}{LISTED}", "r")
    assert contexts_of(report)[report.claims[-1].id].text == "Elm: Riders 390\nTable 1. Boats in 2031\nFerries"
