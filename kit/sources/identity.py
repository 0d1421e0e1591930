"""When two records are one source."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from urllib.parse import unquote

from kit.sources.source import Source
from kit.store.yamlfile import template

# An address may hold one level of brackets, and ends before the punctuation of the sentence around it.
URL = re.compile(r"""https?://(?:[^\s<>"()\[\]|（），。；、]|\([^\s<>"()]{0,200}\)){1,2000}(?<![.,;:!?'*])""", re.I)
_DOI = re.compile(r"\b10\.\d{4,9}/[^\s\"&?#|]{1,200}")
_PARTS = re.compile(r"(?:[a-z]+://)?(?:[^/@]*@)?(?:www\.)?([^/?#]*)([^?#]*)\??([^#]*)(#[/!].*)?", re.I)
_ARXIV = re.compile(
    r"(?:\b(?:arxiv|alphaxiv)\.org/(?:abs|pdf|html|ps|format|overview)/(?:arxiv:)?|huggingface\.co/papers/"
    r"|\b10\.48550/arxiv\.|\barxiv(?: preprint| e-prints?)?[:,]? ?|\bcorr,? (?:vol\. )?abs/)"
    r"(\d{4}\.\d{4,5}|[a-z-]{2,20}(?:\.[a-z]{2})?/\d{7})(?!\d)",
    re.I,
)
_ARXIV_DOI = "10.48550/arxiv."
_TRACKING = ("utm_", "fbclid=", "gclid=")
_DISTINCTIVE_TITLE_BYTES = 30
_DISTINCTIVE_TITLE_WORDS = 5


def normal_url(url: str) -> str:
    """An address without what may differ between two spellings of it."""
    host, path, query, route = next(_PARTS.finditer(url.strip())).groups("")
    kept = "&".join(sorted(part for part in query.split("&") if part and not part.startswith(_TRACKING)))
    return unquote(re.sub(r":(80|443)$", "", host.lower()) + path.rstrip("/") + (f"?{kept}" if kept else "") + route)


def site_of(url: str) -> str:
    return re.split("[/?:#]", normal_url(url))[0]


def find_doi(text: str) -> str:
    found = _DOI.search(unquote(text))
    doi = re.sub(r"(/full|/abstract|/e?pdf|\.pdf)$", "", found[0].lower().rstrip(".,;]}")) if found else ""
    return doi.rstrip(")") if doi.count(")") > doi.count("(") else doi


def find_arxiv(text: str) -> str:
    """The id, without its version, from any of arXiv's addresses, its DOI or a citation."""
    if not (found := _ARXIV.search(unquote(text))):
        return ""
    from idutils import normalize_arxiv

    return normalize_arxiv(found[1].lower()).removeprefix("arXiv:")


def identity_keys(url: str, doi: str = "", pmid: str = "", arxiv: str = "") -> list[str]:
    """The names under which two copies of one source meet."""
    doi = doi or find_doi(url)
    arxiv = arxiv or find_arxiv(f"{url} {doi}")
    pubmed = pmid and f"pubmed.ncbi.nlm.nih.gov/{pmid}"
    return list(filter(None, [arxiv and f"arxiv:{arxiv}", doi and f"doi:{doi}", normal_url(url), pubmed]))


def may_be_one_work(keys: Sequence[str], others: Sequence[str]) -> bool:
    """Whether no identifier tells two works apart. A preprint's DOI differs from that of its journal's version."""
    for scheme in ("arxiv:", "doi:"):
        own = {key for key in keys if key.startswith(scheme) and _ARXIV_DOI not in key}
        other = {key for key in others if key.startswith(scheme) and _ARXIV_DOI not in key}
        if own and other and not own & other:
            return False
    return True


def is_distinctive(title: str) -> bool:
    """Many works are called "Annual report" or "Deep learning"."""
    return len(title.split()) >= _DISTINCTIVE_TITLE_WORDS or len(title.encode()) >= _DISTINCTIVE_TITLE_BYTES


def title_key(title: str) -> str:
    """A title without what may differ between two spellings of it."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", title).casefold())


def address_of(source: Source) -> str:
    if source.url or source.doi:
        return source.url or f"https://doi.org/{source.doi}"
    return f"https://pubmed.ncbi.nlm.nih.gov/{source.pmid}/" if source.pmid else ""


def mark_duplicates(sources: Sequence[Source], decided: Mapping[str, str | None]) -> None:
    """Point each later copy at the first, and give the first what only its copies know.

    `decided` has a person's word: the source that one is a copy of, or None for one that stands alone.
    """
    firsts: dict[str, Source] = {}
    seen: dict[tuple[str, str], list[Source]] = defaultdict(list)
    for source in sources:
        names = {
            "doi": source.doi,
            "pmid": source.pmid,
            "arxiv": _arxiv_of(source),
            "url": normal_url(source.url),
            "nct": source.nct_id,
            "title": title_key(source.title),
        }
        keys = [(kind, value) for kind, value in names.items() if value]
        # Only the latest few are tried, or a thousand "Editorial"s would take quadratic time.
        first = next((other for key in keys for other in seen[key][-20:] if _same(key[0], source, other)), source)
        if source.id in decided:
            first = firsts.get(decided[source.id] or "", source)
        firsts[source.id] = first
        if first is not source:
            source.duplicate_of = first.id
            _fill_in(first, source)
        for key in keys:
            seen[key].append(first)


def _fill_in(first: Source, copy: Source) -> None:
    """What the first copy lacks. An abstract also takes the place of a note."""
    for field in ("title", "doi", "pmid", "year", "axis", "trust_grade"):
        setattr(first, field, getattr(first, field) or getattr(copy, field))
    if copy.own_abstract and not first.own_abstract:
        first.abstract = copy.abstract
        first.guessed = [field for field in first.guessed if field != "abstract"]
    elif copy.abstract and not first.abstract:
        first.abstract = copy.abstract
        first.guessed = [*first.guessed, "abstract"]


def _arxiv_of(source: Source) -> str:
    return find_arxiv(f"{source.url} {source.doi}")


def _same(matched_on: str, one: Source, other: Source) -> bool:
    if matched_on in ("doi", "pmid", "arxiv"):
        return True
    pairs = [(one.doi, other.doi), (one.pmid, other.pmid), (one.nct_id, other.nct_id)]
    pairs.append((_arxiv_of(one), _arxiv_of(other)))
    if matched_on == "title":
        if one.year and other.year and abs(one.year - other.year) > 1:
            return False
        # Databases give one paper many addresses, but two pages with one title are two pages.
        if len(one.title.encode()) < _DISTINCTIVE_TITLE_BYTES or not _may_be_one_paper(one, other):
            pairs.append((one.url, other.url))
    return not any(a and b and a != b for a, b in pairs)


def _may_be_one_paper(one: Source, other: Source) -> bool:
    """Either is known as a publication, or they share an author."""
    indexes = template("source-kinds.yaml")["indexes"]
    if any(source.doi or source.pmid or re.search(indexes, site_of(source.url)) for source in (one, other)):
        return True
    own, others = (set(re.findall(r"\w\w+", " ".join(source.authors).casefold())) for source in (one, other))
    return bool(own & others)
