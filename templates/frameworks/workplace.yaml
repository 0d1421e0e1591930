origin: Evidence-based management and its four sources of evidence (Center for Evidence-Based Management)
has_market: false
angles:
  effectiveness:
    priority: critical
    families: [paper, report, dataset]
    en:
      label: Productivity and quality of work
      why: Feeling more productive is not the same as producing more.
      questions:
        - What is the measured effect of {subject} on productivity?
        - How did {subject} affect the quality of work?
        - In which jobs are the effects of {subject} strongest?
      terms: [productivity, job performance, field experiment, pilot results]
    ko:
      label: 생산성과 업무 품질
      why: 생산성이 올랐다는 느낌과 실제 성과는 다르다.
      questions:
        - "{subject} 때문에 생산성은 실제로 얼마나 달라졌는가?"
        - "{subject} 때문에 업무 품질은 어떻게 달라졌는가?"
        - "{subject}의 영향은 어떤 직무에서 가장 큰가?"
      terms: [노동 생산성, 직무 성과, 현장 실험, 시범 운영]
    zh:
      label: 生产率与工作质量
      why: 自我感觉效率提高，不等于产出真的增加。
      questions:
        - "{subject}对生产率的实测影响有多大？"
        - "{subject}对工作质量有何影响？"
        - "{subject}对哪些岗位影响最大？"
      terms: [劳动生产率, 工作绩效, 实地实验, 试点成效]
  wellbeing:
    priority: critical
    families: [paper, report, government]
    en:
      label: Staff well-being and retention
      why: Gains that exhaust people are lost again through absence and resignations.
      questions:
        - What is the effect of {subject} on employee stress?
        - How did {subject} affect staff turnover?
        - How did {subject} change job satisfaction?
      terms: [employee well-being, burnout, staff turnover, job satisfaction]
    ko:
      label: 직원 웰빙과 인재 유지
      why: 사람을 소진시켜 얻은 성과는 결근과 이직으로 사라진다.
      questions:
        - "{subject} 때문에 직무 스트레스는 어떻게 달라지는가?"
        - "{subject} 때문에 이직률은 어떻게 달라졌는가?"
        - "{subject} 때문에 직무 만족도는 어떻게 달라졌는가?"
      terms: [직무 스트레스, 번아웃, 이직률, 직무 만족]
    zh:
      label: 员工身心健康与留任
      why: 靠透支员工换来的业绩，会被缺勤和离职抵消。
      questions:
        - "{subject}对员工压力有何影响？"
        - "{subject}对离职率有何影响？"
        - "{subject}使工作满意度发生了什么变化？"
      terms: [员工幸福感, 职业倦怠, 离职率, 工作满意度]
  evidence:
    priority: high
    families: [paper, report]
    en:
      label: Strength of the evidence
      why: Management fashions spread through success stories from self-selected firms.
      questions:
        - What have controlled studies of {subject} found?
        - How does self-selection bias studies of {subject}?
        - Who sponsored the main surveys on {subject}?
      terms: [meta-analysis, control group, longitudinal study, selection bias]
    ko:
      label: 근거의 신뢰도
      why: 경영 유행은 스스로 도입한 기업의 성공담을 타고 퍼진다.
      questions:
        - "{subject}에 대한 대조 연구의 결과는 어떠한가?"
        - 자기 선택은 {subject} 연구 결과를 어떻게 왜곡하는가?
        - "{subject}에 대한 주요 설문은 누가 후원했는가?"
      terms: [메타분석, 비교 집단, 종단 연구, 선택 편향]
    zh:
      label: 证据的可靠程度
      why: 管理潮流常靠自愿尝试者的成功故事传播。
      questions:
        - 关于{subject}的对照研究有何发现？
        - 自选择如何使{subject}的研究结果产生偏差？
        - 关于{subject}的主要调查由谁资助？
      terms: [元分析, 对照组, 纵向研究, 选择偏差]
  side-effects:
    priority: high
    against: true
    families: [paper, report, news]
    en:
      label: Team culture, fairness and careers
      why: A practice that suits some staff can shift burdens onto others.
      questions:
        - What harm can {subject} do to teamwork?
        - Which employees lose out on promotion because of {subject}?
        - How did {subject} add to workloads?
      terms: [unintended consequences, work intensification, collaboration, promotion gap, organisational culture]
    ko:
      label: 조직문화·공정성·경력에 미치는 영향
      why: 일부에게 좋은 제도가 다른 직원에게 부담을 넘길 수 있다.
      questions:
        - "{subject} 때문에 협업에 어떤 문제가 생기는가?"
        - "{subject} 때문에 승진에서 불리해지는 직원은 누구인가?"
        - "{subject} 때문에 업무 부담은 어떻게 늘었는가?"
      terms: [제도 부작용, 노동 강도, 협업 저하, 조직 공정성, 조직문화]
    zh:
      label: 对团队文化、公平与晋升的影响
      why: 方便一部分员工的做法，可能把负担转给其他人。
      questions:
        - "{subject}对团队协作有哪些损害？"
        - 哪些员工因{subject}在晋升上吃亏？
        - "{subject}如何加重了工作负担？"
      terms: [负面效应, 工作强度, 团队协作, 组织公平, 组织文化]
  implementation:
    priority: high
    families: [report, paper, book]
    en:
      label: Rollout and the role of managers
      why: Line managers decide what a policy becomes in daily work.
      questions:
        - How did employers change work processes for {subject}?
        - What skills do managers need to handle {subject}?
        - How were staff involved in decisions on {subject}?
      terms: [change management, line managers, employee involvement, organisational culture]
    ko:
      label: 도입 절차와 관리자 역할
      why: 제도가 현장에서 어떻게 운영되는지는 일선 관리자에게 달려 있다.
      questions:
        - 기업은 {subject}에 맞춰 업무 절차를 어떻게 바꿨는가?
        - 관리자가 {subject}에 대응하려면 어떤 역량이 필요한가?
        - 직원은 {subject} 관련 결정에 어떻게 참여했는가?
      terms: [변화 관리, 중간 관리자, 직원 참여, 조직 문화]
    zh:
      label: 推行方式与管理者作用
      why: 制度在日常工作中如何执行，取决于直线经理。
      questions:
        - 企业如何针对{subject}调整工作流程？
        - 管理者应对{subject}需要哪些能力？
        - 员工如何参与有关{subject}的决策？
      terms: [变革管理, 直线经理, 员工参与, 组织文化]
  costs:
    priority: medium
    families: [report, paper, news]
    en:
      label: Pay, costs and return for the employer
      why: Savings in one budget often reappear as costs in another.
      questions:
        - What is the cost of {subject} to employers?
        - What financial returns have employers reported from {subject}?
        - How did {subject} affect pay?
      terms: [labour costs, return on investment, cost savings, business case]
    ko:
      label: 임금·비용과 기업의 투자 효과
      why: 한 항목의 절감이 다른 항목의 비용으로 돌아오곤 한다.
      questions:
        - "{subject} 때문에 기업이 부담하는 비용은 얼마인가?"
        - 기업이 {subject}에서 얻은 재무 성과는 어느 정도인가?
        - "{subject} 때문에 임금은 어떻게 달라졌는가?"
      terms: [인건비, 투자수익률, 비용 절감, 도입 비용]
    zh:
      label: 薪酬、企业成本与回报
      why: 一处省下的钱，常在另一处花出去。
      questions:
        - "{subject}给企业带来多少成本？"
        - 企业从{subject}中获得了多少经济回报？
        - "{subject}对薪酬有何影响？"
      terms: [用工成本, 投资回报率, 降本增效, 人效]
  regulation:
    priority: medium
    families: [government, report, news]
    en:
      label: Employment law and labour relations
      why: Changes to hours, pay or monitoring may need consent or consultation.
      questions:
        - Which employment laws apply to {subject}?
        - What have unions negotiated on {subject}?
        - How have courts ruled on {subject}?
      terms: [employment law, working time, collective agreement, employee privacy]
    ko:
      label: 노동법과 노사 관계
      why: 근로시간, 임금, 모니터링을 바꾸려면 동의나 협의가 필요할 수 있다.
      questions:
        - "{subject}에 적용되는 노동법 규정은 무엇인가?"
        - 노사는 {subject}에 대해 무엇을 합의했는가?
        - 법원은 {subject}에 대해 어떻게 판결했는가?
      terms: [근로기준법, 취업규칙 변경, 단체협약, 노사 협의]
    zh:
      label: 劳动法规与劳动关系
      why: 调整工时、薪酬或监控方式，可能须经协商或同意。
      questions:
        - 哪些劳动法规适用于{subject}？
        - 工会就{subject}达成了哪些协议？
        - 法院如何裁判涉及{subject}的争议？
      terms: [劳动合同法, 工时制度, 集体协商, 劳动争议]
  alternatives:
    priority: medium
    families: [paper, report, book]
    en:
      label: Alternatives and lessons from elsewhere
      why: Other employers have often tried the same practice, or a simpler one.
      questions:
        - What have employers in other countries learned from {subject}?
        - What alternatives to {subject} have employers tried?
      terms: [intervention comparison, job design, company case studies, international experience]
    ko:
      label: 대안과 다른 기업·국가의 사례
      why: 같은 제도나 더 간단한 방법을 이미 시도해 본 기업이 많다.
      questions:
        - 해외 기업은 {subject}에서 어떤 교훈을 얻었는가?
        - 기업이 시도한 {subject}의 대안은 무엇인가?
      terms: [제도 비교, 직무 설계, 기업 사례, 해외 사례]
    zh:
      label: 替代做法与外部经验
      why: 同样的做法或更简单的办法，往往已有其他雇主试过。
      questions:
        - 其他国家的雇主从{subject}中得到了哪些经验？
        - 企业尝试过哪些替代{subject}的做法？
      terms: [措施比较, 工作设计, 企业案例, 国际经验]
