"""Screens with no browser: what they show, and what they answer to a press."""

import json

from bs4 import BeautifulSoup

from kit import views

SCREENS = [name for name in views.__all__ if name not in ("open_study", "charts")]


def send(screen, **message):
    """The reply to one message of the browser's."""
    replies = []
    screen.send = lambda reply, *_: replies.append(reply)
    screen._receive(message, []).join()
    return replies[-1]


def buttons(html):
    """The message of each button, under its words."""
    elements = BeautifulSoup(html, "html.parser").select("button[data-act]")
    return [(button.text, json.loads(button["data-act"])) for button in elements]


def press(screen, words, **typed):
    """Press the first button with these words, with the fields that were `typed`."""
    messages = [message for text, message in buttons(screen.html) if text == words]
    assert messages, f"no button says {words}"
    message = messages[0]
    message["arguments"] = message.get("arguments", {}) | typed
    return send(screen, **message)


def on_the_page(study):
    """With the audit of the latest report, if there is one."""
    report = "".join(study.reports()[-1:])
    return study.export("brief.html", study.path.parent / "page.html", report=report).read_text(encoding="utf-8")
