# The form of the AKM evidence contract 1.0.0 (DECK6/akm, MIT), as a JSON Schema for checking other tools' packets.
#
# A fault reads "… must be" and then the allowed values, or the `description` of the part that refused it.
# Parts are shared by YAML's anchors, as `$ref` would be looked up again for every value of a large packet.
$schema: https://json-schema.org/draft/2020-12/schema

$defs:
  # Single values. In a pattern, $(?!\n) is the very end: Python's $ alone lets a last line break pass.
  any_text: &any_text {type: string, description: a text}
  text: &text {type: string, minLength: 1, description: a text that is not empty}
  id: &id {type: string, minLength: 8, description: a text of 8 characters or more}
  time: &time
    type: string
    pattern: '^\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d:\d\d)$(?!\n)'
    description: a time such as 2025-01-31T09:30:00Z
  checksum: &checksum
    type: string
    pattern: '^([0-9a-fA-F]{64}|unavailable)$(?!\n)'
    description: 64 hexadecimal digits, or the word unavailable
  uri: &uri
    type: string
    pattern: '^(file|https|qmd|akm|source):'
    description: an address whose scheme is file, https, qmd, akm or source
  path: &path
    type: string
    minLength: 1
    # Not /a, C:\a or a/../b.
    pattern: '^(?!/|[A-Za-z]:[\\/]|([\s\S]*/)?\.\.(/|$))'
    description: a relative path that stays within its folder
  flag: &flag {type: boolean, description: true or false}
  number: &number {type: number, description: a number}
  count: &count {type: integer, minimum: 0, description: a whole number of 0 or more}
  rank: &rank {type: integer, minimum: 1, description: a whole number of 1 or more}
  count_or_null: &count_or_null {type: [integer, "null"], minimum: 0, description: "a whole number of 0 or more, or null"}
  number_or_null: &number_or_null {type: [number, "null"], description: a number or null}
  mapping: &mapping {type: object, description: a mapping}

  # Lists.
  list: &list {type: array, description: a list}
  filled_list: &filled_list {type: array, minItems: 1, description: a list of 1 or more}
  set: &set
    <<: *list
    # Only among texts, which can be sorted. Other items are refused anyway, and would each be compared with all others.
    if: {items: {type: string}}
    then: {uniqueItems: true, description: a list with no repeats}
  texts: &texts {<<: *list, items: *text}
  set_of_texts: &set_of_texts {<<: *set, items: *text}

  LaneName: &LaneName {enum: [exact, qmd-lexical, qmd-semantic, graphify-relationship, direct-read, other]}
  ClaimClass: &ClaimClass {enum: [number, date, system-state, recommendation, policy, interpretation, other]}
  State: &State {enum: [candidate, direct-read, claim-supported, conflicted, stale, rejected]}

  # A row and its parts.
  Version: &Version
    <<: *mapping
    required: [revision, checksumAlgorithm, observedAt]
    if: {required: [checksumAlgorithm], properties: {checksumAlgorithm: {enum: [sha256, source-native]}}}
    then: {required: [checksum]}
    additionalProperties: false
    properties:
      revision: *text
      checksumAlgorithm: {enum: [sha256, source-native, none]}
      observedAt: *time
      checksum: *checksum

  Source: &Source
    <<: *mapping
    required: [sourceId, canonicalUri, projectScopes, derived, version, sourceType, classification]
    if: {required: [derived], properties: {derived: {const: true}}}
    then: {required: [parentSourceId, derivationMethod]}
    additionalProperties: false
    properties:
      sourceId: *text
      canonicalUri: *uri
      projectScopes: {<<: [*filled_list, *set_of_texts]}
      derived: *flag
      version: *Version
      sourceType: {enum: [markdown, web, paper, book, code, thread, transcript, database, artifact, other]}
      classification: {enum: [public, non-sensitive, private, restricted, unknown]}
      canonicalPath: *path
      title: *text
      authors: *set_of_texts
      originUri: *text
      publisher: *text
      parentSourceId: *text
      derivationMethod: *text
      accessPolicyRef: *text
      sourceMetadata: *mapping

  Locator: &Locator
    <<: *mapping
    required: [type, value]
    additionalProperties: false
    properties:
      type: {enum: [path, line-range, heading, page, symbol, thread, row, url-fragment, other]}
      value: *text
      headingPath: *texts
      startLine: *rank
      endLine: *rank
      page: *rank
      symbol: *text
      threadId: *text
      anchor: *text

  Scope: &Scope
    <<: *mapping
    required: [projectId, manifestId, manifestVersion, collection, locator, scopeDecision]
    additionalProperties: false
    properties:
      projectId: *text
      manifestId: *text
      manifestVersion: *text
      collection: *text
      locator: *Locator
      scopeDecision: {enum: [in-scope, explicit-expansion, out-of-scope, denied]}
      scopeReason: *text

  Authority: &Authority
    <<: *mapping
    required: [level, rationale, policyRef]
    additionalProperties: false
    properties:
      level: {enum: [canonical, official, primary, reviewed, secondary, internal, unknown]}
      rationale: *text
      policyRef: *text
      owner: *text
      reviewedAt: *time
      supersedesSourceIds: *set_of_texts
      limitations: *texts

  Freshness: &Freshness
    <<: *mapping
    required: [state, checkedAt, policyRef, reason]
    additionalProperties: false
    properties:
      state: {enum: [current, unknown, stale, superseded]}
      checkedAt: *time
      policyRef: *text
      reason: *text
      sourceModifiedAt: *time
      capturedAt: *time
      watermark: *text
      staleAfter: *time
      supersededBySourceId: *text

  Retrieval: &Retrieval
    <<: *mapping
    required: [lane, query, rank, resultSetId, parameters]
    dependentSchemas:
      rawScore: {required: [rawScoreMeaning]}
      normalizedScore: {required: [normalizationMethod]}
    additionalProperties: false
    properties:
      lane: *LaneName
      query: *text
      rank: *rank
      resultSetId: *text
      parameters: *mapping
      rawScore: *number
      rawScoreMeaning: *text
      normalizedScore: *number
      normalizationMethod: *text
      fusionContribution: *number
      fusionMethod: {enum: [not-fused, deterministic-priority, rrf, other]}
      matchedTerms: *texts
      relationshipPath: *texts
      latencyMs: *number
      retrievedAt: *time

  Content: &Content
    <<: *mapping
    required: [excerpt, excerptChecksum]
    additionalProperties: false
    properties:
      excerpt: *text
      excerptChecksum: *checksum
      language: *text
      before: *any_text
      after: *any_text
      heading: *text
      contextExpansion:
        <<: *mapping
        required: [policyRef, bytesAdded, locator]
        additionalProperties: false
        properties: {policyRef: *text, bytesAdded: *count, locator: *Locator}
      redactions:
        <<: *mapping
        required: [count, reason]
        additionalProperties: false
        properties: {count: *count, reason: *text}

  DirectRead: &DirectRead
    <<: *mapping
    required: [performed]
    if: {required: [performed], properties: {performed: {const: true}}}
    then: {required: [readAt, readBy, readMethod, locatorRead, observedRevision, contextIncluded]}
    additionalProperties: false
    properties:
      performed: *flag
      readAt: *time
      readBy: *text
      locatorRead: *text
      observedRevision: *text
      readMethod: {enum: [direct-file-read, direct-web-read, source-api-read, other]}
      observedChecksum: *checksum
      checksumMatch: {type: [boolean, "null"], description: "true, false or null"}
      contextIncluded: *flag

  Step: &Step
    <<: *mapping
    required: [state, at, by, reason]
    additionalProperties: false
    properties: {state: *State, at: *time, by: *text, reason: *text}

  Verification: &Verification
    <<: *mapping
    required: [state, verifiedBy, notes]
    allOf:
      - if: {required: [state], properties: {state: {const: direct-read}}}
        then: {required: [verifiedAt, directRead]}
      - if: {required: [state], properties: {state: {const: claim-supported}}}
        then: {required: [verifiedAt, directRead, claimIds], properties: {claimIds: *filled_list}}
      - if: {required: [state], properties: {state: {const: conflicted}}}
        then: {required: [conflictIds], properties: {conflictIds: *filled_list}}
      - if: {required: [state], properties: {state: {const: rejected}}}
        then: {required: [rejectionReasons], properties: {rejectionReasons: *filled_list}}
    additionalProperties: false
    properties:
      state: *State
      verifiedBy: *text
      notes: *any_text
      verifiedAt: *time
      claimIds: *set_of_texts
      directRead: *DirectRead
      conflictIds: *set_of_texts
      rejectionReasons: *texts
      history: {<<: *list, items: *Step}

  Row: &Row
    <<: *mapping
    required:
      [schemaVersion, rowType, evidenceId, source, scope, authority, freshness, retrieval, content, verification]
    additionalProperties: false
    properties:
      schemaVersion: {enum: [1.0.0]}
      rowType: {enum: [EvidenceRow]}
      evidenceId: *id
      source: *Source
      scope: *Scope
      authority: *Authority
      freshness: *Freshness
      retrieval: *Retrieval
      content: *Content
      verification: *Verification

  # The other parts of a packet.
  Query: &Query
    <<: *mapping
    required: [original, normalizedIntent, importantClaimClasses, class]
    additionalProperties: false
    properties:
      original: *text
      normalizedIntent: *text
      importantClaimClasses: {<<: *set, items: *ClaimClass}
      class:
        enum: [exact-path-property, literal-token, semantic-recall, relationship-neighborhood, authority-conflict, mixed]

  Project: &Project
    <<: *mapping
    required: [projectId, manifestId, manifestVersion, manifestChecksum]
    additionalProperties: false
    properties: {projectId: *text, manifestId: *text, manifestVersion: *text, manifestChecksum: *checksum}

  Policies: &Policies
    <<: *mapping
    required: [retrievalPolicyRef, retrievalPolicyVersion, authorityPolicyRef, freshnessPolicyRef,
      verificationPolicyRef, securityPolicyRef]
    additionalProperties: false
    properties:
      retrievalPolicyRef: *text
      retrievalPolicyVersion: *text
      authorityPolicyRef: *text
      freshnessPolicyRef: *text
      verificationPolicyRef: *text
      securityPolicyRef: *text

  Lane: &Lane
    <<: *mapping
    required: [lane, status, query, parameters, resultCount]
    allOf:
      - if: {required: [status], properties: {status: {const: skipped}}}
        then: {required: [skipReason]}
      - if: {required: [status], properties: {status: {const: failed}}}
        then: {required: [error]}
    additionalProperties: false
    properties:
      lane: *LaneName
      status: {enum: [completed, skipped, failed]}
      query: *any_text
      parameters: *mapping
      resultCount: *count
      startedAt: *time
      finishedAt: *time
      latencyMs: *number
      skipReason: *text
      error: *text

  Contribution: &Contribution
    <<: *mapping
    required: [evidenceId, laneRanks, contribution, finalRank]
    additionalProperties: false
    properties:
      evidenceId: *text
      laneRanks: *mapping
      contribution: *number
      finalRank: *rank
      tieBreakReason: *any_text

  Excluded: &Excluded
    <<: *mapping
    required: [evidenceId, reason]
    additionalProperties: false
    properties:
      evidenceId: *text
      reason: {enum: [denied, out-of-scope, duplicate, source-cap, stale, identity-error, invalid-locator, other]}
      notes: *any_text

  Fusion: &Fusion
    <<: *mapping
    required: [method, parameters, priorityOrder, dedupKeys, perSourceCap, maxRows, diversityFields, contributions,
      excludedRows]
    additionalProperties: false
    properties:
      method: {enum: [deterministic-priority, rrf]}
      parameters: *mapping
      priorityOrder:
        <<: *list
        minItems: 2
        description: a list of 2 or more
        items: {enum: [scope, authority, exact-support, lane-rank, semantic-relevance, relationship-support, freshness]}
      dedupKeys:
        <<: *set
        minItems: 3
        description: a list of 3 or more
        items: {enum: [sourceId, canonicalUri, revision, checksum, locator]}
      perSourceCap: *rank
      maxRows: *rank
      diversityFields: {<<: *set, items: {enum: [sourceId, sourceType, collection, authority, projectScope]}}
      contributions: {<<: *list, items: *Contribution}
      excludedRows: {<<: *list, items: *Excluded}

  Claim: &Claim
    <<: *mapping
    required: [claimId, claimText, importance, claimClass, supportRowIds, status, notes]
    additionalProperties: false
    properties:
      claimId: *text
      claimText: *text
      importance: {enum: [important, supporting]}
      claimClass: *ClaimClass
      supportRowIds: *set_of_texts
      status: {enum: [unsupported, candidate-only, direct-read-pending, supported, conflicted, rejected]}
      notes: *any_text

  Conflict: &Conflict
    <<: *mapping
    required: [conflictId, topic, rowIds, type, status, resolution, claimIds]
    if: {required: [status], properties: {status: {const: resolved}}}
    then: {required: [resolvedBy, resolvedAt], properties: {resolution: *text}}
    additionalProperties: false
    properties:
      conflictId: *text
      topic: *text
      rowIds: {<<: *set_of_texts, minItems: 2, description: a list of 2 or more}
      type: {enum: [authority, freshness, scope, factual, version, interpretation]}
      status: {enum: [open, resolved, accepted-divergence]}
      resolution: *any_text
      claimIds: *set_of_texts
      resolvedBy: *text
      resolvedAt: *time

  Missing: &Missing
    <<: *mapping
    required: [missingId, claimIds, description, required, status]
    additionalProperties: false
    properties:
      missingId: *text
      claimIds: *set_of_texts
      description: *text
      required: *flag
      status: {enum: [open, waived, resolved]}
      waiverReason: *text

  Read: &Read
    <<: *mapping
    required: [queueId, rowId, claimIds, priority, reason, required, status]
    allOf:
      - if: {required: [status], properties: {status: {const: completed}}}
        then: {required: [completionRowId]}
      - if: {required: [status], properties: {status: {const: skipped}}}
        then: {required: [skipReason]}
    additionalProperties: false
    properties:
      queueId: *text
      rowId: *text
      claimIds: *set_of_texts
      priority: {enum: [critical, high, normal, low]}
      reason: *text
      required: *flag
      status: {enum: [pending, completed, skipped, failed]}
      completionRowId: *text
      skipReason: *text

  Metrics: &Metrics
    <<: *mapping
    required: [inputCandidateCount, eligibleCount, deduplicatedSourceCount, capExcludedCount, finalRowCount,
      uniqueSourceCount, uniqueSourceTypeCount, directReadRequiredCount, directReadCompletedCount, importantClaimCount,
      importantClaimSupportedCount, citationCoverage, staleHitCount, authorityScopeErrorCount, inputBytes,
      estimatedContextTokens, totalLatencyMs]
    additionalProperties: false
    properties:
      inputCandidateCount: *count_or_null
      eligibleCount: *count_or_null
      deduplicatedSourceCount: *count_or_null
      capExcludedCount: *count_or_null
      finalRowCount: *count_or_null
      uniqueSourceCount: *count_or_null
      uniqueSourceTypeCount: *count_or_null
      directReadRequiredCount: *count_or_null
      directReadCompletedCount: *count_or_null
      importantClaimCount: *count_or_null
      importantClaimSupportedCount: *count_or_null
      citationCoverage: *number_or_null
      staleHitCount: *count_or_null
      authorityScopeErrorCount: *count_or_null
      inputBytes: *count_or_null
      estimatedContextTokens: *count_or_null
      totalLatencyMs: *number_or_null

  Verdict: &Verdict
    <<: *mapping
    required: [verdict, verdictReasons, verifiedBy, rollbackRequired, rollbackReason]
    additionalProperties: false
    properties:
      verdict: {enum: [NOT_TESTED, PASS, PASS_WITH_NOTE, HOLD, FAIL]}
      verdictReasons: {<<: *filled_list, items: *text}
      verifiedBy: *text
      rollbackRequired: *flag
      rollbackReason: *any_text
      verifiedAt: *time

# The packet itself.
<<: *mapping
required: [schemaVersion, packetType, packetId, taskId, query, project, policies, generatedAt, lanesRun, fusion,
  evidenceRows, claims, conflicts, missingEvidence, directReadQueue, metrics, verification]
additionalProperties: false
properties:
  schemaVersion: {enum: [1.0.0]}
  packetType: {enum: [EvidencePacket]}
  packetId: *id
  taskId: *text
  query: *Query
  project: *Project
  policies: *Policies
  generatedAt: *time
  lanesRun: {<<: *filled_list, items: *Lane}
  fusion: *Fusion
  evidenceRows: {<<: *list, items: *Row}
  claims: {<<: *list, items: *Claim}
  conflicts: {<<: *list, items: *Conflict}
  missingEvidence: {<<: *list, items: *Missing}
  directReadQueue: {<<: *list, items: *Read}
  metrics: *Metrics
  verification: *Verdict
