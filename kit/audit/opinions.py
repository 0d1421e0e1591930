"""What a chat model adds to an audit. All of it goes on the ledger under the model's name."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from kit.audit import scoring, shelf
from kit.audit.audit import Audit, assess, audit
from kit.audit.claims import read_report
from kit.audit.decisions import DECISIONS
from kit.audit.verdicts import Judged, Pair
from kit.evidence.documents import library, text_of
from kit.models.chat import Chat
from kit.models.words import terms
from kit.sources.identity import normal_url
from kit.store import ledger
from kit.store.errors import InputError
from kit.store.folder import Folder
from kit.store.notices import notice, tracked
from kit.store.records import Record, plain_key

_LONG_CLAIM, _SENTENCES_A_CALL, _AROUND_A_QUOTE = 16, 20, 700


class _Cut(Record):
    number: int
    claims: list[str]


class _Cuts(Record):
    sentences: list[_Cut]


class _Opinion(Record):
    verdict: Annotated[Literal["supported", "partial", "unsupported", "contradicted"], BeforeValidator(plain_key)]
    quote: str = ""


class _Scores(Record):
    scores: dict[str, float | None]


def audit_with_model(folder: Folder, report: str) -> Audit:
    """Let a chat model score an audited report, cut its long claims finer, and give an opinion on `unsure` pairs."""
    found, before = shelf.shelved(folder, report), assess(folder, report)
    long = [
        c.text
        for c in before.claims
        if c.pairs and c.machine and c.text in c.sentence and len(terms(c.text)) > _LONG_CLAIM
    ]
    batches = [long[start : start + _SENTENCES_A_CALL] for start in range(0, len(long), _SENTENCES_A_CALL)]
    most = (
        2 + len(batches) + len(list(_unsure(before))) + 4 * sum(len(c.pairs) for c in before.claims if c.text in long)
    )
    chat = Chat(folder, most)
    _score(folder, chat, found, before)
    for batch in batches:
        reply = chat.ask("atoms", {"sentences": [{"number": n, "text": text} for n, text in enumerate(batch)]}, _Cuts)
        for cut in reply.sentences if reply else []:
            whole = batch[cut.number] if 0 <= cut.number < len(batch) else ""
            # A cut that adds words, or drops them, would put another claim in the report's mouth.
            old, new = set(terms(whole)), set(terms(" ".join(cut.claims)))
            if 1 < len(cut.claims) <= 5 and new <= old and len(new) >= 0.9 * len(old) and all(map(terms, cut.claims)):
                event = {"event": "split", "report": found.name, "text": whole, "claims": cut.claims}
                ledger.append(folder, DECISIONS, event, by=chat.name)
    unsure = list(_unsure(assess(folder, report)))
    for claim, pair in tracked(unsure, "Asking the model", len(unsure)):
        _second_opinion(folder, chat, found.name, claim, pair)
    return audit(folder, found.name)


def _unsure(found: Audit) -> Iterator[tuple[Judged, Pair]]:
    claims = sorted(found.claims, key=lambda claim: -claim.risk)
    return ((claim, pair) for claim in claims for pair in claim.pairs if pair.verdict == "unsure" and pair.machine)


def _second_opinion(folder: Folder, chat: Chat, report: str, claim: Judged, pair: Pair) -> None:
    source = text_of(folder, library(folder)[pair.document])
    around = [source[max(quote.start - _AROUND_A_QUOTE, 0) : quote.end + _AROUND_A_QUOTE] for quote in pair.quotes]
    if not (
        reply := chat.ask("opinion", {"claim": claim.text, "passage": "\n…\n".join(around) or source[:4000]}, _Opinion)
    ):
        return
    quote = reply.quote.strip()
    if (start := source.find(quote)) < 0 or (len(terms(quote)) < 2 and reply.verdict != "unsupported"):
        notice(f"A verdict of {chat.name} is void, as its quote is not in the source.")
        return
    event = {"event": "decide", "claim": claim.id, "text": claim.text, "verdict": reply.verdict, "machine": True}
    event |= {
        "report": report,
        "sources": {normal_url(pair.url): pair.checksum},
        "note": "A chat model's second opinion.",
    }
    quotes = [{"text": quote, "start": start, "end": start + len(quote)}] if quote else []
    ledger.append(folder, DECISIONS, {**event, "quotes": quotes}, by=chat.name)


def _score(folder: Folder, chat: Chat, report: shelf.Shelved, found: Audit) -> None:
    def prose(claims: Any) -> str:
        """Without its citations."""
        return "\n".join(dict.fromkeys(claim.sentence for claim in claims))

    questions = {
        f"{name}.1.{kind.lower()}": text
        for parts in scoring.rubric().values()
        for name, pair in parts.items()
        for kind, text in zip("CQ", pair, strict=True)
    }
    asked: dict[str, dict[str, Any]] = {"rubric": {"items": questions, "report": prose(found.claims)}}
    criteria = scoring.race_items(scoring.criteria_of(report))
    if criteria and (reference := shelf.path_of(folder, report, "reference.md")).exists():
        items = {key: f"{c.criterion}: {c.explanation}" for key, c in criteria.items()}
        asked["race"] = {
            "items": items,
            "target": prose(found.claims),
            "reference": prose(read_report(reference).claims),
        }
    for prompt, data in asked.items():
        if reply := chat.ask(prompt, {"request": report.request, "guidance": report.guidance, **data}, _Scores):
            scores = {key: value for key, value in reply.scores.items() if key in data["items"]}
            with suppress(InputError):
                scoring.record_scores(folder, report, scores, by=chat.name, machine=True)
                continue
            notice(f"The scores of {chat.name} were out of range, and were left out.")
