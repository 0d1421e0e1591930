"""An audited report as a Word file, with a comment on each sentence that is doubtful, limited or disputed."""

import io
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from docx import Document
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.shared import Mm
from lxml import etree

from kit.audit import report_card, stored
from kit.audit.assessment import assess
from kit.audit.grounds import quotes_by_source
from kit.audit.verdicts import Judged
from kit.evidence.excerpts import Excerpt, excerpts
from kit.exports.anchors import Body
from kit.exports.appendix import verdict_in_words
from kit.exports.blocks import blocks_in
from kit.exports.sending import word_file_to_send
from kit.exports.word import as_word, printable, saved
from kit.exports.wording import Wording
from kit.library.library import library
from kit.plan.map.domain_map import read_map
from kit.readers.report.claims import report_text
from kit.store.files import read_bytes
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.text.secrets import for_sending
from kit.text.tables import Table, read_tables

_MOST_EXCERPTS = 2  # Of one source, besides those of the working. A comment has only the margin.
_MOST_VALUES = 12  # Of a quoted table, in words.
_MOST_COLUMNS = 63  # Word opens no file with a wider table.
_TABLE_WIDTH = Mm(120)

_STRICT = re.compile(rb"""(?<=["'])http://purl\.oclc\.org/ooxml/(?P<family>\w+)/(?P<rest>[\w/]+)(?=["'])""")
_STRICT_MARK = re.compile(rb"""\s\w+:conformance=["']strict["']""")
# The main part of a file with macros, or of a template.
_OTHER_MAIN_PART = re.compile(rb"application/vnd\.[\w.-]+\.(macroEnabled\w*|template)\.main\+xml")
_OF_MACROS = ("/vbaProject", "/keyMapCustomizations")

Remark = str | Table


def commented(folder: Folder, name: str) -> bytes:
    """A report that came as a Word file keeps its own layout."""
    report = stored.stored_report(folder, name)
    say = Wording(read_map(folder))
    path = stored.path_of(folder, report)
    document = _opened(path) if path.suffix == ".docx" else None
    if document is None:
        document = as_word(blocks_in(report_text(path)), report.name, say.language)
    body = Body(document)
    comments = list(_comments(folder, body, assess(folder, report.name).claims, say))
    comment_ids = _add_comments(document, [remarks for _, remarks in comments])
    body.mark([place for place, _ in comments], comment_ids)
    return saved(document)


def _opened(path: Path) -> Any:
    """As a plain .docx, since Word refuses macros under that name. None where its parts are not all there."""
    data = _as_transitional(word_file_to_send(read_bytes(path)))
    try:
        document = Document(io.BytesIO(data))
    except (KeyError, ValueError, SyntaxError):
        notice("The report's Word file is damaged, so only its text is kept. Save it again in Word to keep its layout.")
        return None
    etree.strip_elements(document.element, etree.Entity, with_tail=False)  # What defines them is not saved.
    for relation_id, relation in list(document.part.rels.items()):
        if relation.reltype.endswith(_OF_MACROS):
            del document.part.rels[relation_id]
    return document


def _as_transitional(data: bytes) -> bytes:
    """python-docx knows only the usual names of things. A Strict file has others for the same."""
    rewritten = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as parts, ZipFile(rewritten, "w") as archive:
        for name in parts.namelist():
            part = parts.read(name)
            if name == "[Content_Types].xml":
                part = _OTHER_MAIN_PART.sub(CONTENT_TYPE.WML_DOCUMENT_MAIN.encode(), part)
            elif name.endswith((".xml", ".rels")):
                part = _STRICT_MARK.sub(b"", _STRICT.sub(_usual_name, part))
            archive.writestr(name, part)
    return rewritten.getvalue()


def _usual_name(strict: re.Match[bytes]) -> bytes:
    rest = re.sub(rb"(extended|custom)Properties$", rb"\1-properties", strict["rest"])
    return b"http://schemas.openxmlformats.org/%b/2006/%b" % (strict["family"], rest)


def _comments(
    folder: Folder, body: Body, claims: Sequence[Judged], say: Wording
) -> Iterator[tuple[range, list[Remark]]]:
    """The letters of each sentence that there is something to say on, with what that is."""
    inconsistencies = dict(report_card.inconsistencies(claims))
    for (_, sentence), group in groupby(claims, lambda claim: (claim.block, claim.sentence)):
        parts = list(group)
        place = body.find(sentence)  # Every sentence is looked for, so that a repeat is told from the first.
        lines: list[Remark] = []
        for claim in parts:
            remarks = list(_remarks_on(folder, claim, say))
            if remarks and (not place or len(parts) > 1):
                lines.append(say("on_the_part", text=claim.text))
            lines += remarks
        if sentence in inconsistencies:
            lines.append(inconsistencies[sentence])
        place = place or body.next_letter()
        if lines and place:
            yield place, lines


def _remarks_on(folder: Folder, claim: Judged, say: Wording) -> Iterator[Remark]:
    if claim.is_doubtful:
        yield verdict_in_words(claim, say)
        for pair, quotes in quotes_by_source(claim):
            for number, excerpt in enumerate(excerpts(folder, library(folder)[pair.document], quotes, "none")):
                if number < _MOST_EXCERPTS or any(mark.figure for mark in excerpt.marks):
                    yield from _quoted(excerpt, say)
            yield pair.title or pair.url
    if claim.caveat:
        yield f"{say('caveat')} {claim.caveat}"
    if claim.pairs and claim.pairs[0].conflict:
        yield say("in_a_conflict")  # Its topic may tell what a withheld side said.


def _quoted(excerpt: Excerpt, say: Wording) -> Iterator[Remark]:
    """Word draws a comment's table only in its reviewing pane, and LibreOffice never. So its values are also said."""
    words = [mark.words for mark in excerpt.marks[:_MOST_VALUES]]
    if excerpt.marks[_MOST_VALUES:]:
        words.append("…")
    between = "; " if excerpt.table else " … "
    said = say("source_says", quote=between.join(words))
    yield f"{said} ({excerpt.address})" if excerpt.address else say.with_page(said, excerpt.page)
    for table in read_tables(excerpt.table):
        if table.caption:
            yield table.caption
        if table.width <= _MOST_COLUMNS:
            yield table


def _add_comments(document: Any, comments: list[list[Remark]]) -> list[int]:
    """python-docx reads every earlier comment to number a new one, so all but the last are set aside meanwhile."""
    comment_ids = []
    set_aside = []
    for first, *others in comments:
        comment = document.comments.add_comment(_sendable(str(first)), author="axiskit", initials="ak")
        for remark in others:
            if isinstance(remark, Table):
                _add_table(comment, remark)
            else:
                comment.add_paragraph(_sendable(remark))
        if others and isinstance(others[-1], Table):
            comment.add_paragraph()  # Word asks for one after a table.
        comment_ids.append(comment.comment_id)
        listed = document.part.part_related_by(RELATIONSHIP_TYPE.COMMENTS).element
        set_aside += listed[:-1]
        del listed[:-1]
    if set_aside:
        listed[:0] = set_aside
    return comment_ids


def _add_table(comment: Any, quoted: Table) -> None:
    table = comment.add_table(0, quoted.width, _TABLE_WIDTH)
    for number, texts in enumerate(quoted.flat()):
        for cell, text in zip(table.add_row().cells, texts, strict=True):
            cell.paragraphs[0].add_run(_sendable(text)).bold = number == 0 or None


def _sendable(text: str) -> str:
    return printable(for_sending(text))
