import pytest

from kit.models.encoders import Embedder, embedder
from kit.models.hub import download
from kit.plan.discovery.frameworks import guess_kinds, kind_names
from kit.store.cache import Blobs
from tests.benchmarks.kinds_and_stances import labelled, read, right_kinds


@pytest.mark.parametrize(
    ("topic", "kind"),
    [
        ("Entering the Brazilian market for insulin pens", "market-entry"),
        ("The causes of the 1918 flu's spread", "history"),
        ("Is tralokinumab any good?", "medical-intervention"),
        ("Functional programming", "technology-choice"),
        ("Universities", "education"),
        ("베트남 편의점 시장 진출", "market-entry"),
        ("우리 팀에 Kubernetes가 필요한가", "technology-choice"),
        ("天津港爆炸事故", "incident"),
    ],
)
def test_words_alone_tell_the_kind(topic, kind):
    assert guess_kinds(topic, None).used[0] == kind


@pytest.mark.parametrize("topic", ["", " ?! ", "Sourdough starters", "바둑 포석", "Тепловые насосы"])
def test_a_topic_with_no_sign_is_general(topic):
    assert guess_kinds(topic, None).used == ["general"]


def test_three_kinds_at_most():
    guess = guess_kinds("A tax on solar farms, schools, drugs and railways", None)
    assert len(guess.used + guess.others) == 3


def test_a_close_call_uses_one_kind_and_offers_the_other():
    guess = guess_kinds("Vaccines in schools", None)
    assert {*guess.used, guess.others[0]} == {"medical-intervention", "education"} and len(guess.used) == 1


def test_a_topic_that_the_model_cannot_read_goes_by_words(study, monkeypatch):
    monkeypatch.delattr(Embedder, "embed")
    model = Embedder("english", Blobs(study, "vectors"))
    assert guess_kinds("稀土供应链", model).used == ["supply-chain"]


def test_every_kind_has_its_own_name_in_each_language():
    kinds = {kind for groups in read("invented-topics.yaml")["development"].values() for kind in groups}
    for language in ("en", "ko", "zh"):
        names = kind_names(language)
        assert set(names) == set(" ".join(kinds).split())
        assert len(set(names.values())) == len(names)
    assert kind_names("fr") == kind_names("en")


@pytest.mark.model
def test_meaning_tells_what_words_do_not(study):
    model = embedder(study)
    topics = labelled(read("invented-topics.yaml")["oblique"]["en"])[::3]
    assert right_kinds(topics, model) > 1.5 * right_kinds(topics, None)
    assert guess_kinds("Entering the Brazilian market for insulin pens", model).used[0] == "market-entry"
    assert guess_kinds("asdf qwerty", model).used == ["general"]


@pytest.mark.model
def test_english_examples_serve_korean_and_chinese(study):
    if not download("multilingual"):
        pytest.skip("the multilingual model could not be downloaded")
    model = embedder(study, "multilingual")
    for topic in ("산호초 살리기", "沙漠种树"):
        assert guess_kinds(topic, None).used == ["general"]
        assert guess_kinds(topic, model).used[0] == "environmental-project"
