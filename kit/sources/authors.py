"""The names in a list of authors, however an export separates them."""

import re

_SURNAME_AND_INITIALS = re.compile(r"([^,]{1,60}?[^\W\dA-Z]) ((?:[A-ZÀ-Þ][.-]{0,2} ?){1,4})\.?")
_CJK_NAME = re.compile(r"[가-힣一-鿿]{2,5} ?(?:\([^()]*\))?")
_COMMA_OUTSIDE_BRACKETS = re.compile(r"[,，、] ?(?![^()]{0,60}\))")
_COMMA_AFTER_INITIAL = re.compile(r"(?<=\.)(?:,? &|,) ")
_PARTICLES = {"van", "von", "de", "der", "den", "del", "da", "di", "dos", "la", "le", "ter", "bin", "al"}


def names_in_cell(text: str) -> list[str]:
    """One text may hold every author, and "and" may part two people or be in an organisation's name."""
    parts = re.split(r",? and ", text)
    if len(parts) == 2 and _is_full_name(parts[1]) and all(map(_is_full_name, parts[0].split(", "))):
        parts = [*parts[0].split(", "), parts[1]]
    if re.search(r"[;|]", text) or not all("," in part or _is_full_name(part) for part in parts):
        return names_in_list([text])
    return [name for part in parts for name in names_in_list([part])]


def names_in_list(texts: list[str]) -> list[str]:
    parts = (part.strip(" *") for text in texts for part in re.split(r"[;|；]", text))
    names = [part.removesuffix(",null") for part in parts if part]  # RefWorks writes it for no given name.
    return _parted_at_commas(names[0]) if len(names) == 1 else names


def surname_first(name: str) -> str:
    """PubMed's "Holm AB" as "Holm, AB". Any other name stays as it is."""
    found = _SURNAME_AND_INITIALS.fullmatch(name)
    return f"{found[1]}, {found[2]}" if found else name


def _parted_at_commas(text: str) -> list[str]:
    """A comma also stands inside "Holm, Ana", so it parts names only where each part is a whole one."""
    parts = _COMMA_OUTSIDE_BRACKETS.split(text)
    if all(map(_SURNAME_AND_INITIALS.fullmatch, parts)):
        return parts
    may_be_one_name = len(parts) == 2 and text.endswith(f", {parts[1]}")  # Such as "García López, Ana María".
    if not may_be_one_name and all(map(_CJK_NAME.fullmatch, parts)):
        return parts
    if len(parts) > 2 and all(map(_is_full_name, parts)):
        return parts
    inverted = _COMMA_AFTER_INITIAL.split(text)
    return inverted if all("," in name for name in inverted) else [text]


def _is_full_name(text: str) -> bool:
    words = [word for word in text.split() if word not in _PARTICLES]
    return "," not in text and 2 <= len(words) <= 4 and all(word[0].isupper() for word in words)
