origin: The historical method (source criticism and historiography) and the historical thinking concepts of Peter Seixas and Tom Morton
has_market: false
angles:
  causes:
    priority: critical
    families: [book, paper]
    en:
      label: Causes and historical context
      why: A trigger explains little without the conditions that gave it force.
      questions:
        - What were the underlying causes of {subject}?
        - Which events led directly to {subject}?
        - Which economic conditions gave rise to {subject}?
      terms: [origins, underlying causes, historical context, contingency]
    ko:
      label: 원인과 시대적 배경
      why: 직접적 계기는 그 바탕이 된 조건과 함께 보아야 이해된다.
      questions:
        - "{subject}의 근본 원인은 무엇이었는가?"
        - "{subject}의 직접적 계기는 무엇이었는가?"
        - "{subject}의 경제적 배경은 무엇이었는가?"
      terms: [기원, 구조적 원인, 시대적 배경, 직접적 계기]
    zh:
      label: 成因与时代背景
      why: 离开深层条件，导火索本身解释不了什么。
      questions:
        - "{subject}的深层原因是什么？"
        - "{subject}的直接起因是什么？"
        - "{subject}有怎样的经济背景？"
      terms: [起源, 深层原因, 历史背景, 导火索]
  evidence:
    priority: critical
    families: [book, paper, government]
    en:
      label: Primary sources and their reliability
      why: Every record was made by someone with a purpose, and much was never recorded.
      questions:
        - Which primary sources document {subject}?
        - How reliable are the surviving accounts of {subject}?
        - What is missing from the records of {subject}?
      terms: [primary sources, archives, source criticism, eyewitness accounts]
    ko:
      label: 1차 사료와 신빙성
      why: 모든 기록에는 작성자의 의도가 있고 기록되지 않은 일도 많다.
      questions:
        - "{subject}에 관한 1차 사료에는 무엇이 있는가?"
        - "{subject}에 관한 현존 기록은 얼마나 믿을 만한가?"
        - "{subject}에 관한 기록에서 빠진 것은 무엇인가?"
      terms: [1차 사료, 사료 비판, 기록물, 구술 증언]
    zh:
      label: 原始史料及其可信度
      why: 任何记载都有作者的用意，而许多事从未留下记载。
      questions:
        - 关于{subject}有哪些原始史料？
        - 关于{subject}的现存记载有多可信？
        - 关于{subject}的记载有哪些缺失？
      terms: [原始史料, 档案, 史料考证, 口述史料]
  history:
    priority: high
    families: [book, paper]
    en:
      label: Timeline and turning points
      why: The order of events limits which explanations are possible.
      questions:
        - What were the key events in the history of {subject}?
        - What was the turning point for {subject}?
        - When did {subject} begin?
      terms: [chronology, timeline, turning point, periodisation]
    ko:
      label: 전개 과정과 전환점
      why: 사건의 순서를 알아야 가능한 설명을 가려낼 수 있다.
      questions:
        - "{subject}의 주요 사건은 무엇인가?"
        - "{subject}의 전환점은 무엇이었는가?"
        - "{subject}의 시작 시기는 언제인가?"
      terms: [연표, 전개 과정, 전환점, 시대 구분]
    zh:
      label: 历史进程与转折点
      why: 事件的先后顺序，限定了哪些解释能够成立。
      questions:
        - "{subject}经历了哪些重大事件？"
        - "{subject}的转折点是什么？"
        - "{subject}始于何时？"
      terms: [大事年表, 历史进程, 转折点, 历史分期]
  stakeholders:
    priority: high
    families: [book, paper]
    en:
      label: Key actors, institutions and motives
      why: People acted on what they knew and believed then, without knowing the outcome.
      questions:
        - Who were the key figures in {subject}?
        - What motivated the people behind {subject}?
        - Which institutions shaped the course of {subject}?
      terms: [biography, correspondence, memoirs, political factions, institutions]
    ko:
      label: 주요 인물·기관과 동기
      why: 당사자들은 결말을 모른 채 당시의 지식과 신념에 따라 행동했다.
      questions:
        - "{subject}의 핵심 인물은 누구였는가?"
        - "{subject} 주도 세력의 동기는 무엇이었는가?"
        - 어떤 기관이 {subject}의 전개를 좌우했는가?
      terms: [평전, 서한, 회고록, 주도 세력, 통치 기구]
    zh:
      label: 关键人物、机构及其动机
      why: 当事人不知结局，只能依当时的认知和信念行事。
      questions:
        - "{subject}的关键人物有哪些？"
        - "{subject}的主导者出于什么动机？"
        - 哪些机构左右了{subject}的进程？
      terms: [人物传记, 书信, 回忆录, 政治派别, 统治机构]
  impact:
    priority: high
    families: [book, paper, dataset]
    en:
      label: Consequences and legacy
      why: Significance lies in what changed, for how many and for how long.
      questions:
        - What were the long-term consequences of {subject}?
        - What were the immediate effects of {subject}?
        - What is the legacy of {subject} today?
      terms: [aftermath, long-term effects, historical legacy, continuity and change]
    ko:
      label: 결과와 역사적 영향
      why: 역사적 의의는 변화의 깊이, 범위, 지속 기간으로 가늠한다.
      questions:
        - "{subject}의 장기적 영향은 무엇이었는가?"
        - "{subject} 때문에 곧바로 달라진 것은 무엇인가?"
        - 오늘날 남아 있는 {subject}의 유산은 무엇인가?
      terms: [역사적 의의, 장기적 영향, 역사적 유산, 연속과 단절]
    zh:
      label: 后果与历史影响
      why: 历史意义取决于变化的深度、广度和持久程度。
      questions:
        - "{subject}产生了哪些长期影响？"
        - "{subject}带来了哪些直接后果？"
        - "{subject}给今天留下了什么遗产？"
      terms: [历史意义, 长期影响, 历史遗产, 延续与变迁]
  historiography:
    priority: high
    families: [paper, book]
    en:
      label: Debates among historians
      why: The familiar account may be one that specialists have since revised.
      questions:
        - What do historians disagree about regarding {subject}?
        - How has new evidence changed historians' view of {subject}?
      terms: [historiography, historical debate, reassessment, new evidence]
    ko:
      label: 역사학계의 논쟁
      why: 널리 알려진 설명이 학계에서는 이미 수정된 것일 수 있다.
      questions:
        - "{subject}에 대한 역사학계의 쟁점은 무엇인가?"
        - 새 사료는 {subject}에 대한 통설을 어떻게 바꾸었는가?
      terms: [연구사, 학설, 재평가, 신출 사료]
    zh:
      label: 史学争论
      why: 人们熟知的说法，可能早已被学界修正。
      questions:
        - 史学界对{subject}有哪些分歧？
        - 新史料如何改变了对{subject}的认识？
      terms: [学术史, 研究综述, 史学争鸣, 新史料]
  economy:
    priority: medium
    families: [book, paper, dataset]
    en:
      label: Economy, society and everyday life
      why: Prices, taxes and livelihoods explain much that accounts of leaders leave out.
      questions:
        - What was the state of the economy at the time of {subject}?
        - Which social groups gained from {subject}?
        - How did everyday life change with {subject}?
      terms: [economic history, public finance, social structure, living standards]
    ko:
      label: 경제·사회와 민중의 삶
      why: 물가, 조세, 생계는 지도자 중심의 서술이 놓치는 많은 것을 설명한다.
      questions:
        - "{subject} 당시 경제 상황은 어떠했는가?"
        - "{subject}에서 이득을 본 계층은 누구인가?"
        - "{subject} 때문에 민중의 일상은 어떻게 달라졌는가?"
      terms: [경제사, 국가 재정, 사회 구조, 생활 수준]
    zh:
      label: 经济、社会与民众生活
      why: 物价、赋税和生计，能解释以领袖为中心的叙述所遗漏的许多问题。
      questions:
        - "{subject}时期的经济状况如何？"
        - 哪些社会阶层从{subject}中获益？
        - "{subject}使民众的日常生活发生了哪些变化？"
      terms: [经济史, 国家财政, 社会结构, 生活水平]
  comparison:
    priority: medium
    families: [book, paper]
    en:
      label: Foreign powers and parallels elsewhere
      why: Comparison shows what was particular to one place and what was a wider pattern.
      questions:
        - How did {subject} differ from similar cases elsewhere?
        - How did events abroad shape {subject}?
        - What role did foreign powers play in {subject}?
      terms: [comparative history, global history, transnational history, foreign relations]
    ko:
      label: 외부 세력과 다른 지역의 유사 사례
      why: 비교해야 고유한 특징과 보편적 흐름을 구별할 수 있다.
      questions:
        - 다른 지역 사례와 구별되는 {subject}의 특징은 무엇인가?
        - 국제 정세는 {subject}에 어떤 영향을 주었는가?
        - "{subject}에서 외부 세력은 어떤 역할을 했는가?"
      terms: [비교사, 지구사, 교류사, 대외 관계]
    zh:
      label: 外部势力与其他地区的类似事例
      why: 通过比较，才能分清一地的特性与普遍的趋势。
      questions:
        - "{subject}与其他地区的类似案例有何不同？"
        - 国际局势如何影响了{subject}？
        - 外部势力在{subject}中扮演了什么角色？
      terms: [比较史, 全球史, 交流史, 对外关系]
  equity:
    priority: medium
    families: [book, paper]
    en:
      label: Ordinary people's experience
      why: Records kept by the powerful leave out most of those who lived through events.
      questions:
        - How did ordinary people experience {subject}?
        - How did {subject} affect women?
        - Which groups suffered most from {subject}?
      terms: [social history, oral history, everyday life, history from below]
    ko:
      label: 보통 사람들의 경험
      why: 권력자가 남긴 기록에는 그 시대를 산 대다수가 빠져 있다.
      questions:
        - "{subject} 당시 보통 사람들의 삶은 어떠했는가?"
        - "{subject} 때문에 여성의 삶은 어떻게 달라졌는가?"
        - "{subject} 때문에 가장 큰 고통을 겪은 집단은 누구인가?"
      terms: [사회사, 구술사, 생활사, 민중사]
    zh:
      label: 普通人的经历
      why: 当权者留下的记录，遗漏了大多数亲历者。
      questions:
        - 普通人在{subject}中有怎样的经历？
        - "{subject}对女性有何影响？"
        - 哪些群体因{subject}受害最深？
      terms: [社会史, 口述史, 日常生活史, 民间文献]
  memory:
    priority: medium
    families: [book, paper, news]
    en:
      label: Public memory and myths
      why: How the past is remembered often serves present purposes.
      questions:
        - How do people remember {subject} today?
        - What are the common myths about {subject}?
        - How do school textbooks portray {subject}?
      terms: [collective memory, commemoration, historical myth, history textbooks]
    ko:
      label: 집단 기억과 통념
      why: 과거를 기억하는 방식에는 현재의 목적이 반영되곤 한다.
      questions:
        - 오늘날 {subject}에 대한 대중의 기억은 어떠한가?
        - "{subject}에 대한 흔한 오해는 무엇인가?"
        - 교과서는 {subject}에 대해 어떻게 서술하는가?
      terms: [집단 기억, 기념 사업, 역사 인식, 역사 교과서]
    zh:
      label: 集体记忆与流行误解
      why: 如何记忆过去，常常服务于当下的目的。
      questions:
        - 今天人们如何记忆{subject}？
        - 关于{subject}有哪些常见误解？
        - 教科书如何讲述{subject}？
      terms: [集体记忆, 纪念活动, 历史叙事, 历史教科书]
