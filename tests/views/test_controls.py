"""How the controls behave in real JupyterLab. The tests share one notebook that holds every screen."""

import re
from threading import Event

import nbformat
import pytest
from playwright.sync_api import expect

from kit import Study
from tests.lab import jupyter_lab
from tests.screens import SCREENS

pytestmark = pytest.mark.browser

SETTINGS = {"ANALYST": "analyst", "EMBEDDER": "none", "JUDGE": "words", "ALLOW_PRIVATE": "1", "HOST_PAUSE": "0"}
LONG_LABEL = "Grants, loans and other public money for households in the upper valley"
IN_TABS = """
import ipywidgets
cells, seen = views.coverage(study), ipywidgets.Label()
cells.observe(lambda change: setattr(seen, "value", f"Python sees {len(change.new)}"), "selection")
first = ipywidgets.Button(description="Select two")
first.on_click(lambda _: setattr(cells, "selection", [source.id for source in study.sources()[:2]]))
ipywidgets.Tab([views.share(study), ipywidgets.VBox([cells, seen, first])], titles=["Sharing", "Cells"])
"""
CHARTS = "views.charts.flow(study) & views.charts.coverage(study).properties(width=500)"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("lab")
    with pytest.MonkeyPatch.context() as patch:
        for name, value in SETTINGS.items():
            patch.setenv(f"AXISKIT_{name}", value)
        study = Study.example(scratch / "study")
        study.add_axis(LONG_LABEL, questions=["Who gets a grant?"])
        study.attack()
        (scratch / "second.md").write_text("The trial followed 212 homes [1](https://journal.example/field-trial).")
        study.audit(scratch / "second.md")
        cells = ["from kit import views\nstudy = views.open_study()", *(f"views.{name}(study)" for name in SCREENS)]
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, [*cells, IN_TABS, CHARTS])))
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python", "language": "python"}
        (study.path / "notebooks").mkdir()
        nbformat.write(notebook, study.path / "notebooks/all.ipynb")
        with jupyter_lab(study.path, scratch) as opened:
            opened.study = study
            opened.requests = []
            opened.page.on("request", lambda request: opened.requests.append(request.url))
            opened.run("all")
            yield opened


def cell(lab, name):
    return lab.page.locator(".jp-CodeCell").nth(SCREENS.index(name) + 1)


def screen(lab, name):
    return cell(lab, name).locator(".axiskit.live")


def unfolded(lab, name, words):
    details = screen(lab, name).locator("details", has=lab.page.locator("summary", has_text=words)).first
    if not details.evaluate("details => details.open"):
        lab.unfold(words, screen(lab, name))
    return details


def table_of(lab, words):
    table = unfolded(lab, "sources", "See and correct")
    table.get_by_label("Filter by title").fill(words)
    lab.press("Filter", table)
    return table


def test_keys_stay_in_a_dropdown_or_on_a_button(lab):
    count = lab.page.locator(".jp-CodeCell").count()
    phases = unfolded(lab, "board", "another phase").get_by_label("Phase")
    phases.focus()
    lab.page.keyboard.press("d")
    expect(phases).to_have_value("drafting")
    for control in (phases, lab.button("Make the tasks")):
        control.focus()
        lab.page.keyboard.type("mabdd")
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(count)
    expect(lab.page.locator(".jp-MarkdownCell")).to_have_count(0)


def slow_double_click(lab, button):
    """The second click comes once the screen has moved on, and on the next card's button."""
    button.scroll_into_view_if_needed()
    for count in (1, 2):
        button.hover()
        lab.page.mouse.down(click_count=count)
        lab.page.mouse.up(click_count=count)
        lab.settle()


def test_a_double_click_accepts_one_proposal_and_says_so_in_its_place(lab):
    before = len(lab.study.map().axes)
    slow_double_click(lab, lab.button("Accept", screen(lab, "proposals")))
    assert len(lab.study.map().axes) == before + 1
    note = screen(lab, "proposals").locator(".note")
    expect(note).to_contain_text(f"The map has {before + 1} axes.")
    expect(note.locator("+ .card")).to_be_visible()
    lab.press("Undo", note)
    expect(note).to_contain_text(f"Took back the last edit. The map has {before} axes.")


def show_report(lab, name):
    screen(lab, "review").get_by_label("Report", exact=True).select_option(name)
    lab.press("Show", screen(lab, "review"))


def test_a_double_click_gives_one_verdict(lab):
    show_report(lab, "draft-report")
    slow_double_click(lab, screen(lab, "review").locator(".verdicts button").first)
    assert sum(not claim.machine for claim in lab.study.review("draft-report").claims) == 1


def test_the_comparison_follows_a_decision(lab):
    row = screen(lab, "reports").locator("tr", has_text="second")
    expect(row).to_contain_text("0% of 1")
    show_report(lab, "second")
    lab.press("supported", screen(lab, "review"))
    expect(row).to_contain_text("100% of 1")


def test_ticks_stay_across_pages_and_are_counted(lab):
    table = table_of(lab, "")
    ticks = table.locator("tr input")
    ticks.nth(0).check()
    ticks.nth(1).check()
    lab.press("More", table)
    ticks.nth(0).check()
    expect(table).to_contain_text("3 ticked")
    lab.press("Previous", table)
    expect(table.locator("tr input:checked")).to_have_count(2)
    table.get_by_label("Family", exact=True).select_option("patent")
    lab.press("Set on ticked", table)
    expect(table.locator(".note")).to_contain_text("Set family on 3 sources.")
    assert sum(source.family == "patent" for source in lab.study.placements()) == 3


def test_a_rejected_or_read_source_says_so_and_can_be_taken_back(lab):
    table = table_of(lab, "Frost growth on outdoor coils")
    row = table.locator("tr[data-key]").first
    row.get_by_role("checkbox").check()
    lab.press("Mark as read", table)
    expect(row.locator(".tag")).to_have_text("read")
    row.get_by_role("checkbox").check()
    table.get_by_label("Why it is ruled out").fill("Another climate")
    lab.press("Rule out", table)
    expect(row).to_contain_text(re.compile(r"ruled out\s+Another climate"))
    lab.press("Take it back in", row)
    expect(row.locator(".tag")).to_have_count(0)


def test_an_error_low_on_a_long_screen_is_in_view_beside_its_control(lab):
    table = table_of(lab, "")
    table.locator("tr input").first.check()
    reject = lab.button("Rule out", table)
    reject.evaluate("button => button.scrollIntoView({block: 'end'})")
    lab.press("Rule out", table)
    error = table.locator(".row:has([name=rejected]) + .note.error")
    expect(error).to_contain_text("the reason is empty")
    expect(error).to_be_in_viewport(ratio=1)
    lab.press("Clear the ticks", table)


def test_a_hit_far_down_the_list_opens_in_view(lab, write):
    lab.study.add(*(write(f"log-{number}.md", f"Icicles hung from unit {number}.") for number in range(10)))
    search = screen(lab, "search")
    search.get_by_label("Ask the documents").fill("icicles")
    lab.press("Search", search)
    last = search.locator(".body > .card").last.get_by_role("button", name="Read")
    assert search.locator(".body > .card").count() == 10
    last.evaluate("button => button.scrollIntoView({block: 'end'})")
    last.click()
    expect(search.locator("mark.chosen")).to_be_in_viewport()
    expect(lab.button("Support", search)).to_be_in_viewport()


def test_a_fetch_shows_progress_and_stops_while_other_screens_answer(lab, server, write):
    released = Event()
    server.routes |= {f"/{number}": lambda _: released.wait(120) and "A page on frost." for number in range(30)}
    report = write("cited.md", "".join(f"Frost grew [1]({server.url}/{number}).\n\n" for number in range(30)))
    reports = screen(lab, "reports")
    reports.get_by_label("Drop a report here").set_input_files(report)
    reports.get_by_label("Fetch the cited pages").check()
    lab.button("Audit", reports).click()
    expect(reports.get_by_role("progressbar", name="Fetching: 0 of 30")).to_be_visible()
    coverage = screen(lab, "coverage")
    coverage.get_by_label("Click a cell").select_option("Efficiency in deep cold, paper")
    expect(coverage.locator(".cell")).to_contain_text("Efficiency in deep cold, paper")
    lab.button("Stop", reports).click()
    expect(lab.button("Stopping…", reports)).to_be_visible()
    coverage.get_by_label("Click a cell").select_option("")
    expect(coverage.locator(".cell")).to_have_count(0)
    released.set()
    expect(reports.locator(".note")).to_contain_text("Stopped.")
    assert len(server.paths()) < 30
    lab.press("Audit", reports)
    expect(reports.locator(".note")).to_contain_text("Audited.")
    assert len(set(server.paths()) - {"/robots.txt"}) == 30


def test_korean_is_typed_while_the_screen_follows_another(lab):
    editor = screen(lab, "map_editor")
    editor.get_by_label("New axis").click()
    keyboard = lab.page.context.new_cdp_session(lab.page)
    keyboard.send("Input.imeSetComposition", {"text": "보조그", "selectionStart": 3, "selectionEnd": 3})
    lab.study.add_axis("소음")
    lab.page.evaluate("new BroadcastChannel('axiskit').postMessage('changed')")
    # The still is sent after the live screen, so that one has come too.
    expect(cell(lab, "map_editor").locator(".still")).to_contain_text("소음")
    keyboard.send("Input.insertText", {"text": "보조금"})
    lab.page.keyboard.press("Enter")
    expect(editor.locator(".note")).to_contain_text("Added “보조금”.")
    expect(screen(lab, "coverage").locator("svg").get_by_text("보조금")).to_be_visible()
    assert [axis.label for axis in lab.study.map().axes[-2:]] == ["소음", "보조금"]


def test_a_sentence_and_a_cluster_are_reached_by_keyboard(lab):
    show_report(lab, "draft-report")
    sentence = screen(lab, "review").locator(".sentence", has_text="Customers usually queue")
    sentence.press("ArrowUp")
    expect(sentence).not_to_be_focused()
    lab.page.keyboard.press("ArrowDown")
    lab.page.keyboard.press("Enter")
    expect(screen(lab, "review").locator("[data-key=panel]")).to_contain_text("Customers usually queue")
    expect(sentence).to_be_focused()
    screen(lab, "landscape").get_by_label("Or select the sources of").press("ArrowDown")
    expect(screen(lab, "landscape").get_by_text(re.compile(r"\d+ selected"))).to_be_visible()


def test_at_1280_pixels_nothing_is_cut_or_cramped(lab):
    overflowing = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.textContent)"
    assert lab.screens.evaluate_all(overflowing) == []
    assert lab.screens.locator(".card, button, label").evaluate_all(overflowing) == []
    widths = lab.screens.locator(".columns > .card").evaluate_all("cards => cards.map(card => card.offsetWidth)")
    assert min(widths) > 250
    for name in ("coverage", "board"):
        chart = screen(lab, name).locator("svg")
        assert "valley" in chart.text_content() and "…" not in chart.text_content()
        assert chart.bounding_box()["width"] > 0.9 * float(chart.get_attribute("width"))


def test_no_label_runs_over_the_edge_of_its_chart(lab):
    cut_labels = """charts => charts.flatMap(chart => {
        const edges = chart.getBoundingClientRect();
        const isCut = ({ left, right }) => left < edges.left - 1 || right > edges.right + 1;
        const labels = [...chart.querySelectorAll(".role-axis-label text, .role-legend-label text")];
        return labels.filter(label => isCut(label.getBoundingClientRect())).map(label => label.textContent);
    })"""
    assert lab.screens.locator("figure > svg").evaluate_all(cut_labels) == []


def test_a_screen_goes_in_tabs_and_python_sees_and_sets_its_selection(lab):
    tabs = lab.page.locator(".widget-tab")
    tabs.get_by_text("Cells", exact=True).click()
    full = next(cell for cell in lab.study.coverage() if len(cell.sources) > 2)
    tabs.locator(f"path[aria-label^='{full.axis_label}, {full.column}:']").click()
    expect(tabs.get_by_text(f"Python sees {len(full.sources)}")).to_be_visible()
    tabs.get_by_text("Select two").click()
    expect(tabs.locator(".cell")).to_contain_text("Selected: 2")


def test_combined_charts_show_with_tooltips_and_no_network(lab):
    lab.page.locator(".vega-embed canvas").hover(position={"x": 250, "y": 45})
    expect(lab.page.locator("#vg-tooltip-element")).to_contain_text("Scouted or added")
    assert [url for url in lab.requests if not url.startswith((lab.address, "blob:", "data:"))] == []


def test_screening_by_keys_and_the_other_screens_follow_on_leaving(lab):
    desk = screen(lab, "screening")
    in_scope = lab.study.overview().sources
    desk.locator(".screening").scroll_into_view_if_needed()
    desk.locator(".head").click()
    for key, read in (("2", 1), ("d", 2), ("z", 1), ("d", 2)):
        lab.page.keyboard.press(key)
        expect(desk.locator(".next")).to_contain_text(f"Here: {read} source")
        lab.settle()
    (kept,) = lab.study.sources(lab.study.find_sources("kept"))
    assert kept.placed and kept.axis == lab.study.map().axes[1].id
    lab.page.locator(".jp-Toolbar").first.click()
    expect(screen(lab, "overview")).to_contain_text(f"{in_scope - 1} sources")
    lab.study.unmark_sources([kept.id, *lab.study.find_sources("dropped at screening")])
