"""What a work is known by: its address, DOI, arXiv id and title, each in one spelling."""

import re
import unicodedata
from collections.abc import Sequence
from urllib.parse import unquote

NO_ADDRESS = "reference:"
"""Starts the name that stands for the address of a reference that has none."""
# An address may hold one level of brackets, and ends before the punctuation of the sentence around it.
URL = re.compile(r"""https?://(?:[^\s<>"()\[\]|（），。；、]|\([^\s<>"()]{0,200}\)){1,2000}(?<![.,;:!?'*])""", re.I)
_DOI = re.compile(r"\b10\.\d{4,9}/[^\s\"&?#|]{1,200}")
# It fits any text. A fragment counts only where it is a page's route, as in "#/item/3".
_PARTS = re.compile(
    r"(?:[a-z]+://)?(?:[^/@]*@)?(?:www\.)?(?P<host>[^/?#]*)(?P<path>[^?#]*)\??(?P<query>[^#]*)(?P<route>#[/!].*)?", re.I
)
# What may stand before an id (an address, a DOI, "arXiv:" or "CoRR abs/"), then 2401.01234 or hep-th/9901001.
_ARXIV = re.compile(
    r"(?:\b(?:arxiv|alphaxiv)\.org/(?:abs|pdf|html|ps|format|overview)/(?:arxiv:)?|huggingface\.co/papers/"
    r"|\b10\.48550/arxiv\.|\barxiv(?: preprint| e-prints?)?[:,]? ?|\bcorr,? (?:vol\. )?abs/)"
    r"(\d{4}\.\d{4,5}|[a-z-]{2,20}(?:\.[a-z]{2})?/\d{7})(?!\d)",
    re.I,
)
# What follows an id: "v3", " (v3)", ", version 3" or " [cs.CY] v3".
_VERSION = r"(?: ?\[[\w.-]+\])?[ ,(]{0,3}v(?:ersion )?(\d{1,3})(?!\d)"
_ARXIV_DOI = "10.48550/arxiv."
_TRACKING = ("utm_", "fbclid=", "gclid=")
# A lower bound would merge different works of one name, and a higher one miss copies. In bytes, so that a character
# of Chinese or Korean counts for three letters.
DISTINCTIVE_TITLE_BYTES = 30
_DISTINCTIVE_TITLE_WORDS = 5


def normal_url(url: str) -> str:
    """An address without what may differ between two spellings of it."""
    parts = next(_PARTS.finditer(url.strip()))
    host = re.sub(r":(80|443)$", "", parts["host"].lower())
    path = parts["path"].rstrip("/")
    parameters = sorted(part for part in parts["query"].split("&") if part and not part.startswith(_TRACKING))
    query = "?" + "&".join(parameters) if parameters else ""
    route = parts["route"] or ""
    return unquote(host + path + query + route)


def site_of(url: str) -> str:
    return re.split("[/?:#]", normal_url(url))[0]


def find_doi(text: str) -> str:
    """The first DOI, without what a sentence or a publisher's address puts after it."""
    match = _DOI.search(unquote(text))
    if not match:
        return ""
    doi = match[0].lower().rstrip(".,;]}")
    doi = re.sub(r"(/full|/abstract|/e?pdf|\.pdf)$", "", doi)
    if doi.count(")") > doi.count("("):
        return doi.rstrip(")")
    return doi


def find_arxiv(text: str) -> str:
    """The id, without its version, from any of arXiv's addresses, its DOI or a citation."""
    match = _ARXIV.search(unquote(text))
    if not match:
        return ""
    from idutils import normalize_arxiv

    return normalize_arxiv(match[1].lower()).removeprefix("arXiv:")


def arxiv_version(text: str, arxiv: str) -> int | None:
    """The version that an address, a DOI, a stamp or a reference gives for this id."""
    if not arxiv:
        return None
    _, _, number = arxiv.rpartition("/")  # An old id's subject has several spellings.
    version = re.search(re.escape(number) + _VERSION, unquote(text), re.I)
    return int(version[1]) if version else None


def identity_keys(url: str, doi: str = "", pmid: str = "", arxiv: str = "") -> list[str]:
    """The names under which two copies of one source meet."""
    doi = doi or find_doi(url)
    arxiv = arxiv or find_arxiv(f"{url} {doi}")
    keys = []
    if arxiv:
        keys.append(f"arxiv:{arxiv}")
    if doi:
        keys.append(f"doi:{doi}")
    if address := normal_url(url):
        keys.append(address)
    if pmid:
        keys.append(f"pubmed.ncbi.nlm.nih.gov/{pmid}")
    return keys


def may_be_one_work(keys: Sequence[str], others: Sequence[str]) -> bool:
    """Whether no identifier tells two works apart. A preprint's DOI differs from that of its journal's version."""
    for scheme in ("arxiv:", "doi:"):
        identifiers = {key for key in keys if key.startswith(scheme) and _ARXIV_DOI not in key}
        other_identifiers = {key for key in others if key.startswith(scheme) and _ARXIV_DOI not in key}
        if identifiers and other_identifiers and identifiers.isdisjoint(other_identifiers):
            return False
    return True


def is_distinctive(title: str) -> bool:
    """Many works are called "Annual report" or "Deep learning"."""
    return len(title.split()) >= _DISTINCTIVE_TITLE_WORDS or len(title.encode()) >= DISTINCTIVE_TITLE_BYTES


def title_key(title: str) -> str:
    """A title without what may differ between two spellings of it."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", title).casefold())
