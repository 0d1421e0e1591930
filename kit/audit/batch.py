"""Many reports: a benchmark's JSON Lines, and a comparison side by side."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kit.audit import metrics, stored
from kit.audit.audit import Audit, FilePath, assess, audit
from kit.store import yamlfile
from kit.store.files import unused, whole_slug, write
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
    citation_accuracy: float | None = None
    checked: int
    unchecked: int
    effective_citations: float | None = None
    race: float | None = None


def audit_batch(folder: Folder, file: FilePath, *, fetch: bool = False, allow_private: bool = False) -> dict[str, Any]:
    """Audit each `article` of a JSON Lines file. FACT is pooled over the reports that cite, and RACE is their mean."""
    articles = yamlfile.load_lines(_Article, Path(file).expanduser())
    rows = Rows(Compared)
    names: set[str] = set()
    with TemporaryDirectory() as scratch:
        for number, article in enumerate(tracked(articles, "Auditing", len(articles)), 1):
            name = unused(f"{Path(file).stem}-{article.id or number}", names)
            names.add(name)
            path = write(Path(scratch) / f"{whole_slug(name)}.md", article.article)
            found = audit(folder, path, name=name, request=article.prompt, fetch=fetch, allow_private=allow_private)
            rows.append(_row(found))
    citing = [row for row in rows if row.checked + row.unchecked]
    checked, supported = sum(row.checked for row in citing), sum(row.effective_citations or 0 for row in citing)
    return {
        "reports": rows,
        "citation_accuracy": {"value": supported / checked if checked else None, "of": checked},
        "effective_citations": {"value": supported / len(citing) if checked else None, "of": len(citing)},
        "unchecked": {"value": sum(row.unchecked for row in rows)},
        "race": {"value": metrics.mean(row.race for row in rows), "of": sum(row.race is not None for row in rows)},
    }


def compare(folder: Folder, *, seconds: float | None = None) -> Rows[Compared]:
    """Every audited report, side by side. `seconds` is as in `audit`, for each report."""
    return Rows(Compared, [_row(assess(folder, name, seconds)) for name in stored.reports(folder)])


def _row(found: Audit) -> Compared:
    report = found.scorecards["report"]
    evidence = found.scorecards["evidence"].metrics
    race = report.metrics.get("race_overall")
    fields = {name: card.whole_score for name, card in found.scorecards.items()}
    fields |= {name: evidence[name].value for name in ("citation_accuracy", "unchecked", "effective_citations")}
    more = {
        "name": found.name,
        "verdict": found.verdict,
        "checked": evidence["citation_accuracy"].of,
        "race": race and race.value,
        "report_in_words": report.in_words + report.origin,
    }
    return Compared.model_validate({**fields, **more})
