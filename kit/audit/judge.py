"""Does a source support a claim? `supported` only where that is very likely, and `unsure` in the wide middle."""

import json
import math
import os
from pathlib import Path

from kit.audit.passages import Comparison, compare
from kit.evidence.usable import why_unusable
from kit.models.entailment import MODELS, entailment
from kit.models.words import language, script
from kit.store import yamlfile
from kit.store.errors import one_of
from kit.store.files import checksum
from kit.store.folder import Folder, setting
from kit.store.notices import tracked
from kit.store.records import Record, Rows

VERDICTS = ("supported", "partial", "unsure", "unsupported", "contradicted", "unchecked")
MAX_CLAIM_CHARACTERS = 5000


class Quote(Record):
    text: str
    start: int
    end: int


class Judgement(Record):
    id: str | int = ""
    verdict: str
    support: float | None = None
    quotes: list[Quote] = []
    missing: list[str] = []
    reason: str = ""


class Judge:
    def __init__(self, folder: Folder | None = None) -> None:
        self.kind = one_of(setting(folder, "judge", "words"), ["words", *MODELS], "judge")
        self._fitted = yamlfile.template("judges.yaml")[self.kind]
        self.name = f"{self.kind} judge"
        self.version = checksum(json.dumps([self._fitted, yamlfile.template("figures.yaml")]))[:12]

    def error_rates(self, text: str) -> str:
        if language(text) != "en":
            return "The judge's error rates are not measured for this language."
        measured = self._fitted["measured"]
        return (
            f"On English Wikipedia claims, {1 - measured['precision']:.0%} of this judge's “supported” verdicts were "
            f"wrong, and it passed {measured['recall']:.0%} of the claims that people found supported."
        )

    def check(self, claim: str, source: str) -> Judgement:
        if reason := why_unusable(source):
            return Judgement(verdict="unchecked", reason=f"No usable source text: {reason}.")
        found = compare(claim[:MAX_CLAIM_CHARACTERS], source)
        values = features(self.kind, claim, source, found)
        odds = self._fitted["bias"] + sum(weight * values[name] for name, weight in self._fitted["weights"].items())
        support = 1 / (1 + math.exp(-odds))
        verdict, reason = self._verdict(support, found)
        if self.kind != "entailment-multilingual" and _in_other_languages(claim, source):
            verdict, reason = "unsure", "The claim and its source are in different languages."
        elif verdict == "contradicted":
            support = min(support, 0.1)
        return Judgement(
            verdict=verdict,
            support=round(support, 4),
            quotes=[Quote(text=source[start:end], start=start, end=end) for start, end in found.spans],
            missing=[] if verdict == "supported" else list(dict.fromkeys(found.absent + found.unmatched)),
            reason=reason,
        )

    def _verdict(self, support: float, found: Comparison) -> tuple[str, str]:
        lacks = f"The source lacks: {', '.join(found.absent or found.unmatched[:8])}."
        if found.clash:  # Only a sentence that is otherwise the claim itself can contradict it.
            return "contradicted" if found.firm and len(found.unmatched) <= 1 else "unsure", found.clash
        if support >= self._fitted["supported_from"] and not found.absent:
            return "supported", "Its words, figures and names are in the source."
        if support < 0.25 and found.features["passages"] < 0.4 and found.features["whole_source"] < 0.6:
            return "unsupported", lacks
        if support < 0.25 and found.absent:
            return "partial", lacks
        return "unsure", lacks if found.absent or found.unmatched else "Its parts are scattered over the source."


def features(kind: str, claim: str, source: str, found: Comparison) -> dict[str, float]:
    if kind == "words":
        return found.features
    passage = " ".join(source[start:end] for start, end in sorted(found.spans)) or source[:1000]
    return {**found.features, "entailment": entailment(kind, passage, claim)}


def _in_other_languages(claim: str, source: str) -> bool:
    sample = source[:20_000]
    return script(claim) != script(sample) or (language(claim) == "en" and len(sample) > 300 and not language(sample))


class _Pair(Record):
    id: str | int = ""
    claim: str
    source: str = ""


def verify(pairs: str | os.PathLike[str]) -> Rows[Judgement]:
    """Judge each claim of a JSON Lines file against the source text beside it."""
    judge, cases = Judge(), yamlfile.load_lines(_Pair, Path(pairs).expanduser())
    return Rows(
        judge.check(case.claim, case.source).model_copy(update={"id": case.id or number})
        for number, case in enumerate(tracked(cases, "Judging", len(cases)), 1)
    )
