origin: Porter's five forces, with top-down and bottom-up market sizing
angles:
  demand:
    priority: critical
    families: [report, dataset, government]
    en:
      label: Market size and growth
      why: Published totals differ with the definition, and only part of any total is within reach.
      questions:
        - For “{topic}”, how large is the market by value and volume, and what drives its growth?
        - Do top-down and bottom-up estimates agree, and what share could a newcomer serve?
      terms: [market size, addressable market, growth rate, penetration rate]
    ko:
      label: 시장 규모와 성장성
      why: 발표되는 규모는 정의에 따라 다르고 실제 공략할 수 있는 시장은 그 일부다.
      questions:
        - “{topic}”의 시장 규모는 금액과 물량 기준으로 얼마이며 성장 동인은 무엇인가?
        - 하향식과 상향식 추정이 일치하며 신규 진입자의 유효 시장은 얼마인가?
      terms: [시장 규모, 유효 시장, 연평균 성장률, 보급률]
    zh:
      label: 市场规模与增长
      why: 公开的规模数据因口径而异，真正可触达的只是其中一部分。
      questions:
        - 就“{topic}”而言，按金额和销量计的市场规模有多大，增长动力是什么？
        - 自上而下与自下而上的测算是否吻合，新进入者可服务的市场有多大？
      terms: [市场规模, 可服务市场, 复合增长率, 渗透率]
  competition:
    priority: critical
    families: [report, news]
    en:
      label: Competitors and substitutes
      why: Incumbents' responses and buyers' other options limit what an entrant can earn.
      questions:
        - For “{topic}”, who holds what share, and what do they compete on?
        - Which substitutes cap prices, and how have incumbents answered earlier entrants?
      terms: [market share, competitive landscape, market concentration, substitute products]
    ko:
      label: 경쟁사와 대체재
      why: 기존 업체의 대응과 고객의 다른 선택지가 진입자의 수익을 제한한다.
      questions:
        - “{topic}”에서 주요 업체의 점유율은 얼마이며 무엇으로 경쟁하는가?
        - 어떤 대체재가 가격을 제약하며 기존 업체는 신규 진입에 어떻게 대응해 왔는가?
      terms: [시장 점유율, 경쟁 구도, 시장 집중도, 대체재]
    zh:
      label: 竞争对手与替代品
      why: 现有企业的反击和客户的其他选择，决定了进入者的收益上限。
      questions:
        - 就“{topic}”而言，主要企业各占多少份额，靠什么竞争？
        - 哪些替代品压制价格，现有企业过去如何应对新进入者？
      terms: [市场份额, 竞争格局, 行业集中度, 替代品]
  customers:
    priority: high
    families: [report, news, forum]
    en:
      label: Customer needs and local adaptation
      why: An entrant needs a group of buyers with a reason to switch.
      questions:
        - For “{topic}”, who buys, how do they choose, and which segments are poorly served?
        - What will they pay, and how much bargaining power do they have?
        - How must the product and its marketing be adapted to local habits?
      terms: [customer segmentation, willingness to pay, purchase criteria, buyer power, localisation]
    ko:
      label: 고객 수요와 현지화
      why: 진입하려면 거래처를 바꿀 이유가 있는 고객층이 있어야 한다.
      questions:
        - “{topic}”에서 누가 어떤 기준으로 구매하며 수요가 충족되지 않은 고객층은 어디인가?
        - 고객의 지불 의향과 교섭력은 어느 정도인가?
        - 제품과 마케팅은 현지 관행에 맞춰 어떻게 바꿔야 하는가?
      terms: [고객 세분화, 지불 의향, 구매 결정 요인, 구매자 교섭력, 현지화]
    zh:
      label: 客户需求与本地化
      why: 进入市场，需要一批有理由更换供应商的客户。
      questions:
        - 就“{topic}”而言，谁在购买、如何选择，哪些细分客群的需求尚未满足？
        - 客户的支付意愿和议价能力如何？
        - 产品和营销须如何适应当地习惯？
      terms: [客户细分, 支付意愿, 购买决策因素, 买方议价能力, 本地化]
  costs:
    priority: high
    families: [report, dataset, news]
    en:
      label: Prices, costs and margins
      why: A large, growing market can still be unprofitable.
      questions:
        - For “{topic}”, what are typical prices, cost structures and margins along the value chain?
        - How much investment and volume does it take to break even?
      terms: [gross margin, unit economics, cost structure, break-even]
    ko:
      label: 가격·원가·수익성
      why: 크고 성장하는 시장에서도 이익이 나지 않을 수 있다.
      questions:
        - “{topic}”의 가치사슬 단계별 가격, 원가 구조, 이익률은 어떠한가?
        - 손익분기점에 이르려면 투자와 판매량이 얼마나 필요한가?
      terms: [영업이익률, 단위당 수익성, 원가 구조, 손익분기점]
    zh:
      label: 价格、成本与利润率
      why: 规模大、增长快的市场也可能无利可图。
      questions:
        - 就“{topic}”而言，价值链各环节的价格、成本结构和利润率如何？
        - 达到盈亏平衡需要多少投资和销量？
      terms: [毛利率, 单位经济模型, 成本结构, 盈亏平衡]
  entry-barriers:
    priority: high
    against: true
    families: [report, news, paper]
    en:
      label: Entry barriers and main risks
      why: The advantages that protect incumbents' profits are the entrant's costs.
      questions:
        - For “{topic}”, which advantages of scale, brand, patents or customer lock-in keep newcomers out?
        - Which of these forced earlier entrants to withdraw?
        - Which political, currency or operating risks could undo the business case?
      terms: [barriers to entry, switching costs, economies of scale, market exit, country risk]
    ko:
      label: 진입 장벽과 주요 위험
      why: 기존 업체의 이익을 지켜 주는 우위가 진입자에게는 비용이 된다.
      questions:
        - “{topic}”에서 규모, 브랜드, 특허, 고객 고착 중 무엇이 신규 진입을 막는가?
        - 앞서 진입한 기업은 그중 무엇 때문에 철수했는가?
        - 사업성을 무너뜨릴 수 있는 정치, 환율, 운영 위험은 무엇인가?
      terms: [진입 장벽, 전환 비용, 규모의 경제, 사업 철수, 국가 위험]
    zh:
      label: 进入壁垒与主要风险
      why: 保护现有企业利润的优势，正是进入者要付出的代价。
      questions:
        - 就“{topic}”而言，规模、品牌、专利或客户锁定中，哪些因素阻碍新进入者？
        - 其中哪些曾迫使先行者退出？
        - 哪些政治、汇率或运营风险可能使商业计划落空？
      terms: [进入壁垒, 转换成本, 规模经济, 退出市场, 国别风险]
  regulation:
    priority: medium
    families: [government, standard, report]
    en:
      label: Regulation, licences and tariffs
      why: Permits and ownership limits can set the timetable or rule out entry altogether.
      questions:
        - For “{topic}”, which licences, product standards, tariffs and ownership limits apply?
        - How long does approval take, and which incentives or rule changes are coming?
      terms: [licensing requirements, foreign ownership limits, tariffs, product certification]
    ko:
      label: 규제·인허가·관세
      why: 인허가와 지분 제한은 진입 시기를 좌우하거나 진입 자체를 막는다.
      questions:
        - “{topic}”에 관해 어떤 인허가, 인증, 관세, 지분 제한이 적용되는가?
        - 승인에는 얼마나 걸리며 어떤 지원책이나 규제 변경이 예정되어 있는가?
      terms: [인허가 요건, 외국인 투자 제한, 관세, 제품 인증]
    zh:
      label: 监管、许可与关税
      why: 许可和股比限制可能决定进入时间，甚至排除进入的可能。
      questions:
        - 就“{topic}”而言，适用哪些许可、产品标准、关税和股比限制？
        - 审批需要多久，有哪些优惠政策或规则调整即将出台？
      terms: [市场准入, 外资负面清单, 关税, 产品认证]
  channels:
    priority: medium
    families: [report, news]
    en:
      label: Entry routes, partners and distribution
      why: Whoever controls distribution or key inputs takes part of the margin.
      questions:
        - For “{topic}”, who controls the sales channels and key inputs, and on what terms?
        - Have entrants done better by exporting, partnering, acquiring or building their own operation?
      terms: [entry mode, distribution channels, joint venture, supplier power, local partners]
    ko:
      label: 진입 방식·제휴·유통망
      why: 유통망이나 핵심 투입재를 쥔 쪽이 이익의 일부를 가져간다.
      questions:
        - “{topic}”에서 판매 채널과 핵심 투입재는 누가 장악하고 있으며 거래 조건은 어떠한가?
        - 수출, 제휴, 인수, 직접 진출 중 어느 방식의 성과가 좋았는가?
      terms: [진출 방식, 유통 구조, 합작 투자, 공급자 교섭력, 현지 파트너]
    zh:
      label: 进入方式、合作伙伴与渠道
      why: 掌握渠道或关键投入品的一方会分走利润。
      questions:
        - 就“{topic}”而言，销售渠道和关键投入品由谁掌握，合作条件如何？
        - 出口、合作、并购和自建，哪种进入方式成效更好？
      terms: [进入模式, 分销渠道, 合资, 供应商议价能力, 本地合作伙伴]
  outlook:
    priority: medium
    families: [report, news, patent]
    en:
      label: Industry trends and timing
      why: Entry pays back over years, in a market that will have changed.
      questions:
        - For “{topic}”, which shifts in technology, demand or the economy could reshape the industry in five years?
        - Do planned capacity and consolidation favour entering now or waiting?
      terms: [industry outlook, industry life cycle, consolidation, capacity expansion]
    ko:
      label: 산업 동향과 진입 시기
      why: 투자를 회수하는 몇 년 사이에 시장은 달라진다.
      questions:
        - “{topic}”에서 향후 5년간 산업을 바꿀 기술, 수요, 경기의 변화는 무엇인가?
        - 증설 계획과 업계 재편을 고려하면 지금 진입하는 편이 유리한가?
      terms: [산업 전망, 산업 수명주기, 업계 재편, 증설 계획]
    zh:
      label: 行业趋势与进入时机
      why: 收回投资需要数年，届时市场已经改变。
      questions:
        - 就“{topic}”而言，未来五年哪些技术、需求或经济变化可能重塑行业？
        - 从扩产计划和行业整合看，应当现在进入还是观望？
      terms: [行业前景, 行业生命周期, 行业整合, 产能扩张]
