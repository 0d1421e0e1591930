"""Saved papers: their details, their scouted sources and their copies. Every paper here is invented."""

import pytest

from kit import InputError
from tests.pdfs import paper

TITLE = "Battery ferries on short island crossings"
PREPRINT = paper(TITLE, stamp="arXiv:2101.01234v2 [cs.CY] 4 May 2021")
ARTICLE = paper(TITLE, foot="Coastal Review 12 (2021) doi:10.5555/fer.21")


def test_what_is_read_off_the_page_is_marked_as_a_guess(study, write):
    (document,) = study.add(write("2101.pdf", PREPRINT))
    assert (document.title, document.year, document.arxiv) == (TITLE, 2021, "2101.01234")
    assert (document.guessed, document.authority) == (["title", "authors", "year", "arxiv"], "secondary")


@pytest.mark.parametrize(
    ("data", "row", "joins"),
    [
        (PREPRINT, "Ferries,https://arxiv.org/abs/2101.01234v1,", True),
        (ARTICLE, "Ferries,,10.5555/FER.21", True),
        (PREPRINT, f"{TITLE.upper()},,10.5555/fer.21", True),
        (ARTICLE, f"{TITLE},,10.5555/other", False),
        (paper("Battery ferries"), "Battery ferries,https://example.org/a,", False),
    ],
)
def test_a_paper_joins_its_scouted_source(study, write, data, row, joins):
    study.add(write("a.pdf", data))
    study.import_sources(write("s.csv", f"title,url,doi\n{row}\n"))
    assert (study.documents()[0].source == study.sources()[0].id) == joins


def test_arxivs_forms_are_one_source(study, write):
    forms = ["abs/2101.01234", "pdf/2101.01234v3.pdf", "abs/math.GT/0309136", "pdf/math/0309136v2", "abs/2101.01235"]
    urls = [*(f"https://arxiv.org/{form}" for form in forms), "https://doi.org/10.48550/arXiv.2101.01234"]
    study.import_sources(write("s.txt", "\n".join(urls)))
    sources = study.sources()
    assert [source.duplicate_of for source in sources] == [
        None,
        sources[0].id,
        None,
        sources[2].id,
        None,
        sources[0].id,
    ]


def test_a_correction_outranks_the_page_and_ends_with_its_file(study, write):
    study.import_sources(write("s.csv", "title,url\nFerry trial,https://example.org/trial\n"))
    (document,) = study.add(write("a.pdf", PREPRINT))
    study.edit_document(document.id, title="Ferries", authors="Ash, B.; Elm, C.", year="2019", arxiv="")
    study.edit_document(document.id, url="https://example.org/trial", doi="https://doi.org/10.5555/X")
    (edited,) = study.documents()
    assert (edited.title, edited.authors, edited.year) == ("Ferries", ["Ash, B.", "Elm, C."], 2019)
    assert (edited.arxiv, edited.doi, edited.guessed, edited.source) == ("", "10.5555/x", [], study.sources()[0].id)
    (replaced,) = study.add(write("a.pdf", ARTICLE))
    assert (replaced.id, replaced.title, replaced.url) == (document.id, TITLE, "")


@pytest.mark.parametrize("field", ["year", "doi", "arxiv", "url"])
def test_a_wrong_correction_names_its_field_and_changes_nothing(study, write, field):
    before = study.add(write("a.pdf", PREPRINT))
    with pytest.raises(InputError) as fault:
        study.edit_document(before[0].id, title="Other", **{field: "soon"})
    assert (fault.value.field, study.documents()) == (field, before)


def test_the_command_corrects_one_detail_and_leaves_the_rest(study, write, axiskit):
    (document,) = study.add(write("a.pdf", PREPRINT))
    (edited,) = axiskit("evidence", "edit", study.path, document.id, "--year", "2023", "--json").json["documents"]
    assert (edited["year"], edited["title"], edited["guessed"]) == (2023, TITLE, ["title", "authors", "arxiv"])


def test_two_copies_of_a_file_are_one_document(study, write):
    write("papers/a.pdf", ARTICLE)
    (document,) = study.add(write("papers/a (1).pdf", ARTICLE).parent)
    (addressed,) = study.add(write("b.pdf", ARTICLE), url="https://example.org/a")
    (again,) = study.add(write("c.pdf", ARTICLE))
    (version,) = study.add(write("d.pdf", PREPRINT), url="https://example.org/a")
    assert {each.id for each in (addressed, again, version, *study.documents())} == {document.id}
    assert again.url == "https://example.org/a"


def test_an_address_that_was_typed_in_takes_new_versions(study, write):
    (document,) = study.add(write("a.pdf", PREPRINT))
    study.edit_document(document.id, url="https://example.org/a")
    study.add(write("b.pdf", ARTICLE), url="https://example.org/a")
    (latest,) = study.documents()
    assert (latest.id, latest.doi) == (document.id, "10.5555/fer.21")


def test_one_text_at_two_addresses_is_one_source(saved):
    first = saved("a", "Frost grows on the coil.")
    second = saved("b", "Frost grows on the coil.")
    assert (second.copy_of, second.source) == (first.id, first.source)


def test_the_final_address_is_another_name(study, write, server):
    server.routes["/short"] = (302, "", {"Location": "/article"})
    text = "Паром. Fares fell by 5%.".encode("koi8-r")
    server.routes["/article"] = (200, text, {"Content-Type": "text/plain; charset=koi8-r"})
    (document,) = study.add(f"{server.url}/short", allow_private=True)
    claim = study.audit(write("r.md", f"Fares fell by 5% ({server.url}/article).")).claims[0]
    assert (claim.verdict, claim.pairs[0].document) == ("supported", document.id)
    assert "Паром" in study.search("fares")["evidenceRows"][0]["content"]["excerpt"]
