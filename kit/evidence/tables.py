"""The trail in plain columns: searches, hits, claims, and how far each source has come."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kit.evidence import search_log, standing
from kit.evidence.answers import Answer, Answers, answers_in
from kit.evidence.corpus import Corpus, corpus
from kit.evidence.counter import Contradiction, contradictions, query_against
from kit.evidence.events import Tied
from kit.evidence.packet_records import EvidenceRow, PacketClaim
from kit.evidence.packets import evidence_packet
from kit.evidence.questions import Question, questions
from kit.evidence.quotes import Quoted
from kit.evidence.search_log import SEARCHES, LaneOutcome, counter_hits
from kit.evidence.stated import stated_claims
from kit.evidence.trail import Trail, trail
from kit.library.documents import library, text_of
from kit.library.manifest import LANES
from kit.library.sources import by_id
from kit.plan.map.domain_map import NO_AXIS, axis_labels
from kit.store.cache import cached
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.records import Record, Rows

_LANE_NAMES = {theirs: ours for ours, theirs in LANES.items()}


class Search(Record):
    id: str
    query: str
    question: str
    counter: bool
    at: str
    by: str
    hits: int
    lanes: dict[str, str]
    """For each way of searching, its count or why it has none."""
    excluded: dict[str, int]
    """How many passages were left out, by reason."""


class Hit(Record):
    row: str
    title: str
    place: str
    excerpt: str
    state: str
    authority: str
    lanes: list[str]
    """The ways of searching that found it."""
    to_read: str
    """Why it is still to be read."""
    stale: str
    """Why it is stale."""
    source: str
    history: list[dict[str, str]]


class Tie(Record):
    row: str
    by: str
    machine: bool
    """Whether no person has confirmed it."""
    caveat: str
    verdict: str
    """The judge's, with its reason."""
    reason: str


class Stated(Record):
    id: str
    text: str
    axis: str
    question: str
    status: str
    caveat: str
    ties: list[Tie]
    disputed: list[Tie]
    """Ties that the judge disputes, which support nothing until a person insists."""
    challenged: bool
    """Whether counter-evidence has been looked for."""
    contradictions: list[Contradiction]


class SourceState(Record):
    id: str
    title: str
    axis: str | None = None
    axis_label: str
    state: str
    lost: str
    """Why it has not become support."""


class Step(Record):
    step: str
    lost: str
    """A reason, or empty for the sources that reached the step."""
    sources: int


def searches(folder: Folder) -> Rows[Search]:
    """List every search, the latest last.

    Returns:
        A row for each, with its `query`, its number of `hits`, how its `lanes` went and what it `excluded`. `hits`,
        `answers` and `packet` take its `id`.

    Example:
        >>> study.searches()[-1].query
        'Are there enough trained installers?'
    """
    documents = corpus(folder)
    return Rows(Search, [_search(documents, event) for event in SEARCHES.read(folder)])


def _search(documents: Corpus, event: search_log.Search) -> Search:
    notes = [excluded.note for excluded in event.excluded if not documents.denies(excluded.document)]
    return Search(
        id=event.id,
        query=event.query,
        question=event.question,
        counter=event.counter,
        at=event.at,
        by=event.by,
        hits=len(event.hits),
        lanes={_LANE_NAMES[outcome.lane]: _in_words(outcome) for outcome in event.lanes},
        excluded=Counter(notes),
    )


def _in_words(outcome: LaneOutcome) -> str:
    if outcome.status == "completed":
        return str(outcome.result_count)
    return f"{outcome.status}, as {outcome.skip_reason or outcome.error}"


def hits(folder: Folder, search: str = "") -> Rows[Hit]:
    """List every passage that was found or acted on.

    Args:
        search: The id of a search, for its hits alone, best first.

    Returns:
        A row for each passage, with its `title`, `place`, `excerpt`, `authority` and `history`. Its `state` is
        candidate, direct-read, claim-supported, conflicted, stale or rejected. `read` and `support` take its `row`.

    Example:
        >>> [hit.title for hit in study.hits() if hit.state == "stale"]
        ['Heat pump grant: who can apply']
    """
    return _hits(folder, search)


# The search screen shows the last search's hits and all of them, and is drawn again at every pick.
@cached(trail, SEARCHES.revision, keep=2)
def _hits(folder: Folder, search: str) -> Rows[Hit]:
    packet = evidence_packet(folder, search)
    lanes = {part.evidence_id: list(part.lane_ranks) for part in packet.fusion.contributions}
    to_read = {read.row_id: read.reason for read in packet.direct_read_queue if read.status == "pending"}
    listed = Rows(Hit)
    for row in packet.evidence_rows:
        name = row.evidence_id
        if not search or name in lanes:
            listed.append(_hit(row, lanes.get(name, []), to_read.get(name, "")))
    return listed


def _hit(row: EvidenceRow, lanes: list[str], to_read: str) -> Hit:
    is_stale = row.freshness.state == "stale"
    return Hit(
        row=row.evidence_id,
        title=row.source.title or "",
        place=row.scope.locator.value,
        excerpt=row.content.excerpt,
        state=row.verification.state,
        authority=row.authority.level,
        lanes=[_LANE_NAMES[lane] for lane in lanes],
        to_read=to_read,
        stale=row.freshness.reason if is_stale else "",
        source=row.source.source_id,
        history=[change.as_dict() for change in row.verification.history],
    )


def document_text(folder: Folder, document: str) -> str:
    """Give a document's text as the kit reads it.

    Args:
        document: Its id, from `documents`.

    Returns:
        The text, in which the `start` and `end` of a quote count.

    Example:
        >>> "Households saved 31%" in study.document_text(study.documents()[0].id)
        True
    """
    saved = library(folder).get(document)
    if not saved or saved.status == "denied":
        raise InputError(f'there is no document "{document}". `axiskit documents` lists their ids.', field="document")
    return text_of(folder, saved)


def claims(folder: Folder) -> Rows[Stated]:
    """List the study's own claims.

    Returns:
        A row for each, with its `id`, `text` and `caveat`, its `ties` to passages, those that the judge has `disputed`,
        and the `contradictions` that wait for a decision. Its `status` is supported, conflicted, unsupported, or
        direct-read-pending where a person has yet to check it against its source.

    Example:
        >>> [claim.text for claim in study.claims() if claim.status == "conflicted"]
        ['Households save 31% on heating bills.']
    """
    stated = stated_claims(folder)
    decided = trail(folder)
    searched_against = counter_hits(folder)
    against = contradictions(folder, stated)
    listed = Rows(Stated)
    for claim in stated:
        challenged = query_against(claim) in searched_against
        against_it = [each for each in against if each.claim == claim.claim_id]
        listed.append(_stated(decided, claim, challenged, against_it))
    return listed


def _stated(decided: Trail, claim: PacketClaim, challenged: bool, against: list[Contradiction]) -> Stated:
    name = claim.claim_id
    supporting = [decided.rows[row] for row in claim.support_row_ids]
    tied = [row for row in decided.tied(name).values() if not decided.is_denied(row.place)]
    return Stated(
        id=name,
        text=claim.claim_text,
        axis=decided.claims[name].axis,
        question=decided.claims[name].question,
        status=claim.status,
        caveat=claim.notes,
        ties=[_tie(row.place.row, row.supports[name]) for row in supporting],
        disputed=[_tie(row.place.row, row.disputed[name]) for row in tied if name in row.disputed],
        challenged=challenged,
        contradictions=against,
    )


def _tie(row: str, event: Tied) -> Tie:
    tie = Tie(row=row, by=event.by, machine=event.machine, caveat=event.caveat, verdict="", reason="")
    if event.judgement:
        tie.verdict = event.judgement.verdict
        tie.reason = event.judgement.reason
    return tie


def evidence_status(folder: Folder) -> Rows[SourceState]:
    """Show how far each source in scope has come, whether it was scouted or added as a document.

    Returns:
        A row for each source, in the map's order, with its `title`, its `axis`, the `state` of its evidence and, in
        `lost`, why it has not become support.

    Example:
        >>> sum(source.state == "claim-supported" for source in study.evidence_status())
        2
    """
    labels = axis_labels(folder)
    scouted = by_id(folder)
    titles = {document.source: document.title for document in library(folder).values()}
    states = Rows(SourceState)
    for name, (axis, state, lost) in standing.source_states(folder).items():
        title = scouted[name].name if name in scouted else titles[name]
        label = labels.get(axis or "", NO_AXIS)
        states.append(SourceState(id=name, title=title, axis=axis, axis_label=label, state=state, lost=lost))
    position = {axis: number for number, axis in enumerate(labels)}
    last = len(position)
    states.sort(key=lambda source: position.get(source.axis or "", last))
    return states


def flow(folder: Folder) -> Rows[Step]:
    """Count the sources on their way from scouted to supporting.

    Returns:
        For each `step`, a row for each reason why sources were `lost` before it, and then one with no reason for the
        `sources` that reached it.

    Example:
        >>> [step.step for step in study.flow() if not step.lost]
        ['Scouted or added', 'In scope', 'Read', 'Supporting']
    """
    return Rows(Step, [Step(step=step, lost=lost, sources=count) for step, lost, count in standing.flow(folder)])


class Bearing(Record):
    axis: str
    question: str
    source: str
    title: str
    says: str
    """supports, disputes, may contradict or may answer. The last two are a machine's guesses."""
    abstract_only: bool


def answers(folder: Folder, search: str) -> Answers | None:
    """Show the answers that an earlier search proposed, as they stand now.

    Args:
        search: Its id, from `searches`.

    Returns:
        Its `answers` and `misses`, as `ask` gives them. None for a search that sought no answers.

    Example:
        >>> study.answers(study.searches()[-1].id).answers[0].state
        'accepted'
    """
    event = next((event for event in SEARCHES.read(folder) if event.id == search), None)
    if not event:
        raise InputError(f'there is no search "{search}". `searches` lists their ids.')
    if not event.sought_answers:
        return None
    return answers_in(trail(folder), event)


def sources_by_question(folder: Folder) -> Rows[Bearing]:
    """Show which source speaks to which question of the map.

    Returns:
        A row for each `question` and `source`. `says` is the most that the source does for the question: supports,
        disputes, may contradict or may answer. The last two are a machine's guesses.

    Example:
        >>> [row.title for row in study.sources_by_question() if row.says == "disputes"]
        ['Heating bills before and after the switch', 'Owners dispute the promised savings']
    """
    return bearings_on(questions(folder))


def bearings_on(asked: Sequence[Question]) -> Rows[Bearing]:
    bearings = Rows(Bearing)
    for question in asked:
        firmest: dict[str, Bearing] = {}
        for says, passage in _passages(question):
            about = passage.model_dump(include={"source", "title", "abstract_only"})
            bearing = Bearing(axis=question.axis, question=question.question, says=says, **about)
            firmest.setdefault(passage.source, bearing)
        bearings += firmest.values()
    return bearings


def _passages(question: Question) -> Iterator[tuple[str, Quoted | Answer]]:
    """Each with what it says, the firmest first."""
    supporting = [quote for claim in question.claims for quote in claim.quotes]
    for quote in sorted(supporting, key=lambda quote: quote.abstract_only):
        yield "supports", quote
    for conflict in question.conflicts:
        yield from (("disputes", quote) for quote in conflict.sides)
    for claim in question.claims:
        yield from (("may contradict", quote) for quote in claim.against)
    for answer in question.proposed:
        yield "may answer", answer
