"""The audit of a report: claims, verdicts, three scorecards and the reasons for a hold."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kit.audit import cards, scoring, shelf
from kit.audit.blocks import Reference
from kit.audit.claims import Report, read_report
from kit.audit.protocol import write_ledgers
from kit.audit.verdicts import Judged, judged
from kit.evidence import adding
from kit.evidence.contract import checked, load_packet
from kit.evidence.documents import library
from kit.evidence.manifest import LANES, read_manifest
from kit.evidence.packets import packet
from kit.judge.judge import VERDICTS
from kit.judge.rates import error_rates
from kit.plan.domain_map import read_map
from kit.plan.gate import passed_before_collection
from kit.sources.catalog import add_items
from kit.sources.fields import to_item
from kit.sources.identity import normal_url
from kit.store import ledger
from kit.store.errors import InputError, one_of
from kit.store.files import checksum, write
from kit.store.folder import FORMAT, Folder, cached, lock, remembered, stamp
from kit.store.records import Record, to_frame

if TYPE_CHECKING:
    from pandas import DataFrame

FilePath = str | os.PathLike[str]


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
    claims: list[Judged]
    references: list[Reference]

    def to_frame(self) -> "DataFrame":
        return to_frame(self.claims)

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
) -> Audit:
    """Audit a report's file, or again one that is in the study, by its name. A file of the same name is a new version.

    `request` is what was asked for, `packets` the trail that came with it. `fetch` gets missing cited pages.
    With `seconds` the judge stops after about that long. The next audit goes on where it stopped.
    """
    path, trail = Path(report).expanduser(), [Path(file).expanduser() for file in packets]
    if not path.is_file() and str(report) in shelf.reports(folder):
        found = shelf.shelved(folder, str(report))
        found = shelf.shelve(folder, shelf.path_of(folder, found), found.name, trail) if trail else found
    else:
        found = shelf.shelve(folder, path, name, trail)
    found = shelf.update(folder, found.name, request=request.strip() or found.request)
    if fetch:
        urls = [reference.url for reference in parsed(folder, found).references if reference.cited]
        adding.fetch(folder, urls, allow_private=allow_private)
    result = assess(folder, found.name, seconds)
    with lock(folder):
        text, saved = result.model_dump_json(indent=1), folder.path / f"audits/{found.name}/audit.json"
        if not saved.exists() or saved.read_bytes() != text.encode():
            write_ledgers(folder, found.name, result.claims, {d.id: d.path for d in library(folder).values()})
            write(saved, text)
    return result


def assess(folder: Folder, name: str, seconds: float | None = None) -> Audit:
    """The audit as it stands now, with nothing written but caches."""
    found = shelf.shelved(folder, name)
    report, manifest = parsed(folder, found), read_manifest(folder)
    claims = judged(folder, report.claims, seconds)
    pairs = [pair for claim in claims for pair in claim.pairs]
    given = scoring.given_scores(folder, found)
    scores = {key: event["scores"][key] for key, event in given.items()}
    trail = [load_packet(shelf.path_of(folder, found, file)) for file in found.packets] or [packet(folder)]
    race = scoring.race_scores(scoring.criteria_of(found), scores)
    gate = None if found.packets else passed_before_collection(folder)
    sentences = [claim.sentence for claim in claims]
    scorecards = {
        "report": cards.report_card(claims, found.request, read_map(folder), scores, race),
        "evidence": cards.evidence_card(claims, report.references, scores.get("recency")),
        "process": cards.process_card(trail, [LANES[lane] for lane in manifest.required_lanes], gate, sentences),
    }
    scorers = {
        f"Scored by {e['by']}{'' if e['file'] == found.file else ', on an earlier version'}." for e in given.values()
    }
    scorecards["report"].notes[:0] = sorted(scorers)
    verdict, holds, notes = _verdict(claims, trail, bool(found.packets), manifest.machine_verdicts_count)
    measured = {name: card.score for name, card in scorecards.items() if card.score is not None}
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


def parsed(folder: Folder, report: shelf.Shelved) -> Report:
    atoms = {e["text"]: e["claims"] for e in ledger.read(folder, shelf.DECISIONS) if e["event"] == "split"}
    path = shelf.path_of(folder, report)
    key = f"{stamp([path])} {checksum(json.dumps(atoms))}"

    def load() -> Report:
        return Report(**cached(folder, f"claims-{report.name}", key, lambda: read_report(path, atoms).model_dump()))

    return remembered(folder, f"claims-{report.name}", key, load)


def decide(
    folder: Folder,
    report: str,
    claim: str,
    verdict: str,
    *,
    url: str = "",
    note: str = "",
    by: str = "",
    seconds: float | None = None,
) -> Audit:
    """Confirm or overrule a claim's verdict, for all its sources or for one `url`. It stands in later versions too.

    It gives the new audit, for which `seconds` is as in `audit`.
    """
    verdict = one_of(verdict, VERDICTS[:-1], "verdict")
    if not (found := next((c for c in assess(folder, report, 0).claims if c.id == claim), None)):
        raise InputError(f'the report has no claim "{claim}". `axiskit audit --json` lists their ids.')
    sources = {normal_url(p.url): p.checksum for p in found.pairs if not url or normal_url(url) == normal_url(p.url)}
    if url and not sources:
        raise InputError(f"this claim does not cite {url}.")
    event = {"event": "decide", "claim": claim, "text": found.text, "verdict": verdict, "note": note.strip()}
    ledger.append(folder, shelf.DECISIONS, event | {"sources": sources or {"": ""}, "machine": False}, by=by)
    return audit(folder, shelf.shelved(folder, report).name, seconds=seconds)


def import_references(folder: Folder, report: str) -> int:
    """Take a report's references in as scouted sources, so that the attack works on it. Counts the new ones."""
    found = shelf.shelved(folder, report)
    read, said = parsed(folder, found), dict[str, list[str]]()
    for claim in (claim for claim in read.claims if claim.letter == "A"):
        for url in claim.urls:
            said.setdefault(normal_url(url), []).append(claim.text)
    records = (
        {"title": r.title, "url": r.url, "abstract": " ".join(said.get(normal_url(r.url), [])[:3])}
        for r in read.references
    )
    return add_items(folder, [item for item in map(to_item, records) if item], f"references of {found.name}")


def _verdict(
    claims: Sequence[Judged], trail: list[dict[str, Any]], handed_in: bool, machine_counts: bool
) -> tuple[str, list[str], list[str]]:
    needed = [claim for claim in claims if claim.letter not in "DE"]
    important = [claim for claim in needed if claim.important]
    holds = {
        "Claims that wait for the judge": [c for c in needed if c.waiting],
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
    earned = list(map(checked, trail)) if handed_in else []
    states = [(c.verdict, c.reasons) for c in earned] or [
        (p["verification"]["verdict"], p["verification"]["verdictReasons"]) for p in trail
    ]
    reasons += [f"The trail is at {state}: {why[0]}" for state, why in states if state in ("HOLD", "FAIL")]
    if reasons:
        return "FAIL" if any(state == "FAIL" for state, _ in states) else "HOLD", reasons, remarks
    return "NOT_TESTED" if not needed else "PASS_WITH_NOTE" if remarks else "PASS", [], remarks
