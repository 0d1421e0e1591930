"""Questions that no one fact answers. Every document here is invented."""

import pytest

from kit import InputError, Study, views
from kit.text.questions import is_open

WHY = "Why do compressors fail?"
WRONG = "What has gone wrong?"
CAUSES = [
    "dust clogs their filters",
    "installers overcharge the refrigerant",
    "voltage sags during storms",
    "oil thickens on cold nights",
    "moisture corrodes copper windings",
    "bearings wear after long service",
    "thermostats cycle them too often",
    "ice blocks outdoor airflow",
    "mice chew through cables",
    "salt spray eats coastal housings",
]


def standing(study, question):
    return next(row for row in study.questions() if row.question == question)


def add_causes(saved, count):
    for number, cause in enumerate(CAUSES[:count]):
        saved(f"report{number}", f"Compressors fail because {cause}.")


@pytest.mark.parametrize(
    "question", [WRONG, WHY, "How does defrosting work?", "What are the risks?", "왜 실패했는가?", "为什么失败？"]
)
def test_a_question_for_reasons_or_several_things_is_open(question):
    assert is_open(question)


@pytest.mark.parametrize(
    "question",
    [
        *("What is the notice period?", "How long is the warranty?", "Who signed the contract?", "When did it start?"),
        *("How loud is the fan?", "How heavy is the unit?", "보조금은 얼마인가?", "价格是多少？"),
    ],
)
def test_a_question_for_one_fact_is_not_open(question):
    assert not is_open(question)


@pytest.mark.parametrize("topic", ["Heat pumps", "한랭지 히트펌프", "寒冷地区的热泵"])
def test_the_kits_own_questions_on_failures_are_open_in_each_language(tmp_path, topic):
    (axis,) = [axis for axis in Study.create(tmp_path / "new", topic).map().axes if axis.id == "failures"]
    assert [question for question in axis.questions if not is_open(question)] == []


def test_an_open_question_gets_eight_passages_from_eight_sources(study, saved):
    add_causes(saved, 10)
    answers = study.ask(WHY).answers
    assert len(answers) == len({answer.source for answer in answers}) == 8


def test_a_question_for_one_fact_still_gets_three(study, saved):
    add_causes(saved, 10)
    assert len(study.ask("When do compressors fail?").answers) == 3


def test_one_long_report_does_not_crowd_out_the_others(study, saved):
    saved("long", "\n\n".join(f"# Part {n}\n\nCompressors fail as {cause}." for n, cause in enumerate(CAUSES[1:])))
    saved("short", f"Some say that compressors fail in the end because {CAUSES[0]}.")
    assert "https://example.org/short" in [answer.url for answer in study.ask(WHY).answers[:2]]


def test_near_repeats_are_folded_and_counted(study, saved):
    add_causes(saved, 2)
    saved("copy", f"Compressors often fail because {CAUSES[0]}.")
    assert sorted(answer.repeats for answer in study.ask(WHY).answers) == [0, 1]


@pytest.mark.parametrize(
    "other",
    [
        "Compressors do not fail because dust clogs their filters in 12% of homes.",
        "Compressors fail because dust clogs their filters in 70% of homes.",
    ],
    ids=["a denial", "another figure"],
)
def test_a_passage_that_disagrees_is_not_folded_as_a_repeat(study, saved, other):
    saved("one", "Compressors fail because dust clogs their filters in 12% of homes.")
    saved("other", other)
    assert [answer.repeats for answer in study.ask(WHY).answers] == [0, 0]


def test_an_open_answer_shows_its_passage_and_its_sentence_becomes_the_claim(study, saved):
    sentence = f"Compressors fail because {CAUSES[0]}."
    saved("report", f"We opened forty units. {sentence} Cleaning helps.")
    answer = study.ask(WHY).answers[0]
    study.accept_answer(answer.id)
    assert answer.text == f"We opened forty units. {sentence} Cleaning helps."
    assert [claim.text for claim in study.claims()] == [sentence]


def test_an_open_answer_leaves_out_a_neighbour_that_was_rejected(study, saved):
    saved("report", f"Compressors fail because {CAUSES[0]}. Gnomes steal the screws.")
    (tie,) = study.cite(study.page("report.md", find="Gnomes").found)
    study.reject(tie.row, "A joke.")
    assert "Gnomes" not in study.ask(WHY).answers[0].text


def test_the_terms_of_the_axis_find_a_passage_with_no_word_of_the_question_and_call_it_doubtful(study, saved):
    study.add_axis("Trouble", questions=[WRONG], search_terms=["recall", "leak"])
    saved("recall", "The maker announced a recall of 4,000 heat pumps after a leak.")
    saved("sales", "Heat pumps sell well in cold climates.")
    reply = study.ask(WRONG)
    assert (reply.answers, [answer.url for answer in reply.doubtful]) == ([], ["https://example.org/recall"])
    assert standing(study, WRONG).state == "found but unread"
    assert "Nothing here answers this" not in reply._repr_html_() + views.search(study).html

    study.dismiss_answer(reply.doubtful[0].id)
    assert standing(study, WRONG).state == "searched and not found"


def test_nothing_answers_only_where_nothing_is_near(study, saved):
    study.add_axis("Trouble", questions=[WHY], search_terms=["recall"])
    saved("bakery", "The bakery opens at six.")
    reply = study.ask(WHY)
    assert (reply.answers, reply.doubtful) == ([], [])
    assert standing(study, WHY).state == "searched and not found"


def test_only_the_named_documents_are_asked(study, saved):
    add_causes(saved, 10)
    answers = study.ask(WHY, documents=["report9.md", "https://example.org/report3"]).answers
    assert {answer.url[-7:] for answer in answers} == {"report9", "report3"}


def test_that_one_document_does_not_answer_says_nothing_of_the_others(study, saved):
    study.add_axis("Trouble", questions=[WHY])
    add_causes(saved, 1)
    saved("bakery", "The bakery opens at six.")
    assert study.ask(WHY, documents=["bakery.md"]).answers == []
    assert standing(study, WHY).state == "never searched"


def test_asking_a_document_that_is_not_there_is_an_error_and_no_finding(study, saved):
    add_causes(saved, 1)
    with pytest.raises(InputError, match=r"nowhere\.md"):
        study.ask(WHY, documents=["nowhere.md"])
    assert study.searches() == []


@pytest.mark.model
def test_the_model_answers_the_kits_own_question_with_failures_and_not_with_the_topic(study, saved):
    saved("recall", "# Recall\n\nThe maker recalled 4,000 heat pumps after their compressors failed in the frost.")
    saved("noise", "# Noise\n\nOwners complained that their heat pumps broke down, and sued the installer.")
    saved("bakery", "# Bakery\n\nThe bakery opens at six, and sells rye bread.")
    question = next(axis for axis in study.map().axes if axis.id == "failures").questions[0]
    study.search_questions(question)
    assert {answer.title for answer in standing(study, question).proposed} == {"Recall", "Noise"}


def test_a_forms_field_answers_a_question(study, saved):
    saved(
        "offer",
        "# Offer\n\nTotal price: 11,150 crowns\n\nWarranty: 7 years\n\nWork starts within 5 months of the order.",
    )
    assert study.ask("What is the total price?").answers[0].text == "Total price: 11,150 crowns"


def test_a_near_miss_by_words_is_doubtful_and_no_finding_that_nothing_answers(study, saved):
    saved("terms", "# Terms\n\nOur warranty lasts 24 months from the day of fitting.")
    reply = study.ask("How long is the warranty?")
    assert [answer.sentence for answer in reply.answers + reply.doubtful] == [
        "Our warranty lasts 24 months from the day of fitting."
    ]


def test_a_typed_question_on_failures_takes_the_terms_of_that_lens(study, saved):
    saved("noise", "# Noise\n\nThe town received 88 complaints about the fans of heat pumps last year.")
    assert [answer.title for answer in study.ask("What has gone wrong?").doubtful] == ["Noise"]


@pytest.mark.model
def test_a_sentence_on_the_subject_alone_answers_no_question_of_the_map(study, saved):
    price = "The price of a heat pump in a cold climate is about 9,000 crowns, with its installation."
    saved("about", "# About\n\nHeat pumps in cold climates draw heat from the outdoor air, even in a hard winter.")
    saved("price", f"# Prices\n\n{price}")
    asked = ["Which insurers cover heat pumps in cold climates?", "What is the price of heat pumps in cold climates?"]
    study.add_axis("Money", questions=asked)
    for question in asked:
        study.search_questions(question)
    assert standing(study, asked[0]).state == "searched and not found"
    assert [answer.sentence for answer in standing(study, asked[1]).proposed] == [price]
