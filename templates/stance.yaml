# The signs by which kit/plan/attack/stance.py tells what goes against a topic. All of them are invented.
# Patterns are regular expressions over lower-case text, one to an entry.
# In double quotes, a backslash is doubled, and one that ends a line joins it to the next with nothing between.

# What an axis says when it seeks evidence against, whatever else it names.
plain:
  - \b(drawbacks?|downsides?|disadvantages?|shortcomings?|pitfalls?|cons|side.effects?|controvers(y|ies)|s[ck]eptic\w*)\b
  - \b(evidence|case|arguments?|reasons?) against\b|\bcounter.?(evidence|arguments?|examples?)|\b(criticisms?|critiques?) of\b
  - \b(go|goes|went|gone|are|is|be|us) wrong\b|\b(backfir|debunk|refut|disprov|falsif(y|iab)|overhyp|overrat)\w*
  - \b(adverse|negative|harmful|unintended|perverse) (effects?|events?|reactions?|consequences?|impacts?)
  - \b(null|negative|conflicting|contrary|contradictory|disconfirming) (results?|findings?|evidence|trials?|studies)
  - \b(where|why|when) (\w+ ){1,3}fail(s|ed)?\W*$|\b(reasons?|when|why) not to\b
  - \b(alternative|rival|competing) explanations?\b|\bbear case\b
  - 부작용|역효과|문제점|단점|논란|(?<!일)반론|반증|폐해|실패 ?사례
  - 반대 ?(의견|논거|근거|증거|입장)|부정적인? ?(영향|효과|결과)
  - "副作用|不良反应|缺点|弊端|反驳|反证|质疑|失败(案例|教训)\
    |(反对|相反)的?(意见|观点|理由|证据)|负面(影响|效果|效应)"

# These go against the topic only where their clause names nothing else: "Limitations", not "Statute of limitations".
# The cues of the lens `failures` are read in the same way.
bare:
  - \b(dissent|doubts|flaws|weaknesses|problems|dangers|scandals?|backlash|caveats|opposition)\b
  - 이견|비난|결함|약점|缺陷|异议|隐患|危害|不足

# Any plan lists risks, as in "Currency, tax and other risks". So this word counts only where it stands alone.
risks:
  - \brisks\b|위험|风险

# Roots of words that may go against a topic, and often do not. Meaning decides. In the topic, one names its subject.
hints:
  - \b(fail|critic|critiqu|controvers|wrong|harm|advers|limitation|object(?=ion)|oppos|disput|disagree|dissent|doubt|s[ck]eptic)
  - \b(contradict|challeng|overturn|undermin|flaw|weak|problem|concern|danger|damag|toxic|injur|bad|worse|poor|dark|side.effect)
  - \b(abandon|withdr|cancel|revers|regret|disappoint|exaggerat|overstat|hype(?!r)|wast|worthless|useless|mistak|mislead|false|bias)
  - \b(scandal|myth|complain|unsafe|unsuccess|unprov|underperform|pull\w* out|g[ai]ve up|(fall|fell)\w* short|went back)
  - "실패|비판|논란|반대|부작용|한계|문제|피해|틀[렸린]|잘못|의문|의심|회의[론적]|모순\
    |상반|어긋|뒤집|과장|낭비|중단|철회|철수|포기|우려|저하|악화"
  - "失败|批评|争议|反对|副作用|局限|(出|存在).{0,3}问题|损害|破坏|错|怀疑|矛盾|相反\
    |推翻|夸大|浪费|落空|停止|退出|放弃|担忧|缺乏|下降|恶化"

# An axis may ask with no such root, as in "Where does it not hold?". A condition or a "not yet" doubts nothing.
negations:
  - \b(no|not(?! yet)|never|against)\b|n't\b|없(?!으면)|않(?!으면)|못|아닌|无|没|未能|不(?!同)

# Words that name no subject, so that a cue beside them is still bare.
filler:
  en: [main, major, key, known, common, possible, potential, reported, documented, serious, past, notable, strongest,
    evidence, study, trial, data, research, method, approach, view, case, example, story, lesson, raised, found, made,
    say, exist, face, seen, usual]
  ko: [주요, 알려진, 잠재적, 기존, 연구, 근거, 증거, 사례, 시각, 의견, 대한, 무엇, 어떤, 있는가, 인가,
    점, 적, 의, 에, 은, 는, 이, 가, 성]
  zh: [主要, 已知, 潜在, 现有, 研究, 证据, 案例, 观点, 声音, 哪些, 什么, 存在, 的, 对, 有, 是, 性]

# By meaning, a text must lean towards `against` and away from `other`. English signs serve every language.
axes:
  against:
    - Criticism and controversy
    - Failures
    - Risks and limitations
    - Disadvantages and downsides
    - Harms and side effects
    - Safety problems
    - Unintended negative consequences
    - Flaws and weaknesses
    - Counterarguments and objections
    - The case against
    - Opposing and dissenting views
    - Doubts and scepticism
    - Contradictory evidence
    - Studies that found no effect
    - Competing explanations
    - Failed and abandoned attempts
    - Exaggerated claims and hype
    - What went wrong?
    - Where did it not work, and why?
    - Who gave it up or withdrew, and why?
    - Who disagrees, and why?
    - What harm has it caused?
    - What evidence would prove us wrong?
    - What challenges the accepted view?
    - Why should we not do it?
  other:
    - Financial and market risks
    - Country and regulatory risks
    - Risk factors for a disease
    - Risk assessment and management
    - Groups at high risk
    - Organ failure
    - Fault detection and failure recovery
    - Handling errors
    - Preventing and reducing harm
    - Support for victims
    - Settling disputes and complaints
    - Literary and art criticism
    - Critical thinking
    - Critical components
    - Limits, caps and margins
    - Benefits and advantages
    - Successful cases
    - Arguments in support
    - Supporting evidence
    - Research results
    - Effects and outcomes
    - Opinions and perspectives
    - Alternatives and competitors
    - Definition of the problem
    - Questions and explanations
    - Safety standards
    - Lessons and best practice
    - History, causes and types
    - What happened, and why?
    - Does it work, and how well?
    - Who uses it, and why?
    - What does the evidence show?
    - What should we do?
    - What is still unknown?
    - What happens if nothing is done?
    - Who is not served?
    - Penalties for breaking the rules

# What a title says when it reports a null result, a failure, harm or criticism.
reports:
  - \b(no|little|scant) (\w+ )?(effects?|benefits?|impact|evidence|difference|improvement|association|advantage)\b
  - (\bnot|n't) (\w+ly )?(work|improve|reduce|prevent|help|replicate|deliver|need|associated|effective|superior)\b
  - \bno (better|more effective)\b|\b(ineffective|futility|null results?)\b|(?<!that )(?<!who )\bfail(s|ed) to\b|\bwhy\b.*\bfail(s|ed)?\b
  - \b(myths?|fallacy|scandal|fiasco|backlash|critics|criticis[em]\w*|critique|flawed|flaws in|retracted|post.?mortem)\b
  - \b(dark side|false promise|hidden costs?|considered harmful|the (problem|trouble) with|dangers of|harms of|limitations of)\b
  - \b(worse|worsens?|worsened)\b|\b(linked to|associated with) (more|higher|increased) (\w+ )?(risk|deaths?|mortality)
  - "(효과|차이|근거|실효성)[가이는]? ?(없|미미)|실패(했|한|로)|비판(?!적 사고)\
    |부실(?! ?채권)|무용(론|지물)|악화|허상|철회"
  - (无|没有)(显著|明显)?(效果|差异|证据|改善)|未能|无效|(为何|为什么).*失败|批评|(引发|引起|惹|存)争议|恶化|骗局|乱象

# A title that denies harm is good news, though it reads like a null result.
reassurances:
  - \b(no|not|little|without)\b.*\b(adverse|side.effect|harm|negative|toxic|worse|complication|increased? risk)

# Words that deny or overcome a cue in their clause, as in "no side effects".
denials_before:
  - \b(no|without|fewer|less|beyond|free of)\b|\b(avoid|overcom|reduc|prevent|mitigat|solv)|无(?![人线])|没有|避免|克服|减少|降低
denials_after:
  - 없|적은|줄|극복|감소|방지

# A scope may name what it leaves out.
exclusions:
  - \b(exclud(es|ing)|out of scope|not (cover|includ)|leaves? out)|제외(한다|함|$)|다루지 않|不包括|不涉及

# As `axes`, for titles.
sources:
  against:
    - The trial found no benefit
    - It does not work
    - Why the project failed
    - Results fall short of expectations
    - The claims are exaggerated and misleading
    - Experts question the evidence
    - Serious harm and injuries reported
    - It made things worse
    - Company gives up and reverses course
    - A waste of money
    - Criticism and protests mount
    - Scandal exposed
  other:
    - The trial found a clear benefit
    - It is safe and works well
    - How the project succeeded
    - A new method that solves the problem
    - Detecting and predicting failures
    - Preventing damage and reducing harm
    - Assessing and managing risk
    - Treatment of patients with a disease
    - A practical guide with tips
    - Overview, statistics and history
    - Rules and procedures for disputes
    - Why you should adopt it
    - Penalties for breaking the rules
