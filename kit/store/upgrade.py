"""From an earlier format to this one.

No stored record is rewritten: each reader gives an earlier event the meaning that it had. The study is only
marked, at its first write, so that a release that would misread the new events refuses it.
"""

from pathlib import Path

from kit.store.files import read_text, write
from kit.store.version import FORMAT

GIT_ATTRIBUTES = (
    "*.jsonl merge=union",
    "schedule/*-schedule*.yaml merge=union",
    "raw/** -text",
    "audits/*/* -text",
)


def to_this_format(study: Path) -> None:
    from kit.store.yamltext import update_file  # Here, as a command that only reads need not load it.

    attributes = study / ".gitattributes"
    lines = read_text(attributes).splitlines() if attributes.exists() else []
    lines += [line for line in GIT_ATTRIBUTES if line not in lines]
    write(attributes, "\n".join(lines) + "\n")
    update_file(study / "run.yaml", axiskit_format=FORMAT)
