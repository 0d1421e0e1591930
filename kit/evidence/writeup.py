"""The supported claims by axis, with quotes, caveats and references, to write from."""

import io
import re
from collections.abc import Iterator

from kit.evidence.packets import packet
from kit.evidence.trail import trail
from kit.plan.domain_map import read_map
from kit.store.folder import Folder

_MARKDOWN = {"Title": "# ", "Heading 1": "## ", "Heading 2": "### ", "Quote": "> ", "Normal": ""}


def as_markdown(folder: Folder) -> str:
    escaped = ((style, re.sub(r"([\\`*<>]|!(?=\[)|(?<=\])\()", r"\\\1", text)) for style, text in _paragraphs(folder))
    return "\n\n".join(_MARKDOWN[style] + text for style, text in escaped) + "\n"


def as_word(folder: Folder) -> bytes:
    from docx import Document

    document, saved = Document(), io.BytesIO()
    for style, text in _paragraphs(folder):
        document.add_paragraph(re.sub(r"[\x00-\x1f\ufffe\uffff]", "", text), style)
    document.save(saved)
    return saved.getvalue()


def _paragraphs(folder: Folder) -> Iterator[tuple[str, str]]:
    plan, whole, stated = read_map(folder), packet(folder), trail(folder).claims
    rows, labels = {row["evidenceId"]: row for row in whole["evidenceRows"]}, {a.id: a.label for a in plan.axes}
    references: dict[str, int] = {}
    yield "Title", " ".join(f"Supported claims: {plan.topic}".split())
    for axis, label in [*labels.items(), ("", "On no axis")]:
        claims = [
            c
            for c in whole["claims"]
            if c["status"] == "supported"
            and axis == (stated[c["claimId"]].axis if stated[c["claimId"]].axis in labels else "")
        ]
        if claims:
            yield "Heading 1", " ".join(label.split())
        for claim in claims:
            yield "Heading 2", " ".join(claim["claimText"].split())
            for row in map(rows.__getitem__, claim["supportRowIds"]):
                source = row["source"]
                address = (
                    source.get("originUri", source["canonicalUri"])
                    if source["sourceType"] in ("web", "paper")
                    else source["canonicalPath"]
                )
                number = references.setdefault(f"{source['title']}. {address}", len(references) + 1)
                yield (
                    "Quote",
                    f"{' '.join(row['content']['excerpt'].split())} [{number}] ({row['scope']['locator']['value']})",
                )
            if claim["notes"]:
                yield "Normal", " ".join(f"Caveat: {claim['notes']}".split())
    yield ("Heading 1", "References") if references else ("Normal", "No claim is supported yet.")
    yield from (("Normal", f"[{number}] {reference}") for reference, number in references.items())
