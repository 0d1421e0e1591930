"""The JSON in a reply, as models write it and people paste it. Replies that were taken are kept in logs/chat/."""

import json
import re
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from kit.assistant.prompts import END_OF_PROMPT, Part
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import MIB, checksum, write
from kit.store.folder import Folder
from kit.store.records import R, Record
from kit.store.version import FORMAT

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


class Saved(Record):
    version: int = FORMAT
    by: str
    reply: dict[str, Any]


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
            faults.append(_why_unreadable(rest))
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
    write(_path(folder, part, way), Saved(by=by, reply=reply.model_dump()).model_dump_json())


def saved(folder: Folder, part: Part, way: str) -> Saved | None:
    path = _path(folder, part, way)
    if not path.exists():
        return None
    return yamlfile.load_lines(Saved, path)[0]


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
        repaired = _repaired(block)
        value, end = decoder.raw_decode(repaired)
        return value, repaired[end:] + after


def _repaired(text: str) -> str:
    text = _ESCAPE.sub(_without_a_stray_escape, text)
    text = _requoted(text)
    return _LAST_COMMA.sub("", text)


def _without_a_stray_escape(escape: re.Match[str]) -> str:
    """Markdown escapes marks that JSON does not."""
    mark = escape[1]
    return escape[0] if mark in _ESCAPED_IN_JSON else mark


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


def _why_unreadable(text: str) -> str:
    if text.count("{") > text.count("}"):
        return _CUT_OFF
    return "the reply's JSON is damaged. Ask the model to give it again, in a code block."
