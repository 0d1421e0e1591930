"""A report as atomic claims, each with its place, its sources and its class from A to F."""

import os
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from pathlib import Path

from pydantic import ConfigDict, Field

from kit.readers.limits import refuse_past
from kit.readers.report.bibliography import Bibliography, without_metadata
from kit.readers.report.citations import Marker
from kit.readers.report.markdown import Block, has_words
from kit.readers.report.parts import Parts, markdown_of, parts_of
from kit.readers.report.references import Reference
from kit.readers.report.rows import pieces_of
from kit.readers.report.table_citations import SOURCE_LINE, CitedCell, CitedTable, Marked, cited_tables
from kit.store.errors import InputError
from kit.store.files import MIB, checksum, read_bytes
from kit.store.records import Record
from kit.text.captions import unnumbered
from kit.text.identity import NO_ADDRESS, normal_url
from kit.text.importance import claim_class, is_important
from kit.text.patterns import STOPS, YEAR
from kit.text.sentences import clauses, sentence_spans
from kit.text.subjects import resolved, subject_of
from kit.text.words import script, terms

MAX_REPORT_BYTES = 50 * MIB  # Enough for a PDF or a Word file with its pictures.
_ID_LENGTH = 12  # People's verdicts are stored under these ids, so it must never change.
_LOWEST_HEADING = 6
_NO_SENTENCE = re.compile(r"\W*(\d{1,2}[.)]\W*)?")  # Only marks, or an item's number.
_STOP_BEFORE_A_CAPITAL = re.compile(r"(?<!\bal)\. (?=[A-Z])")  # But for that of "et al."

# What a label may have that is no figure: "2.1", "3 Costs", "Part 4:", and a year.
_NUMBERING = re.compile(rf"^(\d+[.)、][\d.]*|\d\d?(?= [A-Z])|\w+ \d\d?(?=[:.]|$))|\b{YEAR}\b|\d{{4}} ?[년年]")
# That carry meaning. A longer heading has room for a statement. Korean and Chinese count in pairs of characters.
_MOST_WORDS_OF_A_LABEL = 3
_MOST_PAIRS_OF_A_LABEL = 8

# These two keep the time for a long report from growing with its square.
_NEIGHBOURS = 30  # Cited claims to either side.
_MOST_CLAIMS_A_WORD = 200
_LONGEST_LIST = 8  # Blocks. A citation further off is taken to be for something else.
# The words that a claim must share with a cited one: few within a section, and more to count as a repetition.
_SHARE_TO_REST_ON = 0.3
_FEWEST_TO_REST_ON = 2
_SHARE_TO_REPEAT = 0.6
_FEWEST_TO_REPEAT = 3


class ReportClaim(Record):
    model_config = ConfigDict(serialize_by_alias=True)

    id: str = ""
    text: str
    sentence: str
    line: int
    letter: str = Field("F", alias="class")
    urls: list[str] = []
    inherited_from: str | None = None
    unresolved: list[str] = []
    addressless: dict[str, str] = {}
    """For each of its markers whose reference has no address, that reference's name."""
    important: bool = False
    section: str = ""
    block: int = 0
    kind: str = "paragraph"
    """What it stands in: a heading, paragraph, item or row."""
    caption: str = ""
    """Of a row's table."""
    meant: str = ""
    """What the judge reads, where that is not its text, as when "they" is replaced by whom it means."""
    guess: str = ""
    """That replacement, in words."""

    @property
    def as_meant(self) -> str:
        return self.meant or self.text

    @property
    def needs_a_source(self) -> bool:
        return self.letter not in "DE"

    @property
    def targets(self) -> list[str]:
        """The address of each reference that it rests on, or the name of one that has none."""
        return [*self.urls, *dict.fromkeys(self.addressless.values())]


class Report(Record):
    claims: list[ReportClaim]
    references: list[Reference]
    title: str = ""
    warnings: list[str] = []
    """What kept a part of it from being read, or a citation from its work."""


_Cell = tuple[ReportClaim, CitedCell]


def claims(report: str | os.PathLike[str]) -> Report:
    """Read a report's claims and references, with no study and no judge.

    Args:
        report: A Markdown, text, HTML, Word or PDF file.

    Returns:
        Its `claims` and its `references`. A claim has its `text` and `line`, the `urls` that it rests on, and whether
        it is `important`. Its class, in `letter`, is A where its own sentence cites, B where it rests on a citation
        nearby, C where it repeats a cited claim, D where it states nothing, and F where it has no citation. In an
        audit, it is also D where it repeats a supported claim word for word, and E where a person has waived it.
        Its `warnings` say why citations lead nowhere, such as a bibliography that is missing.

    Example:
        >>> claims = kit.claims("report.md").claims
        >>> [(claim.letter, claim.text) for claim in claims if claim.section == "Outlook"]
        [('D', 'Outlook'), ('F', 'Sales will double by 2029.')]
    """
    return read_report(Path(report).expanduser())


def read_report(path: Path, cuts: Mapping[str, list[str]] | None = None) -> Report:
    return report_in(read_bytes(path, MAX_REPORT_BYTES), path, cuts, path)


def report_in(
    content: bytes | str,
    name: Path | str,
    cuts: Mapping[str, list[str]] | None = None,
    path: Path | None = None,
    bibliography: Bibliography | None = None,
) -> Report:
    """Of a file's bytes, or of a text. `cuts` holds a chat model's finer cuts, by the claim that they replace."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    refuse_past(MAX_REPORT_BYTES, len(data), "bytes", str(name))
    cuts = cuts or {}
    parts = parts_of(data, name, path, bibliography)
    all_claims: list[ReportClaim] = []
    copies: Counter[str] = Counter()
    link_texts: dict[str, str] = {}
    section = ""
    marked = list(parts.marked())
    tables = cited_tables(marked)
    cells: list[_Cell] = []
    for number, (block, text, markers) in enumerate(marked):
        link_texts |= {marker.url: marker.label for marker in markers if " " in marker.label}
        if block.kind == "heading":
            section = text.strip()
        if all_claims and not has_words(text):  # Markers on a line of their own belong to what is above.
            _cite(all_claims[-1], markers)
        for offset, claim in _claims(block, text, markers):
            for piece in cuts.get(claim.text, [claim.text]):
                # An id follows the words, and how often they have come, so a claim keeps it in a new version.
                words = f"{claim.sentence} {piece}"
                copies[words] += 1
                claim_id = checksum(f"{words} {copies[words]}")[:_ID_LENGTH]
                fields = {"id": claim_id, "text": piece, "section": section, "block": number}
                all_claims.append(claim.model_copy(update=fields))
                if block.row and block.row.header:
                    cells.append(_cell(all_claims[-1], tables[number], marked[number], offset))
    if not all_claims:
        raise InputError("holds no text to audit. If it is a scan, run text recognition on it first.", name)
    _classify(all_claims)
    _cite_from_around_their_tables(all_claims, cells)
    title = _title(all_claims, parts.prose)
    _resolve(all_claims, parts.prose, title)
    warnings = parts.warnings([label for claim in all_claims for label in claim.unresolved])
    references = _references(parts, all_claims, link_texts)
    _set_labels_aside(all_claims, cells, {number for table in tables.values() for number in table.labels})
    return Report(claims=all_claims, references=references, title=title, warnings=warnings)


def report_text(path: Path) -> str:
    """As Markdown. Front matter becomes empty lines, so that the others keep their numbers."""
    return without_metadata(markdown_of(read_bytes(path, MAX_REPORT_BYTES), path))


def report_prose(path: Path) -> list[str]:
    """A text for each block, with "[cited]" in place of its markers."""
    prose = []
    header: Sequence[str] = ()
    for block, text, markers in parts_of(read_bytes(path, MAX_REPORT_BYTES), path, path).marked():
        above = header
        header = block.row.header if block.row else ()
        if any(header) and header != above:
            prose.append(_as_a_row(header))
        prose.append(_with_its_marks(block, text, markers))
    return prose


def _references(parts: Parts, all_claims: list[ReportClaim], link_texts: dict[str, str]) -> list[Reference]:
    """Those that are listed and those that are linked, each once."""
    references = {normal_url(reference.target): reference for reference in parts.references}
    keyed = {normal_url(work.target): work for work in parts.bibliography.references.values() if work}
    for claim in all_claims:
        for target in claim.targets:
            key = normal_url(target)
            if key not in references:
                references[key] = keyed.get(key) or Reference(url=target, link_text=link_texts.get(target, ""))
            references[key].cited = True
    return list(references.values())


def _claims(block: Block, text: str, markers: list[Marker]) -> Iterator[tuple[int, ReportClaim]]:
    """A claim for each clause of each sentence, or for each cell of a row, with its offset."""
    flat = text.replace("\n", " ")
    spans = _sentence_spans(block, flat, markers)
    by_sentence = _markers_by_piece(markers, [start for start, _ in spans], len(flat))
    for (start, end), in_sentence in zip(spans, by_sentence, strict=True):
        cells = [" ".join(cell.split()) for cell in flat[start:end].split("\t")]
        sentence = " | ".join(filter(None, cells))
        pieces = pieces_of(block.row, flat) if block.row else clauses(flat, start, end)
        by_piece = _markers_by_piece(in_sentence, [offset for offset, _ in pieces], len(flat))
        for number, (offset, words) in enumerate(pieces):
            line = block.line_number + text.count("\n", 0, offset)
            claim = ReportClaim(text=" ".join(words.split()), sentence=sentence, line=line, kind=block.kind)
            # A piece's own markers, else the next in its sentence, else the last before it.
            nearest_first = [*by_piece[number:], *reversed(by_piece[:number])]
            if not (block.row and block.row.header):  # A cell's citation depends on its whole table.
                _cite(claim, next(filter(None, nearest_first), []))
            yield offset, claim


def _cell(claim: ReportClaim, table: CitedTable, row: Marked, offset: int) -> _Cell:
    """Gives the claim its table's caption, and any citation that stands in its own row."""
    cell = table.cell_at(row, offset)
    claim.caption = table.caption
    if cell.cited_in is None:
        _cite(claim, cell.markers)
    if (read := table.as_read(claim.text)) != claim.text:  # Its id follows its text, with a heading's marker.
        claim.meant = read
    return claim, cell


def _cite_from_around_their_tables(claims: list[ReportClaim], cells: list[_Cell]) -> None:
    """That of a column, a caption or a source line. Such a cell is of class B, so that a waiver of it stands."""
    last_ids = {claim.block: claim.id for claim in claims}
    for claim, cell in cells:
        if cell.cited_in is not None and claim.letter in "BCF":
            claim.urls = []
            claim.addressless = {}
            _cite(claim, cell.markers)
            claim.letter = "B"
            claim.inherited_from = last_ids.get(cell.cited_in)


def _set_labels_aside(claims: list[ReportClaim], cells: list[_Cell], around_tables: set[int]) -> None:
    """What only carries a table's citation states nothing. It stays among the claims, as it may have been decided."""
    labels = [claim for claim, cell in cells if cell.names_a_source]
    labels += [claim for claim in claims if claim.block in around_tables and _is_a_label(claim)]
    for claim in labels:
        claim.letter = "D"
        claim.important = False
        claim.urls = []
        claim.unresolved = []
        claim.addressless = {}
        claim.inherited_from = None


def _is_a_label(claim: ReportClaim) -> bool:
    """A source line, or a column's heading or a caption that says no more than a short heading does."""
    if SOURCE_LINE.match(claim.text):
        return True
    words = claim.text.rpartition(": ")[2] if claim.kind == "row" else unnumbered(claim.text)
    as_a_heading = claim.model_copy(update={"kind": "heading", "text": words.rstrip(".")})
    is_a_sentence = bool(subject_of(f"{as_a_heading.text}."))
    return not is_a_sentence and _states_nothing(as_a_heading, is_the_title=False)


def _sentence_spans(block: Block, text: str, markers: list[Marker]) -> list[tuple[int, int]]:
    """A row or a heading counts as one sentence."""
    if block.kind in ("row", "heading"):
        spans = [(0, len(text))]
    else:
        spans = sentence_spans(_broken_at_cited_stops(text, markers))
    return [(start, end) for start, end in spans if not _NO_SENTENCE.fullmatch(text, start, end)]


def _broken_at_cited_stops(text: str, markers: list[Marker]) -> str:
    """A full stop with a marker beside it ends a sentence, even after "U.S." or "Dec." No offset changes."""
    offsets = {marker.offset for marker in markers}

    def with_a_break(stop: re.Match[str]) -> str:
        is_cited = stop.start() in offsets or stop.start() + 1 in offsets
        return ".\n" if is_cited else stop[0]

    return _STOP_BEFORE_A_CAPITAL.sub(with_a_break, text)


def _markers_by_piece(markers: list[Marker], starts: list[int], length: int) -> list[list[Marker]]:
    """A marker belongs to the piece that it follows, even when it stands after the full stop."""
    if not starts:
        return []
    offsets = [marker.offset for marker in markers]
    ends = [bisect_right(offsets, offset) for offset in [*starts[1:], length]]
    return [markers[first:end] for first, end in pairwise([0, *ends])]


def _cite(claim: ReportClaim, markers: list[Marker]) -> None:
    """Add to what the claim cites. Its lists are replaced, as its copies share them."""
    urls = list(claim.urls)
    unresolved = list(claim.unresolved)
    addressless = dict(claim.addressless)
    for marker in markers:
        if marker.url.startswith(NO_ADDRESS):
            addressless[marker.label] = marker.url
            unresolved.append(marker.label)
        elif marker.url:
            urls.append(marker.url)
        else:
            unresolved.append(marker.label)
    claim.urls = list(dict.fromkeys(urls))
    claim.unresolved = list(dict.fromkeys(unresolved))
    claim.addressless = addressless
    if markers:
        claim.letter = "A"


def _with_its_marks(block: Block, text: str, markers: list[Marker]) -> str:
    offsets = sorted({marker.offset for marker in markers})
    edges = [0, *offsets, len(text)]
    marked = " [cited]".join(text[start:end] for start, end in pairwise(edges))
    words = " ".join(marked.split())
    match block.kind:
        case "row":
            return _as_a_row(marked.split("\t"))
        case "heading":
            return f"# {words}"
        case "item" if block.label:
            return f"{block.label}. {words}"
        case "item":
            return f"- {words}"
    return words


def _as_a_row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _opening(claims: list[ReportClaim]) -> ReportClaim | None:
    """A cover's lines or a running header may come before the title, and are no sentences."""
    return next((claim for claim in claims if claim.kind == "heading" or claim.sentence.endswith(tuple(STOPS))), None)


def _title(claims: list[ReportClaim], blocks: list[Block]) -> str:
    """A first heading with others of its rank heads only its own section, unless it has the highest rank there is."""
    opening = _opening(claims)
    if not opening or opening.kind != "heading":
        return ""
    level = blocks[opening.block].level
    peers = sum(block.kind == "heading" and _level(block) <= _level(blocks[opening.block]) for block in blocks)
    return opening.text if level == 1 or peers == 1 else ""


def _level(heading: Block) -> int:
    """A line that is only bold ranks lowest."""
    return heading.level or _LOWEST_HEADING


def _resolve(claims: list[ReportClaim], blocks: list[Block], title: str) -> None:
    """Say of each claim whom its "they" means. They are set out as Markdown again, which is how sources are read."""
    pieces = []
    spans = []
    length = 0
    for block, group in groupby(claims, lambda claim: claim.block):
        before = f"\n\n{'#' * _level(blocks[block])} " if blocks[block].kind == "heading" else "\n\n"
        for claim in group:
            pieces.append(before + claim.text)
            length += len(pieces[-1])
            spans.append((length - len(pieces[-1].lstrip()), length))
            before = " "
    for claim, reading in zip(claims, resolved("".join(pieces), spans, title), strict=True):
        if reading.said and claim.kind != "row":
            claim.meant = reading.text
            claim.guess = reading.note


def _classify(claims: list[ReportClaim]) -> None:
    """Those of class A are marked already. Give the others their class, and say of each whether it is important."""
    words = [set(terms(claim.text)) for claim in claims]
    cited = [position for position, claim in enumerate(claims) if claim.letter == "A"]
    title = _opening(claims)
    cited_by_word = defaultdict(list)
    for position in cited:
        for word in words[position]:
            cited_by_word[word].append(position)
    for position, claim in enumerate(claims):
        if claim.letter != "A" and _states_nothing(claim, is_the_title=claim is title):
            claim.letter = "D"
        elif claim.letter != "A" and claim.kind != "heading":
            shared: Counter[int] = Counter()  # How many of this claim's words each cited claim has.
            for word in words[position]:
                shared.update(cited_by_word[word][:_MOST_CLAIMS_A_WORD])
            middle = bisect_left(cited, position)
            neighbours = cited[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]
            claim.letter, origin = _origin(claims, position, neighbours, shared, len(words[position]))
            if origin:
                claim.urls = origin.urls
                claim.addressless = origin.addressless
                claim.inherited_from = origin.id
        claim.important = claim.needs_a_source and is_important(claim.text)


def _origin(
    claims: list[ReportClaim], position: int, neighbours: list[int], shared: Counter[int], word_count: int
) -> tuple[str, ReportClaim | None]:
    """The class of an uncited claim, and the cited one whose sources it inherits. The first rule that fits decides."""
    claim = claims[position]
    # Those with most of its words come first, then those before it, then the nearest.
    neighbours = sorted(neighbours, key=lambda other: (-shared[other], other > position, abs(other - position)))
    for other in neighbours:
        if claims[other].block == claim.block:
            return "B", claims[other]

    words_needed = max(_SHARE_TO_REST_ON * word_count, _FEWEST_TO_REST_ON)
    for other in neighbours:
        if _rests_on(claim, claims[other], shares_words=shared[other] >= words_needed):
            return "B", claims[other]

    words_needed = max(_SHARE_TO_REPEAT * word_count, _FEWEST_TO_REPEAT)
    repeated = [other for other, count in shared.items() if count >= words_needed]
    for other in sorted(repeated, key=lambda other: (-shared[other], other)):
        if claims[other].section != claim.section:
            return "C", claims[other]
    return "F", None


def _states_nothing(claim: ReportClaim, *, is_the_title: bool) -> bool:
    """A question, the title, a short heading or a short line that leads to a list, where it has no figure."""
    words = _NUMBERING.sub("", claim.text)
    if claim_class(words) == "number":
        return False
    if claim.text.endswith(("?", "？")):
        return True
    is_alone = claim.kind == "heading" or (claim.kind == "row" and " | " not in claim.sentence)
    is_a_heading = is_alone and not claim.text.endswith((".", "!", "。", "！"))
    most = _MOST_WORDS_OF_A_LABEL if script(claim.text) == "latin" else _MOST_PAIRS_OF_A_LABEL
    if len(terms(words)) > most:
        return is_a_heading and is_the_title
    return is_a_heading or claim.text.endswith((":", "："))


def _rests_on(claim: ReportClaim, cited: ReportClaim, *, shares_words: bool) -> bool:
    """Whether the citation in another block covers it. One row's never covers another row."""
    if cited.section != claim.section or claim.kind == cited.kind == "row":
        return False
    # A list or table is cited once, at its end or in the line that leads to it.
    is_in_its_list = claim.kind in ("item", "row") and abs(cited.block - claim.block) <= _LONGEST_LIST
    return is_in_its_list or shares_words
