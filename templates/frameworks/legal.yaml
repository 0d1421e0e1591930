origin: The IRAC method of legal analysis (issue, rule, application, conclusion) and comparative law
has_market: false
angles:
  regulation:
    priority: critical
    families: [government, book]
    en:
      label: Governing law and jurisdiction
      why: The answer depends on whose law applies and which version was in force.
      questions:
        - For “{topic}”, what is the precise legal issue, and which statutes, regulations or treaties govern it?
        - Whom do they cover, where and from when, and which prevails in a conflict?
      terms: [statutory provisions, governing law, jurisdiction, scope of application]
    ko:
      label: 적용 법령과 관할
      why: 어느 나라의 어느 시점 법이 적용되는지에 따라 결론이 달라진다.
      questions:
        - “{topic}”의 법적 쟁점은 정확히 무엇이며 어떤 법률, 하위 법령, 조약이 적용되는가?
        - 인적·장소적·시간적 적용 범위는 어떠하며 충돌하면 무엇이 우선하는가?
      terms: [관련 법령, 준거법, 재판 관할, 적용 범위]
    zh:
      label: 适用法律与管辖
      why: 适用何地、何时的法律，决定了问题的答案。
      questions:
        - 就“{topic}”而言，法律争点究竟是什么，适用哪些法律、法规或条约？
        - 其对人、空间和时间效力如何，发生冲突时何者优先？
      terms: [法律规定, 准据法, 管辖权, 适用范围]
  case-law:
    priority: critical
    families: [government, paper, book]
    en:
      label: Case law and interpretation
      why: A provision means in practice what the courts have held it to mean.
      questions:
        - For “{topic}”, which decisions lead, and on what facts and reasoning?
        - Are they binding and still good law, and where are courts divided?
      terms: [case law, precedent, statutory interpretation, appellate decision]
    ko:
      label: 판례와 법 해석
      why: 조문의 실제 의미는 법원의 해석으로 정해진다.
      questions:
        - “{topic}”에 관해 주요 판례는 무엇이며 사실관계와 판단 근거는 어떠한가?
        - 그 판례는 지금도 유지되며 법원의 판단이 엇갈리는 지점은 어디인가?
      terms: [대법원 판례, 판결 요지, 법령 해석, 하급심 판결]
    zh:
      label: 判例与法律解释
      why: 条文的实际含义，取决于法院如何解释。
      questions:
        - 关于“{topic}”，有哪些重要判例，其事实和裁判理由是什么？
        - 这些判例有无约束力、是否仍然适用，法院在哪些问题上存在分歧？
      terms: [指导性案例, 裁判要旨, 司法解释, 类案检索]
  legal-test:
    priority: high
    families: [government, book, paper]
    en:
      label: Scope, legal tests and burden of proof
      why: Most disputes turn on whether one element can be proved on the facts.
      questions:
        - For “{topic}”, which elements must be established, by whom, and to what standard?
        - Which facts and evidence would decide the matter either way?
        - Which people, activities and transactions are covered?
      terms: [legal test, burden of proof, standard of proof, admissible evidence, scope of application]
    ko:
      label: 적용 범위·요건·증명책임
      why: 분쟁은 대개 요건 하나를 증명할 수 있는지에서 갈린다.
      questions:
        - “{topic}”에서 어떤 요건을 누가 어느 정도로 증명해야 하는가?
        - 결론을 좌우하는 사실과 증거는 무엇인가?
        - 어떤 사람, 행위, 거래가 적용 대상인가?
      terms: [성립 요건, 증명책임, 요건사실, 판단 기준, 적용 범위]
    zh:
      label: 适用范围、要件与举证责任
      why: 多数争议的胜负，取决于某一要件能否得到证明。
      questions:
        - 就“{topic}”而言，须证明哪些要件，由谁举证，达到何种证明标准？
        - 哪些事实和证据将决定结论？
        - 哪些主体、行为和交易属于适用范围？
      terms: [构成要件, 举证责任, 证明标准, 认定标准, 适用范围]
  counter-arguments:
    priority: high
    against: true
    families: [government, paper, book]
    en:
      label: Defences, exceptions and opposing views
      why: An opinion is only as sound as its answer to the other side's best case.
      questions:
        - For “{topic}”, which defences, exemptions or contrary authorities could defeat the apparent answer?
        - What do dissenting judges and scholars argue, and has any court agreed?
      terms: [defences, exemptions, dissenting opinion, contrary authority]
    ko:
      label: 항변·예외·반대 견해
      why: 법률 의견은 상대방의 가장 강한 주장에 답할 수 있어야 한다.
      questions:
        - “{topic}”에서 결론을 뒤집을 수 있는 항변, 예외 규정, 반대 판례는 무엇인가?
        - 반대의견과 학설은 무엇을 주장하며 이를 받아들인 법원이 있는가?
      terms: [항변 사유, 적용 제외, 반대의견, 학설 대립]
    zh:
      label: 抗辩、例外与相反观点
      why: 法律意见是否站得住，要看能否回应对方最有力的主张。
      questions:
        - 就“{topic}”而言，哪些抗辩、例外规定或相反判例可能推翻初步结论？
        - 少数意见和学界有何主张，是否曾获法院采纳？
      terms: [抗辩事由, 除外规定, 免责事由, 学说争议]
  liability:
    priority: high
    families: [government, report, news]
    en:
      label: Liability, penalties and remedies
      why: Exposure depends on what is actually imposed as well as on the legal maximum.
      questions:
        - For “{topic}”, who can be held liable, and which civil, administrative or criminal consequences follow?
        - Which damages, fines or orders have been imposed in comparable cases?
      terms: [damages, penalties, injunction, personal liability]
    ko:
      label: 법적 책임·제재·구제 수단
      why: 위험의 크기는 법정 상한뿐 아니라 실제 부과 수준에 달려 있다.
      questions:
        - “{topic}”에서 누가 책임을 지며 민사·행정·형사상 어떤 결과가 따르는가?
        - 유사 사건의 배상액, 벌금, 처분 수준은 어떠했는가?
      terms: [손해배상, 행정처분, 형사 처벌, 가처분]
    zh:
      label: 法律责任、处罚与救济
      why: 风险大小不仅看法定上限，更看实际裁量尺度。
      questions:
        - 就“{topic}”而言，谁须承担责任，有哪些民事、行政或刑事后果？
        - 同类案件实际判处了怎样的赔偿、罚款或禁令？
      terms: [损害赔偿, 行政处罚, 刑事责任, 行为保全]
  procedure:
    priority: medium
    families: [government, book, report]
    en:
      label: Enforcement, procedure and time limits
      why: A good claim can be lost through a missed deadline or the wrong forum.
      questions:
        - For “{topic}”, who may sue or enforce, before which body, and within what time?
        - How actively do authorities enforce, and how long and costly are proceedings?
      terms: [limitation period, legal standing, enforcement action, dispute resolution]
    ko:
      label: 집행·절차·기간 제한
      why: 정당한 청구도 기한을 놓치거나 절차를 잘못 택하면 배척된다.
      questions:
        - “{topic}”에 관해 누가 어느 기관에 언제까지 소를 제기하거나 처분을 구할 수 있는가?
        - 당국은 얼마나 적극적으로 집행하며 절차에 드는 기간과 비용은 얼마인가?
      terms: [소멸시효, 당사자적격, 집행 사례, 분쟁 조정]
    zh:
      label: 执法、程序与时效
      why: 错过期限或选错途径，有理的主张也会落空。
      questions:
        - 就“{topic}”而言，谁有权起诉或执法，由哪个机构受理，期限多长？
        - 主管机关执法力度如何，程序耗时和费用多少？
      terms: [诉讼时效, 诉讼主体资格, 执法案例, 争议解决]
  implementation:
    priority: medium
    families: [government, standard, blog]
    en:
      label: Duties and practical compliance
      why: Clients need to know what to do and which records will show that they did.
      questions:
        - For “{topic}”, which notices, permissions, contract terms and records are required?
        - Which precautions have regulators or courts accepted as sufficient?
      terms: [compliance checklist, regulatory guidance, model clauses, record keeping]
    ko:
      label: 의무와 준수 실무
      why: 의뢰인은 무엇을 해야 하고 어떤 기록으로 이를 입증할지 알아야 한다.
      questions:
        - “{topic}”에 관해 필요한 고지, 허가, 계약 조항, 기록은 무엇인가?
        - 당국이나 법원이 충분하다고 인정한 조치는 무엇인가?
      terms: [준수 사항, 실무 가이드라인, 표준계약서, 기록 보존 의무]
    zh:
      label: 义务与合规实务
      why: 客户需要知道该做什么，以及如何留痕备查。
      questions:
        - 就“{topic}”而言，需要哪些告知、许可、合同条款和记录？
        - 哪些措施已被监管机构或法院认定为充分？
      terms: [合规清单, 合规指引, 示范条款, 记录保存]
  outlook:
    priority: medium
    families: [government, news, paper]
    en:
      label: Pending reforms and the law abroad
      why: One bill or judgment can overtake advice, and foreign law often shows the direction.
      questions:
        - For “{topic}”, which bills, draft rules or pending appeals could change the law?
        - When would they take effect, and would they reach existing arrangements?
        - How do other major legal systems resolve the problem, and which differences matter across borders?
      terms: [draft legislation, pending appeal, law reform, transitional provisions, comparative law]
    ko:
      label: 개정 동향과 해외 입법례
      why: 법안이나 판결 하나로 결론이 바뀔 수 있고, 해외 법제는 그 방향을 가늠하게 한다.
      questions:
        - “{topic}”에 관해 법리를 바꿀 수 있는 법안, 입법예고, 상급심 사건은 무엇인가?
        - 언제 시행되며 기존 법률관계에도 적용되는가?
        - 주요국 법제는 같은 문제를 어떻게 해결하며 국경을 넘는 사안에서는 어떤 차이가 중요한가?
      terms: [개정안, 입법예고, 상고심 계류, 경과 규정, 해외 입법례]
    zh:
      label: 修法动向与域外立法
      why: 一部法案或一份判决就可能改变结论，域外立法常能预示方向。
      questions:
        - 关于“{topic}”，哪些法律草案、征求意见稿或未决上诉可能改变现行规则？
        - 何时生效，是否溯及既有法律关系？
        - 其他主要法域如何解决同一问题，哪些差异会影响跨境案件？
      terms: [修订草案, 征求意见稿, 溯及力, 过渡条款, 比较法]
