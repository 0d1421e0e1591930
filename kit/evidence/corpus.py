"""All that can be searched and quoted: the saved documents, and the abstracts of scouted sources."""

from collections.abc import Iterator, Mapping

from kit.evidence.steps import steps
from kit.library.describing import guess_authority
from kit.library.document import Document
from kit.library.documents import library, library_revision, text_of
from kit.library.manifest import read_manifest
from kit.library.sources import by_id, last_import_time
from kit.readers.records.source import Source, address_of
from kit.store.cache import cached
from kit.store.files import checksum, now
from kit.store.folder import Folder
from kit.store.lazy import cached_property
from kit.text.identity import find_arxiv, identity_keys
from kit.text.secrets import redacted


class Corpus(Mapping[str, Document]):
    """Documents by their ids. An abstract has its source's id, and is made when it is asked for, as few ever are."""

    def __init__(self, folder: Folder, saved: dict[str, Document]) -> None:
        self.saved = saved
        self.sources = by_id(folder)
        self._folder = folder
        self._manifest = read_manifest(folder)
        self._abstracts: dict[str, Document] = {}
        self._texts: dict[str, str] = {}

    def __eq__(self, other: object) -> bool:
        """A mapping would compare every document, and make every abstract to do so."""
        return self is other

    def __getitem__(self, name: str) -> Document:
        if name in self.saved:
            return self.saved[name]
        if name not in self._abstracts:
            self._abstracts[name] = self._abstract_of(self.sources[name])
        return self._abstracts[name]

    def __iter__(self) -> Iterator[str]:
        yield from self.saved
        yield from (source.id for source in self.sources.values() if source.own_abstract)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def text(self, document: Document) -> str:
        if document.abstract_only:
            return self.sources[document.id].abstract
        if document.checksum not in self._texts:
            self._texts[document.checksum] = text_of(self._folder, document)
        return self._texts[document.checksum]

    def denies(self, name: str) -> bool:
        return name in self and self[name].status == "denied"

    def denies_address(self, url: str) -> bool:
        if self._manifest.scope_of(url) == "denied":
            return True
        return any(key in self._denied_keys for key in identity_keys(url))

    def to_index(self) -> list[Document]:
        """An abstract makes way for its full text. It stays in the corpus, so what rests on it stands."""
        saved = [document for document in self.saved.values() if document.status in ("usable", "out-of-scope")]
        in_full = {document.source for document in saved}
        abstracts = []
        for source in self.sources.values():
            if source.own_abstract and source.id not in in_full and not source.duplicate_of:
                abstracts.append(self[source.id])
        return saved + [abstract for abstract in abstracts if abstract.status == "usable"]

    def _is_tied(self, source: Source) -> bool:
        """Format 1's abstracts may be notes, and so are not searched. One that is tied to a claim stays its support."""
        rows = steps(self._folder).rows.values() if source.may_be_a_note else ()
        return any(row.supports and row.place.document == source.id for row in rows)

    def _abstract_of(self, source: Source) -> Document:
        if not (source.own_abstract or self._is_tied(source)):
            raise KeyError(source.id)
        work = self.sources.get(source.duplicate_of or "", source)
        address = redacted(address_of(source))
        authority, reason = guess_authority([source])
        return Document(
            **source.model_dump(include={"id", "authors", "year", "doi"}),
            title=source.name,
            url=address,
            arxiv=find_arxiv(address),
            status=self._status_of(work),
            source=work.id,
            authority=authority,
            authority_reason=reason,
            saved_at=self.imported_at or now(),
            checksum=checksum(source.abstract),
            abstract_only=True,
        )

    def _status_of(self, work: Source) -> str:
        scope = self._manifest.scope_of(address_of(work), classification="unknown")
        if scope == "denied" or work.id in self._denied_works:
            return "denied"
        if scope == "out-of-scope" or work.out_of_scope:
            return "out-of-scope"
        return "usable"

    @cached_property
    def _denied_works(self) -> set[str]:
        return {document.source for document in self.saved.values() if document.status == "denied"}

    @cached_property
    def _denied_keys(self) -> set[str]:
        denied = [document for document in self.saved.values() if document.status == "denied"]
        return {key for document in denied for key in document.keys}

    @cached_property
    def imported_at(self) -> str:
        return last_import_time(self._folder)


@cached(library_revision)
def corpus(folder: Folder) -> Corpus:
    """The same object is returned until a document, a source or the manifest changes."""
    return Corpus(folder, library(folder))
