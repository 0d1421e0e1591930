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
        - For “{topic}”, what problem is being addressed, how large is it, and why must government act?
        - What exactly would change, for whom, and with which measurable aims?
      terms: [problem definition, policy objectives, market failure, explanatory memorandum]
    ko:
      label: 정책 문제와 목표
      why: 정책은 해결하려는 문제에 비추어야 평가할 수 있다.
      questions:
        - “{topic}”에서 해결하려는 문제는 무엇이고 얼마나 심각하며 왜 정부가 개입해야 하는가?
        - 누구에게 무엇이 달라지며 측정 가능한 목표는 무엇인가?
      terms: [정부 개입 필요성, 정책 목표, 시장 실패, 제안 이유]
    zh:
      label: 政策问题与目标
      why: 评判一项政策，先要看它要解决什么问题。
      questions:
        - 就“{topic}”而言，要解决的问题是什么、有多严重，为何需要政府干预？
        - 具体对谁改变什么，有哪些可衡量的目标？
      terms: [必要性论证, 政策目标, 市场失灵, 起草说明]
  effectiveness:
    priority: critical
    families: [paper, report, government]
    en:
      label: Effects where it has been tried
      why: Results elsewhere are a firmer guide than the forecasts of either side.
      questions:
        - For “{topic}”, what do evaluations at home and abroad show, against what would have happened anyway?
        - Which design choices and local conditions explain the differing results?
      terms: [policy evaluation, natural experiment, difference-in-differences, international experience]
    ko:
      label: 국내외 시행 효과
      why: 찬반 양측의 예측보다 실제 시행 결과가 더 믿을 만한 근거다.
      questions:
        - “{topic}”에 관해 국내외 평가는 시행하지 않았을 경우와 비교해 어떤 효과를 확인했는가?
        - 결과의 차이는 어떤 제도 설계와 여건에서 비롯되는가?
      terms: [정책 효과 분석, 자연실험, 이중차분법, 해외 사례]
    zh:
      label: 国内外实施效果
      why: 实际施行的结果比正反双方的预测更可靠。
      questions:
        - 关于“{topic}”，国内外评估显示，与不实施相比效果如何？
        - 哪些制度设计和当地条件造成了结果差异？
      terms: [政策效果评估, 自然实验, 双重差分, 国际经验]
  costs:
    priority: critical
    families: [government, report, paper]
    en:
      label: Costs, benefits and budget impact
      why: The cost to firms and households can far exceed the line in the public budget.
      questions:
        - For “{topic}”, what are the costs and benefits to government, business and households?
        - Which assumptions decide whether the net benefit is positive?
      terms: [cost-benefit analysis, compliance costs, fiscal impact, impact assessment]
    ko:
      label: 비용·편익과 재정 영향
      why: 기업과 가계의 부담은 예산에 잡힌 금액보다 훨씬 클 수 있다.
      questions:
        - “{topic}”의 비용과 편익은 정부, 기업, 가계별로 얼마인가?
        - 순편익이 나는지를 좌우하는 가정은 무엇인가?
      terms: [비용편익 분석, 규제 준수 비용, 비용 추계, 규제영향분석]
    zh:
      label: 成本收益与财政影响
      why: 企业和家庭承担的成本可能远超财政支出。
      questions:
        - 就“{topic}”而言，政府、企业和家庭各有多少成本与收益？
        - 哪些假设决定净收益是正是负？
      terms: [成本收益分析, 合规成本, 财政影响, 监管影响评估]
  equity:
    priority: high
    families: [paper, report, news]
    en:
      label: Winners, losers and public opinion
      why: A net gain can hide concentrated losses, and those who bear them shape the politics.
      questions:
        - For “{topic}”, who gains and who finally pays, by income, region and size of firm?
        - Who supports or opposes the measure, and what compensation is offered?
      terms: [distributional impact, tax incidence, public consultation, public opinion]
    ko:
      label: 수혜·부담 집단과 여론
      why: 전체로는 이득이어도 손실이 집중된 집단이 정책의 향방을 좌우한다.
      questions:
        - “{topic}”의 혜택과 최종 부담은 소득 계층, 지역, 기업 규모별로 누구에게 돌아가는가?
        - 누가 찬성하고 반대하며 어떤 보상책이 제시되는가?
      terms: [분배 효과, 조세 귀착, 의견 수렴, 여론조사]
    zh:
      label: 受益方、受损方与民意
      why: 总体获益可能掩盖集中的损失，而受损方往往左右政策走向。
      questions:
        - 就“{topic}”而言，按收入、地区和企业规模看，谁受益，谁最终承担成本？
        - 谁支持、谁反对，有哪些补偿安排？
      terms: [分配效应, 税负归宿, 征求意见, 民意调查]
  unintended-effects:
    priority: high
    against: true
    families: [paper, report, news]
    en:
      label: Unintended consequences
      why: People adapt to rules, sometimes in ways that cancel the gain.
      questions:
        - What evidence of avoidance, displacement or perverse incentives is there in the case of “{topic}”?
        - What harm to jobs, prices, competition or the environment has been measured?
      terms: [unintended consequences, perverse incentives, displacement effect, regulatory arbitrage]
    ko:
      label: 의도하지 않은 부작용
      why: 사람들은 규제에 맞춰 행동을 바꾸고 그 결과 효과가 상쇄되기도 한다.
      questions:
        - “{topic}”에서 규제 회피, 풍선효과, 유인 왜곡의 증거가 있는가?
        - 고용, 물가, 경쟁, 환경에 어떤 악영향이 확인되었는가?
      terms: [정책 부작용, 풍선효과, 규제 회피, 유인 왜곡]
    zh:
      label: 非预期后果
      why: 人们会针对规则调整行为，有时足以抵消政策效果。
      questions:
        - 就“{topic}”而言，有无规避、问题转移或激励扭曲的证据？
        - 对就业、物价、竞争或环境已测得哪些负面影响？
      terms: [非预期后果, 激励扭曲, 挤出效应, 监管套利]
  alternatives:
    priority: medium
    families: [report, government, paper]
    en:
      label: Alternative policy options
      why: A measure that works may still be worse than a lighter or cheaper one.
      questions:
        - For “{topic}”, which other instruments could meet the aim, and what if nothing changed?
        - How do they compare on effect, cost and intrusiveness?
      terms: [policy options, baseline scenario, self-regulation, economic instruments]
    ko:
      label: 정책 대안 비교
      why: 효과가 있는 정책도 부담이 더 적은 대안보다 못할 수 있다.
      questions:
        - “{topic}”에 관해 같은 목표를 이룰 다른 수단은 무엇이며 현행을 유지하면 어떻게 되는가?
        - 대안별 효과, 비용, 규제 강도는 어떻게 다른가?
      terms: [정책 대안, 현행 유지안, 자율 규제, 경제적 유인]
    zh:
      label: 备选政策方案
      why: 有效的政策，也可能不如干预更少、成本更低的方案。
      questions:
        - 就“{topic}”而言，还有哪些工具能实现同一目标，维持现状又会怎样？
        - 各方案在效果、成本和干预程度上有何差别？
      terms: [备选方案, 基准情景, 行业自律, 政策工具]
  implementation:
    priority: medium
    families: [government, report]
    en:
      label: Legal basis and enforcement
      why: A rule achieves little without the power and the staff to apply it.
      questions:
        - For “{topic}”, who has the legal power to act, and are there conflicts with rights, treaties or other laws?
        - Who administers and enforces it, with what resources, and how many comply?
      terms: [legal basis, enforcement capacity, compliance rate, transition period]
    ko:
      label: 법적 근거와 집행
      why: 권한과 인력이 뒷받침되지 않는 제도는 실효를 거두기 어렵다.
      questions:
        - “{topic}”의 법적 근거는 무엇이며 기본권, 조약, 다른 법령과 충돌하지 않는가?
        - 어느 기관이 어떤 자원으로 집행하며 준수율은 얼마인가?
      terms: [법적 근거, 집행 가능성, 규제 순응도, 유예 기간]
    zh:
      label: 法律依据与执行
      why: 缺少权限和人力，规定就难以落地。
      questions:
        - 就“{topic}”而言，法律依据是什么，是否与基本权利、条约或其他法律冲突？
        - 由谁执行，资源是否充足，遵从率如何？
      terms: [法律依据, 执法能力, 遵从率, 过渡期]
  outlook:
    priority: medium
    families: [government, news]
    en:
      label: Legislative timetable and review
      why: Measures change between proposal and entry into force, and again at review.
      questions:
        - For “{topic}”, what stage has been reached, and which votes or deadlines come next?
        - Which indicators will be monitored, and what would trigger amendment or repeal?
      terms: [legislative timetable, sunset clause, post-implementation review, amendment bill]
    ko:
      label: 입법 일정과 사후 평가
      why: 제도는 발의에서 시행까지, 그리고 재검토 때 다시 바뀐다.
      questions:
        - “{topic}”의 추진 단계는 어디이며 다음 표결이나 기한은 언제인가?
        - 어떤 지표를 점검하며 어떤 경우에 개정하거나 폐지하는가?
      terms: [입법예고, 일몰 조항, 사후 영향평가, 개정안]
    zh:
      label: 立法进程与后评估
      why: 政策从提出到生效会有变动，评估之后还可能再改。
      questions:
        - 关于“{topic}”，目前进展到哪一阶段，接下来有哪些审议或期限？
        - 将监测哪些指标，什么情况下会修订或废止？
      terms: [立法进程, 日落条款, 立法后评估, 修订草案]
