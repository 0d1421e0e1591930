"""Does a source support a claim? `supported` only where that is very likely, and `unsure` in the wide middle."""

import json
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kit.judge.passages import languages
from kit.judge.quotes import Quote, findings_shown, quotes_for
from kit.judge.reading import ClaimReading, read
from kit.judge.ruling import Weights, rule
from kit.models.encoders import JUDGES
from kit.models.hub import download, pinned
from kit.readers.usable import why_unusable
from kit.store import yamlfile
from kit.store.cache import Blobs, key_of
from kit.store.errors import one_of
from kit.store.files import checksum, file_checksum
from kit.store.folder import Folder
from kit.store.notices import notice, tracked
from kit.store.records import Record, Rows
from kit.store.settings import settings
from kit.store.version import VERSION
from kit.store.yamlfile import template
from kit.text.remarks import SCANNED, scanned_pages, unread_in_words

VERDICTS = ("supported", "partial", "unsure", "unsupported", "contradicted", "unchecked")
MULTILINGUAL = "entailment-multilingual"
KINDS = (*JUDGES, "words")
PAIRS_AT_ONCE = 8
"""Enough to keep a few cores busy, and few enough that verdicts come every few seconds."""

# The labelled sets in each language, by their names in templates/error-rates.yaml.
_SETS = {
    "en": {
        "answers": "Cited sentences of AI answers (ExpertQA)",
        "faults": "Summaries with a few words changed (SummEdits)",
        "support": "Wikipedia claims (WiCE)",
        "tables": "Claims about tables from the web (PubHealthTab)",
        "filings": "Statements on company filings (FinDVer)",
    },
    "ko": {"korean-claims": "Short Korean statements (KLUE)"},
}
_UNMEASURED = {"zh": "Chinese", "ja": "Japanese", "": "a claim and a source in different languages"}


class Judgement(Record):
    id: str | int = ""
    verdict: str
    support: float | None = None
    quotes: list[Quote] = []
    missing: list[str] = []
    reason: str = ""
    working: str = ""
    """How figures were worked out or compared, such as "1,200 ÷ 1,600 = 75%". Each is the `figure` of a quote."""
    read_off: bool = False
    """Whether the source supports it word for word, or by cells with their headings."""
    judged_by: str = ""
    model: str = ""
    """The model's repository and revision. Empty for a verdict by words alone."""
    language: str = ""
    """Of claim and source. Empty where they differ."""


class ToJudge(NamedTuple):
    claim: str
    checksum: str
    """Of the source."""
    source: Callable[[], str]
    """Gives its text, which is read only where the claim is still to be judged."""
    context: str = ""
    """What stands before the claim in its report, the nearest first. It helps to choose among cells."""


class Judge:
    def __init__(self, folder: Folder | None = None) -> None:
        self.kind = one_of(settings(folder).judge, KINDS, "judge")
        self.name = f"{self.kind} judge"
        self.version = _version()

    def model_for(self, claim: str, source: str) -> str:
        """The model that reads this pair, downloaded if need be. Empty where there is none."""
        if self.kind == "words":
            return ""
        model = self.kind if languages(claim, source) == {"en"} else MULTILINGUAL
        if download(model):
            return model
        notice("The judge's model could not be downloaded or run here, so it judges by words alone.")
        return ""

    def check(self, claim: str, source: str) -> Judgement:
        _, judgement = next(self.check_each([(claim, source)]))
        return judgement

    def check_each(self, pairs: Sequence[tuple[str, ...]]) -> Iterator[tuple[int, Judgement]]:
        """Each pair's number and judgement, as they come. Pairs for one model go together, to load it once.

        After a claim and its source may come its context, as in `ToJudge`.
        """
        numbers_by_model = defaultdict(list)
        for number, (claim, source, *_) in enumerate(pairs):
            if fault := why_unusable(source):
                reason = f"No usable source text: {fault}."
                yield number, Judgement(verdict="unchecked", reason=reason, judged_by=self.name)
            else:
                numbers_by_model[self.model_for(claim, source)].append(number)
        for model, numbers in sorted(numbers_by_model.items()):
            for start in range(0, len(numbers), PAIRS_AT_ONCE):
                batch = numbers[start : start + PAIRS_AT_ONCE]
                readings = read(model, [pairs[number] for number in batch])
                yield from zip(batch, map(judgement_of, readings), strict=True)


def verify(pairs: str | os.PathLike[str]) -> Rows[Judgement]:
    """Judge each claim of a file against the source text beside it. It needs no study.

    AXISKIT_JUDGE chooses the judge. Its model is downloaded at the first use.

    Args:
        pairs: The path of a JSON Lines file. Each line has a `claim`, the text of its `source` and, if you like,
            an `id`.

    Returns:
        A row for each pair, in the file's order: its `id` (or its number), the `verdict` (supported, partial, unsure,
        unsupported, contradicted or unchecked), `support` from 0 to 1, the `reason`, any `working`, the `quotes` that
        it rests on, and what of the claim is `missing` from the source.

    Example:
        >>> import json, pathlib
        >>> pair = {"claim": "Bills fell by 32%.", "source": "Bills fell by 12%."}
        >>> _ = pathlib.Path("pairs.jsonl").write_text(json.dumps(pair))
        >>> kit.verify("pairs.jsonl")[0].reason
        'The source says 12% where the claim says 32%.'
    """
    cases = yamlfile.load_lines(_Pair, Path(pairs).expanduser())
    coming = Judge().check_each([(case.claim, case.source) for case in cases])
    judgements = dict(tracked(coming, "Judging", len(cases)))
    rows = Rows(Judgement)
    for number, case in enumerate(cases):
        rows.append(judgements[number].model_copy(update={"id": case.id or number + 1}))
    return rows


def judge_passages(folder: Folder, claim: str, passages: Sequence[str]) -> list[Judgement]:
    questions = [ToJudge(claim, checksum(passage), passage.__str__) for passage in passages]
    return [judgement for judgement in judgements(folder, questions) if judgement]


def judgements(folder: Folder, questions: Sequence[ToJudge], seconds: float | None = None) -> list[Judgement | None]:
    """New questions are judged in their order, for about `seconds`. Those that are left give None."""
    judge = Judge(folder)
    keys = [key_of(VERSION, judge.kind, judge.version, each.checksum, each.claim, each.context) for each in questions]
    cache = Blobs(folder, "judgements")
    judged = {key: Judgement.model_validate_json(text) for key, text in cache.get(keys).items()}
    if seconds == 0:
        return [judged.get(key) for key in keys]
    asked = dict(zip(keys, questions, strict=True))
    judged = {key: earlier for key, earlier in judged.items() if not _lacked_its_model(judge, earlier, asked[key])}
    new = {key: question for key, question in asked.items() if key not in judged}
    if new:
        for key, judgement in tracked(_judged(judge, new, seconds), "Judging", len(new)):
            cache.put({key: judgement.model_dump_json().encode()})
            judged[key] = judgement
    return [judged.get(key) for key in keys]


def judgement_of(reading: ClaimReading) -> Judgement:
    kind_of_fit = "with_a_model" if reading.model else "words"
    ruling = rule(reading, Weights(**template("judges.yaml")[kind_of_fit]))
    missing = reading.absent
    if ruling.verdict != "supported":
        missing = missing + reading.missing_phrases
    workings = dict.fromkeys(finding.working for finding in findings_shown(reading, ruling) if finding.working)
    is_read_off = reading.near_verbatim or (reading.is_plain and not workings)
    judgement = Judgement(
        verdict=ruling.verdict,
        support=round(ruling.support, 4),
        quotes=quotes_for(reading, ruling),
        missing=list(dict.fromkeys(missing)),
        reason=ruling.reason,
        working="; ".join(workings),
        read_off=ruling.verdict == "supported" and is_read_off,
        judged_by=f"{reading.model or 'words'} judge",
        model=pinned(reading.model).at_revision if reading.model else "",
        language=reading.language,
    )
    if ruling.verdict == "partial" and reading.limit:  # That was found in what was read.
        return judgement
    return _unless_unread(judgement, reading.whole.source.text)


def _unless_unread(judgement: Judgement, source: str) -> Judgement:
    """What the text lacks may stand on a page that is only a picture. What it says, for or against, still counts."""
    if judgement.verdict not in ("partial", "unsupported") or SCANNED not in source:
        return judgement
    reason = f"It may rest on what was not read: {unread_in_words(scanned_pages(source))}. {judgement.reason}"
    return judgement.model_copy(update={"verdict": "unchecked", "support": None, "reason": reason})


def error_rates(judgements: Iterable[Judgement]) -> str:
    """A paragraph for each judge and language among them."""
    judge_by_model = {pinned(model).at_revision: model for model in JUDGES} | {"": "words"}
    checked = [judgement for judgement in judgements if judgement.support is not None]
    uses = {(judge_by_model[judgement.model], judgement.language) for judgement in checked}
    if not uses:
        return "No claim has been judged yet."
    return "\n".join(_rates_in_words(judge, language) for judge, language in sorted(uses))


@cache
def _version() -> str:
    """Changes with the judge's code, and with anything that it reads from templates/."""
    here = Path(__file__).parent
    of_text = [here.parent / f"text/{name}.py" for name in ("figures", "grammar", "ragged", "subjects")]
    code = [file_checksum(path) for path in [*sorted(here.rglob("*.py")), *of_text]]
    names = ("judges.yaml", "figures.yaml", "limits.yaml", "models.yaml", "reckoning.yaml", "subjects.yaml")
    return checksum(json.dumps([code, *map(template, names)]))[:12]


class _Pair(Record):
    id: str | int = ""
    claim: str
    source: str = ""


def _lacked_its_model(judge: Judge, judgement: Judgement, question: ToJudge) -> bool:
    """A verdict by words stood in for a model's, and the model is here now."""
    stood_in = judge.kind != "words" and not judgement.model and judgement.verdict != "unchecked"
    return stood_in and bool(judge.model_for(question.claim, question.source()))


def _judged(judge: Judge, questions: dict[str, ToJudge], seconds: float | None) -> Iterator[tuple[str, Judgement]]:
    keys = list(questions)
    began = time.monotonic()
    for start in range(0, len(keys), PAIRS_AT_ONCE):
        batch = keys[start : start + PAIRS_AT_ONCE]
        pairs = [(questions[key].claim, questions[key].source(), questions[key].context) for key in batch]
        for number, judgement in judge.check_each(pairs):
            yield batch[number], judgement
        if seconds is not None and time.monotonic() - began >= seconds:
            return


def _rates_in_words(judge: str, language: str) -> str:
    if language not in _SETS:
        unmeasured = _UNMEASURED.get(language, "this language")
        return f"The error rates of the {judge} judge are not measured for {unmeasured}."
    lines = [f"How the {judge} judge did against people's labels:"]
    for name, texts in _SETS[language].items():
        rates = template("error-rates.yaml")[judge][name]
        passed = f"passed {rates['false_passed']:.0%} of faulty claims and {rates['true_passed']:.0%} of sound ones"
        lines.append(f"{texts}: {passed}, and flagged {rates['false_flagged']:.0%} and {rates['true_flagged']:.0%}.")
    return "\n".join(lines)
