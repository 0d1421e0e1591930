"""Every report here is invented."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kit import InputError, claims
from kit.readers.report.claims import report_in
from tests.evidence.test_documents import word
from tests.lab import chromium

A = "https://example.org/a"
B = "https://example.org/b"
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
    "given names first": "Fares fell (Ash, 2030). Riders doubled (Elm et al., 2031).\n\n## References\n\n"
    f"Ana B. Ash. 2030. Fares. {A}\n\nBo Elm, Cy Oak and Di Fir. 2031. Riders. {B}\n",
    "a reading list first": f"Fares fell [1]. Riders doubled [2].\n\n## Sources\n\n1. A book\n2. Another{LISTED}",
    "table": f"| What | Change |\n| - | - |\n| Fares | fell [1] |\n| Riders | doubled [2] |{LISTED}",
    "Korean": f"요금이 내렸다[1]. 승객은 두 배가 되었다[2].\n\n## 참고 자료\n\n[1] {A}\n[2] {B}\n",
    "Chinese": f"票价下降【1】。乘客翻倍【2】。\n\n参考文献：\n[1] {A}\n[2] {B}\n",
    "HTML": f'<html><p>Fares fell<sup><a href="{A}">1</a></sup>. Riders <a href="{B}">doubled</a>.</p></html>',
    "by label": f"Fares [fell][Gazette]. Riders [doubled][].\n\n[gazette]: {A}\n[doubled]: <{B}> 'A (new) count'\n",
    "by a label alone": f"Fares fell ([Gazette]). Riders doubled ([Count][2]).\n\n[Gazette]:\n  {A}\n[2]: {B}\n",
    "with titles": f"Fares [fell]({A} 'Gazette'). Riders [doubled](<{B}> (Count)).",
    "autolinks": f"Fares fell <{A}>. Riders doubled <{B}>.",
    "a wrapped link": f"Fares fell, says [The\nGazette]({A}). Riders <a href='{B}'>doubled</a>.",
    "around an image": f"Fares fell [![chart](c.png)]({A}). Riders [**doubled** `x[0]`]({B}).",
    "full width": f"票价下降［１］。乘客翻倍〔2〕。\n\n参考文献\n［1］ {A}\n【2】{B}\n",
    "full-width links": f"票价[下降]（{A}）。乘客【翻倍】({B})。",
    "paper-qa": "Fares fell (Ash2030 pages 3-4). Riders doubled (Elm2031).\n\nReferences\n\n"
    f"1. (Ash2030 pages 3-4): Ash. Fares. URL: {A}\n\n2. (Elm2031 chunk 2): Elm. Riders. URL: {B}\n",
    "ChatGPT's list": f"Fares fell [3]. Riders doubled [2].\n\n[1] [3] Fares\n\n{A}\n\n[2] Riders\n\n{B}\n",
    "a table with no edges": f"What | Change\n--- | ---\nFares | fell [1]\nRiders | doubled | [2]{LISTED}",
    "Word": word("Fares fell [1]. Riders doubled [2].", "References", f"[1] {A}", f"[2] {B}"),
}


def cited(path):
    return [claim.urls for claim in claims(path).claims if claim.letter == "A"]


@pytest.mark.parametrize("style", STYLES)
def test_each_sentence_gets_its_own_source(write, style):
    assert cited(write("report", STYLES[style])) == [[A], [B]]


def test_numbers_with_definitions_are_markers_each(write):
    (claim,) = claims(write("r.md", f"Fares fell [1][2].\n\n[1]: {A}\n[2]: {B}\n")).claims
    assert (claim.text, claim.urls) == ("Fares fell.", [A, B])


def test_chatgpts_source_list_is_no_prose(write):
    listed = f"[[1]]({A}) [[2]]({A}#:~:text=x) Fares fell by 5% in the Gazette\n\n[{A}]({A})\n"
    report = claims(write("r.md", f"Fares fell. [[1]]({A})\n\n{listed}"))
    assert [claim.text for claim in report.claims] == ["Fares fell."]
    assert [(entry.url, entry.title) for entry in report.references] == [(A, "Fares fell by 5% in the Gazette")]


def test_keys_share_a_bracket_and_an_unknown_one_is_shown(write):
    listed = f"References\n\n1. (Ash2030 pages 1-2): {A}\n\n2. (Elm2031 pages 1-2): {B}\n"
    text = f"Fares fell (Ash2030 pages 1-2, Elm2031 pages 1-2; Oak2029 pages 5-6) (in May).\n\n{listed}"
    (claim,) = claims(write("r.md", text)).claims
    assert (claim.text, claim.urls, claim.unresolved) == ("Fares fell (in May).", [A, B], ["Oak2029"])


def test_an_underlined_title_is_a_heading_and_a_ruled_off_paragraph_is_not(write):
    read = claims(write("r.md", f"Ferry\n=====\n\nFares fell [1]. Riders doubled [2].\n---{LISTED}")).claims
    assert [claim.kind for claim in read] == ["heading", "paragraph", "paragraph"]


def test_a_report_that_nests_too_deep_is_refused(write):
    with pytest.raises(InputError, match="deep"):
        claims(write("r.md", "Fares fell.\n\n" + ">" * 500 + " Riders doubled."))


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
    read = claims(write("r.md", text)).claims
    assert [(c.letter, c.line) for c in read if c.kind != "heading"] == [
        *[("A", 3), ("A", 3), ("B", 3)],
        *[("C", 7), ("F", 11), ("F", 13)],
    ]
    assert (read[0].letter, read[1].urls, read[2].urls, read[5].inherited_from) == ("D", [A], [B], read[1].id)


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
    read = claims(write("r.md", text)).claims
    assert [(claim.letter, claim.urls) for claim in read] == [("F", []), ("A", [A]), ("F", [])]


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
        ("It is important to keep the piers in mind.", "F", False),
        ("You can ask the harbour office for a timetable.", "F", False),
        ("There are several ways to cross the lake.", "F", False),
    ],
)
def test_a_fact_needs_a_citation_with_no_figure_too(write, sentence, letter, important):
    (claim,) = claims(write("r.md", sentence)).claims
    assert (claim.letter, claim.important) == (letter, important)


@pytest.mark.parametrize(
    "aside", ["```\nx = a[1]\n```", "'''python\nx = 1\n'''", "$$\nx = 1\n$$", "1. [Fares](#fares)"]
)
def test_code_formulas_and_contents_are_no_claims(write, aside):
    read = claims(write("r.md", f"{aside}\n\nFares fell [1].{LISTED}")).claims
    assert [(claim.text, claim.line) for claim in read] == [("Fares fell.", aside.count("\n") + 3)]


def test_a_number_that_ends_a_sentence_is_no_marker_among_real_ones(write):
    assert cited(write("r.md", f"Take route 1. Avoid route 2. Fares fell [1]. Riders doubled [2].{LISTED}")) == [
        [A],
        [B],
    ]


PIECES = ["[1]", "[^a]", "](", A, "## References\n", "| ", "~~", "Fares fell.", "(Ash, 2030)", "1. ", "<sup>", "5%"]
PIECES += ["[1]: ", "<a href='", "'>", "</a>", "![", "> ", "---\n", "(Ash2030 pages 1-2): ", "［１］"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.lists(st.sampled_from([*PIECES, *"[]()\n\n\t #*`²【】\ue200\ue201"]) | st.text(max_size=3), max_size=40))
def test_whatever_follows_a_sentence_keeps_its_claim(write, pieces):
    rest = "".join(pieces).replace("\0", "")
    read = claims(write("fuzz.md", f"Boats are [slow]({B}).\n\nSo.\n\n{rest}".encode(errors="replace"))).claims
    assert (read[0].text, read[0].urls, read[0].line) == ("Boats are slow.", [B], 1)
    assert len({claim.id for claim in read}) == len(read)


@pytest.mark.parametrize("private", ["\U000f0005", "&#xF0005;", "&#983045;"])
def test_a_private_character_is_no_marker(write, private):
    (claim,) = claims(write("r.md", f"Fares{private} fell [1].{LISTED}")).claims
    assert (claim.text, claim.urls) == ("Fares fell.", [A])


def test_a_text_has_the_claims_of_its_file(write):
    assert report_in(STYLES["Korean"], "draft") == claims(write("draft.md", STYLES["Korean"]))
