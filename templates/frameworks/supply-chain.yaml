origin: Raw material criticality assessment (supply risk and economic importance) and the SCOR model of supply chain operations
angles:
  supply:
    priority: critical
    families: [dataset, government, report]
    en:
      label: Production and supplier concentration
      why: The tightest dependence is often in processing, well after the raw material.
      questions:
        - Which countries lead production of {subject}?
        - Which companies control most processing capacity for {subject}?
        - How long does new capacity for {subject} take to build?
      terms: [production capacity, supplier concentration, import dependence, processing capacity]
    ko:
      label: 생산 구조와 공급 집중도
      why: 의존도는 원료보다 가공 단계에서 더 높은 경우가 많다.
      questions:
        - "{subject}의 주요 생산국은 어디인가?"
        - "{subject}의 가공 능력은 어느 기업에 집중되어 있는가?"
        - "{subject}의 생산 능력을 늘리는 데 얼마나 걸리는가?"
      terms: [생산 능력, 공급 집중도, 수입 의존도, 가공 능력]
    zh:
      label: 生产格局与供应集中度
      why: 依赖最深的往往是加工环节，而非原料本身。
      questions:
        - "{subject}的主要生产国有哪些？"
        - "{subject}的加工产能集中在哪些企业？"
        - "{subject}新建产能需要多久？"
      terms: [产能分布, 供应集中度, 对外依存度, 加工产能]
  demand:
    priority: high
    families: [report, dataset, government]
    en:
      label: Demand, prices and cost drivers
      why: Buyers usually feel a gap between demand and supply in the price before deliveries fail.
      questions:
        - Which industries drive demand for {subject}?
        - What drives price swings for {subject}?
        - What is the forecast supply-demand balance for {subject}?
      terms: [end uses, demand forecast, supply-demand balance, supply deficit, price volatility, cost curve]
    ko:
      label: 수요·가격·원가 요인
      why: 수급 불균형은 대개 납품 차질보다 가격에 먼저 나타난다.
      questions:
        - "{subject}의 수요를 이끄는 산업은 무엇인가?"
        - "{subject}의 가격 변동 요인은 무엇인가?"
        - "{subject}의 수급 전망은 어떠한가?"
      terms: [용도별 수요, 수요 전망, 수급 균형, 공급 부족, 가격 변동성, 원가 곡선]
    zh:
      label: 需求、价格与成本因素
      why: 供需失衡通常先反映在价格上，然后才是断供。
      questions:
        - 哪些行业拉动{subject}的需求？
        - "{subject}的价格波动由什么引起？"
        - "{subject}的供需前景如何？"
      terms: [下游需求, 需求预测, 供需平衡, 供应缺口, 价格波动, 成本曲线]
  risks:
    priority: critical
    against: true
    families: [report, news, paper]
    en:
      label: Disruption risks and bottlenecks
      why: One plant, port or strait can stop a chain that looks diversified.
      questions:
        - Which failures have disrupted the supply of {subject}?
        - Where are the bottlenecks in the supply of {subject}?
        - How long did past shortages of {subject} last?
      terms: [supply disruption, bottleneck, single sourcing, supply risk]
    ko:
      label: 공급 차질 위험과 병목
      why: 다변화된 듯한 공급망도 공장, 항만, 해협 한 곳 때문에 멈출 수 있다.
      questions:
        - "{subject}의 공급 차질은 무엇 때문에 일어났는가?"
        - "{subject} 공급의 병목은 어디인가?"
        - 과거 {subject}의 공급 부족은 얼마나 이어졌는가?
      terms: [공급 차질, 병목, 단일 공급원, 공급망 리스크]
    zh:
      label: 断供风险与瓶颈
      why: 看似多元的供应链，也可能因一座工厂、港口或海峡而中断。
      questions:
        - 哪些事件曾导致{subject}供应中断？
        - "{subject}的供应瓶颈在哪里？"
        - "{subject}以往的短缺持续了多久？"
      terms: [供应中断, 供应瓶颈, 单一来源, 供应链风险]
  regulation:
    priority: high
    families: [government, news, report]
    en:
      label: Trade restrictions and industrial policy
      why: Governments can redirect supply faster than firms can rebuild it.
      questions:
        - Which export restrictions apply to {subject}?
        - What tariffs are charged on {subject}?
        - Which subsidies support domestic production of {subject}?
      terms: [export controls, tariffs, local content, industrial policy]
    ko:
      label: 무역 규제와 산업 정책
      why: 정부 조치는 기업이 공급망을 다시 짜는 것보다 빠르게 물량의 흐름을 바꾼다.
      questions:
        - "{subject}에 어떤 수출 통제가 적용되는가?"
        - "{subject}에 부과되는 관세는 얼마인가?"
        - "{subject}의 자국 내 생산을 지원하는 보조금은 무엇인가?"
      terms: [수출 통제, 관세, 원산지 규정, 산업 정책]
    zh:
      label: 贸易限制与产业政策
      why: 政府改变供应流向的速度，快于企业重建供应链的速度。
      questions:
        - "{subject}受到哪些出口管制？"
        - "{subject}面临多高的关税？"
        - 哪些补贴支持{subject}的本土生产？
      terms: [出口管制, 关税, 原产地规则, 产业政策]
  alternatives:
    priority: medium
    families: [report, paper, patent]
    en:
      label: Alternative suppliers and substitutes
      why: Dependence is serious only where nothing else can be had in time.
      questions:
        - Which alternative suppliers of {subject} are available?
        - What substitutes exist for {subject}?
        - What does switching suppliers of {subject} cost?
      terms: [substitution, recycling rate, supplier diversification, strategic stockpile]
    ko:
      label: 대체 공급처와 대체재
      why: 제때 구할 대안이 없을 때 의존은 심각한 문제가 된다.
      questions:
        - "{subject}의 대체 공급처는 어디인가?"
        - "{subject}의 대체재에는 무엇이 있는가?"
        - "{subject}의 공급처를 바꾸는 비용은 얼마인가?"
      terms: [대체 소재, 재활용률, 공급선 다변화, 전략 비축]
    zh:
      label: 替代供应来源与替代品
      why: 无法及时找到替代时，依赖才真正构成威胁。
      questions:
        - "{subject}有哪些替代供应来源？"
        - "{subject}有哪些替代品？"
        - 更换{subject}的供应商需要多少成本？
      terms: [替代材料, 回收率, 供应多元化, 战略储备]
  environment:
    priority: medium
    families: [report, government, paper]
    en:
      label: Labour, environment and traceability
      why: Abuses far upstream can stop goods at the border and expose the buyer.
      questions:
        - What environmental damage comes from producing {subject}?
        - Which labour abuses are linked to {subject}?
        - Which traceability rules must buyers of {subject} follow?
      terms: [responsible sourcing, forced labour, traceability, carbon footprint]
    ko:
      label: 노동·환경 문제와 이력 추적
      why: 공급망 상류의 위반이 통관 차단과 구매 기업의 책임으로 이어질 수 있다.
      questions:
        - "{subject}의 생산은 어떤 환경 피해를 낳는가?"
        - "{subject} 관련 노동권 침해 사례는 무엇인가?"
        - "{subject}의 구매 기업에는 어떤 이력 추적 의무가 있는가?"
      terms: [공급망 실사, 강제노동, 이력 추적, 탄소발자국]
    zh:
      label: 劳工、环境与溯源
      why: 上游的违规行为可能导致货物被扣，并牵连采购方。
      questions:
        - "{subject}的生产造成哪些环境损害？"
        - "{subject}涉及哪些侵害劳工权益的问题？"
        - "{subject}的采购方须遵守哪些溯源规定？"
      terms: [负责任采购, 强迫劳动, 供应链溯源, 碳足迹]
  logistics:
    priority: medium
    families: [dataset, report, news]
    en:
      label: Transport, lead times and inventories
      why: Goods that exist are of no use until they arrive.
      questions:
        - What are the main transport routes for {subject}?
        - What are typical lead times for {subject}?
        - How large are inventories of {subject}?
      terms: [trade flows, lead time, freight rates, inventory levels]
    ko:
      label: 물류·조달 기간·재고
      why: 생산된 물량도 제때 도착해야 쓸 수 있다.
      questions:
        - "{subject}의 주요 운송 경로는 어디인가?"
        - "{subject}의 조달 기간은 보통 얼마인가?"
        - "{subject}의 재고 수준은 어느 정도인가?"
      terms: [물동량, 리드타임, 운임, 재고 수준]
    zh:
      label: 物流、交期与库存
      why: 货物按时运到，才算有效供给。
      questions:
        - "{subject}的主要运输线路有哪些？"
        - "{subject}的交货周期通常多长？"
        - "{subject}的库存水平如何？"
      terms: [贸易流向, 交货周期, 运价, 库存水平]
  quality:
    priority: medium
    families: [standard, government, report]
    en:
      label: Quality control and supplier approval
      why: Spare capacity helps only if its output meets the specification.
      questions:
        - Which quality problems have interrupted the supply of {subject}?
        - Which standards must suppliers of {subject} meet?
        - How long does approving a new supplier of {subject} take?
      terms: [supplier qualification, quality audit, product recall, counterfeit parts]
    ko:
      label: 품질 관리와 공급업체 승인
      why: 여유 생산 능력도 규격을 충족해야 쓸 수 있다.
      questions:
        - 어떤 품질 문제가 {subject}의 공급 차질을 일으켰는가?
        - "{subject}의 공급업체는 어떤 기준을 충족해야 하는가?"
        - "{subject}의 신규 공급업체 승인에는 얼마나 걸리는가?"
      terms: [공급업체 승인, 품질 심사, 리콜, 위조 부품]
    zh:
      label: 质量控制与供应商认证
      why: 富余产能只有达到规格要求才有用。
      questions:
        - 哪些质量问题曾影响{subject}的供应？
        - "{subject}的供应商须达到哪些标准？"
        - "{subject}的新供应商认证需要多久？"
      terms: [供应商认证, 质量审核, 产品召回, 假冒零部件]
