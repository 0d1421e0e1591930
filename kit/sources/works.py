"""Whether two records are of one work. In doubt they are two: a wrong merge loses a source, and a missed one none."""

import re

from kit.models.words import language_or_english, script
from kit.sources.fields import Item, page_range
from kit.sources.identity import DISTINCTIVE_TITLE_BYTES, find_arxiv, normal_url, site_of
from kit.sources.likeness import Likeness, likeness, may_be_one_name, read_title
from kit.sources.source import Source
from kit.store.yamlfile import template

_YEARS_APART = 1  # A paper may be online in one year and in print in the next.
_AUTHORS_COMPARED = 3  # Every database gives the first few, though not always in one order.


class Work:
    """What a record says of its work."""

    def __init__(self, source: Source, item: Item) -> None:
        self.source = source
        self.item = item  # Its row, which has the details of the publication.
        self.address = normal_url(source.url)
        self.addresses = {self.address} - {""}  # Its copies add theirs.
        self.site = site_of(source.url)
        self.title = read_title(source.title, self.site)
        self.arxiv = find_arxiv(f"{source.url} {source.doi}")
        self.authors = source.authors
        self.pages = _pages(item)

    @property
    def is_publication(self) -> bool:
        indexes = template("source-kinds.yaml")["indexes"]
        return bool(self.source.doi or self.source.pmid or re.search(indexes, self.site))

    @property
    def has_long_title(self) -> bool:
        """Many works are called "Strategic plan" or "Editorial"."""
        return len(self.source.title.encode()) >= DISTINCTIVE_TITLE_BYTES

    def learn_from(self, copy: "Work") -> None:
        """So that a record that says little does not join two works that differ."""
        if len(copy.title.words) > len(self.title.words):
            self.title = copy.title._replace(spellings=copy.title.spellings | self.title.spellings)
        self.addresses |= copy.addresses
        self.arxiv = self.arxiv or copy.arxiv
        self.authors = self.authors or copy.authors
        if not any(self.pages):
            self.pages = copy.pages


def is_one_work(one: Work, other: Work) -> bool:
    """A PMID or an arXiv id names one work. A DOI may be a whole book's, and an address or a trial may have many."""
    if _agree(one.source.pmid, other.source.pmid) or _agree(one.arxiv, other.arxiv):
        return True
    if _agree(one.source.doi, other.source.doi):
        return _is_one_under_a_doi(one, other)
    if _identifiers_conflict(one, other):
        return False
    if one.addresses & other.addresses or _agree(one.source.nct_id, other.source.nct_id):
        return _is_one_at_an_address(one, other)
    return _is_one_by_title(one, other)


def _is_one_under_a_doi(one: Work, other: Work) -> bool:
    alike = likeness(one.title, other.title)
    objections = [
        _authors_conflict(one, other),
        _conflict(one.source.pmid, other.source.pmid),
        _conflict(one.pages[0], other.pages[0]),
    ]
    if alike == Likeness.SAME and one.has_long_title:
        return sum(objections) <= 1  # A database may have one of them wrong.
    if any(objections) or _is_part_of(one, other) or _is_part_of(other, one):
        return False
    if alike != Likeness.OTHER:
        return True
    is_translated = language_or_english(one.source.title) != language_or_english(other.source.title)
    first_page, last_page = one.pages
    # One page of a supplement holds several abstracts, but a run of pages holds one work.
    fills_same_pages = one.pages == other.pages and last_page not in ("", first_page)
    return is_translated or fills_same_pages


def _is_part_of(chapter: Work, book: Work) -> bool:
    return chapter.title.key != book.title.key and _agree(read_title(chapter.source.venue).key, book.title.key)


def _is_one_at_an_address(one: Work, other: Work) -> bool:
    if not (one.title.key and other.title.key):
        return True
    alike = likeness(one.title, other.title)
    if alike == Likeness.SAME and one.has_long_title:
        return not _editions_conflict(one, other)
    if _details_conflict(one, other):
        return False
    # Two lists may shorten a title differently. One that has an address under two titles means two works.
    return alike == Likeness.SAME or (alike == Likeness.SHORTENED and one.source.search != other.source.search)


def _is_one_by_title(one: Work, other: Work) -> bool:
    if not (one.title.key and other.title.key) or _details_conflict(one, other):
        return False
    alike = likeness(one.title, other.title)
    share_an_author = _share_an_author(one, other)
    if share_an_author and _agree(one.pages[0], other.pages[0]):
        return alike >= Likeness.SHORTENED
    if alike != Likeness.SAME:
        return False
    at_two_addresses = bool(one.addresses and other.addresses) and one.addresses.isdisjoint(other.addresses)
    if not (one.has_long_title or other.has_long_title):
        share_an_abstract = _agree(one.source.abstract, other.source.abstract)
        return (share_an_author or share_an_abstract) and not at_two_addresses
    # Databases give one paper many addresses, but two pages with one title are two pages.
    return not at_two_addresses or share_an_author or one.is_publication or other.is_publication


def _identifiers_conflict(one: Work, other: Work) -> bool:
    return (
        _conflict(one.source.doi, other.source.doi)
        or _conflict(one.source.pmid, other.source.pmid)
        or _conflict(one.source.nct_id, other.source.nct_id)
        or _conflict(one.arxiv, other.arxiv)
    )


def _details_conflict(one: Work, other: Work) -> bool:
    if _authors_conflict(one, other) or _editions_conflict(one, other):
        return True
    places = [_conflict(_number(one, field), _number(other, field)) for field in ("volume", "issue", "pages")]
    excused = 1 if one.has_long_title else 0  # A database may have one of them wrong.
    if sum(places) > excused:
        return True
    if _share_an_author(one, other) or one.is_publication or other.is_publication:
        return False
    publisher = _publisher(one)
    other_publisher = _publisher(other)
    return bool(publisher and other_publisher) and not may_be_one_name(publisher, other_publisher)


def _editions_conflict(one: Work, other: Work) -> bool:
    """Of anything but a paper, the next year's is another edition."""
    if _conflict(_number(one, "edition"), _number(other, "edition")):
        return True
    if not (one.source.year and other.source.year):
        return False
    is_paper = any(work.is_publication or work.source.family == "paper" for work in (one, other))
    allowed = _YEARS_APART if is_paper and one.has_long_title else 0
    return abs(one.source.year - other.source.year) > allowed


def _authors_conflict(one: Work, other: Work) -> bool:
    """Names in two scripts cannot be compared."""
    if not (one.authors and other.authors) or _share_an_author(one, other):
        return False
    return script(one.authors[0]) == script(other.authors[0])


def _share_an_author(one: Work, other: Work) -> bool:
    names = one.authors[:_AUTHORS_COMPARED]
    other_names = other.authors[:_AUTHORS_COMPARED]
    return any(may_be_one_name(name, other_name) for name in names for other_name in other_names)


def _pages(item: Item) -> tuple[str, str]:
    """The first and the last, which PubMed shortens, as in 211-8."""
    first, last = page_range(item)
    if last.isdigit():
        last = first[: max(len(first) - len(last), 0)] + last
    return first.lower(), last.lower()


def _publisher(work: Work) -> str:
    return work.source.venue or work.item.get("publisher", "")


def _number(work: Work, field: str) -> str:
    number = re.search(r"[1-9]\d*", work.item.get(field, ""))
    return number[0] if number else ""


def _agree(value: str, other: str) -> bool:
    return bool(value) and value == other


def _conflict(value: str, other: str) -> bool:
    """Both are known, and they differ."""
    return bool(value and other) and value != other
