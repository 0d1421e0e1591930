origin: Investment analysis (return, risk, valuation, costs and liquidity) and modern portfolio theory
angles:
  returns:
    priority: critical
    families: [dataset, report, paper]
    en:
      label: Returns and what drives them
      why: A return means little without its benchmark, its period and its source.
      questions:
        - What have annual returns on {subject} been?
        - How have returns on {subject} compared with the benchmark?
        - What drives returns on {subject}?
      terms: [total return, benchmark, risk-adjusted return, performance attribution]
    ko:
      label: 수익률과 수익의 원천
      why: 수익률은 비교지수, 기간, 원천을 함께 봐야 의미가 있다.
      questions:
        - "{subject}의 연간 수익률은 얼마였는가?"
        - "{subject}의 수익률은 비교지수에 비해 어떠했는가?"
        - "{subject}의 수익은 어디서 나오는가?"
      terms: [총수익률, 벤치마크, 위험조정 수익률, 성과 요인 분석]
    zh:
      label: 收益表现与收益来源
      why: 脱离基准、区间和来源，收益率就说明不了什么。
      questions:
        - "{subject}的历史年化收益率是多少？"
        - "{subject}的收益与基准相比如何？"
        - "{subject}的收益来自哪里？"
      terms: [总回报, 业绩比较基准, 风险调整后收益, 业绩归因]
  risks:
    priority: critical
    against: true
    families: [report, paper, dataset]
    en:
      label: Risk of loss
      why: Average returns hide the falls that force investors to sell.
      questions:
        - What were the worst losses for investors in {subject}?
        - What are the main risks of investing in {subject}?
        - Why do sceptics warn against investing in {subject}?
      terms: [maximum drawdown, volatility, default risk, stress test, bear case]
    ko:
      label: 손실 위험
      why: 평균 수익률은 투자자가 버티지 못하고 팔게 되는 급락을 가린다.
      questions:
        - "{subject} 투자자가 겪은 최악의 손실은 얼마였는가?"
        - "{subject} 투자의 주요 위험은 무엇인가?"
        - 비관론자는 왜 {subject} 투자를 경계하는가?
      terms: [최대 낙폭, 변동성, 신용 위험, 스트레스 테스트, 원금 손실]
    zh:
      label: 亏损风险
      why: 平均收益会掩盖那些迫使投资者离场的大跌。
      questions:
        - "{subject}的投资者遭受过的最大亏损是多少？"
        - 投资{subject}的主要风险是什么？
        - 看空者为何不看好{subject}？
      terms: [最大回撤, 波动率, 违约风险, 压力测试, 本金损失]
  valuation:
    priority: high
    families: [report, dataset, news]
    en:
      label: Valuation, interest rates and outlook
      why: The price paid today sets much of the return to come.
      questions:
        - How does the valuation of {subject} compare with past levels?
        - How do interest rates affect the value of {subject}?
        - What returns do analysts forecast for {subject}?
      terms: [valuation multiples, fair value, risk premium, expected return, interest rate sensitivity]
    ko:
      label: 밸류에이션·금리·전망
      why: 지금 치르는 가격이 앞으로의 수익을 크게 좌우한다.
      questions:
        - "{subject}의 밸류에이션은 과거에 비해 어느 수준인가?"
        - 금리는 {subject}의 가치에 어떤 영향을 주는가?
        - 애널리스트가 전망하는 {subject}의 수익률은 얼마인가?
      terms: [밸류에이션, 적정 가치, 위험 프리미엄, 기대 수익률, 금리 민감도]
    zh:
      label: 估值、利率与前景
      why: 今天的买入价格在很大程度上决定未来的回报。
      questions:
        - "{subject}的估值处于历史什么水平？"
        - 利率如何影响{subject}的价值？
        - 分析师预计{subject}的回报是多少？
      terms: [估值水平, 内在价值, 风险溢价, 预期收益率, 利率敏感性]
  fundamentals:
    priority: high
    families: [report, dataset, news]
    en:
      label: Demand, competition and earnings
      why: Over time an asset can pay out only what the business or market beneath it earns.
      questions:
        - What drives demand for {subject}?
        - How strong are the earnings behind {subject}?
        - How fast is competition for {subject} growing?
      terms: [fundamentals, supply and demand, competitive advantage, earnings growth]
    ko:
      label: 수요·경쟁·실적
      why: 장기 수익은 기초가 되는 사업이나 시장이 벌어들이는 만큼만 나온다.
      questions:
        - "{subject}에 대한 수요를 이끄는 요인은 무엇인가?"
        - "{subject} 관련 실적은 얼마나 탄탄한가?"
        - "{subject} 관련 경쟁은 얼마나 빨리 심해지고 있는가?"
      terms: [펀더멘털, 수급, 경쟁 우위, 이익 성장]
    zh:
      label: 需求、竞争与盈利
      why: 长期回报终究取决于底层业务或市场的盈利能力。
      questions:
        - "{subject}的需求由什么驱动？"
        - "{subject}背后的盈利有多稳健？"
        - "{subject}面临的竞争加剧得有多快？"
      terms: [基本面, 供需格局, 竞争优势, 盈利增长]
  costs:
    priority: high
    families: [documentation, government, report]
    en:
      label: Fees, taxes and liquidity
      why: Charges compound whatever the return, and selling is hardest when the money is most needed.
      questions:
        - What fees do investors in {subject} pay?
        - How are gains from {subject} taxed?
        - How quickly can investors sell holdings in {subject}?
      terms: [expense ratio, performance fee, transaction costs, capital gains tax, liquidity risk, redemption terms]
    ko:
      label: 수수료·세금·유동성
      why: 비용은 수익과 무관하게 쌓이고, 돈이 가장 필요할 때 팔기가 가장 어렵다.
      questions:
        - "{subject} 투자에는 어떤 수수료가 드는가?"
        - "{subject}의 투자 수익은 어떻게 과세되는가?"
        - "{subject} 투자금은 얼마나 빨리 현금화할 수 있는가?"
      terms: [총보수, 성과 보수, 거래 비용, 양도소득세, 유동성 위험, 환매 제한]
    zh:
      label: 费用、税收与流动性
      why: 无论收益如何，费用都在累积，而最需要钱时往往最难卖出。
      questions:
        - 投资{subject}要支付哪些费用？
        - "{subject}的投资收益如何征税？"
        - "{subject}的持仓多快能变现？"
      terms: [综合费率, 业绩报酬, 交易成本, 资本利得税, 流动性风险, 赎回条款]
  alternatives:
    priority: medium
    families: [paper, report, dataset]
    en:
      label: Portfolio fit and alternatives
      why: An asset is judged by what it adds to the rest of the holdings.
      questions:
        - How well can {subject} diversify a portfolio?
        - What are the cheaper alternatives to investing in {subject}?
        - Which investors would {subject} suit?
      terms: [asset allocation, correlation, diversification, investor suitability]
    ko:
      label: 포트폴리오 적합성과 대안
      why: 자산은 기존 포트폴리오에 무엇을 더하는지로 평가한다.
      questions:
        - "{subject}의 분산 투자 효과는 어느 정도인가?"
        - "{subject}보다 비용이 낮은 투자 대안은 무엇인가?"
        - "{subject} 투자는 어떤 투자자에게 적합한가?"
      terms: [자산 배분, 상관관계, 분산 투자, 투자자 적합성]
    zh:
      label: 配置价值与替代选择
      why: 一项资产的价值，要看它能为整个组合带来什么。
      questions:
        - "{subject}能在多大程度上分散组合风险？"
        - "{subject}有哪些成本更低的替代投资？"
        - "{subject}适合哪类投资者？"
      terms: [资产配置, 相关性, 分散投资, 投资者适当性]
  regulation:
    priority: medium
    families: [government, documentation]
    en:
      label: Regulation and investor protection
      why: What investors legally own decides what they recover if a provider fails.
      questions:
        - What legal protection do investors in {subject} have?
        - What do investors in {subject} legally own?
        - Which new regulations affect investment in {subject}?
      terms: [prospectus, custody, investor protection, counterparty risk]
    ko:
      label: 규제와 투자자 보호
      why: 금융회사가 부실해지면 법적 권리에 따라 회수액이 정해진다.
      questions:
        - "{subject} 투자자는 어떤 법적 보호를 받는가?"
        - "{subject} 투자자가 법적으로 소유하는 것은 무엇인가?"
        - "{subject} 투자에 영향을 주는 새 규제는 무엇인가?"
      terms: [투자설명서, 수탁회사, 투자자 보호, 거래상대방 위험]
    zh:
      label: 监管与投资者保护
      why: 机构一旦出事，能收回多少取决于投资者的法律权利。
      questions:
        - "{subject}的投资者享有哪些法律保护？"
        - "{subject}的投资者在法律上持有什么？"
        - 哪些新规影响对{subject}的投资？
      terms: [招募说明书, 资产托管, 投资者保护, 交易对手风险]
  governance:
    priority: medium
    families: [report, government, news]
    en:
      label: Manager or issuer quality
      why: The people in charge may be rewarded for gathering money, whatever it earns.
      questions:
        - What track record do the managers behind {subject} have?
        - Which conflicts of interest affect investors in {subject}?
        - How much have managers personally invested in {subject}?
      terms: [track record, conflicts of interest, credit rating, manager tenure]
    ko:
      label: 운용사·발행사의 역량
      why: 운용 주체는 성과보다 자금 유치로 보상받기도 한다.
      questions:
        - "{subject} 운영 주체의 과거 실적은 어떠한가?"
        - "{subject} 투자에는 어떤 이해상충이 있는가?"
        - 운영진은 {subject}에 자기 자금을 얼마나 투자했는가?
      terms: [운용 실적, 이해상충, 신용등급, 운용역 교체]
    zh:
      label: 管理人或发行人资质
      why: 管理方的报酬可能取决于募资规模，而非投资业绩。
      questions:
        - "{subject}的管理方过往业绩如何？"
        - "{subject}涉及哪些利益冲突？"
        - 管理方在{subject}上投入了多少自有资金？
      terms: [历史业绩, 利益冲突, 信用评级, 基金经理变更]
