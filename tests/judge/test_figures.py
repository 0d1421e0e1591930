import pytest

from kit.judge.figures import figures


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("$2.5B, £3m and $7.5T", [2.5e9, 3e6, 7.5e12]),
        ("a 5m pole for 5M users and 7B parameters", [5, 5e6, 7e9]),
        ("2조 5천억 원", [2.5e12]),
        ("1억 2,300만 원", [1.23e8]),
        ("3천5백만 달러", [3.5e7]),
        ("1만2480㎞", [12_480_000]),
        ("3만 4만", [30_000, 40_000]),
        ("300만 2019년", [3e6, 2019]),
        ("1.5万亿元，三万五千人，百分之三十", [1.5e12, 35_000, 30]),
        ("5千瓦十分重要", [5]),
        ("GPT-4, Orvel-3.5, COVID-19 and v2.1", []),
        ("Mid-2019", [2019]),
    ],
)
def test_an_amount_has_one_value_however_it_is_spelled(text, values):
    assert [figure.value for figure in figures(text)] == pytest.approx(values)


@pytest.mark.parametrize(
    ("claimed", "stated", "agrees"),
    [
        ("over 500", "560", True),
        ("over 500", "480", False),
        ("over 500", "5,000", False),
        ("about 500", "480", True),
        ("under 500", "over 500", False),
        ("no more than 20%", "at most 20%", True),
        ("no more than 20%", "more than 20%", False),
        ("200만 톤 이하", "210만 톤", False),
        ("200만 톤 이하", "180만 톤", True),
        ("不超过30%", "超过30%", False),
        ("2년", "24개월", True),
    ],
)
def test_a_bound_holds_on_its_own_side(claimed, stated, agrees):
    assert figures(claimed)[0].agrees_with(figures(stated)[0]) is agrees
