import pytest

from kit import InputError
from kit.store.cache import CachedError, cached, cached_on_disk, files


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
    assert len(list(study.path.glob(".cache/*/note_on/*"))) == 2


def test_a_result_that_no_longer_holds_is_made_again(study, calls):
    note_on = counting(calls, cached(still_holds=lambda result: result[0] != "unfinished"))
    (study.path / "note").write_text("unfinished")
    note_on(study, "a")
    (study.path / "note").write_text("finished")
    assert note_on(study, "a") is note_on(study, "a")
    assert calls == ["a", "a"]
