"""Invented replies to the kit's prompts, and chat servers that behave as their docs and source say."""

import json
import re

PATH = "/v1/chat/completions"
SOURCE = "여객선은 승객 900명을 실어 날랐다. 그 해의 “겨울 항로”는 [두 달](https://example.org/x) 동안 닫혔다."
REPORT = "The ferry carried 900 riders [1].\n\n[1] https://example.org/review"


def code_in(prompt):
    return re.search(r'\{"prompt": "([\w-]+)"', prompt)[1]


def material_of(prompt):
    return json.JSONDecoder().raw_decode(prompt, prompt.index("\n\n{\n") + 2)[0]


def reply_to(prompt, **fields):
    return json.dumps({"prompt": code_in(prompt), **fields}, ensure_ascii=False, indent=1)


def prompt_of(request):
    return "\n\n".join(message["content"] for message in json.loads(request.body)["messages"])


def completion(content, tokens=None, finish="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": content}, "finish_reason": finish}
    return {"object": "chat.completion", "choices": [choice], "usage": tokens and {"prompt_tokens": tokens}}


def scripted(replies):
    """A route. `replies` has the fields for each prompt's name, or a function from its material to them."""

    def route(request):
        prompt = prompt_of(request)
        fields = replies.get(code_in(prompt).split("-")[0], {})
        fields = fields(material_of(prompt)) if callable(fields) else fields
        return completion(f"```json\n{reply_to(prompt, **fields)}\n```", tokens_of(request))

    return route


def tokens_of(request):
    return len(prompt_of(request).encode()) // 4 // 8 * 8 + 5  # Never a number that a cut would leave.


def with_context(context, overflow, route):
    """`overflow` answers a request that is over the context."""
    return lambda request: overflow if tokens_of(request) > context else route(request)


def _error(status, **fields):
    return status, {"error": fields}, {}


_MAXIMUM = "This model's maximum context length is 4096 tokens."
_SCORES_OF_THE_UNSEEN = json.dumps({"scores": {"scope.1.c": 1}})
OVERFLOWS = {
    "ollama keeps a full context": completion(_SCORES_OF_THE_UNSEEN, 4096),
    "ollama keeps half": completion(_SCORES_OF_THE_UNSEEN, 2051),
    "a cut to an odd size": completion(_SCORES_OF_THE_UNSEEN, 700),
    "no room for the reply": completion('{"scores": {"sco', finish="length"),
    "ollama with no shift": _error(400, message="the prompt is longer than the context length currently available"),
    "llama.cpp": _error(400, code=400, type="exceed_context_size_error", n_prompt_tokens=9000, n_ctx=4096),
    "older llama.cpp": _error(500, code=500, type="exceed_context_size_error"),
    "vllm": _error(400, message=_MAXIMUM, type="BadRequestError", param="input_tokens", code=400),
    "older vllm": (400, {"object": "error", "message": _MAXIMUM, "type": "BadRequestError", "code": 400}, {}),
    "openai": _error(400, type="invalid_request_error", param="messages", code="context_length_exceeded"),
    "openai's tokens a minute": _error(429, message="Request too large for m", code="rate_limit_exceeded"),
    "a proxy": (413, "", {}),
}


def long_report(paragraphs=200):
    sentence = "The invented ferry number {} left the northern quay a little later than its timetable had promised."
    return "# Ferries\n\n" + "\n\n".join(f"{sentence.format(n)} Nobody minded it." for n in range(paragraphs))
