origin: Accident investigation as in ICAO Annex 13, root cause analysis and James Reason's model of organisational accidents
has_market: false
angles:
  timeline:
    priority: critical
    families: [government, report, news]
    en:
      label: Sequence of events
      why: Causes can be judged only once the order of events is established.
      questions:
        - For “{topic}”, what happened and when, from the last normal state to the end of the emergency?
        - Which points are confirmed by records or physical evidence, and which rest on recollection?
      terms: [timeline, sequence of events, preliminary report, witness testimony]
    ko:
      label: 사고 경위
      why: 일어난 순서가 확정되어야 원인을 판단할 수 있다.
      questions:
        - “{topic}”에서 마지막 정상 상태부터 상황 종료까지 언제 무슨 일이 있었는가?
        - 기록이나 물증으로 확인된 사실과 진술에만 의존한 내용은 각각 무엇인가?
      terms: [사고 경위, 시간대별 상황, 중간 조사 결과, 목격자 진술]
    zh:
      label: 事件经过
      why: 先厘清先后顺序，才能判断原因。
      questions:
        - 就“{topic}”而言，从最后的正常状态到险情结束，何时发生了什么？
        - 哪些情节有记录或物证支持，哪些仅凭回忆？
      terms: [事故经过, 时间线, 初步调查报告, 目击者证词]
  direct-cause:
    priority: critical
    families: [government, report, paper]
    en:
      label: Direct causes and failed safeguards
      why: A serious event usually needs both a trigger and defences that did not hold.
      questions:
        - For “{topic}”, which fault, action or outside event set it off, and on what evidence?
        - Which safeguards should have stopped it, and why did they not?
      terms: [probable cause, failure analysis, contributing factors, design flaw]
    ko:
      label: 직접 원인과 안전장치 실패
      why: 큰 사고는 대개 촉발 요인과 방어 실패가 겹쳐 일어난다.
      questions:
        - “{topic}”에서 사고를 촉발한 결함, 행위, 외부 요인은 무엇이며 근거는 무엇인가?
        - 이를 막았어야 할 안전장치는 무엇이며, 왜 작동하지 않았는가?
      terms: [직접 원인, 정밀 감식, 기여 요인, 설계 결함]
    zh:
      label: 直接原因与防护失效
      why: 重大事故通常是诱因与防线失守叠加的结果。
      questions:
        - 就“{topic}”而言，由何种故障、行为或外部因素引发，证据是什么？
        - 哪些防护措施本应阻止事故，为何未起作用？
      terms: [直接原因, 失效分析, 诱发因素, 设计缺陷]
  root-cause:
    priority: high
    families: [report, government, paper]
    en:
      label: Human and organisational causes
      why: Stopping at operator error leaves the conditions that produced it in place.
      questions:
        - For “{topic}”, what did those involved know at the time, and how did training, workload and procedures shape their actions?
        - Which management decisions on budgets, schedules or maintenance created the conditions?
      terms: [root cause, human factors, safety culture, deferred maintenance]
    ko:
      label: 인적·조직적 원인
      why: 담당자 실수로 결론 내면 실수를 낳은 조건은 그대로 남는다.
      questions:
        - “{topic}”에서 관계자들은 당시 무엇을 알았으며, 교육, 업무량, 절차는 판단에 어떤 영향을 주었는가?
        - 예산, 일정, 정비에 관한 어떤 경영 판단이 사고의 배경이 되었는가?
      terms: [근본 원인, 인적 요인, 안전 문화, 관리 부실]
    zh:
      label: 人为因素与管理原因
      why: 止步于操作失误，导致失误的条件就依然存在。
      questions:
        - 就“{topic}”而言，当事人当时掌握哪些情况，培训、负荷和规程如何影响其行为？
        - 预算、进度或维护方面的哪些管理决策埋下了隐患？
      terms: [根本原因, 人为因素, 安全文化, 管理缺陷]
  warnings:
    priority: high
    against: true
    families: [government, news, report]
    en:
      label: Missed warnings and oversight gaps
      why: Near misses and complaints often precede a major failure.
      questions:
        - For “{topic}”, which earlier incidents, inspections or staff warnings pointed to the danger, and who knew?
        - Where did rules, regulators or auditors fail to act on it?
      terms: [near miss, ignored warnings, whistleblower, regulatory oversight]
    ko:
      label: 사전 경고와 감독 부실
      why: 큰 사고에 앞서 아차 사고와 문제 제기가 있었던 경우가 많다.
      questions:
        - “{topic}”에서 위험을 알린 이전 사고, 점검 결과, 내부 경고는 무엇이며 누가 알고 있었는가?
        - 규정, 감독 기관, 감사는 어느 대목에서 제 역할을 못 했는가?
      terms: [사고 전조, 경고 묵살, 내부 고발, 관리 감독 부실]
    zh:
      label: 被忽视的预警与监管漏洞
      why: 重大事故之前，往往已有险情和投诉。
      questions:
        - 就“{topic}”而言，此前哪些事件、检查或内部警告已提示危险，谁知情？
        - 法规、监管或审计在哪些环节失灵？
      terms: [未遂事件, 事故隐患, 内部举报, 监管缺失]
  impact:
    priority: high
    families: [government, news, report]
    en:
      label: Victims, damage and knock-on effects
      why: Early counts are often revised, and indirect losses emerge late.
      questions:
        - For “{topic}”, what is the confirmed harm to people, property, services and the environment?
        - How did the damage spread, and who bore the losses?
      terms: [casualties, economic losses, cascading failure, damage assessment]
    ko:
      label: 인명·재산 피해와 파급 영향
      why: 초기 집계는 자주 바뀌고 간접 피해는 늦게 드러난다.
      questions:
        - “{topic}”에서 확인된 인명, 재산, 서비스, 환경 피해는 어느 정도인가?
        - 피해는 어떻게 확산되었으며, 손실은 누가 떠안았는가?
      terms: [인명 피해, 피해액, 연쇄 피해, 피해 조사]
    zh:
      label: 伤亡、损失与连锁影响
      why: 初期统计常会修正，间接损失显现得更晚。
      questions:
        - 就“{topic}”而言，已确认的人员、财产、服务和环境损失有多大？
        - 损害如何扩散，最终由谁承担？
      terms: [人员伤亡, 经济损失, 连锁反应, 损失评估]
  response:
    priority: medium
    families: [government, report, news]
    en:
      label: Emergency response and recovery
      why: The first hours can matter as much to the outcome as the cause.
      questions:
        - For “{topic}”, how quickly was the problem detected, escalated and contained?
        - What helped or hindered rescue, public communication and recovery?
      terms: [emergency response, crisis communication, recovery time, after-action review]
    ko:
      label: 초동 대응과 복구
      why: 초기 몇 시간의 대응은 원인 못지않게 결과를 좌우한다.
      questions:
        - “{topic}”에서 상황 인지, 보고, 확산 차단은 얼마나 신속했는가?
        - 구조, 상황 안내, 복구를 돕거나 방해한 요인은 무엇인가?
      terms: [초동 대응, 위기 소통, 복구 시간, 대응 체계]
    zh:
      label: 应急处置与恢复
      why: 最初几小时的处置，对后果的影响不亚于起因。
      questions:
        - 就“{topic}”而言，发现、上报和控制是否及时？
        - 哪些因素促进或妨碍了救援、信息发布和恢复？
      terms: [应急处置, 信息发布, 恢复时间, 处置评估]
  prevention:
    priority: medium
    families: [government, report, standard]
    en:
      label: Lessons and preventing a repeat
      why: Recommendations protect nobody until they are carried out.
      questions:
        - For “{topic}”, which corrective actions were recommended, and which have been completed?
        - Where else does the same weakness exist, and has it recurred?
      terms: [safety recommendations, corrective actions, lessons learned, postmortem]
    ko:
      label: 교훈과 재발 방지
      why: 권고는 이행되어야 효과가 있다.
      questions:
        - “{topic}”에 관해 어떤 개선 조치가 권고되었으며, 어디까지 이행되었는가?
        - 같은 취약점이 남은 곳은 어디이며, 유사 사고가 재발했는가?
      terms: [재발 방지 대책, 안전 권고, 시정 조치, 이행 점검]
    zh:
      label: 教训与整改防范
      why: 整改建议只有落实了才起作用。
      questions:
        - 关于“{topic}”，提出了哪些整改措施，哪些已经完成？
        - 同样的隐患还存在于何处，是否再次出事？
      terms: [整改措施, 安全建议, 事故教训, 故障复盘]
  liability:
    priority: medium
    families: [government, news, report]
    en:
      label: Legal accountability and compensation
      why: Courts assign blame by different tests from those investigators use to find causes.
      questions:
        - For “{topic}”, which prosecutions, penalties or lawsuits followed, and which findings are final?
        - What compensation has been paid, and by whom?
      terms: [liability, negligence, settlement, compensation]
    ko:
      label: 책임 규명과 배상
      why: 법원의 책임 판단 기준은 사고 조사의 원인 규명 기준과 다르다.
      questions:
        - “{topic}”에 관해 어떤 기소, 제재, 소송이 있었으며 확정된 판단은 무엇인가?
        - 배상과 보상은 누가 얼마나 했는가?
      terms: [책임 소재, 업무상 과실, 손해배상, 피해 보상]
    zh:
      label: 责任追究与赔偿
      why: 司法定责与事故调查查明原因，所用标准不同。
      questions:
        - 关于“{topic}”，有哪些起诉、处罚或诉讼，哪些结论已经生效？
        - 赔偿由谁支付，已支付多少？
      terms: [责任认定, 追责问责, 民事诉讼, 损害赔偿]
