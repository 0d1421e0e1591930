"""Evidence in a table is on its cells, with their headings. Everything here is invented."""

import io
import shutil
import zipfile

import docx
import pytest
import xlsxwriter
from PIL import Image, ImageChops

from kit import Study, views
from kit.evidence.contract import checked
from kit.evidence.passages import MAX_EXCERPT_BYTES, chunks
from kit.judge.judge import Judge
from kit.judge.passages import Comparison
from kit.judge.source import read_source
from kit.library import texts
from kit.library.document import Document
from kit.library.readings import vouch_for
from kit.text import remarks
from tests.pdfs import HEIGHT, Text, pdf

REVIEW = """# Review

The ferry has run since the spring of 2029.

Table 1: Passengers carried (thousands)

| Route | Summer | << | Winter | << |
| ^^ | 2030 | 2031 | 2030 | 2031 |
| --- | --- | --- | --- | --- |
| North | 41.2 | 44.9 | 18.3 | 17.6 |
| South | 13.4 | 15.1 | 44.9 | 6.2 |

Note: the winter of 2031 was short.
"""
CELL = "South, Winter › 2030 (thousands): 44.9"
QUESTION = "South route passengers in winter 2030?"


@pytest.fixture
def ferry(study, saved):
    saved("review", REVIEW)
    return study


def table_hit(study, query=QUESTION):
    return next(hit for hit in study.hits(study.search(query)["packetId"]) if hit.table)


def statuses(study):
    assert checked(study.packet()).problems == []
    return [claim.why_stale or claim.status for claim in study.claims()]


def test_a_search_finds_a_cell_by_its_headings(ferry):
    hit = table_hit(ferry)
    assert hit.nearest == [CELL]
    assert [answer.text for answer in ferry.ask(QUESTION).answers] == [CELL]
    html = views.search(ferry).html
    assert "<mark>44.9</mark>" in html and "Passengers carried" in html and "| ---" not in html


def test_a_tie_takes_the_cell_that_the_claim_names_and_not_its_twin(ferry):
    row = ferry.read(table_hit(ferry).row).row
    tie = ferry.support(row, text="The South route carried 44.9 thousand in the winter of 2030.", insist="Seen.")
    assert tie.quotes[0].text == CELL and tie.place == "line 11"


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("| 6.2 |", "| 7.7 |", "supported"),
        ("| North |", "| West | 1 | 2 | 3 | 4 |\n| North |", "supported"),
        ("Table 1", "Table 2", "supported"),
        ("| 44.9 | 6.2", "| 45.0 | 6.2", "its cells or their headings have changed"),
        ("Summer | << | Winter", "Winter | << | Summer", "its cells or their headings have changed"),
        ("(thousands)", "(millions)", "its cells or their headings have changed"),
        ("Passengers carried", "Passengers expected", "its table's caption or heading has changed"),
    ],
)
def test_a_cell_stands_while_its_value_and_headings_do(ferry, saved, old, new, status):
    assert ferry.accept_answer(ferry.ask(QUESTION).answers[0].id).verdict == "supported"
    saved("review", REVIEW.replace(old, new))
    assert statuses(ferry) == [status]


def test_a_rejected_cell_leaves_its_row_alone_and_outlasts_a_revision(ferry, saved):
    ferry.reject(ferry.ask(QUESTION).answers[0].row, "A misprint.")
    saved("review", REVIEW.replace("spring", "autumn"))
    assert CELL not in [answer.text for answer in ferry.ask(QUESTION).answers]
    assert ferry.ask("South route passengers in winter 2031?").answers[0].text.endswith("6.2")


def test_the_brief_shows_the_cell_as_a_table(ferry):
    ferry.accept_answer(ferry.ask(QUESTION).answers[0].id)
    assert "<td>44.9</td>" in ferry.export("brief.html").read_text(encoding="utf-8")
    cells = [[cell.text for cell in row.cells] for row in docx.Document(ferry.export("claims.docx")).tables[0].rows]
    assert cells == [["Route", "Winter › 2030"], ["South", "44.9"]]
    assert "| ---" not in views.claims(ferry).html


def test_an_audits_quote_comes_with_its_headings(ferry, write):
    audit = ferry.audit(write("report.md", "South carried 15.1 in 2031 [1].\n\n[1] https://example.org/review\n"))
    tables = [quote.table for quote in audit.claims[0].quotes if quote.text.startswith("| South")]
    assert "| Route | Summer | << | Winter | << |" in tables[0]


def test_every_value_of_a_large_table_is_in_one_passage_that_fits():
    header = "|".join(f" Heading of column {column} " for column in range(150))
    rows = [f"| Row {row} " + "".join(f"| {row}.{column} " for column in range(1, 150)) + "|" for row in range(3)]
    long_cell = "It was a long day. " * 200
    text = f"|{header}|\n{'|---' * 150}|\n" + "\n".join(rows) + f"\n\n| Term | Text |\n|---|---|\n| Day | {long_cell} |"
    cut = chunks(Document(), text)
    assert max(len(chunk.text.encode()) for chunk in cut) <= MAX_EXCERPT_BYTES
    assert [sum(f" {value} |" in chunk.text for chunk in cut) for value in ("0.1", "1.77", "2.149")] == [1, 1, 1]
    assert sum(chunk.text.count("long day") for chunk in cut) == 200


def test_a_claim_that_may_rest_on_a_scan_is_unchecked():
    survey = f"The harbour has nine berths.\n\n\f{remarks.SCANNED}\n\n\f{remarks.SCANNED}"
    unread = Judge().check("Seventeen piles were replaced.", survey)
    assert unread.verdict == "unchecked" and "pages 2–3 are scans" in unread.reason
    assert Judge().check("The harbour has nine berths.", survey).verdict == "supported"
    assert Judge().check("The harbour has 12 berths.", survey).verdict == "contradicted"


PAGE = """<html><title>Review</title><article><h1>Review</h1><p>The ferry has run since the spring of 2029.</p>
<table><tr><th>Route</th><th>2030</th><th>2031</th></tr><tr><td>North</td><td>41.2</td><td>44.9</td></tr>
<tr><td>South</td><td>13.4</td><td>15.1</td></tr></table></article></html>"""
FIRST_READING = """# Review

The ferry has run since the spring of 2029.

## Route 2030 2031

North 41.2 44.9 were the riders on it.

## More

South 13.4 15.1
"""


def test_a_document_that_was_read_the_old_way_keeps_its_decisions_and_gains_its_tables(study, write, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(texts, "_converted", lambda *_: FIRST_READING)
        document = study.add(write("review.html", PAGE), url="https://example.org/review")[0]
        north = study.read(study.search('"North 41.2"')["evidenceRows"][0]["evidenceId"])
        study.support(north.row, text="North 41.2 44.9 were the riders on it.")
        study.reject(study.search('"South 13.4"')["evidenceRows"][0]["evidenceId"], "Misprinted.")
        audit = study.audit(write("report.md", "It opened early [1].\n\n[1] https://example.org/review\n"))
        study.decide(audit.name, audit.claims[0].id, "supported")
    vouch_for(FIRST_READING, PAGE.encode())
    later = Study(shutil.copytree(study.path, study.path.with_name("later"), ignore=shutil.ignore_patterns(".cache")))

    assert later.document_text(document.id).startswith(FIRST_READING)
    assert later.tables(document.id)[0].loc["North", "2031"] == "44.9"
    assert statuses(later) == ["supported"]
    assert later.audit("report").claims[0].judged_by == "analyst"
    assert [answer.text for answer in later.ask("North in 2031?").answers] == ["North, 2031: 44.9"]
    assert not [answer for answer in later.ask("South in 2031?").answers if "15.1" in answer.text]
    assert len(later.hits(later.search('"spring of 2029"')["packetId"])) == 1


def test_prose_within_a_table_is_searched_whole(study, saved):
    terms = "The supplier bears all risk. " * 12 + "Disputes go to Tromsø."
    saved("form", f"| | |\n|---|---|\n| {terms} | << |\n| Price | $240 |")
    assert study.ask("Where do disputes go?").answers[0].text == "Disputes go to Tromsø."


def test_a_pdf_of_an_earlier_release_is_believed_and_its_cell_is_marked_on_the_page(study, write):
    rows = [("Route", "2030", "2031"), ("North", "44.9", "18.3"), ("South", "13.4", "44.9"), ("West", "7.1", "8.2")]
    cells = [Text(words, 72 + 120 * x, 200 + 16 * y) for y, row in enumerate(rows) for x, words in enumerate(row)]
    data = pdf([Text("The ferry has run since the spring of 2029."), *cells])
    first_reading = "The ferry has run since the spring of 2029.\n\n" + "\n\n".join(map(" ".join, rows))
    (document,) = study.add(write("review.pdf", data))
    texts.kept_text_path(study, document.file_checksum).write_text(first_reading, encoding="utf-8")
    assert study.document_text(document.id).startswith(first_reading)

    (answer,) = study.ask("South in 2031?").answers
    assert (answer.text, answer.place) == ("South, 2031: 44.9", "page 1")
    picture = Image.open(io.BytesIO(study.page_picture(answer.row)))
    red, _, blue = picture.split()
    left, top, *_ = (side * HEIGHT / picture.height for side in ImageChops.difference(red, blue).getbbox())
    assert (left, top) == pytest.approx((312, 228), abs=12)


def tied_to(study, saved, table, claim):
    saved("list", f"# List\n\n{table}")
    row = study.read(table_hit(study, claim).row).row
    return study.support(row, text=claim, insist="Seen.").quotes[0].text.splitlines()


PIERS = "| Pier | Berths | Cranes | Owner |\n|---|---|---|---|\n| Pier 2 | 12 | 3 | Acme |\n| Pier 3 | 8 | 5 | Bor |"


def test_a_tie_takes_every_cell_that_the_claim_states(study, saved):
    cells = tied_to(study, saved, PIERS, "Acme's Pier 2 has 12 berths and 3 cranes.")
    assert {"Pier 2, Berths: 12", "Pier 2, Cranes: 3", "Pier 2, Owner: Acme"} <= set(cells)


def test_a_figure_under_other_headings_is_not_taken_for_the_claims(study, saved):
    assert tied_to(study, saved, PIERS, "Pier 2 has 5 cranes.")[-1].startswith("| Pier 3 |")  # All that was read.


def test_a_row_that_changes_how_rows_are_headed_moves_no_tie(study, saved):
    riders = "| Route | Month | Riders |\n|---|---|---|\n| North | June | 412 |\n| South | June | 134 |"
    assert tied_to(study, saved, riders, "South had 134 riders.") == ["South, Riders: 134"]
    saved("list", f"# List\n\n{riders}\n| North | July | 400 |")
    assert statuses(study) == ["supported"]


def test_a_tie_does_not_pass_to_a_twin_of_its_cell(study, saved):
    changes = "| Port | Cost | Change | Sales | Change |\n|---|---|---|---|---|\n| Oslo | 10 | 5% | 30 | 5% |"
    saved("list", changes)
    *_, last = study.read(table_hit(study, "Oslo").row).sentences
    study.support(last, text="Oslo, Change: 5%")
    saved("list", changes.replace("30 | 5%", "30 | 9%"))
    assert statuses(study) == ["its cells or their headings have changed"]


def test_a_conflict_between_tables_is_on_the_cells_that_differ(ferry, saved):
    saved("rival", REVIEW.replace("6.2", "9.9"))
    rows = [hit.row for hit in ferry.hits(ferry.search(QUESTION)["packetId"]) if hit.table]
    ferry.conflict(rows, "The totals")
    assert sorted(side.text[-3:] for side in ferry.conflicts()[0].sides) == ["6.2", "9.9"]


@pytest.mark.parametrize("how", ["private", "removed"])
def test_a_withheld_sheet_leaves_no_cell_and_no_name(study, write, how):
    book = xlsxwriter.Workbook(path := write("list.xlsx", ""))
    for number, row in enumerate([["Name", "Pay"], ["Zollner", 187654], ["Quessel", 9]]):
        (book.get_worksheet_by_name("Falcon") or book.add_worksheet("Falcon")).write_row(number, 0, row)
    book.close()
    (document,) = study.add(path)
    study.accept_answer(study.ask("Pay of Zollner?").answers[0].id)
    if how == "private":
        study.label_documents([document.id], classification="private")
    else:
        study.remove_documents([document.id])
    with zipfile.ZipFile(study.export("study.zip")) as sent:
        everything = b"".join(map(sent.read, sent.namelist())) + study.export("packet.json").read_bytes()
    assert b"187654" not in everything and b"Falcon" not in everything


def test_a_secret_in_a_cell_stays_out_of_the_packet(study, saved):
    saved("list", "| Site | Link |\n|---|---|\n| Oslo | https://a.example/?_token=TOK999abc |")
    assert "TOK999" not in str(study.search("Oslo link"))


def test_a_heading_is_not_said_to_be_lacking():
    source = read_source("| | Acres | Percent |\n|---|---|---|\n| Dairy farms | 1,051 | 71 |")
    assert Comparison("Dairy farms in Ontario have 1,051 acres.", source).missing_phrases == ["Ontario"]
