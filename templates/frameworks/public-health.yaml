origin: The public health approach (surveillance, risk factors, intervention, implementation) and WHO's framework on the social determinants of health
has_market: false
angles:
  burden:
    priority: critical
    families: [dataset, government, paper]
    en:
      label: Prevalence, trends and health effects
      why: Priorities rest on how many people fall ill or die, and whether that is changing.
      questions:
        - How many people are affected by {subject}?
        - What are the health effects of {subject}?
        - How have rates of {subject} changed over time?
      terms: [prevalence, incidence, mortality, burden of disease, health effects]
    ko:
      label: 유병 현황·추이·건강 영향
      why: 우선순위는 이환과 사망의 규모, 그리고 그 변화에 따라 정해진다.
      questions:
        - "{subject}의 영향을 받는 인구는 얼마나 되는가?"
        - "{subject} 때문에 어떤 건강 피해가 생기는가?"
        - "{subject}의 연도별 추이는 어떠한가?"
      terms: [유병률, 발생률, 연령표준화 사망률, 질병 부담, 건강 영향]
    zh:
      label: 流行状况、趋势与健康影响
      why: 防控重点取决于患病和死亡的规模及其变化。
      questions:
        - 有多少人受到{subject}的影响？
        - "{subject}会造成哪些健康损害？"
        - "{subject}的历年变化趋势如何？"
      terms: [患病率, 发病率, 标化死亡率, 疾病负担, 健康影响]
  causes:
    priority: high
    families: [paper, government]
    en:
      label: Causes, mechanisms and risk factors
      why: Prevention needs causes that can be changed, and an association may not be one.
      questions:
        - What are the main causes of {subject}?
        - Which risk factors for {subject} can be changed?
        - What biological mechanisms lie behind {subject}?
      terms: [risk factors, attributable fraction, cohort study, transmission, disease mechanism]
    ko:
      label: 원인·발생 기전·위험요인
      why: 예방하려면 단순한 연관성이 아니라 바꿀 수 있는 원인을 찾아야 한다.
      questions:
        - "{subject}의 주요 원인은 무엇인가?"
        - "{subject}의 위험요인 중 바꿀 수 있는 것은 무엇인가?"
        - "{subject}의 생물학적 기전은 무엇인가?"
      terms: [위험요인, 인구집단 기여분율, 코호트 연구, 전파 경로, 발병 기전]
    zh:
      label: 病因、机制与危险因素
      why: 预防须针对可改变的病因，而相关不等于因果。
      questions:
        - "{subject}的主要成因是什么？"
        - "{subject}有哪些可干预的危险因素？"
        - "{subject}背后有哪些生物学机制？"
      terms: [危险因素, 人群归因分值, 队列研究, 传播途径, 发病机制]
  effectiveness:
    priority: critical
    families: [paper, government, report]
    en:
      label: What works in prevention and control
      why: Popular measures are not always the ones that reduce illness.
      questions:
        - Which measures are most effective at preventing {subject}?
        - How much have interventions reduced harm from {subject}?
        - How effective are programmes for high-risk groups in reducing {subject}?
      terms: [primary prevention, intervention effectiveness, systematic review, disease control]
    ko:
      label: 예방·관리 대책의 효과
      why: 널리 쓰이는 대책이 반드시 질병을 줄이는 것은 아니다.
      questions:
        - "{subject} 예방에 가장 효과적인 대책은 무엇인가?"
        - "{subject}의 피해는 대책 시행 후 얼마나 줄었는가?"
        - "{subject} 고위험군 대상 사업의 효과는 어느 정도인가?"
      terms: [일차 예방, 중재 효과, 체계적 문헌고찰, 예방관리 사업]
    zh:
      label: 防控措施及其效果
      why: 常用的措施未必真能减少疾病。
      questions:
        - 哪些措施预防{subject}最有效？
        - 干预措施使{subject}的危害降低了多少？
        - 针对{subject}高危人群的干预效果如何？
      terms: [一级预防, 干预效果, 系统评价, 防控策略]
  equity:
    priority: high
    families: [paper, report, dataset]
    en:
      label: Vulnerable groups and inequalities
      why: National averages hide the groups that carry most of the burden.
      questions:
        - Which groups are most at risk from {subject}?
        - How does the burden of {subject} vary with income?
        - Which living conditions explain inequalities in {subject}?
      terms: [health inequalities, social determinants, vulnerable groups, deprivation]
    ko:
      label: 취약계층과 건강 불평등
      why: 전국 평균은 부담이 집중된 집단을 가린다.
      questions:
        - "{subject}에 가장 취약한 집단은 누구인가?"
        - "{subject}의 피해는 소득 수준에 따라 어떻게 다른가?"
        - "{subject} 관련 건강 격차를 낳는 생활 여건은 무엇인가?"
      terms: [건강 불평등, 사회적 결정요인, 취약계층, 건강 격차]
    zh:
      label: 脆弱人群与健康不平等
      why: 全国平均水平会掩盖负担最重的人群。
      questions:
        - 哪些人群最易受{subject}影响？
        - "{subject}的负担在不同收入人群间有何差异？"
        - 哪些生活条件造成了{subject}方面的健康差距？
      terms: [健康不平等, 健康社会决定因素, 脆弱人群, 城乡差异]
  implementation:
    priority: high
    families: [government, report, paper]
    en:
      label: Diagnosis, treatment and access to care
      why: People are lost at each step from detection to completed treatment.
      questions:
        - What share of people affected by {subject} receive treatment?
        - What barriers keep people affected by {subject} from getting care?
        - How many people affected by {subject} go undiagnosed?
      terms: [treatment gap, screening coverage, care cascade, health system capacity]
    ko:
      label: 진단·치료와 의료 접근성
      why: 발견에서 치료 완료까지 단계마다 이탈하는 사람이 생긴다.
      questions:
        - "{subject} 관련 환자의 치료율은 얼마인가?"
        - "{subject} 관련 의료 이용을 가로막는 요인은 무엇인가?"
        - "{subject} 관련 미진단 환자는 얼마나 되는가?"
      terms: [치료율, 검진 수검률, 미충족 의료, 의료 전달체계]
    zh:
      label: 诊断、治疗与服务可及性
      why: 从发现到完成治疗，每个环节都有人流失。
      questions:
        - "{subject}相关患者的治疗率是多少？"
        - "{subject}相关患者就医面临哪些障碍？"
        - 有多少{subject}相关患者未得到诊断？
      terms: [治疗率, 筛查覆盖率, 服务可及性, 基层服务能力]
  costs:
    priority: medium
    families: [paper, report, government]
    en:
      label: Economic costs and funding
      why: Funders weigh the price of acting against the price of leaving the problem alone.
      questions:
        - What is the economic cost of {subject}?
        - Which measures against {subject} are most cost-effective?
        - Who funds programmes to tackle {subject}?
      terms: [cost of illness, productivity loss, cost-effectiveness, health financing]
    ko:
      label: 사회경제적 비용과 재원
      why: 예산은 대응 비용과 방치 비용을 견주어 결정된다.
      questions:
        - "{subject}의 사회경제적 비용은 얼마인가?"
        - 비용 대비 효과가 가장 큰 {subject} 대책은 무엇인가?
        - "{subject} 대책의 재원은 누가 부담하는가?"
      terms: [사회경제적 비용, 생산성 손실, 비용효과 분석, 보건 재정]
    zh:
      label: 经济负担与筹资
      why: 投入多少，取决于干预成本与放任代价的比较。
      questions:
        - "{subject}造成的经济负担有多大？"
        - 应对{subject}的哪些措施最具成本效益？
        - 防控{subject}的经费由谁承担？
      terms: [疾病经济负担, 生产力损失, 成本效果, 卫生筹资]
  regulation:
    priority: medium
    families: [government, report]
    en:
      label: Policy, law and lessons from abroad
      why: Many of the strongest measures belong to authorities outside the health sector.
      questions:
        - Which national policies address {subject}?
        - Which laws help to tackle {subject}?
        - How have other countries tackled {subject}?
      terms: [national action plan, public health law, WHO recommendations, intersectoral action, international experience]
    ko:
      label: 보건 정책·법령·해외 사례
      why: 효과가 큰 수단 가운데 상당수는 보건 당국 밖의 소관이다.
      questions:
        - "{subject}에 대한 국가 정책에는 무엇이 있는가?"
        - "{subject}에 대응하기 위한 법령에는 어떤 것이 있는가?"
        - 다른 나라는 {subject}에 어떻게 대응했는가?
      terms: [종합계획, 보건 법령, WHO 권고, 부처 간 협력, 해외 사례]
    zh:
      label: 卫生政策、法规与国际经验
      why: 许多最有力的措施由卫生系统以外的部门掌握。
      questions:
        - 国家针对{subject}出台了哪些政策？
        - 哪些法律有助于应对{subject}？
        - 其他国家如何应对{subject}？
      terms: [防治规划, 公共卫生法规, 世卫组织建议, 多部门协作, 国际经验]
  evidence:
    priority: medium
    families: [dataset, paper, government]
    en:
      label: Measurement and data quality
      why: Reported cases reflect testing and definitions as well as disease.
      questions:
        - How are data on {subject} collected?
        - How much harm from {subject} goes unreported?
        - How do definitions of {subject} differ between countries?
      terms: [disease surveillance, case definition, under-reporting, disease registry]
    ko:
      label: 측정 방법과 자료의 질
      why: 신고 건수는 실제 발생뿐 아니라 검사량과 사례 정의에도 좌우된다.
      questions:
        - "{subject} 관련 통계는 어떻게 집계되는가?"
        - "{subject}의 피해는 통계에서 얼마나 누락되는가?"
        - "{subject}의 판정 기준은 나라마다 어떻게 다른가?"
      terms: [질병 감시체계, 사례 정의, 과소 신고, 등록 통계]
    zh:
      label: 测量方法与数据质量
      why: 报告病例数不仅反映疾病本身，也受检测量和病例定义影响。
      questions:
        - "{subject}的监测数据如何收集？"
        - "{subject}相关病例的漏报有多严重？"
        - 各国对{subject}的界定有何不同？
      terms: [疾病监测, 病例定义, 漏报率, 疾病登记]
  outlook:
    priority: medium
    families: [paper, preprint, report]
    en:
      label: Projections and emerging threats
      why: Services have to be planned for the burden that is coming.
      questions:
        - What is the projected future burden of {subject}?
        - Which emerging threats could worsen {subject}?
      terms: [burden projections, epidemiological modelling, emerging threats]
    ko:
      label: 향후 전망과 새로운 위협
      why: 보건 서비스는 앞으로 닥칠 부담에 맞춰 계획해야 한다.
      questions:
        - "{subject}의 피해 규모는 앞으로 어떻게 전망되는가?"
        - "{subject} 문제를 악화시킬 새로운 위협은 무엇인가?"
      terms: [장래 추계, 역학 모형, 신종 위협]
    zh:
      label: 趋势预测与新发威胁
      why: 卫生服务须按未来的疾病负担来规划。
      questions:
        - "{subject}的未来负担预计有多大？"
        - 哪些新威胁可能加剧{subject}问题？
      terms: [疾病负担预测, 流行病学模型, 新发威胁]
