"""A file is read right, or the kit says what is ambiguous. Every record is invented."""

import pytest

from kit import InputError
from tests.readers.exports import FORMATS, A, B, read, workbook

GERMAN = "Verfasser,Titel des Werks,Jahr,Fundstelle\n"
BIBTEX = "@book{x,\n title={Another}}"
RIS = "TY  - JOUR\nTI  - Another\nER  -"
READ_RIGHT = {
    "BibTeX in a cell": f'Title,URL,Cite\nFrost,{A},"\n{BIBTEX}"\nFan noise,{B},\n',
    "BibTeX in the first cell": f"Cite\tTitle\tURL\n@book{{x, title={{Y}}}}\tFrost\t{A}\n\tFan noise\t{B}\n",
    "BibTeX under unknown headers": f'Werk,Fundstelle,Zitat\nFrost,{A},"\n{BIBTEX}"\nFan noise,{B},\n',
    "RIS in a cell": f'Title,URL,Cite\nFrost,{A},"See\n{RIS}"\nFan noise,{B},\n',
    "an inventory's key in a cell": f'Title,URL,Notes\nFrost,{A},"Ask.\nSources: two"\nFan noise,{B},\n',
    "a Markdown table in a cell": f'Title,URL,Notes\nFrost,{A},"See\na|b\n-|-\n1|2"\nFan noise,{B},\n',
    "authors first": f'{GERMAN}"Holm, Ana",Frost,2021,{A}\nBerg B,Fan noise,2022,{B}\n',
    "bodies first": f"{GERMAN}Amt,Frost,2021,{A}\nRat,Fan noise,2022,{B}\n",
    "authors under Name": f'Name,Werk,Link\n"Holm, Ana",Frost,{A}\n"Berg, Bo",Fan noise,{B}\n',
    "no header": f"Holm, Ana;Frost;2021;{A}\nBerg, Bo;Fan noise;2022;{B}\n",
    "no header, address first": f"{A},Frost\n{B},Fan noise\n",
    "words around the address": f"Werk,Fundstelle\nFrost,siehe {A}\nFan noise,online: {B}\n",
    "many known headers but the title's": f"Author,Year,Journal,Werk,URL\nA,2021,J,Frost,{A}\nB,2022,J,Fan noise,{B}\n",
    "two tables": f"Title,URL\nFrost,{A}\n\nLink,Year,Title\n{B},2021,Fan noise\n",
    "a table and a list": f"# Reading\n\n| Title | URL |\n|-|-|\n| Frost | {A} |\n\n## More\n- [Fan noise]({B})\n",
    "a heading that could be a header": f"- [Frost]({A})\n\n## Links\n\n- [Fan noise]({B})\n",
    "a bar in a cell": f"| Notes | Title | URL |\n|-|-|-|\n| a \\| b | Frost | {A} |\n| | Fan noise | {B} |\n",
    "a second sheet": workbook([["Title", "URL"], ["Frost", A]], more_sheets=[[], [["Werk", "Ort"], ["Fan noise", B]]]),
}


@pytest.mark.parametrize("name", READ_RIGHT)
def test_an_unusual_table_is_read_right(name):
    sources, problems = read(READ_RIGHT[name])
    assert ([(source.title, source.url) for source in sources], problems) == ([("Frost", A), ("Fan noise", B)], [])


def test_columns_that_are_read_by_their_cells_are_named(notices):
    (source, _), _ = read(READ_RIGHT["authors first"])
    assert (source.authors, source.year) == (["Holm, Ana"], 2021)
    assert '"Verfasser" as authors, "Titel des Werks" as title, "Jahr" as year, "Fundstelle" as url' in notices[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"Verfasser,Werk,Fundstelle\nAna Holm,Frost,{A}\n", '"Verfasser" or "Werk" holds the titles'),
        (f"URL,Bemerkung\n{A},Dull\n", '"Bemerkung" holds the titles'),
        (f"Ana Holm,Frost,{A}\n", "column 1 or column 2 holds the titles"),
        ("Posten,Betrag\nReise,200\n", 'head the titles "Title"'),
    ],
)
def test_where_the_titles_are_unclear_the_columns_are_named(text, words):
    with pytest.raises(InputError, match=words):
        read(text)


@pytest.mark.parametrize("header", ["Werk,Jahr,Fundstelle\n", "Title,Jahr,Fundstelle\n", ""])
@pytest.mark.parametrize("above", [1, 50])
def test_rows_above_the_first_address_are_sources(header, above):
    sources, problems = read(header + "Frost,2021,\n" * above + f"Fan noise,2022,{B}\n")
    assert ([source.title for source in sources], sources[-1].url, problems) == (
        ["Frost"] * above + ["Fan noise"],
        B,
        [],
    )


def test_a_record_with_a_headers_word_in_it_is_no_header():
    sources, _ = read(f"Titel des Werks,Typ,Ort\nFrost on coils,Website,\nFan noise,Buch,{B}\n")
    assert [source.title for source in sources] == ["Frost on coils", "Fan noise"]


@pytest.mark.parametrize(
    ("content", "titles", "line", "words"),
    [
        (workbook([["Title"], ["Frost"]], more_sheets=[[["Wer", "Was"], ["Ana", "Lärm"]]]), ["Frost"], 1, 'sheet "S2"'),
        (f"[Frost]({A})\n\n“Fan noise”\n", ["Frost"], 3, "no address"),
        (f"Costs,{B}\nTitle,URL\nFrost,{A}\n", ["Frost"], 1, "above the header"),
        (f"{BIBTEX}\n\n- [Frost]({A})\n", ["Another"], 4, "in no BibTeX entry"),
        (f"{RIS}\n{BIBTEX}\n", ["Another"], 4, "another format"),
        (f"{BIBTEX}\n{RIS}\n", ["Another"], 3, "another format"),
        ("title\n히트펌프\nCaf".encode() + b"\xe9\n", ["히트펌프", "Caf�"], 3, "another encoding"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_left_out_or_damaged_is_reported(content, titles, line, words):
    sources, [(reported_line, message)] = read(content)
    assert ([source.title for source in sources], reported_line) == (titles, line) and words in message


def test_several_addresses_in_a_row_are_all_sources():
    sources, _ = read(f"{A}, {B}\n")
    assert [source.url for source in sources] == [A, B]
    sources, _ = read("10.5555/a; 10.5555/b\n")
    assert [source.doi for source in sources] == ["10.5555/a", "10.5555/b"]


@pytest.mark.parametrize(
    ("title", "encoding", "words"),
    [("热泵", "gbk", "“热泵”"), ("환율", "cp949", "“환율”"), ("Тепловые насосы в холодном климате", "cp1251", "UTF-8")],
)
def test_an_unclear_encoding_is_refused_with_its_readings(title, encoding, words):
    with pytest.raises(InputError, match=f"encoding is unclear.*{words}"):
        read(f"title,url\n{title},{A}\n".encode(encoding))


def test_a_guessed_encoding_is_named(notices):
    (source, _), _ = read(FORMATS["EndNote"].replace("Frost", "Böden").encode("cp1252"))
    assert source.title == "Böden" and "“Böden” (cp1252)" in notices[0]
