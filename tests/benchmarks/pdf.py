"""The time to read a long PDF, against the libraries alone, and against a tenth of its pages.

Usage: python -m tests.benchmarks.pdf FILE...
The files' pages are repeated until there are 300.
"""

import io
import sys
from itertools import cycle, islice
from statistics import median

import pypdfium2
from pdftext.extraction import dictionary_output

from kit.evidence.pdf import pdf_text
from tests.benchmarks.speed import seconds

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


def typical(work, *given):
    return median(seconds(work, *given) for _ in range(3))


if __name__ == "__main__":
    tenth = joined(sys.argv[1:], PAGES // 10)
    # The same pages ten times, as pages differ in how much they hold.
    whole = joined([tenth], PAGES)
    long = joined(sys.argv[1:], PAGES)
    ours = typical(pdf_text, long, "long.pdf")
    theirs = typical(by_the_libraries, long)
    growth = typical(pdf_text, whole, "whole.pdf") / typical(pdf_text, tenth, "tenth.pdf")
    print(f"{PAGES} pages: {ours:.1f} s, the libraries {theirs:.1f} s, ratio {ours / theirs:.2f}")
    print(f"ten times the pages take {growth:.1f} times as long")
