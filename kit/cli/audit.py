"""Commands that audit a report."""

import shlex
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import kit
from kit.audit.assessment import Audit
from kit.audit.cards import Card
from kit.audit.grounds import public_working, read_off
from kit.audit.matches import CitedWork
from kit.audit.verdicts import Judged
from kit.cli.app import AllowPrivate, By, Chat, Check, Json, StudyPath, app, show, tell
from kit.store.errors import InputError
from kit.store.notices import notice
from kit.study import Study

_SECONDS_A_ROUND = 5  # Between two showings of verdicts. Each costs an assessment of the whole report.
_NOT_PASSED = ("HOLD", "FAIL")  # What --check refuses.
_LONGEST_TOPIC = 200  # Characters of a request, where it has to name a new study.
# So that the result fits a terminal. --json has all of it.
_CLAIMS_SHOWN = 10
_LONGEST_CLAIM_SHOWN = 100

Note = Annotated[str, Option(help="Your reason. It stays in the study.")]
Cited = Annotated[str, Option(help="The one cited source that this is about.")]


@app.command()
def claims(report: Path, as_json: Json = False) -> None:
    """List a report's claims, with their class and sources."""
    content = kit.claims(report)
    lines = [f"{claim.line}  {claim.letter}  {claim.text}  {' '.join(claim.urls)}".strip() for claim in content.claims]
    show(as_json, content.model_dump(), [*lines, *content.warnings])


@app.command()
def verify(pairs: Annotated[Path, Argument(help="JSON Lines of id, claim and source.")], as_json: Json = False) -> None:
    """Judge claims against the source text beside each."""
    results = kit.verify(pairs)
    lines = [f"{result.id}  {result.verdict}  {result.reason} {result.working}".rstrip() for result in results]
    show(as_json, {"results": results}, lines)


@app.command()
def audit(
    study: StudyPath,
    report: Annotated[Path, Argument(help="A file, a benchmark's .jsonl, or the name of a report in the study.")],
    request: Annotated[str, Option(help="What was asked for.")] = "",
    packet: Annotated[list[Path] | None, Option(metavar="FILE", help="The trail that came with it.")] = None,
    bibliography: Annotated[
        list[Path] | None, Option(metavar="FILE", help="For its Pandoc keys, in place of the one that it names.")
    ] = None,
    name: Annotated[str, Option(help="The default is the file's name. The same name is a new version.")] = "",
    own: Annotated[bool | None, Option(help="Whether it came from this study, whose trail is then scored.")] = None,
    guidance: Annotated[str, Option(metavar="FILE", help="What an expert expects of this task.")] = "",
    reference: Annotated[str, Option(metavar="FILE", help="A reference report, for RACE.")] = "",
    criteria: Annotated[str, Option(metavar="FILE", help="RACE criteria, as JSON Lines.")] = "",
    fetch: Annotated[bool, Option("--fetch", help="Get the cited pages, and look the works up in OpenAlex.")] = False,
    references: Annotated[
        bool, Option("--import-references", help="Import its references as scouted sources.")
    ] = False,
    allow_private: AllowPrivate = False,
    chat: Chat = False,
    check: Check = False,
    as_json: Json = False,
) -> None:
    """Audit a report on three scorecards. It makes the study if there is none."""
    is_batch = report.suffix.lower() in (".jsonl", ".ndjson")
    if not (study / "run.yaml").exists():
        heading = "" if is_batch else kit.claims(report).claims[0].section
        Study.create(study, heading or request[:_LONGEST_TOPIC] or report.stem)
    opened = Study(study)
    if is_batch:
        batch = opened.audit_batch(report, fetch=fetch, allow_private=allow_private)
        rows = batch["reports"]
        lines = [f"{row.name}  {row.verdict}  {row.checked} pairs checked, {row.unchecked} unchecked" for row in rows]
        any_not_passed = any(row.verdict in _NOT_PASSED for row in rows)
        show(as_json, batch, lines, refused=check and any_not_passed)
        return
    result = opened.audit(
        report,
        name=name,
        request=request,
        packets=packet or [],
        bibliography=bibliography or [],
        fetch=fetch,
        allow_private=allow_private,
        seconds=_SECONDS_A_ROUND,
        own=own,
    )
    result = _judged_to_the_end(opened, result)
    if guidance or reference or criteria:
        opened.set_task(result.name, guidance=guidance, reference=reference, criteria=criteria)
        result = opened.audit(result.name)
    if chat:
        result = opened.audit_with_model(result.name)
    if references:
        opened.import_references(result.name)
    show(as_json, result.model_dump(), _audit_lines(result), refused=check and result.verdict in _NOT_PASSED)


@app.command()
def decide(
    study: StudyPath,
    report: str,
    claim: str,
    verdict: str,
    url: Cited = "",
    note: Note = "",
    comment: Annotated[str, Option(help="For the report's author and readers. It goes into exports.")] = "",
    by: By = "",
    as_json: Json = False,
) -> None:
    """Confirm or overrule a claim: supported, partial, unsure, unsupported or contradicted."""
    result = Study(study).decide(report, claim, verdict, url=url, note=note, comment=comment, by=by)
    show(as_json, result.model_dump(), [result.verdict, *result.holds])


@app.command()
def confirm(
    study: StudyPath,
    report: str,
    codes: Annotated[list[str] | None, Argument(metavar="[CODE]...")] = None,
    by: By = "",
    as_json: Json = False,
) -> None:
    """Confirm important claims that were read off their source. With none named, list them beside their quotes."""
    opened = Study(study)
    if codes:
        result = opened.confirm(report, codes, by=by)
        show(as_json, result.model_dump(), [f"Confirmed: {len(set(codes))}.", result.verdict, *result.holds])
        return
    listed = read_off(opened.review(report).claims)
    lines = []
    for claim in listed:
        lines.append(f"{claim.code}  line {claim.line}: {claim.text}")
        lines += [f"    {words}" for words in [claim.guess, *claim.quotes, claim.working] if words]
    if listed:
        command = ["axiskit", "confirm", str(study), report, *(claim.code for claim in listed)]
        lines += ["Leave out any that you doubt, and confirm the rest:", shlex.join(command)]
    show(as_json, {"claims": listed}, lines or ["No claim that was read off its source waits for you."])


@app.command()
def waive(
    study: StudyPath,
    report: str,
    claims: Annotated[list[str] | None, Argument(metavar="[CLAIM]...")] = None,
    uncited: Annotated[bool, Option("--uncited", help="Waive every statement that this lists.")] = False,
    note: Note = "",
    as_json: Json = False,
) -> None:
    """Say that statements need no citation. With none named, list those that have none."""
    opened = Study(study)
    listed = [claim for claim in opened.review(report, seconds=0).claims if claim.standing == "uncited"]
    if not claims and not (uncited and listed):
        lines = [f"{claim.id}  line {claim.line}: {claim.text}" for claim in listed]
        show(as_json, {"claims": [claim.model_dump() for claim in listed]}, lines or ["No statement is uncited."])
        return
    every = [claim.id for claim in listed if uncited]
    result = opened.waive(report, [*(claims or []), *every], note=note)
    show(as_json, result.model_dump(), [result.verdict, *result.holds])


@app.command()
def undecide(study: StudyPath, report: str, claim: str, url: Cited = "", as_json: Json = False) -> None:
    """Take back the decision on a claim, or its waiver."""
    result = Study(study).undecide(report, claim, url=url)
    show(as_json, result.model_dump(), [result.verdict, *result.holds])


@app.command()
def match(
    study: StudyPath,
    reference: str,
    document: str,
    no: Annotated[bool, Option("--no", help="Say that it is another work.")] = False,
    as_json: Json = False,
) -> None:
    """Confirm that a report's reference is a saved document. An audit lists the doubtful ones."""
    Study(study).match_reference(reference, document, same=not no)
    show(as_json, {"reference": reference, "document": document, "same": not no}, ["Noted. Audit the report again."])


@app.command()
def matches(
    study: StudyPath,
    report: str,
    accept: Annotated[list[str] | None, Option(help="Confirm this reference's likeliest document. Repeatable.")] = None,
    accept_all: Annotated[bool, Option("--accept-all", help="Confirm every doubtful match.")] = False,
    as_json: Json = False,
) -> None:
    """List a report's doubtful matches and the references that no document fits, or confirm several matches."""
    opened = Study(study)
    doubtful = {work.reference: work.document for work in opened.matches(report) if work.state == "doubtful"}
    if unknown := set(accept or ()) - doubtful.keys():
        raise InputError(f"{min(unknown)} is no doubtful match of this report. Leave out --accept to list those.")
    accepted = doubtful if accept_all else {reference: doubtful[reference] for reference in accept or ()}
    if accepted:
        opened.match_references(accepted)
    works = opened.matches(report)
    states = Counter(work.state for work in works)
    lines = [line for work in works if work.state != "matched" for line in _match_lines(work)]
    lines.append(
        f"Matched: {states['matched']}. Doubtful: {states['doubtful']}. With no document: {states['missing']}."
    )
    if accepted:
        lines.append(f"Confirmed: {len(accepted)}. Audit the report again.")
    show(as_json, {"matches": works, "accepted": accepted}, lines)


@app.command()
def compare(study: StudyPath, as_json: Json = False) -> None:
    """Show the audited reports side by side."""
    rows = Study(study).compare()
    lines = []
    for row in rows:
        evidence, process = ("not assessed" if score is None else score for score in (row.evidence, row.process))
        lines.append(f"{row.name}  {row.verdict}  report {row.report_in_words}, evidence {evidence}, process {process}")
    show(as_json, {"reports": rows}, lines)


def _judged_to_the_end(study: Study, result: Audit) -> Audit:
    """A long audit tells its verdicts as they come, on standard error."""
    if not result.waiting:
        return result
    notice("Judging, important claims first. Stop with Ctrl-C: the same command goes on from there.")
    told = set[str]()
    while True:
        new = [claim for claim in result.claims if claim.pairs and not claim.waiting and claim.id not in told]
        told.update(claim.id for claim in new)
        tell([*map(_claim_line, new), f"Citations left to judge: {result.waiting}"])
        if not result.waiting:
            return result
        result = study.audit(result.name, seconds=_SECONDS_A_ROUND)


def _audit_lines(result: Audit) -> list[str]:
    lines = [result.verdict]
    lines += [f"  {reason}" for reason in result.holds or result.notes]
    if result.cited_works:
        findings = Counter(work.finding for work in result.cited_works)
        lines.append("Cited works: " + ", ".join(f"{finding} {count}" for finding, count in findings.items()))
        lines += [f"  {work.url}  {work.reason}" for work in result.cited_works if work.is_flagged]
    lowest_first = sorted(result.scorecards, key=lambda name: name != result.lowest)
    lines += [f"{name}: {_score_in_words(result.scorecards[name])}" for name in lowest_first]
    riskiest_first = sorted(result.claims, key=lambda claim: -claim.risk)
    for claim in riskiest_first[:_CLAIMS_SHOWN]:
        if claim.risk:
            lines += [_claim_line(claim), f"    {claim.clash or claim.reason}"]
            if working := public_working(claim):
                lines.append(f"    {working}")
            for earlier in filter(None, (pair.reopened for pair in claim.pairs)):
                lines.append(f"    Reopened: {earlier.by} said {earlier.verdict}, but {earlier.why}.")
    if listed := read_off(result.claims):
        lines.append(f"Important claims that were read off their source: {len(listed)}. `axiskit confirm` lists them.")
    pairs = [pair for claim in result.claims for pair in claim.pairs]
    maybe = [f"  {pair.url}  {pair.match.document}  {pair.reason}" for pair in pairs if pair.match and pair.match.doubt]
    if maybe:
        lines += ["References that may be saved documents. Settle them with `axiskit matches`:", *dict.fromkeys(maybe)]
    return [*lines, result.error_rates, "PASS means only that the evidence is ready."]


def _match_lines(work: CitedWork) -> list[str]:
    lines = [f"{work.state}  {work.reference}  {work.words}"]
    for candidate in work.candidates:
        lines.append(f"  {candidate.document}  {candidate.title}  [{candidate.file_name}]")
        lines.append(f"    By {candidate.by}, but {candidate.doubt}. It starts: {candidate.first_words}")
    return lines


def _score_in_words(card: Card) -> str:
    if card.whole_score is None:
        return card.in_words
    score = f"{card.in_words} of 10{card.origin}"
    advice = card.metrics[card.weakest].advice
    return f"{score}. To raise it: {advice}" if advice else score


def _claim_line(claim: Judged) -> str:
    return f"  {claim.id}  line {claim.line}, {claim.verdict}: {claim.text[:_LONGEST_CLAIM_SHOWN]}"
