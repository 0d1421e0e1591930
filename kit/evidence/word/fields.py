"""Word's fields (ECMA-376 Part 1, 17.16), in the forms that mammoth reads."""

import re
from typing import Any

from kit.evidence.markup import FIELD
from kit.evidence.office import tag_of
from kit.evidence.word import notes
from kit.evidence.word.package import W, element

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
    for mark in document.iter(f"{W}bookmarkStart", f"{W}bookmarkEnd", *notes.REFERENCES):
        match tag_of(mark):
            case "bookmarkStart":
                open_bookmarks[mark.get(f"{W}id")] = mark.get(f"{W}name")
            case "bookmarkEnd":
                open_bookmarks.pop(mark.get(f"{W}id"), None)
            case _:
                places |= dict.fromkeys(open_bookmarks.values(), notes.place_of(mark))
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
