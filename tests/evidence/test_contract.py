"""The contract's rules E1 to E12, on invented documents."""

import copy
import json
import random
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
from docx import Document
from jsonschema import Draft202012Validator

from kit import InputError, Study, check_packet
from kit.evidence.contract import checked, form_faults

TRIAL = "# Trial\n\nDefrost cycles lowered efficiency by 9%."
BLOG = "\n\n".join(f"## Winter {n}\n\nDefrost cycles and efficiency: defrost cycles in winter {n}." for n in range(6))
QUERY = "defrost cycles efficiency"


@pytest.fixture
def rows(study, saved):
    saved("trial", TRIAL, authority="official")
    saved("blog", BLOG, authority="secondary")
    saved("fishing", "A permit for trout costs 40 crowns.", authority="canonical")
    return [row["evidenceId"] for row in study.search(QUERY)["evidenceRows"]]


def row_in(study, name):
    return next(row for row in study.packet()["evidenceRows"] if row["evidenceId"] == name)


def verdict(study):
    return study.packet()["verification"]["verdict"]


def support(study, row, **options):
    study.read(row)
    study.support(row, text="Defrosting costs 9%.", **options)


def test_e1_the_index_and_packets_are_rebuilt_from_the_files(study, rows):
    support(study, rows[0])
    shutil.rmtree(study.path / ".cache")
    moved = Study(study.path.rename(study.path.with_name("moved")))
    assert [row["evidenceId"] for row in moved.search(QUERY)["evidenceRows"]] == rows
    assert verdict(moved) == "PASS"


def test_e2_a_candidate_supports_no_claim(study, rows):
    with pytest.raises(InputError, match="read this row first"):
        study.support(rows[0], text="Defrosting costs 9%.")
    assert study.packet()["claims"] == []


def test_e3_a_read_has_its_reader_time_and_checksum(study, rows):
    assert "directRead" not in row_in(study, rows[0])["verification"]
    assert study.read(rows[0], by="desk 4").text == "Defrost cycles lowered efficiency by 9%."
    row = row_in(study, rows[0])
    read = row["verification"]["directRead"]
    assert (read["readBy"], read["observedChecksum"]) == ("desk 4", row["source"]["version"]["checksum"])
    assert read["readAt"]


def test_e4_reading_supports_nothing_and_support_names_its_claim(study, rows):
    claim = study.add_claim("Defrosting costs 9%.")
    other = study.add_claim("It costs 20%.")
    study.read(rows[0])
    assert verdict(study) == "HOLD"
    study.support(rows[0], claim.id)
    assert {c["claimId"]: c["status"] for c in study.packet()["claims"]} == {
        claim.id: "supported",
        other.id: "unsupported",
    }


@pytest.mark.parametrize("fusion", ["rrf", "deterministic-priority"])
def test_e5_scope_then_authority_come_before_relevance(study, rows, fusion):
    def order():
        return [row["source"]["canonicalUri"][20:] for row in study.search(QUERY, fusion=fusion)["evidenceRows"]]

    assert order() == ["trial", "blog", "blog"]
    study.edit_manifest(authority_order=["secondary", "official"])
    assert order() == ["blog", "blog", "trial"]
    study.edit_manifest(include=["example.org/trial"])
    assert order() == ["trial"]


def test_e6_fusion_uses_ranks_alone(study, rows):
    parts = study.search("defrost cycles", fusion="rrf")["fusion"]["contributions"]
    assert len(parts[0]["laneRanks"]) == 2
    assert all(p["contribution"] == sum(1 / (60 + rank) for rank in p["laneRanks"].values()) for p in parts)


def test_e7_the_packet_keeps_method_lanes_caps_and_exclusions(study, rows):
    packet = study.search(QUERY)
    fusion = packet["fusion"]
    lanes = packet["lanesRun"]
    assert (fusion["method"], fusion["perSourceCap"], fusion["parameters"]["k"]) == ("deterministic-priority", 2, 60)
    assert [row["reason"] for row in fusion["excludedRows"]] == ["source-cap"] * 4
    assert [lane["status"] for lane in lanes] == ["completed", "completed", "skipped", "skipped"]
    assert "no embedding model" in lanes[2]["skipReason"]


def test_e8_copies_of_one_source_share_its_cap(study, rows, write):
    write(
        "study/raw/co001/copy.md",
        f"---\nsource_url: http://www.example.org/blog/\n---\n{BLOG.replace('in winter', 'of')}",
    )
    assert len(study.search(QUERY)["evidenceRows"]) == 3


def test_e9_only_the_first_five_get_their_neighbours(study, rows):
    study.edit_manifest(rows_per_source=9)
    hits = study.search(QUERY)["evidenceRows"]
    assert ["before" in row["content"] for row in hits] == [True] * 5 + [False] * 2
    assert hits[0]["content"]["contextExpansion"]["locator"] == hits[0]["scope"]["locator"]


def test_e10_a_conflict_holds_its_claim_and_stays_on_record(study, rows):
    support(study, rows[0])
    conflict = study.conflict(rows[:2], "The size of the loss")
    assert (verdict(study), study.packet()["claims"][0]["status"]) == ("HOLD", "conflicted")
    study.resolve(conflict, "The trial measured it.", winner=rows[0])
    assert (verdict(study), study.packet()["conflicts"][0]["status"]) == ("PASS", "resolved")


def test_e11_no_secret_is_stored(study, write):
    secret = "sk-" + "x" * 40
    study.add(write("a.md", f"Defrost key {secret}."), url="https://me:hunter2@example.org/a?token=hunter2")
    row = study.search(f"defrost key {secret}")["evidenceRows"][0]["evidenceId"]
    study.read(row)
    study.note(row, secret)
    study.support(row, text=f"Frost has the key {secret}y.")
    stored = json.dumps(study.packet()) + "".join(path.read_text() for path in study.path.glob("evidence/*.jsonl"))
    assert secret not in stored and "hunter2" not in stored


def test_e12_a_pass_approves_no_report(study, rows, write):
    support(study, rows[0])
    assert study.packet()["verification"]["verdictReasons"] == ["The evidence is ready. This approves no report."]
    assert study.audit(write("r.md", "Sales will double by 2029.")).verdict == "HOLD"


def test_a_changed_document_makes_its_rows_stale_and_a_note_erases_nothing(study, rows, saved):
    support(study, rows[0])
    study.note(rows[0], "Seen twice.")
    assert row_in(study, rows[0])["verification"]["state"] == "claim-supported"
    saved("trial", TRIAL.replace("9%", "4%"))
    row = row_in(study, rows[0])
    assert (row["verification"]["state"], "9%" in row["content"]["excerpt"], verdict(study)) == ("stale", True, "HOLD")


def test_each_question_shows_where_it_stands(study, saved):
    saved("trial", TRIAL)
    saved("noise", "Fan noise keeps neighbours awake, and complaints doubled.")
    saved("grid", "Peak load rose.")
    asked = ["Defrost efficiency?", "Fan noise?", "Peak load?", "Lute tablature?", "Never asked?"]
    study.add_axis("Own", questions=asked)
    hits = [study.search(question)["evidenceRows"] for question in asked[:4]]
    support(study, hits[0][0]["evidenceId"], question=asked[0])
    study.reject(hits[2][0]["evidenceId"], "Another valley.")
    states = ["answered", "found but unread", "found but excluded", "searched and not found", "never searched"]
    assert [row.state for row in study.questions() if row.axis == "own"] == states
    study.search_questions()
    assert "never searched" not in {row.state for row in study.questions()}
    assert any(lane["parameters"]["counterEvidence"] for lane in study.packet()["lanesRun"])


def test_supported_claims_are_exported_with_quote_caveat_and_reference(study, rows, write):
    write("study/claim-ledger/co001-claims.yaml", "claims:\n- {claim_id: a, claim_text: A worker's claim}\n")
    support(study, rows[0], caveat="One valley.")
    assert {claim["claimId"] for claim in study.packet()["claims"]} >= {"co001-a"}
    word = "\n".join(paragraph.text for paragraph in Document(study.export("claims.docx")).paragraphs)
    for text in (study.export("claims.md").read_text(), word):
        assert all(part in text for part in ("costs 9%", "lowered efficiency", "One valley.", "example.org/trial"))
        assert "worker" not in text


def test_another_tools_packet_gets_the_verdict_that_it_earns(study, rows, write):
    support(study, rows[0])
    packet = study.packet()
    assert check_packet(write("p.json", json.dumps(packet))).problems == []
    packet["evidenceRows"][0]["verification"]["state"] = "candidate"
    result = check_packet(write("p.json", json.dumps(packet)))
    assert result.verdict == "HOLD" and result.problems[0].startswith("E2")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"taskId": ""}, "packet.taskId is '', and must be a text that is not empty."),
        ({"packetType": "Other"}, "packet.packetType is 'Other', and must be one of EvidencePacket."),
        ({"generatedAt": "2025-01-31T09:30:00Z\n"}, "and must be a time such as"),
        ({"colour": "red"}, "packet has the unknown field colour."),
        ({"lanesRun": []}, "packet.lanesRun is [], and must be a list of 1 or more."),
        ({"claims": [{}]}, "packet.claims[0] lacks claimId."),
    ],
)
def test_a_fault_of_form_names_its_place_and_its_cause(study, change, fault):
    assert fault in form_faults(study.packet() | change)[0]


def test_other_json_is_told_first_what_it_lacks():
    assert form_faults({"title": "A report"})[0] == "packet lacks schemaVersion."


def test_a_huge_or_deep_value_is_refused_without_going_through_it(study):
    packet = study.packet()
    packet["fusion"]["dedupKeys"] = [{"key": number} for number in range(100_000)]
    assert len(form_faults(packet)) == 20
    deep = []
    for _ in range(100_000):
        deep = [deep]
    assert checked(study.packet() | {"taskId": deep}).verdict == "FAIL"


def test_checking_a_packet_builds_no_grammar_of_addresses():
    script = (
        "import sys, kit.evidence.contract as form; form.form_faults({}); assert 'rfc3987_syntax' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_packet_that_was_damaged_after_it_was_handed_in_fails(study, rows, write):
    support(study, rows[0])
    audit = study.audit(write("r.md", "Sales will double."), packets=[write("p.json", json.dumps(study.packet()))])
    (stored,) = study.path.glob("audits/*/packet-*.json")
    stored.write_text("{}")
    assert (audit.verdict, study.audit(audit.name).verdict) == ("HOLD", "FAIL")


def wander(study, saved, seed):
    """Random actions, with the packet after each."""
    chance = random.Random(seed)
    rows = [row["evidenceId"] for row in study.packet()["evidenceRows"]]
    actions = [
        lambda: rows.extend(row["evidenceId"] for row in study.search(QUERY)["evidenceRows"]),
        lambda: study.read(chance.choice(rows)),
        lambda: study.support(chance.choice(rows), text=f"It costs {chance.randint(1, 2)}%."),
        lambda: support(study, chance.choice(rows)),
        lambda: study.note(chance.choice(rows), "Note", caveat=chance.random() < 0.5),
        lambda: study.reject(chance.choice(rows), "Off topic"),
        lambda: study.reject(chance.choice(rows) + ".1", "One sentence is off topic"),
        lambda: study.unreject(chance.choice(rows)),
        lambda: study.conflict(chance.choices(rows, k=2), "Size"),
        lambda: [
            study.resolve(c["conflictId"], "Settled", winner=c["rowIds"][chance.random() < 0.2 :])
            for c in study.packet()["conflicts"]
            if c["status"] == "open"
        ],
        lambda: [study.drop_claim(c["claimId"], "Withdrawn") for c in study.packet()["claims"]],
        lambda: saved("trial", f"{TRIAL} Version {chance.randint(1, 2)}."),
        lambda: study.edit_manifest(include=chance.choice([["*"], ["*"], ["example.org/blog"]])),
    ]
    for action in [actions[0], *chance.choices(actions, k=250)]:
        with suppress(InputError):
            action()
        yield study.packet()


def test_random_actions_keep_the_rules_and_reach_every_verdict(study, saved, rows):
    support(study, rows[0])  # The one state with nothing open, which chance seldom comes back to.
    verdicts = set()
    histories = {}
    for packet in (packet for seed in (1, 2, 3) for packet in wander(study, saved, seed)):
        assert checked(packet).problems == []
        verdicts.add(packet["verification"]["verdict"])
        verified = {row["evidenceId"]: row["verification"] for row in packet["evidenceRows"]}
        for claim in packet["claims"]:
            assert all(verified[name]["state"] != "candidate" for name in claim["supportRowIds"])
        for name, history in histories.items():
            assert verified[name]["history"][: len(history)] == history
        histories |= {name: copy.deepcopy(row["history"]) for name, row in verified.items() if row["history"]}
    assert verdicts == {"NOT_TESTED", "PASS", "PASS_WITH_NOTE", "HOLD", "FAIL"}


def test_packets_and_the_kits_own_check_agree_with_the_published_schema(study, saved, rows, shared_data):
    schema = Draft202012Validator(json.loads((shared_data / "evidence-contract.schema.json").read_bytes()))
    packets = list(wander(study, saved, 3))[::12]
    for packet in packets:
        schema.validate(packet)
    chance = random.Random(0)
    for _ in range(150):
        node = packet = json.loads(json.dumps(chance.choice(packets[:5])))
        while True:
            key = chance.choice(list(node)) if isinstance(node, dict) else chance.randrange(len(node))
            if not (isinstance(node[key], dict | list) and node[key]):
                break
            node = node[key]
        if chance.random() < 0.5:
            del node[key]
        else:
            node[key] = chance.choice([None, -1, [], {}])
        assert schema.is_valid(packet) == (not form_faults(packet)), (key, form_faults(packet))
