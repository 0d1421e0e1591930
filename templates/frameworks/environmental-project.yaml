origin: Environmental impact assessment (EU Directive 2011/92/EU) and the mitigation hierarchy (IFC Performance Standard 6)
has_market: false
angles:
  biodiversity:
    priority: critical
    against: true
    families: [paper, government, dataset]
    en:
      label: Effects on wildlife and habitats
      why: Some losses of habitat and species cannot be reversed or offset.
      questions:
        - Which species could be harmed by {subject}?
        - Which habitats could be permanently lost to {subject}?
        - What are the cumulative impacts of {subject} on wildlife?
      terms: [baseline survey, habitat loss, protected species, cumulative impacts]
    ko:
      label: 동식물과 서식지 영향
      why: 서식지와 종의 손실 중에는 복원도 상쇄도 불가능한 것이 있다.
      questions:
        - "{subject} 때문에 피해가 우려되는 생물종은 무엇인가?"
        - "{subject} 때문에 영구히 사라질 수 있는 서식지는 어디인가?"
        - "{subject}의 야생 동식물에 대한 누적 영향은 어떠한가?"
      terms: [생태계 조사, 서식지 훼손, 법정보호종, 누적 영향]
    zh:
      label: 对野生动植物及生境的影响
      why: 有些生境和物种损失既无法恢复，也无法补偿。
      questions:
        - "{subject}可能危害哪些物种？"
        - "{subject}可能导致哪些生境永久丧失？"
        - "{subject}对野生动植物有何累积影响？"
      terms: [本底调查, 生境丧失, 重点保护物种, 累积影响]
  environment:
    priority: critical
    families: [government, paper, dataset]
    en:
      label: Water, soil, air and climate
      why: Effects travel downstream and downwind, well beyond the site.
      questions:
        - How could {subject} affect local water resources?
        - What pollution could result from {subject}?
        - What is the effect of {subject} on greenhouse gas emissions?
      terms: [water quality, hydrology, soil contamination, air quality, carbon balance]
    ko:
      label: 물·토양·대기와 기후 영향
      why: 영향은 물과 바람을 따라 사업 부지 밖까지 미친다.
      questions:
        - "{subject} 때문에 주변 수환경은 어떻게 달라지는가?"
        - "{subject} 때문에 어떤 오염이 생길 수 있는가?"
        - "{subject} 때문에 온실가스 배출량은 어떻게 달라지는가?"
      terms: [수질, 수리·수문, 토양 오염, 대기질, 온실가스]
    zh:
      label: 水、土壤、大气与气候影响
      why: 影响会随水流和风向扩散到项目区之外。
      questions:
        - "{subject}会如何影响当地水环境？"
        - "{subject}可能造成哪些污染？"
        - "{subject}对温室气体排放有何影响？"
      terms: [水质, 水文情势, 土壤污染, 空气质量, 碳收支]
  effectiveness:
    priority: high
    families: [paper, government, report]
    en:
      label: Purpose and results achieved
      why: Disturbance is justified only if the promised benefit arrives.
      questions:
        - What are the stated goals of {subject}?
        - What has monitoring shown about the results of {subject}?
        - What have projects comparable to {subject} achieved?
      terms: [project objectives, post-project evaluation, long-term monitoring, reference site]
    ko:
      label: 사업 목적과 실제 효과
      why: 약속한 효과가 나야 환경을 바꾸는 일이 정당화된다.
      questions:
        - "{subject}의 공식 목표는 무엇인가?"
        - 모니터링으로 확인된 {subject}의 효과는 무엇인가?
        - "{subject}의 유사 사례는 어떤 성과를 냈는가?"
      terms: [사업 목적, 효과 분석, 장기 모니터링, 대조 지역]
    zh:
      label: 项目目标与实际成效
      why: 只有预期效益兑现，对环境的扰动才有正当性。
      questions:
        - "{subject}的既定目标是什么？"
        - 监测显示{subject}取得了哪些成效？
        - 与{subject}类似的项目成效如何？
      terms: [建设必要性, 成效评估, 长期监测, 对照区]
  stakeholders:
    priority: high
    families: [report, news, government]
    en:
      label: Communities, livelihoods and consent
      why: People near the site often bear the costs of benefits enjoyed elsewhere.
      questions:
        - How could {subject} affect local livelihoods?
        - How were residents consulted about {subject}?
        - What compensation goes to people affected by {subject}?
      terms: [social impact assessment, public consultation, land rights, compensation]
    ko:
      label: 지역사회·생계·주민 동의
      why: 편익은 다른 곳에 돌아가고 부담은 인근 주민이 지는 경우가 많다.
      questions:
        - "{subject} 때문에 주민의 생계는 어떻게 달라지는가?"
        - "{subject}에 대한 주민 의견은 어떻게 수렴했는가?"
        - "{subject} 때문에 피해를 보는 주민은 어떤 보상을 받는가?"
      terms: [주민 의견 수렴, 건강영향평가, 생계 피해, 피해 보상]
    zh:
      label: 社区、生计与居民意愿
      why: 效益常由别处享有，代价却由周边居民承担。
      questions:
        - "{subject}会如何影响当地居民的生计？"
        - "{subject}是如何征求居民意见的？"
        - 受{subject}影响的居民可获得哪些补偿？
      terms: [社会影响评价, 公众参与, 土地权属, 补偿安置]
  costs:
    priority: high
    families: [report, government, paper]
    en:
      label: Costs, benefits and who pays
      why: Upkeep and lost natural benefits are easily left out of the budget.
      questions:
        - What is the total cost of {subject}?
        - How much are the benefits of {subject} worth?
        - Who pays the long-term costs of {subject}?
      terms: [cost-benefit analysis, ecosystem services, maintenance costs, restoration funding]
    ko:
      label: 비용·편익과 부담 주체
      why: 유지관리비와 자연 혜택의 손실은 예산에서 빠지기 쉽다.
      questions:
        - "{subject}의 총비용은 얼마인가?"
        - "{subject}의 편익은 금액으로 얼마인가?"
        - "{subject}의 장기 관리 비용은 누가 부담하는가?"
      terms: [비용편익 분석, 생태계 서비스, 유지관리비, 복원 비용]
    zh:
      label: 成本效益与资金来源
      why: 管护费用和生态价值损失容易被预算遗漏。
      questions:
        - "{subject}的总成本是多少？"
        - "{subject}带来的效益价值多少？"
        - "{subject}的长期管护费用由谁承担？"
      terms: [费用效益分析, 生态系统服务, 管护费用, 修复资金]
  mitigation:
    priority: high
    families: [government, report, standard]
    en:
      label: Regulation, oversight and mitigation
      why: Promised safeguards count only when they are binding and checked.
      questions:
        - Which measures reduce the environmental impact of {subject}?
        - Which environmental laws apply to {subject}?
        - Who monitors environmental compliance for {subject}?
      terms: [mitigation measures, permit conditions, biodiversity offset, environmental management plan, environmental law]
    ko:
      label: 규제·감독과 저감 대책
      why: 저감 약속은 구속력이 있고 이행을 점검해야 의미가 있다.
      questions:
        - "{subject}의 환경 영향을 줄이는 대책은 무엇인가?"
        - "{subject}에 어떤 환경 법령이 적용되는가?"
        - "{subject}의 환경 기준 준수 여부는 누가 점검하는가?"
      terms: [저감 방안, 협의 내용 이행, 대체 서식지, 사후환경영향조사, 환경 법령]
    zh:
      label: 法规、监管与减缓措施
      why: 环保承诺须有约束力并接受核查，才算数。
      questions:
        - 哪些措施可减轻{subject}的环境影响？
        - 哪些环境法规适用于{subject}？
        - 谁监督{subject}落实环保要求？
      terms: [减缓措施, 环评批复, 生态补偿, 跟踪监测, 环境法规]
  alternatives:
    priority: high
    families: [government, report, paper]
    en:
      label: Alternatives and lessons from elsewhere
      why: A different site or design is often the cheapest way to avoid harm.
      questions:
        - Which alternatives to {subject} were considered?
        - What lessons do projects elsewhere offer for {subject}?
        - How would the area change without {subject}?
      terms: [alternatives analysis, no-action alternative, site selection, nature-based solutions, case studies]
    ko:
      label: 대안과 다른 지역의 사례
      why: 입지나 설계를 바꾸는 것이 피해를 피하는 가장 저렴한 방법일 때가 많다.
      questions:
        - "{subject}의 대안으로 무엇이 검토되었는가?"
        - 다른 지역의 사업은 {subject}에 어떤 교훈을 주는가?
        - "{subject}의 추진이 없다면 해당 지역은 어떻게 변하는가?"
      terms: [대안 검토, 입지 타당성, 사업 미시행, 자연기반해법, 사례 연구]
    zh:
      label: 替代方案与外地经验
      why: 调整选址或设计，往往是避免损害最省钱的办法。
      questions:
        - "{subject}比选过哪些替代方案？"
        - 其他地区的项目对{subject}有何借鉴意义？
        - 如果没有{subject}，当地将如何变化？
      terms: [方案比选, 零方案, 选址论证, 基于自然的解决方案, 案例研究]
  hazards:
    priority: medium
    against: true
    families: [paper, government, report]
    en:
      label: Accident and extreme weather risks
      why: Designs based on the past climate may fail in the future one.
      questions:
        - What failures have occurred in projects like {subject}?
        - How could extreme weather affect {subject}?
        - Who would be harmed if {subject} failed?
      terms: [climate risk, major accident, flood risk, worst-case scenario]
    ko:
      label: 사고와 극한 기상 위험
      why: 과거 기후를 기준으로 한 설계는 앞으로 통하지 않을 수 있다.
      questions:
        - "{subject}의 유사 사례에서 어떤 사고나 실패가 있었는가?"
        - 극한 기상은 {subject}에 어떤 영향을 줄 수 있는가?
        - "{subject}에 문제가 생기면 누가 피해를 보는가?"
      terms: [기후 위험, 재해영향평가, 홍수 위험, 최악 시나리오]
    zh:
      label: 事故与极端天气风险
      why: 按过去气候作出的设计，未来可能失效。
      questions:
        - 与{subject}类似的项目出现过哪些事故或失败？
        - 极端天气会如何影响{subject}？
        - "{subject}一旦出现问题会危及哪些人？"
      terms: [气候风险, 环境风险评价, 洪水风险, 最不利情景]
