"""A scripted agent: it reads the brief, and does each phase as the brief says, with invented content."""

import os
import re
import sys
import time
from pathlib import Path

from kit import Study

brief, task, study = sys.stdin.read(), os.environ["AXISKIT_TASK"], Study(".")
output = Path(re.search(rf"`(\w+/{task}[^`]*)`", brief)[1])
address, sentence = f"https://example.org/{task[2:]}", f"The trial {task[2:]} followed 212 homes."
time.sleep(float(sys.argv[1]) if sys.argv[1:] else 0)
if task.startswith("fv"):
    row = study.search(sentence)["evidenceRows"][0]["evidenceId"]
    study.read(row, by="agent")
    study.support(row, text=sentence, by="agent")
    text = f"audited_claims: [{{claim_text: {sentence}, verdict: SUPPORTED}}]"
elif task.startswith("co"):
    output, text = output / "page.md", f"---\nsource_url: {address}\n---\n{sentence}"
else:
    text = f"- source_url: {address}"
output.parent.mkdir(parents=True, exist_ok=True)
output.write_text(text)
print("finished", task)
