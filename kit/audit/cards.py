"""What a scorecard is made of. Each of the three takes only what it is about, so that none can move another."""

from typing import Any

from pydantic import Field

from kit.audit.metrics import BEST_SCORE, weakest_of
from kit.store.records import Record
from kit.store.yamlfile import template


class Metric(Record):
    value: float | None = None
    of: int | None = None
    high: float | None = None
    """What the value becomes if every open pair turns out supported. For an estimate, the end of its interval."""
    low: float | None = None
    score: float | None = None
    """0 to 10, on the metrics that the card's score is the weakest of."""
    advice: str = ""
    """The one thing that would raise a score under 10."""
    share: bool = Field(False, exclude=True)

    @property
    def in_words(self) -> str:
        if self.value is None:
            return "not assessed"
        words = self._written(self.value)
        high = self._written(self.high or 0)
        if self.low is not None:
            return f"{words} ({self._written(self.low)} to {high}), from {self.of} reviewed"
        if self.high not in (None, self.value):
            words += f" to {high}"
        if self.of:
            words += f" of {self.of}"
        return words

    def _written(self, number: float) -> str:
        return f"{number:.0%}" if self.share else f"{number:g}"


class Card(Record):
    score: float | None = None
    metrics: dict[str, Metric] = {}
    notes: list[str] = []
    partly_scored: str = ""
    """Such as "1 of 16 questions". The score then stands for those alone."""
    by_a_model: bool = False
    """A chat model gave some of the rubric's scores that count."""
    trail: str = ""
    """Whose the Process card scores: packets, own, guessed where the kit takes the report for the study's, or none."""

    @property
    def weakest(self) -> str:
        """The metric that gives the score."""
        return weakest_of({name: metric.score for name, metric in self.metrics.items()})

    @property
    def whole_score(self) -> float | None:
        """The score, where it may be set against others."""
        return None if self.partly_scored else self.score

    @property
    def in_words(self) -> str:
        if self.partly_scored:
            return f"partly scored ({self.partly_scored})"
        if self.score is None:
            return "no trail" if self.trail and not self.metrics else "not assessed"
        return f"{self.score:.1f}"

    @property
    def origin(self) -> str:
        """To follow the score, wherever it is written out."""
        if self.trail == "guessed" and self.metrics:
            return " (if the report came from this study)"
        return " (scored by a model)" if self.by_a_model else ""


def scorecard(metrics: dict[str, Metric], notes: list[str]) -> Card:
    scores = [metric.score for metric in metrics.values() if metric.score is not None]
    return Card(score=min(scores, default=None), metrics=metrics, notes=notes)


def advise(metric: Metric, key: str, **values: Any) -> None:
    """Give a metric that falls short the advice under `key` in templates/advice.yaml."""
    if metric.score is not None and metric.score < BEST_SCORE:
        metric.advice = template("advice.yaml")[key].format(**values)


def share_metric(part: int, whole: int, high: int | None = None, *, scored: bool = False) -> Metric:
    """`high` is the most that `part` may yet become. Only a `scored` share counts toward its card's score."""
    if not whole:
        return Metric(of=0)
    metric = Metric(value=round(part / whole, 4), of=whole, share=True)
    if high is not None:
        metric.high = round(high / whole, 4)
    if scored:
        metric.score = round(BEST_SCORE * part / whole, 2)
    return metric
