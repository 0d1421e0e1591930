"""Questions for an axis that comes with none, and how to tell them from an analyst's own."""

import re
from collections.abc import Sequence
from functools import cache

from kit.plan.map.domain_map import Axis
from kit.plan.map.lenses import language_of
from kit.store.yamlfile import template


def questions_about(label: str, topic: str, subjects: Sequence[str] = ()) -> list[str]:
    """With two or more `subjects` of its sources, the questions name them."""
    forms = template("starter-maps.yaml")["questions"][language_of(topic)]
    named = dict(zip(("first", "second", "third"), subjects, strict=False))
    chosen = forms["with_subjects"][: len(named)] if len(named) > 1 else forms["bare"]
    return [form.format(label=label, topic=topic, **named) for form in chosen]


def own_questions(axis: Axis) -> list[str]:
    """Without those made here, whose wording would make all axes look alike."""
    return [question for question in axis.questions if not _made_here().fullmatch(question)]


def own_text(axis: Axis) -> str:
    return axis.model_copy(update={"questions": own_questions(axis)}).text


@cache
def _made_here() -> re.Pattern[str]:
    languages = template("starter-maps.yaml")["questions"].values()
    forms = [form for language in languages for listed in language.values() for form in listed]
    patterns = [".{1,300}".join(map(re.escape, re.split(r"\{\w+\}", form))) for form in forms]
    return re.compile("|".join(patterns))
