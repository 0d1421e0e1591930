"""What workers hand in as files, beside the ledger: their claims, and the sources that they rejected."""

import re
from pathlib import Path

from kit.evidence.events import Claim
from kit.library.describing import source_keys
from kit.library.documents import files_under
from kit.library.sources import inventory_revision
from kit.library.texts import facts_of
from kit.store import yamlfile
from kit.store.cache import cached, cached_each, file_revisions
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record
from kit.store.tasks import read_tasks
from kit.text.identity import identity_keys

OF_A_REPORT = "report-"
"""Starts the name of a claim ledger that an audit wrote. Its claims belong to the report, not to the trail."""
_KEY_PREFIX = re.compile("^reject(ion|ed)?_")  # Workers write `reason` as `rejection_reason` too.


class ClaimLedger(Record):
    claims: list[Claim]


def workers_revision(folder: Folder) -> object:
    """A worker's rejection names an address, so it depends on the sources too."""
    rejected = files_under(folder, "rejected")
    sources = inventory_revision(folder) if rejected else None
    return file_revisions(_claim_ledgers(folder)), rejected, sources


@cached(workers_revision)
def workers_claims(folder: Folder) -> dict[str, Claim]:
    """By their ids, each of which starts with its task's."""
    paths = _claim_ledgers(folder)
    if not paths:
        return {}
    tasks, _ = read_tasks(folder)
    axis_of_task = {task.task_id: task.axis_id for task in tasks}
    claims = {}
    for path in paths:
        task = path.stem.removesuffix("-claims")
        for number, claim in enumerate(_claims_in(path), 1):
            claim.id = f"{task}-{claim.id or number}"
            claim.axis = claim.axis or axis_of_task.get(task, "")
            claims[claim.id] = claim
    return claims


@cached(workers_revision)
def workers_rejections(folder: Folder) -> dict[str, str]:
    """The reason for each scouted source that has a file under rejected/."""
    paths = {(path, revision): path for path, revision in files_under(folder, "rejected").items()}
    if not paths:
        return {}
    scouted = source_keys(folder)
    reasons = {}
    for facts in cached_each(folder, "rejected", paths, lambda path: facts_of(folder, path), "Reading rejections"):
        head = {_KEY_PREFIX.sub("", key): str(value) for key, value in facts["head"].items()}
        # A page that could not be fetched may still be added by hand, so only a judgement of it lasts.
        if head.get("verification_status") == "unreachable":
            continue
        doi = head.get("doi", "").lower().removeprefix("unknown")
        for key in identity_keys(head.get("source_url", ""), doi):
            if key in scouted:
                reasons[scouted[key]] = head.get("reason", "by a worker")
    return reasons


def _claim_ledgers(folder: Folder) -> list[Path]:
    paths = (folder.path / "claim-ledger").glob("*.y*ml")
    return sorted(path for path in paths if not path.name.startswith(OF_A_REPORT))


def _claims_in(path: Path) -> list[Claim]:
    try:
        return yamlfile.load_record(ClaimLedger, path).claims
    except InputError as error:
        notice(str(error))
        return []
