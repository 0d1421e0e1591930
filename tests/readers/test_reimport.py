"""Which records are one source, and which files one search. Every record here is invented."""

import pytest

TITLE = "Frequently asked questions about heat pumps in cold climates"


def table(numbers, year=2020):
    return "title,url,year\n" + "".join(f"Paper {n},https://example.org/{n},{year}\n" for n in numbers)


@pytest.mark.parametrize(("author", "same"), [("", False), ("Berg", False), ("Ana Holm", True)])
def test_two_sites_pages_with_one_long_title_are_two_sources_unless_they_share_an_author(study, write, author, same):
    rows = f'{TITLE},https://a.example/faq,"Holm, A."\n{TITLE},https://b.example/faq,{author}\n'
    study.import_sources(write("s.csv", f"title,url,authors\n{rows}"))
    assert bool(study.sources()[1].duplicate_of) == same


def test_a_wrong_merge_is_undone_and_can_be_made_again(study, write):
    study.import_sources(write("s.csv", f"title,url,doi\n{TITLE},https://a.example/,\n{TITLE},,10.5555/a\n"))
    first, copy = study.sources()
    assert (first.doi, copy.duplicate_of) == ("10.5555/a", first.id)
    study.edit_sources([copy.id], duplicate_of="")
    assert [(source.doi, source.duplicate_of) for source in study.sources()] == [("", None), ("10.5555/a", None)]
    study.edit_sources([copy.id], duplicate_of=first.id)
    assert study.sources() == [first, copy]


@pytest.mark.parametrize(
    ("old", "new", "field", "value"),
    [
        ("/1,2020", "/1,2021", "year", 2021),
        ("Paper 1", "Frost", "title", "Frost"),
        ("/1,", "/x,", "url", "https://example.org/x"),
    ],
)
def test_a_corrected_row_is_taken_and_keeps_its_decisions(study, write, notices, old, new, field, value):
    study.import_sources(write("s.csv", table(range(2))))
    name = study.sources()[1].id
    study.edit_sources([name], axis="market")
    (result,) = study.import_sources(write("s.csv", table(range(2)).replace(old, new)))
    assert (result.added, result.duplicates, result.corrected) == (0, 2, 1)
    study.import_sources(write("s.csv", table(range(2)).replace(old, new)))
    assert notices == []
    study.import_sources(write("s.csv", table(range(2))))
    assert "a later import corrected stay so: 1" in notices[-1]
    _, source = study.sources()
    assert (source.id, source.axis, getattr(source, field)) == (name, "market", value)


def test_an_export_with_fewer_columns_empties_nothing(study, write):
    study.import_sources(write("s.csv", table(range(2))))
    before = study.sources()
    (result,) = study.import_sources(write("s.csv", "url\nhttps://example.org/0\nhttps://example.org/1\n"))
    assert (result.corrected, study.sources()) == (0, before)


def test_two_searches_under_one_file_name_are_two_and_a_longer_export_of_one_is_not(study, write):
    for numbers in (range(20), range(10, 30), range(22), range(10, 31), range(10, 30)):
        study.import_sources(write("scopus.csv", table(numbers)))
    whole = study.unseen()[0]
    assert (whole.searches, whole.found, len(study.sources())) == (2, 31, 43) and whole.share


def test_importing_a_copy_to_an_axis_does_not_move_a_placed_source(study, write):
    study.import_sources(write("a.csv", table([1])), axis="market")
    study.import_sources(write("b.csv", table([1, 2])), axis="official")
    assert [source.axis for source in study.sources() if not source.duplicate_of] == ["market", "official"]


def test_real_exports_that_come_again_with_a_row_less_correct_nothing(study, write, shared_data):
    text = (shared_data / "exports/lens.ris").read_text(encoding="utf-8-sig")
    study.import_sources(write("lens.ris", text))
    (again,) = study.import_sources(write("lens.ris", text[text.index("TY  -", 10) :]))
    assert (again.records, again.added, again.corrected) == (99, 0, 0)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Dredging,,10.5555/book,", "Pilots,,10.5555/book,"),
        ("Strategic plan,,,Port of Norrby", "Strategic plan,,,Port of Sunna"),
        ("Strategic plan,https://a.example/,,", "Strategic plan,https://b.example/,,"),
    ],
)
@pytest.mark.parametrize("keeps_first", [False, True])
def test_another_work_under_the_same_file_name_overwrites_no_source(study, write, first, second, keeps_first):
    header = "title,url,doi,authors\n"
    study.import_sources(write("s.csv", f"{header}{first}\n"))
    (before,) = study.sources()
    rows = f"{second}\n{first}\n" if keeps_first else f"{second}\n"
    for _ in range(2):
        study.import_sources(write("s.csv", header + rows))
    kept, added = study.sources()
    assert kept == before and not added.duplicate_of


def test_a_whole_column_is_corrected_and_so_is_a_slip_in_a_single_row(study, write):
    study.import_sources(write("s.csv", table(range(2))), write("t.csv", "title,url\nFan nose,a.example\n"))
    retitled = table(range(2)).replace("Paper", "Frost")
    study.import_sources(write("s.csv", retitled), write("t.csv", "title,url\nFan noise,a.example\n"))
    assert [source.title for source in study.sources()] == ["Frost 0", "Frost 1", "Fan noise"]
