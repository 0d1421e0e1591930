"""The authority of a document that nobody has labelled."""

from typing import NamedTuple

from kit.sources.source import Source
from kit.store import yamlfile


class Authority(NamedTuple):
    level: str
    reason: str


def guess_authority(descriptions: list[Source]) -> Authority:
    """From descriptions of one work: the first trust grade among them or, failing that, the last family."""
    kinds = yamlfile.template("source-kinds.yaml")
    for source in descriptions:
        letter = source.trust_grade[:1].upper()
        if level := kinds["authority_by_grade"].get(letter):
            return Authority(level, f"guessed from the trust grade {source.trust_grade}")
    for source in reversed(descriptions):
        if level := kinds["authority_by_family"].get(source.family):
            return Authority(level, f"guessed from its family, {source.family}")
    return Authority("unknown", "nothing shows it")
