"""What an analyst or worker does with a hit. Each step is one event in the ledger."""

from collections.abc import Sequence

from kit.evidence.corpus import corpus
from kit.evidence.events import (
    LEDGER,
    Claim,
    ClaimDropped,
    ClaimStated,
    ConflictOpened,
    ConflictSettled,
    Noted,
    Read,
    Rejected,
    RowEvent,
    SourceMarked,
    SourceUnmarked,
)
from kit.evidence.places import Hit, Proposal
from kit.evidence.search_log import hits_by_row
from kit.evidence.trail import trail
from kit.library.documents import keep_text_of
from kit.library.sources import by_id
from kit.plan.map.domain_map import read_map
from kit.plan.tasks.schedule import is_an_agent
from kit.store.actors import agent
from kit.store.errors import InputError, one_of, required
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record
from kit.text.secrets import redacted

CONFLICT_TYPES = ("factual", "authority", "freshness", "scope", "version", "interpretation")  # The contract's.
_AROUND = 800  # Characters on each side of a passage that is read: about a paragraph.
_CLAIM_ID_LENGTH = 8  # Of a checksum: short, as people type it into commands.


class Reading(Record):
    row: str
    title: str
    url: str
    line: int
    page: int
    before: str
    text: str
    after: str


def read(folder: Folder, row: str, *, by: str = "") -> Reading:
    """Open a hit in its surrounding text, and put on the trail that it was read.

    Only a row that was read can support a claim. A stale row is refused: search again, and read the new text.

    Args:
        row: The `row` of a hit, which is its `evidenceId` in a packet.
        by: Who read it. The default is the analyst.

    Returns:
        The passage's `text`, the text `before` and `after` it, and its `title`, `url`, `line` and `page`.

    Example:
        >>> row = study.search("wait for an installation")["evidenceRows"][0]["evidenceId"]
        >>> study.read(row).text
        'The valley has 46 trained installers. The average wait for an installation is five months.'
    """
    place = _place(folder, row)
    if reason := trail(folder).stale(place):
        raise InputError(f"this row is stale: {reason}. Search again, and read the new text.")
    reading = in_place(folder, row)
    record(folder, Read(rows=(row,)), by)
    return reading


def in_place(folder: Folder, row: str) -> Reading:
    """Show a hit in its surrounding text, and put nothing on the trail.

    A stale row shows the text that it had when somebody acted on it.

    Args:
        row: The `row` of a hit, which is its `evidenceId` in a packet.

    Returns:
        The passage's `text`, the text `before` and `after` it, and its `title`, `url`, `line` and `page`.

    Example:
        >>> study.passage(study.hits()[0].row).title
        'Heat pump grant: who can apply'
    """
    place = _place(folder, row)
    documents = corpus(folder)
    document = documents.get(place.document)
    text = ""
    if document and document.checksum == place.checksum:
        text = documents.text(document)
    return Reading(
        row=row,
        title=document.title if document else "",
        url=document.url if document else "",
        line=place.line,
        page=place.page,
        before=text[max(place.start - _AROUND, 0) : place.start],
        text=text[place.start : place.end] or place.excerpt,
        after=text[place.end : place.end + _AROUND],
    )


def add_claim(folder: Folder, text: str, *, axis: str = "", question: str = "", important: bool | None = None) -> Claim:
    """State a claim. It is unsupported until `support` ties a passage to it.

    Stating it again changes only what you give.

    Args:
        text: The claim, as one sentence.
        axis: The axis that it belongs to. The default is the axis of its question.
        question: The question of the map that it answers, word for word.
        important: Whether the evidence is on hold while it lacks support. By default it is, and a number, date,
            system state, recommendation or policy also needs a person's tie.

    Returns:
        The claim. Its `id` follows from its words.

    Example:
        >>> study.add_claim("The payback is nine years.", question="How long is the payback?").text
        'The payback is nine years.'
    """
    plan = read_map(folder)
    text = redacted(required(text, "claim"))
    axis_of_question = next((other.id for other in plan.axes if question in other.questions), "")
    if question and not axis_of_question:
        notice(f"The map has no question “{question}”, so this claim answers none of its questions.")
    axis_id = plan.axis(axis).id if axis else axis_of_question
    given = {"axis": axis_id, "question": question, "important": important}
    changes = {field: value for field, value in given.items() if value not in ("", None)}
    name = claim_id(text)
    earlier = trail(folder).claims.get(name) or Claim(claim_id=name, text=text)
    claim = earlier.model_copy(update=changes)
    if agent() and (name in trail(folder).steps.dropped or important is False):
        raise InputError("only the analyst can call a claim unimportant, or state one again that was withdrawn.")
    LEDGER.append(folder, ClaimStated(claim=claim))
    return claim


def claim_id(text: str) -> str:
    return f"c{checksum(text)[:_CLAIM_ID_LENGTH]}"


def drop_claim(folder: Folder, claim: str, reason: str) -> None:
    """Withdraw a claim, with its ties. Its history stays in the ledger.

    Args:
        claim: Its id, from `claims`.
        reason: Why, for the record.

    Example:
        >>> study.drop_claim(study.claims()[0].id, "The grant has changed.")
    """
    known_claim(folder, claim)
    rows = tuple(trail(folder).tied(claim))
    record(folder, ClaimDropped(rows=rows, claim=claim, reason=required(reason, "reason")))


def note(folder: Folder, row: str, text: str, *, caveat: bool = False, by: str = "") -> None:
    """Write a note on a row. Neither a note nor a caveat changes the row's state.

    Args:
        row: The `row` of a hit.
        text: The note. It stays in the study, unless it is a caveat.
        caveat: Show it with every claim that the passage supports. For one claim only, give `support` a caveat.
        by: Who wrote it. The default is the analyst.

    Example:
        >>> study.note(study.hits()[1].row, "All of the homes are in one valley.", caveat=True)
    """
    record(folder, Noted(rows=(row,), reason=required(text, "note"), caveat=caveat), by)


def reject(folder: Folder, row: str, reason: str, *, by: str = "") -> None:
    """Throw a row out. It then supports nothing, until somebody ties it to a claim again.

    Args:
        row: The `row` of a hit.
        reason: Why. Write it for the client, as the brief lists it under what was ruled out.
        by: Who rejects it. The default is the analyst.

    Example:
        >>> study.reject(study.hits()[-1].row, "It is about another climate.")
    """
    decided = trail(folder).rows.get(row)
    if decided and (decided.supports or decided.conflicts) and is_an_agent(folder, by):
        raise InputError("a claim or a conflict rests on this passage, so only a person can reject it.")
    record(folder, Rejected(rows=(row,), reason=required(reason, "reason")), by)


def conflict(folder: Folder, rows: Sequence[str], topic: str, *, kind: str = "factual", by: str = "") -> str:
    """Record that rows disagree. Their claims are held until `resolve` settles it.

    Args:
        rows: The `row` of each of two hits or more.
        topic: What they disagree on.
        kind: factual, authority, freshness, scope, version or interpretation.
        by: Who records it. The default is the analyst.

    Returns:
        The conflict's id.

    Example:
        >>> rows = [hit.row for hit in study.hits() if "defrost" in hit.excerpt.lower()]
        >>> conflict = study.conflict(rows, "What defrosting costs")
    """
    sides = tuple(dict.fromkeys(rows))
    if len(sides) < 2:
        raise InputError("a conflict needs two rows or more.", field="topic")
    opened = ConflictOpened(rows=sides, reason=required(topic, "topic"), type=one_of(kind, CONFLICT_TYPES, "kind"))
    record(folder, opened, by)
    return opened.id


def resolve(
    folder: Folder,
    conflict: str,
    resolution: str,
    *,
    winner: str | Sequence[str] | None = None,
    both_stand: bool = False,
    by: str = "",
) -> None:
    """Settle a conflict. It stays on record, and can be settled again.

    Give either `winner` or `both_stand`.

    Args:
        conflict: Its id, as `conflict` gave it or as `packet` lists it.
        resolution: How it was settled, and why.
        winner: The row that stands, or several. The others then support nothing.
        both_stand: Accept that the sides differ, and keep all of them.
        by: Who settles it. The default is the analyst.

    Example:
        >>> (conflict,) = study.packet()["conflicts"]
        >>> study.resolve(conflict["conflictId"], "It depends on the earlier fuel.", both_stand=True)
    """
    recorded = trail(folder).conflicts.get(conflict)
    if not recorded:
        raise InputError(f'there is no conflict "{conflict}". `axiskit packet` lists them.')
    sides = recorded.opened.rows
    reason = required(resolution, "resolution")
    winners = {winner} if isinstance(winner, str) else set(winner or ())
    settled = ConflictSettled(rows=sides, conflict=conflict, reason=reason, both_stand=both_stand)
    if both_stand:
        if winners:
            raise InputError("name a winner, or let both stand, but not both.", field="winner")
    elif winners and winners.issubset(sides):
        settled.losers = tuple(row for row in sides if row not in winners)
        settled.both_stand = not settled.losers
    else:
        raise InputError("choose which of the conflict's passages stands, or say that both stand.", field="winner")
    record(folder, settled, by)


def mark_sources(folder: Folder, sources: Sequence[str], *, rejected: str | None = None, by: str = "") -> None:
    """Mark scouted sources as read, or as rejected. Neither supports a claim.

    A rejection ends the support that the source gave so far. Marking it as read takes the rejection back.

    Args:
        sources: Their ids, from `sources`.
        rejected: The reason for rejecting them. Without it, they are marked as read.
        by: Who marks them. The default is the analyst.

    Example:
        >>> study.mark_sources([study.sources()[0].id], rejected="It was retracted.")
    """
    unknown = set(sources) - by_id(folder).keys()
    if not sources or unknown:
        raise InputError("choose sources by the ids that `axiskit sources` lists.")
    reason = "" if rejected is None else required(rejected, "reason")
    marks = [SourceMarked(source=name, reason=reason) for name in sources]
    LEDGER.append(folder, *marks, by=by)


def unmark_sources(folder: Folder, sources: Sequence[str]) -> None:
    """Take back each source's last marking as read or as rejected. The one before it, if any, holds again.

    Args:
        sources: Their ids, from `sources`.

    Example:
        >>> study.unmark_sources([source.id for source in study.evidence_status() if source.state == "rejected"])
    """
    scouted = by_id(folder)
    first_copies = {scouted[name].duplicate_of or name for name in sources if name in scouted}
    marks = [mark for name, mark in trail(folder).marks.items() if name in first_copies]
    if not marks:
        raise InputError("none of these sources is marked as read or as rejected.")
    LEDGER.append(folder, *[SourceUnmarked(mark=mark.id, source=mark.source) for mark in marks])


def known_claim(folder: Folder, claim: str) -> Claim:
    stated = trail(folder).claims.get(claim)
    if not stated:
        raise InputError(f'there is no claim "{claim}". `axiskit packet` lists them.', field="claim")
    return stated


def record(folder: Folder, event: RowEvent, by: str = "") -> None:
    """The first event on a row stores its place and text, so that both outlast the document."""
    acted_on = trail(folder).rows
    event.places = tuple(_with_excerpt(folder, row) for row in event.rows if row not in acted_on)
    if not all(place.excerpt for place in event.places):
        raise InputError("this hit's document has changed since the search. Search again.")
    for place in event.places:
        keep_text_of(folder, corpus(folder)[place.document])
    for field, value in event.model_dump(exclude_unset=True).items():
        if isinstance(value, str):
            setattr(event, field, redacted(value))
    LEDGER.append(folder, event, by=by)


def _with_excerpt(folder: Folder, row: str) -> Hit:
    excerpt = redacted(in_place(folder, row).text)
    return _place(folder, row).model_copy(update={"excerpt": excerpt})


def _place(folder: Folder, row: str) -> Hit:
    decided = trail(folder)
    place = decided.rows[row].place if row in decided.rows else hits_by_row(folder).get(row)
    if not place:
        raise InputError(f'no search has found a row "{row}". Use an evidenceId from `axiskit search`.')
    if decided.is_denied(place):
        raise InputError("the manifest denies this row's source.")
    return place.as_hit() if isinstance(place, Proposal) else place
