"""A citation leads where a reader would go, or nowhere. Every report here is invented."""

import re

import pytest

from kit import claims
from kit.readers.convert import to_text
from tests.exports.test_commented import comments
from tests.readers.office_files import mhtml, unzipped, zipped
from tests.readers.word_files import (
    NOTE_MARK,
    RAISED,
    bookmark,
    complex_field,
    definition,
    docx,
    heading,
    instance,
    item,
    level,
    note,
    p,
    run,
    section,
    setting,
    simple_field,
)

A, B, C, D = (f"https://example.org/{name}" for name in "abcd")
NOWHERE = "nowhere"
REFERENCES = heading("References")
BOOKS = heading("Books", 2)
PAGES = heading("Pages", 2)
RESTARTED = definition(level()) + instance() + instance(2, override=setting(startOverride=1))
IN_DIGITS = section("end", numFmt="decimal")
FIELDS = pytest.mark.parametrize("field", [simple_field, complex_field])


@pytest.fixture
def sources(write):
    """Where each cited sentence leads. Nothing of a marker may stay in its text."""

    def read(report):
        cited = [claim for claim in claims(write("report", report)).claims if claim.letter == "A"]
        assert [claim.text for claim in cited] == ["Fares fell."] * len(cited)
        return [" ".join(claim.urls + [NOWHERE] * bool(claim.unresolved)) for claim in cited]

    return read


def cites(*markers):
    return p("Fares fell", *markers, ".")


def typed(*numbers):
    return "".join(cites(f" [{number}]") for number in numbers)


@pytest.mark.parametrize(
    "listed",
    [REFERENCES + p(f"[1] {A}"), p(f"[1] {A}"), REFERENCES + item(A), item(A)],
    ids=["typed", "typed, no heading", "automatic", "automatic, no heading"],
)
def test_footnotes_endnotes_and_a_list_each_have_their_own_numbers(sources, listed):
    body = cites(note("foot", 1)) + typed(1, 2) + cites(note("end", 1))
    assert sources(docx(body, listed, IN_DIGITS, footnotes=[B], endnotes=[C])) == [B, A, NOWHERE, C]


def test_a_typed_number_means_notes_only_where_they_are_the_references(sources):
    assert sources(docx(cites(note("foot", 1)), typed(1), footnotes=[A])) == [A, NOWHERE]
    assert sources(docx(cites(note("end", 1)), typed(1), REFERENCES, IN_DIGITS, endnotes=[A])) == [A, A]


@pytest.mark.parametrize("raising", [RAISED, NOTE_MARK])
def test_a_raised_number_that_both_a_note_and_the_list_show_leads_nowhere(sources, raising):
    body = cites(note("foot", 1)) + cites(run("1", raising)) + cites(run("2", raising))
    assert sources(docx(body, REFERENCES, item(A), item(B), footnotes=[C])) == [C, NOWHERE, B]


def test_a_note_that_is_a_table_is_not_the_lists_first_entry(write):
    table = f"<w:tbl><w:tr><w:tc>{p('Year')}</w:tc><w:tc>{p('Fare')}</w:tc></w:tr></w:tbl>"
    report = docx(cites(note("foot", 1)), REFERENCES, item(A), heading("Annex"), footnotes=[table])
    claim = claims(write("r.docx", report)).claims[0]
    assert (claim.urls, claim.unresolved) == ([], ["1"])


def test_a_note_of_several_paragraphs_or_references_is_one_source(sources):
    body = cites(note("foot", 1)) + cites(note("foot", 1)) + cites(note("foot", 2))
    assert sources(docx(body, footnotes=[p("The Gazette.") + p(A), B])) == [A, A, B]


@pytest.mark.parametrize(
    ("options", "end", "labels"),
    [
        ({}, "", "1 i ☨ 2 3"),
        ({}, section("foot", numStart=7), "1 i ☨ 8 9"),
        ({}, section("foot", numRestart="eachSect"), "1 i ☨ 1 2"),
        ({}, section("foot", numFmt="chicago"), "1 i ☨ † ‡"),
        ({"settings": f"<w:footnotePr>{setting(numFmt='upperLetter', numStart=26)}</w:footnotePr>"}, "", "Z i ☨ AA BB"),
    ],
)
def test_notes_have_the_labels_that_word_shows(sources, options, end, labels):
    first_section = cites(note("foot", 1)) + cites(note("end", 1)) + p(properties="<w:sectPr/>")
    deleted = f"<w:del>{note('foot', 5)}</w:del>"
    second_section = cites(note("foot", 2, "☨")) + cites(deleted, note("foot", 3)) + cites(note("foot", 4))
    report = docx(first_section, second_section, end, footnotes=[A, B, C, D, "Gone"], endnotes=[B], **options)
    assert re.findall(r"<sup>\[\[(.+?)\]\]", to_text(report, "a")) == labels.split()
    assert sources(report) == [A, B, B, C, D]


@FIELDS
def test_a_cross_reference_leads_to_its_note(sources, field):
    body = cites(note("foot", 1)) + cites(bookmark("x", note("end", 1))) + cites(bookmark("y", note("end", 2)))
    again = cites(field(r"NOTEREF x \f \h", "1", NOTE_MARK)) + cites(field("NOTEREF y", "2"))
    both = cites(" [", field("NOTEREF x", "1"), ", ", field("NOTEREF y", "2"), "]")
    assert sources(docx(body, again, both, IN_DIGITS, footnotes=[A], endnotes=[B, C])) == [A, B, C, B, C, f"{B} {C}"]
    roman = cites(field(r"NOTEREF y \f", "ii", NOTE_MARK))
    assert sources(docx(body, roman, footnotes=[A], endnotes=[B, C])) == [A, B, C, C]


@FIELDS
def test_a_cross_reference_leads_to_its_entry_where_two_show_its_number(sources, field):
    listed = BOOKS + item(bookmark("x", A)) + item(B) + PAGES + item(bookmark("y", C), of=2)
    body = cites(field(r"REF x \r \h", "[1]")) + cites(" [", field(r"REF y \n", "1"), "]") + typed(1, 2)
    assert sources(docx(body, REFERENCES, listed, numbering=RESTARTED)) == [A, C, NOWHERE, B]


@FIELDS
def test_a_range_of_cross_references_takes_in_what_lies_between(sources, field):
    body = cites(" [", field(r"REF x \r", "1"), "–", field(r"REF y \r", "3"), "]")
    assert sources(docx(body, REFERENCES, item(bookmark("x", A)), item(B), item(bookmark("y", C)))) == [f"{A} {B} {C}"]


@FIELDS
def test_a_cross_reference_that_is_out_of_date_leads_nowhere(sources, field):
    assert sources(docx(cites(field(r"REF x \r", "[1]")), REFERENCES, item(A), item(bookmark("x", B)))) == [NOWHERE]
    body = cites(note("foot", 1)) + cites(bookmark("x", note("foot", 2))) + cites(field("NOTEREF x", "1", RAISED))
    assert sources(docx(body, footnotes=[A, B])) == [A, B, NOWHERE]


@FIELDS
def test_a_cross_reference_in_a_sentence_keeps_its_words(write, field):
    step = item(bookmark("x", "Check the ropes"), note("foot", 1)) + p(bookmark("y", note("foot", 2)))
    sentences = p("Crews repeat step ", field(r"REF x \r", "1"), " under ", field("REF x", "Check the ropes"), ".")
    sentences += p("Fares fell, as in note ", field("NOTEREF y", "2"), ".")
    *_, repeat, fares = claims(write("r.docx", docx(step, sentences, footnotes=[A, B]))).claims
    assert (repeat.text, repeat.letter != "A") == ("Crews repeat step 1 under Check the ropes.", True)
    assert (fares.text, fares.urls) == ("Fares fell, as in note 2.", [B])


@pytest.mark.parametrize("text", ["%1.", "[%1]", "(%1)"])
@pytest.mark.parametrize("title", [REFERENCES, heading("Literatur")], ids=["known", "unknown"])
@pytest.mark.parametrize("group", [PAGES, p(run("Pages", "<w:b/>"))], ids=["heading", "bold"])
def test_an_automatic_list_goes_on_under_the_next_subheading(sources, text, title, group):
    listed = BOOKS + item(A) + item(B) + group + item(C) + item(D)
    numbering = definition(level(text=text)) + instance()
    assert sources(docx(typed(1, 2, 3, 4), title, listed, numbering=numbering)) == [A, B, C, D]


def test_lists_that_start_again_under_an_unknown_heading_lead_nowhere(sources):
    listed = heading("Literatur") + BOOKS + item(A) + PAGES + item(B, of=2) + item(C, of=2)
    assert sources(docx(typed(1, 2), listed, numbering=RESTARTED)) == [NOWHERE, C]


@pytest.mark.parametrize(
    "text",
    [
        f"Fares fell [1].\n\n## Sources\n\n1. {A}\n\n**Next steps**\n\n1. Crews grew in 2020.",
        f"Fares fell [1].\n\n## Findings\n\n1. Crews grew in 2020 ({B}).\n\n## Links\n\n1. {A}",
        "## Sources\n\n### Wind\n\n1. Crews grew in 2020.",
    ],
)
def test_numbered_statements_beside_the_references_stay_claims(write, text):
    assert "Crews grew in 2020." in [claim.text for claim in claims(write("r.md", text)).claims]


def styled(text, style):
    return p(text, properties=setting(pStyle=style))


LIST_STYLES = f"""<w:style w:type="paragraph" w:styleId="Entry"><w:pPr><w:numPr>{setting(numId=1)}</w:numPr></w:pPr>
</w:style><w:style w:type="paragraph" w:styleId="Book">{setting(basedOn="Entry")}</w:style>
<w:style w:type="numbering" w:styleId="Sources"><w:pPr><w:numPr>{setting(numId=1)}</w:numPr></w:pPr></w:style>"""
ONE = definition(level()) + instance()
LISTS = {
    "a start": (definition(level(start=3)) + instance(), item(A) + item(B), {3: A, 4: B}),
    "a second instance": (ONE + instance(2), item(A) + item(B, of=2), {1: A, 2: B}),
    "a start override": (
        ONE + instance(2, override=setting(startOverride=3)),
        item(A) + item(B, of=2) + item(C, of=2),
        {1: A, 3: B, 4: C},
    ),
    "a level override": (
        definition(level(form="bullet", text="•")) + instance(override=level(start=2)),
        item(A),
        {2: A},
    ),
    "a style": (ONE, styled(A, "Entry") + styled(B, "Book") + item(C), {1: A, 2: B, 3: C}),
    "a list style": (
        ONE + definition(setting(numStyleLink="Sources"), number=2) + instance(2, of=2),
        item(A) + item(B, of=2),
        {1: A, 2: B},
    ),
    "numbering taken off": (ONE, item(A) + item(B, of=0) + item(C), {1: A, 2: C}),
    "an empty item": (ONE, item(A) + item() + item(B), {1: A, 3: B}),
    "a deleted item": (
        ONE,
        item(f"<w:del>{run(A)}</w:del>", properties="<w:rPr><w:del/></w:rPr>") + item(B),
        {1: B},
    ),
    "letters below": (
        definition(level(), level(1, "%2)", form="lowerLetter")) + instance(),
        item(A) + item(B, level=1) + item(C, level=1) + item(D),
        {1: A, 2: D},
    ),
    "a level that never restarts": (
        definition(level(form="upperLetter"), level(1, "%2.", lvlRestart=0)) + instance(),
        item("Books") + item(A, level=1) + item("Pages") + item(B, level=1),
        {1: A, 2: B},
    ),
    "a level that restarts": (
        definition(level(form="upperLetter"), level(1, "%2.")) + instance(),
        item("Books") + item(A, level=1) + item("Pages") + item(B, level=1) + item(C, level=1),
        {2: C},
    ),
    "further reading": (RESTARTED, item(A) + heading("Further reading") + item(B, of=2) + item(C, of=2), {1: A}),
}


@pytest.mark.parametrize("name", LISTS)
def test_an_automatic_list_has_the_numbers_that_word_shows(sources, name):
    numbering, listed, shown = LISTS[name]
    report = docx(typed(1, 2, 3, 4), REFERENCES, listed, numbering=numbering, styles=LIST_STYLES)
    assert sources(report) == [shown.get(number, NOWHERE) for number in (1, 2, 3, 4)]


def test_a_file_in_the_strict_format_has_the_same_numbers(sources):
    members = unzipped(docx(typed(3), REFERENCES, item(A), numbering=definition(level(start=3)) + instance()))
    usual = b"schemas.openxmlformats.org/wordprocessingml/2006"
    strict = {name: xml.replace(usual, b"purl.oclc.org/ooxml/wordprocessingml") for name, xml in members.items()}
    assert sources(zipped(strict)) == [A]


def test_comments_find_their_sentences_among_notes_and_fields(study, write):
    first = p("Fares fell by 5%", bookmark("x", note("end", 1)), ". Riders doubled in May", note("foot", 1), ".")
    second = item("Crews grew", simple_field("NOTEREF x", "i", NOTE_MARK), " by nine hands.")
    study.audit(write("r.docx", docx(first, second, footnotes=[A], endnotes=[B])))
    marked = [words for words, _ in comments(study.export("audit.docx"))]
    assert marked == ["Fares fell by 5", "Riders doubled in May", "Crews grewi by nine hands"]


def page(markers, rest):
    return "<html><body>" + "".join(f"<p>Fares fell{marker}.</p>" for marker in markers) + f"{rest}</body></html>"


@pytest.mark.parametrize(
    ("listed", "shown"),
    [
        (f"<h3>Books</h3><ol><li>{A}</ol><h3>Pages</h3><ol start=' 2'><li>{B}<li>{C}</ol>", {1: A, 2: B, 3: C}),
        (f"<ol><li>{A}<li value=3>{B}<li>{C}</ol>", {1: A, 3: B, 4: C}),
        (f"<ol reversed><li>{A}<li>{B}</ol>", {2: A, 1: B}),
        (f"<ol><li>{A}<ol type=a><li>{B}<li>{C}</ol><li hidden>{C}<li>{D}</ol>", {1: A, 2: D}),
        (f"<ol><div><li>{A}</li></div><div><li>{B}</li></div></ol>", {1: A, 2: B}),
        (f"<h3>Books</h3><ol><li>{A}</ol><h3>Pages</h3><ol><li>{B}<li>{C}</ol>", {2: C}),
        (f"<ol><li>{A}</ol><ol><li>{B}</ol>", {}),
    ],
)
@pytest.mark.parametrize("saved", [str, mhtml])
def test_a_pages_list_has_the_numbers_that_a_browser_shows(sources, saved, listed, shown):
    report = page([" [1]", " [2]", " [3]", " [4]"], f"<h2>References</h2>{listed}")
    assert sources(saved(report)) == [shown.get(number, NOWHERE) for number in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("marker", "footnote"),
    [
        ("<a href=#n id=m><sup>1</sup></a>", f"<ol><li id=n><p>The\nGazette.<p>{B}<a href=#m>↩︎</a></ol>"),
        ("<a href=#n name=m>[1]</a>", f"<div><p><a href=#m name=n>[1]</a> {B}</div>"),
        ("<a href=#n name=m><sup>1</sup></a>", f"<div><p><a href=#m name=n>1</a>\n{B}</div>"),
    ],
    ids=["pandoc", "Word", "LibreOffice"],
)
def test_a_pages_footnote_is_not_the_lists_first_entry(sources, marker, footnote):
    assert sources(page([marker, " [1]"], f"<h2>References</h2><ol><li>{A}</ol>{footnote}")) == [B, A]


def test_links_to_a_whole_list_go_by_their_numbers(sources):
    markers = [f"<a href=#all>[{number}]</a>" for number in (2, 1)]
    assert sources(page(markers, f"<h2>References</h2><ol id=all><li>{A}<li>{B}</ol>")) == [B, A]


def test_a_link_to_a_table_is_no_citation(write):
    rest = f"<p id=t>Fares by year</p><h2>References</h2><ol><li>{A}</ol>"
    claim = claims(write("r.html", page([", as in Table <a href=#t>1</a>"], rest))).claims[0]
    assert (claim.text, claim.urls) == ("Fares fell, as in Table 1.", [])


@pytest.mark.parametrize(
    ("listed", "shown"),
    [
        (f"1. {A}\n1. {B}\n1. {C}", [A, B, C]),
        (f"1. {A}\n3. {B}", [A, NOWHERE, B]),
        (f"1. {A}\n2. {B}\n2. {C}\n3. {D}", [A, NOWHERE, D]),
        (f"### Books\n\n1. {A}\n\n### Pages\n\n2. {B}\n3. {C}", [A, B, C]),
        (f"**Books**\n\n1. {A}\n\n**Pages**\n\n1. {B}\n2. {C}", [NOWHERE, C, NOWHERE]),
        (f"[1] {A}\n[2] {B}\n[2] {C}\n[1] {A}", [A, NOWHERE, NOWHERE]),
    ],
)
def test_a_number_that_markdown_shows_twice_leads_nowhere(sources, listed, shown):
    assert sources(f"Fares fell [1]. Fares fell [2]. Fares fell [3].\n\n## References\n\n{listed}\n") == shown


def test_a_markdown_footnote_is_not_the_lists_first_entry(sources):
    text = f"Fares fell[^1]. Fares fell [1].\n\n[^1]: The Gazette, {B}\n"
    assert sources(f"{text}\n## References\n\n1. {A}\n") == [B, A]
    assert sources(text) == [B, NOWHERE]


def test_each_answer_keeps_its_own_list(sources):
    answers = [f"# Answer\n\nFares fell [1].\n\n## References\n\n1. {url}\n\n" for url in (A, B)]
    assert sources("".join(answers)) == [A, B]
