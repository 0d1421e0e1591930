"""The brief, for a stranger: what was asked, what was found, how sure that is, and what is still open."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.audit.assessment import Audit, assess
from kit.evidence.packet import outcome
from kit.evidence.questions import Question, questions
from kit.exports.answered import Answered
from kit.exports.appendix import appendix
from kit.exports.blocks import Block, Heading, Paragraph, Span, Text, bullets
from kit.exports.method import method, still_open
from kit.exports.references import reference_list
from kit.exports.summary import summary_blocks
from kit.plan.attack.findings import Finding
from kit.plan.attack.gate import findings as findings_now
from kit.plan.attack.gate import gate, overrides
from kit.store.files import now
from kit.store.folder import Folder


class Written(NamedTuple):
    """What a page or a Word file is made from."""

    blocks: list[Block]
    title: str
    language: str


def brief(folder: Folder, changes: Sequence[str] = (), report: str = "") -> Written:
    """`changes` are those since the last run. An audited `report` may be anybody's, so it is in only by name."""
    answered = Answered(folder)
    say = answered.say
    asked = questions(folder)
    denied = answered.library.denied  # A review on file may be from before they were denied.
    findings = [finding for finding in findings_now(folder) if denied.isdisjoint(finding.sources)]
    audit = assess(folder, report) if report else None
    blocks: list[Block] = [
        Heading(0, answered.plan.topic),
        Paragraph(say("brief", day=now()[:10]), "quiet"),
        Heading(1, say("summary")),
        *summary_blocks(answered),
        *_how_it_stands(answered, asked, audit),
        *_risks_taken(answered, findings),
        *_scope(answered, asked),
        *answered.answers,
        *answered.conflicts,
        *still_open(answered, asked, findings),
        *method(answered),
        *reference_list(answered.works.values(), say),
        *appendix(answered, findings, audit, changes),
    ]
    return Written(blocks, answered.plan.topic, say.language)


def claims_alone(folder: Folder) -> Written:
    """The answers and their references, to write from."""
    answered = Answered(folder, with_conflicts=False)
    title = answered.say("claims_title", topic=answered.plan.topic)
    blocks = [Heading(0, title), *answered.answers, *reference_list(answered.works.values(), answered.say)]
    return Written(blocks, title, answered.say.language)


def _how_it_stands(answered: Answered, asked: Sequence[Question], audit: Audit | None) -> Iterator[Block]:
    say = answered.say
    answered_questions = sum(question.state == "answered" for question in asked)
    works = {quote.source for claim in answered.claims for quote in claim.quotes}
    states = {
        say("questions"): say("count_answered", n=len(asked), answered=answered_questions, sources=len(works)),
        say("evidence"): say.term("packet", outcome(answered.folder).verdict),
        say("plan"): say.term("gate", gate(answered.folder).state),
    }
    if audit:
        states[say("audit_of", name=audit.name)] = say.term("audit", audit.verdict)
    yield bullets([[Span(f"{label}:", style="strong"), " ", line] for label, line in states.items()])


def _risks_taken(answered: Answered, findings: Sequence[Finding]) -> Iterator[Block]:
    say = answered.say
    accepted = [finding for finding in findings if finding.accepted and not finding.not_applicable]
    taken: list[Text] = [say("accepted", finding=finding.message, reason=finding.accepted) for finding in accepted]
    for override in overrides(answered.folder):
        taken.append(say("override", day=override["at"][:10], reason=override["reason"]))
    if taken:
        yield Heading(2, say("risks_taken"))
        yield bullets(taken)


def _scope(answered: Answered, asked: Sequence[Question]) -> Iterator[Block]:
    say = answered.say
    plan = answered.plan
    yield Heading(1, say("scope"))
    yield Paragraph(say("topic", topic=plan.topic, n=len(plan.axes)))
    lines: list[Text] = []
    for axis in plan.axes:
        answered_questions = sum(question.state == "answered" for question in asked if question.axis == axis.id)
        counted = Span(say("axis_answered", answered=answered_questions, n=len(axis.questions)), style="quiet")
        described = f"{axis.label}: {axis.scope}" if axis.scope else axis.label
        lines.append([described, " ", counted])
    yield bullets(lines)
    policy = plan.defaults.source_policy
    rules = {"preferred": policy.prefer, "avoided": policy.avoid}
    if stated := [say(rule, kinds=", ".join(kinds)) for rule, kinds in rules.items() if kinds]:
        yield Paragraph(" ".join(stated))
