# Invented axes and source titles, model-labelled. Under each topic, `against` seeks or reports evidence against it,
# and `other` does not. An axis is its label, then any questions after " | ". Many in `other` hold a misleading word.
# Both sets were written before templates/stance.yaml, by the model that then wrote it, so real plans will score lower.
# Some of `development` came later, from wrong answers and from templates/frameworks.
# Work against `development` only: a sign added for a held-out case voids that figure.
axes:
  development:
    en:
      Entering the Brazilian market for insulin pens:
        against: [Criticism, Where it failed, Risks and limitations, "Checks | What would show that we are wrong?", Reasons not to enter, "Precedents | Which foreign entrants pulled out, and why?", The bear case, Red team]
        other: [Currency risks, Risk factors for diabetes, Market size, "Competitors | Who sells pens today, and at what price?", Critical success factors, Complaint handling procedures, Import rules, Political risks]
      SGLT2 inhibitors:
        against: [Side effects, Adverse events and harms, Negative trials, "Safety | What harms have been reported?", Conflicting evidence, "Dissent | Who disputes the benefit?", Weaknesses of the evidence]
        other: [Heart failure outcomes, Liver failure patients, Harm reduction services, Mechanism of action, "Benefits | What is the strongest evidence for the drug?", Critical care use, Evidence base, Effects on weight]
      Bank failures:
        against: [Alternative explanations, "Rival views | What evidence contradicts the standard account?", Critiques of the usual story]
        other: [History of bank failures, "Costs | What do bank failures cost taxpayers?", Failed banks by state, Credit and liquidity risks, Adverse selection, Statute of limitations]
      Kubernetes for small teams:
        against: [Drawbacks, When not to use it, Teams that abandoned it, Pitfalls and horror stories, "Lessons | What went wrong in real deployments?", Downsides of managed clusters, "Is it overhyped?", Known problems]
        other: [Failure detection algorithms, Failover and recovery, Error handling, "Operations | How are failed pods restarted?", Rate limitations per API key, Success stories, Problem statement, Alternatives]
      Rent control:
        against: [Unintended consequences, Arguments against, Objections from economists, "Effects | Did it backfire anywhere?", Controversies, Pros and cons]
        other: [Tenant complaints process, Households at risk of eviction, Arguments in favour, Protection against eviction, "Outcomes | What happened to rents?", Public opinion, Negative equity, Open questions]
      Urban tree planting:
        against: [Where the promises were not kept, "Who says it is a waste of money?", Cities that regretted it, Holes in the argument, "Which studies found no benefit?", "Could the benefits be exaggerated?", Opposition, The dark side, "What would change our mind?", Bad outcomes, Disappointing results, "Why might it not work here?", Risks]
        other: [Objectives, Critical data, "Drought, storm and other risks", Accident and extreme weather risks, Disruption risks and bottlenecks, Size of the effect and dose, "What penalties follow a failure to meet the rules?", "Who is not yet served?", Excludes side effects and criticism, "Where do sources on “Costs” disagree?", "Which species do not need watering?", Protecting roots against damage, Explanations of cooling, Problems it solves]
      Why dams fail:
        against: [Weak points in the official account]
        other: [Where dams failed, Failures, Causes of failure]
    ko:
      도시 숲:
        against: [약속이 지켜지지 않은 곳, "예산 낭비라는 지적은 누가 하는가?", "효과가 과장된 것은 아닌가?", "통상적인 주장이 성립하지 않는 조건은 무엇인가?"]
        other: [사고와 극한 기상 위험, "모방하기 어려운 강점은 무엇이며 가격에 반영되는가?", "누가 이익을 보고, 누가 부담하며, 누구의 의견이 빠졌는가?", "“비용”에 관한 자료들은 어디에서 엇갈리는가?", 공원이 없는 동네]
      원격 의료:
        against: [논란과 실패, 부작용, 한계와 문제점, 반대 논거, "검증 | 우리 가설이 틀렸다는 증거는 무엇인가?", 실패 사례, 비판적 시각, 효과가 없었던 연구]
        other: [환율 위험, 당뇨병 위험 요인, 고위험군 관리, 시장 규모, 한계 비용, 성공 사례, "제도 | 어떤 규정이 적용되는가?", 장애 감지 기술, 비판적 사고 교육]
      은행 실패:
        against: [통설에 대한 반론, 상반된 증거]
        other: [은행 실패의 역사, 신용 위험 측정, 피해자 지원 제도]
    zh:
      城市绿化:
        against: [承诺落空的地方, 谁认为这是浪费钱？, 效果是否被夸大？, 哪些流行说法缺乏证据支持？]
        other: [判例与法律解释, 汇率与风险, 关于“成本”，各来源有何分歧？, 没有公园的社区, 不同树种的比较]
      远程医疗:
        against: [争议与失败, 副作用, 风险与局限, 反对意见, 检验 | 什么证据能说明我们错了？, 失败案例, 批评与质疑, 无效的研究结果]
        other: [汇率风险, 糖尿病的风险因素, 风险投资, 市场规模, 心力衰竭的结局, 成功案例, 制度 | 适用哪些规则？, 故障检测算法, 争议解决机制]
      市场失败:
        against: [对主流观点的反驳, 相反的证据]
        other: [市场失败的类型, 信用风险计量, 文学批评史]
  held-out:
    en:
      Offshore wind in Japan:
        against: [Critics and their case, Cancelled projects and why, What could go wrong, "Stress test | Which findings would overturn our conclusion?", Shortcomings, Harm to fisheries and seabirds, Sceptical views, "Track record | Where has it fallen short of its promises?"]
        other: [Interest rate risks, Typhoon risk maps, Blade failure prediction, Auction design, Critical minerals, "Supply | Which ports can handle the turbines?", Adverse weather windows, Insurance of construction risks]
      Ketamine for depression:
        against: [Adverse reactions, Null results, Limitations of the trials, "Long-term use | Does it do more harm than good?", Counter-evidence, Safety concerns, Doubts about blinding]
        other: [Self-harm in adolescents, Patients who failed two antidepressants, Suicide risk assessment, Dosing, Negative symptoms, "Efficacy | How large is the effect?", Presenting complaints, Respiratory failure in intensive care]
      Crop failures in the Sahel:
        against: [Challenges to the drought explanation, "Other readings | Who disagrees with the consensus, and on what grounds?", Flaws in the data]
        other: [Frequency of crop failures, "Relief | Who is fed after crop failures?", Climate risks, Failed states and borders, Pest control]
      Four-day week:
        against: [The case against, Firms that went back to five days, Disadvantages, "Trials | Which pilots failed?", Hidden costs and trade-offs, "Devil's advocate", Backlash and criticism, Negative effects on staff]
        other: [Psychosocial risks, Conscientious objection at work, Handling customer complaints, The case for, Critical roles and cover, "Pay | Is pay kept whole?", Dispute resolution, Lessons for managers, Working-time limitations in law]
      Film festivals:
        against: [Scandals and controversies, Why some festivals flopped]
        other: [Critics' awards, Film criticism as a career, Sponsors, "Audience | Who attends, and why?"]
    ko:
      전기차 보조금:
        against: [비판과 반론, 역효과, 정책이 실패한 나라, 단점, "점검 | 기존 통념과 어긋나는 근거는 있는가?", 회의론, 제도의 허점, 예상치 못한 부정적 영향]
        other: [금리 위험, 위험물 운송 규정, 한계 기업 현황, 지급 기준, 배터리 고장 진단, "수요 | 누가 구매하는가?", 기대 효과, 위험 관리 조직]
      창업 실패:
        against: [기존 연구의 한계, 다른 해석과 이견]
        other: [창업 실패 통계, 실패 후 재도전 지원금, 업종별 현황]
    zh:
      电动车补贴:
        against: [批评与反驳, 适得其反的效果, 政策失败的国家, 缺点, 核查 | 有哪些证据与通行看法相矛盾？, 怀疑者的观点, 制度的弊端, 意外的负面影响]
        other: [利率风险, 风险管理部门, 争议仲裁条款, 发放标准, 电池失效检测, 需求 | 谁在购买？, 预期效果, 反对党的席位]
      创业失败:
        against: [现有研究的局限, 不同解释与异议]
        other: [创业失败率统计, 失败后的再创业扶持, 行业分布]
sources:
  development:
    en:
      Vitamin D supplements:
        against: [Vitamin D did not prevent fractures in a large trial, No effect of supplementation on depression, Toxicity after high-dose vitamin D, "The vitamin D myth: how a fad outran the evidence", A critique of the sunshine hypothesis, High doses linked to more falls, Vitamin D fails to cut cancer deaths]
        other: [Vitamin D in chronic heart failure, Risk factors for deficiency in older adults, Supplementation reduces the risks of rickets, Vitamin D and adverse pregnancy outcomes - a protocol, Dosing guidelines for adults, Vitamin D improves bone density, No adverse effects seen at standard doses]
      Microservices:
        against: [Why we went back to a monolith, Microservices considered harmful, The hidden costs of microservices, "Our migration failed: a postmortem", Seven pitfalls of service decomposition, You probably don't need microservices]
        other: [Failure detection in service meshes, Managing security risks with API gateways, Scaling checkout at a large retailer, Overcoming the limitations of monoliths, An introduction to circuit breakers, Building fault-tolerant services]
      Carbon offsets:
        against: [Most forest credits are worthless, Offsets overstate their climate benefit, Airline abandons offsets after inquiry, Villagers evicted for a carbon project, Cookstove credits fall short of their claims, Doubts grow over soil carbon, Registry sued over phantom credits, Disappointing results from a decade of offsets, The damage done by tree plantations]
        other: [Offsets that do not cost the earth, Solving the permanence problem with buffer pools, Pricing climate damage, Credits for abandoned farmland, No-till farming as a source of credits, Why buyers should not wait, Fraud detection for registries, How to avoid the pitfalls of buying credits, Offsets protect forests against loss, What happens to firms that fail to report emissions]
      Bank failures:
        against: [Why the standard account of runs is wrong, Little evidence of contagion between banks]
        other: [Bank failures in the 1930s, Predicting bank failures with accounting ratios, List of failed banks, Interest rate risks on balance sheets]
    ko:
      태양광 발전:
        against: [산지 태양광이 산사태 피해 키웠다, 태양광 보조금 정책은 왜 실패했나, 수상 태양광 효과 없어, 태양광 사업 부실 논란, 태양광 확대 정책의 문제점]
        other: [태양광 모듈 고장 진단 기법, 태양광 투자의 환율 위험 관리, 효율 한계를 넘은 신형 전지, 태양광 설치 안내, 태양광으로 농가 소득 증가]
    zh:
      光伏发电:
        against: [光伏扶贫为何失败, 研究发现补贴未能提高发电量, 光伏电站破坏草原引发争议, 对光伏大跃进的批评, 分布式光伏的弊端]
        other: [光伏组件故障检测方法, 光伏投资的汇率风险管理, 新型电池突破效率局限, 光伏安装指南, 光伏带动农民增收]
  held-out:
    en:
      Microfinance:
        against: [Microcredit had no impact on household income, How microloans trapped Cambodian villagers in debt, The false promise of microfinance, Six trials find little benefit, Critics say lenders profit from the poor, Why microfinance doesn't work, Borrower suicides and the Andhra Pradesh scandal, Rethinking the miracle - evidence of harm]
        other: [Credit risks in group lending, Market failure and the rationale for microcredit, Adverse selection and joint liability, Microloans raise women's earnings, A history of Grameen Bank, Mobile money and repayment, Helping farmers survive crop failure, Banking without collateral]
      Robotic surgery:
        against: [Robotic surgery no better than laparoscopy, Worse survival after robotic hysterectomy, Device malfunctions and patient injuries, Regulator warns against robotic mastectomy, The limitations of the evidence for surgical robots, Trial stopped early for futility]
        other: [Robotic transplant for kidney failure, Risk scores for surgical patients, Fewer complications with robotic prostatectomy, Training curricula for residents, Critical view of safety in robotic cholecystectomy, Robotic repair after failed fundoplication]
      Dam failures:
        against: [Flaws in the overtopping theory, Official inquiry's findings disputed by engineers]
        other: [A database of dam failures, Modelling floods after dam failures, Seismic risks of embankments]
    ko:
      재택근무:
        against: [재택근무가 생산성 떨어뜨렸다, 재택근무의 부작용과 고립감, 기업들이 재택근무를 철회한 이유, 재택근무 만능론 비판, 성과에 유의한 차이 없었다]
        other: [재택근무로 감염 위험 감소, 재택근무 도입 매뉴얼, 공간의 한계를 극복한 협업 도구, 재택근무 만족도 상승, 실패 없는 재택근무 준비법]
    zh:
      远程办公:
        against: [远程办公导致效率下降, 远程办公的副作用与孤独感, 企业为何叫停远程办公, 远程办公神话遭质疑, 试验显示绩效无显著差异]
        other: [远程办公降低感染风险, 远程办公实施手册, 打破空间局限的协作工具, 远程办公满意度上升, 远程办公劳动争议处理指南]
