"""A new study and its starter map."""

from pathlib import Path
from typing import Any

from kit.plan.map.domain_map import MAP_FILE, Axis, DomainMap, as_written, read_map
from kit.plan.map.lenses import language_of, lens_axis
from kit.plan.map.map_edits import add_axes
from kit.store import yamlfile
from kit.store.errors import InputError, one_of, required
from kit.store.folder import Folder, start_run


def starters() -> dict[str, Any]:
    return yamlfile.template("starter-maps.yaml")


def start_study(path: Path, topic: str, guess: str, template: str) -> None:
    if (path / "run.yaml").exists():
        raise InputError("a study is already here. Open it, or choose another folder.", path)
    topic = required(topic, "topic")
    axes = [as_written(axis) for axis in _axes(template, topic)]
    defaults = {"language": language_of(topic), "source_policy": starters()["source_policy"]}
    if not (path / MAP_FILE).exists():  # A map that somebody put here first is theirs.
        plan = {"version": DomainMap(axes=[]).version, "topic": topic, "defaults": defaults, "axes": axes}
        yamlfile.save(path / MAP_FILE, plan)
    start_run(path, topic, guess)


def add_template(folder: Folder, template: str) -> None:
    """Add the axes of a starter map that this map lacks.

    Args:
        template: general, market, policy, technology or literature-review.

    Example:
        >>> study.add_template("general")
        >>> [axis.id for axis in study.map().axes[4:]]
        ['official', 'failures', 'market']
    """
    plan = read_map(folder)
    lenses_in_use = {axis.lens for axis in plan.axes}
    lacking = [axis for axis in _axes(template, plan.topic) if axis.lens not in lenses_in_use]
    add_axes(folder, lacking)


def _axes(template: str, topic: str) -> list[Axis]:
    maps = starters()["maps"]
    name = template.replace(" ", "-").replace("_", "-")
    priorities = maps[one_of(name, maps, "template")]
    return [lens_axis(lens, topic).model_copy(update={"priority": priority}) for lens, priority in priorities.items()]
