import time
import weakref

import pytest

from kit.models import runtime as models


class StandIn:
    def __init__(self, folder, **_):
        self.folder = folder


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch):
    monkeypatch.setattr(models, "download", lambda name: name)
    monkeypatch.setattr(models, "Encoder", StandIn)
    yield
    models.unload_all()


def test_a_model_stays_until_another_takes_its_place():
    first = weakref.ref(models.loaded("first"))
    models.loaded("second")
    assert models.loaded("first") is first()
    models.loaded("third", instead_of=("first", "third"))
    assert first() is None


def test_a_model_that_is_not_used_is_let_go_and_comes_back(monkeypatch):
    monkeypatch.setattr(models, "_SECONDS_UNUSED", 0.01)
    unused = weakref.ref(models.loaded("first"))
    give_up = time.monotonic() + 60
    while unused() and time.monotonic() < give_up:
        time.sleep(0.01)
    assert unused() is None
    assert models.loaded("first").folder == "first"
