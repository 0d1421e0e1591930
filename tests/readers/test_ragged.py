"""Tables with no rule and no empty cells, as they are copied out of filings. Every table here is invented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.text.ragged import ragged_tables
from kit.text.tables import read_tables


def written(*rows: str) -> str:
    return "\n".join(f"| {row} |" for row in rows)


def said(*rows: str) -> list[str]:
    return [table.in_words(cell) for table in ragged_tables(written(*rows)) for cell in table.values]


@pytest.mark.parametrize(
    ("cells", "tidy"),
    [
        ("$ | 4,100", "$4,100"),
        ("( 1,200 | )", "(1,200)"),
        ("$ | ( 2,500 | )", "$(2,500)"),
        ("$ | ( | 7 | ) | %", "$(7)%"),
        ("(62 | %)", "(62%)"),
        ("$ | —", "$—"),
        ("4.5 % to 6.5 | %", "4.5% to 6.5%"),
    ],
)
def test_a_figure_and_its_signs_are_one_cell(cells, tidy):
    text = written("2031 | 2030", f"Tea | \u200b | {cells} | 9")
    (table,) = ragged_tables(text)
    cell, last = table.values
    assert cell.text == tidy
    assert text[cell.start : cell.end] == cells
    assert table.in_words(last) == "Tea, 2030: 9"


def test_a_period_and_a_unit_are_over_all_and_a_label_alone_is_a_section():
    rows = ["Year ended June 30,", "2031 | 2030", "(in thousands)", "Sales", "Tea | 5 | -"]
    assert said(*rows)[1] == "Sales › Tea, Year ended June 30 › 2030 (in thousands): -"


@pytest.mark.parametrize(
    ("header", "above"),
    [
        (["Crop | A | B | C | D"], ["A", "B", "C", "D"]),
        (["East | West", "Kg | Cost | Kg | Cost"], ["East Kg", "East Cost", "West Kg", "West Cost"]),
        (["Year | Rise", "2031 | 2030 | $ | %"], ["Year 2031", "Year 2030", "Rise $", "Rise %"]),
        (["Up | By | On", "2031 | 2030 | $ Change | % Change"], ["2031", "2030", "$ Change", "% Change"]),
        (["Paid-in | Total", "Shares | Amount | Capital | Equity"], ["Shares", "Amount", "Capital", "Equity"]),
        (["(in millions) | 2031 | 2030 | Change"], ["2031", "2030", "Change", "Change"]),
        (["Stock | Capital | Equity", "Shares | Amount"], ["", "", "", ""]),
    ],
)
def test_headings_are_laid_over_the_columns_where_that_can_be_told(header, above):
    (table,) = ragged_tables(written(*header, "Tea | 8 | 4 | 4 | 100 | %"))
    assert [" ".join(table.above(cell)) for cell in table.values] == above


def test_a_short_row_gets_no_heading():
    rows = ["Year ended June 30,", "2031 | 2030", "Tea | 5 | 4", "Rice | 3"]
    assert said(*rows)[-1] == "Rice: 3"


def test_a_row_that_plainly_lacks_its_last_columns_is_aligned():
    rows = ["2031 | 2030 | % Change", "Tea | 5 | 4 | 25 | %", "Rice | 3 | -", "Margin | 9 | % | 8 | %"]
    assert said(*rows)[3:] == ["Rice, 2031: 3", "Rice, 2030: -", "Margin, 2031: 9%", "Margin, 2030: 8%"]


def test_a_total_needs_no_label_and_a_year_may_be_one():
    assert said("Due | Rent", "2031 | $ | 5", "$ | 5") == ["2031, Rent: $5", "Rent: $5"]


def test_tables_that_run_together_are_split():
    rows = ["2031 | 2030", "Tea | 5 | 4", "(in millions)", "East | West", "Rice | 3 | 2"]
    assert said(*rows)[1:3] == ["Tea, 2030: 4", "Rice, East (in millions): 3"]


@pytest.mark.parametrize("top", [("As of May 1, 2031", "Cost | Net"), ("Cost | Net", "As of May 1, 2031")])
def test_one_period_does_not_head_the_rows_of_the_next(top):
    first, *_, last = said(*top, "Tea | 5 | 4", "As of May 1, 2030", "Tea | 3 | 2")
    assert "2031" in first
    assert "2030" in last
    assert "2031" not in last


def test_only_runs_with_figures_and_no_rule_are_read():
    ruled = written("Crop | Kg", "--- | ---", "Tea | 1")
    listed = written("(a) | Plant more tea.", "(b) | Sell it.")
    ragged = written("2031 | 2030", "Rice | 3 | 2")
    text = f"{ruled}\n\n{listed}\n\nSales (in millions)\n\n{ragged}\n\nSource: the farm."
    (table,) = ragged_tables(text)
    assert text[table.start : table.end] == ragged
    assert (table.caption, table.unit, table.notes) == ("Sales (in millions)", "in millions", ["Source: the farm."])
    assert len(read_tables(text)) == 1
    assert ragged_tables("Tea | rice") == []


CELLS = st.sampled_from(["", "$", "%", ")", "(4", "5", "—", "2031", "Tea", "Change", "(in millions)", "<<", "^^"])


@settings(deadline=None, max_examples=300)
@given(st.lists(st.lists(CELLS, max_size=7).map(" | ".join), max_size=8))
def test_any_rows_give_whole_tables(rows):
    for table in ragged_tables(written(*rows)):
        assert {len(row) for row in table.rows} == {table.width}
        for cell in table.values:
            assert table.values_at([(cell.start, cell.end)]) == [cell]
            assert table.in_words(cell).endswith(cell.text)
            assert table.excerpt([cell])
