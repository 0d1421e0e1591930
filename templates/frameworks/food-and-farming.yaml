origin: FAO's Sustainability Assessment of Food and Agriculture Systems (SAFA) and the food systems approach
angles:
  effectiveness:
    priority: critical
    families: [paper, dataset, government]
    en:
      label: Yields, quality and climate resilience
      why: Results from trial plots often shrink on working farms.
      questions:
        - What yields do commercial producers achieve with {subject}?
        - How does product quality with {subject} compare with conventional production?
        - How do yields with {subject} hold up in extreme weather?
      terms: [yield, field trial, productivity, product quality, climate resilience]
    ko:
      label: 생산성·품질·기후 적응력
      why: 시험포의 성과는 실제 농가에서 줄어드는 경우가 많다.
      questions:
        - "{subject}의 실제 현장 생산성은 어느 정도인가?"
        - "{subject}의 생산물 품질은 관행 방식에 비해 어떠한가?"
        - 극한 기상에서 {subject}의 생산성은 얼마나 유지되는가?
      terms: [단위 수량, 현장 실증, 생산성, 품질 특성, 기후 적응력]
    zh:
      label: 产量、品质与气候韧性
      why: 试验田的成效到了实际生产中常会打折扣。
      questions:
        - "{subject}在实际生产中的产量如何？"
        - "{subject}的产品品质与常规生产相比如何？"
        - 极端天气下{subject}的产量能否保持稳定？
      terms: [单产, 田间试验, 生产效率, 农产品品质, 气候韧性]
  costs:
    priority: critical
    families: [report, government, paper]
    en:
      label: Production costs and farm incomes
      why: Producers keep to a practice only if it pays.
      questions:
        - What are the production costs of {subject}?
        - How much do producers earn from {subject}?
        - Can {subject} be profitable for small producers?
      terms: [production costs, farm income, gross margin, farm-gate price]
    ko:
      label: 생산비와 농가 소득
      why: 수지가 맞아야 생산자가 계속한다.
      questions:
        - "{subject}에 드는 생산비는 얼마인가?"
        - 생산자가 {subject}에서 얻는 소득은 얼마인가?
        - "{subject}의 수익성은 소규모 생산자에게도 충분한가?"
      terms: [생산비, 농가 소득, 경영비, 농가 수취 가격]
    zh:
      label: 生产成本与农民收入
      why: 有利可图，生产者才会坚持。
      questions:
        - "{subject}的生产成本是多少？"
        - 生产者能从{subject}中获利多少？
        - 小规模生产者能否靠{subject}盈利？
      terms: [生产成本, 农民收入, 成本收益, 收购价]
  environment:
    priority: high
    families: [paper, dataset, report]
    en:
      label: "Environment: soil, water and emissions"
      why: A gain per hectare can be a loss per tonne of food.
      questions:
        - What is the carbon footprint of {subject}?
        - What is the effect of {subject} on water use?
        - What is the impact of {subject} on farmland ecosystems?
      terms: [life cycle assessment, soil health, water footprint, land-use change]
    ko:
      label: "환경 영향: 토양·물·온실가스"
      why: 면적당으로는 개선이어도 생산량당으로는 악화일 수 있다.
      questions:
        - "{subject}의 탄소 발자국은 얼마인가?"
        - "{subject} 때문에 물 사용량은 어떻게 달라지는가?"
        - "{subject} 때문에 농경지 생태계는 어떻게 달라지는가?"
      terms: [전과정평가, 토양 건강, 물 발자국, 토지 이용 변화]
    zh:
      label: 环境影响：土壤、水与碳排放
      why: 按面积算是改善，按产量算却可能变差。
      questions:
        - "{subject}的碳足迹有多大？"
        - "{subject}对用水量有何影响？"
        - "{subject}对农田生态有何影响？"
      terms: [生命周期评价, 土壤健康, 水足迹, 面源污染]
  regulation:
    priority: high
    families: [government, standard, report]
    en:
      label: Regulation, subsidies and labelling
      why: Approvals and farm support shape what is produced and where it can be sold.
      questions:
        - Which approvals are required for {subject}?
        - Which subsidies support {subject}?
        - Which labelling rules apply to {subject}?
      terms: [agricultural subsidies, food labelling, certification, import requirements]
    ko:
      label: 규제·보조금과 표시 제도
      why: 허가와 농업 지원 제도가 생산 품목과 판로를 좌우한다.
      questions:
        - "{subject}에 어떤 허가가 필요한가?"
        - "{subject}에 어떤 보조금이 지원되는가?"
        - "{subject}에 어떤 표시 기준이 적용되는가?"
      terms: [직불금, 식품 표시 기준, 인증 제도, 수입 검역]
    zh:
      label: 法规、补贴与标识
      why: 审批和农业扶持政策影响着生产什么、销往何处。
      questions:
        - "{subject}需要哪些审批？"
        - "{subject}可获得哪些补贴？"
        - 哪些标识规定适用于{subject}？
      terms: [农业补贴, 食品标签, 产品认证, 检验检疫]
  resilience:
    priority: high
    families: [government, report, paper]
    en:
      label: Supply chains, trade and food security
      why: Supply must stay affordable through bad harvests and disrupted trade.
      questions:
        - How could {subject} affect food security?
        - What is the effect of {subject} on agricultural trade?
        - Where are the weak links in the supply chain for {subject}?
      terms: [food security, food prices, supply chain, agricultural trade]
    ko:
      label: 공급망·무역·식량 안보
      why: 흉작이나 교역 차질에도 감당할 만한 가격에 공급되어야 한다.
      questions:
        - "{subject}의 확산은 식량 안보에 어떤 영향을 주는가?"
        - "{subject} 때문에 농산물 교역은 어떻게 달라지는가?"
        - "{subject}의 공급망에서 취약한 고리는 어디인가?"
      terms: [식량 안보, 식품 가격, 공급망, 농산물 교역]
    zh:
      label: 供应链、贸易与粮食安全
      why: 即便歉收或贸易受阻，也要供得上、买得起。
      questions:
        - "{subject}会如何影响粮食安全？"
        - "{subject}对农产品贸易有何影响？"
        - "{subject}的供应链有哪些薄弱环节？"
      terms: [粮食安全, 食品价格, 供应链, 农产品贸易]
  safety:
    priority: high
    against: true
    families: [government, paper, standard]
    en:
      label: Food safety, health and animal welfare
      why: A hazard in food reaches many people before it is traced.
      questions:
        - What food safety problems have been linked to {subject}?
        - What nutritional drawbacks have been linked to {subject}?
        - What animal welfare concerns have been raised about {subject}?
      terms: [food safety, residue limits, contamination, nutritional value, animal welfare]
    ko:
      label: 식품 안전·건강·동물복지
      why: 식품의 위해 요소는 원인이 밝혀지기 전에 많은 사람에게 퍼진다.
      questions:
        - "{subject} 관련 식품 안전 문제로 무엇이 확인되었는가?"
        - "{subject}의 영양 측면 단점은 무엇인가?"
        - "{subject}에 대해 어떤 동물복지 우려가 제기되는가?"
      terms: [식품 안전, 잔류허용기준, 위해 평가, 영양 성분, 동물복지]
    zh:
      label: 食品安全、健康与动物福利
      why: 食品中的危害在查明来源之前就会波及许多人。
      questions:
        - "{subject}出现过哪些食品安全问题？"
        - "{subject}在营养方面有哪些弊端？"
        - "{subject}引发了哪些动物福利争议？"
      terms: [食品安全, 残留限量, 风险评估, 营养价值, 动物福利]
  implementation:
    priority: medium
    families: [paper, report, government]
    en:
      label: Farmer adoption and consumer demand
      why: Change stalls without know-how, processing capacity and willing buyers.
      questions:
        - What keeps producers from taking up {subject}?
        - What do consumers think of {subject}?
        - How much will consumers pay for products linked to {subject}?
      terms: [adoption barriers, extension services, value chain, consumer acceptance]
    ko:
      label: 농가 도입과 소비자 수요
      why: 기술, 가공 기반, 판로가 없으면 확산되지 않는다.
      questions:
        - 생산자가 {subject}의 도입을 꺼리는 이유는 무엇인가?
        - "{subject}에 대한 소비자의 인식은 어떠한가?"
        - 소비자는 {subject} 관련 제품에 얼마를 낼 의향이 있는가?
      terms: [기술 보급, 농촌 지도, 유통 구조, 소비자 수용도]
    zh:
      label: 农户采用与消费需求
      why: 缺少技术、加工能力和销路，就难以推广。
      questions:
        - 生产者发展{subject}面临哪些障碍？
        - 消费者如何看待{subject}？
        - 消费者愿为{subject}相关产品支付多少钱？
      terms: [采纳意愿, 农技推广, 产业链, 消费者接受度]
  welfare:
    priority: medium
    families: [report, paper, government]
    en:
      label: Smallholders, workers and fairness
      why: The price of food does not show how those who produce it fare.
      questions:
        - What are conditions like for people working with {subject}?
        - What share of the gains from {subject} reaches smallholders?
        - How could {subject} affect farmers' access to land?
      terms: [farm labour, working conditions, land access, rural livelihoods, smallholders]
    ko:
      label: 소농·농업 노동자와 형평성
      why: 식품 가격에는 생산하는 사람들의 처지가 드러나지 않는다.
      questions:
        - "{subject} 관련 종사자의 근로 여건은 어떠한가?"
        - "{subject}의 이익 중 소농에게 돌아가는 몫은 얼마인가?"
        - "{subject}의 확산은 농민의 농지 확보에 어떤 영향을 주는가?"
      terms: [농업 노동, 근로 여건, 농촌 일자리, 농작업 안전, 소농]
    zh:
      label: 小农户、农业工人与公平
      why: 食品价格反映不出生产者的处境。
      questions:
        - "{subject}相关从业者的劳动条件如何？"
        - "{subject}带来的收益有多少惠及小农户？"
        - "{subject}会如何影响农民获得土地？"
      terms: [农业用工, 劳动条件, 土地流转, 农户生计, 小农户]
