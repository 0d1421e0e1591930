"""What a paper says of itself in its metadata and on its first page. All of it is a guess."""

import html
import re
from itertools import pairwise, takewhile
from math import inf
from statistics import median

from kit.evidence.pdf.glyphs import metadata, sheets
from kit.evidence.pdf.joints import Joints
from kit.evidence.pdf.lines import Line, lines_of
from kit.evidence.pdf.paragraphs import blocks, same_size
from kit.models.words import RAISED_DIGITS, terms
from kit.sources.identity import find_arxiv, find_doi, title_key
from kit.store.records import Record

_SHORTEST_TITLE = 12
"""In bytes. A shorter line in large type is a label, such as "Article"."""
_LONGEST_TITLE = 300
_FEWEST_TERMS = 4
"""With fewer, a stated title that is not the printed one is likely the journal's name."""
_MOST_AUTHORS = 30
_MARGIN = 0.12
_NEAR_THE_TITLE = 4
"""So many lines below it hold the first author."""
# These are shares of a line's height.
_LARGER = 1.1
_ALIKE = 0.05
_WIDEST_SPACING = 2.4
_YEAR = r"(?<![\d/.-])((?:19|20)\d\d)(?![\d/]|[.–-]\d)"
_ARXIV_STAMP = re.compile(r"arXiv:\S+\s+(\[\S+\]\s+)?\d\d? \w{3} \d{4}")
_PUBLISHED = re.compile(rf"(?:published|publication|posted|©|copyright)\D{{0,30}}(?:\d\d?\D{{1,15}})?{_YEAR}", re.I)
_XMP_DOI = re.compile(rb'prism:doi(?:>|=")([!#-;=-~]{1,200})[<"]')
_OWN_DOI = re.compile(r"(.{0,10}\b(cite|citation)\b.{0,200}?)?(doi\b|https?://(dx\.)?doi\.org/)", re.I)
_BODY_STARTS = re.compile(r"(\d\W*)?(abstract|summary|introduction|초록|요약|摘要)\b", re.I)
_REFERENCES = re.compile(r"\W*(references|sources|works cited|bibliography|참고 ?문헌|参考文献)\W*", re.I)
_NAME = re.compile(r"(?:[^\W\d][\w'’.-]*\s){1,4}[^\W\d][\w'’-]+|[가-힣\u3400-\u9fff]{2,4}")
_PARTICLES = {"van", "von", "de", "der", "den", "da", "di", "del", "dos", "la", "le"}
_NOT_A_NAME = re.compile(
    r"\b(universit|institut|department|school|college|laborator|research|cent(er|re)\b|inc\b|labs?\b|ai\b|team\b"
    r"|group\b|professor|member\b|fellow\b|article|access|author)",
    re.I,
)


class Paper(Record):
    title: str = ""
    authors: list[str] = []
    year: int | None = None
    doi: str = ""
    arxiv: str = ""


def paper_in(data: bytes, name: str) -> Paper:
    sheet = next(sheets(data, name, 1), None)
    if not sheet:
        return Paper()
    stated = metadata(data, name)
    lines = lines_of(sheet)
    title_lines = _title_lines(lines, stated["Title"])
    page = title_key(" ".join(line.text for line in lines))
    below = [line for line in lines_of(sheet, marks=False) if title_lines and line.top > title_lines[-1].top]
    below.sort(key=lambda line: line.top)
    margins = [*sheet.stamps, *_in_the_margins(lines, sheet.height)]
    arxiv = find_arxiv(next(filter(_ARXIV_STAMP.fullmatch, margins), ""))
    return Paper(
        title=_title(title_lines, stated["Title"], page),
        authors=_authors(below, stated["Author"], page)[:_MOST_AUTHORS],
        year=_year(arxiv, lines, margins),
        doi=find_doi(f"{stated['Subject']} {stated['Title']}") or _doi(lines, margins) or _doi_in_xmp(data),
        arxiv=arxiv,
    )


def _in_the_margins(lines: list[Line], height: float) -> list[str]:
    """Text in blocks that lie wholly at the top or the foot of the page."""
    outer = (b for b in blocks(lines) if b[-1].bottom < _MARGIN * height or b[0].top > (1 - _MARGIN) * height)
    return [line.text for block in outer for line in block]


def _title_lines(lines: list[Line], stated: str) -> list[Line]:
    """Of what stands out above the abstract: the stated title or, failing that, the first in the largest type."""
    body_size = median([line.size for line in lines] or [0])
    abstract = min((line.top for line in lines if _BODY_STARTS.match(line.text)), default=inf)
    runs: list[list[Line]] = []
    for line in (line for line in lines if line.bold or line.size > _LARGER * body_size):
        if runs and _is_set_alike(runs[-1][-1], line) and len(_names(line.text)) < 2:
            runs[-1].append(line)
        else:
            runs.append([line])
    candidates = list(filter(_may_be_a_title, runs))
    candidates = [run for run in candidates if run[0].top < abstract] or candidates
    candidates = [run for run in candidates if title_key(_text(run)) in title_key(stated)] or candidates
    largest = max((run[0] for run in candidates), key=lambda line: line.size, default=None)
    return next((run for run in candidates if largest and same_size(run[0], largest)), [])


def _is_set_alike(last: Line, line: Line) -> bool:
    below = 0 < line.top - last.top < _WIDEST_SPACING * last.size and last.shares_a_column_with(line)
    small_capitals = last.text.isupper() and line.text.isupper() and abs(line.size - last.size) < last.size / 4
    return below and (small_capitals or abs(line.size - last.size) < _ALIKE * last.size)


def _may_be_a_title(run: list[Line]) -> bool:
    text = _text(run)
    return len(text.encode()) >= _SHORTEST_TITLE and len(text) <= _LONGEST_TITLE and "://" not in text


def _title(title_lines: list[Line], stated: str, page: str) -> str:
    """A stated title is often a file's name or a template's, so it counts only where the page has it too."""
    printed = _text(title_lines).rstrip(f"*∗†‡ {RAISED_DIGITS}")
    stated = " ".join(html.unescape(stated).split())
    if title_key(stated) == title_key(printed):
        return stated
    is_whole = len(terms(stated)) >= _FEWEST_TERMS and title_key(stated) not in title_key(printed)
    return stated if is_whole and title_key(stated) in page and not find_doi(stated) else printed


def _text(block: list[Line]) -> str:
    joints = Joints(block)
    parts = [joints.joined(line, following) for line, following in pairwise(block)]
    return " ".join("".join([*parts, *(line.text for line in block[-1:])]).split())


def _authors(below: list[Line], stated: str, page: str) -> list[str]:
    """The names under the title that are set like the first of them, unless the metadata lists several."""
    listed = [name for name in _names(stated) if title_key(name) in page]
    first = next((line for line in below[:_NEAR_THE_TITLE] if _names(line.text)), None)
    if len(listed) > 1 or not first:
        return listed
    head = takewhile(lambda line: not _BODY_STARTS.match(line.text), below[below.index(first) :])
    alike = [line for line in head if line.bold == first.bold and abs(line.size - first.size) < _ALIKE * first.size]
    return list(dict.fromkeys(name for line in alike for name in _names(line.text)))


def _names(text: str) -> list[str]:
    """Nothing, unless most of the text is names."""
    parts = [part.strip(" .*∗†‡§") for part in re.split(r"[,;\t·•|&，、*∗†‡§]|\b(?:and|AND)\b", text)]
    parts = [part for part in parts if len(part) > 1]
    names = [part for part in parts if _is_name(part)]
    return names if 2 * len(names) > len(parts) else []


def _is_name(text: str) -> bool:
    capitalized = all(not word[0].islower() or word in _PARTICLES for word in text.split())
    return bool(_NAME.fullmatch(text)) and capitalized and not _NOT_A_NAME.search(text)


def _doi_in_xmp(data: bytes) -> str:
    """PDFium does not read this packet, which is seldom compressed. It may be left over from another paper."""
    found = _XMP_DOI.search(data)
    return find_doi(found[1].decode()) if found else ""


def _doi(lines: list[Line], margins: list[str]) -> str:
    """A paper's own DOI is in a margin or on a line of its own. One in a sentence or a reference is another work's."""
    ahead = takewhile(lambda block: not _REFERENCES.fullmatch(block[0].text), blocks(lines))
    apart = [line.text for block in ahead for line in block if _OWN_DOI.match(line.text) and not _is_entry(block)]
    for texts in (margins, apart):
        # One with no digit after its slash was cut by the end of its line.
        found = {doi for doi in map(find_doi, texts) if re.search(r"/.*\d", doi)}
        if len(found) == 1:
            return found.pop()
    return ""


def _is_entry(block: list[Line]) -> bool:
    return bool(re.match(r"\[\d+\]|\d+\. ", block[0].text))


def _year(arxiv: str, lines: list[Line], margins: list[str]) -> int | None:
    if arxiv:  # Its id starts with the year of the first version.
        digits = int(arxiv.rpartition("/")[2][:2])
        return digits + (1900 if digits > 90 else 2000)
    page = " ".join(line.text for line in lines)
    found = _PUBLISHED.search(page) or re.search(_YEAR, " ".join(text for text in margins if "ownloaded" not in text))
    return int(found[1]) if found else None
