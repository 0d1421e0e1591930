origin: Risk assessment in NIST SP 800-30 and the functions of the NIST Cybersecurity Framework
angles:
  threats:
    priority: critical
    families: [government, report, news]
    en:
      label: Threat actors, methods and trends
      why: Defences must match who is attacking, why and with what means.
      questions:
        - Who is behind attacks involving {subject}?
        - Which methods are used in attacks involving {subject}?
        - Which kinds of attack involving {subject} are on the rise?
      terms: [threat actor, attack vector, threat intelligence, attribution, threat trends]
    ko:
      label: 위협 주체·공격 수법·동향
      why: 누가 왜 어떤 수단으로 공격하는지 알아야 방어를 설계할 수 있다.
      questions:
        - "{subject} 관련 공격의 배후는 누구인가?"
        - "{subject} 관련 공격에는 어떤 수법이 쓰이는가?"
        - "{subject} 관련 공격 중 어떤 유형이 늘고 있는가?"
      terms: [위협 행위자, 공격 경로, 위협 인텔리전스, 공격 배후, 위협 동향]
    zh:
      label: 威胁主体、攻击手法与趋势
      why: 弄清攻击者的身份、动机和手段，防御才有针对性。
      questions:
        - 涉及{subject}的攻击由谁发起？
        - 涉及{subject}的攻击采用哪些手法？
        - 涉及{subject}的哪类攻击正在增多？
      terms: [威胁行为体, 攻击途径, 威胁情报, 攻击溯源, 威胁趋势]
  vulnerabilities:
    priority: critical
    against: true
    families: [government, documentation, paper]
    en:
      label: Vulnerabilities and exposed assets
      why: A threat becomes a risk where it meets a weakness in something valuable.
      questions:
        - Which defences failed in incidents involving {subject}?
        - Which vulnerabilities are exploited in attacks involving {subject}?
        - Which critical assets remain exposed to attacks involving {subject}?
      terms: [vulnerability, attack surface, known exploited, security audit]
    ko:
      label: 취약점과 노출 자산
      why: 위협은 중요 자산의 취약점과 만날 때 실제 위험이 된다.
      questions:
        - "{subject} 관련 사고에서 어떤 방어 수단이 뚫렸는가?"
        - "{subject} 관련 공격에 악용되는 취약점은 무엇인가?"
        - "{subject} 관련 공격에 노출된 핵심 자산은 무엇인가?"
      terms: [취약점, 공격 표면, 취약점 악용, 보안 점검]
    zh:
      label: 薄弱环节与暴露资产
      why: 威胁遇上重要资产的弱点，才构成现实风险。
      questions:
        - "{subject}相关事件中，哪些防线被突破？"
        - 涉及{subject}的攻击利用了哪些漏洞？
        - 哪些关键资产仍易遭受涉及{subject}的攻击？
      terms: [漏洞, 攻击面, 在野利用, 安全审计]
  impact:
    priority: high
    families: [report, dataset, government]
    en:
      label: Past incidents, likelihood and damage
      why: Priorities depend on how often attacks succeed and what they cost.
      questions:
        - How often do security incidents involving {subject} occur?
        - How large are the losses from incidents involving {subject}?
        - What were the most serious incidents involving {subject}?
      terms: [incident statistics, impact analysis, financial losses, risk rating, incident report]
    ko:
      label: 사고 사례·발생 가능성·피해
      why: 대응 우선순위는 발생 빈도와 피해 크기로 정한다.
      questions:
        - "{subject} 관련 보안 사고는 얼마나 자주 발생하는가?"
        - "{subject} 관련 사고의 피해 규모는 얼마인가?"
        - 가장 심각했던 {subject} 관련 사고는 무엇인가?
      terms: [사고 통계, 업무 영향 분석, 피해액, 위험도 평가, 사고 사례]
    zh:
      label: 既往事件、发生概率与损失
      why: 处置的先后取决于发生频率和损失大小。
      questions:
        - "{subject}相关安全事件多久发生一次？"
        - "{subject}相关安全事件造成了多大损失？"
        - "{subject}方面发生过哪些重大安全事件？"
      terms: [安全事件统计, 业务影响分析, 经济损失, 风险等级, 事件案例]
  prevention:
    priority: high
    families: [standard, government, paper]
    en:
      label: Protective measures that work
      why: Budgets should go first to the controls shown to reduce the most risk.
      questions:
        - Which security controls best prevent attacks involving {subject}?
        - Which defences against attacks involving {subject} have passed independent tests?
        - Which risks linked to {subject} remain after mitigation?
      terms: [security controls, mitigation, access control, residual risk]
    ko:
      label: 예방 대책과 실효성
      why: 예산은 위험 감소 효과가 입증된 대책에 먼저 써야 한다.
      questions:
        - "{subject} 관련 공격을 막는 데 효과적인 대책은 무엇인가?"
        - "{subject} 관련 공격의 방어 수단 중 독립적인 시험을 통과한 것은 무엇인가?"
        - 대책 적용 후에도 남는 {subject} 관련 위험은 무엇인가?
      terms: [보호 대책, 완화 조치, 접근 통제, 잔여 위험]
    zh:
      label: 防护措施及成效
      why: 预算应优先投向确能降低风险的措施。
      questions:
        - 哪些措施能有效防范涉及{subject}的攻击？
        - 针对涉及{subject}的攻击，哪些防御手段通过了独立测试？
        - 采取防护后，{subject}方面还剩哪些风险？
      terms: [安全防护, 缓解措施, 访问控制, 残余风险]
  response:
    priority: high
    families: [government, standard, report]
    en:
      label: Detection, response and recovery
      why: Once prevention fails, the damage depends on the speed of the response.
      questions:
        - How are attacks involving {subject} detected?
        - Which steps contain an incident involving {subject}?
        - How long does recovery take after incidents involving {subject}?
      terms: [threat detection, incident response, business continuity, recovery time]
    ko:
      label: 탐지·대응과 복구
      why: 예방에 실패한 뒤에는 대응 속도가 피해를 좌우한다.
      questions:
        - "{subject} 관련 공격은 어떻게 탐지하는가?"
        - "{subject} 관련 사고의 확산은 어떻게 막는가?"
        - "{subject} 관련 사고의 복구에는 얼마나 걸리는가?"
      terms: [위협 탐지, 사고 대응, 업무 연속성, 모의 훈련]
    zh:
      label: 监测、响应与恢复
      why: 防线失守后，损失大小取决于响应速度。
      questions:
        - 如何发现涉及{subject}的攻击？
        - 如何遏制{subject}相关安全事件的蔓延？
        - "{subject}相关事件发生后，恢复需要多久？"
      terms: [威胁检测, 应急响应, 业务连续性, 应急演练]
  regulation:
    priority: medium
    families: [government, standard]
    en:
      label: Regulation, privacy and liability
      why: Reporting deadlines and penalties apply to the victim of an attack too.
      questions:
        - Which security regulations cover {subject}?
        - Which data protection duties apply to {subject}?
        - What penalties have followed security failures involving {subject}?
      terms: [incident reporting, security obligations, enforcement action, liability, data protection]
    ko:
      label: 규제·개인정보 보호·법적 책임
      why: 공격을 당한 기관도 신고 기한과 제재의 적용을 받는다.
      questions:
        - "{subject}에 적용되는 보안 법규는 무엇인가?"
        - "{subject}에 어떤 개인정보 보호 의무가 적용되는가?"
        - "{subject} 관련 보안 의무 위반에 어떤 제재가 내려졌는가?"
      terms: [사고 신고 의무, 안전조치 의무, 과징금, 손해배상 책임, 개인정보 보호법]
    zh:
      label: 监管、隐私与法律责任
      why: 遭受攻击的一方同样受报告时限和罚则约束。
      questions:
        - 哪些安全法规适用于{subject}？
        - "{subject}涉及哪些个人信息保护义务？"
        - "{subject}方面的安全违规受到过哪些处罚？"
      terms: [事件报告, 安全保护义务, 行政处罚, 主体责任, 个人信息保护]
  costs:
    priority: medium
    families: [report, government, news]
    en:
      label: Cost and rollout of defences
      why: A control protects nobody if it is too dear or too awkward to deploy.
      questions:
        - What does protection against attacks involving {subject} cost?
        - What slows the rollout of defences for {subject}?
      terms: [security spending, cost-benefit analysis, deployment barriers, skills shortage]
    ko:
      label: 보안 대책의 비용과 도입
      why: 너무 비싸거나 도입하기 어려운 대책은 아무도 보호하지 못한다.
      questions:
        - "{subject} 관련 공격을 막는 데 드는 비용은 얼마인가?"
        - "{subject} 관련 보안 대책의 도입을 늦추는 요인은 무엇인가?"
      terms: [보안 투자, 비용편익 분석, 도입 장벽, 보안 인력 부족]
    zh:
      label: 防护成本与部署
      why: 过于昂贵或难以部署的措施，起不到任何保护作用。
      questions:
        - 防范涉及{subject}的攻击需要多少成本？
        - 哪些因素拖慢了{subject}相关防护措施的部署？
      terms: [安全投入, 成本效益分析, 部署障碍, 安全人才短缺]
  insider-risk:
    priority: medium
    against: true
    families: [report, government, news]
    en:
      label: Supplier and insider risks
      why: Trusted access bypasses defences built against outsiders.
      questions:
        - Which supplier failures led to incidents involving {subject}?
        - How have insiders abused access in incidents involving {subject}?
        - Which gaps in staff vetting enabled incidents involving {subject}?
      terms: [third-party risk, supply chain attack, insider threat, privileged access]
    ko:
      label: 협력사·내부자 위험
      why: 신뢰받는 접근 권한은 외부 침입용 방어를 그대로 통과한다.
      questions:
        - 협력사의 어떤 허점이 {subject} 관련 사고로 이어졌는가?
        - "{subject} 관련 사고에서 내부자는 권한을 어떻게 악용했는가?"
        - "{subject} 관련 사고에서 드러난 인력 검증의 허점은 무엇인가?"
      terms: [협력사 보안, 공급망 공격, 내부자 위협, 특권 계정]
    zh:
      label: 供应链与内部人员风险
      why: 受信任的访问权限可以绕过对外的防线。
      questions:
        - 供应商的哪些疏漏导致了{subject}相关安全事件？
        - "{subject}相关事件中，内部人员如何滥用权限？"
        - "{subject}相关事件暴露了哪些人员审查漏洞？"
      terms: [第三方风险, 供应链攻击, 内部威胁, 特权账号]
  outlook:
    priority: medium
    families: [report, government, preprint]
    en:
      label: How the threat is changing
      why: Attackers adapt, so an assessment dates quickly.
      questions:
        - How are attacks involving {subject} changing?
        - Which new technologies could increase threats linked to {subject}?
        - Which political developments could increase threats linked to {subject}?
      terms: [threat landscape, emerging threats, threat forecast]
    ko:
      label: 위협의 변화와 전망
      why: 공격자는 계속 적응하므로 위험 평가는 금세 낡는다.
      questions:
        - "{subject} 관련 공격은 어떻게 바뀌고 있는가?"
        - "{subject} 관련 위협을 키울 신기술은 무엇인가?"
        - "{subject} 관련 위협을 키울 정세 변화는 무엇인가?"
      terms: [위협 동향, 신종 위협, 위협 전망]
    zh:
      label: 威胁演变趋势
      why: 攻击者不断调整手法，评估结论很快会过时。
      questions:
        - 涉及{subject}的攻击正在如何演变？
        - 哪些新技术可能加剧{subject}相关威胁？
        - 哪些政治动向可能推高{subject}相关风险？
      terms: [威胁态势, 新型威胁, 趋势研判]
