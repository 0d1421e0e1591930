import random

import pytest
import yaml

from kit import InputError, Study
from kit.plan.map.domain_map import parse_map
from kit.store.yamlfile import as_plain_yaml

TYPED = """# agreed with the client
title: Heat pumps
owner: desk 4
Axes:
  # the first
  - id: costs
    Label: Costs   # in crowns
    Priority: High
    questions: Who pays?
    budget: 12
  # the second
  - {label: Noise, search_terms: [fan]}
"""


@pytest.fixture
def file(study):
    path = study.path / "schedule/domain-map.yaml"
    path.write_text(TYPED)
    return path


def test_a_typed_map_reads_as_a_clean_one(study, file):
    plan = study.map()
    assert plan.topic == "Heat pumps"
    assert [(a.id, a.priority, a.questions) for a in plan.axes] == [
        ("costs", "high", ["Who pays?"]),
        ("noise", "medium", []),
    ]


def test_edits_keep_comments_and_unknown_keys_and_can_be_undone(study, file):
    study.edit_axis("costs", label="no", questions=["Who pays?", "010"])
    study.add_axis("Grid", priority="low")
    study.move_axis("noise", 0)
    study.set_policy(prefer=["papers"], avoid=["deals.example"])
    text = file.read_text()
    assert all(kept in text for kept in ("# agreed", "# in crowns", "owner: desk 4", "budget: 12"))
    assert text.index("# the second") < text.index("Noise") < text.index("# the first")
    costs = yaml.safe_load(text)["Axes"][1]
    assert (costs["Label"], costs["questions"]) == ("no", ["Who pays?", "010"])
    for _ in range(4):
        study.undo()
    assert file.read_text() == TYPED


def test_a_map_that_changed_meanwhile_is_not_overwritten(study, file):
    revision = study.map().revision
    file.write_text(TYPED + "# later\n")
    with pytest.raises(InputError, match="changed since"):
        study.remove_axis("costs", revision=revision)
    assert file.read_text() == TYPED + "# later\n"


def test_a_fault_names_file_line_and_fix(study, file, axiskit):
    file.write_text(TYPED.replace("High", "urgent"))
    message = axiskit("schedule", study.path, "--phase", "source-scout", status=2).stderr
    assert 'domain-map.yaml, line 8: axis "costs" has priority "urgent". Use critical' in message


def test_a_refused_edit_names_its_field(study, file):
    with pytest.raises(InputError) as refused:
        study.edit_axis("costs", priority="urgent")
    assert (refused.value.field, file.read_text()) == ("priority", TYPED)


def test_an_emptied_map_can_be_filled_again(study):
    for axis in study.map().axes:
        study.remove_axis(axis.id)
    study.add_template("market")
    assert len(study.map().axes) == 6


@pytest.mark.parametrize("template", ["general", "market", "policy", "technology", "literature review"])
def test_every_starter_map_passes_on_condition(tmp_path, template):
    study = Study.create(tmp_path / "s", "한랭지 히트펌프", template=template)
    assert "논란과 실패" in [axis.label for axis in study.map().axes]
    assert study.attack().verdict == "conditional_pass"


COMMENTED = """axes:
# about costs
- id: costs
  questions:
  - Who pays?  # beside the first
    # under the first
  - How much?  # beside the last
  # under the last

# about noise
- id: noise
  questions: [How loud?]  # beside the list
  # the end of noise
# the end
"""


def test_a_reworded_question_keeps_the_comments_beside_and_below_it(study, file):
    file.write_text(COMMENTED)
    study.edit_axis("costs", questions=["Who pays for it?", "How much is it?"])
    assert file.read_text() == COMMENTED.replace("Who pays?", "'Who pays for it?'").replace(
        "How much?", "'How much is it?'"
    )


def test_a_new_question_and_a_new_key_go_above_the_next_axiss_comment(study, file):
    file.write_text(COMMENTED)
    study.edit_axis("costs", questions=["First?", "Who pays?", "How much?"], scope="Homes")
    expected = COMMENTED.replace("  - Who", "  - First?\n  - Who").replace(
        "  # under the last", "  scope: Homes\n  # under the last"
    )
    assert file.read_text() == expected


def test_a_moved_axis_takes_its_own_comments_and_no_others(study, file):
    file.write_text(COMMENTED)
    study.move_axis("noise", 0)
    lines = COMMENTED.splitlines(keepends=True)
    assert file.read_text() == "".join([lines[0], *lines[8:13], *lines[1:8], lines[13]])


def test_the_history_grows_with_the_edits_and_not_with_the_map(study, file):
    def history_of(axes):
        history = study.path / "logs/map-history.jsonl"
        history.unlink(missing_ok=True)
        typed = "axes:\n" + "".join(f"- id: a{n}\n  priority: low\n  scope: S{n}\n" for n in range(axes))
        file.write_text(typed)
        for n in range(5):
            study.edit_axis(f"a{n}", priority="high")
            study.move_axis(f"a{n}", axes)
        size = history.stat().st_size
        for _ in range(10):
            study.undo()
        assert file.read_text() == typed
        return size

    assert history_of(300) < 1.2 * history_of(30)


TABBED = "axes:\n\t- id: costs\n\t\tquestions:\n\t\t\t- Who pays?\n\t- id: noise\n"
SPACED = TABBED.replace("\t", "  ")


@pytest.mark.parametrize(
    "text",
    [
        TABBED,
        SPACED.replace("  ", "\xa0\xa0"),
        f"```\n{SPACED}",
        f"Here is the map:\n```yaml\n{TABBED}```\n\n- Add more?\n",
    ],
)
def test_a_pasted_map_is_read_and_can_be_edited(study, file, text):
    file.write_text(text, encoding="utf-8")
    study.edit_axis("noise", priority="low")
    axes = yaml.safe_load(file.read_bytes())["axes"]
    assert axes == [{"id": "costs", "questions": ["Who pays?"]}, {"id": "noise", "priority": "low"}]
    assert ("Add more?" in text) == ("# - Add more?" in file.read_text())


def test_keys_above_a_pasted_block_are_kept(study, file):
    file.write_text(f"topic: Frost\n```yaml\n{SPACED}```\n")
    assert (study.map().topic, len(study.map().axes)) == ("Frost", 2)


def test_tabs_among_spaces_are_named_with_their_line(study, file):
    file.write_text(SPACED + "\tlabel: Noise\n")
    with pytest.raises(InputError, match="line 6: this line is indented with a tab"):
        study.map()


def test_a_damaged_map_gives_axes_or_a_message():
    chance = random.Random(0)
    pieces = ["```\n", "\t", "\xa0", "\n", "- ", ": ", "&a ", "*a", "<<: ", "? ", "[", "{", '"', "\0", "\u2028", "!"]
    refusals = []
    for _ in range(300):
        text = f"A map:\n```yaml\n{TABBED}```\n"
        for piece in chance.choices(pieces, k=2):
            place = chance.randrange(len(text))
            text = text[:place] + piece + text[place:]
        plain = as_plain_yaml(text)
        assert plain.count("\n") == text.count("\n")
        try:
            assert all(axis.id for axis in parse_map(plain).axes)
        except InputError as error:
            refusals.append(error)
    assert 0 < len(refusals) < 300


def test_an_axis_takes_named_fields_and_keys_of_ones_own_and_none_clears_one(study):
    study.add_axis("Noise", priority=90, scope="At night", questions="How loud?", owner="desk 4")
    study.edit_axis("noise", scope=None, search_terms=("hum",), owner="desk 5")
    axis = study.map().axis("noise")
    assert (axis.priority, axis.scope, axis.questions) == ("90", "", ["How loud?"])
    assert (axis.search_terms, axis.owner) == (["hum"], "desk 5")
