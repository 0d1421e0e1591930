"""Commands that go from documents to supported claims."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from kit import Study, check_packet
from kit.cli.app import AllowPrivate, By, Check, Json, StudyPath, app, show
from kit.evidence.answers import Answer
from kit.evidence.questions import Question
from kit.library.document import Document

steps = Typer(help="Act on a search hit or a claim. ROW is an evidenceId.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(steps, name="evidence")
Authority = Annotated[str, Option(help="canonical, official, primary, reviewed, secondary, internal or unknown.")]
Classification = Annotated[str, Option(help="public, non-sensitive, private, restricted or unknown.")]
# Characters: enough to know each again, in a list that can still be skimmed.
_TITLE_SHOWN = 80
_EXCERPT_SHOWN = 200
_REFUSING_VERDICTS = ("HOLD", "FAIL")


@app.command()
def add(
    study: StudyPath,
    items: Annotated[list[str], Argument(metavar="FILE_FOLDER_OR_URL...")],
    url: Annotated[str, Option(help="The address that the file is a copy of.")] = "",
    authority: Authority = "",
    classification: Classification = "",
    new_version: Annotated[bool, Option("--new-version", help="Replace the document of this file's name.")] = False,
    refresh: Annotated[bool, Option("--refresh", help="Fetch saved addresses again.")] = False,
    allow_private: AllowPrivate = False,
    as_json: Json = False,
) -> None:
    """Add documents: Markdown, text, HTML, MHTML, PDF, Word, PowerPoint or HWPX."""
    added = Study(study).add(
        *items,
        url=url,
        authority=authority,
        classification=classification,
        refresh=refresh,
        same_name="version" if new_version else "",
        allow_private=allow_private,
    )
    _show_documents(as_json, added)


@app.command()
def documents(study: StudyPath, as_json: Json = False) -> None:
    """List the documents."""
    _show_documents(as_json, Study(study).documents())


def _show_documents(as_json: bool, listed: Sequence[Document]) -> None:
    show(as_json, {"documents": listed}, map(_document_line, listed))


def _document_line(document: Document) -> str:
    where = document.url or document.path
    about = document.reason or document.title[:_TITLE_SHOWN]
    return f"{document.id}  {document.status}  {where}  {about}"


@app.command()
def search(
    study: StudyPath,
    query: str,
    fusion: Annotated[str, Option(help="deterministic-priority or rrf. The default is the manifest's.")] = "",
    counter: Annotated[bool, Option("--counter", help="Keep only hits that contradict it or speak of doubts.")] = False,
    as_json: Json = False,
) -> None:
    """Search the documents in four lanes."""
    result = Study(study).search(query, fusion=fusion, counter=counter)
    show(as_json, result, _search_lines(result))


def _search_lines(result: dict[str, Any]) -> Iterator[str]:
    rows = result["evidenceRows"]
    excluded = result["fusion"]["excludedRows"]
    for row in rows:
        place = f"{row['source'].get('title')}, {row['scope']['locator']['value']}"
        excerpt = " ".join(row["content"]["excerpt"].split())
        yield f"{row['evidenceId']}  {row['authority']['level']}  {place}"
        yield f"  {excerpt[:_EXCERPT_SHOWN]}"
    yield f"{len(rows)} found, {len(excluded)} excluded"
    yield "A hit may answer nothing. `axiskit ask` says whether one does."
    for lane in result["lanesRun"]:
        if lane["status"] != "completed":
            why = lane.get("skipReason") or lane["error"]
            yield f"{lane['lane']} {lane['status']}: {why}"


@app.command()
def ask(study: StudyPath, question: str, as_json: Json = False) -> None:
    """Propose up to three sentences that answer a question, or say that nothing here does."""
    reply = Study(study).ask(question)
    lines = [line for answer in reply.answers for line in _answer_lines(answer)]
    if not lines:
        lines = [f"Nothing here answers this. Near misses, which --json lists: {len(reply.misses)}."]
    show(as_json, reply, lines)


def _answer_lines(answer: Answer) -> Iterator[str]:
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
    listed = Study(study).questions()
    lines = (line for question in listed for line in _question_lines(question))
    show(as_json, {"questions": listed}, lines)


def _question_lines(question: Question) -> Iterator[str]:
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
        fails = bool(result.problems) or result.verdict in _REFUSING_VERDICTS
        show(as_json, result, [result.verdict, *result.reasons, *result.problems], refused=check and fails)
    else:
        whole = Study(path).packet()
        fails = whole["verification"]["verdict"] in _REFUSING_VERDICTS
        show(as_json, whole, _packet_lines(whole), refused=check and fails)


def _packet_lines(whole: dict[str, Any]) -> Iterator[str]:
    yield whole["verification"]["verdict"]
    yield from whole["verification"]["verdictReasons"]
    for claim in whole["claims"]:
        yield f"{claim['claimId']}  {claim['status']}: {claim['claimText']}"
    for conflict in whole["conflicts"]:
        yield f"{conflict['conflictId']}  conflict, {conflict['status']}: {conflict['topic']}"
    for read in whole["directReadQueue"]:
        if read["status"] == "pending":
            yield f"{read['rowId']}  to read: {read['reason']}"


def _recorded(as_json: bool, **fields: str) -> None:
    show(as_json, {"recorded": True, **fields}, [" ".join(["Recorded.", *fields.values()])])


@steps.command()
def read(study: StudyPath, row: str, by: By = "", as_json: Json = False) -> None:
    """Print a hit in its surrounding text, and record that it was read."""
    reading = Study(study).read(row, by=by)
    lines = [f"{reading.title}, line {reading.line}", f"{reading.before}>>>{reading.text}<<<{reading.after}"]
    show(as_json, reading, lines)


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
    contradictions = Study(study).counter_evidence()
    lines = []
    for each in contradictions:
        rows = " ".join(each.rows)
        lines += [f"{rows}  {each.claim_text}", f"  {each.title}: {each.quote}", f"  {each.reason}"]
    show(as_json, {"contradictions": contradictions}, [*lines, f"{len(contradictions)} found"])


@steps.command()
def note(study: StudyPath, row: str, text: str, caveat: bool = False, by: By = "", as_json: Json = False) -> None:
    """Write a private note on a row, or a caveat, which the brief prints."""
    Study(study).note(row, text, caveat=caveat, by=by)
    _recorded(as_json)


@steps.command()
def reject(study: StudyPath, row: str, reason: str, by: By = "", as_json: Json = False) -> None:
    """Throw a row out. The brief prints the reason."""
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
    """Settle a conflict, with --winner or --both-stand. The rows that lose support nothing."""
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
    _show_documents(as_json, [each for each in opened.documents() if each.id == document])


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
