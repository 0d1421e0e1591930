origin: Accident investigation as in ICAO Annex 13, root cause analysis and James Reason's model of organisational accidents
has_market: false
angles:
  timeline:
    priority: critical
    families: [government, report, news]
    en:
      label: Timeline of events
      why: Causes can be judged only once the order of events is established.
      questions:
        - What was the sequence of events in {subject}?
        - What happened in the hours before {subject}?
        - What do official records show about {subject}?
      terms: [timeline, sequence of events, preliminary report, witness testimony]
    ko:
      label: 사고 경위
      why: 일어난 순서가 확정되어야 원인을 판단할 수 있다.
      questions:
        - "{subject}의 발생 경위는 무엇인가?"
        - "{subject} 직전 몇 시간 동안 무슨 일이 있었는가?"
        - 공식 기록으로 확인된 {subject} 관련 사실은 무엇인가?
      terms: [사고 경위, 시간대별 상황, 중간 조사 결과, 목격자 진술]
    zh:
      label: 事件经过
      why: 先厘清先后顺序，才能判断原因。
      questions:
        - "{subject}的经过是怎样的？"
        - "{subject}发生前几小时出现了什么情况？"
        - 官方记录证实了{subject}的哪些情况？
      terms: [事故经过, 时间线, 初步调查报告, 目击者证词]
  direct-cause:
    priority: critical
    families: [government, report, paper]
    en:
      label: Direct causes and failed safeguards
      why: A serious event usually needs both a trigger and defences that did not hold.
      questions:
        - What was the direct cause of {subject}?
        - Which safeguards failed to prevent {subject}?
        - Which design flaws contributed to {subject}?
      terms: [probable cause, failure analysis, contributing factors, design flaw]
    ko:
      label: 직접 원인과 안전장치 실패
      why: 큰 사고는 대개 촉발 요인과 방어 실패가 겹쳐 일어난다.
      questions:
        - "{subject}의 직접 원인은 무엇이었는가?"
        - "{subject} 당시 작동하지 않은 안전장치는 무엇인가?"
        - "{subject}에 영향을 준 설계 결함은 무엇인가?"
      terms: [직접 원인, 정밀 감식, 기여 요인, 설계 결함]
    zh:
      label: 直接原因与防护失效
      why: 重大事故通常是诱因与防线失守叠加的结果。
      questions:
        - "{subject}的直接原因是什么？"
        - 哪些防护措施未能阻止{subject}？
        - 哪些设计缺陷促成了{subject}？
      terms: [直接原因, 失效分析, 诱发因素, 设计缺陷]
  root-cause:
    priority: high
    families: [report, government, paper]
    en:
      label: Root causes, management and human error
      why: Stopping at operator error leaves the conditions that produced it in place.
      questions:
        - Which management decisions contributed to {subject}?
        - What role did human error play in {subject}?
        - Which gaps in staff training contributed to {subject}?
      terms: [root cause, human factors, safety culture, deferred maintenance]
    ko:
      label: 근본 원인·관리 부실·인적 과실
      why: 담당자 실수로 결론 내면 실수를 낳은 조건은 그대로 남는다.
      questions:
        - 어떤 경영 판단이 {subject}의 배경이 되었는가?
        - 인적 오류는 {subject}에 어떤 영향을 주었는가?
        - "{subject}에서 드러난 직원 교육의 허점은 무엇인가?"
      terms: [근본 원인, 인적 요인, 안전 문화, 관리 부실]
    zh:
      label: 深层原因、管理与人为失误
      why: 止步于操作失误，导致失误的条件就依然存在。
      questions:
        - 哪些管理决策为{subject}埋下了隐患？
        - 人为失误在{subject}中起了什么作用？
        - "{subject}暴露了哪些人员培训不足？"
      terms: [根本原因, 人为因素, 安全文化, 管理缺陷]
  warnings:
    priority: high
    against: true
    families: [government, news, report]
    en:
      label: Missed warnings and regulatory gaps
      why: Near misses and complaints often precede a major failure.
      questions:
        - Which warnings were ignored before {subject}?
        - How did regulators fail to prevent {subject}?
        - Which similar incidents preceded {subject}?
      terms: [near miss, ignored warnings, whistleblower, regulatory oversight]
    ko:
      label: 사전 경고와 규제 허점
      why: 큰 사고에 앞서 아차 사고와 문제 제기가 있었던 경우가 많다.
      questions:
        - "{subject} 이전에 묵살된 경고는 무엇인가?"
        - "{subject}에서 드러난 당국의 감독 부실은 무엇인가?"
        - "{subject} 이전에 어떤 유사 사고가 있었는가?"
      terms: [사고 전조, 경고 묵살, 내부 고발, 관리 감독 부실]
    zh:
      label: 被忽视的预警与监管漏洞
      why: 重大事故之前，往往已有险情和投诉。
      questions:
        - "{subject}发生前哪些警告遭到忽视？"
        - "{subject}暴露了哪些监管漏洞？"
        - "{subject}之前发生过哪些类似事件？"
      terms: [未遂事件, 事故隐患, 内部举报, 监管缺失]
  impact:
    priority: high
    families: [government, news, report]
    en:
      label: Victims, costs and wider consequences
      why: Early counts are often revised, and indirect losses emerge late.
      questions:
        - How many people were harmed by {subject}?
        - What were the economic losses from {subject}?
        - What knock-on effects followed {subject}?
      terms: [casualties, economic losses, cascading failure, damage assessment]
    ko:
      label: 인명 피해·경제적 손실·파급 영향
      why: 초기 집계는 자주 바뀌고 간접 피해는 늦게 드러난다.
      questions:
        - "{subject}의 피해자는 몇 명인가?"
        - "{subject}의 경제적 피해는 얼마인가?"
        - "{subject} 이후 어떤 2차 피해가 발생했는가?"
      terms: [인명 피해, 피해액, 연쇄 피해, 피해 조사]
    zh:
      label: 伤亡、经济损失与连锁影响
      why: 初期统计常会修正，间接损失显现得更晚。
      questions:
        - "{subject}造成多少人受害？"
        - "{subject}造成了多少经济损失？"
        - "{subject}引发了哪些连锁影响？"
      terms: [人员伤亡, 经济损失, 连锁反应, 损失评估]
  response:
    priority: medium
    families: [government, report, news]
    en:
      label: Emergency response and recovery
      why: The first hours can matter as much to the outcome as the cause.
      questions:
        - How quickly did responders react to {subject}?
        - What hampered the emergency response to {subject}?
        - How long did recovery from {subject} take?
      terms: [emergency response, crisis communication, recovery time, after-action review]
    ko:
      label: 초동 대응과 복구
      why: 초기 몇 시간의 대응은 원인 못지않게 결과를 좌우한다.
      questions:
        - "{subject} 당시 초동 대응은 얼마나 빨랐는가?"
        - "{subject} 당시 긴급 대응을 방해한 요인은 무엇인가?"
        - "{subject} 이후 복구에 얼마나 걸렸는가?"
      terms: [초동 대응, 위기 소통, 복구 시간, 대응 체계]
    zh:
      label: 应急处置与恢复
      why: 最初几小时的处置，对后果的影响不亚于起因。
      questions:
        - "{subject}发生后应急响应有多快？"
        - 哪些因素妨碍了{subject}的应急处置？
        - "{subject}之后的恢复用了多久？"
      terms: [应急处置, 信息发布, 恢复时间, 处置评估]
  prevention:
    priority: high
    families: [government, report, standard]
    en:
      label: Remedies, reforms and lessons learned
      why: Recommendations protect nobody until they are carried out.
      questions:
        - What did investigators recommend after {subject}?
        - Which corrective actions have been completed since {subject}?
        - Where do the weaknesses exposed by {subject} still exist?
      terms: [safety recommendations, corrective actions, lessons learned, postmortem]
    ko:
      label: 재발 방지 대책·제도 개선·교훈
      why: 권고는 이행되어야 효과가 있다.
      questions:
        - "{subject} 이후 조사단은 무엇을 권고했는가?"
        - "{subject} 이후 이행된 재발 방지 대책은 무엇인가?"
        - "{subject}에서 드러난 취약점은 어디에 남아 있는가?"
      terms: [재발 방지 대책, 안전 권고, 시정 조치, 이행 점검]
    zh:
      label: 整改措施、制度改革与教训
      why: 整改建议只有落实了才起作用。
      questions:
        - 调查组就{subject}提出了哪些建议？
        - "{subject}之后哪些整改措施已经落实？"
        - "{subject}暴露的隐患还存在于何处？"
      terms: [整改措施, 安全建议, 事故教训, 故障复盘]
  liability:
    priority: medium
    families: [government, news, report]
    en:
      label: Legal accountability and compensation
      why: Courts assign blame by different tests from those investigators use to find causes.
      questions:
        - Who was held legally responsible for {subject}?
        - How much compensation was paid for {subject}?
        - Which penalties were imposed over {subject}?
      terms: [liability, negligence, settlement, compensation]
    ko:
      label: 책임 규명과 배상
      why: 법원의 책임 판단 기준은 사고 조사의 원인 규명 기준과 다르다.
      questions:
        - "{subject}의 법적 책임은 누가 졌는가?"
        - "{subject} 관련 배상금은 얼마나 지급되었는가?"
        - "{subject} 때문에 어떤 처벌이 내려졌는가?"
      terms: [책임 소재, 업무상 과실, 손해배상, 피해 보상]
    zh:
      label: 责任追究与赔偿
      why: 司法定责与事故调查查明原因，所用标准不同。
      questions:
        - 谁因{subject}被追究法律责任？
        - "{subject}的赔偿金已支付多少？"
        - 有关方面因{subject}受到了哪些处罚？
      terms: [责任认定, 追责问责, 民事诉讼, 损害赔偿]
