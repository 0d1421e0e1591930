"""How often the judges that gave some verdicts were wrong, on the measured texts that are most like those."""

from collections.abc import Iterable

from kit.judge.judge import MODELS, Judgement
from kit.models.download import pinned
from kit.store.yamlfile import template

# The labelled sets in each language, by their names in templates/error-rates.yaml.
_SETS = {
    "en": {
        "answers": "Cited sentences of AI answers (ExpertQA)",
        "faults": "Summaries with a few words changed (SummEdits)",
        "support": "Wikipedia claims (WiCE)",
    },
    "ko": {"korean-claims": "Short Korean statements (KLUE)"},
}
_UNMEASURED = {"zh": "Chinese", "ja": "Japanese", "": "a claim and a source in different languages"}


def error_rates(judgements: Iterable[Judgement]) -> str:
    """A paragraph for each judge and language among them."""
    judge_by_model = {pinned(model).at_revision: model for model in MODELS} | {"": "words"}
    checked = [judgement for judgement in judgements if judgement.support is not None]
    uses = {(judge_by_model[judgement.model], judgement.language) for judgement in checked}
    if not uses:
        return "No claim has been judged yet."
    return "\n".join(_in_words(judge, language) for judge, language in sorted(uses))


def _in_words(judge: str, language: str) -> str:
    if language not in _SETS:
        unmeasured = _UNMEASURED.get(language, "this language")
        return f"The error rates of the {judge} judge are not measured for {unmeasured}."
    lines = [f"How the {judge} judge did against people's labels:"]
    for name, texts in _SETS[language].items():
        rates = template("error-rates.yaml")[judge][name]
        passed = f"passed {rates['false_passed']:.0%} of faulty claims and {rates['true_passed']:.0%} of sound ones"
        lines.append(f"{texts}: {passed}, and flagged {rates['false_flagged']:.0%} and {rates['true_flagged']:.0%}.")
    return "\n".join(lines)
