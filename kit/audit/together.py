"""A claim held against its sources together, where none of them bears it out alone.

"Prices range from $240 at A to $600 at B [1][2]" is in neither source. The judge reads them as one text, and each quote
is then led back to its own. Each citation keeps its verdict, as FACT defines its figure by those.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from kit.audit.on_the_trail import hold_its_share_against_the_trail
from kit.audit.verdicts import WAITS, Pair
from kit.evidence.checking import as_sure_as_its_copy
from kit.evidence.trail import Trail
from kit.judge.judge import PAIRS_AT_ONCE, Judgement, ToJudge, judgements
from kit.judge.quotes import Quote
from kit.library.document import Document
from kit.library.texts import body_at
from kit.readers.report.claims import ReportClaim
from kit.store.cache import key_of
from kit.store.folder import Folder
from kit.text.figures import figures
from kit.text.remarks import Pages, start_of_second_reading, without_what_is_replaced
from kit.text.subjects import each_of
from kit.text.words import one_line, terms

_FLAGS = ("partial", "unsupported", "contradicted")
_BETWEEN = "\n\n"


class Cited(NamedTuple):
    """A claim with the judge's verdict against each of its sources, and what the trail says of those."""

    claim: ReportClaim
    context: str
    pairs: list[Pair]


class _Source(NamedTuple):
    pair: Pair
    document: Document

    @property
    def heading(self) -> str:
        return f"# {one_line(self.document.title)}{_BETWEEN}"


class _Extent(NamedTuple):
    """What it takes to place a quote in a text, which need then not be kept."""

    length: int
    pages: Pages | None


def joint_verdicts(folder: Folder, decided: Trail, cited: Sequence[Cited], seconds: float | None) -> dict[str, Pair]:
    """By the ids of the claims that have one. Pairs are changed in place where the trail has a word on its quotes."""
    important_first = sorted(cited, key=lambda each: not each.claim.important)
    candidates = [(each, _sources(decided, each.pairs)) for each in important_first]
    asked = [(each, sources) for each, sources in candidates if _may_help(each, sources)]
    text_at = lru_cache(maxsize=PAIRS_AT_ONCE)(partial(body_at, folder))

    @cache
    def extent_of(path: str) -> _Extent:
        text = text_at(path)
        return _Extent(len(text), Pages(text) if "\f" in text else None)

    questions = []
    for each, sources in asked:
        checksum = key_of([(source.heading, source.document.checksum) for source in sources])
        questions.append(ToJudge(each.claim.as_meant, checksum, partial(_as_one_text, sources, text_at), each.context))
    verdicts = {}
    for (each, sources), judgement in zip(asked, judgements(folder, questions, seconds), strict=True):
        if not judgement:
            verdicts[each.claim.id] = Pair(verdict="unchecked", reason=WAITS, waiting=True)
        elif _can_stand(judgement, each):
            extents = [extent_of(source.document.path) for source in sources]
            quotes = _in_their_sources(judgement.quotes, sources, extents)
            verdicts[each.claim.id] = _verdict(decided, each.claim, judgement, quotes, sources)
    return verdicts


def _sources(decided: Trail, pairs: list[Pair]) -> list[_Source]:
    """Those that were read, each text once. Their order is fixed, so that [2][1] asks what [1][2] does."""
    readable = sorted((pair for pair in pairs if pair.checksum), key=lambda pair: pair.url)
    by_text = {pair.checksum: _Source(pair, decided.library[pair.document]) for pair in readable}
    return list(by_text.values())


def _may_help(cited: Cited, sources: list[_Source]) -> bool:
    """Whether the sources have more of the claim between them than any one has."""
    if len(sources) < 2 or any(pair.waiting or pair.rejected or pair.verdict == "supported" for pair in cited.pairs):
        return False
    claim = cited.claim.as_meant
    if len(each_of(claim)) > 1 or any(pair.verdict == "unsure" and not pair.quotes for pair, _ in sources):
        return True
    verdicts = {pair.verdict for pair, _ in sources}
    if "unsure" in verdicts and not verdicts.isdisjoint(_FLAGS):  # It may be about the one, and not the other.
        return True
    shares = [_share_of(claim, source) for source in sources]
    return set[str]().union(*shares) not in shares


def _share_of(claim: str, source: _Source) -> set[str]:
    """The claim's words and figures that the judge found there. A long text as a whole has nearly every word."""
    found = "\n".join([source.document.title, *(quote.in_words for quote in source.pair.quotes)])
    given = figures(found)
    borne_out = {figure.text for figure in figures(claim) if any(map(figure.agrees_with, given))}
    return borne_out | set(terms(claim)).intersection(terms(found))


def _as_one_text(sources: list[_Source], text_at: Callable[[str], str]) -> str:
    return "".join(source.heading + _as_one_reading(text_at(source.document.path)) + _BETWEEN for source in sources)


def _as_one_reading(text: str) -> str:
    """The remark before a second reading would set aside lines and tables of the other sources. No offset changes."""
    start = start_of_second_reading(text)
    if not start:
        return text
    end = text.index("-->", start) + len("-->")
    text = without_what_is_replaced(text)
    return text[:start] + " " * (end - start) + text[end:]


def _can_stand(judgement: Judgement, cited: Cited) -> bool:
    """What the sources that were read lack may be in one that was not."""
    urls = {pair.url for pair in cited.pairs}
    has_a_dead_marker = any(cited.claim.addressless.get(label) not in urls for label in cited.claim.unresolved)
    if has_a_dead_marker or any(pair.verdict == "unchecked" for pair in cited.pairs):
        return judgement.verdict not in (*_FLAGS, "unchecked")
    return judgement.verdict != "unchecked"


def _in_their_sources(quotes: list[Quote], sources: list[_Source], extents: list[_Extent]) -> list[Quote]:
    """A quote of a heading that was put in is no part of any."""
    lengths = [len(each.heading) + extent.length + len(_BETWEEN) for each, extent in zip(sources, extents, strict=True)]
    starts = list(accumulate(lengths, initial=0))
    placed = []
    for quote in quotes:
        number = bisect_right(starts, quote.start) - 1
        length, pages = extents[number]
        offset = starts[number] + len(sources[number].heading)
        start = max(quote.start - offset, 0)
        end = min(quote.end - offset, length)
        if start < end:
            cut = start + offset - quote.start
            place = {"text": quote.text[cut : cut + end - start], "start": start, "end": end}
            page = pages.at(start) if pages else None
            placed.append(quote.model_copy(update=place | {"page": page, "url": sources[number].pair.url}))
    return placed


def _verdict(
    decided: Trail, claim: ReportClaim, judgement: Judgement, quotes: list[Quote], sources: list[_Source]
) -> Pair:
    """None of the sources was enough, so it is no surer than the weakest of them."""
    for pair, document in sources:
        own = [quote for quote in quotes if quote.url == pair.url]
        hold_its_share_against_the_trail(decided, claim, pair, judgement.model_copy(update={"quotes": own}))
        judgement = as_sure_as_its_copy(judgement, document)
    reason = f"{judgement.reason} {claim.guess}".strip()
    caveat = " ".join(dict.fromkeys(pair.caveat for pair, _ in sources if pair.caveat))
    return Pair(**dict(judgement) | {"quotes": quotes, "reason": reason, "caveat": caveat})
