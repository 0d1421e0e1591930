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
# For an axis that comes with no question. {} is its label.
questions:
  en: ["What is known about “{}”, and how firmly?", "Where do sources on “{}” disagree?"]
  ko: ["“{}”에 관해 확실히 알려진 것은 무엇인가?", "“{}”에 관한 자료들은 어디에서 엇갈리는가?"]
  zh: ["关于“{}”，有哪些确切的结论？", "关于“{}”，各来源有何分歧？"]
# What a scout adds to an axis's label when a finding says that an angle is missing.
angle_terms:
  en: {origin_primary: official, academic_evidence: study, implementation_artifact: implementation, practitioner_ops: in practice, comparative_industry: comparison, critical_risk: criticism}
  ko: {origin_primary: 공식, academic_evidence: 연구, implementation_artifact: 구현, practitioner_ops: 실무, comparative_industry: 비교, critical_risk: 비판}
  zh: {origin_primary: 官方, academic_evidence: 研究, implementation_artifact: 实现, practitioner_ops: 实践, comparative_industry: 比较, critical_risk: 批评}
