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
        - For “{topic}”, which species and habitats could be harmed, measured against what baseline surveys?
        - Which losses would be permanent, or worse in combination with other projects?
      terms: [baseline survey, habitat loss, protected species, cumulative impacts]
    ko:
      label: 동식물과 서식지 영향
      why: 서식지와 종의 손실 중에는 복원도 상쇄도 불가능한 것이 있다.
      questions:
        - “{topic}”에서 훼손이 우려되는 종과 서식지는 무엇이며, 어떤 현황 조사에 근거하는가?
        - 되돌릴 수 없거나 다른 사업과 겹쳐 커지는 피해는 무엇인가?
      terms: [생태계 조사, 서식지 훼손, 법정보호종, 누적 영향]
    zh:
      label: 对野生动植物及生境的影响
      why: 有些生境和物种损失既无法恢复，也无法补偿。
      questions:
        - 就“{topic}”而言，哪些物种和生境可能受损，依据的是哪些本底调查？
        - 哪些损失不可逆，或会与其他项目叠加而加重？
      terms: [本底调查, 生境丧失, 重点保护物种, 累积影响]
  environment:
    priority: critical
    families: [government, paper, dataset]
    en:
      label: Water, soil, air and climate
      why: Effects travel downstream and downwind, well beyond the site.
      questions:
        - For “{topic}”, what changes in water, soil, air quality and greenhouse gas emissions are predicted or measured?
        - How far do they reach, how long do they last, and are limits exceeded?
      terms: [water quality, hydrology, soil contamination, air quality, carbon balance]
    ko:
      label: 물·토양·대기와 기후 영향
      why: 영향은 물과 바람을 따라 사업 부지 밖까지 미친다.
      questions:
        - “{topic}”에서 물, 토양, 대기질, 온실가스 배출의 변화는 어떻게 예측되거나 측정되었는가?
        - 영향의 범위와 기간은 어느 정도이며, 환경기준을 넘는가?
      terms: [수질, 수리·수문, 토양 오염, 대기질, 온실가스]
    zh:
      label: 水、土壤、大气与气候影响
      why: 影响会随水流和风向扩散到项目区之外。
      questions:
        - 就“{topic}”而言，水、土壤、空气质量和碳排放的预测或实测变化如何？
        - 影响范围多大、持续多久，是否超标？
      terms: [水质, 水文情势, 土壤污染, 空气质量, 碳收支]
  effectiveness:
    priority: high
    families: [paper, government, report]
    en:
      label: Purpose and results achieved
      why: Disturbance is justified only if the promised benefit arrives.
      questions:
        - For “{topic}”, what problem is to be solved, and what measurable target has been set?
        - What did monitoring show here or at comparable sites, against untreated ones?
      terms: [project objectives, post-project evaluation, long-term monitoring, reference site]
    ko:
      label: 사업 목적과 실제 효과
      why: 약속한 효과가 나야 환경을 바꾸는 일이 정당화된다.
      questions:
        - “{topic}”에서 해결하려는 문제와 측정 가능한 목표는 무엇인가?
        - 해당 지역이나 유사 지역의 모니터링 결과는 대조 지역과 어떻게 다른가?
      terms: [사업 목적, 효과 분석, 장기 모니터링, 대조 지역]
    zh:
      label: 项目目标与实际成效
      why: 只有预期效益兑现，对环境的扰动才有正当性。
      questions:
        - 就“{topic}”而言，要解决什么问题，设定了哪些可量化目标？
        - 与对照区相比，本地或同类地区的监测结果如何？
      terms: [建设必要性, 成效评估, 长期监测, 对照区]
  stakeholders:
    priority: high
    families: [report, news, government]
    en:
      label: Communities, health and livelihoods
      why: People near the site often bear the costs of benefits enjoyed elsewhere.
      questions:
        - For “{topic}”, whose homes, health, income or cultural heritage are affected?
        - Were residents and rights holders consulted in time, and how are they compensated?
      terms: [social impact assessment, public consultation, land rights, compensation]
    ko:
      label: 지역 주민의 건강과 생계
      why: 편익은 다른 곳에 돌아가고 부담은 인근 주민이 지는 경우가 많다.
      questions:
        - “{topic}”에서 누구의 주거, 건강, 소득, 문화유산이 영향을 받는가?
        - 주민과 권리자의 의견을 제때 들었으며, 보상은 어떻게 하는가?
      terms: [주민 의견 수렴, 건강영향평가, 생계 피해, 피해 보상]
    zh:
      label: 社区、健康与生计
      why: 效益常由别处享有，代价却由周边居民承担。
      questions:
        - 就“{topic}”而言，谁的住房、健康、收入或文化遗产会受影响？
        - 是否及时征求了居民和权利人的意见，如何补偿？
      terms: [社会影响评价, 公众参与, 土地权属, 补偿安置]
  alternatives:
    priority: high
    families: [government, report, paper]
    en:
      label: Alternatives, including no action
      why: A different site or design is often the cheapest way to avoid harm.
      questions:
        - For “{topic}”, which other sites, designs or methods were considered, and why were they rejected?
        - How would the area change if nothing were done?
      terms: [alternatives analysis, no-action alternative, site selection, nature-based solutions]
    ko:
      label: 대안 검토와 미시행 시 전망
      why: 입지나 설계를 바꾸는 것이 피해를 피하는 가장 저렴한 방법일 때가 많다.
      questions:
        - “{topic}”에서 어떤 입지, 설계, 공법 대안을 검토했으며 왜 제외했는가?
        - 아무 조치도 하지 않으면 이 지역은 어떻게 변하는가?
      terms: [대안 검토, 입지 타당성, 사업 미시행, 자연기반해법]
    zh:
      label: 替代方案与零方案
      why: 调整选址或设计，往往是避免损害最省钱的办法。
      questions:
        - 就“{topic}”而言，比选过哪些选址、设计或工艺，为何未被采用？
        - 若不采取任何行动，该区域将如何变化？
      terms: [方案比选, 零方案, 选址论证, 基于自然的解决方案]
  mitigation:
    priority: medium
    families: [government, report, standard]
    en:
      label: Mitigation, monitoring and permits
      why: Promised safeguards count only when they are binding and checked.
      questions:
        - For “{topic}”, which permits are needed, and what do they require to avoid, reduce or offset harm?
        - Who monitors compliance, and what happens if effects exceed the forecast?
      terms: [mitigation measures, permit conditions, biodiversity offset, environmental management plan]
    ko:
      label: 저감 대책·사후 관리와 인허가
      why: 저감 약속은 구속력이 있고 이행을 점검해야 의미가 있다.
      questions:
        - “{topic}”에서 필요한 인허가는 무엇이며, 어떤 회피·저감·상쇄 조건이 붙는가?
        - 이행은 누가 점검하며, 영향이 예측을 넘으면 어떻게 조치하는가?
      terms: [저감 방안, 협의 내용 이행, 대체 서식지, 사후환경영향조사]
    zh:
      label: 减缓措施、监测与审批
      why: 环保承诺须有约束力并接受核查，才算数。
      questions:
        - 就“{topic}”而言，需要哪些审批，其中有何避让、减缓和补偿要求？
        - 由谁监督落实，影响超出预测时如何处理？
      terms: [减缓措施, 环评批复, 生态补偿, 跟踪监测]
  costs:
    priority: medium
    families: [report, government, paper]
    en:
      label: Costs, benefits and who pays
      why: Upkeep and lost natural benefits are easily left out of the budget.
      questions:
        - For “{topic}”, how do lifetime costs compare with benefits once gains and losses to nature are counted?
        - Who pays for upkeep and restoration after the first funding ends?
      terms: [cost-benefit analysis, ecosystem services, maintenance costs, restoration funding]
    ko:
      label: 비용·편익과 부담 주체
      why: 유지관리비와 자연 혜택의 손실은 예산에서 빠지기 쉽다.
      questions:
        - “{topic}”의 경우 환경 가치의 증감까지 반영하면 전 기간의 비용과 편익은 어떠한가?
        - 초기 지원이 끝난 뒤 유지관리와 복원 비용은 누가 부담하는가?
      terms: [비용편익 분석, 생태계 서비스, 유지관리비, 복원 비용]
    zh:
      label: 成本效益与资金来源
      why: 管护费用和生态价值损失容易被预算遗漏。
      questions:
        - 就“{topic}”而言，计入生态损益后，全周期成本与效益相比如何？
        - 初期资金用完后，管护和修复由谁出资？
      terms: [费用效益分析, 生态系统服务, 管护费用, 修复资金]
  hazards:
    priority: medium
    against: true
    families: [paper, government, report]
    en:
      label: Accident and extreme weather risks
      why: Designs based on the past climate may fail in the future one.
      questions:
        - For “{topic}”, which floods, droughts, fires or accidents could defeat the design?
        - Who and what would be harmed if it failed?
      terms: [climate risk, major accident, flood risk, worst-case scenario]
    ko:
      label: 사고와 극한 기상 위험
      why: 과거 기후를 기준으로 한 설계는 앞으로 통하지 않을 수 있다.
      questions:
        - “{topic}”에서 설계 범위를 넘어설 수 있는 홍수, 가뭄, 화재, 사고는 무엇인가?
        - 기능을 잃으면 누구에게 어떤 피해가 생기는가?
      terms: [기후 위험, 재해영향평가, 홍수 위험, 최악 시나리오]
    zh:
      label: 事故与极端天气风险
      why: 按过去气候作出的设计，未来可能失效。
      questions:
        - 就“{topic}”而言，哪些洪水、干旱、火灾或事故可能超出设防标准？
        - 一旦失效，会危及哪些人群和区域？
      terms: [气候风险, 环境风险评价, 洪水风险, 最不利情景]
