origin: FAO's Sustainability Assessment of Food and Agriculture Systems (SAFA) and the food systems approach
angles:
  effectiveness:
    priority: critical
    families: [paper, dataset, government]
    en:
      label: Yields and product quality
      why: Results from trial plots often shrink on working farms.
      questions:
        - For “{topic}”, what are the yields and quality in commercial production, compared with usual practice?
        - How do they vary with soil, climate, season and scale?
      terms: [yield, field trial, productivity, product quality]
    ko:
      label: 생산성과 품질
      why: 시험포의 성과는 실제 농가에서 줄어드는 경우가 많다.
      questions:
        - “{topic}”의 경우 실제 생산 현장의 수량과 품질은 관행 방식과 비교해 어떠한가?
        - 토양, 기후, 작기, 규모에 따라 결과가 얼마나 달라지는가?
      terms: [단위 수량, 현장 실증, 생산성, 품질 특성]
    zh:
      label: 产量与品质
      why: 试验田的成效到了实际生产中常会打折扣。
      questions:
        - 就“{topic}”而言，实际生产中的产量和品质与常规方式相比如何？
        - 结果如何随土壤、气候、季节和规模变化？
      terms: [单产, 田间试验, 生产效率, 农产品品质]
  costs:
    priority: critical
    families: [report, government, paper]
    en:
      label: Production costs and farm incomes
      why: Producers keep to a practice only if it pays.
      questions:
        - For “{topic}”, what investment and running costs are involved, and what margin is left for producers?
        - Does it pay for small producers, and without subsidies or price premiums?
      terms: [production costs, farm income, gross margin, farm-gate price]
    ko:
      label: 생산비와 농가 소득
      why: 수지가 맞아야 생산자가 계속한다.
      questions:
        - “{topic}”에서 초기 투자비와 경영비는 얼마이며, 생산자에게 얼마가 남는가?
        - 소규모 농가도, 보조금이나 가격 프리미엄 없이도 수익이 나는가?
      terms: [생산비, 농가 소득, 경영비, 농가 수취 가격]
    zh:
      label: 生产成本与农民收入
      why: 有利可图，生产者才会坚持。
      questions:
        - 就“{topic}”而言，前期投入和经营成本多高，生产者能获利多少？
        - 小农户能否盈利，没有补贴或溢价时又如何？
      terms: [生产成本, 农民收入, 成本收益, 收购价]
  environment:
    priority: high
    families: [paper, dataset, report]
    en:
      label: Soil, water, wildlife and emissions
      why: A gain per hectare can be a loss per tonne of food.
      questions:
        - For “{topic}”, what are the effects on soil, water, biodiversity and emissions, per hectare and per unit of food?
        - Are the pressures reduced, or moved to other land?
      terms: [life cycle assessment, soil health, water footprint, land-use change]
    ko:
      label: 토양·물·생태계와 온실가스
      why: 면적당으로는 개선이어도 생산량당으로는 악화일 수 있다.
      questions:
        - “{topic}”의 토양, 물, 생물다양성, 온실가스 영향은 면적당, 생산량당 각각 어떠한가?
        - 환경 부하가 실제로 줄어드는가, 다른 지역으로 옮겨 가는가?
      terms: [전과정평가, 토양 건강, 물 발자국, 토지 이용 변화]
    zh:
      label: 水土、生态与碳排放
      why: 按面积算是改善，按产量算却可能变差。
      questions:
        - 就“{topic}”而言，按单位面积和单位产量计，对土壤、水、生物多样性和排放有何影响？
        - 环境压力是真正减轻，还是转移到了别处？
      terms: [生命周期评价, 土壤健康, 水足迹, 面源污染]
  safety:
    priority: high
    against: true
    families: [government, paper, standard]
    en:
      label: Food safety, health and animal welfare
      why: A hazard in food reaches many people before it is traced.
      questions:
        - For “{topic}”, which residues, pathogens, allergens or nutritional drawbacks have been found?
        - Who is most exposed, and where do controls fall short?
        - Where animals are involved, what do independent checks show about their health and welfare?
      terms: [food safety, residue limits, contamination, nutritional value, animal welfare]
    ko:
      label: 식품 안전·건강·동물복지
      why: 식품의 위해 요소는 원인이 밝혀지기 전에 많은 사람에게 퍼진다.
      questions:
        - “{topic}”에서 어떤 잔류 물질, 병원체, 알레르기 유발 물질, 영양상 단점이 확인되었는가?
        - 누가 가장 많이 노출되며, 관리의 허점은 어디에 있는가?
        - 동물이 관련된 경우, 외부 점검에서 확인된 건강과 복지 수준은 어떠한가?
      terms: [식품 안전, 잔류허용기준, 위해 평가, 영양 성분, 동물복지]
    zh:
      label: 食品安全、健康与动物福利
      why: 食品中的危害在查明来源之前就会波及许多人。
      questions:
        - 就“{topic}”而言，已发现哪些残留、病原体、过敏原或营养缺陷？
        - 哪些人群暴露最多，管控有何漏洞？
        - 如涉及动物，独立检查显示其健康和福利状况如何？
      terms: [食品安全, 残留限量, 风险评估, 营养价值, 动物福利]
  resilience:
    priority: high
    families: [government, report, paper]
    en:
      label: Food security, prices and climate risk
      why: Supply must stay affordable through bad harvests and disrupted trade.
      questions:
        - For “{topic}”, what is the effect on the availability and consumer price of food?
        - How does production cope with drought, pests, disease or shortages of inputs?
      terms: [food security, food prices, climate resilience, pests and diseases]
    ko:
      label: 식량 안보·가격·기후 위험
      why: 흉작이나 교역 차질에도 감당할 만한 가격에 공급되어야 한다.
      questions:
        - “{topic}”의 경우 식량 공급과 소비자 가격에 어떤 영향을 주는가?
        - 가뭄, 병해충, 가축 질병, 농자재 부족에 얼마나 견딜 수 있는가?
      terms: [식량 안보, 농산물 수급, 기후 적응, 병해충]
    zh:
      label: 粮食安全、价格与气候风险
      why: 即便歉收或贸易受阻，也要供得上、买得起。
      questions:
        - 就“{topic}”而言，食物供应和消费价格会受何影响？
        - 生产能否承受干旱、病虫害、疫病或农资短缺？
      terms: [粮食安全, 农产品价格, 气候韧性, 病虫害]
  regulation:
    priority: medium
    families: [government, standard, report]
    en:
      label: Rules, subsidies and labelling
      why: Approvals and farm support shape what is produced and where it can be sold.
      questions:
        - For “{topic}”, which approvals, labelling rules and certification schemes apply?
        - Which subsidies or trade rules help or hinder it?
      terms: [agricultural subsidies, food labelling, certification, import requirements]
    ko:
      label: 규제·보조금과 표시 제도
      why: 허가와 농업 지원 제도가 생산 품목과 판로를 좌우한다.
      questions:
        - “{topic}”에 관해 어떤 허가, 표시 기준, 인증 제도가 적용되는가?
        - 어떤 보조금과 통상 규범이 유리하거나 불리하게 작용하는가?
      terms: [직불금, 식품 표시 기준, 인증 제도, 수입 검역]
    zh:
      label: 法规、补贴与标识
      why: 审批和农业扶持政策影响着生产什么、销往何处。
      questions:
        - 关于“{topic}”，适用哪些审批、标识和认证制度？
        - 哪些补贴或贸易规则起促进或阻碍作用？
      terms: [农业补贴, 食品标签, 产品认证, 检验检疫]
  implementation:
    priority: medium
    families: [paper, report, government]
    en:
      label: Farmer adoption and consumer demand
      why: Change stalls without know-how, processing capacity and willing buyers.
      questions:
        - For “{topic}”, what gaps in skills, credit, storage or processing hold producers back?
        - Will consumers accept the product, and at what price?
      terms: [adoption barriers, extension services, value chain, consumer acceptance]
    ko:
      label: 농가 도입과 소비자 수요
      why: 기술, 가공 기반, 판로가 없으면 확산되지 않는다.
      questions:
        - “{topic}”에서 기술, 자금, 저장, 가공 가운데 생산자의 걸림돌은 무엇인가?
        - 소비자는 어느 가격이면 받아들이는가?
      terms: [기술 보급, 농촌 지도, 유통 구조, 소비자 수용도]
    zh:
      label: 农户采用与消费需求
      why: 缺少技术、加工能力和销路，就难以推广。
      questions:
        - 就“{topic}”而言，技术、信贷、仓储或加工方面有哪些短板制约生产者？
        - 消费者是否接受，愿意支付什么价格？
      terms: [采纳意愿, 农技推广, 产业链, 消费者接受度]
  welfare:
    priority: medium
    families: [report, paper, government]
    en:
      label: Farm labour and rural communities
      why: The price of food does not show how those who produce it fare.
      questions:
        - For “{topic}”, what changes in pay, workload and safety for farm and food workers?
        - How are rural jobs and access to land affected?
      terms: [farm labour, working conditions, land access, rural livelihoods]
    ko:
      label: 농업 노동과 농촌 사회
      why: 식품 가격에는 생산하는 사람들의 처지가 드러나지 않는다.
      questions:
        - “{topic}”에서 농식품 종사자의 임금, 노동 강도, 안전은 어떻게 달라지는가?
        - 농촌 일자리와 농지 이용에는 어떤 영향을 주는가?
      terms: [농업 노동, 근로 여건, 농촌 일자리, 농작업 안전]
    zh:
      label: 农业劳动与乡村社区
      why: 食品价格反映不出生产者的处境。
      questions:
        - 就“{topic}”而言，农业和食品从业者的报酬、劳动强度与安全有何变化？
        - 农村就业和土地获取会受何影响？
      terms: [农业用工, 劳动条件, 土地流转, 农户生计]
