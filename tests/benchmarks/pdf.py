"""The time to read a long PDF, against the libraries alone, and against a tenth of its pages.

Usage: python -m tests.benchmarks.pdf FILE...
The files' pages are repeated until there are 300.
"""

import io
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pypdfium2
from pdftext.extraction import dictionary_output

from kit import Study
from kit.readers.pdf import pdf_text
from kit.store.files import write
from tests.benchmarks.speed import python, seconds

PAGES = 300


def joined(files, count):
    originals = [pypdfium2.PdfDocument(file) for file in files]
    pages = [(original, number) for original in originals for number in range(len(original))]
    long = pypdfium2.PdfDocument.new()
    for original, number in islice(cycle(pages), count):
        long.import_pages(original, [number])
    saved = io.BytesIO()
    long.save(saved)
    return saved.getvalue()


def by_the_libraries(data):
    for page in pypdfium2.PdfDocument(data):
        page.get_textpage().get_text_range()
    dictionary_output(data)


def added(data):
    with TemporaryDirectory() as scratch:
        study = Study.create(Path(scratch, "study"), "A long PDF")
        python("-m", "kit", "add", study.path, write(Path(scratch, "a.pdf"), data))


def read(*files):
    for data in files:
        pdf_text(data, "a.pdf")


def ratio(one, other):
    """The two take turns, as a shared machine's speed drifts."""
    return median(seconds(one) / seconds(other) for _ in range(3))


if __name__ == "__main__":
    long = joined(sys.argv[1:], PAGES)
    tenth = joined(sys.argv[1:], PAGES // 10)
    # The same pages ten times, as pages differ in how much they hold.
    tenfold = joined([tenth], PAGES)
    read(tenth)
    print(f"{PAGES} pages: {seconds(read, long):.1f} s")
    against_libraries = ratio(lambda: read(long), lambda: by_the_libraries(long))
    print(f"against the libraries: {against_libraries:.2f}")
    against_ten_tenths = ratio(lambda: read(tenfold), lambda: read(*[tenth] * 10))
    print(f"ten times the pages: {10 * against_ten_tenths:.1f}")
    against_adding_a_tenth = ratio(lambda: added(tenfold), lambda: added(tenth))
    print(f"the same for `axiskit add`: {against_adding_a_tenth:.1f}")
