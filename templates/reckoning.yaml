# The English by which kit/judge/reckoning tells what a figure is of, and how it was worked out.
# A line break in a pattern counts for nothing, and case does not matter.

# Spellings of one thing, and the word that stands for them all. The first that fits a place counts.
same:
  q1: '(first|1st)[ -](fiscal )?quarter|q1|1q'
  q2: '(second|2nd)[ -](fiscal )?quarter|q2|2q'
  q3: '(third|3rd)[ -](fiscal )?quarter|q3|3q'
  q4: '(fourth|4th|final)[ -](fiscal )?quarter|q4|4q'
  quarter: '(three|3)[ -]months?|(1[234]|twelve|thirteen|fourteen)[ -]weeks|quarterly'
  halfyear: '(six|6)[ -]months?(?= end| period| of| to)|(2[4-7]|twenty-six)[ -]weeks|first[ -]half|h1|half[ -]year'
  ninemonths: '(nine|9)[ -]months?|(3[69]|40|thirty-nine)[ -]weeks'
  fullyear: '(twelve|12)[ -]months?(?= end)|(5[23]|fifty-two|fifty-three)[ -]weeks|full[ -]year|years?(?= end)|annual(ly)?'
  yeartodate: 'year[ -]to[ -]date|ytd'
  movement: 'changes?|chg|inc\.? ?/ ?\(?dec\.?\)?|inflation|increased?s?|decreased?s?|growth|variance|yoy|y/y|year[ -]o(ver|n)[ -]year'
  female: 'wom[ae]n|girls?'
  male: 'm[ae]n|boys?'
  earlier: '(?<=year )before|(?<=month )before|(?<=quarter )before'
  only: 'exclusively|solely|alone'
  revenue: 'revenues?|sales|turnover'
  income: 'profits?|earnings'
  average: 'mean|avg'
  percent: 'per ?cent(ages?)?|pct|proportions?'
  number: 'no(?=\.)|count'
  usa: '(?-i:U\.?S\.?A?)|united states'
  uk: '(?-i:U\.?K\.?)|united kingdom'
  top: 'top \d+'
  eu: 'european union'
  world: 'global(ly)?|worldwide'
  produce: 'production|output'
  consume: 'consumption'
  emit: 'emissions?'
  deaths: 'die[sd]?|killed|deceased'
  excluding: 'exclud\w+|excl|without|not (counting|including)'
# How long a period is. A claim about one is not about another.
spans: quarter halfyear ninemonths fullyear
# Small words that tell headings apart.
kept: only other no not before after
# A heading with one of these is meant even by a claim that leaves it out.
optional: total all both overall net number amount value average rate percent estimate fullyear year ended ending
  yeartodate fiscal consolidated unaudited reported actual level usd dollars thousands millions billions 000 n
of_time: fullyear year ended ending fiscal unaudited actual estimate
# A heading with one of these is of the whole that its neighbours are parts of.
totals: total totals subtotal all both overall consolidated yeartodate
# A claim's words that say no more than that a thing has a figure.
fillers: report record post stand stood reach come came total amount account make made represent show see saw
  experience observe generate achieve get got run ran go went compare comparison versus vs respectively respective about
  around roughly nearly almost approximately approximate close estimated exactly based period previous prior earlier
  last ago end figure level worth table data according company group overall already still even well now
  likely point points times share ratio median difference gap combined together sum range latest since
  margin calculate precisely considering given say said take took example list slightly far much thus therefore
  basis term yet across seen shown
# These say how a thing is measured. A value must have them in its headings, or be worked out so.
measures: average share margin ratio percent movement net median
of_a_share: share margin ratio percent
# Where a column of one of these alone has percentages that go both ways, they are its changes.
amounts: revenue price volume
# What a heading or caption with one of these has cannot be added up.
not_additive: rate ratio average median index price margin
# A word of these that the cells do not have is something more than they show, however small.
loaded: |-
  because|due|driven|thanks|owing|caus\w+|reflect\w*|led|despite|not|no|never|only|alone|first(?![ -](quarter|half|three|six|nine|\d))|record|ever
  |exclud\w+|includ\w+|except|without|unless|all|every|each|both|outside|other \w+ than|always|best|worst|consecutive
  |straight|equal|again|faster|slower|fastest|slowest|overt(ak|ook)\w*|per (head|person|capita)
# With one of these, a claim may well mean the opposite of what its other words do, or something else.
reversing: "not|never|no|\\w+n['’]t|outside|other (\\w+ )?than|except|exclud\\w+|without|rest of|add(ed|ing|s)"
forecasts: 'forecast\w*|project(s|ed|ions?)|expect\w*|outlook|guidance|will|would|target\w*|plans?(?= to)|planned|budget\w*|(?-i:20\d\d[EF])'
# A table's note with one of these says that a figure covers less than its headings do.
limiting: 'only|exclud\w+|except|not (includ|compar)\w+|covers?|partial|incomplete'

rises: |-
  ris(e|es|en|ing)|rose|increas\w+|gr[eo]w(n|s|ing|th)?|climb\w*|jump\w*|gain\w*|surg(e|es|ed|ing)|soar\w*|expand\w*
  |widen\w*|(?<!make )(?<!makes )(?<!making )(?<!made )(?<!-)up(?! to)|rebound\w*|lift(s|ed|ing)?|recover(s|ed)?|rall(y|ies|ied)|accelerat\w+
falls: |-
  f[ae]ll(s|en|ing)?|decreas\w+|declin\w+|drop\w*|shr[aiu]nk\w*|slip\w*|slid\w*|dip(s|ped)?|plung\w+|slump\w*|eas(ed|ing)
  |contracted|narrow(ed|ing)|reduc\w+|down|cut|s[au]nk|tumbl\w+|trimmed|slow(s|ed|ing)|off(?= \d)
steady: 'unchanged|flat'
more: 'higher|more|greater|larger|bigger|wider|longer(?![ -]run|[ -]term)|above|ahead of|exceed\w*|outnumber\w*|dearer'
less: 'lower|less|fewer|smaller|shorter|below|behind|cheaper'
most: '((second|third|fourth)[ -])?(steepest|sharpest|strongest|highest|largest|biggest|greatest|longest)|(?<!at )most|dearest|peak\w*'
least: '((second|third|fourth)[ -])?(lowest|smallest|shortest|fewest)|(?<!at )least|cheapest'
changes: 'change|difference|gap|increase|decrease|rise|fall|decline|drop|growth|reduction|swing'
together: 'together|combined|between them|adds? up to'
# Here a word of change is part of a thing's name, as in "growth capital".
of_a_name: 'climate change|growth (capital|capex|invest\w+|funds?|markets?|segments?|equity|projects?|business\w*)'
sums: 'total\w*|sum|cumulative\w*'
averages: 'averag\w+|mean'
roughly: 'an?|about|around|roughly|nearly|almost|approximately|some|just|only|over|under|more than|at least|exactly'
# A figure after one of these only says what is counted.
describing: 'per|aged?|top|table|note|phase|grade|section|item|district|sector|zone|ward|scope|tier|stage|lot|route|step'
# A claim with one of these may give a negative value by its size.
negative: 'loss(es)?|lost|deficits?|negative|used|outflows?|spen[dt]\w*|paid|expenses?|costs?|expenditures?|purchases?|repurchas\w+'
positive: income gain provided benefit surplus
# Of an earlier time than the one that the sentence is about.
earlier: '(year|quarter|month) (earlier|ago|before)|(prior|previous|last|preceding)[ -](fiscal )?(year|quarter|month|period)|year-(ago|earlier)|year[ -]o(n|ver)[ -]year'
# Of the time just before, where a year earlier may be in the table too.
last: '(quarter|month)[ -]o(n|ver)[ -](quarter|month)|(prior|previous|last|preceding)[ -](quarter|month)|(quarter|month) (earlier|ago|before)|sequential\w*|q/q|m/m|qoq|(on|in|over) the month|on the quarter'
on_the_year: 'y/y|yoy|annual(ly)?|(on|over) the (past |last )?(year|twelve months)'
on_average: 'on average|an average of'
yearly: '(a|per) year(?! earlier| ago| before)|per annum|annual\w*'
ranges: 'range[sd]?|ranging|var(y|ies|ied)'
since: 'since|from|compared (with|to)|than|over|against|versus|vs'
# What stands between the two sides of a comparison.
against: 'than|compared (with|to)|relative to|versus|vs|against|above|below|ahead of|behind|exceed\w*|outnumber\w*'
# A ratio or a share in words: its value, and how far off it may be.
ratios:
  twice|doubl(e|ed|ing): [2, 0.25]
  tripl(e|ed|ing): [3, 0.3]
  halved: [0.5, 0.05]
points:
  half a (percentage )?point: [0.5, 0.05]
shares:
  half: [50, 3]
  (a|one)[ -]third: [33.3, 2.5]
  two[ -]thirds: [66.7, 2.5]
  (a|one)[ -]quarter(?= of): [25, 2]
  three[ -]quarters(?= of): [75, 2.5]
  (a|one)[ -]fifth: [20, 1.5]
  (a|one)[ -]tenth: [10, 1]
# Where a sentence is cut between two figures. The first of these that stands there counts.
joints:
  - ';|\b(while|whereas|but|against|compared|versus|vs)\b|, and\b'
  - ',(?! ?\d{3,4}\b)|[:(—]'
  - '\b(and|or|from|to|than|with|after|before|then)\b'
