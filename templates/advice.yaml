# For each scored part of the Evidence and Process cards, the one thing that would raise it.
open_citations: Decide the citations that the judge left open ({n}).
citation_accuracy: Correct or drop the claims that their source does not bear out ({n} citations).
important_claims_supported: Give each important claim a source that bears it out ({n} lack one).
claim_factuality: Correct or drop the cited claims that no source supports.
citation_support: Take out the citations that do not support their sentence.
reference_support: Take out of the references those that support no claim.
reference_quality: Cite sources that are reviewed or of higher authority, and that can be reached.
reference_diversity: Rest the claims on more sources than the one or two that carry them now.
required_lanes_run: Search again, with each way of searching that the study's rules require.
counter_evidence_sought: Search for evidence against the report's claims.
exclusions_without_reason: Give a reason for each passage that was excluded without one ({n}).
conflicts_settled: Settle the open conflicts ({n}).
reads_completed: Read the passages that important claims wait for ({n}).
gate_passed_before_collection: Nothing can, in this study. Next time, let the plan pass its attack before you collect.
counter_evidence_left_out: Tell in the report of the passages that contradict it ({n}), or correct its claims.
rubric: "Rewrite it for its lowest question: {question}"
