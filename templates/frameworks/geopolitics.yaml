origin: Country risk analysis and the PMESII framework (political, military, economic, social, information, infrastructure)
has_market: false
angles:
  stakeholders:
    priority: critical
    families: [report, government, paper]
    en:
      label: Key actors, foreign powers and alliances
      why: What each side needs and can use against the others predicts more than its statements.
      questions:
        - Who are the key actors in {subject}?
        - What interests do outside powers have in {subject}?
        - Which alliances matter most for {subject}?
      terms: [strategic interests, foreign policy, alliances, balance of power]
    ko:
      label: 주요 행위자·주변국·동맹
      why: 공식 발언보다 각자의 이익과 압박 수단이 행동을 더 잘 설명한다.
      questions:
        - "{subject}의 핵심 행위자는 누구인가?"
        - "{subject}에 외부 강대국의 어떤 이해관계가 걸려 있는가?"
        - "{subject}에서 가장 중요한 동맹 관계는 무엇인가?"
      terms: [전략적 이해관계, 대외 정책, 동맹, 세력 균형]
    zh:
      label: 主要行为体、外部大国与同盟
      why: 各方的利益和筹码，比公开表态更能预示其行动。
      questions:
        - "{subject}涉及哪些关键行为体？"
        - 外部大国在{subject}中有哪些利益？
        - 哪些同盟关系对{subject}影响最大？
      terms: [战略利益, 对外政策, 同盟关系, 力量对比]
  outlook:
    priority: critical
    families: [report, news, paper]
    en:
      label: Scenarios and policy options
      why: Decisions need a range of outcomes and a response ready for each.
      questions:
        - What is the most likely scenario for {subject}?
        - Which policy options do governments have on {subject}?
        - Which warning signs would signal a crisis involving {subject}?
      terms: [scenario analysis, early warning, escalation risk, risk outlook, policy options]
    ko:
      label: 시나리오와 정책 대응 방안
      why: 결정을 내리려면 가능한 여러 결과와 각각의 대응책을 알아야 한다.
      questions:
        - "{subject}의 가장 유력한 향후 시나리오는 무엇인가?"
        - "{subject}에 대해 각국 정부가 택할 수 있는 정책은 무엇인가?"
        - "{subject} 관련 위기를 예고하는 징후는 무엇인가?"
      terms: [시나리오 분석, 조기 경보, 확전 가능성, 정세 전망, 정책 대응 방안]
    zh:
      label: 情景推演与政策选项
      why: 决策需要考虑多种可能结果，并为每种结果备好对策。
      questions:
        - "{subject}最可能的走向是什么？"
        - 各国政府在{subject}问题上有哪些政策选项？
        - 哪些迹象预示{subject}将出现危机？
      terms: [情景分析, 风险预警, 升级风险, 形势展望, 政策选项]
  security:
    priority: high
    families: [report, dataset, news]
    en:
      label: Military balance and security threats
      why: Capability sets the limits of what any side can credibly threaten.
      questions:
        - What is the military balance in {subject}?
        - What could trigger armed escalation over {subject}?
        - What deters the use of force over {subject}?
      terms: [military balance, defence spending, deterrence, armed conflict]
    ko:
      label: 군사력 균형과 안보 위협
      why: 위협의 신빙성은 실제 군사 능력에 달려 있다.
      questions:
        - "{subject} 관련 군사력 균형은 어떠한가?"
        - "{subject} 관련 무력 충돌을 촉발할 요인은 무엇인가?"
        - "{subject}에서 무력 사용을 억제하는 요인은 무엇인가?"
      terms: [군사력 균형, 국방비, 억제력, 무력 충돌]
    zh:
      label: 军力对比与安全威胁
      why: 威胁是否可信，取决于实际能力。
      questions:
        - "{subject}所涉各方的军力对比如何？"
        - 什么可能引发涉及{subject}的武装冲突升级？
        - 在{subject}问题上，哪些因素遏制着各方动武？
      terms: [军力对比, 国防开支, 威慑, 武装冲突]
  economy:
    priority: high
    families: [dataset, report, government]
    en:
      label: Economy, resources and sanctions
      why: Economic dependence is both a means of pressure and the way shocks reach business.
      questions:
        - How much trade is at stake in {subject}?
        - Which sanctions have been imposed in connection with {subject}?
        - Which resource dependencies give leverage in {subject}?
      terms: [trade dependence, economic sanctions, sovereign risk, energy security, natural resources]
    ko:
      label: 경제·자원·제재
      why: 경제적 의존은 압박 수단이자 충격이 기업에 전해지는 경로다.
      questions:
        - "{subject}에 걸린 교역 규모는 얼마인가?"
        - "{subject} 관련 제재에는 어떤 것이 있는가?"
        - "{subject}에서 어떤 자원 의존이 압박 수단이 되는가?"
      terms: [무역 의존도, 경제 제재, 국가 신용위험, 에너지 안보, 천연자원]
    zh:
      label: 经济、资源与制裁
      why: 经济依赖既是施压手段，也是冲击传导至企业的渠道。
      questions:
        - "{subject}牵涉多大规模的贸易？"
        - 已实施哪些涉及{subject}的制裁？
        - 在{subject}中，哪些资源依赖可被用作筹码？
      terms: [贸易依存度, 经济制裁, 主权风险, 能源安全, 自然资源]
  history:
    priority: high
    families: [book, paper, government]
    en:
      label: Causes and historical background
      why: Old grievances and commitments limit what the parties can accept now.
      questions:
        - Which historical events shaped {subject}?
        - What are the root causes of tension over {subject}?
        - Which recent events changed the course of {subject}?
      terms: [historical background, root causes, territorial claims, timeline]
    ko:
      label: 원인과 역사적 배경
      why: 과거의 앙금과 약속이 지금 받아들일 수 있는 범위를 제한한다.
      questions:
        - "{subject}의 배경이 된 역사적 사건은 무엇인가?"
        - "{subject} 관련 긴장의 근본 원인은 무엇인가?"
        - 최근 어떤 사건이 {subject}의 흐름을 바꾸었는가?
      terms: [역사적 배경, 근본 원인, 영유권 주장, 사건 일지]
    zh:
      label: 起因与历史背景
      why: 旧怨和既有承诺，限定了各方如今能接受什么。
      questions:
        - 哪些历史事件塑造了{subject}的现状？
        - 围绕{subject}的紧张局势根源何在？
        - 近期哪些事件改变了{subject}的走向？
      terms: [历史背景, 根本原因, 领土主张, 大事记]
  politics:
    priority: high
    families: [report, news, dataset]
    en:
      label: Domestic politics and public opinion
      why: Leaders act abroad with an eye to keeping power at home.
      questions:
        - How does domestic politics shape {subject}?
        - How stable are the governments with a stake in {subject}?
        - What do voters in the countries involved think of {subject}?
      terms: [political stability, elections, leadership succession, rule of law, public opinion]
    ko:
      label: 국내 정치와 여론
      why: 지도자의 대외 행동은 국내 권력 유지와 맞물려 있다.
      questions:
        - 국내 정치는 {subject}에 어떤 영향을 주는가?
        - "{subject} 관련 당사국의 정권은 얼마나 안정적인가?"
        - 당사국 국민은 {subject}에 대해 어떻게 생각하는가?
      terms: [정치 안정성, 선거, 권력 승계, 법치, 여론]
    zh:
      label: 国内政治与民意
      why: 领导人的对外行动，往往着眼于国内权力的稳固。
      questions:
        - 国内政治如何影响{subject}？
        - "{subject}所涉国家的政局有多稳定？"
        - 有关国家的民众如何看待{subject}？
      terms: [政局稳定, 选举, 权力交接, 法治, 民意]
  regulation:
    priority: medium
    families: [government, paper, report]
    en:
      label: International law and diplomacy
      why: Treaties set what each side may lawfully do and what a settlement could look like.
      questions:
        - Which treaties apply to {subject}?
        - What does international law allow regarding {subject}?
        - What have negotiations concerning {subject} achieved?
      terms: [international law, treaty obligations, diplomacy, peace talks]
    ko:
      label: 국제법과 외교
      why: 조약은 각 당사자가 적법하게 할 수 있는 일과 타결의 틀을 정한다.
      questions:
        - "{subject}에 어떤 조약이 적용되는가?"
        - "{subject}에 관해 국제법은 무엇을 허용하는가?"
        - "{subject} 관련 협상은 어떤 성과를 냈는가?"
      terms: [국제법, 조약상 의무, 외교, 평화 협상]
    zh:
      label: 国际法与外交
      why: 条约界定各方的合法行动空间，也框定可能的解决方案。
      questions:
        - 哪些条约适用于{subject}？
        - 在{subject}问题上，国际法允许采取哪些行动？
        - 有关{subject}的谈判取得了哪些成果？
      terms: [国际法, 条约义务, 外交, 和平谈判]
  society:
    priority: medium
    families: [report, dataset, paper]
    en:
      label: Humanitarian and environmental impact
      why: Harm to people and places can outlast any deal between governments.
      questions:
        - What humanitarian problems are linked to {subject}?
        - What environmental damage could result from {subject}?
        - Which human rights abuses are linked to {subject}?
      terms: [humanitarian needs, forced displacement, human rights, environmental damage]
    ko:
      label: 인도적 피해와 환경 영향
      why: 사람과 환경이 입은 피해는 정부 간 합의 뒤에도 남는다.
      questions:
        - "{subject} 관련 인도적 문제는 무엇인가?"
        - "{subject} 때문에 어떤 환경 피해가 생길 수 있는가?"
        - "{subject} 관련 인권 침해에는 어떤 것이 있는가?"
      terms: [인도적 지원 수요, 강제 이주, 인권, 환경 피해]
    zh:
      label: 人道与环境影响
      why: 民众和环境受到的损害，在政府达成协议后仍会延续。
      questions:
        - "{subject}涉及哪些人道问题？"
        - "{subject}可能造成哪些环境损害？"
        - 哪些侵犯人权的行为与{subject}有关？
      terms: [人道需求, 流离失所, 人权, 环境损害]
  infrastructure:
    priority: medium
    families: [report, dataset, news]
    en:
      label: Geography, resources and trade routes
      why: Routes, resources and networks decide where pressure can be applied.
      questions:
        - Which trade routes are at stake in {subject}?
        - Which natural resources are at stake in {subject}?
        - Who controls the critical infrastructure linked to {subject}?
      terms: [critical infrastructure, maritime chokepoint, pipelines, undersea cables, natural resources]
    ko:
      label: 지리·자원·교역로
      why: 교통로, 자원, 통신망이 압박을 가할 수 있는 지점을 결정한다.
      questions:
        - "{subject} 관련 핵심 교역로는 어디인가?"
        - "{subject}에 어떤 천연자원이 걸려 있는가?"
        - "{subject} 관련 핵심 기반시설은 누가 통제하는가?"
      terms: [핵심 기반시설, 해상 교통로, 파이프라인, 해저 케이블, 자원 안보]
    zh:
      label: 地理、资源与贸易通道
      why: 通道、资源和网络决定了可以在何处施压。
      questions:
        - "{subject}牵涉哪些重要贸易通道？"
        - "{subject}牵涉哪些自然资源？"
        - 与{subject}相关的关键基础设施由谁控制？
      terms: [关键基础设施, 海上咽喉要道, 油气管道, 海底电缆, 战略资源]
  information:
    priority: medium
    families: [report, paper, news]
    en:
      label: Media, propaganda and disinformation
      why: Much of what is reported comes from a party with a stake in it.
      questions:
        - Which narratives do state media promote about {subject}?
        - Which claims about {subject} have been debunked?
      terms: [disinformation, state media, influence operations, press freedom]
    ko:
      label: 언론·선전·허위정보
      why: 보도의 상당 부분은 이해 당사자에게서 나온다.
      questions:
        - 관영 매체는 {subject}에 대해 어떤 주장을 펴는가?
        - "{subject}에 대한 주장 중 거짓으로 밝혀진 것은 무엇인가?"
      terms: [허위정보, 관영 매체, 영향력 공작, 언론 자유]
    zh:
      label: 媒体、宣传与虚假信息
      why: 许多报道的源头，本身就是利益相关方。
      questions:
        - 各国官方媒体如何描述{subject}？
        - 关于{subject}的哪些说法已被证伪？
      terms: [虚假信息, 官方媒体, 舆论战, 新闻自由]
