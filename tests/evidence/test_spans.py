"""Evidence is a span: a decision is on the sentences that were shown. Everything here is invented."""

import json

import pytest

from kit import InputError, views
from kit.evidence.contract import checked
from tests.screens import buttons, press, send

COUNT = "The ferry carried 41,200 passengers in 2023."
COMMUTERS = "Most of those on board were daily commuters bound for town."
FARE = "A single fare costs 4 crowns."
CREW = "The crew numbers six on each trip."
REVIEW = f"# Review\n\n{COUNT} {COMMUTERS} {FARE} {CREW}\n"
RIVAL = "The ferry carried 12,000 passengers in 2023."
HOW_MANY = "How many passengers the ferry carried in 2023?"
WHO = "Were those on board commuters?"


@pytest.fixture
def ferry(study, saved):
    study.add_axis("Ferry", questions=[HOW_MANY, WHO])
    saved("review", REVIEW)
    return study


def opened(study, query, title="Review"):
    hit = next(hit for hit in study.hits(study.search(query)["packetId"]) if hit.title == title)
    return study.read(hit.row)


def sentence(passage, words):
    return next(row for row, text in passage.sentences.items() if text == words)


def statuses(study):
    assert checked(study.packet()).problems == []
    return {claim.text: "stale" if claim.why_stale else claim.status for claim in study.claims()}


def state_of(study, question):
    return next(row.state for row in study.questions() if row.question == question)


def proposed(study, query):
    reply = study.ask(query)
    return [answer.text for answer in reply.answers]


def test_a_changed_figure_makes_one_claim_stale_and_its_row_says_so(ferry, saved):
    row = opened(ferry, "ferry").row
    for text in (COUNT, FARE, CREW):
        ferry.support(row, text=text)
    saved("review", REVIEW.replace("41,200", "39,000").replace("# Review\n", "# Review\n\nIt was revised in May.\n"))
    assert statuses(ferry) == {COUNT: "stale", FARE: "supported", CREW: "supported"}
    assert ferry.claims()[1].quotes[0].place == "line 5"
    assert views.claims(ferry).html.count("is-stale") == 1
    saved("review", REVIEW)
    assert set(statuses(ferry).values()) == {"supported"}


@pytest.mark.parametrize(
    "old, new",
    [
        (FARE, f"Nobody believes that {FARE[0].lower()}{FARE[1:]}"),
        (FARE, f"It is false that “{FARE}” is on the sign."),
        ("4 crowns.", "4 crowns. 50 cents of that are tax.".replace(". 50", ".50")),
        ("# Review", "# Review of another ferry"),
    ],
)
def test_words_that_are_still_there_but_say_something_else_are_stale(ferry, saved, old, new):
    ferry.support(opened(ferry, "ferry").row, text=FARE)
    saved("review", REVIEW.replace(old, new))
    assert statuses(ferry) == {FARE: "stale"}


def test_lines_that_are_broken_elsewhere_change_nothing(ferry, saved):
    ferry.support(opened(ferry, "ferry").row, text=FARE)
    saved("review", REVIEW.replace("fare costs", "fare\ncosts"))
    assert statuses(ferry) == {FARE: "supported"}


def test_a_claim_on_two_sentences_rests_on_both_and_not_on_the_one_between(ferry, saved):
    claim = "The ferry carried 41,200 passengers, and a single fare costs 4 crowns."
    tie = ferry.support(opened(ferry, "ferry").row, text=claim, insist="Both are there.")
    assert tie.quotes[0].text == f"{COUNT} […] {FARE}"
    saved("review", REVIEW.replace("commuters", "tourists"))
    assert statuses(ferry) == {claim: "supported"}
    saved("review", REVIEW.replace("4 crowns", "5 crowns"))
    assert statuses(ferry) == {claim: "stale"}


def test_a_figure_that_was_worked_out_rests_on_all_of_its_passage(ferry):
    row = opened(ferry, "ferry").row
    assert ferry.support(row, text="Fares brought in 164,800 crowns.", insist="Count times fare.").row == row


def test_other_decisions_outlast_a_changed_figure(ferry, saved):
    saved("rival", "# Rival\n\nA single fare costs 9 crowns.")
    ferry.edit_document(ferry.documents()[0].id, title="Annual review")
    review = opened(ferry, "ferry", "Annual review")
    ferry.support(review.row, text=FARE)
    rival = opened(ferry, "fare", "Rival")
    conflict = ferry.conflict([review.row, rival.row], "The fare")
    ferry.resolve(conflict, "The price list says 9.", winner=rival.row)
    ferry.reject(sentence(review, CREW), "It counts one shift.")
    ferry.dismiss_answer(ferry.ask(WHO).answers[0].id)

    saved("review", REVIEW.replace("41,200", "39,000"))
    assert ferry.documents()[0].title == "Annual review"
    assert proposed(ferry, "The crew numbers how many?") == proposed(ferry, WHO) == []
    assert proposed(ferry, "What does a single fare cost?") == ["A single fare costs 9 crowns."]
    assert statuses(ferry) == {FARE: "unsupported"} and ferry.conflicts()[0].state == "settled"
    assert proposed(ferry, HOW_MANY) == [COUNT.replace("41,200", "39,000")]


def test_a_title_does_not_pass_to_another_text_at_the_same_address(ferry, saved):
    ferry.edit_document(ferry.documents()[0].id, title="Annual review")
    assert saved("review", "# Timetable\n\nBoats leave hourly.").title == "Timetable"


def test_a_proposed_sentence_can_be_accepted_after_its_neighbour_changed(ferry, saved):
    answer = ferry.ask(WHO).answers[0]
    saved("review", REVIEW.replace("41,200", "39,000"))
    assert state_of(ferry, WHO) == "found but unread"
    ferry.accept_answer(answer.id)
    assert statuses(ferry) == {COMMUTERS: "supported"} and state_of(ferry, WHO) == "answered"


def test_a_rejected_passage_stays_rejected_but_for_the_sentence_that_changed(ferry, saved):
    ferry.reject(opened(ferry, "ferry").row, "Unaudited.")
    saved("review", REVIEW.replace("41,200", "39,000"))
    assert proposed(ferry, WHO) == [] and proposed(ferry, HOW_MANY) == [COUNT.replace("41,200", "39,000")]


def test_two_sentences_of_one_paragraph_can_be_in_conflict(study, saved):
    saved("review", f"# Review\n\n{COUNT} {CREW} {RIVAL}")
    passage = opened(study, "ferry")
    for text in (COUNT, CREW):
        study.support(passage.row, text=text)
    screen = views.search(study)
    send(screen, pick=[passage.row])
    sides = [sentence(passage, COUNT), sentence(passage, RIVAL)]
    assert all(screen.html.count(f'value="{side}"') > 1 for side in sides)
    conflict = study.conflict(sides, "The count")
    assert statuses(study) == {COUNT: "conflicted", CREW: "supported"}
    with pytest.raises(InputError, match="choose which"):
        study.resolve(conflict, "Which one?", winner=passage.row)
    study.resolve(conflict, "The first is a typo.", winner=sides[1])
    assert statuses(study) == {COUNT: "unsupported", CREW: "supported"}
    with pytest.raises(InputError, match="share no sentence"):
        study.conflict([passage.row, sides[0]], "41,200 passengers")


@pytest.mark.parametrize(
    "claim", ["Most were commuters.", "Most passengers were commuters.", "Most ferry passengers were commuters."]
)
def test_a_conflict_on_a_count_leaves_the_rest_of_its_paragraph_alone(ferry, saved, claim):
    saved("rival", f"# Rival\n\n{RIVAL}")
    ferry.ask(HOW_MANY)
    rows = [opened(ferry, "ferry", title).row for title in ("Review", "Rival")]
    conflict = ferry.conflict(rows, "The passenger count")
    ferry.support(rows[0], text=claim, question=WHO, insist="It says so.")
    assert [side.text for side in ferry.conflicts()[0].sides] == [COUNT, RIVAL]
    assert (state_of(ferry, HOW_MANY), state_of(ferry, WHO)) == ("disputed", "answered")
    assert [each.state for each in ferry.evidence_status() if each.title == "Rival"] == ["conflicted"]
    assert [each.axis_label for each in ferry.evidence_status() if each.title == "Rival"] == ["Ferry"]
    ferry.resolve(conflict, "The tickets say so.", winner=rows[1])
    assert statuses(ferry) == {claim: "supported"}
    assert [answer.text for answer in ferry.questions()[-2].proposed] == [RIVAL]
    assert {source.state for source in ferry.evidence_status() if source.title == "Review"} == {"claim-supported"}


def test_both_stand_reaches_the_answer_and_the_settled_conflict_shows_it(ferry, saved):
    saved("rival", f"# Rival\n\n{RIVAL}")
    rows = [opened(ferry, "ferry", title).row for title in ("Review", "Rival")]
    ferry.support(rows[0], text=COUNT, question=HOW_MANY)
    ferry.support(rows[0], text=CREW)
    ferry.resolve(ferry.conflict(rows, "The passenger count"), "One counts trips.", both_stand=True)
    answers = ferry.export("claims.md").read_text(encoding="utf-8")
    assert answers.count("One counts trips.") == 1
    assert answers.index(COUNT) < answers.index("both stand") < answers.index(CREW)
    html = views.claims(ferry).html
    assert html.count(" checked>") == 2 and "divergence" not in html

    ferry.edit_manifest(exclude=["*/rival"])
    assert "One counts" not in ferry.export("brief.md").read_text(encoding="utf-8") + json.dumps(ferry.packet())


def test_rejecting_warns_of_the_claims_on_it_and_can_be_taken_back_on_the_screen(ferry, notices):
    passage = opened(ferry, "ferry")
    ferry.support(passage.row, text=FARE)
    screen = views.search(ferry)
    send(screen, pick=[passage.row])
    assert f"may lose support if you reject it: “{FARE}”" in screen.html
    ferry.reject(passage.row, "Unaudited.")
    assert notices[-1] == f"“{FARE}” rested on it."
    assert statuses(ferry) == {FARE: "unsupported"} and ferry.claims()[0].why_lost == "Unaudited."
    assert [source.state for source in ferry.evidence_status()] == ["direct-read"]
    press(views.search(ferry), "Take it back")
    assert statuses(ferry) == {FARE: "supported"}
    assert "Unaudited" not in ferry.export("brief.md").read_text(encoding="utf-8")


def test_a_new_tie_takes_one_sentence_out_of_a_rejection(ferry):
    passage = opened(ferry, "ferry")
    ferry.support(passage.row, text=CREW)
    ferry.reject(passage.row, "Unaudited.")
    ferry.support(passage.row, text=FARE)
    assert statuses(ferry) == {CREW: "unsupported", FARE: "supported"} and proposed(ferry, HOW_MANY) == []
    assert proposed(ferry, "What does a single fare cost?") == [FARE]
    with pytest.raises(InputError, match="was rejected"):
        ferry.support(passage.row, text=f"{FARE} {CREW}", by="agent:desk")


def test_a_document_counts_under_each_axis_that_it_supports(ferry):
    passage = opened(ferry, "ferry")
    money = ferry.add_axis("Money")
    ferry.support(passage.row, text=COUNT, question=HOW_MANY)
    ferry.support(passage.row, ferry.add_claim(FARE, axis=money.id).id)
    states = [(source.axis_label, source.state) for source in ferry.evidence_status()]
    assert states == [("Ferry", "claim-supported"), ("Money", "claim-supported")]
    html = " ".join(views.evidence_status(ferry).html.split())
    assert (
        "1 of 1 source in scope" in html and "Money" not in html.partition("No source at all")[2].partition("</p>")[0]
    )
    assert ferry.flow()[-1].sources == 1


def test_a_false_contradiction_is_dismissed_with_one_press(ferry, saved):
    ferry.support(opened(ferry, "ferry").row, text=COUNT, question=HOW_MANY)
    saved("rival", f"# Rival\n\nIt is another ferry. {RIVAL}")
    (against,) = ferry.counter_evidence()
    assert RIVAL in ferry.export("brief.md").read_text(encoding="utf-8")
    press(views.claims(ferry), "Not a conflict")
    saved("rival", f"# Rival\n\nIt is a second ferry. {RIVAL}")
    assert ferry.counter_evidence() == [] and RIVAL not in ferry.export("brief.md").read_text(encoding="utf-8")
    ferry.not_a_conflict(against.row, against.claim, undo=True)
    assert len(ferry.claims()[0].contradictions) == 1


def test_the_question_of_a_search_is_carried_into_support(ferry):
    answer = ferry.ask("commuters", question=WHO).answers[0]
    screen = views.search(ferry)
    press(screen, "Read in place")
    send(screen, pick=[answer.row])
    assert f" selected>{WHO}<" in screen.html


def test_support_takes_a_chosen_claim_or_a_typed_one_and_never_drops_either(ferry):
    row = opened(ferry, "ferry").row
    chosen = ferry.add_claim(FARE).id
    with pytest.raises(InputError, match="not both"):
        ferry.support(row, chosen, text=CREW)
    assert statuses(ferry) == {FARE: "unsupported"}


def test_a_proposed_sentence_has_the_insist_button_that_its_message_offers(ferry):
    answer = ferry.ask(HOW_MANY).answers[0]
    with pytest.raises(InputError, match="or insist"):
        ferry.accept_answer(answer.id, text=RIVAL)
    for screen in (views.search(ferry), views.questions(ferry)):
        assert {"answer": answer.id} in [act["arguments"] for words, act in buttons(screen.html) if words == "Insist"]
    press(views.questions(ferry), "Insist", text=RIVAL, insist="See the erratum.")
    assert statuses(ferry) == {RIVAL: "supported"}


def test_a_search_for_doubts_is_not_called_no_search(ferry):
    ferry.accept_answer(ferry.ask(HOW_MANY).answers[0].id)

    def missing():
        return " ".join(next(row.missing for row in ferry.questions() if row.question == HOW_MANY))

    assert "has not been looked for" in missing()
    ferry.search_questions(HOW_MANY)
    assert "has not been looked for" not in missing() and "Doubts were searched for" in missing()
    assert "No search was made for evidence" not in ferry.export("claims.md").read_text(encoding="utf-8")
    ferry.counter_evidence()
    assert missing() == "One source only."


@pytest.mark.parametrize("suffix", [".0", ".5", ".x", "."])
def test_a_sentence_that_the_passage_lacks_is_refused(ferry, suffix):
    with pytest.raises(InputError, match="no search has found"):
        ferry.reject(opened(ferry, "ferry").row + suffix, "Why not.")


@pytest.mark.parametrize("claim", ["In 2023 most of those on board were commuters.", "That made 164,800 crowns."])
def test_a_tie_takes_back_no_rejection_of_a_neighbour(ferry, claim):
    passage = opened(ferry, "ferry")
    ferry.reject(sentence(passage, COUNT), "Retracted.")
    row = sentence(passage, COMMUTERS) if "commuters" in claim else passage.row
    with pytest.raises(InputError, match=r"also rests on “The ferry carried.*rejected: Retracted"):
        ferry.support(row, text=claim, insist="It follows.")
    assert statuses(ferry) == {} and proposed(ferry, HOW_MANY) == []


def test_a_conflict_takes_in_the_figure_that_is_at_odds(study, saved):
    count = "The ferry carried 41,200 people."
    saved("review", f"# Review\n\nPassenger numbers grew again. {count} {FARE}")
    saved("rival", "# Rival\n\nThe ferry carried 12,000 people.")
    rows = [opened(study, "ferry", title).row for title in ("Review", "Rival")]
    for text in (count, FARE):
        study.support(rows[0], text=text)
    study.conflict(rows, "Passenger numbers")
    assert statuses(study) == {count: "conflicted", FARE: "supported"}


@pytest.mark.parametrize("claim", ["The Aurora carries 300 passengers.", "It carries 300 passengers."])
def test_a_claim_is_stale_when_the_sentence_before_names_another_subject(study, saved, claim):
    text = "# Review\n\nThe Aurora was built in 1998. It carries 300 passengers."
    saved("review", text)
    study.support(opened(study, "Aurora").row, text=claim, insist="It says so.")
    saved("review", text.replace("1998", "1999"))
    assert statuses(study) == {claim: "supported"}
    saved("review", text.replace("It carries", "The Borealis came in 2005. It carries"))
    assert statuses(study) == {claim: "stale"}


def test_a_rejection_does_not_pass_to_the_same_words_in_another_section(study, saved):
    text = f"# North\n\n{FARE}\n\n# South\n\n{FARE} {CREW}"
    saved("review", text)
    north, south = sorted(study.hits(study.search("fare")["packetId"]), key=lambda hit: hit.line)
    study.reject(north.row, "The northern fare is outdated.")
    study.support(study.read(south.row).row, text=FARE)
    saved("review", text.replace("4 crowns", "5 crowns", 1))
    assert statuses(study) == {FARE: "supported"}


def test_marks_of_notes_and_omissions_are_no_change(study, saved):
    quotation = "The captain said that the pier […] is unsafe in winter."
    text = f"# Review\n\n{COUNT}¹ {FARE}\n\n# Pier\n\n{quotation}"
    saved("review", text)
    study.support(opened(study, "ferry").row, text=f"{COUNT} {FARE}", insist="It says so.")
    study.reject(opened(study, "captain").row, "Hearsay.")
    saved("review", f"{text}\n\n# Later\n\nIt was revised.")
    assert set(statuses(study).values()) == {"supported"} and study.search("captain")["evidenceRows"] == []


def test_an_open_conflict_with_a_denied_side_still_holds_a_sound_packet(ferry, saved):
    saved("rival", f"# Rival\n\n{RIVAL}")
    rows = [opened(ferry, "ferry", title).row for title in ("Review", "Rival")]
    ferry.support(rows[0], text=FARE)
    ferry.conflict(rows, "Whether 12,000 is the passenger count")
    ferry.edit_manifest(exclude=["*/rival"])
    assert (statuses(ferry), ferry.outcome().verdict) == ({FARE: "supported"}, "HOLD")
    assert "12,000" not in json.dumps(ferry.packet())
