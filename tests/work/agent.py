"""A scripted agent: it reads the brief, and does each phase as the brief says, with invented content."""

import os
import re
import sys
import time
from pathlib import Path

from kit import Study

brief = sys.stdin.read()
task = os.environ["AXISKIT_TASK"]
study = Study(".")
output = Path(re.search(rf"`(\w+/{task}[^`]*)`", brief)[1])
address = f"https://example.org/{task[2:]}"
sentence = f"The trial {task[2:]} followed 212 homes."
if sys.argv[1:]:
    time.sleep(float(sys.argv[1]))
if task.startswith("fv"):
    row = study.search(sentence)["evidenceRows"][0]["evidenceId"]
    study.read(row, by="agent")
    study.support(row, text=sentence, by="agent")
    text = f"audited_claims: [{{claim_text: {sentence}, verdict: SUPPORTED}}]"
elif task.startswith("co"):
    output = output / "page.md"
    text = f"---\nsource_url: {address}\n---\n{sentence}"
else:
    text = f"- source_url: {address}"
output.parent.mkdir(parents=True, exist_ok=True)
output.write_text(text)
print("finished", task)
