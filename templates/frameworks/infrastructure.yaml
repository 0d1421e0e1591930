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
        - For “{topic}”, what need is to be met, and how does it fit wider plans for the area?
        - Which assumptions drive the demand forecast, and how did similar forecasts turn out?
      terms: [strategic case, demand forecast, capacity constraints, actual usage]
    ko:
      label: 사업 필요성과 수요 예측
      why: 편익의 대부분은 이용 수요 예측에서 나온다.
      questions:
        - “{topic}”에서 해결하려는 문제는 무엇이며, 상위 계획에 부합하는가?
        - 수요 예측의 핵심 가정은 무엇이며, 유사 사업의 예측은 얼마나 맞았는가?
      terms: [사업 필요성, 수요 예측, 상위 계획, 이용 실적]
    zh:
      label: 建设必要性与需求预测
      why: 项目效益大多建立在使用量预测之上。
      questions:
        - 就“{topic}”而言，要满足什么需求，是否符合上位规划？
        - 需求预测依赖哪些假设，同类项目的预测准不准？
      terms: [建设必要性, 需求预测, 上位规划, 实际使用量]
  value-for-money:
    priority: critical
    families: [government, report, paper]
    en:
      label: Benefits and value for money
      why: A scheme must return more to society than it takes over its whole life.
      questions:
        - For “{topic}”, how do the benefits compare with the costs of building, running and renewing it?
        - Does the case survive lower use and higher costs, and is claimed growth new or merely relocated?
      terms: [benefit-cost ratio, whole-life cost, wider economic impacts, sensitivity analysis]
    ko:
      label: 편익과 경제적 타당성
      why: 전 생애에 걸친 사회적 편익이 비용보다 커야 한다.
      questions:
        - “{topic}”의 편익은 건설, 운영, 개량 비용과 비교해 어느 정도인가?
        - 수요가 줄고 비용이 늘어도 타당하며, 파급 효과는 순증인가 다른 지역에서 옮겨 온 것인가?
      terms: [비용편익비, 예비타당성조사, 생애주기비용, 민감도 분석]
    zh:
      label: 效益与经济合理性
      why: 项目全寿命期的社会效益应高于投入。
      questions:
        - 就“{topic}”而言，效益与建设、运营和更新成本相比如何？
        - 需求下降、成本上升时是否仍然可行，带动的增长是新增还是转移？
      terms: [效益费用比, 可行性研究, 全寿命周期成本, 敏感性分析]
  costs:
    priority: high
    families: [government, report, news]
    en:
      label: Costs, funding and who pays
      why: A worthwhile scheme can still be unaffordable to build or run.
      questions:
        - For “{topic}”, what is the budget, and how is it split among taxpayers, users and investors?
        - Who covers operating deficits and debt if revenue falls short?
      terms: [capital cost, funding sources, user charges, operating subsidy]
    ko:
      label: 사업비와 재원 조달
      why: 타당한 사업도 건설비와 운영비를 감당하지 못할 수 있다.
      questions:
        - “{topic}”의 총사업비는 얼마이며, 재정, 이용자, 민간이 어떻게 분담하는가?
        - 수입이 부족하면 운영 적자와 부채는 누가 책임지는가?
      terms: [총사업비, 재원 조달, 이용 요금, 운영 적자]
    zh:
      label: 投资规模与资金筹措
      why: 值得建的项目，也可能建不起、养不起。
      questions:
        - 就“{topic}”而言，总投资多少，财政、使用者和投资方如何分担？
        - 收入不及预期时，运营亏损和债务由谁承担？
      terms: [投资估算, 资金筹措, 使用者付费, 运营补贴]
  delivery-risk:
    priority: high
    against: true
    families: [government, report, paper]
    en:
      label: Cost overruns and delays
      why: Early estimates for large projects are systematically optimistic.
      questions:
        - For “{topic}”, which engineering, land, approval or contractor problems could break the budget or schedule?
        - How far did comparable projects overrun, and does the contingency cover that?
      terms: [cost overrun, schedule delay, optimism bias, reference class forecasting]
    ko:
      label: 사업비 초과와 공기 지연
      why: 대형 사업의 초기 추정은 낙관적인 쪽으로 치우친다.
      questions:
        - “{topic}”에서 예산과 일정을 위협하는 시공, 용지, 인허가, 시공사 문제는 무엇인가?
        - 유사 사업은 계획을 얼마나 초과했으며, 예비비로 감당할 수 있는가?
      terms: [사업비 증액, 공기 지연, 낙관적 편향, 타당성 재조사]
    zh:
      label: 超支与工期延误
      why: 大型项目的前期估算普遍偏乐观。
      questions:
        - 就“{topic}”而言，哪些工程、征地、审批或承包商问题可能导致超支和延期？
        - 同类项目超出计划多少，预备费是否足够？
      terms: [超概算, 工期延误, 乐观偏差, 预备费]
  alternatives:
    priority: high
    families: [government, report, paper]
    en:
      label: Options and cheaper alternatives
      why: A preferred scheme looks good when only weak options are set beside it.
      questions:
        - For “{topic}”, which other routes, sites or designs were appraised?
        - Could upgrading, pricing or better use of existing assets achieve as much?
      terms: [options appraisal, do-minimum, demand management, route options]
    ko:
      label: 대안 비교와 저비용 방안
      why: 약한 대안과만 비교하면 선호안이 좋아 보이기 마련이다.
      questions:
        - “{topic}”에서 어떤 노선, 입지, 설계 대안을 검토했는가?
        - 기존 시설의 개량이나 요금 정책, 운영 개선으로 같은 효과를 낼 수 있는가?
      terms: [대안 분석, 기존 시설 개량, 수요 관리, 대안 노선]
    zh:
      label: 方案比选与低成本替代
      why: 只与较差的方案比较，推荐方案自然显得更好。
      questions:
        - 就“{topic}”而言，比选过哪些线路、选址或设计？
        - 改造既有设施、调整价格或优化运营，能否达到同样效果？
      terms: [方案比选, 既有设施改造, 需求管理, 选址选线]
  stakeholders:
    priority: medium
    families: [government, news, paper]
    en:
      label: Land, permits and local communities
      why: Totals conceal who gains access and who is displaced.
      questions:
        - For “{topic}”, who gains in access and safety, and who faces displacement, noise or higher rents?
        - What did consultation reveal, and what changed as a result?
        - Which land and permits are still needed, and who contests them?
      terms: [distributional impacts, displacement, property values, public consultation, land acquisition, planning permission]
    ko:
      label: 용지·인허가와 지역사회 영향
      why: 총량 지표로는 누가 혜택을 보고 누가 밀려나는지 알 수 없다.
      questions:
        - “{topic}”에서 접근성과 안전의 혜택은 누가 누리고, 이주, 소음, 임대료 상승은 누가 겪는가?
        - 주민 의견 수렴에서 무엇이 제기되었고 어떻게 반영되었는가?
        - 아직 확보하지 못한 용지와 인허가는 무엇이며 누가 이의를 제기하는가?
      terms: [지역 균형 발전, 이주 대책, 지가 변동, 주민 공청회, 토지 보상, 인허가]
    zh:
      label: 用地、审批与社区影响
      why: 总量指标看不出谁得到便利、谁被迫搬迁。
      questions:
        - 就“{topic}”而言，谁获得便利和安全，谁承受拆迁、噪声或租金上涨？
        - 公众提出了哪些意见，方案因此有何调整？
        - 还需取得哪些用地和审批，谁有异议？
      terms: [社会稳定风险, 征地拆迁, 房价影响, 公众参与, 用地审批, 规划许可]
  environment:
    priority: medium
    families: [government, report, paper]
    en:
      label: Environment and climate resilience
      why: What is built now fixes emissions and land use for decades.
      questions:
        - For “{topic}”, what are the effects on carbon, air, habitats and heritage during construction and use?
        - Will it withstand the floods and heat expected over its life?
      terms: [environmental impact assessment, embodied carbon, land take, climate resilience]
    ko:
      label: 환경 영향과 기후 적응
      why: 한번 지은 시설은 수십 년간 배출과 토지 이용을 좌우한다.
      questions:
        - “{topic}”의 건설과 운영은 탄소, 대기, 서식지, 문화유산에 어떤 영향을 주는가?
        - 사용 기간에 예상되는 홍수와 폭염을 견딜 수 있는가?
      terms: [환경영향평가, 내재 탄소, 녹지 훼손, 기후 적응]
    zh:
      label: 环境影响与气候韧性
      why: 今天的建设决定着今后几十年的排放和用地。
      questions:
        - 就“{topic}”而言，施工和运营对碳排放、空气、生境及文物有何影响？
        - 能否抵御使用期内可能出现的洪涝和高温？
      terms: [环境影响评价, 隐含碳, 土地占用, 气候韧性]
  implementation:
    priority: medium
    families: [government, report, news]
    en:
      label: Procurement, operation and maintenance
      why: The contract decides who carries each risk.
      questions:
        - For “{topic}”, how are contracts awarded and risks shared between client and contractors?
        - Who oversees delivery and operation, and do they have the capacity?
        - What will safe operation and upkeep take over the life of the asset?
      terms: [procurement strategy, public-private partnership, risk allocation, project governance, operation and maintenance]
    ko:
      label: 발주 방식과 운영·유지관리
      why: 위험을 누가 지는지는 계약에서 정해진다.
      questions:
        - “{topic}”의 발주 방식은 무엇이며, 발주처와 사업자는 위험을 어떻게 나누는가?
        - 건설과 운영은 누가 감독하며, 그럴 역량이 있는가?
        - 시설의 수명 동안 안전한 운영과 유지관리에 무엇이 필요한가?
      terms: [발주 방식, 민간투자사업, 위험 분담, 사업 관리, 유지관리]
    zh:
      label: 招标采购与运营维护
      why: 各项风险由谁承担，取决于合同安排。
      questions:
        - 就“{topic}”而言，采用何种发包方式，业主与承包方如何分担风险？
        - 建设和运营由谁监管，其能力是否胜任？
        - 在设施寿命期内，安全运营和养护需要哪些投入？
      terms: [招标投标, 特许经营, 风险分担, 建设管理模式, 运营维护]
