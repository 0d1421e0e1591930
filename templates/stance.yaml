# The signs by which kit/plan/stance.py tells what goes against a topic. All of them are invented.
# Patterns are regular expressions over lower-case text, one to an entry.

# What an axis says when it seeks evidence against, whatever else it names.
plain:
  - \b(drawbacks?|downsides?|disadvantages?|shortcomings?|pitfalls?|cons|side.effects?|controvers(y|ies)|s[ck]eptic\w*)\b
  - \b(evidence|case|arguments?|reasons?) against\b|\bcounter.?(evidence|arguments?|examples?)|\b(criticisms?|critiques?) of\b
  - \b(go|goes|went|gone|are|is|be|us) wrong\b|\b(backfir|debunk|refut|disprov|falsif(y|iab)|overhyp|overrat)\w*
  - \b(adverse|negative|harmful|unintended|perverse) (effects?|events?|reactions?|consequences?|impacts?)
  - \b(null|negative|conflicting|contrary|contradictory|disconfirming) (results?|findings?|evidence|trials?|studies)
  - \b(where|why|when) (\w+ ){1,3}fail(s|ed)?\W*$|\b(reasons?|when|why) not to\b
  - 부작용|역효과|문제점|단점|논란|반론|반증|폐해|실패 ?사례|반대 ?(의견|논거|근거|증거|입장)|부정적인? ?(영향|효과|결과)
  - 副作用|不良反应|缺点|弊端|反驳|反证|质疑|失败(案例|教训)|(反对|相反)的?(意见|观点|理由|证据)|负面(影响|效果|效应)

# These go against the topic only where nothing else is named: "Limitations", and not "Statute of limitations".
# The cues of the lens `failures` are read in the same way.
bare:
  - \b(fail|critic|object|dissent|doubt|flaw|weakness|problem(?=s)|danger|scandal|backlash|caveat)\w*
  - 이견|비난|결함|약점|缺陷|异议|隐患|危害|不足

# Words that name no subject, so that a cue beside them is still bare.
filler:
  en: main, major, key, known, common, possible, potential, reported, documented, serious, past, notable, strongest,
    evidence, study, trial, data, research, method, approach, view, case, example, story, lesson, raised, found, made,
    say, exist, face, seen, usual
  ko: 주요, 알려진, 잠재적, 기존, 연구, 근거, 증거, 사례, 시각, 의견, 대한, 무엇, 어떤, 있는가, 인가, 점, 적, 의, 에, 은, 는, 이, 가, 성
  zh: 主要, 已知, 潜在, 现有, 研究, 证据, 案例, 观点, 声音, 哪些, 什么, 存在, 的, 对, 有, 是, 性

# By meaning, a text must be nearer to one of `against` than to any of `other`. English signs serve every language.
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

# What a title says when it reports a null result, a failure, harm or criticism.
reports:
  - \b(no|little|scant) (\w+ )?(effects?|benefits?|impact|evidence|difference|improvement|association|advantage)\b
  - \b(not|n't) (\w+ly )?(work|improve|reduce|prevent|help|replicate|deliver|need|associated|effective|superior)\b
  - \bno (better|more effective)\b|\b(ineffective|futility|null results?)\b|\bfail(s|ed|ure)? to\b|\bwhy\b.*\bfail(s|ed)?\b
  - \b(myths?|fallacy|scandal|fiasco|backlash|critics|criticis[em]\w*|critique|flawed|flaws in|retracted|post.?mortem)\b
  - \b(dark side|false promise|hidden costs?|considered harmful|problems? with|trouble with|dangers of|harms of|limitations of)\b
  - \b(worse|worsens?|worsened)\b|\b(linked to|associated with) (more|higher|increased) (\w+ )?(risk|deaths?|mortality)
  - (효과|차이|근거|실효성)[가이는]? ?(없|미미)|실패(했|한|로)|비판(?!적 사고)|부실|무용|악화|허상|철회
  - (无|没有)(显著|明显)?(效果|差异|证据|改善)|未能|无效|(为何|为什么).*失败|批评|(引发|引起|惹|存)争议|恶化|骗局|乱象

# Words that deny or overcome what follows them, as in "no side effects". In Korean they come after it.
denials:
  before: \b(no|without|fewer|less|free of|avoid\w*|overcom\w*|reduc\w*|prevent\w*|mitigat\w*|beyond)\b|无|没有|避免|克服|减少|降低
  after: 없|적은|줄|극복|감소|방지
