origin: Investment analysis (return, risk, valuation, costs and liquidity) and modern portfolio theory
angles:
  returns:
    priority: critical
    families: [dataset, report, paper]
    en:
      label: Returns and what drives them
      why: A return means little without its benchmark, its period and its source.
      questions:
        - For “{topic}”, what have returns been after fees and inflation, against a fair benchmark?
        - Did they come from income, growth, borrowing or a rising valuation, and can that continue?
      terms: [total return, benchmark, risk-adjusted return, performance attribution]
    ko:
      label: 수익률과 수익의 원천
      why: 수익률은 비교지수, 기간, 원천을 함께 봐야 의미가 있다.
      questions:
        - “{topic}”의 비용과 물가를 뺀 수익률은 적절한 비교지수에 비해 어떠했는가?
        - 수익은 이자·배당, 성장, 차입, 밸류에이션 상승 중 어디서 나왔으며 지속될 수 있는가?
      terms: [총수익률, 벤치마크, 위험조정 수익률, 성과 요인 분석]
    zh:
      label: 收益表现与收益来源
      why: 脱离基准、区间和来源，收益率就说明不了什么。
      questions:
        - 就“{topic}”而言，扣除费用和通胀后的收益与合理基准相比如何？
        - 收益来自利息分红、增长、杠杆还是估值抬升，能否持续？
      terms: [总回报, 业绩比较基准, 风险调整后收益, 业绩归因]
  risks:
    priority: critical
    against: true
    families: [report, paper, dataset]
    en:
      label: Risk of loss
      why: Average returns hide the falls that force investors to sell.
      questions:
        - For “{topic}”, how deep and how long were the worst losses?
        - Which default, rate, currency or leverage shock could cause a permanent loss, and what do sceptics argue?
      terms: [maximum drawdown, volatility, default risk, stress test, bear case]
    ko:
      label: 손실 위험
      why: 평균 수익률은 투자자가 버티지 못하고 팔게 되는 급락을 가린다.
      questions:
        - “{topic}”의 최대 손실은 얼마였으며 회복에 얼마나 걸렸는가?
        - 부도, 금리, 환율, 레버리지 중 어떤 충격이 영구 손실을 낳을 수 있으며 비관론의 근거는 무엇인가?
      terms: [최대 낙폭, 변동성, 신용 위험, 스트레스 테스트, 원금 손실]
    zh:
      label: 亏损风险
      why: 平均收益会掩盖那些迫使投资者离场的大跌。
      questions:
        - 就“{topic}”而言，历史上最严重的亏损有多深、持续多久？
        - 哪些违约、利率、汇率或杠杆冲击可能造成永久损失，看空者的理由是什么？
      terms: [最大回撤, 波动率, 违约风险, 压力测试, 本金损失]
  valuation:
    priority: high
    families: [report, dataset, news]
    en:
      label: Valuation, interest rates and outlook
      why: The price paid today sets much of the return to come.
      questions:
        - For “{topic}”, how does the price compare with fundamentals, its own history and its peers?
        - What growth and interest rates does it assume, and which events would change that view?
      terms: [valuation multiples, fair value, risk premium, expected return, interest rate sensitivity]
    ko:
      label: 밸류에이션·금리·전망
      why: 지금 치르는 가격이 앞으로의 수익을 크게 좌우한다.
      questions:
        - “{topic}”의 가격은 펀더멘털, 과거 수준, 유사 자산에 비해 어떠한가?
        - 가격에 반영된 성장률과 금리는 얼마이며 어떤 사건이 그 전망을 바꾸는가?
      terms: [밸류에이션, 적정 가치, 위험 프리미엄, 기대 수익률, 금리 민감도]
    zh:
      label: 估值、利率与前景
      why: 今天的买入价格在很大程度上决定未来的回报。
      questions:
        - 就“{topic}”而言，当前价格相对基本面、历史水平和同类资产是高是低？
        - 价格隐含怎样的增长和利率预期，哪些事件会改变这一判断？
      terms: [估值水平, 内在价值, 风险溢价, 预期收益率, 利率敏感性]
  fundamentals:
    priority: high
    families: [report, dataset, news]
    en:
      label: Demand, competition and earnings
      why: Over time an asset can pay out only what the business or market beneath it earns.
      questions:
        - For “{topic}”, what drives demand, and how fast are rivals or new supply growing?
        - How sound are the earnings, cash flow and debt behind the asset?
      terms: [fundamentals, supply and demand, competitive advantage, earnings growth]
    ko:
      label: 수요·경쟁·실적
      why: 장기 수익은 기초가 되는 사업이나 시장이 벌어들이는 만큼만 나온다.
      questions:
        - “{topic}”에서 수요를 이끄는 요인은 무엇이며 경쟁자나 신규 공급은 얼마나 빨리 늘고 있는가?
        - 자산을 뒷받침하는 이익, 현금흐름, 부채는 얼마나 건전한가?
      terms: [펀더멘털, 수급, 경쟁 우위, 이익 성장]
    zh:
      label: 需求、竞争与盈利
      why: 长期回报终究取决于底层业务或市场的盈利能力。
      questions:
        - 就“{topic}”而言，需求由什么驱动，竞争者或新增供给增长多快？
        - 资产背后的盈利、现金流和负债是否稳健？
      terms: [基本面, 供需格局, 竞争优势, 盈利增长]
  costs:
    priority: high
    families: [documentation, government, report]
    en:
      label: Fees, taxes and liquidity
      why: Charges compound whatever the return, and selling is hardest when the money is most needed.
      questions:
        - For “{topic}”, what is the full cost of buying, holding and selling, including spreads and commissions?
        - How are income and gains taxed, and how does that vary by account and residence?
        - How quickly can a holding be sold, at what discount, and under which lock-ups or redemption limits?
      terms: [expense ratio, performance fee, transaction costs, capital gains tax, liquidity risk, redemption terms]
    ko:
      label: 수수료·세금·유동성
      why: 비용은 수익과 무관하게 쌓이고, 돈이 가장 필요할 때 팔기가 가장 어렵다.
      questions:
        - “{topic}”의 매수, 보유, 매도에 드는 총비용은 스프레드와 판매 수수료를 포함해 얼마인가?
        - 소득과 차익은 어떻게 과세되며 계좌와 거주지에 따라 어떻게 달라지는가?
        - 현금화에 드는 시간과 할인 폭은 어느 정도이며 어떤 매각·환매 제한이 있는가?
      terms: [총보수, 성과 보수, 거래 비용, 양도소득세, 유동성 위험, 환매 제한]
    zh:
      label: 费用、税收与流动性
      why: 无论收益如何，费用都在累积，而最需要钱时往往最难卖出。
      questions:
        - 就“{topic}”而言，计入价差和佣金后，买入、持有和卖出的总成本是多少？
        - 分红和资本利得如何征税，不同账户和居住地有何差别？
        - 持仓多快能变现，需要多大折价，有哪些锁定期或赎回限制？
      terms: [综合费率, 业绩报酬, 交易成本, 资本利得税, 流动性风险, 赎回条款]
  alternatives:
    priority: medium
    families: [paper, report, dataset]
    en:
      label: Portfolio fit and alternatives
      why: An asset is judged by what it adds to the rest of the holdings.
      questions:
        - For “{topic}”, which goals and time horizons does the investment suit, and does it diversify a share and bond portfolio?
        - Is the same exposure available more cheaply or simply?
      terms: [asset allocation, correlation, diversification, investor suitability]
    ko:
      label: 포트폴리오 적합성과 대안
      why: 자산은 기존 포트폴리오에 무엇을 더하는지로 평가한다.
      questions:
        - “{topic}”에 관해 적합한 투자 목적과 기간은 무엇이며 주식·채권 대비 분산 효과가 있는가?
        - 더 싸거나 단순한 방법으로 같은 대상에 투자할 수 있는가?
      terms: [자산 배분, 상관관계, 분산 투자, 투자자 적합성]
    zh:
      label: 配置价值与替代选择
      why: 一项资产的价值，要看它能为整个组合带来什么。
      questions:
        - 就“{topic}”而言，适合怎样的投资目标和期限，能否分散股债风险？
        - 有无更便宜或更简单的方式获得同样的敞口？
      terms: [资产配置, 相关性, 分散投资, 投资者适当性]
  regulation:
    priority: medium
    families: [government, documentation]
    en:
      label: Legal structure and investor protection
      why: What investors legally own decides what they recover if a provider fails.
      questions:
        - For “{topic}”, what does the investor legally own, and who issues, manages and holds the assets?
        - Which regulator and compensation scheme apply, and which rules are changing?
      terms: [prospectus, custody, investor protection, counterparty risk]
    ko:
      label: 상품 구조와 투자자 보호
      why: 금융회사가 부실해지면 법적 권리에 따라 회수액이 정해진다.
      questions:
        - “{topic}”에서 투자자의 법적 권리는 무엇이며 발행, 운용, 수탁은 누가 맡는가?
        - 어떤 감독기관과 보호 제도가 적용되며 바뀌는 규제는 무엇인가?
      terms: [투자설명서, 수탁회사, 투자자 보호, 거래상대방 위험]
    zh:
      label: 产品结构与投资者保护
      why: 机构一旦出事，能收回多少取决于投资者的法律权利。
      questions:
        - 就“{topic}”而言，投资者在法律上持有什么，由谁发行、管理和托管？
        - 适用哪些监管和赔付机制，哪些规则正在调整？
      terms: [招募说明书, 资产托管, 投资者保护, 交易对手风险]
  governance:
    priority: medium
    families: [report, government, news]
    en:
      label: Manager or issuer quality
      why: The people in charge may be rewarded for gathering money, whatever it earns.
      questions:
        - For “{topic}”, what is the record of the manager or issuer through a full cycle?
        - Is their own money at stake, and which conflicts of interest are disclosed?
      terms: [track record, conflicts of interest, credit rating, manager tenure]
    ko:
      label: 운용사·발행사의 역량
      why: 운용 주체는 성과보다 자금 유치로 보상받기도 한다.
      questions:
        - “{topic}”의 운용사나 발행사는 상승기와 하락기에 걸쳐 어떤 실적을 냈는가?
        - 자기 자금을 함께 투자하며 어떤 이해상충이 공시되어 있는가?
      terms: [운용 실적, 이해상충, 신용등급, 운용역 교체]
    zh:
      label: 管理人或发行人资质
      why: 管理方的报酬可能取决于募资规模，而非投资业绩。
      questions:
        - 就“{topic}”而言，管理人或发行人在完整周期中的表现如何？
        - 是否以自有资金跟投，披露了哪些利益冲突？
      terms: [历史业绩, 利益冲突, 信用评级, 基金经理变更]
