"""Typed records that take files as people type them and keep what they don't know."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, PlainSerializer, model_validator

if TYPE_CHECKING:
    from pandas import DataFrame


def _as_list(value: Any) -> Any:
    items = value if isinstance(value, list | tuple) else [value]
    # YAML reads the line `- Costs: who pays?` as a mapping.
    items = [", ".join(f"{k}: {v or ''}" for k, v in i.items()) if isinstance(i, dict) else i for i in items]
    return [item for item in items if item not in (None, "")]


Texts = Annotated[list[str], BeforeValidator(_as_list)]
"""A list of texts, which may be typed as one string."""

Ids = Annotated[
    list[str],
    BeforeValidator(lambda ids: ids.split() if isinstance(ids, str) else ids),
    PlainSerializer(lambda ids, info: " ".join(ids) if info.context == ON_FILE else ids),
]
"""Ids of sources. On file they are one text, as thousands of YAML items are slow to read and to scroll past."""
ON_FILE = {"for": "a file"}


class Record(BaseModel):
    """Unknown keys are kept, a known key may be typed in any letter case, and an empty one takes its default."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, populate_by_name=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = cls.__pydantic_fields__
        if data.keys() <= known.keys() and None not in data.values():
            return data
        return {
            key if key in known or (plain := plain_key(key)) not in known else plain: value
            for key, value in data.items()
            if value is not None
        }


def plain_key(key: object) -> str:
    return str(key).strip().lower().replace(" ", "_").replace("-", "_")


R = TypeVar("R", bound=BaseModel)


class Rows(list[R]):
    """A list of records of one kind, which is also a table. A slice or an empty one has the same columns."""

    def __init__(self, kind: type[R], records: Iterable[R] = ()) -> None:
        super().__init__(records)
        self.kind = kind

    def __getitem__(self, position: Any) -> Any:
        found = super().__getitem__(position)
        return Rows(self.kind, found) if isinstance(position, slice) else found

    def to_frame(self) -> "DataFrame":
        import pandas as pd

        if self:
            return pd.DataFrame([record.model_dump() for record in self])
        by_alias = self.kind.model_config.get("serialize_by_alias", False)
        schema = self.kind.model_json_schema(by_alias, mode="serialization")
        return pd.DataFrame(columns=list(schema["properties"]))

    def _repr_html_(self) -> str:
        return self.to_frame().to_html(max_rows=20, index=False)


def as_rows(kind: type[R]) -> AfterValidator:
    """Makes a record's list a table too."""
    return AfterValidator(lambda records: Rows(kind, records))
