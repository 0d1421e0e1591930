import pytest

from kit.text.figures import figures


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
        ("1 200 000, 1\u202f200\u202f000 or 1\u00a0200", [1.2e6, 1.2e6, 1200]),
        ("1'200; 1’200.50; 1.250.000; €1.240,50", [1200, 1200.5, 1.25e6, 1240.5]),
        ("4,5 %; 1,5 million; 0,125; .5%; –5%", [4.5, 1.5e6, 0.125, 0.5, -5]),
        ("12,34,567; Rs 3.5 crore; 2 lakh; EUR 5m", [1_234_567, 3.5e7, 2e5, 5e6]),
        ("1.2 × 10⁶; 1.2e6; 50 basis points", [1.2e6, 1.2e6, 0.5]),
        ("two hundred and fifty; half a million; one million two hundred thousand", [250, 5e5, 1.2e6]),
        ("In July 16,480 came", [716, 16_480]),
        ("5 to 10 million; $8k-30k; 500 m to 2 km", [5e6, 1e7, 8000, 30_000, 500, 2000]),
        ("between 3 and 5 billion; from 5 to 10 million", [3e9, 5e9, 5e6, 1e7]),
        ("between two hundred and three hundred", [200, 300]),
        ("500 to 2 million", [500, 2e6]),
        ("in 2019 to 5 million; in 2019-21", [2019, 5e6, 2019, 2021]),
        ("3천 5백만; 오천만; 1억 오천만 원; 만 오천 원", [3.5e7, 5e7, 1.5e8, 15_000]),
        ("삼십오 명, 세 명, 스물두 살", [35, 3, 22]),
        ("3~5억; 3천~5천만 원", [3e8, 5e8, 3e7, 5e7]),
        ("구조 개선 조건, 조명, 사원, 천만에", []),
        ("三到五亿，两三万，一万五，三点五亿", [3e8, 5e8, 2e4, 3e4, 15_000, 3.5e8]),
        ("百分之三点五，三成，30多万，3萬5千，二〇二三年", [3.5, 30, 3e5, 35_000, 2023]),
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
