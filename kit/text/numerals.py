"""The value of a number in digits, in English words, or in Korean or Chinese."""

import re
from functools import cache

from kit.store.yamlfile import template

_EXACT = 0.001  # The step of a rank, since 2.52 does not round to "third".
_FIRST_GROUP = r"[1-9]\d{0,2}"
_WAYS_WITH_DIGITS = (
    rf"{_FIRST_GROUP}(?:(?:,\d{{3}}){{1,5}}|(?:,\d\d){{1,5}},\d{{3}})(?:\.\d{{1,9}})?",  # 41,200.5, or India's 4,12,000
    rf"{_FIRST_GROUP}(?:(?:\.\d{{3}}){{1,5}},\d{{1,9}}|(?:\.\d{{3}}){{2,5}})",  # 41.200,5 or 4.120.000
    rf"{_FIRST_GROUP}(?:[ '’]\d{{3}}){{1,5}}(?:\.\d{{1,9}}|,\d\d?)?(?!,\d)",  # 41 200 or 41'200
    r"(?:\d{1,18},\d\d?|\d,\d{3,9})(?!,\d)",  # 41,2 or 0,412
    r"\d{1,18}(?:\.\d{1,9})?",
    r"(?<![^\s($€£-])\.\d{1,9}",  # .5
)
IN_DIGITS = rf"(?:{'|'.join(_WAYS_WITH_DIGITS)})(?!\d)"
_COMMAS_BETWEEN_GROUPS = re.compile(rf"{_FIRST_GROUP}(,\d\d\d?)*,\d{{3}}(\.\d+)?")

_HANZI = "一二三四五六七八九两兩"
_HANGUL = "일이삼사오육칠팔구"
_DIGITS = {
    **{character: value for row in ("零一二三四五六七八九", f"영{_HANGUL}") for value, character in enumerate(row)},
    "〇": 0,
    "两": 2,
    "兩": 2,
}
_PLACES = {"십": 10, "十": 10, "백": 100, "百": 100, "천": 1000, "千": 1000}
# These count in groups of four digits: 2조 5천억 is 2 of the third group and 5,000 of the second.
_MYRIADS = {
    **dict.fromkeys(("万亿", "萬億", "조"), 10**12),
    **dict.fromkeys("억亿億", 10**8),
    **dict.fromkeys("만万萬", 10**4),
}
_ANY_PLACE = "[십백천만억조十百千万萬亿億]"
AND_A_BIT = "[多余餘여]"  # 30多万 is 300,000 and a bit.

# What stands before the character for a place: 2,300, 1.5 or 三.
_COUNT = rf"(?:\d{{1,3}}(?:,\d{{3}}){{1,3}}|\d{{1,12}}(?:\.\d{{1,9}})?|零?[{_HANZI}])"
_DECIMALS = rf"(?:[点點][零{_HANZI}]+)"
_NO_OTHER_NUMBER = r"(?![\d,.년월일年月日%])"
_THOUSANDS = rf"{_COUNT} ?[천千](?![瓦克米])(?: (?=\d{{1,3}}(?!천){_NO_OTHER_NUMBER}))?"  # 千瓦 is a kilowatt.
_HUNDREDS = rf"{_COUNT}[백百](?: (?=\d\d?(?![백천]){_NO_OTHER_NUMBER}))?"
# A number below 10,000, place by place: 3천 5백, or 三十五.
_GROUP = rf"(?=[\d零{_HANZI}十])(?:{_THOUSANDS})?(?:{_HUNDREDS})?(?:{_COUNT}?[십十])?{_COUNT}?{_DECIMALS}?"


def _group_of(myriad: str, this_or_larger: str) -> str:
    """After a space, the amount goes on only with a smaller group: not with another amount, nor with a date."""
    goes_on = rf"(?: (?=\d)(?![\d,.십백천]{{1,20}}[{this_or_larger}년월일年月日%]))?"
    return rf"(?:{_GROUP}{AND_A_BIT}? ?(?:{myriad}){goes_on})?"


_WITH_PLACES = (
    # It begins with a place. 十分 means "very".
    rf"(?={_COUNT}{_DECIMALS}?{AND_A_BIT}? ?{_ANY_PLACE}(?![瓦克米])|十(?!分))"
    + _group_of("조|万亿|萬億", "조")
    + _group_of("억|亿|億", "조억亿億")
    + _group_of("만|万|萬", "조억亿億만万萬")
    + rf"(?:{_GROUP})?"
    + rf"(?:(?<=[\d{_HANZI}])|(?<={_ANY_PLACE}))"  # It does not end in a space.
)
# A digit by itself is part of many words, so it counts only before a counter, in a percentage or in a range.
_COUNTER = "[个所家名人年倍次天成]"
_COUNTED_DIGIT = rf"(?!一)[{_HANZI}](?={_COUNTER}|[{_HANZI}](?:{_ANY_PLACE}|{_COUNTER}))"
_DIGIT_IN_A_RANGE = rf"[{_HANZI}](?=[到至~][{_HANZI}十])|(?<=[{_HANZI}][到至~])[{_HANZI}]"
_PERCENT_DIGIT = rf"(?<=百分之)[零{_HANZI}]{_DECIMALS}?"
_YEAR_BY_DIGITS = rf"(?:一九|二[〇零])[〇零{_HANZI}]{{2}}"

# Korean's syllables for numbers make other words too: 구조 is "structure". So they count before a counter, which ends
# its word but for a particle, or where three of them stand together.
_KOREAN_COUNTER = (
    "(?:원|달러|유로|명|개월|개|건|톤|대|곳|배|가구|권|채|척|마리|살|년|시간|퍼센트)"
    "(?:[이가은는을를의에과와도만으로씩입였]|(?![가-힣]))"
)
_HANGUL_PLACE = rf"[{_HANGUL}]?[십백천만억조]"
_HANGUL_PLACES = rf"{_HANGUL_PLACE}(?:(?:(?<=[천만억조]) )?{_HANGUL_PLACE}){{0,15}}[{_HANGUL}]?"
_IN_HANGUL = (
    rf"(?<![가-힣])(?:\d{{1,4}}[만억조] ?)?"
    rf"(?:{_HANGUL_PLACES}(?= {_KOREAN_COUNTER}|(?<=[가-힣]{{2}}){_KOREAN_COUNTER})"
    rf"|[{_HANGUL}][십백천]{_HANGUL_PLACES}(?<![이일]))"
)
_NATIVE_ONES = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉")
_NATIVE_TENS = ("열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔")
_NATIVE = {
    **{word: value for value, word in enumerate(_NATIVE_ONES, 1)},
    **{word: 10 * value for value, word in enumerate(_NATIVE_TENS, 1)},
    "스무": 20,
}
_NATIVE_WORD = "|".join(_NATIVE)
_IN_NATIVE_KOREAN = rf"(?<![가-힣])(?!한)(?:{_NATIVE_WORD}){{1,2}}(?= {_KOREAN_COUNTER})"  # 한 alone is also "a".

IN_CHARACTERS = "|".join(
    (_YEAR_BY_DIGITS, _IN_HANGUL, _IN_NATIVE_KOREAN, _WITH_PLACES, _PERCENT_DIGIT, _COUNTED_DIGIT, _DIGIT_IN_A_RANGE)
)
_PIECE = re.compile(rf"万亿|萬億|{_NATIVE_WORD}|{_DECIMALS}|[\d,.]+|(?!{AND_A_BIT})\S")
_LAST_PLACE_UNSAID = re.compile(rf"([百千万萬])[{_HANZI}]$")  # 一万五 is short for 一万五千.


def in_digits(digits: str) -> tuple[float, float]:
    """The value, and the size of its last digit. Of the two readings of 1.200 or 1,200, this is the English one."""
    plain = re.sub("[ '’]", "", digits)
    if _COMMAS_BETWEEN_GROUPS.fullmatch(plain):
        plain = plain.replace(",", "")
    elif "," in plain or plain.count(".") > 1:
        plain = plain.replace(".", "").replace(",", ".")
    decimals = plain.partition(".")[2]
    return float(plain), 10.0 ** -len(decimals)


def in_characters(text: str) -> tuple[float, float]:
    """The value of such as 2조 5천억, 오천만 or 三万五千, and the size of its last digit."""
    if re.fullmatch(_YEAR_BY_DIGITS, text):
        return float(_digit_by_digit(text)), 0
    if short := _LAST_PLACE_UNSAID.search(text):
        text += {"百": "十", "千": "百"}.get(short[1], "千")
    total = 0.0  # Of the groups that a myriad has closed.
    group = 0.0  # Of the places since then.
    count = 0.0  # Waits for its place.
    step = 1.0
    for piece in _PIECE.findall(text):
        if piece in _MYRIADS:
            total += (group + count or 1) * _MYRIADS[piece]
            step *= _MYRIADS[piece]
            group = count = 0
        elif piece in _PLACES:
            group += (count or 1) * _PLACES[piece]
            step = step * 1000 if _PLACES[piece] == 1000 else 1  # 3천 is rounded, as 3 thousand is, and 三十 is not.
            count = 0
        elif piece in _NATIVE:
            group += _NATIVE[piece]
        elif piece in _DIGITS:
            count = _DIGITS[piece]
            step = 1
        elif piece[0] in "点點":
            fraction, step = in_digits(f".{_digit_by_digit(piece[1:])}")
            count += fraction
        else:
            count, step = in_digits(piece)
    return total + group + count, step


def _digit_by_digit(characters: str) -> str:
    return "".join(str(_DIGITS[character]) for character in characters)


def in_words(words: str) -> tuple[float, float]:
    """The value of such as "two hundred and five" or "half a million", and the size of its last word."""
    scales = template("figures.yaml")["scales"]
    total = 0.0  # Of the groups that a thousand or a million has closed.
    group = 0.0
    step = 1.0
    for word in re.split("[- ]", words.casefold()):
        if word in _word_values():
            group += _word_values()[word]
            step = 0.1 if word == "half" else 1
        elif word in ("dozen", "hundred"):
            group = (group or 1) * scales[word]
            step *= scales[word]
        elif word in scales:
            total = total + group * scales[word] if group else (total or 1) * scales[word]
            step *= scales[word]
            group = 0
    is_a_rank = words.casefold() in template("figures.yaml")["ordinals"].split()
    return total + group, _EXACT if is_a_rank else step


def closing_scales(amount: str) -> list[float]:
    """What the end of an amount multiplies by, largest first. For 5천만, that is 천만 and then 만."""
    scales = template("figures.yaml")["scales"] | _PLACES | _MYRIADS
    factors = [1.0]
    for piece in reversed(re.findall(r"[a-z]+|\S", amount.casefold())):
        if piece not in scales:
            break
        factors.insert(0, factors[0] * scales[piece])
    return factors


def words_pattern() -> str:
    spelled = template("figures.yaml")
    small = "|".join(spelled["numbers"].split()[1:])
    tens = "|".join(spelled["tens"].split())
    ordinals = "|".join(spelled["ordinals"].split())
    large = "(?:thousand|million|billion|trillion)"
    scale = f"(?:dozen|hundred|{large})"
    count = rf"(?:(?:{tens})(?:[- ](?:{small}))?|{small})\b"
    first = rf"(?:{count}(?: and a half)?|(?:half |(?<!of ))a(?= {scale}\b))"
    # "And" goes on with the number, unless another number of the same size follows it.
    after_hundred = rf"hundred(?:(?: and)? {count}(?! hundred))?"
    after_thousand = rf"thousand(?: and)? {count}(?! {scale})"
    after_large = rf"{large}(?: {count}(?= {scale}))?"
    return rf"\b(?a:{first}(?:[- ](?:dozen|{after_hundred}|{after_thousand}|{after_large})){{0,8}}|{ordinals})\b"


@cache
def _word_values() -> dict[str, float]:
    """The lists count from zero, and that of the tens from twenty."""
    spelled = template("figures.yaml")
    numbers = {word: value for value, word in enumerate(spelled["numbers"].split())}
    ordinals = {word: value for value, word in enumerate(spelled["ordinals"].split())}
    tens = {word: 10 * value for value, word in enumerate(spelled["tens"].split(), 2)}
    return {**numbers, **ordinals, **tens, "half": 0.5}
