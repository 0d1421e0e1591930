"""Whom a sentence is about, and whom its "it" or "they" means."""

import time

import pytest

from kit.text.sentences import sentence_spans
from kit.text.subjects import Resolved, each_of, names_in, party_of, resolved, subject_of


def last_of(text: str, title: str = "") -> Resolved:
    return resolved(text, sentence_spans(text), title)[-1]


@pytest.mark.parametrize(
    ("sentence", "subject"),
    [
        ("In 2030, the Lindau baths had 400 visitors.", "the Lindau baths"),
        ("However, on May 3, 2031, the mill also closed.", "the mill"),
        ("In 2030 the mill closed.", "the mill"),
        ("- Brekke ships its timber by sea.", "Brekke"),
        ("Brekke, a maker of stoves, is listed.", "Brekke"),
        ("Rents range from $4 to $9.", "Rents"),
        ("The price of gas rose.", "The price of gas"),
        ("The newly formed unit is small.", "The newly formed unit"),
        ("They draw heat from the lake.", "They"),
        ("There are two mills.", ""),
        ("Prices by supplier", ""),
        ("In Norway, Sweden and Finland, rents rose.", ""),
        ("Die Stadt und der Kreis sind nicht reich, was alle wissen.", ""),
    ],
)
def test_a_subject_is_what_stands_before_the_verb(sentence, subject):
    assert subject_of(sentence) == subject


@pytest.mark.parametrize(
    ("sentence", "party"),
    [
        ("The Lindau baths opened in May.", "Lindau"),
        ("Brekke's kilns are old.", "Brekke"),
        ("In 2030, Brekke sold a mill to Tornby.", "Brekke"),
        ("Sales at Brekke Timber AB rose.", "Brekke Timber AB"),
        ("Brekke and Tornby are listed.", ""),
        ("Timber is dear.", ""),
        ("The March figures are late.", ""),
    ],
)
def test_a_party_is_the_one_name_in_the_subject(sentence, party):
    assert party_of(sentence, {"Brekke"}) == party


def test_a_first_capital_is_a_name_only_where_the_text_shows_it():
    names = names_in("# Timber And Other Costs\n\nThe town buys timber from Brekke.")
    assert party_of("Brekke is listed.") == ""
    assert party_of("Brekke is listed.", names) == "Brekke"
    assert party_of("Timber is dear.", names) == ""


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("The Lindau baths opened in 2024. They are warm.", "The Lindau baths are warm."),
        ("The Lindau baths opened. They are warm. In 2030, their fees rose.", "In 2030, the Lindau baths' fees rose."),
        ("Brekke ships its logs by sea. Its kilns are old. It burns gas.", "Brekke burns gas."),
        ("Ada Holm founded the mill in Lindau. She retired in 2030.", "Ada Holm retired in 2030."),
        ("Brekke AB built a mill. Sales rose. The company's debt fell.", "Brekke AB's debt fell."),
        ("We buy from Brekke.\n\n## Brekke\n\nIt ships by sea.", "Brekke ships by sea."),
        ("# Our agreement with Brekke\n\n## Terms\n\nThe supplier ships by sea.", "Brekke ships by sea."),
    ],
)
def test_a_stand_in_is_replaced_by_whom_it_means(text, meant):
    assert last_of(text).text == meant


@pytest.mark.parametrize(
    "text",
    [
        "Brekke is listed. It is likely that prices will rise.",
        "Brekke is listed. It takes years to build a mill.",
        "Brekke is listed. They ship by sea.",
        "The baths are warm. It opened in 2024.",
        "Brekke bought Tornby. It ships by sea.",
        "Brekke built a kiln. It burns gas.",
        "Brekke AB bought Tornby. The company ships by sea.",
        "The mills sell stoves. They are dear.",
        "The price of gas rose. It is scarce.",
        "Officials gave them a permit. They built a hut.",
        "Ada Holm met Eva Lund. She retired in 2030.",
        "Brekke is listed. Its price rose. It is high.",
        "Brekke is listed. After Tornby was sold, it closed.",
        "Brekke is listed.\n\nIt ships by sea.",
        "- Brekke is listed.\n- It ships by sea.",
        "Few mills are listed. They ship by sea.",
        "# Our agreement with Brekke\n\nIt runs until 2035.",
        "# Our agreement with Brekke\n\nWe pay monthly.",
        "# Heating in Norway\n\nThe company ships by sea.",
        "# Our agreement with Brekke\n\nTornby AB is cheaper.\n\nThe company ships by sea.",
        "# A year with Brekke\n\nThe university bought a stove.",
        "The FASB issued a rule. The Company is studying it.",
        "Brekke ist eine Firma. Es ist nicht klein und sie ist alt.",
    ],
)
def test_no_guess_is_made_where_it_could_be_wrong(text):
    assert last_of(text) == Resolved(text[slice(*sentence_spans(text)[-1])])


def test_we_are_the_party_whose_report_it_is():
    text = "Much has changed at Brekke. We employ 40 people at our mill."
    assert last_of(text, "Brekke Annual Report 2031").text == "Brekke employs 40 people at its mill."


def test_a_guess_can_be_shown():
    assert last_of("The Lindau baths opened. They are warm.").note == "“They” is read as “the Lindau baths”."
    assert last_of("The Lindau baths opened.").note == ""


@pytest.mark.parametrize(
    ("claim", "parts"),
    [
        ("Both Brekke and Tornby dry their logs.", ["Brekke dries its logs.", "Tornby dries its logs."]),
        ("Both Brekke and Tornby use gas.", ["Brekke uses gas.", "Tornby uses gas."]),
        ("Brekke and Tornby are both listed.", ["Brekke is listed.", "Tornby is listed."]),
        ("In 2030, Ek, Bo and Ask all grew.", ["In 2030, Ek grew.", "In 2030, Bo grew.", "In 2030, Ask grew."]),
        ("Neither Ek nor Bo ships by sea.", ["Ek does not ship by sea.", "Bo does not ship by sea."]),
        ("Neither Ek nor Bo has a kiln.", ["Ek does not have a kiln.", "Bo does not have a kiln."]),
        ("Neither Ek nor Bo is listed.", ["Ek is not listed.", "Bo is not listed."]),
        ("Both the Ek and Bo baths are warm.", ["The Ek baths are warm.", "The Bo baths are warm."]),
    ],
)
def test_what_is_said_of_both_is_said_of_each(claim, parts):
    assert each_of(claim) == parts


@pytest.mark.parametrize(
    "claim",
    [
        "Both mills ship by rail and road.",
        "Both Brekke and Tornby charge the same price.",
        "Brekke and Tornby employ 900 people.",
        "Brekke buys wood and bark each year.",
        "Both public and private schools closed.",
        "Both sales and profits of Brekke rose.",
        "",
    ],
)
def test_any_other_claim_stays_whole(claim):
    assert each_of(claim) == [claim]


def test_time_grows_only_as_the_text_does():
    def seconds(times: int) -> float:
        text = "# Our agreement with Brekke\n\n" + "Brekke is listed. It ships by sea. The firm grew. " * times
        spans = sentence_spans(text.replace(". ", ".\n"))
        began = time.process_time()
        resolved(text, spans)
        return time.process_time() - began

    assert seconds(4000) < 30 * seconds(400)
