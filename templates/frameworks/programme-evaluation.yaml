origin: The OECD DAC evaluation criteria (relevance, coherence, effectiveness, efficiency, impact, sustainability)
has_market: false
angles:
  rationale:
    priority: high
    families: [report, government]
    en:
      label: Relevance to needs and programme design
      why: A well-run programme can still answer the wrong need.
      questions:
        - For “{topic}”, whose needs were identified, and does the design match their priorities?
        - How are the activities meant to lead to results, and which assumptions must hold?
      terms: [needs assessment, theory of change, logical framework, programme relevance]
    ko:
      label: 수요 적합성과 사업 설계
      why: 운영이 잘된 사업도 실제 수요와 어긋날 수 있다.
      questions:
        - “{topic}”에서 누구의 수요를 파악했으며 설계는 그 우선순위에 맞는가?
        - 활동이 성과로 이어지는 경로와 그 전제는 무엇인가?
      terms: [수요 조사, 변화이론, 논리 모형, 사업 적절성]
    zh:
      label: 需求相关性与项目设计
      why: 执行再好的项目，也可能偏离真实需求。
      questions:
        - 就“{topic}”而言，识别了哪些人的需求，设计是否符合其优先事项？
        - 项目活动如何转化为成果，依赖哪些假设？
      terms: [需求评估, 变革理论, 逻辑框架, 项目相关性]
  effectiveness:
    priority: critical
    families: [report, government, paper]
    en:
      label: Results against objectives
      why: Activities delivered say little about whether anyone is better off.
      questions:
        - For “{topic}”, which outcomes were achieved against the baseline and the original targets?
        - Which components worked, for whom, and which fell short?
      terms: [outcome evaluation, results framework, performance indicators, endline survey]
    ko:
      label: 목표 대비 성과
      why: 활동 실적만으로는 수혜자의 형편이 나아졌는지 알 수 없다.
      questions:
        - “{topic}”의 성과는 기초선과 당초 목표에 비해 어느 수준인가?
        - 어떤 세부 사업이 누구에게 효과가 있었고 무엇이 목표에 못 미쳤는가?
      terms: [성과 평가, 목표 달성도, 성과 지표, 종료 평가]
    zh:
      label: 目标实现程度
      why: 完成了多少活动，不能说明受益人的处境是否改善。
      questions:
        - 就“{topic}”而言，对照基线和原定目标，取得了哪些成果？
        - 哪些子项目对哪些人有效，哪些未达预期？
      terms: [绩效评价, 目标完成度, 绩效指标, 终期评估]
  impact:
    priority: critical
    families: [paper, report]
    en:
      label: Wider impact, intended or not
      why: Change counts as impact only if it would not have happened anyway.
      questions:
        - For “{topic}”, which long-term changes can be attributed to the programme, and against what comparison group?
        - What spillovers or harms reached participants and others?
      terms: [impact evaluation, counterfactual, spillover effects, contribution analysis]
    ko:
      label: 장기 영향과 파급효과
      why: 사업이 없었어도 일어났을 변화는 사업의 영향이 아니다.
      questions:
        - “{topic}”에서 사업의 결과로 볼 수 있는 장기 변화는 무엇이며 비교집단은 어떻게 설정했는가?
        - 참여자와 비참여자에게 어떤 파급효과나 피해가 있었는가?
      terms: [영향 평가, 순효과, 파급효과, 비교집단]
    zh:
      label: 长期影响与溢出效应
      why: 没有项目也会发生的变化，不能算作项目的影响。
      questions:
        - 就“{topic}”而言，哪些长期变化可归因于项目，对照组如何设定？
        - 对参与者及其他人产生了哪些溢出效应或损害？
      terms: [影响评估, 反事实, 溢出效应, 归因分析]
  costs:
    priority: high
    families: [report, government, paper]
    en:
      label: Costs and value for money
      why: The same budget might have achieved more in another form.
      questions:
        - For “{topic}”, what is the cost per participant and per outcome, compared with similar programmes?
        - Was the work done on time and on budget, and how much went on overheads?
      terms: [value for money, cost-effectiveness, unit cost, performance audit]
    ko:
      label: 비용과 효율성
      why: 같은 예산을 다르게 썼다면 더 큰 성과를 냈을 수 있다.
      questions:
        - “{topic}”의 참여자당·성과당 비용은 유사 사업과 비교해 어떠한가?
        - 일정과 예산을 지켰으며 간접비 비중은 얼마인가?
      terms: [사업 효율성, 비용효과 분석, 단위 비용, 예산 집행률]
    zh:
      label: 成本与资金使用效率
      why: 同样的预算换一种用法，也许成效更大。
      questions:
        - 就“{topic}”而言，人均成本和单位成果成本与同类项目相比如何？
        - 是否按期、按预算完成，管理费用占比多少？
      terms: [资金使用效率, 成本效果, 单位成本, 绩效审计]
  implementation:
    priority: medium
    families: [report, paper, government]
    en:
      label: Delivery, targeting and take-up
      why: Weak results may come from poor delivery or from missing the intended group.
      questions:
        - For “{topic}”, was the programme delivered as designed, and where did it depart from the plan?
        - What share of the target group took part, and who was left out or dropped out?
      terms: [process evaluation, implementation fidelity, take-up rate, targeting errors]
    ko:
      label: 집행 과정·대상 선정·참여율
      why: 성과 부진은 집행이 부실했거나 대상자를 놓친 탓일 수 있다.
      questions:
        - “{topic}”에서 사업은 설계대로 집행되었으며 계획과 달라진 점은 무엇인가?
        - 대상자 중 얼마가 참여했고 누가 배제되거나 중도 이탈했는가?
      terms: [과정 평가, 전달체계, 참여율, 사각지대]
    zh:
      label: 实施过程、对象瞄准与参与率
      why: 成效不佳，可能源于执行不力或未触及目标人群。
      questions:
        - 就“{topic}”而言，项目是否按设计实施，哪些环节偏离了计划？
        - 目标人群参与比例多高，谁被遗漏或中途退出？
      terms: [过程评估, 执行偏差, 覆盖率, 瞄准偏差]
  sustainability:
    priority: high
    families: [report, paper]
    en:
      label: Whether the benefits last
      why: Gains often fade when outside money and staff are withdrawn.
      questions:
        - For “{topic}”, which benefits have continued, or are likely to, after funding ends?
        - Who takes over the running costs, and do they have the capacity and the will?
      terms: [programme sustainability, exit strategy, local ownership, ex-post evaluation]
    ko:
      label: 성과의 지속가능성
      why: 외부 자금과 인력이 빠지면 성과도 사라지는 경우가 많다.
      questions:
        - “{topic}”의 성과 중 지원 종료 후에도 이어졌거나 이어질 것은 무엇인가?
        - 운영비는 누가 넘겨받으며 그럴 역량과 의지가 있는가?
      terms: [지속가능성, 출구 전략, 주인의식, 사후 평가]
    zh:
      label: 成果的可持续性
      why: 外部资金和人员撤出后，成果常随之消退。
      questions:
        - 就“{topic}”而言，资助结束后哪些效益得以延续或有望延续？
        - 后续运营费用由谁承担，其能力和意愿如何？
      terms: [可持续性, 退出机制, 长效机制, 项目后评价]
  evidence:
    priority: medium
    against: true
    families: [paper, report]
    en:
      label: Quality and limits of the evidence
      why: Self-selected participants and self-reported results flatter a programme.
      questions:
        - For “{topic}”, could selection, drop-out or self-reporting explain the claimed results?
        - Have independent evaluators failed to confirm any of the findings?
      terms: [selection bias, attrition, independent evaluation, replication]
    ko:
      label: 근거의 질과 한계
      why: 자발적 참여자와 자체 보고에 기댄 평가는 성과를 부풀린다.
      questions:
        - “{topic}”의 성과가 선택 편의, 표본 탈락, 자체 보고에서 비롯되었을 가능성은 없는가?
        - 독립 평가에서 확인되지 않은 결과가 있는가?
      terms: [선택 편의, 표본 탈락, 외부 평가, 메타평가]
    zh:
      label: 证据质量与局限
      why: 自愿参与和自报结果容易高估项目成效。
      questions:
        - 就“{topic}”而言，所称成效是否可能源于选择偏差、样本流失或自我报告？
        - 有哪些结论未能得到独立评估的证实？
      terms: [选择偏差, 样本流失, 第三方评估, 元评估]
  scaling:
    priority: medium
    families: [report, paper]
    en:
      label: Lessons and scope for scaling up
      why: A pilot's success may depend on people and conditions that cannot be copied.
      questions:
        - For “{topic}”, which conditions were essential to the results, and do they exist elsewhere?
        - What happened to costs and effects when similar programmes grew?
      terms: [scaling up, external validity, lessons learned]
    ko:
      label: 교훈과 확대 가능성
      why: 시범사업의 성공은 다른 곳에 없는 인력과 여건 덕분일 수 있다.
      questions:
        - “{topic}”의 성과에 꼭 필요했던 조건은 무엇이며 다른 곳에도 갖춰져 있는가?
        - 유사 사업을 확대했을 때 비용과 효과는 어떻게 달라졌는가?
      terms: [사업 확대, 외적 타당도, 시범사업 평가]
    zh:
      label: 经验与推广前景
      why: 试点的成功可能依赖难以复制的人员和条件。
      questions:
        - 就“{topic}”而言，哪些条件是取得成效的关键，其他地方是否具备？
        - 同类项目扩大规模后，成本和效果有何变化？
      terms: [试点推广, 外部效度, 经验教训]
  coherence:
    priority: medium
    families: [government, report]
    en:
      label: Fit with other programmes and policies
      why: Programmes that overlap or pull in opposite directions waste each other's effort.
      questions:
        - For “{topic}”, which other programmes and policies serve the same people or goals?
        - Where do they reinforce, duplicate or undercut one another?
      terms: [policy coherence, donor coordination, programme duplication, complementarity]
    ko:
      label: 다른 사업·정책과의 정합성
      why: 중복되거나 상충하는 사업은 서로의 성과를 깎아내린다.
      questions:
        - “{topic}”에 관해 대상이나 목표가 같은 다른 사업과 정책은 무엇인가?
        - 서로 보완하거나 중복되거나 상충하는 부분은 어디인가?
      terms: [정책 일관성, 원조 조화, 유사 중복 사업, 사업 연계]
    zh:
      label: 与其他项目和政策的协调性
      why: 相互重叠或冲突的项目会抵消彼此的努力。
      questions:
        - 就“{topic}”而言，还有哪些项目和政策面向相同的人群或目标？
        - 它们在哪些方面互补、重复或相互掣肘？
      terms: [政策一致性, 援助协调, 项目交叉重复, 政策衔接]
