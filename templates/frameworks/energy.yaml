origin: Techno-economic assessment, life cycle assessment (ISO 14040) and the World Energy Council's energy trilemma
angles:
  costs:
    priority: critical
    families: [report, dataset, paper]
    en:
      label: Costs, financing and energy prices
      why: Cost rankings turn on financing, utilisation and which system costs are counted.
      questions:
        - What is the lifetime cost of {subject}?
        - What is the effect of {subject} on energy bills?
        - How is investment in {subject} financed?
      terms: [levelised cost, capital expenditure, cost of capital, energy bills, project finance]
    ko:
      label: 비용·자금 조달·에너지 요금
      why: 비용 순위는 금융 조건, 이용률, 계통 비용의 반영 여부에 따라 달라진다.
      questions:
        - "{subject}의 전 주기 비용은 얼마인가?"
        - "{subject} 때문에 에너지 요금은 어떻게 달라지는가?"
        - "{subject}의 투자비는 어떻게 조달하는가?"
      terms: [균등화 발전비용, 설비 투자비, 경제성 분석, 에너지 요금, 프로젝트 파이낸싱]
    zh:
      label: 成本、融资与能源价格
      why: 成本高低取决于融资条件、利用率以及是否计入系统成本。
      questions:
        - "{subject}的全生命周期成本是多少？"
        - "{subject}对用能支出有何影响？"
        - "{subject}的投资资金从何而来？"
      terms: [平准化成本, 初始投资, 经济性分析, 用能成本, 项目融资]
  integration:
    priority: critical
    families: [report, government, paper]
    en:
      label: Reliability and grid integration
      why: Energy is worth most when and where the system needs it.
      questions:
        - What is the effect of {subject} on grid reliability?
        - Which network upgrades are needed for {subject}?
        - How much backup capacity is needed for {subject}?
      terms: [grid integration, firm capacity, system flexibility, curtailment]
    ko:
      label: 공급 안정성과 계통 연계
      why: 에너지는 필요한 때와 장소에 공급될 때 가치가 가장 크다.
      questions:
        - "{subject} 때문에 전력망 안정성은 어떻게 달라지는가?"
        - "{subject}에는 어떤 망 보강이 필요한가?"
        - "{subject}에 필요한 예비 설비 용량은 얼마인가?"
      terms: [계통 연계, 공급 신뢰도, 유연성 자원, 출력 제어]
    zh:
      label: 供能可靠性与并网消纳
      why: 能源在系统需要的时间和地点供得上，价值才最大。
      questions:
        - "{subject}对电网可靠性有何影响？"
        - "{subject}需要哪些配套的电网或管网改造？"
        - "{subject}需要多少备用容量？"
      terms: [并网消纳, 供电可靠性, 调峰能力, 弃风弃光]
  performance:
    priority: high
    families: [paper, report, dataset]
    en:
      label: Efficiency and technical maturity
      why: Output in service often differs from the rated figure.
      questions:
        - What is the real-world efficiency of {subject}?
        - What is the service life of equipment for {subject}?
        - At what scale have operators deployed {subject}?
      terms: [conversion efficiency, capacity factor, degradation, demonstration plant]
    ko:
      label: 효율과 기술 성숙도
      why: 실제 운전 성능은 정격 수치와 다른 경우가 많다.
      questions:
        - "{subject}의 실제 운전 효율은 얼마인가?"
        - "{subject} 관련 설비의 수명은 얼마나 되는가?"
        - "{subject}의 실제 도입 규모는 어느 정도인가?"
      terms: [변환 효율, 설비 이용률, 성능 저하, 실증 플랜트]
    zh:
      label: 效率与技术成熟度
      why: 实际运行表现常与额定指标有差距。
      questions:
        - "{subject}的实际运行效率有多高？"
        - "{subject}相关设备的使用寿命有多长？"
        - "{subject}的实际应用规模有多大？"
      terms: [转换效率, 利用小时数, 性能衰减, 示范项目]
  environment:
    priority: high
    families: [paper, report, government]
    en:
      label: Environment, emissions and waste
      why: Mining, construction and disposal count as well as operation.
      questions:
        - What are the life-cycle emissions of {subject}?
        - What are the ecological impacts of {subject}?
        - What happens to waste from {subject}?
      terms: [life cycle assessment, carbon intensity, land use, decommissioning]
    ko:
      label: 환경 영향·온실가스·폐기물
      why: 운전뿐 아니라 채굴, 건설, 폐기 단계의 영향도 따져야 한다.
      questions:
        - "{subject}의 전 과정 온실가스 배출량은 얼마인가?"
        - "{subject}의 생태계 영향은 어떠한가?"
        - "{subject}에서 나오는 폐기물은 어떻게 처리되는가?"
      terms: [전과정평가, 탄소 집약도, 토지 이용, 설비 해체]
    zh:
      label: 环境影响、碳排放与废弃物
      why: 除运行外，开采、建设和退役环节也须计入。
      questions:
        - "{subject}的全生命周期碳排放是多少？"
        - "{subject}对生态环境有何影响？"
        - "{subject}产生的废弃物如何处置？"
      terms: [生命周期评价, 碳排放强度, 土地占用, 退役处置]
  supply-chain:
    priority: high
    families: [report, government, dataset]
    en:
      label: Supply chain and energy security
      why: Ending one import dependence can create another.
      questions:
        - Which resources needed for {subject} are in short supply?
        - Which countries dominate the supply chain for {subject}?
        - How could {subject} change dependence on energy imports?
      terms: [resource potential, energy security, critical minerals, import dependence]
    ko:
      label: 공급망과 에너지 안보
      why: 한 가지 수입 의존을 줄이면서 다른 의존이 생길 수 있다.
      questions:
        - "{subject}에 필요한 자원 중 부족한 것은 무엇인가?"
        - "{subject}의 공급망은 어느 나라가 장악하고 있는가?"
        - "{subject} 때문에 에너지 수입 의존도는 어떻게 달라지는가?"
      terms: [자원 잠재량, 에너지 안보, 핵심 광물, 수입 의존도]
    zh:
      label: 供应链与能源安全
      why: 摆脱一种进口依赖，可能带来另一种依赖。
      questions:
        - "{subject}所需的哪些资源供应紧张？"
        - 哪些国家主导{subject}的供应链？
        - "{subject}会如何改变能源对外依存度？"
      terms: [资源潜力, 能源安全, 关键矿产, 对外依存度]
  regulation:
    priority: medium
    families: [government, report, news]
    en:
      label: Regulation, subsidies and permits
      why: Revenue and build times depend on rules that governments can change.
      questions:
        - Which subsidies support {subject}?
        - Which energy market rules affect {subject}?
        - How long does permitting take for {subject}?
      terms: [support scheme, carbon pricing, market design, permitting]
    ko:
      label: 규제·보조금·인허가
      why: 수익성과 사업 기간은 정부가 바꿀 수 있는 제도에 달려 있다.
      questions:
        - "{subject}에 어떤 보조금이 지원되는가?"
        - "{subject}에 영향을 주는 에너지 시장 제도는 무엇인가?"
        - "{subject}의 인허가에는 얼마나 걸리는가?"
      terms: [지원 제도, 배출권거래제, 전력시장 제도, 인허가]
    zh:
      label: 监管、补贴与审批
      why: 收益和工期都取决于可能调整的政策。
      questions:
        - "{subject}可获得哪些补贴？"
        - 哪些能源市场规则影响{subject}？
        - "{subject}的审批需要多长时间？"
      terms: [补贴政策, 碳定价, 电价机制, 项目核准]
  safety:
    priority: medium
    against: true
    families: [government, paper, news]
    en:
      label: Safety, local impact and public support
      why: An accident or a siting dispute can halt an otherwise sound project.
      questions:
        - What accidents have been linked to {subject}?
        - Why have local residents opposed {subject}?
        - Which local groups lose out from {subject}?
      terms: [accident risk, hazard analysis, local opposition, siting dispute, community impact]
    ko:
      label: 안전성·지역 영향·주민 수용성
      why: 사고나 입지 갈등은 타당성 있는 사업도 멈추게 한다.
      questions:
        - "{subject} 관련 사고에는 어떤 것이 있었는가?"
        - 주민들은 왜 {subject}에 반대했는가?
        - "{subject} 때문에 손해를 보는 지역 주민은 누구인가?"
      terms: [사고 위험, 안전성 평가, 주민 수용성, 입지 갈등, 지역사회 영향]
    zh:
      label: 安全、地方影响与公众接受度
      why: 一次事故或选址纠纷，就可能让可行的项目停摆。
      questions:
        - 发生过哪些与{subject}有关的事故？
        - 当地居民为何反对{subject}？
        - 当地哪些群体因{subject}而利益受损？
      terms: [事故风险, 安全评价, 邻避效应, 选址争议, 社区影响]
  alternatives:
    priority: medium
    families: [report, paper, government]
    en:
      label: Alternatives and future role
      why: Each option competes with other ways to deliver the same energy service.
      questions:
        - What are the main alternatives to {subject}?
        - What role do energy scenarios project for {subject}?
      terms: [energy scenarios, energy mix, technology comparison, net zero pathway]
    ko:
      label: 대안과 향후 역할
      why: 같은 에너지 수요를 충족하는 다른 수단과 견주어야 한다.
      questions:
        - "{subject}의 주요 대안은 무엇인가?"
        - 에너지 시나리오는 {subject}의 역할을 어떻게 전망하는가?
      terms: [에너지 시나리오, 에너지 믹스, 기술 비교, 탄소중립 경로]
    zh:
      label: 替代方案与未来定位
      why: 任何方案都要与满足同一用能需求的其他途径竞争。
      questions:
        - "{subject}有哪些主要替代方案？"
        - "{subject}在未来能源情景中的定位是什么？"
      terms: [能源情景, 能源结构, 技术比选, 碳中和路径]
