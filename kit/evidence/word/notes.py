"""The labels that Word shows for footnotes and endnotes (ECMA-376 Part 1, 17.11)."""

import re
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

from kit.evidence.office import tag_of
from kit.evidence.word.package import Package, W, element, first_value

if TYPE_CHECKING:
    from bs4 import BeautifulSoup

REFERENCES = (f"{W}footnoteReference", f"{W}endnoteReference")
_DEFAULT_FORMATS = {"footnote": "decimal", "endnote": "lowerRoman"}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_SIGNS = {"lowerLetter": ascii_lowercase, "upperLetter": ascii_lowercase.upper(), "chicago": "*†‡§"}
_LONGEST_LABEL = 12  # Past its last sign a format repeats them, as in "aa". A longer label is given in digits.
_MOST_ROMAN = 3999


def place_of(reference: Any) -> str:
    """The id that the note has in mammoth's HTML, such as "footnote-2"."""
    return f"{_kind_of(reference)}-{reference.get(f'{W}id')}"


def labels(package: Package) -> dict[str, str]:
    """By each note's place. A second reference to a note becomes a link, or mammoth would list the note again."""
    found: dict[str, str] = {}
    for kind in _DEFAULT_FORMATS:
        count = 0
        for section, contents in _sections(package.document, kind):
            settings = [section, package.part("settings")]
            number_format = first_value(settings, f"{kind}Pr/numFmt") or _DEFAULT_FORMATS[kind]
            start = int(first_value(settings, f"{kind}Pr/numStart") or 1)
            restart = first_value(settings, f"{kind}Pr/numRestart")
            if restart in ("eachSect", "eachPage"):
                count = 0
            for mark in contents:
                if mark.tag not in REFERENCES:
                    count = 0 if restart == "eachPage" else count
                elif place_of(mark) in found:
                    _link_again(mark, found[place_of(mark)])
                elif mark.get(f"{W}customMarkFollows") in ("1", "true", "on"):
                    found[place_of(mark)] = _take_custom_mark(mark)
                else:
                    found[place_of(mark)] = _formatted(start + count, number_format)
                    count += 1
    return found


def show_labels(page: "BeautifulSoup", note_labels: dict[str, str]) -> None:
    """In mammoth's HTML."""
    for link in page.find_all("a", id=re.compile(r"^(foot|end)note-ref-"), href=True):
        if label := note_labels.get(str(link["href"]).removeprefix("#")):
            link.string = f"[{label}]"
    for item in page.find_all("li", id=True):
        label = note_labels.get(str(item["id"]), "")
        if label.isdecimal():
            item.attrs.update(type="1", value=label)


def _kind_of(reference: Any) -> str:
    return tag_of(reference).removesuffix("Reference")


def _sections(document: Any, kind: str) -> list[tuple[Any, list[Any]]]:
    """Each section's properties, with its references of this kind and the ends of its pages as Word last set them."""
    sections = []
    contents: list[Any] = []
    for block in document.iterfind(f"{W}body/*"):
        for mark in block.iter(f"{W}{kind}Reference", f"{W}lastRenderedPageBreak", f"{W}br"):
            if tag_of(mark) != "br" or mark.get(f"{W}type") == "page":
                contents.append(mark)
        if (properties := next(block.iter(f"{W}sectPr"), None)) is not None:
            sections.append((properties, contents))
            contents = []
    return [*sections, (element("sectPr"), contents)]


def _link_again(reference: Any, label: str) -> None:
    raised = element("rPr", element("vertAlign", val="superscript"))
    run = element("r", raised, element("t", text=f"[{label}]"))
    reference.getparent().addnext(element("hyperlink", run, anchor=place_of(reference)))
    reference.getparent().remove(reference)


def _take_custom_mark(reference: Any) -> str:
    """A sign that the writer chose follows the reference, and takes no number."""
    sign = reference.getnext()
    if sign is None or tag_of(sign) not in ("t", "sym"):
        return "*"
    reference.getparent().remove(sign)
    return re.sub(r"[\s\[\]]", "", sign.text or "")[:_LONGEST_LABEL] or "*"


def _formatted(number: int, number_format: str) -> str:
    """In digits, where the format is one of the many for other scripts."""
    if number_format in _SIGNS and number > 0:
        signs = _SIGNS[number_format]
        rounds, position = divmod(number - 1, len(signs))
        if rounds < _LONGEST_LABEL:
            return signs[position] * (rounds + 1)
    if number_format.endswith("Roman") and 0 < number <= _MOST_ROMAN:
        roman = _roman(number)
        return roman.upper() if number_format == "upperRoman" else roman
    return str(number)


def _roman(number: int) -> str:
    letters = ""
    for sign, worth in _ROMAN.items():
        times, number = divmod(number, worth)
        letters += sign * times
    return letters
