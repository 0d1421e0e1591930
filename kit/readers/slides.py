"""A PowerPoint file as Markdown text. A form feed ends each slide, as it ends a PDF's page."""

import io
import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby
from typing import Any

from pptx.package import Package

from kit.readers.limits import SizeTally, refuse_past
from kit.readers.office import markdown_table, parse_xml, raised, reading, tag_of
from kit.store.files import open_zip
from kit.text.words import one_line

MAX_TAGS_OF_A_SLIDE = 500_000  # Or of a chart. It is in memory twice while it is read.
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_LINK = re.compile(r"https?://\S{1,2000}")
_TITLES = ("title", "ctrTitle")
_NUMBER_OR_DATE = ("sldNum", "dt")
_LONGEST_FORMAT = 255  # Excel allows no longer one.
_PRINTED_AS_IS = re.compile(r'"[^"]*"|\\.')  # In a format, what is quoted or escaped.
_DAY_ZERO = date(1899, 12, 30)  # A chart counts days as Excel does.


def slides_text(data: bytes, name: str) -> str:
    archive = open_zip(data, name)
    with reading(archive, name, "PowerPoint", ".pptx"):
        # `pptx.Presentation` would refuse a slide show (.ppsx), which differs only in its type.
        deck: Any = Package.open(io.BytesIO(data)).main_document_part
        reader = _SlideReader(SizeTally(name))
        return "\n\f".join(reader.slide(slide) for slide in deck.presentation.slides)


class _SlideReader:
    """Walks each slide's XML, as python-pptx's shapes leave out SmartArt and any box that holds an equation."""

    def __init__(self, tally: SizeTally) -> None:
        self._tally = tally
        self._read: set[Any] = set()

    def slide(self, slide: Any) -> str:
        """Its title, its shapes in the order in which PowerPoint reads them aloud, and its notes."""
        blocks = list(self._part(slide.part))
        blocks.sort(key=lambda block: not block.startswith("# "))
        if slide.has_notes_slide:
            notes = list(self._part(slide.notes_slide.part))
            if notes:
                blocks += ["Notes:", *notes]
        return "\n\n".join(blocks)

    def _part(self, part: Any) -> Iterator[str]:
        """Each is read once, so the text grows no faster than the file."""
        if part not in self._read:
            self._read.add(part)
            xml = part.blob
            tags = xml.count(b"<") - xml.count(b"</")
            refuse_past(MAX_TAGS_OF_A_SLIDE, tags, "XML tags in one slide or chart", self._tally.name)
            yield from filter(None, self._blocks(parse_xml(xml), part))

    def _blocks(self, parent: Any, part: Any) -> Iterator[str]:
        for element in parent:
            match tag_of(element):
                case "sp" if _placeholder(element) in _NUMBER_OR_DATE and element.find(".//{*}r") is None:
                    pass  # Nothing was typed beside its number or date.
                case "sp" if _placeholder(element) in _TITLES:
                    if title := one_line(" ".join(self._blocks(element, part))):
                        yield f"# {title}"
                case "p":
                    yield _paragraph(element, part, self._tally)
                case "tbl":
                    rows = (self._row(row, part) for row in element.iterfind("{*}tr"))
                    yield markdown_table(rows, self._tally)
                case "chart" if relation := element.get(f"{_RELATION}id"):
                    yield from self._part(part.related_part(relation))
                case "relIds":  # SmartArt
                    yield from self._part(part.related_part(element.get(f"{_RELATION}dm")))
                case "ser":
                    yield markdown_table(_series(element), self._tally)
                case "AlternateContent":  # The same shape, again for older programs.
                    yield from self._blocks(element[:1], part)
                case _:
                    yield from self._blocks(element, part)

    def _row(self, row: Any, part: Any) -> list[str]:
        return [one_line(" ".join(self._blocks(cell, part))) for cell in row.iterfind("{*}tc")]


def _placeholder(shape: Any) -> str | None:
    """The part that a shape plays in its slide's layout, if any."""
    placeholder = shape.find("{*}nvSpPr/{*}nvPr/{*}ph")
    if placeholder is None:
        return None
    return placeholder.get("type")


def _paragraph(paragraph: Any, part: Any, tally: SizeTally) -> str:
    pieces = []
    for address, runs in groupby(paragraph, lambda run: _address(run, part)):
        words = "".join(map(_words, runs))
        if address:
            words = f"[{words}]({address})"
        tally.add_characters(len(words))
        pieces.append(words)
    return one_line("".join(pieces))


def _address(run: Any, part: Any) -> str:
    link = run.find("{*}rPr/{*}hlinkClick")
    if link is None:
        return ""
    relation = part.rels.get(link.get(f"{_RELATION}id"))
    if relation is None or not _LINK.fullmatch(relation.target_ref):
        return ""
    return relation.target_ref.replace("(", "%28").replace(")", "%29")


def _words(run: Any) -> str:
    if tag_of(run) == "br":
        return " "
    words = "".join(text.text or "" for text in run.iter("{*}t"))
    style = run.find("{*}rPr")
    is_raised = style is not None and re.match("[1-9]", style.get("baseline", ""))
    return raised(words) if is_raised else words


def _series(series: Any) -> list[list[str]]:
    """One series of a chart, as the rows of a table: its points under its name."""
    title = " ".join(value.text or "" for value in series.iterfind("{*}tx//{*}v"))
    labels = _points(series, "cat") or _points(series, "xVal")
    values = _points(series, "val") or _points(series, "yVal")
    rows = [[labels.get(index, ""), value] for index, value in values.items()]
    return [["", title or "value"], *rows]


def _points(series: Any, axis: str) -> dict[str, str]:
    """By their index. Of labels on several levels, such as a year over its quarters, the outer comes first."""
    number_format = series.findtext(f"{{*}}{axis}//{{*}}formatCode", "")
    levels: dict[str, list[str]] = {}
    for point in series.iterfind(f"{{*}}{axis}//{{*}}pt"):
        label = _shown(point.findtext("{*}v", ""), number_format)
        levels.setdefault(point.get("idx"), []).append(label)
    return {index: " ".join(reversed(labels)) for index, labels in levels.items()}


def _shown(value: str, number_format: str) -> str:
    """A chart stores 38% as 0.38, and a day as its number."""
    if not number_format:
        return value
    codes = _PRINTED_AS_IS.sub("", number_format[:_LONGEST_FORMAT])
    try:
        number = float(value)
        if "yy" in codes or "mmm" in codes:
            return (_DAY_ZERO + timedelta(number)).isoformat()
    except (ValueError, OverflowError):
        return value
    # Fewer digits than a float has, so that 0.07 does not come out as 7.000000000000001%.
    if "%" in codes:
        return f"{number * 100:.12g}%"
    return f"{number:.15g}"
