"""What a chat model is shown of a source, and finding its quotes there again."""

import re
from collections.abc import Sequence

from kit.judge.judge import Quote, quote_at
from kit.judge.passages import Comparison, read_source
from kit.models.words import terms

GAP = " […] "
_LONGEST_EXCERPT = 3000  # Characters. Longer ones would give each claim more context, and a prompt fewer claims.
_LONGEST_SENTENCE = 1000  # So that a table or a list with no stops cannot fill the excerpt.
_FEWEST_WORDS_QUOTED = 2  # One word can be found in almost any source, and shows nothing.
# What copying changes with no change of meaning: spaces, the shape of quotes, and the marks and links of Markdown.
_MARKUP_OR_LETTER = re.compile(r"""\]\([^()\s]*\)|[\s"'“”„‘’*_`\\\[\]]|(.)""", re.S)
_PLAIN_DASHES = str.maketrans("‐‑–—−", "-----")


def excerpt(text: str, claim: str, judges_quotes: Sequence[Quote]) -> str:
    """A short source whole. Of a longer one, the sentences that bear most on the claim, with each gap marked."""
    if len(text) <= _LONGEST_EXCERPT:
        return text
    source = read_source(text)
    pieces = []
    shown_until = 0
    wanted = _by_use(Comparison(claim, source), judges_quotes)
    for start, end in _within_the_limit(source.spans, wanted):
        between = text[shown_until:start]
        joint = GAP if between.strip() else between[:1]
        pieces += [joint, text[start:end]]
        shown_until = end
    if text[shown_until:].strip():
        pieces.append(GAP)
    return "".join(pieces).strip()


def _by_use(comparison: Comparison, judges_quotes: Sequence[Quote]) -> list[int]:
    """The judge's sentences, their neighbours, the source's opening, and then those that share words with the claim."""
    starts = {quote.start for quote in judges_quotes}
    spans = comparison.source.spans
    quoted = [number for number, (start, _) in enumerate(spans) if start in starts]
    neighbours = [number + step for step in (-1, 1) for number in quoted]
    wanted = dict.fromkeys([*quoted, *neighbours, 0, *comparison.ranked, *range(len(spans))])
    return [number for number in wanted if 0 <= number < len(spans)]


def _within_the_limit(spans: Sequence[tuple[int, int]], wanted: list[int]) -> list[tuple[int, int]]:
    taken = []
    characters_left = _LONGEST_EXCERPT
    for number in wanted:
        start, end = spans[number]
        end = min(end, start + _LONGEST_SENTENCE)
        characters_left -= end - start + len(GAP)
        if characters_left < 0:
            break
        taken.append((start, end))
    return sorted(taken)


def located(quotes: Sequence[str], source: str) -> list[Quote] | None:
    """Each quote in the source's own words. None if one of them is not there."""
    letters, places = _letters(source)
    in_the_source = []
    for quote in quotes:
        wanted, _ = _letters(quote)
        first = letters.find(wanted)
        if first < 0 or not wanted or len(terms(quote)) < _FEWEST_WORDS_QUOTED:
            return None
        start = places[first]
        end = places[first + len(wanted) - 1] + 1
        in_the_source.append(quote_at(source, start, end))
    return in_the_source


def _letters(text: str) -> tuple[str, list[int]]:
    """The text without what copying changes, and the place of each character that is left."""
    places = [match.start() for match in _MARKUP_OR_LETTER.finditer(text) if match[1]]
    return "".join(text[place] for place in places).translate(_PLAIN_DASHES), places
