"""What a chat model is asked, cut into numbered prompts that each fit a budget of tokens."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from kit.evidence.secrets import for_sending
from kit.store.errors import InputError
from kit.store.files import checksum
from kit.store.folder import Folder
from kit.store.records import R
from kit.store.settings import number_setting
from kit.store.yamlfile import template

END_OF_PROMPT = "End of the prompt"
# On the safe side: English takes a token for about four bytes, and Korean or Chinese for about three.
_BYTES_A_TOKEN = 3
_FEWEST_FOR_ITEMS = 400  # Tokens. With less beside the instructions, a prompt would hold next to nothing.


class Item(NamedTuple):
    """The smallest piece of material. A prompt lists the values under their key."""

    key: str
    value: Any
    is_open: bool = True
    """One that is settled is left out of its prompt. Its size still counts, so the parts keep their numbers."""


@dataclass
class Request(Generic[R]):
    name: str
    """Its instructions' key in templates/prompts.yaml."""
    form: type[R]
    grounds: str
    """Names the map or the version of a report that it is about."""
    shared: dict[str, Any]
    """The material that every part has."""
    items: Sequence[Item]
    most_items: int | None = None
    """In one part, for a request whose reply grows with them."""
    is_a_sample: bool = False
    """Only the first part is asked."""

    def has_work_in(self, part: "Part") -> bool:
        """A sample is asked even where it is empty, for the material that is shared."""
        return bool(part.items) or self.is_a_sample


class Code(NamedTuple):
    """A reply repeats it, and so says what it answers."""

    name: str
    grounds: str
    tokens: int
    number: int

    def __str__(self) -> str:
        return "-".join(map(str, self))


@dataclass
class Part:
    code: Code
    count: int
    """Of the request's parts."""
    items: list[Item]
    instructions: str
    material: str
    checksum: str
    """Of all that it was made from, its settled items too."""

    @property
    def text(self) -> str:
        return f"{self.instructions}\n\n{self.material}\n\n{END_OF_PROMPT} {self.code}. Now give the JSON object.\n"


class BudgetTooSmall(InputError):
    """What every part of a request must hold is too long for the budget."""


def budget(folder: Folder, default: int) -> int:
    return int(number_setting(folder, "chat_tokens", default))


def tokens_in(text: str) -> int:
    """An estimate, as each model counts in its own way."""
    return len(text.encode(errors="replace")) // _BYTES_A_TOKEN + 1


def grounds_code(request: Request[Any]) -> str:
    return checksum(request.grounds)[:6]


def in_parts(request: Request[Any], tokens: int) -> list[Part]:
    """Each part stands alone, so it can go to any chat."""
    longest_head = _part(request, [], tokens, number=1, count=2)
    head_tokens = tokens_in(longest_head.text)
    needed = head_tokens + _FEWEST_FOR_ITEMS
    if needed > tokens:
        message = f"the {request.name} prompt needs at least {needed:,} tokens, and has {tokens:,}."
        raise BudgetTooSmall(message, field="tokens")
    groups = _packed(request.items, tokens - head_tokens, request.most_items)
    if request.is_a_sample:
        groups = groups[:1] or [[]]
    return [_part(request, group, tokens, number, len(groups)) for number, group in enumerate(groups, 1)]


def _packed(items: Sequence[Item], most_tokens: int, most_items: int | None) -> list[list[Item]]:
    """In their order. An item that is too long by itself has a group of its own."""
    groups: list[list[Item]] = []
    used = 0
    for item in items:
        size = tokens_in(_as_json({item.key: item.value}))
        if not groups or used + size > most_tokens or len(groups[-1]) == most_items:
            groups.append([])
            used = 0
        groups[-1].append(item)
        used += size
    return groups


def _part(request: Request[Any], group: list[Item], tokens: int, number: int, count: int) -> Part:
    code = Code(request.name, grounds_code(request), tokens, number)
    items = [item for item in group if item.is_open]
    instructions = _instructions(code, count)
    whole = checksum(instructions + _material(request, group))
    return Part(code, count, items, instructions, _material(request, items), whole)


def _material(request: Request[Any], items: list[Item]) -> str:
    lists: dict[str, list[Any]] = {}
    for item in items:
        lists.setdefault(item.key, []).append(item.value)
    return for_sending(_as_json(request.shared | lists))


def _instructions(code: Code, count: int) -> str:
    prompts = template("prompts.yaml")
    prompt = prompts[code.name]
    paragraphs = [prompt["task"]]
    if count > 1:
        on_parts = prompt.get("in_parts", prompts["in_parts"])
        paragraphs.append(f"This is part {code.number} of {count}. {on_parts}")
    form = f'{{"prompt": "{code}", {prompt["form"]}}}'
    return "\n\n".join([*paragraphs, prompts["always"], form])


def _as_json(material: dict[str, Any]) -> str:
    """A line for each value, so that the analyst can read what is sent."""
    return json.dumps(material, ensure_ascii=False, indent=0)
