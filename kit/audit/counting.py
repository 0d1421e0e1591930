"""Which of a report's citations count on its scorecard, and which are still open."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.audit.verdicts import Judged, Pair
from kit.store.files import checksum
from kit.text.words import terms


class Citation(NamedTuple):
    """A claim, with one of the sources that it cites."""

    claim: Judged
    pair: Pair


def distinct_citations(claims: Sequence[Judged]) -> list[Citation]:
    """One fact cited to one source counts once, and a person's verdict on any copy of it stands."""
    citations = [Citation(claim, pair) for claim in claims for pair in claim.pairs]
    citations.sort(key=lambda citation: not citation.pair.machine)  # People's come last, so they replace the others.
    distinct = {}
    for citation in citations:
        fact = tuple(terms(citation.claim.text))
        distinct[fact, citation.pair.work] = citation
    return list(distinct.values())


def is_open(pair: Pair | Judged) -> bool:
    """A machine's `partial` often means that a figure is missing, so it is not yet taken for support."""
    return pair.verdict == "unsure" or (pair.machine and pair.verdict == "partial")


def counts_for_fact(pair: Pair) -> bool:
    """Whether FACT's citation accuracy takes it for supported."""
    return pair.verdict in ("supported", "partial") and not is_open(pair)


def sample(claims: Sequence[Judged]) -> list[Citation]:
    """The citations that the judge left open, in an order that is random and never changes."""
    citations = distinct_citations(claims)
    left_open = [citation for citation in citations if citation.pair.machine_verdict in ("unsure", "partial")]
    return sorted(left_open, key=lambda citation: checksum(f"{citation.claim.id} {citation.pair.url}"))
