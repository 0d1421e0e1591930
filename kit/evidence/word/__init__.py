"""A Word file as Markdown text, with the numbers that Word shows.

mammoth reads the text, but numbers lists and notes in its own way and drops some fields. So the file's XML (`package`)
first gets Word's numbers (`lists`, `notes`) and plainer fields (`fields`), and mammoth's HTML is then put right.
"""

import io
import re
from typing import TYPE_CHECKING

from kit.evidence.limits import refuse_too_much_html, refuse_too_much_xml
from kit.evidence.markup import FIELD, MARK
from kit.evidence.unread import why_zip_unread
from kit.evidence.webpage import page_text, parse_page
from kit.evidence.word import fields, lists, notes
from kit.evidence.word.package import Package
from kit.store.errors import InputError
from kit.store.files import open_zip

if TYPE_CHECKING:
    from bs4 import BeautifulSoup


def word_text(data: bytes, name: str, *, anchors: bool) -> str:
    """With `anchors`, a cross-reference is a link, and the place that it leads to is marked."""
    import mammoth

    archive = open_zip(data, name)
    if reason := why_zip_unread(archive.namelist()):
        raise InputError(reason, name)
    try:
        refuse_too_much_xml(archive, name)
        rewritten, note_labels = _rewritten(Package(archive, name), anchors)
        html = mammoth.convert_to_html(io.BytesIO(rewritten), convert_image=lambda _: []).value
    except InputError:
        raise
    except Exception:  # A damaged file fails in the zip, XML or style reader, each in its own way.
        raise InputError("is not a Word file that can be read. Save it again as .docx.", name) from None
    refuse_too_much_html([html], name)
    page = parse_page(html)
    lists.show_numbers(page)
    notes.show_labels(page, note_labels)
    _unlink_other_fields(page)
    return page_text(page, anchors=anchors)


def _rewritten(package: Package, anchors: bool) -> tuple[bytes, dict[str, str]]:
    """The file for mammoth, and the label of each note."""
    for story in package.stories:
        fields.make_complex(story)
    if anchors:
        fields.link_cross_references(package.document)
    lists.mark_numbers(package)
    note_labels = notes.labels(package)
    return package.without_formatting(), note_labels


def _unlink_other_fields(page: "BeautifulSoup") -> None:
    """A cross-reference to a heading's words, or to a place that is gone, is plain text."""
    places = {element["id"] for element in page.find_all(id=True)}
    for link in page.find_all("a", href=re.compile(f"^#{FIELD}")):
        place = str(link["href"]).removeprefix(f"#{FIELD}")
        if place not in places or not MARK.fullmatch(link.get_text()):
            del link["href"]
