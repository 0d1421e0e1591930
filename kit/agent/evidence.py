"""An agent's tools for documents, claims and drafts. They take text and web addresses, and never a file's path."""

from kit.agent.planning import PAGE, Result, Start
from kit.audit.audit import audit_text
from kit.audit.grounds import main_quotes, public_working
from kit.audit.verdicts import Judged
from kit.evidence.grid.records import GridCell
from kit.evidence.records import Claim, Passage
from kit.evidence.withheld import Withheld
from kit.store.actors import acting
from kit.store.errors import InputError, required
from kit.study import Study
from kit.web.fetch import origin_of
from kit.work.activity import log_step

# A result goes into the agent's context, so each is cut to what it needs for its next step.
_HITS_SHOWN = 8
_START_OF_A_PASSAGE = 400
_CLAIMS_SHOWN = 15
_SECONDS_TO_JUDGE = 20  # Clients commonly give up on a tool after a minute.
_STATUSES = {"direct-read-pending": "waits for the analyst"}


def add_document(study: Study, url: str, text: str = "", title: str = "") -> Result:
    """Save a public web page or PDF, so that it can be searched and cited. The kit fetches `url`.

    Only where that fails, give its `text` word for word. Such a copy is marked as typed in by you, and nothing that
    rests on it is supported until the analyst confirms it.
    """
    origin_of(url)  # Anything but a web address would be taken for a path.
    if text:
        document = study.add_text(text, url, title=title)
        done = "Typed in"
    else:
        document = study.add(url)[0]
        done = "Added"
    if document.status == "denied":
        raise InputError("the study's rules deny this source. Use another.")
    log_step(study, f"{done} the document {document.url}.")
    return {"document": document.id, "title": document.title, "status": document.status, "reason": document.reason}


def search(study: Study, query: str, against: bool = False) -> Result:
    """Search the saved documents and the abstracts. A hit is only a candidate until it is read and tied to a claim.

    With `against`, look for what contradicts the query or doubts it. Do that for each claim that matters.
    A hit's `passage` is only its start: read the `row` for all of it.
    """
    rows = study.hits(study.search(query, counter=against)["packetId"])
    direction = "against" if against else "for"
    log_step(study, f"Searched {direction} “{query}”.")
    listed = []
    for hit in rows[:_HITS_SHOWN]:
        start = hit.gist[:_START_OF_A_PASSAGE]
        listed.append({"row": hit.row, **_origin(hit), "place": hit.place, "passage": start})
    return {"total": len(rows), "hits": listed}


def read_passage(study: Study, row: str) -> Result:
    """Read a hit of a search, with the text around it."""
    read = study.read(row)
    log_step(study, f"Read a passage of “{read.title}”.")
    return {**_origin(read), "before": read.before, "passage": read.text, "after": read.after}


def tie_claim(study: Study, row: str, claim: str, question: str = "", caveat: str = "") -> Result:
    """State one `claim` that a passage which you have read bears out. `question` is one of the map's, word for word.

    The kit's judge reads the tie, and nothing is saved if it disputes it. An important claim waits for the analyst.
    `status` is the claim's. `judge` is a small model's verdict on this tie: it misses some faults, so check it too.
    """
    tie = study.support(row, text=claim, question=question, caveat=caveat, refuse_disputed=True)
    log_step(study, f"Tied a passage to a claim: “{claim}”")
    stated = next(each for each in study.claims() if each.id == tie.id)
    status = _STATUSES.get(stated.status, stated.status)
    return {"status": status, "judge": tie.verdict, **_why(tie.reason, tie.working)}


def fill_grid(study: Study, questions: list[str], documents: list[str] | None = None, start: Start = 0) -> Result:
    """Ask each saved document, or those with these ids, the same questions, for one short value each.

    A `proposed` value is a small model's guess: check it against its `text`. `not_read` counts the cells that it has
    not come to: call again to go on. For an empty or wrong cell, find the value and give it to `propose_value`.
    """
    cells = study.grid(questions, documents, seconds=_SECONDS_TO_JUDGE).cells
    log_step(study, f"Asked the grid: {' '.join(questions)}")
    return {
        "total": len(cells),
        "not_read": sum(cell.state == "not read" for cell in cells),
        "cells": list(map(_cell, cells[start : start + PAGE])),
    }


def propose_value(study: Study, question: str, document: str, value: str, quote: str) -> Result:
    """Offer the short `value` of one cell of the grid. The analyst accepts it or not.

    `quote` is the sentence or the table's row that has it, letter for letter. It must be in the document.
    """
    cell = study.propose_value(question, document, value, quote)
    log_step(study, f"Proposed a value for “{cell.question}” in “{cell.title}”.")
    return _cell(cell)


def list_claims(study: Study, start: Start = 0) -> Result:
    """The study's claims, each with its status, its caveat and the addresses to cite. Write a draft from these.

    `doubts` are the judge's, about passages that no person has confirmed.
    """
    withheld = Withheld(study).claims
    claims = [claim for claim in study.claims() if claim.id not in withheld]
    return {"total": len(claims), "claims": list(map(_stated, claims[start : start + PAGE]))}


def check_sentence(study: Study, sentence: str, document: str) -> Result:
    """Ask the kit's judge whether a saved document, by its id or address, bears a sentence out. Nothing is saved.

    The `verdict` is a small model's. It can be wrong, and unsure leaves it to a person.
    """
    judgement = study.check_sentence(sentence, document)
    quotes = [quote.table or quote.text for quote in judgement.quotes]
    return {"verdict": judgement.verdict, **_why(judgement.reason, judgement.working), "quotes": quotes}


def audit_draft(study: Study, markdown: str, name: str = "draft", fetch: bool = False) -> Result:
    """Audit your draft against the documents that it links to. The same `name` again is its next version.

    `fetch` first gets the cited pages that the study lacks, and asks OpenAlex whether the cited works exist and stand.
    HOLD is usual: only the analyst confirms important claims.
    The `scorecards` go from 0 to 10, and are never averaged. `doubtful` has the riskiest claims first. `waiting` counts
    the citations that the judge has not come to: call again to go on. `[@key]` needs its entry, in CSL YAML, under
    `references:` in the front matter: no file is read.
    """
    name = f"{acting().name} {name}"  # So that it cannot take the place of a person's report.
    audit = audit_text(study, required(markdown, "draft"), name, fetch=fetch, seconds=_SECONDS_TO_JUDGE, own=True)
    log_step(study, f"Audited its draft {audit.name}: {audit.verdict}.")
    doubtful = [claim for claim in audit.claims if claim.is_doubtful and not claim.waiting]
    doubtful.sort(key=lambda claim: -claim.risk)
    return {
        "report": audit.name,
        "verdict": audit.verdict,
        "holds": audit.holds,
        "scorecards": {name: card.in_words + card.origin for name, card in audit.scorecards.items()},
        "flagged_works": [{"url": work.url, "reason": work.reason} for work in audit.cited_works if work.is_flagged],
        "waiting": audit.waiting,
        "doubtful_in_all": len(doubtful),
        "doubtful": list(map(_doubtful, doubtful[:_CLAIMS_SHOWN])),
    }


def _cell(cell: GridCell) -> Result:
    shown = cell.model_dump(include={"question", "document", "title", "state", "value", "page"})
    return shown | {"text": cell.text[:_START_OF_A_PASSAGE]}


def _origin(passage: Passage) -> Result:
    warning = {"retracted": True} if passage.retracted else {}
    return {"title": passage.title, "url": passage.url, **warning}


def _why(reason: str, working: str) -> Result:
    return {"reason": reason, "working": working} if working else {"reason": reason}


def _stated(claim: Claim) -> Result:
    doubted = [tie for tie in claim.ties if tie.machine and tie.verdict != "supported"]
    return {
        "text": claim.text,
        "status": _STATUSES.get(claim.status, claim.status),
        "caveat": claim.caveat,
        "doubts": [f"{tie.reason} {tie.working}".strip() for tie in doubted],
        "urls": list(dict.fromkeys(tie.url for tie in claim.ties if tie.url)),
    }


def _doubtful(claim: Judged) -> Result:
    return {
        "line": claim.line,
        "text": claim.text,
        "verdict": claim.standing,
        **_why(claim.public_reason, public_working(claim)),
        "quote": "\n\n".join(quote.table or quote.text for quote in main_quotes(claim)),
    }
