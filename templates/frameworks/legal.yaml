origin: The IRAC method of legal analysis (issue, rule, application, conclusion) and comparative law
has_market: false
angles:
  regulation:
    priority: critical
    families: [government, book]
    en:
      label: Governing law, scope and jurisdiction
      why: The answer depends on whose law applies and which version was in force.
      questions:
        - Which laws govern {subject}?
        - Which courts have jurisdiction over disputes about {subject}?
        - Which activities fall under the current rules on {subject}?
      terms: [statutory provisions, governing law, jurisdiction, scope of application]
    ko:
      label: 적용 법령·적용 범위·관할
      why: 어느 나라의 어느 시점 법이 적용되는지에 따라 결론이 달라진다.
      questions:
        - "{subject}에 적용되는 법령은 무엇인가?"
        - "{subject} 관련 분쟁은 어느 법원이 관할하는가?"
        - "{subject}에 관한 현행 규정은 어떤 행위에 적용되는가?"
      terms: [관련 법령, 준거법, 재판 관할, 적용 범위]
    zh:
      label: 适用法律、适用范围与管辖
      why: 适用何地、何时的法律，决定了问题的答案。
      questions:
        - "{subject}适用哪些法律？"
        - 涉及{subject}的纠纷由哪些法院管辖？
        - 有关{subject}的现行规定适用于哪些行为？
      terms: [法律规定, 准据法, 管辖权, 适用范围]
  case-law:
    priority: critical
    families: [government, paper, book]
    en:
      label: Case law and legal tests
      why: A provision means in practice what the courts have held it to mean.
      questions:
        - What are the leading court decisions on {subject}?
        - What must be proved to win a case about {subject}?
        - On which points are courts divided over {subject}?
      terms: [case law, precedent, statutory interpretation, appellate decision, legal test]
    ko:
      label: 판례와 판단 기준
      why: 조문의 실제 의미는 법원의 해석으로 정해진다.
      questions:
        - "{subject}에 관한 주요 판례는 무엇인가?"
        - "{subject} 관련 소송에서 이기려면 무엇을 입증해야 하는가?"
        - "{subject}에 대한 판결이 엇갈리는 쟁점은 무엇인가?"
      terms: [대법원 판례, 판결 요지, 법령 해석, 하급심 판결, 판단 기준]
    zh:
      label: 判例与认定标准
      why: 条文的实际含义，取决于法院如何解释。
      questions:
        - 关于{subject}有哪些重要判例？
        - 在涉及{subject}的案件中胜诉须证明什么？
        - 法院对{subject}存在哪些裁判分歧？
      terms: [指导性案例, 裁判要旨, 司法解释, 类案检索, 认定标准]
  liability:
    priority: high
    families: [government, report, news]
    en:
      label: Liability, penalties and remedies
      why: Exposure depends on what is actually imposed as well as on the legal maximum.
      questions:
        - What are the penalties for breaking the rules on {subject}?
        - Who can be held liable in cases about {subject}?
        - What damages have courts awarded in cases about {subject}?
      terms: [damages, penalties, injunction, personal liability]
    ko:
      label: 법적 책임·제재·구제 수단
      why: 위험의 크기는 법정 상한뿐 아니라 실제 부과 수준에 달려 있다.
      questions:
        - "{subject} 관련 규정을 어기면 어떤 제재를 받는가?"
        - "{subject} 사건에서 법적 책임은 누가 지는가?"
        - "{subject} 사건에서 법원이 인정한 배상액은 얼마인가?"
      terms: [손해배상, 행정처분, 형사 처벌, 가처분]
    zh:
      label: 法律责任、处罚与救济
      why: 风险大小不仅看法定上限，更看实际裁量尺度。
      questions:
        - 违反有关{subject}的规定会受到什么处罚？
        - "{subject}案件中谁须承担法律责任？"
        - 法院在{subject}案件中判赔了多少？
      terms: [损害赔偿, 行政处罚, 刑事责任, 行为保全]
  implementation:
    priority: high
    families: [government, standard, blog]
    en:
      label: Compliance duties and costs
      why: Clients need to know what to do and what doing it will cost.
      questions:
        - What must organisations do to comply with rules on {subject}?
        - What guidance have regulators issued on {subject}?
        - What does compliance with the rules on {subject} cost?
      terms: [compliance checklist, regulatory guidance, model clauses, record keeping, compliance costs]
    ko:
      label: 준수 의무와 비용
      why: 무엇을 해야 하고 비용이 얼마나 드는지 알아야 대비할 수 있다.
      questions:
        - "{subject} 관련 규정을 지키려면 무엇을 해야 하는가?"
        - 당국은 {subject}에 대해 어떤 지침을 내놓았는가?
        - "{subject} 관련 규정을 준수하는 데 드는 비용은 얼마인가?"
      terms: [준수 사항, 실무 가이드라인, 표준계약서, 기록 보존 의무, 규제 준수 비용]
    zh:
      label: 合规义务与成本
      why: 当事人需要知道该做什么，以及要花多少钱。
      questions:
        - 遵守有关{subject}的规定须采取哪些措施？
        - 监管机构就{subject}发布了哪些指引？
        - 遵守有关{subject}的规定需要多少成本？
      terms: [合规清单, 合规指引, 示范条款, 记录保存, 合规成本]
  counter-arguments:
    priority: high
    against: true
    families: [government, paper, book]
    en:
      label: Defences, exceptions and opposing views
      why: An opinion is only as sound as its answer to the other side's best case.
      questions:
        - Why do critics object to the law on {subject}?
        - Which defences have defeated claims involving {subject}?
        - Which exemptions apply to the rules on {subject}?
      terms: [defences, exemptions, dissenting opinion, contrary authority]
    ko:
      label: 항변·예외·반대 견해
      why: 법률 의견은 상대방의 가장 강한 주장에 답할 수 있어야 한다.
      questions:
        - "{subject} 관련 법리는 왜 비판받는가?"
        - "{subject} 사건에서 받아들여진 항변은 무엇인가?"
        - "{subject} 관련 규정에는 어떤 예외가 있는가?"
      terms: [항변 사유, 적용 제외, 반대의견, 학설 대립]
    zh:
      label: 抗辩、例外与相反观点
      why: 法律意见是否站得住，要看能否回应对方最有力的主张。
      questions:
        - 有关{subject}的法律为何受到批评？
        - "{subject}案件中哪些抗辩获得了支持？"
        - 有关{subject}的规定有哪些例外？
      terms: [抗辩事由, 除外规定, 免责事由, 学说争议]
  procedure:
    priority: medium
    families: [government, book, report]
    en:
      label: Enforcement, procedure and time limits
      why: A good claim can be lost through a missed deadline or the wrong forum.
      questions:
        - What is the time limit for claims involving {subject}?
        - Who can sue over {subject}?
        - What enforcement action have authorities taken over {subject}?
      terms: [limitation period, legal standing, enforcement action, dispute resolution]
    ko:
      label: 집행·절차·기간 제한
      why: 정당한 청구도 기한을 놓치거나 절차를 잘못 택하면 배척된다.
      questions:
        - "{subject} 관련 청구는 언제까지 해야 하는가?"
        - "{subject} 관련 소송은 누가 제기할 수 있는가?"
        - 당국은 {subject} 관련 규정을 어떻게 집행해 왔는가?
      terms: [소멸시효, 당사자적격, 집행 사례, 분쟁 조정]
    zh:
      label: 执法、程序与时效
      why: 错过期限或选错途径，有理的主张也会落空。
      questions:
        - 涉及{subject}的诉讼时效是多久？
        - 谁有权就{subject}提起诉讼？
        - 主管机关就{subject}采取过哪些执法行动？
      terms: [诉讼时效, 诉讼主体资格, 执法案例, 争议解决]
  impact:
    priority: medium
    families: [paper, report, news]
    en:
      label: Rights at stake and who is affected
      why: The same rule can protect one group and burden another.
      questions:
        - Whose rights are at stake in {subject}?
        - What practical effects has the law on {subject} had?
      terms: [fundamental rights, affected parties, practical impact, empirical legal studies]
    ko:
      label: 관련 권리와 영향받는 당사자
      why: 같은 규정이 한쪽은 보호하고 다른 쪽에는 부담을 줄 수 있다.
      questions:
        - "{subject}에는 누구의 권리가 걸려 있는가?"
        - "{subject} 관련 법은 현실에서 어떤 결과를 낳았는가?"
      terms: [기본권, 이해 당사자, 실무상 영향, 법 실증 연구]
    zh:
      label: 所涉权利与受影响群体
      why: 同一条规则可能保护一方，却加重另一方的负担。
      questions:
        - "{subject}涉及哪些人的权利？"
        - 有关{subject}的法律产生了哪些实际影响？
      terms: [基本权利, 利害关系人, 实际影响, 法律实证研究]
  outlook:
    priority: medium
    families: [government, news, paper]
    en:
      label: Pending reforms and the law abroad
      why: One bill or judgment can overtake advice, and foreign law often shows the direction.
      questions:
        - Which proposed reforms would change the law on {subject}?
        - Which pending court cases concern {subject}?
        - How does the law on {subject} differ between countries?
      terms: [draft legislation, pending appeal, law reform, transitional provisions, comparative law]
    ko:
      label: 개정 동향과 해외 입법례
      why: 법안이나 판결 하나로 결론이 바뀔 수 있고, 해외 법제는 그 방향을 가늠하게 한다.
      questions:
        - "{subject} 관련 법 개정안에는 무엇이 있는가?"
        - 법원에 계류 중인 {subject} 관련 사건은 무엇인가?
        - "{subject} 관련 법제는 나라마다 어떻게 다른가?"
      terms: [개정안, 입법예고, 상고심 계류, 경과 규정, 해외 입법례]
    zh:
      label: 修法动向与域外立法
      why: 一部法案或一份判决就可能改变结论，域外立法常能预示方向。
      questions:
        - 有关{subject}的法律有哪些修订提案？
        - 哪些未决案件涉及{subject}？
        - 各国有关{subject}的法律有何不同？
      terms: [修订草案, 征求意见稿, 溯及力, 过渡条款, 比较法]
  legal-test:
    priority: medium
    families: [government, book, paper]
    en:
      label: Scope, legal tests and burden of proof
      why: Most disputes turn on whether one element can be proved on the facts.
      questions:
        - Which legal test do courts apply in cases about {subject}?
        - Who bears the burden of proof in cases about {subject}?
        - Who is covered by the rules on {subject}?
      terms: [legal test, burden of proof, standard of proof, admissible evidence, scope of application]
    ko:
      label: 적용 범위·요건·증명책임
      why: 분쟁은 대개 요건 하나를 증명할 수 있는지에서 갈린다.
      questions:
        - "{subject} 사건에서 법원의 판단 기준은 무엇인가?"
        - "{subject} 사건의 증명책임은 누가 지는가?"
        - "{subject} 관련 규정의 적용 대상은 누구인가?"
      terms: [성립 요건, 증명책임, 요건사실, 판단 기준, 적용 범위]
    zh:
      label: 适用范围、要件与举证责任
      why: 多数争议的胜负，取决于某一要件能否得到证明。
      questions:
        - 法院审理{subject}案件采用什么认定标准？
        - "{subject}案件由谁承担举证责任？"
        - 有关{subject}的规定适用于哪些主体？
      terms: [构成要件, 举证责任, 证明标准, 认定标准, 适用范围]
