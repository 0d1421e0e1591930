"""A step on the trail reaches only what it names. Everything here is invented."""

import pytest
from docx import Document

from kit import InputError, views
from kit.evidence.contract import checked
from tests.screens import on_the_page, send

TRIAL = "Defrost cycles lowered efficiency by 9%. The trial followed 212 homes."
LOSS = "Defrost cycles lowered efficiency by 9%."
HOMES = "The trial followed 212 homes."


def read_hit(study, query, **options):
    row = study.search(query, **options)["evidenceRows"][0]["evidenceId"]
    study.read(row)
    return row


def statuses(study):
    packet = study.packet()
    assert checked(packet).problems == []
    return [claim["status"] for claim in packet["claims"]]


def answered(study):
    return [row.question for row in study.questions() if row.state == "answered"]


def test_only_a_question_that_the_claim_was_tied_to_is_answered(study, saved):
    saved("trial", TRIAL)
    asked = study.add_axis("Own", questions=["Defrost efficiency?", "Trial homes?", "Defrost cycles?"]).questions
    for question in asked:
        row = read_hit(study, question, question=question)
    screen = views.search(study)
    send(screen, pick=[row])
    assert "which answers" in screen.html and f" selected>{asked[-1]}<" in screen.html
    study.support(row, text=LOSS)
    assert answered(study) == []
    study.support(row, text=LOSS, question=asked[0])
    study.support(row, study.packet()["claims"][0]["claimId"], question=asked[2])
    study.add_claim(LOSS)
    assert answered(study) == [asked[0], asked[2]]


def test_a_caveat_stays_with_its_claim_on_every_screen_and_export(study, saved):
    saved("trial", TRIAL)
    row = read_hit(study, "defrost")
    study.support(row, text=LOSS, caveat="One valley.")
    study.support(row, text=HOMES)
    study.support(row, text=LOSS, by="desk 4")
    assert [claim["notes"] for claim in study.packet()["claims"]] == ["One valley.", ""]
    word = "\n".join(paragraph.text for paragraph in Document(study.export("claims.docx")).paragraphs)
    for text in (word, study.export("claims.md").read_text()):
        assert text.count("One valley.") == 1 and text.index("One valley.") < text.rindex(HOMES)
    for html in (on_the_page(study), views.claims(study).html.partition(">Claim</th>")[2]):
        assert html.count("One valley.") == 1


@pytest.fixture
def conflict(study, saved):
    saved("up", "Bills rose by 12% after the switch.")
    saved("down", "Costs fell by 31% in the survey.")
    rows = [read_hit(study, "bills rose"), read_hit(study, "costs fell")]
    study.support(rows[0], text="Bills rose by 12%.")
    study.support(rows[1], text="Costs fell by 31%.")
    return study.conflict(rows, "Whether it saves money"), rows


def test_the_loser_of_a_conflict_supports_nothing_until_it_is_settled_otherwise(study, conflict):
    name, rows = conflict
    study.resolve(name, "The survey is larger.", winner=rows[1])
    assert statuses(study) == ["unsupported", "supported"]
    study.support(rows[0], text="Bills rose by 12%.")
    assert statuses(study) == ["unsupported", "supported"]
    assert "Bills rose" not in study.export("claims.md").read_text()
    study.resolve(name, "The survey was withdrawn.", winner=rows[0])
    assert statuses(study) == ["supported", "unsupported"]
    study.resolve(name, "Two towns.", winner=rows)
    assert (statuses(study), study.packet()["conflicts"][0]["status"]) == (["supported"] * 2, "accepted-divergence")


@pytest.mark.parametrize("winner", [None, []])
def test_a_conflict_cannot_be_settled_with_no_outcome(study, conflict, winner):
    with pytest.raises(InputError, match="choose which"):
        study.resolve(conflict[0], "Nothing ticked.", winner=winner)
    assert study.packet()["verification"]["verdict"] == "HOLD"
    study.resolve(conflict[0], "They count different homes.", both_stand=True)
    assert study.packet()["verification"]["verdict"] == "PASS_WITH_NOTE"


def test_a_rejected_source_supports_nothing_until_that_is_taken_back(study, saved, write):
    study.import_sources(write("s.txt", "https://example.org/trial\nhttp://www.example.org/trial\n"))
    saved("trial", TRIAL)
    study.support(read_hit(study, "defrost"), text=LOSS)
    first, copy = study.sources()
    study.mark_sources([copy.id], rejected="Retracted.")
    assert statuses(study) == ["unsupported"]
    study.mark_sources([first.id])
    assert statuses(study) == ["supported"]


def test_a_source_out_of_scope_answers_nothing(study, saved):
    saved("trial", TRIAL)
    question = study.map().axes[0].questions[0]
    study.support(read_hit(study, "defrost"), text=LOSS, question=question)
    study.edit_manifest(include=["elsewhere.example"])
    assert (statuses(study), answered(study)) == (["direct-read-pending"], [])


def test_a_row_is_current_again_when_its_document_or_its_text_is_back(study, saved, tmp_path):
    file = study.path / saved("trial", TRIAL).path
    study.support(read_hit(study, "defrost"), text=LOSS)
    away = file.rename(tmp_path / "away")
    assert statuses(study) == ["direct-read-pending"]
    away.rename(file)
    assert statuses(study) == ["supported"]
    saved("trial", "Another text.")
    assert statuses(study) == ["direct-read-pending"]
    saved("trial", TRIAL)
    assert statuses(study) == ["supported"]


def test_a_used_file_name_is_a_version_or_another_document_as_the_analyst_says(study, write):
    (first,) = study.add(write("notes.md", LOSS), same_name="ask")
    assert study.add(write("elsewhere/notes.md", LOSS), same_name="ask")[0].id == first.id
    with pytest.raises(InputError, match="new version or another document"):
        study.add(write("new.md", "Fans hum."), write("notes.md", HOMES), same_name="ask")
    assert study.documents() == [study.documents()[0]] and study.documents()[0].checksum == first.checksum
    assert study.add(write("elsewhere/notes.md", TRIAL), same_name="version")[0].id == first.id
    study.add(write("notes.md", HOMES), same_name="another")
    assert [(study.path / document.path).read_text() for document in study.documents()] == [TRIAL, HOMES]


def test_a_removed_document_supports_nothing_and_its_files_are_kept(study, saved, write, axiskit):
    saved("trial", "An older text.")
    document = saved("trial", TRIAL)
    study.add(write("saved/trial.md", TRIAL), url="https://mirror.example/trial")
    write("study/raw/co001/page.md", "Fans hum.")
    _, mirror, workers = study.documents()
    row = read_hit(study, "defrost")
    study.support(row, text=LOSS)
    axiskit("remove", study.path, "--document", document.id, "--document", workers.id)
    assert [(document.id, document.status) for document in study.documents()] == [(mirror.id, "usable")]
    study.remove_documents([mirror.id])
    assert statuses(study) == ["direct-read-pending"]
    replaced = {file.read_text() for file in study.path.glob(".replaced/*/raw/*/*")}
    assert replaced == {"An older text.", TRIAL, "Fans hum."}


def test_a_reason_that_the_judge_did_not_call_for_stays_on_record(study, saved):
    saved("trial", TRIAL)
    study.support(read_hit(study, "defrost"), text=LOSS, insist="Table 2 agrees.")
    assert "Table 2 agrees." in study.packet()["evidenceRows"][0]["verification"]["history"][-1]["reason"]


def test_a_rejected_passage_stays_rejected_when_its_source_is_imported_later(study, saved, write):
    saved("trial", TRIAL)
    study.reject(read_hit(study, "defrost"), "Another valley.")
    study.import_sources(write("s.txt", "https://example.org/trial"))
    assert study.search("defrost")["evidenceRows"] == []
