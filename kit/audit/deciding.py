"""A person's verdict on claims of one report, and taking it back."""

from collections.abc import Sequence
from typing import Any

from kit.audit.assessment import Audit, assess
from kit.audit.audit import put_on_file
from kit.audit.checking import judged_claims
from kit.audit.decisions import DECISIONS, NO_SOURCE, WAIVED, Decided, Undecided, decisions_on
from kit.audit.grounds import quotes_by_source, read_off
from kit.audit.stored import stored_report
from kit.audit.verdicts import Judged, Pair
from kit.judge.judge import VERDICTS
from kit.plan.tasks.schedule import is_an_agent
from kit.store.actors import acting
from kit.store.errors import InputError, NoSuch, one_of
from kit.store.folder import Folder
from kit.store.notices import notice
from kit.text.identity import normal_url
from kit.text.sentences import joined_remarks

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
    comment: str = "",
) -> Audit:
    """Confirm or overrule the verdict on a claim.

    Your decision stands in this report and its later versions, and is reopened when the source changes. Where a
    colleague has decided otherwise, the stricter verdict holds until one of you decides once more.

    Args:
        report: The name of an audited report.
        claim: The claim's `id` in the audit.
        verdict: supported, partial, unsure, unsupported or contradicted.
        url: The one cited source that you decide on. The default is all of the claim's sources that are saved.
        note: Your reason, which stays in the study. It is added to any earlier one.
        by: Who decides. The default is you.
        seconds: How long the judge may work on the new audit, as in `audit`.
        revision: The `checksum` of the pair that you saw, or those of several with spaces between. The decision is
            refused if a source has changed since.
        comment: What to tell the report's author and readers. Only this goes into exports.

    Returns:
        The new audit.

    Example:
        >>> claim = study.review("draft-report").claims[3]
        >>> audit = study.decide("draft-report", claim.id, "supported", note="See its first paragraph.")
        >>> audit.claims[3].verdict, audit.claims[3].machine
        ('supported', False)
    """
    verdict = one_of(verdict, _PEOPLES_VERDICTS, "verdict")
    _refuse_an_agent(folder, by)
    name = stored_report(folder, report).name
    (judged,) = _claims(folder, name, [claim])
    cited = _pairs(judged, url)
    saved = [pair for pair in cited if pair.checksum]
    pairs = saved or cited
    if revision is not None and set(revision.split()) != {pair.checksum for pair in saved}:
        raise InputError("its source changed after this was shown, so nothing was saved. Look at the claim again.")
    if len(pairs) < len(cited):
        notice(f"Cited pages that are not saved stay unchecked: {len(cited) - len(pairs)} of {len(cited)}.")
    sources = _checksums(pairs)
    earlier = _earlier(folder, name, judged, sources)
    agreeing = [each for each in earlier if each.verdict == verdict]
    decision = Decided(
        **_about(name, judged, sources),
        verdict=verdict,
        note=joined_remarks([*(each.note for each in earlier), note.strip()]),
        comment=joined_remarks([*(each.comment for each in agreeing), comment.strip()]),
        rejected=[normal_url(pair.url) for pair in pairs if pair.rejected],
        on_the_whole=len(pairs) > 1,
    )
    colleagues = [each for each in earlier if each not in agreeing and each.by != acting(by).name]
    sparing = [] if judged.clash else [each.id for each in colleagues]  # Deciding once more ends a clash.
    if sparing:
        notice(f"{colleagues[0].by} said {colleagues[0].verdict}. The stricter holds until one of you decides again.")
    DECISIONS.append(folder, decision, by=by, sparing=sparing)
    return put_on_file(folder, name, seconds)


def confirm(folder: Folder, report: str, codes: Sequence[str], *, by: str = "", seconds: float | None = None) -> Audit:
    """Confirm several claims that the judge read off their sources, word for word or from cells with their headings.

    Each becomes your own decision that it is supported, on the sources that were quoted. If any claim or its source is
    not as it was listed, nothing is saved. `undecide` takes them back.

    Args:
        report: The name of an audited report.
        codes: The `code` of each claim that you have read in the review's `read_off`.
        by: Who decides. The default is you.
        seconds: How long the judge may work on the new audit, as in `audit`.

    Returns:
        The new audit.

    Example:
        >>> listed = study.review("draft-report").read_off
        >>> listed[-1].text, listed[-1].quotes
        ('The valley has 46 trained installers.', ['“The valley has 46 trained installers.” (https://guild...)'])
        >>> audit = study.confirm("draft-report", [listed[-1].code])
        >>> [claim.text for claim in audit.claims if not claim.machine]
        ['The valley has 46 trained installers.']
    """
    _refuse_an_agent(folder, by)
    if not codes:
        raise InputError("choose the claims to confirm.", field="codes")
    audit = assess(folder, report, 0)
    by_id = {claim.id: claim for claim in audit.claims}
    listed = {row.code: by_id[row.id] for row in read_off(audit.claims)}
    decisions = []
    for code in _each_once(codes):
        if code not in listed:
            claim = by_id.get(code.rpartition("@")[0])
            if not claim:
                raise InputError(f'"{code}" is no code of a claim that was read off. `axiskit confirm` lists those.')
            problem = f"the claim on line {claim.line}, or its source, changed after it was listed"
            raise InputError(f"{problem}, so nothing was saved. Read the list again.")
        pairs = [pair for pair, _ in quotes_by_source(listed[code])]
        about = _about(audit.name, listed[code], _checksums(pairs))
        decisions.append(Decided(**about, verdict="supported", rejected=[], on_the_whole=len(pairs) > 1))
    DECISIONS.append(folder, *decisions, by=by)
    return put_on_file(folder, audit.name, seconds)


def waive(folder: Folder, report: str, claims: Sequence[str], *, note: str = "", seconds: float | None = None) -> Audit:
    """Say that statements with no citation of their own need none, as advice, a heading or a lead-in may not.

    They then hold the report no longer, in this version or a later one. `undecide` takes a waiver back.

    Args:
        report: The name of an audited report.
        claims: Their ids in the audit. Their class is B, C or F, and becomes E.
        note: Your reason, which stays in the study.
        seconds: How long the judge may work on the new audit, as in `audit`.

    Returns:
        The new audit.

    Example:
        >>> uncited = [claim.id for claim in study.review("draft-report").claims if claim.letter == "F"]
        >>> audit = study.waive("draft-report", uncited)
        >>> [claim for claim in audit.claims if claim.letter == "F"]
        []
    """
    if not claims:
        raise InputError("choose the statements to waive.", field="claims")
    name = stored_report(folder, report).name
    waivers = []
    for judged in _claims(folder, name, _each_once(claims)):
        if judged.letter == "A":
            raise InputError(f"line {judged.line} cites a source, so it cannot be waived. Decide it.", field="claims")
        sources = {NO_SOURCE: ""} | _checksums(judged.pairs)
        notes = [each.note for each in _earlier(folder, name, judged, sources)]
        reason = joined_remarks([*notes, note.strip()])
        waivers.append(Decided(**_about(name, judged, sources), verdict=WAIVED, note=reason))
    DECISIONS.append(folder, *waivers)
    return put_on_file(folder, name, seconds)


def undecide(
    folder: Folder, report: str, claim: str | Sequence[str], *, url: str = "", seconds: float | None = None
) -> Audit:
    """Take back the decision on a claim, or its waiver, so that the judge's verdict shows again.

    Args:
        report: The name of an audited report.
        claim: The claim's `id` in the audit, or the ids of several.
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
    standing = decisions_on(folder, name).verdicts
    taken_back = []
    for judged in _claims(folder, name, _each_once(claim)):
        sources = _checksums(_pairs(judged, url))
        if judged.letter == "E":
            sources |= {address: "" for about, address, _ in standing if about == judged.id}
        taken_back.append(Undecided(**_about(name, judged, sources)))
    DECISIONS.append(folder, *taken_back)
    return put_on_file(folder, name, seconds)


def _refuse_an_agent(folder: Folder, by: str) -> None:
    if is_an_agent(folder, by):
        raise InputError(f"only a person can decide a claim, and {by} is an agent.", field="by")


def _each_once(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(dict.fromkeys(names))


def _claims(folder: Folder, report: str, ids: Sequence[str]) -> list[Judged]:
    by_id = {claim.id: claim for claim in judged_claims(folder, stored_report(folder, report), 0, set(ids))}
    if unknown := [name for name in ids if name not in by_id]:
        raise NoSuch("claim", f'the report has no claim "{unknown[0]}". `axiskit audit --json` lists their ids.')
    return [by_id[name] for name in ids]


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


def _about(report: str, claim: Judged, sources: dict[str, str]) -> dict[str, Any]:
    return {"report": report, "claim": claim.id, "text": claim.text, "sources": sources, "machine": False}


def _earlier(folder: Folder, report: str, claim: Judged, sources: dict[str, str]) -> list[Decided]:
    standing = decisions_on(folder, report)
    return [decision for address in sources if (decision := standing.verdict_on(claim.id, address))]
