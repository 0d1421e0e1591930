origin: Risk assessment in NIST SP 800-30 and the functions of the NIST Cybersecurity Framework
angles:
  threats:
    priority: critical
    families: [government, report, news]
    en:
      label: Threat actors and their methods
      why: Defences must match who is attacking, why and with what means.
      questions:
        - For “{topic}”, who has the intent and the capability to attack, and how firm is the attribution?
        - Which methods and targets have been observed in real attacks?
      terms: [threat actor, attack vector, threat intelligence, attribution]
    ko:
      label: 위협 주체와 공격 수법
      why: 누가 왜 어떤 수단으로 공격하는지 알아야 방어를 설계할 수 있다.
      questions:
        - “{topic}”에서 공격 의도와 역량을 갖춘 주체는 누구이며, 배후를 지목한 근거는 얼마나 확실한가?
        - 실제 공격에서 어떤 수법과 표적이 확인되었는가?
      terms: [위협 행위자, 공격 경로, 위협 인텔리전스, 공격 배후]
    zh:
      label: 威胁主体与攻击手法
      why: 弄清攻击者的身份、动机和手段，防御才有针对性。
      questions:
        - 就“{topic}”而言，谁有攻击意图和能力，溯源结论是否可靠？
        - 实际攻击中出现过哪些手法和目标？
      terms: [威胁行为体, 攻击途径, 威胁情报, 攻击溯源]
  vulnerabilities:
    priority: critical
    against: true
    families: [government, documentation, paper]
    en:
      label: Vulnerabilities and exposed assets
      why: A threat becomes a risk where it meets a weakness in something valuable.
      questions:
        - For “{topic}”, which weaknesses in systems, sites or staff practices can be exploited?
        - Which critical assets remain exposed, and which defences have been bypassed?
      terms: [vulnerability, attack surface, known exploited, security audit]
    ko:
      label: 취약점과 노출 자산
      why: 위협은 중요 자산의 취약점과 만날 때 실제 위험이 된다.
      questions:
        - “{topic}”에서 악용될 수 있는 시스템, 시설, 업무 관행의 취약점은 무엇인가?
        - 여전히 노출된 핵심 자산은 무엇이며, 어떤 방어 수단이 뚫렸는가?
      terms: [취약점, 공격 표면, 취약점 악용, 보안 점검]
    zh:
      label: 薄弱环节与暴露资产
      why: 威胁遇上重要资产的弱点，才构成现实风险。
      questions:
        - 就“{topic}”而言，系统、场所或人员操作中有哪些可被利用的弱点？
        - 哪些关键资产仍然暴露，哪些防线曾被突破？
      terms: [漏洞, 攻击面, 在野利用, 安全审计]
  impact:
    priority: high
    families: [report, dataset, government]
    en:
      label: Past incidents, likelihood and damage
      why: Priorities depend on how often attacks succeed and what they cost.
      questions:
        - For “{topic}”, how often do attacks succeed, and how many go unreported?
        - What are the losses to people, operations and finances in a typical and a severe case?
        - Which past incidents are most alike, and what do they teach?
      terms: [incident statistics, impact analysis, financial losses, risk rating, incident report]
    ko:
      label: 사고 사례·발생 가능성·피해
      why: 대응 우선순위는 발생 빈도와 피해 크기로 정한다.
      questions:
        - “{topic}”의 경우 공격이 얼마나 자주 성공하며, 신고되지 않는 사례는 얼마나 되는가?
        - 일반적인 경우와 심각한 경우의 인명, 업무, 금전 피해는 어느 정도인가?
        - 가장 비슷한 과거 사고는 무엇이며 어떤 교훈을 주는가?
      terms: [사고 통계, 업무 영향 분석, 피해액, 위험도 평가, 사고 사례]
    zh:
      label: 既往事件、发生概率与损失
      why: 处置的先后取决于发生频率和损失大小。
      questions:
        - 就“{topic}”而言，攻击得手的频率多高，有多少未被报告？
        - 一般和严重情形下，人员、业务和资金损失各有多大？
        - 哪些既往事件最为相似，有何教训？
      terms: [安全事件统计, 业务影响分析, 经济损失, 风险等级, 事件案例]
  prevention:
    priority: high
    families: [standard, government, paper]
    en:
      label: Protective measures that work
      why: Budgets should go first to the controls shown to reduce the most risk.
      questions:
        - For “{topic}”, which controls demonstrably prevent attacks or limit their reach?
        - What do they cost, and what risk remains once they are in place?
      terms: [security controls, mitigation, access control, residual risk]
    ko:
      label: 예방 대책과 실효성
      why: 예산은 위험 감소 효과가 입증된 대책에 먼저 써야 한다.
      questions:
        - “{topic}”에서 공격 차단이나 확산 억제 효과가 입증된 대책은 무엇인가?
        - 도입 비용은 얼마이며, 적용 후에도 어떤 위험이 남는가?
      terms: [보호 대책, 완화 조치, 접근 통제, 잔여 위험]
    zh:
      label: 防护措施及成效
      why: 预算应优先投向确能降低风险的措施。
      questions:
        - 就“{topic}”而言，哪些措施已证明能阻止攻击或限制其扩散？
        - 这些措施成本多高，实施后还剩哪些风险？
      terms: [安全防护, 缓解措施, 访问控制, 残余风险]
  response:
    priority: high
    families: [government, standard, report]
    en:
      label: Detection, response and recovery
      why: Once prevention fails, the damage depends on the speed of the response.
      questions:
        - For “{topic}”, which signs reveal an attack, and how long does detection take?
        - Which steps contain it and restore operations, and have they been rehearsed?
      terms: [threat detection, incident response, business continuity, recovery time]
    ko:
      label: 탐지·대응과 복구
      why: 예방에 실패한 뒤에는 대응 속도가 피해를 좌우한다.
      questions:
        - “{topic}”에서 공격을 알아챌 징후는 무엇이며, 탐지까지 얼마나 걸리는가?
        - 확산 차단과 업무 복구 절차는 무엇이며, 훈련으로 검증했는가?
      terms: [위협 탐지, 사고 대응, 업무 연속성, 모의 훈련]
    zh:
      label: 监测、响应与恢复
      why: 防线失守后，损失大小取决于响应速度。
      questions:
        - 就“{topic}”而言，哪些迹象表明正在遭受攻击，发现需要多久？
        - 如何遏制事态并恢复运行，预案是否经过演练？
      terms: [威胁检测, 应急响应, 业务连续性, 应急演练]
  regulation:
    priority: medium
    families: [government, standard]
    en:
      label: Legal duties and accountability
      why: Reporting deadlines and penalties apply to the victim of an attack too.
      questions:
        - For “{topic}”, which protection and reporting duties apply, and who is accountable?
        - What penalties or claims have followed a failure to meet them?
      terms: [incident reporting, security obligations, enforcement action, liability]
    ko:
      label: 법적 의무와 책임
      why: 공격을 당한 기관도 신고 기한과 제재의 적용을 받는다.
      questions:
        - “{topic}”에 관해 어떤 보호 조치와 신고 의무가 있으며, 책임자는 누구인가?
        - 의무 위반으로 어떤 제재나 손해배상이 뒤따랐는가?
      terms: [사고 신고 의무, 안전조치 의무, 과징금, 손해배상 책임]
    zh:
      label: 法定义务与责任
      why: 遭受攻击的一方同样受报告时限和罚则约束。
      questions:
        - 关于“{topic}”，有哪些防护和报告义务，由谁负责？
        - 未尽义务者受到过哪些处罚或索赔？
      terms: [事件报告, 安全保护义务, 行政处罚, 主体责任]
  insider-risk:
    priority: medium
    against: true
    families: [report, government, news]
    en:
      label: Supplier and insider risks
      why: Trusted access bypasses defences built against outsiders.
      questions:
        - For “{topic}”, which suppliers, contractors or staff have access that could be abused?
        - Where has vetting or oversight of that access failed?
      terms: [third-party risk, supply chain attack, insider threat, privileged access]
    ko:
      label: 협력사·내부자 위험
      why: 신뢰받는 접근 권한은 외부 침입용 방어를 그대로 통과한다.
      questions:
        - “{topic}”에서 악용될 수 있는 접근 권한을 가진 공급사, 외주 인력, 직원은 누구인가?
        - 권한 심사와 감독은 어디에서 실패했는가?
      terms: [협력사 보안, 공급망 공격, 내부자 위협, 특권 계정]
    zh:
      label: 供应链与内部人员风险
      why: 受信任的访问权限可以绕过对外的防线。
      questions:
        - 就“{topic}”而言，哪些供应商、外包人员或员工的权限可能被滥用？
        - 相关审查和监督在哪些环节失效过？
      terms: [第三方风险, 供应链攻击, 内部威胁, 特权账号]
  outlook:
    priority: medium
    families: [report, government, preprint]
    en:
      label: How the threat is changing
      why: Attackers adapt, so an assessment dates quickly.
      questions:
        - For “{topic}”, how are methods and targets shifting?
        - Which technical or political developments would raise the risk in the next few years?
      terms: [threat landscape, emerging threats, threat forecast]
    ko:
      label: 위협의 변화와 전망
      why: 공격자는 계속 적응하므로 위험 평가는 금세 낡는다.
      questions:
        - “{topic}”에서 공격 수법과 표적은 어떻게 바뀌고 있는가?
        - 향후 몇 년간 위험을 키울 기술적, 정치적 변화는 무엇인가?
      terms: [위협 동향, 신종 위협, 위협 전망]
    zh:
      label: 威胁演变趋势
      why: 攻击者不断调整手法，评估结论很快会过时。
      questions:
        - 就“{topic}”而言，攻击手法和目标正在如何变化？
        - 未来几年，哪些技术或政治变化会推高风险？
      terms: [威胁态势, 新型威胁, 趋势研判]
