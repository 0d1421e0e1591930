"""The domain map, in either of the protocol's dialects, and the sources that its policy avoids."""

import json
import re
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, ValidationInfo, field_validator, model_validator

from kit.readers.records.source import Source
from kit.store import yamlfile
from kit.store.errors import InputError, NoSuch
from kit.store.files import MIB, checksum, read_text, slug
from kit.store.folder import Folder
from kit.store.records import Record, Rows, Texts, as_rows
from kit.store.yamlfile import as_plain_yaml
from kit.text.identity import site_of
from kit.text.topics import subject_of_topic
from kit.text.words import terms

if TYPE_CHECKING:
    from pandas import DataFrame


MAP_FILE = "schedule/domain-map.yaml"
MAX_MAP_BYTES = 5 * MIB  # Far more than any map that a person reads, and little enough to parse.
# What a word stands for, since a map may give its priorities as numbers too.
PRIORITIES = {"critical": 100, "high": 80, "medium": 50, "low": 20}
_MOST_DIGITS = 9  # Of a priority, so that it fits a 32-bit integer.
# Written even when empty, so that a person who opens the file sees what to fill in.
_ALWAYS_WRITTEN = {"id", "label", "priority", "questions", "source_families", "required_outputs"}

NO_AXIS = "No axis"

_SITE = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b")  # Such as deals.example, or www.news.example.org.
# Words by which an entry means sources that retell others, and those with the lowest trust grade.
_SECOND_HAND = set(terms("summaries copied seo derivative 요약 복제 摘要 转载"))
_UNTRUSTED = set(terms("anonymous 익명 匿名"))


class Axis(Record):
    id: str = ""
    label: str = ""
    priority: str = "medium"
    scope: str = ""
    questions: Texts = []
    search_terms: Texts = []
    source_families: Texts = []
    source_types: Texts = []
    seed_sources: Texts = []
    required_outputs: Texts = []
    notes: Texts = []
    preferred_worker: str = ""
    lens: str = ""
    not_applicable_reason: dict[str, str] | str = ""

    @field_validator("priority")
    @classmethod
    def _known_priority(cls, value: str, info: ValidationInfo) -> str:
        word = value.strip().lower()
        is_number = word.isdecimal() and len(word) <= _MOST_DIGITS
        if word not in PRIORITIES and not is_number:
            name = info.data.get("id") or info.data.get("label")
            raise ValueError(f'axis "{name}" has priority "{value}". Use critical, high, medium, low or a number.')
        return word

    @model_validator(mode="after")
    def _named(self) -> "Axis":
        if not (self.id.strip() or self.label.strip()):
            raise ValueError("an axis has no id and no label. Give it a label.")
        if not self.id:
            self.id = slug(self.label)
        if not self.label:
            self.label = self.id
        return self

    @property
    def families(self) -> list[str]:
        return [*self.source_families, *self.source_types]

    @property
    def text(self) -> str:
        """All that the map says this axis is about."""
        return ". ".join(filter(None, [self.label, self.scope, *self.questions, *self.search_terms]))


class SourcePolicy(Record):
    prefer: Texts = []
    avoid: Texts = []


class Defaults(Record):
    language: str = ""
    preferred_worker: str = ""
    source_types: Texts = []
    source_policy: SourcePolicy = Field(default_factory=SourcePolicy)


class DomainMap(Record):
    version: str = "authority_research_domain_map_v0_1"
    topic: str = ""
    subject: str = ""
    """The few words by which questions name the topic, where the analyst has corrected them."""
    defaults: Defaults = Field(default_factory=Defaults)
    axes: Annotated[list[Axis], as_rows(Axis)]
    revision: str = Field("", exclude=True)
    """The checksum of the file as it was read. An edit that names it is refused if the file changed since."""

    @model_validator(mode="before")
    @classmethod
    def _reference_dialect(cls, data: Any) -> Any:
        """The other dialect calls the topic `title` or `domain`."""
        if not isinstance(data, dict):
            return data
        return {"topic": data.get("title") or data.get("domain"), **data}

    @property
    def named_as(self) -> str:
        """The subject as it was corrected, or else as it is guessed from the topic."""
        return self.subject or subject_of_topic(self.topic)

    @property
    def fingerprint(self) -> str:
        """Follows the content, not comments or layout."""
        content = self.model_dump(exclude_defaults=True)
        return checksum(json.dumps(content, sort_keys=True))

    def with_subject_as(self, words: str, question: str) -> str:
        """The question with these words in the subject's place. Korean and Chinese need no space around that."""
        if not self.named_as:
            return question
        return re.sub(f"(?<![A-Za-z]){re.escape(self.named_as)}(?![A-Za-z])", lambda _: words, question, count=1)

    def is_named_in(self, question: str) -> bool:
        return self.topic in question or self.with_subject_as("", question) != question

    def to_frame(self) -> "DataFrame":
        return Rows(Axis, self.axes).to_frame()

    def axis(self, axis_id: str) -> Axis:
        for axis in self.axes:
            if axis.id == axis_id:
                return axis
        ids = ", ".join(axis.id for axis in self.axes)
        raise NoSuch("axis", f'the map has no axis "{axis_id}". It has {ids}.')


def read_map(folder: Folder) -> DomainMap:
    """The domain map as it is on disk, in schedule/domain-map.yaml.

    Returns:
        The map: its `topic`, its `axes` in order, and a `revision` that guards an edit against a newer file.
        `axis(id)` gives one axis, and `to_frame()` all of them as a table.

    Example:
        >>> [axis.id for axis in study.map().axes]
        ['grants', 'cold', 'bills', 'installers']
    """
    return parse_map(map_text(folder))


def map_text(folder: Folder) -> str:
    return as_plain_yaml(read_text(folder.path / MAP_FILE, MAX_MAP_BYTES))


@lru_cache(maxsize=4)  # Nearly every step reads the map, and none changes what it is given.
def parse_map(text: str) -> DomainMap:
    data = yamlfile.parse(text, MAP_FILE) or {}
    plan = yamlfile.validate(DomainMap, data, MAP_FILE, text)
    seen = set()
    for position, axis in enumerate(plan.axes):
        if axis.id in seen:
            line = yamlfile.line_of(text, ["axes", position, "id"])
            raise InputError(f'two axes have the id "{axis.id}". Give each its own.', MAP_FILE, line, "id")
        seen.add(axis.id)
    plan.revision = checksum(text)
    return plan


def urgency(priority: str) -> int:
    if priority.isdecimal():
        return int(priority)
    return PRIORITIES.get(priority.lower(), PRIORITIES["medium"])


def axis_ids(folder: Folder) -> set[str] | None:
    """None while the map cannot be read, so that a typo in it takes no axis away."""
    with suppress(InputError):
        return {axis.id for axis in read_map(folder).axes}
    return None


def as_written(axis: Axis) -> dict[str, Any]:
    return {name: value for name, value in axis.model_dump().items() if value or name in _ALWAYS_WRITTEN}


def axis_labels(folder: Folder) -> dict[str, str]:
    """A label for each axis id that no other axis has, so that each gets its own row in a chart."""
    axes = read_map(folder).axes
    uses = Counter([NO_AXIS, *(axis.label for axis in axes)])
    labels = {}
    for axis in axes:
        is_shared = uses[axis.label] > 1
        labels[axis.id] = f"{axis.label} ({axis.id})" if is_shared else axis.label
    return labels


def avoided_by(policy: SourcePolicy, source: Source) -> str:
    """The first entry of `avoid` that names the source's site, its family or its kind; else nothing."""
    site = source.site or site_of(source.url)
    family = set(terms(source.family))
    for entry in policy.avoid:
        if domains := [named.removeprefix("www.") for named in _SITE.findall(entry.lower())]:
            if any(site == domain or site.endswith(f".{domain}") for domain in domains):
                return entry
        elif _describes(set(terms(entry)), source, family):
            return entry
    return ""


def _describes(words: set[str], source: Source, family: set[str]) -> bool:
    if family and words and (words <= family or family <= words):
        return True
    if source.derivative and words & _SECOND_HAND:
        return True
    return source.trust_grade.upper().startswith("D") and bool(words & _UNTRUSTED)
