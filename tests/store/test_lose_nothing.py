import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")
SOURCES = "title,url\n" + "".join(f"Invented source {n},https://example.org/{n}\n" for n in range(6))


@posix
def test_a_kill_at_any_of_200_points_leaves_the_old_state_or_the_new(study, write):
    files = [write("s.csv", SOURCES), write("r.md", "Sales rose by 5% [1].\n\n[1] https://example.org/1\n")]
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("crash.py"), study.path, *files], capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()[-2000:]
    killed, states, finished_on_a_rerun = zip(*json.loads(done.stdout), strict=True)
    assert sum(killed) == 200
    assert set(map(str, states)) == {"old", "new"}
    assert all(finished_on_a_rerun)


@posix
def test_a_full_disk_gives_a_message_and_leaves_the_old_state(study, write):
    import resource

    def fill():  # The kernel then cuts each write short and fails the next, as a full disk does.
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    before = study.map()
    for words in (["import", study.path, write("s.csv", SOURCES)], ["discover", study.path, "--accept"]):
        done = subprocess.run(
            [sys.executable, "-B", "-m", "kit", *words], capture_output=True, text=True, preexec_fn=fill
        )
        assert done.returncode == 2 and "Traceback" not in done.stderr
    assert (study.map(), study.sources(), study.status().problems) == (before, [], [])
    assert not list(study.path.rglob("*.tmp"))


def test_two_kernels_and_a_worker_lose_no_update(study):
    study.schedule("source-scout")
    kernel = "for n in range(12): study.add_axis(f'{name} {n}'); study.add_claim(f'{name} {n}')"
    worker = "while task := study.next_task(name).task: study.done(task.task_id, by_hand=True)"
    head = "import sys; from kit import Study; study, name = Study(sys.argv[1]), sys.argv[2]\n"
    jobs = [("a", kernel), ("b", kernel), ("w", worker)]
    running = [subprocess.Popen([sys.executable, "-c", head + code, study.path, name]) for name, code in jobs]
    assert [process.wait() for process in running] == [0, 0, 0]
    assert (len(study.map().axes), len(study.packet()["claims"]), study.status().tasks["done"]) == (27, 24, 3)
