"""The screens of the audit: the reports side by side, and one report under review."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from kit.study import Study
from kit.views.screens.assistant import prompts_for

_END_OF_A_TITLE = 54  # Characters. Two such ends fit an entry of a list.


def reports(study: Study, seconds: float | None = None) -> dict[str, Any]:
    """Show the audited reports side by side, and a place to drop in another.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget.

    Example:
        >>> views.reports(study)
        Screen('reports')
    """
    return {"compared": study.compare(seconds=seconds), "names": study.reports()}


def review(
    study: Study,
    report: str = "",
    selection: Sequence[str] = (),
    order: str = "risk",
    put_off: Sequence[str] = (),
    all_in_place: str = "",
    seconds: float | None = None,
    working: bool = False,
    asking: str = "",
    tokens: str = "0",
) -> dict[str, Any]:
    """Show a report's three scorecards, and its own text tinted by verdict.

    It opens on the latest report and its riskiest claim. One key confirms or overrules its verdict, and opens the
    next. Click a sentence to open that one.

    Args:
        study: The study to show.

    Returns:
        The screen, an ipywidget. Its `selection` holds the id of the claim that you opened.

    Example:
        >>> views.review(study)
        Screen('review')
    """
    names = study.reports()
    if not names:
        return {"audit": None}
    if report not in names:
        report = names[-1]
    audit = study.review(report, seconds=seconds)
    claims = {claim.id: claim for claim in audit.claims}
    pairs = [pair for claim in audit.claims for pair in claim.pairs]
    cited = study.matches(report)
    riskiest = _riskiest_first(claim for claim in audit.claims if claim.risk)
    turns = {name: turn for turn, name in enumerate(put_off, 1)}
    queue = sorted(riskiest, key=lambda claim: turns.get(claim.id, 0))
    judging = bool(audit.waiting and working)

    chosen = next((claims[name] for name in selection if name in claims), None)
    drawn = None  # The one citation of the chosen claim that the random sample asks about.
    # While verdicts come in, the riskiest claim changes, and must not be swapped under a click.
    if not chosen and not judging:
        if order == "sample" and audit.sample:
            claim_id, url = audit.sample[0]
            chosen = claims[claim_id]
            drawn = next(pair for pair in chosen.pairs if pair.url == url)
        elif queue:
            chosen = queue[0]
    upcoming = [claim for claim in queue if claim is not chosen][:1]

    blocks = []  # The claims of each paragraph, heading or item, sentence by sentence.
    for _, block in groupby(audit.claims, lambda claim: claim.block):
        blocks.append([_riskiest_first(parts) for _, parts in groupby(block, lambda claim: claim.sentence)])

    return {
        "audit": audit,
        "about": study.overview(),
        "names": names,
        "asked": prompts_for(study, asking, tokens, audit.name),
        "riskiest": riskiest,
        "uncited": [claim for claim in audit.claims if claim.standing == "uncited"],
        "judging": judging,
        "citations": len(pairs),
        "by_words": any(pair.support is not None and not pair.model for pair in pairs),
        "chosen": chosen,
        "drawn": drawn,
        "order": order,
        "put_off": [claim.id for claim in queue if claim.id in turns],
        "read_off": [(row.code, claims[row.id]) for row in audit.read_off or ()],
        "quotes_of": study.show_quotes,
        "in_place": "all" if chosen and chosen.id == all_in_place else "main",
        "figures_in": _figures_in,
        "ahead": lambda: list(map(study.show_quotes, upcoming)),
        "blocks": blocks,
        "tint": _tint,
        "doubtful": [work for work in cited if work.state == "doubtful"],
        "missing": [work for work in cited if work.state == "missing"],
        "saved_titles": partial(_saved_titles, study),
    }


def _saved_titles(study: Study) -> dict[str, str]:
    """By each usable document's id, in the order of the alphabet. What tells a long title apart is at its end."""
    usable = [document for document in study.documents() if document.status == "usable"]
    titles = {}
    for document in sorted(usable, key=lambda document: document.title.casefold()):
        title = document.title
        is_long = len(title) > 2 * _END_OF_A_TITLE
        titles[document.id] = f"{title[:_END_OF_A_TITLE]}…{title[-_END_OF_A_TITLE:]}" if is_long else title
    return titles


def _figures_in(working: str, quotes: Sequence[Any]) -> Iterator[tuple[str, list[Any]]]:
    """The working in pieces, each with the quotes that it is the figure of. A result may equal one by chance."""
    figures = sorted({quote.figure for quote in quotes if quote.figure}, key=len, reverse=True)
    whole_figure = rf"(?<!\d)(?<!\d[.,])({'|'.join(map(re.escape, figures))})(?![.,]?\d)"
    pieces = re.split(whole_figure, working) if figures else [working]
    for number, piece in enumerate(pieces):
        is_a_result = piece in pieces[:number] and pieces[number - 1].rstrip().endswith(("=", "≈"))
        yield piece, [quote for quote in quotes if quote.figure == piece and number % 2 and not is_a_result]


def _riskiest_first(claims: Iterable[Any]) -> list[Any]:
    return sorted(claims, key=lambda claim: -claim.risk)


def _tint(claim: Any) -> str:
    if claim.verdict == "unchecked" and not claim.needs_a_source:
        return "plain"
    if claim.verdict == "supported" and claim.machine and claim.rests_on_a_flagged_work:
        return str(claim.flagged[0].finding)
    return claim.standing
