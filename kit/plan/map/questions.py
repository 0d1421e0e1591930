"""Questions for an axis that comes with none, and how to tell them from an analyst's own."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain

from kit.plan.map.domain_map import Axis
from kit.plan.map.lenses import language_of
from kit.store.yamlfile import template

_PLACEHOLDER = re.compile(r"\{\w+\}")  # Such as {label}.
_FILLING = ".{1,300}"  # What may stand for one. Bounded, so that a very long question is not searched for ever.


def questions_about(label: str, topic: str, subjects: Sequence[str] = ()) -> list[str]:
    """With two or more `subjects` of its sources, the questions name them."""
    forms = template("starter-maps.yaml")["questions"][language_of(topic)]
    named = dict(zip(("first", "second", "third"), subjects, strict=False))
    chosen = forms["bare"]
    if len(named) > 1:
        chosen = forms["with_subjects"][: len(named)]
    return [form.format(label=label, topic=topic, **named) for form in chosen]


def own_questions(axis: Axis) -> list[str]:
    """Without those made here, whose wording would make all axes look alike."""
    return [question for question in axis.questions if not _made_here().fullmatch(question)]


def own_text(axis: Axis) -> str:
    return axis.model_copy(update={"questions": own_questions(axis)}).text


@cache
def _made_here() -> re.Pattern[str]:
    """Matches any of the forms, however it was filled in."""
    patterns = []
    for forms in template("starter-maps.yaml")["questions"].values():
        for form in chain(*forms.values()):
            fixed_parts = _PLACEHOLDER.split(form)
            patterns.append(_FILLING.join(map(re.escape, fixed_parts)))
    return re.compile("|".join(patterns))
