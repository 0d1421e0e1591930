"""What the kit worded for one topic and subject, worded for another. What a person wrote stays as it is."""

from collections.abc import Sequence
from typing import Any

from kit.plan.discovery.frameworks import angles_of, kind_names
from kit.plan.map.domain_map import Axis, DomainMap
from kit.plan.map.lenses import all_lenses, is_made_here, lens_axis


class Rewording:
    def __init__(self, before: DomainMap, after: DomainMap) -> None:
        self._before = before
        self._after = after
        pairs = zip(_own_axes(before), _own_axes(after), strict=True)
        self._by_lens = {old.lens: (old, new) for old, new in pairs}
        self._questions: dict[str, str] = {}
        for old, new in self._by_lens.values():
            self._questions.update(zip(old.questions, new.questions, strict=True))

    def questions(self, questions: Sequence[str], staying: Sequence[str] = ()) -> list[str]:
        return [question if question in staying else self._question(question) for question in questions]

    def changes(self, axis: Axis, staying: Sequence[str]) -> dict[str, Any]:
        """Its fields that differ afterwards. A label or search terms do so only with the topic's language."""
        fields: dict[str, Any] = {"questions": self.questions(axis.questions, staying)}
        if axis.lens in self._by_lens:
            old, new = self._by_lens[axis.lens]
            as_made = [name for name in ("label", "search_terms") if getattr(axis, name) == getattr(old, name)]
            fields |= {name: getattr(new, name) for name in as_made}
        return {name: value for name, value in fields.items() if value != getattr(axis, name)}

    def _question(self, question: str) -> str:
        if question in self._questions:
            return self._questions[question]
        quoted_topic = f"“{self._before.topic}”"  # As stored maps name it.
        if quoted_topic in question:
            return question.replace(quoted_topic, f"“{self._after.topic}”")
        if is_made_here(question):
            return self._before.with_subject_as(self._after.named_as, question)
        return question


def _own_axes(plan: DomainMap) -> list[Axis]:
    """Every axis that the kit has words for."""
    of_lenses = [lens_axis(name, plan) for name in all_lenses()]
    return of_lenses + [angle.axis for kind in kind_names("en") for angle in angles_of(kind, plan)]
