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
  costs:
    priority: high
    families: [report, dataset, news]
    en:
      label: Prices, costs and investment
      why: New supply appears only where the price covers the cost of building it.
      questions:
        - What drives price swings for {subject}?
        - What are the production costs of {subject}?
        - How much investment is needed to expand the supply of {subject}?
      terms: [price volatility, cost curve, production costs, capital expenditure]
    ko:
      label: 가격·원가·투자
      why: 가격이 투자비를 감당할 수 있어야 새로운 공급이 생긴다.
      questions:
        - "{subject}의 가격 변동 요인은 무엇인가?"
        - "{subject}의 생산 원가는 얼마인가?"
        - "{subject}의 공급을 늘리려면 투자가 얼마나 필요한가?"
      terms: [가격 변동성, 원가 곡선, 생산 원가, 설비 투자]
    zh:
      label: 价格、成本与投资
      why: 只有价格足以覆盖建设成本，才会出现新的供给。
      questions:
        - "{subject}的价格波动由什么驱动？"
        - "{subject}的生产成本是多少？"
        - 扩大{subject}的供应需要多少投资？
      terms: [价格波动, 成本曲线, 生产成本, 资本支出]
  demand:
    priority: high
    families: [report, dataset, government]
    en:
      label: Demand and market outlook
      why: Buyers usually feel a gap between demand and supply in the price before deliveries fail.
      questions:
        - Which industries drive demand for {subject}?
        - How fast is demand for {subject} growing?
        - What is the forecast supply-demand balance for {subject}?
      terms: [end uses, demand forecast, supply-demand balance, supply deficit]
    ko:
      label: 수요와 시장 전망
      why: 수급 불균형은 대개 납품 차질보다 가격에 먼저 나타난다.
      questions:
        - "{subject}의 수요를 이끄는 산업은 무엇인가?"
        - "{subject}의 수요는 얼마나 빠르게 늘고 있는가?"
        - "{subject}의 수급 전망은 어떠한가?"
      terms: [최종 용도, 수요 전망, 수급 균형, 공급 부족]
    zh:
      label: 需求与市场前景
      why: 供需失衡通常先反映在价格上，然后才是断供。
      questions:
        - 哪些行业拉动{subject}的需求？
        - "{subject}的需求增长有多快？"
        - "{subject}的供需前景如何？"
      terms: [终端用途, 需求预测, 供需平衡, 供应缺口]
  regulation:
    priority: high
    families: [government, news, report]
    en:
      label: Regulation, tariffs and subsidies
      why: Governments can redirect supply faster than firms can rebuild it.
      questions:
        - Which regulations restrict trade in {subject}?
        - What tariffs are charged on {subject}?
        - Which subsidies support domestic production of {subject}?
      terms: [export controls, tariffs, local content, industrial policy]
    ko:
      label: 규제·관세·보조금
      why: 정부 조치는 기업이 공급망을 다시 짜는 것보다 빠르게 물량의 흐름을 바꾼다.
      questions:
        - 어떤 규제가 {subject}의 교역을 제한하는가?
        - "{subject}에 부과되는 관세는 얼마인가?"
        - "{subject}의 자국 내 생산을 지원하는 보조금은 무엇인가?"
      terms: [수출 통제, 관세, 원산지 규정, 산업 정책]
    zh:
      label: 监管、关税与补贴
      why: 政府改变供应流向的速度，快于企业重建供应链的速度。
      questions:
        - 哪些法规限制了{subject}的贸易？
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
      label: Logistics, infrastructure and stocks
      why: Goods that exist are of no use until they arrive.
      questions:
        - What are the main transport routes for {subject}?
        - Which infrastructure limits deliveries of {subject}?
        - How large are inventories of {subject}?
      terms: [trade flows, lead time, freight rates, inventory levels, infrastructure capacity]
    ko:
      label: 물류·기반 시설·재고
      why: 생산된 물량도 제때 도착해야 쓸 수 있다.
      questions:
        - "{subject}의 주요 운송 경로는 어디인가?"
        - 어떤 기반 시설이 {subject}의 공급을 제약하는가?
        - "{subject}의 재고 수준은 어느 정도인가?"
      terms: [물동량, 리드타임, 운임, 재고 수준, 기반 시설 용량]
    zh:
      label: 物流、基础设施与库存
      why: 货物按时运到，才算有效供给。
      questions:
        - "{subject}的主要运输线路有哪些？"
        - 哪些基础设施制约着{subject}的交付？
        - "{subject}的库存水平如何？"
      terms: [贸易流向, 交货周期, 运价, 库存水平, 基础设施能力]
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
