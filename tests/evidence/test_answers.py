"""Every document here is invented."""

import json

import pytest
from jsonschema import Draft202012Validator

from kit import InputError, check_packet, views
from kit.evidence.quotes import as_read, without_markers
from kit.text.sentences import statements
from tests.pdfs import column, pdf
from tests.screens import press

WAIT = "How long is the wait for an installer?"
ABSTRACT = "We followed 80 homes. Defrost cycles lowered seasonal efficiency by 7%."


def standing(study, question):
    return next(row for row in study.questions() if row.question == question)


def excerpts(packet):
    return [row["content"]["excerpt"] for row in packet["evidenceRows"]]


@pytest.fixture
def asked(study, saved):
    study.add_axis("Installers", questions=[WAIT])
    saved("guild", "# Survey\n\nThe guild has 46 members. The wait for an installer is long, at five months [12].")
    return study.ask(WAIT).answers[0]


def test_nothing_is_supported_until_a_proposal_is_accepted(study, asked):
    assert (asked.url, asked.place, asked.before) == (
        "https://example.org/guild",
        "line 3",
        "The guild has 46 members.",
    )
    assert (standing(study, WAIT).state, study.claims()) == ("found but unread", [])
    study.accept_answer(asked.id)
    question = standing(study, WAIT)
    assert [claim.text for claim in question.claims] == ["The wait for an installer is long, at five months."]
    assert (question.state, question.sources, question.proposed) == ("answered", 1, [])
    assert "One source only." in question.missing and "one source only" in views.questions(study).html
    study.untie(asked.row, question.claims[0].id)
    assert standing(study, WAIT).proposed == [asked]


def test_own_words_that_the_judge_disputes_are_not_saved(study, asked):
    with pytest.raises(InputError, match="five"):
        study.accept_answer(asked.id, text="The wait for an installer is long, at nine months.")
    with pytest.raises(InputError, match="no answer"):
        study.accept_answer("a0")
    assert study.claims() == []


def test_a_sentence_that_is_turned_down_makes_way_and_can_still_be_accepted(study, saved, asked):
    study.dismiss_answer(asked.id)
    assert standing(study, WAIT).state == "searched and not found"
    saved("town", "In town the wait for an installer is not long.")
    assert "Sources came in after it was last searched." in standing(study, WAIT).missing
    press(views.questions(study), "Propose others")
    assert [answer.url for answer in study.answers(study.searches()[-2].id).answers] == ["https://example.org/town"]
    study.accept_answer(asked.id)
    with pytest.raises(InputError, match="a claim already"):
        study.dismiss_answer(asked.id)


def test_an_answer_that_may_not_be_used_is_found_but_excluded(study, asked):
    study.edit_manifest(include=["elsewhere.example"])
    assert standing(study, WAIT).state == "found but excluded"
    assert study.ask(WAIT).answers == [] and standing(study, WAIT).state == "found but excluded"


def test_answers_come_from_different_sources_and_authority_hides_none(study, saved):
    study.edit_manifest(max_rows=1)
    saved("ministry", "An installer must hold a licence, and wait for its renewal.", authority="official")
    for name in "abcd":
        text = f"In district {name}{name} the wait for an installer is long.\n\n# More\n\nThe installer wait grew long."
        saved(name, text.replace("grew", f"in {name}{name} grew"), authority="secondary")
    reply = study.ask(WAIT)
    assert len({answer.source for answer in reply.answers}) == 3 and reply.answers[0].authority == "secondary"
    assert [hit.authority for hit in study.hits(reply.search)] == ["official"]
    html = views.search(study).html
    assert html.index("authority: secondary") < html.index("authority: official")
    study.accept_answer(reply.answers[0].id)
    assert study.claims()[0].status == "supported"


@pytest.mark.model
def test_the_model_says_no_to_a_question_on_the_topic_and_finds_an_answer_in_other_words(study, saved, axiskit):
    warranty = "How long is the warranty on a heat pump?"
    maker = "Who founded the maker of the heat pump?"
    study.add_axis("Own", questions=[warranty, maker])
    saved("trial", "# Heat pump trial\n\nThe heat pumps ran for two winters. Buyers paid 9,000 crowns for a heat pump.")
    assert excerpts(study.search(maker)) and standing(study, maker).state == "searched and not found"
    assert "Nothing here answers this" in views.search(study).html
    assert excerpts(study.search(warranty)) and all(each.doubtful for each in standing(study, warranty).proposed)
    assert "No passage clearly answers this" in views.search(study).html
    assert axiskit("ask", study.path, warranty, "--json").json["answers"] == []
    best = axiskit("ask", study.path, "What does a heat pump cost?", "--json").json["answers"][0]
    assert (best["text"], best["url"]) == ("Buyers paid 9,000 crowns for a heat pump.", "https://example.org/trial")
    assert "a model that read" in best["rests_on"]


def test_an_answer_in_another_language_says_what_it_rests_on(study, saved):
    saved("ko", "신청은 3월까지 받는다. 가람시의 히트펌프 보조금은 400만 원이다.")
    answer = study.ask("가람시의 히트펌프 보조금은 얼마인가?").answers[0]
    assert "400만 원" in answer.text and "no model checked" in answer.rests_on


def test_a_plain_search_proposes_nothing(study, asked):
    assert study.answers(study.search("installer wait")["packetId"]) is None


def test_questions_and_hits_follow_each_change_of_the_map_and_each_search(study, saved):
    saved("guild", "The wait for an installer is long.")
    assert WAIT not in [row.question for row in study.questions()] and study.hits() == []
    study.add_axis("Installers", questions=[WAIT])
    assert standing(study, WAIT).state == "never searched"
    study.ask(WAIT)
    assert (standing(study, WAIT).state, len(study.hits())) == ("found but unread", 1)


def test_every_question_is_searched_with_its_axis_and_the_topic(study):
    study.add_axis("Noise")
    study.search_questions()
    labels = {question: axis.label for axis in study.map().axes for question in axis.questions}
    assert {search.question for search in study.searches()} == labels.keys()
    for search in study.searches():
        assert labels[search.question] in search.query and search.query.lower().count("in cold climates") == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Coils freeze at dawn. They thaw fully by noon.",
            ["Coils freeze at dawn.", "Coils freeze at dawn. They thaw fully by noon."],
        ),
        ("A wrapped line\nends over here.", ["A wrapped line\nends over here."]),
        ("Why do outdoor coils freeze? In this section we describe the coils.", []),
        ("Table 2: Frost on outdoor coils, by month.", []),
        ("freeze on outdoor coils at dawn.", []),
        ("[4] A. Moss. Frost on coils. Cold Letters, 2021.", []),
    ],
)
def test_what_can_be_quoted_as_an_answer(text, expected):
    assert [text[start:end] for start, end in statements(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Moss et al. [4] saw frost [5, 6], [8].", "Moss et al. saw frost."),
        ("For coils, [7] saw it, as in [9].", "For coils, […] saw it, as in […]."),
        ("It fell by 15%, 95% CI [12, 18], on a scale [0, 1].", "It fell by 15%, 95% CI [12, 18], on a scale [0, 1]."),
        ("> 50% of 10<sup>3</sup> **coils** froze.", "> 50% of 10³ coils froze."),
    ],
)
def test_a_quote_loses_its_marks_and_none_of_its_figures(text, expected):
    assert without_markers(as_read(text)) == expected


def test_a_claim_that_is_part_of_a_sentence_is_quoted_with_all_of_it(study, saved):
    saved("town", "Frost is common. One owner says that the wait for an installer is long.")
    row = study.hits(study.search("installer wait")["packetId"])[0].row
    study.read(row)
    study.support(row, text="the wait for an installer is long.", insist="It is known.")
    brief = study.export("brief.md").read_text("utf-8")
    assert "> “One owner says that the wait for an installer is long.” [1]" in brief


def test_references_and_fragments_are_left_out_unless_a_phrase_is_quoted(study, write):
    prose = ["Defrost cycles cost the units a tenth of their output in", "the first winter, and less in the second."]
    labels = [*column("Defrost cycles", top=200), *column("10 20 30 40", left=300, top=260)]
    entry = column("[1] A. Moss. Defrost cycles. Cold Letters, 2021.")
    study.add(write("paper.pdf", pdf(column(*prose), labels, entry)))
    packet = study.search("defrost cycles")
    assert excerpts(packet) == [" ".join(prose)]
    assert {row["notes"][:16] for row in packet["fusion"]["excludedRows"]} == {"it is a list of ", "it is a header, "}
    assert "A. Moss" in excerpts(study.search('"Cold Letters" output defrost'))[0]


def test_a_sentence_with_many_long_figures_is_no_fragment(study, saved):
    counts = "Of 58,340 homes, 18,510 (31.7%) burn wood, 29,280 (50.2%) burn oil, and 10,550 (18.1%) have a pump."
    prose = "The homes of the valley are old, and most of them were built well before anybody thought of insulation."
    saved("census", f"# Age\n\n{prose} {prose}\n\n# Fuel\n\n{counts}")
    assert counts in excerpts(study.search("homes"))


def test_slides_are_all_fragments_and_stay_searchable(study, saved):
    saved("deck", "# Peak load\n\nJanuary peak load +18%")
    saved("paper", "Peak load rose sharply in the valley last winter.")
    assert len(excerpts(study.search("peak load"))) == 2


@pytest.fixture
def abstract(study, write):
    study.add_axis("Defrost", questions=["Do defrost cycles lower seasonal efficiency?"])
    rows = f"title,url,abstract,notes\nA trial,https://example.org/trial,{ABSTRACT},\n"
    rows += "A blog,https://example.org/blog,,I think that defrost cycles lower seasonal efficiency.\n"
    study.import_sources(write("export.csv", rows))
    (answer,) = study.ask("Do defrost cycles lower seasonal efficiency?").answers
    return answer


def test_an_abstract_is_searched_and_marked_and_a_note_is_never_quoted(study, abstract):
    assert excerpts(study.search("defrost cycles")) == [ABSTRACT] and study.documents() == []
    study.accept_answer(abstract.id)
    assert study.packet()["verification"]["verdict"] == "PASS_WITH_NOTE" and "Abstract only" in study.claims()[0].caveat
    shown = [show(study).html for show in (views.search, views.questions, views.claims)]
    written = [study.export(name).read_text(encoding="utf-8") for name in ("brief.md", "claims.md", "packet.json")]
    assert all("abstract only" in text for text in shown + written)


def test_a_full_text_takes_an_abstract_s_place_and_what_rested_on_it_stands(study, saved, abstract):
    study.accept_answer(abstract.id)
    saved("trial", "In full: defrost cycles lowered seasonal efficiency by 7%.")
    (row,) = [hit.row for hit in study.hits(study.search("defrost cycles")["packetId"])]
    assert (study.claims()[0].status, row == abstract.row) == ("supported", False)
    study.read(row)
    study.support(row, study.claims()[0].id)
    assert study.claims()[0].caveat == "" and study.questions()[-1].sources == 1


@pytest.mark.parametrize("how", ["denied", "out of scope", "rejected"])
def test_an_abstract_goes_with_its_source(study, abstract, how):
    study.accept_answer(abstract.id)
    {
        "denied": lambda: study.edit_manifest(exclude=["example.org"]),
        "out of scope": lambda: study.edit_sources([abstract.source], out_of_scope="Too old"),
        "rejected": lambda: study.mark_sources([abstract.source], rejected="Retracted"),
    }[how]()
    assert study.search("defrost cycles")["fusion"]["contributions"] == [] and study.claims()[0].status != "supported"


def test_a_duplicate_s_abstract_takes_the_place_of_a_note_and_a_report_s_words_are_no_abstract(study, write):
    study.import_sources(write("list.md", "- [A trial](https://example.org/trial) - my note on defrost cycles here."))
    study.audit(write("r.md", "Defrost cycles are very costly ([a lab](https://example.org/lab))."))
    study.import_references("r")
    assert excerpts(study.search("defrost cycles")) == []
    study.import_sources(
        write("export.ris", f"TY  - JOUR\nTI  - A trial\nUR  - https://example.org/trial\nAB  - {ABSTRACT}\nER  -\n")
    )
    assert excerpts(study.search("defrost cycles")) == [ABSTRACT]


def test_sources_with_one_site_or_one_author_are_not_independent(study, write):
    study.add_axis("Installers", questions=[WAIT])
    heads = {
        "a.example/1": "",
        "a.example/2": "",
        "j.example/1": "Ann Lee",
        "k.example/1": "Lee, Ann",
        "j.example/2": "Bo Kim",
    }
    for number, (address, author) in enumerate(heads.items()):
        text = f'---\nauthors: ["{author}"]\n---\nThe wait for an installer is long. Page {number} says so.'
        study.add(
            write(f"{number}.md", text), url=f"https://{address}", authority="official" if number else "secondary"
        )
    for hit in study.hits(study.search("installer wait")["packetId"]):
        study.read(hit.row)
        study.support(hit.row, text="The wait for an installer is long.", question=WAIT)
    question = standing(study, WAIT)
    assert (len(question.claims[0].quotes), question.sources, question.authorities) == (5, 3, {"official": 3})


def test_the_example_has_a_question_in_each_standing_and_a_table_by_source(example):
    states = [
        "answered",
        "disputed",
        "found but excluded",
        "found but unread",
        "never searched",
        "searched and not found",
    ]
    assert sorted({question.state for question in example.questions()}) == states
    table = example.sources_by_question().to_frame().pivot(index="question", columns="title", values="says")
    assert table.loc["How much does a household save on heating bills?"].dropna().tolist() == ["disputes"] * 2
    assert table.loc["Are there enough trained installers?", "Skills shortage in the heating trade"] == "supports"


@pytest.fixture
def searched(example, write):
    for number in range(30):
        write(f"saved/{number}.md", f"Heat pump {number} in the valley has a grant and an installer. " * 9)
    example.add(example.path.parent / "saved")
    for number in range(0, 30, 3):
        example.search(f"heat pump {number} in the valley")
    example.search_questions()
    return example


def test_the_compact_packet_is_small_and_earns_the_same(searched):
    whole = searched.packet()
    file = searched.export("packet.json")
    compact = json.loads(file.read_bytes())
    assert {row["evidenceId"] for row in compact["evidenceRows"]} == {hit.row for hit in searched.hits() if hit.history}
    assert 2 * len(json.dumps(compact)) < len(json.dumps(whole))
    assert (compact["claims"], compact["conflicts"]) == (whole["claims"], whole["conflicts"])
    assert (check_packet(file).verdict, check_packet(file).problems) == (whole["verification"]["verdict"], [])


def test_the_compact_packet_fits_the_published_schema(searched, shared_data):
    schema = json.loads((shared_data / "evidence-contract.schema.json").read_bytes())
    Draft202012Validator(schema).validate(searched.packet(compact=True))
