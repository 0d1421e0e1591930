"""Which document a file becomes, and keeping it as it was received."""

from pathlib import Path
from typing import NamedTuple

from kit.evidence.convert import kind_of
from kit.evidence.document import document_id
from kit.evidence.document_events import DOCUMENT_EVENTS, Added, Edited, events_of, latest_versions
from kit.evidence.documents import ADDED
from kit.evidence.secrets import redacted
from kit.evidence.texts import front_matter, keep_text
from kit.sources.fields import to_item
from kit.sources.identity import normal_url
from kit.sources.web import Page
from kit.store import yamlfile
from kit.store.files import checksum, slug, write
from kit.store.folder import Folder
from kit.store.ledger import analyst

_VERSION_DIGITS = 12  # Of the checksum in a saved file's name, so that no version overwrites another.


class _Origin(NamedTuple):
    """Where a file came from, as `Added` records it."""

    name: str
    url: str
    final_url: str = ""
    typed_by: str = ""


class Intake:
    """Each method saves a version of a document, and gives the document's id."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._latest: dict[str, Added] = {}
        self._by_content: dict[str, str] = {}
        self._by_address: dict[str, str] = {}
        for version in latest_versions(folder):
            self._remember(version)
        for edit in events_of(folder, Edited):
            latest = self._latest.get(edit.document)
            if latest and latest.checksum == edit.checksum and "url" in edit.fields:
                self._remember(latest.model_copy(update={"url": edit.fields["url"]}))

    def keep_file(self, data: bytes, name: str, url: str, document: str) -> str:
        """With no address, given or in its front matter, it is `document`, unless the study has that file already."""
        text = keep_text(self._folder, data, name)
        url = _address(url or to_item(front_matter(text).fields).get("source_url", ""))
        if url:
            return self._keep(data, self._document_at(url, data), _Origin(name, url))
        same_file = self._version_with(data)
        if same_file and (document not in self._latest or document == same_file.document):
            origin = _Origin(same_file.name, same_file.url, same_file.final_url, same_file.typed_by)
            return self._keep(data, same_file.document, origin)
        return self._keep(data, document, _Origin(name, url=""))

    def keep_typed(self, text: str, url: str, title: str) -> str:
        """Front matter of the kit's comes first, so that the text cannot state its own authority."""
        url = _address(url)
        head = yamlfile.dumps({"title": title or url})
        data = f"---\n{head}---\n{text}".encode(errors="replace")
        origin = _Origin(normal_url(url), url, typed_by=analyst())
        keep_text(self._folder, data, origin.name)
        return self._keep(data, self._document_at(url, data), origin)

    def keep_page(self, address: str, page: Page) -> str:
        url = _address(address)
        was_redirected = normal_url(page.url) != normal_url(address)
        final_url = redacted(page.url) if was_redirected else ""
        origin = _Origin(normal_url(url), url, final_url)
        keep_text(self._folder, page.content, origin.name, page.charset)
        return self._keep(page.content, self._document_at(url, page.content), origin)

    def _document_at(self, url: str, data: bytes) -> str:
        """The document with this address, or one that is this very file and has no address yet, or else a new one."""
        address = normal_url(url)
        document = self._by_address.get(address)
        if document and normal_url(self._latest[document].url) == address:
            return document
        same_file = self._version_with(data)
        if same_file and not same_file.url:
            return same_file.document
        return document_id(address)

    def _version_with(self, data: bytes) -> Added | None:
        """The latest version of a document, if that is this very file."""
        file_checksum = checksum(data)
        document = self._by_content.get(file_checksum)
        if document and self._latest[document].checksum == file_checksum:
            return self._latest[document]
        return None

    def _keep(self, data: bytes, document: str, origin: _Origin) -> str:
        file_checksum = checksum(data)
        path = f"{ADDED}/{_file_name(origin.name, file_checksum, kind_of(data))}"
        write(self._folder.path / path, data)
        version = Added(document=document, path=path, name=origin.name, url=origin.url, checksum=file_checksum)
        if origin.final_url:  # Only the fields that are set are written.
            version.final_url = origin.final_url
        if origin.typed_by:
            version.typed_by = origin.typed_by
        DOCUMENT_EVENTS.append(self._folder, version)
        self._remember(version)
        return document

    def _remember(self, version: Added) -> None:
        self._latest[version.document] = version
        self._by_content[version.checksum] = version.document
        self._by_address[normal_url(version.url)] = version.document


def _file_name(name: str, file_checksum: str, suffix: str) -> str:
    """Safe on Windows too: a slug is short and has no dot or space, and with digits after it, it is no CON or NUL."""
    return f"{slug(Path(name).stem)}-{file_checksum[:_VERSION_DIGITS]}.{suffix}"


def _address(url: str) -> str:
    """As it is stored. Empty where it is no address."""
    return redacted(to_item({"url": url}).get("source_url", ""))
