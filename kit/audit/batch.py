"""Many reports: a benchmark's JSON Lines, and a comparison side by side."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kit.audit import metrics
from kit.audit.assessment import Audit, assess
from kit.audit.audit import FilePath, audit
from kit.audit.stored import reports
from kit.store import yamlfile
from kit.store.files import file_slug, unused, write
from kit.store.folder import Folder
from kit.store.notices import tracked
from kit.store.records import Record, Rows


class _Article(Record):
    id: str = ""
    prompt: str = ""
    article: str


class Compared(Record):
    name: str
    verdict: str
    report: float | None = None
    """None also where the rubric is only partly scored."""
    report_in_words: str = ""
    evidence: float | None = None
    process: float | None = None
    process_in_words: str = ""
    citation_accuracy: float | None = None
    supported_in_part: int = 0
    """Of the citations that count toward its accuracy."""
    checked: int
    unchecked: int
    effective_citations: float | None = None
    race: float | None = None


def audit_batch(folder: Folder, file: FilePath, *, fetch: bool = False, allow_private: bool = False) -> dict[str, Any]:
    """Audit each report of a benchmark's file.

    Args:
        file: JSON Lines, each with an `article` and, if you like, its `id` and `prompt`.
        fetch: Get the cited pages that the study lacks.
        allow_private: Let `fetch` reach private addresses.

    Returns:
        Under "reports", a row for each, as in `compare`. FACT's "citation_accuracy" and "effective_citations" are
        pooled over the reports that cite, "unchecked" is a sum and "race" a mean. Each of these has a "value".

    Example:
        >>> from pathlib import Path
        >>> _ = Path("runs.jsonl").write_text('{"id": "1", "article": "Sales will double by 2029."}')
        >>> [(row.name, row.verdict) for row in study.audit_batch("runs.jsonl")["reports"]]
        [('runs-1', 'HOLD')]
    """
    articles = yamlfile.load_lines(_Article, Path(file).expanduser())
    rows = Rows(Compared)
    names: set[str] = set()
    with TemporaryDirectory() as scratch:
        for number, article in enumerate(tracked(articles, "Auditing", len(articles)), 1):
            name = unused(f"{Path(file).stem}-{article.id or number}", names)
            names.add(name)
            path = write(Path(scratch) / f"{file_slug(name)}.md", article.article)
            result = audit(folder, path, name=name, request=article.prompt, fetch=fetch, allow_private=allow_private)
            rows.append(_row(result))
    return {"reports": rows, **_totals(rows)}


def _totals(rows: list[Compared]) -> dict[str, dict[str, float | None]]:
    citing = [row for row in rows if row.checked or row.unchecked]
    checked = sum(row.checked for row in citing)
    supported = sum(row.effective_citations or 0 for row in citing)
    accuracy = None
    supported_a_report = None
    if checked:
        accuracy = supported / checked
        supported_a_report = supported / len(citing)
    races = [row.race for row in rows if row.race is not None]
    return {
        "citation_accuracy": {"value": accuracy, "of": checked},
        "effective_citations": {"value": supported_a_report, "of": len(citing)},
        "unchecked": {"value": sum(row.unchecked for row in rows)},
        "race": {"value": metrics.mean(races), "of": len(races)},
    }


def compare(folder: Folder, *, seconds: float | None = None) -> Rows[Compared]:
    """Set every audited report side by side.

    Args:
        seconds: How long the judge may work on each report, as in `audit`.

    Returns:
        A row for each report: its `verdict`, the scores of its `report`, `evidence` and `process` cards, its
        `citation_accuracy`, and how many citations are `checked` and `unchecked`. None is "not assessed".

    Example:
        >>> [(row.name, row.verdict) for row in study.compare()]
        [('draft-report', 'HOLD')]
    """
    return Rows(Compared, [_row(assess(folder, name, seconds)) for name in reports(folder)])


def _row(result: Audit) -> Compared:
    report = result.scorecards["report"]
    evidence = result.scorecards["evidence"]
    process = result.scorecards["process"]
    accuracy = evidence.metrics["citation_accuracy"]
    race = report.metrics.get("race_overall")
    return Compared(
        name=result.name,
        verdict=result.verdict,
        report=report.whole_score,
        report_in_words=report.in_words + report.origin,
        evidence=evidence.whole_score,
        process=process.whole_score,
        process_in_words=process.in_words + process.origin,
        citation_accuracy=accuracy.value,
        supported_in_part=evidence.metrics["supported_in_part"].value,
        checked=accuracy.of,
        unchecked=evidence.metrics["unchecked"].value,
        effective_citations=evidence.metrics["effective_citations"].value,
        race=race.value if race else None,
    )
