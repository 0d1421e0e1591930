# The fields of the AKM evidence contract 1.0.0 (DECK6/akm, MIT), for checking other tools' packets.
# A name ending in ? is optional. A kind ending in [] is a list, in {} a list with no repeats, in | may be null.
# text is not empty, any may be, count is 0 or more, rank is 1 or more, and words are the allowed values.
Packet: {schemaVersion: [1.0.0], packetType: [EvidencePacket], packetId: id, taskId: text, query: Query, project: Project,
  policies: Policies, generatedAt: time, lanesRun: "Lane[]", fusion: Fusion, evidenceRows: "Row[]", claims: "Claim[]",
  conflicts: "Conflict[]", missingEvidence: "Missing[]", directReadQueue: "Read[]", metrics: Metrics, verification: Verdict}
Query: {original: text, normalizedIntent: text, importantClaimClasses: "Class{}",
  class: [exact-path-property, literal-token, semantic-recall, relationship-neighborhood, authority-conflict, mixed]}
Class: [number, date, system-state, recommendation, policy, interpretation, other]
Project: {projectId: text, manifestId: text, manifestVersion: text, manifestChecksum: checksum}
Policies: {retrievalPolicyRef: text, retrievalPolicyVersion: text, authorityPolicyRef: text, freshnessPolicyRef: text,
  verificationPolicyRef: text, securityPolicyRef: text}
LaneName: [exact, qmd-lexical, qmd-semantic, graphify-relationship, direct-read, other]
Lane: {lane: LaneName, status: [completed, skipped, failed], query: any, parameters: mapping, resultCount: count,
  "startedAt?": time, "finishedAt?": time, "latencyMs?": number, "skipReason?": text, "error?": text}
Fusion: {method: [deterministic-priority, rrf], parameters: mapping, priorityOrder: "Priority[]", dedupKeys: "Key{}",
  perSourceCap: rank, maxRows: rank, diversityFields: "Diversity{}", contributions: "Contribution[]", excludedRows: "Excluded[]"}
Priority: [scope, authority, exact-support, lane-rank, semantic-relevance, relationship-support, freshness]
Key: [sourceId, canonicalUri, revision, checksum, locator]
Diversity: [sourceId, sourceType, collection, authority, projectScope]
Contribution: {evidenceId: text, laneRanks: mapping, contribution: number, finalRank: rank, "tieBreakReason?": any}
Excluded: {evidenceId: text, "notes?": any,
  reason: [denied, out-of-scope, duplicate, source-cap, stale, identity-error, invalid-locator, other]}
Row: {schemaVersion: [1.0.0], rowType: [EvidenceRow], evidenceId: id, source: Source, scope: Scope, authority: Authority,
  freshness: Freshness, retrieval: Retrieval, content: Content, verification: Verification}
Source: {sourceId: text, canonicalUri: uri, projectScopes: "text{}", derived: flag, version: Version,
  sourceType: [markdown, web, paper, book, code, thread, transcript, database, artifact, other],
  classification: [public, non-sensitive, private, restricted, unknown], "canonicalPath?": path, "title?": text,
  "authors?": "text{}", "originUri?": text, "publisher?": text, "parentSourceId?": text, "derivationMethod?": text,
  "accessPolicyRef?": text, "sourceMetadata?": mapping}
Version: {revision: text, checksumAlgorithm: [sha256, source-native, none], observedAt: time, "checksum?": checksum}
Scope: {projectId: text, manifestId: text, manifestVersion: text, collection: text, locator: Locator,
  scopeDecision: [in-scope, explicit-expansion, out-of-scope, denied], "scopeReason?": text}
Locator: {type: [path, line-range, heading, page, symbol, thread, row, url-fragment, other], value: text,
  "headingPath?": "text[]", "startLine?": rank, "endLine?": rank, "page?": rank, "symbol?": text, "threadId?": text, "anchor?": text}
Authority: {level: [canonical, official, primary, reviewed, secondary, internal, unknown], rationale: text, policyRef: text,
  "owner?": text, "reviewedAt?": time, "supersedesSourceIds?": "text{}", "limitations?": "text[]"}
Freshness: {state: [current, unknown, stale, superseded], checkedAt: time, policyRef: text, reason: text,
  "sourceModifiedAt?": time, "capturedAt?": time, "watermark?": text, "staleAfter?": time, "supersededBySourceId?": text}
Retrieval: {lane: LaneName, query: text, rank: rank, resultSetId: text, parameters: mapping, "rawScore?": number,
  "rawScoreMeaning?": text, "normalizedScore?": number, "normalizationMethod?": text, "fusionContribution?": number,
  "fusionMethod?": [not-fused, deterministic-priority, rrf, other], "matchedTerms?": "text[]",
  "relationshipPath?": "text[]", "latencyMs?": number, "retrievedAt?": time}
Content: {excerpt: text, excerptChecksum: checksum, "language?": text, "before?": any, "after?": any, "heading?": text,
  "contextExpansion?": {policyRef: text, bytesAdded: count, locator: Locator}, "redactions?": {count: count, reason: text}}
State: [candidate, direct-read, claim-supported, conflicted, stale, rejected]
Verification: {state: State, verifiedBy: text, notes: any, "verifiedAt?": time, "claimIds?": "text{}", "directRead?": DirectRead,
  "conflictIds?": "text{}", "rejectionReasons?": "text[]", "history?": "Step[]"}
Step: {state: State, at: time, by: text, reason: text}
DirectRead: {performed: flag, "readAt?": time, "readBy?": text, "locatorRead?": text, "observedRevision?": text,
  "readMethod?": [direct-file-read, direct-web-read, source-api-read, other], "observedChecksum?": checksum,
  "checksumMatch?": flag|, "contextIncluded?": flag}
Claim: {claimId: text, claimText: text, importance: [important, supporting], claimClass: Class, supportRowIds: "text{}",
  status: [unsupported, candidate-only, direct-read-pending, supported, conflicted, rejected], notes: any}
Conflict: {conflictId: text, topic: text, rowIds: "text{}", type: [authority, freshness, scope, factual, version, interpretation],
  status: [open, resolved, accepted-divergence], resolution: any, claimIds: "text{}", "resolvedBy?": text, "resolvedAt?": time}
Missing: {missingId: text, claimIds: "text{}", description: text, required: flag, status: [open, waived, resolved], "waiverReason?": text}
Read: {queueId: text, rowId: text, claimIds: "text{}", priority: [critical, high, normal, low], reason: text, required: flag,
  status: [pending, completed, skipped, failed], "completionRowId?": text, "skipReason?": text}
Metrics: {inputCandidateCount: count|, eligibleCount: count|, deduplicatedSourceCount: count|, capExcludedCount: count|,
  finalRowCount: count|, uniqueSourceCount: count|, uniqueSourceTypeCount: count|, directReadRequiredCount: count|,
  directReadCompletedCount: count|, importantClaimCount: count|, importantClaimSupportedCount: count|,
  citationCoverage: number|, staleHitCount: count|, authorityScopeErrorCount: count|, inputBytes: count|,
  estimatedContextTokens: count|, totalLatencyMs: number|}
Verdict: {verdict: [NOT_TESTED, PASS, PASS_WITH_NOTE, HOLD, FAIL], verdictReasons: "text[]", verifiedBy: text,
  rollbackRequired: flag, rollbackReason: any, "verifiedAt?": time}
# The fewest items that a list may have.
fewest: {lanesRun: 1, priorityOrder: 2, dedupKeys: 3, projectScopes: 1, rowIds: 2, verdictReasons: 1}
# In a record of this kind, a field with this value needs these other fields filled in. * is any value.
needs:
  Lane: [[status, skipped, skipReason], [status, failed, error]]
  Source: [[derived, true, parentSourceId derivationMethod]]
  Version: [[checksumAlgorithm, sha256, checksum], [checksumAlgorithm, source-native, checksum]]
  Retrieval: [[rawScore, "*", rawScoreMeaning], [normalizedScore, "*", normalizationMethod]]
  Verification: [[state, direct-read, verifiedAt directRead], [state, claim-supported, verifiedAt directRead claimIds],
    [state, conflicted, conflictIds], [state, rejected, rejectionReasons]]
  DirectRead: [[performed, true, readAt readBy readMethod locatorRead observedRevision contextIncluded]]
  Conflict: [[status, resolved, resolvedBy resolvedAt resolution]]
  Read: [[status, completed, completionRowId], [status, skipped, skipReason]]
