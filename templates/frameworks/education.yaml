origin: The Education Endowment Foundation's Teaching and Learning Toolkit and the What Works Clearinghouse standards
has_market: false
angles:
  effectiveness:
    priority: critical
    families: [paper, report, government]
    en:
      label: Learning outcomes and long-term effects
      why: A popular approach may add nothing to what students would have learned anyway.
      questions:
        - What is the effect of {subject} on student achievement?
        - How long do the effects of {subject} last?
        - What is the effect of {subject} on graduation rates?
      terms: [student achievement, effect size, learning outcomes, fade-out, long-term outcomes]
    ko:
      label: 학습 성과와 장기 효과
      why: 인기 있는 방법도 기존 수업보다 나을 것이 없을 수 있다.
      questions:
        - "{subject}의 학업 성취도 향상 효과는 어느 정도인가?"
        - "{subject}의 효과는 얼마나 오래 지속되는가?"
        - "{subject}의 도입은 졸업률에 어떤 영향을 주는가?"
      terms: [학업 성취도, 효과 크기, 학습 성과, 지속 효과, 종단 연구]
    zh:
      label: 学习成效与长期影响
      why: 流行的做法未必比常规教学更有效。
      questions:
        - "{subject}对学业成绩有何影响？"
        - "{subject}的效果能持续多久？"
        - "{subject}对毕业率有何影响？"
      terms: [学业成绩, 效应量, 学习效果, 长期效果, 追踪研究]
  evidence:
    priority: critical
    families: [paper, report]
    en:
      label: Strength of the evidence
      why: Small studies run by a programme's developers tend to report larger effects.
      questions:
        - What have randomised trials of {subject} found?
        - What have large independent evaluations of {subject} found?
        - Who funded the studies of {subject}?
      terms: [randomised trial, meta-analysis, quasi-experimental, independent evaluation]
    ko:
      label: 근거의 신뢰도
      why: 개발자가 직접 수행한 소규모 연구는 효과를 크게 보고하는 경향이 있다.
      questions:
        - "{subject}에 대한 무작위 실험의 결과는 어떠한가?"
        - "{subject}에 대한 대규모 외부 평가의 결과는 어떠한가?"
        - "{subject} 관련 연구의 비용은 누가 지원했는가?"
      terms: [무작위 실험, 메타분석, 준실험 설계, 효과성 검증]
    zh:
      label: 证据的可靠程度
      why: 开发者自行开展的小样本研究往往报告更大的效果。
      questions:
        - 关于{subject}的随机对照试验有何发现？
        - 对{subject}的大规模独立评估有何结论？
        - 关于{subject}的研究由谁资助？
      terms: [随机对照试验, 元分析, 准实验, 第三方评估]
  equity:
    priority: high
    families: [paper, report, dataset]
    en:
      label: Disadvantaged students and gaps
      why: An average gain can conceal a widening gap.
      questions:
        - How much do disadvantaged students gain from {subject}?
        - What is the effect of {subject} on students with disabilities?
        - Which students miss out on the benefits of {subject}?
      terms: [attainment gap, disadvantaged students, special educational needs, subgroup analysis]
    ko:
      label: 취약 학생과 교육 격차
      why: 평균이 올라도 격차는 벌어질 수 있다.
      questions:
        - "{subject}의 효과는 취약 계층 학생에게 얼마나 큰가?"
        - "{subject}의 도입은 장애 학생에게 어떤 영향을 주는가?"
        - "{subject}의 혜택에서 소외되는 학생은 누구인가?"
      terms: [교육 격차, 취약 계층 학생, 기초학력, 특수교육 대상자]
    zh:
      label: 弱势学生与教育公平
      why: 平均成绩提高，差距却可能拉大。
      questions:
        - 弱势学生从{subject}中受益多少？
        - "{subject}对残障学生有何影响？"
        - 哪些学生难以从{subject}中受益？
      terms: [教育公平, 学业差距, 学困生, 特殊教育需要]
  implementation:
    priority: high
    families: [report, paper, government]
    en:
      label: Teacher training and implementation
      why: The same method gives different results depending on how it is taught.
      questions:
        - What training do teachers need for {subject}?
        - Which elements are essential to the success of {subject}?
        - How much staff time goes into {subject}?
      terms: [implementation fidelity, professional development, teacher workload, process evaluation]
    ko:
      label: 교사 연수와 현장 적용
      why: 같은 방법도 운영 방식에 따라 결과가 달라진다.
      questions:
        - "{subject}의 운영을 위해 교사에게 어떤 연수가 필요한가?"
        - "{subject}의 성공에 꼭 필요한 요소는 무엇인가?"
        - "{subject}에 교직원의 시간이 얼마나 드는가?"
      terms: [실행 충실도, 교원 연수, 교사 업무 부담, 운영 사례]
    zh:
      label: 教师培训与落地实施
      why: 同一方法，实施方式不同，效果就不同。
      questions:
        - 实施{subject}需要教师接受哪些培训？
        - "{subject}取得成效的关键要素是什么？"
        - 实施{subject}要占用教职工多少时间？
      terms: [实施忠实度, 教师培训, 教师负担, 过程评价]
  costs:
    priority: high
    families: [report, government, paper]
    en:
      label: Cost per student and alternatives
      why: Money and lesson time spent here cannot be spent on something better.
      questions:
        - What is the cost per student of {subject}?
        - Which measures are more cost-effective than {subject}?
      terms: [cost per pupil, cost-effectiveness, school funding, opportunity cost]
    ko:
      label: 학생 1인당 비용과 대안
      why: 예산과 수업 시간을 쓰면 다른 방안은 포기해야 한다.
      questions:
        - "{subject}의 학생 1인당 비용은 얼마인가?"
        - "{subject}에 비해 비용 대비 효과가 큰 방안은 무엇인가?"
      terms: [학생 1인당 교육비, 비용 효과, 교육 재정, 기회비용]
    zh:
      label: 生均成本与替代方案
      why: 经费和课时用在此处，就不能再用于别处。
      questions:
        - "{subject}的生均成本是多少？"
        - 哪些措施比{subject}更具成本效益？
      terms: [生均成本, 成本效果, 教育经费, 机会成本]
  safety:
    priority: medium
    against: true
    families: [paper, report, news]
    en:
      label: Student well-being and possible harms
      why: Test scores miss stress, stigma and what is crowded out.
      questions:
        - What harms to students have been linked to {subject}?
        - What is the effect of {subject} on student mental health?
        - What learning gets crowded out by {subject}?
      terms: [unintended consequences, student well-being, curriculum narrowing, negative effects]
    ko:
      label: 학생 정서와 부작용
      why: 시험 점수에는 스트레스, 낙인, 밀려난 학습이 드러나지 않는다.
      questions:
        - "{subject} 때문에 학생이 입은 피해는 무엇인가?"
        - "{subject}의 도입은 학생의 정신 건강에 어떤 영향을 주는가?"
        - "{subject} 때문에 소홀해지는 학습은 무엇인가?"
      terms: [부작용, 학업 스트레스, 낙인 효과, 학력 저하]
    zh:
      label: 学生身心健康与负面影响
      why: 分数反映不出压力、标签效应和被挤占的学习。
      questions:
        - "{subject}给学生带来了哪些负面影响？"
        - "{subject}对学生心理健康有何影响？"
        - "{subject}挤占了哪些学习内容？"
      terms: [负面效应, 学生心理健康, 学业负担, 标签效应]
  stakeholders:
    priority: medium
    families: [report, paper, news]
    en:
      label: Teacher, student and parent views
      why: A measure seldom lasts without the support of those who live with it.
      questions:
        - What do teachers think of {subject}?
        - What do students say about {subject}?
        - What share of parents support {subject}?
      terms: [teacher survey, student voice, parental attitudes, teacher unions]
    ko:
      label: 교사·학생·학부모 의견
      why: 당사자의 지지가 없는 조치는 오래가기 어렵다.
      questions:
        - "{subject}에 대한 교사의 인식은 어떠한가?"
        - "{subject}에 대한 학생의 반응은 어떠한가?"
        - "{subject}에 찬성하는 학부모의 비율은 얼마인가?"
      terms: [교사 인식, 학생 만족도, 학부모 설문, 교원 단체]
    zh:
      label: 教师、学生与家长的看法
      why: 得不到当事人支持的举措难以持久。
      questions:
        - 教师如何看待{subject}？
        - 学生如何评价{subject}？
        - 支持{subject}的家长占多大比例？
      terms: [教师问卷, 学生满意度, 家长态度, 家校合作]
  transferability:
    priority: medium
    families: [report, government, paper]
    en:
      label: Education policy and lessons from abroad
      why: Results from one school system may not carry over to another.
      questions:
        - How do the results of {subject} differ between countries?
        - How can {subject} fit into the existing curriculum?
        - Which education policies govern {subject}?
      terms: [international comparison, curriculum alignment, school context, policy transfer]
    ko:
      label: 교육 정책과 해외 사례
      why: 한 나라의 성과가 다른 교육 제도에서도 나온다는 보장은 없다.
      questions:
        - "{subject}의 성과는 나라별로 어떻게 다른가?"
        - "{subject}의 교육과정 연계 방안은 무엇인가?"
        - "{subject}에 어떤 교육 정책이 적용되는가?"
      terms: [국제 비교, 교육과정 연계, 학교 여건, 해외 사례]
    zh:
      label: 教育政策与国际经验
      why: 在一地有效的做法，换个体系未必奏效。
      questions:
        - "{subject}的成效在各国有何差异？"
        - "{subject}如何与现行课程衔接？"
        - 哪些教育政策适用于{subject}？
      terms: [国际比较, 课程标准, 办学条件, 本土化]
