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
      label: Demand and the supply balance
      why: A shortage matters in proportion to what depends on the supply.
      questions:
        - For “{topic}”, which industries and countries consume most, and what is driving demand?
        - Does planned supply meet forecast demand, and when might a gap or glut appear?
      terms: [end uses, demand forecast, supply-demand balance, supply deficit]
    ko:
      label: 수요와 수급 전망
      why: 공급 부족의 파장은 그 품목에 의존하는 산업의 크기에 달려 있다.
      questions:
        - “{topic}”의 주요 수요 산업과 국가는 어디이며 수요를 이끄는 요인은 무엇인가?
        - 계획된 공급이 예상 수요를 충족하며 부족이나 과잉은 언제 나타나는가?
      terms: [용도별 수요, 수요 전망, 수급 균형, 공급 부족]
    zh:
      label: 需求与供需平衡
      why: 短缺的影响有多大，取决于有多少产业依赖它。
      questions:
        - 就“{topic}”而言，哪些行业和国家消费最多，需求由什么驱动？
        - 规划供给能否满足预测需求，缺口或过剩何时出现？
      terms: [下游需求, 需求预测, 供需平衡, 供应缺口]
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
  costs:
    priority: high
    families: [dataset, report, news]
    en:
      label: Prices and cost drivers
      why: Buyers usually feel scarcity in the price before deliveries fail.
      questions:
        - For “{topic}”, how are prices set, and what has driven their swings?
        - What does production cost by region, and who bears the price risk under usual contracts?
      terms: [benchmark price, cost curve, price volatility, offtake agreement]
    ko:
      label: 가격과 원가 요인
      why: 공급 부족은 대개 납품 차질보다 가격에서 먼저 드러난다.
      questions:
        - “{topic}”의 가격은 어떻게 결정되며 등락의 원인은 무엇이었는가?
        - 지역별 생산 원가는 얼마이며 통상의 계약에서 가격 위험은 누가 지는가?
      terms: [기준 가격, 원가 곡선, 가격 변동성, 장기 공급 계약]
    zh:
      label: 价格与成本因素
      why: 紧缺通常先体现在价格上，然后才是交付。
      questions:
        - 就“{topic}”而言，价格如何形成，波动由什么引起？
        - 各地生产成本是多少，常见合同中价格风险由谁承担？
      terms: [基准价格, 成本曲线, 价格波动, 长协]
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
      label: Substitutes, recycling and new sources
      why: Dependence is serious only where nothing else can be had in time.
      questions:
        - For “{topic}”, which substitutes, recycled supply or other suppliers are available at scale?
        - What would switching or stockpiling cost, and how long would it take?
      terms: [substitution, recycling rate, supplier diversification, strategic stockpile]
    ko:
      label: 대체재·재활용·공급선 다변화
      why: 제때 구할 대안이 없을 때 의존은 심각한 문제가 된다.
      questions:
        - “{topic}”에서 대량으로 확보할 수 있는 대체재, 재활용 물량, 다른 공급처는 무엇인가?
        - 전환이나 비축에 드는 비용과 기간은 얼마인가?
      terms: [대체 소재, 재활용률, 공급선 다변화, 전략 비축]
    zh:
      label: 替代、回收与来源多元化
      why: 无法及时找到替代时，依赖才真正构成威胁。
      questions:
        - 就“{topic}”而言，有哪些可规模化的替代品、再生资源或其他供应商？
        - 切换或储备需要多少成本和时间？
      terms: [替代材料, 回收率, 供应多元化, 战略储备]
  environment:
    priority: medium
    families: [report, government, paper]
    en:
      label: Environmental and human rights risks
      why: Abuses far upstream can stop goods at the border and expose the buyer.
      questions:
        - For “{topic}”, at which stages are pollution, emissions or labour abuses documented?
        - Can origin be traced, and what do due diligence laws require of buyers?
      terms: [responsible sourcing, forced labour, traceability, carbon footprint]
    ko:
      label: 환경·인권 위험
      why: 공급망 상류의 위반이 통관 차단과 구매 기업의 책임으로 이어질 수 있다.
      questions:
        - “{topic}”의 어느 단계에서 오염, 탄소 배출, 노동권 침해가 확인되는가?
        - 원산지를 추적할 수 있으며 공급망 실사법은 구매 기업에 무엇을 요구하는가?
      terms: [공급망 실사, 강제노동, 이력 추적, 탄소발자국]
    zh:
      label: 环境与人权风险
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
