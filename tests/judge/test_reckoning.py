"""Cells, arithmetic and comparisons, with no model. Claims and sources are invented, and model-labelled."""

import random
import re

import pytest

from kit.judge.judge import VERDICTS
from tests.claims import cases, check

FLAGS = {"partial", "unsupported", "contradicted"}

INCOME = """# Harlow Marine Annual Report 2031

Income statement (in thousands of dollars, except per share data)

| | 2031 | 2030 | 2029 |
| --- | --- | --- | --- |
| Revenue | $48,600 | $40,500 | $42,300 |
| Gross profit | 19,440 | 14,175 | 14,400 |
| Net income (loss) | 4,374 | (1,860) | 1,480 |
| Diluted earnings per share | $1.46 | $(0.62) | $0.49 |
"""
SALES = """Table 2. Sales by region (€ million)

| Region | 2030 | 2031 |
| --- | --- | --- |
| North | 420 | 504 |
| South | 310 | 279 |
| East | 150 | 186 |
| West | 120 | 186 |
| Total | 1,000 | 1,155 |
"""
JOBLESS = """Table 4: Unemployment rate by age group (%)

| Age group | Men | Men | Women | Women |
| --- | --- | --- | --- | --- |
| | 2030 | 2031 | 2030 | 2031 |
| 16 to 24 | 12.0 | 15.0 | 10.4 | 9.8 |
| 25 to 54 | 5.0 | 4.0 | 5.6 | 5.1 |
"""
QUARTERS = """Subscribers and churn by quarter

| | Q3 2030 | Q4 2030 | Q1 2031 | Q2 2031 | Q3 2031 |
| --- | --- | --- | --- | --- | --- |
| Subscribers (thousands) | 200 | 220 | 236 | 240 | 270 |
| Churn | 3.1% | 2.8% | 2.9% | 2.5% | 2.2% |
"""
BALANCE = """Balance sheet at 31 December (£000)

| | 2031 | 2030 |
| --- | --- | --- |
| **Current assets** | | |
| Cash | 2,400 | 3,000 |
| Other | 250 | 400 |
| **Non-current assets** | | |
| Property | 5,200 | 4,700 |
| Other | 800 | 300 |
"""
CASH = """Cash flow ($ million)

| | FY2031 | FY2030 |
| --- | --- | --- |
| Operating cash flow | 310 | 250 |
| Capital expenditure | (180) | (120) |
| Grants | 12 | 0 |
| Disposals | — | 18 |
"""
FARMS = """The Vale cooperative had 1,600 farms in 2031. Of these, 1,200 farms were certified organic.
Milk output was 54 million litres in 2031 and 60 million litres in 2030.
"""
FEES = """# Ashby Bank fee schedule

Ashby Bank charges these fees. Ashby Bank has a branch in Brill.

| Service | Fee |
| --- | --- |
| Stop payment | $32 |
| Safe deposit box | $240 per year |

# Corwen Credit Union fee schedule

Corwen Credit Union charges these fees. Corwen Credit Union waives overdraft fees for students.

| Service | Fee |
| --- | --- |
| Stop payment | $28 |
| Safe deposit box | $600 per year |
"""
ODD = f"""Stock {{0}} of {{name}} and {{}}

| Item {{x}} | **2030** | *2031* | |
| --- | --- | --- | --- |
| Bolts {{}} | 0 | 0 | |
| Nuts | 40 | 50 | |
| Pins | | 7 | |
| Atoms | {"9" * 400} | {"9" * 400} | |
"""
ASSETS = """Balance sheet (£000)

| | 2031 |
| --- | --- |
| Cash | 2,400 |
| Stock | 1,600 |
| Total current assets | 4,000 |
| Property | 6,000 |
| Total assets | 10,000 |
"""
OUTLOOK = """Passengers (thousands)

| Route | 2031 | 2032 forecast |
| --- | --- | --- |
| Harbour | 640 | 700 |
| Island* | 310 | 330 |

*Summer months only.
"""
PRICES = """Change in prices from a year earlier (%)

| Item | 2030 | 2031 |
| --- | --- | --- |
| Food | 6.1 | 2.4 |
| Rent | 3.0 | 3.9 |
"""
ONE_CELL = "| Revenue |\n| --- |\n| 500 |\n"
TOWNS = ["Aston", "Brill", "Coyle", "Dunmore", "Elstow", "Farley", "Gorran", "Hexley"]


def cell_of(quote):
    """With its headings, and without the unit that follows them."""
    return re.sub(r" \([^()]*\):", ":", quote.in_words)


@pytest.mark.parametrize(
    ("claim", "source", "cell"),
    cases(
        ("Revenue was $48.6 million in 2031.", INCOME, "Revenue, 2031: $48,600"),
        ("Diluted earnings per share were $1.46 in 2031.", INCOME, "Diluted earnings per share, 2031: $1.46"),
        ("The company posted a net loss of $1.86 million in 2030.", INCOME, "Net income (loss), 2030: (1,860)"),
        ("Sales in the South were €310 million in 2030.", SALES, "South, 2030: 310"),
        ("The unemployment rate of men aged 16 to 24 was 15% in 2031.", JOBLESS, "16 to 24, Men › 2031: 15.0"),
        ("Churn was 2.9% in Q1 2031.", QUARTERS, "Churn, Q1 2031: 2.9%"),
        ("Other non-current assets were £800,000 in 2031.", BALANCE, "Non-current assets › Other, 2031: 800"),
        ("Capital expenditure was $180 million in FY2031.", CASH, "Capital expenditure, FY2031: (180)"),
    ),
)
def test_a_cell_is_read_with_its_headings_unit_and_scale(claim, source, cell):
    judgement = check(claim, source)
    assert (judgement.verdict, judgement.read_off, judgement.working) == ("supported", True, "")
    assert list(map(cell_of, judgement.quotes)) == [cell]


@pytest.mark.parametrize(
    ("claim", "source"),
    cases(
        ("Revenue was $48,600 in 2031.", INCOME),
        ("Revenue was $48.6 billion in 2031.", INCOME),
        ("Revenue was €48.6 million in 2031.", INCOME),
        ("Revenue was $48.6 million in 2032.", INCOME),
        ("Diluted earnings per share were $1,460 in 2031.", INCOME),
        ("Net income was $1.86 million in 2030.", INCOME),
        ("Net loss was $4.374 million in 2031.", INCOME),
        ("Operating cash flow was -$310 million in FY2031.", CASH),
        ("Disposals were $18 million in FY2031.", CASH),
        ("Unemployment among men aged 16 to 24 rose 3% in 2031.", JOBLESS),
        ("Revenue was not $48.6 million in 2031.", INCOME),
        ("Revenue was a record $48.6 million in 2031.", INCOME),
        ("Revenue rose 20% in 2031 because of higher prices.", INCOME),
        ("Only North increased sales in 2031.", SALES),
    ),
)
def test_the_right_digits_do_not_pass_with_another_scale_unit_sign_or_meaning(claim, source):
    assert check(claim, source).verdict != "supported"


@pytest.mark.parametrize(
    ("claim", "source", "named", "taken"),
    cases(
        ("Revenue was $40.5 million in 2031.", INCOME, "Revenue, 2031: $48,600", "Revenue, 2030: $40,500"),
        ("Sales in the North were €279 million in 2031.", SALES, "North, 2031: 504", "South, 2031: 279"),
        (
            "The unemployment rate of women aged 16 to 24 was 15% in 2031.",
            JOBLESS,
            "16 to 24, Women › 2031: 9.8",
            "16 to 24, Men › 2031: 15.0",
        ),
        (
            "Other current assets were £800,000 in 2031.",
            BALANCE,
            "Current assets › Other, 2031: 250",
            "Non-current assets › Other, 2031: 800",
        ),
    ),
)
def test_a_figure_from_the_wrong_cell_is_contradicted_and_both_cells_are_named(claim, source, named, taken):
    judgement = check(claim, source)
    assert judgement.verdict == "contradicted"
    assert list(map(cell_of, judgement.quotes)) == [named, taken]
    assert all(quote.in_words in judgement.reason for quote in judgement.quotes)


@pytest.mark.parametrize(
    ("claim", "source", "working", "cells"),
    cases(
        (
            "Sales in the North grew by €84 million between 2030 and 2031.",
            SALES,
            "504 − 420 = 84 million",
            ["North, 2031: 504", "North, 2030: 420"],
        ),
        (
            "Sales in the North exceeded those in the South by €225 million in 2031.",
            SALES,
            "504 − 279 = 225 million",
            ["North, 2031: 504", "South, 2031: 279"],
        ),
        (
            "East and West together had sales of €372 million in 2031.",
            SALES,
            "186 + 186 = 372 million",
            ["East, 2031: 186", "West, 2031: 186"],
        ),
        (
            "North accounted for 42% of total sales in 2030.",
            SALES,
            "420 ÷ 1,000 = 42%",
            ["North, 2030: 420", "Total, 2030: 1,000"],
        ),
        (
            "Sales in the North were 2.8 times those in the East in 2030.",
            SALES,
            "420 ÷ 150 = 2.8",
            ["North, 2030: 420", "East, 2030: 150"],
        ),
        (
            "Sales in the South fell 10% in 2031.",
            SALES,
            "(279 − 310) ÷ 310 = −10%",
            ["South, 2031: 279", "South, 2030: 310"],
        ),
        (
            "Gross margin was 40% in 2031.",
            INCOME,
            "19,440 ÷ $48,600 = 40%",
            ["Gross profit, 2031: 19,440", "Revenue, 2031: $48,600"],
        ),
        (
            "Revenue averaged $43.8 million from 2029 to 2031.",
            INCOME,
            "($42,300 + $40,500 + $48,600) ÷ 3 = $43,800",
            ["Revenue, 2029: $42,300", "Revenue, 2030: $40,500", "Revenue, 2031: $48,600"],
        ),
        (
            "Unemployment among men aged 16 to 24 rose 3 percentage points in 2031.",
            JOBLESS,
            "15.0 − 12.0 = 3.0 points",
            ["16 to 24, Men › 2031: 15.0", "16 to 24, Men › 2030: 12.0"],
        ),
        (
            "Churn fell 30 basis points in Q3 2031.",
            QUARTERS,
            "2.2% − 2.5% = −0.3 points",
            ["Churn, Q3 2031: 2.2%", "Churn, Q2 2031: 2.5%"],
        ),
        (
            "Subscribers rose 35% year on year in Q3 2031.",
            QUARTERS,
            "(270 − 200) ÷ 200 = 35%",
            ["Subscribers (thousands), Q3 2031: 270", "Subscribers (thousands), Q3 2030: 200"],
        ),
        (
            "Capital expenditure rose 50% in FY2031.",
            CASH,
            "(180 − 120) ÷ 120 = 50%",
            ["Capital expenditure, FY2031: (180)", "Capital expenditure, FY2030: (120)"],
        ),
    ),
)
def test_arithmetic_shows_its_working_and_each_figure_leads_to_its_cell(claim, source, working, cells):
    judgement = check(claim, source)
    assert (judgement.verdict, judgement.read_off) == ("supported", False)
    assert judgement.working.startswith(working)
    assert list(map(cell_of, judgement.quotes)) == cells
    terms = re.findall(r"\$?\d[\d,.]*%?", working.partition(" = ")[0].removesuffix(" ÷ 3"))
    assert {quote.figure for quote in judgement.quotes} == set(terms)
    assert all(source[quote.start : quote.end].strip("()") == quote.figure for quote in judgement.quotes)


@pytest.mark.parametrize(
    ("claim", "working", "figures"),
    cases(
        ("75% of the cooperative's farms were certified organic in 2031.", "1,200 ÷ 1,600 = 75%", ["1,200", "1,600"]),
        (
            "Milk output fell 10% in 2031.",
            "(54 million − 60 million) ÷ 60 million = −10%",
            ["54 million", "60 million"],
        ),
    ),
)
def test_figures_in_prose_are_worked_from_too(claim, working, figures):
    judgement = check(claim, FARMS)
    assert judgement.verdict not in FLAGS
    assert judgement.working == working
    quotes = [quote for quote in judgement.quotes if quote.figure]
    assert [quote.figure for quote in quotes] == figures
    assert all(quote.figure in FARMS[quote.start : quote.end] for quote in quotes)


@pytest.mark.parametrize(
    ("claim", "source", "result"),
    cases(
        ("Revenue rose 16.7% in 2031.", INCOME, "20.0%"),
        ("Sales in the South rose 10% in 2031.", SALES, "−10%"),
        ("North accounted for 42% of total sales in 2031.", SALES, "44%"),
        ("Sales in the East were 2.8 times those in the North in 2030.", SALES, "0.4"),
        ("Unemployment among men aged 16 to 24 rose 25 percentage points in 2031.", JOBLESS, "3.0 points"),
        ("Subscribers rose 12.5% year on year in Q3 2031.", QUARTERS, "35.0%"),
        ("Milk output rose 10% in 2031.", FARMS, "−10%"),
    ),
)
def test_wrong_arithmetic_is_contradicted_with_the_right_result(claim, source, result):
    judgement = check(claim, source)
    assert judgement.verdict == "contradicted"
    assert judgement.working.endswith(f" = {result}")


@pytest.mark.parametrize("amount", ["$49", "about $49", "nearly $49", "over $48", "under $50"])
def test_a_figure_may_be_rounded_or_bounded(amount):
    assert check(f"Revenue was {amount} million in 2031.", INCOME).verdict == "supported"


@pytest.mark.parametrize("amount", ["$48.9", "$47", "about $60", "nearly $48", "over $49", "at least $50", "under $48"])
def test_a_figure_may_not_be_rounded_or_bounded_the_wrong_way(amount):
    assert check(f"Revenue was {amount} million in 2031.", INCOME).verdict != "supported"


@pytest.mark.parametrize(
    ("claim", "source", "verdict", "working"),
    cases(
        ("North had the highest sales in 2030.", SALES, "supported", "420 ≥ 310 ≥ 150"),
        ("West had the lowest sales in 2030.", SALES, "supported", "120 ≤ 150 ≤ 310"),
        ("East had the lowest sales in 2030.", SALES, "contradicted", "120 ≤ 150 ≤ 310"),
        ("Revenue was highest in 2031.", INCOME, "supported", "$48,600 ≥ $42,300 ≥ $40,500"),
        ("Revenue was highest in 2029.", INCOME, "contradicted", "$48,600 ≥ $42,300 ≥ $40,500"),
        ("North had higher sales than South in 2031.", SALES, "supported", "504 > 279"),
        ("South had higher sales than North in 2031.", SALES, "contradicted", "279 < 504"),
        ("East had higher sales than West in 2031.", SALES, "unsure", "186 = 186"),
        ("Capital expenditure rose in FY2031.", CASH, "supported", "180 > 120"),
        ("Capital expenditure fell in FY2031.", CASH, "contradicted", "180 > 120"),
        ("Both East and West increased sales in 2031.", SALES, "supported", "186 > 150; 186 > 120"),
        ("Both North and South increased sales in 2031.", SALES, "contradicted", "279 < 310"),
        ("A stop payment is cheaper at Corwen Credit Union than at Ashby Bank.", FEES, "supported", "$28 < $32"),
        ("A stop payment is cheaper at Ashby Bank than at Corwen Credit Union.", FEES, "contradicted", "$32 > $28"),
    ),
)
def test_comparisons_and_ranks(claim, source, verdict, working):
    judgement = check(claim, source)
    assert (judgement.verdict, judgement.working) == (verdict, working)


@pytest.mark.parametrize(
    ("claim", "figure"),
    cases(
        ("Dividends were $7.7 million in 2031.", "$7.7 million"),
        ("Revenue was $48.6 million in 2031, and the order book was $93 million.", "$93 million"),
    ),
)
def test_a_figure_that_cannot_be_found_is_unsure_and_named(claim, figure):
    judgement = check(claim, INCOME)
    assert judgement.verdict == "unsure"
    assert figure in judgement.reason


@pytest.mark.parametrize(
    "claim",
    [
        "Sales in the North rose 24% in 2031.",  # East's did.
        "Sales in the North rose by €31 million in 2031.",  # South's fell by that.
        "North and South together had sales of €372 million in 2031.",  # East and West had.
        "West accounted for 15% of total sales in 2030.",  # East did.
        "Exports rose 20% in 2031.",  # North's sales did.
    ],
)
def test_a_figure_that_other_cells_happen_to_give_does_not_pass(claim):
    assert check(claim, SALES).verdict != "supported"


@pytest.mark.parametrize(
    ("false", "source", "true"),
    cases(
        ("Cash was 24% of current assets in 2031.", ASSETS, "Cash was 24% of total assets in 2031."),
        ("Subscribers were 220,000 in 2030.", QUARTERS, "Subscribers were 220,000 in the fourth quarter of 2030."),
        ("Churn was 2.5% in the first quarter of 2031.", QUARTERS, "Churn was 2.9% in the first quarter of 2031."),
        ("Average sales were €1,155 million in 2031.", SALES, "Total sales were €1,155 million in 2031."),
        ("Harbour had 700,000 passengers in 2032.", OUTLOOK, "Harbour had 640,000 passengers in 2031."),
        ("Revenue will be $48.6 million.", INCOME, "Revenue will be $48.6 million in 2031."),
        ("Island had 310,000 passengers in 2031.", OUTLOOK, "Harbour had 640,000 passengers in 2031."),
        (
            "Sales in the North and the South were €279 million and €504 million in 2031, respectively.",
            SALES,
            "Sales in the North and the South were €504 million and €279 million in 2031, respectively.",
        ),
        ("North had the highest growth in sales in 2031.", SALES, "North had the highest sales in 2031."),
        ("Food prices fell in 2031.", PRICES, "Food prices rose 2.4% in 2031."),
        (
            "The unemployment rate of men and women aged 16 to 24 together was 24.8% in 2031.",
            JOBLESS,
            "The unemployment rate of women aged 16 to 24 was 9.8% in 2031.",
        ),
        (
            "Sales in the North were just over €400 million in 2031.",
            SALES,
            "Sales in the North were over €400 million in 2031.",
        ),
    ),
)
def test_a_right_figure_passes_only_for_its_own_whole_period_and_measure(false, source, true):
    assert check(false, source).verdict != "supported"
    assert check(true, source).verdict == "supported"


def test_a_denied_figure_is_not_contradicted_for_being_another():
    assert check("Revenue was not $40.5 million in 2031.", INCOME).verdict == "unsure"


@pytest.mark.parametrize(
    ("claim", "whose"),
    [
        ("Ashby Bank charges $28 for a stop payment.", "Corwen Credit Union"),
        ("Ashby Bank waives overdraft fees for students.", "Corwen Credit Union"),
        ("Both Ashby Bank and Corwen Credit Union charge $32 for a stop payment.", "Ashby Bank"),
        ("Both Ashby Bank and Corwen Credit Union waive overdraft fees for students.", "Corwen Credit Union"),
    ],
)
def test_what_holds_of_one_party_is_a_fault_when_said_of_another_or_of_both(claim, whose):
    judgement = check(claim, FEES)
    assert judgement.verdict in FLAGS
    assert whose in judgement.reason


def test_each_end_of_a_range_is_quoted_from_its_own_source():
    claim = "Safe deposit box fees range from {} at Ashby Bank to {} at Corwen Credit Union."
    judgement = check(claim.format("$240", "$600"), FEES)
    assert judgement.verdict == "supported"
    assert [quote.start for quote in judgement.quotes] == [FEES.index("$240"), FEES.index("$600")]
    assert check(claim.format("$600", "$240"), FEES).verdict == "contradicted"


@pytest.mark.parametrize(
    ("claim", "source"),
    cases(
        ("Bolts rose 10% in 2031.", ODD),
        ("Nuts were 3 times bolts in 2031.", ODD),
        ("Pins rose 7% in 2031.", ODD),
        ("Atoms rose by 5 in 2031.", ODD),
        ("Bolts {} averaged 5 {0} from 2030 to 2031.", ODD),
        (f"Nuts were {'9' * 400} in 2031.", ODD),
        (f"Nuts were {', '.join(map(str, range(100, 150)))} in 2031.", ODD),
        ("Grants rose 100% in FY2031.", CASH),
        ("Revenue was the highest.", ONE_CELL),
        ("Revenue rose 500%.", ONE_CELL),
    ),
)
def test_noughts_gaps_braces_and_huge_numbers_get_a_verdict_and_do_not_pass(claim, source):
    assert check(claim, source).verdict in set(VERDICTS) - {"supported"}


def permits(rows):
    lines = "".join(f"| {town} | {earlier} | {later} |\n" for town, earlier, later in rows)
    return f"Permits by town\n\n| Town | 2030 | 2031 |\n| --- | --- | --- |\n{lines}"


@pytest.mark.parametrize("seed", range(25))
def test_the_order_of_rows_changes_no_verdict_and_a_perturbed_figure_never_passes(seed):
    chance = random.Random(seed)
    counts = chance.sample(range(100, 1000), 2 * len(TOWNS))
    rows = list(zip(TOWNS, counts[::2], counts[1::2], strict=True))
    (town, earlier, later), (other, _, others) = chance.sample(rows, 2)
    moved = "rose" if later > earlier else "fell"
    figures = {
        f"Permits in {town} were {{:,}} in 2031.": later,
        f"Permits in {town} {moved} by {{:,}} in 2031.": abs(later - earlier),
        f"Permits in {town} {moved} {{:.1f}}% in 2031.": 100 * abs(later - earlier) / earlier,
        f"{town} and {other} together had {{:,}} permits in 2031.": later + others,
    }
    by_permits = sorted(rows, key=lambda row: row[2])
    true = [claim.format(figure) for claim, figure in figures.items()]
    false = [claim.format(figure + chance.randint(3, 60)) for claim, figure in figures.items()]
    true.append(f"{by_permits[-1][0]} had the most permits in 2031.")
    false.append(f"{by_permits[-2][0]} had the most permits in 2031.")

    verdicts = {claim: check(claim, permits(rows)).verdict for claim in true + false}
    assert [claim for claim, verdict in verdicts.items() if verdict == "supported"] == true
    chance.shuffle(rows)
    assert {claim: check(claim, permits(rows)).verdict for claim in verdicts} == verdicts
