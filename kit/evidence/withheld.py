"""What may not leave a study: its withheld documents with all that was taken from them, private notes and names."""

import getpass
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kit.evidence.contract import CLAIM_QUOTED
from kit.evidence.events import LEDGER, ClaimStated
from kit.evidence.quotes import as_read, without_markers
from kit.evidence.steps import Row
from kit.evidence.trail import Trail, trail
from kit.library.manifest import PRIVATE
from kit.store.actors import UNNAMED
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.text.secrets import for_sending

WITHHELD = "[withheld]"


class Withheld:
    """Denied and removed documents are withheld. With `private`, so are private ones that the manifest allows."""

    def __init__(self, folder: Folder, decided: Trail | None = None, *, private: bool = False) -> None:
        self._folder = folder
        self._private = private
        self._trail = decided or trail(folder)
        self.rows = {name for name, row in self._trail.rows.items() if self.has_document(row.place.document)}
        self.claims = self._claims() if self.rows else {}
        """The texts of those that rest on withheld documents alone, by their ids."""
        spellings = {form for text in self.claims.values() for form in (text, text.casefold(), text[:CLAIM_QUOTED])}
        self._in_place_of = dict.fromkeys(sorted(spellings, key=len, reverse=True), WITHHELD)
        self._in_place_of[str(folder.path)] = "."
        home = re.escape(str(Path.home()))
        self._home = re.compile(rf"{home}(?<![\w./-]{home})(?=[/\\])")  # Quick, as it starts with plain text.

    def has_document(self, name: str) -> bool:
        document = self._trail.documents.get(name)
        return not document or document.status == "denied" or (self._private and document.is_private)

    def text(self, text: str) -> str:
        """Without withheld claims, paths of this machine, and secrets."""
        for words, replacement in self._in_place_of.items():
            text = text.replace(words, replacement)
        return for_sending(self._home.sub("~", text))

    def packet(self, packet: dict[str, Any]) -> dict[str, Any]:
        """Its ids and states stay, and so it earns the same verdict."""
        logins = {getpass.getuser(), *(event.by for event in LEDGER.read(self._folder) if event.login)}
        for row in packet["evidenceRows"]:
            self._clean_row(row, logins)
        for claim in packet["claims"]:
            if claim["notes"] and self.rows.intersection(claim["supportRowIds"]):
                self._in_place_of[claim["notes"]] = WITHHELD
        for conflict in packet["conflicts"]:
            _unname(conflict, "resolvedBy", logins)
            if self.rows.intersection(conflict["rowIds"]):
                reasons = packet["verification"]["verdictReasons"]
                reasons[:] = [reason.replace(conflict["topic"], WITHHELD) for reason in reasons]
                conflict["topic"] = WITHHELD
                conflict["resolution"] = conflict["resolution"] and WITHHELD
        packet = with_each_text(packet, self.text)
        for row in packet["evidenceRows"]:
            row["content"]["excerptChecksum"] = checksum(row["content"]["excerpt"])
        return packet

    def _clean_row(self, row: dict[str, Any], logins: set[str]) -> None:
        verification = row["verification"]
        acted_on = self._trail.rows.get(row["evidenceId"])
        notes = acted_on.notes if acted_on else []
        verification["notes"] = " ".join(note.reason for note in notes if note.caveat)
        private_notes = {note.at for note in notes if not note.caveat}
        for change in verification["history"]:
            _unname(change, "by", logins)
            if change["at"] in private_notes:
                change["reason"] = "note"
        _unname(verification, "verifiedBy", logins)
        _unname(verification.get("directRead", {}), "readBy", logins)
        is_private = self._private and row["source"]["classification"] in PRIVATE
        if is_private or row["evidenceId"] in self.rows:
            _blank(row)

    def _claims(self) -> dict[str, str]:
        stated = {event.claim.id: event.claim for event in LEDGER.read(self._folder) if isinstance(event, ClaimStated)}
        claims = {}
        for name, claim in (self._trail.workers_claims | stated).items():
            tied = self._trail.steps.ever_tied.get(name, ())
            rows = [self._trail.rows[row] for row in tied if row in self.rows]
            stands_elsewhere = any(row not in self.rows for row in self._trail.supporting(name))
            if not stands_elsewhere and any(self._gives_away(claim.text, row) for row in rows):
                claims[name] = claim.text
        return claims

    def _gives_away(self, claim: str, row: Row) -> bool:
        """A document that was only removed held no secret, so the analyst's own words on it may stay."""
        is_removed = row.place.document not in self._trail.documents
        return not is_removed or claim in without_markers(as_read(row.place.excerpt))


def with_each_text(value: Any, change: Callable[[str], str]) -> Any:
    """A copy of a JSON value."""
    if isinstance(value, dict):
        return {key: with_each_text(part, change) for key, part in value.items()}
    if isinstance(value, list):
        return [with_each_text(part, change) for part in value]
    return change(value) if isinstance(value, str) else value


def _unname(record: dict[str, Any], key: str, logins: set[str]) -> None:
    if record.get(key) in logins:
        record[key] = UNNAMED


def _blank(row: dict[str, Any]) -> None:
    row["content"] = {"excerpt": WITHHELD}
    row["scope"]["locator"].pop("headingPath", None)
    source = row["source"]
    source["canonicalUri"] = f"source:{source['sourceId']}"
    for key in ("title", "originUri", "canonicalPath"):
        source.pop(key, None)
    verification = row["verification"]
    verification["notes"] = ""
    verification["rejectionReasons"] = [WITHHELD for _ in verification.get("rejectionReasons", [])]
    for change in verification["history"]:
        change["reason"] = WITHHELD
