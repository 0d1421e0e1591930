origin: Technology readiness levels (NASA) and parliamentary technology assessment
angles:
  maturity:
    priority: critical
    families: [paper, report, patent]
    en:
      label: Maturity, hurdles and time to market
      why: A laboratory result can be many years away from routine use.
      questions:
        - For “{topic}”, what has been shown in the laboratory, in pilots and in routine operation?
        - Which unsolved problems stand between the best demonstration and use at scale?
        - When do independent experts expect wide use, and on what assumptions?
      terms: [technology readiness level, prototype, pilot deployment, technical challenges, commercialisation timeline]
    ko:
      label: 기술 성숙도·난제·상용화 시기
      why: 실험실 성과가 상용화되기까지는 여러 해가 걸릴 수 있다.
      questions:
        - “{topic}”의 경우 실험실, 실증, 상용 단계에서 각각 무엇이 입증되었는가?
        - 대규모로 적용하려면 어떤 기술적 난제를 풀어야 하는가?
        - 중립적인 전문가들은 어떤 전제에서 언제쯤 보급을 예상하는가?
      terms: [기술성숙도, 시제품, 실증 사업, 기술적 한계, 상용화 시기]
    zh:
      label: 技术成熟度、瓶颈与商用时间
      why: 从实验室成果到常规应用，可能还要很多年。
      questions:
        - 就“{topic}”而言，实验室、中试和实际运行阶段分别验证了什么？
        - 实现规模化应用还须突破哪些技术瓶颈？
        - 独立专家预计何时普及，依据哪些假设？
      terms: [技术成熟度, 原型样机, 中试验证, 技术瓶颈, 商用时间表]
  effectiveness:
    priority: critical
    families: [paper, preprint, report]
    en:
      label: Proven performance and uses
      why: Developers choose the demonstrations that flatter their technology.
      questions:
        - For “{topic}”, which performance claims have been confirmed independently?
        - In which uses does it beat the best established method, and by how much?
      terms: [independent evaluation, benchmark, performance comparison, applications]
    ko:
      label: 검증된 성능과 활용 분야
      why: 개발사는 자사 기술에 유리한 시연을 골라 공개한다.
      questions:
        - “{topic}”에 관해 제3자가 검증한 성능은 무엇인가?
        - 어떤 용도에서 기존 최고 기술보다 얼마나 뛰어난가?
      terms: [성능 검증, 벤치마크, 기존 기술 비교, 활용 분야]
    zh:
      label: 实测性能与应用场景
      why: 研发方往往只展示对自己有利的结果。
      questions:
        - 关于“{topic}”，哪些性能指标已获独立验证？
        - 在哪些场景中优于现有最佳方案，领先多少？
      terms: [第三方评测, 基准测试, 性能对比, 应用场景]
  safety:
    priority: high
    against: true
    families: [paper, government, report]
    en:
      label: Safety risks and misuse
      why: Harms are hardest to correct once a technology is widely used.
      questions:
        - For “{topic}”, which harms from malfunction or deliberate misuse are documented or credible?
        - Which safeguards have failed in tests or have never been tested?
      terms: [risk assessment, failure modes, dual use, misuse]
    ko:
      label: 안전 위험과 악용
      why: 기술이 널리 퍼진 뒤에는 피해를 바로잡기 어렵다.
      questions:
        - “{topic}”에서 오작동이나 악용으로 어떤 피해가 확인되었거나 우려되는가?
        - 시험에서 뚫렸거나 아직 검증되지 않은 안전장치는 무엇인가?
      terms: [위험성 평가, 오작동, 이중 용도, 기술 악용]
    zh:
      label: 安全风险与滥用
      why: 技术一旦普及，其危害就很难纠正。
      questions:
        - 就“{topic}”而言，故障或恶意使用已经或可能造成哪些危害？
        - 哪些防护措施在测试中失效，或从未经过检验？
      terms: [风险评估, 失效模式, 两用技术, 技术滥用]
  costs:
    priority: high
    families: [report, paper, news]
    en:
      label: Costs and scaling up
      why: A technology that works may still be too dear or too hard to supply.
      questions:
        - For “{topic}”, what is the unit cost today, and how far must it fall to compete?
        - Which materials, energy, data or skills would limit growth?
      terms: [unit cost, cost curve, scale-up, supply bottleneck]
    ko:
      label: 비용과 규모 확대
      why: 기술이 작동해도 비용이나 공급 문제로 확산되지 못할 수 있다.
      questions:
        - “{topic}”의 현재 단가는 얼마이며, 경쟁력을 갖추려면 얼마나 낮아져야 하는가?
        - 소재, 전력, 데이터, 인력 가운데 규모 확대의 병목은 무엇인가?
      terms: [단가, 경제성, 스케일업, 공급 병목]
    zh:
      label: 成本与规模化
      why: 技术可行，并不意味着用得起、供得上。
      questions:
        - 就“{topic}”而言，目前单位成本多高，降到多少才有竞争力？
        - 材料、能源、数据和人才中，哪些会制约规模化？
      terms: [单位成本, 成本曲线, 规模化, 供应瓶颈]
  regulation:
    priority: high
    families: [government, standard, report]
    en:
      label: Regulation, standards and liability
      why: Rules written for older technology decide what may be launched and who answers for it.
      questions:
        - For “{topic}”, which rules and standards apply in the main jurisdictions, and which are in draft?
        - Who is liable for harm, and who owns the resulting intellectual property?
      terms: [regulatory framework, technical standards, liability, regulatory sandbox]
    ko:
      label: 규제·표준과 법적 책임
      why: 기존 기술에 맞춘 제도가 출시 가능 여부와 책임 소재를 좌우한다.
      questions:
        - “{topic}”에 관해 주요국에서 시행 중이거나 준비 중인 규제와 표준은 무엇인가?
        - 피해의 책임은 누가 지며, 지식재산권은 누구에게 귀속되는가?
      terms: [규제 동향, 기술 표준, 책임 소재, 규제 샌드박스]
    zh:
      label: 监管、标准与法律责任
      why: 为旧技术制定的规则，决定着新技术能否上市、由谁担责。
      questions:
        - 关于“{topic}”，主要国家和地区有哪些现行或拟议的法规与标准？
        - 损害由谁担责，相关知识产权归谁所有？
      terms: [监管框架, 技术标准, 责任认定, 监管沙盒]
  ethics:
    priority: medium
    families: [paper, report, government]
    en:
      label: Ethics, jobs and public acceptance
      why: Those who bear a technology's effects are often not those who chose it.
      questions:
        - For “{topic}”, whose work, privacy or rights would be affected, and who stands to gain?
        - Which uses does the public accept, and on what conditions?
      terms: [ethical implications, employment effects, privacy, public attitudes]
    ko:
      label: 윤리·일자리와 사회적 수용성
      why: 기술의 영향을 받는 사람과 도입을 결정하는 사람은 다른 경우가 많다.
      questions:
        - “{topic}”의 경우 누구의 일자리, 사생활, 권리가 영향을 받고 누가 이익을 얻는가?
        - 시민은 어떤 용도를 어떤 조건에서 받아들이는가?
      terms: [기술영향평가, 윤리적 쟁점, 일자리 영향, 사회적 수용성]
    zh:
      label: 伦理、就业与公众接受度
      why: 承受技术影响的人，往往不是决定采用它的人。
      questions:
        - 就“{topic}”而言，谁的工作、隐私或权利会受影响，谁会获益？
        - 公众接受哪些用途，前提是什么？
      terms: [科技伦理, 就业影响, 隐私保护, 公众接受度]
  competition:
    priority: medium
    families: [patent, report, news]
    en:
      label: Leading developers and investment
      why: Patents and funding show who is committed before products appear.
      questions:
        - For “{topic}”, which companies, laboratories and countries lead in research and patents?
        - Which rival approaches are attracting public and private money?
      terms: [patent landscape, R&D funding, venture investment, national strategy]
    ko:
      label: 기술 경쟁과 투자 동향
      why: 특허와 투자는 제품이 나오기 전에 경쟁 구도를 보여 준다.
      questions:
        - “{topic}”에서 연구와 특허를 주도하는 기업, 연구기관, 국가는 어디인가?
        - 정부와 민간 자금은 어떤 기술 방식에 몰리는가?
      terms: [특허 동향, 연구개발 투자, 벤처 투자, 기술 격차]
    zh:
      label: 竞争格局与研发投入
      why: 产品问世之前，专利和资金流向已能反映竞争态势。
      questions:
        - 就“{topic}”而言，哪些企业、机构和国家在研究与专利上领先？
        - 公共和社会资本正流向哪些技术路线？
      terms: [专利布局, 研发投入, 投融资, 技术路线]
  outlook:
    priority: medium
    families: [report, paper, government]
    en:
      label: Roadmaps and next milestones
      why: A forecast is useful only if it names milestones that can be checked.
      questions:
        - For “{topic}”, what do company and government roadmaps promise, and by when?
        - Which earlier milestones were met, and which come next?
      terms: [technology roadmap, expert survey, adoption forecast, foresight]
    ko:
      label: 로드맵과 향후 목표
      why: 확인 가능한 중간 목표가 있어야 전망을 검증할 수 있다.
      questions:
        - “{topic}”에 관해 기업과 정부의 로드맵은 언제까지 무엇을 이루겠다고 하는가?
        - 기존 목표 가운데 달성된 것은 무엇이며, 다음 목표는 무엇인가?
      terms: [기술 로드맵, 델파이 조사, 상용화 전망, 기술 예측]
    zh:
      label: 路线图与关键节点
      why: 预测须有可核验的节点，才有参考价值。
      questions:
        - 关于“{topic}”，企业和政府的路线图提出了哪些目标和期限？
        - 以往的阶段目标实现了哪些，下一个是什么？
      terms: [技术路线图, 德尔菲调查, 产业化前景, 技术预见]
