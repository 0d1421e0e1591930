"""YAML as it comes out of a chat or a plain editor. Every line keeps its number."""

import re

_FENCE = re.compile(r"(```|~~~)[\w `~]*")
_KEY = re.compile(r"[\w-]+:( |$)")


def as_plain_yaml(text: str) -> str:
    return _indented_with_spaces(_unfenced(text))


def _unfenced(text: str) -> str:
    """The fence becomes a comment, and so does the talk around it, unless that may be YAML too."""
    lines = text.split("\n")
    fences = [number for number, line in enumerate(lines) if _FENCE.fullmatch(line)]
    around = []
    if len(fences) == 2:
        around = [*range(fences[0]), *range(fences[1] + 1, len(lines))]
    if any(_KEY.match(lines[number]) for number in around):
        around = []
    for number in [*fences, *around]:
        if lines[number].strip():
            lines[number] = f"# {lines[number]}"
    return "\n".join(lines)


def _indented_with_spaces(text: str) -> str:
    """Where some lines start with tabs and others with spaces, only a person knows how wide a tab is."""
    if not re.search(r"^ +[^\s#]", text, re.M):
        text = re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), text, flags=re.M)
    return re.sub(r"^[ \xa0]*\xa0", lambda indent: " " * len(indent[0]), text, flags=re.M)
