"""Any document as Markdown text. The content decides the format. A form feed ends each page or slide."""

import io
import re
import zipfile
from typing import Any, NamedTuple

from kit.readers.hwpx import hwpx_text
from kit.readers.limits import refuse_large_tables, refuse_too_much_html, why_unread
from kit.readers.pages import article_text, is_html, is_mhtml, mhtml_text, whole_text
from kit.readers.pdf import pdf_text
from kit.readers.slides import slides_text
from kit.readers.word import word_text
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import decode
from kit.store.records import plain_key

# Up to 200 lines that could be YAML, between two lines of "---".
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?P<fields>(?:[\w\"' #-].*\n|\n){0,200}?)---[ \t]*(?:\n|$)")
_KEY_AND_VALUE = re.compile(r"^(\w+): *(.*)", re.M)


class FrontMatter(NamedTuple):
    fields: dict[str, Any]
    end: int
    """Where the body starts."""


SUFFIXES = (".md", ".markdown", ".txt", ".html", ".htm", ".mhtml", ".mht", ".pdf", ".docx", ".pptx", ".hwpx")
FORMATS = "Markdown, text, HTML, MHTML, PDF, Word (.docx), PowerPoint (.pptx) or Hangul (.hwpx)"
_ZIP = b"PK\x03\x04"
_PDF_START_BYTES = 20  # A few stray bytes may come before a PDF's signature.
_END_BYTES = 16_000  # So much of each end is looked at. A saved page's headers hold its whole address and title.


def kind_of(data: bytes) -> str:
    """The suffix under which it is stored: pdf, docx, pptx, hwpx, mhtml, html or md."""
    if b"%PDF-" in data[:_PDF_START_BYTES]:
        return "pdf"
    if data.startswith(_ZIP):
        members = _members(data)
        if "ppt/presentation.xml" in members:
            return "pptx"
        if "Contents/content.hpf" in members:
            return "hwpx"
        return "docx"
    start = _ascii(data[:_END_BYTES])
    if is_mhtml(start):
        return "mhtml"
    end = _ascii(data[-_END_BYTES:])
    if is_html(start, end):
        return "html"
    return "md"


def to_text(data: bytes, name: str, *, whole: bool = False, charset: str = "") -> str:
    """Of a web page only the article is taken, unless it is wanted `whole`. `charset` is what its server declared.

    A report is read `whole`, and the places that its citations lead to are then marked.
    """
    try:
        text = _converted(data, name, whole, charset)
    except RecursionError:
        raise InputError("nests too deeply to be read. Save it as text.", name) from None
    refuse_large_tables(text, name)
    return text


def _converted(data: bytes, name: str, whole: bool, charset: str) -> str:
    match kind_of(data):
        case "pdf":
            return pdf_text(data, name)
        case "docx":
            return word_text(data, name, anchors=whole)
        case "pptx":
            return slides_text(data, name)
        case "hwpx":
            return hwpx_text(data, name)
        case "mhtml":
            return mhtml_text(data, name, whole=whole)
        case "html":
            html = decode(data, charset)
            refuse_too_much_html([html], name)
            return whole_text(html, anchors=True) if whole else article_text(html)
        case _:
            return _plain(data, name, charset)


def _members(data: bytes) -> list[str]:
    """Empty where the zip is damaged, which its reader then reports."""
    try:
        return zipfile.ZipFile(io.BytesIO(data)).namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return []


def _ascii(data: bytes) -> str:
    """Tags and headers are ASCII in every encoding."""
    return data.replace(b"\0", b"").decode("ascii", errors="ignore")


def _plain(data: bytes, name: str, charset: str) -> str:
    if reason := why_unread(data):
        raise InputError(reason, name)
    text = decode(data, charset)
    if "\0" in text:
        raise InputError(f"is not {FORMATS}. Save it as one of those.", name)
    return text.replace("\f", "\n")


def front_matter(text: str) -> FrontMatter:
    block = _FRONT_MATTER.match(text)
    if not block or ":" not in block["fields"]:
        return FrontMatter({}, 0)
    try:
        fields = yamlfile.parse(block["fields"])
    except InputError:  # Workers leave titles with a colon unquoted.
        fields = dict(_KEY_AND_VALUE.findall(block["fields"]))
    if not isinstance(fields, dict):
        return FrontMatter({}, 0)
    return FrontMatter({plain_key(key): value for key, value in fields.items()}, block.end())
