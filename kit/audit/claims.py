"""A report as atomic claims, each with its place, its sources and its class from A to F."""

import json
import os
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path

from pydantic import ConfigDict, Field

from kit.audit.blocks import Block, split
from kit.audit.citations import Citations, Marker
from kit.audit.markdown import address, read
from kit.audit.needs import has_hard_fact, needs_citation
from kit.audit.references import Reference
from kit.evidence.convert import to_text
from kit.evidence.importance import is_important
from kit.evidence.matching import NO_ADDRESS
from kit.evidence.texts import front_matter
from kit.models.sentences import clauses, sentence_spans
from kit.models.words import terms
from kit.sources.identity import normal_url
from kit.store.errors import InputError
from kit.store.files import MIB, checksum, read_bytes, read_text
from kit.store.records import Record

MAX_REPORT_BYTES, MAX_REPORT_CHARACTERS = 50 * MIB, 2_000_000
_RECAP = re.compile(r"summary|conclusion|takeaway|abstract|tl;dr|요약|결론|摘要|结论|总结|结语", re.I)
_STRUCTURE = re.compile(
    r"^(let me|let's|now,? let|i('ll| will| need)|we (will|now)|in (summary|conclusion|short)|to (sum|conclude)|see )"
    r"|\b(this|the following|the next) (report|section|analysis|guide|document|overview|table|paper)\b"
    r"|\bI'll\b|\b(table|section|figure) below"
    r"|^(现在我|接下来|综上|总之)|让我|我(将|需要|看到)|本(报告|文|节)|[이본] (보고서|장)|[?？:：]$",
    re.I,
)
_BARE = re.compile(r"\W*(\d{1,2}[.)]\W*)?")
_NEAR = 30


class Claim(Record):
    model_config = ConfigDict(serialize_by_alias=True)

    id: str = ""
    text: str
    sentence: str
    line: int
    letter: str = Field("E", alias="class")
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

    @property
    def needs_a_source(self) -> bool:
        return self.letter not in "DE"

    @property
    def targets(self) -> list[str]:
        """The address of each reference that it rests on, or the name of one that has none."""
        return [*self.urls, *dict.fromkeys(self.addressless.values())]


class Report(Record):
    claims: list[Claim]
    references: list[Reference]


def claims(report: str | os.PathLike[str]) -> Report:
    """Read a report's claims and references. It needs no study."""
    return read_report(Path(report).expanduser())


def sidecar_of(path: Path) -> Path | None:
    """STORM keeps its addresses beside the report."""
    names = (f"{path.stem}.url_to_info.json", f"{path.name}.url_to_info.json", "url_to_info.json")
    return next((beside for name in names if (beside := path.with_name(name)).is_file()), None)


def report_text(path: Path) -> str:
    text = re.sub(r"data:image/[^\s)>]*", "", to_text(read_bytes(path, MAX_REPORT_BYTES), str(path), whole=True))
    if len(text) > MAX_REPORT_CHARACTERS:
        raise InputError(f"has over {MAX_REPORT_CHARACTERS:,} characters. Split it.", path)
    start = front_matter(text)[1]
    return "\n" * text.count("\n", 0, start) + text[start:]


def blocks_of(path: Path) -> tuple[list[Block], list[list[Reference]], Citations]:
    """A report's prose, its lists of references, and what reads the citations in that prose."""
    lines, definitions = read(report_text(path), str(path))
    blocks, lists = split(lines, definitions)
    lists = lists or _beside(path)
    return blocks, lists, Citations(blocks, lists, definitions)


def read_report(path: Path, atoms: Mapping[str, list[str]] | None = None) -> Report:
    """`atoms` holds a chat model's finer cuts, by the claim that they replace."""
    blocks, lists, citations = blocks_of(path)
    found: list[Claim] = []
    copies: Counter[str] = Counter()
    link_texts: dict[str, str] = {}
    section = ""
    for number, block in enumerate(blocks):
        text, markers = citations.read(block)
        link_texts |= {marker.url: marker.label for _, marker in markers if " " in marker.label}
        section = text.strip() if block.kind == "heading" else section
        if found and not re.search(r"\w", text):  # Markers on a line of their own belong to what is above.
            _cite(found[-1], [marker for _, marker in markers])
        for claim in _claims(block, text, markers):
            for part in (atoms or {}).get(claim.text, [claim.text]):
                copies[key := f"{claim.sentence} {part}"] += 1
                fields = {
                    "id": checksum(f"{key} {copies[key]}")[:12],
                    "text": part,
                    "section": section,
                    "block": number,
                }
                found.append(claim.model_copy(update=fields))
    if not found:
        raise InputError("holds no text to audit. If it is a scan, run text recognition on it first.", path)
    _classify(found)
    return Report(claims=found, references=_references(lists, found, link_texts))


def _references(lists: list[list[Reference]], found: list[Claim], link_texts: dict[str, str]) -> list[Reference]:
    """Those that are listed and those that are linked, each once."""
    references = {normal_url(entry.target): entry for entries in lists for entry in entries}
    for target in (target for claim in found for target in claim.targets):
        linked = Reference(url=target, link_text=link_texts.get(target, ""))
        references.setdefault(normal_url(target), linked).cited = True
    return list(references.values())


def _beside(path: Path) -> list[list[Reference]]:
    if not (sidecar := sidecar_of(path)):
        return []
    try:
        data = json.loads(read_text(sidecar))
        titles = {url: info.get("title") for url, info in data.get("url_to_info", {}).items()}
        entries = [
            Reference(url=address(url), title=titles.get(url), label=n)
            for url, n in data["url_to_unified_index"].items()
        ]
    except (ValueError, KeyError, AttributeError, TypeError, RecursionError):
        raise InputError("is not STORM's JSON with url_to_unified_index. Export it again.", sidecar) from None
    return [entries] if entries else []


def _claims(block: Block, text: str, markers: list[tuple[int, Marker]]) -> Iterator[Claim]:
    flat, offsets = text.replace("\n", " "), [offset for offset, _ in markers]
    whole, marked = block.kind in ("row", "heading"), set(offsets)
    # A full stop with a marker beside it ends a sentence, even after "U.S." or "Dec."
    cut = re.sub(r"(?<!\bal)\. (?=[A-Z])", lambda at: ".\n" if {at.start(), at.start() + 1} & marked else at[0], flat)
    spans = [(a, b) for a, b in ([(0, len(flat))] if whole else sentence_spans(cut)) if not _BARE.fullmatch(flat, a, b)]
    # A marker belongs to the sentence that it follows, even when it stands after the full stop.
    limits = [-1, *(start for start, _ in spans[1:]), len(flat)]
    for (start, end), (after, until) in zip(spans, pairwise(limits), strict=False):
        own = markers[bisect_left(offsets, after + 1) : bisect_left(offsets, until + 1)]
        sentence = " | ".join(filter(None, (" ".join(cell.split()) for cell in flat[start:end].split("\t"))))
        parts = _cells(block, flat) if block.kind == "row" else clauses(flat, start, end)
        edges = [-1, *(first for first, _ in parts[1:]), len(flat)]
        groups = [[marker for offset, marker in own if a < offset <= b] for a, b in pairwise(edges)]
        for number, (first, words) in enumerate(parts):
            line = block.line + text.count("\n", 0, first)
            claim = Claim(text=" ".join(words.split()), sentence=sentence, line=line, kind=block.kind)
            _cite(claim, next(filter(None, [*groups[number:], *reversed(groups[:number])]), []))
            yield claim


def _cells(block: Block, text: str) -> list[tuple[int, str]]:
    """A cell says nothing without its row's first cell and its column's header."""
    cells = [(cell.start(), cell[0].strip()) for cell in re.finditer(r"(?:^|(?<=\t))[^\t]*", text)]
    headers = [*block.header, *[""] * len(cells)]
    parts = [
        (start, f"{cells[0][1]}: {headers[n]} {cell}" if len(terms(cell)) < 4 else f"{cells[0][1]}: {cell}")
        for n, (start, cell) in enumerate(cells)
        if n and re.search(r"\w", cell)
    ]
    return parts or [(0, text)]


def _cite(claim: Claim, markers: list[Marker]) -> None:
    named = [marker for marker in markers if marker.url.startswith(NO_ADDRESS)]
    linked = [marker for marker in markers if marker.url and marker not in named]
    claim.urls = list(dict.fromkeys([*claim.urls, *(marker.url for marker in linked)]))
    claim.unresolved = list(dict.fromkeys([*claim.unresolved, *(m.label for m in markers if m not in linked)]))
    claim.addressless = claim.addressless | {marker.label: marker.url for marker in named}
    claim.letter = "A" if claim.urls or claim.unresolved else claim.letter


def _classify(found: list[Claim]) -> None:
    words = [set(terms(claim.text)) for claim in found]
    cited, holding = [n for n, claim in enumerate(found) if claim.letter == "A"], defaultdict(list)
    for n in cited:
        for word in words[n]:
            holding[word].append(n)
    for n, claim in enumerate(found):
        if claim.letter != "A":
            shared = Counter(other for word in words[n] for other in holding[word][:200])
            at = bisect_left(cited, n)
            near = sorted(
                cited[max(at - _NEAR, 0) : at + _NEAR], key=lambda other: (-shared[other], other > n, abs(other - n))
            )
            alike = [
                other
                for other, count in sorted(shared.items(), key=lambda p: (-p[1], p[0]))
                if count >= max(0.6 * len(words[n]), 3)
            ]
            claim.letter, origin = _letter(
                claim, len(words[n]), [(found[o], shared[o]) for o in near], [found[o] for o in alike]
            )
            if origin:
                claim.urls = origin.urls
                claim.addressless = origin.addressless
                claim.inherited_from = origin.id
        claim.important = claim.needs_a_source and is_important(claim.text)


def _letter(claim: Claim, size: int, near: list[tuple[Claim, int]], alike: list[Claim]) -> tuple[str, Claim | None]:
    """`near` holds cited claims around it with the words that they share, and `alike` those that say much the same."""
    factual = has_hard_fact(claim.text)
    if claim.kind == "heading" or _STRUCTURE.search(claim.sentence) or (size < 3 and not factual):
        return "D", None
    for other, _ in near:
        if other.block == claim.block:
            return "B", other
    if _RECAP.search(claim.section) and (alike or not factual):
        return "D", None
    for other, shared in near:
        # A list or table is cited once, at its end or in the line that leads to it.
        listed = claim.kind in ("item", "row") and abs(other.block - claim.block) <= 8
        other_row = claim.kind == other.kind == "row"
        if other.section == claim.section and not other_row and (listed or shared >= max(0.3 * size, 2)):
            return "B", other
    if earlier := [other for other in alike if other.line < claim.line and other.section != claim.section]:
        return "C", earlier[0]
    return "F" if needs_citation(claim.text) else "E", None
