"""The screens of the first notebook: sources, proposed axes and the landscape."""

from collections import defaultdict
from typing import Any

from kit.plan import landscape as landscapes
from kit.plan.candidates import read_candidates
from kit.plan.discovery import current_proposals
from kit.plan.frameworks import origin_of
from kit.plan.homes import homes, placements
from kit.plan.kinds import kind_names
from kit.plan.starter import starters
from kit.sources.scouts import scout_addresses
from kit.sources.source import ANGLES
from kit.store.folder import read_run, remembered
from kit.study import Study
from kit.views.names import NO_AXIS, axis_names, printable, shown_sources, shown_stamp
from kit.views.screen import View, draw, screen
from kit.work.scouting import topic_query


@screen
def sources(study: Study, view: View) -> dict[str, Any]:
    """The topic, the first guess, and the sources in a table where they can be corrected in bulk."""
    names, home, wanted = axis_names(study), homes(study), view.get("filter", "").casefold()

    def select() -> dict[str, Any]:
        listed = [source for source in shown_sources(study).values() if not source.duplicate_of]
        texts = (f"{s.name} {s.site} {s.family} {s.year} {names.get(home.get(s.id) or '', NO_AXIS)}" for s in listed)
        matching = [s for s, text in zip(listed, texts, strict=True) if wanted in text.casefold()] if wanted else listed
        copies = defaultdict(list)
        for source in (source for source in shown_sources(study).values() if source.duplicate_of):
            copies[source.duplicate_of].append(source)
        ids = "\n".join(source.id for source in matching)
        return {"total": len(listed), "matching": matching, "ids": ids, "copies": dict(copies)}

    return {
        "run": read_run(study),
        "scouts": scout_addresses(study),
        "starters": list(starters()["maps"]),
        **remembered(study, "listed", f"{shown_stamp(study)} {wanted}", select),
        "axes": names,
        "homes": home,
        "placements": placements(study),
        "query": topic_query(study),
        "angles": ANGLES,
    }


@screen
def proposals(study: Study, view: View) -> dict[str, Any]:
    """Proposed axes, to accept, rename, merge, split or park."""
    land = landscapes.landscape(study)
    kinds = study.kinds()
    return {
        "kinds": kinds,
        "kind_names": kind_names("en"),
        "frameworks": [origin_of(kind) for kind in kinds.used],
        "proposals": current_proposals(study),
        "guess": read_run(study).first_guess,
        "groups": land and (read_candidates(study).groups or land.usual_groups),
        "on_words_alone": land.on_words_alone if land else 0,
        "sources": shown_sources(study),
        "axes": axis_names(study),
    }


@screen
def landscape(study: Study, view: View) -> dict[str, Any]:
    """The sources in two dimensions. Select some to make an axis of them."""
    land, names, home, shown = landscapes.landscape(study), axis_names(study), homes(study), shown_sources(study)
    placed = zip((land.sources[n] for n in land.sample), land.positions(), strict=True) if land else ()
    points = {
        source.id: {
            "x": x,
            "y": y,
            "axis": names.get(home[source.id] or "", NO_AXIS),
            "title": printable(source.name[:100]),
        }
        for source, (x, y) in placed
        if source.id in home and source.id in shown
    }
    picked = set(view.get("picked", []))
    # A point also stands for the sources outside the sample that follow it.
    followers = zip(land.sources, land.sample[land.proxy], strict=True) if land and picked else ()
    return {
        "chart": draw(study, "landscape", list(points.values()), axes=list(names.values())),
        "picks": list(points),
        "picked": [s for s, n in followers if land and land.sources[n].id in picked and s.id in home and s.id in shown],
        "total": len(home),
        "axes": names,
    }
