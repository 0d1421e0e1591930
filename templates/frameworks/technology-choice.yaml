origin: The ISO/IEC 25010 product quality model and total cost of ownership analysis
angles:
  requirements:
    priority: critical
    families: [documentation, report, forum]
    en:
      label: Features and fit with requirements
      why: A missing essential function turns into custom work or a permanent workaround.
      questions:
        - For “{topic}”, which requirements are essential, and which are met without customisation?
        - Which limits do users with a similar scale and workload run into?
      terms: [functional requirements, fit-gap analysis, known limitations, use cases]
    ko:
      label: 기능과 요구사항 적합성
      why: 필수 기능이 빠지면 추가 개발이나 상시적인 우회 작업으로 메워야 한다.
      questions:
        - “{topic}”에서 필수 요구사항은 무엇이며, 커스터마이징 없이 어디까지 충족되는가?
        - 규모와 업무가 비슷한 사용자는 어떤 제약을 겪는가?
      terms: [기능 요구사항, 갭 분석, 제약 사항, 적용 사례]
    zh:
      label: 功能与需求匹配度
      why: 关键功能一旦缺失，就只能靠定制开发或长期变通来弥补。
      questions:
        - 就“{topic}”而言，哪些需求必须满足，其中哪些无需定制即可实现？
        - 规模和业务相近的用户遇到了哪些限制？
      terms: [功能需求, 差距分析, 使用限制, 适用场景]
  costs:
    priority: critical
    families: [report, documentation, blog]
    en:
      label: Total cost of ownership
      why: Staff, support and usage charges can outweigh the licence price.
      questions:
        - For “{topic}”, what do licences, infrastructure, staff and support add up to over five years?
        - How does the bill change as usage grows or the contract is renewed?
      terms: [TCO, licence fees, pricing model, operating costs]
    ko:
      label: 총소유비용(TCO)
      why: 인건비와 유지보수비, 사용료가 라이선스 가격보다 클 수 있다.
      questions:
        - “{topic}”의 경우 라이선스, 인프라, 인력, 기술지원에 5년간 얼마가 드는가?
        - 사용량이 늘거나 계약을 갱신하면 비용이 어떻게 달라지는가?
      terms: [총소유비용, 라이선스 비용, 과금 체계, 유지보수 비용]
    zh:
      label: 总体拥有成本
      why: 人力、运维和用量费用可能超过许可费本身。
      questions:
        - 就“{topic}”而言，许可、基础设施、人力和技术支持的五年总成本是多少？
        - 用量增长或合同续约后，费用如何变化？
      terms: [总体拥有成本, 许可费用, 计费模式, 运维成本]
  performance:
    priority: high
    families: [documentation, paper, blog]
    en:
      label: Performance, scalability and reliability
      why: Vendor benchmarks seldom resemble the buyer's own workload.
      questions:
        - For “{topic}”, what do independent tests show about speed and capacity under realistic load?
        - What availability is achieved in production, and how long does recovery take?
        - How does it cope as users and data grow?
      terms: [benchmark, scalability, latency, uptime, disaster recovery]
    ko:
      label: 성능·확장성·안정성
      why: 공급사의 벤치마크 조건은 실제 운영 환경과 다른 경우가 많다.
      questions:
        - “{topic}”에 관해 실제 부하를 적용한 독립 시험은 어느 정도의 속도와 처리량을 보여 주는가?
        - 운영 환경의 가용성은 어느 수준이며, 장애 복구에 얼마나 걸리는가?
        - 사용자와 데이터가 늘어나면 어디까지 감당하는가?
      terms: [벤치마크, 확장성, 응답 시간, 가용성, 재해 복구]
    zh:
      label: 性能、可扩展性与可靠性
      why: 厂商的基准测试往往不能代表用户的实际负载。
      questions:
        - 关于“{topic}”，独立测试在真实负载下测得的速度和吞吐量如何？
        - 生产环境的可用性如何，故障恢复需要多久？
        - 用户和数据增长时能否平稳扩展？
      terms: [基准测试, 可扩展性, 响应时延, 高可用, 容灾]
  security:
    priority: high
    against: true
    families: [documentation, standard, government]
    en:
      label: Security and compliance risks
      why: The adopter remains accountable for data that a supplier holds.
      questions:
        - For “{topic}”, which vulnerabilities or breaches are on record, and how fast were they fixed?
        - Where could it fall short of data protection, data residency or audit requirements?
      terms: [CVE, security advisory, data residency, ISO 27001]
    ko:
      label: 보안·컴플라이언스 위험
      why: 데이터를 공급사에 맡겨도 관리 책임은 도입 기관에 남는다.
      questions:
        - “{topic}”에 관해 어떤 취약점과 침해 사고가 보고되었으며, 얼마나 빨리 조치되었는가?
        - 개인정보 보호, 국외 이전, 감사 요건 가운데 충족하기 어려운 것은 무엇인가?
      terms: [보안 취약점, 보안 권고, 개인정보 국외 이전, 보안 인증]
    zh:
      label: 安全与合规风险
      why: 数据即使交由供应商保管，使用方仍须承担责任。
      questions:
        - 关于“{topic}”，已披露哪些漏洞或泄露事件，修复是否及时？
        - 在个人信息保护、数据出境和审计方面，哪些要求可能无法满足？
      terms: [安全漏洞, 安全公告, 数据出境, 等级保护]
  implementation:
    priority: high
    families: [documentation, blog, forum]
    en:
      label: Migration, integration and skills
      why: Schedules slip on data, interfaces and training more than on installation.
      questions:
        - For “{topic}”, which data and interfaces must be moved or rebuilt, and can the change be rolled back?
        - What training did comparable teams need, and how long did the switch take?
      terms: [migration guide, compatibility, system integration, learning curve]
    ko:
      label: 마이그레이션·연동과 인력
      why: 일정은 설치보다 데이터 이관, 시스템 연동, 교육에서 지연된다.
      questions:
        - “{topic}”에서 이관하거나 새로 구축할 데이터와 인터페이스는 무엇이며, 롤백이 가능한가?
        - 비슷한 조직은 어떤 교육이 필요했고, 전환에 얼마나 걸렸는가?
      terms: [마이그레이션, 호환성, 시스템 연동, 학습 곡선]
    zh:
      label: 迁移、集成与人员技能
      why: 工期延误多出在数据、接口和培训上，而非安装部署。
      questions:
        - 就“{topic}”而言，哪些数据和接口需要迁移或重建，能否回滚？
        - 同类团队需要哪些培训，切换用了多久？
      terms: [迁移指南, 兼容性, 系统集成, 学习成本]
  alternatives:
    priority: medium
    families: [report, blog, forum]
    en:
      label: Alternatives compared
      why: A choice is only justified against its rivals, including the current system.
      questions:
        - For “{topic}”, how do the main options compare on the same criteria?
        - When is it better to keep the current system or build in-house?
      terms: [product comparison, build vs buy, open-source alternative, evaluation criteria]
    ko:
      label: 대안 비교
      why: 현행 시스템을 포함한 대안과 견주어야 선택의 근거가 선다.
      questions:
        - “{topic}”에 관해 주요 대안을 같은 기준으로 비교하면 결과가 어떠한가?
        - 현행 유지나 자체 개발이 더 나은 조건은 무엇인가?
      terms: [솔루션 비교, 자체 개발, 오픈소스 대안, 평가 기준]
    zh:
      label: 备选方案比较
      why: 只有与竞品及现有系统比较过，选型才有依据。
      questions:
        - 就“{topic}”而言，按同一标准衡量，主要方案各有何优劣？
        - 什么情况下沿用现有系统或自研更合适？
      terms: [技术选型, 产品对比, 自研与采购, 开源替代]
  lock-in:
    priority: medium
    against: true
    families: [documentation, news, code]
    en:
      label: Vendor lock-in and long-term support
      why: A system can outlast its supplier's prices, licence terms and interest in it.
      questions:
        - For “{topic}”, which formats, interfaces or contract terms would make it hard to leave?
        - Are there signs of licence changes, shrinking maintenance or an end to support?
      terms: [vendor lock-in, end of life, licence change, data portability]
    ko:
      label: 벤더 종속과 장기 지원
      why: 시스템을 쓰는 동안 공급사의 가격, 라이선스, 지원 방침은 바뀔 수 있다.
      questions:
        - “{topic}”에서 다른 제품으로의 전환을 어렵게 하는 데이터 형식, 인터페이스, 계약 조건은 무엇인가?
        - 라이선스 변경, 유지보수 축소, 지원 종료의 조짐이 있는가?
      terms: [벤더 종속, 기술지원 종료, 라이선스 변경, 데이터 이동성]
    zh:
      label: 厂商锁定与长期支持
      why: 系统使用期间，厂商的定价、许可和支持政策都可能改变。
      questions:
        - 就“{topic}”而言，哪些数据格式、接口或合同条款会增加退出难度？
        - 是否有许可证变更、维护放缓或停止支持的迹象？
      terms: [厂商锁定, 停止维护, 许可证变更, 数据可移植性]
  usability:
    priority: medium
    families: [forum, report, documentation]
    en:
      label: Ease of use and administration
      why: Benefits depend on people being able to use and run the system every day.
      questions:
        - For “{topic}”, what do everyday users and administrators find difficult?
        - How much work do upgrades, monitoring and accessibility requirements take?
      terms: [usability, user reviews, maintainability, accessibility]
    ko:
      label: 사용성과 운영 편의성
      why: 현업과 운영자가 무리 없이 쓸 수 있어야 도입 효과가 난다.
      questions:
        - “{topic}”에서 실사용자와 관리자는 어떤 점을 불편해하는가?
        - 업그레이드, 모니터링, 접근성 준수에 얼마나 많은 공수가 드는가?
      terms: [사용성, 사용 후기, 유지보수성, 웹 접근성]
    zh:
      label: 易用性与运维难度
      why: 用户用得顺、运维管得住，系统才能见效。
      questions:
        - 就“{topic}”而言，日常用户和管理员觉得哪些环节不便？
        - 升级、监控和无障碍适配需要多少工作量？
      terms: [易用性, 用户评价, 可维护性, 无障碍]
