"""A report's Markdown as blocks of prose, and its lists of references."""

import html
import re
from dataclasses import dataclass, field

from kit.sources.identity import URL, find_doi
from kit.store.errors import InputError
from kit.store.records import Record

MAX_LINE_CHARACTERS = 50_000
_LONGEST_WRAPPED = 10_000  # A text with no empty line is still cut into paragraphs.
LINK = re.compile(
    r"\[((?:\\.|[^\[\]\\]|\[[^\[\]]{0,100}\]){0,500}+)\]"
    r"\(<?((?:[^\s()<>]|\([^\s()]{0,300}\)){0,4000}+)>?(?: \"[^\"]{0,300}\")?\)"
)
_UNSEEN = re.compile(
    r"data:image/[^\s)>]*|<span style=\"display: ?none\">[^<]{0,5000}</span>|!\[[^\]\n]{0,300}\]\([^)\n]{0,2000}\)"
)
_REFERENCES = re.compile(
    r"[\W\d_]{0,12}(?:[IVX]+\. |[一二三四五六七八九十]+、)?(?:(?:key|selected|main|list of|cited|主要|주요) ?)?"
    r"(?:references?|sources?|works cited|citations?|bibliography|(?:foot|end)notes"
    r"|참고 ?(?:자료|문헌)|출처|인용 ?(?:자료|문헌)"
    r"|参考(?:文献|资料|来源|链接)|引用的著作|(?:资料|信息|引用|数据)?来源)"
    r"(?: list| cited| used|列表| ?(?:and|&|/) ?\w+(?: \w+)?)?[\W_]{0,8}(?:\(.{0,60}\))?",
    re.I,
)
_ITEM = re.compile(r"\s*(?:>\s*)*(?:[-*+•]\s+|(\d{1,3})\\?[.)]\s+)?")
_LABEL = re.compile(r"\\?\[\^?([\d_]{1,8}|(?<=\^)[\w-]{1,40})\\?\]:?")
_CONTENTS = re.compile(r"[-*+\d.\s]{0,20}\[[^\]]{4,200}\]\(#[^)]{0,300}\)")
_FENCE = re.compile(r"\s*(```+|~~~+|'''|\$\$)\s?([^`$']*)")
_ENDED = re.compile(r"[.!?:;。！？：；)\]”\"*\d]\s*$|  $")


class Reference(Record):
    url: str = ""
    title: str = ""
    cited: bool = False
    label: str = ""
    line: int = 0


@dataclass
class Block:
    kind: str
    """heading, paragraph, item or row."""
    line: int
    text: str
    """A row's cells are parted by tabs. A paragraph that was wrapped keeps its line ends."""
    header: list[str] = field(default_factory=list)


def plain(text: str) -> str:
    """Markdown's and HTML's marks taken away."""
    text = re.sub(r"</?[a-zA-Z][a-zA-Z0-9]{0,9}(?: [^<>]{0,300})?/?>", lambda tag: " " * tag[0].startswith("<br"), text)
    text = re.sub(r"(?<!\\)(\*{2,3}|`+|~~|\*(?=\S)|(?<=\S)\*|(?<!\w)_{1,2}(?=\w|\()|(?<=\S)_{1,2}(?!\w))", "", text)
    return html.unescape(re.sub(r"\\([^\w\s]|_)", r"\1", text))


def address(url: str) -> str:
    return html.unescape(re.sub(r"\\(\W|_)", r"\1", url)).partition("#")[0]


def split(text: str, name: str) -> tuple[list[Block], list[list[Reference]]]:
    """The prose, and each list of references. A report of several answers has a list after each."""
    blocks: list[Block] = []
    entries: list[tuple[int, str, str]] = []
    lines, listing, header = _without_code(_UNSEEN.sub("", text).split("\n")), False, list[str]()
    for number, raw in enumerate(lines, 1):
        if len(raw) > MAX_LINE_CHARACTERS:
            raise InputError(
                f"this line is over {MAX_LINE_CHARACTERS:,} characters. Break it into paragraphs.", name, number
            )
        line, above = re.sub("[\t\xa0]", " ", raw).strip(), lines[number - 2] if number > 1 else ""
        if not re.search(r"\w", line) or _CONTENTS.fullmatch(line) or re.fullmatch(r"\[image\d+\]: <>", line):
            header = header if line else []
            continue
        heading, item = re.match(r"#{1,6}\s+", line), _ITEM.match(line)
        assert item
        body = line[item.end() :]
        label = _LABEL.match(body)
        if (
            len(line) < 120
            and not (item[0] and not heading and not line.startswith("**"))
            and _REFERENCES.fullmatch(line)
        ):
            listing = True
        elif heading:
            listing = listing and bool(entries) and _more_entries(lines[number : number + 3])
            blocks += [] if listing else [Block("heading", number, line[heading.end() :].rstrip("# "))]
        elif label and (listing or label[0].endswith(":") or _is_entry(body[label.end() :])):
            # A numbered reading list just above the real references is not what [1] points to.
            for position in reversed(range(len(entries) if label[1] == "1" else 0)):
                at, _, words = entries[position]
                if (blocks and at < blocks[-1].line) or _LABEL.search(lines[at - 1][:20]):
                    break
                entries[position] = at, "", words
            entries.append((number, label[1], body[label.end() :]))
        elif listing and entries and above.strip() and not item[0] and not _url_in(entries[-1][2]) and entries[-1][1]:
            entries[-1] = (*entries[-1][:2], f"{entries[-1][2]} {body}")
        elif (listing and (item[0] or _url_in(body) or re.search(r"\b(19|20)\d\d", body))) or (
            item[1] and "[↑](#" in body
        ):
            entries.append((number, item[1] or "", body))
        elif line.startswith("|") or (header and "|" in line):
            cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))]
            blocks += [Block("row", number, "\t".join(cells), header)] if header or "[" in line else []
            header = header or list(map(plain, cells))
        elif blocks and not item[0] and _runs_on(blocks[-1], above, line, number):
            blocks[-1].text += f"\n{line}"
        else:
            bold = re.fullmatch(r"\*\*[^*\[]{1,80}(?<![.。])\*\*:?", line)
            blocks.append(
                Block(
                    "heading" if bold else "item" if item[0].strip("> ") else "paragraph",
                    number,
                    body,
                    [item[1]] if item[1] else [],
                )
            )
            listing = False
    while not entries[-1:] or entries[0][0] > (blocks[-1].line if blocks else 0):  # A closing list with no heading.
        if not (blocks and blocks[-1].kind == "item" and blocks[-1].header and _url_in(blocks[-1].text)):
            break
        entries.insert(0, ((last := blocks.pop()).line, last.header[0], last.text))
    return blocks, _lists(entries)


def _without_code(lines: list[str]) -> list[str]:
    """Fenced code and formulas become empty lines. A fence that never closes, or wraps the report, hides nothing."""
    opened = None
    for number, line in enumerate(lines):
        if fence := _FENCE.fullmatch(line):
            lines[number], language = "", fence[2].strip().lower()
            if opened is not None and not language:
                lines[opened:number], opened = [""] * (number - opened), None
            else:
                opened = None if language in ("markdown", "md") else number
    return lines


def _more_entries(following: list[str]) -> bool:
    """A heading inside the references only groups them."""
    return any(re.match(r"\s*(\[\d+\]|\d+\.|[-*]) ", line) and _url_in(line) for line in following)


def _is_entry(rest: str) -> bool:
    """After [1] at the start of a line: an address and no sentence of the report's own."""
    return bool(_url_in(rest)) and (not rest.startswith("(") or bool(LINK.fullmatch(f"[]{rest}")))


def _runs_on(last: Block, above: str, line: str, number: int) -> bool:
    if len(last.text) > _LONGEST_WRAPPED:
        return False
    adjacent = last.kind in ("paragraph", "item") and last.line + last.text.count("\n") == number - 1
    return adjacent and (line[0].islower() or (len(above) > 55 and line[0].isascii() and not _ENDED.search(above)))


def _url_in(entry: str) -> str:
    linked = next((link[2] for link in LINK.finditer(f"[]{entry}") if URL.match(link[2])), "")
    # An address that opens an entry runs to the first space, whatever it holds.
    found = re.match(r"\s*(https?://\S{1,2000}[^\s.,])(?= - |\s*$)", entry) or re.search(f"({URL.pattern})", entry)
    doi = find_doi(entry)
    return address(linked or (found[1] if found else f"https://doi.org/{doi}" if doi else ""))


def _lists(entries: list[tuple[int, str, str]]) -> list[list[Reference]]:
    lists: list[list[Reference]] = []
    labels: set[str] = set()
    for line, label, text in entries:
        if not lists or (label in labels and label == lists[-1][0].label):
            lists.append([])
            labels = set()
        labels |= {label} - {""}
        title = URL.sub(
            "", plain(LINK.sub(r"\1", re.sub("\ue200[^\ue201]{0,500}\ue201", "", f"[]{text}")).removeprefix("[]"))
        )
        title = re.sub(r",? accessed \w+ \d+, \d{4}|, \d+월 \d+, \d{4}에 액세스", "", title).strip(" -–:,.()<>↑")
        lists[-1].append(Reference(url=_url_in(text), title=title, label=label, line=line))
    return lists
