origin: The domains of health technology assessment (EUnetHTA's HTA Core Model)
angles:
  effectiveness:
    priority: critical
    families: [paper, government, report]
    en:
      label: Clinical effectiveness
      why: A better laboratory value does not always mean a longer or better life.
      questions:
        - How much did {subject} improve patient outcomes in trials?
        - How long do the benefits of {subject} last?
        - What do real-world studies show about {subject}?
      terms: [randomised controlled trial, systematic review, efficacy, real-world evidence]
    ko:
      label: 임상적 유효성
      why: 검사 수치가 좋아져도 생존 기간이나 삶의 질은 나아지지 않을 수 있다.
      questions:
        - 임상시험에서 확인된 {subject}의 효과는 얼마나 큰가?
        - "{subject}의 효과는 얼마나 지속되는가?"
        - 실제 진료에서 {subject}의 효과는 어떠한가?
      terms: [무작위 대조시험, 체계적 문헌고찰, 유효성, 실사용 근거]
    zh:
      label: 临床有效性
      why: 化验指标改善，未必意味着生存期延长或生活质量提高。
      questions:
        - "{subject}在临床试验中的效果有多大？"
        - "{subject}的获益能持续多久？"
        - "{subject}在真实世界研究中效果如何？"
      terms: [随机对照试验, 系统评价, 疗效, 真实世界证据]
  safety:
    priority: critical
    against: true
    families: [paper, government]
    en:
      label: Safety and side effects
      why: Rare and late harms seldom show in the trials that win approval.
      questions:
        - What harms can {subject} cause?
        - How common are serious adverse events with {subject}?
        - Which safety warnings have regulators issued about {subject}?
      terms: [adverse events, side effects, pharmacovigilance, contraindications]
    ko:
      label: 안전성과 부작용
      why: 드물거나 늦게 나타나는 위해는 허가용 임상시험에서 잘 드러나지 않는다.
      questions:
        - "{subject}의 부작용은 무엇인가?"
        - "{subject}의 중대한 이상사례는 얼마나 흔한가?"
        - 규제기관은 {subject}에 대해 어떤 안전성 경고를 냈는가?
      terms: [이상사례, 부작용, 시판 후 조사, 금기]
    zh:
      label: 安全性与不良反应
      why: 罕见和迟发的危害很少在注册试验中显现。
      questions:
        - "{subject}可能造成哪些危害？"
        - "{subject}的严重不良事件发生率有多高？"
        - 监管机构对{subject}发布过哪些安全警告？
      terms: [不良事件, 不良反应, 药物警戒, 禁忌证]
  alternatives:
    priority: high
    families: [paper, standard, government]
    en:
      label: Alternative treatments and guidelines
      why: Beating a placebo does not show an advantage over what patients already receive.
      questions:
        - How do outcomes with {subject} compare with standard care?
        - What do clinical guidelines recommend on {subject}?
        - What are the main alternatives to {subject}?
      terms: [standard of care, head-to-head trial, clinical guideline, network meta-analysis]
    ko:
      label: 대체 치료법과 진료지침
      why: 위약보다 낫다는 결과만으로 기존 치료보다 우월하다고 할 수 없다.
      questions:
        - "{subject}의 효과는 표준 진료에 비해 어떠한가?"
        - 진료지침은 {subject}에 대해 무엇을 권고하는가?
        - "{subject}의 주요 대안은 무엇인가?"
      terms: [표준 치료, 직접 비교 임상, 임상진료지침, 네트워크 메타분석]
    zh:
      label: 替代疗法与临床指南
      why: 优于安慰剂，不等于优于患者已在使用的方案。
      questions:
        - "{subject}与标准诊疗相比效果如何？"
        - 临床指南对{subject}有何推荐？
        - "{subject}有哪些主要替代方案？"
      terms: [标准治疗, 头对头试验, 临床指南, 网状Meta分析]
  costs:
    priority: high
    families: [paper, government, report]
    en:
      label: Cost-effectiveness and who pays
      why: An option can be good value per patient and still be unaffordable for the payer.
      questions:
        - What is the cost-effectiveness of {subject}?
        - What is the cost of {subject} per patient?
        - Which insurers cover {subject}?
      terms: [cost-effectiveness, QALY, budget impact, reimbursement]
    ko:
      label: 비용효과성과 급여
      why: 환자 한 명당 비용효과성이 좋아도 보험 재정이 감당하지 못할 수 있다.
      questions:
        - "{subject}의 비용효과성은 어느 정도인가?"
        - "{subject}의 환자 1인당 비용은 얼마인가?"
        - "{subject}에는 어떤 보험이 적용되는가?"
      terms: [경제성 평가, 질보정수명, 재정 영향 분석, 급여 기준]
    zh:
      label: 成本效果与医保支付
      why: 对单个患者具有经济性，医保基金仍可能难以负担。
      questions:
        - "{subject}的成本效果如何？"
        - "{subject}的人均费用是多少？"
        - 哪些医疗保险可以报销{subject}？
      terms: [成本效果分析, 质量调整生命年, 预算影响分析, 医保报销]
  evidence:
    priority: high
    families: [paper, report]
    en:
      label: Strength of the evidence
      why: Small, short or sponsored trials can overstate a benefit.
      questions:
        - How certain is the evidence on {subject}?
        - Which findings on {subject} have independent trials confirmed?
        - Who funded the main trials of {subject}?
      terms: [certainty of evidence, risk of bias, meta-analysis, replication]
    ko:
      label: 근거의 신뢰도
      why: 규모가 작거나 기간이 짧거나 기업이 후원한 임상시험은 효과를 부풀릴 수 있다.
      questions:
        - "{subject}에 관한 근거는 얼마나 확실한가?"
        - "{subject}에 관한 결과 중 독립적인 임상시험으로 확인된 것은 무엇인가?"
        - "{subject}의 주요 임상시험은 누가 후원했는가?"
      terms: [근거 수준, 비뚤림 위험, 메타분석, 재현성]
    zh:
      label: 证据的可靠程度
      why: 样本小、周期短或由企业资助的试验可能夸大疗效。
      questions:
        - 有关{subject}的证据确定性有多高？
        - 有关{subject}的哪些结论得到了独立试验的证实？
        - "{subject}的主要试验由谁资助？"
      terms: [证据等级, 偏倚风险, 荟萃分析, 可重复性]
  patients:
    priority: high
    families: [paper, government]
    en:
      label: Eligible patients and unmet need
      why: Benefit depends on who is treated, and trials often leave out the old and the frail.
      questions:
        - Which patients are eligible for {subject}?
        - Which patient groups benefit most from {subject}?
        - How many people could benefit from {subject}?
      terms: [indication, patient selection, unmet need, subgroup analysis]
    ko:
      label: 대상 환자와 미충족 수요
      why: 효과는 환자군에 따라 다르며 고령자와 허약 환자는 임상시험에서 자주 제외된다.
      questions:
        - "{subject}의 적용 대상은 어떤 환자인가?"
        - "{subject}의 효과가 가장 큰 환자군은 어디인가?"
        - "{subject}의 혜택을 볼 수 있는 사람은 몇 명인가?"
      terms: [적응증, 환자 선정 기준, 미충족 의료 수요, 하위군 분석]
    zh:
      label: 适用人群与未满足需求
      why: 获益因人而异，而试验常将高龄和体弱患者排除在外。
      questions:
        - "{subject}适用于哪些患者？"
        - 哪些人群从{subject}中获益最大？
        - 有多少人可能从{subject}中获益？
      terms: [适应证, 目标人群, 未满足临床需求, 亚组分析]
  implementation:
    priority: medium
    families: [paper, report, government]
    en:
      label: Access, equity and use in practice
      why: Care helps only those who can obtain it and are willing to see it through.
      questions:
        - Which groups have the least access to {subject}?
        - Why do patients decline or stop {subject}?
        - What do clinics need in order to deliver {subject}?
      terms: [access barriers, health equity, adherence, care pathway, implementation]
    ko:
      label: 접근성·형평성·현장 적용
      why: 환자가 이용할 수 있고 끝까지 받을 수 있어야 효과가 난다.
      questions:
        - "{subject}에 대한 접근성이 가장 낮은 집단은 누구인가?"
        - 환자가 밝힌 {subject} 거부·중단 이유는 무엇인가?
        - "{subject}의 현장 적용을 위해 의료기관은 무엇을 갖춰야 하는가?"
      terms: [접근 장벽, 건강 형평성, 순응도, 진료 경로, 현장 적용]
    zh:
      label: 可及性、公平性与实际应用
      why: 患者用得上且能坚持，疗效才能实现。
      questions:
        - 哪些人群最难获得{subject}？
        - 患者为何拒绝或中止{subject}？
        - 医疗机构开展{subject}需要具备哪些条件？
      terms: [可及性障碍, 健康公平, 依从性, 诊疗路径, 临床推广]
  regulation:
    priority: medium
    families: [government, news]
    en:
      label: Regulation and approval status
      why: What is approved differs by country and is often narrower than actual use.
      questions:
        - For which uses have regulators approved {subject}?
        - Which countries have approved {subject}?
        - Which restrictions have regulators placed on {subject}?
      terms: [marketing authorisation, conditional approval, off-label use, device classification]
    ko:
      label: 규제와 허가 현황
      why: 허가 범위는 나라마다 다르고 실제 사용 범위보다 좁은 경우가 많다.
      questions:
        - "{subject}의 허가된 용도는 무엇인가?"
        - "{subject}에 대한 허가를 내준 나라는 어디인가?"
        - 규제기관은 {subject}에 어떤 사용 제한을 두었는가?
      terms: [품목허가, 조건부 허가, 허가 초과 사용, 신의료기술평가]
    zh:
      label: 监管与审批状态
      why: 获批范围因国而异，且常窄于实际使用范围。
      questions:
        - "{subject}已获批哪些用途？"
        - 哪些国家已批准{subject}？
        - 监管机构对{subject}设置了哪些限制？
      terms: [上市许可, 附条件批准, 超说明书使用, 医疗器械注册]
  ethics:
    priority: medium
    families: [paper, government]
    en:
      label: Ethics and informed consent
      why: Clinical benefit does not settle questions of consent, privacy and fair allocation.
      questions:
        - What ethical concerns have been raised about {subject}?
        - What must patients be told before consenting to {subject}?
        - Who should get priority for {subject}?
      terms: [informed consent, medical ethics, patient autonomy, priority setting]
    ko:
      label: 윤리와 환자 동의
      why: 임상적 이득이 있어도 동의, 사생활 보호, 공정한 배분의 문제는 남는다.
      questions:
        - "{subject}에 대해 어떤 윤리적 문제가 제기되는가?"
        - "{subject}에 동의하기 전 환자에게 무엇을 설명해야 하는가?"
        - "{subject}의 우선 적용 대상은 누구여야 하는가?"
      terms: [설명 동의, 의료윤리, 자기결정권, 의료자원 배분]
    zh:
      label: 伦理与知情同意
      why: 有临床获益，仍须回答知情同意、隐私和公平分配的问题。
      questions:
        - "{subject}引发了哪些伦理争议？"
        - 患者同意接受{subject}前须被告知什么？
        - 哪些人应优先获得{subject}？
      terms: [知情同意, 医学伦理, 患者自主权, 卫生资源分配]
  outlook:
    priority: medium
    families: [preprint, paper, patent]
    en:
      label: Ongoing trials and next developments
      why: One pending trial or patent expiry can change the assessment.
      questions:
        - Which clinical trials of {subject} are under way?
        - Which new uses of {subject} are being studied?
        - When are cheaper versions of {subject} expected?
      terms: [ongoing trials, clinical pipeline, horizon scanning, patent expiry]
    ko:
      label: 진행 중인 임상과 개발 전망
      why: 임상 결과 하나나 특허 만료로 평가가 달라질 수 있다.
      questions:
        - 진행 중인 {subject} 임상시험은 무엇인가?
        - 연구 중인 {subject}의 새 용도는 무엇인가?
        - "{subject}의 저가 대체품은 언제 나올 전망인가?"
      terms: [임상시험 등록, 파이프라인, 적응증 확대, 특허 만료]
    zh:
      label: 在研试验与研发前景
      why: 一项试验结果或一件专利到期就可能改变评估结论。
      questions:
        - "{subject}有哪些临床试验正在进行？"
        - "{subject}有哪些新用途正在研究？"
        - "{subject}的低价版本预计何时出现？"
      terms: [临床试验登记, 研发管线, 适应证拓展, 专利到期]
