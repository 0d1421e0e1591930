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
        - For “{topic}”, what are the incidence, prevalence and mortality, by age, sex and place?
        - Does the trend remain after allowing for ageing and changes in diagnosis?
        - What illness and disability follow, in the short and the long term?
      terms: [prevalence, incidence, mortality, burden of disease, health effects]
    ko:
      label: 유병 현황·추이·건강 영향
      why: 우선순위는 이환과 사망의 규모, 그리고 그 변화에 따라 정해진다.
      questions:
        - “{topic}”의 발생률, 유병률, 사망률은 연령·성별·지역에 따라 어떠한가?
        - 고령화와 진단 방식의 변화를 보정해도 같은 추세가 나타나는가?
        - 단기와 장기에 걸쳐 어떤 질환과 장애로 이어지는가?
      terms: [유병률, 발생률, 연령표준화 사망률, 질병 부담, 건강 영향]
    zh:
      label: 流行状况、趋势与健康影响
      why: 防控重点取决于患病和死亡的规模及其变化。
      questions:
        - 就“{topic}”而言，各年龄、性别和地区的发病率、患病率和死亡率如何？
        - 校正老龄化和诊断方式的变化后，趋势是否依然存在？
        - 短期和长期会导致哪些疾病与失能？
      terms: [患病率, 发病率, 标化死亡率, 疾病负担, 健康影响]
  causes:
    priority: high
    families: [paper, government]
    en:
      label: Causes and risk factors
      why: Prevention needs causes that can be changed, and an association may not be one.
      questions:
        - For “{topic}”, which exposures, behaviours or routes of transmission account for most cases?
        - Which links are shown to be causal, and which factors can be changed?
      terms: [risk factors, attributable fraction, cohort study, transmission]
    ko:
      label: 원인과 위험요인
      why: 예방하려면 단순한 연관성이 아니라 바꿀 수 있는 원인을 찾아야 한다.
      questions:
        - “{topic}”에서 발생에 가장 크게 기여하는 노출, 행태, 전파 경로는 무엇인가?
        - 인과관계가 입증된 요인과 교정 가능한 요인은 무엇인가?
      terms: [위험요인, 인구집단 기여분율, 코호트 연구, 전파 경로]
    zh:
      label: 病因与危险因素
      why: 预防须针对可改变的病因，而相关不等于因果。
      questions:
        - 就“{topic}”而言，多数病例可归因于哪些暴露、行为或传播途径？
        - 哪些因果关系已获证实，哪些因素可以干预？
      terms: [危险因素, 人群归因分值, 队列研究, 传播途径]
  effectiveness:
    priority: critical
    families: [paper, government, report]
    en:
      label: What works in prevention and control
      why: Popular measures are not always the ones that reduce illness.
      questions:
        - For “{topic}”, which preventive and control measures have reduced illness or death, and by how much?
        - Do population-wide measures or those aimed at high-risk groups achieve more?
      terms: [primary prevention, intervention effectiveness, systematic review, disease control]
    ko:
      label: 예방·관리 대책의 효과
      why: 널리 쓰이는 대책이 반드시 질병을 줄이는 것은 아니다.
      questions:
        - “{topic}”에 관해 어떤 예방·관리 대책이 이환이나 사망을 얼마나 줄였는가?
        - 전체 인구 전략과 고위험군 전략 중 어느 쪽의 효과가 더 큰가?
      terms: [일차 예방, 중재 효과, 체계적 문헌고찰, 예방관리 사업]
    zh:
      label: 防控措施及其效果
      why: 常用的措施未必真能减少疾病。
      questions:
        - 就“{topic}”而言，哪些防控措施降低了发病或死亡，降幅多大？
        - 全人群策略与高危人群策略哪种效果更好？
      terms: [一级预防, 干预效果, 系统评价, 防控策略]
  equity:
    priority: high
    families: [paper, report, dataset]
    en:
      label: Vulnerable groups and inequalities
      why: National averages hide the groups that carry most of the burden.
      questions:
        - For “{topic}”, how do risk and outcomes differ by income, education, ethnicity and region?
        - Which living and working conditions explain the gaps, and are the gaps closing?
      terms: [health inequalities, social determinants, vulnerable groups, deprivation]
    ko:
      label: 취약계층과 건강 불평등
      why: 전국 평균은 부담이 집중된 집단을 가린다.
      questions:
        - “{topic}”의 위험과 건강 결과는 소득, 학력, 인종, 지역에 따라 어떻게 다른가?
        - 어떤 생활·노동 여건이 격차를 낳으며 그 격차는 줄고 있는가?
      terms: [건강 불평등, 사회적 결정요인, 취약계층, 건강 격차]
    zh:
      label: 脆弱人群与健康不平等
      why: 全国平均水平会掩盖负担最重的人群。
      questions:
        - 就“{topic}”而言，风险和结局在不同收入、学历、民族和地区之间有何差异？
        - 哪些生活和工作条件造成了差距，差距是否在缩小？
      terms: [健康不平等, 健康社会决定因素, 脆弱人群, 城乡差异]
  implementation:
    priority: high
    families: [government, report, paper]
    en:
      label: Diagnosis, treatment and access to care
      why: People are lost at each step from detection to completed treatment.
      questions:
        - For “{topic}”, what share of those affected are diagnosed, treated and followed up?
        - Is coverage limited by staff, supplies, cost, stigma or distrust?
      terms: [treatment gap, screening coverage, care cascade, health system capacity]
    ko:
      label: 진단·치료와 의료 접근성
      why: 발견에서 치료 완료까지 단계마다 이탈하는 사람이 생긴다.
      questions:
        - “{topic}”에서 진단, 치료, 사후관리를 받는 비율은 각각 얼마인가?
        - 인력, 물자, 비용, 낙인, 불신 가운데 무엇이 이용을 가로막는가?
      terms: [치료율, 검진 수검률, 미충족 의료, 의료 전달체계]
    zh:
      label: 诊断、治疗与服务可及性
      why: 从发现到完成治疗，每个环节都有人流失。
      questions:
        - 就“{topic}”而言，受影响人群得到诊断、治疗和随访的比例各是多少？
        - 制约覆盖面的是人力、物资、费用、病耻感还是不信任？
      terms: [治疗率, 筛查覆盖率, 服务可及性, 基层服务能力]
  costs:
    priority: medium
    families: [paper, report, government]
    en:
      label: Economic costs and funding
      why: Funders weigh the price of acting against the price of leaving the problem alone.
      questions:
        - For “{topic}”, what are the costs in health care, informal care and lost work?
        - Which measures give the most health for the money, and who funds them?
      terms: [cost of illness, productivity loss, cost-effectiveness, health financing]
    ko:
      label: 사회경제적 비용과 재원
      why: 예산은 대응 비용과 방치 비용을 견주어 결정된다.
      questions:
        - “{topic}”의 의료비, 간병비, 생산성 손실은 얼마인가?
        - 비용 대비 효과가 가장 큰 대책은 무엇이며 재원은 누가 대는가?
      terms: [사회경제적 비용, 생산성 손실, 비용효과 분석, 보건 재정]
    zh:
      label: 经济负担与筹资
      why: 投入多少，取决于干预成本与放任代价的比较。
      questions:
        - 就“{topic}”而言，医疗、照护和误工造成的经济负担有多大？
        - 哪些措施最具成本效果，经费由谁承担？
      terms: [疾病经济负担, 生产力损失, 成本效果, 卫生筹资]
  regulation:
    priority: medium
    families: [government, report]
    en:
      label: Health policy and responsibilities
      why: Many of the strongest measures belong to authorities outside the health sector.
      questions:
        - For “{topic}”, which laws, strategies and targets apply, and who is accountable for them?
        - How far is the response from WHO's recommendations and from the best-performing countries?
      terms: [national action plan, public health law, WHO recommendations, intersectoral action]
    ko:
      label: 보건 정책과 추진 체계
      why: 효과가 큰 수단 가운데 상당수는 보건 당국 밖의 소관이다.
      questions:
        - “{topic}”에 관해 어떤 법령, 종합계획, 목표가 있으며 책임 기관은 어디인가?
        - 현재의 대응은 WHO 권고나 성과가 좋은 나라와 얼마나 차이가 나는가?
      terms: [종합계획, 보건 법령, WHO 권고, 부처 간 협력]
    zh:
      label: 卫生政策与职责分工
      why: 许多最有力的措施由卫生系统以外的部门掌握。
      questions:
        - 关于“{topic}”，有哪些法规、规划和目标，由谁负责落实？
        - 现有应对与世卫组织建议及领先国家相比差距何在？
      terms: [防治规划, 公共卫生法规, 世卫组织建议, 多部门协作]
  evidence:
    priority: medium
    families: [dataset, paper, government]
    en:
      label: Surveillance and data quality
      why: Reported cases reflect testing and definitions as well as disease.
      questions:
        - For “{topic}”, how are cases defined and counted, and how many are missed?
        - Can the figures be compared across years and countries?
      terms: [disease surveillance, case definition, under-reporting, disease registry]
    ko:
      label: 감시체계와 자료의 질
      why: 신고 건수는 실제 발생뿐 아니라 검사량과 사례 정의에도 좌우된다.
      questions:
        - “{topic}”의 사례는 어떻게 정의하고 집계하며 누락은 얼마나 되는가?
        - 수치를 연도 간, 국가 간에 비교할 수 있는가?
      terms: [질병 감시체계, 사례 정의, 과소 신고, 등록 통계]
    zh:
      label: 监测体系与数据质量
      why: 报告病例数不仅反映疾病本身，也受检测量和病例定义影响。
      questions:
        - 就“{topic}”而言，病例如何定义和统计，漏报有多少？
        - 不同年份、不同国家的数据是否可比？
      terms: [疾病监测, 病例定义, 漏报率, 疾病登记]
  outlook:
    priority: medium
    families: [paper, preprint, report]
    en:
      label: Projections and emerging threats
      why: Services have to be planned for the burden that is coming.
      questions:
        - For “{topic}”, what do models project, and on which assumptions?
        - Which changes in population, behaviour, climate or pathogens could alter the course?
      terms: [burden projections, epidemiological modelling, emerging threats]
    ko:
      label: 향후 전망과 새로운 위협
      why: 보건 서비스는 앞으로 닥칠 부담에 맞춰 계획해야 한다.
      questions:
        - “{topic}”에 관해 예측 모형은 어떤 가정에서 어떤 전망을 내놓는가?
        - 인구, 행태, 기후, 병원체의 어떤 변화가 추세를 바꿀 수 있는가?
      terms: [장래 추계, 역학 모형, 신종 위협]
    zh:
      label: 趋势预测与新发威胁
      why: 卫生服务须按未来的疾病负担来规划。
      questions:
        - 关于“{topic}”，模型作出了怎样的预测，基于哪些假设？
        - 人口、行为、气候或病原体的哪些变化可能改变走势？
      terms: [疾病负担预测, 流行病学模型, 新发威胁]
