import pytest
import yaml

from kit import GateRefused, InputError


def of_kind(review, kind):
    return [finding for finding in review.findings if finding.kind == kind]


def test_schedules_come_by_priority_in_waves_with_ids_of_their_own(study):
    study.add_axis("Noise", priority="90")
    first = study.schedule("source-scout")
    study.add_axis("Grid")
    second, profile = study.schedule("source-scout"), study.schedule("Site profile")
    assert [task.axis_id for task in first.tasks] == ["official", "noise", "failures", "market"]
    assert (second.file, [task.axis_id for task in second.tasks]) == (
        "schedule/source-scout-schedule-w2.yaml",
        ["grid"],
    )
    assert len({task.task_id for wave in (first, second, profile) for task in wave.tasks}) == 10
    assert study.schedule("source-scout").file is None


def test_status_counts_markers_and_names_a_broken_one(study, write):
    study.schedule("source-scout")
    for name, text in {"ss001": "Status: Completed", "ss002": "status: failed", "ss003": "status: [done"}.items():
        write(f"study/done/{name}.yaml", text)
    status = study.status()
    assert status.tasks == {"total": 3, "done": 1, "failed": 1, "pending": 1}
    assert status.problems[0].startswith("done/ss003.yaml, line 1")


def test_a_repeated_id_completes_only_the_task_whose_output_it_names(study, write):
    for phase in ("source-scout", "site-profile"):
        task = {"task_id": "001", "expected_outputs": [f"{phase}/001.yaml"]}
        write(f"study/schedule/{phase}.yaml", yaml.safe_dump({"phase": phase, "tasks": [task]}))
    write("study/done/001.yaml", "status: done\noutputs: [site-profile/001.yaml]")
    assert [task.phase for task in study.tasks() if task.status == "done"] == ["site-profile"]


def test_a_fail_is_mended_by_its_fix_and_gives_a_new_wave(study):
    study.remove_axis("failures")
    study.schedule("source-scout")
    review = study.attack()
    assert (review.verdict, review.findings[0].kind) == ("fail", "no_counter_evidence")
    assert yaml.safe_load((study.path / "schedule/completeness-review.yaml").read_bytes())["delta_tasks"]
    with pytest.raises(GateRefused):
        study.schedule("collection")
    assert study.apply_fix(review.findings[0].id).verdict == "conditional_pass"
    assert study.tasks()[-1].axis_id == "failures"
    assert len(study.schedule("collection").tasks) == 3


def test_a_changed_map_voids_the_gate_and_an_override_stays_on_file(study):
    study.attack()
    study.edit_axis("market", priority="low")
    assert study.status().gate == "stale"
    with pytest.raises(GateRefused, match="map changed"):
        study.schedule("collection")
    study.schedule("collection", override="A pilot only")
    assert "A pilot only" in (study.path / "schedule/decisions.jsonl").read_text()
    study.add_axis("Grid")
    with pytest.raises(GateRefused):
        study.schedule("collection")


def test_an_own_finding_blocks_until_its_risk_is_accepted_with_a_reason(study):
    review = study.add_finding("Tenants are missing.", severity="Blocking")
    assert review.verdict == "fail"
    with pytest.raises(InputError, match="reason is empty"):
        study.accept_risk(review.findings[0].id, " ")
    study.accept_risk(review.findings[0].id, "Owners only.")
    assert (study.attack().verdict, study.attack().findings[-1].accepted) == ("conditional_pass", "Owners only.")


def test_overlapping_axes_are_merged(study):
    study.add_axis("Vendors and prices", questions=["Who sells?"])
    study.add_axis("Prices and vendors", questions=["At what price?"])
    (overlap,) = of_kind(study.attack(), "overlap")
    assert not of_kind(study.apply_fix(overlap.id), "overlap")
    assert study.map().axes[-1].questions == ["Who sells?", "At what price?"]


def test_skew_and_avoided_sources_are_found(study, write):
    rows = "".join(f"Top 10 pumps of kind {n},https://deals.example/{n},2012,en\n" for n in range(16))
    study.import_sources(write("s.csv", f"title,url,year,language\n{rows}"))
    review = study.attack()
    skew = " ".join(finding.message for finding in of_kind(review, "skew"))
    assert all(
        words in skew for words in ("one site: deals.example", "one year", "one language", "from 2012", "retell")
    )
    assert of_kind(review, "weak_axis")
    study.apply_fix(of_kind(review, "policy")[0].id)
    assert all(source.out_of_scope for source in study.sources())


def test_planning_reads_no_source_body(example, monkeypatch):
    """Only to see whether a claim is stale does the status read one, and then the one that has changed."""
    changed = next(document for document in example.documents() if "grant" in document.url)
    opened, real = [], type(example.path).open
    monkeypatch.setattr(type(example.path), "open", lambda path, *a, **k: opened.append(path) or real(path, *a, **k))
    example.accept(example.discover())
    example.attack(), example.schedule("site-profile"), example.gate()
    assert opened and not [path for path in opened if {"raw", "triaged", "text"} & set(path.parts)]
    example.status()
    assert {path.name for path in opened if {"raw", "triaged"} & set(path.parts)} <= {changed.path.rpartition("/")[2]}


def test_a_finding_names_its_open_task_wherever_it_is_given_and_that_is_not_stored(study, write):
    study.import_sources(write("s.csv", "title\nPrices of units\n"), axis="market")
    weak = of_kind(study.attack(), "weak_axis")[0]
    study.apply_fix(weak.id)
    review = study.apply_fix(weak.id)
    (task,) = study.tasks()
    assert review.findings == study.findings() and of_kind(review, "weak_axis")[0].task == task.task_id
    assert task.task_id not in (study.path / "schedule/completeness-review.yaml").read_text()
