origin: Regulatory impact assessment (OECD guidance and the EU's Better Regulation guidelines)
has_market: false
angles:
  rationale:
    priority: high
    families: [government, report, paper]
    en:
      label: The problem and the policy's aims
      why: A measure can be judged only against the problem it is meant to solve.
      questions:
        - Which problem do governments aim to solve with {subject}?
        - What targets have been set for {subject}?
        - Who is covered by {subject}?
      terms: [problem definition, policy objectives, market failure, explanatory memorandum]
    ko:
      label: 정책 문제와 목표
      why: 정책은 해결하려는 문제에 비추어야 평가할 수 있다.
      questions:
        - 정부는 {subject} 도입으로 어떤 문제를 해결하려 하는가?
        - "{subject}의 목표치는 무엇인가?"
        - "{subject}의 적용 대상은 누구인가?"
      terms: [정부 개입 필요성, 정책 목표, 시장 실패, 제안 이유]
    zh:
      label: 政策问题与目标
      why: 评判一项政策，先要看它要解决什么问题。
      questions:
        - "{subject}旨在解决什么问题？"
        - "{subject}设定了哪些具体目标？"
        - "{subject}适用于哪些对象？"
      terms: [必要性论证, 政策目标, 市场失灵, 起草说明]
  effectiveness:
    priority: critical
    families: [paper, report, government]
    en:
      label: Effects where it has been tried
      why: Results elsewhere are a firmer guide than the forecasts of either side.
      questions:
        - What effects have evaluations of {subject} found?
        - What results have other countries had with {subject}?
        - Which design features make {subject} more effective?
      terms: [policy evaluation, natural experiment, difference-in-differences, international experience]
    ko:
      label: 국내외 시행 효과
      why: 찬반 양측의 예측보다 실제 시행 결과가 더 믿을 만한 근거다.
      questions:
        - 평가 연구에서 확인된 {subject}의 효과는 무엇인가?
        - 해외에서 {subject}의 성과는 어떠했는가?
        - 어떤 제도 설계가 {subject}의 효과를 높이는가?
      terms: [정책 효과 분석, 자연실험, 이중차분법, 해외 사례]
    zh:
      label: 国内外实施效果
      why: 实际施行的结果比正反双方的预测更可靠。
      questions:
        - 评估研究发现{subject}有哪些效果？
        - "{subject}在其他国家成效如何？"
        - 哪些制度设计能提高{subject}的成效？
      terms: [政策效果评估, 自然实验, 双重差分, 国际经验]
  costs:
    priority: critical
    families: [government, report, paper]
    en:
      label: Costs, benefits and budget impact
      why: The cost to firms and households can far exceed the line in the public budget.
      questions:
        - What is the impact of {subject} on public budgets?
        - What is the cost of {subject} to businesses?
        - What is the estimated net benefit of {subject}?
      terms: [cost-benefit analysis, compliance costs, fiscal impact, impact assessment]
    ko:
      label: 비용·편익과 재정 영향
      why: 기업과 가계의 부담은 예산에 잡힌 금액보다 훨씬 클 수 있다.
      questions:
        - "{subject}의 재정 영향은 어느 정도인가?"
        - "{subject} 때문에 기업이 부담하는 비용은 얼마인가?"
        - "{subject}의 순편익은 얼마로 추정되는가?"
      terms: [비용편익 분석, 규제 준수 비용, 비용 추계, 규제영향분석]
    zh:
      label: 成本收益与财政影响
      why: 企业和家庭承担的成本可能远超财政支出。
      questions:
        - "{subject}对财政收支有多大影响？"
        - "{subject}给企业带来多少成本？"
        - "{subject}的净收益估计有多少？"
      terms: [成本收益分析, 合规成本, 财政影响, 监管影响评估]
  equity:
    priority: high
    families: [paper, report, news]
    en:
      label: Winners, losers and public opinion
      why: A net gain can hide concentrated losses, and those who bear them shape the politics.
      questions:
        - Who benefits most from {subject}?
        - Who bears the cost of {subject}?
        - How much public support is there for {subject}?
      terms: [distributional impact, tax incidence, public consultation, public opinion]
    ko:
      label: 수혜·부담 집단과 여론
      why: 전체로는 이득이어도 손실이 집중된 집단이 정책의 향방을 좌우한다.
      questions:
        - "{subject}의 최대 수혜자는 누구인가?"
        - "{subject}의 부담은 누가 지는가?"
        - "{subject}에 대한 찬성 여론은 어느 정도인가?"
      terms: [분배 효과, 조세 귀착, 의견 수렴, 여론조사]
    zh:
      label: 受益方、受损方与民意
      why: 总体获益可能掩盖集中的损失，而受损方往往左右政策走向。
      questions:
        - 谁从{subject}中受益最多？
        - "{subject}的成本由谁承担？"
        - 公众对{subject}的支持率有多高？
      terms: [分配效应, 税负归宿, 征求意见, 民意调查]
  unintended-effects:
    priority: high
    against: true
    families: [paper, report, news]
    en:
      label: Unintended consequences
      why: People adapt to rules, sometimes in ways that cancel the gain.
      questions:
        - What unintended harms have resulted from {subject}?
        - Which loopholes have undermined {subject}?
        - Why do critics oppose {subject}?
      terms: [unintended consequences, perverse incentives, displacement effect, regulatory arbitrage]
    ko:
      label: 의도하지 않은 부작용
      why: 사람들은 규제에 맞춰 행동을 바꾸고 그 결과 효과가 상쇄되기도 한다.
      questions:
        - "{subject} 때문에 어떤 부작용이 생겼는가?"
        - 어떤 허점이 {subject}의 효과를 떨어뜨렸는가?
        - 비판하는 측은 왜 {subject}에 반대하는가?
      terms: [정책 부작용, 풍선효과, 규제 회피, 유인 왜곡]
    zh:
      label: 非预期后果
      why: 人们会针对规则调整行为，有时足以抵消政策效果。
      questions:
        - "{subject}造成了哪些意外的负面后果？"
        - 哪些漏洞削弱了{subject}的效果？
        - 批评者为何反对{subject}？
      terms: [非预期后果, 激励扭曲, 挤出效应, 监管套利]
  alternatives:
    priority: medium
    families: [report, government, paper]
    en:
      label: Alternative policy options
      why: A measure that works may still be worse than a lighter or cheaper one.
      questions:
        - What are the policy alternatives to {subject}?
        - Which measures are more cost-effective than {subject}?
        - What would happen without {subject}?
      terms: [policy options, baseline scenario, self-regulation, economic instruments]
    ko:
      label: 정책 대안 비교
      why: 효과가 있는 정책도 부담이 더 적은 대안보다 못할 수 있다.
      questions:
        - "{subject}의 정책 대안은 무엇인가?"
        - "{subject}보다 비용 대비 효과가 큰 수단은 무엇인가?"
        - "{subject} 없이는 어떤 결과가 예상되는가?"
      terms: [정책 대안, 현행 유지안, 자율 규제, 경제적 유인]
    zh:
      label: 备选政策方案
      why: 有效的政策，也可能不如干预更少、成本更低的方案。
      questions:
        - "{subject}有哪些替代政策？"
        - 哪些措施比{subject}更具成本效益？
        - 不实行{subject}会怎样？
      terms: [备选方案, 基准情景, 行业自律, 政策工具]
  implementation:
    priority: medium
    families: [government, report]
    en:
      label: Legal basis and enforcement
      why: A rule achieves little without the power and the staff to apply it.
      questions:
        - What is the legal basis for {subject}?
        - Which agency administers {subject}?
        - How high is compliance with {subject}?
      terms: [legal basis, enforcement capacity, compliance rate, transition period]
    ko:
      label: 법적 근거와 집행
      why: 권한과 인력이 뒷받침되지 않는 제도는 실효를 거두기 어렵다.
      questions:
        - "{subject}의 법적 근거는 무엇인가?"
        - "{subject}의 집행은 어느 기관이 맡는가?"
        - "{subject}의 준수율은 얼마인가?"
      terms: [법적 근거, 집행 가능성, 규제 순응도, 유예 기간]
    zh:
      label: 法律依据与执行
      why: 缺少权限和人力，规定就难以落地。
      questions:
        - "{subject}的法律依据是什么？"
        - "{subject}由哪个机构执行？"
        - "{subject}的遵从率有多高？"
      terms: [法律依据, 执法能力, 遵从率, 过渡期]
  outlook:
    priority: medium
    families: [government, news]
    en:
      label: Legislative timetable and review
      why: Measures change between proposal and entry into force, and again at review.
      questions:
        - What is the status of legislation on {subject}?
        - Which changes to {subject} have been proposed?
        - When is the next official review of {subject}?
      terms: [legislative timetable, sunset clause, post-implementation review, amendment bill]
    ko:
      label: 입법 일정과 사후 평가
      why: 제도는 발의에서 시행까지, 그리고 재검토 때 다시 바뀐다.
      questions:
        - "{subject} 관련 입법은 어느 단계에 있는가?"
        - "{subject}에 대해 어떤 개편안이 나와 있는가?"
        - "{subject}의 다음 공식 재검토는 언제인가?"
      terms: [입법예고, 일몰 조항, 사후 영향평가, 개정안]
    zh:
      label: 立法进程与后评估
      why: 政策从提出到生效会有变动，评估之后还可能再改。
      questions:
        - "{subject}的立法进展到哪一步？"
        - 针对{subject}已提出哪些修改方案？
        - "{subject}的下一次官方评估在何时？"
      terms: [立法进程, 日落条款, 立法后评估, 修订草案]
