"""Copy and paste: the analyst carries each prompt to a chat product, and its reply back."""

import re
from typing import Any

from kit.assistant import advice, opinions, replies, scores
from kit.assistant.prompts import Code, Part, Request, budget, grounds_code, in_parts
from kit.audit.audit import Audit, assess, put_on_file
from kit.audit.stored import reports
from kit.store.errors import InputError, one_of
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record, Rows
from kit.store.yamlfile import template

JOBS = {"axes": "map", "critic": "map", "opinions": "report", "rubric": "report"}
"""What each is about."""
USUAL_TOKENS = 12_000  # About 36,000 characters of English, for a chat whose window is 16,000 tokens.
_PASTED = "pasted"
_CODE = re.compile(r"([a-z]+)-([0-9a-f]{6})-(\d{1,7})-([1-9]\d{0,4})")
_LONGEST_NAME = 60


class Prompt(Record):
    job: str
    part: int
    parts: int
    contains: str
    """What of the study it holds, in words."""
    text: str
    """Empty for a part with nothing left to ask."""
    answered: bool


class Taken(Record):
    by: str
    count: int
    """Of the proposals, findings, opinions or scores that were recorded."""
    parts_left: list[int]
    summary: str


def prompts(folder: Folder, job: str, *, report: str = "", tokens: int = 0) -> Rows[Prompt]:
    """The prompts to copy into any chat, for a `job`: axes, critic, opinions or rubric. Long work has several parts.

    The last two are about a `report`, by default the latest. `tokens` is the most that a part may have.
    """
    request = _request(folder, one_of(job, JOBS, "job"), report)
    parts = in_parts(request, tokens or budget(folder, USUAL_TOKENS))
    return Rows(Prompt, [_prompt(folder, request, part) for part in parts])


def paste_reply(folder: Folder, job: str, reply: str, *, report: str = "", model: str = "") -> Taken:
    """Check the `reply` to one of `prompts`, and record it as a machine's word. `model` names the one that wrote it.

    A reply that is cut off, or that answers another prompt, an older map or an older report, is refused.
    """
    job = one_of(job, JOBS, "job")
    request = _request(folder, job, report)
    name = " ".join(model.split())[:_LONGEST_NAME]
    by = f"model:{name or _PASTED}"
    answers = {code: _checked(request, code, value) for code, value in _by_code(reply).items()}
    count = 0
    for code, answer in answers.items():
        parts = in_parts(request, code.tokens)
        if code.number <= len(parts) and _is_for(parts[code.number - 1], answer):
            replies.keep(folder, parts[code.number - 1], _PASTED, by, answer)
        if job != "rubric":
            count += _take(folder, job, report, answer, by)
    if job == "rubric":
        count = _take_rubric(folder, report, request, parts)
    if JOBS[job] == "report":
        put_on_file(folder, _report_name(folder, report), seconds=0)
    left = [prompt.part for prompt in prompts(folder, job, report=report, tokens=code.tokens) if not prompt.answered]
    return Taken(by=by, count=count, parts_left=left, summary=_summary(job, count, left))


def _request(folder: Folder, job: str, report: str) -> Request[Any]:
    match job:
        case "axes":
            return advice.axes_request(folder)
        case "critic":
            return advice.critic_request(folder)
        case "rubric":
            return scores.rubric_request(folder, _audited(folder, report))
    audit = _audited(folder, report)
    if audit.waiting:
        notice(f"Citations that still wait for the judge, and so are in no prompt: {audit.waiting}.")
    return opinions.opinions_request(folder, audit)


def _is_for(part: Part, answer: Any) -> bool:
    """Opinions go by their claims, and new documents may have brought other claims into the part."""
    if not isinstance(answer, opinions.Opinions):
        return True
    given = {opinion.id.strip() for opinion in answer.opinions}
    if skipped := [item for item in part.items if item.value["id"] not in given]:
        notice(f"Claims of part {part.code.number} that this reply has no word on: {len(skipped)}.")
    return not skipped


def _take(folder: Folder, job: str, report: str, answer: Any, by: str) -> int:
    match job:
        case "axes":
            return advice.take_axes(folder, answer, by)
        case "critic":
            return advice.take_findings(folder, answer, by)
    return opinions.take_opinions(folder, _audited(folder, report), answer, by)


def _take_rubric(folder: Folder, report: str, request: Request[scores.Scores], parts: list[Part]) -> int:
    """Its scores count once every part has its reply."""
    answered = list(filter(None, (replies.kept(folder, part, _PASTED) for part in parts)))
    if len(answered) < len(parts):
        return 0
    by_part = [scores.Scores(**kept.reply) for kept in answered]
    models = " and ".join(dict.fromkeys(kept.by for kept in answered))
    return scores.take_scores(folder, _report_name(folder, report), request, by_part, models)


def _report_name(folder: Folder, report: str) -> str:
    if not (name := report or next(reversed(reports(folder)), "")):
        raise InputError("no report has been audited yet. Audit one first.", field="report")
    return name


def _audited(folder: Folder, report: str) -> Audit:
    """With the verdicts that there are, so that a prompt never waits for the judge."""
    return assess(folder, _report_name(folder, report), seconds=0)


def _prompt(folder: Folder, request: Request[Any], part: Part) -> Prompt:
    contains = template("prompts.yaml")[request.name]["contains"]
    has_work = request.has_work_in(part)
    return Prompt(
        job=request.name,
        part=part.code.number,
        parts=part.count,
        contains=contains.format(items=len(part.items), **request.shared),
        text=part.text if has_work else "",
        answered=not has_work or bool(replies.kept(folder, part, _PASTED)),
    )


def _by_code(reply: str) -> dict[Code, dict[str, Any]]:
    """Several parts may be pasted at once. Of two replies to one part, the later is the model's correction."""
    if not reply.strip():
        raise InputError("the reply is empty. Paste all that the model wrote.", field="reply")
    coded = {}
    for value in replies.objects_in(reply):
        if found := _CODE.search(str(value.get("prompt"))):
            name, grounds, tokens, number = found.groups()
            coded[Code(name, grounds, int(tokens), int(number))] = value
    if not coded:
        fault = "the reply does not say which prompt it answers, or its start is cut off."
        raise InputError(f'{fault} Copy all of it, or ask for it again with its "prompt".', field="reply")
    return coded


def _checked(request: Request[Any], code: Code, value: dict[str, Any]) -> Any:
    if code.name != request.name:
        message = f"this reply answers another prompt: the one for {code.name}, not for {request.name}."
        raise InputError(f"{message} Paste it where that was copied.", field="reply")
    if code.grounds != grounds_code(request):
        message = f"this reply is about an older {JOBS[code.name]}, or another one."
        raise InputError(f"{message} Copy the prompt again, and ask anew.", field="reply")
    answer = replies.in_form(value, request.form)
    if code.name == "rubric":
        scores.checked_scores(request, answer)
    return answer


def _summary(job: str, count: int, parts_left: list[int]) -> str:
    taken = template("prompts.yaml")[job]["taken"].format(count=count)
    if not parts_left:
        return taken
    if job == "rubric":
        taken = "The reply is kept, and its scores count once every part has one."
    return f"{taken} Parts still to ask: {', '.join(map(str, parts_left))}."
