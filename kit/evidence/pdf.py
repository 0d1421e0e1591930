"""A PDF as Markdown text. A form feed ends each page."""

import ctypes
import re
import threading
from typing import Any

from kit.store.errors import InputError

MAX_PAGES = 5000
_pdfium = threading.Lock()  # PDFium is not safe in threads.


def pdf_text(data: bytes, name: str) -> str:
    import pypdfium2

    try:
        with _pdfium, pypdfium2.PdfDocument(data) as document:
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
