"""Every report here is invented."""

import csv
import io

import pytest
from docx import Document
from docx.oxml.ns import qn

from kit import InputError

REFERENCES = "\n\n## References\n\n[1] https://example.org/ferry"


def comments(file):
    """The words that each comment is on, with its text."""
    word = Document(file)
    marked = {}
    is_open = set()
    for element in word.element.body.iter():
        if element.tag in (qn("w:commentRangeStart"), qn("w:commentRangeEnd")):
            is_open ^= {int(element.get(qn("w:id")))}
        elif element.tag == qn("w:t"):
            marked |= {number: marked.get(number, "") + element.text for number in is_open}
    return [(marked[comment.comment_id], comment.text) for comment in word.comments]


@pytest.fixture
def ferry(study, saved):
    saved("ferry", "The ferry carried 41,200 riders. Fuel use fell by 12%.")
    return study


def test_each_doubtful_sentence_has_its_verdict_reason_and_quote(example):
    by_sentence = dict(comments(example.export("audit.docx")))
    wrong = by_sentence["Defrost cycles lowered seasonal efficiency by 4"]
    assert all(words in wrong for words in ("Contradicted", "says 9% where", "“Defrost cycles lowered", "field-trial"))
    assert by_sentence["Sales will double by 2029"] == "No source is cited."
    assert "says 35%, where" in by_sentence["Households saved 35% on their heating bills"]
    assert "The valley has 46 trained installers" not in by_sentence


def test_the_report_keeps_its_form_and_a_sentence_is_found_among_its_marks(ferry, write):
    text = (
        "# Ferry\n\nThe ferry carried 41,200 riders [1]. "
        "Fuel **use** [1] fell by [32%](javascript:x) <b>in all</b>.\n\n"
        "3. Fares rose by 5%.\n   - Crews grew by 9%.\n\n"
        f"| Pier | Riders |\n| - | - |\n| East | 900 riders |{REFERENCES}"
    )
    ferry.audit(write("r.md", text))
    file = ferry.export("audit.docx")
    word = Document(file)
    assert [p.style.name for p in word.paragraphs[:4]] == ["Heading 1", "Normal", "List Number", "List Bullet 2"]
    assert word.paragraphs[1].text.startswith("The ferry carried 41,200 riders [1]. Fuel use [1] fell by")
    assert word.tables[0].cell(1, 1).text == "900 riders" and not word.paragraphs[1].hyperlinks
    assert [words[:12] for words, _ in comments(file)] == [
        "Fuel use [1]",
        "Fares rose b",
        "Crews grew b",
        "East900 ride",
    ]


def test_a_word_report_is_commented_as_it_is(ferry, write):
    original = Document()
    paragraph = original.add_paragraph("The ferry carried 41,200 riders [1]. Fuel use ")
    paragraph.add_run("fell by 32% [1]. The ferry carried 41,200 riders [1].").italic = True
    original.add_paragraph("[1] https://example.org/ferry")
    original.sections[0].header.paragraphs[0].text = "Our letterhead"
    original.save(data := io.BytesIO())
    ferry.audit(write("r.docx", data.getvalue()))
    file = ferry.export("audit.docx")
    word = Document(file)
    assert [words for words, _ in comments(file)] == ["Fuel use fell by 32"]
    assert (word.paragraphs[0].text, word.sections[0].header.paragraphs[0].text) == (paragraph.text, "Our letterhead")
    assert word.paragraphs[0].runs[-1].italic


def test_it_is_the_latest_report_or_the_one_named_and_a_decision_takes_a_comment_away(ferry, write):
    with pytest.raises(InputError, match="no report"):
        ferry.export("audit.docx")
    (claim,) = ferry.audit(write("first.md", f"Fuel use fell by 32% [1].{REFERENCES}")).claims
    ferry.audit(write("second.md", "Fares rose by 5%."))
    ferry.summarize("Crews grew by 9%.")
    assert [words for words, _ in comments(ferry.export("audit.docx"))] == ["Fares rose by 5"]
    ferry.decide("first", claim.id, "supported")
    assert comments(ferry.export("audit.docx", report="first")) == []


def test_a_supported_sentence_has_its_caveat_and_its_open_conflict_but_not_the_topic(ferry, saved, write):
    saved("rival", "The ferry carried 38,000 riders.")
    rows = {hit.url: hit.row for hit in ferry.hits(ferry.search("ferry riders")["packetId"])}
    row = rows["https://example.org/ferry"]
    ferry.read(row)
    ferry.support(row, text="Fuel use fell by 12%.", caveat="In summer only.")
    conflict = ferry.conflict(list(rows.values()), "How many riders it carried")
    ferry.audit(write("r.md", f"The ferry carried 41,200 riders [1]. Fuel use fell by 12% [1].{REFERENCES}"))
    limited = ("Fuel use fell by 12", "Caveat: In summer only.")
    disputed = "It rests on one side of a disagreement between sources, which is not settled."
    assert comments(ferry.export("audit.docx")) == [("The ferry carried 41,200 riders", disputed), limited]
    with ferry.export("audit.csv").open(encoding="utf-8-sig") as file:
        assert [line["caveat"] for line in csv.DictReader(file)] == ["", "In summer only."]
    ferry.resolve(conflict, "The later count.", winner=row)
    assert comments(ferry.export("audit.docx")) == [limited]
