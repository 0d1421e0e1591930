"""A private note never gets into a study. Every record is invented."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from kit import Study
from tests.readers.exports import A, workbook

MARK = "zq7 is our client"
NOTED = {
    **{
        header: f"Title,URL,{header}\nFrost,{A},{MARK}\n"
        for header in ("Notes", "Comments", "Annotation", "Reason", "메모", "Bemerkung")
    },
    "before the address": f"My notes,Link\n{MARK},{A}\n",
    "unknown headers": f"Titel des Werks,Fundstelle,Notiz\nFrost on outdoor coils,siehe {A},{MARK}\n",
    "Zotero": f"Title,Author,Url,Abstract Note,Notes,Extra\nFrost,Holm,{A},,{MARK},{MARK}\n",
    "Excel": workbook([["Title", "Notes"], ["Frost", MARK]]),
    "Markdown table": f"# Tools\n\nSome words.\n\n| Tool | Verdict |\n|-|-|\n| [Frost]({A}) | {MARK} |\n",
    "RIS": f"TY  - JOUR\nTI  - Frost\nN1  - {MARK}\n{MARK}\nRN  - {MARK}\nER  -\n",
    "EndNote": f"%0 Report\n%T Frost\n%Z {MARK}\n",
    "BibTeX": f"@book{{a, title={{Frost}}, note={{{MARK}}}, annotation={{{MARK}}}, comment={{{MARK}}}}}",
    "CSL JSON": json.dumps([{"title": "Frost", "note": MARK}]),
    "inventory": f"sources:\n- source_name: Frost\n  notes: {MARK}\n",
}


@pytest.mark.parametrize("name", NOTED)
def test_a_note_is_in_no_file_of_the_study(study, write, name):
    (result,) = study.import_sources(write("export", NOTED[name]))
    files = [path for path in study.path.rglob("*") if path.is_file()]
    assert result.added == 1 and not [path for path in files if b"zq7" in path.read_bytes()]


def test_the_analyst_is_told_that_notes_stay_out(study, write, notices):
    study.import_sources(write("s.csv", NOTED["Notes"]))
    assert 'not imported: "Notes"' in notices[0]


@pytest.mark.parametrize(
    "content",
    [
        f"Title,Description,Notes\nFrost,Field data,{MARK}\n",
        f"- [Frost]({A}): Field data\n",
        "sources:\n- {source_name: Frost, reason: Field data}\n",
    ],
)
def test_a_public_description_is_planned_with_and_is_never_the_sources_own_abstract(study, write, content):
    study.import_sources(write("export", content))
    (source,) = study.sources()
    assert (source.text, source.own_abstract) == ("Frost. Field data", "")
    assert "AB  -" not in study.export("sources.ris").read_text(encoding="utf-8")


def stored(tmp_path, number, search, row):
    """A study of this format, with one more import as that format's release wrote it."""
    path = shutil.copytree(Path(__file__).parents[1] / f"store/format-{number}", tmp_path / "old")
    inventory = {"version": "axiskit_inventory_v1", "search": search, "imported_at": "2027-01-01T00:00:00+00:00"}
    inventory["sources"] = [{"source_name": "Frost", "source_url": A, **row}]
    (path / f"inventory/import-{search.replace('.', '-')}-0.yaml").write_text(json.dumps(inventory))
    return Study(path)


@pytest.mark.parametrize(
    ("number", "search", "row", "is_public"),
    [
        (1, "s.csv", {"abstract": MARK}, False),
        (1, "s.ris", {"abstract": MARK}, True),
        (1, "openalex", {"abstract": MARK, "found_by": "openalex"}, True),
        (2, "s.csv", {"note": MARK}, False),
        (2, "s.csv", {"abstract": MARK}, True),
    ],
)
def test_a_stored_text_that_may_be_a_note_is_planned_with_and_never_sent(tmp_path, number, search, row, is_public):
    study = stored(tmp_path, number, search, row)
    assert MARK in study.sources()[-1].text
    sent = [study.export(what).read_text(encoding="utf-8") for what in ("sources.csv", "sources.ris")]
    sent.append(study.prompts("axes")[0].text)
    with zipfile.ZipFile(study.export("study.zip")) as archive:
        sent.append(str(list(map(archive.read, archive.namelist()))))
    assert [MARK in text for text in sent] == [is_public] * 4


def test_the_same_file_brings_back_the_abstracts_of_format_1(tmp_path, write):
    study = stored(tmp_path, 1, "other.csv", {})
    file = write("s.csv", f"title,url,abstract\nIce,{A}/ice,Coils freeze.\n")
    study.import_sources(file)
    (inventory,) = study.path.glob("inventory/import-s-csv-*.yaml")
    inventory.write_text(inventory.read_text().replace("inventory_v2", "inventory_v1"))
    before = study.sources()[-1]
    study.import_sources(file)
    after = study.sources()[-1]
    assert (before.own_abstract, after.id, after.own_abstract) == ("", before.id, "Coils freeze.")


def test_a_claim_on_an_abstract_of_format_1_stays_supported(tmp_path, write):
    study = stored(tmp_path, 1, "other.csv", {})
    study.import_sources(write("s.csv", f"title,url,abstract\nIce,{A}/ice,Coils freeze.\nFog,{A}/fog,Coils drip.\n"))
    row = study.search('"Coils freeze"')["evidenceRows"][0]["evidenceId"]
    study.read(row)
    study.support(row, text="Coils freeze.")
    (inventory,) = study.path.glob("inventory/import-s-csv-*.yaml")
    inventory.write_text(inventory.read_text().replace("inventory_v2", "inventory_v1"))
    assert study.claims()[-1].status == "supported" and "drip" not in str(study.packet())
