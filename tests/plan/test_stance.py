import pytest

from kit.models.encoders import Embedder, embedder
from kit.plan.attack.stance import axes_against, sources_against
from kit.plan.map.domain_map import Axis, DomainMap
from kit.plan.map.lenses import questions_about
from kit.readers.records.source import Source
from kit.store.cache import Blobs

AGAINST = [
    "Criticism",
    "Where it failed",
    "Side effects",
    "Known risks",
    "Risks and limitations",
    "What would show that we are wrong?",
    "논란과 실패",
    "风险与局限",
]
OTHER = [
    "Currency risks",
    "Currency, tax and other risks",
    "Risk factors for diabetes",
    "Heart failure outcomes",
    "Failure detection algorithms",
    "Harm reduction services",
    "Objectives",
    "Formulations with no side effects",
    "Excludes side effects and criticism",
    "환율 위험",
    "汇率风险",
]


@pytest.fixture(params=["words", pytest.param("model", marks=pytest.mark.model)])
def model(study):
    return embedder(study)


@pytest.fixture
def unusable_model(study, monkeypatch):
    monkeypatch.delattr(Embedder, "embed")
    return Embedder("english", Blobs(study, "vectors"))


def labels_against(labels, model, topic="Insulin pens"):
    axes = [Axis(id=str(number), label=label) for number, label in enumerate(labels)]
    return [axis.label for axis in axes_against(DomainMap(topic=topic, axes=axes), model)]


def titles_against(titles, model, topic="Vitamin D"):
    return [source.title for source in sources_against([Source(title=title) for title in titles], topic, model)]


def test_an_axis_must_seek_evidence_against_and_not_just_hold_the_word(model):
    assert labels_against(OTHER + AGAINST, model) == AGAINST


def test_the_topics_own_words_show_nothing(model):
    labels = ["Failures", "Why banks fail", "Causes of failure", "Criticism"]
    assert labels_against(labels, model, "Bank failures") == ["Criticism"]
    assert labels_against(["실패 사례", "반론"], model, "은행 실패") == ["반론"]


def test_a_scope_or_one_question_is_enough():
    scoped = Axis(label="Safety", scope="Adverse events in trials")
    asking = Axis(label="Lessons", questions=["Who uses it?", "What went wrong?"])
    assert axes_against(DomainMap(axes=[scoped, Axis(label="Costs"), asking]), None) == [scoped, asking]


def test_the_questions_that_any_new_axis_gets_do_not_count(model):
    axis = Axis(
        label="Currency risks", questions=questions_about("Currency risks", DomainMap(topic="Insulin pens", axes=[]))
    )
    assert not axes_against(DomainMap(topic="Insulin pens", axes=[axis]), model)


def test_the_lens_counts_with_no_embedding(unusable_model):
    axis = Axis(label="Who does not agree?", lens="failures")
    assert axes_against(DomainMap(axes=[axis]), unusable_model) == [axis]


@pytest.mark.model
def test_meaning_finds_more_and_is_then_answered_from_the_cache(study, monkeypatch):
    labels = ["Which studies found no benefit?", "Which pens do not need cooling?"]
    assert labels_against(labels, None) == []
    assert labels_against(labels, embedder(study)) == labels[:1]
    monkeypatch.delattr("kit.models.encoders._encode")
    assert labels_against(labels, embedder(study)) == labels[:1]


def test_a_title_must_report_something_against(model):
    against = ["Vitamin D did not prevent fractures", "Why supplements don't work", "보충제 효과 없어", "补贴未能见效"]
    other = ["Vitamin D in heart failure", "No adverse effects at usual doses", "Avoiding the pitfalls of dosing", ""]
    assert titles_against(other + against, model) == against


def test_an_angle_counts_unless_it_was_guessed(unusable_model):
    stated = Source(title="A poor year", angle="critical_risk")
    guessed = Source(title="Annual report", angle="critical_risk", guessed=["angle"])
    assert sources_against([stated, guessed], "Vitamin D", unusable_model) == [stated]


def test_titles_with_no_hint_never_reach_the_model(unusable_model):
    assert titles_against([f"Dosing study {number}" for number in range(2000)], unusable_model) == []


@pytest.mark.model
def test_meaning_finds_a_title_that_only_hints(study):
    titles = ["Disappointing results from a decade of offsets", "Credits for abandoned farmland"]
    assert titles_against(titles, None, "Carbon offsets") == []
    assert titles_against(titles, embedder(study), "Carbon offsets") == titles[:1]
