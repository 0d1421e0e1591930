origin: Technology readiness levels (NASA) and parliamentary technology assessment
angles:
  maturity:
    priority: critical
    families: [paper, report, patent]
    en:
      label: Maturity, hurdles and time to market
      why: A laboratory result can be many years away from routine use.
      questions:
        - What is the current stage of development of {subject}?
        - Which technical problems hold back {subject}?
        - When could {subject} come into wide use?
      terms: [technology readiness level, prototype, pilot deployment, technical challenges, commercialisation timeline]
    ko:
      label: 기술 성숙도·난제·상용화 시기
      why: 실험실 성과가 상용화되기까지는 여러 해가 걸릴 수 있다.
      questions:
        - "{subject}의 개발은 현재 어느 단계에 있는가?"
        - "{subject}의 기술적 난제는 무엇인가?"
        - "{subject}의 본격 보급은 언제로 예상되는가?"
      terms: [기술성숙도, 시제품, 실증 사업, 기술적 한계, 상용화 시기]
    zh:
      label: 技术成熟度、瓶颈与商用时间
      why: 从实验室成果到常规应用，可能还要很多年。
      questions:
        - "{subject}目前处于什么发展阶段？"
        - "{subject}面临哪些技术瓶颈？"
        - "{subject}预计何时普及？"
      terms: [技术成熟度, 原型样机, 中试验证, 技术瓶颈, 商用时间表]
  effectiveness:
    priority: critical
    families: [paper, preprint, report]
    en:
      label: How it works, performance and uses
      why: Developers choose the demonstrations that flatter their technology.
      questions:
        - How well did {subject} perform in independent tests?
        - In which uses can {subject} outperform established methods?
        - What is the working principle behind {subject}?
      terms: [independent evaluation, benchmark, performance comparison, applications, working principle]
    ko:
      label: 작동 원리·성능·활용 분야
      why: 개발사는 자사 기술에 유리한 시연을 골라 공개한다.
      questions:
        - "{subject}의 성능은 제3자 시험에서 어떻게 나타났는가?"
        - "{subject}의 성능이 기존 기술을 앞서는 분야는 어디인가?"
        - "{subject}의 작동 원리는 무엇인가?"
      terms: [성능 검증, 벤치마크, 기존 기술 비교, 활용 분야, 작동 원리]
    zh:
      label: 工作原理、性能与应用场景
      why: 研发方往往只展示对自己有利的结果。
      questions:
        - "{subject}在独立测试中表现如何？"
        - "{subject}在哪些场景中优于现有技术？"
        - "{subject}的工作原理是什么？"
      terms: [第三方评测, 基准测试, 性能对比, 应用场景, 工作原理]
  costs:
    priority: high
    families: [report, paper, news]
    en:
      label: Costs, scale-up and supply chain
      why: A technology that works may still be too dear or too hard to supply.
      questions:
        - What is the current cost of {subject}?
        - At what cost would {subject} become competitive?
        - Which supply bottlenecks limit the growth of {subject}?
      terms: [unit cost, cost curve, scale-up, supply bottleneck]
    ko:
      label: 비용·규모 확대·공급망
      why: 기술이 작동해도 비용이나 공급 문제로 확산되지 못할 수 있다.
      questions:
        - "{subject}의 현재 비용은 얼마인가?"
        - "{subject}의 비용이 얼마까지 내려가야 경쟁력이 생기는가?"
        - "{subject}의 규모 확대를 막는 공급 병목은 무엇인가?"
      terms: [단가, 경제성, 스케일업, 공급 병목]
    zh:
      label: 成本、规模化与供应链
      why: 技术可行，并不意味着用得起、供得上。
      questions:
        - "{subject}目前的成本是多少？"
        - "{subject}的成本降到多少才有竞争力？"
        - 哪些供应瓶颈制约{subject}的规模化？
      terms: [单位成本, 成本曲线, 规模化, 供应瓶颈]
  safety:
    priority: high
    against: true
    families: [paper, government, report]
    en:
      label: Safety, environmental risks and misuse
      why: Harms are hardest to correct once a technology is widely used.
      questions:
        - What harms have been linked to {subject}?
        - How could {subject} be misused?
        - What environmental damage could result from {subject}?
      terms: [risk assessment, failure modes, dual use, misuse, environmental risk]
    ko:
      label: 안전·환경 위험과 악용
      why: 기술이 널리 퍼진 뒤에는 피해를 바로잡기 어렵다.
      questions:
        - "{subject} 때문에 어떤 피해가 발생했는가?"
        - "{subject}의 악용 수법에는 어떤 것이 있는가?"
        - "{subject} 때문에 어떤 환경 피해가 생길 수 있는가?"
      terms: [위험성 평가, 오작동, 이중 용도, 기술 악용, 환경 위해성]
    zh:
      label: 安全、环境风险与滥用
      why: 技术一旦普及，其危害就很难纠正。
      questions:
        - "{subject}已造成哪些危害？"
        - "{subject}可能被如何滥用？"
        - "{subject}可能造成哪些环境损害？"
      terms: [风险评估, 失效模式, 两用技术, 技术滥用, 环境风险]
  regulation:
    priority: high
    families: [government, standard, report]
    en:
      label: Regulation, standards and liability
      why: Rules written for older technology decide what may be launched and who answers for it.
      questions:
        - Which regulations apply to {subject}?
        - Which standards are being developed for {subject}?
        - Who is liable for harm caused by {subject}?
      terms: [regulatory framework, technical standards, liability, regulatory sandbox]
    ko:
      label: 규제·표준과 법적 책임
      why: 기존 기술에 맞춘 제도가 출시 가능 여부와 책임 소재를 좌우한다.
      questions:
        - "{subject}에 어떤 규제가 적용되는가?"
        - "{subject}에 대해 어떤 표준이 마련되고 있는가?"
        - "{subject} 때문에 생긴 피해는 누가 책임지는가?"
      terms: [규제 동향, 기술 표준, 책임 소재, 규제 샌드박스]
    zh:
      label: 监管、标准与法律责任
      why: 为旧技术制定的规则，决定着新技术能否上市、由谁担责。
      questions:
        - 哪些法规适用于{subject}？
        - 针对{subject}正在制定哪些标准？
        - "{subject}造成的损害由谁担责？"
      terms: [监管框架, 技术标准, 责任认定, 监管沙盒]
  alternatives:
    priority: high
    families: [paper, report, news]
    en:
      label: Rival technologies and alternatives
      why: A newcomer has to beat established options that keep improving.
      questions:
        - Which technologies compete with {subject}?
        - What advantages do established options keep over {subject}?
      terms: [competing technologies, technology comparison, incumbent technology, substitution]
    ko:
      label: 경쟁 기술과 대안
      why: 신기술은 계속 개선되는 기존 기술을 넘어서야 한다.
      questions:
        - "{subject}의 경쟁 기술에는 어떤 것이 있는가?"
        - 기존 기술은 {subject}에 비해 어떤 강점이 있는가?
      terms: [경쟁 기술, 기술 비교, 기존 기술, 대체 기술]
    zh:
      label: 竞争技术与替代方案
      why: 新技术必须胜过仍在不断改进的现有方案。
      questions:
        - 哪些技术与{subject}相互竞争？
        - 与{subject}相比，现有方案仍有哪些优势？
      terms: [竞争技术, 技术路线比较, 现有技术, 技术替代]
  competition:
    priority: medium
    families: [patent, report, news]
    en:
      label: Developers, investment and market demand
      why: Funding and first orders show who is committed before a market exists.
      questions:
        - Which companies lead the development of {subject}?
        - How much money has been invested in {subject}?
        - Who are the first paying customers for {subject}?
      terms: [patent landscape, R&D funding, venture investment, national strategy, market demand]
    ko:
      label: 개발 기업·투자·시장 수요
      why: 투자와 초기 주문을 보면 시장이 열리기 전에 누가 뛰어들었는지 알 수 있다.
      questions:
        - "{subject}의 개발을 주도하는 기업은 어디인가?"
        - "{subject}에 투자된 금액은 얼마인가?"
        - "{subject}의 초기 구매 고객은 누구인가?"
      terms: [특허 동향, 연구개발 투자, 벤처 투자, 기술 격차, 시장 수요]
    zh:
      label: 研发企业、投资与市场需求
      why: 资金和首批订单能在市场成形前显示谁在真正投入。
      questions:
        - 哪些企业在{subject}的研发上领先？
        - "{subject}已获得多少投资？"
        - "{subject}的首批付费客户是谁？"
      terms: [专利布局, 研发投入, 投融资, 技术路线, 市场需求]
  ethics:
    priority: medium
    families: [paper, report, government]
    en:
      label: Ethics, jobs and public acceptance
      why: Those who bear a technology's effects are often not those who chose it.
      questions:
        - What ethical concerns have been raised about {subject}?
        - How could {subject} affect jobs?
        - What does the public think of {subject}?
      terms: [ethical implications, employment effects, privacy, public attitudes]
    ko:
      label: 윤리·일자리와 사회적 수용성
      why: 기술의 영향을 받는 사람과 도입을 결정하는 사람은 다른 경우가 많다.
      questions:
        - "{subject}에 대해 어떤 윤리적 우려가 제기되는가?"
        - "{subject}의 확산은 일자리에 어떤 영향을 주는가?"
        - "{subject}에 대한 여론은 어떠한가?"
      terms: [기술영향평가, 윤리적 쟁점, 일자리 영향, 사회적 수용성]
    zh:
      label: 伦理、就业与公众接受度
      why: 承受技术影响的人，往往不是决定采用它的人。
      questions:
        - "{subject}引发了哪些伦理争议？"
        - "{subject}会如何影响就业？"
        - 公众如何看待{subject}？
      terms: [科技伦理, 就业影响, 隐私保护, 公众接受度]
  outlook:
    priority: medium
    families: [report, paper, government]
    en:
      label: Roadmaps and next milestones
      why: A forecast is useful only if it names milestones that can be checked.
      questions:
        - What targets do roadmaps set for {subject}?
        - Which milestones have been reached in {subject}?
        - What is the next expected milestone for {subject}?
      terms: [technology roadmap, expert survey, adoption forecast, foresight]
    ko:
      label: 로드맵과 향후 목표
      why: 확인 가능한 중간 목표가 있어야 전망을 검증할 수 있다.
      questions:
        - "{subject} 관련 로드맵은 어떤 목표를 제시하는가?"
        - "{subject}의 개발 목표 중 이미 달성된 것은 무엇인가?"
        - "{subject}의 다음 개발 목표는 무엇인가?"
      terms: [기술 로드맵, 델파이 조사, 상용화 전망, 기술 예측]
    zh:
      label: 路线图与关键节点
      why: 预测须有可核验的节点，才有参考价值。
      questions:
        - "{subject}的路线图提出了哪些目标？"
        - "{subject}已实现哪些阶段性目标？"
        - "{subject}的下一个关键节点是什么？"
      terms: [技术路线图, 德尔菲调查, 产业化前景, 技术预见]
