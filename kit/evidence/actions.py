"""What an analyst or worker does with a passage or its sentences. Each step is one event in the ledger."""

from collections.abc import Sequence

from kit.evidence.cells import values_at_odds
from kit.evidence.hits import hit_of, passage_around, place_named
from kit.evidence.ledgers import LEDGER, ConflictOpened, ConflictSettled, NoConflict, Noted, Place, Rejected, RowEvent
from kit.evidence.quotes import in_plain_words
from kit.evidence.records import Reading
from kit.evidence.spans import name_of, sentences_at_odds
from kit.evidence.trail import Trail, trail
from kit.plan.tasks.schedule import is_an_agent
from kit.store.errors import InputError, NoSuch, one_of, required
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.text.secrets import redacted
from kit.text.tables import prose_around

CONFLICT_TYPES = ("factual", "authority", "freshness", "scope", "version", "interpretation")  # The contract's.
_AROUND = 800  # Characters on each side of a passage that is read: about a paragraph.
_ROWS_AROUND = 2  # With more, the headings would scroll out of sight.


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
    place = place_named(folder, row)
    trail(folder).refuse_stale(place)
    record(folder, Noted(event="read", rows=(place.row,)), [place], by)
    return in_place(folder, place.row)


def in_place(folder: Folder, row: str) -> Reading:
    """Show a hit in its surrounding text, and put nothing on the trail.

    A stale row shows the text that it had when somebody acted on it.

    Args:
        row: The `row` of a hit, which is its `evidenceId` in a packet.

    Returns:
        The passage's `text`, the text `before` and `after` it, and its `title`, `url`, `line` and `page`. Each of its
        `sentences` has a row of its own, which every step takes in place of the passage's.

    Example:
        >>> study.passage(study.hits()[0].row).title
        'Heat pump grant: who can apply'
    """
    decided = trail(folder)
    place = place_named(folder, row)
    hit = Reading(**dict(hit_of(decided, place)))
    now = decided.locate(place)
    if now.stale:
        return hit
    hit.is_in_a_pdf = decided.library[place.document].is_pdf
    passage = passage_around(folder, place)
    if place.table_rows:
        _show_in_its_table(hit, decided, place, passage)
    else:
        text = decided.library.text(decided.library[place.document])
        hit.before, hit.after = prose_around(text, now.place.start, now.place.end, _AROUND)
        hit.text = text[now.place.start : now.place.end]
    for sentence in decided.each_sentence(passage):
        listed = hit.sentences if decided.overlap(sentence, place) else hit.beside
        listed[sentence.row] = in_plain_words(sentence, decided.text(sentence))
    return hit


def _show_in_its_table(hit: Reading, decided: Trail, place: Place, passage: Place) -> None:
    table, own = decided.cells(place)
    _, cells = decided.cells(passage)
    around = [cell for cell in cells if own[0].row - _ROWS_AROUND <= cell.row <= own[-1].row + _ROWS_AROUND]
    hit.table = redacted(table.excerpt(around, marked=own if place.is_span else ()))
    hit.after = redacted("\n".join(table.notes))[:_AROUND]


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
    place = place_named(folder, row)
    noted = Noted(event="note", rows=(place.row,), reason=required(text, "note"), caveat=caveat)
    record(folder, noted, [place], by)


def reject(folder: Folder, row: str, reason: str, *, by: str = "") -> None:
    """Throw a passage or a sentence out.

    It is not proposed again, it supports no claim, and a report that rests on it is flagged. That lasts until you
    `unreject` it, or tie it to a claim again.

    Args:
        row: The `row` of a hit, of a proposed answer, or of one of a passage's `sentences`.
        reason: Why. Write it for the client, as the brief lists it under what was ruled out.
        by: Who rejects it. The default is the analyst.

    Example:
        >>> study.reject(study.hits()[-1].row, "It is about another climate.")
    """
    decided = trail(folder)
    place = place_named(folder, row)
    resting = hit_of(decided, place).claims
    if (resting or decided.open_conflicts_on(place)) and is_an_agent(folder, by):
        raise InputError("a claim or a conflict rests on this passage, so only a person can reject it.")
    rejected = Rejected(event="reject", rows=(place.row,), reason=required(reason, "reason"))
    rejected.sentences = names_of_sentences(decided, place)
    record(folder, rejected, [place], by)
    for claim in resting:
        notice(f"“{claim}” rested on it.")


def unreject(folder: Folder, row: str, *, by: str = "") -> None:
    """Take back the rejection of a passage or a sentence. What it supported, it supports again.

    Args:
        row: The row that was rejected, or the passage that holds it.
        by: Who takes it back. The default is the analyst.

    Example:
        >>> row = study.hits()[-1].row
        >>> study.reject(row, "It is about another climate.")
        >>> study.unreject(row)
    """
    decided = trail(folder)
    rejections = decided.steps.rejections
    rejected = [row] if row in rejections else decided.near(place_named(folder, row))
    standing = [rejections[name] for name in rejected if name in rejections]
    if not standing:
        raise InputError("nobody has rejected this row. A conflict is settled again, and a source taken back in.")
    for rejection in standing:
        taken_back = Rejected(event="unreject", rows=rejection.rows, reason="the rejection is taken back")
        taken_back.sentences = rejection.sentences
        record(folder, taken_back, [], by)


def conflict(folder: Folder, rows: Sequence[str], topic: str, *, kind: str = "factual", by: str = "") -> str:
    """Record that sentences disagree. The claims that rest on them are held until `resolve` settles it.

    Args:
        rows: The `row` of each of two sides or more. Of a whole passage, the sentences that speak of the topic are
            taken. To choose them yourself, give a row from its `sentences`, a proposed answer or a tie.
        topic: What they disagree on.
        kind: factual, authority, freshness, scope, version or interpretation.
        by: Who records it. The default is the analyst.

    Returns:
        The conflict's id.

    Example:
        >>> rows = [hit.row for hit in study.hits() if "defrost" in hit.excerpt.lower()]
        >>> conflict = study.conflict(rows, "What defrosting costs")
    """
    decided = trail(folder)
    named = [place_named(folder, row) for row in dict.fromkeys(rows)]
    topic = required(topic, "topic")
    sides: dict[str, Place] = {}
    for place in named:
        others = [decided.for_the_judge(other) for other in named if other is not place]
        if not decided.stale(place):
            place = decided.span(place, _at_odds(decided, place, topic, others))
        if not any(decided.overlap(place, side) for side in sides.values()):
            sides[place.row] = place
    if len(sides) < 2:
        raise InputError("a conflict needs two rows or more, which share no sentence.", field="topic")
    opened = ConflictOpened(rows=tuple(sides), reason=topic, type=one_of(kind, CONFLICT_TYPES, "kind"))
    record(folder, opened, list(sides.values()), by)
    return opened.id


def _at_odds(decided: Trail, place: Place, topic: str, other_sides: list[str]) -> list[int]:
    if place.table_rows:
        return values_at_odds(topic, decided.sentences(place), other_sides)
    return sentences_at_odds(topic, decided.text(place), other_sides)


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
    decided = trail(folder)
    opened = decided.steps.conflicts.get(conflict)
    if not opened:
        raise NoSuch("conflict", f'there is no conflict "{conflict}". `axiskit packet` lists them.')
    reason = required(resolution, "resolution")
    named = [winner] if isinstance(winner, str) else winner or []
    if both_stand and named:
        raise InputError("name a winner, or let both stand, but not both.", field="winner")
    settled = ConflictSettled(rows=opened.rows, conflict=conflict, reason=reason, both_stand=both_stand)
    if not both_stand:
        winners = [_sides_in(folder, opened, row) for row in named]
        if not winners or any(len(sides) != 1 for sides in winners):
            raise InputError("choose which of the conflict's passages stands, or say that both stand.", field="winner")
        settled.losers = tuple(row for row in opened.rows if [row] not in winners)
        settled.both_stand = not settled.losers
    record(folder, settled, [], by)


def _sides_in(folder: Folder, conflict: ConflictOpened, row: str) -> list[str]:
    """A side may be named by the passage that it was taken from."""
    if row in conflict.rows:
        return [row]
    near = trail(folder).near(place_named(folder, row))
    return [side for side in conflict.rows if side in near]


def not_a_conflict(folder: Folder, row: str, claim: str, *, undo: bool = False, by: str = "") -> None:
    """Say that a sentence does not contradict a claim, whatever the judge guessed.

    It then leaves the screens, the brief and the audit's Process card.

    Args:
        row: The first of a contradiction's `rows`.
        claim: The id of its claim.
        undo: Take that back.
        by: Who says so. The default is the analyst.

    Example:
        >>> for against in study.counter_evidence():
        ...     study.not_a_conflict(against.rows[0], against.claim)
    """
    trail(folder).claim_named(claim)
    place = place_named(folder, row)
    reason = f"may contradict {claim} after all" if undo else f"does not contradict {claim}"
    record(folder, NoConflict(rows=(place.row,), claim=claim, undo=undo, reason=reason), [place], by)


def names_of_sentences(decided: Trail, place: Place) -> tuple[str, ...]:
    return tuple(name_of(place.document, sentence) for sentence in decided.sentences(place))


def record(folder: Folder, event: RowEvent, places: Sequence[Place], by: str = "") -> None:
    """An event stores the places of its rows with their text, so that both outlast the document."""
    decided = trail(folder)
    new = [place for place in places if place.is_span or place.row not in decided.steps.places]
    event.places = tuple(place.model_copy(update={"excerpt": redacted(decided.text(place))}) for place in new)
    if not all(place.excerpt for place in event.places):
        raise InputError("this hit's document has changed since the search. Search again.")
    for place in event.places:
        if document := decided.document(place.document):
            decided.library.keep_text(document)
            if decided.is_repeated(place):
                place.is_repeated = True
    for field, value in event.model_dump(exclude_unset=True).items():
        if isinstance(value, str):
            setattr(event, field, redacted(value))
    LEDGER.append(folder, event, by=by)
