"""What a claim's verdict rests on, as a person is shown it: its quotes under their sources, and its working."""

from collections.abc import Sequence

from kit.audit.verdicts import Judged, Pair
from kit.evidence.excerpts import IN_PLACE, Excerpt, excerpts
from kit.judge.quotes import Quote
from kit.library.library import library
from kit.store.cache import key_of
from kit.store.errors import InputError, one_of
from kit.store.folder import Folder
from kit.store.records import Record, Rows
from kit.text.identity import normal_url

_CODE_LENGTH = 6  # Short enough to paste by the dozen. One change in 16 million would pass unnoticed.


class Grounds(Record):
    """A claim's quotes from one of its sources."""

    url: str
    title: str
    excerpts: list[Excerpt]


class ReadOff(Record):
    """An important claim that the judge read off its source, and that waits for a person."""

    code: str
    """What `confirm` takes. It names the claim, with its sources and quotes as they are now."""
    id: str
    line: int
    text: str
    guess: str
    """Whom the judge took its "they" or "the company" to mean."""
    working: str
    quotes: list[str]
    """In words, each with its source."""


def show_quotes(folder: Folder, claim: Judged, *, in_place: str = "main") -> Rows[Grounds]:
    """Show a claim's quotes where they stand in their sources.

    Args:
        claim: One of an audit's `claims`.
        in_place: Which come with the text or the rows around them and, from a PDF, a picture of the page: "all", or
            the "main" ones, which are each source's best and those that the working takes a figure from. With "none",
            only the quotes that the claim's verdict rests on are given.

    Returns:
        For each source that is quoted, its `url`, `title` and `excerpts`. An excerpt has the `marks` of one table or
        one stretch of prose, its `page`, any `table` as Markdown, and any `picture` with its `png`.

    Example:
        >>> claim = next(claim for claim in study.review("draft-report").claims if "46 trained" in claim.text)
        >>> study.show_quotes(claim)[0].excerpts[0].marks[0].words
        'The valley has 46 trained installers.'
    """
    in_place = one_of(in_place, IN_PLACE, "in_place")
    saved = library(folder)
    by_source = quotes_by_source(claim)
    if in_place != "none":  # Whoever decides the claim must also see the sources that its verdict does not quote.
        quoted = {pair.url for pair, _ in by_source}
        by_source += [(pair, pair.quotes) for pair in claim.pairs if pair.quotes and pair.url not in quoted]
    shown = Rows(Grounds)
    for pair, quotes in by_source:
        document = saved.documents.get(pair.document)
        if not document or document.status == "denied" or document.first_checksum != pair.checksum:
            raise InputError("its source changed after this audit. Review the report again.", field="claim")
        found = excerpts(folder, document, quotes, in_place)
        shown.append(Grounds(url=pair.url, title=document.title, excerpts=found))
    return shown


def quotes_by_source(claim: Judged) -> list[tuple[Pair, list[Quote]]]:
    """Those that the claim's own verdict rests on."""
    if not claim.is_joint:
        return [(pair, claim.quotes) for pair in claim.pairs[:1] if claim.quotes]
    pairs = {normal_url(pair.url): pair for pair in claim.pairs}
    cited = dict.fromkeys(normal_url(quote.url) for quote in claim.quotes)
    return [(pairs[url], [quote for quote in claim.quotes if normal_url(quote.url) == url]) for url in cited]


def main_quotes(claim: Judged) -> list[Quote]:
    """The best of each source, and all that the working takes a figure from."""
    by_source = [quotes for _, quotes in quotes_by_source(claim)]
    return [quote for quotes in by_source for quote in quotes if quote is quotes[0] or quote.figure]


def public_working(claim: Judged) -> str:
    """The judge's working explains only the judge's verdict, so it goes once that is overruled."""
    if any(pair.rejected for pair, _ in quotes_by_source(claim)):
        return ""
    is_as_judged = claim.is_joint or any(pair.machine_verdict == claim.verdict for pair in claim.pairs[:1])
    return claim.working if is_as_judged else ""


def read_off(claims: Sequence[Judged]) -> Rows[ReadOff]:
    rows = Rows(ReadOff)
    for claim in filter(_needs_only_a_glance, claims):
        quoted = [(pair, quote) for pair, quotes in quotes_by_source(claim) for quote in quotes]
        shown = key_of(claim.as_meant, [(pair.url, pair.checksum, quote.start, quote.end) for pair, quote in quoted])
        row = ReadOff(
            code=f"{claim.id}@{shown[:_CODE_LENGTH]}",
            id=claim.id,
            line=claim.line,
            text=claim.text,
            guess=claim.guess,
            working=claim.working,
            quotes=[f"“{quote.in_words}” ({pair.title or pair.url})" for pair, quote in quoted],
        )
        rows.append(row)
    return rows


def _needs_only_a_glance(claim: Judged) -> bool:
    """One with anything else to say about it is decided by itself, where that is shown."""
    is_read_off = claim.read_off and claim.verdict == "supported" and bool(claim.quotes)
    has_a_doubt = claim.clash or claim.flagged or claim.unresolved or claim.caveat or claim.waiting
    return claim.important and claim.machine and is_read_off and not has_a_doubt and all(map(_is_plain, claim.pairs))


def _is_plain(pair: Pair) -> bool:
    has_a_doubt = pair.reopened or pair.conflict or pair.stale or pair.rejected or pair.verdict == "contradicted"
    return pair.machine and not has_a_doubt
