origin: The historical method (source criticism and historiography) and the historical thinking concepts of Peter Seixas and Tom Morton
has_market: false
angles:
  history:
    priority: high
    families: [book, paper]
    en:
      label: Chronology and turning points
      why: The order of events limits which explanations are possible.
      questions:
        - For “{topic}”, what happened, when and where, and which dates are uncertain?
        - Which moments changed the course of events, and what else could have happened then?
      terms: [chronology, timeline, turning point, periodisation]
    ko:
      label: 전개 과정과 전환점
      why: 사건의 순서를 알아야 가능한 설명을 가려낼 수 있다.
      questions:
        - “{topic}”에 관해 언제 어디서 무슨 일이 있었으며 연대가 불확실한 부분은 어디인가?
        - 흐름을 바꾼 국면은 언제였고 당시 어떤 다른 가능성이 있었는가?
      terms: [연표, 전개 과정, 전환점, 시대 구분]
    zh:
      label: 历史进程与转折点
      why: 事件的先后顺序，限定了哪些解释能够成立。
      questions:
        - 关于“{topic}”，何时何地发生了什么，哪些年代尚无定论？
        - 哪些时刻改变了进程，当时还有哪些可能？
      terms: [大事年表, 历史进程, 转折点, 历史分期]
  causes:
    priority: critical
    families: [book, paper]
    en:
      label: Causes and historical context
      why: A trigger explains little without the conditions that gave it force.
      questions:
        - For “{topic}”, which political, economic and cultural conditions and which immediate triggers were at work?
        - How do historians weigh these against individual choice and chance?
      terms: [origins, underlying causes, historical context, contingency]
    ko:
      label: 원인과 시대적 배경
      why: 직접적 계기는 그 바탕이 된 조건과 함께 보아야 이해된다.
      questions:
        - “{topic}”의 정치·경제·문화적 배경과 직접적 계기는 무엇이었는가?
        - 역사가들은 구조적 요인, 개인의 선택, 우연의 비중을 어떻게 보는가?
      terms: [기원, 구조적 원인, 시대적 배경, 직접적 계기]
    zh:
      label: 成因与时代背景
      why: 离开深层条件，导火索本身解释不了什么。
      questions:
        - 就“{topic}”而言，有哪些政治、经济、文化背景和直接诱因？
        - 史家如何权衡结构性因素、个人抉择与偶然性？
      terms: [起源, 深层原因, 历史背景, 导火索]
  evidence:
    priority: critical
    families: [book, paper, government]
    en:
      label: Primary sources and their reliability
      why: Every record was made by someone with a purpose, and much was never recorded.
      questions:
        - For “{topic}”, which documents, testimony and material remains survive, and who produced them and why?
        - Where do independent sources agree, and what is missing or of doubtful authenticity?
      terms: [primary sources, archives, source criticism, eyewitness accounts]
    ko:
      label: 1차 사료와 신빙성
      why: 모든 기록에는 작성자의 의도가 있고 기록되지 않은 일도 많다.
      questions:
        - “{topic}”에 관해 어떤 문서, 증언, 유물이 남아 있으며 누가 왜 만들었는가?
        - 서로 독립된 사료가 일치하는 부분은 어디이며 누락되거나 진위가 의심되는 것은 무엇인가?
      terms: [1차 사료, 사료 비판, 기록물, 구술 증언]
    zh:
      label: 原始史料及其可信度
      why: 任何记载都有作者的用意，而许多事从未留下记载。
      questions:
        - 关于“{topic}”，现存哪些文献、证言和实物，由谁因何形成？
        - 独立史料在哪些方面可以互证，哪些缺失或真伪存疑？
      terms: [原始史料, 档案, 史料考证, 口述史料]
  stakeholders:
    priority: high
    families: [book, paper]
    en:
      label: Key figures, groups and their motives
      why: People acted on what they knew and believed then, without knowing the outcome.
      questions:
        - For “{topic}”, which people, groups and institutions shaped events, and what did they want?
        - What did they know at the time, and which choices were open to them?
      terms: [biography, correspondence, memoirs, political factions]
    ko:
      label: 주요 인물·세력과 동기
      why: 당사자들은 결말을 모른 채 당시의 지식과 신념에 따라 행동했다.
      questions:
        - “{topic}”에서 흐름을 주도한 인물, 세력, 기관은 누구이며 무엇을 원했는가?
        - 그들은 당시 무엇을 알았고 어떤 선택지가 있었는가?
      terms: [평전, 서한, 회고록, 주도 세력]
    zh:
      label: 关键人物、群体及其动机
      why: 当事人不知结局，只能依当时的认知和信念行事。
      questions:
        - 就“{topic}”而言，哪些人物、群体和机构左右了局势，各有何诉求？
        - 他们当时知道什么，面临哪些选择？
      terms: [人物传记, 书信, 回忆录, 政治派别]
  impact:
    priority: high
    families: [book, paper, dataset]
    en:
      label: Consequences and legacy
      why: Significance lies in what changed, for how many and for how long.
      questions:
        - For “{topic}”, what changed at once, and what only over generations?
        - What stayed the same, and which effects can still be traced today?
      terms: [aftermath, long-term effects, historical legacy, continuity and change]
    ko:
      label: 결과와 역사적 영향
      why: 역사적 의의는 변화의 깊이, 범위, 지속 기간으로 가늠한다.
      questions:
        - “{topic}”에서 곧바로 나타난 변화와 여러 세대에 걸친 변화는 무엇인가?
        - 바뀌지 않은 것은 무엇이며 오늘날까지 이어지는 영향은 무엇인가?
      terms: [역사적 의의, 장기적 영향, 역사적 유산, 연속과 단절]
    zh:
      label: 后果与历史影响
      why: 历史意义取决于变化的深度、广度和持久程度。
      questions:
        - 就“{topic}”而言，哪些变化立即显现，哪些历经数代才发生？
        - 什么延续未变，哪些影响至今可见？
      terms: [历史意义, 长期影响, 历史遗产, 延续与变迁]
  historiography:
    priority: medium
    families: [paper, book]
    en:
      label: How historians' interpretations differ
      why: The familiar account may be one that specialists have since revised.
      questions:
        - For “{topic}”, what are the main schools of interpretation, and on what evidence does each rest?
        - How have new archives or methods changed the prevailing view?
      terms: [historiography, historical debate, reassessment, new evidence]
    ko:
      label: 학계의 해석과 연구사
      why: 널리 알려진 설명이 학계에서는 이미 수정된 것일 수 있다.
      questions:
        - “{topic}”에 관해 어떤 학설이 있으며 각각의 근거는 무엇인가?
        - 새로운 사료나 방법론은 통설을 어떻게 바꾸었는가?
      terms: [연구사, 학설, 재평가, 신출 사료]
    zh:
      label: 史学解释与学术分歧
      why: 人们熟知的说法，可能早已被学界修正。
      questions:
        - 关于“{topic}”，有哪些主要学说，各自依据什么？
        - 新史料或新方法如何改变了通说？
      terms: [学术史, 研究综述, 史学争鸣, 新史料]
  equity:
    priority: medium
    families: [book, paper]
    en:
      label: Ordinary people's experience
      why: Records kept by the powerful leave out most of those who lived through events.
      questions:
        - For “{topic}”, how did experience differ by class, sex, ethnicity and region?
        - What do the accounts of the poor, the defeated or the colonised add?
      terms: [social history, oral history, everyday life, history from below]
    ko:
      label: 보통 사람들의 경험
      why: 권력자가 남긴 기록에는 그 시대를 산 대다수가 빠져 있다.
      questions:
        - “{topic}”에서 사람들의 경험은 계층, 성별, 민족, 지역에 따라 어떻게 달랐는가?
        - 빈민, 패자, 피식민자의 기록은 무엇을 더 알려 주는가?
      terms: [사회사, 구술사, 생활사, 민중사]
    zh:
      label: 普通人的经历
      why: 当权者留下的记录，遗漏了大多数亲历者。
      questions:
        - 就“{topic}”而言，不同阶层、性别、族群和地区的人经历有何不同？
        - 贫民、战败者或被殖民者的叙述提供了哪些补充？
      terms: [社会史, 口述史, 日常生活史, 民间文献]
  memory:
    priority: medium
    families: [book, paper, news]
    en:
      label: Public memory and myths
      why: How the past is remembered often serves present purposes.
      questions:
        - For “{topic}”, what story do textbooks, memorials and popular culture tell, and who shaped it?
        - Which common beliefs do the sources fail to support?
      terms: [collective memory, commemoration, historical myth, history textbooks]
    ko:
      label: 집단 기억과 통념
      why: 과거를 기억하는 방식에는 현재의 목적이 반영되곤 한다.
      questions:
        - “{topic}”에 관해 교과서, 기념물, 대중문화는 무엇을 전하며 누가 그 서사를 만들었는가?
        - 사료로 뒷받침되지 않는 통념은 무엇인가?
      terms: [집단 기억, 기념 사업, 역사 인식, 역사 교과서]
    zh:
      label: 集体记忆与流行误解
      why: 如何记忆过去，常常服务于当下的目的。
      questions:
        - 关于“{topic}”，教科书、纪念设施和大众文化如何讲述，这种叙事由谁塑造？
        - 哪些流行说法缺乏史料支持？
      terms: [集体记忆, 纪念活动, 历史叙事, 历史教科书]
  comparison:
    priority: medium
    families: [book, paper]
    en:
      label: Parallels and links with other regions
      why: Comparison shows what was particular to one place and what was a wider pattern.
      questions:
        - For “{topic}”, which comparable cases ended differently, and why?
        - How did trade, migration, war or ideas from elsewhere shape events?
      terms: [comparative history, global history, transnational history]
    ko:
      label: 다른 지역과의 비교와 연관
      why: 비교해야 고유한 특징과 보편적 흐름을 구별할 수 있다.
      questions:
        - “{topic}”에 관해 조건은 비슷했지만 결과가 달랐던 사례는 무엇이며 그 이유는 무엇인가?
        - 외부의 교역, 이주, 전쟁, 사상은 어떤 영향을 주었는가?
      terms: [비교사, 지구사, 교류사]
    zh:
      label: 跨地区比较与联系
      why: 通过比较，才能分清一地的特性与普遍的趋势。
      questions:
        - 就“{topic}”而言，哪些相似案例结局不同，原因何在？
        - 外部的贸易、移民、战争或思想产生了什么影响？
      terms: [比较史, 全球史, 交流史]
