"""All that a study has: its scouted sources, and the documents that were added or that workers saved."""

from collections import defaultdict
from collections.abc import Container
from datetime import UTC, datetime, timedelta

from kit.library.describing import describe, guess_authority
from kit.library.document import (
    DOCUMENT_EVENTS,
    Added,
    Document,
    Labelled,
    Removed,
    corrections_of,
    document_id,
    events_of,
    latest_versions,
)
from kit.library.inventories import as_scouted, inventory_revision, last_import_time, source_keys
from kit.library.lookups import retracted_keys
from kit.library.manifest import Manifest, read_manifest
from kit.library.matching import Matcher
from kit.library.sources import by_id, sources_revision
from kit.library.texts import (
    KEPT_TEXTS,
    Facts,
    FileStates,
    body_at,
    facts_of,
    files_under,
    keep_text_at,
    kept_text_name,
)
from kit.library.titles import tell_apart
from kit.readers.records.source import Mark, Source, address_of
from kit.store.actors import Actor
from kit.store.cache import cached, cached_each
from kit.store.errors import NoSuch
from kit.store.files import checksum, now
from kit.store.folder import Folder
from kit.store.lazy import cached_property
from kit.text.identity import (
    find_arxiv,
    identity_keys,
    site_of,
)
from kit.text.secrets import redacted

ADDED = "raw/added"


class Library:
    """The one place that knows what the manifest denies, and which document an address or a reference means.

    An abstract can be searched and quoted as a document with its source's id. It is made when it is asked for, as few
    ever are.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.manifest = read_manifest(folder)
        self.sources = by_id(folder)
        self.documents = _saved_documents(folder, self.manifest, self.sources)
        """The saved ones by their ids, denied ones too."""
        self._abstracts: dict[str, Document] = {}
        self._texts: dict[str, str] = {}

    def document(self, name: str) -> Document | None:
        """A saved one or an abstract."""
        if name in self.documents:
            return self.documents[name]
        source = self.sources.get(name)
        return self.abstract_of(source) if source and source.own_abstract else None

    def __getitem__(self, name: str) -> Document:
        """For one that is known to be there."""
        return self.documents.get(name) or self.abstract_of(self.sources[name])

    def named(self, name: str) -> Document:
        """One that may be used, by its id, its address or the name of its file."""
        by_file = (document for document in self.documents.values() if document.file_name == name and name)
        document = self.document(name) or next(by_file, None) or self.saved_at(name)
        if not (document and document.is_in_scope):
            message = f'no document "{name}" is in scope. Add it first. `axiskit documents` lists their ids.'
            raise NoSuch("document", message, field="document")
        return document

    def text(self, document: Document) -> str:
        if document.abstract_only:
            return self.sources[document.id].abstract
        if document.checksum not in self._texts:
            self._texts[document.checksum] = body_at(self._folder, document.path)
        return self._texts[document.checksum]

    def keep_text(self, document: Document) -> None:
        """For a decision that rests on a worker's file. An added document's text was kept when it was added."""
        if not (document.abstract_only or document.path.startswith(ADDED)):
            keep_text_at(self._folder, document.path)

    def searchable(self) -> list[Document]:
        """An abstract makes way for its full text. It is still a document, so what rests on it stands."""
        saved = [document for document in self.documents.values() if document.status in ("usable", "out-of-scope")]
        in_full = {document.source for document in saved}
        alone = [source for source in self.in_scope if source.own_abstract and source.id not in in_full]
        abstracts = map(self.abstract_of, alone)
        return saved + [abstract for abstract in abstracts if abstract.status == "usable"]

    def abstract_of(self, source: Source) -> Document:
        if source.id not in self._abstracts:
            work = self.sources.get(source.duplicate_of or "", source)
            address = redacted(address_of(source))
            scope = self.manifest.scope_of(address_of(work), classification="unknown")
            if work.id in self.denied:
                scope = "denied"
            abstract = Document(
                **source.model_dump(include={"id", "authors", "year", "doi"}),
                title=source.name,
                url=address,
                arxiv=find_arxiv(address),
                status="usable" if scope == "in-scope" else scope,
                source=work.id,
                saved_at=self.imported_at or now(),
                checksum=checksum(source.abstract),
                abstract_only=True,
            )
            guess_authority(abstract, [source])
            if work.retracted:
                _mark_as_retracted(abstract)
            self._abstracts[source.id] = abstract
        return self._abstracts[source.id]

    def copies_of(self, document: Document) -> list[str]:
        """The ids of its source's other documents, and of its abstract."""
        names = dict.fromkeys([*self._of_source.get(document.source, ()), document.source])
        return [name for name in names if name != document.id]

    @cached_property
    def _of_source(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for document in self.documents.values():
            names[document.source].append(document.id)
        return names

    def ruling_on(self, document: Document) -> Mark | None:
        """The mark by which its source is ruled out, if it is."""
        source = self.sources.get(document.source)
        return source.marks[-1] if source and source.out_of_scope else None

    @cached_property
    def denied(self) -> set[str]:
        """The ids of the sources that the manifest denies, scouted or not. A duplicate goes by its first copy."""
        denied = {document.source for document in self.documents.values() if document.status == "denied"}
        if self.manifest.exclude:
            for source in self.sources.values():
                if self.manifest.scope_of(address_of(source)) == "denied":
                    denied.add(source.duplicate_of or source.id)
        return denied

    @cached_property
    def shown(self) -> dict[str, Source]:
        """Every scouted source but the denied ones and their copies."""
        return {name: source for name, source in self.sources.items() if not source.is_among(self.denied)}

    @cached_property
    def in_scope(self) -> list[Source]:
        """What planning works on and every count follows: no duplicates, and nothing denied or ruled out."""
        return [source for source in self.shown.values() if not (source.duplicate_of or source.out_of_scope)]

    def denies(self, name: str) -> bool:
        document = self.document(name)
        return document is not None and document.status == "denied"

    def denies_address(self, url: str) -> bool:
        if self.manifest.scope_of(url) == "denied":
            return True
        return any(key in self._denied_keys for key in identity_keys(url))

    @cached_property
    def _denied_keys(self) -> set[str]:
        denied = [document for document in self.documents.values() if document.status == "denied"]
        return {key for document in denied for key in document.keys}

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self._folder, self.documents)

    def saved_at(self, url: str) -> Document | None:
        return next(iter(self.matcher.copies_at(url)), None)

    @cached_property
    def imported_at(self) -> str:
        return last_import_time(self._folder)


def library_revision(folder: Folder) -> object:
    """Changes with any document, source or rule of the manifest, and each day, as documents expire."""
    return _documents_revision(folder), sources_revision(folder), datetime.now(UTC).date()


def _documents_revision(folder: Folder) -> object:
    files = _document_files(folder), files_under(folder, KEPT_TEXTS)
    return files, DOCUMENT_EVENTS.revision(folder), read_manifest(folder).checksum


@cached(library_revision)
def library(folder: Folder) -> Library:
    """The same object is returned until a document, a source or the manifest changes."""
    return Library(folder)


def _saved_documents(folder: Folder, manifest: Manifest, scouted: dict[str, Source]) -> dict[str, Document]:
    """One that was removed while private stays denied, with no text."""
    saved = _removed_while_private(folder) | _read_documents(folder, scouted)
    retracted = set(retracted_keys(folder))
    for document in saved.values():
        source = scouted.get(document.source)
        if retracted.intersection(document.keys) or (source and source.retracted):
            _mark_as_retracted(document)
    for label in events_of(folder, Labelled):
        _apply_label(label, saved)
    _join_copies(saved, scouted)
    _apply_manifest(manifest, saved)
    tell_apart(saved.values())
    return {name: document for name, document in saved.items() if document.saved_at or document.status == "denied"}


def _mark_as_retracted(document: Document) -> None:
    """Its review no longer speaks for it."""
    document.retracted = True
    if document.authority == "reviewed":
        document.authority = "secondary"
        document.authority_reason = "as it was retracted"


def _removed_while_private(folder: Folder) -> dict[str, Document]:
    """Or else removing a private document would show its source's title and abstract again."""
    removals = {removal.document: removal for removal in events_of(folder, Removed)}
    kept = {}
    for name, removal in removals.items():
        if removal.classification:
            fields = removal.model_dump(include={"source", "keys", "classification"})
            kept[name] = Document(id=name, path=f"{ADDED}/{name}", **fields)
    return kept


def _document_files(folder: Folder) -> FileStates:
    return files_under(folder, "triaged") | files_under(folder, "raw")


def _read_documents(folder: Folder, scouted: dict[str, Source]) -> dict[str, Document]:
    files = _document_files(folder)
    versions = [version for version in latest_versions(folder) if version.path in files]
    versions += _saved_by_workers(files)
    facts_at = _read_facts(folder, {version.path: files[version.path] for version in versions})
    corrections = corrections_of(folder)
    owners = {key: scouted[name] for key, name in source_keys(folder).items()} if versions else {}
    saved = {}
    for version in versions:
        facts = facts_at[version.path]
        corrected = corrections.get((version.document, facts.file_checksum), {})
        saved[version.document] = describe(version, facts, corrected, owners)
    return saved


def _saved_by_workers(files: FileStates) -> list[Added]:
    """The ledger has no event for these, so one is made up from each file. Triaged files come before raw ones."""
    paths = [path for path in files if not path.startswith(ADDED)]
    paths.sort(key=lambda path: (path.startswith("raw/"), path))
    versions = []
    for path in paths:
        _, nanoseconds = files[path]
        saved_at = datetime.fromtimestamp(nanoseconds / 1e9, UTC).isoformat()
        versions.append(Added(document=document_id(path), path=path, name="", url="", checksum="", at=saved_at))
    return versions


def _read_facts(folder: Folder, files: FileStates) -> dict[str, Facts]:
    """Only the files that changed are opened, and those whose kept text did."""
    kept = files_under(folder, KEPT_TEXTS)
    kept_for = {added.path: kept.get(kept_text_name(added.checksum)) for added in events_of(folder, Added)}
    paths = {(path, state, kept_for.get(path)): path for path, state in files.items()}
    stored = cached_each(folder, "documents", paths, lambda path: facts_of(folder, path), "Reading documents")
    return {path: Facts(**fields) for path, fields in zip(files, stored, strict=True)}


def _apply_label(label: Labelled, saved: dict[str, Document]) -> None:
    chosen = [saved[name] for name in label.documents if name in saved]
    if label.site:
        chosen += [document for document in saved.values() if _is_on_site(document.url, label.site)]
    for document in chosen:
        if label.classification:
            document.classification = label.classification
        if label.authority:
            document.authority = label.authority
            document.authority_reason = f"set by {Actor.named(label.by).public_name}"
            document.authority_is_guessed = False


def _is_on_site(url: str, site: str) -> bool:
    """Or on a subdomain of it."""
    return f".{site_of(url)}".endswith(f".{site}")


def _join_copies(saved: dict[str, Document], scouted: Container[str]) -> None:
    """Copies of one text are one source. One that was saved for a scouted source still counts for that.

    Where one copy is private, all are.
    """
    usable = [document for document in saved.values() if document.status == "usable" and document.checksum]
    usable.sort(key=lambda document: document.source not in scouted)
    private = {document.checksum: document.classification for document in usable if document.is_private}
    first_with_text: dict[str, Document] = {}
    for document in usable:
        first = first_with_text.setdefault(document.checksum, document)
        if first is document:
            continue
        document.copy_of = first.id
        if first.checksum in private:
            first.classification = document.classification = private[first.checksum]
        if document.source not in scouted:
            document.source = first.source


def _apply_manifest(manifest: Manifest, saved: dict[str, Document]) -> None:
    oldest_allowed = ""
    if manifest.max_age_days:
        today = datetime.now(UTC).date()
        oldest_allowed = (today - timedelta(manifest.max_age_days)).isoformat()
    for document in saved.values():
        scope = manifest.scope_of(document.url, document.path, document.classification)
        if document.final_url and manifest.scope_of(document.final_url) == "denied":
            scope = "denied"
        if scope != "in-scope":
            document.status = scope
        document.expired = document.saved_at < oldest_allowed


@cached(_documents_revision, inventory_revision)
def denied_ids(folder: Folder) -> list[str]:
    """Of scouted sources. No placing or marking of one changes them."""
    denied = library(folder).denied
    return sorted(denied & by_id(folder).keys()) if denied else []


def scouted_in_view(folder: Folder) -> list[Source]:
    denied = set(denied_ids(folder))
    return [source for source in as_scouted(folder) if source.id not in denied]


def view_revision(folder: Folder) -> object:
    return sources_revision(folder), denied_ids(folder)
