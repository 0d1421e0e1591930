origin: Social and demographic research (age-period-cohort analysis) and STEEP analysis of drivers
has_market: false
angles:
  scale:
    priority: critical
    families: [dataset, government, report]
    en:
      label: Size and pace of the change
      why: Media attention can grow while the behaviour itself stays flat.
      questions:
        - For “{topic}”, how many people are involved according to representative data?
        - When did the change begin, and is it speeding up, levelling off or reversing?
      terms: [prevalence, time series, census, social survey]
    ko:
      label: 변화의 규모와 속도
      why: 실제 행동은 그대로인데 언론의 관심만 커지기도 한다.
      questions:
        - “{topic}”의 경우 대표성 있는 자료로 본 해당 인구는 얼마나 되는가?
        - 변화는 언제 시작되었으며, 가속, 정체, 반전 가운데 어느 국면인가?
      terms: [실태 조사, 시계열 추이, 인구총조사, 사회조사]
    zh:
      label: 变化的规模与速度
      why: 媒体热度上升，实际行为却可能没变。
      questions:
        - 就“{topic}”而言，有代表性的数据显示涉及多少人？
        - 变化始于何时，目前是在加速、趋稳还是逆转？
      terms: [人口占比, 变化趋势, 人口普查, 社会调查]
  drivers:
    priority: critical
    families: [paper, report, book]
    en:
      label: Causes and driving forces
      why: The right response depends on whether people are choosing or being pushed.
      questions:
        - For “{topic}”, how much is explained by economic conditions, technology, policy and changing values?
        - Which explanations have been tested, and what reasons do people give themselves?
      terms: [determinants, socioeconomic factors, value change, qualitative study]
    ko:
      label: 원인과 배경
      why: 자발적 선택인지 여건에 떠밀린 결과인지에 따라 대응이 달라진다.
      questions:
        - “{topic}”에서 경제 여건, 기술, 정책, 가치관의 변화는 각각 얼마나 작용하는가?
        - 실증된 설명은 무엇이며, 당사자들은 어떤 이유를 드는가?
      terms: [결정 요인, 사회경제적 요인, 가치관 변화, 심층 면접]
    zh:
      label: 成因与驱动因素
      why: 是主动选择还是形势所迫，决定了该如何应对。
      questions:
        - 就“{topic}”而言，经济状况、技术、政策和观念变化各起多大作用？
        - 哪些解释经过实证检验，当事人自己如何解释？
      terms: [影响因素, 社会经济因素, 观念变迁, 深度访谈]
  demographics:
    priority: high
    families: [dataset, paper, government]
    en:
      label: Differences by generation and group
      why: A national average can conceal groups moving in opposite directions.
      questions:
        - For “{topic}”, how does the pattern differ by age, gender, income, education and region?
        - Is it a stage of life, a lasting generational difference or a shift across all ages?
      terms: [cohort effect, generational differences, demographic breakdown, urban-rural gap]
    ko:
      label: 세대·계층별 차이
      why: 전국 평균은 반대로 움직이는 집단을 가릴 수 있다.
      questions:
        - “{topic}”의 양상은 연령, 성별, 소득, 학력, 지역에 따라 어떻게 다른가?
        - 생애 단계의 특성인가, 세대의 특성인가, 전 연령에 걸친 변화인가?
      terms: [코호트 효과, 세대 차이, 계층별 분석, 지역 격차]
    zh:
      label: 代际与群体差异
      why: 全国平均值可能掩盖走向相反的群体。
      questions:
        - 就“{topic}”而言，不同年龄、性别、收入、学历和地区有何差异？
        - 这是人生阶段的特征、持久的代际差异，还是各年龄段的共同变化？
      terms: [队列效应, 代际差异, 群体差异, 城乡差异]
  impact:
    priority: high
    families: [paper, report, government]
    en:
      label: Social and economic consequences
      why: Effects reach families, employers and public budgets at different speeds.
      questions:
        - For “{topic}”, what are the measured effects on well-being, families, work and spending?
        - Who gains, who loses, and which public services come under pressure?
      terms: [social impact, economic consequences, inequality, fiscal impact]
    ko:
      label: 사회·경제적 파급 효과
      why: 영향은 가족, 기업, 재정에 서로 다른 속도로 미친다.
      questions:
        - “{topic}”의 경우 삶의 질, 가족, 노동, 소비에 어떤 영향이 확인되었는가?
        - 누가 이익과 손해를 보며, 어떤 공공 서비스의 부담이 커지는가?
      terms: [사회적 영향, 경제적 파급 효과, 불평등, 재정 부담]
    zh:
      label: 社会与经济影响
      why: 影响传导到家庭、企业和财政的速度各不相同。
      questions:
        - 就“{topic}”而言，对生活质量、家庭、就业和消费有哪些已证实的影响？
        - 谁受益、谁受损，哪些公共服务会承压？
      terms: [社会影响, 经济后果, 不平等, 财政压力]
  evidence:
    priority: high
    against: true
    families: [paper, dataset, report]
    en:
      label: Data limits and contrary evidence
      why: A new definition or survey method can look like a new trend.
      questions:
        - For “{topic}”, could changes in definitions, sampling or willingness to report explain the apparent shift?
        - Which datasets or longer records contradict the popular account?
      terms: [survey methodology, measurement error, sampling bias, comparability]
    ko:
      label: 통계의 한계와 반대 근거
      why: 정의나 조사 방식만 바뀌어도 새로운 추세처럼 보일 수 있다.
      questions:
        - “{topic}”에서 나타난 변화가 정의, 표본, 응답 성향의 변화 때문일 가능성은 없는가?
        - 통념과 어긋나는 자료나 장기 통계는 무엇인가?
      terms: [조사 방법, 측정 오차, 표본 편향, 통계 착시]
    zh:
      label: 数据局限与相反证据
      why: 口径或调查方法一变，就可能显得像新趋势。
      questions:
        - 就“{topic}”而言，表面的变化是否源于口径、抽样或申报意愿的改变？
        - 哪些数据或更长期的记录与流行说法相悖？
      terms: [统计口径, 测量误差, 抽样偏差, 数据可比性]
  policy-response:
    priority: medium
    families: [government, paper, report]
    en:
      label: Policy responses and their results
      why: Institutions can try to change a trend or adapt to it.
      questions:
        - For “{topic}”, how have governments, employers and communities responded, at home and abroad?
        - Which responses have been evaluated, and what difference did they make?
      terms: [policy response, policy evaluation, support programmes, institutional change]
    ko:
      label: 정책 대응과 성과
      why: 추세를 바꾸는 대응과 추세에 적응하는 대응은 다르다.
      questions:
        - “{topic}”에 관해 국내외 정부, 기업, 지역사회는 어떻게 대응해 왔는가?
        - 평가를 거친 대책은 무엇이며, 어떤 효과가 있었는가?
      terms: [정책 대응, 정책 효과, 지원 사업, 제도 개선]
    zh:
      label: 政策应对及成效
      why: 应对之策可以是扭转趋势，也可以是适应趋势。
      questions:
        - 关于“{topic}”，国内外政府、企业和社区如何应对？
        - 哪些措施经过评估，效果如何？
      terms: [政策应对, 政策评估, 支持政策, 制度调整]
  outlook:
    priority: medium
    families: [report, government, paper]
    en:
      label: Outlook and scenarios
      why: Plans depend on whether a change is lasting or passing.
      questions:
        - For “{topic}”, what do projections show for the next ten to twenty years, and on what assumptions?
        - What could reverse it, and which indicators would show that first?
      terms: [projections, scenarios, leading indicators, structural change]
    ko:
      label: 향후 전망과 시나리오
      why: 구조적 변화인지 일시적 현상인지에 따라 계획이 달라진다.
      questions:
        - “{topic}”의 향후 10년에서 20년 전망은 어떠하며, 어떤 가정에 근거하는가?
        - 추세를 되돌릴 요인은 무엇이며, 어떤 지표에 먼저 나타나는가?
      terms: [장래 추계, 미래 시나리오, 선행 지표, 구조적 변화]
    zh:
      label: 未来走势与情景
      why: 变化是长期的还是暂时的，直接影响规划。
      questions:
        - 就“{topic}”而言，未来十到二十年的预测如何，基于哪些假设？
        - 什么因素可能使其逆转，哪些指标会最先反映？
      terms: [趋势预测, 情景分析, 先行指标, 结构性变化]
  comparison:
    priority: medium
    families: [dataset, paper, book]
    en:
      label: Other countries and earlier periods
      why: Comparison separates local causes from general ones.
      questions:
        - For “{topic}”, which countries are further along, and which have not followed?
        - Has anything similar happened before, and how did it develop?
      terms: [cross-national comparison, historical trends, comparative study]
    ko:
      label: 국제 비교와 과거 사례
      why: 비교해 보아야 고유한 원인과 보편적 원인을 가릴 수 있다.
      questions:
        - “{topic}”의 경우 먼저 겪은 나라와 그렇지 않은 나라는 어디인가?
        - 과거에도 비슷한 현상이 있었으며, 어떻게 전개되었는가?
      terms: [국제 비교, 역사적 추이, 해외 사례]
    zh:
      label: 国际比较与历史参照
      why: 通过比较，才能区分本地成因与普遍成因。
      questions:
        - 就“{topic}”而言，哪些国家出现得更早，哪些并未出现？
        - 历史上有无类似现象，后来如何演变？
      terms: [国际比较, 历史变迁, 比较研究]
