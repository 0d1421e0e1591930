"""A person's verdict on one claim of one report, and taking it back."""

from kit.audit import stored
from kit.audit.audit import Audit, assess, put_on_file
from kit.audit.decisions import DECISIONS
from kit.audit.verdicts import Judged, Pair
from kit.judge.judge import VERDICTS
from kit.sources.identity import normal_url
from kit.store import dict_ledger as ledger
from kit.store.errors import InputError, one_of
from kit.store.folder import Folder
from kit.store.notices import notice


def decide(
    folder: Folder,
    report: str,
    claim: str,
    verdict: str,
    *,
    url: str = "",
    note: str = "",
    by: str = "",
    seconds: float | None = None,
    revision: str | None = None,
) -> Audit:
    """Confirm or overrule a claim's verdict, for the source at `url` or else for those of its sources that are saved.

    It stands in this report and its later versions, and is reopened when the source changes.
    With the `checksum` of the pair that you saw as `revision`, it is refused if the source has changed already.
    It gives the new audit, for which `seconds` is as in `audit`.
    """
    verdict = one_of(verdict, VERDICTS[:-1], "verdict")
    name = stored.stored_report(folder, report).name
    found = _claim(folder, name, claim)
    cited = _pairs(found, url)
    pairs = [pair for pair in cited if pair.checksum] or cited
    if revision is not None and any(pair.checksum != revision for pair in pairs):
        raise InputError("its source changed after this was shown, so nothing was saved. Look at the claim again.")
    if len(pairs) < len(cited):
        notice(f"Cited pages that are not saved stay unchecked: {len(cited) - len(pairs)} of {len(cited)}.")
    event = _event("decide", name, found, pairs) | {
        "verdict": verdict,
        "note": note.strip(),
        "rejected": [normal_url(pair.url) for pair in pairs if pair.rejected],
        "on_the_whole": len(pairs) > 1,
    }
    ledger.append(folder, DECISIONS, event, by=by)
    return put_on_file(folder, name, seconds)


def undecide(folder: Folder, report: str, claim: str, *, url: str = "", seconds: float | None = None) -> Audit:
    """Take back the decision on a claim, for the source at `url` or for all. The judge's verdict shows again."""
    name = stored.stored_report(folder, report).name
    found = _claim(folder, name, claim)
    ledger.append(folder, DECISIONS, _event("undecide", name, found, _pairs(found, url)))
    return put_on_file(folder, name, seconds)


def _claim(folder: Folder, report: str, claim: str) -> Judged:
    for found in assess(folder, report, 0).claims:
        if found.id == claim:
            return found
    raise InputError(f'the report has no claim "{claim}". `axiskit audit --json` lists their ids.')


def _pairs(claim: Judged, url: str) -> list[Pair]:
    pairs = [pair for pair in claim.pairs if not url or normal_url(url) == normal_url(pair.url)]
    if url and not pairs:
        raise InputError(f"this claim does not cite {url}.")
    return pairs


def _event(kind: str, report: str, claim: Judged, pairs: list[Pair]) -> ledger.Event:
    """A claim with no citation is decided under the empty address."""
    sources = {normal_url(pair.url): pair.checksum for pair in pairs} or {"": ""}
    about = {"report": report, "claim": claim.id, "text": claim.text, "sources": sources}
    return {"event": kind, **about, "machine": False}
