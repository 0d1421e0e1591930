# How figures are spelled. A unit is [what it measures, its size], so that 1.5 km matches 1,500 m.
scales: {dozen: 12, hundred: 100, thousand: 1.0e+3, million: 1.0e+6, billion: 1.0e+9, trillion: 1.0e+12,
  lakh: 1.0e+5, lakhs: 1.0e+5, crore: 1.0e+7, crores: 1.0e+7, millions: 1.0e+6, millionen: 1.0e+6, millones: 1.0e+6,
  milliard: 1.0e+9, milliards: 1.0e+9, milliarde: 1.0e+9, milliarden: 1.0e+9, mio: 1.0e+6, mrd: 1.0e+9, trn: 1.0e+12,
  mln: 1.0e+6, mn: 1.0e+6, bln: 1.0e+9, bn: 1.0e+9, tn: 1.0e+12, k: 1.0e+3, m: 1.0e+6, b: 1.0e+9, t: 1.0e+12}
numbers: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen
ordinals: zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
tens: twenty thirty forty fifty sixty seventy eighty ninety
# These are told from the currencies that have a sign, and not from each other.
other_currencies: &other_currencies "(?-i:SEK|NOK|DKK|PLN|CZK|HUF|TRY|RUB|ZAR|NGN|KES|GHS|EGP|AED|BRL|IDR|MYR|THB|VND|PKR)"
units:
  "percentage points?|of a (?:percentage )?point|%p|pp|퍼센트포인트|个百分点": [points, 1]
  "basis points?|bps": [points, 0.01]
  "‰": [percent, 0.1]
  "(?<![\\d.]\\d)成(?![为员功立本])": [percent, 10]
  "%|per ?cent|prozent|퍼센트|百分之": [percent, 1]
  "usd|dollars?|달러|美元|\\$": [dollar, 1]
  "eur|euros?|유로|欧元|€": [euro, 1]
  "gbp|£": [pound, 1]
  "krw|won|원|₩": [won, 1]
  "rmb|cny|yuan|元|¥": [yuan, 1]
  "inr|rs\\.?|rupees?|₹": [rupee, 1]
  "chf|francs?": [franc, 1]
  *other_currencies : [money, 1]
  "km|kilomet(?:er|re)s?|킬로미터|公里|千米": [length, 1000]
  "miles?": [length, 1609.344]
  "m|met(?:er|re)s?|미터|米": [length, 1]
  "ft|feet|foot": [length, 0.3048]
  "cm": [length, 0.01]
  "mm": [length, 0.001]
  "megatonnes?|(?-i:Mt)": [mass, 1.0e+9]
  "kilotonnes?|(?-i:kt)": [mass, 1.0e+6]
  "tonnes?|tons?|톤|吨": [mass, 1000]
  "kg|kilograms?|公斤|千克": [mass, 1]
  "g|grams?": [mass, 0.001]
  "mg": [mass, 0.000001]
  "twh": [energy, 1.0e+9]
  "gwh": [energy, 1.0e+6]
  "mwh": [energy, 1000]
  "kwh|千瓦时": [energy, 1]
  "gw|gigawatts?": [power, 1.0e+6]
  "mw|megawatts?": [power, 1000]
  "kw|kilowatts?|千瓦": [power, 1]
  "° ?c": [celsius, 1]
  "° ?f": [fahrenheit, 1]
  "seconds?|초|秒": [time, 1]
  "minutes?|mins?|분|分钟": [time, 60]
  "hours?|시간|小时": [time, 3600]
  "days?|天": [time, 86400]
  "weeks?": [time, 604800]
  "months?|개월|个月": [time, 2629800]
  "years?|(?<![\\d〇零一二三四五六七八九]{4})(?<!\\d{4} )[년年]": [time, 31557600]
# Words just before or after a figure that make it rough, or a bound.
qualifiers:
  about:
    before: '\b(about|around|roughly|nearly|almost|some|approximately|close to)|(?<![^\s(])(?<!\d )~|약|约|近'
    after: '여|\w{0,2} ?(가량|정도|左右)'
  over:
    before: '\b(over|above|(more|greater|higher|longer) than|at least|exceed\w*|in excess of|upwards of|minimum of)|[>≥]|최소|超过|至少|高于|多于|逾'
    after: '\+|-plus\b| or (more|higher|above)| (and|or) (over|older)\b|\w{0,3} ?(이상|초과|넘|以上)'
  under:
    before: '\b(under|below|(less|fewer|lower|shorter) than|at most|up to|as (much|many|high) as|maximum of)|[<≤]|최대|低于|少于|不到|不足|最多|最高|至多'
    after: ' or (less|fewer|lower|below)|\w{0,3} ?(이하|미만|이내|以下|以内)'
# An amount that is given as a band.
bands: '\b(low|mid|high)([- ]to[- ](mid|high))?[- ]((single|double)[- ]digit|teen|twenties|thirties)'
# A bound with one of these leaves its own value out: 500 is "at least 500", and is not "over 500".
strict: '^(?!not? |不超).*(over|above|than|exce|under|below|[<>]|초과|미만|넘|超过|[高多低少]于|不到|不足)'
# How two figures, ① and ②, belong together. They then share a unit or a scale that is written once. The first that fits counts.
joints:
  - {kind: range, around: '(rang\w+|var[iy]\w+|anywhere) (\w+ )?from ① to ②|(between|zwischen|entre)( [a-z]+){0,3} ① (and|und|et|y) ②'}
  - {kind: change, around: 'from (\w+ )?①( \w+)? to ②|① ?\w{0,2}에서 ② ?\w{0,3}로|[从由從]①\w{0,4}[到至]②'}
  - {kind: range, around: '①( ?[-‐–—~〜] ?| (to|bis|à) | ?\w{0,2} ?(에서|내지|~) ?|\w?[到至]|)②'}
  - {kind: list, around: '①( (and|or) |或|和)②'}
