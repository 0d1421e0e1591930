"""Claims that drop their source's limit, and honest shortenings. limits.tsv is invented and model-labelled.

The rule's wordings and lines were chosen on the rows marked "tuning". Those marked "held out" are only for measuring:
`pytest -s` prints the counts.
"""

import csv
from pathlib import Path

import pytest

from kit.judge.judge import Judge

SOUND = ("honest", "kept")


def verdicts(part):
    """Of the claims that drop a limit, and of the sound ones."""
    with Path(__file__).with_name("limits.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["part"] == part]
    dropping = []
    sound = []
    for number, judgement in Judge().check_each([(row["claim"], row["source"]) for row in rows]):
        side = sound if rows[number]["kind"] in SOUND else dropping
        side.append(judgement.verdict)
    for name, side in (("dropping", dropping), ("sound", sound)):
        print(f"{part}: {side.count('supported')} of {len(side)} {name} claims pass")
    return dropping, sound


@pytest.mark.model
@pytest.mark.parametrize("part", ["tuning", "held out"])
def test_the_model_stops_most_dropped_limits_and_passes_most_honest_shortenings(part):
    dropping, sound = verdicts(part)
    assert dropping.count("supported") <= 0.15 * len(dropping)
    assert sound.count("supported") >= 0.6 * len(sound)
    assert set(sound) <= {"supported", "unsure"}


@pytest.mark.parametrize("part", ["tuning", "held out"])
def test_words_alone_pass_few_dropped_limits_and_accuse_no_honest_shortening(part):
    dropping, sound = verdicts(part)
    assert dropping.count("supported") <= 0.1 * len(dropping)
    assert set(sound) <= {"supported", "unsure"}


@pytest.mark.parametrize("kind", ["words", pytest.param("entailment", marks=pytest.mark.model)])
@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("The new seal holds water; so far it was tried only on a model.", "so far it was tried only on a model"),
        ("The new seal holds water. This is true only for the first year.", "only for the first year"),
    ],
)
def test_a_limit_that_no_list_names_is_unsure_and_shown(kind, source, words, monkeypatch):
    monkeypatch.setenv("AXISKIT_JUDGE", kind)
    result = Judge().check("The new seal holds water.", source)
    assert result.verdict == "unsure" and words in result.reason


def test_a_claim_that_keeps_every_clause_passes_on_words():
    sentence = "The new seal holds water; so far it was tried only on a model."
    assert Judge().check(sentence, f"The yard is old. {sentence}").verdict == "supported"
