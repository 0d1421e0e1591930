from collections import Counter

import numpy as np
import pytest

from kit import Study
from kit.models import encoders as embedder
from kit.plan.discovery.unseen import estimate

# Invented titles in three groups each, model-labelled.
LISTS = {
    "ko": {
        "소음": "실외기 소음 민원의 실태|야간 소음과 수면 방해|공동주택 소음 기준 개정|"
        "소음 차단벽의 효과|이웃 간 소음 분쟁 조정|저주파 소음 측정 방법",
        "보조금": "설치 보조금 신청 안내|보조금 지급 대상 확대|지자체 보조금 예산 분석|"
        "보조금 부정 수급 감사|저소득층 보조금 제도|보조금이 보급에 미친 영향",
        "전력망": "겨울철 전력망 최대 부하|전력망 증설 계획|한파와 전력망 정전 사고|"
        "농촌 전력망의 변압기 과부하|전력망 수요 반응 실증|전력망 운영자의 원격 제어",
    },
    "zh": {
        "噪音": "室外机噪音投诉调查|夜间噪音影响居民睡眠|住宅噪音标准修订|"
        "隔音屏降低噪音的效果|邻里噪音纠纷调解|低频噪音测量方法",
        "补贴": "安装补贴申请指南|补贴发放对象扩大|地方补贴预算分析|"
        "骗取补贴案件审计|低收入家庭补贴制度|补贴政策带动销量",
        "电网": "冬季电网峰值负荷|电网扩容改造计划|寒潮导致电网停电|"
        "农村电网变压器过载|电网需求响应试点|电网公司远程控制",
    },
}


def groups_of(study, **options):
    return [proposal for proposal in study.discover(**options) if proposal.origin == "sources"]


def gap_about(study, word):
    titles = {source.id: source.text.lower() for source in study.sources()}
    gaps = [finding for finding in study.attack().findings if finding.kind == "missing_axis"]
    return next((gap for gap in gaps if all(word in titles[name] for name in gap.sources)), None)


@pytest.mark.parametrize("model", ["none", pytest.param("multilingual", marks=pytest.mark.model)])
@pytest.mark.parametrize("language", LISTS)
def test_korean_and_chinese_sources_form_their_groups(tmp_path, write, monkeypatch, language, model):
    monkeypatch.setenv("AXISKIT_EMBEDDER", model)
    study = Study.create(tmp_path / "s", {"ko": "히트펌프", "zh": "热泵"}[language])
    truth = {title: word for word, titles in LISTS[language].items() for title in titles.split("|")}
    study.import_sources(write("s.csv", "title\n" + "\n".join(truth)))
    titles = {source.id: source.title for source in study.sources()}
    groups = groups_of(study, groups=3)
    assert len(groups) == 3
    if model == "none":  # A source that shares no word with an axis does not lean to it.
        assert all("have no axis" in group.why for group in groups)
    for group in groups:
        ((word, count),) = Counter(truth[titles[name]] for name in group.sources).most_common(1)
        assert count >= 5 and word in group.label


@pytest.mark.model
def test_discovery_names_what_the_first_guess_missed_and_embeds_once(example, monkeypatch):
    groups = groups_of(example)
    assert {"Fan noise", "Peak load"} <= {group.label for group in groups if not group.guessed}
    assert all(group.terms and group.questions and group.neighbours for group in groups)
    assert sum(len(group.sources) for group in groups) == len({name for group in groups for name in group.sources})
    assert gap_about(example, "noise").severity == "major"
    (example.path / ".cache/results.sqlite").unlink()
    moved = Study(example.path.rename(example.path.with_name("moved")))
    monkeypatch.setattr(embedder, "_encode", lambda *_: pytest.fail("a second run embedded something"))
    assert groups_of(moved) == groups


def test_with_no_model_it_runs_on_words_and_says_so(example, axiskit, monkeypatch, tmp_path):
    monkeypatch.delenv("AXISKIT_EMBEDDER")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    done = axiskit("discover", example.path, "--json")
    assert "words alone" in done.stderr
    assert any("noise" in axis["label"].lower() for axis in done.json["axes"])


@pytest.mark.parametrize("answer", [{}, {"into": "cold"}, {"out_of_scope": "Another team has it."}])
def test_an_answered_gap_is_not_raised_again(example, answer):
    gap = gap_about(example, "noise")
    review = example.apply_fix(gap.id, **answer)
    gaps = [finding for finding in review.findings if finding.kind == "missing_axis"]
    assert not any(set(gap.sources) & set(other.sources) for other in gaps)


def test_answers_to_proposals_outlast_a_rerun(example):
    coarse = groups_of(example, groups=3)
    groups = groups_of(example, groups=6)
    assert len(coarse) < len(groups)
    example.accept(groups[0].id, label="Renamed")
    example.park(groups[1].id)
    example.merge_proposals(groups[2:4])
    example.split_proposal(groups[4])
    example.propose(groups[5].sources, label="Mine")
    after = {proposal.label: proposal for proposal in example.discover()}
    assert example.map().axes[-1].label == "Renamed"
    assert {source.id for source in example.sources() if source.axis == "renamed"} == set(groups[0].sources)
    assert after[groups[1].label].promoted == "no"
    assert set(after[f"{groups[2].label} / {groups[3].label}"].sources) == {*groups[2].sources, *groups[3].sources}
    assert sum(proposal.why == "Split by you." for proposal in after.values()) == 2
    assert set(after["Mine"].sources) == set(groups[5].sources)


def test_one_search_cannot_tell_what_is_unseen(study, write):
    def search(name, numbers):
        study.import_sources(write(name, "".join(f"https://example.org/{n}\n" for n in numbers)))
        return study.unseen()[0].share

    assert search("first.txt", range(20)) is None
    assert search("second.txt", range(10, 30)) == pytest.approx(1 - 30 / 40, abs=0.03)


@pytest.mark.parametrize("alike", [False, True])
def test_the_interval_holds_the_truth_unless_searches_are_alike(alike):
    chance = np.random.default_rng(0)
    held = []
    errors = []
    for _ in range(200):
        ease = chance.beta(1, 3, 200) if alike else np.full(200, 0.25)  # Alike: the same sources are easy for all.
        caught = chance.random((3, 200)) < ease
        seen = caught.any(axis=0).sum()
        truth = 1 - seen / 200
        share, low, high = estimate(seen, caught.sum(axis=1))
        held.append(low <= truth <= high)
        errors.append(share - truth)
    print(f"alike {alike}: held {np.mean(held):.2f}, mean error {np.mean(errors):+.3f}")
    if alike:
        assert np.mean(errors) < -0.15
    else:
        assert np.mean(held) > 0.9
        assert abs(np.mean(errors)) < 0.03
