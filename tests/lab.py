"""Real JupyterLab in Chromium, for the browser tests."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=120_000)


@contextmanager
def chromium():
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.set_default_timeout(120_000)
        yield page


class Lab:
    def __init__(self, page, address, token):
        self.page, self.address, self.token = page, address, token

    def run(self, notebook):
        """Open a notebook, run all its cells, and wait for its last screen."""
        self.page.goto(f"{self.address}/lab/tree/notebooks/{notebook}.ipynb?token={self.token}&reset")
        self.page.get_by_text(re.compile(r"\| Idle")).wait_for()
        self.page.get_by_role("menuitem", name="Run", exact=True).click()
        self.page.get_by_text("Run All Cells", exact=True).click()
        self.page.locator(".axiskit [role=status], .axiskit button").first.wait_for()
        expect(self.page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
        expect(self.page.locator("[data-mime-type='application/vnd.jupyter.error']")).to_have_count(0)

    def press(self, words, within=None):
        (within or self.page.locator(".axiskit")).get_by_role("button", name=words, exact=True).first.click()
        expect(self.page.locator(".axiskit[aria-busy=true]")).to_have_count(0)

    def card(self, words):
        return self.page.locator(".axiskit .card", has_text=words).first


@contextmanager
def jupyter_lab(study, scratch):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    settings = scratch / "settings/@jupyterlab"
    for name, text in {
        "notebook-extension/tracker": '{"windowingMode": "none"}',
        "apputils-extension/notification": '{"fetchNews": "false", "checkForUpdates": false}',
    }.items():
        (settings / name).parent.mkdir(parents=True, exist_ok=True)
        (settings / f"{name}.jupyterlab-settings").write_text(text)
    own = {f"JUPYTER{name}_DIR": str(scratch / name.lower()[4:]) for name in ("LAB_SETTINGS", "LAB_WORKSPACES")}
    log = scratch / "lab.log"
    with log.open("w") as output:
        words = [sys.executable, "-m", "kit", "lab", str(study), "--port", str(port), "--no-browser"]
        server = psutil.Popen(words, env=os.environ | own, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 120
        while not (found := re.search(r"(http://127\.0\.0\.1:\d+)/\S*token=(\w+)", log.read_text())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        with chromium() as page:
            yield Lab(page, *found.groups())
    finally:
        for process in [*server.children(recursive=True), server]:
            process.kill()
