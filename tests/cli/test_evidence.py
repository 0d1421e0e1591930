"""The plain lines of the commands on evidence. Every document here is invented."""

import pytest

from kit.cli import app
from kit.store.errors import InputError

RIDERS = "The ferry carried 900 riders."
CREW = "Its crew liked the quiet mornings on deck."


@pytest.fixture
def run(study, capsys):
    """The lines that a command prints, in this process."""

    def lines(command, *words):
        capsys.readouterr()
        app([*command.split(), str(study.path), *words], standalone_mode=False)
        return capsys.readouterr().out.splitlines()

    return lines


@pytest.fixture
def row(study, saved):
    saved("ferry", f"# Ferry\n\n{RIDERS} {CREW}")
    (hit,) = study.hits(study.search("ferry riders")["packetId"])
    study.read(hit.row)
    return hit.row


def test_a_search_lists_its_hits_and_the_lanes_that_did_not_run(run, row):
    lines = run("search", "ferry riders")
    assert lines[0].startswith(f"{row}  unknown  Ferry, line ") and RIDERS in lines[1]
    assert lines[2] == "1 found, 0 excluded"
    assert any(" lane skipped, as " in line for line in lines)


def test_a_sentence_that_read_lists_can_be_tied_and_is_printed(study, run, row):
    sentences = dict(reversed(line.split("  ")) for line in run("evidence read", row) if line.startswith(f"{row}."))
    assert list(sentences)[-2:] == [RIDERS, CREW]
    claim = study.add_claim(RIDERS).id
    verdict, tied = run("evidence support", sentences[RIDERS], claim)
    assert "supported" in verdict and tied == f"{study.claims()[0].ties[0].row}  {RIDERS}"


def test_a_rejection_is_taken_back(study, run, row):
    study.support(row, text=RIDERS)
    run("evidence reject", row, "Hearsay.")
    assert study.claims()[0].status == "unsupported"
    assert run("evidence unreject", row) == ["Recorded."]
    assert study.claims()[0].status == "supported"
    with pytest.raises(InputError, match="nobody has rejected"):
        run("evidence unreject", row)


def test_a_contradiction_is_dismissed_with_what_counter_prints_and_comes_back(study, run, row, saved):
    study.support(row, text=RIDERS)
    saved("rival", "The ferry carried 700 riders.")
    rows, about = run("evidence counter")[0].split("  against ")
    named = rows.split()[0], about.partition(":")[0]
    run("evidence no-conflict", *named)
    assert study.claims()[0].contradictions == []
    run("evidence no-conflict", *named, "--undo")
    assert len(study.claims()[0].contradictions) == 1


def test_an_answer_that_the_judge_disputes_is_accepted_only_by_insisting(study, run, row):
    reply = study.ask("How many riders has the ferry carried?")
    words = [[*reply.answers, *reply.misses][0].id, "--text", "The ferry carried 950 riders."]
    with pytest.raises(InputError, match="or insist"):
        run("evidence accept", *words)
    run("evidence accept", *words, "--insist", "An erratum says 950.")
    (claim,) = study.claims()
    assert claim.status == "supported" and "An erratum says 950." in claim.caveat


def test_the_packets_lines_call_a_stale_claim_stale(study, run, row, saved):
    claim = study.support(row, text=RIDERS).id
    assert f"{claim}  supported: {RIDERS}" in run("packet")
    saved("ferry", "# Ferry\n\nThe ferry carried 700 riders.")
    lines = run("packet")
    assert lines[0] == "HOLD" and f"{claim}  stale: {RIDERS}" in lines
    assert any("to read: It changed since it was read." in line for line in lines)


@pytest.mark.parametrize("is_removed", [False, True])
def test_the_packets_lines_withhold_what_the_packet_does(study, run, row, saved, is_removed):
    secret = "The zqdeal closed in March."
    memo = saved("memo", secret)
    other = study.hits(study.search("zqdeal closed")["packetId"])[0].row
    study.read(other)
    study.support(row, text=RIDERS)
    study.support(other, text=secret)
    conflict = study.conflict([row, other], "The zqtopic of the riders")
    assert f"{conflict}  conflict, open: The zqtopic of the riders" in run("packet")
    if is_removed:
        study.remove_documents([memo.id])
    else:
        study.label_documents([memo.id], classification="private")
    assert [line for line in run("packet") if "zq" in line] == []
