"""The evidence contract's records, with the fields that the kit writes or reads.

As JSON their names are in camelCase, and a field that is None is left out. templates/contract.yaml has the whole form.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter
from pydantic.alias_generators import to_camel

from kit.evidence.steps import Change

SCHEMA_VERSION = "1.0.0"


@dataclass(kw_only=True)
class Version:
    revision: str
    checksum_algorithm: str
    checksum: str | None = None
    observed_at: str


@dataclass(kw_only=True)
class RowSource:
    source_id: str
    canonical_uri: str
    source_type: str
    classification: str
    project_scopes: list[str]
    derived: bool
    version: Version
    canonical_path: str | None = None
    """None for an abstract, and for a document that is gone."""
    title: str | None = None
    origin_uri: str | None = None


@dataclass(kw_only=True)
class Locator:
    type: str
    value: str
    start_line: int | None = None
    end_line: int | None = None
    page: int | None = None
    heading_path: list[str] | None = None


@dataclass(kw_only=True)
class Scope:
    project_id: str
    manifest_id: str
    manifest_version: str
    scope_decision: str
    collection: str
    locator: Locator


@dataclass(kw_only=True)
class Authority:
    level: str
    rationale: str
    policy_ref: str


@dataclass(kw_only=True)
class Freshness:
    state: str
    checked_at: str
    policy_ref: str
    reason: str


@dataclass(kw_only=True)
class Retrieval:
    lane: str
    query: str
    rank: int
    result_set_id: str
    parameters: dict[str, Any]


@dataclass(kw_only=True)
class Redactions:
    count: int
    reason: str


@dataclass(kw_only=True)
class ContextExpansion:
    policy_ref: str
    bytes_added: int
    locator: Locator


@dataclass(kw_only=True)
class Content:
    excerpt: str
    excerpt_checksum: str
    redactions: Redactions | None = None
    before: str | None = None
    after: str | None = None
    context_expansion: ContextExpansion | None = None


@dataclass(kw_only=True)
class DirectRead:
    performed: bool
    read_at: str | None = None
    read_by: str | None = None
    read_method: str | None = None
    locator_read: str | None = None
    observed_revision: str | None = None
    observed_checksum: str | None = None
    checksum_match: bool | None = None
    context_included: bool | None = None


@dataclass(kw_only=True)
class Verification:
    state: str
    verified_by: str
    notes: str
    claim_ids: list[str] = field(default_factory=list)
    conflict_ids: list[str] = field(default_factory=list)
    rejection_reasons: list[str] = field(default_factory=list)
    history: list[Change] = field(default_factory=list)
    verified_at: str | None = None
    direct_read: DirectRead | None = None


@dataclass(kw_only=True)
class EvidenceRow:
    schema_version: str = SCHEMA_VERSION
    row_type: str = "EvidenceRow"
    evidence_id: str
    source: RowSource
    scope: Scope
    authority: Authority
    freshness: Freshness
    retrieval: Retrieval
    content: Content
    verification: Verification


@dataclass(kw_only=True)
class PacketQuery:
    original: str
    normalized_intent: str
    class_: str
    important_claim_classes: list[str]


@dataclass(kw_only=True)
class Project:
    project_id: str
    manifest_id: str
    manifest_version: str
    manifest_checksum: str


@dataclass(kw_only=True)
class Policies:
    retrieval_policy_ref: str
    authority_policy_ref: str
    freshness_policy_ref: str
    verification_policy_ref: str
    security_policy_ref: str
    retrieval_policy_version: str


@dataclass(kw_only=True)
class LaneRun:
    lane: str
    query: str
    parameters: dict[str, Any]
    status: str
    skip_reason: str | None = None
    error: str | None = None
    result_count: int


@dataclass(kw_only=True)
class Contribution:
    evidence_id: str
    lane_ranks: dict[str, Any]
    contribution: int | float
    final_rank: int


@dataclass(kw_only=True)
class ExcludedRow:
    evidence_id: str
    reason: str
    notes: str = ""


@dataclass(kw_only=True)
class Fusion:
    method: str
    parameters: dict[str, Any]
    priority_order: list[str]
    dedup_keys: list[str]
    per_source_cap: int
    max_rows: int
    diversity_fields: list[str]
    contributions: list[Contribution]
    excluded_rows: list[ExcludedRow]


@dataclass(kw_only=True)
class PacketClaim:
    claim_id: str
    claim_text: str
    importance: str
    claim_class: str
    support_row_ids: list[str]
    status: str
    notes: str
    """Its caveats."""

    @property
    def is_important(self) -> bool:
        return self.importance == "important"


@dataclass(kw_only=True)
class PacketConflict:
    conflict_id: str
    topic: str
    row_ids: list[str]
    type: str
    claim_ids: list[str]
    status: str
    resolution: str
    resolved_by: str | None = None
    resolved_at: str | None = None


@dataclass(kw_only=True)
class MissingEvidence:
    missing_id: str
    claim_ids: list[str]
    description: str
    required: bool
    status: str = "open"


@dataclass(kw_only=True)
class QueuedRead:
    queue_id: str
    row_id: str
    claim_ids: list[str]
    priority: str
    required: bool
    status: str
    completion_row_id: str | None = None
    reason: str


@dataclass(kw_only=True)
class Metrics:
    """The contract wants each of them in the JSON, with null for one that was not measured."""

    input_candidate_count: int | None = None
    eligible_count: int | None = None
    cap_excluded_count: int | None = None
    final_row_count: int | None = None
    unique_source_count: int | None = None
    unique_source_type_count: int | None = None
    direct_read_required_count: int | None = None
    direct_read_completed_count: int | None = None
    important_claim_count: int | None = None
    important_claim_supported_count: int | None = None
    citation_coverage: int | float | None = None
    stale_hit_count: int | None = None
    deduplicated_source_count: int | None = None
    authority_scope_error_count: int | None = None
    input_bytes: int | None = None
    estimated_context_tokens: int | None = None
    total_latency_ms: int | float | None = None


@dataclass(kw_only=True)
class PacketVerdict:
    verdict: str = "NOT_TESTED"
    verdict_reasons: list[str] = field(default_factory=list)
    verified_by: str = "axiskit"
    rollback_required: bool = False
    rollback_reason: str = ""


def _contract_name(name: str) -> str:
    return to_camel(name.removesuffix("_"))


@dataclass(kw_only=True)
class EvidencePacket:
    __pydantic_config__ = ConfigDict(alias_generator=_contract_name)  # It holds for the records within, too.

    schema_version: str = SCHEMA_VERSION
    packet_type: str = "EvidencePacket"
    packet_id: str
    task_id: str
    query: PacketQuery
    project: Project
    policies: Policies
    generated_at: str
    lanes_run: list[LaneRun]
    fusion: Fusion
    evidence_rows: list[EvidenceRow]
    claims: list[PacketClaim]
    conflicts: list[PacketConflict]
    missing_evidence: list[MissingEvidence]
    direct_read_queue: list[QueuedRead]
    metrics: Metrics = field(default_factory=Metrics)
    verification: PacketVerdict = field(default_factory=PacketVerdict)


def dump(packet: EvidencePacket) -> dict[str, Any]:
    data: dict[str, Any] = _adapter().dump_python(packet, by_alias=True, exclude_none=True)
    with_nulls = _adapter().dump_python(packet, by_alias=True, include={"metrics"})
    return data | with_nulls


def parse(data: Any) -> EvidencePacket:
    """Raises pydantic's ValidationError, but never for JSON that is in the contract's form."""
    return _adapter().validate_python(data)


@cache
def _adapter() -> TypeAdapter[EvidencePacket]:
    """Made at first use, as most commands turn no packet into JSON."""
    return TypeAdapter(EvidencePacket)
