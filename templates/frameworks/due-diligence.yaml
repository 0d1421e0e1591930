origin: Commercial, financial, legal and management due diligence, as practised in mergers and acquisitions
angles:
  business-model:
    priority: high
    families: [report, documentation, news]
    en:
      label: Business model, customers and demand
      why: Revenue is worth less if it is one-off or rests on a few customers.
      questions:
        - What are the main sources of revenue for {subject}?
        - How concentrated is the customer base of {subject}?
        - How is demand changing in the markets served by {subject}?
      terms: [business model, revenue breakdown, customer concentration, customer retention, market demand]
    ko:
      label: 사업 모델·고객·시장 수요
      why: 일회성이거나 소수 고객에 기댄 매출은 가치가 낮다.
      questions:
        - "{subject}의 주요 매출원은 무엇인가?"
        - "{subject}의 매출은 주요 고객에 얼마나 집중되어 있는가?"
        - "{subject}의 주력 시장에서 수요는 어떻게 변하고 있는가?"
      terms: [사업 모델, 매출 구성, 매출처 집중도, 고객 유지율, 시장 수요]
    zh:
      label: 商业模式、客户与市场需求
      why: 一次性收入或依赖少数客户的收入，价值要打折扣。
      questions:
        - "{subject}的主要收入来源是什么？"
        - "{subject}的客户集中度有多高？"
        - "{subject}所在市场的需求正在如何变化？"
      terms: [商业模式, 收入构成, 客户集中度, 客户留存率, 市场需求]
  financials:
    priority: critical
    families: [report, government, dataset]
    en:
      label: "Financials: profit, cash flow and debt"
      why: Reported profit matters only if it recurs and turns into cash.
      questions:
        - What are the profit margins of {subject}?
        - What is the free cash flow of {subject}?
        - How much debt is falling due for {subject}?
      terms: [financial statements, quality of earnings, free cash flow, net debt]
    ko:
      label: "재무 상태: 수익성·현금흐름·부채"
      why: 장부상 이익은 반복되고 현금으로 들어와야 의미가 있다.
      questions:
        - "{subject}의 이익률은 얼마인가?"
        - "{subject}의 잉여현금흐름은 얼마인가?"
        - "{subject}의 부채 중 곧 만기가 되는 금액은 얼마인가?"
      terms: [재무제표, 이익의 질, 잉여현금흐름, 순차입금]
    zh:
      label: 财务状况：盈利、现金流与负债
      why: 账面利润可持续并能转化为现金，才有意义。
      questions:
        - "{subject}的利润率是多少？"
        - "{subject}的自由现金流有多少？"
        - "{subject}有多少债务即将到期？"
      terms: [财务报表, 盈利质量, 自由现金流, 净负债]
  red-flags:
    priority: critical
    against: true
    families: [news, government, report]
    en:
      label: Fraud, sanctions and reputation risks
      why: Warning signs are often on the public record long before a loss.
      questions:
        - What misconduct has been alleged against {subject}?
        - Which accounting problems have been found at {subject}?
        - Which sanctions have been imposed on {subject}?
      terms: [restatement, auditor resignation, related-party transactions, whistleblower, sanctions, adverse media]
    ko:
      label: 부정·제재·평판 위험
      why: 위험 신호는 손실이 나기 훨씬 전부터 공개 기록에 나타나곤 한다.
      questions:
        - "{subject}에 대해 어떤 비리 의혹이 제기되었는가?"
        - "{subject}에서 어떤 회계 문제가 드러났는가?"
        - "{subject}에 어떤 제재가 내려졌는가?"
      terms: [분식회계, 감사의견 거절, 특수관계자 거래, 횡령 배임, 내부 고발, 평판 조회]
    zh:
      label: 舞弊、制裁与声誉风险
      why: 风险信号往往在损失发生前很久就见于公开记录。
      questions:
        - "{subject}受到过哪些违法违规指控？"
        - "{subject}被查出过哪些财务问题？"
        - "{subject}受到过哪些制裁？"
      terms: [财务造假, 非标审计意见, 关联交易, 资金占用, 立案调查, 负面舆情]
  competition:
    priority: high
    families: [report, news]
    en:
      label: Competitive position
      why: Margins last only as long as rivals cannot match the offer.
      questions:
        - Who are the main competitors of {subject}?
        - How has the market share of {subject} changed?
        - What are the competitive advantages of {subject}?
      terms: [market share, competitive advantage, pricing power, peer comparison]
    ko:
      label: 경쟁 지위
      why: 이익률은 경쟁사가 따라오지 못하는 동안만 유지된다.
      questions:
        - "{subject}의 주요 경쟁사는 어디인가?"
        - "{subject}의 시장 점유율은 어떻게 변해 왔는가?"
        - "{subject}의 경쟁 우위는 무엇인가?"
      terms: [시장 점유율, 경쟁 우위, 가격 결정력, 동종업체 비교]
    zh:
      label: 竞争地位
      why: 对手追不上，利润率才守得住。
      questions:
        - "{subject}的主要竞争对手是谁？"
        - "{subject}的市场份额有何变化？"
        - "{subject}有哪些竞争优势？"
      terms: [市场份额, 竞争优势, 定价权, 同业比较]
  governance:
    priority: high
    families: [government, report, news]
    en:
      label: Ownership, management and strategy
      why: Those who control a company may not share the interests of its other investors.
      questions:
        - Who ultimately owns {subject}?
        - What is the track record of the executives running {subject}?
        - Which strategic decisions have most shaped {subject}?
      terms: [beneficial ownership, board independence, executive compensation, management turnover, corporate strategy]
    ko:
      label: 소유 구조·경영진·전략
      why: 지배주주의 이해관계는 다른 투자자와 다를 수 있다.
      questions:
        - "{subject}의 실질적 소유주는 누구인가?"
        - "{subject}의 경영진은 어떤 성과를 내 왔는가?"
        - "{subject}에 가장 큰 영향을 준 전략적 결정은 무엇인가?"
      terms: [최대주주, 지배구조, 이사회 독립성, 임원 보수, 경영 전략]
    zh:
      label: 股权、管理层与战略
      why: 控制人的利益未必与其他投资者一致。
      questions:
        - "{subject}的实际控制人是谁？"
        - "{subject}的管理层过往业绩如何？"
        - 哪些战略决策对{subject}影响最大？
      terms: [实际控制人, 股权结构, 独立董事, 高管薪酬, 公司战略]
  regulation:
    priority: medium
    families: [government, news, report]
    en:
      label: Regulation, lawsuits and licences
      why: Legal and tax liabilities stay with the company when it changes hands.
      questions:
        - Which lawsuits are pending against {subject}?
        - Which regulators have investigated {subject}?
        - Which licences must {subject} hold to operate?
      terms: [legal proceedings, contingent liabilities, regulatory fines, change of control]
    ko:
      label: 규제·소송·인허가
      why: 법률·세무상 채무는 주인이 바뀌어도 회사에 남는다.
      questions:
        - "{subject}에 대해 어떤 소송이 진행 중인가?"
        - "{subject}에 대한 조사에 나선 당국은 어디인가?"
        - "{subject}의 영업에는 어떤 인허가가 필요한가?"
      terms: [계류 중인 소송, 우발부채, 과징금, 경영권 변동 조항]
    zh:
      label: 监管、诉讼与资质
      why: 公司易主之后，法律和税务责任依然存在。
      questions:
        - "{subject}面临哪些未决诉讼？"
        - 哪些监管机构调查过{subject}？
        - "{subject}开展业务需要哪些资质？"
      terms: [未决诉讼, 或有负债, 行政处罚, 控制权变更]
  valuation:
    priority: medium
    families: [report, news, dataset]
    en:
      label: Valuation and growth prospects
      why: A sound company can be a poor deal at the wrong price.
      questions:
        - What is the latest valuation of {subject}?
        - What multiples have buyers paid for businesses like {subject}?
        - What revenue growth is forecast for {subject}?
      terms: [valuation multiples, precedent transactions, earnings guidance, funding round]
    ko:
      label: 기업가치와 성장 전망
      why: 좋은 회사도 비싸게 사면 나쁜 거래가 된다.
      questions:
        - "{subject}의 최근 기업가치는 얼마인가?"
        - "{subject}의 동종 기업은 어느 정도의 배수에 인수되었는가?"
        - "{subject}의 매출 성장률 전망은 어떠한가?"
      terms: [기업가치 평가, 유사 거래 사례, 실적 전망, 투자 유치]
    zh:
      label: 估值与增长前景
      why: 价格不对，好公司也会成为坏交易。
      questions:
        - "{subject}的最新估值是多少？"
        - 与{subject}类似的企业以多少倍估值被收购？
        - "{subject}的收入预计增长多少？"
      terms: [估值倍数, 可比交易, 业绩指引, 融资轮次]
  operations:
    priority: medium
    families: [patent, report, documentation]
    en:
      label: Operations, technology and workforce
      why: One supplier, ageing system or shortage of staff can hold up the whole business.
      questions:
        - Which suppliers are critical to {subject}?
        - Which core technologies are owned by {subject}?
        - Which staffing problems have affected {subject}?
      terms: [supplier dependence, production capacity, patent portfolio, staff turnover]
    ko:
      label: 운영·기술·인력
      why: 공급업체 한 곳, 낡은 시스템, 인력 부족 중 하나만으로도 사업 전체가 멈출 수 있다.
      questions:
        - "{subject}의 핵심 공급업체는 어디인가?"
        - "{subject}의 자체 보유 핵심 기술은 무엇인가?"
        - "{subject}에서 어떤 인력 문제가 있었는가?"
      terms: [공급업체 의존도, 생산 능력, 특허 포트폴리오, 이직률]
    zh:
      label: 运营、技术与人员
      why: 一家供应商、一套老旧系统或人手短缺，都可能拖累整个业务。
      questions:
        - "{subject}依赖哪些关键供应商？"
        - "{subject}拥有哪些自主核心技术？"
        - "{subject}遇到过哪些用人难题？"
      terms: [供应商依赖, 产能, 专利布局, 员工流失率]
  environment:
    priority: medium
    families: [report, government, news]
    en:
      label: Environmental and labour record
      why: Pollution and labour disputes bring costs that the accounts may not yet show.
      questions:
        - What are the environmental liabilities of {subject}?
        - What is the workplace safety record of {subject}?
        - Which labour disputes have involved {subject}?
      terms: [environmental liabilities, workplace safety, labour disputes, ESG report]
    ko:
      label: 환경·노동 관련 이력
      why: 오염과 노사 분쟁은 장부에 아직 잡히지 않은 비용을 낳는다.
      questions:
        - "{subject}의 환경 관련 부채에는 무엇이 있는가?"
        - "{subject}의 산업재해 이력은 어떠한가?"
        - "{subject}에서 어떤 노사 분쟁이 있었는가?"
      terms: [환경 부채, 중대재해, 노사 분쟁, 지속가능경영보고서]
    zh:
      label: 环保与用工记录
      why: 污染和劳资纠纷带来的成本可能尚未入账。
      questions:
        - "{subject}负有哪些环境治理责任？"
        - "{subject}的安全生产记录如何？"
        - "{subject}发生过哪些劳动争议？"
      terms: [环保处罚, 安全生产, 劳动争议, ESG报告]
