"""The heading of a list of references means the same in a report, in a source's text and on a paper's first page."""

import pytest

from kit.readers.pdf.paper import paper_in
from kit.readers.report.claims import report_in
from kit.text.sentences import is_references
from tests.pdfs import paper

TITLE = "Battery ferries on short island crossings"
ENTRY = "Ash, A. (2030). Fares on the night ferries of the outer islands."
ENGLISH = ["References", "Sources", "Citations", "Literature cited", "Works Cited", "7. Bibliography"]


@pytest.mark.parametrize("heading", [*ENGLISH, "참고자료", "참고 문헌", "参考文献"])
def test_what_stands_under_it_is_no_claim_and_no_evidence(heading):
    report = report_in(f"Fares fell (Ash, 2030).\n\n## {heading}\n\n{ENTRY}\n", "report")
    assert [claim.text for claim in report.claims] == ["Fares fell."]
    assert [reference.cited for reference in report.references] == [True]
    assert is_references(ENTRY, heading)


@pytest.mark.parametrize("heading", ["Sources and methods", "Sources of error", "Literature"])
def test_prose_with_a_year_under_another_heading_is_evidence(heading):
    assert not is_references("We counted the riders of each night ferry in 2030.", heading)


@pytest.mark.parametrize(("heading", "doi"), [*((heading, "") for heading in ENGLISH), ("Citation:", "10.5555/fer.1")])
def test_a_doi_under_it_is_another_works(heading, doi):
    data = paper(TITLE, heading, "", "Ash, A. Ferries.", "https://doi.org/10.5555/fer.1")
    assert paper_in(data, "a.pdf").doi == doi
