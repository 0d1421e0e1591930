"""Blocks as a Word file. python-docx is slow to load, so this is imported only where one is written."""

import io
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from docx import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from kit.exports.blocks import Block, Heading, Items, Paragraph, Picture, Span, Table, Text, spans_of
from kit.store.errors import is_installed

_GREY = RGBColor(0x55, 0x55, 0x55)
_COLOURS = {"quiet": _GREY, "warning": RGBColor(0x9C, 0x4A, 0x00)}
_BLUE = RGBColor(0x00, 0x5A, 0x8D)
_STYLES = {"": "Normal", "quote": "Quote", "quiet": "Note", "reference": "Reference"}
_A4_WIDTH = Mm(210)
_A4_HEIGHT = Mm(297)
_TEXT_WIDTH = Mm(160)  # Leaves margins of 25 mm.
_INDENT = Mm(6.35)  # That of a level of Word's lists.
_DEEPEST_LIST = 3  # python-docx's blank document has styles for so many levels.
_LONGEST_PROPERTY = 255  # The most that a document's title takes.
_LARGEST_SCALE = 0.8  # A chart is drawn for a screen, and at full size its text would be large beside the page's.
_PIXELS_A_POINT = 2  # So that a chart stays sharp in print.
_EAST_ASIAN = {"ko": "ko-KR", "zh": "zh-CN"}


def as_word(blocks: Sequence[Block], title: str, language: str) -> Any:
    """A python-docx document."""
    document: Any = Document()
    about = document.core_properties
    about.title = printable(title)[:_LONGEST_PROPERTY]
    about.author = about.last_modified_by = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    about.language = language
    _lay_out(document.sections[0])
    _add_styles(document.styles, language)
    _write(document, blocks, depth=0)
    return document


def saved(document: Any) -> bytes:
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def printable(text: str) -> str:
    """Without what XML cannot hold."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", " ", text)


def xml_of(paragraph: Any) -> Any:
    """Its w:p element. python-docx makes that public only on the paragraph's format."""
    return paragraph.paragraph_format.element


def _lay_out(page: Any) -> None:
    page.page_width = _A4_WIDTH
    page.page_height = _A4_HEIGHT
    page.left_margin = page.right_margin = (page.page_width - _TEXT_WIDTH) // 2
    footer = page.footer.paragraphs[0]
    page_number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    page_number.append(footer.add_run("1").element)
    xml_of(footer).append(page_number)


def _add_styles(styles: Any, language: str) -> None:
    styles["Normal"].font.name = "Calibri"
    styles["Normal"].paragraph_format.space_after = Pt(6)
    for name in ("Note", "Reference", "Cell"):
        style = styles.add_style(name, styles["Normal"].type)
        style.base_style = styles["Normal"]
        style.font.size = Pt(9.5)
    styles["Note"].font.color.rgb = _GREY
    styles["Cell"].paragraph_format.space_after = Pt(2)
    styles["Reference"].paragraph_format.left_indent = _INDENT
    styles["Reference"].paragraph_format.first_line_indent = -_INDENT
    styles["Quote"].font.size = Pt(10)
    for setting in styles.element.iter(qn("w:lang")):  # It picks the font and the breaking of lines.
        setting.set(qn("w:eastAsia"), _EAST_ASIAN.get(language, "en-US"))


def _write(document: Any, blocks: Sequence[Block], depth: int) -> None:
    for block in blocks:
        match block:
            case Heading():
                heading = _filled(document.add_heading(level=block.level), block.text)
                heading.paragraph_format.page_break_before = block.on_a_new_page or None
            case Paragraph():
                _paragraph(document, block, depth)
            case Items():
                _items(document, block, depth + 1)
            case Table():
                _table(document, block)
            case Picture():
                _picture(document, block)


def _paragraph(document: Any, block: Paragraph, depth: int) -> None:
    paragraph = _filled(document.add_paragraph(style=_STYLES[block.style]), block.text)
    if depth:
        paragraph.paragraph_format.left_indent = depth * _INDENT
    if block.anchor:
        number = {qn("w:id"): str(len(document.element.body))}  # The body only grows, so no two are the same.
        xml_of(paragraph).append(OxmlElement("w:bookmarkStart", {**number, qn("w:name"): block.anchor}))
        xml_of(paragraph).append(OxmlElement("w:bookmarkEnd", number))


def _items(document: Any, block: Items, depth: int) -> None:
    level = f" {min(depth, _DEEPEST_LIST)}" if depth > 1 else ""
    if block.first_number is None:
        style = document.styles[f"List Bullet{level}"]
        numbering = None
    else:
        style = document.styles[f"List Number{level}"]
        numbering = _restarted(document, style, block.first_number)
    for item in block.items:
        paragraph = document.add_paragraph(style=style)
        if numbering:
            properties = xml_of(paragraph).get_or_add_pPr()
            properties.get_or_add_numPr().get_or_add_numId().val = numbering
        if item and isinstance(item[0], Paragraph):
            _filled(paragraph, item[0].text)
            item = item[1:]
        _write(document, item, depth)


def _restarted(document: Any, style: Any, first_number: int) -> int:
    """Word counts on through all lists of a style, unless each has a numbering of its own."""
    numberings = document.part.numbering_part.element
    of_the_style = numberings.num_having_numId(style.element.pPr.numPr.numId.val)
    restarted = numberings.add_num(of_the_style.abstractNumId.val)
    restarted.add_lvlOverride(ilvl=0).add_startOverride(first_number)
    return restarted.numId


def _table(document: Any, block: Table) -> None:
    table = document.add_table(0, len(block.header), "Table Grid")
    table.autofit = False
    header = [_in_bold(cell) for cell in block.header]
    rows = [header, *block.rows]
    # A column's width goes by the root of its longest text, so that a short one still has room for a word.
    needs = [max(map(_length, column)) ** 0.5 + 1 for column in zip(*rows, strict=True)]
    for column, need in zip(table.columns, needs, strict=True):
        column.width = int(_TEXT_WIDTH * need / sum(needs))
    style = document.styles["Cell"]
    for texts in rows:
        for cell, text in zip(table.add_row().cells, texts, strict=True):
            _filled(cell.paragraphs[0], text).style = style
    first_row = next(xml_of(table.rows[0].cells[0].paragraphs[0]).iterancestors(qn("w:tr")))
    first_row.get_or_add_trPr().append(OxmlElement("w:tblHeader"))  # It is repeated on each page.
    document.add_paragraph()


def _in_bold(text: Text) -> Text:
    return [Span(span.text, style="strong") for span in spans_of(text)]


def _length(text: Text) -> int:
    return sum(len(span.text) for span in spans_of(text))


def _picture(document: Any, block: Picture) -> None:
    if not is_installed("vl_convert"):
        return
    import vl_convert

    png = vl_convert.svg_to_png(block.svg, ppi=72 * _PIXELS_A_POINT)
    run = document.add_paragraph().add_run()
    picture = run.add_picture(io.BytesIO(png))
    shrink = min(_LARGEST_SCALE, _TEXT_WIDTH / picture.width)
    picture.width = int(picture.width * shrink)
    picture.height = int(picture.height * shrink)
    (properties,) = run.element.xpath(".//wp:docPr")
    properties.set("descr", printable(block.description))


def _filled(paragraph: Any, text: Text) -> Any:
    for span in spans_of(text):
        run = paragraph.add_run(printable(span.text))
        # False would switch off what the paragraph's style sets, such as the bold of a heading.
        run.bold = span.style == "strong" or None
        run.italic = span.style == "emphasis" or None
        if span.style == "code":
            run.font.name = "Consolas"
        if span.style in _COLOURS:
            run.font.color.rgb = _COLOURS[span.style]
        if span.web_address or span.anchor:
            _link(paragraph, run, span)
    return paragraph


def _link(paragraph: Any, run: Any, span: Span) -> None:
    if span.anchor:
        target = {qn("w:anchor"): printable(span.anchor)}
    else:
        address = re.sub(r"\s", "%20", printable(span.link))
        target = {qn("r:id"): paragraph.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)}
    link = OxmlElement("w:hyperlink", target)
    link.append(run.element)
    xml_of(paragraph).append(link)
    run.font.color.rgb = _BLUE
    run.underline = bool(span.web_address)
