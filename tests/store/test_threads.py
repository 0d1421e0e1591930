"""Calls on one study from several threads, as the screens of a notebook make them."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

from kit.plan.attack import survey
from kit.store.lazy import cached_property


def test_a_fix_is_applied_while_a_reader_of_the_gate_is_held_up(example, monkeypatch):
    example.attack()
    finding = next(finding for finding in example.findings() if "Controversies" in finding.fix.label)
    waiting = Event()
    released = Event()
    progress = survey.progress

    def first_call_waits(folder):
        tasks = progress(folder)
        if not waiting.is_set():
            waiting.set()
            released.wait()
        return tasks

    monkeypatch.setattr(survey, "progress", first_call_waits)
    with ThreadPoolExecutor(2) as pool:
        try:
            reading = pool.submit(example.gate)
            assert waiting.wait(60)
            pool.submit(example.apply_fix, finding.id).result(60)
        finally:
            released.set()
        reading.result()
    assert example.map().axes[-1].label == "Controversies and failures"


def test_a_cached_property_is_worked_out_once_for_each_object():
    calls = []

    class Counted:
        @cached_property
        def number(self):
            calls.append(self)
            return len(calls)

    first = Counted()
    second = Counted()
    assert [first.number, second.number, first.number] == [1, 2, 1]
