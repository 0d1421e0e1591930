"""Speed, each figure side by side with what it is compared to.

Usage: python -m tests.benchmarks.speed DATA NAME...
DATA holds maps/, retrieval/ and support/ (see docs/figures.md). The names are search, jobs, clicks, run,
status, bertopic, judge, long_table and audit_memory.
"""

import csv
import json
import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import yaml

from kit import Study, views
from kit.evidence.index import index
from kit.judge import reading
from kit.models.hub import download
from kit.store import yamlfile
from kit.text.words import terms
from tests.screens import send
from tests.servers import Server


def seconds(work, *given, **options):
    start = time.perf_counter()
    work(*given, **options)
    return time.perf_counter() - start


def python(*words):
    return seconds(subprocess.run, [sys.executable, *map(str, words)], check=True, capture_output=True)


def table(path, sources):
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.DictWriter(file, ["title", "url", "description"], extrasaction="ignore")
        rows.writeheader()
        rows.writerows(sources)
    return path


def search(data, scratch):
    study = Study.create(scratch / "search", "A test collection")
    (scratch / "corpus").mkdir()
    for record in map(json.loads, (data / "retrieval/corpus.jsonl").read_bytes().splitlines()):
        (scratch / f"corpus/{record['_id']}.md").write_text(f"# {record['title']}\n\n{record['text']}")
    study.add(scratch / "corpus")
    study.search("warm")
    found = index(study)

    def bare(query):
        found.matching(dict.fromkeys(terms(query)), "OR", 20)
        found.model.embed_once(query)

    queries = [json.loads(line)["text"] for line in (data / "retrieval/queries.jsonl").read_bytes().splitlines()]
    plain, full = map(median, zip(*((seconds(bare, q), seconds(study.search, q)) for q in queries * 3), strict=True))
    print(f"search: {full * 1000:.1f} ms, FTS5 and one embedding {plain * 1000:.1f} ms, ratio {full / plain:.2f}")


def jobs(_, scratch):
    os.environ["AXISKIT_HOST_PAUSE"] = "0"
    with ExitStack() as stack:
        study, taken = Study.create(scratch / "jobs", "Slow hosts"), {}
        for n in range(16):
            host = stack.enter_context(Server(delay=0.5))
            host.routes |= {f"/{page}": f"Page {page} of host {n}." for page in range(4)}
            (scratch / f"{n}.txt").write_text("".join(f"{host.url}/{page}\n" for page in range(4)))
            study.import_sources(scratch / f"{n}.txt", axis=study.add_axis(f"Host {n}").id)
        study.attack()
        study.schedule("collection", override="A benchmark")
        for count in (1, 8):
            copy = Study(shutil.copytree(study.path, scratch / f"jobs-{count}"))
            copy.attack()
            taken[count] = seconds(copy.work, jobs=count, allow_private=True)
            assert len(copy.documents()) == 64
    print(f"jobs: one {taken[1]:.1f} s, eight {taken[8]:.1f} s, {taken[1] / taken[8]:.1f} times as fast")


def status(_, scratch):
    """In turns, as a shared machine's speed drifts from one second to the next."""
    study = Study.create(scratch / "status", "Many tasks")
    study.schedule("source-scout")
    (schedule,) = study.path.glob("schedule/source-scout*")
    first_task = yaml.safe_load(schedule.read_bytes())["tasks"][0]
    tasks = [first_task | {"task_id": f"t{n}", "expected_done_marker": f"done/t{n}.yaml"} for n in range(5000)]
    yamlfile.save(schedule, {"tasks": tasks})
    for task in tasks:
        marker = {"task_id": task["task_id"], "status": "done", "worker": "w", "outputs": task["expected_outputs"]}
        yamlfile.save(study.path / task["expected_done_marker"], marker)
    assert study.status().tasks["done"] == 5000

    def load_all():
        for path in [*study.path.glob("schedule/*.yaml"), *study.path.glob("done/*.yaml")]:
            yaml.safe_load(path.read_bytes())

    command = ["-m", "kit", "status", study.path]
    rounds = []
    for _ in range(9):
        shutil.rmtree(study.path / ".cache")
        rounds.append([seconds(load_all), python(*command), python(*command)])
    plain, first, second = map(median, zip(*rounds, strict=True))
    print(f"status: yaml.safe_load {plain:.1f} s, first {first:.2f} s ({plain / first:.1f}), ", end="")
    print(f"second {second:.2f} s ({plain / second:.1f})")


def many_sources(data, count):
    sections, chance = {}, random.Random(0)
    for path in sorted(data.glob("maps/*.json")):
        for source in json.loads(path.read_bytes())["sources"]:
            sections.setdefault((path, source["axis"]), []).append(source["description"])
    for number in range(count):
        words = " ".join(chance.sample(chance.choice(list(sections.values())), 2)).split()
        title, url = f"{' '.join(words[:6])} {number}", f"https://example.org/{number}"
        yield {"title": title, "url": url, "description": " ".join(words[6:40])}


def click_times(study):
    """Milliseconds to the screen's answer, and until the other screens of its notebook have followed."""

    def click(screens, *messages):
        widgets = [getattr(views, name)(study) for name in screens.split()]
        taken = []
        for message in messages:
            start = time.perf_counter()
            reply = send(widgets[0], **message)
            answered = time.perf_counter()
            assert "error" not in reply, reply
            for other in widgets[1:] if "call" in message else []:
                send(other, reload=True)
            taken.append([answered - start, time.perf_counter() - start])
        for widget in widgets:
            widget.close()
        return [1000 * median(times) for times in zip(*taken, strict=True)]

    def calls(name, argument, values, **more):
        return [{"call": name, "arguments": {argument: value, **more}} for value in values]

    groups = [proposal.id for proposal in study.discover() if proposal.origin == "sources"]
    cells = [f"{cell.axis_label}, {cell.column}" for cell in study.coverage() if cell.sources]
    marked = study.find_sources()[:5]
    findings = [finding.id for finding in study.attack().findings]
    return {
        "list a cell": click("coverage overview", *({"pick": [name]} for name in cells[:5])),
        "turn a page": click("sources overview", *({"view": {"page": n}} for n in range(5))),
        "mark a source": click(
            "sources overview proposals landscape", *calls("mark_sources", "sources", [[name] for name in marked])
        ),
        "accept a risk": click(
            "findings overview coverage evidence_status", *calls("accept_risk", "finding", findings[:3], reason="Known")
        ),
        "move an axis": click(
            "map_editor overview coverage", *calls("move_axis", "position", [1, 2, 0], axis="official")
        ),
        "park a proposal": click("proposals overview sources landscape", *calls("park", "proposals", groups[:3])),
        "accept a proposal": click("proposals overview sources landscape", *calls("accept", "proposals", groups[3:6])),
    }


def clicks(data, scratch):
    taken = []
    for count in (500, 5000):
        study = Study.create(scratch / f"clicks-{count}", "Many sources")
        study.import_sources(table(scratch / "many.csv", many_sources(data, count)))
        taken.append(click_times(study))
    for name in taken[0]:
        (answer, rest), (large_answer, large_rest) = taken[0][name], taken[1][name]
        print(
            f"{name}: {answer:.0f} ms with 500, {large_answer:.0f} ms with 5,000 ({large_answer / answer:.1f});", end=""
        )
        print(f" all screens {rest:.0f} and {large_rest:.0f} ms ({large_rest / rest:.1f})")


def run(_, scratch):
    import nbformat

    chart = "alt.Chart(pd.DataFrame({'x': [1, 2]})).mark_bar().encode(x='x')"
    notebook = nbformat.v4.new_notebook(
        metadata={"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    )
    notebook.cells = [nbformat.v4.new_code_cell(f"import pandas as pd, altair as alt, ipywidgets\n{chart}")]
    nbformat.write(notebook, scratch / "plain.ipynb")
    six = f"import papermill\nfor _ in range(6): papermill.execute_notebook({str(scratch / 'plain.ipynb')!r}, None)"
    rounds = []
    for number in range(3):
        example = Study.example(scratch / f"example-{number}").path
        rounds.append([python("-c", six), python("-m", "kit", "run", example), python("-m", "kit", "run", example)])
    plain, first, again = map(median, zip(*rounds, strict=True))
    print(f"run: papermill {plain:.1f} s, first {first:.1f} s ({first / plain:.2f}), again {again:.1f} s")


def cited_study(data, scratch):
    """A study and a report of real claims, each citing the real page that its author cited."""
    study = Study.create(scratch / "cited", "Real claims")
    cases = [json.loads(line) for line in (data / "support/claims.jsonl").read_bytes().splitlines()[:50]]
    (scratch / "pages").mkdir()
    report = ""
    for case in cases:
        url = f"https://example.org/{case['id']}"
        (scratch / f"pages/{case['id']}.md").write_text(f"---\nsource_url: {url}\n---\n\n{case['source']}", "utf-8")
        report += f"{case['claim']} [1]({url})\n\n"
    study.add(scratch / "pages")
    (scratch / "report.md").write_text(report, "utf-8")
    return study, scratch / "report.md"


def judge(data, scratch):
    """A whole audit, against transformers in 32 bits on the pairs that the audit put to its model."""
    import transformers

    study, report = cited_study(data, scratch / "speed")
    asked, infer = [], reading.infer
    infer("entailment", [("Warm.", "Warm.")])
    with patch.object(reading, "infer", lambda model, pairs: asked.extend(pairs) or infer(model, pairs)):
        ours = seconds(study.audit, report)
    tokenizer = transformers.AutoTokenizer.from_pretrained(download("entailment"))
    model = transformers.AutoModelForSequenceClassification.from_pretrained(download("entailment"))
    model = model.float().requires_grad_(False)

    def in_batches_by_length(size):
        pairs = sorted(asked, key=lambda pair: len(tokenizer(*pair).input_ids))
        for start in range(0, len(pairs), size):
            passages, claims = map(list, zip(*pairs[start : start + size], strict=True))
            model(**tokenizer(passages, claims, padding=True, truncation=True, max_length=400, return_tensors="pt"))

    theirs = seconds(in_batches_by_length, 8)
    citations = sum(len(claim.pairs) for claim in study.audit(report).claims)
    print(f"judge: {citations} citations, {len(asked)} pairs: {ours:.0f} s, transformers {theirs:.0f} s")
    print(f"judge: {theirs / ours:.1f} times as fast")


def long_table(data, scratch):
    """An audit of 25 sentences on an invented table, each length in a study of its own."""
    taken = {}
    for rows in (10, 1000, 10_000):  # The first loads the model.
        study = Study.create(scratch / f"table-{rows}", "Depots")
        lines = [f"| Depot {row} | {1000 + 7 * row:,} | {1200 + 9 * row:,} | {row % 97}.5 |" for row in range(rows)]
        head = "# Tonnes handled by depot\n\n| Depot | 2030 | 2031 | Idle (%) |\n| --- | --- | --- | --- |\n"
        (scratch / "depots.md").write_text(head + "\n".join(lines), "utf-8")
        study.add(scratch / "depots.md", url="https://example.org/depots")
        claims = []
        for row in range(rows // 2, rows // 2 + 5):
            claims += [
                f"Depot {row} handled {1200 + 9 * row:,} tonnes in 2031",
                f"Depot {row} handled {1000 + 7 * row:,} tonnes in 2031",
                f"Tonnes handled by Depot {row} rose by {200 + 2 * row:,} from 2030 to 2031",
                f"Depot {row} handled the most tonnes in 2030",
                f"The depots of the north made up {row % 90}% of the tonnes handled in 2031",
            ]
        report = "".join(f"{claim} [1](https://example.org/depots).\n\n" for claim in claims)
        (scratch / "depots-report.md").write_text(report, "utf-8")
        taken[rows] = seconds(study.audit, scratch / "depots-report.md")
    print(f"long_table: {taken[1000]:.1f} s for 1,000 rows, {taken[10_000]:.1f} s for 10,000")


def audit_memory(data, scratch):
    """In English, and then with Korean claims too, for which all three models are needed."""
    study, report = cited_study(data, scratch / "memory")
    english = report.read_text("utf-8")
    korean = "".join(f"그는 상을 받았다. [1]({document.url})\n\n" for document in study.documents()[:10])
    for name, text in {"English": english, "two languages": korean + english}.items():
        report.write_text(text, "utf-8")
        (study.path / ".cache/judgements.sqlite").unlink(missing_ok=True)
        words = [sys.executable, "-m", "kit", "audit", study.path, report]
        audit = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(audit.pid, 0)
        assert status == 0
        print(f"audit_memory, {name}: {usage.ru_maxrss / 2**20:.2f} GiB at its peak")


BERTOPIC = """
import csv, sys
from bertopic import BERTopic
texts = [f"{row['title']}. {row['description']}" for row in csv.DictReader(open(sys.argv[1], encoding="utf-8"))]
BERTopic(embedding_model="sentence-transformers/all-MiniLM-L6-v2", min_topic_size=5).fit_transform(texts)
"""


def bertopic(data, scratch):
    """Needs `pip install bertopic`. Its first run, which warms its caches, is not counted."""
    lists = [json.loads(path.read_bytes()) for path in sorted(data.glob("maps/*.json"))]
    curated = next(found for found in lists if len(found["sources"]) >= 200)
    sources, rounds = table(scratch / "200.csv", curated["sources"][:200]), []
    python("-c", BERTOPIC, sources)
    for number in range(3):
        study = Study.create(scratch / f"race-{number}", curated["topic"])
        study.import_sources(sources)
        rounds.append([python("-c", BERTOPIC, sources), python("-m", "kit", "discover", study.path)])
    theirs, ours = map(median, zip(*rounds, strict=True))
    print(f"discovery: {ours:.1f} s, BERTopic {theirs:.1f} s, {theirs / ours:.1f} times as fast")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name in sys.argv[2:]:
            globals()[name](Path(sys.argv[1]), Path(folder))
