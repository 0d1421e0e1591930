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
        - For “{topic}”, how much more do students learn than with usual teaching, and in which subjects and age groups?
        - Do the gains last and show up in independent tests?
        - Do they carry through to graduation, further study and earnings?
      terms: [student achievement, effect size, learning outcomes, fade-out, long-term outcomes]
    ko:
      label: 학습 성과와 장기 효과
      why: 인기 있는 방법도 기존 수업보다 나을 것이 없을 수 있다.
      questions:
        - “{topic}”의 경우 기존 수업보다 성취도가 얼마나 높아지며, 어느 교과와 학년에서 그러한가?
        - 효과가 지속되며 표준화 검사에서도 나타나는가?
        - 그 효과가 졸업, 진학, 소득으로 이어지는가?
      terms: [학업 성취도, 효과 크기, 학습 성과, 지속 효과, 종단 연구]
    zh:
      label: 学习成效与长期影响
      why: 流行的做法未必比常规教学更有效。
      questions:
        - 就“{topic}”而言，学生比常规教学多学到多少，体现在哪些学科和学段？
        - 效果能否持续，在独立测试中是否同样显现？
        - 效果是否延续到毕业、升学和收入？
      terms: [学业成绩, 效应量, 学习效果, 长期效果, 追踪研究]
  evidence:
    priority: critical
    families: [paper, report]
    en:
      label: Strength of the evidence
      why: Small studies run by a programme's developers tend to report larger effects.
      questions:
        - For “{topic}”, are there randomised or well-matched studies, and who ran and funded them?
        - Did the findings hold in large trials in ordinary schools?
      terms: [randomised trial, meta-analysis, quasi-experimental, independent evaluation]
    ko:
      label: 근거의 신뢰도
      why: 개발자가 직접 수행한 소규모 연구는 효과를 크게 보고하는 경향이 있다.
      questions:
        - “{topic}”에 관해 무작위 실험이나 준실험 연구가 있으며, 누가 수행하고 지원했는가?
        - 일반 학교의 대규모 연구에서도 같은 결과가 나왔는가?
      terms: [무작위 실험, 메타분석, 준실험 설계, 효과성 검증]
    zh:
      label: 证据的可靠程度
      why: 开发者自行开展的小样本研究往往报告更大的效果。
      questions:
        - 关于“{topic}”，有无随机或准实验研究，由谁实施和资助？
        - 结论在普通学校的大规模试验中是否成立？
      terms: [随机对照试验, 元分析, 准实验, 第三方评估]
  equity:
    priority: high
    families: [paper, report, dataset]
    en:
      label: Disadvantaged students and gaps
      why: An average gain can conceal a widening gap.
      questions:
        - For “{topic}”, do low-income, low-attaining, second-language and disabled students benefit as much as others?
        - Who is left out by cost, selection or lack of support at home?
      terms: [attainment gap, disadvantaged students, special educational needs, subgroup analysis]
    ko:
      label: 취약 학생과 교육 격차
      why: 평균이 올라도 격차는 벌어질 수 있다.
      questions:
        - “{topic}”에서 저소득층, 기초학력 미달, 이주 배경, 장애 학생도 같은 효과를 얻는가?
        - 비용, 선발, 가정의 지원 부족으로 소외되는 학생은 누구인가?
      terms: [교육 격차, 취약 계층 학생, 기초학력, 특수교육 대상자]
    zh:
      label: 弱势学生与教育公平
      why: 平均成绩提高，差距却可能拉大。
      questions:
        - 就“{topic}”而言，低收入家庭、学困、非母语和残障学生是否同样受益？
        - 谁会因费用、筛选或缺少家庭支持而被排除在外？
      terms: [教育公平, 学业差距, 学困生, 特殊教育需要]
  implementation:
    priority: high
    families: [report, paper, government]
    en:
      label: Teacher training and implementation
      why: The same method gives different results depending on how it is taught.
      questions:
        - For “{topic}”, which elements are essential, and how often and for how long must they be delivered?
        - What training, time and curriculum changes do teachers need?
      terms: [implementation fidelity, professional development, teacher workload, process evaluation]
    ko:
      label: 교사 연수와 현장 적용
      why: 같은 방법도 운영 방식에 따라 결과가 달라진다.
      questions:
        - “{topic}”의 핵심 요소는 무엇이며, 얼마나 자주, 얼마 동안 운영해야 하는가?
        - 교사에게 어떤 연수, 시간, 교육과정 조정이 필요한가?
      terms: [실행 충실도, 교원 연수, 교사 업무 부담, 운영 사례]
    zh:
      label: 教师培训与落地实施
      why: 同一方法，实施方式不同，效果就不同。
      questions:
        - 就“{topic}”而言，哪些环节必不可少，需要怎样的频次和时长？
        - 教师需要哪些培训、时间保障和课程调整？
      terms: [实施忠实度, 教师培训, 教师负担, 过程评价]
  costs:
    priority: high
    families: [report, government, paper]
    en:
      label: Cost per student and alternatives
      why: Money and lesson time spent here cannot be spent on something better.
      questions:
        - For “{topic}”, what is the yearly cost per student, including staff time?
        - Which other measures achieve more for the same outlay?
      terms: [cost per pupil, cost-effectiveness, school funding, opportunity cost]
    ko:
      label: 학생 1인당 비용과 대안
      why: 예산과 수업 시간을 쓰면 다른 방안은 포기해야 한다.
      questions:
        - “{topic}”의 학생 1인당 연간 비용은 교직원의 시간까지 포함해 얼마인가?
        - 같은 예산으로 더 큰 효과를 내는 방안은 무엇인가?
      terms: [학생 1인당 교육비, 비용 효과, 교육 재정, 기회비용]
    zh:
      label: 生均成本与替代方案
      why: 经费和课时用在此处，就不能再用于别处。
      questions:
        - 就“{topic}”而言，计入教职工时间后，每年生均成本是多少？
        - 同样的投入，哪些措施成效更大？
      terms: [生均成本, 成本效果, 教育经费, 机会成本]
  safety:
    priority: medium
    against: true
    families: [paper, report, news]
    en:
      label: Student well-being and possible harms
      why: Test scores miss stress, stigma and what is crowded out.
      questions:
        - For “{topic}”, is there evidence of harm to motivation, mental health, attendance or privacy?
        - Which subjects or skills lose out, and have any students done worse?
      terms: [unintended consequences, student well-being, curriculum narrowing, negative effects]
    ko:
      label: 학생 정서와 부작용
      why: 시험 점수에는 스트레스, 낙인, 밀려난 학습이 드러나지 않는다.
      questions:
        - “{topic}”에서 학습 동기, 정신 건강, 출결, 개인정보에 해가 된다는 근거가 있는가?
        - 소홀해지는 교과나 역량은 무엇이며, 성취가 떨어진 학생은 없는가?
      terms: [부작용, 학업 스트레스, 낙인 효과, 학력 저하]
    zh:
      label: 学生身心健康与负面影响
      why: 分数反映不出压力、标签效应和被挤占的学习。
      questions:
        - 就“{topic}”而言，有无证据表明学习动机、心理健康、出勤或隐私受到损害？
        - 哪些学科或能力被挤占，是否有学生成绩下滑？
      terms: [负面效应, 学生心理健康, 学业负担, 标签效应]
  stakeholders:
    priority: medium
    families: [report, paper, news]
    en:
      label: Teacher, student and parent views
      why: A measure seldom lasts without the support of those who live with it.
      questions:
        - For “{topic}”, what do representative surveys of teachers, students and parents show?
        - How do their views change after first-hand experience?
      terms: [teacher survey, student voice, parental attitudes, teacher unions]
    ko:
      label: 교사·학생·학부모 의견
      why: 당사자의 지지가 없는 조치는 오래가기 어렵다.
      questions:
        - “{topic}”에 관해 교사, 학생, 학부모 대상의 대표성 있는 조사는 무엇을 보여 주는가?
        - 직접 경험한 뒤 의견은 어떻게 달라지는가?
      terms: [교사 인식, 학생 만족도, 학부모 설문, 교원 단체]
    zh:
      label: 教师、学生与家长的看法
      why: 得不到当事人支持的举措难以持久。
      questions:
        - 关于“{topic}”，有代表性的教师、学生和家长调查显示了什么？
        - 亲身经历之后，他们的看法有何变化？
      terms: [教师问卷, 学生满意度, 家长态度, 家校合作]
  transferability:
    priority: medium
    families: [report, government, paper]
    en:
      label: Fit with curriculum, exams and policy
      why: Results from one school system may not carry over to another.
      questions:
        - For “{topic}”, how do the systems where it worked differ from the one in question?
        - Does it fit local curricula, examinations and school rules?
      terms: [international comparison, curriculum alignment, school context, policy transfer]
    ko:
      label: 교육과정·평가·정책과의 적합성
      why: 한 나라의 성과가 다른 교육 제도에서도 나온다는 보장은 없다.
      questions:
        - “{topic}”의 경우 성과를 낸 곳과 도입하려는 곳의 여건은 어떻게 다른가?
        - 현행 교육과정, 입시, 학교 규정과 맞는가?
      terms: [국제 비교, 교육과정 연계, 학교 여건, 해외 사례]
    zh:
      label: 与课程、考试及政策的衔接
      why: 在一地有效的做法，换个体系未必奏效。
      questions:
        - 就“{topic}”而言，取得成效的地区与拟推行地区的条件有何不同？
        - 是否符合当地的课程、考试和学校制度？
      terms: [国际比较, 课程标准, 办学条件, 本土化]
