"""A chat model's whole reading of an audited report. All of it goes on the ledger under the model's name."""

import re

from kit.assistant.chat import Chat
from kit.assistant.opinions import grounds_of, opinions_request, take_opinions
from kit.assistant.prompts import Item, Request
from kit.assistant.scores import Scores, race_request, rubric_request, take_scores
from kit.audit.assessment import Audit, assess
from kit.audit.audit import audit
from kit.audit.decisions import DECISIONS, Split
from kit.audit.verdicts import Judged
from kit.models.words import terms
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.store.records import Record

_LONG_CLAIM = 16  # Words that carry meaning. A shorter claim is seldom worth a model's time to cut.
_SENTENCES_A_PART = 20  # The reply grows with them, and a long one is cut off.
_MOST_PIECES = 5  # More would be fragments, each too small to be checked alone.
_WORDS_KEPT = 0.9  # A cut may drop the words that joined its pieces, and no more.
_CANNOT_GO = re.compile(r"\d+|\b(?:not?|never)\b|n't|않|없|不|没")  # However few, a figure or a negation is the claim.


class _Cut(Record):
    number: int
    claims: list[str]


class _Cuts(Record):
    sentences: list[_Cut]


def audit_with_model(folder: Folder, report: str) -> Audit:
    """Let a chat model score a report, cut its long claims finer, and give opinions where the judge is unsure.

    All of it is recorded under the model's name. An opinion whose quote is not in the source is void.

    Args:
        report: The name of an audited report.

    Returns:
        The new audit.

    Example:
        >>> study.audit_with_model("draft-report").scorecards["report"].by_a_model  # doctest: +SKIP
        True
    """
    before = assess(folder, report)
    chat = Chat(folder)
    for request in (rubric_request(folder, before), race_request(folder, before)):
        if request:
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
    long_claims = [claim for claim in audited.claims if _is_long(claim)]
    texts = {number: claim.text for number, claim in enumerate(long_claims)}
    items = [Item("sentences", {"number": number, "text": text}) for number, text in texts.items()]
    request = Request("atoms", _Cuts, grounds_of(folder, audited), {}, items, most_items=_SENTENCES_A_PART)
    for reply in filter(None, chat.ask(request)):
        for cut in reply.sentences:
            if cut.number in texts and _says_the_same(texts[cut.number], cut.claims):
                split = Split(report=audited.name, text=texts[cut.number], claims=cut.claims)
                DECISIONS.append(folder, split, by=chat.name)


def _is_long(claim: Judged) -> bool:
    is_uncut = claim.text in claim.sentence
    return bool(claim.pairs) and claim.machine and is_uncut and len(terms(claim.text)) > _LONG_CLAIM


def _says_the_same(whole: str, pieces: list[str]) -> bool:
    """A cut that adds words, or drops them, would put another claim in the report's mouth."""
    if not 1 < len(pieces) <= _MOST_PIECES or not all(map(terms, pieces)):
        return False
    if not set(_CANNOT_GO.findall(whole)) <= set(_CANNOT_GO.findall(" ".join(pieces))):
        return False
    before = set(terms(whole))
    after = set(terms(" ".join(pieces)))
    return after <= before and len(after) >= _WORDS_KEPT * len(before)
