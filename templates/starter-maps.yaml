# Each starter map lists lenses from lenses.yaml, with the priority that it gives them.
maps:
  general: {official: critical, failures: high, market: medium}
  market: {market: critical, rivals: high, costs: high, failures: high, official: medium, outlook: medium}
  policy: {official: critical, stakeholders: high, rules: high, failures: high, costs: medium, regions: medium}
  technology: {technology: critical, official: high, failures: high, rivals: high, measurement: medium, market: medium}
  literature-review: {measurement: critical, failures: high, official: high, history: medium, outlook: medium}
source_policy:
  prefer: [official documentation, primary sources, standards bodies, regulators, peer-reviewed papers]
  avoid: [summaries without sources, copied SEO pages, anonymous claims without evidence]
# For an axis that comes with no question. Each part of its label gets one.
questions:
  en: What do sources on {subject} report about {part}?
  ko: "{subject} 관련 {part}에 대해 무엇이 보고되었는가?"
  zh: 关于{subject}的{part}，有哪些报道？
# Stored maps hold these, which are listed so that they are known as made by the kit.
earlier_questions:
  - "For “{topic}”, what do the sources establish about {first} and {second}?"
  - "Within “{label}”, where do the sources on {first} disagree, and what would settle it?"
  - "What difference does the work on {third} make to “{topic}”?"
  - "For “{topic}”, what do the sources establish about “{label}”?"
  - "Where do sources on “{label}” disagree?"
  - "What is known about “{label}”, and how firmly?"
  - "“{topic}”에서 {first} 및 {second}에 관해 자료로 확인되는 것은 무엇인가?"
  - "“{label}”에서 {first} 관련 자료는 어디에서 엇갈리며, 무엇으로 가릴 수 있는가?"
  - "{third} 관련 내용은 “{topic}”에 어떤 의미가 있는가?"
  - "“{topic}”에서 “{label}”에 관해 자료로 확인되는 것은 무엇인가?"
  - "“{label}”에 관한 자료들은 어디에서 엇갈리는가?"
  - "“{label}”에 관해 확실히 알려진 것은 무엇인가?"
  - "就“{topic}”而言，关于{first}和{second}，资料能确认什么？"
  - "在“{label}”中，有关{first}的资料有何分歧，如何判定？"
  - "有关{third}的内容对“{topic}”意味着什么？"
  - "就“{topic}”而言，关于“{label}”，资料能确认什么？"
  - "关于“{label}”，各来源有何分歧？"
  - "关于“{label}”，有哪些确切的结论？"
# Why a source is ruled out, where it was dropped with no reason.
dropped:
  en: Dropped at screening, by its title and abstract
  ko: 제목과 초록을 보고 선별 단계에서 제외
  zh: 初筛时根据标题和摘要排除
# What a scout adds to an axis's label when a finding says that an angle is missing.
angle_terms:
  en:
    origin_primary: official
    academic_evidence: study
    implementation_artifact: implementation
    practitioner_ops: in practice
    comparative_industry: comparison
    critical_risk: criticism
  ko:
    origin_primary: 공식
    academic_evidence: 연구
    implementation_artifact: 구현
    practitioner_ops: 실무
    comparative_industry: 비교
    critical_risk: 비판
  zh:
    origin_primary: 官方
    academic_evidence: 研究
    implementation_artifact: 实现
    practitioner_ops: 实践
    comparative_industry: 比较
    critical_risk: 批评
