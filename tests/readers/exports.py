"""One invented list of two sources, in every format."""

import io
import json
import zipfile
from pathlib import Path

from kit.readers.records.fields import to_source
from kit.readers.records.files import read_export

A = "https://example.org/a"
B = "https://example.org/b"


def workbook(rows, last_row="", more_sheets=()):
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts = {}
    sheets = links = ""
    for number, sheet in enumerate([rows, *more_sheets], 1):
        cells = ("".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row) for row in sheet)
        filled = "".join(f"<row>{row}</row>" for row in cells)
        parts[f"xl/worksheets/{number}.xml"] = f"<worksheet><sheetData>{filled}{last_row}</sheetData></worksheet>"
        sheets += f'<sheet name="S{number}" r:id="s{number}"/>'
        links += f'<Relationship Id="s{number}" Type="{kind}/worksheet" Target="worksheets/{number}.xml"/>'
    parts |= {
        "_rels/.rels": f'<Relationships><Relationship Id="w" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
        "</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{sheets}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


FORMATS = {
    "RIS with a BOM": "\ufeffTY  - JOUR\nTI  - Frost\nER  -\nTY  - JOUR\nT1  - Fan\n noise\nER",
    "RIS through Word": "TY  - JOUR\nTI\xa0 - Frost\nER  -\nTY  - JOUR\nTI  – Fan noise\nER  -\n",
    "CSV from a chat": f"```csv\ntitle,url\nFrost,{A}\nFan noise,{B}\n```\n",
    "PubMed": "PMID- 1\nTI  - Frost\n\nPMID- 2\nTI  - Fan\n      noise\n",
    "PubMed through Word": "PMID- 1\nTI  – Frost\n\nPMID- 2\nTI  – Fan noise\n",
    "JSON from a chat": '```json\n[{"title": "Frost"}, {"title": "Fan noise"}]\n```\n',
    "TSV from Excel": 'Title\tYear\nFrost\t2020\n"Fan\tnoise"\t2021\n',
    "Web of Science": "FN Export\nPT J\nTI Frost\nER\n\nPT J\nTI Fan\n   noise\nER\nEF\n",
    "EndNote": "%0 Report\n%T Frost\n\n%0 Book\n%T Fan noise\n",
    "RefWorks": "RT Journal Article\nT1 Frost\n\nRT Book, Whole\nT1 Fan noise\n",
    "EndNote XML": '<?xml version="1.0"?>\n<xml><records>\n<record><titles><title>Frost</title></titles></record>\n'
    "<record><titles><title><style>Fan </style><style>noise</style></title></titles></record>\n</records></xml>",
    "BibTeX": '@book{a, title={{Frost}}}\n@Misc{a, TITLE="Fan noise"}',
    "CSL JSON": json.dumps([{"title": "Frost", "issued": {"date-parts": [[2025]]}}, {"title": "Fan noise"}]),
    "CSV under a title": f"My list;\r\n;\r\nTITLE ;Link\r\nFrost;{A}\r\n;\r\nFan noise;{B}\r\n",
    "TSV": f"Article Title\tURL\nFrost\t{A}\nFan noise\t{B}\n".encode("utf-16"),
    "a person's own headers": f"What,Where\nFrost,{A}\nFan noise,{B}\n",
    "Excel": workbook([["Reading list"], ["Title", "URL"], ["Frost", A], ["Fan noise", B]]),
    "bookmarks": f'<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><A HREF="{A}">Frost</A><DT><A HREF="{B}">Fan noise</A>',
    "Markdown": f"# Reading\n\n- [Frost]({A}): data\n- [Fan noise]({B})\n",
    "Markdown references": f"- [Frost][1]\n- [Fan noise]\n\n[1]: {A}\n[fan noise]: <{B}> 'A title'\n",
    "Markdown table": f"| Name | Notes |\n| --- | --- |\n| [Frost]({A}) | data |\n| [Fan noise]({B}) | |\n",
    "links from a chat": f"Sources:\n- [Frost]({A})\n- [Fan noise]({B})\n",
    "inventory from a chat": "Voilà.\n```yaml\nsources:\n\t- source_name: Frost\n\t- source_name: Fan noise\n```\n",
    "inventory": f"sources:\n- source_name: Frost\n- {{Source Name: Fan noise, source_url: '{B}'}}\n",
}


def read(content):
    """The sources, and each problem's line and message."""
    items, problems = read_export(content.encode() if isinstance(content, str) else content, Path("export"))
    return list(map(to_source, items)), [(problem.line, problem.message) for problem in problems]
