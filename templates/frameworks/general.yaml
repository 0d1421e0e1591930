origin: The common headings of a research briefing (background, evidence, people affected, costs, risks, rules, alternatives, outlook)
angles:
  evidence:
    priority: critical
    families: [paper, dataset, report]
    en:
      label: Research findings and key figures
      why: A widely repeated claim may rest on a single weak study.
      questions:
        - What have studies found about {subject}?
        - What are the key statistics on {subject}?
        - What is still unknown about {subject}?
      terms: [literature review, statistics, empirical study, survey data]
    ko:
      label: 연구 결과와 주요 통계
      why: 널리 인용되는 주장도 부실한 연구 하나에 기댄 것일 수 있다.
      questions:
        - "{subject}에 대한 연구 결과는 어떠한가?"
        - "{subject} 관련 주요 통계는 무엇인가?"
        - "{subject}에 대해 아직 밝혀지지 않은 점은 무엇인가?"
      terms: [문헌 고찰, 통계, 실증 연구, 실태 조사]
    zh:
      label: 研究结论与关键数据
      why: 广为流传的说法，可能只出自一项薄弱的研究。
      questions:
        - 关于{subject}的研究有何发现？
        - 关于{subject}有哪些关键数据？
        - 关于{subject}还有哪些问题尚无定论？
      terms: [文献综述, 统计数据, 实证研究, 调查报告]
  stakeholders:
    priority: critical
    families: [report, news, paper]
    en:
      label: Who is affected and who decides
      why: Those who bear the effects are often not those who choose.
      questions:
        - Who is most affected by {subject}?
        - Who makes the key decisions about {subject}?
        - What positions do interest groups take on {subject}?
      terms: [stakeholders, affected groups, social impact, public opinion]
    ko:
      label: 이해관계자와 결정 주체
      why: 영향을 받는 사람과 결정하는 사람은 다른 경우가 많다.
      questions:
        - "{subject}의 영향을 가장 크게 받는 사람은 누구인가?"
        - "{subject} 관련 주요 결정은 누가 내리는가?"
        - "{subject}에 대한 이해관계자들의 입장은 무엇인가?"
      terms: [이해관계자, 당사자 의견, 사회적 영향, 여론]
    zh:
      label: 利益相关方与决策者
      why: 承受后果的人，往往不是作决定的人。
      questions:
        - 谁受{subject}的影响最大？
        - 有关{subject}的重要决策由谁作出？
        - 各利益相关方对{subject}持什么立场？
      terms: [利益相关方, 受影响群体, 社会影响, 公众态度]
  causes:
    priority: high
    families: [paper, book, report]
    en:
      label: Causes and how it works
      why: Knowing the mechanism shows what can be changed and what cannot.
      questions:
        - Which factors drive {subject}?
        - What mechanisms explain the effects of {subject}?
      terms: [causes, mechanism, determinants, contributing factors]
    ko:
      label: 원인과 작동 원리
      why: 원리를 알아야 바꿀 수 있는 것과 없는 것을 가릴 수 있다.
      questions:
        - "{subject}의 주요 결정 요인은 무엇인가?"
        - "{subject}의 영향은 어떤 원리로 나타나는가?"
      terms: [원인, 작동 원리, 결정 요인, 영향 요인]
    zh:
      label: 成因与作用机制
      why: 弄清机制，才知道什么能改变、什么不能。
      questions:
        - 影响{subject}的主要因素有哪些？
        - "{subject}通过什么机制产生影响？"
      terms: [成因, 作用机制, 决定因素, 影响因素]
  history:
    priority: high
    families: [book, report, paper]
    en:
      label: Background, history and trends
      why: Sources often disagree only because they define the subject differently.
      questions:
        - What is meant by {subject}?
        - What is the history of {subject}?
        - In which direction are developments in {subject} heading?
      terms: [overview, definition, background, history, trends]
    ko:
      label: 배경·역사·동향
      why: 자료 간의 차이는 정의가 달라서 생기는 경우가 많다.
      questions:
        - "{subject}의 정의는 무엇인가?"
        - "{subject}의 역사적 배경은 무엇인가?"
        - "{subject}의 흐름은 어느 방향으로 가고 있는가?"
      terms: [개요, 정의, 배경, 연혁, 동향]
    zh:
      label: 背景、历史与趋势
      why: 资料之间的分歧，常常只是因为定义不同。
      questions:
        - "{subject}指的是什么？"
        - "{subject}有怎样的历史背景？"
        - "{subject}正朝什么方向发展？"
      terms: [概述, 定义, 背景, 发展历程, 趋势]
  costs:
    priority: high
    families: [report, paper, government]
    en:
      label: Costs and benefits
      why: The visible price is seldom the whole cost.
      questions:
        - What are the costs of {subject}?
        - What are the benefits of {subject}?
        - Who bears the costs of {subject}?
      terms: [cost-benefit analysis, total cost, economic impact, funding]
    ko:
      label: 비용과 편익
      why: 눈에 보이는 가격이 비용의 전부인 경우는 드물다.
      questions:
        - "{subject}에 따른 비용은 얼마인가?"
        - "{subject}에 따른 편익은 무엇인가?"
        - "{subject}에 따른 비용은 누가 부담하는가?"
      terms: [비용편익 분석, 총비용, 경제적 효과, 재원]
    zh:
      label: 成本与收益
      why: 看得见的价格，很少是全部成本。
      questions:
        - "{subject}带来多少成本？"
        - "{subject}能带来哪些益处？"
        - "{subject}的成本由谁承担？"
      terms: [成本收益分析, 总成本, 经济影响, 资金来源]
  alternatives:
    priority: high
    families: [report, paper]
    en:
      label: Solutions, alternatives, lessons abroad
      why: A figure or an option means little until it is set beside another.
      questions:
        - What are the alternatives to {subject}?
        - How do other countries approach {subject}?
        - Which measures have solved problems linked to {subject}?
      terms: [alternatives, comparative analysis, international comparison, trade-offs, solutions]
    ko:
      label: 해결책·대안·해외 사례
      why: 수치나 선택지는 다른 것과 견주어야 의미가 드러난다.
      questions:
        - "{subject}의 대안은 무엇인가?"
        - 다른 나라는 {subject}에 어떻게 접근하는가?
        - "{subject} 관련 문제를 해결한 대책은 무엇인가?"
      terms: [대안, 비교 분석, 해외 사례, 장단점, 해결 방안]
    zh:
      label: 对策、替代方案与国际经验
      why: 数字或方案，只有放在一起比较才有意义。
      questions:
        - "{subject}有哪些替代方案？"
        - 其他国家在{subject}方面有何做法？
        - 哪些措施解决了与{subject}有关的问题？
      terms: [替代方案, 比较分析, 国际比较, 优缺点, 解决对策]
  regulation:
    priority: medium
    families: [government, standard]
    en:
      label: Laws, rules and standards
      why: Rules set what is allowed and who answers for it.
      questions:
        - Which laws apply to {subject}?
        - Which official guidelines cover {subject}?
        - What new rules have been proposed for {subject}?
      terms: [legal framework, regulation, standards, guidelines]
    ko:
      label: 법령·제도·기준
      why: 규범은 허용 범위와 책임 소재를 정한다.
      questions:
        - "{subject}에 어떤 법령이 적용되는가?"
        - "{subject}에 대한 공식 지침에는 무엇이 있는가?"
        - "{subject}에 대해 어떤 새 규정이 논의되고 있는가?"
      terms: [관련 법령, 규제, 표준, 가이드라인]
    zh:
      label: 法规与标准
      why: 规则决定什么可以做、由谁负责。
      questions:
        - 哪些法律适用于{subject}？
        - 关于{subject}有哪些官方指南？
        - 针对{subject}正在酝酿哪些新规？
      terms: [法律法规, 监管, 标准, 指南]
  risks:
    priority: medium
    against: true
    families: [paper, report]
    en:
      label: Risks, harms and consequences
      why: Advocates seldom state the conditions under which their case stops holding.
      questions:
        - What harms have been linked to {subject}?
        - What criticisms have been made of {subject}?
        - What unintended consequences have followed from {subject}?
      terms: [risk assessment, limitations, drawbacks, unintended consequences]
    ko:
      label: 위험·피해·파급 효과
      why: 옹호하는 쪽은 자기 주장이 통하지 않는 조건을 좀처럼 밝히지 않는다.
      questions:
        - "{subject} 때문에 어떤 피해가 생겼는가?"
        - "{subject}에 대해 어떤 비판이 제기되는가?"
        - "{subject} 때문에 어떤 뜻밖의 결과가 생겼는가?"
      terms: [위험 평가, 한계, 문제점, 부작용]
    zh:
      label: 风险、危害与后果
      why: 支持者很少说明其主张在何种条件下不再成立。
      questions:
        - "{subject}造成了哪些危害？"
        - "{subject}受到哪些批评？"
        - "{subject}带来了哪些意料之外的后果？"
      terms: [风险评估, 局限性, 弊端, 负面影响]
  outlook:
    priority: medium
    families: [report, news, paper]
    en:
      label: Trends and outlook
      why: A decision has to suit the conditions that are coming.
      questions:
        - What are the recent trends in {subject}?
        - What do forecasts predict for {subject}?
      terms: [trends, forecast, outlook, scenarios]
    ko:
      label: 동향과 전망
      why: 의사결정은 앞으로의 여건에 맞아야 한다.
      questions:
        - "{subject}의 최근 동향은 어떠한가?"
        - "{subject}의 향후 전망은 어떠한가?"
      terms: [동향, 예측, 전망, 시나리오]
    zh:
      label: 趋势与展望
      why: 决策必须适应未来的环境。
      questions:
        - "{subject}近来有哪些新趋势？"
        - "{subject}的未来走势预计如何？"
      terms: [发展趋势, 预测, 前景展望, 情景分析]
