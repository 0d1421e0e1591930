"""Which sources count as independent of each other. It sees shared authors and sites, and not who copied whom."""

from collections.abc import Sequence

from kit.evidence.documents import Document
from kit.evidence.manifest import AUTHORITIES
from kit.models.words import normal_form
from kit.sources.identity import site_of


def independent_groups(documents: Sequence[Document]) -> list[list[Document]]:
    """Documents that share a work, a text, an author or a site are one group. Each has its highest authority first."""
    groups: list[tuple[set[str], list[Document]]] = []
    for document in documents:
        origins = _origins(document)
        members = [document]
        for joined in [group for group in groups if group[0] & origins]:
            groups.remove(joined)
            origins |= joined[0]
            members += joined[1]
        groups.append((origins, members))
    return [sorted(members, key=lambda member: AUTHORITIES.index(member.authority)) for _, members in groups]


def _origins(document: Document) -> set[str]:
    origins = {f"work {document.source}", f"text {document.checksum}"}
    origins |= {f"author {_in_any_order(name)}" for name in document.authors}
    is_a_paper = document.doi or document.arxiv or document.authors  # A journal's site says nothing of who wrote it.
    if document.url and not is_a_paper:
        origins.add(f"site {site_of(document.url)}")
    return origins


def _in_any_order(name: str) -> str:
    """The surname may come first or last."""
    return " ".join(sorted(normal_form(name).casefold().replace(",", " ").replace(".", " ").split()))
