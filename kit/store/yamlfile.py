"""YAML and JSON files: read strictly, with every fault at its line, and written plainly."""

import json
import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kit.store.errors import InputError
from kit.store.files import MIB, TEMPLATES, read_text, write
from kit.store.records import R, plain_key

SUFFIXES = (".yaml", ".yml", ".json")

# Far above any real file, and low enough for one that is built to exhaust memory to be refused at once.
MAX_YAML_BYTES = 100 * MIB
MAX_DEPTH = 50
MAX_ALIASED_VALUES = 100_000
TOO_DEEP = f"nests over {MAX_DEPTH} levels. Write it out flat."
_NULLS = {"", "~", "null", "Null", "NULL"}
_START_OF_A_VALUE = re.compile(r"[^\s,\[\]\ufeff]")
_FENCE = re.compile(r"(```|~~~)[\w `~]*")
_KEY = re.compile(r"[\w-]+:( |$)")


def load(path: Path) -> Any:
    return parse(read_text(path, MAX_YAML_BYTES), path)


def load_record(kind: type[R], path: Path) -> R:
    text = read_text(path, MAX_YAML_BYTES)
    return validate(kind, parse(text, path) or {}, path, text)


def load_lines(kind: type[R], path: Path) -> list[R]:
    """Records from JSON Lines. A JSON list, or objects spread over several lines, are taken too."""
    text = read_text(path)
    records = []
    position = 0
    while start := _START_OF_A_VALUE.search(text, position):
        try:
            value, position = _json_at(text, start.start())
            records.append(validate(kind, value))
        except InputError as error:
            raise InputError(error.message, path, text.count("\n", 0, start.start()) + 1) from None
    if not records:
        raise InputError("is empty. Give one JSON object a line.", path)
    return records


def parse(text: str, file: Path | str | None = None) -> Any:
    """Lists, mappings, None and strings only: `no`, `001` and `1.10` stay as typed, and records give them a type."""
    try:
        return _YamlReader(text, file).document()
    except yaml.YAMLError as error:
        raise _syntax_fault(error, text, file) from None


def validate(kind: type[R], data: Any, file: Path | str | None = None, text: str = "") -> R:
    """A record from plain data. `text` is the YAML that it came from, for the line of a fault."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = next((step for step in reversed(first["loc"]) if isinstance(step, str)), "")
        line = line_of(text, first["loc"]) if text else None
        raise InputError(_in_plain_words(first, field), file, line, field) from None


@cache
def template(name: str) -> Any:
    """Data that ships with the kit. Callers must not change it."""
    return yaml.load((TEMPLATES / name).read_bytes(), yaml.CSafeLoader)


def save(path: Path, value: Any) -> Path:
    return write(path, dumps(value))


def dumps(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)


def inline(value: Any, quotes: str | None = None) -> str:
    """A value on one line, which is valid inside brackets and outside them."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 2**30, "default_flow_style": True}
    written = yaml.dump([value], Dumper=_Dumper, default_style=quotes, **options).strip()[1:-1]
    if len(written.splitlines()) > 1:
        return inline(value, '"')  # Only double quotes can hold a line break as \n.
    return written


def as_plain_yaml(text: str) -> str:
    return _indented_with_spaces(_unfenced(text))


def is_too_deep(data: Any) -> bool:
    """For what a JSON parser gives, as that has no limit but Python's own."""
    level = [data]
    for _ in range(MAX_DEPTH):
        lists = [value for value in level if isinstance(value, list)]
        mappings = [value.values() for value in level if isinstance(value, dict)]
        level = list(chain(*lists, *mappings))
    return any(isinstance(value, list | dict) for value in level)


def line_of(text: str, place: Sequence[str | int]) -> int:
    """The line of the value at a path of keys and positions, or of its nearest parent."""
    node = yaml.compose(text, yaml.CBaseLoader)
    for step in place:
        if isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if plain_key(key.value) == plain_key(step)), node)
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
    return node.start_mark.line + 1 if node else 1


class _YamlReader:
    """Builds plain values straight from the parser's events, in half the time and memory of PyYAML's own tree."""

    def __init__(self, text: str, file: Path | str | None) -> None:
        self._next_event: Callable[[], Any] = yaml.CBaseLoader(text).get_event
        self._file = file
        self._anchored: dict[str, Any] = {}
        self._repeats_left = len(text) + MAX_ALIASED_VALUES

    def document(self) -> Any:
        self._next_event()  # The start of the file.
        if isinstance(self._next_event(), yaml.StreamEndEvent):
            return None
        value = self._value(self._next_event(), depth=0)
        self._next_event()  # The end of the document.
        following = self._next_event()
        if not isinstance(following, yaml.StreamEndEvent):
            raise self._fault("not valid YAML: a second document starts here. Remove the --- or one part.", following)
        return value

    def _value(self, event: Any, depth: int) -> Any:
        """The value that starts with this event."""
        if depth > MAX_DEPTH:
            raise self._fault(TOO_DEEP, event)
        if isinstance(event, yaml.ScalarEvent) and not event.anchor and not event.tag:
            return _scalar(event)  # Nearly every value is one, and needs none of the checks below.
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchored:
                raise self._fault(f"not valid YAML: *{event.anchor:.60} has no anchor. Put the text in quotes.", event)
            return self._repeated(self._anchored[event.anchor], event, depth)
        if event.tag and event.tag != "!" and event.tag.startswith(("!", "tag:yaml.org,2002:python")):
            raise self._fault("a YAML tag is not allowed here. Remove it, or put the text in quotes.", event)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._items(depth + 1)
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            if event.anchor in self._anchored:
                raise self._fault(f"not valid YAML: the anchor &{event.anchor:.60} is given twice. Rename one.", event)
            self._anchored[event.anchor] = value
        return value

    def _items(self, depth: int) -> list[Any]:
        items = []
        while not isinstance(event := self._next_event(), yaml.SequenceEndEvent):
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := self._next_event(), yaml.MappingEndEvent):
            is_plain = isinstance(event, yaml.ScalarEvent) and not event.anchor
            key = event.value if is_plain else self._value(event, depth)
            if not isinstance(key, str) or key in mapping:
                raise self._fault(f'the key "{key!s:.60}" is given twice or is not text. Keep one plain key.', event)
            mapping[key] = self._value(self._next_event(), depth)
        inherited = mapping.pop("<<", [])  # YAML's merge key, with one mapping or a list of them.
        parents = inherited if isinstance(inherited, list) else [inherited]
        for parent in parents:
            if isinstance(parent, dict):
                mapping = parent | mapping
        return mapping

    def _repeated(self, value: Any, alias: yaml.AliasEvent, depth: int) -> Any:
        """A copy, so that a change in one place reaches no other. Aliases of aliases could fill any memory."""
        self._repeats_left -= 1
        if self._repeats_left < 0 or depth > MAX_DEPTH:
            message = f"nests over {MAX_DEPTH} levels or repeats too much through aliases. Write it out flat."
            raise self._fault(message, alias)
        if isinstance(value, list):
            return [self._repeated(item, alias, depth + 1) for item in value]
        if isinstance(value, dict):
            return {key: self._repeated(item, alias, depth + 1) for key, item in value.items()}
        return value

    def _fault(self, message: str, event: Any) -> InputError:
        return InputError(message, self._file, event.start_mark.line + 1)


def _scalar(event: yaml.ScalarEvent) -> str | None:
    is_null = event.value in _NULLS and not event.style
    return None if is_null else event.value


def _syntax_fault(error: yaml.YAMLError, text: str, file: Path | str | None) -> InputError:
    """The parser's own words only where the line does not show the cause."""
    stopped_at = getattr(error, "problem_mark", None)
    if stopped_at:
        line = "".join(text.splitlines()[stopped_at.line : stopped_at.line + 1])
        if line.lstrip().startswith("```"):
            return InputError("a code fence (```) is not YAML. Keep only what is inside.", file, stopped_at.line + 1)
        if re.match(r"[ -]*\t", line):
            return InputError("this line is indented with a tab. Use spaces in every line.", file, stopped_at.line + 1)
    mark = getattr(error, "context_mark", None) or stopped_at
    problem = getattr(error, "problem", None) or " ".join(str(error).split())
    line_number = mark.line + 1 if mark else None
    if "nesting depth" in problem:
        return InputError(TOO_DEEP, file, line_number)
    fix = "Check brackets, quotes and indents (plain spaces, not tabs or no-break spaces)."
    return InputError(f"not valid YAML: {problem}. {fix}", file, line_number)


def _in_plain_words(error: ErrorDetails, field: str) -> str:
    if error["type"] == "value_error":
        return error["msg"].removeprefix("Value error, ")
    if error["type"] == "missing":
        return f'"{field}" is missing. Add it.'
    if error["type"] == "model_type":
        place = f" under {field}" if field else ""
        return f"expected `key: value` lines{place}, found {error['input']!r:.60}."
    return f'"{field}" is {error["input"]!r:.60}. {error["msg"].replace("Input", "It")}.'


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # PyYAML leaves 008 unquoted, which YAML 1.2 readers take for the number 8.
        quotes = "'" if text.isdigit() else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=quotes)


_Dumper.add_representer(str, _Dumper.represent_text)


def _json_at(text: str, start: int) -> tuple[Any, int]:
    """The value, and where it ends."""
    try:
        value, end = json.JSONDecoder(strict=False).raw_decode(text, start)
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except ValueError:
        raise InputError("not valid JSON. Give one object a line.") from None
    if is_too_deep(value):
        raise InputError(TOO_DEEP)
    return value, end


def _unfenced(text: str) -> str:
    """The fence becomes a comment, and so does the talk around it, unless that may be YAML too."""
    lines = text.split("\n")
    fences = [number for number, line in enumerate(lines) if _FENCE.fullmatch(line)]
    around = []
    if len(fences) == 2:
        around = [*range(fences[0]), *range(fences[1] + 1, len(lines))]
    if any(_KEY.match(lines[number]) for number in around):
        around = []
    for number in [*fences, *around]:
        if lines[number].strip():
            lines[number] = f"# {lines[number]}"
    return "\n".join(lines)


def _indented_with_spaces(text: str) -> str:
    """Where some lines start with tabs and others with spaces, only a person knows how wide a tab is."""
    if not re.search(r"^ +[^\s#]", text, re.M):
        text = re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), text, flags=re.M)
    return re.sub(r"^[ \xa0]*\xa0", lambda indent: " " * len(indent[0]), text, flags=re.M)
