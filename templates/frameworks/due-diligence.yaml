origin: Commercial, financial, legal and management due diligence, as practised in mergers and acquisitions
angles:
  business-model:
    priority: high
    families: [report, documentation, news]
    en:
      label: Business model and customers
      why: Revenue is worth less if it is one-off or rests on a few customers.
      questions:
        - For “{topic}”, which products, customers and regions bring in the revenue?
        - How much of it recurs, and how concentrated and loyal are the customers?
      terms: [business model, revenue breakdown, customer concentration, customer retention]
    ko:
      label: 사업 모델과 고객
      why: 일회성이거나 소수 고객에 기댄 매출은 가치가 낮다.
      questions:
        - “{topic}”의 매출은 어떤 제품, 고객, 지역에서 나오는가?
        - 반복 매출의 비중은 얼마이며 고객 집중도와 유지율은 어떠한가?
      terms: [사업 모델, 매출 구성, 매출처 집중도, 고객 유지율]
    zh:
      label: 商业模式与客户
      why: 一次性收入或依赖少数客户的收入，价值要打折扣。
      questions:
        - 就“{topic}”而言，收入来自哪些产品、客户和地区？
        - 经常性收入占多少，客户集中度和留存率如何？
      terms: [商业模式, 收入构成, 客户集中度, 客户留存率]
  financials:
    priority: critical
    families: [report, government, dataset]
    en:
      label: Earnings, cash flow and debt
      why: Reported profit matters only if it recurs and turns into cash.
      questions:
        - For “{topic}”, how have revenue, margins and cash flow moved once one-off items are removed?
        - Which debts, guarantees and funding needs fall due, and can they be met?
      terms: [financial statements, quality of earnings, free cash flow, net debt]
    ko:
      label: 수익성·현금흐름·부채
      why: 장부상 이익은 반복되고 현금으로 들어와야 의미가 있다.
      questions:
        - “{topic}”의 매출, 이익률, 현금흐름은 일회성 항목을 빼면 어떤 추이인가?
        - 만기가 다가오는 차입금, 보증, 자금 소요는 얼마이며 감당할 수 있는가?
      terms: [재무제표, 이익의 질, 잉여현금흐름, 순차입금]
    zh:
      label: 盈利、现金流与负债
      why: 账面利润可持续并能转化为现金，才有意义。
      questions:
        - 就“{topic}”而言，剔除非经常性项目后，收入、利润率和现金流走势如何？
        - 有哪些债务、担保和资金需求即将到期，能否应付？
      terms: [财务报表, 盈利质量, 自由现金流, 净负债]
  red-flags:
    priority: critical
    against: true
    families: [news, government, report]
    en:
      label: Fraud, sanctions and reputation risks
      why: Warning signs are often on the public record long before a loss.
      questions:
        - For “{topic}”, have there been restatements, auditor resignations or unusual related-party deals?
        - Are the company or its principals linked to fraud, bribery or sanctions, and what was proven?
        - What do customers, former staff and the press say about its conduct?
      terms: [restatement, auditor resignation, related-party transactions, whistleblower, sanctions, adverse media]
    ko:
      label: 부정·제재·평판 위험
      why: 위험 신호는 손실이 나기 훨씬 전부터 공개 기록에 나타나곤 한다.
      questions:
        - “{topic}”에서 재무제표 재작성, 감사인 사임, 이례적인 특수관계자 거래가 있었는가?
        - 회사나 주요 인사가 사기, 뇌물, 제재에 연루되었으며 어디까지 입증되었는가?
        - 고객, 전직 임직원, 언론은 회사의 행태를 어떻게 평가하는가?
      terms: [분식회계, 감사의견 거절, 특수관계자 거래, 횡령 배임, 내부 고발, 평판 조회]
    zh:
      label: 舞弊、制裁与声誉风险
      why: 风险信号往往在损失发生前很久就见于公开记录。
      questions:
        - 就“{topic}”而言，是否出现过财务重述、审计机构辞任或异常关联交易？
        - 公司或主要人员是否涉及欺诈、贿赂或制裁，哪些已被查实？
        - 客户、前员工和媒体如何评价其经营行为？
      terms: [财务造假, 非标审计意见, 关联交易, 资金占用, 立案调查, 负面舆情]
  competition:
    priority: high
    families: [report, news]
    en:
      label: Competitive position
      why: Margins last only as long as rivals cannot match the offer.
      questions:
        - For “{topic}”, who are the closest rivals, and is the company gaining or losing share?
        - Which advantages would be hard to copy, and do they show in pricing?
      terms: [market share, competitive advantage, pricing power, peer comparison]
    ko:
      label: 경쟁 지위
      why: 이익률은 경쟁사가 따라오지 못하는 동안만 유지된다.
      questions:
        - “{topic}”의 직접 경쟁사는 어디이며 점유율은 오르고 있는가, 내리고 있는가?
        - 모방하기 어려운 강점은 무엇이며 가격에 반영되는가?
      terms: [시장 점유율, 경쟁 우위, 가격 결정력, 동종업체 비교]
    zh:
      label: 竞争地位
      why: 对手追不上，利润率才守得住。
      questions:
        - 就“{topic}”而言，最直接的对手是谁，公司份额在上升还是下降？
        - 哪些优势难以复制，是否体现在定价上？
      terms: [市场份额, 竞争优势, 定价权, 同业比较]
  governance:
    priority: high
    families: [government, report, news]
    en:
      label: Ownership, management and governance
      why: Those who control a company may not share the interests of its other investors.
      questions:
        - For “{topic}”, who ultimately owns and controls the company?
        - What is the leadership's record, how is it paid, and how independent is the board?
      terms: [beneficial ownership, board independence, executive compensation, management turnover]
    ko:
      label: 소유 구조·경영진·지배구조
      why: 지배주주의 이해관계는 다른 투자자와 다를 수 있다.
      questions:
        - “{topic}”에서 회사를 실질적으로 소유하고 지배하는 주체는 누구인가?
        - 경영진의 이력과 보수 체계는 어떠하며 이사회는 독립적인가?
      terms: [최대주주, 지배구조, 이사회 독립성, 임원 보수]
    zh:
      label: 股权、管理层与公司治理
      why: 控制人的利益未必与其他投资者一致。
      questions:
        - 就“{topic}”而言，公司的最终受益人和实际控制人是谁？
        - 管理层的履历和薪酬安排如何，董事会是否独立？
      terms: [实际控制人, 股权结构, 独立董事, 高管薪酬]
  regulation:
    priority: medium
    families: [government, news, report]
    en:
      label: Litigation, licences and compliance
      why: Legal and tax liabilities stay with the company when it changes hands.
      questions:
        - For “{topic}”, which lawsuits, investigations and tax disputes are open, and for how much?
        - Which licences and contracts does the business depend on, and could it lose them?
      terms: [legal proceedings, contingent liabilities, regulatory fines, change of control]
    ko:
      label: 소송·인허가·법규 준수
      why: 법률·세무상 채무는 주인이 바뀌어도 회사에 남는다.
      questions:
        - “{topic}”에 관해 진행 중인 소송, 조사, 조세 분쟁은 무엇이며 금액은 얼마인가?
        - 사업에 필수적인 인허가와 계약은 무엇이며 잃을 위험은 없는가?
      terms: [계류 중인 소송, 우발부채, 과징금, 경영권 변동 조항]
    zh:
      label: 诉讼、资质与合规
      why: 公司易主之后，法律和税务责任依然存在。
      questions:
        - 就“{topic}”而言，有哪些未决诉讼、调查和税务争议，涉及多少金额？
        - 业务依赖哪些资质和合同，是否有丧失的风险？
      terms: [未决诉讼, 或有负债, 行政处罚, 控制权变更]
  valuation:
    priority: medium
    families: [report, news, dataset]
    en:
      label: Valuation and growth prospects
      why: A sound company can be a poor deal at the wrong price.
      questions:
        - For “{topic}”, what value do comparable companies, deals and funding rounds imply?
        - What growth does that value assume, and has management met its past forecasts?
      terms: [valuation multiples, precedent transactions, earnings guidance, funding round]
    ko:
      label: 기업가치와 성장 전망
      why: 좋은 회사도 비싸게 사면 나쁜 거래가 된다.
      questions:
        - “{topic}”의 기업가치는 유사 기업, 거래 사례, 투자 유치 이력에 비추어 얼마인가?
        - 그 가치는 어느 정도의 성장을 전제하며 경영진은 과거 전망치를 달성했는가?
      terms: [기업가치 평가, 유사 거래 사례, 실적 전망, 투자 유치]
    zh:
      label: 估值与增长前景
      why: 价格不对，好公司也会成为坏交易。
      questions:
        - 就“{topic}”而言，可比公司、可比交易和历次融资对应怎样的估值？
        - 该估值隐含多高的增长，管理层过去是否兑现了预测？
      terms: [估值倍数, 可比交易, 业绩指引, 融资轮次]
  operations:
    priority: medium
    families: [patent, report, documentation]
    en:
      label: Operations, technology and patents
      why: One supplier, plant or ageing system can hold up the whole business.
      questions:
        - For “{topic}”, which sites, suppliers and systems could the business not do without?
        - Does it own its core technology, and how well are its systems and data protected?
      terms: [supplier dependence, production capacity, patent portfolio, cybersecurity]
    ko:
      label: 운영·기술·특허
      why: 공급업체나 공장, 노후 시스템 하나가 사업 전체를 멈출 수 있다.
      questions:
        - “{topic}”에서 사업에 없어서는 안 될 사업장, 공급업체, 시스템은 무엇인가?
        - 핵심 기술을 직접 보유하며 시스템과 데이터의 보안은 충분한가?
      terms: [매입처 의존도, 생산 능력, 특허 포트폴리오, 정보 보안]
    zh:
      label: 运营、技术与专利
      why: 一家供应商、一座工厂或一套老旧系统就可能拖累整个业务。
      questions:
        - 就“{topic}”而言，哪些场所、供应商和系统不可或缺？
        - 核心技术是否自有，系统和数据的安全保障如何？
      terms: [供应商依赖, 产能利用率, 专利布局, 网络安全]
  environment:
    priority: medium
    families: [report, government, news]
    en:
      label: Environmental and labour record
      why: Pollution and labour disputes bring costs that the accounts may not yet show.
      questions:
        - For “{topic}”, what is the record on pollution, workplace safety and labour relations?
        - Which clean-up or emissions obligations lie ahead, and are they provided for?
      terms: [environmental liabilities, workplace safety, labour disputes, ESG report]
    ko:
      label: 환경·노동 관련 이력
      why: 오염과 노사 분쟁은 장부에 아직 잡히지 않은 비용을 낳는다.
      questions:
        - “{topic}”의 환경오염, 산업안전, 노사관계 이력은 어떠한가?
        - 앞으로 질 정화·감축 의무는 무엇이며 충당부채에 반영되어 있는가?
      terms: [환경 부채, 중대재해, 노사 분쟁, 지속가능경영보고서]
    zh:
      label: 环保与用工记录
      why: 污染和劳资纠纷带来的成本可能尚未入账。
      questions:
        - 就“{topic}”而言，在污染、安全生产和劳动关系方面记录如何？
        - 未来有哪些修复或减排义务，是否已计提？
      terms: [环保处罚, 安全生产, 劳动争议, ESG报告]
