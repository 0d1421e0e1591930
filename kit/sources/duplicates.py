"""Which sources are copies of an earlier one."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kit.sources.identity import DISTINCTIVE_TITLE_BYTES, find_arxiv, normal_url, site_of, title_key
from kit.sources.source import Source
from kit.store.yamlfile import template

_LATEST_TRIED = 20  # Of the sources that share a key. With all of them, a thousand "Editorial"s take quadratic time.
_YEARS_APART = 1  # A paper may be online in one year and in print in the next.


class _Key(NamedTuple):
    """Sources with an equal key may be one."""

    kind: str
    value: str


def mark_duplicates(sources: Sequence[Source], decided: Mapping[str, str | None]) -> None:
    """Point each later copy at the first, and give the first what only its copies know.

    `decided` has a person's word: the source that one is a copy of, or None for one that stands alone.
    """
    firsts_by_id: dict[str, Source] = {}
    firsts_by_key: dict[_Key, list[Source]] = defaultdict(list)
    for source in sources:
        keys = _keys(source)
        if source.id in decided:
            first = firsts_by_id.get(decided[source.id] or "", source)
        else:
            first = _first_copy(source, keys, firsts_by_key)
        firsts_by_id[source.id] = first
        if first is not source:
            source.duplicate_of = first.id
            _fill_in(first, source)
        for key in keys:
            firsts_by_key[key].append(first)


def _keys(source: Source) -> list[_Key]:
    """The surest first."""
    values = {
        "doi": source.doi,
        "pmid": source.pmid,
        "arxiv": _arxiv_of(source),
        "url": normal_url(source.url),
        "nct": source.nct_id,
        "title": title_key(source.title),
    }
    return [_Key(kind, value) for kind, value in values.items() if value]


def _first_copy(source: Source, keys: list[_Key], firsts_by_key: Mapping[_Key, list[Source]]) -> Source:
    """The source itself, where no earlier one is the same."""
    for key in keys:
        for earlier in firsts_by_key.get(key, [])[-_LATEST_TRIED:]:
            if _same(key.kind, source, earlier):
                return earlier
    return source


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
    """An equal DOI, PMID or arXiv id settles it. Any other match holds only while nothing speaks against it."""
    if matched_on in ("doi", "pmid", "arxiv"):
        return True
    if _identifiers_conflict(one, other):
        return False
    if matched_on != "title":
        return True
    if one.year and other.year and abs(one.year - other.year) > _YEARS_APART:
        return False
    # Databases give one paper many addresses, but two pages with one title are two pages.
    if len(one.title.encode()) >= DISTINCTIVE_TITLE_BYTES and _may_be_one_paper(one, other):
        return True
    return not _conflict(one.url, other.url)


def _identifiers_conflict(one: Source, other: Source) -> bool:
    return (
        _conflict(one.doi, other.doi)
        or _conflict(one.pmid, other.pmid)
        or _conflict(one.nct_id, other.nct_id)
        or _conflict(_arxiv_of(one), _arxiv_of(other))
    )


def _conflict(value: str, other: str) -> bool:
    """Both are known, and they differ."""
    return bool(value and other) and value != other


def _may_be_one_paper(one: Source, other: Source) -> bool:
    if _is_publication(one) or _is_publication(other):
        return True
    return bool(_author_words(one) & _author_words(other))


def _is_publication(source: Source) -> bool:
    indexes = template("source-kinds.yaml")["indexes"]
    return bool(source.doi or source.pmid or re.search(indexes, site_of(source.url)))


def _author_words(source: Source) -> set[str]:
    """Without initials, which strangers share too."""
    return set(re.findall(r"\w\w+", " ".join(source.authors).casefold()))
