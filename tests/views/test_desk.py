"""Deciding by key in real JupyterLab, in the window of a small laptop. The report is invented."""

from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from kit import Study
from kit.audit.decisions import DECISIONS
from tests.lab import jupyter_lab, look
from tests.worked import BOTH, CELL, FARE, FOG, SHARE, add_the_report

pytestmark = pytest.mark.browser

CELLS = [
    f"import sys\nsys.path.append({str(Path(__file__).parents[2])!r})",
    "from tests.worked import give_the_verdicts\ngive_the_verdicts()",
    "from kit import views\nviews.review(views.open_study())",
]


@pytest.fixture
def lab(tmp_path):
    study = Study.create(tmp_path / "study", "The night ferry")
    add_the_report(study, tmp_path)
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python", "language": "python"}
    (study.path / "notebooks").mkdir()
    nbformat.write(notebook, study.path / "notebooks/desk.ipynb")
    with jupyter_lab(study.path, tmp_path) as opened:
        opened.study = study
        opened.page.set_viewport_size({"width": 1280, "height": 720})
        opened.run("desk")
        opened.screens.locator(".desk").evaluate("desk => desk.scrollIntoView({block: 'center'})")
        yield opened


def recorded(lab):
    return [(event.text, getattr(event, "verdict", "taken back")) for event in DECISIONS.read(lab.study)]


def key(lab, letter, opens):
    lab.page.keyboard.press(letter)
    lab.settle()
    expect(lab.screens.locator(".claim")).to_have_text(opens)


def test_a_key_decides_and_opens_the_next_claim_with_its_place_in_sight(lab):
    desk = lab.screens.locator(".desk")
    lab.text("Click here to use the keys").click()
    for part in desk.locator(".claim, .working, .verdicts, [data-rank]").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    desk.locator(".sheet").click(position={"x": 300, "y": 5})
    expect(desk.locator("[data-rank]").first).not_to_be_in_viewport()
    lab.button("1,600").click()
    expect(desk.locator(".lit")).to_have_attribute("title", "Elm, Riders in 2030: 1,600")
    expect(desk.locator(".lit")).to_be_in_viewport(ratio=0.99)
    desk.locator(".lit").click()
    look(lab.page, "desk-working")

    key(lab, "c", opens=BOTH)
    expect(desk.locator(".head")).to_contain_text("4 left")
    expect(desk.locator(".note .tag")).to_have_text("contradicted")
    for mark in desk.locator("[data-rank]").all():
        expect(mark).to_be_in_viewport(ratio=0.99)
    look(lab.page, "desk-two-sources")
    key(lab, "n", opens=FOG)
    key(lab, "u", opens=CELL)
    key(lab, "z", opens=FOG)
    key(lab, "s", opens=CELL)
    key(lab, "p", opens=FARE)
    look(lab.page, "desk-prose")
    assert recorded(lab) == [
        (SHARE, "contradicted"),
        (FOG, "unsupported"),
        (FOG, "taken back"),
        (FOG, "supported"),
        (CELL, "partial"),
    ]


def test_no_key_decides_by_accident_or_reaches_jupyter(lab):
    keyboard = lab.page.keyboard
    lab.field("Private note").click()
    keyboard.type("such a puzzle")
    key(lab, "Enter", opens=SHARE)
    keyboard.type("m1abddx")
    key(lab, "Control+c", opens=SHARE)
    lab.screens.locator(".desk").evaluate("desk => desk.closest('.axiskit').scrollIntoView()")
    key(lab, "s", opens=SHARE)  # It was out of sight, so the key only brings it back.
    assert not recorded(lab)

    # A Korean keyboard's key in the place of U, twice before the kernel can answer.
    twice = """() => [1, 2].forEach(() => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key: "ㅕ", code: "KeyU", bubbles: true })))"""
    lab.page.evaluate(twice)
    lab.settle()
    keyboard.down("n")
    lab.settle()
    keyboard.down("n")  # It is held.
    key(lab, "Shift", opens=FOG)
    assert [(event.verdict, event.note) for event in DECISIONS.read(lab.study)] == [("unsupported", "such a puzzle")]
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(len(CELLS))

    lab.press("Confirm together (4)")
    lab.field(CELL).uncheck()
    look(lab.screens.locator("[data-key^='read off']"), "read-off")
    lab.press("Confirm the ticked ones")
    assert recorded(lab)[1:] == [(BOTH, "supported"), (FOG, "supported"), (FARE, "supported")]
    expect(lab.screens.locator(".note")).to_contain_text("Confirmed 3 claims")
    look(lab.page, "confirmed")
