"""Which saved paper a reference means. Every paper and report here is invented."""

import pytest

from kit import InputError
from kit.audit.assessment import assess
from kit.audit.decisions import DECISIONS, Decided
from kit.store.version import FORMAT
from tests.pdfs import paper

TITLE = "Battery ferries on short island crossings"
FACT = "Fuel spending fell by 38% in the first season"
ARXIV = {"stamp": "arXiv:2101.01234v2 [cs.CY] 4 May 2021"}
JOURNAL = {"foot": "Coastal Review 12 (2021) doi:10.5555/fer.21"}


@pytest.fixture
def added(study, write):
    def add(name="a.pdf", title=TITLE, url="", same_name="", **marks):
        return study.add(write(name, paper(title, f"{FACT}.", **marks)), url=url, same_name=same_name)[0]

    return add


@pytest.fixture
def audited(study, write):
    def audit(reference):
        return study.audit(write("r.md", f"{FACT} [1].\n\n## References\n\n[1] {reference}\n")).claims[0]

    return audit


@pytest.mark.parametrize(
    ("marks", "reference", "by"),
    [
        (ARXIV, "https://arxiv.org/abs/2101.01234", "identifier"),
        (ARXIV, "https://arxiv.org/pdf/2101.01234v2.pdf", "identifier"),
        (ARXIV, "https://ar5iv.labs.arxiv.org/html/2101.01234", "identifier"),
        (ARXIV, "https://doi.org/10.48550/arXiv.2101.01234", "identifier"),
        (ARXIV, "Varnholt et al. arXiv preprint arXiv:2101.01234, 2021.", "identifier"),
        (ARXIV, "Varnholt et al. CoRR, abs/2101.01234.", "identifier"),
        (JOURNAL, "Varnholt 2021, DOI: 10.5555/FER.21.", "identifier"),
        (JOURNAL, "https://press.example/doi/pdf/10.5555/fer.21", "identifier"),
        (JOURNAL, f"Varnholt, I., & Quessel, T. (2021). {TITLE}. Coastal Review, 12.", "title"),
        (JOURNAL, f"I. Varnholt, “{TITLE.title()},” Coastal Review.", "title"),
        (JOURNAL, f"{TITLE} - Coastal Review, https://press.example/articles/77", "title"),
        ({"title": f"Battery ferries: {TITLE}"}, "Varnholt & Quessel (2021). Battery ferries.", "title"),
        ({}, f"{TITLE}. https://doi.org/10.5555/fer.21", "title"),
        (ARXIV, f"Varnholt, I. (2021). {TITLE}.", "title"),
        (ARXIV, f"{TITLE}. I. Varnholt et al., 2021. Retrieved 4 May 2022.", "title"),
        (ARXIV, f"Varnholt, I. (2021). {TITLE}. Preprint, under review.", "title"),
        (ARXIV, f"{TITLE} - ResearchGate, https://www.researchgate.net/publication/77", "title"),
        (ARXIV, f"{TITLE}. Coastal Review, 12. https://arxiv.org/abs/2101.01234", "identifier"),
        (JOURNAL, "Varnholt, arXiv:2101.01234v3, doi:10.5555/fer.21", "identifier"),
    ],
)
def test_a_reference_is_checked_against_its_saved_paper(added, audited, marks, reference, by):
    document = added(**marks)
    claim = audited(reference)
    assert (claim.verdict, claim.unresolved) == ("supported", [])
    assert (claim.pairs[0].document, claim.pairs[0].match.by) == (document.id, by)


def test_a_links_words_name_the_paper(study, added, write):
    added()
    report = write("r.md", f"{FACT} ([{TITLE}](https://press.example/77)).")
    assert study.audit(report).claims[0].verdict == "supported"


@pytest.mark.parametrize(
    ("reference", "doubt"),
    [
        ("Varnholt (2021). Battery ferries for short crossings.", "only alike"),
        (f"A reply to {TITLE}. Coastal Review.", "only alike"),
        ("Battery ferries on short isl..., https://press.example/77", "only alike"),
        (f"Ash (2009). {TITLE}.", "years differ"),
        (f"{TITLE}. https://doi.org/10.5555/other.1", "identifiers differ"),
        (f"{TITLE} - Wikipedia, https://en.wikipedia.org/wiki/Ferries", "only tell of it"),
        ("Ash, Birgit. Diesel soot over northern harbour towns. doi:10.5555/fer.21", "titles differ"),
    ],
)
def test_a_doubtful_match_checks_nothing_until_it_is_confirmed(study, added, audited, reference, doubt):
    document = added(**JOURNAL)
    (pair,) = audited(reference).pairs
    assert (pair.verdict, pair.document, pair.match.document) == ("unchecked", "", document.id)
    assert doubt in pair.reason
    study.match_reference(pair.url, document.id)
    claim = audited(reference)
    assert (claim.verdict, claim.pairs[0].match.by) == ("supported", "person")


@pytest.mark.parametrize(
    ("copy", "reference", "doubt"),
    [
        (ARXIV, "https://arxiv.org/abs/2101.01234v3", "version 3 is cited, and this is version 2"),
        (ARXIV, "https://arxiv.org/pdf/2101.01234v1.pdf", "version 1 is cited"),
        (ARXIV, "https://doi.org/10.48550/arXiv.2101.01234v3", "version 3 is cited"),
        (ARXIV, "Varnholt. arXiv:2101.01234v3 [cs.CY].", "version 3 is cited"),
        (ARXIV, "Varnholt. arXiv:2101.01234 (version 3).", "version 3 is cited"),
        (ARXIV, "arXiv:2101.01234v3, https://arxiv.org/abs/2101.01234", "version 3 is cited"),
        (ARXIV | {"url": "https://arxiv.org/pdf/2101.01234v3"}, "https://arxiv.org/pdf/2101.01234v3", "is version 2"),
        ({"url": "https://arxiv.org/pdf/2101.01234v1"}, "https://arxiv.org/abs/2101.01234v3", "is version 1"),
        ({"url": "https://arxiv.org/pdf/2101.01234"}, "https://arxiv.org/abs/2101.01234v3", "does not show"),
        ({"url": "https://arxiv.org/pdf/math/0309136v1"}, "arXiv:math.GT/0309136v2", "is version 1"),
        ({}, f"{TITLE}. https://arxiv.org/abs/2101.01234v3", "does not show"),
        (ARXIV, f"{TITLE}. https://doi.org/10.5555/fer.21", "this is its preprint"),
        (ARXIV | JOURNAL, "https://doi.org/10.5555/fer.21", "this is its preprint"),
        (ARXIV, f"Varnholt, I. (2021). {TITLE}. Coastal Review, 12(3), 45–67.", "this is its preprint"),
        (ARXIV, f"I. Varnholt, “{TITLE},” in Proc. FERRY, 2021.", "this is its preprint"),
        (ARXIV, f"{TITLE} - Coastal Review, https://press.example/77", "this is its preprint"),
        (ARXIV, f"{TITLE}, https://pubmed.ncbi.nlm.nih.gov/77/", "this is its preprint"),
        ({"url": "https://ssrn.com/abstract=77"}, f"Varnholt (2021). {TITLE}. Coastal Review.", "its preprint"),
        (JOURNAL, f"{TITLE}. https://arxiv.org/abs/2101.01234", "this is the published article"),
    ],
)
def test_another_version_checks_nothing_until_it_is_confirmed(study, added, audited, copy, reference, doubt):
    document = added(**copy)
    (pair,) = audited(reference).pairs
    assert (pair.verdict, pair.match.document) == ("unchecked", document.id)
    assert doubt in pair.reason
    study.match_reference(pair.url, document.id)
    assert audited(reference).verdict == "supported"


def test_of_several_versions_the_cited_one_is_chosen_or_else_the_latest(study, added, write):
    saved = [added(f"{n}.pdf", stamp=f"arXiv:2101.01234v{n} [cs.CY] 4 May 2021").id for n in (1, 3, 2)]
    article = added("article.pdf", **JOURNAL).id
    works = ["arXiv:2101.01234v1", "arXiv:2101.01234", "arXiv:2101.01234v2", f"{TITLE}. Coastal Review, 12."]
    listed = "".join(f"[{number}] {work}\n" for number, work in enumerate(works, 1))
    text = "".join(f"{FACT} [{number}].\n\n" for number in (1, 2, 3, 4))
    claims = study.audit(write("r.md", f"{text}## References\n\n{listed}")).claims
    assert [claim.pairs[0].document for claim in claims] == [*saved, article]


def test_a_scouted_article_does_not_make_its_preprint_the_article(study, added, audited, write):
    study.import_sources(write("s.csv", f"title,doi\n{TITLE},10.5555/fer.21\n"))
    assert added(**ARXIV).doi == "10.5555/fer.21"
    assert audited("doi:10.5555/fer.21").verdict == "unchecked"
    assert audited("arXiv:2101.01234v2").verdict == "supported"


def test_the_cited_version_is_fetched_though_another_is_saved(study, added, write, server):
    added(**ARXIV)
    path = "/arxiv.org/pdf/2101.01234v3"  # A mirror, on this machine.
    revised = paper(TITLE, "Fuel spending fell by 21% in the first season.", stamp="arXiv:2101.01234v3 4 May 2022")
    server.routes[path] = (200, revised, {"Content-Type": "application/pdf"})
    report = write("r.md", f"{FACT} [1].\n\n[1] {server.url}{path}\n")
    assert study.audit(report, fetch=True, allow_private=True).claims[0].verdict == "contradicted"
    server.requests.clear()
    study.add(f"{server.url}/arxiv.org/pdf/2101.01234v2", allow_private=True)
    assert server.requests == []


def test_a_version_that_only_the_entry_names_is_fetched(study, added, write, server):
    added(**ARXIV)
    path = "/arxiv.org/pdf/2101.01234"
    server.routes[f"{path}v3"] = (200, paper(TITLE, f"{FACT}."), {"Content-Type": "application/pdf"})
    report = write("r.md", f"{FACT} [1].\n\n[1] arXiv:2101.01234v3, {server.url}{path}\n")
    assert study.audit(report, fetch=True, allow_private=True).claims[0].verdict == "supported"


def test_one_sentence_is_not_checked_against_another_version(study, added):
    added(**ARXIV)
    assert study.check_sentence(f"{FACT}.", "https://arxiv.org/abs/2101.01234v2").verdict == "supported"
    with pytest.raises(InputError, match="Add it first"):
        study.check_sentence(f"{FACT}.", "https://arxiv.org/abs/2101.01234v3")


def test_another_paper_on_the_topic_is_not_offered(added, audited):
    added()
    assert audited("Ash, B. Short crossings by island ferries: do battery packs age faster in winter?").pairs == []


def test_a_short_title_needs_its_author(added, audited):
    added(title="Battery ferries")
    assert audited("Ash, B. Battery ferries.").verdict == "unchecked"
    assert audited("Varnholt, I. Battery ferries.").verdict == "supported"


def test_a_saved_page_does_not_stand_in_for_another_of_its_title(study, audited, write):
    study.add(write("a.md", f"# {TITLE}\n\n{FACT}."), url="https://ferries.example/a")
    (pair,) = audited(f"{TITLE}, https://press.example/77").pairs
    assert pair.verdict == "unchecked"
    assert "addresses differ" in pair.reason


def test_two_papers_of_one_title_are_both_doubtful(added, audited):
    added("a.pdf", **JOURNAL)
    added("b.pdf", foot="doi:10.5555/other.1", authors="Birgit Ash")
    assert "several" in audited(f"{TITLE}.").pairs[0].reason


def test_a_match_can_be_refused_and_ends_with_its_file(study, added, audited):
    document = added()
    url = audited(f"{TITLE}.").pairs[0].url
    study.match_reference(url, document.id, same=False)
    claim = audited(f"{TITLE}.")
    assert (claim.verdict, claim.unresolved, claim.pairs) == ("unchecked", ["1"], [])
    assert "no saved document has its title" in claim.reason
    study.match_reference("https://example.org/x", document.id)
    assert audited("https://example.org/x").verdict == "supported"
    added(title="Another paper under the same name", same_name="version")
    assert audited("https://example.org/x").verdict == "unchecked"


def test_a_decision_made_without_the_paper_is_reopened_by_it(study, added, audited):
    study.decide("r", audited(f"{TITLE}.").id, "unsupported")
    added()
    assert audited(f"{TITLE}.").pairs[0].reopened.why == "the source was not saved then"


def test_a_verdict_of_format_1_outlasts_a_joined_hyphen(study, write):
    claim = study.audit(write("r.md", "The boats carried 412 passengers.")).claims[0]
    report = study.path / "audits/r/report.yaml"
    report.write_text(report.read_text().replace(f"version: {FORMAT}", "version: 1"))
    for text, stands in (("The boats carried -412 passengers.", False), ("The boats carried 412 pas- sengers.", True)):
        old = Decided(claim=text, text=text, verdict="unsupported", note="", sources={"": ""}, machine=False)
        DECISIONS.append(study, old)
        (now,) = assess(study, "r").claims
        assert (now.id, now.verdict == "unsupported") == (claim.id, stands)


def test_the_paper_comes_before_the_page_with_its_abstract(study, added, audited, write):
    page = study.add(write("abs.md", "We look at ferries."), url="https://arxiv.org/abs/2101.01234")[0]
    document = added(**ARXIV)
    assert audited("https://arxiv.org/abs/2101.01234").pairs[0].document == document.id
    assert page.source == document.source


def test_one_paper_at_two_addresses_is_one_citation(study, added, write):
    added(**ARXIV)
    report = write("r.md", f"{FACT} (https://arxiv.org/abs/2101.01234, https://arxiv.org/pdf/2101.01234v2).")
    assert study.audit(report).scorecards["evidence"].metrics["effective_citations"].value == 1


def test_a_saved_paper_is_not_fetched_again(study, added, write, server):
    added()
    report = write("r.md", f"{FACT} [1].\n\n[1] {TITLE}, {server.url}/paper\n")
    assert study.audit(report, fetch=True, allow_private=True).claims[0].verdict == "supported"
    assert server.requests == []


def test_the_command_lists_a_doubtful_match_and_takes_the_answer(study, added, audited, axiskit):
    document = added()
    url = audited("Battery ferries for short crossings.").pairs[0].url
    assert f"{url}  {document.id}" in axiskit("audit", study.path, "r").stdout
    axiskit("match", study.path, url, document.id)
    assert study.audit("r").claims[0].verdict == "supported"


def test_a_match_needs_a_document_and_a_reference(study, added):
    for reference, document in (("https://example.org/a", "d0"), ("1", added().id)):
        with pytest.raises(InputError):
            study.match_reference(reference, document)


def test_a_verdict_of_format_2_on_an_arxiv_id_with_its_version_stands(study, added, audited):
    added(**ARXIV)
    claim = audited("arXiv:2101.01234v2")
    sources = {"arxiv.org/abs/2101.01234": claim.pairs[0].checksum}
    DECISIONS.append(study, Decided(report="r", claim=claim.id, verdict="partial", sources=sources, machine=False))
    ledger = study.path / DECISIONS.name
    ledger.write_text(ledger.read_text().replace(f'"version": {FORMAT}', '"version": 2'))
    assert audited("arXiv:2101.01234v2").verdict == "partial"
