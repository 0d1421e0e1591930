"""Formats that are not read, each with what to do instead."""

_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # Starts a compound file, which holds named streams.
_OLD_HANGUL = "is a Hangul file in the old format (.hwp). Save it as .hwpx or PDF."
_SPREADSHEET = "Save it as PDF or CSV. If it lists sources, use `axiskit import`."
# By the bytes that the file starts with.
_BY_START = {
    (b"HWP Document File V",): _OLD_HANGUL,
    (b"{\\rtf",): "is a Rich Text file (.rtf). Save it as .docx or PDF.",
    (b"bplist00",): "is a Safari web archive, or another Apple property list. Save the page as PDF or as its source.",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"): (
        "is a picture, and there is no text recognition. Save its text in a file."
    ),
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"): "is an archive. Unpack it, and add its folder.",
}
# By a stream that the file holds. A workbook is last, as the others often embed one.
_BY_STREAM = {
    "EncryptedPackage": "is an Office file that is locked. Save it with no password.",
    "HwpSummaryInformation": _OLD_HANGUL,
    "__properties_version1.0": "is an Outlook message (.msg). Save it as PDF or HTML.",
    "PowerPoint Document": "is a PowerPoint file in the old format (.ppt). Save it as .pptx or PDF.",
    "WordDocument": "is a Word file in the old format (.doc). Save it as .docx or PDF.",
    "Workbook": f"is an Excel workbook (.xls). {_SPREADSHEET}",
}
# By how the name of a member of the zip starts.
_BY_MEMBER = {
    "xl/": f"is an Excel workbook (.xlsx). {_SPREADSHEET}",
    "content.xml": "is an OpenDocument file (.odt, .odp or .ods). Save it as .docx, .pptx or PDF.",
    "META-INF/container.xml": "is an e-book (.epub). Save it as PDF.",
    "Index/Document.iwa": "is a Pages, Keynote or Numbers file. Export it as .docx, .pptx or PDF.",
}


def why_unread(data: bytes) -> str:
    """Nothing when it may be text."""
    if data.startswith(_OLD_OFFICE):
        named = (reason for stream, reason in _BY_STREAM.items() if stream.encode("utf-16-le") in data)
        return next(named, "is in an old Office or Hangul format. Save it as .docx, .pptx, .hwpx or PDF.")
    return next((reason for starts, reason in _BY_START.items() if data.startswith(starts)), "")


def why_zip_unread(members: list[str]) -> str:
    """Nothing when it may be a Word file."""
    for start, reason in _BY_MEMBER.items():
        if any(member.startswith(start) for member in members):
            return reason
    if "_rels/.rels" in members or "word/document.xml" in members:
        return ""
    return "is a zip archive. Unpack it, and add its folder."
