"""A claim that gives both ends of a change can be wrong by its own figures, whatever its source says."""

from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.labels import cue
from kit.judge.reckoning.statements import Role
from kit.text.figures import Figure


def miscalculation(claim: Claim) -> str:
    """As a reason. Empty where its change follows from its two ends, in any way that it may be meant."""
    if not claim.gives_both_ends or cue("yearly", "on_average", "reversing").search(claim.text):
        return ""
    change, later, earlier = sorted(claim.statements, key=lambda each: (each.role is Role.LEVEL, each.is_earlier))
    figures = [change.figure, later.figure, earlier.figure]
    is_open = any(figure.bound or figure.end or figure.or_values for figure in figures)
    sums_them_up = change is claim.statements[-1] and change.text.startswith((", a ", ", an "))
    if is_open or change.role is not Role.CHANGE or not (claim.has_one_subject or sums_them_up):
        return ""
    results = _changes_between(earlier.figure, later.figure, change.figure.unit)
    size = abs(change.figure.value)
    reach = 2 * change.figure.slack  # A writer may cut a figure short, and so be off by a whole step.
    if not results or any(abs(abs(result.value) - size) <= result.slack + reach for result in results):
        return ""
    ends = f"from {earlier.figure.text} to {later.figure.text}"
    return f"Its own figures do not fit: {ends} is no change of {change.figure.text}."


def _changes_between(earlier: Figure, later: Figure, unit: str) -> list[Figure]:
    if earlier.unit != later.unit or min(earlier.value, later.value) <= 0:
        return []
    results = []
    if unit == later.unit or (unit, later.unit) == ("points", "percent"):
        results.append(later._replace(value=later.value - earlier.value, slack=later.slack + earlier.slack))
    if unit == "percent":
        times = later.value / earlier.value
        error = (later.slack + times * earlier.slack) / earlier.value
        results.append(later._replace(value=100 * (times - 1), slack=100 * error))
    return results
