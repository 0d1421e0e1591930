"""Every report here is invented."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kit import InputError, claims
from tests.evidence.test_documents import word
from tests.lab import chromium

A, B = "https://example.org/a", "https://example.org/b"
LISTED = f"\n\n## References\n\n[1] {A}\n[2] {B}\n"
STYLES = {
    "brackets": f"Fares fell in May [1]. Riders doubled [2].{LISTED}",
    "after the stop": f"Fares fell in the U.S.[1] Riders doubled.[2]{LISTED}",
    "links": f"Fares fell ([Gazette]({A}#:~:text=x)). Riders [doubled]({B}).",
    "footnotes": f"Fares fell.[^a] Riders doubled.[^b]\n\n[^a]: {A}\n[^b]: [Count]({B})\n",
    "bare numerals": f"Fares fell.1 Riders doubled.2\n\n#### Works cited\n\n1. Fares, {A}\n2. Riders, {B}\n",
    "before the stop": f"Fares fell in Tarn 1. Riders rose 4% 2. Boats went from 1 to 2.{LISTED}",
    "before a Chinese stop": f"票价下降 1。乘客翻倍 2。{LISTED}",
    "in a fence": f"```markdown\nFares fell [1]. Riders doubled [2].{LISTED}```",
    "after an open fence": f"```python\n\nFares fell [1]. Riders doubled [2].{LISTED}",
    "raised": f"Fares fell for PO₄³⁻ tests.¹ Riders doubled.²{LISTED}",
    "author and year": f"Fares fell (Ash, 2030). Riders doubled (Elm et al., 2031).\n\n## References\n\n"
    f"Ash, A. (2030). Fares. {A}\n\nElm, B. (2031). Riders. {B}\n",
    "a reading list first": f"Fares fell [1]. Riders doubled [2].\n\n## Sources\n\n1. A book\n2. Another{LISTED}",
    "table": f"| What | Change |\n| - | - |\n| Fares | fell [1] |\n| Riders | doubled [2] |{LISTED}",
    "Korean": f"요금이 내렸다[1]. 승객은 두 배가 되었다[2].\n\n## 참고 자료\n\n[1] {A}\n[2] {B}\n",
    "Chinese": f"票价下降【1】。乘客翻倍【2】。\n\n参考文献：\n[1] {A}\n[2] {B}\n",
    "HTML": f'<html><p>Fares fell<sup><a href="{A}">1</a></sup>. Riders <a href="{B}">doubled</a>.</p></html>',
    "Word": word("Fares fell [1]. Riders doubled [2].", "References", f"[1] {A}", f"[2] {B}"),
}


def cited(path):
    return [claim.urls for claim in claims(path).claims if claim.letter == "A"]


@pytest.mark.parametrize("style", STYLES)
def test_each_sentence_gets_its_own_source(write, style):
    assert cited(write("report", STYLES[style])) == [[A], [B]]


def test_storm_keeps_its_addresses_beside_the_report(write):
    write("url_to_info.json", json.dumps({"url_to_unified_index": {A: 2, B: 1}}))
    assert cited(write("storm.txt", "Fares fell.[2] Riders doubled.[1]")) == [[A], [B]]


@pytest.mark.browser
def test_a_pdf_keeps_its_links(write):
    with chromium() as page:
        page.set_content(f'<p>Fares fell <a href="{A}">sharply</a>. Riders doubled [1].<h2>References</h2>[1] {B}')
        assert cited(write("report.pdf", page.pdf())) == [[A], [B]]


@pytest.mark.parametrize("marker", ["[9]", "citeturn3search1", "\ue200cite\ue202turn3search1\ue201", "【4†source】"])
def test_a_marker_that_leads_nowhere_is_shown(write, marker):
    (claim,) = claims(write("r.md", f"Loans tripled\xa0{marker}.{LISTED}")).claims
    assert (claim.sentence, claim.urls, len(claim.unresolved)) == ("Loans tripled.", [], 1)


def test_claims_are_atomic_and_get_classes_a_to_f(write):
    text = (
        "# Ferry\n\nThe night ferry carried 900 riders [1], while the fuel bill fell sharply [2]. "
        "Local crews like the route.\n\n"
        "## Later\n\nThe night ferry carried 900 riders in all.\n\n## Views\n\nWe enjoy the lake sunsets.\n\n"
        f"Fares will rise by 15%.{LISTED}"
    )
    found = claims(write("r.md", text)).claims
    assert [(c.letter, c.line) for c in found if c.kind != "heading"] == [
        *[("A", 3), ("A", 3), ("B", 3)],
        *[("C", 7), ("E", 11), ("F", 13)],
    ]
    assert (found[0].letter, found[1].urls, found[2].urls, found[5].inherited_from) == ("D", [A], [B], found[1].id)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The night ferry is not only cheap to run, but also popular with local winter riders.", 1),
        ("It covers fares, fuel use and crew wages, and the cost of new winter piers.", 1),
        ("评级机构A. M. Best给出高分。2025年发行债券。", 2),
        ("虽然完全自动化的小批量生产仍然难以实现，但是部分工序已经可以由机器人完成。", 1),
    ],
)
def test_a_sentence_is_cut_only_into_whole_thoughts(write, text, count):
    assert len(claims(write("r.md", text)).claims) == count


def test_numbering_is_no_figure_and_a_row_inherits_from_no_other_row(write):
    rows = "| Boat | Note |\n| - | - |\n| Ash | slow [1] |\n| Elm | fast boat |"
    text = f"(4) Our crews check the three winter ropes.\n\n{rows}{LISTED}"
    found = claims(write("r.md", text)).claims
    assert [(claim.letter, claim.urls) for claim in found] == [("E", []), ("A", [A]), ("F", [])]


@pytest.mark.parametrize(
    ("sentence", "letter", "important"),
    [
        ("Road salt corrodes the piers of steel bridges.", "F", False),
        ("The harbour office runs Orvel-3.5 on its desks.", "F", False),
        ("Night noise causes heart disease.", "F", True),
        ("Therefore, ferries are cleaner than buses.", "F", True),
        ("Every coastal town runs a ferry.", "F", True),
        ("소음 때문에 주민들이 이사를 갔다.", "F", True),
        ("噪音导致居民搬离港口。", "F", True),
        ("It is important to keep the piers in mind.", "E", False),
        ("You can ask the harbour office for a timetable.", "E", False),
        ("There are several ways to cross the lake.", "E", False),
    ],
)
def test_a_fact_needs_a_citation_with_no_figure_too(write, sentence, letter, important):
    (claim,) = claims(write("r.md", sentence)).claims
    assert (claim.letter, claim.important) == (letter, important)


@pytest.mark.parametrize(
    "aside", ["```\nx = a[1]\n```", "'''python\nx = 1\n'''", "$$\nx = 1\n$$", "1. [Fares](#fares)"]
)
def test_code_formulas_and_contents_are_no_claims(write, aside):
    found = claims(write("r.md", f"{aside}\n\nFares fell [1].{LISTED}")).claims
    assert [(claim.text, claim.line) for claim in found] == [("Fares fell.", aside.count("\n") + 3)]


def test_a_number_that_ends_a_sentence_is_no_marker_among_real_ones(write):
    assert cited(write("r.md", f"Take route 1. Avoid route 2. Fares fell [1]. Riders doubled [2].{LISTED}")) == [
        [A],
        [B],
    ]


PIECES = ["[1]", "[^a]", "](", A, "## References\n", "| ", "```", "Fares fell.", "(Ash, 2030)", "1. ", "<sup>", "5%"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*PIECES, *"[]()\n\n\t #*`²【】\ue200\ue201"]) | st.text(max_size=3), max_size=40))
def test_any_text_gives_placed_claims_or_a_message(write, pieces):
    text = "".join(pieces)
    with suppress(InputError):
        found = claims(write("fuzz.md", text.encode(errors="replace"))).claims
        assert len({claim.id for claim in found}) == len(found) and all(claim.line >= 1 for claim in found)
