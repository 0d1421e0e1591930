origin: Regulatory impact assessment (OECD guidance and the EU's Better Regulation guidelines)
has_market: false
angles:
  effectiveness:
    priority: critical
    families: [paper, report, government]
    en:
      label: Aims and evidence of effectiveness
      why: Measured results are a firmer guide than the forecasts of either side.
      questions:
        - What effects have evaluations of {subject} found?
        - How far have the aims of {subject} been met?
        - Which design features make {subject} more effective?
      terms: [policy evaluation, policy objectives, natural experiment, difference-in-differences]
    ko:
      label: 정책 목표와 효과의 근거
      why: 찬반 양측의 예측보다 실제로 측정된 결과가 더 믿을 만하다.
      questions:
        - 평가 연구에서 확인된 {subject}의 효과는 무엇인가?
        - "{subject}의 목표는 어느 정도 달성되었는가?"
        - 어떤 제도 설계가 {subject}의 효과를 높이는가?
      terms: [정책 평가, 정책 목표, 자연실험, 이중차분법]
    zh:
      label: 政策目标与成效证据
      why: 实测结果比正反双方的预测更可靠。
      questions:
        - 评估研究发现{subject}有哪些效果？
        - "{subject}的目标实现到了什么程度？"
        - 哪些制度设计能提高{subject}的成效？
      terms: [政策评估, 政策目标, 自然实验, 双重差分]
  costs:
    priority: critical
    families: [government, report, paper]
    en:
      label: Costs, funding and economic impact
      why: The cost to firms and households can far exceed the line in the public budget.
      questions:
        - What is the impact of {subject} on public budgets?
        - Where would the money for {subject} come from?
        - What is the net economic impact of {subject}?
      terms: [cost-benefit analysis, compliance costs, fiscal impact, impact assessment, funding sources]
    ko:
      label: 비용·재원·경제적 영향
      why: 기업과 가계의 부담은 예산에 잡힌 금액보다 훨씬 클 수 있다.
      questions:
        - "{subject}의 재정 영향은 어느 정도인가?"
        - "{subject}의 재원은 어디에서 마련하는가?"
        - "{subject}의 경제적 순효과는 얼마인가?"
      terms: [비용편익 분석, 규제 준수 비용, 비용 추계, 규제영향분석, 재원 조달]
    zh:
      label: 成本、资金来源与经济影响
      why: 企业和家庭承担的成本可能远超财政支出。
      questions:
        - "{subject}对财政收支有多大影响？"
        - "{subject}所需资金从何而来？"
        - "{subject}的净经济效应有多大？"
      terms: [成本收益分析, 合规成本, 财政影响, 监管影响评估, 资金来源]
  equity:
    priority: high
    families: [paper, report, news]
    en:
      label: Winners, losers and fairness
      why: A net gain can hide concentrated losses, and those who bear them shape the politics.
      questions:
        - Who benefits most from {subject}?
        - Who bears the cost of {subject}?
        - What is the effect of {subject} on vulnerable groups?
      terms: [distributional impact, tax incidence, equity, vulnerable groups]
    ko:
      label: 수혜·부담 집단과 형평성
      why: 전체로는 이득이어도 손실이 집중된 집단이 정책의 향방을 좌우한다.
      questions:
        - "{subject}의 최대 수혜자는 누구인가?"
        - "{subject}의 부담은 누가 지는가?"
        - "{subject} 때문에 취약계층은 어떤 영향을 받는가?"
      terms: [분배 효과, 조세 귀착, 형평성, 취약계층]
    zh:
      label: 受益方、受损方与公平性
      why: 总体获益可能掩盖集中的损失，而受损方往往左右政策走向。
      questions:
        - 谁从{subject}中受益最多？
        - "{subject}的成本由谁承担？"
        - "{subject}对弱势群体有何影响？"
      terms: [分配效应, 税负归宿, 公平性, 弱势群体]
  implementation:
    priority: high
    families: [government, report]
    en:
      label: Implementation and enforcement
      why: A rule achieves little without the power and the staff to apply it.
      questions:
        - Which practical obstacles hamper the rollout of {subject}?
        - Which agency administers {subject}?
        - How high is compliance with {subject}?
      terms: [implementation, administrative capacity, enforcement, compliance rate, transition period]
    ko:
      label: 시행과 집행
      why: 권한과 인력이 뒷받침되지 않는 제도는 실효를 거두기 어렵다.
      questions:
        - "{subject}의 시행을 가로막는 현실적 장애는 무엇인가?"
        - "{subject}의 집행은 어느 기관이 맡는가?"
        - "{subject}의 준수율은 얼마인가?"
      terms: [정책 집행, 행정 역량, 단속, 준수율, 경과 기간]
    zh:
      label: 实施与执行
      why: 缺少权限和人力，规定就难以落地。
      questions:
        - "{subject}的推行面临哪些实际障碍？"
        - "{subject}由哪个机构执行？"
        - "{subject}的遵从率有多高？"
      terms: [政策实施, 行政能力, 执法, 合规率, 过渡期]
  alternatives:
    priority: high
    families: [report, government, paper]
    en:
      label: Alternatives and lessons from abroad
      why: A measure that works may still be worse than a lighter or cheaper one.
      questions:
        - What are the policy alternatives to {subject}?
        - Which measures are more cost-effective than {subject}?
        - What results have other countries had with {subject}?
      terms: [policy options, baseline scenario, self-regulation, economic instruments, international experience]
    ko:
      label: 정책 대안과 해외 사례
      why: 효과가 있는 정책도 부담이 더 적은 대안보다 못할 수 있다.
      questions:
        - "{subject}의 정책 대안은 무엇인가?"
        - "{subject}보다 비용 대비 효과가 큰 수단은 무엇인가?"
        - 다른 나라에서는 {subject}의 결과가 어떠했는가?
      terms: [정책 대안, 현행 유지안, 자율 규제, 경제적 유인, 해외 사례]
    zh:
      label: 备选方案与国际经验
      why: 有效的政策，也可能不如干预更少、成本更低的方案。
      questions:
        - "{subject}有哪些替代政策？"
        - 哪些措施比{subject}更具成本效益？
        - 其他国家实行{subject}的结果如何？
      terms: [备选方案, 基准情景, 行业自律, 政策工具, 国际经验]
  regulation:
    priority: medium
    families: [government, paper, news]
    en:
      label: Law, rights and court challenges
      why: A measure that exceeds its legal powers or infringes rights can be struck down.
      questions:
        - What is the legal basis for {subject}?
        - Which individual rights could be restricted by {subject}?
        - Which court challenges have been brought against {subject}?
      terms: [legal basis, constitutionality, civil liberties, privacy, judicial review]
    ko:
      label: 법적 근거·기본권·소송
      why: 권한을 넘어서거나 권리를 침해하는 조치는 무효가 될 수 있다.
      questions:
        - "{subject}의 법적 근거는 무엇인가?"
        - "{subject} 때문에 개인의 어떤 권리가 제한될 수 있는가?"
        - "{subject}에 대해 어떤 소송이 제기되었는가?"
      terms: [법적 근거, 위헌 여부, 기본권, 개인정보 보호, 사법 심사]
    zh:
      label: 法律依据、权利与司法争议
      why: 越权或侵犯权利的措施可能被撤销。
      questions:
        - "{subject}的法律依据是什么？"
        - "{subject}可能限制哪些个人权利？"
        - 针对{subject}提起过哪些诉讼？
      terms: [法律依据, 合宪性, 公民权利, 隐私保护, 司法审查]
  politics:
    priority: medium
    families: [news, report, dataset]
    en:
      label: Public opinion and political support
      why: A sound measure still needs enough support to pass and to last.
      questions:
        - How much public support is there for {subject}?
        - Where do political parties stand on {subject}?
        - Which interest groups lobby over {subject}?
      terms: [public opinion, opinion poll, political feasibility, interest groups]
    ko:
      label: 여론과 정치적 지지
      why: 타당한 정책도 충분한 지지가 있어야 통과되고 유지된다.
      questions:
        - "{subject}에 대한 여론의 지지는 어느 정도인가?"
        - "{subject}에 대한 각 정당의 입장은 무엇인가?"
        - "{subject}에 영향력을 행사하려는 이익집단은 어디인가?"
      terms: [여론, 여론조사, 정치적 실현 가능성, 이익집단]
    zh:
      label: 民意与政治支持
      why: 再合理的政策，也要有足够支持才能通过并延续。
      questions:
        - 公众对{subject}的支持度有多高？
        - 各政治力量对{subject}持什么立场？
        - 哪些利益团体围绕{subject}展开游说？
      terms: [民意, 民意调查, 政治可行性, 利益团体]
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
  rationale:
    priority: medium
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
