# A lens is a way of cutting any topic. `cues` is a pattern that shows the lens in a label or a text.
# `terms` find sources for it. `answers` are further words in which a passage may answer its questions.
# Each language gives the label, then the questions. The first three lenses are the starter axes.
# In double quotes, a backslash is doubled, and one that ends a line joins it to the next with nothing between.
official:
  priority: critical
  angle: origin_primary
  families: [government, standard, documentation]
  cues: official|standards?\b|regulators?|authorit|primary source|guideline|specification|공식|표준|지침|官方|标准|指南
  terms: {en: [standard, guideline], ko: [표준, 지침], zh: [标准, 指南]}
  answers: {en: [regulation, requirement, definition, certification], ko: [규정, 요건, 인증], zh: [规定, 要求, 认证]}
  en: [Official sources, "Which regulations apply to {subject}?", "Which standards or guidelines cover {subject}?"]
  ko: [공식 자료, "{subject}에 적용되는 규정은 무엇인가?", "{subject} 관련 표준이나 지침은 무엇인가?"]
  zh: [官方来源, "哪些法规适用于{subject}？", "哪些标准或指南涉及{subject}？"]
failures:
  priority: high
  angle: critical_risk
  families: [news, report, forum]
  cues: "(?<!heart )(?<!renal )(?<!kidney )fail(s|ed|ure|ing)|controvers|critic(s|ism|ise|ize)|critique\
    |counter-?(ev|arg)|\\brisks\\b|limitation|drawback|downside|complaint|\\bharms?\\b|adverse|s[ck]eptic|objection\
    |pitfall|go(es|ne)? wrong|went wrong|evidence against|논란|실패|비판|반론|반증|부작용|한계|문제점\
    |위험|争议|失败|批评|风险|局限|反对"
  terms: {en: [criticism, failure], ko: [비판, 실패], zh: [批评, 失败]}
  answers:
    en: [problem, defect, complaint, dispute, lawsuit, penalty, breach, recall, accident, delay, loss, complain]
    ko: [문제, 결함, 민원, 소송, 사고, 지연]
    zh: [问题, 缺陷, 投诉, 诉讼, 事故, 延误]
  en: [Controversies and failures, "What has gone wrong with {subject}?", "What do critics say about {subject}?"]
  ko: [논란과 실패, "{subject}에서 어떤 문제가 있었는가?", "{subject}에 대해 어떤 비판이 있는가?"]
  zh: [争议与失败, "{subject}出过什么问题？", "对{subject}有哪些批评？"]
market:
  priority: medium
  angle: practitioner_ops
  families: [report, blog, forum]
  cues: market|vendors?|suppliers?|in practice|practitioner|adoption|industry|시장|업체|실무|현장|市场|厂商|实践
  terms: {en: [market, case study], ko: [시장, 사례], zh: [市场, 案例]}
  answers: {en: [customers, vendors, users, sales, experience], ko: [고객, 업체, 판매], zh: [客户, 厂商, 销售]}
  en: [Market and practice, "How large is the market for {subject}?", "What do users report about {subject}?"]
  ko: [시장과 실무, "{subject}의 시장 규모는 얼마인가?", "{subject}에 대한 사용자 평가는 어떤가?"]
  zh: [市场与实践, "{subject}的市场规模有多大？", "用户对{subject}有哪些反馈？"]
stakeholders:
  families: [report, news]
  cues: "stakeholder|affected|households?|patients?|residents?|consumers?|tenants?|communit(y|ies)|workers\
    |이해관계|주민|환자|소비자|가구|居民|患者|消费者|利益相关"
  terms: {en: [impact on people], ko: [영향], zh: [影响]}
  en: [Who is affected, "Which groups gain from {subject}?", "Which groups lose from {subject}?"]
  ko: [영향을 받는 사람들, "{subject}의 수혜자는 어떤 집단인가?", "{subject} 때문에 어떤 집단이 손해를 보는가?"]
  zh: [受影响的人, "哪些群体因{subject}受益？", "哪些群体因{subject}受损？"]
costs:
  families: [report, dataset]
  cues: \bcosts?\b|pric(e|ing)|subsid|funding|economic|financ|\bbill(s|ing)\b|payback|비용|가격|보조금|요금|成本|价格|补贴|费用
  terms: {en: [cost, funding], ko: [비용, 보조금], zh: [成本, 补贴]}
  en: [Costs and funding, "What are the costs of {subject}?", "Who pays for {subject}?"]
  ko: [비용과 재원, "{subject}의 비용은 얼마인가?", "{subject}의 비용은 누가 부담하는가?"]
  zh: [成本与资金, "{subject}的成本是多少？", "{subject}由谁出资？"]
rules:
  families: [government, standard]
  cues: \blaws?\b|legal|regulat|\brules?\b|polic(y|ies)|complian|licen[cs]|\bpermits?\b|\btax|법률|규제|정책|제도|法规|监管|政策
  terms: {en: [regulation, law], ko: [규제, 법률], zh: [法规, 监管]}
  en: [Laws and rules, "Which laws govern {subject}?", "Which rules on {subject} are about to change?"]
  ko: [법과 제도, "{subject}에 적용되는 법률은 무엇인가?", "{subject} 관련 규정 중 곧 바뀔 것은 무엇인가?"]
  zh: [法律与规则, "哪些法律规范{subject}？", "有关{subject}的哪些规则即将改变？"]
history:
  families: [book, paper]
  cues: histor|origins?\b|evolution|decades|centur(y|ies)|역사|연혁|기원|历史|起源|演变
  terms: {en: [history], ko: [역사], zh: [历史]}
  en: [History, "What are the origins of {subject}?"]
  ko: [역사, "{subject}의 기원은 무엇인가?"]
  zh: [历史, "{subject}是如何形成的？"]
rivals:
  angle: comparative_industry
  families: [report, paper]
  cues: rivals?|alternatives?|competit|versus|\bvs\b|comparison|substitute|경쟁|대안|비교|竞争|替代|对比
  terms: {en: [alternatives, comparison], ko: [대안, 비교], zh: [替代, 对比]}
  en: [Rivals and alternatives, "What are the alternatives to {subject}?"]
  ko: [경쟁과 대안, "{subject}의 대안은 무엇인가?"]
  zh: [竞争与替代方案, "{subject}有哪些替代方案？"]
measurement:
  families: [paper, dataset]
  cues: measur|metrics?\b|methodolog|benchmark|evaluat|accuracy|\bbias|indicator|측정|지표|평가|测量|指标|评估
  terms: {en: [measurement, evaluation], ko: [측정, 평가], zh: [测量, 评估]}
  en: [Measurement and methods, "Which methods are used to evaluate {subject}?", "How reliable are the data on {subject}?"]
  ko: [측정과 방법, "{subject}의 평가에는 어떤 방법이 쓰이는가?", "{subject} 관련 자료는 얼마나 믿을 만한가?"]
  zh: [测量与方法, "用哪些方法评估{subject}？", "有关{subject}的数据有多可信？"]
regions:
  families: [government, report]
  cues: region|countr(y|ies)|international|geograph|rural|urban|\bglobal|지역|국가별|해외|地区|各国|国际
  terms: {en: [by country], ko: [해외 사례], zh: [各国]}
  en: [Regions, "How do countries differ on {subject}?"]
  ko: [지역별 차이, "{subject}의 양상은 지역마다 어떻게 다른가?"]
  zh: [地区差异, "{subject}在各地有哪些差异？"]
technology:
  families: [paper, documentation, patent]
  cues: technolog|architecture|mechanism|algorithm|hardware|how it works|기술|원리|技术|原理
  terms: {en: [technology], ko: [기술], zh: [技术]}
  en: [How it works, "What are the main components of {subject}?", "What limits the performance of {subject}?"]
  ko: [기술과 원리, "{subject}의 주요 구성 요소는 무엇인가?", "{subject}의 성능을 좌우하는 것은 무엇인가?"]
  zh: [技术原理, "{subject}由哪些部分构成？", "{subject}的性能瓶颈在哪里？"]
skills:
  families: [report, forum]
  cues: skills?\b|training|workforce|supply chain|hiring|staff|infrastructure|인력|교육|공급망|人才|培训|供应链
  terms: {en: [workforce, supply chain], ko: [인력, 공급망], zh: [人才, 供应链]}
  en: [Skills and supply, "Which skills are needed for {subject}?", "Which materials are needed for {subject}?"]
  ko: [인력과 공급, "{subject}에는 어떤 인력이 필요한가?", "{subject}에는 어떤 자재가 필요한가?"]
  zh: [人才与供给, "{subject}需要哪些人才？", "{subject}需要哪些材料？"]
ethics:
  families: [paper, government]
  cues: ethic|safety|privacy|security|fairness|equity|윤리|안전|개인정보|보안|伦理|安全|隐私
  terms: {en: [safety, ethics], ko: [안전, 윤리], zh: [安全, 伦理]}
  en: [Safety and ethics, "Which safeguards exist for {subject}?", "Which ethical questions surround {subject}?"]
  ko: [안전과 윤리, "{subject}에는 어떤 안전장치가 있는가?", "{subject}에는 어떤 윤리 쟁점이 있는가?"]
  zh: [安全与伦理, "{subject}有哪些安全保障？", "{subject}涉及哪些伦理议题？"]
environment:
  families: [paper, report]
  cues: environmental|emission|climate|carbon|pollut|sustainab|ecolog|환경|배출|탄소|环境|排放|碳
  terms: {en: [environmental impact], ko: [환경 영향], zh: [环境影响]}
  en: [Environment, "What are the environmental effects of {subject}?"]
  ko: [환경, "{subject}의 환경 영향은 어떤가?"]
  zh: [环境, "{subject}对环境有哪些影响？"]
outlook:
  families: [report, preprint]
  cues: future|forecast|outlook|trends?\b|emerging|roadmap|scenario|전망|미래|동향|未来|趋势|预测
  terms: {en: [forecast], ko: [전망], zh: [趋势]}
  en: [Outlook, "What are the forecasts for {subject}?"]
  ko: [전망, "{subject}의 전망은 어떤가?"]
  zh: [前景, "{subject}的前景如何？"]
