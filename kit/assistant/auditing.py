"""A chat model's whole reading of an audited report. All of it goes on the ledger under the model's name."""

from kit.assistant.chat import Chat
from kit.assistant.opinions import grounds_of, opinions_request, take_opinions
from kit.assistant.prompts import Item, Request
from kit.assistant.scores import Scores, race_request, rubric_request, take_scores
from kit.audit.audit import Audit, assess, audit
from kit.audit.decisions import DECISIONS
from kit.audit.verdicts import Judged
from kit.models.words import terms
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record

_LONG_CLAIM = 16  # Words that carry meaning.
_SENTENCES_A_PART = 20
_MOST_PIECES = 5
_WORDS_KEPT = 0.9


class _Cut(Record):
    number: int
    claims: list[str]


class _Cuts(Record):
    sentences: list[_Cut]


def audit_with_model(folder: Folder, report: str) -> Audit:
    """Let a chat model score an audited report, cut its long claims finer, and give an opinion on `unsure` pairs."""
    before = assess(folder, report)
    chat = Chat(folder)
    for request in filter(None, [rubric_request(folder, before), race_request(folder, before)]):
        _score(folder, chat, before.name, request)
    _cut_long_claims(folder, chat, before)
    finer = assess(folder, report)
    for reply in filter(None, chat.ask(opinions_request(folder, finer))):
        take_opinions(folder, finer, reply, chat.name)
    return audit(folder, before.name)


def _score(folder: Folder, chat: Chat, report: str, request: Request[Scores]) -> None:
    """Scores of some parts alone would pass for those of the report."""
    asked = chat.ask(request)
    answered = list(filter(None, asked))
    if len(answered) < len(asked):
        notice(f"There are no {request.name} scores, as the model did not answer for the whole report.")
        return
    try:
        take_scores(folder, report, request, answered, chat.name)
    except InputError as error:
        notice(f"The scores of {chat.name} were left out: {error}")


def _cut_long_claims(folder: Folder, chat: Chat, audited: Audit) -> None:
    long = dict(enumerate(claim.text for claim in audited.claims if _is_long(claim)))
    items = [Item("sentences", {"number": number, "text": text}) for number, text in long.items()]
    request = Request("atoms", _Cuts, grounds_of(folder, audited), {}, items, most_items=_SENTENCES_A_PART)
    for reply in filter(None, chat.ask(request)):
        for cut in reply.sentences:
            if cut.number in long and _says_the_same(long[cut.number], cut.claims):
                event = {"event": "split", "report": audited.name, "text": long[cut.number], "claims": cut.claims}
                ledger.append(folder, DECISIONS, event, by=chat.name)


def _is_long(claim: Judged) -> bool:
    is_uncut = claim.text in claim.sentence
    return bool(claim.pairs) and claim.machine and is_uncut and len(terms(claim.text)) > _LONG_CLAIM


def _says_the_same(whole: str, pieces: list[str]) -> bool:
    """A cut that adds words, or drops them, would put another claim in the report's mouth."""
    if not 1 < len(pieces) <= _MOST_PIECES or not all(map(terms, pieces)):
        return False
    before = set(terms(whole))
    after = set(terms(" ".join(pieces)))
    return after <= before and len(after) >= _WORDS_KEPT * len(before)
