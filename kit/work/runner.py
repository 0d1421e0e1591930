"""Working through the free tasks, with the built-in workers or with any agent's command line."""

import os
import threading
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from pathlib import Path

from kit.plan.map.domain_map import read_map
from kit.plan.tasks.leases import key_of, lease, release
from kit.plan.tasks.markers import progress, tally
from kit.plan.tasks.schedule import PHASES
from kit.sources.web import Web
from kit.store.cache_files import cache_folder
from kit.store.errors import InputError
from kit.store.files import checksum, now, slug, write
from kit.store.folder import Folder
from kit.store.notices import notice, show_progress
from kit.store.tasks import Task
from kit.work import collecting, scouting
from kit.work.programs import command_words, run_program
from kit.work.tasks import brief, finish

_BUILT_IN = {
    "source-scout": scouting.scout_axis,
    "site-profile": scouting.profile_sites,
    "collection": collecting.collect,
    "classification": collecting.classify,
    "source-verification": collecting.verify_sources,
    "fact-verification": collecting.verify_facts,
}
_A_DAY = 24 * 60


def work(
    folder: Folder, *, command: str = "", jobs: int = 4, minutes: float = 30, allow_private: bool = False
) -> dict[str, int]:
    """Do every task that is free, and count the done and the failed. After an interrupt, run it again to go on.

    With a `command`, that is run for each task with the brief on its standard input, for `minutes` at most.
    """
    if not 1 <= jobs <= 64 or minutes <= 0:
        raise InputError("give 1 to 64 jobs, and a time limit above 0.", field="jobs")
    words = command_words(command)
    web = Web(folder, allow_private=allow_private)
    stop = threading.Event()
    worker, lasts, phases = (Path(words[0]).name, minutes + 1, []) if words else ("axiskit", _A_DAY, list(_BUILT_IN))
    counts, running = Counter(done=0, failed=0), dict[Future[None], Task]()
    read_map(folder)

    def run(task: Task) -> None:
        try:
            _agent(folder, task, words, minutes, stop) if words else _built_in(folder, task, web)
            if not stop.is_set() and _status(folder, task) != "failed":  # An agent may have said so itself.
                finish(folder, task)
        except InputError as error:
            if not stop.is_set():
                finish(folder, task, failed=str(error))

    pool = ThreadPoolExecutor(jobs)
    try:
        while True:
            show_progress("Tasks", counts.total(), counts.total() + _pending(folder, phases))
            while len(running) < jobs and (task := lease(folder, worker, lasts, phases, own=True)):
                running[pool.submit(copy_context().run, run, task)] = task
            if not running:
                return dict(counts)
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                future.result()
                ended = running.pop(future)
                status = _status(folder, ended)
                counts[status] += 1
                notice(f"{ended.task_id} {status}: {ended.title} ({counts.total()} so far)")
    finally:
        stop.set()
        web.close()
        pool.shutdown(cancel_futures=True)
        for task in running.values():
            release(folder, task)


def _pending(folder: Folder, phases: list[str]) -> int:
    return sum(status == "pending" and (phase in phases or not phases) for phase, status, _ in tally(folder).rows)


def _status(folder: Folder, task: Task) -> str:
    return next(found.status for found in progress(folder).tasks if key_of(found) == key_of(task))


def _built_in(folder: Folder, task: Task, web: Web) -> None:
    if slug(task.task_id) != task.task_id.lower() or task.expected_outputs != [
        o.format(task.task_id) for o in PHASES[task.phase].outputs
    ]:
        raise InputError("its outputs are not the usual ones of its phase, so it needs an agent or a person.")
    _BUILT_IN[task.phase](folder, task, read_map(folder).axis(task.axis_id), web)


def _agent(folder: Folder, task: Task, words: list[str], minutes: float, stop: threading.Event) -> None:
    log = f"logs/tasks/{slug(task.task_id)}.log"
    (folder.path / log).parent.mkdir(parents=True, exist_ok=True)
    about = {"AXISKIT_STUDY": str(folder.path), "AXISKIT_TASK": task.task_id}
    text = write(cache_folder(folder) / f"briefs/{checksum(key_of(task))[:16]}.md", brief(folder, task, minutes))
    with (folder.path / log).open("ab", buffering=0) as output:
        output.write(f"--- {now()}\n".encode())
        status = run_program(
            words,
            text,
            output=output,
            errors=output,
            directory=folder.path,
            environment=os.environ | about,
            seconds=60 * minutes,
            is_stopped=stop.is_set,
        )
    if status is None:
        raise InputError(f"it was stopped at the limit of {minutes:g} minutes. See {log}.")
    if status:
        raise InputError(f"the command ended with status {status}. See {log}.")
