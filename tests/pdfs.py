"""Small PDFs whose every line is placed by the test."""

from typing import NamedTuple

WIDTH = 612  # A letter page, in points.
HEIGHT = 792
GLYPH = 0.6
"""Courier's width, as a share of its size."""
FONTS = (
    "/F0 << /Type /Font /Subtype /Type1 /BaseFont /Courier >> "
    "/F1 << /Type /Font /Subtype /Type1 /BaseFont /Courier-Bold >>"
)


class Text(NamedTuple):
    words: str
    left: float = 72
    top: float = 100
    size: float = 10
    bold: bool = False
    url: str = ""
    sideways: bool = False

    @property
    def right(self):
        return self.left + GLYPH * self.size * len(self.words)


def column(*lines, left=72, top=120, **look):
    return [Text(words, left, top + 12 * number, **look) for number, words in enumerate(lines) if words]


def raised(number, after):
    return Text(number, after.right, after.top - 4, size=6)


def pdf(*pages, **metadata):
    """Each page is a list of Text, drawn in that order."""
    # Objects count from 1. After the three below, each page has two: itself, and what is drawn on it.
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    info = " ".join(f"/{name} {_string(value)}" for name, value in metadata.items())
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        f"<< {info} >>",
    ]
    for texts in pages:
        links = " ".join(_link(text) for text in texts if text.url)
        drawing = "\n".join(map(_drawn, texts))
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {WIDTH} {HEIGHT}] /Annots [{links}] "
            f"/Resources << /Font << {FONTS} >> >> /Contents {len(objects) + 2} 0 R >>"
        )
        objects.append(f"<< /Length {len(drawing)} >>\nstream\n{drawing}\nendstream")
    return _file_of(objects)


def paper(title, *sentences, authors="Ilse Varnholt, Tomo Quessel", stamp="", foot="", **metadata):
    """An invented paper's first page. `stamp` is printed sideways in the margin, as arXiv does."""
    sentences = sentences or ["The crews kept a log of each crossing."]
    head = [Text(title, top=110, size=14, bold=True), Text(authors, top=140, size=11), Text("Abstract", top=180)]
    margins = [Text(stamp, left=30, top=600, size=16, sideways=True), Text(foot, top=750, size=8)]
    body = column(*sentences, top=210)
    return pdf([text for text in [*head, *body, *margins] if text.words], **metadata)


def _file_of(objects):
    """The objects, and the table that says where each starts."""
    written = ["%PDF-1.4\n"]
    table = [f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"]
    length = len(written[0])
    for number, body in enumerate(objects, 1):
        table.append(f"{length:010} 00000 n \n")
        written.append(f"{number} 0 obj\n{body}\nendobj\n")
        length += len(written[-1])
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R /Info 3 0 R >>\nstartxref\n{length}\n%%EOF\n"
    return "".join([*written, *table, trailer]).encode("ascii")


def _string(text):
    return f"<{text.encode('latin-1').hex()}>"


def _drawn(text):
    turn = "0 1 -1 0" if text.sideways else "1 0 0 1"
    return f"BT /F{text.bold:d} {text.size} Tf {turn} {text.left} {HEIGHT - text.top} Tm {_string(text.words)} Tj ET"


def _link(text):
    box = f"{text.left} {HEIGHT - text.top} {text.right} {HEIGHT - text.top + 0.7 * text.size}"
    return f"<< /Type /Annot /Subtype /Link /Rect [{box}] /A << /S /URI /URI {_string(text.url)} >> >>"
