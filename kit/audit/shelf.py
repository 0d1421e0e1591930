"""The reports under audit. Each has a folder in audits/, where every version stays as it was received."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kit.audit.claims import MAX_REPORT_BYTES, read_report, sidecar_of
from kit.evidence.contract import form_faults, load_packet
from kit.evidence.convert import kind_of
from kit.evidence.secrets import redacted
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import checksum, now, read_bytes, slug, write
from kit.store.folder import FORMAT, Folder, lock
from kit.store.records import Record, Texts

DECISIONS = "audits/decisions.jsonl"


class Shelved(Record):
    version: int = FORMAT
    name: str
    file: str = ""
    added_at: str = ""
    request: str = ""
    packets: Texts = []
    guidance: str = ""
    criteria: dict[str, Any] = {}


def reports(folder: Folder) -> list[str]:
    """The names of the audited reports, the latest last."""
    found = [_load(path) for path in folder.path.glob("audits/*/report.yaml")]
    return [report.name for report in sorted(found, key=lambda report: report.added_at)]


def shelved(folder: Folder, name: str) -> Shelved:
    if not (path := folder.path / f"audits/{slug(name)}/report.yaml").exists():
        raise InputError(f'no report "{name}" has been audited. There are: {", ".join(reports(folder)) or "none"}.')
    return _load(path)


def shelve(folder: Folder, file: Path, name: str, packets: Sequence[Path]) -> Shelved:
    """Nothing is stored unless all of it can be read."""
    read_report(file)
    data, name = read_bytes(file, MAX_REPORT_BYTES), slug(name or file.stem)
    beside = read_bytes(sidecar) if (sidecar := sidecar_of(file)) else b""
    stem = checksum(data + beside)[:12]
    files: dict[str, bytes] = {f"{stem}.{kind_of(data)}": data, f"{stem}.url_to_info.json": beside}
    for path in packets:
        if faults := form_faults(found := load_packet(path)):
            raise InputError(f"is not an EvidencePacket: {faults[0]} `axiskit packet FILE` lists every fault.", path)
        text = redacted(json.dumps(found, ensure_ascii=False)).encode(errors="replace")
        files[f"packet-{checksum(text)[:12]}.json"] = text
    for stored, content in files.items():
        if content and not (folder.path / "audits" / name / stored).exists():
            write(folder.path / "audits" / name / stored, content)
    report, _, *trail = files
    return update(folder, name, file=report, **({"packets": trail} if trail else {}))


def update(folder: Folder, name: str, **fields: Any) -> Shelved:
    path = folder.path / f"audits/{name}/report.yaml"
    with lock(folder):
        old = _load(path) if path.exists() else Shelved(name=name)
        new = old.model_copy(update=fields)
        if new != old:
            new.added_at = old.added_at if new.file == old.file else now()
            yamlfile.save(path, new.model_dump())
    return new


def path_of(folder: Folder, report: Shelved, file: str = "") -> Path:
    return folder.path / "audits" / report.name / Path(file or report.file).name


def _load(path: Path) -> Shelved:
    return yamlfile.load_record(Shelved, path).model_copy(update={"name": path.parent.name})
