"""One text, written as its difference from another, so that the map's history grows with the edits alone."""

Patch = list[str | list[int]]
"""The wanted text in pieces: a line of its own, or the start and end of a run of lines that the other text has."""


def patch_to(wanted: str, text: str) -> Patch:
    """What turns `text` into `wanted`. Empty where the two are the same."""
    if wanted == text:
        return []
    lines = text.splitlines(keepends=True)
    number_of = {line: number for number, line in enumerate(lines)}
    pieces: Patch = []
    for line in wanted.splitlines(keepends=True):
        if pieces and isinstance(pieces[-1], list):
            start, end = pieces[-1]
            if end < len(lines) and lines[end] == line:  # The last run goes on.
                pieces[-1] = [start, end + 1]
                continue
        if line in number_of:
            pieces.append([number_of[line], number_of[line] + 1])
        else:
            pieces.append(line)
    return pieces


def patched(text: str, patch: Patch) -> str:
    lines = text.splitlines(keepends=True)
    wanted = []
    for piece in patch:
        if isinstance(piece, str):
            wanted.append(piece)
        else:
            start, end = piece
            wanted += lines[start:end]
    return "".join(wanted) or text
