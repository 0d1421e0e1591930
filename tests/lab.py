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
        context = browser.new_context(viewport={"width": 1280, "height": 900})
        context.set_default_timeout(120_000)
        yield context.new_page()


class Lab:
    def __init__(self, page, address, token, workspace="lab"):
        self.page = page
        self.address = address
        self.token = token
        self.workspace = workspace

    def in_another_window(self):
        return Lab(self.page.context.new_page(), self.address, self.token, "lab/workspaces/second")

    def run(self, notebook):
        """Open a notebook, run all its cells, and wait for its last screen."""
        self.open(notebook)
        self.run_all()

    def open(self, notebook):
        self.page.goto(f"{self.address}/{self.workspace}/tree/notebooks/{notebook}.ipynb?token={self.token}&reset")
        self.page.get_by_text(re.compile(r"\| Idle")).wait_for()

    def run_all(self):
        self.menu("Run", "Run All Cells")
        self.screens.first.wait_for()
        expect(self.page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
        expect(self.page.locator(".axiskit.still:visible")).to_have_count(0)
        expect(self.page.locator("[data-mime-type='application/vnd.jupyter.error']")).to_have_count(0)

    def menu(self, name, item):
        self.page.get_by_role("menuitem", name=name, exact=True).click()
        self.page.locator(".lm-Menu").get_by_text(item, exact=True).click()

    @property
    def screens(self):
        return self.page.locator(".axiskit.live")

    def button(self, words, within=None):
        return (within or self.screens).get_by_role("button", name=words, exact=True).first

    def press(self, words, within=None):
        self.button(words, within).click()
        self.settle()

    def settle(self):
        expect(self.page.locator(".axiskit[aria-busy=true]")).to_have_count(0)

    def unfold(self, words, within=None):
        (within or self.screens).locator("summary", has_text=words).first.click()

    def field(self, label):
        return self.screens.get_by_label(label).first

    def text(self, words):
        return self.screens.get_by_text(words).first

    def card(self, words):
        return self.screens.locator(".card", has_text=words).first


@contextmanager
def jupyter_lab(study, scratch):
    """`axiskit lab` on a study, or on none, with all of Jupyter's own files under `scratch`."""
    command = [sys.executable, "-m", "kit", "lab", "--port", str(free_port()), "--no-browser"]
    if study:
        command.append(str(study))
    log = scratch / "lab.log"
    with log.open("w") as output:
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        server = psutil.Popen(command, env=jupyter_environment(scratch), cwd=scratch, **streams)
    try:
        address, token = wait_for_address(server, log)
        with chromium() as page:
            yield Lab(page, address, token)
    finally:
        for process in [*server.children(recursive=True), server]:
            process.kill()


def look(locator, name):
    """Set AXISKIT_TEST_PICTURES to a folder, to see the screens."""
    if folder := os.environ.get("AXISKIT_TEST_PICTURES"):
        locator.screenshot(path=f"{folder}/{name}.png")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        _, port = probe.getsockname()
    return port


def jupyter_environment(scratch):
    """Every cell is drawn, in sight or not, and JupyterLab asks the web for nothing."""
    settings = {
        "notebook-extension/tracker": '{"windowingMode": "none"}',
        "apputils-extension/notification": '{"fetchNews": "false", "checkForUpdates": false}',
    }
    for name, text in settings.items():
        file = scratch / f"settings/@jupyterlab/{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    return os.environ | {
        "JUPYTERLAB_SETTINGS_DIR": str(scratch / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(scratch / "workspaces"),
        "JUPYTER_DATA_DIR": str(scratch / "data"),
    }


def wait_for_address(server, log):
    """The address and the token, once the server has written them."""
    deadline = time.monotonic() + 120
    while not (match := re.search(r"(http://127\.0\.0\.1:\d+)/\S*token=(\w+)", log.read_text())):
        assert server.poll() is None and time.monotonic() < deadline, log.read_text()
        time.sleep(0.2)
    return match.groups()
