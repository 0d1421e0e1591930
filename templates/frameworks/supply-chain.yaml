origin: Raw material criticality assessment (supply risk and economic importance) and the SCOR model of supply chain operations
angles:
  supply:
    priority: critical
    families: [dataset, government, report]
    en:
      label: Production and supplier concentration
      why: The tightest dependence is often in processing, well after the raw material.
      questions:
        - For “{topic}”, which countries and firms supply each stage, from raw material to finished product?
        - Where is capacity most concentrated, and how long does new capacity take to build?
      terms: [production capacity, supplier concentration, import dependence, processing capacity]
    ko:
      label: 생산 구조와 공급 집중도
      why: 의존도는 원료보다 가공 단계에서 더 높은 경우가 많다.
      questions:
        - “{topic}”에서 원료부터 완제품까지 각 단계는 어느 나라와 기업이 공급하는가?
        - 생산 능력이 가장 집중된 단계는 어디이며 증설에는 얼마나 걸리는가?
      terms: [생산 능력, 공급 집중도, 수입 의존도, 가공 능력]
    zh:
      label: 生产格局与供应集中度
      why: 依赖最深的往往是加工环节，而非原料本身。
      questions:
        - 就“{topic}”而言，从原料到成品的各环节由哪些国家和企业供应？
        - 哪个环节产能最集中，新建产能需要多久？
      terms: [产能分布, 供应集中度, 对外依存度, 加工产能]
  demand:
    priority: high
    families: [report, dataset, government]
    en:
      label: Demand, prices and cost drivers
      why: Buyers usually feel a gap between demand and supply in the price before deliveries fail.
      questions:
        - For “{topic}”, which industries and countries consume most, and what is driving demand?
        - Does planned supply meet forecast demand, and when might a gap or glut appear?
        - How are prices set, and which costs and shocks drive their swings?
      terms: [end uses, demand forecast, supply-demand balance, supply deficit, price volatility, cost curve]
    ko:
      label: 수요·가격·원가 요인
      why: 수급 불균형은 대개 납품 차질보다 가격에 먼저 나타난다.
      questions:
        - “{topic}”의 주요 수요 산업과 국가는 어디이며 수요를 이끄는 요인은 무엇인가?
        - 계획된 공급이 예상 수요를 충족하며 부족이나 과잉은 언제 나타나는가?
        - 가격은 어떻게 결정되며 어떤 원가 요인과 충격이 등락을 일으키는가?
      terms: [용도별 수요, 수요 전망, 수급 균형, 공급 부족, 가격 변동성, 원가 곡선]
    zh:
      label: 需求、价格与成本因素
      why: 供需失衡通常先反映在价格上，然后才是断供。
      questions:
        - 就“{topic}”而言，哪些行业和国家消费最多，需求由什么驱动？
        - 规划供给能否满足预测需求，缺口或过剩何时出现？
        - 价格如何形成，哪些成本因素和冲击引起波动？
      terms: [下游需求, 需求预测, 供需平衡, 供应缺口, 价格波动, 成本曲线]
  risks:
    priority: critical
    against: true
    families: [report, news, paper]
    en:
      label: Disruption risks and bottlenecks
      why: One plant, port or strait can stop a chain that looks diversified.
      questions:
        - For “{topic}”, which single points of failure are exposed to conflict, disaster, strikes or cyberattack?
        - How long would stocks last in a stoppage, and how long did past recoveries take?
      terms: [supply disruption, bottleneck, single sourcing, supply risk]
    ko:
      label: 공급 차질 위험과 병목
      why: 다변화된 듯한 공급망도 공장, 항만, 해협 한 곳 때문에 멈출 수 있다.
      questions:
        - “{topic}”에서 분쟁, 재해, 파업, 사이버 공격에 취약한 대체 불가 지점은 어디인가?
        - 공급이 끊기면 재고로 얼마나 버티며 과거에는 복구에 얼마나 걸렸는가?
      terms: [공급 차질, 병목, 단일 공급원, 공급망 리스크]
    zh:
      label: 断供风险与瓶颈
      why: 看似多元的供应链，也可能因一座工厂、港口或海峡而中断。
      questions:
        - 就“{topic}”而言，哪些不可替代的节点易受冲突、灾害、罢工或网络攻击影响？
        - 一旦断供，库存能维持多久，以往恢复用了多长时间？
      terms: [供应中断, 供应瓶颈, 单一来源, 供应链风险]
  regulation:
    priority: high
    families: [government, news, report]
    en:
      label: Trade restrictions and industrial policy
      why: Governments can redirect supply faster than firms can rebuild it.
      questions:
        - For “{topic}”, which tariffs, export controls and sanctions apply or are proposed?
        - Which subsidies and local-content rules are moving production, and to where?
      terms: [export controls, tariffs, local content, industrial policy]
    ko:
      label: 무역 규제와 산업 정책
      why: 정부 조치는 기업이 공급망을 다시 짜는 것보다 빠르게 물량의 흐름을 바꾼다.
      questions:
        - “{topic}”에 관해 어떤 관세, 수출 통제, 제재가 시행 중이거나 추진되는가?
        - 어떤 보조금과 현지 조달 요건이 생산을 어디로 옮기고 있는가?
      terms: [수출 통제, 관세, 원산지 규정, 산업 정책]
    zh:
      label: 贸易限制与产业政策
      why: 政府改变供应流向的速度，快于企业重建供应链的速度。
      questions:
        - 关于“{topic}”，有哪些已实施或拟议的关税、出口管制和制裁？
        - 哪些补贴和本地化要求正推动产能转移，转向何处？
      terms: [出口管制, 关税, 原产地规则, 产业政策]
  alternatives:
    priority: medium
    families: [report, paper, patent]
    en:
      label: Alternative suppliers and substitutes
      why: Dependence is serious only where nothing else can be had in time.
      questions:
        - For “{topic}”, which substitutes, recycled supply or other suppliers are available at scale?
        - What would switching or stockpiling cost, and how long would it take?
      terms: [substitution, recycling rate, supplier diversification, strategic stockpile]
    ko:
      label: 대체 공급처와 대체재
      why: 제때 구할 대안이 없을 때 의존은 심각한 문제가 된다.
      questions:
        - “{topic}”에서 대량으로 확보할 수 있는 대체재, 재활용 물량, 다른 공급처는 무엇인가?
        - 전환이나 비축에 드는 비용과 기간은 얼마인가?
      terms: [대체 소재, 재활용률, 공급선 다변화, 전략 비축]
    zh:
      label: 替代供应来源与替代品
      why: 无法及时找到替代时，依赖才真正构成威胁。
      questions:
        - 就“{topic}”而言，有哪些可规模化的替代品、再生资源或其他供应商？
        - 切换或储备需要多少成本和时间？
      terms: [替代材料, 回收率, 供应多元化, 战略储备]
  environment:
    priority: medium
    families: [report, government, paper]
    en:
      label: Labour, environment and traceability
      why: Abuses far upstream can stop goods at the border and expose the buyer.
      questions:
        - For “{topic}”, at which stages are pollution, emissions or labour abuses documented?
        - Can origin be traced, and what do due diligence laws require of buyers?
      terms: [responsible sourcing, forced labour, traceability, carbon footprint]
    ko:
      label: 노동·환경 문제와 이력 추적
      why: 공급망 상류의 위반이 통관 차단과 구매 기업의 책임으로 이어질 수 있다.
      questions:
        - “{topic}”의 어느 단계에서 오염, 탄소 배출, 노동권 침해가 확인되는가?
        - 원산지를 추적할 수 있으며 공급망 실사법은 구매 기업에 무엇을 요구하는가?
      terms: [공급망 실사, 강제노동, 이력 추적, 탄소발자국]
    zh:
      label: 劳工、环境与溯源
      why: 上游的违规行为可能导致货物被扣，并牵连采购方。
      questions:
        - 就“{topic}”而言，哪些环节存在有据可查的污染、排放或侵害劳工权益问题？
        - 来源能否追溯，尽职调查法规对采购方有何要求？
      terms: [负责任采购, 强迫劳动, 供应链溯源, 碳足迹]
  logistics:
    priority: medium
    families: [dataset, report, news]
    en:
      label: Transport, lead times and inventories
      why: Goods that exist are of no use until they arrive.
      questions:
        - For “{topic}”, which routes, ports and storage carry the main flows?
        - What are the usual lead times, freight costs and stock levels?
      terms: [trade flows, lead time, freight rates, inventory levels]
    ko:
      label: 물류·조달 기간·재고
      why: 생산된 물량도 제때 도착해야 쓸 수 있다.
      questions:
        - “{topic}”의 주요 물량은 어떤 경로, 항만, 보관 시설을 거치는가?
        - 통상적인 조달 기간, 운임, 재고 수준은 어떠한가?
      terms: [물동량, 리드타임, 운임, 재고 수준]
    zh:
      label: 物流、交期与库存
      why: 货物按时运到，才算有效供给。
      questions:
        - 就“{topic}”而言，主要货流经过哪些线路、港口和仓储设施？
        - 通常的交货周期、运费和库存水平如何？
      terms: [贸易流向, 交货周期, 运价, 库存水平]
  quality:
    priority: medium
    families: [standard, government, report]
    en:
      label: Quality control and supplier approval
      why: Spare capacity helps only if its output meets the specification.
      questions:
        - For “{topic}”, which defects, recalls or counterfeits have interrupted supply?
        - Which standards must a new supplier meet, and how long does approval take?
      terms: [supplier qualification, quality audit, product recall, counterfeit parts]
    ko:
      label: 품질 관리와 공급업체 승인
      why: 여유 생산 능력도 규격을 충족해야 쓸 수 있다.
      questions:
        - “{topic}”에서 어떤 결함, 리콜, 위조품이 공급 차질을 일으켰는가?
        - 신규 공급업체는 어떤 기준을 충족해야 하며 승인에 얼마나 걸리는가?
      terms: [공급업체 승인, 품질 심사, 리콜, 위조 부품]
    zh:
      label: 质量控制与供应商认证
      why: 富余产能只有达到规格要求才有用。
      questions:
        - 就“{topic}”而言，哪些缺陷、召回或假冒问题曾导致供应中断？
        - 新供应商须达到哪些标准，认证需要多久？
      terms: [供应商认证, 质量审核, 产品召回, 假冒零部件]
