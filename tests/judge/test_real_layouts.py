"""Tables as releases and data sheets lay them out, judged with no model. All is invented, and model-labelled."""

import pytest

from kit.text.figures import figures
from tests.claims import cases, check

WITH_UNITS = """Environment

| Metric | Unit | 2030 | 2031 |
| --- | --- | --- | --- |
| Direct emissions a b | MtCO2e | 3.4 | 3.1 |
| Growth investment | $ million | 4,911 | 3,779 |
| Recycled water | % | 7 | 77 |
| Injuries kk | # | 215 | 287 |
"""
BROKEN = """Complaints

| | Last 7 days | << | Year to date | << | << |
| | 2031 | 2030 | 2031 | 2030 | %CHG |
| --- | --- | --- | --- | --- | --- |
| Noise | 2 | 1 | 237 | 291 | ‐19% |
| Litter | 4 | 7 | 412 | 471 | ‐13% |

| | | | | | |
| --- | --- | --- | --- | --- | --- |
| Graffiti | 1 | 3 | 64 | 81 | ‐21% |
| Flooding | 1 | 4 | 84 | 101 | ‐17% |
"""
TWO_INTERVALS = """Prices by group

| Group | % change | << |
| | May 2031 vs. Apr 2031 | May 2031 vs. May 2030 |
| --- | --- | --- |
| Bread | 1.1 | 18.1 |
| Fish | -0.9 | 9.7 |
| Fruit | 0.3 | 20.8 |
"""
ONE_SIGN = """Households with a car

| Town | Share |
| --- | --- |
| Aston | 59% |
| Brill | 74 |
| Coyle | 37 |
"""
FIFTY_TWO_WEEKS = """Cash flow

(In millions)

(Unaudited)

| | April 27, 2031 | January 26, 2031 | May 1, 2030 |
| --- | --- | --- | --- |
| Revenue | $8,000 | $7,000 | $5,000 |
| Operating income | 2,000 | 1,400 | 1,000 |
| Free cash flow | 2,640 | 1,730 | 1,320 |
"""
FOR_EACH_PART = """## Results

| | 2031 | 2030 |
| --- | --- | --- |
| Stores | 950 | 900 |
| Staff | 8,200 | 8,000 |

## Overseas

| | 2031 | 2030 |
| --- | --- | --- |
| Stores | 160 | 140 |
| Staff | 1,100 | 1,000 |
"""
AWARDS = """Awards

| No. | Description | Supplier | Amount | Currency | Signed |
| --- | --- | --- | --- | --- | --- |
| 1 | Two buses | Ashby Motors | 214,885 | GHS | 13-Oct-31 |
| 2 | Road posters | Corwen Print | 227,115 | US$ | 11-Dec-31 |
"""
GROWTH = """Results (€ million)

| | 2031 | 2030 | 2029 |
| --- | --- | --- | --- |
| Revenue | 1,200 | 1,000 | 800 |
| Revenue growth | 20% | 25% | 4% |
"""
TOWNS = """Complaints

| Town | Town population | Complaints 2030 | Complaints 2031 |
| --- | --- | --- | --- |
| Aston | 40,000 | 120 | 120 |
| Brill | 90,000 | 300 | 302 |
| Coyle | 15,000 | 80 | 95 |
"""
ONE_MONTH = "| | December 2030 | December 2031 |\n| --- | --- | --- |\n| Arrivals | 240 | 250 |\n"
APPROVAL = "| Group | Net approval |\n| --- | --- |\n| Young | 22% |\n| Old | -12% |\n"
UNITS_SOLD = "Orders\n\n| Model | Units | Price |\n| --- | --- | --- |\n| Heron | 120 | $40 |\n| Crane | 300 | $55 |\n"
NAMESAKES = """Sensor

| Parameter | Condition | Reading |
| --- | --- | --- |
| Resolution | fine mode | 0.01 |
| Resolution | fast mode | 0.04 |
"""


@pytest.mark.parametrize(
    ("claim", "source"),
    cases(
        ("Direct emissions were 3.1 million tonnes in 2031.", WITH_UNITS),
        ("Growth investment was $3.8 billion in 2031.", WITH_UNITS),
        ("Recycled water was 77%, against 7% in 2030.", WITH_UNITS),
        ("Noise complaints fell 19% to 237.", BROKEN),
        ("Graffiti complaints fell from 81 to 64.", BROKEN),
        ("Bread prices rose 18.1% from a year earlier.", TWO_INTERVALS),
        ("Fish prices fell 0.9% on the month.", TWO_INTERVALS),
        ("74% of households in Brill had a car.", ONE_SIGN),
        ("Free cash flow doubled from a year earlier, to $2,640 million.", FIFTY_TWO_WEEKS),
        ("Revenue was $3 billion higher than a year before.", FIFTY_TWO_WEEKS),
        ("There were 950 stores in 2031.", FOR_EACH_PART),
        ("Overseas stores were 160 in 2031.", FOR_EACH_PART),
        ("Orders of Crane were 300 units.", UNITS_SOLD),
        ("Revenue growth slowed to 20% in 2031.", GROWTH),
        ("Complaints in Aston were unchanged in 2031.", TOWNS),
        ("Coyle had only 95 complaints in 2031.", TOWNS),
        ("Resolution in fast mode is 0.04.", NAMESAKES),
    ),
)
def test_a_true_figure_passes(claim, source):
    assert check(claim, source).verdict == "supported"


@pytest.mark.parametrize(
    ("claim", "source"),
    cases(
        ("Direct emissions were 3.1 tonnes in 2031.", WITH_UNITS),
        ("Graffiti complaints fell from 3 to 1.", BROKEN),
        ("The operating margin was 25%, down from 20% a year earlier.", FIFTY_TWO_WEEKS),
        ("There were 160 stores in 2031.", FOR_EACH_PART),
        ("Corwen Print supplied road posters for GHS 227,115.", AWARDS),
        ("Revenue growth accelerated to 20% in 2031.", GROWTH),
        ("Revenue growth rose 20% in 2031.", GROWTH),
        ("Net approval among the young rose 22%.", APPROVAL),
        ("Complaints in Brill were unchanged in 2031.", TOWNS),
        ("Complaints in Coyle were broadly flat in 2031.", TOWNS),
        ("Only Coyle had 95 complaints in 2031.", TOWNS),
        ("Resolution is 0.04.", NAMESAKES),
    ),
)
def test_the_figure_of_another_unit_window_or_part_does_not_pass(claim, source):
    assert check(claim, source).verdict != "supported"


@pytest.mark.parametrize(
    ("claim", "source", "right"),
    cases(
        ("Deaths rose from 1,575 to 1,865 over nine days, an increase of 12%.", TOWNS, "Its own figures do not fit"),
        ("Noise complaints rose 19%.", BROKEN, "decreased by 19%"),
        ("Noise complaints fell 13% to 237.", BROKEN, "19%"),
        ("Bread prices rose 1.1% from a year earlier.", TWO_INTERVALS, "18.1"),
        ("Injuries across the workforce were 278 in 2031.", WITH_UNITS, "287"),
        ("Spending fell by 13%, from $4.9 billion to $3.8 billion.", WITH_UNITS, "Its own figures do not fit"),
    ),
)
def test_a_wrong_figure_is_contradicted(claim, source, right):
    judgement = check(claim, source)
    assert judgement.verdict == "contradicted"
    assert right in judgement.reason


@pytest.mark.parametrize(
    ("claim", "source"),
    cases(
        ("Fruit and bread had the largest annual increases.", TWO_INTERVALS),
        ("Revenue growth fell to 60%.", FIFTY_TWO_WEEKS),
        ("Spending fell by 22%, from $4.9 billion to $3.8 billion.", WITH_UNITS),
        ("Revenue rose by €400 million, from €800 million to €1,200 million.", GROWTH),
        ("Profit rose 150% as revenue went from €800 million to €1,000 million.", GROWTH),
        ("Brill had more complaints than any other town in 2031.", TOWNS),
        ("Coyle added 15 complaints in 2031.", TOWNS),
        ("Arrivals rose 10% in 2031.", ONE_MONTH),
        ("The rate rose 2%, from 5% to 7%.", WITH_UNITS),
    ),
)
def test_what_may_be_true_is_not_contradicted(claim, source):
    assert check(claim, source).verdict != "contradicted"


@pytest.mark.parametrize(
    ("claim", "working"),
    cases(
        ("The operating margin was 25%, up from 20% a year earlier.", "2,000 ÷ $8,000 = 25%; 1,000 ÷ $5,000 = 20%"),
        ("Annual revenue growth slowed to 60%.", "($8,000 − $5,000) ÷ $5,000 = 60%"),
    ),
)
def test_margins_and_rates_of_growth_are_worked_out(claim, working):
    assert check(claim, FIFTY_TWO_WEEKS).working == working


@pytest.mark.model
def test_one_band_does_not_bear_out_another():
    source = "In the second half, earnings per share are expected to be up mid-single digits."
    judgement = check("In the second half, earnings per share are expected to be up mid-teens.", source)
    assert judgement.verdict != "supported"
    assert "mid single digit" in judgement.reason


@pytest.mark.model
def test_that_one_thing_grew_does_not_show_that_it_grew_faster_than_another():
    source = f"Free cash flow grew over the year, and so did revenue.\n\n{FIFTY_TWO_WEEKS}"
    claim = "Revenue was $8 billion, having grown faster over the year than free cash flow did."
    assert check(claim, source).verdict != "supported"


@pytest.mark.model
def test_a_name_in_the_place_of_it_leaves_nothing_out():
    source = "In 2030 the tram carried 9,100 riders. On Sundays it runs every ten minutes."
    assert check("The tram runs every ten minutes on Sundays.", source).verdict == "supported"


@pytest.mark.model
def test_the_end_of_a_range_is_not_excused_as_a_sum():
    judgement = check("A lock costs between $2 million and $6 million a gate.", "A lock costs $2-4 million a gate.")
    assert judgement.verdict == "contradicted"


def test_the_number_in_the_name_of_a_row_is_no_amount():
    depots = "| Depot | 2031 |\n| --- | --- |\n| Depot 11 | 12 |\n| Depot 12 | 30 |\n"
    assert check("Depot 12 was closed in 2031.", depots).verdict == "unsure"


def test_a_date_with_hyphens_gives_its_day_and_year():
    assert [(each.value, each.unit) for each in figures("Signed 13‐Oct‐31.")] == [(1013, "date"), (2031, "")]


def test_plus_or_minus_is_no_sign():
    assert [each.value for each in figures("It is 14%, plus or minus 2%.")] == [14, 2]


def test_no_amount_rounds_to_a_rank():
    rank, amount, same = figures("The third was $2.52, and came 3rd.")
    assert (rank.agrees_with(amount), rank.agrees_with(same)) == (False, True)
