"""An audit in the Authority Research protocol's form: claim ledger, hallucination audit and public-material gate."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kit.audit.verdicts import Judged
from kit.evidence.importance import claim_class
from kit.evidence.secrets import redacted
from kit.evidence.trail import OF_A_REPORT
from kit.store import yamlfile
from kit.store.cache import cached_each, file_revisions
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record

_VERDICTS = {
    "supported": "SUPPORTED",
    "partial": "PARTIALLY_SUPPORTED",
    "unsupported": "UNSUPPORTED",
    "contradicted": "CONFLICT",
}
_USES = {"SUPPORTED": "usable", "PARTIALLY_SUPPORTED": "usable_with_caveat"}


class _Audited(Record):
    claim_id: str = ""
    verdict: str = "UNKNOWN"


class _Audit(Record):
    audited_claims: list[_Audited]


def audited_entry(entry: dict[str, Any], verdict: str, reason: str, by: str, flags: list[str]) -> dict[str, Any]:
    word = _VERDICTS.get(verdict, "UNKNOWN") if entry["source_urls"] or entry["source_files"] else "UNKNOWN"
    caveat = (reason or "Only part of it is supported.") if word == "PARTIALLY_SUPPORTED" else ""
    fields = {
        "verdict": word,
        "risk_flags": flags,
        "evidence_notes": f"{by}: {reason or verdict}",
        "required_caveat": caveat,
    }
    return {**entry, **fields, "public_use": _USES.get(word, "do_not_use")}


def write_ledgers(folder: Folder, name: str, claims: Sequence[Judged], paths: dict[str, str]) -> None:
    claims = [claim for claim in claims if claim.needs_a_source]
    entries = [
        {
            "claim_id": claim.id,
            "claim_text": claim.text,
            "source_files": [paths[pair.document] for pair in claim.pairs if pair.document],
            "source_urls": list(map(redacted, claim.urls)),
            "claim_type": claim_class(claim.text),
            "risk_level": "high" if claim.important else "low",
        }
        for claim in claims
    ]
    audited = [
        audited_entry(
            entry,
            c.verdict,
            c.reason,
            c.judged_by,
            ["machine_verdict"] * c.machine + ["dead_marker"] * bool(c.unresolved),
        )
        for entry, c in zip(entries, claims, strict=True)
    ]
    yamlfile.save(_claims_path(folder, name), {"version": "axiskit_claims_v1", "claims": entries})
    write_audit(folder, f"{OF_A_REPORT}{name}", audited)


def write_audit(folder: Folder, name: str, audited: list[dict[str, Any]]) -> None:
    """Write one hallucination audit, and the gate over all of them, workers' too."""
    content = {"version": "axiskit_hallucination_audit_v1", "audited_claims": audited}
    yamlfile.save(_audit_path(folder, name), content)
    write_public_gate(folder)


def files_of(folder: Folder, report: str) -> list[Path]:
    return [_claims_path(folder, report), _audit_path(folder, f"{OF_A_REPORT}{report}")]


def _claims_path(folder: Folder, report: str) -> Path:
    return folder.path / f"claim-ledger/{OF_A_REPORT}{report}-claims.yaml"


def _audit_path(folder: Folder, name: str) -> Path:
    return folder.path / f"hallucination-audits/{name}-audit.yaml"


def write_public_gate(folder: Folder) -> None:
    def verdicts(path: Any) -> list[list[str]]:
        try:
            return [
                [c.claim_id, c.verdict.upper().replace(" ", "_")]
                for c in yamlfile.load_record(_Audit, path).audited_claims
            ]
        except InputError as error:
            notice(str(error))
            return []

    audit_files = sorted((folder.path / "hallucination-audits").glob("*.y*ml"))
    paths = {tuple(file_revisions([path])): path for path in audit_files}
    rows = [row for found in cached_each(folder, "audited", paths, verdicts, "Reading audits") for row in found]
    uses = {
        use: [name for name, verdict in rows if _USES.get(verdict, "do_not_use") == use]
        for use in (*_USES.values(), "do_not_use")
    }
    gate = {
        "version": "axiskit_public_material_gate_v1",
        "summary": {"claims": len(rows), **{use: len(names) for use, names in uses.items()}},
        "counts_by_verdict": dict(Counter(verdict for _, verdict in rows)),
        "claims_by_public_use": uses,
    }
    yamlfile.save(folder.path / "logs/public-material-gate.yaml", gate)
