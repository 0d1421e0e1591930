# The brief's own words. A phrase with two forms has the first where its n is 1. ko.yaml and zh.yaml have the same keys.
brief: Research brief, {day}
claims_title: "Supported claims: {topic}"

summary: Summary
summary_checked: >-
  This is the analyst's own summary. Statements in it that need a source: {n}. Confirmed by a person: {by_person}.
  Borne out by an automatic check alone: {by_machine}. Any other is marked.
questions: Questions
count_answered: "{answered} of {n} have an answer. Sources that the answers rest on: {sources}."
evidence: Evidence
packet:
  PASS: Ready. Every statement under study has a passage of a source behind it, and nothing is pending.
  PASS_WITH_NOTE: Ready, with reservations. Every important statement has its source, but there are caveats or unread leads.
  HOLD: Not settled. A statement still lacks support, or sources disagree. The answers leave such statements out.
  FAIL: Not sound. A statement rested on a source that is out of scope or was altered. The answers leave it out.
  NOT_TESTED: None yet. No statement has been tied to a source.
plan: Plan
gate:
  pass: An automatic review looked for what the plan left out, and no serious gap is open.
  conditional_pass: An automatic review found possible gaps in the plan, none grave enough to stop the work. They are listed in this appendix.
  fail: An automatic review found a grave gap in the plan that is still open, so the answers may be one-sided.
  stale: The plan changed after it was last reviewed for gaps.
  not_run: The plan has not been reviewed for gaps, so whole aspects of the topic may be missing.
audit_of: Check of the report “{name}”
audit:
  PASS: Passed. Its statements are borne out by the sources that it cites. That says nothing of its conclusions.
  PASS_WITH_NOTE: Passed, with reservations. Its statements are borne out, but some need a caveat or have a source against them.
  HOLD: Not yet reliable. Some of its statements, or of the evidence behind it, are contradicted, uncited or unconfirmed.
  FAIL: Failed. The evidence behind it rests on a source that is out of scope or was altered.
  NOT_TESTED: Nothing in it could be checked.
accepted: "{finding} This was accepted, for this reason: {reason}"
override: "On {day}, collection was started though the plan had not passed its review, for this reason: {reason}"

scope: The question and its scope
topic: ["The study asks about “{topic}”, under one heading.", "The study asks about “{topic}”, under {n} headings."]
axis_answered: "(questions answered: {answered} of {n})"
preferred: "Sources to prefer: {kinds}."
avoided: "Sources to avoid: {kinds}."

answers: Answers
how_to_read: Words in quotation marks are a source's own. A number in brackets leads to its reference.
no_answers: No statement is supported yet.
other_findings: Other findings
compared: The documents compared
compared_key: The analyst accepted each value, which is cited to its place. “Not stated” means that the analyst found none.
not_checked_key: “Not checked” says nothing either way.
rows_left_out: ["1 more row has not been checked, and is left out.", "{n} more rows have not been checked, and are left out."]
not_stated: not stated
not_checked: not checked
cell_disputed: sources disagree
documents_differ: its documents differ
documents_may_differ: another of its documents may differ
in_the_table: The table above has the values.
page: "(p.\u00a0{n})"
abstract_only: abstract only
retracted: retracted
one_source_only: one source only
machine_only: checked by a machine only
caveat: "Caveat:"
both_stand: "Sources differ, and both stand:"
against: "A machine flagged this as possible evidence against, and nobody has decided on it:"
rests_on: ["Rests on 1 source ({kinds}).", "Rests on {n} independent sources ({kinds})."]
guessed_authority: "probably {level}"
authority:
  canonical: the defining text
  official: official
  primary: first-hand
  reviewed: reviewed
  secondary: second-hand or not reviewed
  internal: internal
  unknown: of unknown standing
gap:
  one source: One source only.
  one source each: Each statement has one source only.
  abstract: "Abstract only: no full text was read for it."
  unchallenged: No search was made for evidence that contradicts this.
  only doubts sought: Doubts were searched for, but not evidence against each statement.

conflicts: Where sources disagree
withheld_conflict: A disagreement with a source that cannot be named here
conflict:
  open: This is not settled, so neither side is among the answers.
  both stand: "Both sides stand:"
  settled: "This was settled:"
set_aside: set aside

still_open: What is still open
not_worked_on: ["1 more question has not been worked on, so nothing is known of it either way. The appendix names it.", "{n} more questions have not been worked on, so nothing is known of them either way. The appendix lists them."]
warnings: Before you rely on this
all_answered: Every question has an answer.
standing:
  disputed: Questions on which sources disagree
  searched and not found: Questions to which the search found no answer
  found but excluded: Questions whose only answers could not be used
  found but unread: Questions with leads that nobody has confirmed
  never searched: Questions that were not searched
standing_explained:
  disputed: The passages are quoted above.
  searched and not found: The sources may be silent on these, or the search may have missed an answer.
  found but excluded: What was found is out of scope, was rejected, or has changed since it was read.
  found but unread: The search found passages that may answer these. None has been accepted yet.
  never searched: Nothing follows for these, either way.
plan_gaps_explained: These come from a review of the plan, and are suggestions. The map is the plan, and an axis is one of its headings.
ruled_out: Ruled out
out_of_scope: ["1 source: {reason}", "{n} sources: {reason}"]
rejected_passages: ["1 passage, rejected: {reason}", "{n} passages, rejected: {reason}"]
other_reasons: for other reasons.
not_applicable: "{finding} This does not apply here: {reason}"
denied: ["1 source that the study's rules forbid to use or name.", "{n} sources that the study's rules forbid to use or name."]

method: How the search was done
scouted: ["{records} records came from one search or list ({lists}).", "{records} records came from {n} searches or lists ({lists})."]
screened: "Screened by title and abstract, the likeliest first: {n}, of which {kept} were kept. Unread, and not excluded: {unread}."
screened_by_machines: An AI agent decided {n} of those that were screened.
left_to_find: By an estimate, about {n} of the unread would be kept, and probably no more than {most}.
searchable: "Full texts that could be searched: {n}. Sources with only an abstract to search: {abstracts}."
searches: "Searches of these texts: {n}, of which {against} looked for doubts or evidence against. The last was on {day}."
no_searches: These texts have not been searched yet.
how_claims_are_made: >-
  A statement is among the answers only once it has been tied to a passage of a source, and that passage has not changed
  since. That shows that the source says it, and not that it is true. Sources count as independent when they share no
  author, website or text. Their standing is guessed from their kind, unless the analyst set it.
flow_title: From sources found to sources used
step: Step
sources: Sources
flow:
  Scouted or added: Found
  In scope: In scope
  Read: Read, at least in part
  Supporting: Used in the answers
  duplicate: duplicates
  dropped: dropped by title and abstract
  dropped by an agent: dropped by an AI agent
  not screened: not screened, and not excluded
  ruled out: ruled out
  out of scope: out of scope
  denied: forbidden
  not saved: no full text obtained
  no usable content: unreadable
  not read yet: not read
  tied to no claim: not used
  conflicted: in an open conflict
  stale: changed since read

references: References
guessed_details: >-
  For {n} of these, details such as authors and year were read from the file by a machine, and may be incomplete.
et_al: " et al."
no_date: no date
no_address: No address is on record.

appendix: Appendix
how_it_stands: How the study stands
count_decided: "{decided} of {n} cells are decided."
untouched: Questions that have not been worked on
read_for_the_table: "Documents that a machine read for the values of a table: {n}."
map: The plan in detail
axis: Heading
of_priority: "(priority: {level})"
priority: {}
coverage_title: Sources by heading and kind
coverage_key: "With “?”: a machine guessed the heading. Orange: the plan asks for this kind, and has none."
themes_title: The field's topics, and the study's
sources_of: "Sources on “{axis}”: {n}"
and_more: and {n} more
by_question: Which source speaks to which question
question: Question
supported_by: Answered by
in_disagreement: In disagreement
tasks: Tasks
phase:
  source-scout: finding sources
  site-profile: surveying websites
  collection: collecting
  classification: classifying
  source-verification: checking sources
  fact-verification: checking facts
  drafting: drafting
done: Done
pending: Open
failed: Failed
review: The review of the plan
finding_heading: Possible gap
weight: Weight
finding: {blocking: grave, major: serious}
statements_heading: Its statements that need a source
count: Number
card_heading: What is scored
score_heading: Score, of 10
card:
  report: "Report: how well it is written and argued"
  evidence: "Evidence: how far its sources bear it out"
  process: "Process: how carefully it was researched"
score: {}
scored_by_a_model: The report's score rests on a chat model's opinion.
cards_explained: >-
  Each score is that of its weakest part, and the three are never averaged. Citations left unchecked, as their source
  was not at hand: {unchecked} of {n}.
doubtful: The most doubtful statements ({shown} of {n})
flagged_works: Cited works that are retracted, unknown or wrongly identified
works_not_asked: "Cited works that could not be looked up: {n}."
whole_report: The whole report, with each statement's verdict and quote
verdict:
  supported: supported by its source
  partial: only partly supported by its source
  unsure: not confirmed
  unsupported: not supported by its source
  contradicted: contradicted by its source
  unchecked: could not be checked
  uncited: no source is cited
by_machine: This is a machine's verdict, and may be wrong.
by_person: Decided by a person.
reopened: "Reopened: a person said {verdict}, but {why}."
waived: taken by a person to need none
on_the_part: "On “{text}”"
working: "The working: {steps}"
source_says: "The source says: “{quote}”"
in_a_conflict: It rests on one side of a disagreement between sources, which is not settled.
changes: Since the last run
