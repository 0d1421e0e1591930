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
        - For “{topic}”, what do systematic reviews and the best-designed studies find?
        - How certain is the finding, given their methods, samples and measurements?
      terms: [systematic review, meta-analysis, risk of bias, certainty of evidence, measurement error]
    ko:
      label: 근거와 연구·측정 방법
      why: 잘 설계된 연구 하나가 부실한 연구 여럿보다 믿을 만하다.
      questions:
        - “{topic}”에 관해 체계적 문헌고찰과 설계가 가장 엄밀한 연구는 어떤 결론을 내리는가?
        - 연구 방법, 표본, 측정을 고려할 때 그 결론은 얼마나 확실한가?
      terms: [체계적 문헌고찰, 메타분석, 비뚤림 위험, 근거 수준, 측정 오차]
    zh:
      label: 证据、研究方法与测量
      why: 一项设计严谨的研究，可胜过许多薄弱的研究。
      questions:
        - 关于“{topic}”，系统综述和设计最严谨的研究得出了什么结论？
        - 从方法、样本和测量来看，结论有多确定？
      terms: [系统综述, 荟萃分析, 偏倚风险, 证据等级, 测量误差]
  causation:
    priority: critical
    against: true
    families: [paper, preprint]
    en:
      label: Causation or other explanations
      why: A third factor, reverse causation or measurement error can produce the same pattern.
      questions:
        - For “{topic}”, what else could explain the result, and has it been ruled out?
        - Does the supposed cause come first, and does the link weaken in experiments or better-controlled studies?
      terms: [confounding, reverse causation, natural experiment, measurement error]
    ko:
      label: 인과관계와 다른 설명
      why: 제3의 요인, 역인과, 측정 오차로도 같은 결과가 나올 수 있다.
      questions:
        - “{topic}”에서 결과를 달리 설명할 요인은 무엇이며, 그 가능성은 배제되었는가?
        - 원인이 결과보다 앞서며, 실험이나 통제가 엄격한 연구에서는 연관성이 약해지는가?
      terms: [교란 변수, 역인과관계, 자연 실험, 측정 오차]
    zh:
      label: 因果关系与其他解释
      why: 第三因素、反向因果或测量误差都可能造成同样的结果。
      questions:
        - 就“{topic}”而言，还有什么能解释这一结果，是否已被排除？
        - 原因是否先于结果，在实验或控制更严的研究中关联是否减弱？
      terms: [混杂因素, 反向因果, 自然实验, 测量误差]
  effect-size:
    priority: high
    families: [paper, dataset]
    en:
      label: Size of the effect and dose
      why: A statistically significant effect can be too small to matter.
      questions:
        - For “{topic}”, how large is the effect in absolute terms, and how wide is the uncertainty?
        - Does more exposure bring a larger effect, and is there a threshold?
      terms: [effect size, absolute risk, confidence interval, dose-response]
    ko:
      label: 효과 크기와 용량-반응 관계
      why: 통계적으로 유의해도 실질적으로는 미미할 수 있다.
      questions:
        - “{topic}”의 효과는 절대적 크기로 얼마이며, 불확실성의 범위는 어느 정도인가?
        - 노출이 늘수록 효과가 커지며, 역치가 있는가?
      terms: [효과 크기, 절대 위험도, 신뢰구간, 용량-반응]
    zh:
      label: 效应大小与剂量关系
      why: 统计上显著的效应，实际意义可能很小。
      questions:
        - 就“{topic}”而言，绝对效应有多大，不确定范围有多宽？
        - 暴露越多效应是否越强，有无阈值？
      terms: [效应量, 绝对风险, 置信区间, 剂量反应关系]
  replication:
    priority: high
    against: true
    families: [paper, preprint, dataset]
    en:
      label: Replication and conflicting results
      why: Striking first results often shrink when others repeat the work.
      questions:
        - For “{topic}”, which independent replications or reanalyses found a smaller effect or none?
        - Can differences in method or sample explain the disagreement?
      terms: [replication, null result, reanalysis, heterogeneity]
    ko:
      label: 재현성과 상반된 결과
      why: 눈길을 끈 첫 결과는 후속 연구에서 약해지는 경우가 많다.
      questions:
        - “{topic}”에 관해 효과가 더 작거나 없다고 보고한 독립적 재현 연구나 재분석은 무엇인가?
        - 연구 간 불일치는 방법이나 표본의 차이로 설명되는가?
      terms: [재현 연구, 재현 실패, 재분석, 이질성]
    zh:
      label: 可重复性与相反结果
      why: 引人注目的首次发现，常在重复研究中减弱。
      questions:
        - 关于“{topic}”，哪些独立重复或再分析发现效应更小甚至不存在？
        - 结果不一致能否用方法或样本差异解释？
      terms: [重复研究, 阴性结果, 再分析, 异质性]
  mechanism:
    priority: high
    families: [paper, book]
    en:
      label: Mechanism and plausibility
      why: A claim is stronger when each step from cause to effect has been observed.
      questions:
        - For “{topic}”, what mechanism is proposed, and which steps have been shown directly?
        - Does it agree with established knowledge and with other kinds of evidence?
      terms: [causal mechanism, plausibility, causal pathway, experimental model]
    ko:
      label: 작용 기전과 개연성
      why: 원인에서 결과에 이르는 단계가 관찰될수록 주장은 탄탄해진다.
      questions:
        - “{topic}”에 관해 어떤 기전이 제시되었으며, 직접 입증된 단계는 어디까지인가?
        - 확립된 지식이나 다른 종류의 근거와 들어맞는가?
      terms: [작용 기전, 과학적 개연성, 인과 경로, 실험 모델]
    zh:
      label: 作用机制与合理性
      why: 从因到果的各个环节都得到观察，论断才更可信。
      questions:
        - 关于“{topic}”，提出了什么机制，哪些环节已获直接证实？
        - 是否与公认知识及其他类型的证据相符？
      terms: [作用机制, 科学合理性, 因果路径, 实验模型]
  integrity:
    priority: medium
    against: true
    families: [paper, news, dataset]
    en:
      label: Publication bias and funding interests
      why: The published record can leave out results that authors or sponsors disliked.
      questions:
        - For “{topic}”, are there signs of unpublished negative results, selective reporting or retractions?
        - Who funded the key studies, and do sponsored results differ from independent ones?
      terms: [publication bias, conflict of interest, selective reporting, retraction]
    ko:
      label: 출판 편향과 이해충돌
      why: 연구자나 후원자에게 불리한 결과는 발표되지 않을 수 있다.
      questions:
        - “{topic}”에서 부정적 결과의 미발표, 선택적 보고, 논문 철회의 정황이 있는가?
        - 핵심 연구의 연구비는 누가 댔으며, 후원 연구와 독립 연구의 결과가 다른가?
      terms: [출판 편향, 이해충돌, 선택적 보고, 논문 철회]
    zh:
      label: 发表偏倚与利益冲突
      why: 对作者或资助方不利的结果可能从未发表。
      questions:
        - 就“{topic}”而言，有无阴性结果未发表、选择性报告或撤稿的迹象？
        - 关键研究由谁资助，其结果与独立研究是否不同？
      terms: [发表偏倚, 利益冲突, 选择性报告, 撤稿]
  transferability:
    priority: medium
    families: [paper, report]
    en:
      label: Origin of the claim and where it applies
      why: A finding in animals, a laboratory or one population may not hold elsewhere.
      questions:
        - For “{topic}”, which populations, conditions and outcomes were actually studied?
        - Where does the popular claim go beyond what was measured?
        - Who first made the claim, and how did it change as it spread?
      terms: [external validity, generalisability, study population, surrogate outcome, original study]
    ko:
      label: 주장의 출처와 적용 범위
      why: 동물, 실험실, 특정 집단에서 얻은 결과가 어디서나 통하지는 않는다.
      questions:
        - “{topic}”에서 실제로 연구된 대상, 조건, 결과 지표는 무엇인가?
        - 널리 알려진 주장은 어느 대목에서 실제 측정 범위를 넘어서는가?
        - 누가 처음 주장했으며 퍼지는 동안 내용이 어떻게 달라졌는가?
      terms: [외적 타당도, 일반화 가능성, 연구 대상, 대리 지표, 최초 연구]
    zh:
      label: 说法的来源与适用范围
      why: 在动物、实验室或特定人群中的发现未必普遍成立。
      questions:
        - 就“{topic}”而言，实际研究的是哪些对象、条件和结局指标？
        - 流行说法在哪些地方超出了实测范围？
        - 这一说法最早由谁提出，传播中有何变化？
      terms: [外部效度, 外推性, 研究人群, 替代终点, 原始研究]
  consensus:
    priority: medium
    families: [report, paper, government]
    en:
      label: Expert consensus and open questions
      why: Public debate can misstate how far specialists really disagree.
      questions:
        - For “{topic}”, on which points do specialists agree, and how has that changed?
        - What study would settle the remaining doubts, and is it under way?
      terms: [consensus statement, expert assessment, research gaps, ongoing studies]
    ko:
      label: 학계의 합의와 남은 쟁점
      why: 대중적 논쟁은 전문가 간 이견의 정도를 왜곡하기도 한다.
      questions:
        - “{topic}”에 관해 전문가들이 합의한 내용은 무엇이며, 어떻게 바뀌어 왔는가?
        - 남은 의문을 풀려면 어떤 연구가 필요하며, 진행 중인가?
      terms: [합의문, 학계 정설, 연구 공백, 후속 연구]
    zh:
      label: 学界共识与未解问题
      why: 舆论常常不能如实反映专家分歧的程度。
      questions:
        - 关于“{topic}”，专家在哪些方面已有共识，共识如何演变？
        - 什么研究能解答剩余疑问，是否已在进行？
      terms: [专家共识, 学界观点, 研究空白, 在研项目]
