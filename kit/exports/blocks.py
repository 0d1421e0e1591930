"""A document's structure, which each form writes in its own way. Every string in it is plain text, never markup."""

from collections.abc import Sequence
from dataclasses import dataclass

from kit.evidence.secrets import for_sending


@dataclass(frozen=True)
class Span:
    text: str
    link: str = ""
    """A web address, or # and an anchor of this document. Any other is not linked."""
    style: str = ""
    """strong, emphasis, code, quiet, or warning."""

    @property
    def web_address(self) -> str:
        return self.link if self.link.lower().startswith(("http://", "https://")) else ""

    @property
    def anchor(self) -> str:
        return self.link[1:] if self.link.startswith("#") else ""


Text = Sequence[Span | str]


def spans_of(text: Text) -> list[Span]:
    """Every form writes its text through this, so none can write a secret."""
    pieces = [text] if isinstance(text, str) else text
    spans = [Span(piece) if isinstance(piece, str) else piece for piece in pieces]
    return [Span(for_sending(span.text), for_sending(span.link), span.style) for span in spans]


@dataclass
class Heading:
    level: int
    """0 for the title."""
    text: Text
    on_a_new_page: bool = False


@dataclass
class Paragraph:
    text: Text
    style: str = ""
    """quiet, quote, or reference."""
    anchor: str = ""


@dataclass
class Items:
    items: Sequence[Sequence["Block"]]
    """Each begins with a paragraph."""
    first_number: int | None = None
    """None for bullets."""


@dataclass
class Table:
    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]


@dataclass
class Picture:
    """Markdown leaves it out, so its figures must stand beside it."""

    svg: str
    description: str


@dataclass
class Details:
    """Detail that a click opens. Only the page has it."""

    summary: Text
    blocks: Sequence["Block"]
    tint: str = ""
    """The verdict whose colour it takes."""


Block = Heading | Paragraph | Items | Table | Picture | Details


def bullets(texts: Sequence[Text]) -> Items:
    return Items([[Paragraph(text)] for text in texts])
