"""Screens beyond one sitting, in real JupyterLab: restarts, two notebooks, and a map that was edited by hand."""

import pytest
from playwright.sync_api import expect

from tests.lab import jupyter_lab

pytestmark = pytest.mark.browser


def assert_shows_the_last_picture(lab):
    picture = lab.page.locator(".axiskit.still:visible", has_text="Night tariffs").first
    expect(picture).to_contain_text("To make it live, choose Run ▸ Run All Cells.")
    expect(lab.page.locator(".axiskit.still:visible img")).to_be_visible()
    expect(lab.page.locator(".axiskit button:visible")).to_have_count(0)


def test_after_a_restart_of_the_kernel_or_of_the_lab_the_last_picture_shows(example, tmp_path):
    saved = example.path / "notebooks/02_map.ipynb"
    with jupyter_lab(example.path, tmp_path) as lab:
        lab.run("02_map")
        lab.field("New axis").fill("Night tariffs")
        lab.press("Add")
        expect(lab.page.locator(".axiskit.still", has_text="Night tariffs").first).to_be_attached()
        lab.menu("Kernel", "Restart Kernel…")
        lab.page.get_by_role("button", name="Confirm Kernel Restart").click()
        assert_shows_the_last_picture(lab)
        lab.menu("File", "Save Notebook")
        expect(lab.page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
        assert "Night tariffs" in saved.read_text(encoding="utf-8")
    with jupyter_lab(None, tmp_path) as lab:
        lab.open("02_map")
        expect(lab.page.get_by_text("model not found").first).to_be_attached()
        expect(lab.page.get_by_text("model not found").locator("visible=true")).to_have_count(0)
        assert_shows_the_last_picture(lab)
        lab.run_all()
        lab.press("Remove", lab.card("Night tariffs"))
        assert len(example.map().axes) == 4


def test_two_notebooks_follow_each_other_and_a_typo_in_the_map_shows_no_traceback(example, tmp_path):
    plan = example.path / "schedule/domain-map.yaml"
    with jupyter_lab(example.path, tmp_path) as lab:
        lab.run("04_attack")
        other = lab.in_another_window()
        other.run("02_map")
        lab.press("Add the axis “Controversies and failures”")
        expect(other.card("Controversies and failures")).to_be_visible()
        other.press("Remove", other.card("Controversies and failures"))
        expect(lab.text("Gate: stale.")).to_be_visible()

        sound = plan.read_text(encoding="utf-8")
        plan.write_text(sound.replace("priority: critical", "priority: urgent", 1), encoding="utf-8")
        other.menu("Run", "Run All Cells")
        error = other.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
        expect(error).to_contain_text("domain-map.yaml, line")
        expect(other.screens.locator(".error").first).to_contain_text("Use critical, high, medium, low")
        assert "Traceback" not in error.inner_text() and "kit/" not in error.inner_text()
        plan.write_text(sound, encoding="utf-8")
        other.press("Look again")
        expect(other.screens.first).to_contain_text("4 axes")
