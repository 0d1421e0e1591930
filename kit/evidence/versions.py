"""Whether a saved copy is the version that is cited: arXiv's v3 and not v1, or the article and not its preprint."""

import re
from urllib.parse import unquote

from kit.evidence.document import Document
from kit.evidence.titles import Wording
from kit.sources.fields import to_source
from kit.sources.identity import find_arxiv, find_doi

# What follows an id: "v3", " (v3)", ", version 3" or " [cs.CY] v3".
_VERSION = r"(?: ?\[[\w.-]+\])?[ ,(]{0,3}v(?:ersion )?(\d{1,3})(?!\d)"
_PREPRINT = re.compile(r"pre-?print|rxiv\b|\bssrn\b", re.I)


def arxiv_version(text: str, arxiv: str) -> int | None:
    """The version that an address, a DOI, a stamp or a reference gives for this id."""
    if not arxiv:
        return None
    _, _, number = arxiv.rpartition("/")  # An old id's subject has several spellings.
    version = re.search(re.escape(number) + _VERSION, unquote(text), re.I)
    return int(version[1]) if version else None


def family_at(url: str, doi: str = "") -> str:
    """Such as paper, preprint or blog."""
    return to_source({"source_url": url, "doi": doi}).family


def doubt_about_version(document: Document, url: str, entry: str = "") -> str:
    """Why a copy of the cited work may not be the cited version. `entry` is what the list of references says."""
    is_on_arxiv = bool(find_arxiv(url))
    if document.is_at(url) and not (is_on_arxiv or find_doi(url)):
        return ""
    if document.is_preprint and not is_on_arxiv and _means_the_published_article(document, url, entry):
        return "the published article is cited, and this is its preprint"
    if find_doi(url) and not is_on_arxiv:  # A preprint that the entry names as well is not what is cited.
        return ""
    cited = f"{url} {entry}"
    version = arxiv_version(cited, find_arxiv(cited))
    if version and not document.arxiv_version:
        return f"version {version} is cited, and the copy does not show its version"
    if version and version != document.arxiv_version:
        return f"version {version} is cited, and this is version {document.arxiv_version}"
    if is_on_arxiv and not document.is_preprint and family_at("", document.doi) == "paper":
        return "the preprint is cited, and this is the published article"
    return ""


def _means_the_published_article(preprint: Document, url: str, entry: str) -> bool:
    if family_at(url) == "preprint":
        return False
    doi = find_doi(url) or find_doi(entry)
    if doi and doi == preprint.doi and not preprint.arxiv:  # Other servers than arXiv give DOIs like a journal's.
        return False
    if family_at(url, doi) in ("paper", "book"):
        return True
    if find_arxiv(entry) or _PREPRINT.search(entry):
        return False
    return "/article" in url or Wording(entry).names_a_venue_of(preprint)
