"""Built-in workers after the gate: collecting, classifying and verifying, as far as that is mechanical."""

from collections import Counter
from contextlib import suppress
from typing import Any

from kit.audit.protocol import audited_entry, write_audit
from kit.evidence import actions, ties
from kit.evidence.convert import kind_of, to_text
from kit.evidence.documents import Document, by_address, library, text_of
from kit.evidence.manifest import read_manifest
from kit.evidence.search import search
from kit.evidence.secrets import redacted
from kit.evidence.steps import Claim
from kit.evidence.texts import front_matter
from kit.evidence.trail import trail
from kit.judge.judge import Judge
from kit.judge.kept import judge_passages
from kit.models.words import terms
from kit.plan.map.domain_map import Axis, SourcePolicy, read_map
from kit.plan.map.policy import avoided_by
from kit.sources.identity import address_of, identity_keys
from kit.sources.scouts import scout_addresses, work_by_doi
from kit.sources.source import Source
from kit.sources.usable import why_unusable
from kit.sources.web import Page, Unreachable, Web
from kit.store import yamlfile
from kit.store.errors import InputError
from kit.store.files import write
from kit.store.folder import Folder
from kit.store.tasks import Task
from kit.work.scouting import save_output, sources_of

_GRADES = {"canonical": "S", "official": "S", "primary": "A", "reviewed": "B", "secondary": "C"}


def collect(folder: Folder, task: Task, axis: Axis, web: Web) -> None:
    """Each source is saved as it comes, so a second try fetches only the rest."""
    (folder.path / task.expected_outputs[0]).mkdir(parents=True, exist_ok=True)
    policy = read_map(folder).defaults.source_policy
    saved = saved_sources(folder)
    wanted = wanted_sources(folder, axis.id)
    outcomes = Counter(
        "saved" if source.id in saved else _collect_one(folder, task, source, policy, web) for source in wanted
    )
    if outcomes["not answering"] or (outcomes["not to be had"] and not outcomes["saved"]):
        counts = "".join(f", {count} {outcome}" for outcome, count in outcomes.items() if outcome != "saved")
        raise InputError(
            f"{outcomes['saved']} of {len(wanted)} sources saved{counts}. {task.expected_outputs[2]} has the reasons. "
            "Retry to fetch the rest, or add them yourself and tick the task off."
        )


def saved_sources(folder: Folder) -> set[str]:
    return {document.source for document in library(folder).values() if document.status == "usable"}


def wanted_sources(folder: Folder, axis: str) -> list[Source]:
    """Those of an axis that are in scope, and that nobody has rejected."""
    manifest = read_manifest(folder)
    thrown_out = trail(folder).rejected_sources
    return [
        source
        for source in sources_of(folder, axis)
        if source.id not in thrown_out and manifest.scope_of(address_of(source)) == "in-scope"
    ]


def _collect_one(folder: Folder, task: Task, source: Source, policy: SourcePolicy, web: Web) -> str:
    raw, _, rejected = (folder.path / output for output in task.expected_outputs)
    url = address_of(source)
    name = f"{source.id}.md"
    head = {"source_id": source.id, "task_id": task.task_id, "source_url": redacted(url), "title": source.title}
    head |= {"source_type": source.family, "trust_grade": source.trust_grade, "doi": source.doi}
    if avoided := avoided_by(policy, source):
        write(rejected / name, _with_head(head, verification_status="rejected", reason=f"The policy avoids {avoided}."))
        return "against the policy"
    try:
        page = web.get(url)
        text = _page_text(page)
        if why := why_unusable(text):
            raise InputError(f"no usable content: {why}")
    except InputError as error:
        reason = f"Not saved: {error.message}"
        write(rejected / name, _with_head(head, verification_status="unreachable", reason=reason))
        return "not answering" if _may_pass(error) else "not to be had"
    write(raw / f"{source.id}.{kind_of(page.content)}.original", page.content)
    write(raw / name, _with_head(head, final_url=redacted(page.url), verification_status="unread") + text)
    (rejected / name).unlink(missing_ok=True)
    return "saved"


def _page_text(page: Page, *, whole: bool = False) -> str:
    """Without any front matter of its own."""
    text = to_text(page.content, redacted(page.url), whole=whole, charset=page.charset)
    return text[front_matter(text)[1] :]


def _may_pass(error: InputError) -> bool:
    return isinstance(error, Unreachable) and not error.lasting


def _with_head(head: dict[str, str], **more: str) -> str:
    return f"---\n{yamlfile.dumps({name: value or 'UNKNOWN' for name, value in (head | more).items()})}---\n"


def _collected(folder: Folder, axis: Axis) -> list[tuple[Source, Document]]:
    sources = {source.id: source for source in sources_of(folder, axis.id)}
    usable = {d.source: d for d in library(folder).values() if d.source in sources and d.status == "usable"}
    return [(sources[name], document) for name, document in usable.items()]


def classify(folder: Folder, task: Task, axis: Axis, web: Web) -> None:
    def item(source: Source, document: Document) -> dict[str, Any]:
        words = set(terms(text_of(folder, document)))
        return {
            "source_file": document.path,
            "source_type": source.family or "UNKNOWN",
            "trust_grade": source.trust_grade or _GRADES.get(document.authority, "UNKNOWN"),
            "information_angle": source.angle or "UNKNOWN",
            "domain_tags": [term for term in axis.search_terms if set(terms(term)) <= words],
            "basis": document.authority_reason,
        }

    save_output(folder, task, items=[item(*pair) for pair in _collected(folder, axis)])


def verify_sources(folder: Folder, task: Task, axis: Axis, web: Web) -> None:
    """A check that could not be made stays empty. A retracted source is rejected."""
    checks = []
    unanswered = 0
    for source, _ in _collected(folder, axis):
        check: dict[str, Any] = {
            "source_url": redacted(address_of(source)),
            "reachable": False,
            "matches": None,
            "retracted": None,
        }
        try:
            check |= _compared(source, web.get(address_of(source)))
        except InputError as error:
            check["notes"] = error.message
            unanswered += _may_pass(error)
        if source.doi and "openalex" in scout_addresses(folder):
            with suppress(Unreachable, KeyError, TypeError):
                check["retracted"] = work_by_doi(folder, source.doi)["is_retracted"]
        if check["retracted"] and source.id not in trail(folder).marks:
            actions.mark_sources(folder, [source.id], rejected="OpenAlex lists it as retracted.", by="axiskit")
        checks.append(check)
    save_output(folder, task, sources=checks)
    if unanswered:
        raise InputError(f"{unanswered} of {len(checks)} sources did not answer, so they are not verified. Retry it.")


def _compared(source: Source, page: Page) -> dict[str, bool | None]:
    """Whether the page has content, and whether it is the source: it shows the DOI, or most of the title."""
    text = _page_text(page)
    reachable = not why_unusable(text)
    title = set(terms(source.title))
    if not (title or source.doi):
        return {"reachable": reachable, "matches": None}
    if kind_of(page.content) == "html":  # A publisher prints the DOI outside the article.
        text += "\n" + _page_text(page, whole=True)
    has_doi = bool(source.doi) and source.doi in text.lower()
    has_title = bool(title) and len(title & set(terms(text))) >= 0.8 * len(title)
    return {"reachable": reachable, "matches": has_doi or has_title}


def verify_facts(folder: Folder, task: Task, axis: Axis, web: Web) -> None:
    """What the judge supports is tied to the claim as a machine's verdict, for a person to confirm."""
    first = read_map(folder).axes[0].id
    audited = [
        _verify(folder, claim) for claim in list(trail(folder).claims.values()) if (claim.axis or first) == axis.id
    ]
    write_audit(folder, task.task_id, audited)
    save_output(folder, task, audited_claims=audited)


def _verify(folder: Folder, claim: Claim) -> dict[str, Any]:
    saved = by_address(folder)
    named = {saved[key].source for url in claim.source_urls for key in identity_keys(url) if key in saved}
    named |= {document.source for document in library(folder).values() if document.path in claim.source_files}
    found = search(folder, claim.text[:1000])["evidenceRows"]
    rows = [row for row in found if "canonicalPath" in row["source"]]  # An abstract is too little to check against.
    rows = [row for row in rows if row["source"]["sourceId"] in named or not (claim.source_urls or claim.source_files)]
    entry = {
        "claim_id": claim.id,
        "claim_text": claim.text,
        "source_files": claim.source_files,
        "source_urls": claim.source_urls,
    }
    if not rows:
        nothing = "No saved passage bears on it."
        return audited_entry(entry, "unchecked", nothing, Judge(folder).name, ["machine_verdict"])
    judgements = judge_passages(folder, claim.text, [row["content"]["excerpt"] for row in rows[:5]])
    results = zip(judgements, rows, strict=False)
    best, row = max(results, key=lambda result: (result[0].verdict == "supported", result[0].support or 0))
    if best.verdict == "supported" and row["verification"]["state"] in ("candidate", "direct-read"):
        ties.machine_support(folder, row["evidenceId"], claim.id, best)
    entry["source_files"] = claim.source_files or [row["source"]["canonicalPath"]]
    return audited_entry(entry, best.verdict, best.reason, best.judged_by, ["machine_verdict"])
