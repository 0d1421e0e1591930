"""A Word file as Markdown text, with the numbers that Word shows.

mammoth reads the text, but numbers lists and notes in its own way and drops some fields. So the file's XML (`package`)
first gets Word's numbers (`lists`, `notes`) and plainer fields (`fields`), and mammoth's HTML is then put right.
"""

import io
import re
from typing import TYPE_CHECKING, Any

from kit.readers.limits import refuse_too_much_html, refuse_too_much_xml, why_zip_unread
from kit.readers.markup import FIELD, MARK
from kit.readers.office import tag_of
from kit.readers.pages import page_text, parse_page
from kit.readers.word import numbering
from kit.readers.word.package import Package, W, element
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
    numbering.show_numbers(page)
    numbering.show_labels(page, note_labels)
    _unlink_other_fields(page)
    return page_text(page, anchors=anchors)


def _rewritten(package: Package, anchors: bool) -> tuple[bytes, dict[str, str]]:
    """The file for mammoth, and the label of each note."""
    for story in package.stories:
        make_complex(story)
    if anchors:
        link_cross_references(package.document)
    numbering.mark_numbers(package)
    note_labels = numbering.labels(package)
    return package.without_formatting(), note_labels


def _unlink_other_fields(page: "BeautifulSoup") -> None:
    """A cross-reference to a heading's words, or to a place that is gone, is plain text."""
    places = {element["id"] for element in page.find_all(id=True)}
    for link in page.find_all("a", href=re.compile(f"^#{FIELD}")):
        place = str(link["href"]).removeprefix(f"#{FIELD}")
        if place not in places or not MARK.fullmatch(link.get_text()):
            del link["href"]


_CROSS_REFERENCE = re.compile(
    r'\s*(?P<kind>NOTEREF|REF)\s+"?(?P<bookmark>[^\s"\\]{1,100})(?P<switches>.*)', re.I | re.S
)
_OF_A_PARAGRAPH = re.compile(r"\\[nrw]\b", re.I)  # Switches that ask for the number of the bookmark's paragraph.


def make_complex(story: Any) -> None:
    """mammoth drops a simple field with its text, and reads the same field between a begin and an end."""
    for simple in list(story.iter(f"{W}fldSimple")):
        instruction = element("r", element("instrText", text=simple.get(f"{W}instr", "")))
        for run in [_mark("begin"), instruction, _mark("separate"), *simple, _mark("end")]:
            simple.addprevious(run)
        simple.getparent().remove(simple)


def link_cross_references(document: Any) -> None:
    """Make each one a link to the note or paragraph that it is for."""
    notes_by_bookmark = _notes_by_bookmark(document)
    instruction: list[Any] = []  # Word may cut it into several pieces.
    for mark in document.iter(f"{W}fldChar", f"{W}instrText"):
        if tag_of(mark) == "instrText":
            instruction.append(mark)
        else:
            _link(instruction, notes_by_bookmark)
            instruction = []


def _mark(kind: str) -> Any:
    return element("r", element("fldChar", fldCharType=kind))


def _notes_by_bookmark(document: Any) -> dict[str, str]:
    """The place of the first note that each bookmark holds."""
    places: dict[str, str] = {}
    open_bookmarks = {}
    for mark in document.iter(f"{W}bookmarkStart", f"{W}bookmarkEnd", *numbering.REFERENCES):
        match tag_of(mark):
            case "bookmarkStart":
                open_bookmarks[mark.get(f"{W}id")] = mark.get(f"{W}name")
            case "bookmarkEnd":
                open_bookmarks.pop(mark.get(f"{W}id"), None)
            case _:
                places |= dict.fromkeys(open_bookmarks.values(), numbering.place_of(mark))
                open_bookmarks.clear()
    return places


def _link(instruction: list[Any], notes_by_bookmark: dict[str, str]) -> None:
    reference = _CROSS_REFERENCE.match("".join(piece.text or "" for piece in instruction))
    if not reference:
        return
    place = reference["bookmark"]
    if not _OF_A_PARAGRAPH.search(reference["switches"]):
        place = notes_by_bookmark.get(place, place)
    for piece in instruction:
        piece.text = ""
    instruction[0].text = f'HYPERLINK \\l "{FIELD}{place}"'
