origin: The OECD DAC evaluation criteria (relevance, coherence, effectiveness, efficiency, impact, sustainability)
has_market: false
angles:
  effectiveness:
    priority: critical
    families: [report, government, paper]
    en:
      label: Effectiveness against objectives
      why: Activities delivered say little about whether anyone is better off.
      questions:
        - What results did {subject} achieve against targets?
        - What is the measured effect of {subject} on participants?
        - Which components of {subject} fell short?
      terms: [outcome evaluation, results framework, performance indicators, endline survey]
    ko:
      label: 목표 대비 효과
      why: 활동 실적만으로는 수혜자의 형편이 나아졌는지 알 수 없다.
      questions:
        - "{subject}의 목표 대비 성과는 어느 수준인가?"
        - "{subject}의 참여자에게서 측정된 효과는 어느 정도인가?"
        - "{subject}에서 목표에 못 미친 부분은 무엇인가?"
      terms: [성과 평가, 목표 달성도, 성과 지표, 종료 평가]
    zh:
      label: 目标实现程度与成效
      why: 完成了多少活动，不能说明受益人的处境是否改善。
      questions:
        - "{subject}的目标完成情况如何？"
        - "{subject}对参与者的实测效果有多大？"
        - "{subject}的哪些部分未达预期？"
      terms: [绩效评价, 目标完成度, 绩效指标, 终期评估]
  impact:
    priority: critical
    families: [paper, report]
    en:
      label: Wider impact, intended or not
      why: Change counts as impact only if it would not have happened anyway.
      questions:
        - What are the long-term effects of {subject}?
        - How did participants in {subject} fare against a comparison group?
        - What unintended effects did {subject} have?
      terms: [impact evaluation, counterfactual, spillover effects, contribution analysis]
    ko:
      label: 장기 영향과 파급효과
      why: 사업이 없었어도 일어났을 변화는 사업의 영향이 아니다.
      questions:
        - "{subject}의 장기 효과는 무엇인가?"
        - "{subject} 참여자의 성과는 비교집단과 얼마나 달랐는가?"
        - "{subject}의 의도하지 않은 영향은 무엇인가?"
      terms: [영향 평가, 순효과, 파급효과, 비교집단]
    zh:
      label: 长期影响与溢出效应
      why: 没有项目也会发生的变化，不能算作项目的影响。
      questions:
        - "{subject}有哪些长期影响？"
        - "{subject}的参与者与对照组相比有何差异？"
        - "{subject}带来了哪些非预期影响？"
      terms: [影响评估, 反事实, 溢出效应, 归因分析]
  costs:
    priority: high
    families: [report, government, paper]
    en:
      label: Costs and value for money
      why: The same budget might have achieved more in another form.
      questions:
        - What is the cost per participant of {subject}?
        - How does the cost-effectiveness of {subject} compare with similar programmes?
        - How did spending on {subject} compare with the budget?
      terms: [value for money, cost-effectiveness, unit cost, performance audit]
    ko:
      label: 비용과 효율성
      why: 같은 예산을 다르게 썼다면 더 큰 성과를 냈을 수 있다.
      questions:
        - "{subject}의 참여자 1인당 비용은 얼마인가?"
        - "{subject}의 비용 대비 효과는 유사 사업에 비해 어떠한가?"
        - "{subject}의 예산 집행률은 얼마인가?"
      terms: [사업 효율성, 비용효과 분석, 단위 비용, 예산 집행률]
    zh:
      label: 成本与资金使用效率
      why: 同样的预算换一种用法，也许成效更大。
      questions:
        - "{subject}的人均成本是多少？"
        - "{subject}的成本效益与同类项目相比如何？"
        - "{subject}的预算执行情况如何？"
      terms: [资金使用效率, 成本效果, 单位成本, 绩效审计]
  implementation:
    priority: high
    families: [report, paper, government]
    en:
      label: Design, implementation and management
      why: Weak results may come from a poor design or from poor delivery.
      questions:
        - Which design choices shaped the delivery of {subject}?
        - Where did delivery of {subject} depart from the plan?
        - Which management problems have hampered {subject}?
      terms: [programme design, process evaluation, implementation fidelity, programme governance]
    ko:
      label: 사업 설계·집행·관리
      why: 성과 부진은 설계 탓일 수도, 집행 탓일 수도 있다.
      questions:
        - 어떤 설계상의 선택이 {subject}의 집행을 좌우했는가?
        - "{subject}의 집행은 계획과 어떻게 달랐는가?"
        - 어떤 관리상의 문제가 {subject}에 지장을 주었는가?
      terms: [사업 설계, 과정 평가, 실행 충실도, 사업 관리 체계]
    zh:
      label: 项目设计、实施与管理
      why: 成效不佳可能源于设计不当，也可能源于执行不力。
      questions:
        - 哪些设计安排影响了{subject}的实施？
        - "{subject}的实施在哪些环节偏离了计划？"
        - 哪些管理问题妨碍了{subject}？
      terms: [项目设计, 过程评估, 实施保真度, 项目治理]
  equity:
    priority: high
    families: [report, paper, dataset]
    en:
      label: Who benefits and who is left out
      why: Those in most need are often the hardest to reach.
      questions:
        - Which groups benefited most from {subject}?
        - Who was left out of {subject}?
        - What share of eligible people took part in {subject}?
      terms: [equity, targeting errors, take-up rate, subgroup analysis]
    ko:
      label: 수혜 집단과 사각지대
      why: 도움이 가장 필요한 사람일수록 지원이 닿기 어렵다.
      questions:
        - "{subject}의 혜택을 가장 많이 받은 집단은 누구인가?"
        - "{subject}에서 누가 배제되었는가?"
        - 대상자 중 {subject}에 참여한 비율은 얼마인가?
      terms: [형평성, 대상 선정 오류, 참여율, 하위집단 분석]
    zh:
      label: 受益群体与覆盖盲区
      why: 最需要帮助的人往往最难覆盖。
      questions:
        - 哪些群体从{subject}中受益最多？
        - 哪些人被排除在{subject}之外？
        - 符合条件者中有多大比例参与了{subject}？
      terms: [公平性, 瞄准偏差, 参与率, 分组分析]
  evidence:
    priority: medium
    against: true
    families: [paper, report]
    en:
      label: Quality and limits of the evidence
      why: Self-selected participants and self-reported results flatter a programme.
      questions:
        - What flaws have critics found in evaluations of {subject}?
        - Which claimed results of {subject} did independent evaluators fail to confirm?
        - How did selection bias affect the results of {subject}?
      terms: [selection bias, attrition, independent evaluation, replication]
    ko:
      label: 근거의 질과 한계
      why: 자발적 참여자와 자체 보고에 기댄 평가는 성과를 부풀린다.
      questions:
        - "{subject}에 대한 평가는 어떤 결함을 지적받았는가?"
        - "{subject}의 성과 중 독립 평가에서 확인되지 않은 것은 무엇인가?"
        - 선택 편의는 {subject}의 평가 결과에 어떤 영향을 주었는가?
      terms: [선택 편의, 표본 탈락, 외부 평가, 메타평가]
    zh:
      label: 证据质量与局限
      why: 自愿参与和自报结果容易高估项目成效。
      questions:
        - 对{subject}的评估被指出有哪些缺陷？
        - "{subject}的哪些成效未获独立评估证实？"
        - 选择偏差如何影响{subject}的评估结果？
      terms: [选择偏差, 样本流失, 第三方评估, 元评估]
  sustainability:
    priority: high
    families: [report, paper]
    en:
      label: Lasting benefits, funding and scale-up
      why: Gains often fade when outside money and staff are withdrawn.
      questions:
        - Which benefits of {subject} lasted after funding ended?
        - Who will pay the future running costs of {subject}?
        - What would it take to expand {subject}?
      terms: [programme sustainability, exit strategy, local ownership, ex-post evaluation, scaling up]
    ko:
      label: 성과의 지속·재원·사업 확대
      why: 외부 자금과 인력이 빠지면 성과도 사라지는 경우가 많다.
      questions:
        - "{subject}의 성과 중 지원 종료 후에도 이어진 것은 무엇인가?"
        - "{subject}의 향후 운영비는 누가 부담하는가?"
        - "{subject}의 확대에는 무엇이 필요한가?"
      terms: [지속가능성, 출구 전략, 주인의식, 사후 평가, 사업 확대]
    zh:
      label: 成果延续、后续资金与推广
      why: 外部资金和人员撤出后，成果常随之消退。
      questions:
        - 资助结束后，{subject}的哪些成效得以延续？
        - "{subject}的后续运营费用由谁承担？"
        - 推广{subject}需要具备哪些条件？
      terms: [可持续性, 退出机制, 长效机制, 项目后评价, 规模化推广]
  alternatives:
    priority: medium
    families: [report, paper, government]
    en:
      label: Alternatives and lessons from elsewhere
      why: A result means little until it is set beside other ways to meet the same need.
      questions:
        - Which other approaches could meet the aims of {subject}?
        - What have programmes like {subject} achieved in other countries?
      terms: [alternative approaches, comparable programmes, international experience]
    ko:
      label: 대안과 다른 지역의 사례
      why: 같은 필요를 채우는 다른 방법과 견주어야 성과의 의미를 알 수 있다.
      questions:
        - "{subject}의 목표를 달성할 다른 방법은 무엇인가?"
        - 다른 나라의 {subject} 유사 사업은 어떤 성과를 냈는가?
      terms: [대안적 접근, 유사 사업, 해외 사례]
    zh:
      label: 替代方案与外地经验
      why: 只有与满足同一需求的其他做法相比，成效才有意义。
      questions:
        - 还有哪些做法能实现{subject}的目标？
        - 其他国家与{subject}类似的项目成效如何？
      terms: [替代做法, 同类项目, 国际经验]
  rationale:
    priority: medium
    families: [report, government]
    en:
      label: Relevance to needs and programme design
      why: A well-run programme can still answer the wrong need.
      questions:
        - What needs led to the creation of {subject}?
        - What is the theory of change behind {subject}?
        - How well did {subject} match the priorities of beneficiaries?
      terms: [needs assessment, theory of change, logical framework, programme relevance]
    ko:
      label: 수요 적합성과 사업 설계
      why: 운영이 잘된 사업도 실제 수요와 어긋날 수 있다.
      questions:
        - "{subject}의 추진 배경은 무엇인가?"
        - "{subject}의 성과는 어떤 경로로 나타나도록 설계되었는가?"
        - "{subject}의 설계는 수혜자 수요에 얼마나 맞는가?"
      terms: [수요 조사, 변화이론, 논리 모형, 사업 적절성]
    zh:
      label: 需求相关性与项目设计
      why: 执行再好的项目，也可能偏离真实需求。
      questions:
        - "{subject}旨在满足哪些需求？"
        - "{subject}的设计思路是什么？"
        - "{subject}在多大程度上符合受益人的需要？"
      terms: [需求评估, 变革理论, 逻辑框架, 项目相关性]
  scaling:
    priority: medium
    families: [report, paper]
    en:
      label: Lessons and scope for scaling up
      why: A pilot's success may depend on people and conditions that cannot be copied.
      questions:
        - Which conditions were essential to the results of {subject}?
        - How did the effects of {subject} change at larger scale?
        - What lessons were learned from {subject}?
      terms: [scaling up, external validity, lessons learned]
    ko:
      label: 교훈과 확대 가능성
      why: 시범사업의 성공은 다른 곳에 없는 인력과 여건 덕분일 수 있다.
      questions:
        - "{subject}의 성과에 꼭 필요한 조건은 무엇인가?"
        - "{subject}의 효과는 규모 확대 후 어떻게 달라졌는가?"
        - "{subject}에서 얻은 교훈은 무엇인가?"
      terms: [사업 확대, 외적 타당도, 시범사업 평가]
    zh:
      label: 经验与推广前景
      why: 试点的成功可能依赖难以复制的人员和条件。
      questions:
        - "{subject}取得成效需要哪些条件？"
        - 扩大规模后，{subject}的效果有何变化？
        - "{subject}有哪些经验教训？"
      terms: [试点推广, 外部效度, 经验教训]
  coherence:
    priority: medium
    families: [government, report]
    en:
      label: Fit with other programmes and policies
      why: Programmes that overlap or pull in opposite directions waste each other's effort.
      questions:
        - Which other programmes overlap with {subject}?
        - How do agencies coordinate their work on {subject}?
        - Which policies conflict with the goals of {subject}?
      terms: [policy coherence, donor coordination, programme duplication, complementarity]
    ko:
      label: 다른 사업·정책과의 정합성
      why: 중복되거나 상충하는 사업은 서로의 성과를 깎아내린다.
      questions:
        - "{subject}의 유사·중복 사업에는 무엇이 있는가?"
        - "{subject} 관련 기관들은 어떻게 협력하는가?"
        - "{subject}의 목표와 상충하는 정책은 무엇인가?"
      terms: [정책 일관성, 원조 조화, 유사 중복 사업, 사업 연계]
    zh:
      label: 与其他项目和政策的协调性
      why: 相互重叠或冲突的项目会抵消彼此的努力。
      questions:
        - 哪些项目与{subject}交叉重复？
        - 各部门如何就{subject}开展协调？
        - 哪些政策与{subject}的目标相冲突？
      terms: [政策一致性, 援助协调, 项目交叉重复, 政策衔接]
