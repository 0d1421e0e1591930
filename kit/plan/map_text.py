"""Changes to the text of a map that leave the rest of it as a person typed it."""

import io
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import yaml

from kit.plan.domain_map import MAP_FILE
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.records import plain_key


def updated(text: str, place: Sequence[str | int], fields: dict[str, Any]) -> str:
    """The text with fields set in the mapping at `place`, and the axes one block each, at the margin."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    editor, saved = YAML(), io.StringIO()
    editor.preserve_quotes, editor.width = True, 120
    try:
        node = root = editor.load(text)
    except (ValueError, YAMLError) as error:
        raise InputError(f"a value cannot be saved as it is typed ({error}). Put it in quotes.", MAP_FILE) from None
    for step in place:
        key = step if isinstance(step, int) else _typed_key(node, step)
        if isinstance(step, str) and not node.get(key):
            node[key] = {}
        node = node[key]
    # A round trip through our own writer quotes what other tools would take for a number or a no.
    for name, value in editor.load(yamlfile.dumps(fields)).items():
        old = node.get(key := _typed_key(node, name))
        if isinstance(old, list) and isinstance(value, list) and value:  # In place, or its comments would go.
            for position in reversed(range(len(old))):
                if old[position] not in value:
                    del old[position]
            for position, item in enumerate(value):
                if position >= len(old) or old[position] != item:
                    old.insert(position, item)
            del old[len(value) :]
        else:
            node[key] = value
    if axes := root.get(_typed_key(root, "axes")):
        axes.fa.set_block_style()
    editor.dump(root, saved)
    result = saved.getvalue()
    comments = [line.strip() for line in text.splitlines() if line.lstrip().startswith("#")]
    return result + "".join(f"{comment}\n" for comment in comments if comment not in result)


def _typed_key(mapping: dict[str, Any], name: str) -> str:
    return next((key for key in mapping if plain_key(key) == name), name)


def rearranged(text: str, change: Callable[[list[str]], list[str]]) -> str:
    """Work on whole lines, so that the comment above an axis moves with it."""
    text = updated(text, [], {})
    root: Any = yaml.compose(text, yaml.CBaseLoader)
    lines, top = text.splitlines(keepends=True), root.value
    key, axes = next((key, value) for key, value in top if plain_key(key.value) == "axes")
    following = [other.start_mark.line for other, _ in top if other.start_mark.line > key.start_mark.line]
    end = min(following, default=len(lines))
    cuts = [n for n in range(key.start_mark.line + 1, end) if lines[n].startswith("-")] + [end]
    for position in range(len(cuts)):
        while lines[cuts[position] - 1].lstrip().startswith("#"):
            cuts[position] -= 1
    blocks = change(["".join(lines[start:stop]) for start, stop in pairwise(cuts)])
    if not (blocks and axes.value):
        lines[key.start_mark.line] = "axes:\n" if blocks else "axes: []\n"
    return "".join([*lines[: cuts[0]], *blocks, *lines[cuts[-1] :]])


def without(text: str, position: int) -> str:
    return rearranged(text, lambda blocks: blocks[:position] + blocks[position + 1 :])
