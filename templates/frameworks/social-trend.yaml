origin: Social and demographic research (age-period-cohort analysis) and STEEP analysis of drivers
has_market: false
angles:
  scale:
    priority: critical
    families: [dataset, government, report]
    en:
      label: Size, pace and outlook of the change
      why: Media attention can grow while the behaviour itself stays flat.
      questions:
        - What do national surveys show about the extent of {subject}?
        - How fast are the figures on {subject} changing?
        - Where are the figures on {subject} expected to go next?
      terms: [prevalence, time series, census, social survey, projections]
    ko:
      label: 변화의 규모·속도·전망
      why: 실제 행동은 그대로인데 언론의 관심만 커지기도 한다.
      questions:
        - 통계로 본 {subject}의 규모는 어느 정도인가?
        - "{subject} 관련 수치는 얼마나 빠르게 변하고 있는가?"
        - "{subject} 관련 수치는 앞으로 어떻게 변할 것으로 보이는가?"
      terms: [실태 조사, 시계열 추이, 인구총조사, 사회조사, 장래 추계]
    zh:
      label: 变化的规模、速度与前景
      why: 媒体热度上升，实际行为却可能没变。
      questions:
        - 调查显示{subject}的规模有多大？
        - "{subject}的相关数据变化有多快？"
        - 有关{subject}的数据预计将如何变化？
      terms: [人口占比, 变化趋势, 人口普查, 社会调查, 趋势预测]
  drivers:
    priority: critical
    families: [paper, report, book]
    en:
      label: Causes and driving forces
      why: The right response depends on whether people are choosing or being pushed.
      questions:
        - What are the main causes of {subject}?
        - How do economic conditions influence {subject}?
        - What role does technology play in {subject}?
      terms: [determinants, socioeconomic factors, value change, qualitative study]
    ko:
      label: 원인과 배경
      why: 자발적 선택인지 여건에 떠밀린 결과인지에 따라 대응이 달라진다.
      questions:
        - "{subject}의 주요 원인은 무엇인가?"
        - 경제 여건은 {subject}에 어떤 영향을 주는가?
        - "{subject}에서 기술은 어떤 역할을 하는가?"
      terms: [결정 요인, 사회경제적 요인, 가치관 변화, 심층 면접]
    zh:
      label: 成因与驱动因素
      why: 是主动选择还是形势所迫，决定了该如何应对。
      questions:
        - "{subject}的主要成因是什么？"
        - 经济状况如何影响{subject}？
        - 技术在{subject}中起什么作用？
      terms: [影响因素, 社会经济因素, 观念变迁, 深度访谈]
  demographics:
    priority: high
    families: [dataset, paper, government]
    en:
      label: Groups affected and inequalities
      why: A national average can conceal groups moving in opposite directions.
      questions:
        - How do generations differ on {subject}?
        - How do patterns of {subject} vary with income?
        - What is the gender gap in {subject}?
      terms: [cohort effect, generational differences, demographic breakdown, urban-rural gap]
    ko:
      label: 영향받는 집단과 격차
      why: 전국 평균은 반대로 움직이는 집단을 가릴 수 있다.
      questions:
        - "{subject}의 양상은 세대별로 어떻게 다른가?"
        - "{subject}의 양상은 소득 수준에 따라 어떻게 다른가?"
        - "{subject}의 성별 차이는 어느 정도인가?"
      terms: [코호트 효과, 세대 차이, 계층별 분석, 지역 격차]
    zh:
      label: 受影响群体与差距
      why: 全国平均值可能掩盖走向相反的群体。
      questions:
        - "{subject}有何代际差异？"
        - "{subject}在不同收入群体间有何差异？"
        - "{subject}的性别差异有多大？"
      terms: [队列效应, 代际差异, 群体差异, 城乡差异]
  impact:
    priority: high
    families: [paper, report, government]
    en:
      label: Social and economic consequences
      why: Effects reach families, employers and public budgets at different speeds.
      questions:
        - What are the economic consequences of {subject}?
        - What is the effect of {subject} on well-being?
        - Which public services are under pressure from {subject}?
      terms: [social impact, economic consequences, inequality, fiscal impact]
    ko:
      label: 사회·경제적 파급 효과
      why: 영향은 가족, 기업, 재정에 서로 다른 속도로 미친다.
      questions:
        - "{subject}의 경제적 파급 효과는 무엇인가?"
        - "{subject} 때문에 삶의 질은 어떻게 달라지는가?"
        - "{subject} 때문에 부담이 커지는 공공 서비스는 무엇인가?"
      terms: [사회적 영향, 경제적 파급 효과, 불평등, 재정 부담]
    zh:
      label: 社会与经济影响
      why: 影响传导到家庭、企业和财政的速度各不相同。
      questions:
        - "{subject}带来哪些经济后果？"
        - "{subject}对生活质量有何影响？"
        - "{subject}使哪些公共服务承压？"
      terms: [社会影响, 经济后果, 不平等, 财政压力]
  policy-response:
    priority: high
    families: [government, paper, report]
    en:
      label: Policy responses and their results
      why: Institutions can try to change a trend or adapt to it.
      questions:
        - How have governments responded to {subject}?
        - What results have policies on {subject} achieved?
        - How are employers adapting to {subject}?
      terms: [policy response, policy evaluation, support programmes, institutional change]
    ko:
      label: 정책 대응과 성과
      why: 추세를 바꾸는 대응과 추세에 적응하는 대응은 다르다.
      questions:
        - 정부는 {subject}에 어떻게 대응해 왔는가?
        - "{subject} 관련 정책은 어떤 효과를 냈는가?"
        - 기업은 {subject}에 어떻게 적응하고 있는가?
      terms: [정책 대응, 정책 효과, 지원 사업, 제도 개선]
    zh:
      label: 政策应对及成效
      why: 应对之策可以是扭转趋势，也可以是适应趋势。
      questions:
        - 政府如何应对{subject}？
        - 针对{subject}的政策效果如何？
        - 企业如何适应{subject}带来的变化？
      terms: [政策应对, 政策评估, 支持政策, 制度调整]
  evidence:
    priority: high
    against: true
    families: [paper, dataset, report]
    en:
      label: Measurement and contrary evidence
      why: A new definition or survey method can look like a new trend.
      questions:
        - Why have the statistics on {subject} been criticised?
        - Which data contradict popular beliefs about {subject}?
        - How have methods for measuring {subject} changed?
      terms: [survey methodology, measurement error, sampling bias, comparability]
    ko:
      label: 측정 방법과 반대 근거
      why: 정의나 조사 방식만 바뀌어도 새로운 추세처럼 보일 수 있다.
      questions:
        - "{subject} 관련 통계는 왜 비판받는가?"
        - "{subject}에 대한 통념과 어긋나는 자료는 무엇인가?"
        - "{subject}의 조사 방식은 어떻게 바뀌었는가?"
      terms: [조사 방법, 측정 오차, 표본 편향, 통계 착시]
    zh:
      label: 测量方法与相反证据
      why: 口径或调查方法一变，就可能显得像新趋势。
      questions:
        - 有关{subject}的统计为何受到质疑？
        - 哪些数据与关于{subject}的流行说法相悖？
        - "{subject}的统计口径有过哪些变化？"
      terms: [统计口径, 测量误差, 抽样偏差, 数据可比性]
  comparison:
    priority: medium
    families: [dataset, paper, book]
    en:
      label: Other countries and earlier periods
      why: Comparison separates local causes from general ones.
      questions:
        - How do trends in {subject} differ between countries?
        - What historical precedents are there for {subject}?
      terms: [cross-national comparison, historical trends, comparative study]
    ko:
      label: 국제 비교와 과거 사례
      why: 비교해 보아야 고유한 원인과 보편적 원인을 가릴 수 있다.
      questions:
        - "{subject}의 양상은 나라마다 어떻게 다른가?"
        - "{subject}의 역사적 선례에는 무엇이 있는가?"
      terms: [국제 비교, 역사적 추이, 해외 사례]
    zh:
      label: 国际比较与历史参照
      why: 通过比较，才能区分本地成因与普遍成因。
      questions:
        - "{subject}在各国的情况有何不同？"
        - "{subject}在历史上有哪些先例？"
      terms: [国际比较, 历史变迁, 比较研究]
  attitudes:
    priority: medium
    families: [report, paper, news]
    en:
      label: Public attitudes and cultural norms
      why: Figures show what people do, and their own accounts show what it means to them.
      questions:
        - How have attitudes towards {subject} changed?
        - Which cultural norms shape {subject}?
        - How do those involved describe {subject}?
      terms: [public attitudes, social norms, stigma, lived experience]
    ko:
      label: 대중의 인식과 문화 규범
      why: 통계는 사람들의 행동을, 당사자의 이야기는 그 의미를 보여 준다.
      questions:
        - "{subject}에 대한 인식은 어떻게 달라졌는가?"
        - 어떤 문화 규범이 {subject}에 영향을 주는가?
        - 당사자들은 {subject}에 대해 어떻게 이야기하는가?
      terms: [대중 인식, 사회 규범, 낙인, 당사자 경험]
    zh:
      label: 公众态度与文化规范
      why: 数据反映人们在做什么，亲历者的讲述则说明这对他们意味着什么。
      questions:
        - 人们对{subject}的态度发生了哪些变化？
        - 哪些文化规范影响着{subject}？
        - 亲历者如何讲述{subject}？
      terms: [公众态度, 社会规范, 污名, 亲身经历]
  outlook:
    priority: medium
    families: [report, government, paper]
    en:
      label: Outlook and scenarios
      why: Plans depend on whether a change is lasting or passing.
      questions:
        - What are the long-term projections for {subject}?
        - What could reverse the trend in {subject}?
      terms: [projections, scenarios, leading indicators, structural change]
    ko:
      label: 향후 전망과 시나리오
      why: 구조적 변화인지 일시적 현상인지에 따라 계획이 달라진다.
      questions:
        - "{subject}의 장기 전망은 어떠한가?"
        - "{subject}의 추세를 되돌릴 요인은 무엇인가?"
      terms: [장래 추계, 미래 시나리오, 선행 지표, 구조적 변화]
    zh:
      label: 未来走势与情景
      why: 变化是长期的还是暂时的，直接影响规划。
      questions:
        - "{subject}的长期走势预计如何？"
        - 什么因素可能扭转{subject}的趋势？
      terms: [趋势预测, 情景分析, 先行指标, 结构性变化]
