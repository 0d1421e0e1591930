"""The numbers that Word shows before the paragraphs of its lists (ECMA-376 Part 1, 17.9), and for its notes."""

import re
from collections import defaultdict
from string import ascii_lowercase
from typing import Any, NamedTuple

from bs4 import BeautifulSoup

from kit.readers.office import tag_of
from kit.readers.word.package import Package, W, child, element, first_value, value

_BODY_TEXT = "9"  # The outline level of a paragraph that is no heading.
_BOOKMARK = "number="  # mammoth passes bookmarks on, so one carries each paragraph's number.
# "%1." or "[%1]", where %1 is the count of the first level. "%1.%2" and "S%1" are no number that [1] could mean.
_ONE_NUMBER = re.compile(r"(?P<before>[^%\d]*)(?<![A-Za-z])%(?P<level>[1-9])[^%\d]*")
_OPENING_BRACKETS = ("[", "［", "【", "〔")

REFERENCES = (f"{W}footnoteReference", f"{W}endnoteReference")
_DEFAULT_FORMATS = {"footnote": "decimal", "endnote": "lowerRoman"}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_SIGNS = {"lowerLetter": ascii_lowercase, "upperLetter": ascii_lowercase.upper(), "chicago": "*†‡§"}
_LONGEST_LABEL = 12  # Past its last sign a format repeats them, as in "aa". A longer label is given in digits.
_MOST_ROMAN = 3999


def mark_numbers(package: Package) -> None:
    """Give each numbered paragraph a bookmark that names its number."""
    numbering = _Numbering(package)
    # Text boxes are counted apart from the body.
    counts: dict[tuple[bool, str], dict[int, int]] = defaultdict(dict)
    begun: set[tuple[bool, str, int]] = set()
    for paragraph in list(package.document.iter(f"{W}p")):
        list_id, level, is_a_heading = numbering.place_of(paragraph)
        its_list = numbering.lists.get(list_id)
        if not its_list or level not in its_list.levels or not _takes_a_number(paragraph):
            continue
        is_boxed = next(paragraph.iterancestors(f"{W}txbxContent"), None) is not None
        last_numbers = counts[is_boxed, its_list.definition]
        if its_list.levels[level].is_restarted and (is_boxed, list_id, level) not in begun:
            last_numbers.pop(level, None)
        begun.add((is_boxed, list_id, level))
        shown = its_list.levels[level].form.format(_count(last_numbers, its_list.levels, level))
        if shown and not is_a_heading and paragraph.find(f".//{W}t") is not None:
            paragraph.insert(0, element("bookmarkStart", name=_BOOKMARK + shown))


def show_numbers(page: BeautifulSoup) -> None:
    """In mammoth's HTML. An item with no such bookmark gets a bullet."""
    for item in page.find_all("li"):
        item["type"] = "disc"
    for bookmark in page.find_all("a", id=re.compile(f"^{_BOOKMARK}")):
        shown = str(bookmark["id"]).removeprefix(_BOOKMARK)
        block = bookmark.parent
        if not block or block.name not in ("li", "p"):
            continue
        if not shown.isdecimal():
            bookmark.replace_with(f"{shown} ")
        elif block.name == "li":
            block.attrs.update(type="1", value=shown)
        else:  # mammoth misses a list that comes from a style's base.
            bookmark.replace_with(f"{shown}. ")


def place_of(reference: Any) -> str:
    """The id that the note has in mammoth's HTML, such as "footnote-2"."""
    kind = tag_of(reference).removesuffix("Reference")
    return f"{kind}-{reference.get(f'{W}id')}"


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


def show_labels(page: BeautifulSoup, note_labels: dict[str, str]) -> None:
    """In mammoth's HTML."""
    for link in page.find_all("a", id=re.compile(r"^(foot|end)note-ref-"), href=True):
        if label := note_labels.get(str(link["href"]).removeprefix("#")):
            link.string = f"[{label}]"
    for item in page.find_all("li", id=True):
        label = note_labels.get(str(item["id"]), "")
        if label.isdecimal():
            item.attrs.update(type="1", value=label)


class _Level(NamedTuple):
    start: int
    is_restarted: bool
    """Whether the list starts anew here, and does not go on from another list of the same definition."""
    restarts_after: int
    """It starts again after an item of one of so many first levels."""
    form: str
    """Such as "{}" or "[{}]". Empty where it shows a bullet, a letter or several numbers."""
    style: str | None


class _WordList(NamedTuple):
    definition: str
    """Lists with one definition share their counts."""
    levels: dict[int, _Level]


def _takes_a_number(paragraph: Any) -> bool:
    is_deleted = child(paragraph, "pPr/rPr/del") is not None
    only_ends_a_section = child(paragraph, "pPr/sectPr") is not None and paragraph.find(f".//{W}r") is None
    return not is_deleted and not only_ends_a_section


class _Numbering:
    """The file's lists, and which of them each paragraph is in."""

    def __init__(self, package: Package) -> None:
        self._package = package
        root = package.part("numbering")
        self._definitions = {each.get(f"{W}abstractNumId"): each for each in root.iterfind(f"{W}abstractNum")}
        self._instances = {each.get(f"{W}numId"): each for each in root.iterfind(f"{W}num")}
        self._styles: dict[str | None, list[Any]] = {}
        self.lists = {list_id: self._list(instance) for list_id, instance in self._instances.items()}

    def place_of(self, paragraph: Any) -> tuple[str, int, bool]:
        """Its list's id, its level there, and whether it is a heading."""
        style_id = value(paragraph, "pPr/pStyle")
        if style_id not in self._styles:
            self._styles[style_id] = self._package.style_and_its_bases(style_id)
        styles = self._styles[style_id]
        list_id = first_value([paragraph, *styles], "pPr/numPr/numId") or ""
        if list_id not in self.lists:
            return "", 0, False
        is_a_heading = first_value([paragraph, *styles], "pPr/outlineLvl") not in (None, _BODY_TEXT)
        level = value(paragraph, "pPr/numPr/ilvl") or _level_of_styles(self.lists[list_id], styles)
        return list_id, int(level), is_a_heading

    def _list(self, instance: Any) -> _WordList:
        definition_id = self._definition_of(instance)
        definition = self._definitions.get(definition_id, element("abstractNum"))
        defined = {_index(level): level for level in definition.iterfind(f"{W}lvl")}
        starts = {}
        for override in instance.iterfind(f"{W}lvlOverride"):
            starts[_index(override)] = value(override, "startOverride")
            if child(override, "lvl") is not None:
                defined[_index(override)] = child(override, "lvl")
        levels = {index: _level(level, index, starts.get(index)) for index, level in defined.items()}
        return _WordList(definition_id, levels)

    def _definition_of(self, instance: Any) -> str:
        """A definition may only name a list style, whose own list then has the levels."""
        definition_id = value(instance, "abstractNumId") or ""
        if definition_id not in self._definitions:
            return definition_id
        styles = self._package.style_and_its_bases(value(self._definitions[definition_id], "numStyleLink"))
        linked = self._instances.get(first_value(styles, "pPr/numPr/numId"), instance)
        return value(linked, "abstractNumId") or ""


def _index(level: Any) -> int:
    return int(level.get(f"{W}ilvl", 0))


def _level_of_styles(its_list: _WordList, styles: list[Any]) -> int:
    """A level names the style that it is for."""
    by_style = {level.style: index for index, level in its_list.levels.items() if level.style}
    for style in styles:
        if style.get(f"{W}styleId") in by_style:
            return by_style[style.get(f"{W}styleId")]
    return int(first_value(styles, "pPr/numPr/ilvl") or 0)


def _level(level: Any, index: int, start_override: str | None) -> _Level:
    return _Level(
        start=int(start_override or value(level, "start") or 0),
        is_restarted=start_override is not None,
        restarts_after=int(value(level, "lvlRestart") or index),
        form=_form(level, index),
        style=value(level, "pStyle"),
    )


def _form(level: Any, index: int) -> str:
    number_format = value(level, "numFmt") or "decimal"
    is_in_digits = number_format.startswith("decimal")  # Also 01, ① and full-width digits.
    text = _ONE_NUMBER.fullmatch(value(level, "lvlText") or "")
    if not is_in_digits or not text or int(text["level"]) != index + 1:
        return ""
    return "[{}]" if text["before"].strip() in _OPENING_BRACKETS else "{}"


def _count(last_numbers: dict[int, int], levels: dict[int, _Level], index: int) -> int:
    """The next number of this level. `last_numbers` has that of each level, and is brought up to date."""
    last_numbers[index] = last_numbers.get(index, levels[index].start - 1) + 1
    for other_index, other in levels.items():
        if other_index < index:  # A level that was skipped has had its first number.
            last_numbers.setdefault(other_index, other.start)
        elif other_index > index and index < other.restarts_after:
            last_numbers.pop(other_index, None)
    return last_numbers[index]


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
        roman = ""
        for sign, worth in _ROMAN.items():
            times, number = divmod(number, worth)
            roman += sign * times
        return roman.upper() if number_format == "upperRoman" else roman
    return str(number)
