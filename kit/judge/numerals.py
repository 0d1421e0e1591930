"""The value of a number in digits, in English words, or with the Korean and Chinese characters for its places."""

import re
from functools import cache

from kit.store.yamlfile import template

_HANZI_DIGITS = {character: value for value, character in enumerate("零一二三四五六七八九")} | {"两": 2}
_PLACES = {"십": 10, "十": 10, "백": 100, "百": 100, "천": 1000, "千": 1000}
# These count in groups of four digits: 2조 5천억 is 2 of the third group and 5,000 of the second.
_MYRIADS = {"万亿": 10**12, "조": 10**12, "억": 10**8, "亿": 10**8, "만": 10**4, "万": 10**4}

# What stands before the character for a place: 2,300, 1.5 or 三.
_COUNT = r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12}(?:\.\d{1,9})?|零?[一二三四五六七八九两])"
_THOUSANDS = rf"{_COUNT} ?[천千](?![瓦克米])"  # 千瓦 is a kilowatt.
# A number below 10,000, place by place: 3천5백, or 三十五.
_GROUP = rf"(?=[\d零一二三四五六七八九两十])(?:{_THOUSANDS})?(?:{_COUNT}[백百])?(?:{_COUNT}?[십十])?{_COUNT}?"


def _group_of(myriad: str, this_or_larger: str) -> str:
    """After a space, the amount goes on only with a smaller group: not with another amount, nor with a date."""
    goes_on = rf"(?: (?=\d)(?![\d,.십백천]{{1,20}}[{this_or_larger}년월일年月日%]))?"
    return rf"(?:{_GROUP} ?(?:{myriad}){goes_on})?"


_WITH_PLACES = (
    rf"(?={_COUNT} ?[십백천만억조十百千万亿](?![瓦克米])|十(?!分))"  # It begins with a place. 十分 means "very".
    + _group_of("조|万亿", "조")
    + _group_of("억|亿", "조억亿")
    + _group_of("만|万", "조억亿만万")
    + rf"(?:{_GROUP})?"
    + r"(?<=[\d십백천만억조十百千万亿一二三四五六七八九])"  # It does not end in a space.
)
# A digit by itself is part of many words, so it counts only before a counter or in a percentage.
_COUNTED_DIGIT = "[二三四五六七八九两](?=[个所家名人年倍次天])"
_PERCENT_DIGIT = "(?<=百分之)[一二三四五六七八九]"
IN_CHARACTERS = f"(?:{_WITH_PLACES}|{_COUNTED_DIGIT}|{_PERCENT_DIGIT})"
_PIECE = re.compile(r"万亿|[\d,.]+|\S")


def in_digits(digits: str) -> tuple[float, float]:
    """The value, and the size of its last digit."""
    plain = re.sub(r",(?=\d{3})", "", digits).replace(",", ".")
    decimals = plain.partition(".")[2]
    return float(plain), 10.0 ** -len(decimals)


def in_characters(text: str) -> tuple[float, float]:
    """The value of such as 2조 5천억 or 三万五千, and the size of its last digit."""
    total = 0.0  # Of the groups that a myriad has closed.
    group = 0.0  # Of the places since then.
    count = 0.0  # Waits for its place.
    step = 1.0
    for piece in _PIECE.findall(text):
        if piece in _MYRIADS:
            total += (group + count) * _MYRIADS[piece]
            step *= _MYRIADS[piece]
            group = count = 0
        elif piece in _PLACES:
            group += (count or 1) * _PLACES[piece]
            step = step * 1000 if _PLACES[piece] == 1000 else 1  # 3천 is rounded, as 3 thousand is, and 三十 is not.
            count = 0
        elif piece in _HANZI_DIGITS:
            count = _HANZI_DIGITS[piece]
            step = 1
        else:
            count, step = in_digits(piece)
    return total + group + count, step


def in_words(words: str) -> float:
    return sum(_word_values()[word] for word in re.split("[- ]", words.casefold()))


def words_pattern() -> str:
    spelled = template("figures.yaml")
    small = "|".join(spelled["numbers"].split()[1:])
    tens = "|".join(spelled["tens"].split())
    ordinals = "|".join(spelled["ordinals"].split())
    return rf"\b(?a:(?:{tens})(?:[- ](?:{small}))?|{small}|{ordinals})\b"


@cache
def _word_values() -> dict[str, int]:
    """The lists count from zero, and that of the tens from twenty."""
    spelled = template("figures.yaml")
    numbers = {word: value for value, word in enumerate(spelled["numbers"].split())}
    ordinals = {word: value for value, word in enumerate(spelled["ordinals"].split())}
    tens = {word: 10 * value for value, word in enumerate(spelled["tens"].split(), 2)}
    return numbers | ordinals | tens
