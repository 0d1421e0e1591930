origin: The GRADE approach to rating the certainty of evidence and Bradford Hill's viewpoints on causation
has_market: false
angles:
  evidence:
    priority: critical
    families: [paper, report]
    en:
      label: Key evidence and size of the effect
      why: One well-designed study can outweigh many weak ones.
      questions:
        - What is the strongest evidence on {subject}?
        - What do scientific reviews conclude about {subject}?
        - What magnitudes do the main studies of {subject} report?
      terms: [systematic review, meta-analysis, experimental evidence, observational evidence, effect size]
    ko:
      label: 핵심 근거와 효과의 크기
      why: 잘 설계된 연구 하나가 부실한 연구 여럿보다 믿을 만하다.
      questions:
        - "{subject}에 관한 가장 강력한 근거는 무엇인가?"
        - "{subject}에 관한 종설 논문의 결론은 무엇인가?"
        - "{subject}의 주요 연구가 보고한 효과는 얼마나 큰가?"
      terms: [체계적 문헌고찰, 메타분석, 실험적 근거, 관측 근거, 효과 크기]
    zh:
      label: 关键证据与效应大小
      why: 一项设计严谨的研究，可胜过许多薄弱的研究。
      questions:
        - 有关{subject}的最有力证据是什么？
        - 有关{subject}的综述得出了什么结论？
        - "{subject}的主要研究报告的效应有多大？"
      terms: [系统综述, 荟萃分析, 实验证据, 观测证据, 效应量]
  causation:
    priority: critical
    against: true
    families: [paper, preprint]
    en:
      label: Causes and rival explanations
      why: A third factor, reverse causation or measurement error can produce the same pattern.
      questions:
        - Why do critics doubt causal claims about {subject}?
        - Which confounding factors could explain findings on {subject}?
        - Which rival hypotheses could account for {subject}?
      terms: [confounding, reverse causation, natural experiment, measurement error, alternative hypothesis]
    ko:
      label: 원인과 경쟁 가설
      why: 제3의 요인, 역인과, 측정 오차로도 같은 결과가 나올 수 있다.
      questions:
        - "{subject} 관련 인과 주장은 왜 비판받는가?"
        - "{subject} 연구 결과를 설명할 교란 변수는 무엇인가?"
        - "{subject}에 대해 어떤 경쟁 가설이 제시되었는가?"
      terms: [교란 변수, 역인과관계, 자연 실험, 측정 오차, 경쟁 가설]
    zh:
      label: 成因与竞争性解释
      why: 第三因素、反向因果或测量误差都可能造成同样的结果。
      questions:
        - 有关{subject}的因果论断为何受到质疑？
        - 哪些混杂因素可能解释{subject}的研究结果？
        - 哪些竞争性假说可以解释{subject}？
      terms: [混杂因素, 反向因果, 自然实验, 测量误差, 竞争性假说]
  mechanism:
    priority: high
    families: [paper, book]
    en:
      label: Mechanism and underlying theory
      why: A claim is stronger when each step from cause to effect has been observed.
      questions:
        - What mechanism could explain findings on {subject}?
        - What have laboratory experiments shown about {subject}?
        - Which claims about {subject} conflict with established science?
      terms: [causal mechanism, plausibility, causal pathway, experimental model, theoretical model]
    ko:
      label: 작용 기전과 이론적 토대
      why: 원인에서 결과에 이르는 단계가 관찰될수록 주장은 탄탄해진다.
      questions:
        - "{subject} 연구에서 제시된 작용 기전은 무엇인가?"
        - "{subject}에 대해 실험으로 직접 확인된 것은 무엇인가?"
        - "{subject} 관련 주장 중 정설과 어긋나는 것은 무엇인가?"
      terms: [작용 기전, 과학적 개연성, 인과 경로, 실험 모델, 이론 모형]
    zh:
      label: 作用机制与理论基础
      why: 从因到果的各个环节都得到观察，论断才更可信。
      questions:
        - "{subject}研究提出了什么作用机制？"
        - 关于{subject}，实验直接证实了什么？
        - 关于{subject}的哪些说法与公认知识相悖？
      terms: [作用机制, 科学合理性, 因果路径, 实验模型, 理论模型]
  measurement:
    priority: high
    families: [paper, preprint, dataset]
    en:
      label: Methods, measurement and uncertainty
      why: Results that seem to conflict often come from different ways of measuring.
      questions:
        - Which methods are used to study {subject}?
        - How reliable are the measurements in studies of {subject}?
      terms: [measurement methods, study design, systematic error, uncertainty]
    ko:
      label: 연구 방법·측정·불확실성
      why: 어긋나 보이는 결과는 측정 방법의 차이에서 비롯되는 경우가 많다.
      questions:
        - "{subject} 연구에는 어떤 방법이 쓰이는가?"
        - "{subject} 연구의 측정값은 얼마나 믿을 만한가?"
      terms: [측정 방법, 연구 설계, 계통 오차, 불확실성]
    zh:
      label: 研究方法、测量与不确定性
      why: 看似矛盾的结果，往往源于测量方法不同。
      questions:
        - 研究{subject}采用哪些方法？
        - "{subject}相关研究中的测量有多可靠？"
      terms: [测量方法, 研究设计, 系统误差, 不确定度]
  replication:
    priority: high
    against: true
    families: [paper, preprint, dataset]
    en:
      label: Replication, bias and contrary results
      why: Striking first results often shrink when others repeat the work.
      questions:
        - Which findings on {subject} failed to replicate?
        - Which biases distort the published findings on {subject}?
        - Why do studies of {subject} reach conflicting results?
      terms: [replication, null result, reanalysis, heterogeneity, publication bias]
    ko:
      label: 재현성·편향·상반된 결과
      why: 눈길을 끈 첫 결과는 후속 연구에서 약해지는 경우가 많다.
      questions:
        - "{subject} 연구 중 재현에 실패한 결과는 무엇인가?"
        - 어떤 편향이 {subject}에 관한 발표 결과를 왜곡하는가?
        - "{subject}에 대한 연구 결과는 왜 엇갈리는가?"
      terms: [재현 연구, 재현 실패, 재분석, 이질성, 출판 편향]
    zh:
      label: 可重复性、偏倚与相反结果
      why: 引人注目的首次发现，常在重复研究中减弱。
      questions:
        - 关于{subject}的哪些发现未能被重复验证？
        - 哪些偏倚扭曲了有关{subject}的已发表结果？
        - 关于{subject}的研究结果为何不一致？
      terms: [重复研究, 阴性结果, 再分析, 异质性, 发表偏倚]
  consensus:
    priority: medium
    families: [report, paper, government]
    en:
      label: Consensus, debate and open questions
      why: Public debate can misstate how far specialists really disagree.
      questions:
        - What is the scientific consensus on {subject}?
        - What remains unknown about {subject}?
        - What do specialists disagree about regarding {subject}?
      terms: [consensus statement, scientific debate, expert assessment, research gaps]
    ko:
      label: 학계의 합의·논쟁·남은 과제
      why: 대중적 논쟁은 전문가 간 이견의 정도를 왜곡하기도 한다.
      questions:
        - "{subject}에 대해 학계가 합의한 내용은 무엇인가?"
        - "{subject}에 대해 아직 밝혀지지 않은 것은 무엇인가?"
        - "{subject}에 관해 전문가들의 의견이 갈리는 지점은 어디인가?"
      terms: [합의문, 학술 논쟁, 전문가 평가, 연구 공백]
    zh:
      label: 学界共识、争论与未解问题
      why: 舆论常常不能如实反映专家分歧的程度。
      questions:
        - 学界对{subject}有何共识？
        - 关于{subject}还有哪些未解问题？
        - 专家在{subject}问题上有哪些分歧？
      terms: [共识声明, 学术争论, 专家评估, 研究空白]
  history:
    priority: medium
    families: [paper, book, news]
    en:
      label: Origins and timeline
      why: The order of events and findings shows which explanations still stand.
      questions:
        - What were the first reports of {subject}?
        - What chronology have researchers established for {subject}?
      terms: [discovery, original study, chronology, history of research]
    ko:
      label: 기원과 전개 과정
      why: 사건과 발견의 순서를 보면 어떤 설명이 여전히 유효한지 알 수 있다.
      questions:
        - "{subject}에 관한 최초의 보고는 무엇이었는가?"
        - 연구로 밝혀진 {subject}의 시간적 전개는 어떠한가?
      terms: [최초 발견, 원 연구, 연대, 연구사]
    zh:
      label: 起源与发展脉络
      why: 理清事件和发现的先后，才能看出哪些解释仍然成立。
      questions:
        - 有关{subject}的最早报告是什么？
        - 研究者为{subject}确立了怎样的时间线？
      terms: [最初发现, 原始研究, 年代序列, 研究史]
  impact:
    priority: medium
    families: [paper, report, government]
    en:
      label: Consequences and what can be done
      why: A finding matters through what follows from it and what it lets people do.
      questions:
        - What are the wider consequences of {subject}?
        - What practical action do findings on {subject} support?
      terms: [implications, practical applications, recommendations, interventions]
    ko:
      label: 파급 효과와 대응 방안
      why: 연구 결과의 가치는 그 파급 효과와 활용 가능성에 달려 있다.
      questions:
        - "{subject}의 파급 효과는 무엇인가?"
        - "{subject}에 관한 연구 결과는 어떤 실천적 조치를 뒷받침하는가?"
      terms: [시사점, 실제 응용, 권고 사항, 대응 방안]
    zh:
      label: 影响与应对措施
      why: 一项发现的价值，在于它带来什么影响、能用来做什么。
      questions:
        - "{subject}有哪些更广泛的影响？"
        - 有关{subject}的研究结果支持采取哪些实际措施？
      terms: [研究意义, 实际应用, 对策建议, 干预措施]
  effect-size:
    priority: medium
    families: [paper, dataset]
    en:
      label: Size of the effect and dose
      why: A statistically significant effect can be too small to matter.
      questions:
        - How large is the effect in studies of {subject}?
        - How does the effect vary with exposure in studies of {subject}?
        - What confidence intervals do studies of {subject} report?
      terms: [effect size, absolute risk, confidence interval, dose-response]
    ko:
      label: 효과 크기와 용량-반응 관계
      why: 통계적으로 유의해도 실질적으로는 미미할 수 있다.
      questions:
        - "{subject} 연구에서 보고된 효과 크기는 얼마인가?"
        - "{subject} 연구에서 효과는 노출량에 따라 어떻게 달라지는가?"
        - "{subject} 연구의 추정치는 신뢰구간이 얼마나 넓은가?"
      terms: [효과 크기, 절대 위험도, 신뢰구간, 용량-반응]
    zh:
      label: 效应大小与剂量关系
      why: 统计上显著的效应，实际意义可能很小。
      questions:
        - "{subject}研究报告的效应有多大？"
        - "{subject}研究中，效应如何随暴露量变化？"
        - "{subject}研究报告的置信区间有多宽？"
      terms: [效应量, 绝对风险, 置信区间, 剂量反应关系]
  integrity:
    priority: medium
    against: true
    families: [paper, news, dataset]
    en:
      label: Publication bias and funding interests
      why: The published record can leave out results that authors or sponsors disliked.
      questions:
        - Which studies of {subject} were criticised for biased reporting?
        - Who funded the main studies of {subject}?
        - Which papers on {subject} have been retracted?
      terms: [publication bias, conflict of interest, selective reporting, retraction]
    ko:
      label: 출판 편향과 이해충돌
      why: 연구자나 후원자에게 불리한 결과는 발표되지 않을 수 있다.
      questions:
        - "{subject} 연구 중 편향된 보고로 비판받은 것은 무엇인가?"
        - "{subject}에 대한 주요 연구의 연구비는 누가 댔는가?"
        - "{subject} 관련 논문 중 철회된 것은 무엇인가?"
      terms: [출판 편향, 이해충돌, 선택적 보고, 논문 철회]
    zh:
      label: 发表偏倚与利益冲突
      why: 对作者或资助方不利的结果可能从未发表。
      questions:
        - 哪些关于{subject}的研究因选择性报告受到批评？
        - 关于{subject}的主要研究由谁资助？
        - 哪些关于{subject}的论文已被撤稿？
      terms: [发表偏倚, 利益冲突, 选择性报告, 撤稿]
  transferability:
    priority: medium
    families: [paper, report]
    en:
      label: Origin of the claim and where it applies
      why: A finding in animals, a laboratory or one population may not hold elsewhere.
      questions:
        - Which populations were included in studies of {subject}?
        - Which popular claims about {subject} go beyond the evidence?
        - Where did claims about {subject} originate?
      terms: [external validity, generalisability, study population, surrogate outcome, original study]
    ko:
      label: 주장의 출처와 적용 범위
      why: 동물, 실험실, 특정 집단에서 얻은 결과가 어디서나 통하지는 않는다.
      questions:
        - "{subject} 연구는 어떤 집단을 대상으로 했는가?"
        - "{subject}에 대한 통념 중 과장된 것은 무엇인가?"
        - "{subject} 관련 주장은 어디에서 처음 나왔는가?"
      terms: [외적 타당도, 일반화 가능성, 연구 대상, 대리 지표, 최초 연구]
    zh:
      label: 说法的来源与适用范围
      why: 在动物、实验室或特定人群中的发现未必普遍成立。
      questions:
        - 关于{subject}的研究涵盖了哪些对象？
        - 关于{subject}的哪些流行说法夸大了证据？
        - 关于{subject}的说法最早出自何处？
      terms: [外部效度, 外推性, 研究人群, 替代终点, 原始研究]
