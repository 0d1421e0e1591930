"""Quotes in their place, the working wherever a reason goes, and claims confirmed together. All is invented."""

import csv
import io
import json
import shlex

import pytest
from bs4 import BeautifulSoup
from docx import Document
from PIL import Image, ImageChops

from kit import InputError, views
from kit.agent.evidence import audit_draft
from kit.audit.decisions import DECISIONS
from kit.cli.audit import _audit_lines
from kit.evidence.excerpts import excerpts
from kit.judge.quotes import Quote, quote_at
from kit.library.library import library
from kit.text.tables import read_tables
from kit.views.screens.audit import _figures_in
from tests.pdfs import HEIGHT, column, pdf
from tests.screens import buttons, on_the_page, press, send
from tests.worked import BOATS, BOTH, CELL, FARE, FARES, FOG, GUESS, REPORT, SHARE, add_the_report, give_the_verdicts

WORKING = "1,200 ÷ 1,600 = 75%"


@pytest.fixture
def worked(study, tmp_path, monkeypatch):
    add_the_report(study, tmp_path)
    give_the_verdicts(monkeypatch.setattr)
    return study


def claim_of(study, text):
    return next(claim for claim in study.review("worked").claims if claim.text == text)


def decided(study):
    return {claim.text: claim.verdict for claim in study.review("worked").claims if not claim.machine}


def shown(screen, selector):
    return [" ".join(each.text.split()) for each in BeautifulSoup(screen.html, "html.parser").select(selector)]


def by_key(html, letter):
    (keyed,) = BeautifulSoup(html, "html.parser").select(f"[aria-keyshortcuts={letter}]")
    return json.loads(keyed["data-act"])


def in_place(study, document, *quoted):
    text = study.document_text(document.id)
    quotes = [quote_at(text, text.index(words), text.index(words) + len(words)) for words in quoted]
    return excerpts(study, library(study)[document.id], quotes, "main")


def revise_the_fares(study, write):
    text = study.document_text(claim_of(study, FARE).pairs[0].document)
    study.add(write("fares.md", text.replace("May", "June")), url=FARES)


def test_cells_of_one_table_are_marked_on_one_picture_of_their_page(worked):
    (source,) = worked.show_quotes(claim_of(worked, SHARE))
    (excerpt,) = source.excerpts
    assert (source.url, excerpt.page) == (BOATS, 2)
    assert [mark.words for mark in excerpt.marks] == ["Elm, Riders in 2030: 1,600", "Elm, Riders in 2031: 1,200"]
    assert excerpt.marks[0].box.holds(260, 626) and excerpt.marks[1].box.holds(360, 626)
    assert excerpt.picture.to_read.holds(75, 626) and excerpt.picture.to_read.holds(430, 598)
    picture = Image.open(io.BytesIO(excerpt.picture.png))
    red, _, blue = picture.split()
    marked = [side * HEIGHT / picture.height for side in ImageChops.difference(red, blue).getbbox()]
    assert marked == pytest.approx([250, 620, 380, 631], abs=5)


def test_a_sentence_that_runs_on_to_the_next_page_is_also_said(study, write):
    lines = ["In the fog of that spring, the boats carried all of their", "900 passengers by night."]
    study.add(write("a.pdf", pdf(*map(column, lines))), url=BOATS)
    study.audit(write("r.md", f"The boats carried 900 passengers by night [1]({BOATS})."))
    screen = views.review(study)
    assert shown(screen, ".sheet > img") and shown(screen, ".in-words") == [" ".join(lines)]


def test_a_page_without_its_mark_gives_way_to_the_text(worked, monkeypatch):
    monkeypatch.setattr("kit.readers.pdf.marks.PrintedPage.word_boxes", lambda *_, **__: [])
    screen = views.review(worked)
    assert not shown(screen, ".desk img") and shown(screen, ".place td mark") == ["1,600", "1,200"]


def test_a_long_table_is_shown_around_its_marks(study, saved):
    rows = [f"| Pier {row} | " + " | ".join(f"{row}.{year}" for year in range(10)) + " |" for row in range(1, 200)]
    header = "| Pier | " + " | ".join(f"203{year}" for year in range(10)) + " |\n" + "|---" * 11 + "|"
    (excerpt,) = in_place(study, saved("piers", "\n".join([header, *rows])), "150.8", "20.8")
    (table,) = read_tables(excerpt.table)
    assert (len(table.body), table.width, excerpt.left_out) == (12, 5, True)
    assert all(words in excerpt.table for words in ("| Pier 21 |", "| 150.7 | **150.8** |", "**20.8**", "| 2038 |"))
    assert [(mark.words, mark.rank) for mark in excerpt.marks] == [
        ("Pier 20, 2038: 20.8", 1),
        ("Pier 150, 2038: 150.8", 0),
    ]


def test_sentences_stand_in_their_text_which_is_never_repeated_or_joined_over_a_gap(study, saved):
    text = f"Fog came. **It** stayed.\n\nBoats waited. {'Nothing moved. ' * 90}Sun came. All sailed."
    (excerpt,) = in_place(study, saved("log", text), "Boats waited.", "Fog came.", "Sun came.")
    assert [mark.before for mark in excerpt.marks[:2]] == ["", "It stayed.\n"]
    assert " … " in excerpt.marks[2].before and excerpt.after == "All sailed."


def test_a_quoted_row_of_headings_is_said_without_its_bars(study, saved):
    header = "| Pier | 2030 | 2031 |"
    (excerpt,) = in_place(study, saved("piers", f"{header}\n|---|---|---|\n| East | 870 | 910 |"), header)
    assert excerpt.marks[0].words == "Pier · 2030 · 2031"


def test_quotes_are_not_shown_in_a_source_that_has_changed(worked, write):
    claim = claim_of(worked, FARE)
    revise_the_fares(worked, write)
    with pytest.raises(InputError, match="source changed"):
        worked.show_quotes(claim)


@pytest.mark.parametrize(
    ("working", "figures", "leading"),
    [
        ("1,500 ÷ 5 = 300; 300 > 2.5", ["5", "1,500"], ["1,500", "5"]),
        ("($50 − $25) ÷ $25 = 100%", ["$50", "$25"], ["$50", "$25", "$25"]),
        ("50 − 25 = 25", ["50", "25"], ["50", "25"]),
        ("4 < 6", [""], []),
    ],
)
def test_only_a_whole_figure_of_the_working_leads_to_a_quote(working, figures, leading):
    pieces = list(_figures_in(working, [Quote(text="", start=0, end=0, figure=figure) for figure in figures]))
    assert "".join(words for words, _ in pieces) == working
    assert [words for words, quotes in pieces if quotes] == leading


def test_the_screen_has_the_working_and_each_quote_under_its_source(worked):
    screen = views.review(worked)
    assert shown(screen, ".desk .working") == [WORKING] and shown(screen, "[data-leads-to]") == ["1,200", "1,600"]
    assert len(shown(screen, ".sheet > img")) == 1 and WORKING in screen._still()
    send(screen, pick=[claim_of(worked, BOTH).id])
    boats, fares = shown(screen, ".place")
    assert "page 2 Elm, Riders in 2031: 1,200" in boats and fares.startswith("Fares Elm, Fare: 6") and "Ash 4" in fares


def test_a_source_that_the_joint_verdict_does_not_quote_is_shown_with_its_own_quotes(worked):
    claim = claim_of(worked, BOTH)
    next(pair for pair in claim.pairs if pair.url == FARES).quotes = [claim.quotes.pop()]
    assert [source.url for source in worked.show_quotes(claim)] == [BOATS, FARES]
    assert [source.url for source in worked.show_quotes(claim, in_place="none")] == [BOATS]


def test_a_claim_that_is_put_off_comes_last_and_nothing_is_recorded(worked):
    screen = views.review(worked)
    opened = []
    for _ in range(6):
        opened += shown(screen, ".claim")
        press(screen, "Not now")
    assert opened == [SHARE, BOTH, FOG, CELL, FARE, SHARE] and not DECISIONS.read(worked)
    assert shown(screen, ".head")[0].startswith("5 left, 5 put off")


def test_one_press_decides_a_claim_on_its_sources_together_unless_one_has_changed(worked, write):
    screen = views.review(worked)
    send(screen, pick=[claim_of(worked, BOTH).id])
    earlier = by_key(screen.html, "S")
    revise_the_fares(worked, write)
    assert "source changed" in send(screen, **earlier)["error"] and not decided(worked)
    send(screen, reload=True)
    press(screen, "Confirm supported")
    assert [pair.machine for pair in claim_of(worked, BOTH).pairs] == [False, False]
    assert shown(screen, ".claim") == [SHARE]


def test_the_keys_take_sources_that_were_judged_apart_in_turn(study, saved, write):
    for name in "ab":
        saved(name, f"The ferry carried 900 riders. It is told in {name}.")
    study.audit(write("r.md", "The ferry carried 900 riders [1](https://example.org/a)[2](https://example.org/b)."))
    screen = views.review(study)
    for hotkey in "SU":
        send(screen, **by_key(screen.html, hotkey))
    pairs = study.review("r").claims[0].pairs
    assert [(pair.verdict, pair.machine) for pair in pairs] == [("supported", False), ("unsupported", False)]


def test_a_key_waives_an_uncited_statement_and_another_takes_that_back(study, write):
    study.audit(write("r.md", "Bring a coat."))
    screen = views.review(study)
    said = send(screen, **by_key(screen.html, "W"))["said"]
    assert shown(screen, ".head") == ["0 left"]
    send(screen, **by_key(said, "Z"))
    assert study.review("r").claims[0].standing == "uncited"


def test_the_random_sample_has_no_way_to_pass_a_citation_over(example):
    screen = views.review(example)
    press(screen, "Random sample, for an estimate")
    claim, url = example.review("draft-report").sample[0]
    assert {"claim": claim, "url": url}.items() <= by_key(screen.html, "S")["arguments"].items()
    assert "Not now" not in screen.html


def test_claims_that_were_read_off_are_confirmed_together_each_on_what_was_shown(worked):
    listed = {row.text: row for row in worked.review("worked").read_off}
    assert list(listed) == [BOTH, FOG, CELL, FARE]
    assert listed[BOTH].quotes == [f"“Elm, Riders in 2031: 1,200” ({BOATS})", f"“Elm, Fare: 6” ({FARES})"]
    worked.confirm("worked", [listed[BOTH].code, listed[CELL].code], by="ana")
    both, cell = DECISIONS.read(worked)
    assert (both.text, both.by, both.machine, len(both.sources)) == (BOTH, "ana", False, 2)
    assert list(cell.sources.values()) == [claim_of(worked, CELL).pairs[0].checksum]
    assert decided(worked) == {BOTH: "supported", CELL: "supported"}
    assert [row.text for row in worked.review("worked").read_off] == [FOG, FARE]


def test_nothing_is_confirmed_if_a_source_changed_or_a_claim_was_not_listed(worked, write):
    codes = [row.code for row in worked.review("worked").read_off]
    revise_the_fares(worked, write)
    with pytest.raises(InputError, match="line 9, or its source, changed"):
        worked.confirm("worked", codes[1:])
    for wrong, problem in [([claim_of(worked, FOG).id], "is no code"), ([], "choose the claims")]:
        with pytest.raises(InputError, match=problem):
            worked.confirm("worked", wrong)
    assert not DECISIONS.read(worked)


def test_an_agent_cannot_confirm(worked, monkeypatch):
    codes = [row.code for row in worked.review("worked").read_off]
    with pytest.raises(InputError, match="only a person"):
        worked.confirm("worked", codes, by="agent:writer")
    monkeypatch.setenv("AXISKIT_AGENT", "writer")
    with pytest.raises(InputError, match="only a person"):
        worked.confirm("worked", codes, by="ana")
    assert not DECISIONS.read(worked)


def test_a_claim_with_something_else_to_weigh_is_not_in_the_list(worked, write):
    worked.decide("worked", claim_of(worked, FARE).id, "unsupported")
    revise_the_fares(worked, write)
    worked.decide("worked", claim_of(worked, BOTH).id, "unsupported", url=BOATS)
    worked.note(worked.search(FOG)["evidenceRows"][0]["evidenceId"], "By the operator's count.", caveat=True)
    assert claim_of(worked, FARE).reopened and claim_of(worked, FOG).caveat
    assert not {FARE, BOTH, FOG} & {row.text for row in worked.review("worked").read_off}


def test_the_list_on_screen_confirms_the_ticked_ones_and_takes_them_back(worked):
    screen = views.review(worked)
    press(screen, "Confirm together (4)")
    assert shown(screen, ".read-off mark") == ["1,200", "6", FOG, "5,300", FARE]
    codes = [box["value"] for box in BeautifulSoup(screen.html, "html.parser").select("[name=codes][checked]")]
    said = press(screen, "Confirm the ticked ones", codes=codes[1:3])["said"]
    assert "Confirmed 2 claims" in said and decided(worked).keys() == {FOG, CELL}
    assert not shown(screen, ".read-off")  # Or those that were unticked would be offered ticked again.
    send(screen, **buttons(said)[0][1])
    assert not decided(worked)


def test_the_list_says_whom_the_judge_took_a_claim_to_be_about(worked):
    screen = views.review(worked)
    press(screen, "Confirm together (4)")
    assert worked.review("worked").read_off[1].guess == GUESS and GUESS in shown(screen, ".read-off > tr")[2]


def test_the_command_lists_them_with_the_command_that_confirms_them(example, axiskit):
    assert "`axiskit confirm` lists them" in axiskit("audit", example.path, "draft-report").stdout
    listing = axiskit("confirm", example.path, "draft-report").stdout
    assert "“The valley has 46 trained installers.” (https://guild.example/survey)" in listing
    assert not DECISIONS.read(example)
    claims = axiskit(*shlex.split(listing.splitlines()[-1])[1:], "--json").json["claims"]
    assert "The valley has 46 trained installers." in [claim["text"] for claim in claims if not claim["machine"]]
    assert axiskit("confirm", example.path, "draft-report", "--json").json == {"claims": []}


def test_a_word_comment_has_the_working_and_its_cells_as_one_table(worked):
    (comment,) = Document(worked.export("audit.docx")).comments
    assert f"The working: {WORKING}" in comment.text
    assert "“Elm, Riders in 2030: 1,600; Elm, Riders in 2031: 1,200” (p.\xa02)" in comment.text
    (table,) = comment.tables
    assert [cell.text for cell in table.rows[1].cells] == ["Elm", "1,600", "1,200"]


def test_a_word_comment_puts_each_quote_with_its_source(worked):
    worked.decide("worked", claim_of(worked, BOTH).id, "partial")
    text = list(Document(worked.export("audit.docx")).comments)[1].text
    assert text.index("2031: 1,200") < text.index(BOATS) < text.index("Elm, Fare: 6") < text.index(FARES)


@pytest.mark.parametrize(("verdict", "stays"), [("", True), ("contradicted", True), ("partial", False)])
def test_the_working_leaves_with_the_reason_until_it_is_overruled(worked, verdict, stays):
    if verdict:
        worked.decide("worked", claim_of(worked, SHARE).id, verdict)
    (comment,) = Document(worked.export("audit.docx")).comments
    row = next(csv.DictReader(io.StringIO(worked.export("audit.csv").read_text(encoding="utf-8-sig"))))
    assert row["quote"] == "Elm, Riders in 2031: 1,200; Elm, Riders in 2030: 1,600"
    assert [WORKING in text for text in (comment.text, row["working"], on_the_page(worked))] == [stays] * 3


def test_an_agent_and_the_terminal_are_told_the_working(worked):
    (doubtful,) = audit_draft(worked, REPORT)["doubtful"]
    assert doubtful["working"] == WORKING and "1,200" in doubtful["quote"] and "1,600" in doubtful["quote"]
    assert f"    {WORKING}" in _audit_lines(worked.audit("worked"))
