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
        - For “{topic}”, which states and groups matter, what do they want, and what will they not concede?
        - Which allies and outside powers back them, and how firm is that support?
      terms: [strategic interests, foreign policy, alliances, balance of power]
    ko:
      label: 주요 행위자·이해관계·동맹
      why: 공식 발언보다 각자의 이익과 압박 수단이 행동을 더 잘 설명한다.
      questions:
        - “{topic}”에서 핵심 국가와 세력은 누구이며 무엇을 원하고 무엇을 양보할 수 없는가?
        - 어떤 동맹국과 역외 강대국이 이들을 지원하며 그 지원은 얼마나 확고한가?
      terms: [전략적 이해관계, 대외 정책, 동맹, 세력 균형]
    zh:
      label: 主要行为体、利益与同盟
      why: 各方的利益和筹码，比公开表态更能预示其行动。
      questions:
        - 就“{topic}”而言，关键国家和势力有哪些，各自的诉求和底线是什么？
        - 哪些盟友和域外大国提供支持，支持有多坚定？
      terms: [战略利益, 对外政策, 同盟关系, 力量对比]
  politics:
    priority: high
    families: [report, news, dataset]
    en:
      label: Domestic politics and stability
      why: Leaders act abroad with an eye to keeping power at home.
      questions:
        - For “{topic}”, who really takes the decisions, and how secure is their hold on power?
        - Which elections, successions, protests or institutional weaknesses could change course?
      terms: [political stability, elections, leadership succession, rule of law]
    ko:
      label: 국내 정치와 안정성
      why: 지도자의 대외 행동은 국내 권력 유지와 맞물려 있다.
      questions:
        - “{topic}”에서 실제 결정권자는 누구이며 권력 기반은 얼마나 탄탄한가?
        - 어떤 선거, 권력 승계, 시위, 제도적 취약성이 노선을 바꿀 수 있는가?
      terms: [정치 안정성, 선거, 권력 승계, 법치]
    zh:
      label: 国内政治与稳定性
      why: 领导人的对外行动，往往着眼于国内权力的稳固。
      questions:
        - 就“{topic}”而言，真正的决策者是谁，其权力基础是否稳固？
        - 哪些选举、权力交接、抗议或制度弱点可能改变政策走向？
      terms: [政局稳定, 选举, 权力交接, 法治]
  security:
    priority: high
    families: [report, dataset, news]
    en:
      label: Military balance and security threats
      why: Capability sets the limits of what any side can credibly threaten.
      questions:
        - For “{topic}”, which forces and armed groups are involved, and what can they sustain?
        - Where could violence start or escalate, and what deters it?
      terms: [military balance, defence spending, deterrence, armed conflict]
    ko:
      label: 군사력 균형과 안보 위협
      why: 위협의 신빙성은 실제 군사 능력에 달려 있다.
      questions:
        - “{topic}”에서 관련된 군대와 무장 세력은 누구이며 작전 지속 능력은 어떠한가?
        - 충돌이 일어나거나 확대될 수 있는 곳은 어디이며 무엇이 이를 억제하는가?
      terms: [군사력 균형, 국방비, 억제력, 무력 충돌]
    zh:
      label: 军力对比与安全威胁
      why: 威胁是否可信，取决于实际能力。
      questions:
        - 就“{topic}”而言，涉及哪些军队和武装组织，其持续作战能力如何？
        - 冲突可能在何处爆发或升级，有哪些威慑因素？
      terms: [军力对比, 国防开支, 威慑, 武装冲突]
  economy:
    priority: high
    families: [dataset, report, government]
    en:
      label: Economy, trade and sanctions
      why: Economic dependence is both a means of pressure and the way shocks reach business.
      questions:
        - For “{topic}”, how sound are growth, debt and currency, and who depends on whom for trade and energy?
        - Which sanctions or controls apply, and what do they cost firms and investors?
      terms: [trade dependence, economic sanctions, sovereign risk, energy security]
    ko:
      label: 경제·무역·제재
      why: 경제적 의존은 압박 수단이자 충격이 기업에 전해지는 경로다.
      questions:
        - “{topic}”에서 관련국의 성장, 부채, 통화 여건은 어떠하며 무역과 에너지는 누가 누구에게 의존하는가?
        - 어떤 제재나 통제가 적용되며 기업과 투자자의 부담은 얼마인가?
      terms: [무역 의존도, 경제 제재, 국가 신용위험, 에너지 안보]
    zh:
      label: 经济、贸易与制裁
      why: 经济依赖既是施压手段，也是冲击传导至企业的渠道。
      questions:
        - 就“{topic}”而言，相关国家的增长、债务和汇率是否稳健，贸易和能源上谁依赖谁？
        - 有哪些制裁或管制，给企业和投资者带来多大代价？
      terms: [贸易依存度, 经济制裁, 主权风险, 能源安全]
  outlook:
    priority: critical
    families: [report, news, paper]
    en:
      label: Scenarios and warning signs
      why: Decisions need a range of outcomes and a way to tell which is unfolding.
      questions:
        - For “{topic}”, what are the most likely and the most damaging paths over the next one to five years?
        - Which observable events would signal each, and who would be most exposed?
      terms: [scenario analysis, early warning, escalation risk, risk outlook]
    ko:
      label: 시나리오와 조기 경보 신호
      why: 의사결정에는 여러 가능성과 그중 무엇이 현실화되는지 가릴 기준이 필요하다.
      questions:
        - “{topic}”에 관해 향후 1~5년간 가장 유력한 시나리오와 최악의 시나리오는 무엇인가?
        - 각각을 알리는 징후는 무엇이며 누가 가장 큰 타격을 받는가?
      terms: [시나리오 분석, 조기 경보, 확전 가능성, 정세 전망]
    zh:
      label: 情景推演与预警信号
      why: 决策既要预想多种结局，也要能判断哪一种正在发生。
      questions:
        - 就“{topic}”而言，未来一至五年最可能和最坏的情景是什么？
        - 各情景有哪些可观察的先兆，谁受冲击最大？
      terms: [情景分析, 风险预警, 升级风险, 形势展望]
  history:
    priority: medium
    families: [book, paper, government]
    en:
      label: History, treaties and diplomacy
      why: Old grievances and commitments limit what the parties can accept now.
      questions:
        - For “{topic}”, which past events and rival claims shape today's positions?
        - Which treaties, rulings and negotiations apply, and which have been honoured?
      terms: [historical background, territorial claims, peace talks, international law, diplomacy]
    ko:
      label: 역사적 배경·조약·외교
      why: 과거의 앙금과 약속이 지금 받아들일 수 있는 범위를 제한한다.
      questions:
        - “{topic}”에서 현재의 입장을 만든 과거 사건과 상충하는 주장은 무엇인가?
        - 관련 조약, 판결, 협상은 무엇이며 그중 무엇이 지켜졌는가?
      terms: [역사적 배경, 영유권 주장, 평화 협상, 국제법, 외교적 중재]
    zh:
      label: 历史根源、条约与外交
      why: 旧怨和既有承诺，限定了各方如今能接受什么。
      questions:
        - 就“{topic}”而言，哪些历史事件和对立主张塑造了各方今天的立场？
        - 涉及哪些条约、裁决和谈判，其中哪些得到了遵守？
      terms: [历史渊源, 领土主张, 和平谈判, 国际法, 外交斡旋]
  society:
    priority: medium
    families: [report, dataset, paper]
    en:
      label: Society and humanitarian conditions
      why: Social divisions and hardship can outlast any deal between governments.
      questions:
        - For “{topic}”, which ethnic, religious and demographic pressures matter, and what does the public want?
        - How are civilians affected in safety, rights and livelihood, and how many are displaced?
      terms: [public opinion, ethnic tensions, humanitarian needs, forced displacement, human rights]
    ko:
      label: 사회 여건과 인도적 상황
      why: 사회 갈등과 생활고는 정부 간 합의 뒤에도 남는다.
      questions:
        - “{topic}”에서 중요한 민족·종교·인구 요인은 무엇이며 여론은 어떠한가?
        - 주민의 안전, 인권, 생계는 어떤 영향을 받으며 피란민은 얼마나 되는가?
      terms: [여론, 민족 갈등, 인도적 위기, 난민, 인권]
    zh:
      label: 社会状况与人道局势
      why: 社会裂痕和民生困境，不会随政府间的协议而消失。
      questions:
        - 就“{topic}”而言，哪些民族、宗教和人口因素最为关键，民意如何？
        - 平民的安全、权利和生计受到什么影响，有多少人流离失所？
      terms: [民意, 族群矛盾, 人道危机, 难民, 人权]
  infrastructure:
    priority: medium
    families: [report, dataset, news]
    en:
      label: Geography, resources and trade routes
      why: Routes, resources and networks decide where pressure can be applied.
      questions:
        - For “{topic}”, which sea lanes, ports, pipelines, cables and resources are strategic?
        - Who controls them, and how readily could they be cut or bypassed?
      terms: [critical infrastructure, maritime chokepoint, pipelines, undersea cables, natural resources]
    ko:
      label: 지리·자원·교역로
      why: 교통로, 자원, 통신망이 압박을 가할 수 있는 지점을 결정한다.
      questions:
        - “{topic}”에서 전략적으로 중요한 해로, 항만, 파이프라인, 케이블, 자원은 무엇인가?
        - 누가 이를 통제하며 차단하거나 우회하기는 얼마나 쉬운가?
      terms: [핵심 기반시설, 해상 교통로, 파이프라인, 해저 케이블, 자원 안보]
    zh:
      label: 地理、资源与贸易通道
      why: 通道、资源和网络决定了可以在何处施压。
      questions:
        - 就“{topic}”而言，哪些航道、港口、管道、电缆和资源具有战略意义？
        - 由谁控制，是否容易被切断或绕开？
      terms: [关键基础设施, 海上咽喉要道, 油气管道, 海底电缆, 战略资源]
  information:
    priority: medium
    families: [report, paper, news]
    en:
      label: Media, propaganda and disinformation
      why: Much of what is reported comes from a party with a stake in it.
      questions:
        - For “{topic}”, which narratives does each side promote, and through which outlets?
        - Which key claims have been independently verified or disproved?
      terms: [disinformation, state media, influence operations, press freedom]
    ko:
      label: 언론·선전·허위정보
      why: 보도의 상당 부분은 이해 당사자에게서 나온다.
      questions:
        - “{topic}”에 관해 각 진영은 어떤 매체로 어떤 서사를 퍼뜨리는가?
        - 핵심 주장 중 독립적으로 검증되거나 반박된 것은 무엇인가?
      terms: [허위정보, 관영 매체, 영향력 공작, 언론 자유]
    zh:
      label: 媒体、宣传与虚假信息
      why: 许多报道的源头，本身就是利益相关方。
      questions:
        - 关于“{topic}”，各方通过哪些媒体传播怎样的叙事？
        - 哪些关键说法已被独立证实或证伪？
      terms: [虚假信息, 官方媒体, 舆论战, 新闻自由]
