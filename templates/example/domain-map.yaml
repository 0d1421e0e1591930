# An invented example. The Orvel valley, its sources and its figures do not exist.
version: authority_research_domain_map_v0_1
topic: Heat pumps in the Orvel valley (an invented example)
defaults:
  language: en
  source_policy:
    prefer: [official documentation, primary sources, peer-reviewed papers]
    avoid: [summaries without sources, copied SEO pages]
axes:
- id: grants
  label: Grants and official rules
  priority: critical
  questions: ['How large is the grant, and who can apply?', "Which standards must a unit meet?"]
  search_terms: [grant, subsidy, permit, standard]
  source_families: [government, standard]
  required_outputs: [inventory]
- id: cold
  label: Efficiency in deep cold
  priority: high
  questions: ["How efficient are the units below minus 20 degrees?", "How much does defrosting cost in efficiency?"]
  search_terms: [coefficient of performance, defrost, frost]
  source_families: [paper, dataset]
  required_outputs: [inventory]
- id: bills
  label: Prices and household bills
  priority: high
  questions: ["How much does a household save on heating bills?", "How long is the payback?"]
  search_terms: [payback, heating bill, price]
  source_families: [report, news]
  required_outputs: [inventory]
- id: installers
  label: Installers and training
  priority: medium
  questions: ["Are there enough trained installers?"]
  search_terms: [installer, apprentice, training]
  source_families: [report, forum]
  required_outputs: [inventory]
