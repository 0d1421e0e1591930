"""The contract's form: JSON held against the schema in templates/contract.yaml, with its faults in plain words."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from kit.store.errors import quick_jsonschema_import
from kit.store.yamlfile import template

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

_MOST_FAULTS = 20  # Enough to see what is wrong. Checking stops there, so a huge file of faults is refused quickly.
_VALUE_SHOWN = 40  # Characters: enough to find a value again.


def form_faults(data: Any) -> list[str]:
    """Each names its place and its cause."""
    faults: list[str] = []
    try:
        for fault in _faults_in(data):
            if fault not in faults:
                faults.append(fault)
            if len(faults) == _MOST_FAULTS:
                break
    except RecursionError:  # The validator quotes a wrong value whole.
        faults.append("packet has a value that is nested too deeply.")
    return faults


def required_row_fields() -> list[str]:
    """The dotted names of the fields that every row has, but for free mappings."""
    return list(_required_fields(_schema()["$defs"]["Row"]))


def _required_fields(record: dict[str, Any]) -> Iterator[str]:
    for name in record["required"]:
        field = record["properties"][name]
        if "properties" in field:
            yield from (f"{name}.{inner}" for inner in _required_fields(field))
        elif field.get("type") != "object":
            yield name


def _faults_in(data: Any) -> Iterator[str]:
    for error in _validator().iter_errors(data):
        yield from _in_words(error)


def _in_words(error: "ValidationError") -> Iterator[str]:
    place = "packet" + error.json_path.removeprefix("$")
    value = error.instance
    if error.validator == "required":
        yield from (f"{place} lacks {name}." for name in error.validator_value if name not in value)
    elif error.validator == "additionalProperties":
        fields = error.schema["properties"]
        yield from (f"{place} has the unknown field {name}." for name in value if name not in fields)
    else:
        shown = repr(value)[:_VALUE_SHOWN]
        yield f"{place} is {shown}, and must be {_wanted(error.schema)}."


def _wanted(schema: dict[str, Any]) -> str:
    if "enum" in schema:
        return f"one of {', '.join(schema['enum'])}"
    return str(schema["description"])


def _schema() -> Any:
    return template("contract.yaml")


@cache
def _validator() -> "Validator":
    with quick_jsonschema_import():
        from jsonschema import Draft202012Validator, validators  # Only here, as most commands check no packet.

    # JSON Schema would take 2.0 for a whole number.
    types = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
    return validators.extend(Draft202012Validator, type_checker=types)(_schema())
