"""Any document as Markdown text. The content decides the format. A form feed ends each page of a PDF."""

import ctypes
import io
import re
import threading
import warnings
from typing import Any

from kit.store.errors import InputError
from kit.store.files import decode, open_zip

MAX_PAGES = 5000
_pdfium = threading.Lock()  # PDFium is not safe in threads.


def kind_of(data: bytes) -> str:
    """pdf, docx, html or md."""
    if b"%PDF-" in data[:20]:
        return "pdf"
    if data.startswith(b"PK\x03\x04"):
        return "docx"
    page = r"\s*(<!--.{0,2000}?-->\s*|<\?xml[^>]*>\s*){0,5}<(!doctype html|html|head|body|meta|title|article|h1>|p>)"
    head = re.sub(rb"[^\x01-\x7f]", b"", data[:4000]).decode()  # Tags are ASCII in every encoding.
    return "html" if re.match(page, head, re.I | re.S) else "md"


def to_text(data: bytes, name: str, *, whole: bool = False) -> str:
    """Of a web page only the article is taken, without its menus, unless it is wanted `whole`."""
    try:
        match kind_of(data):
            case "pdf":
                with _pdfium:
                    return _pdf(data, name)
            case "docx":
                return _markdown(_word(data, name))
            case "html":
                return _markdown(decode(data)) if whole else _article(decode(data))
    except RecursionError:
        raise InputError("nests too deeply to be read. Save it as text.", name) from None
    if "\0" in (text := decode(data)):
        raise InputError("is not Markdown, text, HTML, PDF or Word (.docx). Save it as one of those.", name)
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


def _pdf(data: bytes, name: str) -> str:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise InputError(f"has over {MAX_PAGES:,} pages. Split it.", name)
            return "\n\f".join(_paragraphs(_page_with_links(document, page)) for page in document)
    except pypdfium2.PdfiumError:
        raise InputError("is a PDF that is cut off, damaged or locked. Save it again.", name) from None


def _page_with_links(document: Any, page: Any) -> str:
    """A link's address is not in the page's text, so it is put after the last character that the link covers."""
    from pypdfium2 import raw

    text, links = page.get_textpage(), {}
    position, link, box = ctypes.c_int(0), raw.FPDF_LINK(), raw.FS_RECTF()
    while raw.FPDFLink_Enumerate(page, position, link):
        address = ctypes.create_string_buffer(4000)
        raw.FPDFAction_GetURIPath(document, raw.FPDFLink_GetAction(link), address, len(address))
        raw.FPDFLink_GetAnnotRect(link, box)
        last = text.get_index(box.right - 1, (box.top + box.bottom) / 2, 6, 6)
        if address.value.startswith(b"http") and last is not None:
            links[last + 1] = f"[]({address.value.decode(errors='replace')})"
    cuts = [0, *sorted(links), text.count_chars()]
    pieces = [text.get_text_range(a, b - a) + links.pop(b, "") for a, b in zip(cuts, cuts[1:], strict=False) if b > a]  # noqa: RUF007
    return re.sub("[\x02\ufffe]", "", "".join(pieces))


def _paragraphs(page: str) -> str:
    """A line that fills the column runs on into the next, unless that one starts an item."""
    lines = [line.strip() for line in page.splitlines()]
    widths = [len(re.sub(r"\[\]\(\S*\)", "", line).encode()) for line in lines]
    full, text = 0.7 * sorted(widths or [0])[len(widths) * 9 // 10], []
    for number, line in enumerate(lines):
        runs_on = number and widths[number - 1] > max(full, 30) and not re.match(r"\[\d+\] |\d{1,3}[.)] |[•*-] ", line)
        broken_word = re.search(r"([\u3400-\u9fff]|://\S*-)$", lines[number - 1])
        text += ["" if broken_word else " ", line] if runs_on else ["\n\n", line]
    return "".join(text).strip()
