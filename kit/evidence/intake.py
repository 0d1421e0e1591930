"""Which document a file becomes, and keeping it as it was received."""

from pathlib import Path

from kit.evidence.convert import kind_of
from kit.evidence.documents import ADDED, LEDGER, additions, edits
from kit.evidence.secrets import redacted
from kit.evidence.texts import front_matter, keep_text
from kit.sources.fields import to_item
from kit.sources.identity import normal_url
from kit.sources.web import Page
from kit.store import dict_ledger as ledger
from kit.store import yamlfile
from kit.store.files import checksum, slug, write
from kit.store.folder import Folder


def id_of(origin: str) -> str:
    return f"d{checksum(origin)[:11]}"


class Intake:
    """Each method saves a version of a document, and gives the document's id."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._latest: dict[str, ledger.Event] = {}
        self._by_content: dict[str, str] = {}
        self._by_address: dict[str, str] = {}
        for event in additions(folder).values():
            self._note(event)
        for edit in edits(folder):
            latest = self._latest.get(edit["document"])
            if latest and latest["checksum"] == edit["checksum"] and "url" in edit["fields"]:
                self._note(latest | {"url": edit["fields"]["url"]})

    def keep_file(self, data: bytes, name: str, url: str, document: str) -> str:
        """With no address, given or in its front matter, it is `document`, unless the study has that file already."""
        head = front_matter(keep_text(self._folder, data, name))[0]
        if url := _address(url or to_item(head).get("source_url", "")):
            return self._keep(data, self._at(url, data), {"name": name, "url": url})
        held = self._holding(data)
        if held and (document not in self._latest or document == held["document"]):
            origin: dict[str, str] = {key: held[key] for key in ("name", "url", "final_url", "typed_by") if key in held}
            return self._keep(data, held["document"], origin)
        return self._keep(data, document, {"name": name, "url": ""})

    def keep_typed(self, text: str, url: str, title: str) -> str:
        """Front matter of the kit's comes first, so that the text cannot state its own authority."""
        url = _address(url)
        data = f"---\n{yamlfile.dumps({'title': title or url})}---\n{text}".encode(errors="replace")
        origin = {"name": normal_url(url), "url": url, "typed_by": ledger.analyst()}
        keep_text(self._folder, data, origin["name"])
        return self._keep(data, self._at(url, data), origin)

    def keep_page(self, address: str, page: Page) -> str:
        url = _address(address)
        origin = {"name": normal_url(url), "url": url}
        if normal_url(page.url) != normal_url(address):
            origin["final_url"] = redacted(page.url)
        keep_text(self._folder, page.content, origin["name"], page.charset)
        return self._keep(page.content, self._at(url, page.content), origin)

    def _at(self, url: str, data: bytes) -> str:
        """The document with this address, or one that is this very file and has no address yet."""
        document = self._by_address.get(normal_url(url), "")
        if document and normal_url(self._latest[document]["url"]) == normal_url(url):
            return document
        held = self._holding(data)
        return held["document"] if held and not held["url"] else id_of(normal_url(url))

    def _holding(self, data: bytes) -> ledger.Event | None:
        content = checksum(data)
        latest = self._latest.get(self._by_content.get(content, ""))
        return latest if latest and latest["checksum"] == content else None

    def _keep(self, data: bytes, document: str, origin: dict[str, str]) -> str:
        content = checksum(data)
        path = f"{ADDED}/{slug(Path(origin['name']).stem)}-{content[:12]}.{kind_of(data)}"
        write(self._folder.path / path, data)
        event = {"event": "add", "document": document, "path": path, **origin, "checksum": content}
        ledger.append(self._folder, LEDGER, event)
        self._note(event)
        return document

    def _note(self, event: ledger.Event) -> None:
        self._latest[event["document"]] = event
        self._by_content[event["checksum"]] = event["document"]
        self._by_address[normal_url(event["url"])] = event["document"]


def _address(url: str) -> str:
    return redacted(to_item({"url": url}).get("source_url", ""))
