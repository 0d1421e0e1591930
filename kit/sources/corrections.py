"""Which rows of a file that comes again are those of its earlier import, as they were or corrected."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice

from kit.sources.duplicates import LATEST_TRIED, keys_of
from kit.sources.fields import Item, identifying_fields, to_source
from kit.sources.likeness import Likeness, likeness
from kit.sources.works import Work, is_one_work

_IDENTIFIERS = ("source_url", "doi", "pmid", "nct_id")
_TELLING_FIELDS = (*_IDENTIFIERS, "source_name", "authors", "year", "venue", "publisher", "volume", "issue", "pages")


def matched(items: list[Item], earlier: dict[str, Item]) -> list[str]:
    """For each item the id of the earlier row that it is, or nothing. No row is matched twice.

    A correction overwrites its row, so another work with the same title, DOI or address must not pass for one.
    """
    matches = [""] * len(items)
    unmatched = dict(earlier)

    def match(keys: Callable[[Item], list[str]], fits: Callable[[Item, Item], bool]) -> None:
        ids_by_key: dict[str, dict[str, None]] = defaultdict(dict)
        for source_id, row in unmatched.items():
            for key in keys(row):
                ids_by_key[key][source_id] = None
        for number, item in enumerate(items):
            if matches[number] or not unmatched:
                continue
            candidates = (source_id for key in keys(item) for source_id in islice(ids_by_key[key], LATEST_TRIED))
            if found := next((source_id for source_id in candidates if fits(item, unmatched[source_id])), ""):
                matches[number] = found
                for key in keys(unmatched.pop(found)):
                    ids_by_key[key].pop(found, None)

    match(_all_that_tells, lambda item, row: True)
    # One shared identifier may be a book's or a landing page's.
    is_same_list = any(matches) or len(_identities(items) & _identities(earlier.values())) > 1
    if is_same_list:
        match(_title_and_identifiers, lambda item, row: True)
        match(_keys, lambda item, row: len(_changed(item, row)) <= 1 or _is_plainly_the_same(item, row))
    else:
        match(_keys, _is_plainly_the_same)
    return matches


def _all_that_tells(item: Item) -> list[str]:
    return [str([item.get(field) for field in _TELLING_FIELDS])]


def _title_and_identifiers(item: Item) -> list[str]:
    return [str(identifying_fields(item))] if _identities([item]) else []


def _identities(items: Iterable[Item]) -> set[str]:
    """For each item, the first of its identifiers."""
    firsts = (next(filter(None, map(item.get, _IDENTIFIERS)), "") for item in items)
    return set(filter(None, firsts))


def _work(item: Item) -> Work:
    return Work(to_source(item), item)


def _keys(item: Item) -> list[str]:
    return keys_of(_work(item))


def _changed(item: Item, row: Item) -> list[str]:
    return [field for field in _TELLING_FIELDS if field in item and field in row and item[field] != row[field]]


def _is_plainly_the_same(item: Item, row: Item) -> bool:
    """With no help from the rest of the file."""
    work = _work(item)
    earlier = _work(row)
    changed = _changed(item, row)
    has_mended_title = changed == ["source_name"] and likeness(work.title, earlier.title) == Likeness.RESPELLED
    return not changed or has_mended_title or is_one_work(work, earlier)
