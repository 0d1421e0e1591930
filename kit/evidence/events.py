"""The evidence ledger's events: one for each step that an analyst or a worker takes.

Every command reads all of them, so their lists are tuples, which cost less to make and to keep.
"""

from typing import Annotated, Literal, Self

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, PlainSerializer

from kit.evidence.places import Hit
from kit.store.ledger import Event, Ledger, Matter, Stance
from kit.store.records import Record, Texts

Flag = Annotated[bool, BeforeValidator(bool)]
"""Earlier releases stored whatever a caller gave for a yes or no."""

_KEPT = Stance(0, "kept")
_REJECTED = Stance(1, "rejected")


class Claim(Record):
    id: str = Field("", alias="claim_id")
    text: str = Field(validation_alias=AliasChoices("claim_text", "text"), min_length=1)
    axis: str = ""
    question: str = ""
    important: bool | None = None
    source_urls: Texts = []
    source_files: Texts = []
    risk_level: str = ""


class ClaimStated(Event):
    event: Literal["claim"] = "claim"
    claim: Annotated[Claim, PlainSerializer(lambda claim: claim.model_dump(exclude_defaults=True))]


class SourceMarked(Event):
    event: Literal["source"] = "source"
    source: str
    reason: str
    """Why it is rejected. Empty for one that is marked as read."""

    def stances(self) -> dict[Matter, Stance]:
        return {("source", self.source): _REJECTED if self.reason else _KEPT}


class SourceUnmarked(Event):
    event: Literal["unmark"] = "unmark"
    mark: str
    """The id of the marking that is taken back."""
    source: str = ""

    def stances(self) -> dict[Matter, Stance]:
        return {("source", self.source): _KEPT}


class AnswerDecided(Event):
    event: Literal["answer"] = "answer"
    answer: str
    claim: str
    """The claim that it became. Empty for one that was turned down."""


class OnRows(Event):
    """A step that goes into the history of its rows."""

    rows: tuple[str, ...]
    places: tuple[Hit, ...] = ()
    """Of those rows that no earlier event was about."""
    reason: str = ""


class Read(OnRows):
    event: Literal["read"] = "read"


class Opinion(BaseModel):
    """What the judge made of a tie."""

    model_config = ConfigDict(defer_build=True)

    verdict: str
    reason: str = ""
    judged_by: str = ""
    model: str = ""


class Tied(OnRows):
    event: Literal["support", "dispute"] = "support"
    """A tie that the judge disputes supports nothing."""
    claim: str
    caveat: str = ""
    questions: tuple[str, ...] = ()
    machine: bool = False
    """Whether an agent or the judge made it."""
    judgement: Opinion | None = None
    """None in format 1, where the judge read no tie."""
    insisted: str = ""
    """A person's reason for making it against the judge."""

    def stances(self) -> dict[Matter, Stance]:
        if self.event == "dispute":
            return {}
        return {("passage", *self.rows): _KEPT, ("tie", self.claim, *self.rows): _KEPT}


class Untied(OnRows):
    event: Literal["untie"] = "untie"
    claim: str

    def stances(self) -> dict[Matter, Stance]:
        return {("tie", self.claim, *self.rows): Stance(1, "untied")}


class ClaimDropped(OnRows):
    event: Literal["drop"] = "drop"
    claim: str


class Noted(OnRows):
    event: Literal["note"] = "note"
    caveat: Flag = False


class Rejected(OnRows):
    event: Literal["reject"] = "reject"

    def stances(self) -> dict[Matter, Stance]:
        return {("passage", *self.rows): _REJECTED}


class ConflictOpened(OnRows):
    """Its `id` is the conflict's, and its `reason` the topic."""

    event: Literal["conflict"] = "conflict"
    type: str


class ConflictSettled(OnRows):
    event: Literal["resolve"] = "resolve"
    conflict: str
    both_stand: Flag = False
    losers: tuple[str, ...] | None = None
    """None where all stand or, in earlier formats, where no winner was named."""

    def stances(self) -> dict[Matter, Stance]:
        """All are as strict, since two that differ hold together."""
        winners = [str(number) for number, row in enumerate(self.rows, 1) if row not in (self.losers or ())]
        words = f"for side {' and '.join(winners)}" if self.losers else "all sides stand"
        return {("conflict", self.conflict): Stance(0, words)}

    def on(self, matter: Matter, rival: Event | None = None) -> Self:
        """Against another settlement, a side stands only if both let it."""
        if not isinstance(rival, ConflictSettled):
            return self.model_copy()
        losers = tuple(row for row in self.rows if row in (self.losers or ()) or row in (rival.losers or ()))
        reason = f"{self.reason} / {rival.reason}"
        return self.model_copy(update={"losers": losers, "both_stand": False, "reason": reason})


class TurnedStale(OnRows):
    """Only format 1 wrote these. They stay as history, and today's files say what is stale."""

    event: Literal["stale"] = "stale"


RowEvent = Read | Tied | Untied | ClaimDropped | Noted | Rejected | ConflictOpened | ConflictSettled | TurnedStale
Step = ClaimStated | SourceMarked | SourceUnmarked | AnswerDecided | RowEvent
LEDGER: Ledger[Step] = Ledger("evidence/ledger.jsonl", Annotated[Step, Discriminator("event")])
