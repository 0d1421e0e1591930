"""What is known of one saved document."""

from pydantic import Field

from kit.evidence.manifest import PRIVATE
from kit.sources.identity import normal_url
from kit.store.actors import for_others
from kit.store.files import checksum
from kit.store.records import Record

_ID_DIGITS = 11  # Short enough to type, and too many to collide within one study. Ledgers hold ids, so this stays.


class Document(Record):
    id: str = ""
    path: str = ""
    url: str = ""
    status: str = "usable"
    """usable, no usable content, denied, out-of-scope, or failed for one that could not be added."""
    reason: str = ""
    title: str = ""
    authors: list[str] = []
    year: int | None = None
    doi: str = ""
    arxiv: str = ""
    guessed: list[str] = []
    """The details above that were read off a PDF's first page, and that nobody has confirmed."""
    final_url: str = ""
    """Where its address led, if that was elsewhere."""
    copy_of: str = ""
    """The first document that has the same text."""
    source: str = ""
    """The scouted source that it is a copy of. Failing that, a name for its address or for itself."""
    authority: str = "unknown"
    authority_reason: str = "nothing shows it"
    classification: str = "unknown"
    saved_at: str = ""
    expired: bool = False
    checksum: str = ""
    """Of its text."""
    file_checksum: str = ""
    altered: bool = False
    """Whether the file is no longer as it was received."""
    typed_by: str = ""
    """Who handed its text in, for a copy that was neither fetched nor a file."""
    unread: bool = Field(False, exclude=True)
    """Whether it was triaged by rule, with nobody reading it."""
    abstract_only: bool = Field(False, exclude=True)
    """Whether it is no saved file, but the abstract of a scouted source."""
    arxiv_version: int | None = Field(None, exclude=True)
    """By the stamp on its first page, or else by its own address."""
    is_preprint: bool = Field(False, exclude=True)
    """By the same signs. Its scouted source may be the published article all the same."""
    first_line: int = Field(1, exclude=True)
    """The line at which its text starts, below any front matter."""
    links: list[str] = Field([], exclude=True)
    """The identity keys of what it links to or cites."""
    keys: list[str] = Field([], exclude=True)
    """The identity keys of its addresses and identifiers."""

    @property
    def address(self) -> str:
        if self.arxiv and not self.url:
            return f"https://arxiv.org/abs/{self.arxiv}"
        return self.url

    @property
    def authority_is_guessed(self) -> bool:
        return self.authority_reason.startswith("guessed")

    @property
    def doubt(self) -> str:
        if not self.typed_by:
            return ""
        return f"Its text was typed in by {for_others(self.typed_by)}, and was not fetched from its address."

    @property
    def is_private(self) -> bool:
        return self.classification in PRIVATE

    @property
    def is_pdf(self) -> bool:
        return self.path.lower().endswith(".pdf")

    def is_at(self, url: str) -> bool:
        return normal_url(url) in (normal_url(self.url), normal_url(self.final_url))


def document_id(origin: str) -> str:
    """The id of the document that came from a path or an address."""
    return f"d{checksum(origin)[:_ID_DIGITS]}"


def unscouted_source_id(identity_key: str) -> str:
    """Documents at one address are one source, even where nobody scouted it."""
    return f"a{checksum(identity_key)[:_ID_DIGITS]}"
