"""What a chat model is asked, in numbered prompts that each fit a budget, and how its replies are read and kept."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple

from pydantic import BaseModel, ValidationError

from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import MIB, checksum, write
from kit.store.folder import Folder
from kit.store.records import R, Record
from kit.store.settings import settings
from kit.store.version import FORMAT
from kit.store.yamlfile import template
from kit.text.secrets import for_sending

END_OF_PROMPT = "End of the prompt"
# On the safe side: English takes a token for about four bytes, and Korean or Chinese for about three.
_BYTES_A_TOKEN = 3
_FEWEST_FOR_ITEMS = 400  # Tokens. With less beside the instructions, a prompt would hold next to nothing.

MAX_REPLY_CHARACTERS = 1_000_000  # Far more than any reply that is asked for. It bounds the work on a wrong paste.
MAX_REPLY_BYTES = 4 * MIB  # Holds that many characters of any script.
_MOST_OBJECTS = 50  # Each may be read to the end of the text, so their number is bounded.
_REASONING_STARTS = re.compile(r"\s*(<(think|thinking|thought)>|\[THINK\])", re.I)
_REASONING_ENDS = re.compile(r"</(?:think|thinking|thought)>|\[/THINK\]", re.I)
_OBJECT_STARTS = re.compile(r'\{\s*["“”„]')
_ESCAPE_OR_QUOTE = re.compile(r'\\.|["“”„]')
# A bracket, or a comma or colon and then the start of a value.
_AFTER_A_STRING = re.compile(r'\s*(?:[}\]]|,\s*["“”„{}\]]|:\s*(?:["“”„{\[\d-]|null|true|false))')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED_IN_JSON = '"\\/bfnrtu'
_LAST_COMMA = re.compile(r",(?=\s*[}\]])")
_CUT_OFF = "the reply is cut off. Copy all of it, or ask for it again, shorter."
_DAMAGED = "the reply's JSON is damaged. Ask the model to give it again, in a code block."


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


class SavedReply(Record):
    version: int = FORMAT
    by: str
    reply: dict[str, Any]


class BudgetTooSmall(InputError):
    """What every part of a request must hold is too long for the budget."""


def budget(folder: Folder, default: int) -> int:
    tokens = settings(folder).chat_tokens
    return default if tokens is None else tokens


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


def objects_in(reply: str) -> list[dict[str, Any]]:
    """The JSON objects, without the prose, code fences and reasoning around them. There is at least one."""
    rest = _answer_in(reply)
    objects = []
    faults = []
    for _ in range(_MOST_OBJECTS):
        if not (start := _OBJECT_STARTS.search(rest)):
            break
        rest = rest[start.start() :]
        try:
            value, rest = _first_object(rest)
            objects.append(value)
        except (ValueError, RecursionError):
            faults.append(_CUT_OFF if rest.count("{") > rest.count("}") else _DAMAGED)
            rest = rest[1:]
    # What could be read of a broken reply is only its inner objects.
    if faults and not any("prompt" in value for value in objects):
        raise InputError(faults[0], field="reply")
    if not objects:
        raise InputError("the reply holds no JSON. Ask the model for the form that the prompt gives.", field="reply")
    return objects


def in_form(reply: dict[str, Any], form: type[R]) -> R:
    try:
        return form.model_validate(reply)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        message = f"the reply is not in the form asked for ({place}: {fault['msg']}). Ask the model to correct it."
        raise InputError(message, field="reply") from None


def save(folder: Folder, part: Part, way: str, by: str, reply: BaseModel) -> None:
    """`way` keeps one model's replies apart from another's."""
    write(_path(folder, part, way), SavedReply(by=by, reply=reply.model_dump()).model_dump_json())


def saved(folder: Folder, part: Part, way: str) -> SavedReply | None:
    path = _path(folder, part, way)
    if not path.exists():
        return None
    return yamlfile.load_lines(SavedReply, path)[0]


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


def _path(folder: Folder, part: Part, way: str) -> Path:
    """Replies are part of a study's record, so their names must stay the same from one release to the next."""
    return folder.path / f"logs/chat/{part.code.name}-{checksum(way + part.checksum)[:16]}.json"


def _answer_in(reply: str) -> str:
    """What follows any echo of the prompt, and any reasoning. Both hold JSON that is not the answer."""
    if len(reply) > MAX_REPLY_CHARACTERS:
        raise InputError(f"the reply has over {MAX_REPLY_CHARACTERS:,} characters. Copy only its JSON.", field="reply")
    _, echo, answer = reply.replace("\xa0", " ").rpartition(f"\n{END_OF_PROMPT} ")
    if echo and "{" not in answer:
        raise InputError("this is the prompt itself. Give it to your assistant, and paste the answer.", field="reply")
    answer = _REASONING_ENDS.split(answer)[-1]
    if _REASONING_STARTS.match(answer):
        raise InputError(_CUT_OFF, field="reply")
    return answer


def _first_object(text: str) -> tuple[dict[str, Any], str]:
    """The object that the text starts with, and what follows it."""
    decoder = json.JSONDecoder(strict=False)
    try:
        value, end = decoder.raw_decode(text)
        return value, text[end:]
    except ValueError:
        block, _, after = text.partition("\n```")
        # Markdown escapes marks that JSON does not.
        unescaped = _ESCAPE.sub(lambda escape: escape[0] if escape[1] in _ESCAPED_IN_JSON else escape[1], block)
        repaired = _LAST_COMMA.sub("", _requoted(unescaped))
        value, end = decoder.raw_decode(repaired)
        return value, repaired[end:] + after


def _requoted(text: str) -> str:
    """Undo what a word processor or a rendered page does to quotes: it curls them, or drops their escapes."""
    in_a_string = False

    def replacement(match: re.Match[str]) -> str:
        nonlocal in_a_string
        mark = match[0]
        if mark.startswith("\\"):
            return mark
        if in_a_string and not _AFTER_A_STRING.match(text, match.end()):
            return mark.replace('"', '\\"')
        in_a_string = not in_a_string
        return '"'

    return _ESCAPE_OR_QUOTE.sub(replacement, text)
