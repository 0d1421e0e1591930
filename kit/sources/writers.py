"""Sources and tables for other tools."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from kit.sources.source import Source

_RIS_TYPES = {
    "paper": "JOUR",
    "preprint": "UNPB",
    "book": "BOOK",
    "report": "RPRT",
    "news": "NEWS",
    "standard": "STAND",
}


def to_ris(sources: Iterable[Source]) -> str:
    lines = []
    for source in sources:
        fields = [("TY", _RIS_TYPES.get(source.family, "ELEC")), ("TI", source.title), ("PY", source.year)]
        fields += [("AU", name) for name in source.authors] + [("KW", tag) for tag in source.tags]
        fields += [("T2", source.venue), ("AB", source.abstract), ("DO", source.doi), ("UR", source.url)]
        lines += [f"{tag}  - {' '.join(str(value).split())}" for tag, value in fields if value] + ["ER  - ", ""]
    return "\r\n".join(lines)


def to_csv(rows: Iterable[Mapping[str, Any]], columns: Sequence[str]) -> str:
    """CSV that Excel opens as UTF-8, and in which no text becomes a formula."""

    def cell(value: Any) -> Any:
        value = "; ".join(map(str, value)) if isinstance(value, list) else value
        return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value

    text = io.StringIO()
    csv.writer(text).writerows([columns, *([cell(row.get(column)) for column in columns] for row in rows)])
    return f"\ufeff{text.getvalue()}"
