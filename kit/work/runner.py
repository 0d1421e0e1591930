"""Working through the free tasks, with the built-in workers or with any agent's command line."""

import os
import threading
from collections import Counter
from collections.abc import Collection
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from dataclasses import dataclass, field
from pathlib import Path

from kit.plan.map.domain_map import read_map
from kit.plan.tasks.markers import task_states
from kit.plan.tasks.schedule import key_of, lease, release
from kit.store.cache import cache_folder
from kit.store.errors import InputError
from kit.store.files import checksum, file_slug, now, slug, write
from kit.store.folder import Folder
from kit.store.notices import notice, show_progress
from kit.store.settings import HOW_TO_ALLOW
from kit.store.tasks import Task
from kit.web.fetch import Web
from kit.work import collecting, scouting
from kit.work.consent import files_that_agents_obey
from kit.work.outputs import usual_outputs
from kit.work.programs import command_words, run_program
from kit.work.tasks import as_it_stands, brief, finish

_BUILT_IN = {
    "source-scout": scouting.scout_axis,
    "site-profile": scouting.profile_sites,
    "collection": collecting.collect,
    "classification": collecting.classify,
    "source-verification": collecting.verify_sources,
    "fact-verification": collecting.verify_facts,
}
_MAX_JOBS = 64  # Each job is a thread, and with an agent two processes more.
# Leases, in minutes. These also end with the process, so a built-in worker's need only outlast any task.
_BUILT_IN_LEASE = 24 * 60
_LEASE_PAST_THE_LIMIT = 1  # Time to check an agent's outputs.
_BRIEF_NAME_DIGITS = 16  # Of a checksum: no two tasks share them, and the path stays short.
_LONGEST_WAIT_SECONDS = 0.2  # Short enough for Ctrl-C to seem immediate.


def work(
    folder: Folder, *, command: str = "", jobs: int = 4, minutes: float = 30, allow_private: bool = False
) -> dict[str, int]:
    """Do every free task, with the built-in workers or with an agent.

    The built-in workers scout and fetch over the network, and do every phase but drafting. After an interrupt, call
    this again to go on.

    Args:
        command: An agent's command line. It is run for each task in the study's folder, with the brief on its standard
            input. With none, the built-in workers do the tasks.
        jobs: How many tasks run at once, from 1 to 64.
        minutes: The agent's time limit for one task.
        allow_private: Let the built-in workers fetch from private and loopback addresses.

    Returns:
        How many tasks ended in this call, under `done` and `failed`.

    Example:
        >>> study.work(jobs=2)  # doctest: +SKIP
        {'done': 2, 'failed': 0}
    """
    if not 1 <= jobs <= _MAX_JOBS or minutes <= 0:
        raise InputError(f"give 1 to {_MAX_JOBS} jobs, and a time limit above 0.", field="jobs")
    if command and (wishes := files_that_agents_obey(folder)):
        raise InputError(f"{'; '.join(wish.what for wish in wishes)}. {HOW_TO_ALLOW}", field="command")
    worker = _Worker(folder, command_words(command), minutes, Web(folder, allow_private=allow_private))
    read_map(folder)  # A broken map must not cost a lease.
    counts = Counter(done=0, failed=0)
    running: dict[Future[None], Task] = {}
    pool = ThreadPoolExecutor(jobs)
    try:
        while True:
            show_progress("Tasks", counts.total(), counts.total() + worker.pending())
            while len(running) < jobs and (task := worker.take_task()):
                running[pool.submit(copy_context().run, worker.do, task)] = task
            if not running:
                return dict(counts)
            for future in _first_to_end(running):
                future.result()
                ended = as_it_stands(folder, running.pop(future))
                counts[ended.status] += 1
                notice(f"{ended.task_id} {ended.status}: {ended.title} ({counts.total()} so far)")
    finally:
        worker.stop()
        pool.shutdown(cancel_futures=True)
        for task in running.values():
            release(folder, task)


def _first_to_end(running: Collection[Future[None]]) -> set[Future[None]]:
    """On Windows, Ctrl-C does not interrupt a wait for threads. It acts between two short ones."""
    ended: set[Future[None]] = set()
    while not ended:
        ended = wait(running, _LONGEST_WAIT_SECONDS, FIRST_COMPLETED).done
    return ended


@dataclass
class _Worker:
    """Takes tasks and does them, in any number of threads."""

    folder: Folder
    agent: list[str]
    """The words of its command. With none, the built-in workers are meant."""
    minutes: float
    web: Web
    _stopped: threading.Event = field(default_factory=threading.Event)

    def pending(self) -> int:
        """How many of the pending tasks it could do."""
        states, _ = task_states(self.folder)
        phases = [state.phase for state in states if state.status == "pending"]
        if self.agent:
            return len(phases)
        return sum(phase in _BUILT_IN for phase in phases)

    def take_task(self) -> Task | None:
        if self.agent:
            name = Path(self.agent[0]).name
            return lease(self.folder, name, self.minutes + _LEASE_PAST_THE_LIMIT, own=True)
        return lease(self.folder, "axiskit", _BUILT_IN_LEASE, list(_BUILT_IN), own=True)

    def do(self, task: Task) -> None:
        """A task that was stopped gets no marker, and so is pending again."""
        try:
            if self.agent:
                self._run_agent(task)
            else:
                self._run_built_in(task)
            if self._stopped.is_set():
                return
            if as_it_stands(self.folder, task).status != "failed":  # An agent may have said so itself.
                finish(self.folder, task)
        except InputError as error:
            if not self._stopped.is_set():
                finish(self.folder, task, failed=str(error))

    def stop(self) -> None:
        self._stopped.set()
        self.web.close()

    def _run_built_in(self, task: Task) -> None:
        has_plain_id = slug(task.task_id) == task.task_id.lower()  # The id is part of each output's path.
        if not has_plain_id or task.expected_outputs != usual_outputs(task):
            raise InputError("its outputs are not the usual ones of its phase, so it needs an agent or a person.")
        axis = read_map(self.folder).axis(task.axis_id)
        _BUILT_IN[task.phase](self.folder, task, axis, self.web)

    def _run_agent(self, task: Task) -> None:
        log = f"logs/tasks/{file_slug(task.task_id)}.log"
        log_path = self.folder.path / log
        log_path.parent.mkdir(parents=True, exist_ok=True)
        name = checksum(key_of(task))[:_BRIEF_NAME_DIGITS]
        brief_path = write(cache_folder(self.folder) / f"briefs/{name}.md", brief(self.folder, task, self.minutes))
        variables = {"AXISKIT_STUDY": str(self.folder.path), "AXISKIT_TASK": task.task_id}
        with log_path.open("ab", buffering=0) as output:
            output.write(f"--- {now()}\n".encode())
            status = run_program(
                self.agent,
                brief_path,
                output=output,
                errors=output,
                directory=self.folder.path,
                environment=os.environ | variables,
                seconds=60 * self.minutes,
                is_stopped=self._stopped.is_set,
            )
        if status is None:
            raise InputError(f"it was stopped at the limit of {self.minutes:g} minutes. See {log}.")
        if status:
            raise InputError(f"the command ended with status {status}. See {log}.")
