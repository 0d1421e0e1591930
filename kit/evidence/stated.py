"""The study's claims as a packet states them: each with its status, the rows that it rests on and its caveats."""

from collections.abc import Iterator

from kit.evidence.events import Claim
from kit.evidence.packet_records import PacketClaim
from kit.evidence.steps import Row
from kit.evidence.trail import Trail, trail
from kit.library.manifest import Manifest, read_manifest
from kit.store.actors import for_others
from kit.store.folder import Folder
from kit.text.importance import claim_class, is_important


def stated_claims(folder: Folder) -> list[PacketClaim]:
    """The `claims` of the study's packet, which cost far less than its rows."""
    decided = trail(folder)
    manifest = read_manifest(folder)
    return [stated_claim(decided, manifest, claim) for claim in decided.claims.values()]


def stated_claim(decided: Trail, manifest: Manifest, claim: Claim) -> PacketClaim:
    important = claim.important
    if important is None:
        important = is_important(claim.text) or claim.risk_level.lower() == "high"
    tied = [row for row in decided.supporting(claim.id).values() if not decided.is_denied(row.place)]
    sound = [row for row in tied if decided.state(row) == "claim-supported" and not breach_by(decided, row)]
    confirmed = any(not row.supports[claim.id].machine for row in sound)
    machine_will_do = manifest.machine_verdicts_count or not important
    judge_agrees = any(_judge_agrees(decided, row, claim.id) for row in sound)

    if not tied:
        status = "unsupported"
    elif any(row.conflicts for row in tied):
        status = "conflicted"
    elif confirmed or (machine_will_do and judge_agrees):
        status = "supported"
    else:
        status = "direct-read-pending"
    # Its words may show that the judge's support is enough for it. They never excuse it from having any.
    if status != "supported" and claim.important is None:
        important = True
    rests_on = sound if status == "supported" else tied
    return PacketClaim(
        claim_id=claim.id,
        claim_text=claim.text,
        importance="important" if important else "supporting",
        claim_class=claim_class(claim.text),
        support_row_ids=[row.place.row for row in rests_on],
        status=status,
        notes=" ".join(_all_caveats(decided, claim.id, rests_on, status)),
    )


def breach_by(decided: Trail, row: Row) -> str:
    """Why support from a row would break the contract. Empty where it would not."""
    document = decided.documents.get(row.place.document)
    if not document:
        return ""
    if document.altered:
        return "A supporting source was altered on disk."
    if document.status != "usable":
        return "A supporting source is denied or out of scope."
    return ""


def caveats_of(row: Row, claim: str) -> Iterator[str]:
    tie = row.supports[claim]
    if tie.caveat:
        yield tie.caveat
    yield from (note.reason for note in row.notes if note.caveat)
    if tie.insisted and tie.judgement:
        yield f"The judge calls a tie {tie.judgement.verdict}, and {for_others(tie.by)} insists on it: {tie.insisted}"
    for settlement in row.settlements.values():
        if settlement.losers is None and not settlement.both_stand:
            yield f"A conflict on its passage was settled with no winner named: {settlement.reason}"


def _all_caveats(decided: Trail, claim: str, rows: list[Row], status: str) -> list[str]:
    """Those of the ties and rows, and then those of the documents."""
    of_rows = [caveat for row in rows for caveat in caveats_of(row, claim)]
    caveats = list(dict.fromkeys(of_rows))
    names = [row.place.document for row in rows]
    documents = [decided.documents[name] for name in names if name in decided.documents]
    if status == "supported" and all(document.abstract_only for document in documents):
        caveats.append("Abstract only: no full text bears it out.")
    caveats += dict.fromkeys(document.doubt for document in documents if document.doubt)
    return caveats


def _judge_agrees(decided: Trail, row: Row, claim: str) -> bool:
    """An agent's word is not enough, and nor is a text that it typed in."""
    if decided.documents[row.place.document].typed_by:
        return False
    judgement = row.supports[claim].judgement
    return not judgement or judgement.verdict == "supported"  # In format 1, only the judge made a machine's ties.
