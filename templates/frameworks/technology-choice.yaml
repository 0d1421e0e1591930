origin: The ISO/IEC 25010 product quality model and total cost of ownership analysis
angles:
  requirements:
    priority: critical
    families: [documentation, report, forum]
    en:
      label: Features and fit with requirements
      why: A missing essential function turns into custom work or a permanent workaround.
      questions:
        - Which features come as standard with {subject}?
        - What are the known limitations of {subject}?
        - Which use cases are best suited to {subject}?
      terms: [functional requirements, fit-gap analysis, known limitations, use cases]
    ko:
      label: 기능과 요구사항 적합성
      why: 필수 기능이 빠지면 추가 개발이나 상시적인 우회 작업으로 메워야 한다.
      questions:
        - "{subject}의 기본 제공 기능은 무엇인가?"
        - "{subject}의 알려진 제약은 무엇인가?"
        - "{subject}에 가장 적합한 용도는 무엇인가?"
      terms: [기능 요구사항, 갭 분석, 제약 사항, 적용 사례]
    zh:
      label: 功能与需求匹配度
      why: 关键功能一旦缺失，就只能靠定制开发或长期变通来弥补。
      questions:
        - "{subject}自带哪些功能？"
        - "{subject}有哪些已知限制？"
        - "{subject}最适合哪些场景？"
      terms: [功能需求, 差距分析, 使用限制, 适用场景]
  costs:
    priority: critical
    families: [report, documentation, blog]
    en:
      label: Total cost of ownership
      why: Staff, support and usage charges can outweigh the licence price.
      questions:
        - What is the total cost of ownership of {subject}?
        - How does the cost of {subject} grow with usage?
        - How much do prices for {subject} rise at renewal?
      terms: [TCO, licence fees, pricing model, operating costs]
    ko:
      label: 총소유비용(TCO)
      why: 인건비와 유지보수비, 사용료가 라이선스 가격보다 클 수 있다.
      questions:
        - "{subject}의 총소유비용은 얼마인가?"
        - "{subject}의 비용은 사용량에 따라 어떻게 늘어나는가?"
        - "{subject}의 가격은 계약 갱신 때 얼마나 오르는가?"
      terms: [총소유비용, 라이선스 비용, 과금 체계, 유지보수 비용]
    zh:
      label: 总体拥有成本
      why: 人力、运维和用量费用可能超过许可费本身。
      questions:
        - "{subject}的总体拥有成本是多少？"
        - "{subject}的费用如何随用量增长？"
        - "{subject}续约时价格上涨多少？"
      terms: [总体拥有成本, 许可费用, 计费模式, 运维成本]
  alternatives:
    priority: high
    families: [report, blog, forum]
    en:
      label: Alternatives compared
      why: A choice is only justified against its rivals, including the current system.
      questions:
        - What are the main alternatives to {subject}?
        - What advantages do competing options have over {subject}?
        - When is building in-house better than adopting {subject}?
      terms: [product comparison, build vs buy, open-source alternative, evaluation criteria]
    ko:
      label: 대안 비교
      why: 현행 시스템을 포함한 대안과 견주어야 선택의 근거가 선다.
      questions:
        - "{subject}의 주요 대안은 무엇인가?"
        - "{subject}에 비해 경쟁 제품이 나은 점은 무엇인가?"
        - "{subject} 도입보다 자체 개발이 나은 경우는 언제인가?"
      terms: [솔루션 비교, 자체 개발, 오픈소스 대안, 평가 기준]
    zh:
      label: 备选方案比较
      why: 只有与竞品及现有系统比较过，选型才有依据。
      questions:
        - "{subject}有哪些主要替代方案？"
        - 与{subject}相比，竞品有哪些优势？
        - 什么情况下自研比采用{subject}更合适？
      terms: [技术选型, 产品对比, 自研与采购, 开源替代]
  implementation:
    priority: high
    families: [documentation, blog, forum]
    en:
      label: Migration, integration and rollout
      why: Schedules slip on data, interfaces and training more than on installation.
      questions:
        - How long does migration to {subject} take?
        - What problems arise when integrating {subject} with existing systems?
        - What have other organisations learned from rolling out {subject}?
      terms: [migration guide, compatibility, system integration, phased rollout, case study]
    ko:
      label: 마이그레이션·연동·도입
      why: 일정은 설치보다 데이터 이관, 시스템 연동, 교육에서 지연된다.
      questions:
        - "{subject} 도입에 따른 마이그레이션은 얼마나 걸리는가?"
        - "{subject}의 기존 시스템 연동에는 어떤 문제가 있는가?"
        - 다른 조직은 {subject} 도입에서 어떤 교훈을 얻었는가?
      terms: [마이그레이션 가이드, 호환성, 시스템 연동, 단계적 도입, 도입 사례]
    zh:
      label: 迁移、集成与上线
      why: 工期延误多出在数据、接口和培训上，而非安装部署。
      questions:
        - 迁移到{subject}需要多久？
        - "{subject}与现有系统集成会遇到哪些问题？"
        - 其他机构在上线{subject}的过程中得到了哪些经验？
      terms: [迁移指南, 兼容性, 系统集成, 分阶段上线, 实施案例]
  performance:
    priority: high
    families: [documentation, paper, blog]
    en:
      label: Performance, scalability and reliability
      why: Vendor benchmarks seldom resemble the buyer's own workload.
      questions:
        - What do independent benchmarks show about the performance of {subject}?
        - What uptime do users of {subject} achieve in production?
        - How well can {subject} scale as workloads grow?
      terms: [benchmark, scalability, latency, uptime, disaster recovery]
    ko:
      label: 성능·확장성·안정성
      why: 공급사의 벤치마크 조건은 실제 운영 환경과 다른 경우가 많다.
      questions:
        - 독립 벤치마크에서 {subject}의 성능은 어떠한가?
        - 운영 환경에서 {subject}의 가용성은 어느 수준인가?
        - 부하가 늘 때 {subject}의 확장성은 어떠한가?
      terms: [벤치마크, 확장성, 응답 시간, 가용성, 재해 복구]
    zh:
      label: 性能、可扩展性与可靠性
      why: 厂商的基准测试往往不能代表用户的实际负载。
      questions:
        - "{subject}在独立基准测试中表现如何？"
        - "{subject}在生产环境中的可用性如何？"
        - 负载增长时，{subject}的扩展能力如何？
      terms: [基准测试, 可扩展性, 响应时延, 高可用, 容灾]
  security:
    priority: high
    against: true
    families: [documentation, standard, government]
    en:
      label: Security and compliance risks
      why: The adopter remains accountable for data that a supplier holds.
      questions:
        - Which security flaws have been found in {subject}?
        - Which compliance problems have users of {subject} faced?
        - How quickly were vulnerabilities in {subject} patched?
      terms: [CVE, security advisory, data residency, ISO 27001]
    ko:
      label: 보안·컴플라이언스 위험
      why: 데이터를 공급사에 맡겨도 관리 책임은 도입 기관에 남는다.
      questions:
        - "{subject}에서 어떤 보안 취약점이 발견되었는가?"
        - "{subject} 도입 기관은 어떤 규제 준수 문제를 겪었는가?"
        - "{subject}의 취약점은 얼마나 빨리 조치되었는가?"
      terms: [보안 취약점, 보안 권고, 개인정보 국외 이전, 보안 인증]
    zh:
      label: 安全与合规风险
      why: 数据即使交由供应商保管，使用方仍须承担责任。
      questions:
        - "{subject}被发现过哪些安全漏洞？"
        - "{subject}的用户遇到过哪些合规问题？"
        - "{subject}的漏洞多久得到修复？"
      terms: [安全漏洞, 安全公告, 数据出境, 等级保护]
  lock-in:
    priority: medium
    against: true
    families: [documentation, news, code]
    en:
      label: Vendor lock-in and long-term support
      why: A system can outlast its supplier's prices, licence terms and interest in it.
      questions:
        - What lock-in problems do users of {subject} complain about?
        - How have the licence terms for {subject} changed?
        - When does support for current versions of {subject} end?
      terms: [vendor lock-in, end of life, licence change, data portability]
    ko:
      label: 벤더 종속과 장기 지원
      why: 시스템을 쓰는 동안 공급사의 가격, 라이선스, 지원 방침은 바뀔 수 있다.
      questions:
        - "{subject} 사용자는 어떤 벤더 종속 문제를 지적하는가?"
        - "{subject}의 라이선스 조건은 어떻게 바뀌었는가?"
        - "{subject}의 현행 버전은 언제 지원이 끝나는가?"
      terms: [벤더 종속, 기술지원 종료, 라이선스 변경, 데이터 이동성]
    zh:
      label: 厂商锁定与长期支持
      why: 系统使用期间，厂商的定价、许可和支持政策都可能改变。
      questions:
        - "{subject}的用户抱怨哪些厂商锁定问题？"
        - "{subject}的许可条款有过哪些变更？"
        - "{subject}的现有版本何时停止支持？"
      terms: [厂商锁定, 停止维护, 许可证变更, 数据可移植性]
  usability:
    priority: medium
    families: [forum, report, documentation]
    en:
      label: Staff skills, usability and maintenance
      why: Benefits depend on people being able to use and run the system every day.
      questions:
        - What do everyday users find difficult about {subject}?
        - How much work does maintaining {subject} take?
        - What skills do teams need to run {subject}?
      terms: [skills availability, learning curve, usability, user reviews, maintainability]
    ko:
      label: 인력 역량·사용성·유지보수
      why: 현업과 운영자가 무리 없이 쓸 수 있어야 도입 효과가 난다.
      questions:
        - 실사용자는 {subject}의 어떤 점을 불편해하는가?
        - "{subject}의 유지보수에는 공수가 얼마나 드는가?"
        - "{subject} 운영에는 어떤 역량이 필요한가?"
      terms: [인력 수급, 학습 곡선, 사용성, 사용자 후기, 유지보수성]
    zh:
      label: 人员技能、易用性与运维
      why: 用户用得顺、运维管得住，系统才能见效。
      questions:
        - 日常用户觉得{subject}哪里不好用？
        - "{subject}的运维工作量有多大？"
        - 运行{subject}需要团队具备哪些技能？
      terms: [人才供给, 学习曲线, 易用性, 用户评价, 可维护性]
