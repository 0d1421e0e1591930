"""Commands that audit a report."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import kit
from kit.audit.audit import Audit
from kit.audit.verdicts import Judged
from kit.cli.app import AllowPrivate, By, Chat, Check, Json, StudyPath, app, show, tell
from kit.store.notices import notice
from kit.study import Study

_SECONDS_A_ROUND = 5
Cited = Annotated[str, Option(help="The one cited source that this is about.")]


@app.command()
def claims(report: Path, as_json: Json = False) -> None:
    """List a report's claims, with their class and sources."""
    found = kit.claims(report)
    show(
        as_json,
        found.model_dump(),
        (f"{c.line}  {c.letter}  {c.text}  {' '.join(c.urls)}".strip() for c in found.claims),
    )


@app.command()
def verify(pairs: Annotated[Path, Argument(help="JSON Lines of id, claim and source.")], as_json: Json = False) -> None:
    """Judge claims against the source text beside each."""
    results = kit.verify(pairs)
    show(as_json, {"results": results}, (f"{r.id}  {r.verdict}  {r.reason}" for r in results))


@app.command()
def audit(
    study: StudyPath,
    report: Annotated[Path, Argument(help="A file, a benchmark's .jsonl, or the name of a report in the study.")],
    request: Annotated[str, Option(help="What was asked for.")] = "",
    packet: Annotated[list[Path] | None, Option(metavar="FILE", help="The trail that came with it.")] = None,
    name: Annotated[str, Option(help="The default is the file's name. The same name is a new version.")] = "",
    guidance: Annotated[str, Option(metavar="FILE", help="What an expert expects of this task.")] = "",
    reference: Annotated[str, Option(metavar="FILE", help="A reference report, for RACE.")] = "",
    criteria: Annotated[str, Option(metavar="FILE", help="RACE criteria, as JSON Lines.")] = "",
    fetch: Annotated[bool, Option("--fetch", help="Get the cited pages that the study lacks.")] = False,
    references: Annotated[
        bool, Option("--import-references", help="Import its references as scouted sources.")
    ] = False,
    allow_private: AllowPrivate = False,
    chat: Chat = False,
    check: Check = False,
    as_json: Json = False,
) -> None:
    """Audit a report on three scorecards. It makes the study if there is none."""
    if not (study / "run.yaml").exists():
        first = None if _is_batch(report) else kit.claims(report).claims[0]
        Study.create(study, (first and first.section) or request[:200] or report.stem)
    opened = Study(study)
    if _is_batch(report):
        batch = opened.audit_batch(report, fetch=fetch, allow_private=allow_private)
        lines = [
            f"{row.name}  {row.verdict}  {row.checked} pairs checked, {row.unchecked} unchecked"
            for row in batch["reports"]
        ]
        show(as_json, batch, lines, refused=check and any(row.verdict in ("HOLD", "FAIL") for row in batch["reports"]))
        return
    found = opened.audit(
        report,
        name=name,
        request=request,
        packets=packet or [],
        fetch=fetch,
        allow_private=allow_private,
        seconds=_SECONDS_A_ROUND,
    )
    found = _judged_to_the_end(opened, found)
    if guidance or reference or criteria:
        opened.set_task(found.name, guidance=guidance, reference=reference, criteria=criteria)
        found = opened.audit(found.name)
    found = opened.audit_with_model(found.name) if chat else found
    if references:
        opened.import_references(found.name)
    cards = sorted(found.scorecards.items(), key=lambda card: card[0] != found.lowest)
    lines = [found.verdict, *(f"  {hold}" for hold in found.holds)]
    lines += [f"{name}: {_score_in_words(card)}" for name, card in cards]
    for claim in sorted(found.claims, key=lambda claim: -claim.risk)[:10]:
        lines += [_line(claim), f"    {claim.reason}", *_reopened(claim)] if claim.risk else []
    lines += _doubtful(found)
    show(
        as_json,
        found.model_dump(),
        [*lines, found.error_rates, "PASS means only that the evidence is ready."],
        refused=check and found.verdict in ("HOLD", "FAIL"),
    )


def _judged_to_the_end(study: Study, found: Audit) -> Audit:
    """A long audit tells its verdicts as they come, on standard error."""
    if not found.waiting:
        return found
    notice("Judging, important claims first. Stop with Ctrl-C: the same command goes on from there.")
    told = set[str]()
    while True:
        new = [claim for claim in found.claims if claim.pairs and not claim.waiting and claim.id not in told]
        told.update(claim.id for claim in new)
        tell([*map(_line, new), f"Citations left to judge: {found.waiting}"])
        if not found.waiting:
            return found
        found = study.audit(found.name, seconds=_SECONDS_A_ROUND)


def _score_in_words(card: Any) -> str:
    if card.whole_score is None:
        return card.in_words
    score = f"{card.in_words} of 10{card.origin}"
    advice = card.metrics[card.weakest].advice
    return f"{score}. To raise it: {advice}" if advice else score


def _line(claim: Judged) -> str:
    return f"  {claim.id}  line {claim.line}, {claim.verdict}: {claim.text[:100]}"


def _reopened(claim: Judged) -> list[str]:
    earlier = filter(None, (pair.reopened for pair in claim.pairs))
    return [f"    Reopened: {decision.by} said {decision.verdict}, but {decision.why}." for decision in earlier]


def _doubtful(found: Audit) -> list[str]:
    pairs = (pair for claim in found.claims for pair in claim.pairs)
    lines = {f"  {p.url}  {p.match.document}  {p.reason}": None for p in pairs if p.match and p.match.doubt}
    return ["References that may be saved documents. Say so with `axiskit match`:", *lines] if lines else []


def _is_batch(report: Path) -> bool:
    return report.suffix.lower() in (".jsonl", ".ndjson")


@app.command()
def decide(
    study: StudyPath,
    report: str,
    claim: str,
    verdict: str,
    url: Cited = "",
    note: str = "",
    by: By = "",
    as_json: Json = False,
) -> None:
    """Confirm or overrule a claim: supported, partial, unsure, unsupported or contradicted."""
    found = Study(study).decide(report, claim, verdict, url=url, note=note, by=by)
    show(as_json, found.model_dump(), [found.verdict, *found.holds])


@app.command()
def undecide(study: StudyPath, report: str, claim: str, url: Cited = "", as_json: Json = False) -> None:
    """Take back the decision on a claim."""
    found = Study(study).undecide(report, claim, url=url)
    show(as_json, found.model_dump(), [found.verdict, *found.holds])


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
def compare(study: StudyPath, as_json: Json = False) -> None:
    """Show the audited reports side by side."""
    rows = Study(study).compare()
    show(
        as_json,
        {"reports": rows},
        (
            f"{r.name}  {r.verdict}  report {r.report_in_words}, evidence {r.evidence}, process {r.process}".replace(
                "None", "not assessed"
            )
            for r in rows
        ),
    )
