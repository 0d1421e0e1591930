"""YAML (and JSON) files of the study: read strictly, with every fault at its line."""

import json
import re
from collections.abc import Sequence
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

# Far above any real file, and low enough for one that is built to exhaust memory to be refused at once.
MAX_YAML_BYTES = 100 * MIB
MAX_DEPTH = 50
MAX_ALIASED_VALUES = 100_000
TOO_DEEP = f"nests over {MAX_DEPTH} levels. Write it out flat."
_NULLS = {"", "~", "null", "Null", "NULL"}
_START_OF_A_VALUE = re.compile(r"[^\s,\[\]\ufeff]")


class _Loader(yaml.CBaseLoader):
    """Every scalar stays text, so the resolver's three calls a node can do nothing."""

    def resolve(self, *_: Any, **__: Any) -> Any:
        return ""

    descend_resolver = ascend_resolver = resolve


class _Builder:
    """Turns the nodes of one file into plain values."""

    def __init__(self, text: str, file: Path | str | None) -> None:
        self._file = file
        self._values_left = len(text) + MAX_ALIASED_VALUES  # Without aliases, each value takes a character.

    def value(self, node: yaml.Node, depth: int = 0) -> Any:
        self._values_left -= 1
        if self._values_left < 0 or depth > MAX_DEPTH:
            message = f"nests over {MAX_DEPTH} levels or repeats too much through aliases. Write it out flat."
            raise self._fault(message, node)
        if node.tag.startswith(("!", "tag:yaml.org,2002:python")):
            raise self._fault("a YAML tag is not allowed here. Remove it, or put the text in quotes.", node)
        if isinstance(node, yaml.ScalarNode):
            is_null = not node.style and node.value in _NULLS
            return None if is_null else node.value
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item, depth + 1) for item in node.value]
        return self._mapping(node, depth)

    def _mapping(self, node: yaml.Node, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key.value, str) or key.value in mapping:
                message = f'the key "{key.value!s:.60}" is given twice or is not text. Keep one plain key.'
                raise self._fault(message, key)
            mapping[key.value] = self.value(value, depth + 1)
        inherited = mapping.pop("<<", [])  # YAML's merge key, with one mapping or a list of them.
        parents = inherited if isinstance(inherited, list) else [inherited]
        for parent in parents:
            if isinstance(parent, dict):
                mapping = parent | mapping
        return mapping

    def _fault(self, message: str, node: yaml.Node) -> InputError:
        return InputError(message, self._file, node.start_mark.line + 1)


def parse(text: str, file: Path | str | None = None) -> Any:
    """Lists, mappings, None and strings only: `no`, `001` and `1.10` stay as typed, and records give them a type."""
    try:
        root = yaml.compose(text, _Loader)
    except RecursionError:
        raise InputError(TOO_DEEP, file) from None
    except yaml.YAMLError as error:
        raise _syntax_fault(error, text, file) from None
    return _Builder(text, file).value(root) if root else None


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


def validate(kind: type[R], data: Any, file: Path | str | None = None, text: str = "") -> R:
    """A record from plain data. `text` is the YAML that it came from, for the line of a fault."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = next((step for step in reversed(first["loc"]) if isinstance(step, str)), "")
        line = line_of(text, first["loc"]) if text else None
        raise InputError(_in_plain_words(first, field), file, line, field) from None


def _in_plain_words(error: ErrorDetails, field: str) -> str:
    if error["type"] == "value_error":
        return error["msg"].removeprefix("Value error, ")
    if error["type"] == "missing":
        return f'"{field}" is missing. Add it.'
    if error["type"] == "model_type":
        place = f" under {field}" if field else ""
        return f"expected `key: value` lines{place}, found {error['input']!r:.60}."
    return f'"{field}" is {error["input"]!r:.60}. {error["msg"].replace("Input", "It")}.'


def load(path: Path) -> Any:
    return parse(read_text(path, MAX_YAML_BYTES), path)


def load_record(kind: type[R], path: Path) -> R:
    text = read_text(path, MAX_YAML_BYTES)
    return validate(kind, parse(text, path) or {}, path, text)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # PyYAML leaves 008 unquoted, which YAML 1.2 readers take for the number 8.
        quotes = "'" if text.isdigit() else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=quotes)


_Dumper.add_representer(str, _Dumper.represent_text)


def dumps(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)


def inline(value: Any, quotes: str | None = None) -> str:
    """A value on one line, which is valid inside brackets and outside them."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 2**30, "default_flow_style": True}
    written = yaml.dump([value], Dumper=_Dumper, default_style=quotes, **options).strip()[1:-1]
    if len(written.splitlines()) > 1:
        return inline(value, '"')  # Only double quotes can hold a line break as \n.
    return written


def save(path: Path, value: Any) -> Path:
    return write(path, dumps(value))


@cache
def template(name: str) -> Any:
    """Data that ships with the kit. Callers must not change it."""
    return yaml.load((TEMPLATES / name).read_bytes(), yaml.CSafeLoader)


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
