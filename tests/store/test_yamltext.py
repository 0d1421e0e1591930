"""An edit changes its value and nothing else, however the file was typed."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kit.store.yamlfile import parse
from kit.store.yamltext import rearranged, updated

TYPED = [
    "# top\naxes:  # list\n# one\n- id: a  # beside\n  questions:\n  - x  # x\n    # under x\n  # over y\n  - y\n"
    "  # last of a\n\n# two\n- id: b\n  scope: |\n    long\n    # text\n  questions: [x, 'z # text']  # flow\nend: 1",
    "axes:\n    - id: a\n      questions:\n        - x\n        # under\n      scope:\n    # two\n    - {id: b}  # b\n",
    "axes: [\n  {id: a, questions: [x,  # x\n    y]},  # a\n  {id: b, questions: x}  # b\n]\n",
    "axes:\n- id: a\n  questions: &shared-list\n  - x  # x\n  - y\n- id: b\n  questions: *shared-list  # b\n",
    "usual: &u {scope: all}\naxes:\n- <<: *u  # merged\n  id: a\n  questions: [\n    x,  # x\n    y]\n-\n  id: 한글\n",
    json.dumps({"axes": [{"id": "a", "questions": ["x", "y"]}, {"id": "b"}]}, indent=1),
]
words = st.sampled_from(["x", "y", "no", "010", "Why?", "a: b", "a # b", "two\nlines", "- c", "😀 한", "[d]", " e "])
position = st.integers(0, 1)
edits = st.tuples(position, st.sampled_from(["questions", "scope", "new"]), words | st.lists(words, max_size=4))


def comments(text):
    tokens = [token for token in yaml.scan(text, yaml.CBaseLoader) if isinstance(token, yaml.ScalarToken)]
    for token in reversed(tokens):
        text = text[: token.start_mark.index] + "\n" + text[token.end_mark.index :]
    return {line[line.index("#") :] for line in text.splitlines() if "#" in line}


@pytest.mark.parametrize("typed", TYPED)
@given(st.lists(edits | st.none(), min_size=1, max_size=5))
def test_any_edits_give_their_values_and_keep_every_comment(typed, steps):
    text = typed
    expected = parse(text)
    for step in steps:
        if step:
            text = updated(text, ["axes", step[0]], {step[1]: step[2]})
            expected["axes"][step[0]][step[1]] = step[2]
        else:
            text = rearranged(text, "axes", lambda entries: entries[::-1])
            expected["axes"].reverse()
        assert parse(text) == expected
        assert comments(text) == comments(typed)
        assert yaml.safe_load(text)


@pytest.mark.parametrize("typed", ["", "# only this\n", "a:\n", "a: {}\n", "a:\n  b:  # later\n", "{c: 1}"])
def test_a_missing_mapping_is_made(typed):
    text = updated(typed, ["a", "b"], {"prefer": ["x"], "avoid": []})
    assert yaml.safe_load(text)["a"] == {"b": {"prefer": ["x"], "avoid": []}}
    assert comments(text) == comments(typed)
