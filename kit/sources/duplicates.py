"""Which sources are copies of an earlier one."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping

from kit.sources.source import Source
from kit.sources.works import Work, is_one_work

LATEST_TRIED = 20  # Of the works that share a key. With all of them, a thousand "Editorial"s take quadratic time.


def mark_duplicates(works: Iterable[Work], decided: Mapping[str, str | None]) -> None:
    """Point each later copy's source at the first, and give the first what only its copies know.

    `decided` has a person's word: the source that one is a copy of, or None for one that stands alone.
    """
    firsts_by_id: dict[str, Work] = {}
    firsts_by_key: dict[str, deque[Work]] = defaultdict(lambda: deque(maxlen=LATEST_TRIED))
    for work in works:
        source = work.source
        keys = keys_of(work)
        if source.id in decided:
            first = firsts_by_id.get(decided[source.id] or "", work)
        else:
            candidates = dict.fromkeys(earlier for key in keys for earlier in firsts_by_key.get(key, ()))
            first = next((earlier for earlier in candidates if is_one_work(work, earlier)), work)
        firsts_by_id[source.id] = first
        if first is not work:
            source.duplicate_of = first.source.id
            _fill_in(first.source, source)
            first.learn_from(work)
        for key in keys:
            if first not in firsts_by_key[key]:
                firsts_by_key[key].append(first)


def keys_of(work: Work) -> list[str]:
    """Works with an equal key may be one. The surest come first."""
    source = work.source
    title = work.title
    values = [
        ("pmid", source.pmid),
        ("arxiv", work.arxiv),
        # These find a copy among any number of works that share only the title, the DOI or the address.
        (f"doi and {title.key}", source.doi),
        (f"address and {title.key}", work.address),
        (f"author and {title.key}", "".join(work.authors[:1])),
        ("doi", source.doi),
        ("address", work.address),
        ("nct", source.nct_id),
        *(("title", spelling) for spelling in sorted({*title.spellings, title.stem})),
    ]
    return [f"{kind}: {value}" for kind, value in values if value]


def _fill_in(first: Source, copy: Source) -> None:
    """What the first copy lacks. An abstract also takes the place of a description."""
    for field in ("title", "doi", "pmid", "year", "axis", "trust_grade"):
        setattr(first, field, getattr(first, field) or getattr(copy, field))
    if copy.own_abstract and not first.own_abstract:
        first.abstract = copy.abstract
        first.may_be_a_note = False
        first.guessed = [field for field in first.guessed if field != "abstract"]
    elif copy.abstract and not first.abstract:
        first.abstract = copy.abstract
        first.may_be_a_note = copy.may_be_a_note
        first.guessed = [*first.guessed, "abstract"]
