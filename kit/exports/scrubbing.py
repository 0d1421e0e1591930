"""Taking what is private out of a study's own files, for a zip that somebody else gets."""

import getpass
import io
import json
import re
import zipfile
from pathlib import Path
from typing import Any

from kit.evidence.denied import denied_sources
from kit.evidence.document import Document
from kit.evidence.document_events import Added, events_of
from kit.evidence.documents import library
from kit.evidence.secrets import for_sending
from kit.evidence.texts import front_matter
from kit.evidence.trail import trail
from kit.evidence.withheld import WITHHELD, Withheld
from kit.sources.catalog import by_id
from kit.sources.identity import address_of
from kit.store.actors import UNNAMED
from kit.store.files import open_zip, read_text
from kit.store.folder import Folder

_OWN_WORDS = {"excerpt", "heading", "quote", "reason", "caveat", "insisted", "message", "grounds", "out_of_scope"}
_NAMES = {"by", "typed_by"}
_WORKER = re.compile(r"^(worker: )(.*)", re.M)
_NAME_IN_PROPERTIES = re.compile(r"(<(?:dc:creator|cp:lastModifiedBy)>)[^<]*")
_SHORTEST_TELLING_TITLE = 12  # Characters. A shorter one, such as "Notes", would be found in any file.


def word_file_to_send(data: bytes) -> bytes:
    """Without the secrets in its links and text, and the names in its properties, which may be the analyst's."""
    cleaned = io.BytesIO()
    with open_zip(data, "the report") as parts, zipfile.ZipFile(cleaned, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in parts.namelist():
            part = parts.read(name)
            if name.endswith((".xml", ".rels")):
                xml = for_sending(part.decode(errors="surrogateescape"))
                part = _NAME_IN_PROPERTIES.sub(r"\1", xml).encode(errors="surrogateescape")
            archive.writestr(name, part)
    return cleaned.getvalue()


class Scrubber:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._trail = trail(folder)
        self._withheld = Withheld(folder, self._trail, private=True)
        self._logins = {getpass.getuser()}
        self.text = self._withheld.text
        self.notes_taken_out = 0

        saved = library(folder).values()
        self.documents = {document.id: document for document in saved if self._may_go(document)}
        self._checksums = {document.checksum for document in self.documents.values()}
        self.held_back = [document for document in saved if document.id not in self.documents]
        denied = denied_sources(folder) | {document.source for document in self.held_back if document.is_private}
        self.denied = [source for source in by_id(folder).values() if source.is_among(denied)]
        versions = [version for version in events_of(folder, Added) if version.document not in self.documents]

        self.ids = {document.id for document in self.held_back} | {version.document for version in versions}
        """Of the documents, sources, rows and claims that are withheld."""
        self.ids |= {source.id for source in self.denied}
        self.ids |= {name for name, row in self._trail.rows.items() if row.place.document in self.ids}
        self.ids |= self._withheld.rows | self._withheld.claims.keys()

        titles = [document.title for document in self.held_back] + [source.title for source in self.denied]
        marks = [*self.ids, *self._withheld.claims.values(), *map(address_of, self.denied)]
        marks += [title for title in titles if len(title) >= _SHORTEST_TELLING_TITLE]
        marks += [place for document in self.held_back for place in (document.path, document.url)]
        marks += [place for version in versions for place in (version.path, version.url)]
        self._marks = set(filter(None, marks))

    def finds_something_in(self, text: str) -> bool:
        """Whether it names or quotes what is withheld."""
        on_one_line = " ".join(text.split())
        return any(mark in on_one_line for mark in self._marks)

    def marker(self, text: str) -> str:
        return _WORKER.sub(lambda line: line[1] + (UNNAMED if line[2] in self._logins else line[2]), self.text(text))

    def ledger(self, path: Path) -> str:
        """Its ids and states stay, so that no conflict or rejection ends by being sent."""
        lines = []
        for line in read_text(path).split("\n"):
            try:
                event = dict(json.loads(line))
            except (ValueError, TypeError):
                continue
            if event.pop("login", False):
                self._logins.add(event["by"])
            if not self._tells_of_what_is_withheld(event):
                self._take_out_the_note(event)
                lines.append(json.dumps(self._cleaned(event), ensure_ascii=False))
        return "".join(f"{line}\n" for line in lines)

    def _tells_of_what_is_withheld(self, event: dict[str, Any]) -> bool:
        """For the events that nothing else rests on."""
        if "document" in event:
            return event["document"] not in self.documents
        if event.get("quotes"):
            return not self._checksums.issuperset(event["sources"].values())
        return event.get("event") == "unreachable" and self._trail.documents.denies_address(event["url"])

    def _take_out_the_note(self, event: dict[str, Any]) -> None:
        if event.get("event") == "note" and not event.get("caveat"):
            event["reason"] = WITHHELD
        elif event.get("note") and not event.get("machine"):
            event["note"] = ""
        else:
            return
        self.notes_taken_out += 1

    def _cleaned(self, value: Any, is_withheld: bool = False) -> Any:
        """A record that names something withheld loses its own words. Each item of a list is a record by itself."""
        if isinstance(value, list):
            return [self._cleaned(item) for item in value]
        if isinstance(value, str):
            return self.text(value)
        if not isinstance(value, dict):
            return value
        named = [name for part in value.values() for name in (part if isinstance(part, list) else [part])]
        is_withheld = is_withheld or any(isinstance(name, str) and name in self.ids for name in named)
        cleaned = {self.text(key): self._cleaned(part, is_withheld) for key, part in value.items()}
        for key, part in value.items():
            if isinstance(part, str) and part and is_withheld and key in _OWN_WORDS:
                cleaned[key] = WITHHELD
            elif key in _NAMES and part in self._logins:
                cleaned[key] = UNNAMED
        return cleaned

    def _may_go(self, document: Document) -> bool:
        """A saved file must go as it is, so one that names its own address with a password cannot."""
        if self._withheld.has_document(document.id):
            return False
        if not document.path.endswith((".md", ".markdown", ".txt")):
            return True
        head = str(front_matter(read_text(self._folder.path / document.path)).fields)
        return for_sending(head) == head
