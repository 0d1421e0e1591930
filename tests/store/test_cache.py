import sqlite3
from contextlib import closing

import pytest

from kit import InputError
from kit.store.cache import Blobs, CachedError, cached, cached_each, cached_on_disk, files


@pytest.fixture
def calls():
    return []


def counting(calls, decorator):
    """Made anew, a function starts with an empty memory, as in another process."""

    @decorator
    def note_on(folder, name) -> tuple[str, list[CachedError]]:
        calls.append(name)
        return (folder.path / "note").read_text(), [InputError("a fault", "note", 3)]

    return note_on


@pytest.mark.parametrize("cache", [cached, cached_on_disk])
def test_a_result_is_kept_until_an_argument_or_an_input_changes(study, calls, cache):
    note_on = counting(calls, cache(files("note")))
    (study.path / "note").write_text("first")
    assert note_on(study, "a") is note_on(study, "a")
    note_on(study, "b")
    (study.path / "note").write_text("the second")
    assert note_on(study, "b")[0] == "the second"
    assert calls == ["a", "b", "b"]


def test_a_result_on_disk_reaches_the_next_process_whole(study, calls):
    (study.path / "note").write_text("first")
    for _ in range(2):
        text, (error,) = counting(calls, cached_on_disk(files("note")))(study, "a")
        assert (text, str(error)) == ("first", "note, line 3: a fault")
    assert calls == ["a"]


def test_only_as_many_results_are_kept_as_were_asked_for(study, calls):
    note_on = counting(calls, cached_on_disk(keep=2))
    (study.path / "note").write_text("first")
    for name in "ababc":
        note_on(study, name)
    assert calls == ["a", "b", "c"]
    for name in "bca":
        counting(calls, cached_on_disk(keep=2))(study, name)
    assert calls == ["a", "b", "c", "a"]


def test_a_result_that_no_longer_holds_is_made_again(study, calls):
    note_on = counting(calls, cached(still_holds=lambda result: result[0] != "unfinished"))
    (study.path / "note").write_text("unfinished")
    note_on(study, "a")
    (study.path / "note").write_text("finished")
    assert note_on(study, "a") is note_on(study, "a")
    assert calls == ["a", "a"]


def test_no_result_of_another_users_is_believed(study, calls, monkeypatch, tmp_path):
    (study.path / "note").write_text("first")
    for home in ("sender", "sender", "receiver"):
        monkeypatch.setenv("AXISKIT_HOME", str(tmp_path / home))
        counting(calls, cached_on_disk())(study, "a")
        cached_each(study, "letters", {1: "x"}, calls.append, "Reading")
    assert calls == ["a", "x", "a", "x"]


def test_an_interrupted_run_keeps_its_part(study, calls):
    with pytest.raises(ZeroDivisionError):
        cached_each(study, "inverses", {2: 2, 0: 0}, lambda number: 1 / number, "Dividing")
    assert cached_each(study, "inverses", {2: 2, 4: 4}, lambda number: -number, "Dividing") == [0.5, -4]


def test_a_file_with_more_than_the_kits_table_is_made_again(study):
    blobs = Blobs(study, "results")
    blobs.put({"a": b"1"})
    with closing(sqlite3.connect(study.path / ".cache/results.sqlite")) as db:
        db.execute("create trigger undo after insert on blobs begin delete from blobs; end")
    blobs.put({"b": b"2"})
    assert blobs.get(["a", "b"]) == {"b": b"2"}


def test_a_study_opens_where_no_cache_can_be_kept(study):
    expected = study.status()
    (study.path / ".cache/results.sqlite").unlink()
    (study.path / ".cache/results.sqlite").mkdir()
    Blobs(study, "results").put({"a": b"1"})
    assert Blobs(study, "results").get(["a"]) == {} and study.status() == expected
