origin: Porter's five forces, with top-down and bottom-up market sizing
angles:
  demand:
    priority: critical
    families: [report, dataset, government]
    en:
      label: Market size, growth and trends
      why: Published totals differ with the definition, and only part of any total is within reach.
      questions:
        - What is the market size of {subject}?
        - How fast are sales growing for {subject}?
        - Which trends are driving demand for {subject}?
      terms: [market size, addressable market, growth rate, penetration rate, market trends]
    ko:
      label: 시장 규모·성장성·동향
      why: 발표되는 규모는 정의에 따라 다르고 실제 공략할 수 있는 시장은 그 일부다.
      questions:
        - "{subject}의 시장 규모는 얼마인가?"
        - "{subject}의 매출은 얼마나 빨리 늘고 있는가?"
        - 어떤 흐름이 {subject}의 수요를 이끌고 있는가?
      terms: [시장 규모, 유효 시장, 연평균 성장률, 보급률, 시장 동향]
    zh:
      label: 市场规模、增长与趋势
      why: 公开的规模数据因口径而异，真正可触达的只是其中一部分。
      questions:
        - "{subject}的市场规模有多大？"
        - "{subject}的销售额增长有多快？"
        - 哪些趋势正在带动{subject}的需求？
      terms: [市场规模, 可服务市场, 复合增长率, 渗透率, 市场趋势]
  competition:
    priority: critical
    families: [report, news]
    en:
      label: Competitors and substitutes
      why: Incumbents' responses and buyers' other options limit what an entrant can earn.
      questions:
        - Which companies hold the largest market share in {subject}?
        - Which substitutes compete with {subject}?
        - How have incumbents in {subject} responded to new entrants?
      terms: [market share, competitive landscape, market concentration, substitute products]
    ko:
      label: 경쟁사와 대체재
      why: 기존 업체의 대응과 고객의 다른 선택지가 진입자의 수익을 제한한다.
      questions:
        - "{subject} 분야에서 점유율이 높은 기업은 어디인가?"
        - "{subject}의 대체재는 무엇인가?"
        - "{subject} 분야의 기존 업체는 신규 진입에 어떻게 대응했는가?"
      terms: [시장 점유율, 경쟁 구도, 시장 집중도, 대체재]
    zh:
      label: 竞争对手与替代品
      why: 现有企业的反击和客户的其他选择，决定了进入者的收益上限。
      questions:
        - "{subject}领域哪些企业份额最大？"
        - "{subject}面临哪些替代品的竞争？"
        - "{subject}领域的现有企业如何应对新进入者？"
      terms: [市场份额, 竞争格局, 行业集中度, 替代品]
  customers:
    priority: high
    families: [report, news, forum]
    en:
      label: Customer demand and local preferences
      why: An entrant needs a group of buyers with a reason to switch.
      questions:
        - Who are the main customers for {subject}?
        - How much are customers of {subject} willing to pay?
        - How do local preferences shape demand for {subject}?
      terms: [customer segmentation, willingness to pay, purchase criteria, buyer power, localisation]
    ko:
      label: 고객 수요와 현지 선호
      why: 진입하려면 거래처를 바꿀 이유가 있는 고객층이 있어야 한다.
      questions:
        - "{subject}의 주요 고객은 누구인가?"
        - "{subject} 고객의 지불 의향은 어느 정도인가?"
        - 현지 취향은 {subject} 수요에 어떤 영향을 주는가?
      terms: [고객 세분화, 지불 의향, 구매 결정 요인, 구매자 교섭력, 현지화]
    zh:
      label: 客户需求与本地偏好
      why: 进入市场，需要一批有理由更换供应商的客户。
      questions:
        - "{subject}的主要客户是谁？"
        - "{subject}的客户愿意支付多少钱？"
        - 当地偏好如何影响{subject}的需求？
      terms: [客户细分, 支付意愿, 购买决策因素, 买方议价能力, 本地化]
  costs:
    priority: high
    families: [report, dataset, news]
    en:
      label: Pricing, costs and profitability
      why: A large, growing market can still be unprofitable.
      questions:
        - What are typical profit margins for {subject}?
        - What are the main operating costs for {subject}?
        - Which pricing models earn money in {subject}?
      terms: [gross margin, unit economics, cost structure, break-even, revenue model]
    ko:
      label: 가격·원가·수익성
      why: 크고 성장하는 시장에서도 이익이 나지 않을 수 있다.
      questions:
        - "{subject}의 일반적인 이익률은 얼마인가?"
        - "{subject} 사업의 주요 운영비 항목은 무엇인가?"
        - "{subject}에서 수익을 내는 가격 모델은 무엇인가?"
      terms: [영업이익률, 단위당 수익성, 원가 구조, 손익분기점, 수익 모델]
    zh:
      label: 定价、成本与盈利能力
      why: 规模大、增长快的市场也可能无利可图。
      questions:
        - "{subject}的利润率通常是多少？"
        - "{subject}的主要运营成本有哪些？"
        - "{subject}有哪些能够盈利的定价模式？"
      terms: [毛利率, 单位经济模型, 成本结构, 盈亏平衡, 盈利模式]
  channels:
    priority: high
    families: [report, news]
    en:
      label: Sales channels, partners and entry route
      why: Whoever controls distribution takes part of the margin.
      questions:
        - What are the main sales channels for {subject}?
        - Which entry strategies have worked for companies in {subject}?
        - Which local partners could help an entrant in {subject}?
      terms: [entry mode, distribution channels, joint venture, local partners, go-to-market]
    ko:
      label: 판매 채널·제휴·진입 방식
      why: 유통망을 쥔 쪽이 이윤의 일부를 가져간다.
      questions:
        - "{subject}의 주요 판매 채널은 무엇인가?"
        - "{subject} 분야에서 성공한 진출 방식은 무엇인가?"
        - "{subject}의 신규 진입 기업을 도울 현지 파트너는 누구인가?"
      terms: [진입 방식, 유통 채널, 합작 투자, 현지 파트너, 시장 진출 전략]
    zh:
      label: 销售渠道、合作伙伴与进入方式
      why: 谁掌握渠道，谁就会分走一部分利润。
      questions:
        - "{subject}的主要销售渠道有哪些？"
        - "{subject}领域哪些进入方式取得了成功？"
        - 哪些本地伙伴能为{subject}的新进入者提供帮助？
      terms: [进入模式, 分销渠道, 合资企业, 本地合作伙伴, 市场进入策略]
  regulation:
    priority: high
    families: [government, standard, report]
    en:
      label: Regulation, licences and tariffs
      why: Permits and ownership limits can set the timetable or rule out entry altogether.
      questions:
        - Which licences do businesses in {subject} need?
        - Which foreign ownership limits apply to {subject}?
        - Which import tariffs affect {subject}?
      terms: [licensing requirements, foreign ownership limits, tariffs, product certification]
    ko:
      label: 규제·인허가·관세
      why: 인허가와 지분 제한은 진입 시기를 좌우하거나 진입 자체를 막는다.
      questions:
        - "{subject} 사업에 필요한 인허가는 무엇인가?"
        - "{subject}에는 어떤 외국인 지분 제한이 있는가?"
        - "{subject}에 영향을 주는 수입 관세는 무엇인가?"
      terms: [인허가 요건, 외국인 투자 제한, 관세, 제품 인증]
    zh:
      label: 监管、许可与关税
      why: 许可和股比限制可能决定进入时间，甚至排除进入的可能。
      questions:
        - "{subject}领域的企业需要哪些许可？"
        - "{subject}有哪些外资股比限制？"
        - 哪些进口关税影响{subject}？
      terms: [市场准入, 外资负面清单, 关税, 产品认证]
  supply-chain:
    priority: medium
    families: [report, news, dataset]
    en:
      label: Supply chain, operations and staffing
      why: Demand is worth nothing to an entrant that cannot source, staff and deliver.
      questions:
        - Who are the key suppliers for {subject}?
        - Which operating problems slow the rollout of {subject}?
        - How hard is it to hire staff for {subject}?
      terms: [supply chain, sourcing, logistics, local operations, labour availability]
    ko:
      label: 공급망·운영·인력
      why: 조달, 인력, 배송을 갖추지 못하면 수요가 있어도 소용없다.
      questions:
        - "{subject}의 핵심 공급업체는 어디인가?"
        - 어떤 운영상의 문제가 {subject}의 확대를 늦추는가?
        - "{subject}에 필요한 인력을 구하기는 얼마나 어려운가?"
      terms: [공급망, 조달, 물류, 현지 운영, 인력 수급]
    zh:
      label: 供应链、运营与人员
      why: 采购、人手和交付跟不上，再大的需求也无济于事。
      questions:
        - "{subject}的主要供应商有哪些？"
        - 哪些运营难题拖慢了{subject}的落地？
        - "{subject}所需人员的招聘难度有多大？"
      terms: [供应链, 采购, 物流, 本地运营, 劳动力供给]
  entry-barriers:
    priority: medium
    against: true
    families: [report, news, paper]
    en:
      label: Entry barriers and main risks
      why: The advantages that protect incumbents' profits are the entrant's costs.
      questions:
        - Why have new entrants in {subject} failed?
        - What are the barriers to entry for {subject}?
        - Which political risks threaten {subject}?
      terms: [barriers to entry, switching costs, economies of scale, market exit, country risk]
    ko:
      label: 진입 장벽과 주요 위험
      why: 기존 업체의 이익을 지켜 주는 우위가 진입자에게는 비용이 된다.
      questions:
        - "{subject} 분야의 신규 진입 기업은 왜 실패했는가?"
        - "{subject}의 진입 장벽은 무엇인가?"
        - "{subject} 사업을 위협하는 정치적 위험은 무엇인가?"
      terms: [진입 장벽, 전환 비용, 규모의 경제, 사업 철수, 국가 위험]
    zh:
      label: 进入壁垒与主要风险
      why: 保护现有企业利润的优势，正是进入者要付出的代价。
      questions:
        - "{subject}领域的新进入者为何失败？"
        - "{subject}有哪些进入壁垒？"
        - "{subject}面临哪些政治风险？"
      terms: [进入壁垒, 转换成本, 规模经济, 退出市场, 国别风险]
  outlook:
    priority: medium
    families: [report, news, patent]
    en:
      label: Industry trends and timing
      why: Entry pays back over years, in a market that will have changed.
      questions:
        - What is the five-year forecast for {subject}?
        - Which trends are reshaping {subject}?
        - Which companies plan to expand in {subject}?
      terms: [industry outlook, industry life cycle, consolidation, capacity expansion]
    ko:
      label: 산업 동향과 진입 시기
      why: 투자를 회수하는 몇 년 사이에 시장은 달라진다.
      questions:
        - "{subject}의 향후 5년 전망은 어떠한가?"
        - "{subject} 분야를 바꾸고 있는 트렌드는 무엇인가?"
        - "{subject} 분야에서 확장을 계획하는 기업은 어디인가?"
      terms: [산업 전망, 산업 수명주기, 업계 재편, 증설 계획]
    zh:
      label: 行业趋势与进入时机
      why: 收回投资需要数年，届时市场已经改变。
      questions:
        - "{subject}未来五年的前景如何？"
        - 哪些趋势正在重塑{subject}？
        - 哪些企业计划在{subject}领域扩张？
      terms: [行业前景, 行业生命周期, 行业整合, 产能扩张]
