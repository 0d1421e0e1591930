"""The audit of a report: claims, verdicts, three scorecards and the reasons for a hold."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from kit.audit import cards, scoring, stored
from kit.audit.addressed import parts_of
from kit.audit.claims import Report, read_report
from kit.audit.decisions import DECISIONS, NO_REPORT, Decisions, decisions_on
from kit.audit.process import TrailVerdict, assess_process
from kit.audit.protocol import files_of, write_ledgers, write_public_gate
from kit.audit.references import Reference
from kit.audit.verdicts import Judged, judged, matches_of
from kit.evidence import adding
from kit.evidence.documents import library
from kit.evidence.manifest import read_manifest
from kit.judge.rates import error_rates
from kit.plan.map.domain_map import read_map
from kit.sources.fields import to_item
from kit.sources.identity import normal_url, title_key
from kit.sources.imports import add_items
from kit.store import dict_ledger as ledger
from kit.store.cache import cached_on_disk, file_revisions
from kit.store.errors import one_of
from kit.store.files import write
from kit.store.folder import Folder, lock
from kit.store.records import Record, Rows, as_rows
from kit.store.swap import set_aside
from kit.store.version import FORMAT

if TYPE_CHECKING:
    from pandas import DataFrame

FilePath = str | os.PathLike[str]
_REPORTS_KEPT = 200  # More than the reports, with their earlier versions, of a large comparison.


class Audit(Record):
    version: int = FORMAT
    name: str
    verdict: str
    scorecards: dict[str, cards.Card]
    lowest: str | None = None
    holds: list[str]
    notes: list[str]
    error_rates: str
    waiting: int = 0
    """Citations that the judge has not come to yet."""
    claims: Annotated[list[Judged], as_rows(Judged)]
    references: Annotated[list[Reference], as_rows(Reference)]

    def to_frame(self) -> "DataFrame":
        return Rows(Judged, self.claims).to_frame()

    def _repr_html_(self) -> str:
        return f"<b>{self.verdict}</b>" + self.to_frame()[["line", "class", "verdict", "text"]].to_html(
            max_rows=20, index=False
        )


def audit(
    folder: Folder,
    report: FilePath,
    *,
    name: str = "",
    request: str = "",
    packets: Sequence[FilePath] = (),
    fetch: bool = False,
    allow_private: bool = False,
    seconds: float | None = None,
    same_name: str = "",
) -> Audit:
    """Audit a report's file, or again one that is in the study, by its name. A file of the same name is a new version.

    `request` is what was asked for, `packets` the trail that came with it. `fetch` gets missing cited pages.
    With `seconds` the judge stops after about that long. The next audit goes on where it stopped.
    Where the name is in use, `same_name` can make the file "another" report, or "ask", which refuses it.
    """
    same_name = same_name and one_of(same_name, adding.SAME_NAME, "same_name")
    path, trail = Path(report).expanduser(), [Path(file).expanduser() for file in packets]
    if not path.is_file() and str(report) in stored.reports(folder):
        found = stored.stored_report(folder, str(report))
        found = stored.store_report(folder, stored.path_of(folder, found), found.name, trail) if trail else found
    else:
        found = stored.store_report(folder, path, name, trail, same_name)
    found = stored.update(folder, found.name, request=request.strip() or found.request)
    if fetch:
        adding.fetch(folder, _to_fetch(folder, parsed(folder, found)), allow_private=allow_private)
    return put_on_file(folder, found.name, seconds)


def _to_fetch(folder: Folder, report: Report) -> list[str]:
    """The cited addresses, but for those whose paper is saved under another. Fetching skips what is saved at one."""
    matches = matches_of(folder, report)

    def has_its_paper(url: str) -> bool:
        match = matches[normal_url(url)]
        return bool(match and match.is_readable and match.by != "address" and match.document.is_pdf)

    cited = (reference.url for reference in report.references if reference.cited and reference.url)
    return [url for url in cited if not has_its_paper(url)]


def put_on_file(folder: Folder, name: str, seconds: float | None) -> Audit:
    """The audit as it stands now, written to its files."""
    result = assess(folder, name, seconds)
    text = result.model_dump_json(indent=1)
    saved = folder.path / f"audits/{result.name}/audit.json"
    with lock(folder):
        if not saved.exists() or saved.read_bytes() != text.encode():
            write_ledgers(folder, result.name, result.claims, {d.id: d.path for d in library(folder).values()})
            write(saved, text)
    return result


def assess(folder: Folder, name: str, seconds: float | None = None) -> Audit:
    """The audit as it stands now, with nothing written but caches."""
    found = stored.stored_report(folder, name)
    report, manifest = parsed(folder, found), read_manifest(folder)
    claims = judged(folder, report, _decisions(folder, found), seconds)
    pairs = [pair for claim in claims for pair in claim.pairs]
    given = scoring.given_scores(folder, found)
    scores = {key: event["scores"][key] for key, event in given.items()}
    process, trail_verdicts = assess_process(folder, found, report, seconds)
    race = scoring.race_scores(scoring.criteria_of(found), scores)
    scorecards = {
        "report": cards.report_card(claims, parts_of(folder, claims, found.request, read_map(folder)), scores, race),
        "evidence": cards.evidence_card(claims, report.references, scores.get("recency")),
        "process": process,
    }
    scorecards["report"].notes += sorted({_who_scored(event, found) for event in given.values()})
    scorecards["report"].by_a_model = scoring.rests_on_a_model(given)
    verdict, holds, notes = _verdict(claims, trail_verdicts, manifest.machine_verdicts_count)
    measured = {name: score for name, card in scorecards.items() if (score := card.whole_score) is not None}
    return Audit(
        name=found.name,
        verdict=verdict,
        scorecards=scorecards,
        lowest=min(measured, key=measured.__getitem__, default=None),
        holds=holds,
        notes=notes,
        error_rates=error_rates(pairs),
        waiting=sum(pair.waiting for pair in pairs),
        claims=claims,
        references=report.references,
    )


def _who_scored(event: ledger.Event, report: stored.StoredReport) -> str:
    clauses = [f"Scored by {event['by']}"]
    if event.get("parts", 1) > 1:
        clauses.append(f"as the mean of {event['parts']} parts that it read apart")
    if event["file"] != report.file:
        clauses.append("on an earlier version")
    remarks = f" Its reasons: {event['remarks']}" if event.get("remarks") else ""
    return f"{', '.join(clauses)}.{remarks}"


def parsed(folder: Folder, report: stored.StoredReport, file: str = "") -> Report:
    """The report's latest version, or the one in `file`."""
    cuts = decisions_on(folder, NO_REPORT).cuts if report.format_1_files else {}
    cuts = cuts if file else cuts | decisions_on(folder, report.name).cuts
    path = stored.path_of(folder, report, file)
    return _read_report(folder, path.relative_to(folder.path).as_posix(), cuts, file_revisions([path]))


@cached_on_disk(keep=_REPORTS_KEPT)
def _read_report(folder: Folder, file: str, cuts: dict[str, Any], _revision: object) -> Report:
    return read_report(folder.path / file, cuts)


def remove_report(folder: Folder, report: str) -> None:
    """Take a report out, with its decisions and scores. Its files move to .replaced/."""
    with lock(folder):
        name = stored.stored_report(folder, report).name
        set_aside(folder.path, [folder.path / "audits" / name, *files_of(folder, name)])
        ledger.append(folder, DECISIONS, {"event": "remove", "report": name})
        write_public_gate(folder)


def import_references(folder: Folder, report: str) -> int:
    """Take a report's references in as scouted sources, so that the attack works on it. Counts the new ones."""
    found = stored.stored_report(folder, report)
    read, said = parsed(folder, found), dict[str, list[str]]()
    for claim in (claim for claim in read.claims if claim.letter == "A"):
        for url in claim.urls:
            said.setdefault(normal_url(url), []).append(claim.text)
    records = (
        {"title": r.title, "url": r.url, "note": " ".join(said.get(normal_url(r.url), [])[:3])} for r in read.references
    )
    return add_items(folder, [item for item in map(to_item, records) if item], f"references of {found.name}")


def _decisions(folder: Folder, report: stored.StoredReport) -> Decisions:
    """Its own, over those of format 1 on the sentences that it had then."""
    own = decisions_on(folder, report.name)
    if not (old := decisions_on(folder, NO_REPORT).verdicts):
        return own
    files = [file for file in report.format_1_files if stored.path_of(folder, report, file).exists()]
    had = {claim.id: claim.text for file in files for claim in parsed(folder, report, file).claims}
    # That release left other marks in a sentence, such as a PDF's hyphens, and so gave its claims other ids.
    by_letters = {title_key(text): name for name, text in had.items()}
    kept = {}
    for (name, address, machine), event in old.items():
        respelt = by_letters.get(title_key(event.get("text", "")), "")
        if name in had:
            kept[name, address, machine] = event
        elif respelt and _marks_differ(had[respelt], event["text"]):
            kept.setdefault((respelt, address, machine), event)
    return replace(own, verdicts=kept | own.verdicts)


def _marks_differ(text: str, other: str) -> bool:
    """Only in marks that say nothing: a sign before a figure does."""
    unmarked = {re.sub(r"[_*\s]|(?<=[^\W\d])-", "", spelling) for spelling in (text, other)}
    return text != other and len(unmarked) == 1


def _verdict(
    claims: Sequence[Judged], states: list[TrailVerdict], machine_counts: bool
) -> tuple[str, list[str], list[str]]:
    needed = [claim for claim in claims if claim.needs_a_source]
    important = [claim for claim in needed if claim.important]
    holds = {
        "Claims that wait for the judge": [c for c in needed if c.waiting],
        "Claims whose decision was reopened": [c for c in needed if c.reopened],
        "Claims that their source contradicts": [c for c in needed if c.verdict == "contradicted"],
        "Important claims that their source does not support": [c for c in important if c.verdict == "unsupported"],
        "Important claims with no citation": [c for c in important if c.letter == "F" and c.verdict == "unchecked"],
        "Claims whose marker leads nowhere": [c for c in needed if c.unresolved and c.machine],
        "Important claims that could not be checked": [
            c for c in important if c.letter != "F" and c.verdict == "unchecked" and not c.waiting
        ],
        "Important claims that the judge leaves to you": [c for c in important if cards.is_open(c)],
        "Important claims that only the machine calls supported": [
            c for c in important if c.verdict == "supported" and c.machine and not machine_counts
        ],
        "Important claims that rest on a stale source": [c for c in important if c.pairs and c.pairs[0].stale],
        "Claims that wait, as none is supported yet": []
        if important or any(c.verdict == "supported" for c in needed)
        else needed,
    }
    notes = {
        "Important claims that need a caveat": [c for c in important if c.verdict == "partial"],
        "Lesser claims that are not supported": [c for c in needed if not c.important and c.verdict != "supported"],
    }
    reasons, remarks = (
        [f"{what}: {len(found)} of {len(needed)}." for what, found in kind.items() if found] for kind in (holds, notes)
    )
    reasons += [f"The trail is at {state}: {why[0]}" for state, why in states if state in ("HOLD", "FAIL")]
    if reasons:
        return "FAIL" if any(state == "FAIL" for state, _ in states) else "HOLD", reasons, remarks
    return "NOT_TESTED" if not needed else "PASS_WITH_NOTE" if remarks else "PASS", [], remarks
