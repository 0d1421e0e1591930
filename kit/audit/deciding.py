"""A person's verdict on one claim of one report, and taking it back."""

from kit.audit.assessment import Audit, assess
from kit.audit.audit import put_on_file
from kit.audit.decisions import DECISIONS, NO_SOURCE, Decided, Undecided
from kit.audit.stored import stored_report
from kit.audit.verdicts import Judged, Pair
from kit.judge.judge import VERDICTS
from kit.sources.identity import normal_url
from kit.store.errors import InputError, one_of
from kit.store.folder import Folder
from kit.store.notices import notice

_PEOPLES_VERDICTS = [verdict for verdict in VERDICTS if verdict != "unchecked"]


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
    """Confirm or overrule the verdict on a claim.

    Your decision stands in this report and its later versions, and is reopened when the source changes.

    Args:
        report: The name of an audited report.
        claim: The claim's `id` in the audit.
        verdict: supported, partial, unsure, unsupported or contradicted.
        url: The one cited source that you decide on. The default is all of the claim's sources that are saved.
        note: Your reason.
        by: Who decides. The default is you.
        seconds: How long the judge may work on the new audit, as in `audit`.
        revision: The `checksum` of the pair that you saw. The decision is refused if its source has changed since.

    Returns:
        The new audit.

    Example:
        >>> claim = study.review("draft-report").claims[3]
        >>> audit = study.decide("draft-report", claim.id, "supported", note="See its first paragraph.")
        >>> audit.claims[3].verdict, audit.claims[3].machine
        ('supported', False)
    """
    verdict = one_of(verdict, _PEOPLES_VERDICTS, "verdict")
    name = stored_report(folder, report).name
    judged = _claim(folder, name, claim)
    cited = _pairs(judged, url)
    saved = [pair for pair in cited if pair.checksum]
    pairs = saved or cited
    if revision is not None and any(pair.checksum != revision for pair in pairs):
        raise InputError("its source changed after this was shown, so nothing was saved. Look at the claim again.")
    if len(pairs) < len(cited):
        notice(f"Cited pages that are not saved stay unchecked: {len(cited) - len(pairs)} of {len(cited)}.")
    decision = Decided(
        report=name,
        claim=judged.id,
        text=judged.text,
        sources=_checksums(pairs),
        machine=False,
        verdict=verdict,
        note=note.strip(),
        rejected=[normal_url(pair.url) for pair in pairs if pair.rejected],
        on_the_whole=len(pairs) > 1,
    )
    DECISIONS.append(folder, decision, by=by)
    return put_on_file(folder, name, seconds)


def undecide(folder: Folder, report: str, claim: str, *, url: str = "", seconds: float | None = None) -> Audit:
    """Take back the decision on a claim, so that the judge's verdict shows again.

    Args:
        report: The name of an audited report.
        claim: The claim's `id` in the audit.
        url: The one cited source that this is about. The default is all of them.
        seconds: How long the judge may work on the new audit, as in `audit`.

    Returns:
        The new audit.

    Example:
        >>> claim = study.review("draft-report").claims[3]
        >>> audit = study.decide("draft-report", claim.id, "unsupported")
        >>> study.undecide("draft-report", claim.id).claims[3].machine
        True
    """
    name = stored_report(folder, report).name
    judged = _claim(folder, name, claim)
    sources = _checksums(_pairs(judged, url))
    DECISIONS.append(folder, Undecided(report=name, claim=judged.id, text=judged.text, sources=sources, machine=False))
    return put_on_file(folder, name, seconds)


def _claim(folder: Folder, report: str, claim_id: str) -> Judged:
    for claim in assess(folder, report, seconds=0).claims:
        if claim.id == claim_id:
            return claim
    raise InputError(f'the report has no claim "{claim_id}". `axiskit audit --json` lists their ids.')


def _pairs(claim: Judged, url: str) -> list[Pair]:
    """Those for `url`, or all where there is none."""
    if not url:
        return claim.pairs
    pairs = [pair for pair in claim.pairs if normal_url(pair.url) == normal_url(url)]
    if not pairs:
        raise InputError(f"this claim does not cite {url}.")
    return pairs


def _checksums(pairs: list[Pair]) -> dict[str, str]:
    if not pairs:
        return {NO_SOURCE: ""}
    return {normal_url(pair.url): pair.checksum for pair in pairs}
