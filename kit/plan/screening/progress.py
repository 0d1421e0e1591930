"""How far screening has come, and an estimate of the sources that are still to be found."""

from collections.abc import Iterable, Sequence

import numpy as np

from kit.library.inventories import inventory_revision, last_import_time
from kit.library.library import denied_ids, scouted_in_view
from kit.library.sources import catalog
from kit.readers.records.source import Source
from kit.store.cache import cached
from kit.store.folder import Folder
from kit.store.records import Record, Rows

FEWEST_FOR_AN_ESTIMATE = 40  # In decisions. Before that the order has hardly learned.
_CONFIDENCE = 0.95
_MOST_POINTS = 100  # More than a chart can show apart.


class Progress(Record):
    read: int
    kept: int
    unread: int
    likely_left: int | None = None
    """A guess at how many of the unread would be kept."""
    most_left: int | None = None
    """A bound on that, which holds while the unread are no likelier than the last that were read."""


def screening(folder: Folder, read: int | None = None) -> Rows[Progress]:
    """Follow screening from its start: how many sources were kept, against how many were read.

    Args:
        read: Stop after so many decisions. The default is all.

    Returns:
        Up to a hundred rows, each with the sources `read`, `kept` and `unread` by then. The last has the estimate, as
        `screen` gives it. Empty before any decision.

    Example:
        >>> _ = study.screen(keep=study.screen().sources[0].id)
        >>> study.screening()[-1].kept
        1
    """
    decided, unread = decided_and_unread(folder)
    screened = in_sequence(decided)
    to_screen = len(screened) + unread
    screened = screened[:read]
    rows = Rows(Progress)
    if screened:
        kept = np.cumsum([0, *(not source.out_of_scope for source in screened)])
        counts = np.unique(np.linspace(0, len(screened), _MOST_POINTS).astype(int)).tolist()
        rows += [Progress(read=count, kept=kept[count], unread=to_screen - count) for count in counts[:-1]]
        rows.append(progress_after(folder, screened, to_screen - len(screened)))
    return rows


def decided_and_unread(folder: Folder) -> tuple[list[Source], int]:
    """Any mark decides a source: that it is ruled out, taken back in, or read."""
    works = works_in_view(folder)
    decided = [source for name, source in catalog(folder).marked.items() if name in works]
    return decided, len(works) - len(decided)


@cached(inventory_revision, denied_ids)
def works_in_view(folder: Folder) -> dict[str, None]:
    """The ids of the sources that are neither denied nor duplicates, in their order."""
    return dict.fromkeys(source.id for source in scouted_in_view(folder) if not source.duplicate_of)


def in_sequence(sources: Iterable[Source]) -> list[Source]:
    """Those whose standing mark came from screening, in the order of those marks."""
    screened = [source for source in sources if source.screened_as]
    return sorted(screened, key=lambda source: (source.marks[-1].at, source.id))


def progress_after(folder: Folder, screened: Sequence[Source], unread: int) -> Progress:
    """Decisions from before the last import say nothing of the sources that it brought."""
    progress = Progress(read=len(screened), kept=sum(not source.out_of_scope for source in screened), unread=unread)
    imported_at = last_import_time(folder)
    is_kept = np.array([not source.out_of_scope for source in screened if source.marks[-1].at > imported_at])
    if len(is_kept) >= FEWEST_FOR_AN_ESTIMATE:
        progress.likely_left, progress.most_left = estimate(is_kept, unread)
    return progress


def estimate(is_kept: np.ndarray, unread: int) -> tuple[int, int]:
    """The likely number of unread sources that would be kept, and a bound on it."""
    from scipy.special import betaincinv

    latest = is_kept[-max(len(is_kept) // 3, FEWEST_FOR_AN_ESTIMATE) :]
    kept = latest.sum()
    highest_share = betaincinv(kept + 1, len(latest) - kept, _CONFIDENCE) if kept < len(latest) else 1
    most = int(np.ceil(highest_share * unread))
    # The share that is kept falls about exponentially, so the two latest stretches give its pace.
    earlier = is_kept[-2 * len(latest) : -len(latest)]
    share = (kept + 1 / 2) / (len(latest) + 1)
    earlier_share = (earlier.sum() + 1 / 2) / (len(earlier) + 1)
    pace = max(np.log(earlier_share / share) / len(latest), 2 / max(unread, 1))
    likely = share * np.exp(-pace * (np.arange(unread) + len(latest) / 2)).sum()
    return min(round(likely), most), most
