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

from kit.store.errors import InputError
from kit.store.files import MIB, TEMPLATES, read_text, write
from kit.store.records import R, plain_key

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


def parse(text: str, file: Path | str | None = None) -> Any:
    """Lists, mappings, None and strings only: `no`, `001` and `1.10` stay as typed, and records give them a type."""
    budget = len(text) + MAX_ALIASED_VALUES

    def fault(message: str, node: yaml.Node) -> InputError:
        return InputError(message, file, node.start_mark.line + 1)

    def build(node: yaml.Node, depth: int) -> Any:
        nonlocal budget
        budget -= 1
        if budget < 0 or depth > MAX_DEPTH:
            raise fault(f"nests over {MAX_DEPTH} levels or repeats too much through aliases. Write it out flat.", node)
        if node.tag.startswith(("!", "tag:yaml.org,2002:python")):
            raise fault("a YAML tag is not allowed here. Remove it, or put the text in quotes.", node)
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in _NULLS else node.value
        if isinstance(node, yaml.SequenceNode):
            return [build(item, depth + 1) for item in node.value]
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key.value, str) or key.value in mapping:
                raise fault(f'the key "{key.value!s:.60}" is given twice or is not text. Keep one plain key.', key)
            mapping[key.value] = build(value, depth + 1)
        merged = mapping.pop("<<", None)
        for parent in merged if isinstance(merged, list) else [merged]:
            mapping = {**parent, **mapping} if isinstance(parent, dict) else mapping
        return mapping

    try:
        root = yaml.compose(text, _Loader)
    except RecursionError:
        raise InputError(TOO_DEEP, file) from None
    except yaml.YAMLError as error:
        raise _syntax_fault(error, text, file) from None
    return build(root, 0) if root else None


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
        if first["type"] == "value_error":
            message = first["msg"].removeprefix("Value error, ")
        elif first["type"] == "missing":
            message = f'"{field}" is missing. Add it.'
        elif first["type"] == "model_type":
            message = f"expected `key: value` lines{f' under {field}' if field else ''}, found {first['input']!r:.60}."
        else:
            message = f'"{field}" is {first["input"]!r:.60}. {first["msg"].replace("Input", "It")}.'
        raise InputError(message, file, line_of(text, first["loc"]) if text else None, field) from None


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
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="'" if text.isdigit() else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def dumps(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)


def inline(value: Any, quotes: str | None = None) -> str:
    """A value on one line, which is valid inside brackets and outside them."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 2**30, "default_flow_style": True}
    written = yaml.dump([value], Dumper=_Dumper, default_style=quotes, **options).strip()[1:-1]
    return inline(value, '"') if len(written.splitlines()) > 1 else written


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
