"""The angles from which professionals examine each kind of question, as templates/frameworks/ holds them."""

from itertools import zip_longest
from typing import Any, NamedTuple

from kit.plan.discovery.kinds import kind_names, kinds
from kit.plan.map.domain_map import Axis
from kit.plan.map.lenses import language_of
from kit.store.folder import Folder, read_run
from kit.store.yamlfile import template


class Angle(NamedTuple):
    axis: Axis
    """Its lens is the kind and the angle's id, as in policy/costs."""
    why: str
    framework: str
    """Where it comes from."""
    english_names: list[str]
    """Its label and search terms in English. Models confuse short phrases in other languages."""


def angles(folder: Folder) -> list[Angle]:
    """Those of the study's kind, the most needed first. Two kinds take turns, and a matter of both comes once."""
    topic = read_run(folder).topic
    by_kind = [_angles_of(kind, topic) for kind in kinds(folder).used]
    in_turns = [angle for turn in zip_longest(*by_kind) for angle in turn if angle]
    critical_first = sorted(in_turns, key=lambda angle: angle.axis.priority != "critical")
    by_matter: dict[str, Angle] = {}
    for angle in critical_first:
        by_matter.setdefault(angle.axis.id, angle)
    return list(by_matter.values())


def has_market(folder: Folder) -> bool:
    """False for a kind of question in which nothing is bought or sold, such as a historical one."""
    return any(_framework(kind).get("has_market", True) for kind in kinds(folder).used)


def origin_of(kind: str) -> str:
    return _framework(kind)["origin"]


def seeks_evidence_against(lens: str) -> bool:
    """Whether a lens, or the angle that it names, is made for that."""
    if lens == "failures":
        return True
    kind, _, name = lens.partition("/")
    if kind not in kind_names("en"):
        return False
    angle = _framework(kind)["angles"].get(name, {})
    return angle.get("against", False)


def _framework(kind: str) -> dict[str, Any]:
    return template(f"frameworks/{kind}.yaml")


def _angles_of(kind: str, topic: str) -> list[Angle]:
    worded = []
    for name, angle in _framework(kind)["angles"].items():
        wording = angle[language_of(topic)]
        axis = Axis(
            id=name,
            label=wording["label"],
            priority=angle["priority"],
            questions=[question.format(topic=topic) for question in wording["questions"]],
            search_terms=wording["terms"],
            source_families=angle["families"],
            required_outputs=["inventory"],
            lens=f"{kind}/{name}",
        )
        english_names = [angle["en"]["label"], *angle["en"]["terms"]]
        worded.append(Angle(axis, wording["why"], origin_of(kind), english_names))
    return worded
