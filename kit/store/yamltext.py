"""Changes to the text of a YAML file that leave the rest of it, comments included, as a person typed it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import pairwise, product
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

import yaml

from kit.store import yamlfile
from kit.store.files import read_text, write
from kit.store.records import plain_key

Place = Sequence[str | int]
Entry = int | tuple[int | None, Any]
"""An item of a list by its old position; with a value, that item reworded, or a new one where the position is None."""
_COMMENT = re.compile(r"#.*")


def updated(text: str, place: Place, fields: dict[str, Any]) -> str:
    """The text with fields set in the mapping at `place`."""
    text = _editable(text)
    for name, value in fields.items():
        text = _set(text, place, name, value)
    return text


def update_file(path: Path, **fields: Any) -> None:
    """Set keys at the top of a file."""
    write(path, updated(read_text(path), [], fields))


def rearranged(text: str, name: str, change: Callable[[list[Entry]], list[Entry]]) -> str:
    """The text with the items of a list at its top added, moved or removed. Each takes its comments along."""
    text = _editable(text)
    entry = _tree(text).entry(name)
    assert entry
    key, items = entry
    return _with_items(text, key, items, change(list(range(len(items.children)))), keep_comments=False)


@dataclass
class _Node:
    """Where a value stands in the text. A mapping's children are its keys and values in turn."""

    event: Any
    start: int
    end: int
    in_flow: bool
    children: list["_Node"] = field(default_factory=list)

    @property
    def is_list(self) -> bool:
        return isinstance(self.event, yaml.SequenceStartEvent)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.event, yaml.MappingStartEvent)

    @property
    def is_block(self) -> bool:
        return (self.is_list or self.is_mapping) and not self.event.flow_style

    def entry(self, name: str | int) -> tuple["_Node", "_Node"] | None:
        """A mapping's key and value, however the key is typed."""
        pairs = zip(self.children[::2], self.children[1::2], strict=False)
        for key, value in pairs:
            if plain_key(getattr(key.event, "value", "")) == plain_key(name):
                return key, value
        return None


class _Item(NamedTuple):
    """The text of one item of a list."""

    before: str
    """Its dash, and the comments over it."""
    value: str
    after: str


class _Lines(NamedTuple):
    """A list's text, cut so that it can be put together in another order."""

    margin: str
    beside_key: str
    items: list[_Item]
    end: int


def _editable(text: str) -> str:
    """With each alias written out, so that a change to its anchor reaches nothing else."""
    while aliases := _aliases(text):
        anchor = aliases[0].event.anchor
        shared = next(node for node in _nodes(_tree(text)) if node.event.anchor == anchor)
        written = yamlfile.inline(yamlfile.parse(text[shared.start : shared.end]))
        for alias in reversed(aliases):
            if alias.event.anchor == anchor:
                text = text[: alias.start] + written + text[alias.end :]
    return text.removesuffix("\n") + "\n"


def _aliases(text: str) -> list[_Node]:
    return [node for node in _nodes(_tree(text)) if isinstance(node.event, yaml.AliasEvent)]


def _tree(text: str) -> _Node:
    top = _Node(None, 0, 0, False)
    parents = [top]
    for event in yaml.parse(text, yaml.CBaseLoader):
        parent = parents[-1]
        assert event.start_mark and event.end_mark
        start = event.start_mark.index
        end = event.end_mark.index
        if isinstance(event, yaml.CollectionEndEvent):
            parent.end = parent.children[-1].end if parent.is_block else end
            parents.pop()
        elif isinstance(event, yaml.NodeEvent):
            end = start + len(text[start:end].rstrip())  # A | scalar takes its line ends.
            node = _Node(event, start, end, in_flow=parent is not top and not parent.is_block)
            parent.children.append(node)
            if node.is_list or node.is_mapping:
                parents.append(node)
    return top.children[0] if top.children else top


def _set(text: str, place: Place, name: str, value: Any) -> str:
    mapping = _tree(text)
    for depth, step in enumerate(place):
        if isinstance(step, int):
            mapping = mapping.children[step]
            continue
        _, inner = mapping.entry(step) or (None, None)
        if not inner or not (inner.is_mapping or inner.children):
            # The place is not there yet, so the rest of it is written around the value.
            for key_name in reversed([*place[depth + 1 :], name]):
                value = {key_name: value}
            return _set(text, place[:depth], step, value)
        mapping = inner
    entry = mapping.entry(name)
    if not entry:
        return _with_key(text, mapping, name, value)
    key, old = entry
    if value and getattr(old.event, "value", None) == value:
        return text
    if old.is_list and isinstance(value, list):
        return _with_items(text, key, old, _aligned(old, value), keep_comments=True)
    return _with_value(text, key, old, yamlfile.inline(value))


def _with_key(text: str, mapping: _Node, name: str, value: Any) -> str:
    if not mapping.is_mapping:  # The file holds comments alone.
        return text + yamlfile.dumps({name: value})
    if mapping.is_block:
        column = _column(text, mapping.children[0].start)
        end = _end_of_own_lines(text, mapping.end, column)
        return text[:end] + indent(yamlfile.dumps({name: value}), " " * column) + text[end:]
    pair = yamlfile.inline({name: value})[1:-1]
    if not mapping.children:
        return text[: mapping.end - 1] + pair + text[mapping.end - 1 :]
    end = mapping.children[-1].end
    return f"{text[:end]}, {pair}{text[end:]}"


def _with_value(text: str, key: _Node, old: _Node, written: str) -> str:
    """Comments between the key and the end of the old value come to stand under the new one."""
    margin = " " * (_column(text, key.start) + 2)
    comments = "".join(f"\n{margin}{comment}" for comment in _comments(text, old, key.end))
    end = _line_end(text, old.end) - 1
    return f"{text[: key.end]}: {written}{text[old.end : end]}{comments}{text[end:]}"


def _aligned(old: _Node, values: list[Any]) -> list[Entry]:
    """Each value with the old item that it is: the same text, else the likest that is left in its stretch."""
    before = [str(getattr(item.event, "value", None)) for item in old.children]
    after = list(map(str, values))
    free = [position for position, text in enumerate(before) if text not in after]
    entries: list[Entry] = []
    for text, value in zip(after, values, strict=True):
        entries.append(before.index(text) if text in before else (None, value))
    for position, new in _rewordings(before, after):
        if position in free and entries[new] == (None, values[new]):
            free.remove(position)
            entries[new] = (position, values[new])
    return entries


def _rewordings(before: list[str], after: list[str]) -> Iterator[tuple[int, int]]:
    """Positions of an old and a new text that lie in the same stretch of change, the likest first."""

    def likeness(pair: tuple[int, int]) -> float:
        old, new = pair
        return SequenceMatcher(None, before[old], after[new]).quick_ratio()

    for _, old_start, old_end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        new_texts = [new for new in range(new_start, new_end) if after[new] not in before]
        yield from sorted(product(range(old_start, old_end), new_texts), key=likeness, reverse=True)


def _with_items(text: str, key: _Node, items: _Node, entries: list[Entry], *, keep_comments: bool) -> str:
    if items.in_flow:
        typed = [text[item.start : item.end] for item in items.children]
        parts = [typed[entry] if isinstance(entry, int) else yamlfile.inline(entry[1]) for entry in entries]
        return _with_value(text, key, items, f"[{', '.join(parts)}]")
    old = _block_lines(text, key, items) if items.is_block else _flow_lines(text, key, items)
    written = [_item_text(old, entry) for entry in entries]
    if keep_comments:
        written = _with_orphaned_comments(old, entries, written)
    opening = ":" if entries else ": []"
    return text[: key.end] + opening + old.beside_key + "".join(written) + text[old.end :]


def _item_text(old: _Lines, entry: Entry) -> str:
    if isinstance(entry, int):
        return "".join(old.items[entry])
    position, value = entry
    if position is None:
        return indent(yamlfile.dumps([value]), old.margin)
    item = old.items[position]
    return item.before + yamlfile.inline(value) + item.after


def _with_orphaned_comments(old: _Lines, entries: list[Entry], written: list[str]) -> list[str]:
    """The comments of an item that goes stay where it stood."""
    positions = [entry if isinstance(entry, int) else entry[0] for entry in entries]
    parts = ["", *written]
    for position, (before, _, after) in enumerate(old.items):
        if position not in positions:
            earlier = [n for n, other in enumerate(positions, 1) if other is not None and other < position]
            comments = _COMMENT.findall(f"{before}\n{after}")
            parts[max(earlier, default=0)] += "".join(f"{old.margin}  {comment}\n" for comment in comments)
    return parts


def _block_lines(text: str, key: _Node, items: _Node) -> _Lines:
    """A comment belongs to the item under it, unless it is indented further than the dashes."""
    column = _column(text, text.rindex("-", 0, items.children[0].start))
    cuts = [_line_end(text, key.end), *(_end_of_own_lines(text, item.end, column) for item in items.children)]
    if column > _column(text, key.start):  # Then a last comment in line with the dashes is not the next key's.
        cuts[-1] = _end_of_own_lines(text, items.end, column - 1)
    parts = [
        _Item(text[start : item.start], text[item.start : item.end], text[item.end : end])
        for item, (start, end) in zip(items.children, pairwise(cuts), strict=True)
    ]
    return _Lines(" " * column, _as_line_end(text[key.end : cuts[0]], ""), parts, cuts[-1])


def _flow_lines(text: str, key: _Node, items: _Node) -> _Lines:
    """A list in brackets, as it would be with one item a line."""
    margin = " " * _column(text, key.start)
    end = _line_end(text, items.end)
    starts = [*(item.start for item in items.children), items.end]
    parts = []
    for item, following in zip(items.children, starts[1:], strict=True):
        value = text[item.start : item.end].replace("\n", f"\n{margin}  ")
        comments = _as_line_end(text[item.end : following], margin)
        parts.append(_Item(f"{margin}- ", value, comments))
    around = f"{text[key.end : starts[0]]}\n{text[items.end : end]}"
    return _Lines(margin, _as_line_end(around, margin), parts, end)


def _as_line_end(gap: str, margin: str) -> str:
    """The comments in a stretch that holds no value: the first at the end of a line, and the others under it."""
    return f"\n{margin}".join(f"  {comment}" for comment in _COMMENT.findall(gap)) + "\n"


def _comments(text: str, node: _Node, start: int) -> Iterator[str]:
    """Those from `start` to the end of a value."""
    for scalar in (inner for inner in _nodes(node) if isinstance(inner.event, yaml.ScalarEvent)):
        yield from _COMMENT.findall(text, start, scalar.start)
        start = scalar.end
    yield from _COMMENT.findall(text, start, node.end)


def _nodes(node: _Node) -> Iterator[_Node]:
    yield node
    for child in node.children:
        yield from _nodes(child)


def _column(text: str, position: int) -> int:
    return position - text.rfind("\n", 0, position) - 1


def _line_end(text: str, position: int) -> int:
    return text.index("\n", position) + 1


def _end_of_own_lines(text: str, position: int, column: int) -> int:
    """The end of this line, or of the last comment after it that is indented past `column`."""
    end = _line_end(text, position)
    # Any empty lines, and then comments that are indented so far.
    deeper_comments = re.compile(rf"(?:\s*\n)?(?: {{{column + 1},}}#.*\n)+")
    while comments := deeper_comments.match(text, end):
        end = comments.end()
    return end
