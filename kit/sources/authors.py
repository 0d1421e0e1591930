"""The names in a list of authors, however an export separates them."""

import re

# "Holm AB" or "van der Berg J.-P."
_SURNAME_AND_INITIALS = re.compile(r"(?P<surname>[^,]{1,60}?[^\W\dA-Z]) (?P<initials>(?:[A-ZÀ-Þ][.-]{0,2} ?){1,4})\.?")
_CJK_NAME = re.compile(r"[가-힣一-鿿]{2,5} ?(?:\([^()]*\))?")  # It may have another spelling after it, in brackets.
_COMMA_OUTSIDE_BRACKETS = re.compile(r"[,，、] ?(?![^()]{0,60}\))")
_COMMA_AFTER_INITIAL = re.compile(r"(?<=\.)(?:,? &|,) ")  # As in "Holm, A., Berg, J., & Lind, K."
_PARTICLES = {"van", "von", "de", "der", "den", "del", "da", "di", "dos", "la", "le", "ter", "bin", "al"}
_MOST_WORDS_IN_A_NAME = 4  # Particles apart. More is likelier to be an organisation.
_LONGEST_CELL = 1000  # Characters. It takes some fifty names, and spares reading an abstract as such.


def names_in_cell(text: str) -> list[str]:
    """One text may hold every author, and "and" may part two people or be in an organisation's name."""
    parts = re.split(r",? and ", text)
    if len(parts) == 2:  # Perhaps "Ana Holm, Jon Berg and Kim Lind".
        before_and, last = parts
        listed = [*before_and.split(", "), last]
        if all(map(_is_full_name, listed)):
            parts = listed
    are_people = all("," in part or _is_full_name(part) for part in parts)
    if re.search(r"[;|]", text) or not are_people:
        return names_in_list([text])
    return [name for part in parts for name in names_in_list([part])]


def names_in_list(texts: list[str]) -> list[str]:
    parts = (part.strip(" *") for text in texts for part in re.split(r"[;|；]", text))
    names = [part.removesuffix(",null") for part in parts if part]  # RefWorks writes it for no given name.
    if len(names) == 1:
        return _parted_at_commas(names[0])
    return names


def are_people(cell: str) -> bool:
    """Only forms that a title seldom has count: "Holm, Ana" and "Holm AB", but not "Ana Holm"."""
    if len(cell) > _LONGEST_CELL:
        return False
    names = names_in_cell(cell.removesuffix(" et al."))
    inverted = [surname_first(name).split(", ") for name in names]
    return bool(names) and all(len(parts) == 2 and all(map(_is_part_of_a_name, parts)) for parts in inverted)


def surname_first(name: str) -> str:
    """PubMed's "Holm AB" as "Holm, AB". Any other name stays as it is."""
    match = _SURNAME_AND_INITIALS.fullmatch(name)
    if not match:
        return name
    return f"{match['surname']}, {match['initials']}"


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
    if all("," in name for name in inverted):
        return inverted
    return [text]


def _is_full_name(text: str) -> bool:
    words = [word for word in text.split() if word not in _PARTICLES]
    return "," not in text and 2 <= len(words) <= _MOST_WORDS_IN_A_NAME and all(word[0].isupper() for word in words)


def _is_part_of_a_name(text: str) -> bool:
    words = [word for word in text.split() if word not in _PARTICLES]
    return 1 <= len(words) < _MOST_WORDS_IN_A_NAME and all(word[0].isupper() for word in words)
