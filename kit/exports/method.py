"""The parts of the brief on its limits: what is still open, what was ruled out, and how the search was done."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kit.audit.audit import REFERENCES_OF
from kit.charts.pictures import draw
from kit.evidence.ledgers import SEARCHES
from kit.evidence.questions import Question
from kit.evidence.standing import FlowStep, flow
from kit.exports.answered import Answered
from kit.exports.blocks import Block, Heading, Paragraph, Picture, Span, Table, Text, bullets
from kit.exports.wording import Wording
from kit.plan.attack.findings import Finding
from kit.store.folder import Folder
from kit.store.records import Rows
from kit.work.screening import screen

_WORKED_ON = ("disputed", "searched and not found", "found but excluded")
_NOT_WORKED_ON = ("found but unread", "never searched")
_MOST_NAMED = 10  # Of the reasons of one kind, and of the imported lists: more would crowd a brief.
_NARROW = 170  # Pixels of bars, which leaves a phone room for their labels.


def still_open(answered: Answered, questions: Sequence[Question], warnings: Sequence[str]) -> Iterator[Block]:
    """A question that nobody has worked on is only counted here, as nothing is known of it."""
    say = answered.say
    yield Heading(1, say("still_open"))
    yield from _by_standing(answered, questions, _WORKED_ON, level=2)
    if untouched := sum(question.state in _NOT_WORKED_ON for question in questions):
        yield Paragraph(say("not_worked_on", n=untouched))
    elif all(question.state == "answered" for question in questions):
        yield Paragraph(say("all_answered"))
    if warnings:
        yield Heading(2, say("warnings"))
        yield bullets(warnings)


def not_worked_on(answered: Answered, questions: Sequence[Question]) -> Iterator[Block]:
    return _by_standing(answered, questions, _NOT_WORKED_ON, level=3)


def _by_standing(
    answered: Answered, questions: Sequence[Question], states: Sequence[str], level: int
) -> Iterator[Block]:
    say = answered.say
    labels = {axis.id: axis.label for axis in answered.plan.axes}
    for state in states:
        if asked := [question for question in questions if question.state == state]:
            yield Heading(level, say.term("standing", state))
            yield Paragraph(say.term("standing_explained", state), "quiet")
            yield bullets([[each.question, " ", Span(f"({labels[each.axis]})", style="quiet")] for each in asked])


def ruled_out(answered: Answered, findings: Sequence[Finding]) -> Iterator[Block]:
    if reasons := list(_ruled_out(answered, findings)):
        yield bullets(reasons)


def method(answered: Answered) -> Iterator[Block]:
    say = answered.say
    yield Paragraph(" ".join(_what_was_searched(answered)))
    yield Paragraph(say("how_claims_are_made"))
    steps = flow(answered.folder)
    if steps[0].sources:
        yield from _flow(answered.folder, steps, say)


def _ruled_out(answered: Answered, findings: Sequence[Finding]) -> Iterator[str]:
    say = answered.say
    decided = answered.trail
    rejections = {row: event for row, event in decided.steps.rejections.items() if row not in answered.withheld.rows}
    reasons = {
        "out_of_scope": [source.out_of_scope for source in answered.library.shown.values() if not source.duplicate_of],
        "rejected_passages": [event.reason for row, event in rejections.items() if not decided.is_tied_again(row)],
    }
    for phrase, given in reasons.items():
        counts = Counter(filter(None, given)).most_common()
        yield from (say(phrase, n=count, reason=reason) for reason, count in counts[:_MOST_NAMED])
        if rest := sum(count for _, count in counts[_MOST_NAMED:]):
            yield say(phrase, n=rest, reason=say("other_reasons"))
    for finding in findings:
        if finding.not_applicable:
            yield say("not_applicable", finding=finding.message, reason=finding.accepted)
    if denied := answered.library.denied:
        yield say("denied", n=len(denied))


def _what_was_searched(answered: Answered) -> Iterator[str]:
    say = answered.say
    scouted = answered.library.sources.values()
    if scouted:
        lists = list(dict.fromkeys(source.search for source in scouted))
        names = [name for name in lists if not name.startswith(REFERENCES_OF)]  # A report's name may be a rival's.
        if len(names) < len(lists):
            names.append("…")
        yield say("scouted", n=len(lists), records=len(scouted), lists=", ".join(names[:_MOST_NAMED]))
    yield from _what_was_screened(answered)
    searchable = [document for document in answered.library.searchable() if document.status == "usable"]
    abstracts = sum(document.abstract_only for document in searchable)
    yield say("searchable", n=len(searchable) - abstracts, abstracts=abstracts)
    if read := {cell.document for cell in answered.grid.cells if cell.basis}:
        yield say("read_for_the_table", n=len(read))
    searches = SEARCHES.read(answered.folder)
    if not (searches or read):
        yield say("no_searches")
    if not searches:
        return
    distinct = {(search.query, search.counter) for search in searches}
    against = sum(counter for _, counter in distinct)
    last_day, _, _ = searches[-1].at.partition("T")
    yield say("searches", n=len(distinct), against=against, day=last_day)


def _what_was_screened(answered: Answered) -> Iterator[str]:
    say = answered.say
    progress = screen(answered.folder, count=0)
    if progress.read:
        yield say("screened", n=progress.read, kept=progress.kept, unread=progress.unread)
    if progress.by_machines:
        yield say("screened_by_machines", n=progress.by_machines)
    if progress.unread and progress.most_left is not None:
        yield say("left_to_find", n=progress.likely_left, most=progress.most_left)


def _flow(folder: Folder, steps: Sequence[FlowStep], say: Wording) -> Iterator[Block]:
    worded = Rows(FlowStep)
    for step in steps:
        lost = say.term("flow", step.lost) if step.lost else ""
        worded.append(FlowStep(step=say.term("flow", step.step), lost=lost, sources=step.sources))
    title = say("flow_title")
    yield Picture(draw(folder, "flow", worded, title=[title], width=_NARROW), title)
    rows: list[list[Text]] = []
    for step in worded:
        if step.lost:
            rows.append([f"− {step.lost}", str(step.sources)])
        else:
            name = Span(step.step, style="strong")
            count = Span(str(step.sources), style="strong")
            rows.append([[name], [count]])
    yield Table([say("step"), say("sources")], rows)
