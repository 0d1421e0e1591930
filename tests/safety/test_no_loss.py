"""No write loses work, and no colleague's decision is overruled in silence. All content is invented."""

import shutil

import pytest

from kit import Study, views

FACT = "The ferry carried 41,200 riders."
OTHER = "The ferry carried 14,000 riders."
REPORT = f"{FACT[:-1]} [1].\n\n[1] https://example.org/ferry\n"


def tie(study, text=FACT, **options):
    row = next(hit for hit in study.search(text)["evidenceRows"] if text in hit["content"]["excerpt"])["evidenceId"]
    study.read(row)
    study.support(row, text=text, **options)
    return row


@pytest.mark.parametrize(
    "guess",
    [
        "noise rules, official complaints",
        "grants, frost, noise, bills, installers, refrigerants, insulation, grid load, landlords, resale, subsidies",
    ],
)
def test_accepting_the_proposals_puts_every_part_of_the_first_guess_on_the_map(example, tmp_path, guess):
    study = Study.create(tmp_path / "guessed", "Heat pumps in cold climates", guess=guess)
    study.import_sources(example.export("sources.csv"))
    study.accept(study.discover())
    axes = [" ".join([axis.label, *axis.search_terms[:3]]).lower() for axis in study.map().axes]
    for part in guess.split(", "):
        assert any(all(word[:5] in axis for word in part.split()) for axis in axes), part


FIRST = "# Ferry review\n\nThe night ferry carried 900 riders in its first year, and ran on time on most days."


@pytest.mark.parametrize(
    ("text", "is_a_version"),
    [
        (FIRST.replace("900", "950"), True),
        (f"{FIRST}\n\nA new pier opens in spring, which will shorten the crossing for all.", True),
        ("# Ferry review\n\nOur bakery sells rye bread, and opens early on market days.", False),
        (FIRST.replace("Ferry review", "Bus review"), False),
    ],
)
def test_a_file_at_a_used_path_is_a_new_version_only_of_what_it_resembles(study, write, text, is_a_version):
    (first,) = study.add(write("download.md", FIRST), authority="official")
    (second,) = study.add(write("download.md", text))
    assert (second.id == first.id, second.authority == "official") == (is_a_version, is_a_version)
    assert len(study.documents()) == 2 - is_a_version
    assert study.add(write("download.md", f"{text} It is open."))[0].id == second.id


def test_a_removed_documents_path_hands_no_authority_on_and_a_private_ones_stays_private(study, write):
    (first,) = study.add(write("download.md", FIRST), authority="official", classification="private")
    study.remove_documents([first.id])
    (second,) = study.add(write("download.md", "Our bakery sells rye bread."))
    assert (second.authority, second.status) == ("unknown", "denied")


@pytest.mark.parametrize("what", ["brief.md", "brief.docx", "sources.csv"])
def test_an_export_that_was_edited_by_hand_is_kept(study, notices, what):
    path = study.export(what)
    study.add_axis("Ice")
    study.export(what)
    assert list(path.parent.iterdir()) == [path]
    for edit in (b"Mine", b"Mine again"):
        path.write_bytes(edit)
        study.export(what)
    kept = {file.stem.partition("-")[2]: file.read_bytes() for file in path.parent.iterdir() if file != path}
    assert kept == {"edited": b"Mine", "edited-2": b"Mine again"} and "is kept as" in notices[-1]


def test_caveats_add_up_and_outlast_a_change_of_the_document(study, saved):
    saved("ferry", f"{FACT}\n\n# Footer\n\nUpdated in May.")
    row = tie(study, caveat="One winter only.")
    tie(study, caveat="By the operator's count.")
    study.note(row, "Children ride free.", caveat=True)
    expected = "One winter only. By the operator's count. Children ride free."
    assert study.claims()[0].caveat == expected
    saved("ferry", f"{FACT}\n\n# Footer\n\nUpdated in June.")
    assert (study.claims()[0].caveat, study.packet()["verification"]["verdict"]) == (expected, "PASS_WITH_NOTE")
    saved("ferry", f"# The new count\n\n{FACT}")
    assert tie(study) != row
    assert (study.claims()[0].caveat, study.packet()["verification"]["verdict"]) == (expected, "PASS_WITH_NOTE")


def test_deciding_again_keeps_the_note(study, saved, write):
    saved("ferry", FACT)
    claim = study.audit(write("r.md", REPORT)).claims[0].id
    study.decide("r", claim, "partial", note="Ask Ana.", comment="Name the year.")
    again = study.decide("r", claim, "partial").claims[0]
    assert (again.reason, again.comment) == ("Ask Ana.", "Name the year.")
    otherwise = study.decide("r", claim, "supported", note="She agrees.").claims[0]
    assert (otherwise.reason, otherwise.comment) == ("Ask Ana. She agrees.", "")


@pytest.fixture
def shared(study, saved, write):
    """A study with something of each kind to decide."""
    study.import_sources(write("list.csv", "title,url\nThe ferry,https://example.org/ferry\n"))
    saved("ferry", FACT)
    saved("other", OTHER)
    tie(study)
    tie(study, OTHER)
    study.audit(write("r.md", REPORT))
    study.attack()
    return study


def rows(study):
    return [hit.row for text in (FACT, OTHER) for hit in study.hits() if hit.excerpt == text]


def decide(verdict):
    return lambda study: study.decide("r", study.review("r").claims[0].id, verdict)


def label(**labels):
    return lambda study: study.label_documents([study.documents()[0].id], **labels)


def mark(reason):
    return lambda study: study.mark_sources([study.sources()[0].id], rejected=reason)


def status(study):
    return study.claims()[0].status


# The stricter decision, the other, and what shows which of them holds.
OPPOSED = {
    "verdict": (decide("unsupported"), decide("supported"), lambda study: study.review("r").claims[0].verdict),
    "passage": (lambda study: study.reject(rows(study)[0], "Old."), tie, status),
    "tie": (lambda study: study.untie(rows(study)[0], study.claims()[0].id), tie, status),
    "source": (mark("Retracted."), mark(None), status),
    "scope": (
        lambda study: study.edit_sources([study.sources()[0].id], out_of_scope="Another lake."),
        lambda study: [study.edit_sources([study.sources()[0].id], out_of_scope=why) for why in ("Hm.", "")],
        lambda study: study.sources()[0].out_of_scope,
    ),
    "classification": (label(classification="private"), label(classification="public"), lambda s: len(s.documents())),
    "authority": (label(authority="secondary"), label(authority="official"), lambda s: s.documents()[0].authority),
    "score": (
        lambda study: study.score("r", {"scope": 2}),
        lambda study: study.score("r", {"scope": 9}),
        lambda study: study.review("r").scorecards["report"].score,
    ),
}


def merge(study, other):
    for ledger in other.path.glob("*/*.jsonl"):
        copy = study.path / ledger.relative_to(other.path)
        shutil.copy(ledger, copy.with_stem(f"{copy.stem} (conflicted copy)"))


@pytest.mark.parametrize("stricter_is_first", [True, False])
@pytest.mark.parametrize("matter", OPPOSED)
def test_of_two_opposing_decisions_the_stricter_holds_until_one_is_kept(shared, tmp_path, matter, stricter_is_first):
    strict, lax, outcome = OPPOSED[matter]
    other = Study(shutil.copytree(shared.path, tmp_path / "other"))
    for act, study in [(strict, shared), (lax, other)][:: 1 if stricter_is_first else -1]:
        act(study)
    strict_outcome = outcome(shared)
    merge(shared, other)
    assert outcome(shared) == strict_outcome != outcome(other)
    assert "clashes" in [action.reason for action in shared.status().next_actions]
    assert "decided these differently" in views.overview(shared).html
    decisions = shared.clashes()
    assert len(decisions) == 2
    shared.settle(decisions[1 if stricter_is_first else 0].id)
    assert (outcome(shared), shared.clashes()) == (outcome(other), [])


def test_a_decision_made_in_sight_of_another_is_no_clash(shared):
    row = rows(shared)[0]
    shared.reject(row, "Old.", by="ana")
    shared.support(row, text=FACT, by="ben")
    assert (status(shared), shared.clashes()) == ("supported", [])


def test_a_colleagues_verdict_is_not_overruled_at_one_press(shared):
    claim = shared.review("r").claims[0].id
    shared.decide("r", claim, "unsupported", by="ana")
    audit = shared.decide("r", claim, "supported", by="ben")
    assert (audit.claims[0].verdict, audit.claims[0].clash) == (
        "unsupported",
        "ana said unsupported, and ben said supported",
    )
    assert "ben said supported" in views.review(shared).html
    assert shared.decide("r", claim, "supported", by="ben").verdict == "PASS"


def test_two_settlements_for_opposite_sides_let_neither_stand(shared, tmp_path):
    sides = rows(shared)
    conflict = shared.conflict(sides, "The count")
    other = Study(shutil.copytree(shared.path, tmp_path / "other"))
    for study, winner in zip((shared, other), sides, strict=True):
        study.resolve(conflict, "It is newer.", winner=winner)
    merge(shared, other)
    assert [claim.status for claim in shared.claims()] == ["unsupported"] * 2
    shared.settle(shared.clashes()[0].id)
    assert [claim.status for claim in shared.claims()] == ["supported", "unsupported"]


def test_a_conflicted_copy_of_the_manifest_counts_where_it_is_stricter(shared, saved):
    saved("unused", "Nothing rests on this.")
    shared.drop_claim(shared.claims()[0].id, "So that only the judge supports the report.")
    shared.edit_manifest(machine_verdicts_count=True)
    assert shared.audit("r").verdict == "PASS"
    copy = shared.path / "evidence/manifest (Ana's conflicted copy).yaml"
    copy.write_text("exclude: [example.org/unused]")
    assert (shared.audit("r").verdict, len(shared.documents())) == ("HOLD", 2)
    assert copy.name in shared.status().problems[0]
    copy.unlink()
    assert (shared.audit("r").verdict, len(shared.documents())) == ("PASS", 3)
