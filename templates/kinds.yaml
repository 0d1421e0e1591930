# The kinds of question, and the signs from which kit/plan/discovery/frameworks.py guesses a topic's kind. All signs are invented.
# kind-examples.yaml has the topics that are compared by meaning.
#
# form:     phrases that show what is asked, whatever the subject. They count for more than the subject's words.
# words:    the field's vocabulary. English entries match whole words and their plurals, in a topic of any language.
#           Korean and Chinese entries match anywhere, so leave out one that hides inside common words.
# pattern:  a regular expression for what no list can hold, such as years and the endings of drugs' names.
medical-intervention:
  name: {en: Medical treatment or test, ko: 치료·검사, zh: 医疗干预}
  pattern: '\w{2}(mab|tinib|ciclib|parib|glutide|gliflozin|statin|sartan|pril|prazole|vir|mycin|cillin|xaban|oxetine)\b'
  words:
    en: drug, medicine, medication, treatment, treat, therapy, surgery, surgical, implant, transplant, vaccine,
      booster, dose, efficacy, side effect, clinical, patient, screening, diagnostic, blood test, biomarker,
      inhibitor, agonist, antibody, antibiotic, antidepressant, chemotherapy, immunotherapy, radiotherapy, stent,
      catheter, injection, pill, prescribe, placebo, supplement, ablation, MRI, ultrasound, medical device, chronic,
      acute, syndrome, pain, medical, treating, prescribing, prescription, vaccination, diagnosis, psychotherapy,
      physiotherapy, dialysis, IVF, anaesthesia, steroid, statin, prosthesis, scan, biopsy, remission
    ko: 치료, 약물, 신약, 의약품, 수술, 시술, 백신, 접종, 임상, 환자, 효능, 부작용, 안전성, 투여, 복용, 처방, 진단,
      검진, 요법, 항암, 억제제, 항체, 주사, 이식, 의료기기, 임플란트, 내시경
    zh: 治疗, 药物, 新药, 用药, 手术, 疫苗, 接种, 临床, 患者, 疗效, 副作用, 不良反应, 剂量, 处方, 诊断, 筛查, 疗法,
      化疗, 抑制剂, 单抗, 替尼, 注射, 移植, 医疗器械, 支架, 针灸
public-health:
  name: {en: Public health, ko: 공중 보건, zh: 公共卫生}
  words:
    en: public health, disease, epidemic, pandemic, outbreak, prevalence, incidence, mortality, death, infection,
      epidemiology, life expectancy, obesity, diabetes, cancer, hypertension, dementia, asthma, malaria, tuberculosis,
      HIV, measles, cholera, influenza, covid, hepatitis, virus, suicide, overdose, opioid, addiction, smoking,
      mental health, malnutrition, poisoning, antimicrobial resistance, hesitancy, maternal, air pollution, health,
      illness, infectious, injury, morbidity, disease burden, cardiovascular, stroke, dengue, polio, Ebola, flu,
      anaemia, sanitation, alcohol, tobacco, drug resistant
    ko: 보건, 질병, 질환, 감염, 전염, 유행, 유병률, 발병, 발생률, 사망률, 방역, 비만, 당뇨, 고혈압, 치매, 결핵, 독감,
      코로나, 자살, 중독, 흡연, 음주, 우울증, 건강, 미세먼지, 내성, 예방
    zh: 公共卫生, 疾病, 感染, 传染, 流行, 疫情, 患病, 发病, 死亡率, 防控, 肥胖, 糖尿病, 高血压, 痴呆, 结核, 艾滋,
      流感, 癌症, 自杀, 成瘾, 吸烟, 抑郁, 健康, 近视, 耐药, 慢性病
policy:
  name: {en: Policy, ko: 정책, zh: 政策}
  form:
    en: policy, tax, ban, reform, levy, abolish, legalise, legalize, decriminalise, decriminalize, deregulation,
      taxation, taxing, banning, abolishing, abolition, legalising, legalizing, legalisation, legalization,
      decriminalisation, decriminalization
    ko: 정책, 개혁, 개편, 개정, 폐지, 금지, 합법화, 법안, 과세
    zh: 政策, 改革, 禁止, 禁令, 合法化, 立法, 税
  words:
    en: government, regulation, legislation, law, act, bill, directive, mandate, subsidy, tariff, cap, quota,
      minimum wage, pension, welfare, immigration, visa, voting, compulsory, mandatory, basic income, rent control,
      zoning, regulating, restriction, statutory, parliament, asylum, citizenship, electoral, nationalisation,
      privatisation, price control
    ko: 정부, 규제, 제도, 세금, 소득세, 법인세, 부동산세, 보조금, 최저임금, 연금, 복지, 이민, 의무화, 상한제,
      기본소득, 관세
    zh: 政府, 监管, 制度, 补贴, 最低工资, 养老金, 退休, 社保, 医保, 移民, 强制, 限购, 条例, 新规, 禁
programme-evaluation:
  name: {en: Programme evaluation, ko: 사업 평가, zh: 项目评估}
  form:
    en: programme, program, scheme, pilot, impact evaluation, initiative
    ko: 시범사업, 지원 사업, 프로그램, 사업 평가, 효과 평가, 성과 평가
    zh: 成效, 项目评估, 效果评估, 实施效果
  words:
    en: evaluation, effectiveness, impact, outcome, intervention, beneficiary, participant, cash transfer, voucher,
      microfinance, aid, charity, NGO, poverty, mentoring, outreach, homeless, recidivism, value for money, grant,
      evaluating, evaluate, project, campaign
    ko: 사업, 성과, 평가, 효과, 수혜, 바우처, 원조, 빈곤, 지원금, 취약계층
    zh: 项目, 计划, 评估, 效果, 试点, 受益, 援助, 扶贫, 公益, 救助
market-entry:
  name: {en: Market entry, ko: 시장 진출, zh: 市场进入}
  form:
    en: market, enter, entry, launch, sell, expand into, expansion into, industry, sector, go to market, entering,
      launching, selling, expanding into
    ko: 시장, 진출, 출시, 업계, 판매
    zh: 市场, 进入, 进军, 出海, 行业, 销售
  words:
    en: demand, customer, consumer, competitor, competitive landscape, opportunity, brand, retail, franchise, export,
      segment, startup, business, sales, ecommerce, subscription, exporting, buyer, pricing, distributor, TAM, premium
    ko: 산업, 수요, 고객, 소비자, 경쟁사, 브랜드, 유통, 프랜차이즈, 수출, 창업, 점유율, 사업성
    zh: 产业, 需求, 客户, 消费者, 竞争格局, 品牌, 零售, 加盟, 出口, 创业, 份额, 赛道, 商机
due-diligence:
  name: {en: Due diligence on a company, ko: 기업 실사, zh: 企业尽职调查}
  pattern: '\b(inc|ltd|llc|plc|gmbh|corp)\b'
  form:
    en: due diligence, acquire, acquisition, takeover, IPO, background check, acquiring
    ko: 실사, 인수, 기업 분석, 상장, 주식회사
    zh: 尽职调查, 尽调, 收购, 并购, 有限公司
  words:
    en: company, holdings, merger, valuation, finances, financial health, revenue, profitability, balance sheet, debt,
      accounting, governance, founder, CEO, ownership, business model, solvency, counterparty, red flag, fraud, firm,
      bankruptcy, shareholder, earnings, profit, creditworthiness, corporate, track record
    ko: 회사, 그룹, 재무, 지배구조, 경영, 실적, 매출, 부채, 회계, 합병, 기업가치, 창업자, 대주주, 사업 모델, 파산,
      적자, 주주
    zh: 公司, 集团, 财务, 股权, 管理层, 业绩, 营收, 债务, 盈利, 估值, 创始人, 股东, 商业模式, 上市, 破产, 倒闭, 利润,
      亏损
investment:
  name: {en: Investment, ko: 투자, zh: 投资}
  form:
    en: invest, investor, ETF, asset class, portfolio, investing, investment
    ko: 투자, 펀드, 수익률
    zh: 投资, 基金, 理财
  words:
    en: fund, bond, stock, equity, asset, yield, returns, dividend, hedge, REIT, annuity, treasury, crypto, bitcoin,
      stablecoin, gold, venture capital, derivative, futures, securities, volatility, credit, debt, currency, savings,
      cryptocurrency, shares, loan, mortgage, index, overvalued, trading
    ko: 주식, 채권, 국채, 자산, 배당, 리츠, 코인, 금리, 파생, 예금, 매수, 포트폴리오, 증권
    zh: 股票, 债, 资产, 收益, 分红, 信托, 比特币, 黄金, 期货, 期权, 存款, 配置, 证券, A股
supply-chain:
  name: {en: Commodity or supply chain, ko: 원자재·공급망, zh: 大宗商品与供应链}
  form:
    en: supply chain, supply, sourcing, commodity
    ko: 공급망, 수급, 조달, 원자재
    zh: 供应链, 供应, 大宗商品, 供需
  words:
    en: supplier, shortage, bottleneck, raw material, mineral, metal, mining, ore, refining, smelter, import,
      stockpile, inventory, lead time, logistics, freight, shipping, procurement, traceability, reshoring, lithium,
      cobalt, nickel, copper, graphite, rare earth, uranium, steel, aluminium, semiconductor, crude, imported,
      export control, feedstock, component, manufacturing, producer, zinc, tin, rubber, cotton, timber
    ko: 공급, 의존도, 수입, 광물, 소재, 부품, 물류, 해운, 재고, 비축, 희토류, 리튬, 니켈, 구리, 철강, 반도체, 원유
    zh: 产业链, 依赖, 进口, 矿, 原材料, 零部件, 物流, 航运, 库存, 短缺, 采购, 稀土, 锂, 镍, 铜, 钢铁, 芯片, 原油
legal:
  name: {en: Legal question, ko: 법률 문제, zh: 法律问题}
  form:
    en: legal, lawful, illegal, liable, liability, enforceable, court, lawsuit, litigation, case law, constitutional,
      legality, legally, unlawful
    ko: 법적, 판례, 판결, 소송, 위법, 위헌, 손해배상, 법원
    zh: 法律, 判例, 判决, 诉讼, 违法, 法院, 赔偿, 司法
  words:
    en: law, contract, clause, copyright, patent, trademark, infringement, tort, negligence, damages, statute, sue,
      jurisdiction, arbitration, compliance, GDPR, antitrust, rights, duty, obligation, licence, prosecution,
      insolvency, ruling, tribunal, criminal, defamation, dismissal, custody, inheritance, landlord, tenant,
      extradition, precedent
    ko: 법률, 계약, 약관, 조항, 책임, 저작권, 특허, 상표, 침해, 효력, 무효, 처벌, 중재, 권리, 민법, 형법
    zh: 合同, 协议, 条款, 责任, 著作权, 版权, 专利, 商标, 侵权, 效力, 合规, 仲裁, 权利, 民法, 刑法, 认定, 纠纷
history:
  name: {en: History, ko: 역사, zh: 历史}
  pattern: '(?<![\d$])1\d(?!00\b)\d\d(?!\d)'
  form:
    en: history, historical, century, ancient, medieval, empire, dynasty, colonial, world war, cold war, colonialism,
      middle ages, antiquity
    ko: 역사, 세기, 고대, 중세, 왕조, 식민, 일제, 냉전, 세계대전, 제국주의
    zh: 历史, 世纪, 古代, 中世纪, 王朝, 帝国, 殖民, 起源, 冷战, 二战, 近代
  words:
    en: revolution, civil war, era, reign, king, Roman, Victorian, Soviet, Nazi, slavery, civilisation, civilization,
      archaeology, legacy, rebellion, conquest, crusade, renaissance, postwar, origins, Ottoman, Byzantine, Viking,
      Mongol, Napoleon, battle, feudal, imperial, interwar
    ko: 신라, 백제, 고구려, 시대, 혁명, 전쟁, 멸망, 독립운동, 근대, 조선시대, 조선 시대, 조선 후기, 고려시대,
      고려 시대, 왜란, 호란, 전투, 제국, 기원
    zh: 秦朝, 汉朝, 汉代, 唐朝, 唐代, 宋朝, 宋代, 元朝, 明朝, 明代, 清朝, 清代, 晚清, 民国, 革命, 起义, 灭亡, 变法,
      时期, 战役
geopolitics:
  name: {en: Geopolitics, ko: 국제 정세, zh: 地缘政治}
  form:
    en: geopolitical, geopolitics, foreign policy
    ko: 지정학, 외교, 정세
    zh: 地缘, 外交, 局势
  words:
    en: war, conflict, military, alliance, NATO, sanctions, diplomacy, relations, rivalry, tension, deterrence,
      invasion, invade, blockade, ceasefire, territorial, sovereignty, border, coup, missile, nuclear weapon,
      influence, treaty, BRICS, insurgency, strait, Russia, Ukraine, Iran, Israel, Taiwan, North Korea, diplomatic,
      Russian, Iranian, Kremlin, Beijing, Gaza, navy, army, rebel, militia, peace, annexation, defence, arms
    ko: 군사, 동맹, 제재, 패권, 분쟁, 전쟁, 안보, 북한, 북핵, 미중, 한미, 한일, 한중, 영유권, 휴전, 미사일, 러시아,
      중동, 대만
    zh: 军事, 同盟, 制裁, 霸权, 争端, 冲突, 战争, 中美, 中俄, 中日, 台海, 北约, 边境, 领土, 主权, 停火, 博弈, 中东,
      俄罗斯
technology-choice:
  name: {en: Choice of software or IT, ko: 소프트웨어·IT 선택, zh: 技术选型}
  form:
    en: migrate to, migration to, switch to, build or buy, migrating to, switching to
    ko: 마이그레이션, 도입 여부
    zh: 选型, 迁移到
  words:
    en: software, database, cloud, server, platform, framework, library, tool, stack, backend, frontend, API, SaaS,
      ERP, CRM, CMS, open source, self-hosted, on-premises, legacy, migration, microservices, monolith,
      data warehouse, vs, choose, vendor, Kubernetes, AWS, Azure, Linux, Python, Java, SQL, Oracle, SAP, Salesforce,
      Microsoft, migrate, migrating, choosing, versus, programming, app, hosting, DevOps, upgrade, backup,
      operating system, JavaScript, Docker
    ko: 소프트웨어, 데이터베이스, 클라우드, 서버, 프레임워크, 시스템, 솔루션, 오픈소스, 온프레미스, 사내, 도입, 전환,
      교체, 협업 도구
    zh: 软件, 数据库, 服务器, 框架, 系统, 架构, 开源, 部署, 迁移, 微服务, 前端, 后端, 还是, 工具, 云计算, 云服务,
      上云, 公有云, 私有云
emerging-technology:
  name: {en: Emerging technology, ko: 신기술, zh: 新兴技术}
  words:
    en: emerging technology, AI, artificial intelligence, machine learning, LLM, language model, generative, neural,
      quantum, robot, robotics, autonomous, self-driving, drone, blockchain, metaverse, virtual reality,
      augmented reality, 3D printing, nanotechnology, synthetic biology, CRISPR, gene editing, fusion, satellite,
      next generation, breakthrough, prototype, readiness, computing, technology, deep learning, chatbot, robotic,
      wearable, spacecraft, hypersonic, biotechnology
    ko: 신기술, 기술, 인공지능, 생성형, 언어 모델, 양자, 로봇, 자율주행, 드론, 블록체인, 메타버스, 핵융합,
      유전자 편집, 차세대, 상용화, 우주
    zh: 技术, 人工智能, 生成式, 大模型, 语言模型, 量子, 机器人, 自动驾驶, 无人机, 区块链, 元宇宙, 核聚变, 基因编辑,
      下一代, 商业化, 航天
security:
  name: {en: Security, ko: 보안, zh: 安全防护}
  form:
    en: cybersecurity, cyber, cyberattack, ransomware, malware, phishing, hacker
    ko: 보안, 해킹, 사이버, 랜섬웨어, 악성코드, 피싱
    zh: 网络安全, 信息安全, 数据安全, 黑客, 勒索, 恶意软件, 漏洞
  words:
    en: security, attack, attacker, threat, vulnerability, exploit, breach, botnet, DDoS, spyware, zero trust,
      zero day, authentication, password, encryption, firewall, espionage, sabotage, terrorism, scam, defend,
      intrusion, APT, CVE, hacking, hardening, credential, compromise, theft, defending, surveillance, terrorist
    ko: 공격, 위협, 취약점, 유출, 인증, 암호, 디도스, 테러, 침해, 탈취
    zh: 攻击, 威胁, 泄露, 认证, 加密, 密码, 防护, 入侵, 诈骗, 恐怖, 间谍
energy:
  name: {en: Energy, ko: 에너지, zh: 能源}
  words:
    en: energy, electricity, power plant, power station, grid, solar, photovoltaic, wind, nuclear, reactor, hydrogen,
      hydropower, geothermal, tidal, coal, gas, LNG, oil, renewable, battery, heat pump, heating, fuel, biofuel,
      turbine, electrification, charging, carbon capture, transmission, decarbonisation, power generation, electric,
      drilling, shale, biomass, hydroelectric, interconnector, utility, microgrid
    ko: 에너지, 전력, 전기, 발전소, 발전 단가, 태양광, 풍력, 원전, 원자력, 수소, 석탄, 가스, 송전, 배터리, 히트펌프,
      난방, 연료, 충전
    zh: 能源, 电力, 电网, 发电, 电站, 电价, 光伏, 风电, 核电, 水电, 氢, 煤, 天然气, 储能, 电池, 热泵, 供暖, 燃料, 充电
environmental-project:
  name: {en: Environmental project, ko: 환경 사업, zh: 环境项目}
  words:
    en: environmental, restoration, conservation, rewilding, reintroduce, reforestation, deforestation, tree planting,
      forest, wetland, river, lake, ocean, marine, reef, habitat, biodiversity, ecosystem, species, wildlife,
      invasive, pollution, remediation, clean up, contamination, recycling, waste, plastic, offset,
      climate adaptation, restoring, reintroducing, reintroduction, cleaning up, cleanup, endangered, ecological,
      mangrove, peatland, national park, landfill, desertification
    ko: 환경, 복원, 보전, 생태, 습지, 산림, 조림, 하천, 수질, 오염, 정화, 멸종, 서식지, 보호구역, 재활용, 폐기물, 녹지
    zh: 环境, 环保, 修复, 生态, 湿地, 森林, 造林, 流域, 水质, 污染, 濒危, 栖息地, 保护区, 回收, 垃圾, 荒漠, 碳汇
infrastructure:
  name: {en: Infrastructure, ko: 기반 시설, zh: 基础设施}
  words:
    en: infrastructure, rail, railway, metro, subway, tram, bus, transit, transport, road, highway, motorway, bridge,
      tunnel, airport, port, canal, dam, sewer, water supply, broadband, construction, building, housing, urban, city,
      redevelopment, stadium, traffic, parking, pedestrian, megaproject, transportation, street, skyscraper,
      high rise, apartment, flood defence, reservoir, desalination, cycling
    ko: 인프라, 기반 시설, 철도, 지하철, 노선, 버스, 교통, 교량, 터널, 공항, 항만, 건설, 건축, 도시, 재개발, 재건축,
      주택, 하수도, 고속도로, 국도
    zh: 基础设施, 基建, 铁路, 高铁, 地铁, 公交, 交通, 公路, 大桥, 隧道, 机场, 港口, 运河, 建设, 建筑, 城市, 改造,
      住房, 管网
food-and-farming:
  name: {en: Food and farming, ko: 식품·농업, zh: 食品与农业}
  words:
    en: food, food security, farm, farmer, agriculture, agricultural, crop, harvest, soil, irrigation, fertiliser,
      fertilizer, pesticide, pest, seed, organic, livestock, cattle, dairy, poultry, pig, meat, aquaculture, fishery,
      wheat, rice, maize, corn, soy, fruit, vegetable, smallholder, agroforestry, grazing, greenhouse, farming,
      farmland, yield, orchard, vineyard, plantation, herbicide, chicken, beef, sheep, fishing, breeding
    ko: 농업, 농가, 농민, 농산물, 식품, 식량, 작물, 재배, 수확, 토양, 비료, 농약, 품종, 유기농, 축산, 사육, 양식,
      어업, 쌀, 과수
    zh: 农业, 农户, 农产品, 食品, 粮食, 作物, 种植, 产量, 土壤, 耕地, 灌溉, 化肥, 农药, 育种, 畜牧, 养殖, 渔业, 水稻,
      小麦, 玉米, 大豆
education:
  name: {en: Education, ko: 교육, zh: 教育}
  words:
    en: education, school, teacher, teaching, pupil, student, classroom, curriculum, university, college, preschool,
      kindergarten, tutoring, homework, exam, literacy, numeracy, attainment, tuition, admissions, learning, edtech,
      apprenticeship, vocational, educational, academic, graduate, undergraduate, campus, grade, pedagogy, maths,
      reading, dropout
    ko: 교육, 학교, 교사, 학생, 수업, 교과, 대학, 입시, 수능, 학력, 학습, 학점, 고교, 초등, 유치원, 등록금, 학원
    zh: 教育, 学校, 教师, 学生, 教学, 课程, 课堂, 大学, 高校, 高中, 小学, 高考, 考试, 学习, 作业, 幼儿园, 招生
workplace:
  name: {en: Workplace, ko: 직장·조직, zh: 职场与组织}
  words:
    en: workplace, employee, employer, staff, worker, workforce, manager, leadership, office, remote work,
      hybrid work, working hours, shift work, hiring, recruitment, retention, turnover, burnout, productivity, salary,
      bonus, HR, performance review, onboarding, layoff, union, harassment, meetings, career, job, team, working week,
      paid leave, morale, recruiting, coworker, teleworking
    ko: 직장, 직원, 사원, 근무, 근로, 노동, 조직, 인사, 채용, 이직, 퇴사, 번아웃, 생산성, 성과급, 연봉, 리더십, 노조,
      육아휴직
    zh: 职场, 员工, 办公, 工作制, 工时, 加班, 招聘, 离职, 倦怠, 绩效, 薪酬, 领导力, 团队, 裁员, 人力资源, 企业文化
scientific-claim:
  name: {en: Scientific claim, ko: 과학적 주장, zh: 科学论断}
  form:
    en: hypothesis, replicate, myth, is it true, replication, replicability, debunked
    ko: 가설, 재현성, 과학적, 사실인가, 정말
    zh: 假说, 可重复, 科学依据, 真的, 伪科学
  words:
    en: theory, evidence, cause, link, correlation, real, exist, science, scientific, experiment, psychology, physics,
      evolution, cognitive, genetic, dark matter, universe, superconductivity, really, true, causal, linked
    ko: 이론, 주장, 검증, 근거, 유발, 일으키, 상관관계, 인과, 실험, 심리학, 물리, 진화
    zh: 理论, 说法, 验证, 证据, 导致, 致癌, 相关性, 因果, 实验, 心理学, 物理, 进化
social-trend:
  name: {en: Social trend, ko: 사회 변화, zh: 社会趋势}
  words:
    en: trend, phenomenon, rise of, decline, generation, Gen Z, millennial, young people, young adult, birth rate,
      fertility, marriage, divorce, dating, family, ageing, demographic, loneliness, religion, attitudes, lifestyle,
      culture, society, polarisation, polarization, inequality, social media, influencer, popularity, public opinion,
      aging, youth, gender, religious, friendship, parenting, cultural, social, subculture
    ko: 현상, 트렌드, 세대, 청년, 출산, 출생, 결혼, 비혼, 이혼, 가구, 고령화, 인구, 고립, 종교, 인식, 문화, 사회,
      양극화, 열풍
    zh: 现象, 趋势, 年轻人, 青年, 世代, 生育, 结婚, 婚恋, 离婚, 家庭, 老龄化, 人口, 孤独, 观念, 文化, 社会, 热潮,
      生活方式
incident:
  name: {en: Incident, ko: 사고, zh: 事故}
  form:
    en: accident, incident, disaster, crash, collapse, outage, blackout, explosion, derailment, spill, meltdown,
      sinking, collapsed, crashed, stampede, shipwreck
    ko: 사고, 참사, 붕괴, 폭발, 화재, 추락, 침몰, 정전, 탈선
    zh: 事故, 爆炸, 火灾, 坍塌, 倒塌, 坠机, 空难, 沉没, 停电, 宕机, 脱轨, 踩踏
  words:
    en: fire, leak, collision, failure, root cause, postmortem, inquiry, investigation, went wrong, recall, tragedy,
      blast, blowout, went down
    ko: 장애, 사태, 사건, 누출, 충돌, 재난, 리콜
    zh: 事件, 故障, 泄漏, 相撞, 灾难, 召回
general:
  name: {en: General, ko: 일반, zh: 通用}
