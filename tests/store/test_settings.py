from pathlib import Path

import pytest

from kit import InputError
from kit.store.settings import ENVIRONMENT_ONLY, HARMLESS, NEEDS_ALLOWING, Settings, settings
from kit.store.yamltext import update_file

MANUAL = Path(__file__).resolve().parents[2] / "docs/settings.md"


def marked(mark):
    return [name for name, field in Settings.model_fields.items() if mark in field.metadata]


def test_every_setting_has_one_mark_and_is_in_the_manual():
    assert sorted(marked(HARMLESS) + marked(NEEDS_ALLOWING) + marked(ENVIRONMENT_ONLY)) == sorted(Settings.model_fields)
    manual = MANUAL.read_text(encoding="utf-8")
    for name in Settings.model_fields:
        assert f"`{name}`" in manual or f"`AXISKIT_{name.upper()}`" in manual


@pytest.mark.parametrize("name", marked(NEEDS_ALLOWING))
def test_a_setting_that_sends_or_spends_counts_once_it_is_allowed(study, monkeypatch, notices, name):
    monkeypatch.delenv(f"AXISKIT_{name.upper()}", raising=False)
    update_file(study.path / "run.yaml", settings={name: "999", "scout_results": "7"})
    assert (settings(study).scout_results, notices) == (7, [])
    assert getattr(settings(study), name) == getattr(Settings(), name) and name in notices[0]
    study.allow()
    assert getattr(settings(study), name) in ("999", 999)


@pytest.mark.parametrize("name", marked(ENVIRONMENT_ONLY))
def test_a_study_never_sets_what_is_for_the_environment(study, name):
    update_file(study.path / "run.yaml", settings={name: "1"})
    study.allow()
    assert not getattr(settings(study), name)


def test_the_environment_wins_and_a_bad_value_troubles_only_its_own_work(study, monkeypatch):
    update_file(study.path / "run.yaml", settings={"scout_results": "7", "fetch_seconds": "soon"})
    monkeypatch.setenv("AXISKIT_SCOUT_RESULTS", "9")
    assert settings(study).scout_results == 9
    with pytest.raises(InputError, match=r'^the setting fetch_seconds is "soon"\. Give a number\.$'):
        _ = settings(study).fetch_seconds


def test_a_stored_hub_name_of_a_pinned_embedder_still_means_it(study, monkeypatch):
    monkeypatch.delenv("AXISKIT_EMBEDDER")
    update_file(study.path / "run.yaml", settings={"embedder": "Xenova/all-MiniLM-L6-v2"})
    study.allow()
    assert settings(study).embedder == "english"
