"""Which encoding a text was saved in."""

import codecs
import re
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    pass

# What Excel and Notepad save in on Western, Korean, Chinese and Japanese Windows.
_CANDIDATES = ["cp1252", "cp949", "gb18030", "cp932"]
# Pages that declare the first are written in the second, and browsers read them so.
_SUPERSETS = {
    "ascii": "cp1252",
    "latin_1": "cp1252",
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
}
# Other encodings give a valid UTF-8 letter only by chance, and far fewer of them than invalid bytes.
_LETTERS_FOR_A_BAD_BYTE = 4
# A run of plain letters, of which 20 at each end are context enough. More would thin out the letters that tell.
_LONG_ASCII = re.compile(rb"([\0-\x7f]{20})[\0-\x7f]+([\0-\x7f]{20})")
# The detector scores each reading by how garbled it looks, from 0 to 1. Past the first figure, its own default, a
# reading is no text. Within the second, one rare letter among twenty decides which of two comes first.
_MOST_GARBLED = 0.2
_CLEAR_LEAD = 0.05
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,10}[^\0-\x7f]\w{0,10}")


class Charset(NamedTuple):
    name: str
    guess: str = ""
    """What a word reads as, where nothing but the letters shows the encoding."""
    is_doubtful: bool = False
    """Whether the bytes fit several encodings, or none well."""


def charset_of(data: bytes, declared: str = "") -> Charset:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return Charset("utf_32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return Charset("utf_16")
    if data.isascii():
        return Charset(_codec_named(declared) or "utf_8")
    if data.startswith(codecs.BOM_UTF8) or _is_utf8(data):
        return Charset("utf_8")
    if codec := _codec_named(declared) or _codec_named(_declared_inside(data)):
        return Charset(codec)
    return _detected(data)


def _is_utf8(data: bytes) -> bool:
    """Also where it was cut off inside a letter, or a stray byte got in."""
    text = data.decode(errors="ignore")
    bad_bytes = len(data) - len(text.encode())
    letters = len(text) - len(text.encode("ascii", errors="ignore"))
    return letters >= _LETTERS_FOR_A_BAD_BYTE * bad_bytes


def _codec_named(name: str) -> str:
    """Empty for a name that no charset has, and for UTF-8, which the bytes show better than a label."""
    if not name:
        return ""
    from charset_normalizer.constant import IANA_SUPPORTED
    from charset_normalizer.utils import iana_name

    codec = iana_name(name.strip(" \"'"), strict=False)
    if codec not in IANA_SUPPORTED or codec in ("utf_7", "utf_8"):
        return ""
    return _SUPERSETS.get(codec, codec)


def _declared_inside(data: bytes) -> str:
    from bs4.dammit import EncodingDetector

    name = EncodingDetector.find_declared_encoding(data, is_html=True) or ""
    # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    return "" if name.startswith("utf") else name


def _detected(data: bytes) -> Charset:
    from charset_normalizer import from_bytes

    # The detector reads a few samples, which in a long file would miss its few accented letters.
    telling = _LONG_ASCII.sub(rb"\1 \2", data)
    matches = list(from_bytes(telling, cp_isolation=_CANDIDATES, threshold=1))
    if not matches:
        return Charset("cp1252", _first_word(telling, "cp1252"), is_doubtful=True)
    best = matches[0]
    likely = [match.encoding for match in matches if match.chaos < best.chaos + _CLEAR_LEAD]
    guess = " or ".join(_first_word(telling, name) for name in likely)
    return Charset(best.encoding, guess, is_doubtful=len(likely) > 1 or best.chaos > _MOST_GARBLED)


def _first_word(data: bytes, codec: str) -> str:
    word = next(_FOREIGN_WORD.finditer(data.decode(codec, errors="replace")))
    return f"“{word[0]}” ({codec})"
