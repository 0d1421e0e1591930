origin: The GRADE approach to rating the certainty of evidence and Bradford Hill's viewpoints on causation
has_market: false
angles:
  evidence:
    priority: critical
    families: [paper, report]
    en:
      label: Evidence, methods and measurement
      why: One well-designed study can outweigh many weak ones.
      questions:
        - What do systematic reviews conclude about {subject}?
        - What did the largest controlled studies of {subject} find?
        - How reliable are the measurements in studies of {subject}?
      terms: [systematic review, meta-analysis, risk of bias, certainty of evidence, measurement error]
    ko:
      label: 근거와 연구·측정 방법
      why: 잘 설계된 연구 하나가 부실한 연구 여럿보다 믿을 만하다.
      questions:
        - "{subject}에 대한 체계적 문헌고찰의 결론은 무엇인가?"
        - "{subject}에 대한 대규모 대조 연구의 결과는 어떠한가?"
        - "{subject} 연구의 측정 방법은 얼마나 믿을 만한가?"
      terms: [체계적 문헌고찰, 메타분석, 비뚤림 위험, 근거 수준, 측정 오차]
    zh:
      label: 证据、研究方法与测量
      why: 一项设计严谨的研究，可胜过许多薄弱的研究。
      questions:
        - 关于{subject}的系统综述得出了什么结论？
        - 关于{subject}的大型对照研究有何发现？
        - "{subject}研究的测量方法有多可靠？"
      terms: [系统综述, 荟萃分析, 偏倚风险, 证据等级, 测量误差]
  causation:
    priority: critical
    against: true
    families: [paper, preprint]
    en:
      label: Causation or other explanations
      why: A third factor, reverse causation or measurement error can produce the same pattern.
      questions:
        - Why do critics doubt causal claims about {subject}?
        - Which confounding factors could explain findings on {subject}?
        - What evidence suggests reverse causation in studies of {subject}?
      terms: [confounding, reverse causation, natural experiment, measurement error]
    ko:
      label: 인과관계와 다른 설명
      why: 제3의 요인, 역인과, 측정 오차로도 같은 결과가 나올 수 있다.
      questions:
        - "{subject} 관련 인과 주장은 왜 비판받는가?"
        - "{subject} 연구 결과를 설명할 교란 변수는 무엇인가?"
        - "{subject} 연구에서 역인과를 시사하는 근거는 무엇인가?"
      terms: [교란 변수, 역인과관계, 자연 실험, 측정 오차]
    zh:
      label: 因果关系与其他解释
      why: 第三因素、反向因果或测量误差都可能造成同样的结果。
      questions:
        - 有关{subject}的因果论断为何受到质疑？
        - 哪些混杂因素可能解释{subject}的研究结果？
        - "{subject}研究中有哪些反向因果的证据？"
      terms: [混杂因素, 反向因果, 自然实验, 测量误差]
  effect-size:
    priority: high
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
  replication:
    priority: high
    against: true
    families: [paper, preprint, dataset]
    en:
      label: Replication and conflicting results
      why: Striking first results often shrink when others repeat the work.
      questions:
        - Which findings on {subject} failed to replicate?
        - Which studies of {subject} found no effect?
        - Why do studies of {subject} reach conflicting results?
      terms: [replication, null result, reanalysis, heterogeneity]
    ko:
      label: 재현성과 상반된 결과
      why: 눈길을 끈 첫 결과는 후속 연구에서 약해지는 경우가 많다.
      questions:
        - "{subject} 연구 중 재현에 실패한 결과는 무엇인가?"
        - "{subject} 연구 중 효과가 없다고 보고한 것은 무엇인가?"
        - "{subject}에 대한 연구 결과는 왜 엇갈리는가?"
      terms: [재현 연구, 재현 실패, 재분석, 이질성]
    zh:
      label: 可重复性与相反结果
      why: 引人注目的首次发现，常在重复研究中减弱。
      questions:
        - 关于{subject}的哪些发现未能被重复验证？
        - 哪些关于{subject}的研究未发现效应？
        - 关于{subject}的研究结果为何不一致？
      terms: [重复研究, 阴性结果, 再分析, 异质性]
  mechanism:
    priority: high
    families: [paper, book]
    en:
      label: Mechanism and plausibility
      why: A claim is stronger when each step from cause to effect has been observed.
      questions:
        - What mechanism could explain findings on {subject}?
        - What have laboratory experiments shown about {subject}?
        - Which claims about {subject} conflict with established science?
      terms: [causal mechanism, plausibility, causal pathway, experimental model]
    ko:
      label: 작용 기전과 개연성
      why: 원인에서 결과에 이르는 단계가 관찰될수록 주장은 탄탄해진다.
      questions:
        - "{subject} 연구에서 제시된 작용 기전은 무엇인가?"
        - "{subject}에 대해 실험으로 직접 확인된 것은 무엇인가?"
        - "{subject} 관련 주장 중 정설과 어긋나는 것은 무엇인가?"
      terms: [작용 기전, 과학적 개연성, 인과 경로, 실험 모델]
    zh:
      label: 作用机制与合理性
      why: 从因到果的各个环节都得到观察，论断才更可信。
      questions:
        - "{subject}研究提出了什么作用机制？"
        - 关于{subject}，实验直接证实了什么？
        - 关于{subject}的哪些说法与公认知识相悖？
      terms: [作用机制, 科学合理性, 因果路径, 实验模型]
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
  consensus:
    priority: medium
    families: [report, paper, government]
    en:
      label: Expert consensus and open questions
      why: Public debate can misstate how far specialists really disagree.
      questions:
        - What is the scientific consensus on {subject}?
        - What remains unknown about {subject}?
        - Which studies of {subject} are under way?
      terms: [consensus statement, expert assessment, research gaps, ongoing studies]
    ko:
      label: 학계의 합의와 남은 쟁점
      why: 대중적 논쟁은 전문가 간 이견의 정도를 왜곡하기도 한다.
      questions:
        - "{subject}에 대해 학계가 합의한 내용은 무엇인가?"
        - "{subject}에 대해 아직 밝혀지지 않은 것은 무엇인가?"
        - "{subject}에 대해 어떤 연구가 진행 중인가?"
      terms: [합의문, 학계 정설, 연구 공백, 후속 연구]
    zh:
      label: 学界共识与未解问题
      why: 舆论常常不能如实反映专家分歧的程度。
      questions:
        - 学界对{subject}有何共识？
        - 关于{subject}还有哪些未解问题？
        - 哪些关于{subject}的研究正在进行？
      terms: [专家共识, 学界观点, 研究空白, 在研项目]
