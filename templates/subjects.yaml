# The English words by which a sentence's subject is found, and what "it" or "the company" means. Spaces part them.

articles: a an the this these those
# A subject that starts with one of these is nobody in particular.
quantifiers: >-
  all another any both each either every few many more most much neither no none one other several some such
pronouns: he her here his i it its my our she that their there they we what which who you your
prepositions: >-
  about above according across after against along alongside among around as at before behind below between beyond
  by despite during for from in including inside into like near of on outside over per since through throughout
  to toward towards under unlike until upon versus via with within without
# A name after one of these is a place or a time, and no party.
of_places: across around during in inside near outside since throughout until within
# These open a clause with a subject of its own.
subordinators: although because if once though unless when whenever where whereas whether while
# Those that end in -ly need no place here.
adverbs: >-
  again already also always and but even first further furthermore hence however indeed instead just later
  likewise meanwhile moreover never nevertheless next nonetheless now often once overall second so sometimes soon
  still then therefore third thus today yet

no_adverbs: ally anomaly apply assembly comply family fly imply italy july monopoly multiply rally rely reply supply

singular_auxiliaries: is was has does
plural_auxiliaries: are were have do
other_auxiliaries: can cannot could did had may might must shall should will would
# Those that do not end in -ed.
past_forms: >-
  agreed became began bought broke brought built came chose drew drove fell felt flew found gave got grew held kept knew
  led left lost made meant met paid ran rose said sank sat saw sent shrank sold sought spent spoke stood struck
  taught thought told took went withdrew won wrote
# Verbs that are seldom nouns. Any other word counts as a verb only by what stands around it.
verbs: >-
  achieve add allow appear apply argue ask become begin believe belong bring buy carry come consist contain
  continue create deliver depend describe develop earn employ enable exceed expect explain find follow get give go
  grow include indicate involve keep know make manufacture meet occur operate own pay perform produce propose
  provide receive recommend reduce remain represent require say seem sell serve spend suggest take tell tend think
  want write
# What follows one of these says what the subject is, and so is nothing else that "it" could mean.
linking_verbs: is was are were be been become becomes became remain remains remained
# With one of these, "it" may stand for nothing: "it seems that", "it takes years to".
of_an_empty_it: >-
  appear appeared appears depends follows happened happens helps makes matters means pays rained rains seem seemed
  seems snowed snows take takes took turned turns
irregular_plurals: children men people police women

# "The company" and its like.
parties: agency airline association authority bank charity company corporation firm group manufacturer ministry
  operator organisation organization retailer supplier university utility
# A document with one of these in its title is its party's own, so "we" is that party. Commas part them.
own_documents: annual report, quarterly report, sustainability report, 10-K, 10-Q, 20-F, shareholders, earnings call
# With one of these, a sentence is about its parties together, and says nothing of each. Commas part them.
together: >-
  together, combined, jointly, in total, between them, each other, one another, respectively, the same, similar,
  different, differ, alike, equal, share, shared, merged
