origin: Country risk analysis and the PMESII framework (political, military, economic, social, information, infrastructure)
has_market: false
angles:
  stakeholders:
    priority: critical
    families: [report, government, paper]
    en:
      label: Key actors, interests and alliances
      why: What each side needs and can use against the others predicts more than its statements.
      questions:
        - Who are the key actors in {subject}?
        - What strategic interests are at stake in {subject}?
        - Which alliances matter most for {subject}?
      terms: [strategic interests, foreign policy, alliances, balance of power]
    ko:
      label: 주요 행위자·이해관계·동맹
      why: 공식 발언보다 각자의 이익과 압박 수단이 행동을 더 잘 설명한다.
      questions:
        - "{subject}의 핵심 행위자는 누구인가?"
        - "{subject}에 어떤 전략적 이해관계가 걸려 있는가?"
        - "{subject}에서 가장 중요한 동맹 관계는 무엇인가?"
      terms: [전략적 이해관계, 대외 정책, 동맹, 세력 균형]
    zh:
      label: 主要行为体、利益与同盟
      why: 各方的利益和筹码，比公开表态更能预示其行动。
      questions:
        - "{subject}涉及哪些关键行为体？"
        - "{subject}牵涉哪些战略利益？"
        - 哪些同盟关系对{subject}影响最大？
      terms: [战略利益, 对外政策, 同盟关系, 力量对比]
  politics:
    priority: high
    families: [report, news, dataset]
    en:
      label: Domestic politics and stability
      why: Leaders act abroad with an eye to keeping power at home.
      questions:
        - How does domestic politics shape {subject}?
        - How stable are the governments with a stake in {subject}?
        - Which upcoming leadership changes could affect {subject}?
      terms: [political stability, elections, leadership succession, rule of law]
    ko:
      label: 국내 정치와 안정성
      why: 지도자의 대외 행동은 국내 권력 유지와 맞물려 있다.
      questions:
        - 국내 정치는 {subject}에 어떤 영향을 주는가?
        - "{subject} 관련 당사국의 정권은 얼마나 안정적인가?"
        - "{subject}에 영향을 줄 지도부 교체로는 무엇이 예상되는가?"
      terms: [정치 안정성, 선거, 권력 승계, 법치]
    zh:
      label: 国内政治与稳定性
      why: 领导人的对外行动，往往着眼于国内权力的稳固。
      questions:
        - 国内政治如何影响{subject}？
        - "{subject}所涉国家的政局有多稳定？"
        - 未来哪些领导层更替可能影响{subject}？
      terms: [政局稳定, 选举, 权力交接, 法治]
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
      label: Economy, trade and sanctions
      why: Economic dependence is both a means of pressure and the way shocks reach business.
      questions:
        - How much trade is at stake in {subject}?
        - Which sanctions have been imposed in connection with {subject}?
        - What economic risks do investors see in {subject}?
      terms: [trade dependence, economic sanctions, sovereign risk, energy security]
    ko:
      label: 경제·무역·제재
      why: 경제적 의존은 압박 수단이자 충격이 기업에 전해지는 경로다.
      questions:
        - "{subject}에 걸린 교역 규모는 얼마인가?"
        - "{subject} 관련 제재에는 어떤 것이 있는가?"
        - 투자자가 {subject}에서 우려하는 경제적 위험은 무엇인가?
      terms: [무역 의존도, 경제 제재, 국가 신용위험, 에너지 안보]
    zh:
      label: 经济、贸易与制裁
      why: 经济依赖既是施压手段，也是冲击传导至企业的渠道。
      questions:
        - "{subject}牵涉多大规模的贸易？"
        - 已实施哪些涉及{subject}的制裁？
        - "{subject}给投资者带来哪些经济风险？"
      terms: [贸易依存度, 经济制裁, 主权风险, 能源安全]
  outlook:
    priority: critical
    families: [report, news, paper]
    en:
      label: Scenarios and warning signs
      why: Decisions need a range of outcomes and a way to tell which is unfolding.
      questions:
        - What is the most likely scenario for {subject}?
        - What is the worst-case scenario for {subject}?
        - Which warning signs would signal a crisis involving {subject}?
      terms: [scenario analysis, early warning, escalation risk, risk outlook]
    ko:
      label: 시나리오와 조기 경보 신호
      why: 의사결정에는 여러 가능성과 그중 무엇이 현실화되는지 가릴 기준이 필요하다.
      questions:
        - "{subject}의 가장 유력한 향후 시나리오는 무엇인가?"
        - "{subject}에서 예상되는 최악의 시나리오는 무엇인가?"
        - "{subject} 관련 위기를 예고하는 징후는 무엇인가?"
      terms: [시나리오 분석, 조기 경보, 확전 가능성, 정세 전망]
    zh:
      label: 情景推演与预警信号
      why: 决策既要预想多种结局，也要能判断哪一种正在发生。
      questions:
        - "{subject}最可能的走向是什么？"
        - "{subject}可能出现的最坏情形是什么？"
        - 哪些迹象预示{subject}将出现危机？
      terms: [情景分析, 风险预警, 升级风险, 形势展望]
  history:
    priority: medium
    families: [book, paper, government]
    en:
      label: History, treaties and diplomacy
      why: Old grievances and commitments limit what the parties can accept now.
      questions:
        - Which historical events shaped {subject}?
        - Which treaties apply to {subject}?
        - What have negotiations concerning {subject} achieved?
      terms: [historical background, territorial claims, peace talks, international law, diplomacy]
    ko:
      label: 역사적 배경·조약·외교
      why: 과거의 앙금과 약속이 지금 받아들일 수 있는 범위를 제한한다.
      questions:
        - "{subject}의 배경이 된 역사적 사건은 무엇인가?"
        - "{subject}에 어떤 조약이 적용되는가?"
        - "{subject} 관련 협상은 어떤 성과를 냈는가?"
      terms: [역사적 배경, 영유권 주장, 평화 협상, 국제법, 외교적 중재]
    zh:
      label: 历史根源、条约与外交
      why: 旧怨和既有承诺，限定了各方如今能接受什么。
      questions:
        - 哪些历史事件塑造了{subject}的现状？
        - 哪些条约适用于{subject}？
        - 涉及{subject}的谈判取得了哪些成果？
      terms: [历史渊源, 领土主张, 和平谈判, 国际法, 外交斡旋]
  society:
    priority: medium
    families: [report, dataset, paper]
    en:
      label: Society and humanitarian conditions
      why: Social divisions and hardship can outlast any deal between governments.
      questions:
        - What humanitarian problems are linked to {subject}?
        - What do opinion polls show about {subject}?
        - Which social divisions shape {subject}?
      terms: [public opinion, ethnic tensions, humanitarian needs, forced displacement, human rights]
    ko:
      label: 사회 여건과 인도적 상황
      why: 사회 갈등과 생활고는 정부 간 합의 뒤에도 남는다.
      questions:
        - "{subject} 관련 인도적 문제는 무엇인가?"
        - "{subject}에 대한 여론조사 결과는 어떠한가?"
        - "{subject}에 영향을 주는 사회적 갈등은 무엇인가?"
      terms: [여론, 민족 갈등, 인도적 위기, 난민, 인권]
    zh:
      label: 社会状况与人道局势
      why: 社会裂痕和民生困境，不会随政府间的协议而消失。
      questions:
        - "{subject}涉及哪些人道问题？"
        - 关于{subject}的民调结果如何？
        - 哪些社会矛盾影响着{subject}？
      terms: [民意, 族群矛盾, 人道危机, 难民, 人权]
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
