"""Every page here is invented, except where a test takes `shared_data`."""

import io
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from kit import InputError
from kit.readers import limits
from kit.readers.pdf import pdf_text
from kit.readers.pdf.lines import sheet_at
from kit.readers.pdf.marks import PrintedPage
from kit.readers.pdf.tables import tables_on
from kit.text.grids import INDENT
from kit.text.tables import tables_in
from tests.pdfs import Drawn, Text, column, field, pdf, raised, rule, table

BOATS = ["Boat|Riders|Fuel", "Ash|412|38%", "Elm|390|35%", "Oak|412|412"]
WRITTEN = "| Boat | Riders | Fuel |\n| --- | --- | --- |\n| Ash | 412 | 38% |\n| Elm | 390 | 35% |\n| Oak | 412 | 412 |"
PROSE = [
    "The island line bought two new boats",
    "and kept the old ones for the summer",
    "when most of the visitors come over,",
    "while the price of fuel went up again",
    "and the council paid the difference.",
]


def read(*pages, **options):
    return pdf_text(pdf(*pages), "a.pdf", **options)


def values(*pages):
    return [each.in_words(cell) for each in tables_in(read(*pages)) for cell in each.values]


@pytest.mark.parametrize("ruled", [False, True])
def test_a_table_stands_between_its_caption_and_its_notes(ruled):
    page = [Text("Table 1. Boats"), Text("Source: the log.", top=180), *table(*BOATS, ruled=ruled)]
    assert read(page) == f"Table 1. Boats\n\n{WRITTEN}\n\nSource: the log."


def test_an_earlier_release_read_its_rows_as_lines():
    assert read([*table(*BOATS), field("Ash", 72, 300)], earlier=True).split() == "|".join(BOATS).split("|")


def test_rules_around_the_columns_alone_leave_the_rows_apart():
    rules = [rule(x, 110, x, 166) for x in (68, 246, 346, 446)] + [rule(68, y, 446, y) for y in (110, 124, 166)]
    assert read(table(*BOATS) + rules) == WRITTEN


def test_a_table_that_is_drawn_column_by_column_is_the_same():
    assert read(sorted(table(*BOATS), key=lambda text: text.left)) == WRITTEN


def test_a_table_that_is_printed_sideways_is_the_same():
    turned = [Text(text.words, text.top, 700 - text.left, sideways=True) for text in table(*BOATS)]
    assert read(turned) == read([*turned, Drawn(page_entry="/Rotate 90")]) == WRITTEN


@pytest.mark.parametrize("underlined", [False, True])
def test_a_heading_over_several_columns_heads_each(underlined):
    lefts = (72, 200, 270, 340, 410)
    rules = [rule(200, 109, 300, 109), rule(340, 109, 440, 109)] if underlined else []
    page = [Text("Summer", 230, 106), Text("Winter", 370, 106), *rules]
    page += table("Boat|Day|Night|Day|Night", "Ash|1.5|2.5|3.5|4.5", "Elm|5.5|6.5|7.5|8.5", lefts=lefts)
    assert values(page)[:4] == [
        "Ash, Summer › Day: 1.5",
        "Ash, Summer › Night: 2.5",
        "Ash, Winter › Day: 3.5",
        "Ash, Winter › Night: 4.5",
    ]


def test_a_merged_cell_of_a_grid_covers_its_places():
    rules = [rule(68, y, 446, y) for y in (110, 138, 152, 166)] + [rule(246, 124, 446, 124), rule(346, 124, 346, 166)]
    rules += [rule(x, 110, x, 166) for x in (68, 246, 446)]
    page = [Text("Boat", 72, 127), Text("Riders", 330, 120), *table("|Day|Night", "Ash|4|5", "Elm|6|7", top=134)]
    assert read(page + rules).split("\n")[:2] == ["| Boat | Riders | << |", "| ^^ | Day | Night |"]


@pytest.mark.parametrize("figures_at", [162, 168, 174])
def test_a_label_that_wraps_is_one_wherever_its_figures_stand(figures_at):
    page = table(*BOATS[:3]) + column("Boats that were sold or", "laid up", top=162)
    page += table("|12.8|10.6", top=figures_at) + table("Oak|1|2", top=188)
    assert "| Boats that were sold or laid up | 12.8 | 10.6 |\n| Oak |" in read(page)


def test_a_section_heads_the_rows_that_are_indented_under_it():
    page = table("Boat|Riders|Fuel", "Boats of the island line||", "|412|38%", "|390|35%", "Total|802|73%")
    page += [Text("Ash", 84, 148), Text("Elm", 84, 162)]
    assert f"| Boats of the island line |  |  |\n| {INDENT}Ash | 412 | 38% |" in read(page)
    assert values(page)[2::2] == ["Boats of the island line › Elm, Riders: 390", "Total, Riders: 802"]


def test_signs_join_their_figures_and_dots_go():
    rows = ["||2021||2020", "Fares . . . . . . .|$|1,204|$|(980)", "Fuel ..............||310||.."]
    assert values(table(*rows, lefts=(72, 220, 260, 296, 340))) == [
        *["Fares, 2021: $1,204", "Fares, 2020: $(980)"],
        *["Fuel, 2021: 310", "Fuel, 2020: .."],
    ]


def test_a_cell_keeps_its_note_and_its_link():
    figure = Text("412", 250, 134)
    page = [*table("Boat|Riders|Log", "Ash||", "Elm|390|none", ruled=True), figure, raised("3", figure)]
    page.append(Text("here", 350, 134, url="https://a.example/log"))
    assert "| Ash | 412³ | here[](<https://a.example/log>) |" in read(page)


def test_two_figures_in_one_box_stay_two():
    page = table("Boat|Riders|Fuel", "Ash|1.5|38%", "Elm|2.5|35%", "Oak|3.5|31%", step=28, ruled=True)
    assert "| Ash | 1.5 4.5 | 38% |" in read([*page, Text("4.5", 250, 160)])


def test_a_title_with_no_box_heads_the_rows_below_it_under_the_same_header():
    page = [*table(*BOATS[:3], ruled=True), Text("Laid up", 140, 162), *table(BOATS[3], "Yew|7|8", top=176, ruled=True)]
    assert values(page)[-2:] == ["Laid up › Yew, Riders: 7", "Laid up › Yew, Fuel: 8"]


def test_figures_beyond_a_blank_column_keep_their_labels():
    page = table(*BOATS, lefts=(72, 150, 220, 290), ruled=True)
    page += table("Cars|Vans", "1|2", "3|4", "5|6", lefts=(310, 380, 450), ruled=True)
    assert values(page)[-2:] == ["Oak, Cars: 5", "Oak, Vans: 6"]


def test_two_grids_with_labels_of_their_own_stay_two():
    page = table(*BOATS, lefts=(72, 130, 200, 270), ruled=True) + table(*BOATS, lefts=(290, 360, 430, 500), ruled=True)
    assert read(page) == f"{WRITTEN}\n\n{WRITTEN}"


def test_a_large_title_does_not_part_figures_from_their_header():
    page = [*table(*BOATS), Text("Laid up", top=190, size=14), *table("Yew|170|180", "Fir|190|200", top=210)]
    assert values(page)[-1].endswith("Fir, Fuel: 200")


def test_a_row_that_alone_is_centred_is_the_header():
    page = table("|", "Ash|north line", "Elm|south line", "Oak|laid up", ruled=True)
    page += [Text("Boat", 145, 120), Text("Route", 281, 120)]
    assert values(page)[0] == "Ash, Route: north line"


def test_a_figure_one_space_from_its_label_is_in_its_column():
    page = table("|Riders|Fuel", "Ash|4.1|38%", "Elm|3.9|35%", "Oak|2.2|31%", "Yew|1.4|30%", lefts=(72, 114, 200))
    page += table("Willow 7.5||29%", lefts=(72, 114, 200), top=190)
    assert values(page)[-2:] == ["Willow, Riders: 7.5", "Willow, Fuel: 29%"]


def test_the_second_line_of_a_centred_caption_heads_no_column():
    page = [Text("Table 1: Boats of the island line", 141, 94), Text("May to August", 201, 106)]
    page += table(*BOATS, lefts=(72, 200, 280))
    assert values(page)[:2] == ["Ash, Riders: 412", "Ash, Fuel: 38%"]


def test_a_space_that_takes_no_room_parts_no_figure():
    page = [Text("It rose to 69 "), Text(".70% in May.", Text("It rose to 69").right)]
    assert read(page) == "It rose to 69.70% in May."


def test_two_tables_side_by_side_are_two():
    page = table(*BOATS, lefts=(72, 130, 200)) + table(*BOATS, lefts=(330, 400, 470))
    assert read(page) == f"{WRITTEN}\n\n{WRITTEN}"


def test_prose_beside_a_table_stays_prose():
    assert read(column(*PROSE) + table(*BOATS, lefts=(330, 400, 470))) == f"{' '.join(PROSE)}\n\n{WRITTEN}"


@pytest.mark.parametrize("ruled", [False, True])
@pytest.mark.parametrize("header", [BOATS[:1], []])
def test_a_table_that_runs_over_pages_is_one(header, ruled):
    first = [*table(*BOATS[:3], top=660, ruled=ruled), Text("1 The log is audited.", top=730, size=7)]
    second = [*table(*header, BOATS[3], top=80, ruled=ruled), Text("Fares stayed.", top=160)]
    whole = WRITTEN.replace("| Oak", "\f| Oak")
    assert read(first, second) == f"{whole}\n\n1 The log is audited.\n\nFares stayed."


def test_another_table_on_the_next_page_is_its_own():
    second = [Text("Table 2. Winter", top=100), *table(*BOATS)]
    assert read(table(*BOATS, top=660), second) == f"{WRITTEN}\n\n\fTable 2. Winter\n\n{WRITTEN}"


@pytest.mark.parametrize(
    "rows",
    [
        ["Name:|Ilse Varnholt", "Port:|Orvel", "Boats:|4"],
        ["Name:|Ilse Varnholt|Port:|Orvel", "Boats:|4||"],
    ],
)
@pytest.mark.parametrize("ruled", [False, True])
def test_a_form_gives_each_value_its_label(rows, ruled):
    page = table(*rows, lefts=(72, 150, 300, 380, 500), ruled=ruled)
    assert values(page) == ["Name: Ilse Varnholt", "Port: Orvel", "Boats: 4"]


def test_fields_and_ticks_are_read():
    page = [Text("Name"), field("Ilse Varnholt", 120, 100), Text("Port", top=130), field("Orvel", 72, 144)]
    page += [Text("Insured?", top=170), field(False, 150, 170), Text("Yes", 164, 170)]
    page += [field(True, 210, 170), Text("No", 224, 170)]
    page += [Text("We run", top=220), field("four", 112, 220, 30), Text("boats in all.", 146, 220)]
    assert values(page) == ["Name: Ilse Varnholt", "Port: Orvel", "Insured?: ☐ Yes ☒ No"]
    assert read(page).endswith("\n\nWe run four boats in all.")


def test_a_box_that_is_drawn_with_a_cross_is_ticked():
    squares = Drawn("150 691 9 9 re S 210 691 9 9 re S")
    page = [Text("Insured:"), Text("Yes", 164), Text("No", 224), squares, rule(150, 92, 159, 101)]
    assert values(page) == ["Insured: ☒ Yes ☐ No"]


@pytest.mark.parametrize(
    "page",
    [
        table("Boats|3", "Piers . . . . . . . . .|7", "Fares and fuel|12", "Crews|12"),
        table("1.1|The line runs the boats.", "1.2|The council pays.", "1.3|Either may end this.", lefts=(72, 110)),
        table("[1]|Ash, A. Ferries. 2019.", "[2]|Elm, B. Piers. 2020.", "[3]|Oak, C. Fuel. 2021.", lefts=(72, 110)),
        table("1|See the log.", "2|Ibid., 14.", "3|Ibid., 17.", lefts=(72, 90), top=720, size=8),
        table("cost|= a + b|(1)", "fare|= 2 c|(2)", "loss|= cost - fare|(3)"),
        column(*PROSE) + column(*PROSE, left=320),
        [*table("Riders||", "30||", "20||Ash", "10||", "0|2020|2021"), rule(100, 170, 400, 125)],
    ],
    ids=["contents", "clauses", "references", "footnotes", "formulas", "columns", "chart"],
)
def test_other_things_that_line_up_are_no_table(page):
    assert read(page) == read(page, earlier=True)


def test_what_stands_half_a_line_higher_is_not_raised():
    page = [Text("Sold or laid up in the year"), Text("12.8", 400, 96)]
    assert read(page).split() == [*page[0].words.split(), "12.8"]


def test_too_many_cells_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 11)
    with pytest.raises(InputError, match="over 11 table cells"):
        read(table(*BOATS))


WORDS = [
    "Ash",
    "laid up",
    "412",
    "(3.5)",
    "$",
    "%",
    "2021",
    "Name:",
    "a)",
    "....",
    "Table 1",
    "The crews kept a log of",
]
LEFTS = st.sampled_from([72, 84, 150, 250, 262, 350])
TOPS = st.sampled_from([100, 114, 120, 128, 142, 156, 170, 700, 714])
THINGS = st.one_of(
    *[st.builds(Text, st.sampled_from(WORDS), LEFTS, TOPS, st.just(10), st.booleans(), st.just(""), st.just(False))]
    * 3,
    st.builds(Text, st.sampled_from(WORDS), LEFTS, TOPS, st.sampled_from([0.1, 6, 18]), url=st.just("")),
    st.builds(lambda left, top: rule(left - 4, top + 3, 450, top + 3), LEFTS, TOPS),
    st.builds(lambda left, top: rule(left - 4, top - 11, left - 4, 173), LEFTS, TOPS),
    st.builds(field, st.sampled_from(["Orvel", True]), LEFTS, TOPS),
)


@given(st.lists(THINGS, max_size=40), st.sampled_from([[], table(*BOATS), table(*BOATS, ruled=True)]))
def test_no_glyph_is_lost_or_doubled(things, more):
    data = pdf(things + more, things)
    sheet = sheet_at(data, "a.pdf", 0)
    layouts, rows = tables_on(sheet, [])
    placed = Counter(id(glyph) for row in [*rows, *(layout.glyphs for layout in layouts)] for glyph in row)
    assert {placed[id(glyph)] for row in sheet.rows for glyph in row if glyph.char != "."} <= {1}
    assert pdf_text(data, "a.pdf").count("\f") == 1


def boxes(page, quote, *parts, **options):
    found = PrintedPage(pdf(page), "a.pdf", 1).word_boxes(quote, parts, **options)
    return [(round(box.left), round(box.right)) for box in found]


def test_a_sentence_is_found_over_its_lines():
    page = column("Fog came. The boats carried all pas-", "sengers over. Fares stayed.")
    quote = "all passengers over.[](<https://a.example>)"
    assert boxes(page, quote) == [(240, 258), (264, 288), (72, 114), (120, 150)]
    assert boxes(page, "The piers were closed for the whole winter.") == []


def test_a_sentence_that_runs_on_to_the_next_page_is_found_as_far_as_it_goes():
    assert len(boxes(column(PROSE[0]), " ".join(PROSE))) == len(PROSE[0].split())


@pytest.mark.parametrize(("row", "part"), [("| Oak | 412 | 412 |", (14, 17)), ("Oak 412 412", (8, 11))])
def test_a_cell_is_told_from_an_equal_one_by_its_row(row, part):
    (box,) = PrintedPage(pdf(table(*BOATS)), "a.pdf", 1).word_boxes(row, [part])
    assert box.holds(360, 160)


def test_a_row_that_comes_twice_is_told_by_its_count():
    data = pdf(table(*BOATS, BOATS[1]))
    assert PrintedPage(data, "a.pdf", 1).word_boxes("| Ash | 412 | 38% |", skip=1)[0].holds(80, 174)


@pytest.mark.parametrize("entry", ["", "/Rotate 90", "/Rotate 180", "/Rotate 270 /CropBox [50 300 400 760]"])
@pytest.mark.parametrize("sideways", [False, True])
def test_the_mark_is_on_the_words_however_the_page_lies(entry, sideways):
    data = pdf([Text("Fog came", 100, 300, size=30, sideways=sideways), Drawn(page_entry=entry)])
    page = PrintedPage(data, "a.pdf", 1)
    marks = page.word_boxes("Fog came")
    plain, marked = (Image.open(io.BytesIO(page.marked(each))) for each in ([], marks))
    ink, mark = (picture.getchannel("B").point(lambda blue: blue < 128).getbbox() for picture in (plain, marked))
    assert ink[2] - ink[0] > 4 * (ink[3] - ink[1])
    assert all(0 < abs(inner - outer) < plain.width / 30 for inner, outer in zip(ink, mark, strict=True))


def test_a_page_that_is_not_there_is_named():
    with pytest.raises(InputError, match="has no page 2"):
        PrintedPage(pdf([]), "a.pdf", 2)


def test_a_row_centred_beside_a_wrapped_heading_keeps_its_figures(shared_data):
    text = pdf_text((shared_data / "cells/table-1.pdf").read_bytes(), "a.pdf")
    assert "| Separated, divorced, or widowed | 12.8 | 10.6 | 0.0 | 10.8 | 7.7 | 0.0 |" in text
