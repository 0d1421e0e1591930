# How figures are spelled. A unit is [what it measures, its size], so that 1.5 km matches 1,500 m.
scales: {hundred: 100, thousand: 1.0e+3, million: 1.0e+6, billion: 1.0e+9, trillion: 1.0e+12,
  mln: 1.0e+6, mn: 1.0e+6, bln: 1.0e+9, bn: 1.0e+9, tn: 1.0e+12, k: 1.0e+3, m: 1.0e+6, b: 1.0e+9, t: 1.0e+12}
numbers: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen
ordinals: zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
tens: twenty thirty forty fifty sixty seventy eighty ninety
units:
  "percentage points?|%p|pp|퍼센트포인트|个百分点": [points, 1]
  "%|per ?cent|퍼센트|百分之": [percent, 1]
  "usd|dollars?|달러|美元|\\$": [dollar, 1]
  "eur|euros?|유로|欧元|€": [euro, 1]
  "gbp|£": [pound, 1]
  "krw|won|원|₩": [won, 1]
  "rmb|yuan|元|¥": [yuan, 1]
  "km|kilomet(?:er|re)s?|킬로미터|公里|千米": [length, 1000]
  "miles?": [length, 1609.344]
  "m|met(?:er|re)s?|미터|米": [length, 1]
  "ft|feet|foot": [length, 0.3048]
  "cm": [length, 0.01]
  "mm": [length, 0.001]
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
  "years?|(?<!\\d{4})(?<!\\d{4} )[년年]": [time, 31557600]
# Words just before or after a figure that make it rough, or a bound.
qualifiers:
  about:
    before: '\b(about|around|roughly|nearly|almost|some|approximately)|~|약|约|近'
    after: '여|\w{0,2} ?(가량|정도|左右)'
  over:
    before: '\b(over|above|(more|greater|higher|longer) than|at least|exceed\w*|in excess of|upwards of)|[>≥]|최소|超过|至少|高于|多于|逾'
    after: '\+| or (more|higher|above)|\w{0,3} ?(이상|초과|넘|以上)'
  under:
    before: '\b(under|below|(less|fewer|lower|shorter) than|at most|up to)|[<≤]|최대|低于|少于|不到|不足|最多'
    after: ' or (less|fewer|lower|below)|\w{0,3} ?(이하|미만|이내|以下|以内)'
