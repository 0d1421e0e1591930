"""Any document as Markdown text. The content decides the format. A form feed ends each page of a PDF."""

import io
import re
import warnings
from typing import Any

from kit.evidence.pdf import pdf_text
from kit.store.errors import InputError
from kit.store.files import decode, open_zip

SUFFIXES = (".md", ".markdown", ".txt", ".html", ".htm", ".mhtml", ".mht", ".pdf", ".docx", ".pptx", ".hwpx")
FORMATS = "Markdown, text, HTML, MHTML, PDF, Word (.docx), PowerPoint (.pptx) or Hangul (.hwpx)"


def kind_of(data: bytes) -> str:
    """pdf, docx, html or md."""
    if b"%PDF-" in data[:20]:
        return "pdf"
    if data.startswith(b"PK\x03\x04"):
        return "docx"
    page = r"\s*(<!--.{0,2000}?-->\s*|<\?xml[^>]*>\s*){0,5}<(!doctype html|html|head|body|meta|title|article|h1>|p>)"
    head = re.sub(rb"[^\x01-\x7f]", b"", data[:4000]).decode()  # Tags are ASCII in every encoding.
    return "html" if re.match(page, head, re.I | re.S) else "md"


def to_text(data: bytes, name: str, *, whole: bool = False, charset: str = "") -> str:
    """Of a web page only the article is taken, without its menus, unless it is wanted `whole`."""
    try:
        match kind_of(data):
            case "pdf":
                return pdf_text(data, name)
            case "docx":
                return _markdown(_word(data, name))
            case "html":
                return _markdown(decode(data, charset)) if whole else _article(decode(data, charset))
    except RecursionError:
        raise InputError("nests too deeply to be read. Save it as text.", name) from None
    if "\0" in (text := decode(data, charset)):
        raise InputError(f"is not {FORMATS}. Save it as one of those.", name)
    return text.replace("\f", "\n")


def _markdown(html: str) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(html, "lxml")
    for hidden in page.select('head, nav, script, style, img, [hidden], [style*="display:none"]'):
        hidden.decompose()
    options: dict[str, Any] = {
        "heading_style": "ATX",
        "sup_symbol": "<sup>",
        "autolinks": False,
        "table_infer_header": True,
    }
    return MarkdownConverter(escape_underscores=False, escape_asterisks=False, **options).convert_soup(page).strip()


def _article(html: str) -> str:
    with warnings.catch_warnings(action="ignore"):  # It asks for a SOCKS package that only its own fetching uses.
        import trafilatura

    text = trafilatura.extract(html, output_format="markdown", include_links=True, include_comments=False)
    text, title = text or _markdown(html), getattr(trafilatura.extract_metadata(html), "title", None)
    return f"# {title}\n\n{text}" if title and not text.startswith("# ") else text


def _word(data: bytes, name: str) -> str:
    import mammoth

    open_zip(data, name)
    try:
        return mammoth.convert_to_html(io.BytesIO(data), convert_image=lambda _: []).value
    except Exception:  # A damaged file fails in the zip, XML or style reader, each in its own way.
        raise InputError("is not a Word file that can be read. Save it again as .docx.", name) from None
