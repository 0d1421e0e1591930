origin: The domains of health technology assessment (EUnetHTA's HTA Core Model)
angles:
  effectiveness:
    priority: critical
    families: [paper, government, report]
    en:
      label: Clinical effectiveness
      why: A better laboratory value does not always mean a longer or better life.
      questions:
        - For “{topic}”, what do trials and systematic reviews show on outcomes that matter to patients?
        - How large and lasting is the benefit, or for a test how accurate is it, and how certain is the evidence?
        - Do the results hold in routine care?
      terms: [randomised controlled trial, systematic review, efficacy, real-world evidence]
    ko:
      label: 임상적 유효성
      why: 검사 수치가 좋아져도 생존 기간이나 삶의 질은 나아지지 않을 수 있다.
      questions:
        - “{topic}”에 관해 임상시험과 체계적 문헌고찰은 환자에게 중요한 지표에서 어떤 결과를 보고하는가?
        - 효과의 크기와 지속 기간(검사라면 정확도)은 어떠하며 근거 수준은 얼마나 높은가?
        - 실제 진료에서도 같은 결과가 나오는가?
      terms: [무작위 대조시험, 체계적 문헌고찰, 유효성, 실사용 근거]
    zh:
      label: 临床有效性
      why: 化验指标改善，未必意味着生存期延长或生活质量提高。
      questions:
        - 关于“{topic}”，临床试验和系统评价在患者重要结局上有何发现？
        - 获益有多大、持续多久（检测类技术的准确性如何），证据质量如何？
        - 这些结果在日常诊疗中能否重现？
      terms: [随机对照试验, 系统评价, 疗效, 真实世界证据]
  safety:
    priority: critical
    against: true
    families: [paper, government]
    en:
      label: Safety and side effects
      why: Rare and late harms seldom show in the trials that win approval.
      questions:
        - Which harms are reported in the case of “{topic}”, how often, and in whom?
        - What has monitoring after approval found that the trials missed?
      terms: [adverse events, side effects, pharmacovigilance, contraindications]
    ko:
      label: 안전성과 부작용
      why: 드물거나 늦게 나타나는 위해는 허가용 임상시험에서 잘 드러나지 않는다.
      questions:
        - “{topic}”에 관해 어떤 이상사례가 어느 환자군에서 얼마나 자주 보고되는가?
        - 임상시험에서 놓친 위험 가운데 시판 후 조사로 확인된 것은 무엇인가?
      terms: [이상사례, 부작용, 시판 후 조사, 금기]
    zh:
      label: 安全性与不良反应
      why: 罕见和迟发的危害很少在注册试验中显现。
      questions:
        - 关于“{topic}”，已报告哪些不良事件，发生率多高，多见于哪些人群？
        - 上市后监测发现了哪些试验中未见的风险？
      terms: [不良事件, 不良反应, 药物警戒, 禁忌证]
  patients:
    priority: high
    families: [paper, government]
    en:
      label: Eligible patients and unmet need
      why: Benefit depends on who is treated, and trials often leave out the old and the frail.
      questions:
        - For “{topic}”, which patients are eligible, and how many are there?
        - Which needs does current care leave unmet, and which subgroups gain most or were never studied?
      terms: [indication, patient selection, unmet need, subgroup analysis]
    ko:
      label: 대상 환자와 미충족 수요
      why: 효과는 환자군에 따라 다르며 고령자와 허약 환자는 임상시험에서 자주 제외된다.
      questions:
        - “{topic}”의 적용 대상은 어떤 환자이며 그 수는 얼마나 되는가?
        - 현행 진료의 미충족 수요는 무엇이며 효과가 크거나 아직 연구되지 않은 하위군은 어디인가?
      terms: [적응증, 환자 선정 기준, 미충족 의료 수요, 하위군 분석]
    zh:
      label: 适用人群与未满足需求
      why: 获益因人而异，而试验常将高龄和体弱患者排除在外。
      questions:
        - 就“{topic}”而言，哪些患者适用，人数有多少？
        - 现有诊疗还有哪些需求未能满足，哪些亚组获益最大或尚无研究？
      terms: [适应证, 目标人群, 未满足临床需求, 亚组分析]
  alternatives:
    priority: high
    families: [paper, standard, government]
    en:
      label: Alternative treatments and guidelines
      why: Beating a placebo does not show an advantage over what patients already receive.
      questions:
        - For “{topic}”, what is the current standard of care, and what do direct comparisons show?
        - Where do clinical guidelines place each option, and where do they differ?
      terms: [standard of care, head-to-head trial, clinical guideline, network meta-analysis]
    ko:
      label: 대체 치료법과 진료지침
      why: 위약보다 낫다는 결과만으로 기존 치료보다 우월하다고 할 수 없다.
      questions:
        - “{topic}”의 비교 대상이 되는 표준 진료는 무엇이며 직접 비교 결과는 어떠한가?
        - 진료지침은 각 대안을 어느 단계에 권고하며 지침 간 차이는 무엇인가?
      terms: [표준 치료, 직접 비교 임상, 임상진료지침, 네트워크 메타분석]
    zh:
      label: 替代疗法与临床指南
      why: 优于安慰剂，不等于优于患者已在使用的方案。
      questions:
        - 就“{topic}”而言，现行标准诊疗方案是什么，头对头比较结果如何？
        - 临床指南如何定位各方案，不同指南有何分歧？
      terms: [标准治疗, 头对头试验, 临床指南, 网状Meta分析]
  costs:
    priority: high
    families: [paper, government, report]
    en:
      label: Cost-effectiveness and who pays
      why: An option can be good value per patient and still be unaffordable for the payer.
      questions:
        - For “{topic}”, what is the cost per unit of health gained, and on which assumptions?
        - Which payers cover it, on what conditions, and at what cost to budgets and patients?
      terms: [cost-effectiveness, QALY, budget impact, reimbursement]
    ko:
      label: 비용효과성과 급여
      why: 환자 한 명당 비용효과성이 좋아도 보험 재정이 감당하지 못할 수 있다.
      questions:
        - “{topic}”의 점증적 비용효과비는 얼마이며 어떤 가정에 근거하는가?
        - 급여 기준은 무엇이며 재정 영향과 본인부담은 어느 정도인가?
      terms: [경제성 평가, 질보정수명, 재정 영향 분석, 급여 기준]
    zh:
      label: 成本效果与医保支付
      why: 对单个患者具有经济性，医保基金仍可能难以负担。
      questions:
        - 就“{topic}”而言，增量成本效果比是多少，基于哪些假设？
        - 哪些支付方予以报销，条件是什么，预算影响和患者自付有多大？
      terms: [成本效果分析, 质量调整生命年, 预算影响分析, 医保报销]
  regulation:
    priority: medium
    families: [government, news]
    en:
      label: Approval status and permitted uses
      why: What is approved differs by country and is often narrower than actual use.
      questions:
        - For “{topic}”, which uses are approved, where, and on what evidence?
        - Which conditions, restrictions or follow-up studies have regulators required?
      terms: [marketing authorisation, conditional approval, off-label use, device classification]
    ko:
      label: 허가 현황과 허가 범위
      why: 허가 범위는 나라마다 다르고 실제 사용 범위보다 좁은 경우가 많다.
      questions:
        - “{topic}”에 관해 어느 나라에서 어떤 용도가 무슨 근거로 허가되었는가?
        - 규제기관이 부과한 허가 조건, 사용 제한, 후속 연구는 무엇인가?
      terms: [품목허가, 조건부 허가, 허가 초과 사용, 신의료기술평가]
    zh:
      label: 审批状态与获批用途
      why: 获批范围因国而异，且常窄于实际使用范围。
      questions:
        - 就“{topic}”而言，哪些用途已在哪些国家获批，依据是什么？
        - 监管机构附加了哪些条件、限制或上市后研究要求？
      terms: [上市许可, 附条件批准, 超说明书使用, 医疗器械注册]
  implementation:
    priority: medium
    families: [paper, report, government]
    en:
      label: Access, adherence and long-term use
      why: Care helps only those who can obtain it and are willing to see it through.
      questions:
        - For “{topic}”, what staff, training, facilities and supply does delivery require?
        - Who cannot get access, and why do patients decline or stop?
        - What dosing and follow-up does long-term use need, and what happens after stopping?
      terms: [care pathway, access barriers, adherence, patient preferences, long-term follow-up]
    ko:
      label: 접근성·순응도·장기 사용
      why: 환자가 이용할 수 있고 끝까지 받을 수 있어야 효과가 난다.
      questions:
        - “{topic}”에 관해 의료 현장에 필요한 인력, 교육, 시설, 공급 여건은 무엇인가?
        - 이용하지 못하는 환자는 누구이며 거부하거나 중단하는 이유는 무엇인가?
        - 장기 사용에는 어떤 용법과 추적 관찰이 필요하며 중단하면 어떻게 되는가?
      terms: [진료 경로, 의료 접근성, 치료 순응도, 환자 선호도, 장기 추적 관찰]
    zh:
      label: 可及性、依从性与长期使用
      why: 患者用得上且能坚持，疗效才能实现。
      questions:
        - 就“{topic}”而言，临床开展需要哪些人员、培训、设施和供应保障？
        - 哪些患者无法获得，患者拒绝或中止的原因是什么？
        - 长期使用需要怎样的剂量和随访，停用后会怎样？
      terms: [临床路径, 可及性, 依从性, 患者偏好, 长期随访]
  ethics:
    priority: medium
    families: [paper, government]
    en:
      label: Ethics and informed consent
      why: Clinical benefit does not settle questions of consent, privacy and fair allocation.
      questions:
        - What questions of consent, privacy or fair allocation arise in the case of “{topic}”?
        - What are patients told about uncertainty, and how are vulnerable groups protected?
      terms: [informed consent, medical ethics, patient autonomy, priority setting]
    ko:
      label: 윤리와 환자 동의
      why: 임상적 이득이 있어도 동의, 사생활 보호, 공정한 배분의 문제는 남는다.
      questions:
        - “{topic}”에 관해 동의, 개인정보, 자원 배분의 어떤 윤리적 쟁점이 제기되는가?
        - 불확실성을 환자에게 어떻게 설명하며 취약한 환자는 어떻게 보호하는가?
      terms: [설명 동의, 의료윤리, 자기결정권, 의료자원 배분]
    zh:
      label: 伦理与知情同意
      why: 有临床获益，仍须回答知情同意、隐私和公平分配的问题。
      questions:
        - 就“{topic}”而言，在知情同意、隐私或资源分配上存在哪些伦理问题？
        - 如何向患者告知不确定性，如何保护弱势群体？
      terms: [知情同意, 医学伦理, 患者自主权, 卫生资源分配]
  outlook:
    priority: medium
    families: [preprint, paper, patent]
    en:
      label: Ongoing trials and next developments
      why: One pending trial or patent expiry can change the assessment.
      questions:
        - For “{topic}”, which trials are under way, and when will they report?
        - Which successors, new indications or cheaper versions are expected?
      terms: [ongoing trials, clinical pipeline, horizon scanning, patent expiry]
    ko:
      label: 진행 중인 임상과 개발 전망
      why: 임상 결과 하나나 특허 만료로 평가가 달라질 수 있다.
      questions:
        - “{topic}”에 관해 어떤 임상시험이 진행 중이며 결과는 언제 나오는가?
        - 어떤 후속 기술, 적응증 확대, 저가 제품이 예상되는가?
      terms: [임상시험 등록, 파이프라인, 적응증 확대, 특허 만료]
    zh:
      label: 在研试验与研发前景
      why: 一项试验结果或一件专利到期就可能改变评估结论。
      questions:
        - 关于“{topic}”，有哪些试验正在进行，何时公布结果？
        - 预计会出现哪些新一代技术、新适应证或低价产品？
      terms: [临床试验登记, 研发管线, 适应证拓展, 专利到期]
