"""The reports under audit. Each has a folder in audits/, where every version stays as it was received."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kit.audit.claims import MAX_REPORT_BYTES, read_report, sidecar_of
from kit.evidence.contract import form_faults, load_packet
from kit.evidence.convert import kind_of
from kit.evidence.secrets import redacted
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import checksum, now, read_bytes, slug, unused, whole_slug, write
from kit.store.folder import Folder, lock
from kit.store.records import Record, Texts
from kit.store.version import FORMAT

_ROOM_FOR_A_NUMBER = 36  # Of the 40 characters that a name may have.
_VERSION_FILE = re.compile(r"[0-9a-f]{12}\.\w+")


class StoredReport(Record):
    version: int = FORMAT
    name: str
    file: str = ""
    added_at: str = ""
    request: str = ""
    packets: Texts = []
    guidance: str = ""
    criteria: dict[str, Any] = {}
    format_1_files: Texts = []
    """Its versions from the time when a decision named no report. Those decisions hold for the sentences in them."""


def reports(folder: Folder) -> list[str]:
    """The names of the audited reports, the latest last."""
    found = [_load(path) for path in folder.path.glob("audits/*/report.yaml")]
    return [report.name for report in sorted(found, key=lambda report: report.added_at)]


def stored_report(folder: Folder, name: str) -> StoredReport:
    if not (found := _named(folder, whole_slug(name)) or _under_a_cut_name(folder, name)):
        raise InputError(f'no report "{name}" has been audited. There are: {", ".join(reports(folder)) or "none"}.')
    return found


def store_report(folder: Folder, file: Path, name: str, packets: Sequence[Path], same_name: str = "") -> StoredReport:
    """Nothing is stored unless all of it can be read."""
    sentences = _sentences(file)
    data = read_bytes(file, MAX_REPORT_BYTES)
    beside = read_bytes(sidecar) if (sidecar := sidecar_of(file)) else b""
    stem = checksum(data + beside)[:12]
    version = f"{stem}.{kind_of(data)}"
    trail = _packet_files(packets)
    with lock(folder):
        name = _name_for(folder, name or file.stem, sentences)
        earlier = _named(folder, name)
        if earlier and earlier.file != version and same_name == "ask":
            question = "Is this a new version or another report? Nothing was audited yet."
            raise InputError(f"the study has a different report of this name. {question}", file.name, field="same_name")
        if earlier and earlier.file != version and same_name == "another":
            name = unused(name[:_ROOM_FOR_A_NUMBER].strip("-"), reports(folder))
        elif earlier:
            update(folder, name)  # So that a report of format 1 has its versions listed before another comes.
        for file_name, content in {version: data, f"{stem}.url_to_info.json": beside, **trail}.items():
            if content:
                write(folder.path / "audits" / name / file_name, content)
        return update(folder, name, file=version, **({"packets": list(trail)} if trail else {}))


def update(folder: Folder, name: str, **fields: Any) -> StoredReport:
    path = folder.path / f"audits/{name}/report.yaml"
    with lock(folder):
        old = _named(folder, name) or StoredReport(name=name)
        new = old.model_copy(update={**fields, "version": FORMAT})
        if new.file != old.file:
            new.added_at = now()
        if new != old:
            yamlfile.save(path, new.model_dump())
    return new


def path_of(folder: Folder, report: StoredReport, file: str = "") -> Path:
    return folder.path / "audits" / report.name / Path(file or report.file).name


def _packet_files(packets: Sequence[Path]) -> dict[str, bytes]:
    files = {}
    for path in packets:
        if faults := form_faults(found := load_packet(path)):
            raise InputError(f"is not an EvidencePacket: {faults[0]} `axiskit packet FILE` lists every fault.", path)
        text = redacted(json.dumps(found, ensure_ascii=False)).encode(errors="replace")
        files[f"packet-{checksum(text)[:12]}.json"] = text
    return files


def _name_for(folder: Folder, given: str, sentences: set[str]) -> str:
    """Under a name that was cut, only the text can say whether a report is this one."""
    if not _named(folder, whole_slug(given)) and (old := _under_a_cut_name(folder, given)):
        shared = sentences & _sentences(path_of(folder, old))
        if 2 * len(shared) > len(sentences):
            return old.name
    return whole_slug(given)


def _sentences(file: Path) -> set[str]:
    return {claim.sentence for claim in read_report(file).claims}


def _under_a_cut_name(folder: Folder, name: str) -> StoredReport | None:
    """Format 1 kept only the start of a long name."""
    found = _named(folder, slug(name))
    return found if found and found.format_1_files else None


def _named(folder: Folder, name: str) -> StoredReport | None:
    path = folder.path / f"audits/{name}/report.yaml"
    return _load(path) if path.exists() else None


def _load(path: Path) -> StoredReport:
    report = yamlfile.load_record(StoredReport, path)
    report.name = path.parent.name
    if report.version == 1:
        report.format_1_files = sorted(
            file.name for file in path.parent.iterdir() if _VERSION_FILE.fullmatch(file.name)
        )
    return report
