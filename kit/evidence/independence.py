"""Which sources count as independent of each other. It sees shared authors and sites, and not who copied whom."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.library.document import Document
from kit.library.manifest import AUTHORITIES
from kit.text.identity import site_of
from kit.text.words import normal_form


class _Group(NamedTuple):
    origins: set[str]
    members: list[Document]


def independent_groups(documents: Sequence[Document]) -> list[list[Document]]:
    """Documents that share a work, a text, an author or a site are one group. Each has its highest authority first."""
    groups: list[_Group] = []
    for document in documents:
        merged = _Group(_origins(document), [document])
        related = [group for group in groups if group.origins & merged.origins]
        for group in related:
            groups.remove(group)
            merged.origins.update(group.origins)
            merged.members.extend(group.members)
        groups.append(merged)
    return [sorted(group.members, key=_rank_of_authority) for group in groups]


def _rank_of_authority(document: Document) -> int:
    return AUTHORITIES.index(document.authority)


def _origins(document: Document) -> set[str]:
    origins = {f"work {document.source}", f"text {document.checksum}"}
    origins |= {f"author {_in_any_order(name)}" for name in document.authors}
    is_a_paper = document.doi or document.arxiv or document.authors  # A journal's site says nothing of who wrote it.
    if document.url and not is_a_paper:
        origins.add(f"site {site_of(document.url)}")
    return origins


def _in_any_order(name: str) -> str:
    """The surname may come first or last."""
    plain = normal_form(name).casefold()
    words = plain.replace(",", " ").replace(".", " ").split()
    return " ".join(sorted(words))
