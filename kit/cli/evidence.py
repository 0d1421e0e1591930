"""Commands that go from documents to supported claims."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from kit import Study, check_packet
from kit.cli.app import AllowPrivate, By, Check, Json, StudyPath, app, show

steps = Typer(help="Act on a search hit or a claim. ROW is an evidenceId.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(steps, name="evidence")
Authority = Annotated[str, Option(help="canonical, official, primary, reviewed, secondary, internal or unknown.")]
Classification = Annotated[str, Option(help="public, non-sensitive, private, restricted or unknown.")]


@app.command()
def add(
    study: StudyPath,
    items: Annotated[list[str], Argument(metavar="FILE_FOLDER_OR_URL...")],
    url: Annotated[str, Option(help="The address that the file is a copy of.")] = "",
    authority: Authority = "",
    classification: Classification = "",
    refresh: Annotated[bool, Option("--refresh", help="Fetch saved addresses again.")] = False,
    allow_private: AllowPrivate = False,
    as_json: Json = False,
) -> None:
    """Add documents: Markdown, text, HTML, MHTML, PDF, Word, PowerPoint or HWPX."""
    options: dict[str, Any] = {"authority": authority, "classification": classification, "refresh": refresh}
    _list(as_json, Study(study).add(*items, url=url, allow_private=allow_private, **options))


@app.command()
def documents(study: StudyPath, as_json: Json = False) -> None:
    """List the documents."""
    _list(as_json, Study(study).documents())


def _list(as_json: bool, found: Any) -> None:
    lines = (f"{d.id}  {d.status}  {d.url or d.path}  {d.reason or d.title[:80]}" for d in found)
    show(as_json, {"documents": found}, lines)


@app.command()
def search(
    study: StudyPath,
    query: str,
    fusion: Annotated[str, Option(help="deterministic-priority or rrf. The default is the manifest's.")] = "",
    counter: Annotated[bool, Option("--counter", help="Keep only hits that contradict it or speak of doubts.")] = False,
    as_json: Json = False,
) -> None:
    """Search the documents in four lanes."""
    found = Study(study).search(query, fusion=fusion, counter=counter)
    show(as_json, found, _hits(found))


def _hits(found: dict[str, Any]) -> Iterator[str]:
    for row in found["evidenceRows"]:
        place = f"{row['source'].get('title')}, {row['scope']['locator']['value']}"
        yield f"{row['evidenceId']}  {row['authority']['level']}  {place}"
        yield f"  {' '.join(row['content']['excerpt'].split())[:200]}"
    yield f"{len(found['evidenceRows'])} found, {len(found['fusion']['excludedRows'])} excluded"
    yield "A hit may answer nothing. `axiskit ask` says whether one does."
    yield from (
        f"{lane['lane']} {lane['status']}: {lane.get('skipReason') or lane['error']}"
        for lane in found["lanesRun"]
        if lane["status"] != "completed"
    )


@app.command()
def ask(study: StudyPath, question: str, as_json: Json = False) -> None:
    """Propose up to three sentences that answer a question, or say that nothing here does."""
    found = Study(study).ask(question)
    lines = [line for answer in found.answers for line in _answer_lines(answer)]
    show(as_json, found, lines or [f"Nothing here answers this. Near misses, which --json lists: {len(found.misses)}."])


def _answer_lines(answer: Any) -> Iterator[str]:
    yield f"{answer.id}  {answer.text}"
    yield f"  {answer.title}, {answer.place} (authority: {answer.authority}). Proposed by {answer.rests_on}."


@app.command()
def questions(
    study: StudyPath,
    search: Annotated[bool, Option("--search", help="First search each, and for doubts.")] = False,
    as_json: Json = False,
) -> None:
    """Show where each question of the map stands."""
    if search:
        Study(study).search_questions()
    found = Study(study).questions()
    show(as_json, {"questions": found}, (line for row in found for line in _question_lines(row)))


def _question_lines(question: Any) -> Iterator[str]:
    yield f"{question.state}: {question.question}"
    yield from (f"  {claim.id}  {claim.text}" for claim in question.claims)
    yield from (f"  {answer.id}  proposed: {answer.text}" for answer in question.proposed)
    yield from (f"  {gap}" for gap in question.missing)


@app.command()
def packet(
    path: Annotated[Path, Argument(metavar="STUDY_OR_FILE")],
    check: Check = False,
    as_json: Json = False,
) -> None:
    """Give a study's whole trail as an EvidencePacket, or check any tool's packet file."""
    if path.is_file():
        result = check_packet(path)
        show(
            as_json,
            result,
            [result.verdict, *result.reasons, *result.problems],
            refused=check and (bool(result.problems) or result.verdict in ("HOLD", "FAIL")),
        )
        return
    found = Study(path).packet()
    verdict = found["verification"]
    lines = [verdict["verdict"], *verdict["verdictReasons"]]
    lines += [f"{claim['claimId']}  {claim['status']}: {claim['claimText']}" for claim in found["claims"]]
    lines += [f"{c['conflictId']}  conflict, {c['status']}: {c['topic']}" for c in found["conflicts"]]
    lines += [f"{i['rowId']}  to read: {i['reason']}" for i in found["directReadQueue"] if i["status"] == "pending"]
    show(as_json, found, lines, refused=check and verdict["verdict"] in ("HOLD", "FAIL"))


def _recorded(as_json: bool, **fields: str) -> None:
    show(as_json, {"recorded": True, **fields}, [" ".join(["Recorded.", *fields.values()])])


@steps.command()
def read(study: StudyPath, row: str, by: By = "", as_json: Json = False) -> None:
    """Print a hit in its surrounding text, and record that it was read."""
    found = Study(study).read(row, by=by)
    show(as_json, found, [f"{found.title}, line {found.line}", f"{found.before}>>>{found.text}<<<{found.after}"])


@steps.command()
def claim(study: StudyPath, text: str, axis: str = "", question: str = "", as_json: Json = False) -> None:
    """State a claim, and print its id."""
    _recorded(as_json, claim=Study(study).add_claim(text, axis=axis, question=question).id)


@steps.command()
def support(
    study: StudyPath,
    row: str,
    claim: str,
    caveat: str = "",
    insist: Annotated[str, Option(metavar="REASON", help="Why it holds, though the judge disputes it.")] = "",
    by: By = "",
    as_json: Json = False,
) -> None:
    """Tie a row that was read to a claim. A tie that the judge disputes waits for a person."""
    tie = Study(study).support(row, claim, caveat=caveat, insist=insist, by=by)
    outcome = "Recorded, to wait for a person." if tie.waits else "Recorded."
    judged = tie.model_dump(include={"verdict", "reason", "judged_by", "model", "waits"})
    show(as_json, {"recorded": True, **judged}, [f"{outcome} The judge says {tie.verdict}. {tie.reason}"])


@steps.command()
def accept(
    study: StudyPath,
    answer: str,
    text: Annotated[str, Option(help="The claim in your own words.")] = "",
    by: By = "",
    as_json: Json = False,
) -> None:
    """Make a sentence that `ask` proposed a claim, with its support."""
    Study(study).accept_answer(answer, text=text, by=by)
    _recorded(as_json)


@steps.command()
def dismiss(study: StudyPath, answer: str, by: By = "", as_json: Json = False) -> None:
    """Say that a proposed sentence does not answer its question."""
    Study(study).dismiss_answer(answer, by=by)
    _recorded(as_json)


@steps.command()
def untie(study: StudyPath, row: str, claim: str, by: By = "", as_json: Json = False) -> None:
    """Take back the tie of a row to a claim."""
    Study(study).untie(row, claim, by=by)
    _recorded(as_json)


@steps.command()
def counter(study: StudyPath, as_json: Json = False) -> None:
    """Find passages that contradict a supported claim, with the rows to give `evidence conflict`."""
    found = Study(study).counter_evidence()
    lines = [f"{' '.join(one.rows)}  {one.claim_text}\n  {one.title}: {one.quote}\n  {one.reason}" for one in found]
    show(as_json, {"contradictions": found}, [*lines, f"{len(found)} found"])


@steps.command()
def note(study: StudyPath, row: str, text: str, caveat: bool = False, by: By = "", as_json: Json = False) -> None:
    """Write a note or a caveat on a row."""
    Study(study).note(row, text, caveat=caveat, by=by)
    _recorded(as_json)


@steps.command()
def reject(study: StudyPath, row: str, reason: str, by: By = "", as_json: Json = False) -> None:
    """Throw a row out."""
    Study(study).reject(row, reason, by=by)
    _recorded(as_json)


@steps.command()
def conflict(
    study: StudyPath, topic: str, rows: list[str], kind: str = "factual", by: By = "", as_json: Json = False
) -> None:
    """Record that rows disagree, and print the conflict's id."""
    _recorded(as_json, conflict=Study(study).conflict(rows, topic, kind=kind, by=by))


@steps.command()
def resolve(
    study: StudyPath,
    conflict: str,
    resolution: str,
    winner: Annotated[list[str] | None, Option(metavar="ROW", help="A row that stands. Repeat it for more.")] = None,
    both_stand: bool = False,
    by: By = "",
    as_json: Json = False,
) -> None:
    """Settle a conflict. The rows that lose support nothing."""
    Study(study).resolve(conflict, resolution, winner=winner or None, both_stand=both_stand, by=by)
    _recorded(as_json)


@steps.command()
def drop(study: StudyPath, claim: str, reason: str, as_json: Json = False) -> None:
    """Withdraw a claim."""
    Study(study).drop_claim(claim, reason)
    _recorded(as_json)


@steps.command()
def edit(
    study: StudyPath,
    document: str,
    title: str | None = None,
    authors: Annotated[str | None, Option(help="Parted by semicolons.")] = None,
    year: str | None = None,
    doi: str | None = None,
    arxiv: str | None = None,
    url: str | None = None,
    as_json: Json = False,
) -> None:
    """Correct a document's details, or give it its address. An empty text clears one."""
    opened = Study(study)
    opened.edit_document(document, title=title, authors=authors, year=year, doi=doi, arxiv=arxiv, url=url)
    _list(as_json, [found for found in opened.documents() if found.id == document])


@steps.command()
def label(
    study: StudyPath,
    documents: Annotated[list[str] | None, Argument()] = None,
    site: str = "",
    authority: Authority = "",
    classification: Classification = "",
    as_json: Json = False,
) -> None:
    """Set the authority or classification of documents, or of a whole site."""
    Study(study).label_documents(documents or [], site=site, authority=authority, classification=classification)
    _recorded(as_json)
