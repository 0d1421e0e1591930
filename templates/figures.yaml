# How figures are spelled. A unit is [what it measures, its size], so that 1.5 km matches 1,500 m.
scales: {k: 1.0e+3, hundred: 100, thousand: 1.0e+3, million: 1.0e+6, mn: 1.0e+6, billion: 1.0e+9, bn: 1.0e+9,
  trillion: 1.0e+12, 백: 100, 천: 1.0e+3, 만: 1.0e+4, 백만: 1.0e+6, 천만: 1.0e+7, 억: 1.0e+8, 조: 1.0e+12,
  百: 100, 千: 1.0e+3, 万: 1.0e+4, 百万: 1.0e+6, 千万: 1.0e+7, 亿: 1.0e+8, 万亿: 1.0e+12}
numbers: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen
ordinals: zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
tens: twenty thirty forty fifty sixty seventy eighty ninety
units:
  "percentage points?|%p|pp|퍼센트포인트|个百分点": [points, 1]
  "%|per ?cent|퍼센트": [percent, 1]
  "usd|dollars?|달러|美元|\\$": [dollar, 1]
  "eur|euros?|유로|欧元|€": [euro, 1]
  "gbp|£": [pound, 1]
  "krw|won|원|₩": [won, 1]
  "rmb|yuan|元|¥": [yuan, 1]
  "km|kilomet(?:er|re)s?|公里": [length, 1000]
  "miles?": [length, 1609.344]
  "m|met(?:er|re)s?|미터|米": [length, 1]
  "ft|feet|foot": [length, 0.3048]
  "cm": [length, 0.01]
  "mm": [length, 0.001]
  "tonnes?|tons?|톤|吨": [mass, 1000]
  "kg|kilograms?|公斤": [mass, 1]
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
  "years?": [time, 31557600]
# A claim and its source that use opposite sides of a pair disagree.
opposites:
  - ['\b(rose|ris(e|es|en|ing)|increas\w+|grew|grow(s|n|th)?|raised?|gain(ed|s)?|higher|more than|above)\b|증가|상승|늘었|增加|增长|上升|提高',
     '\b(fell|fall(s|en|ing)?|decreas\w+|declin\w+|drop(s|ped)?|reduc\w+|lower(ed)?|cut|less than|fewer|below)\b|감소|하락|줄었|减少|下降|降低']
  - ['\bbefore\b|이전|之前', '\bafter\b|이후|之后']
  - ['\b(won|approved|accepted|allowed)\b', '\b(lost|rejected|denied|banned)\b']
negation: "\\b(not(?! only)|no(?!\\.)|never|neither|cannot|none|without|failed to)\\b|n['’]t\\b|않|없|못하|못했|아니|没有|并未|尚未|并非|不会|不能|不是|无法"
