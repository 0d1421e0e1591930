"""Where the sentences of a text begin and end."""

import re

_QUOTED_SPEECH = ("라고", "라며", "하고 ", "고 ", "며 ")
_INITIALS = re.compile(r"[A-Z]\. [A-Z]\.")


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """A line break and a Chinese full stop always end a sentence."""
    from sentencex import segment

    spans: list[tuple[int, int]] = []
    text = re.sub(r"(?<=\bMay\.) (?=[A-Z])", "\n", text)  # The splitter takes this month for an abbreviation.
    for line in re.finditer(r"\S[^\n\f。！？]{0,5000}[。！？]*[”」』）]?", text):
        position = line.start()
        several = re.search(r"[.!?]..", line[0])
        for piece in segment("en", line[0]) if several else [line[0]]:
            if (piece := piece.strip()) and (start := text.find(piece, position, line.end())) >= 0:
                position = start + len(piece)
                if start > line.start() and (piece.startswith(_QUOTED_SPEECH) or _INITIALS.match(text, start - 3)):
                    start = spans.pop()[0]
                spans.append((start, position))
    return spans
