"""What an analyst or worker does with a hit. Each step is one event in the ledger."""

from collections.abc import Sequence
from typing import Any

from kit.evidence.corpus import corpus
from kit.evidence.documents import keep_text_of
from kit.evidence.secrets import redacted
from kit.evidence.steps import LEDGER, Claim
from kit.evidence.trail import hit_places, trail
from kit.plan.map.domain_map import read_map
from kit.sources.catalog import by_id
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError, one_of, required
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record

CONFLICT_TYPES = ("factual", "authority", "freshness", "scope", "version", "interpretation")
_AROUND = 800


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
    """Open a hit in its surrounding text, and put on the trail that it was read."""
    place = _place(folder, row)
    if reason := trail(folder).stale(place):
        raise InputError(f"this row is stale: {reason}. Search again, and read the new text.")
    shown = in_place(folder, row)
    record(folder, "read", [row], by)
    return shown


def in_place(folder: Folder, row: str) -> Reading:
    """A hit in its surrounding text, with nothing put on the trail. A stale one shows the text that it had."""
    place = _place(folder, row)
    documents = corpus(folder)
    document = documents.get(place["document"])
    text = documents.text(document) if document and document.checksum == place["checksum"] else ""
    start = place["start"]
    end = place["end"]
    return Reading(
        row=row,
        title=document.title if document else "",
        url=document.url if document else "",
        line=place["line"],
        page=place["page"],
        before=text[max(start - _AROUND, 0) : start],
        text=text[start:end] or place.get("excerpt", ""),
        after=text[end : end + _AROUND],
    )


def add_claim(folder: Folder, text: str, *, axis: str = "", question: str = "", important: bool | None = None) -> Claim:
    """State a claim. Numbers, dates, system states, recommendations and policies are important unless you say not.

    Stating it again changes only what you give.
    """
    plan = read_map(folder)
    text = redacted(required(text, "claim"))
    asking = next((other.id for other in plan.axes if question in other.questions), "")
    if question and not asking:
        notice(f"The map has no question “{question}”, so this claim answers none of its questions.")
    name = claim_id(text)
    earlier = trail(folder).claims.get(name) or Claim(claim_id=name, text=text)
    given = {"axis": plan.axis(axis).id if axis else asking, "question": question, "important": important}
    claim = earlier.model_copy(update={field: value for field, value in given.items() if value not in ("", None)})
    ledger.append(folder, LEDGER, {"event": "claim", "claim": claim.model_dump(exclude_defaults=True)})
    return claim


def claim_id(text: str) -> str:
    return f"c{checksum(text)[:8]}"


def drop_claim(folder: Folder, claim: str, reason: str) -> None:
    """Withdraw a claim. Its history stays in the ledger."""
    known_claim(folder, claim)
    record(folder, "drop", list(trail(folder).tied(claim)), "", claim=claim, reason=required(reason, "reason"))


def note(folder: Folder, row: str, text: str, *, caveat: bool = False, by: str = "") -> None:
    """Write a note on a row. Neither it nor a caveat changes the row's state.

    A `caveat` here is on the passage, and goes with every claim that it supports. `support` takes one for one claim.
    """
    record(folder, "note", [row], by, reason=required(text, "note"), caveat=caveat)


def reject(folder: Folder, row: str, reason: str, *, by: str = "") -> None:
    """Throw a row out. It then supports nothing, until somebody ties it to a claim again."""
    record(folder, "reject", [row], by, reason=required(reason, "reason"))


def conflict(folder: Folder, rows: Sequence[str], topic: str, *, kind: str = "factual", by: str = "") -> str:
    """Record that rows disagree, and give the conflict's id. Their claims are held until it is settled."""
    if len(rows := list(dict.fromkeys(rows))) < 2:
        raise InputError("a conflict needs two rows or more.", field="topic")
    return record(
        folder, "conflict", rows, by, reason=required(topic, "topic"), type=one_of(kind, CONFLICT_TYPES, "kind")
    )["id"]


def resolve(
    folder: Folder,
    conflict: str,
    resolution: str,
    *,
    winner: str | Sequence[str] | None = None,
    both_stand: bool = False,
    by: str = "",
) -> None:
    """Settle a conflict for its `winner`, a row or several. The others support nothing, until it is settled otherwise.

    With `both_stand`, it is an accepted divergence. With neither, its claims stand and carry a caveat that says so.
    """
    if not (found := trail(folder).conflicts.get(conflict)):
        raise InputError(f'there is no conflict "{conflict}". `axiskit packet` lists them.')
    fields: dict[str, Any] = {"conflict": conflict, "reason": required(resolution, "resolution")}
    winners = {winner} if isinstance(winner, str) else set(winner or ())
    if winners and both_stand:
        raise InputError("name a winner, or let both stand, but not both.", field="winner")
    if winner is not None and not both_stand:
        if not winners or not winners.issubset(found["rows"]):
            raise InputError("choose which of the conflict's passages stands.", field="winner")
        fields["losers"] = [row for row in found["rows"] if row not in winners]
        both_stand = not fields["losers"]
    elif not both_stand:
        notice("No winner was named, so every side still supports its claims.")
    record(folder, "resolve", found["rows"], by, both_stand=both_stand, **fields)


def mark_sources(folder: Folder, sources: Sequence[str], *, rejected: str | None = None, by: str = "") -> None:
    """Mark scouted sources as read, or as `rejected` for the reason given. Neither supports a claim.

    A rejection ends the support that the source gave so far. Marking it as read takes the rejection back.
    """
    if not sources or (set(sources) - by_id(folder).keys()):
        raise InputError("choose sources by the ids that `axiskit sources` lists.")
    reason = "" if rejected is None else required(rejected, "reason")
    ledger.append(folder, LEDGER, *({"event": "source", "source": name, "reason": reason} for name in sources), by=by)


def unmark_sources(folder: Folder, sources: Sequence[str]) -> None:
    """Take back each source's last marking as read or as rejected. The one before it, if any, holds again."""
    known = by_id(folder)
    first_copies = {known[name].duplicate_of or name for name in sources if name in known}
    marks = [mark for name, mark in trail(folder).marks.items() if name in first_copies]
    if not marks:
        raise InputError("none of these sources is marked as read or as rejected.")
    ledger.append(folder, LEDGER, *({"event": "unmark", "mark": mark["id"]} for mark in marks))


def known_claim(folder: Folder, claim: str) -> str:
    if claim not in trail(folder).claims:
        raise InputError(f'there is no claim "{claim}". `axiskit packet` lists them.', field="claim")
    return claim


def _place(folder: Folder, row: str) -> dict[str, Any]:
    place = known.place if (known := trail(folder).rows.get(row)) else hit_places(folder).get(row)
    if not place:
        raise InputError(f'no search has found a row "{row}". Use an evidenceId from `axiskit search`.')
    if corpus(folder).denies(place["document"]):
        raise InputError("the manifest denies this row's source.")
    return place


def record(folder: Folder, event: str, rows: Sequence[str], by: str, **fields: Any) -> ledger.Event:
    """The first event on a row keeps its place and text, so that both outlast the document."""
    known = trail(folder).rows
    places = [
        {**_place(folder, row), "excerpt": redacted(in_place(folder, row).text)} for row in rows if row not in known
    ]
    if not all(place["excerpt"] for place in places):
        raise InputError("this hit's document has changed since the search. Search again.")
    for place in places:
        keep_text_of(folder, corpus(folder)[place["document"]])
    fields = {name: redacted(value) if isinstance(value, str) else value for name, value in fields.items()}
    return ledger.append(folder, LEDGER, {"event": event, "rows": list(rows), "places": places, **fields}, by=by)[0]
