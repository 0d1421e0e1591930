"""Counter-evidence: passages of other documents that contradict a supported claim."""

from collections.abc import Sequence

from kit.evidence.actions import in_place
from kit.evidence.packet_records import PacketClaim
from kit.evidence.search import MAX_QUERY_CHARACTERS, run_search
from kit.evidence.search_log import counter_hits
from kit.evidence.stated import stated_claims
from kit.evidence.trail import Trail, trail
from kit.store.folder import Folder
from kit.store.notices import tracked
from kit.store.records import Record, Rows


class Contradiction(Record):
    claim: str
    claim_text: str
    rows: list[str]
    """The contradicting row, then those that support the claim. `conflict` takes them as they are."""
    title: str
    url: str
    quote: str
    reason: str
    judged_by: str

    @property
    def row(self) -> str:
        """The contradicting one."""
        return self.rows[0]


def counter_evidence(folder: Folder) -> Rows[Contradiction]:
    """Search the other documents for passages that contradict each supported claim.

    What it gives is the judge's guess, and changes no claim until you record it with `conflict`.

    Returns:
        A row for each such passage, with the `claim_text`, the `quote` against it, the judge's `reason`, and the `rows`
        to give `conflict`.

    Example:
        >>> for against in study.counter_evidence():
        ...     conflict = study.conflict(against.rows, against.claim_text)
    """
    claims = _supported(stated_claims(folder))
    for claim in tracked(claims, "Searching for counter-evidence", len(claims)):
        run_search(folder, query_against(claim), counter=True)
    return contradictions(folder, stated_claims(folder))


def query_against(claim: PacketClaim) -> str:
    return claim.claim_text[:MAX_QUERY_CHARACTERS]


def contradictions(folder: Folder, claims: Sequence[PacketClaim]) -> Rows[Contradiction]:
    """What those searches found, less what has been recorded as a conflict, rejected or changed since."""
    decided = trail(folder)
    hits_by_query = counter_hits(folder)
    undecided = Rows(Contradiction)
    for claim in _supported(claims):
        for hit in hits_by_query.get(query_against(claim), []):
            if not hit.contradicts or not decided.is_usable(hit) or _is_recorded(decided, hit.row, claim):
                continue
            reading = in_place(folder, hit.row)
            contradiction = Contradiction(
                claim=claim.claim_id,
                claim_text=claim.claim_text,
                rows=[hit.row, *claim.support_row_ids],
                title=reading.title,
                url=reading.url,
                **hit.contradicts.model_dump(exclude_unset=True),
            )
            undecided.append(contradiction)
    return undecided


def _is_recorded(decided: Trail, row: str, claim: PacketClaim) -> bool:
    """Whether a conflict sets the row against any that supports the claim."""
    for conflict in decided.conflicts.values():
        sides = set(conflict.opened.rows)
        if row in sides and sides.intersection(claim.support_row_ids):
            return True
    return False


def _supported(claims: Sequence[PacketClaim]) -> list[PacketClaim]:
    return [claim for claim in claims if claim.status == "supported"]
