"""An audit in the Authority Research protocol's form: claim ledger, hallucination audit and public-material gate."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from kit.audit.grounds import public_working
from kit.audit.verdicts import Judged
from kit.evidence.trail import OF_A_REPORT
from kit.library.library import library
from kit.store import yamlfile
from kit.store.cache import cached_each, file_revisions
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record
from kit.text.importance import claim_class
from kit.text.secrets import redacted

# The protocol's words for the verdicts. Any other is UNKNOWN.
_VERDICTS = {
    "supported": "SUPPORTED",
    "partial": "PARTIALLY_SUPPORTED",
    "unsupported": "UNSUPPORTED",
    "contradicted": "CONFLICT",
}
_USES = {"SUPPORTED": "usable", "PARTIALLY_SUPPORTED": "usable_with_caveat"}
_NO_USE = "do_not_use"


class _Audited(Record):
    claim_id: str = ""
    verdict: str = "UNKNOWN"


class _Audit(Record):
    audited_claims: list[_Audited]


def audited_entry(entry: dict[str, Any], verdict: str, reason: str, by: str, flags: list[str]) -> dict[str, Any]:
    """An entry of a claim ledger, with what its audit adds."""
    word = "UNKNOWN"
    if entry["source_urls"] or entry["source_files"]:
        word = _VERDICTS.get(verdict, "UNKNOWN")
    caveat = ""
    if word == "PARTIALLY_SUPPORTED":
        caveat = reason or "Only part of it is supported."
    return entry | {
        "verdict": word,
        "risk_flags": flags,
        "evidence_notes": f"{by}: {reason or verdict}",
        "required_caveat": caveat,
        "public_use": _USES.get(word, _NO_USE),
    }


def write_ledgers(folder: Folder, name: str, claims: Sequence[Judged]) -> None:
    """A report's claim ledger and its hallucination audit, of the claims that need a source."""
    documents = library(folder).documents
    entries = []
    audited = []
    for claim in filter(lambda claim: claim.needs_a_source, claims):
        entry = {
            "claim_id": claim.id,
            "claim_text": claim.text,
            "source_files": [documents[pair.document].path for pair in claim.pairs if pair.document],
            "source_urls": list(map(redacted, claim.urls)),
            "claim_type": claim_class(claim.text),
            "risk_level": "high" if claim.important else "low",
        }
        risks = {"machine_verdict": claim.machine, "dead_marker": claim.unresolved}
        flags = [flag for flag, is_raised in risks.items() if is_raised]
        entries.append(entry)
        reason = f"{claim.public_reason} {public_working(claim)}".strip()
        audited.append(audited_entry(entry, claim.verdict, reason, claim.public_judge, flags))
    yamlfile.save(_claims_path(folder, name), {"version": "axiskit_claims_v1", "claims": entries})
    write_audit(folder, f"{OF_A_REPORT}{name}", audited)


def write_audit(folder: Folder, name: str, audited: list[dict[str, Any]]) -> None:
    """Write one hallucination audit, and the gate over all of them, workers' too."""
    content = {"version": "axiskit_hallucination_audit_v1", "audited_claims": audited}
    yamlfile.save(_audit_path(folder, name), content)
    write_public_gate(folder)


def files_of(folder: Folder, report: str) -> list[Path]:
    return [_claims_path(folder, report), _audit_path(folder, f"{OF_A_REPORT}{report}")]


def write_public_gate(folder: Folder) -> None:
    """Sort the claims of every hallucination audit by whether they may be used in public."""
    paths = sorted((folder.path / "hallucination-audits").glob("*.y*ml"))
    by_revision = {tuple(file_revisions([path])): path for path in paths}
    by_file = cached_each(folder, "audited", by_revision, _ids_and_verdicts, "Reading audits")
    counts: Counter[str] = Counter()
    by_use: dict[str, list[str]] = {use: [] for use in (*_USES.values(), _NO_USE)}
    for claim_id, verdict in chain.from_iterable(by_file):
        counts[verdict] += 1
        by_use[_USES.get(verdict, _NO_USE)].append(claim_id)
    counts_by_use = {use: len(ids) for use, ids in by_use.items()}
    gate = {
        "version": "axiskit_public_material_gate_v1",
        "summary": {"claims": counts.total(), **counts_by_use},
        "counts_by_verdict": dict(counts),
        "claims_by_public_use": by_use,
    }
    yamlfile.save(folder.path / "logs/public-material-gate.yaml", gate)


def _ids_and_verdicts(path: Path) -> list[tuple[str, str]]:
    try:
        claims = yamlfile.load_record(_Audit, path).audited_claims
    except InputError as error:
        notice(str(error))
        return []
    return [(claim.claim_id, claim.verdict.upper().replace(" ", "_")) for claim in claims]


def _claims_path(folder: Folder, report: str) -> Path:
    return folder.path / f"claim-ledger/{OF_A_REPORT}{report}-claims.yaml"


def _audit_path(folder: Folder, name: str) -> Path:
    return folder.path / f"hallucination-audits/{name}-audit.yaml"
