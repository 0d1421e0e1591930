origin: The common headings of a research briefing (background, evidence, people affected, costs, risks, rules, alternatives, outlook)
angles:
  history:
    priority: high
    families: [book, report, paper]
    en:
      label: Background and key concepts
      why: Sources often disagree only because they define the subject differently.
      questions:
        - For “{topic}”, what do the key terms mean, and what falls outside them?
        - How did the present situation come about, and what has changed recently?
      terms: [overview, definition, background, history]
    ko:
      label: 배경과 핵심 개념
      why: 자료 간의 차이는 정의가 달라서 생기는 경우가 많다.
      questions:
        - “{topic}”의 핵심 용어는 무엇을 뜻하며 범위는 어디까지인가?
        - 어떤 과정을 거쳐 현재에 이르렀으며 최근 달라진 점은 무엇인가?
      terms: [개요, 정의, 배경, 연혁]
    zh:
      label: 背景与核心概念
      why: 资料之间的分歧，常常只是因为定义不同。
      questions:
        - 就“{topic}”而言，核心概念指什么，边界在哪里？
        - 现状是如何形成的，近来有何变化？
      terms: [概述, 定义, 背景, 发展历程]
  evidence:
    priority: critical
    families: [paper, dataset, report]
    en:
      label: Research findings and key figures
      why: A widely repeated claim may rest on a single weak study.
      questions:
        - For “{topic}”, what do the best studies and data show, and how was it measured?
        - Which findings are independently confirmed, and what is still unknown?
      terms: [literature review, statistics, empirical study, survey data]
    ko:
      label: 연구 결과와 주요 통계
      why: 널리 인용되는 주장도 부실한 연구 하나에 기댄 것일 수 있다.
      questions:
        - “{topic}”에 관해 신뢰할 만한 연구와 통계는 무엇을 보여 주며 어떻게 측정했는가?
        - 독립적으로 확인된 결과와 아직 밝혀지지 않은 점은 무엇인가?
      terms: [문헌 고찰, 통계, 실증 연구, 실태 조사]
    zh:
      label: 研究结论与关键数据
      why: 广为流传的说法，可能只出自一项薄弱的研究。
      questions:
        - 关于“{topic}”，最可靠的研究和数据说明了什么，是如何测量的？
        - 哪些结论已获独立验证，哪些仍属未知？
      terms: [文献综述, 统计数据, 实证研究, 调查报告]
  stakeholders:
    priority: critical
    families: [report, news, paper]
    en:
      label: Who is affected and who decides
      why: Those who bear the effects are often not those who choose.
      questions:
        - For “{topic}”, who is most affected, for better or worse?
        - Who takes the decisions, and what interests lie behind each position?
      terms: [stakeholders, affected groups, social impact, public opinion]
    ko:
      label: 이해관계자와 결정 주체
      why: 영향을 받는 사람과 결정하는 사람은 다른 경우가 많다.
      questions:
        - “{topic}”에서 가장 큰 이익이나 손해를 보는 쪽은 누구인가?
        - 누가 결정하며 각 입장 뒤에는 어떤 이해관계가 있는가?
      terms: [이해관계자, 당사자 의견, 사회적 영향, 여론]
    zh:
      label: 利益相关方与决策者
      why: 承受后果的人，往往不是作决定的人。
      questions:
        - 就“{topic}”而言，谁受益最多，谁受损最大？
        - 由谁决策，各方立场背后有何利益？
      terms: [利益相关方, 受影响群体, 社会影响, 公众态度]
  costs:
    priority: high
    families: [report, paper, government]
    en:
      label: Costs and benefits
      why: The visible price is seldom the whole cost.
      questions:
        - For “{topic}”, what are the costs and benefits in money, time and other resources?
        - Who pays, and which costs are indirect or arrive later?
      terms: [cost-benefit analysis, total cost, economic impact, funding]
    ko:
      label: 비용과 편익
      why: 눈에 보이는 가격이 비용의 전부인 경우는 드물다.
      questions:
        - “{topic}”의 비용과 편익은 돈, 시간, 그 밖의 자원 면에서 얼마인가?
        - 누가 부담하며 간접적이거나 나중에 생기는 비용은 무엇인가?
      terms: [비용편익 분석, 총비용, 경제적 효과, 재원]
    zh:
      label: 成本与收益
      why: 看得见的价格，很少是全部成本。
      questions:
        - 就“{topic}”而言，在资金、时间和其他资源上有哪些成本与收益？
        - 由谁承担，哪些成本是间接或滞后的？
      terms: [成本收益分析, 总成本, 经济影响, 资金来源]
  alternatives:
    priority: high
    families: [report, paper]
    en:
      label: Alternatives and comparisons
      why: A figure or an option means little until it is set beside another.
      questions:
        - For “{topic}”, which other approaches or comparable cases exist, at home or abroad?
        - How do they compare on the same criteria, and when is each preferable?
      terms: [alternatives, comparative analysis, international comparison, trade-offs]
    ko:
      label: 대안과 사례 비교
      why: 수치나 선택지는 다른 것과 견주어야 의미가 드러난다.
      questions:
        - “{topic}”에 관해 국내외에 어떤 다른 접근법이나 유사 사례가 있는가?
        - 같은 기준으로 비교하면 어떠하며 각각 어떤 경우에 유리한가?
      terms: [대안, 비교 분석, 해외 사례, 장단점]
    zh:
      label: 替代方案与案例比较
      why: 数字或方案，只有放在一起比较才有意义。
      questions:
        - 就“{topic}”而言，国内外还有哪些做法或可比案例？
        - 按同一标准比较结果如何，各自适用于什么情形？
      terms: [替代方案, 比较分析, 国际比较, 优缺点]
  regulation:
    priority: medium
    families: [government, standard]
    en:
      label: Laws, rules and standards
      why: Rules set what is allowed and who answers for it.
      questions:
        - For “{topic}”, which laws, standards or codes apply, and who enforces them?
        - How do they differ by country, and which changes are proposed?
      terms: [legal framework, regulation, standards, guidelines]
    ko:
      label: 법령·제도·기준
      why: 규범은 허용 범위와 책임 소재를 정한다.
      questions:
        - “{topic}”에 관해 어떤 법령, 표준, 지침이 적용되며 누가 집행하는가?
        - 나라별로 어떻게 다르며 어떤 개정이 논의되는가?
      terms: [관련 법령, 규제, 표준, 가이드라인]
    zh:
      label: 法规与标准
      why: 规则决定什么可以做、由谁负责。
      questions:
        - 就“{topic}”而言，适用哪些法律、标准或规范，由谁执行？
        - 各国有何不同，正在酝酿哪些调整？
      terms: [法律法规, 监管, 标准, 指南]
  outlook:
    priority: medium
    families: [report, news, paper]
    en:
      label: Trends and outlook
      why: A decision has to suit the conditions that are coming.
      questions:
        - For “{topic}”, what is changing, and what do credible forecasts expect?
        - Which assumptions do they rest on, and what would overturn them?
      terms: [trends, forecast, outlook, scenarios]
    ko:
      label: 동향과 전망
      why: 의사결정은 앞으로의 여건에 맞아야 한다.
      questions:
        - “{topic}”에서 무엇이 변하고 있으며 믿을 만한 전망은 어떠한가?
        - 그 전망은 어떤 가정에 기대며 무엇이 이를 뒤집을 수 있는가?
      terms: [동향, 예측, 전망, 시나리오]
    zh:
      label: 趋势与展望
      why: 决策必须适应未来的环境。
      questions:
        - 就“{topic}”而言，正在发生哪些变化，可信的预测怎么说？
        - 这些预测依赖哪些假设，什么情况会将其推翻？
      terms: [发展趋势, 预测, 前景展望, 情景分析]
  risks:
    priority: medium
    against: true
    families: [paper, report]
    en:
      label: Risks and limitations
      why: Advocates seldom state the conditions under which their case stops holding.
      questions:
        - What could go wrong in the case of “{topic}”, how likely is it, and how serious?
        - Under which conditions do the usual claims fail to hold?
      terms: [risk assessment, limitations, drawbacks, unintended consequences]
    ko:
      label: 위험과 한계
      why: 옹호하는 쪽은 자기 주장이 통하지 않는 조건을 좀처럼 밝히지 않는다.
      questions:
        - “{topic}”에서 무엇이 잘못될 수 있으며 그 가능성과 심각성은 어느 정도인가?
        - 통상적인 주장이 성립하지 않는 조건은 무엇인가?
      terms: [위험 평가, 한계, 문제점, 부작용]
    zh:
      label: 风险与局限
      why: 支持者很少说明其主张在何种条件下不再成立。
      questions:
        - 就“{topic}”而言，可能出现哪些问题，概率多大，后果多严重？
        - 常见说法在哪些条件下不成立？
      terms: [风险评估, 局限性, 弊端, 负面影响]
  causes:
    priority: medium
    families: [paper, book, report]
    en:
      label: Causes and how it works
      why: Knowing the mechanism shows what can be changed and what cannot.
      questions:
        - For “{topic}”, which factors drive the outcome, and by what mechanism?
        - Which explanations are tested, and which rest on correlation alone?
      terms: [causes, mechanism, determinants, contributing factors]
    ko:
      label: 원인과 작동 원리
      why: 원리를 알아야 바꿀 수 있는 것과 없는 것을 가릴 수 있다.
      questions:
        - “{topic}”에서 결과를 좌우하는 요인은 무엇이며 어떤 경로로 작용하는가?
        - 검증된 설명과 상관관계에만 기댄 설명은 각각 무엇인가?
      terms: [원인, 작동 원리, 결정 요인, 영향 요인]
    zh:
      label: 成因与作用机制
      why: 弄清机制，才知道什么能改变、什么不能。
      questions:
        - 就“{topic}”而言，哪些因素决定结果，通过什么机制起作用？
        - 哪些解释经过检验，哪些仅基于相关性？
      terms: [成因, 作用机制, 决定因素, 影响因素]
