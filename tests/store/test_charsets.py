"""Bytes to text. Every text is invented."""

import random

import pytest

from kit.store.files import decode

FILLER = "Frost on outdoor coils,https://example.org/a,Field data from one valley\n" * 400
KOREAN = "한랭지에서 히트펌프의 난방 효율에 관한 연구"


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Müller’s café in São Paulo", "cp1252"),
        (KOREAN, "cp949"),
        ("寒冷地区空气源热泵的供暖效率研究\n住宅室外机的噪声投诉与对策", "gb18030"),  # A few words may be Korean too.
        ("寒冷地におけるヒートポンプの暖房効率", "cp932"),
        ("Müller", "utf-16"),
        ("é ™ ±± ¶¶¶ ǂǂ", "utf-8"),
    ],
)
def test_a_few_letters_in_a_long_file_are_read_right(words, encoding):
    text = f"{FILLER}{words}\n{FILLER * 2}"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding", "declared"),
    [
        ("Тепловой насос", "cp1251", "Windows-1251"),
        ("“Frost”", "cp1252", "ISO-8859-1"),
        ("똠방", "cp949", "euc-kr"),
        ("暖房", "iso2022_jp", "iso-2022-jp"),
        ('<meta charset="koi8-r">Насос', "koi8_r", ""),
        ('<?xml version="1.0" encoding="ISO-8859-2"?>Łódź', "iso8859_2", ""),
        ('<meta charset="koi8-r">Насос', "cp1251", "cp1251"),
        ('<meta charset="koi8-r">Café', "utf-8", "iso-8859-1"),
        (f'<meta charset="utf-16">{KOREAN}', "cp949", "utf-8"),
        *((KOREAN, "cp949", name) for name in ("nonsense", "hex", "idna", "\0", "한")),
    ],
)
def test_a_declared_charset_comes_first_unless_it_cannot_be_right(text, encoding, declared):
    assert decode(text.encode(encoding), declared) == text


def test_utf8_that_is_cut_inside_a_letter_loses_only_that_letter():
    assert decode(KOREAN.encode()[:-1]) == f"{KOREAN[:-1]}\ufffd"


def test_binary_data_keeps_the_nul_by_which_it_is_refused():
    chance = random.Random(0)
    assert all("\0" in decode(b"\x89\0" + chance.randbytes(size)) for size in range(0, 3000, 100))


def test_bytes_that_fit_several_encodings_are_not_guessed_in_silence(notices):
    decode(KOREAN.encode("cp949"))
    decode("热泵".encode("gbk"), declared="gbk")
    assert notices == []
    decode("热泵".encode("gbk"))
    assert "“热泵” (gb18030)" in notices[0] and "save it as UTF-8" in notices[0]
