"""What earlier formats stored on whole passages and sources means the same today. Everything here is invented."""

import json

import pytest

from tests.evidence.test_spans import COUNT, CREW, FARE, REVIEW, statuses

REWORDED = "Fares are 4 crowns."


@pytest.fixture
def earlier(study, saved, write):
    """Add a line of format 2 to the evidence ledger. Its one row is the whole paragraph."""
    study.import_sources(write("s.txt", "https://example.org/review\n"))
    saved("review", REVIEW)
    study.search("ferry")
    (hit,) = json.loads((study.path / "evidence/searches.jsonl").read_text())["hits"]
    lines = []

    def add(event, **fields):
        head = {"version": 2, "at": f"2026-12-25T21:00:{len(lines):02}+00:00", "by": "ana", "id": f"e{len(lines)}"}
        lines.append(json.dumps(head | {"event": event, "rows": [hit["row"]]} | fields))
        write("study/evidence/ledger.jsonl", "\n".join(lines) + "\n")
        return head["id"]

    add("read", places=[hit | {"excerpt": REVIEW[hit["start"] : hit["end"]]}])
    for name, text in {"count": COUNT, "crew": CREW, "fare": REWORDED}.items():
        add("claim", claim={"id": name, "text": text})
        add("support", claim=name)
    return add


def test_a_tie_in_the_sources_words_is_on_its_sentence_and_any_other_on_its_passage(study, earlier, saved):
    assert set(statuses(study).values()) == {"supported"}
    assert study.claims()[2].quotes[0].text == FARE
    saved("review", REVIEW.replace("41,200", "39,000"))
    assert statuses(study) == {COUNT: "stale", CREW: "supported", REWORDED: "stale"}


def test_an_untie_that_names_the_passage_takes_back_that_claims_tie_alone(study, earlier):
    earlier("untie", claim="crew")
    study.untie(study.claims()[0].ties[0].row, "count")
    assert statuses(study) == {COUNT: "unsupported", CREW: "unsupported", REWORDED: "supported"}


def test_a_rejection_ends_the_ties_before_it_and_not_one_after(study, earlier):
    earlier("reject", reason="Unaudited.")
    earlier("support", claim="fare")
    assert statuses(study) == {COUNT: "unsupported", CREW: "unsupported", REWORDED: "supported"}
    assert "Unaudited" not in study.export("brief.md").read_text(encoding="utf-8")


def test_a_rejected_source_is_ruled_out_until_that_is_taken_back(study, earlier):
    (source,) = study.sources()
    mark = earlier("source", source=source.id, reason="Retracted.")
    earlier("support", claim="crew")
    assert (study.sources()[0].out_of_scope, study.overview().sources) == ("Retracted.", 0)
    assert statuses(study) == {COUNT: "unsupported", CREW: "supported", REWORDED: "unsupported"}
    earlier("unmark", mark=mark)
    assert set(statuses(study).values()) == {"supported"}
    earlier("source", source=source.id, reason="Retracted after all.")
    study.unmark_sources([source.id])
    assert set(statuses(study).values()) == {"supported"} and study.status().problems == []


def test_a_source_that_was_back_in_scope_and_then_rejected_stays_ruled_out(study, earlier, write):
    (source,) = study.sources()
    edit = {"version": 2, "by": "ana", "event": "edit", "sources": [source.id]}
    edits = [
        edit | {"id": str(day), "at": f"2026-12-0{day}T09:00:00+00:00", "fields": {"out_of_scope": reason}}
        for day, reason in enumerate(["Too old.", ""], 1)
    ]
    write("study/inventory/decisions.jsonl", "".join(f"{json.dumps(line)}\n" for line in edits))
    assert study.sources()[0].out_of_scope == ""
    earlier("source", source=source.id, reason="Retracted.")
    assert study.sources()[0].out_of_scope == "Retracted."


def read_a_revision(study, saved, earlier):
    """Give the rows of the revised paragraph."""
    revised = REVIEW.replace("41,200", "39,000")
    saved("review", revised)
    study.search("ferry")
    (hit,) = json.loads((study.path / "evidence/searches.jsonl").read_text().splitlines()[-1])["hits"]
    earlier("read", rows=[hit["row"]], places=[hit | {"excerpt": revised[hit["start"] : hit["end"]]}])
    return [hit["row"]]


def test_a_tie_that_was_made_anew_and_taken_back_does_not_return(study, earlier, saved):
    rows = read_a_revision(study, saved, earlier)
    earlier("support", rows=rows, claim="crew")
    earlier("untie", rows=rows, claim="crew")
    assert statuses(study)[CREW] == "unsupported"


def test_a_lost_passage_does_not_end_a_tie_to_its_revision(study, earlier, saved):
    (old,) = [hit.row for hit in study.hits() if "." not in hit.row]
    place = json.loads((study.path / "evidence/ledger.jsonl").read_text().splitlines()[0])["places"][0]
    rival = place | {"row": "the-other-side", "document": "gone", "checksum": "0" * 64}
    sides = [old, rival["row"]]
    conflict = earlier("conflict", rows=sides, places=[rival], reason="The count", type="factual")
    earlier("resolve", rows=sides, conflict=conflict, losers=[old], reason="The tickets.")
    assert statuses(study)[CREW] == "unsupported"
    earlier("support", rows=read_a_revision(study, saved, earlier), claim="crew")
    assert statuses(study)[CREW] == "supported"
