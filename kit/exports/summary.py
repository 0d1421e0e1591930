"""The analyst's own summary of the brief. It is kept and audited as a report, with the works that it cites."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from kit.audit import stored
from kit.audit.audit import Audit, assess, audit, parsed, remove_report
from kit.audit.claims import read_report
from kit.audit.references import Reference
from kit.audit.verdicts import Judged
from kit.evidence.documents import Document, source_keys
from kit.evidence.matching import match_reference, matcher
from kit.exports.answered import Answered
from kit.exports.blocks import Block, Paragraph, Span, bullets
from kit.exports.references import address_of
from kit.sources.identity import identity_keys, title_key
from kit.store.errors import InputError
from kit.store.files import read_text, write
from kit.store.folder import Folder
from kit.store.records import Record, Rows, as_rows

SUMMARY = "summary-of-the-brief"
"""Its name among the reports."""
_BEFORE_REFERENCES = "\n\n## References\n\n"
_MARKER = re.compile(r"\[(\d{1,3}(?:[,–-] ?\d{1,3})*)\](?![(:])")


class Cited(Record):
    number: int
    title: str
    claims: list[str]


class Summary(Record):
    text: str
    """With the numbers that its sources have in the brief now."""
    references: Annotated[list[Cited], as_rows(Cited)]


def summary(folder: Folder) -> Summary:
    """Your summary of the brief, if you wrote one, and the brief's references, to cite by number."""
    answered = Answered(folder)
    text = _renumbered(folder, answered) if SUMMARY in stored.reports(folder) else ""
    references = Rows(Cited)
    for number, work in enumerate(answered.references.works.values(), 1):
        claims = [claim.text for claim in answered.claims if any(q.source == work.source for q in claim.quotes)]
        references.append(Cited(number=number, title=work.title, claims=claims))
    return Summary(text=text, references=references)


def summarize(folder: Folder, text: str) -> Audit | None:
    """Put a summary in your own words at the top of the brief, and audit it as any report. An empty one removes it.

    Cite as in [2], by the numbers that `summary` gives. Each citation stays with its work when the numbers change.
    """
    answered = Answered(folder)
    has_one = SUMMARY in stored.reports(folder)
    if not text.strip():
        if has_one:
            remove_report(folder, SUMMARY)
        return None
    if has_one:
        _renumbered(folder, answered)  # The works that only the old summary cites have their numbers too.
    works = dict(enumerate(answered.references.works.values(), 1))
    numbers = sorted({number for marker in _MARKER.findall(text) for number in _numbers_in(marker)})
    if unknown := [number for number in numbers if number not in works]:
        raise InputError(f"the brief has no reference [{unknown[0]}]. It has {len(works)}.", field="text")
    entries = "\n\n".join(_entry(number, works[number]) for number in numbers)
    with TemporaryDirectory() as scratch:
        file = write(Path(scratch) / f"{SUMMARY}.md", f"{text.strip()}{_BEFORE_REFERENCES}{entries}\n")
        for reference in read_report(file).references:
            work = works.get(int(reference.label)) if reference.label.isdecimal() else None
            if work and not reference.url and not work.abstract_only:  # Its title alone might leave a doubt.
                match_reference(folder, reference.target, work.id)
        return audit(folder, file)


def summary_blocks(folder: Folder, answered: Answered) -> Iterator[Block]:
    """Sentence by sentence, as the audit read it, each marked where it is not borne out."""
    if SUMMARY not in stored.reports(folder):
        return
    found = assess(folder, SUMMARY)
    works = {entry.target: work for entry, work in _works_of(folder, answered, found.references)}
    for work in filter(None, works.values()):
        answered.references.number_of(work)
    for _, group in groupby(found.claims, lambda claim: claim.block):
        claims = list(group)
        sentences = (list(parts) for _, parts in groupby(claims, lambda claim: claim.sentence))
        text = [span for parts in sentences for span in _sentence(answered, parts, works)]
        yield bullets([text]) if claims[0].kind == "item" else Paragraph(text)
    needing = [claim for claim in found.claims if claim.needs_a_source]
    supported = [claim for claim in needing if claim.verdict == "supported"]
    by_machine = sum(claim.machine for claim in supported)
    counts = {"n": len(needing), "by_person": len(supported) - by_machine, "by_machine": by_machine}
    yield Paragraph(answered.say("summary_checked", **counts), "quiet")


def _sentence(answered: Answered, parts: list[Judged], works: dict[str, Document | None]) -> Iterator[Span | str]:
    """Its marks stand before its full stop, so that they cannot be taken for the next sentence's."""
    words = parts[0].sentence.rstrip(".!?。！？")
    yield words
    for target in dict.fromkeys(target for claim in parts if claim.letter == "A" for target in claim.targets):
        if work := works.get(target):
            yield from (" ", answered.references.marker(work))
            if work.abstract_only:
                yield from (" ", Span(answered.say("abstract_only"), style="warning"))
        elif Span(target, target).web_address and not answered.trail.documents.denies_address(target):
            yield from (" ", Span(target, target))
    if doubtful := [claim for claim in parts if claim.is_doubtful]:
        worst = max(doubtful, key=lambda claim: claim.risk)
        yield from (" ", Span(f"({answered.say.term('verdict', worst.standing)})", style="warning"))
    yield f"{parts[0].sentence.removeprefix(words)} "


def _renumbered(folder: Folder, answered: Answered) -> str:
    report = stored.stored_report(folder, SUMMARY)
    text = read_text(stored.path_of(folder, report))
    works = {entry.label: work for entry, work in _works_of(folder, answered, parsed(folder, report).references)}
    now = {label: str(answered.references.number_of(work)) for label, work in works.items() if work}

    def renumbered(marker: re.Match[str]) -> str:
        numbers = [now.get(str(number), "?") for number in _numbers_in(marker[1])]
        return f"[{', '.join(numbers)}]"

    return _MARKER.sub(renumbered, text.rpartition(_BEFORE_REFERENCES)[0] or text)


def _works_of(
    folder: Folder, answered: Answered, references: Sequence[Reference]
) -> Iterator[tuple[Reference, Document | None]]:
    """For each, a saved document or, failing that, an abstract. None for one that is gone or denied."""
    documents = answered.trail.documents
    saved = matcher(folder)
    scouted = source_keys(folder)
    for reference in references:
        match = saved.match(reference.target, reference.title, reference.link_text)
        if match and match.is_readable:
            yield reference, match.document
        else:
            keys = [*identity_keys(reference.url), f"title:{title_key(reference.title)}"]
            abstracts = (documents[scouted[key]] for key in keys if scouted.get(key, "") in documents)
            yield reference, next((abstract for abstract in abstracts if abstract.status == "usable"), None)


def _numbers_in(marker: str) -> Iterator[int]:
    for part in marker.split(","):
        ends = list(map(int, re.findall(r"\d+", part)))
        yield from range(ends[0], ends[-1] + 1)


def _entry(number: int, work: Document) -> str:
    title = " ".join(re.sub(r"[\[\]<>*`\\]|https?://", " ", work.title).split())
    address = address_of(work)
    return f"[{number}] {title} <{address}>" if address else f"[{number}] {title}"
