"""Typed records that take files as people type them and keep what they don't know."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer, model_validator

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


def to_frame(records: Sequence[BaseModel]) -> "DataFrame":
    import pandas as pd

    return pd.DataFrame([record.model_dump() for record in records])


class Rows(list[R]):
    """A list of records that shows itself in a notebook as a table."""

    def to_frame(self) -> "DataFrame":
        return to_frame(self)

    def _repr_html_(self) -> str:
        return self.to_frame().to_html(max_rows=20, index=False)
