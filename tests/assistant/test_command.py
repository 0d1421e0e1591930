"""A command as the chat model. The agents here are invented scripts."""

import json
import shlex
import sys
from pathlib import Path

import psutil
import pytest

from kit import InputError
from kit.store.yamltext import update_file

CRITIC = """
import json, os, sys
prompt = sys.stdin.buffer.read().decode()
print("Thinking...", file=sys.stderr)
print("Here it is:", json.dumps({"findings": [{"message": json.dumps([os.getcwd(), "Heat pumps" in prompt])}]}))
"""


@pytest.fixture
def command(write, monkeypatch):
    def set_to(script):
        monkeypatch.setenv("AXISKIT_CHAT_COMMAND", shlex.join([sys.executable, str(write("an agent.py", script))]))

    return set_to


def test_a_command_gets_the_prompt_away_from_the_study_and_its_reply_is_a_models(study, command, axiskit):
    command(CRITIC)
    findings = axiskit("attack", study.path, "--chat", "--json").json["findings"]
    (raised,) = [finding for finding in findings if finding["by"] == f"model:{Path(sys.executable).stem}"]
    directory, saw_the_topic = json.loads(raised["message"])
    assert saw_the_topic and not Path(directory).is_relative_to(study.path)
    assert study.overview().has_chat_model


def test_a_studys_files_cannot_set_the_command_or_be_it(study, write, monkeypatch):
    line = shlex.join([sys.executable, str(write("agent.py", CRITIC))])
    update_file(study.path / "run.yaml", settings={"chat_command": line, "chat_model": "any"})
    assert not study.overview().has_chat_model
    with pytest.raises(InputError, match="no chat model is set"):
        study.attack_with_model()
    write("study/agent", "#!/bin/sh\n").chmod(0o755)
    monkeypatch.chdir(study.path)
    monkeypatch.setenv("AXISKIT_CHAT_COMMAND", "./agent")
    with pytest.raises(InputError, match="inside the study"):
        study.attack_with_model()


@pytest.mark.parametrize(
    ("script", "cause"),
    [("raise SystemExit('Please log in.')", "status 1: Please log in."), ("while 1: print('a' * 999)", "far more")],
)
def test_a_command_that_fails_says_why(study, command, notices, script, cause):
    command(script)
    assert study.attack_with_model().verdict == "conditional_pass" and cause in notices[-1]


def test_a_command_that_hangs_is_ended(study, command, notices, monkeypatch):
    command("import time; time.sleep(600)")
    monkeypatch.setenv("AXISKIT_CHAT_SECONDS", "1")
    study.attack_with_model()
    assert "no answer in 1 seconds" in notices[-1]
    assert not [child for child in psutil.Process().children(recursive=True) if "agent.py" in str(child.cmdline())]
