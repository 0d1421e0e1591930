import inspect
import json

import pytest
from bs4 import BeautifulSoup

from kit import Study, views
from kit.views.widget import Widget

SCREENS = [name for name in views.__all__ if name not in ("open_study", "write_page")]
MARKUP = "</script><img src=x onerror=zq7()>'\""


def drawn(study, medium="live", **view):
    return "".join(getattr(views, name)(study).html(medium, view) for name in SCREENS)


@pytest.mark.parametrize("medium", ["live", "notebook"])
def test_an_empty_study_says_how_to_fill_each_screen(study, medium):
    assert all(words in drawn(study, medium) for words in ("Drop in a database export", "Add the documents"))


def test_every_button_is_a_public_call_with_arguments_that_fit(example, monkeypatch):
    monkeypatch.setenv("AXISKIT_CHAT_URL", "set")
    example.attack()
    example.add_axis("Undo me")
    row = example.search("trained installers")["evidenceRows"][0]["evidenceId"]
    page = BeautifulSoup(drawn(example, row=row, picked=[example.sources()[0].id]), "html.parser")
    acts = [json.loads(button["data-act"]) for button in page.select("button")]
    assert len({act["call"] for act in acts}) > 40
    for act in (act for act in acts if act["call"] not in (None, "write_page")):
        signature, names = inspect.signature(getattr(Study, act["call"])), [*act["use"].split(), *act["arguments"]]
        starred = inspect.getfullargspec(inspect.unwrap(getattr(Study, act["call"]))).varargs
        signature.bind(example, **{name: "" for name in names if name != starred})
        assert all(page.select(f"[name={name}]") for name in act["use"].split())


def test_strangers_text_stays_text(study, saved, write):
    study.describe(topic=MARKUP, guess=MARKUP)
    study.add_axis(f"{MARKUP}\x07", questions=[MARKUP])
    study.import_sources(write("s.json", json.dumps([{"title": f"{MARKUP} {n}", "type": MARKUP} for n in range(9)])))
    saved("page", f"# {MARKUP}\n\nFrost {MARKUP}")
    row = study.search("frost")["evidenceRows"][0]["evidenceId"]
    study.read(row)
    study.support(row, text=MARKUP, caveat=MARKUP)
    study.add_finding(MARKUP)
    study.audit(write("r.md", f"Frost `{MARKUP}` [grew](javascript:zq7) [1].\n\n[1] https://example.org/page"))
    for text in (drawn(study, row=row), views.write_page(study).read_text(encoding="utf-8")):
        assert "zq7" in text and not BeautifulSoup(text, "html.parser").select("[onerror], [href^=javascript]")


def test_a_denied_source_shows_only_as_a_count(example):
    telling = ["consumers.example", "before and after the switch", "heated with oil"]

    def shown():
        example.search("heating bills")
        return views.write_page(example).read_text(encoding="utf-8") + json.dumps(example.packet())

    example.attack()
    before = shown()
    assert [words for words in telling if words in before] == telling
    example.edit_manifest(exclude=["consumers.example"])
    text = shown()
    assert "2 denied" in text and [words for words in telling if words in text] == []


def test_a_broken_map_shows_its_message_in_place_of_the_screen(study):
    widget = Widget(views.map_editor(study))
    (study.path / "schedule/domain-map.yaml").write_text("axes: [")
    widget.receive({}, [])
    assert "domain-map.yaml, line" in widget.html


def test_starting_over_keeps_what_was_there(example):
    example.start_over("Night ferries")
    assert (example.map().topic, example.sources()) == ("Night ferries", [])
    assert len(Study(next(example.path.glob(".replaced/*"))).map().axes) == 4
