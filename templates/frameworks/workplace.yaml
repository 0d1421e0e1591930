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
        - For “{topic}”, what happens to measured output, quality and customer results?
        - In which roles and organisations does the effect appear, and does it outlast the pilot?
      terms: [productivity, job performance, field experiment, pilot results]
    ko:
      label: 생산성과 업무 품질
      why: 생산성이 올랐다는 느낌과 실제 성과는 다르다.
      questions:
        - “{topic}”의 경우 객관적으로 측정한 산출, 품질, 고객 성과는 어떻게 달라지는가?
        - 어떤 직무와 조직에서 효과가 나며, 시범 운영 뒤에도 이어지는가?
      terms: [노동 생산성, 직무 성과, 현장 실험, 시범 운영]
    zh:
      label: 生产率与工作质量
      why: 自我感觉效率提高，不等于产出真的增加。
      questions:
        - 就“{topic}”而言，实测的产出、质量和客户指标有何变化？
        - 效果出现在哪些岗位和组织，试点结束后能否保持？
      terms: [劳动生产率, 工作绩效, 实地实验, 试点成效]
  wellbeing:
    priority: critical
    families: [paper, report, government]
    en:
      label: Staff well-being and retention
      why: Gains that exhaust people are lost again through absence and resignations.
      questions:
        - For “{topic}”, what happens to stress, job satisfaction and work-life balance?
        - Do sickness absence, turnover and recruitment figures agree with what staff say?
      terms: [employee well-being, burnout, staff turnover, job satisfaction]
    ko:
      label: 직원 웰빙과 인재 유지
      why: 사람을 소진시켜 얻은 성과는 결근과 이직으로 사라진다.
      questions:
        - “{topic}”의 경우 스트레스, 직무 만족, 일과 생활의 균형은 어떻게 달라지는가?
        - 병가, 이직, 채용 지표는 직원들의 평가와 일치하는가?
      terms: [직무 스트레스, 번아웃, 이직률, 직무 만족]
    zh:
      label: 员工身心健康与留任
      why: 靠透支员工换来的业绩，会被缺勤和离职抵消。
      questions:
        - 就“{topic}”而言，压力、工作满意度和工作生活平衡有何变化？
        - 病假、离职和招聘数据是否与员工反馈一致？
      terms: [员工幸福感, 职业倦怠, 离职率, 工作满意度]
  evidence:
    priority: high
    families: [paper, report]
    en:
      label: Strength of the evidence
      why: Management fashions spread through success stories from self-selected firms.
      questions:
        - For “{topic}”, do the claims rest on controlled studies or on surveys by advocates and vendors?
        - Were the adopting organisations already doing better beforehand?
      terms: [meta-analysis, control group, longitudinal study, selection bias]
    ko:
      label: 근거의 신뢰도
      why: 경영 유행은 스스로 도입한 기업의 성공담을 타고 퍼진다.
      questions:
        - “{topic}”에 관해 제시된 효과는 비교 연구에 근거하는가, 옹호 단체나 업체의 설문에 근거하는가?
        - 도입한 조직이 원래부터 성과가 좋았던 것은 아닌가?
      terms: [메타분석, 비교 집단, 종단 연구, 선택 편향]
    zh:
      label: 证据的可靠程度
      why: 管理潮流常靠自愿尝试者的成功故事传播。
      questions:
        - 关于“{topic}”，效果之说来自对照研究，还是倡导者和服务商的问卷？
        - 采用该做法的组织是否原本就表现更好？
      terms: [元分析, 对照组, 纵向研究, 选择偏差]
  side-effects:
    priority: high
    against: true
    families: [paper, report, news]
    en:
      label: Team culture, fairness and careers
      why: A practice that suits some staff can shift burdens onto others.
      questions:
        - For “{topic}”, what evidence is there of weaker teamwork, heavier workloads or gamed targets?
        - Do junior, frontline or caregiving staff lose out in pay or promotion?
      terms: [unintended consequences, work intensification, collaboration, promotion gap, organisational culture]
    ko:
      label: 조직문화·공정성·경력에 미치는 영향
      why: 일부에게 좋은 제도가 다른 직원에게 부담을 넘길 수 있다.
      questions:
        - “{topic}”에서 협업 약화, 노동 강도 증가, 실적 부풀리기가 나타났다는 근거가 있는가?
        - 신입, 현장직, 돌봄 부담이 있는 직원이 보상이나 승진에서 불리해지는가?
      terms: [제도 부작용, 노동 강도, 협업 저하, 조직 공정성, 조직문화]
    zh:
      label: 对团队文化、公平与晋升的影响
      why: 方便一部分员工的做法，可能把负担转给其他人。
      questions:
        - 就“{topic}”而言，有无协作变差、负荷加重或指标造假的证据？
        - 新人、一线员工或有照护责任者是否在薪酬晋升上吃亏？
      terms: [负面效应, 工作强度, 团队协作, 组织公平, 组织文化]
  implementation:
    priority: high
    families: [report, paper, book]
    en:
      label: Rollout and the role of managers
      why: Line managers decide what a policy becomes in daily work.
      questions:
        - For “{topic}”, what must change in processes, appraisal and managers' skills?
        - How were staff involved where it worked, and how was progress measured?
      terms: [change management, line managers, employee involvement, organisational culture]
    ko:
      label: 도입 절차와 관리자 역할
      why: 제도가 현장에서 어떻게 운영되는지는 일선 관리자에게 달려 있다.
      questions:
        - “{topic}”에서 업무 절차, 평가 방식, 관리자 역량은 어떻게 바뀌어야 하는가?
        - 정착에 성공한 조직은 직원을 어떻게 참여시키고 성과를 어떻게 측정했는가?
      terms: [변화 관리, 중간 관리자, 직원 참여, 조직 문화]
    zh:
      label: 推行方式与管理者作用
      why: 制度在日常工作中如何执行，取决于直线经理。
      questions:
        - 就“{topic}”而言，流程、考核和管理者能力需要哪些改变？
        - 成功的组织如何让员工参与，又如何衡量进展？
      terms: [变革管理, 直线经理, 员工参与, 组织文化]
  costs:
    priority: medium
    families: [report, paper, news]
    en:
      label: Pay, costs and return for the employer
      why: Savings in one budget often reappear as costs in another.
      questions:
        - For “{topic}”, what are the costs and savings in pay, staffing, premises, tools and training?
        - How soon does it pay back, and would a simpler measure do as well?
      terms: [labour costs, return on investment, cost savings, business case]
    ko:
      label: 임금·비용과 기업의 투자 효과
      why: 한 항목의 절감이 다른 항목의 비용으로 돌아오곤 한다.
      questions:
        - “{topic}”의 경우 임금, 인력, 공간, 도구, 교육에서 늘거나 주는 비용은 얼마인가?
        - 투자 회수에 얼마나 걸리며, 더 간단한 방법으로 같은 효과를 낼 수는 없는가?
      terms: [인건비, 투자수익률, 비용 절감, 도입 비용]
    zh:
      label: 薪酬、企业成本与回报
      why: 一处省下的钱，常在另一处花出去。
      questions:
        - 就“{topic}”而言，薪酬、编制、场地、工具和培训的支出各有何增减？
        - 多久能收回投入，更简单的办法能否同样奏效？
      terms: [用工成本, 投资回报率, 降本增效, 人效]
  regulation:
    priority: medium
    families: [government, report, news]
    en:
      label: Employment law and labour relations
      why: Changes to hours, pay or monitoring may need consent or consultation.
      questions:
        - For “{topic}”, which rules on working time, pay, discrimination and employee data apply?
        - What must be agreed with staff or unions, and how have courts ruled?
      terms: [employment law, working time, collective agreement, employee privacy]
    ko:
      label: 노동법과 노사 관계
      why: 근로시간, 임금, 모니터링을 바꾸려면 동의나 협의가 필요할 수 있다.
      questions:
        - “{topic}”에 관해 근로시간, 임금, 차별, 직원 개인정보의 어떤 규정이 적용되는가?
        - 직원이나 노조와 합의할 사항은 무엇이며, 판례는 어떠한가?
      terms: [근로기준법, 취업규칙 변경, 단체협약, 노사 협의]
    zh:
      label: 劳动法规与劳动关系
      why: 调整工时、薪酬或监控方式，可能须经协商或同意。
      questions:
        - 关于“{topic}”，适用哪些工时、工资、反歧视和员工信息保护规定？
        - 哪些事项须与员工或工会协商，法院如何裁判？
      terms: [劳动合同法, 工时制度, 集体协商, 劳动争议]
  alternatives:
    priority: medium
    families: [paper, report, book]
    en:
      label: The problem and other remedies
      why: A practice is often chosen before the problem has been diagnosed.
      questions:
        - For “{topic}”, what problem is it meant to solve, and which internal data would confirm that problem?
        - Which other practices address the same cause?
      terms: [organisational diagnosis, people analytics, job design, intervention comparison]
    ko:
      label: 문제 진단과 대안
      why: 문제를 진단하기도 전에 제도부터 고르는 경우가 많다.
      questions:
        - “{topic}”에서 해결하려는 문제는 무엇이며, 어떤 내부 데이터로 확인할 수 있는가?
        - 같은 원인을 다루는 다른 방법은 무엇인가?
      terms: [조직 진단, HR 애널리틱스, 직무 설계, 제도 비교]
    zh:
      label: 问题诊断与替代做法
      why: 不少组织尚未诊断问题，就先选定了做法。
      questions:
        - 就“{topic}”而言，要解决什么问题，哪些内部数据可以印证？
        - 还有哪些做法针对同一成因？
      terms: [组织诊断, 人力数据分析, 工作设计, 方案对比]
