origin: Techno-economic assessment, life cycle assessment (ISO 14040) and the World Energy Council's energy trilemma
angles:
  costs:
    priority: critical
    families: [report, dataset, paper]
    en:
      label: Costs, financing and energy prices
      why: Cost rankings turn on financing, utilisation and which system costs are counted.
      questions:
        - For “{topic}”, what is the lifetime cost per unit of energy, and which assumptions move it most?
        - How would it change household and industrial bills, with and without subsidy?
        - Who finances the projects, and on what terms?
      terms: [levelised cost, capital expenditure, cost of capital, energy bills, project finance]
    ko:
      label: 비용·자금 조달·에너지 요금
      why: 비용 순위는 금융 조건, 이용률, 계통 비용의 반영 여부에 따라 달라진다.
      questions:
        - “{topic}”의 전 주기 에너지 단가는 얼마이며, 어떤 가정에 가장 민감한가?
        - 보조금 유무에 따라 가정과 산업의 요금 부담은 어떻게 달라지는가?
        - 사업 자금은 누가 어떤 조건으로 조달하는가?
      terms: [균등화 발전비용, 설비 투자비, 경제성 분석, 에너지 요금, 프로젝트 파이낸싱]
    zh:
      label: 成本、融资与能源价格
      why: 成本高低取决于融资条件、利用率以及是否计入系统成本。
      questions:
        - 就“{topic}”而言，全周期单位能源成本是多少，对哪些假设最敏感？
        - 有无补贴时，居民和企业的用能支出各有何变化？
        - 项目由谁出资，融资条件如何？
      terms: [平准化成本, 初始投资, 经济性分析, 用能成本, 项目融资]
  integration:
    priority: critical
    families: [report, government, paper]
    en:
      label: Reliability and grid integration
      why: Energy is worth most when and where the system needs it.
      questions:
        - For “{topic}”, what is the effect on keeping supply and demand in balance at peak times and in extreme weather?
        - What networks, storage or backup are needed, and how long do connections take?
      terms: [grid integration, firm capacity, system flexibility, curtailment]
    ko:
      label: 공급 안정성과 계통 연계
      why: 에너지는 필요한 때와 장소에 공급될 때 가치가 가장 크다.
      questions:
        - “{topic}”의 경우 최대 수요 시간대와 극한 기상에서 수급에 어떤 영향을 주는가?
        - 어떤 망, 저장 설비, 예비력이 필요하며 접속까지 얼마나 걸리는가?
      terms: [계통 연계, 공급 신뢰도, 유연성 자원, 출력 제어]
    zh:
      label: 供能可靠性与并网消纳
      why: 能源在系统需要的时间和地点供得上，价值才最大。
      questions:
        - 就“{topic}”而言，高峰时段和极端天气下的供需平衡会受何影响？
        - 需要哪些管网、储能或备用容量，接入要等多久？
      terms: [并网消纳, 供电可靠性, 调峰能力, 弃风弃光]
  performance:
    priority: high
    families: [paper, report, dataset]
    en:
      label: Efficiency and technical maturity
      why: Output in service often differs from the rated figure.
      questions:
        - For “{topic}”, what efficiency, output and service life have been measured in operation?
        - At what scale is it proven, and what engineering problems remain?
      terms: [conversion efficiency, capacity factor, degradation, demonstration plant]
    ko:
      label: 효율과 기술 성숙도
      why: 실제 운전 성능은 정격 수치와 다른 경우가 많다.
      questions:
        - “{topic}”에서 실제 운전으로 확인된 효율, 출력, 수명은 어느 정도인가?
        - 어느 규모까지 실증되었으며, 남은 기술 과제는 무엇인가?
      terms: [변환 효율, 설비 이용률, 성능 저하, 실증 플랜트]
    zh:
      label: 效率与技术成熟度
      why: 实际运行表现常与额定指标有差距。
      questions:
        - 就“{topic}”而言，实测的效率、出力和寿命如何？
        - 已在多大规模上得到验证，还有哪些工程难题？
      terms: [转换效率, 利用小时数, 性能衰减, 示范项目]
  environment:
    priority: high
    families: [paper, report, government]
    en:
      label: Emissions and environmental impact
      why: Mining, construction and disposal count as well as operation.
      questions:
        - For “{topic}”, what are the life-cycle emissions compared with what it replaces?
        - What does it mean for land, water, wildlife and end-of-life waste?
      terms: [life cycle assessment, carbon intensity, land use, decommissioning]
    ko:
      label: 온실가스 배출과 환경 영향
      why: 운전뿐 아니라 채굴, 건설, 폐기 단계의 영향도 따져야 한다.
      questions:
        - “{topic}”의 전 과정 배출량은 대체 대상과 비교해 어느 정도인가?
        - 토지, 물, 생태계에 어떤 영향을 주며 수명이 끝나면 어떤 폐기물이 남는가?
      terms: [전과정평가, 탄소 집약도, 토지 이용, 설비 해체]
    zh:
      label: 碳排放与环境影响
      why: 除运行外，开采、建设和退役环节也须计入。
      questions:
        - 就“{topic}”而言，全生命周期排放与被替代方案相比如何？
        - 对土地、水和生态有何影响，退役后留下哪些废弃物？
      terms: [生命周期评价, 碳排放强度, 土地占用, 退役处置]
  supply-chain:
    priority: high
    families: [report, government, dataset]
    en:
      label: Resources and security of supply
      why: Ending one import dependence can create another.
      questions:
        - For “{topic}”, are the natural resources, fuels and materials sufficient at the planned scale?
        - Which countries or firms control the supply, and what could replace them?
      terms: [resource potential, energy security, critical minerals, import dependence]
    ko:
      label: 자원 확보와 에너지 안보
      why: 한 가지 수입 의존을 줄이면서 다른 의존이 생길 수 있다.
      questions:
        - “{topic}”에서 계획 규모에 필요한 자원, 연료, 소재는 충분한가?
        - 공급을 장악한 국가나 기업은 어디이며, 대체 공급원은 있는가?
      terms: [자원 잠재량, 에너지 안보, 핵심 광물, 수입 의존도]
    zh:
      label: 资源保障与能源安全
      why: 摆脱一种进口依赖，可能带来另一种依赖。
      questions:
        - 就“{topic}”而言，资源、燃料和材料能否支撑规划规模？
        - 供应掌握在哪些国家或企业手中，有无替代来源？
      terms: [资源潜力, 能源安全, 关键矿产, 对外依存度]
  regulation:
    priority: medium
    families: [government, report, news]
    en:
      label: Policy, subsidies and permits
      why: Revenue and build times depend on rules that governments can change.
      questions:
        - For “{topic}”, which subsidies, carbon prices and market rules does investment rely on?
        - Which permits are required, and how long do they take?
      terms: [support scheme, carbon pricing, market design, permitting]
    ko:
      label: 정책·보조금과 인허가
      why: 수익성과 사업 기간은 정부가 바꿀 수 있는 제도에 달려 있다.
      questions:
        - “{topic}”에서 투자는 어떤 보조금, 탄소 가격, 시장 제도에 의존하는가?
        - 어떤 인허가가 필요하며, 얼마나 걸리는가?
      terms: [지원 제도, 배출권거래제, 전력시장 제도, 인허가]
    zh:
      label: 政策、补贴与审批
      why: 收益和工期都取决于可能调整的政策。
      questions:
        - 就“{topic}”而言，投资依赖哪些补贴、碳价和市场规则？
        - 需要哪些审批，耗时多久？
      terms: [补贴政策, 碳定价, 电价机制, 项目核准]
  safety:
    priority: medium
    against: true
    families: [government, paper, news]
    en:
      label: Safety and local opposition
      why: An accident or a siting dispute can halt an otherwise sound project.
      questions:
        - For “{topic}”, which accident and health hazards face workers and neighbours?
        - On what grounds have communities opposed or stopped projects?
      terms: [accident risk, hazard analysis, local opposition, siting dispute]
    ko:
      label: 안전성과 주민 반대
      why: 사고나 입지 갈등은 타당성 있는 사업도 멈추게 한다.
      questions:
        - “{topic}”에서 작업자와 인근 주민에게 어떤 사고·건강 위험이 있는가?
        - 주민들은 어떤 이유로 사업에 반대하거나 사업을 중단시켰는가?
      terms: [사고 위험, 안전성 평가, 주민 수용성, 입지 갈등]
    zh:
      label: 安全隐患与邻避问题
      why: 一次事故或选址纠纷，就可能让可行的项目停摆。
      questions:
        - 就“{topic}”而言，作业人员和周边居民面临哪些事故与健康风险？
        - 当地居民曾以哪些理由反对或阻止项目？
      terms: [事故风险, 安全评价, 邻避效应, 选址争议]
  alternatives:
    priority: medium
    families: [report, paper, government]
    en:
      label: Alternatives and future role
      why: Each option competes with other ways to deliver the same energy service.
      questions:
        - For “{topic}”, which other options, including using less energy, would meet the same need?
        - What role do the main energy scenarios give it, and why do they differ?
      terms: [energy scenarios, energy mix, technology comparison, net zero pathway]
    ko:
      label: 대안과 향후 역할
      why: 같은 에너지 수요를 충족하는 다른 수단과 견주어야 한다.
      questions:
        - “{topic}”에 관해 수요 절감을 포함해 같은 목적을 이룰 대안은 무엇인가?
        - 주요 에너지 시나리오는 어떤 역할을 예상하며, 왜 서로 다른가?
      terms: [에너지 시나리오, 에너지 믹스, 기술 비교, 탄소중립 경로]
    zh:
      label: 替代方案与未来定位
      why: 任何方案都要与满足同一用能需求的其他途径竞争。
      questions:
        - 就“{topic}”而言，包括节能在内，还有哪些方案能满足同样的需求？
        - 主要能源情景对其如何定位，分歧何在？
      terms: [能源情景, 能源结构, 技术比选, 碳中和路径]
