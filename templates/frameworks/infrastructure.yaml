origin: HM Treasury's Five Case Model and the UK Department for Transport's Transport Analysis Guidance
has_market: false
angles:
  demand:
    priority: critical
    families: [government, dataset, report]
    en:
      label: Need and demand forecasts
      why: Most of the benefits rest on a forecast of use.
      questions:
        - What is the forecast demand for {subject}?
        - Which problem would {subject} solve?
        - How accurate were demand forecasts for projects like {subject}?
      terms: [strategic case, demand forecast, capacity constraints, actual usage]
    ko:
      label: 사업 필요성과 수요 예측
      why: 편익의 대부분은 이용 수요 예측에서 나온다.
      questions:
        - "{subject}의 예상 수요는 얼마인가?"
        - "{subject} 사업은 어떤 문제를 해결하려는 것인가?"
        - "{subject} 같은 사업의 수요 예측은 얼마나 맞았는가?"
      terms: [사업 필요성, 수요 예측, 상위 계획, 이용 실적]
    zh:
      label: 建设必要性与需求预测
      why: 项目效益大多建立在使用量预测之上。
      questions:
        - "{subject}的预测需求有多大？"
        - "{subject}要解决什么问题？"
        - "{subject}同类项目的需求预测有多准？"
      terms: [建设必要性, 需求预测, 上位规划, 实际使用量]
  value-for-money:
    priority: critical
    families: [government, report, paper]
    en:
      label: Economic benefits and value for money
      why: A scheme must return more to society than it takes over its whole life.
      questions:
        - What is the benefit-cost ratio of {subject}?
        - What are the wider economic benefits of {subject}?
        - How would lower demand affect the viability of {subject}?
      terms: [benefit-cost ratio, whole-life cost, wider economic impacts, sensitivity analysis]
    ko:
      label: 경제적 편익과 타당성
      why: 전 생애에 걸친 사회적 편익이 비용보다 커야 한다.
      questions:
        - "{subject}의 비용 대비 편익은 얼마인가?"
        - "{subject}의 경제적 파급 효과는 무엇인가?"
        - 수요가 줄면 {subject}의 경제성은 어떻게 달라지는가?
      terms: [비용편익비, 예비타당성조사, 생애주기비용, 민감도 분석]
    zh:
      label: 经济效益与合理性
      why: 项目全寿命期的社会效益应高于投入。
      questions:
        - "{subject}的效益费用比是多少？"
        - "{subject}能带来哪些间接经济效益？"
        - 需求下降对{subject}的可行性有何影响？
      terms: [效益费用比, 可行性研究, 全寿命周期成本, 敏感性分析]
  costs:
    priority: high
    families: [government, report, news]
    en:
      label: Costs, funding and who pays
      why: A worthwhile scheme can still be unaffordable to build or run.
      questions:
        - What is the construction cost of {subject}?
        - Who pays for {subject}?
        - How much operating subsidy would {subject} need?
      terms: [capital cost, funding sources, user charges, operating subsidy]
    ko:
      label: 사업비와 재원 조달
      why: 타당한 사업도 건설비와 운영비를 감당하지 못할 수 있다.
      questions:
        - "{subject}의 건설비는 얼마인가?"
        - "{subject}의 사업비는 누가 부담하는가?"
        - "{subject} 운영에 보조금이 얼마나 필요한가?"
      terms: [총사업비, 재원 조달, 이용 요금, 운영 적자]
    zh:
      label: 投资规模与资金筹措
      why: 值得建的项目，也可能建不起、养不起。
      questions:
        - "{subject}的建设投资是多少？"
        - "{subject}由谁出资？"
        - "{subject}需要多少运营补贴？"
      terms: [投资估算, 资金筹措, 使用者付费, 运营补贴]
  delivery-risk:
    priority: high
    against: true
    families: [government, report, paper]
    en:
      label: Engineering risks, delays and overruns
      why: Early estimates for large projects are systematically optimistic.
      questions:
        - Which engineering problems threaten {subject}?
        - What has delayed {subject}?
        - How far over budget did projects like {subject} run?
      terms: [cost overrun, schedule delay, optimism bias, reference class forecasting, technical feasibility]
    ko:
      label: 기술적 위험·공기 지연·사업비 초과
      why: 대형 사업의 초기 추정은 낙관적인 쪽으로 치우친다.
      questions:
        - "{subject}에는 어떤 기술적 난제가 있는가?"
        - "{subject}의 지연 원인은 무엇인가?"
        - "{subject} 같은 사업은 예산을 얼마나 초과했는가?"
      terms: [사업비 증액, 공기 지연, 낙관적 편향, 타당성 재조사, 기술적 타당성]
    zh:
      label: 工程风险、延误与超支
      why: 大型项目的前期估算普遍偏乐观。
      questions:
        - "{subject}面临哪些工程难题？"
        - "{subject}因何延误？"
        - "{subject}的同类项目超支了多少？"
      terms: [超概算, 工期延误, 乐观偏差, 预备费, 技术可行性]
  alternatives:
    priority: high
    families: [government, report, paper]
    en:
      label: Alternatives and lessons from elsewhere
      why: A preferred scheme looks good when only weak options are set beside it.
      questions:
        - What are the cheaper alternatives to {subject}?
        - What lessons do projects elsewhere offer for {subject}?
        - How would upgrading existing infrastructure compare with {subject}?
      terms: [options appraisal, do-minimum, demand management, route options, international experience]
    ko:
      label: 대안과 다른 지역의 사례
      why: 약한 대안과만 비교하면 선호안이 좋아 보이기 마련이다.
      questions:
        - "{subject}보다 저렴한 대안은 무엇인가?"
        - 다른 지역의 사업은 {subject}에 어떤 교훈을 주는가?
        - 기존 시설 개량은 {subject}에 비해 효과가 어떠한가?
      terms: [대안 분석, 기존 시설 개량, 수요 관리, 대안 노선, 해외 사례]
    zh:
      label: 替代方案与外地经验
      why: 只与较差的方案比较，推荐方案自然显得更好。
      questions:
        - "{subject}有哪些更省钱的替代方案？"
        - 其他地区的项目对{subject}有何借鉴意义？
        - 改造既有设施与{subject}相比效果如何？
      terms: [方案比选, 既有设施改造, 需求管理, 选址选线, 国际经验]
  stakeholders:
    priority: medium
    families: [government, news, paper]
    en:
      label: Communities, fairness and public support
      why: Totals conceal who gains access and who is displaced.
      questions:
        - How many residents could {subject} displace?
        - What objections have local communities raised to {subject}?
        - Which groups gain least from {subject}?
      terms: [distributional impacts, displacement, land acquisition, public consultation, public opinion]
    ko:
      label: 지역사회·형평성·여론
      why: 총량 지표로는 누가 혜택을 보고 누가 밀려나는지 알 수 없다.
      questions:
        - "{subject} 때문에 이주해야 하는 주민은 몇 명인가?"
        - 지역 주민은 {subject}에 어떤 이의를 제기했는가?
        - "{subject}의 혜택을 가장 적게 받는 집단은 누구인가?"
      terms: [분배 효과, 주민 이주, 토지 수용, 주민 의견 수렴, 여론]
    zh:
      label: 社区影响、公平与民意
      why: 总量指标看不出谁得到便利、谁被迫搬迁。
      questions:
        - "{subject}涉及多少居民搬迁？"
        - 当地居民对{subject}提出了哪些异议？
        - 哪些群体从{subject}中受益最少？
      terms: [分配效应, 拆迁安置, 征地, 公众参与, 民意]
  environment:
    priority: medium
    families: [government, report, paper]
    en:
      label: Environment and climate resilience
      why: What is built now fixes emissions and land use for decades.
      questions:
        - What is the impact of {subject} on natural habitats?
        - What is the carbon footprint of {subject}?
        - How well could {subject} withstand extreme weather?
      terms: [environmental impact assessment, embodied carbon, land take, climate resilience]
    ko:
      label: 환경 영향과 기후 적응
      why: 한번 지은 시설은 수십 년간 배출과 토지 이용을 좌우한다.
      questions:
        - "{subject}의 생태계 영향은 무엇인가?"
        - "{subject}의 탄소 배출량은 얼마인가?"
        - "{subject}의 기상 재해 대비 수준은 어떠한가?"
      terms: [환경영향평가, 내재 탄소, 녹지 훼손, 기후 적응]
    zh:
      label: 环境影响与气候韧性
      why: 今天的建设决定着今后几十年的排放和用地。
      questions:
        - "{subject}对生态环境有何影响？"
        - "{subject}的碳排放量有多大？"
        - "{subject}抵御极端天气的能力如何？"
      terms: [环境影响评价, 隐含碳, 土地占用, 气候韧性]
  implementation:
    priority: medium
    families: [government, report, news]
    en:
      label: Governance, permits and operation
      why: Approvals set the timetable, and contracts decide who carries each risk.
      questions:
        - Which legal approvals are required for {subject}?
        - Who oversees the delivery of {subject}?
        - What maintenance would {subject} need?
      terms: [procurement strategy, public-private partnership, risk allocation, project governance, operation and maintenance, planning permission]
    ko:
      label: 추진 체계·인허가·운영
      why: 인허가가 일정을 좌우하고, 계약이 위험의 부담 주체를 정한다.
      questions:
        - "{subject}에는 어떤 법적 인허가가 필요한가?"
        - "{subject} 사업은 누가 감독하는가?"
        - "{subject}에는 어떤 유지관리가 필요한가?"
      terms: [발주 방식, 민간투자사업, 위험 분담, 사업 관리, 유지관리, 인허가]
    zh:
      label: 管理体制、审批与运营
      why: 审批决定进度，合同决定各项风险由谁承担。
      questions:
        - "{subject}需要取得哪些法定审批？"
        - "{subject}的建设由谁监管？"
        - "{subject}需要哪些养护？"
      terms: [招标投标, 特许经营, 风险分担, 建设管理模式, 运营维护, 规划许可]
