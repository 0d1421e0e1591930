"""Random work on two copies of an invented study. After every step:

1. each green state has its grounds;
2. no decision on another object has changed;
3. reading has changed no file outside .cache/.

Some steps also check that nothing private leaves, that an agent or a sent manifest turns nothing green, and that the
stricter of two colleagues' verdicts holds.

For a long run, set AXISKIT_TEST_STUDIES to the number of studies to go through.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zipfile import ZipFile

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from kit import InputError, Study, views
from kit.audit.assessment import assess
from kit.evidence.contract import checked
from kit.plan.attack.gate import review_now
from kit.store.files import write
from tests.store.files_of import files_of

FACTS = {
    "trial": "The trial followed {} homes.",
    "noise": "The town received {} complaints.",
    "grant": "Grants pay {} crowns.",
}
COLUMNS = ["How many homes did the trial follow?", "How many crowns do grants pay?"]
PRIVATE = "A note to myself."
UNCITED = ["We lost three homes.", "In short, bills fell 40%."]
SUBJECTS = ["frost on outdoor coils", "fan noise at night", "grant rules for owners"]
SCREENS = ["sources", "proposals", "findings", "documents", "search", "claims", "review", "grid", "reader"]
pick = st.integers(0, 59)
page = st.sampled_from(list(FACTS))
figure = st.sampled_from([12, 88])
column = st.sampled_from(COLUMNS)
report_name = st.sampled_from(["a", "b"])


def address(name):
    return f"https://example.org/{name}"


def one_of(items, number):
    if not items:
        raise InputError("nothing to choose from")
    return list(items)[number % len(items)]


def pairs_of(audit):
    return [(claim, pair) for claim in audit.claims for pair in claim.pairs]


def resolutions(study):
    """The packet withholds the words of one whose side has been removed."""
    return {conflict.id: conflict.resolution for conflict in study.conflicts()}


def decisions(study):
    """Each decision that stands, under the kind and the names of its object."""
    packet = study.packet()
    standing = {("source", s.id): s.axis for s in study.sources() if s.placed}
    standing |= {("task", t.task_id): (t.axis_id, t.status) for t in study.tasks() if t.status == "done"}
    said = resolutions(study)
    standing |= {("conflict", c["conflictId"]): (c["status"], said[c["conflictId"]]) for c in packet["conflicts"]}
    standing |= {("caveat", c["claimId"]): c["notes"] for c in packet["claims"] if c["notes"]}
    for row in packet["evidenceRows"]:
        standing |= {("tie", row["evidenceId"], claim): True for claim in row["verification"]["claimIds"]}
    for cell in study.grid(seconds=0).cells:
        if cell.state == "not stated":
            standing["not stated", cell.document, cell.question] = True
    for audit in (assess(study, name) for name in study.reports()):
        standing["score", audit.name] = audit.scorecards["report"].score
        for claim, pair in pairs_of(audit):
            if pair.reopened or not (pair.machine or pair.by):  # With `by`, it follows a tie, which is listed above.
                standing["verdict", audit.name, claim.text, pair.url] = (pair.reopened or pair).verdict
    return standing


class Work(RuleBasedStateMachine):
    """A rule names the objects that it is about, each by the start of its key in `decisions`."""

    @initialize()
    def begin(self):
        self.scratch = TemporaryDirectory()
        self.outside = Path(self.scratch.name)
        self.study = Study.create(self.outside / "one", "Heat pumps")
        self.decided = set()
        self.tied = set()
        self.together = set()
        self.addresses = {}
        self.finished = set()
        self.overridden = set()
        self.waived = set()
        self.values = set()
        self.not_stated = set()
        self.about = [()]
        self.before = {}
        self.import_sources(0, 12, 2020)
        for name in FACTS:
            self.save(name, 12)
            self.tie(name, 12, 0, "")
        self.audit("a", ["trial", "never-saved"], 12)
        self.study.grid(COLUMNS)
        self.study.schedule("source-scout")
        self.study.attack()
        self.other = Study(shutil.copytree(self.study.path, self.outside / "two"))

    def teardown(self):
        if hasattr(self, "scratch"):
            self.scratch.cleanup()

    def rows(self):
        return {row["evidenceId"]: row for row in self.study.packet()["evidenceRows"]}

    def about_rows(self, rows):
        """With a row go the caveats of the claims that rest on it, and the ties that hold only with it."""
        self.about += [("caveat",), *(("tie", row) for row in rows)]
        self.about += [("tie", other, claim) for row, other, claim in self.together if row in rows]

    @rule(start=st.sampled_from([0, 6]), count=st.sampled_from([6, 12]), year=st.sampled_from([2020, 2021]))
    def import_sources(self, start, count, year):
        names = [*FACTS, *range(20)]
        rows = "".join(f"{SUBJECTS[n % 3]} {n},{address(names[n])},{year}\n" for n in range(start, start + count))
        self.study.import_sources(write(self.outside / "scopus.csv", f"title,url,year\n{rows}"))

    @rule(source=pick, axis=pick)
    def place(self, source, axis):
        source = one_of(self.study.sources(), source)
        self.about += [("source", source.id), ("source", source.duplicate_of)]
        with suppress(InputError):
            self.study.edit_sources([source.id], axis=one_of(self.study.map().axes, axis).id)

    @rule(proposal=pick, undone=st.booleans())
    def accept(self, proposal, undone):
        """One of its sources is placed by hand while the proposal is on screen."""
        with suppress(InputError):
            proposals = [p for p in self.study.discover() if p.promoted == "watch"]
            proposal = one_of([p for p in proposals if p.origin == "sources"] or proposals, proposal)
            on_map = self.study.map()
            self.study.edit_sources(proposal.sources[:1], axis=one_of(on_map.axes, 0).id)
            self.before = decisions(self.study)
            (axis,) = self.study.accept(proposal.id)
            if undone:
                self.study.undo()
                assert self.study.map() == on_map
            else:
                self.about_axis(axis.id)

    def about_axis(self, axis):
        """An axis that comes gains sources that had none, and one that goes loses its own."""
        after = decisions(self.study)
        self.about += [key for key in {*after, *self.before} if {after.get(key), self.before.get(key)} == {axis, None}]

    @rule(axis=pick)
    def remove_axis(self, axis):
        with suppress(InputError):
            axis = one_of(self.study.map().axes, axis).id
            self.study.remove_axis(axis)
            self.about_axis(axis)

    @rule(axis=pick, critical=st.booleans())
    def edit_axis(self, axis, critical):
        with suppress(InputError):
            self.study.edit_axis(one_of(self.study.map().axes, axis).id, priority="critical" if critical else "low")

    @rule(finding=st.none() | pick)
    def attack(self, finding):
        findings = self.study.attack().findings
        if finding is not None and findings:
            self.study.accept_risk(one_of(findings, finding).id, "Known.")

    @rule(phase=st.sampled_from(["source-scout", "collection"]), override=st.sampled_from(["", "A pilot"]))
    def schedule(self, phase, override):
        if override:
            self.overridden.add((self.study.map().fingerprint, self.blocking()))
        with suppress(InputError):
            self.study.schedule(phase, override=override)

    def blocking(self):
        return frozenset(finding.id for finding in review_now(self.study).findings if finding.blocks)

    @rule()
    def work(self):
        gate_was_open = self.study.status().gate.endswith("pass") or self.study.status().override
        if task := self.study.next_task("w").task:
            assert task.axis_id in {axis.id for axis in self.study.map().axes}
            assert gate_was_open or task.phase == "source-scout"
            self.study.done(task.task_id, by_hand=True)
            self.finished.add((task.task_id, task.axis_id))
            self.about.append(("task", task.task_id))

    @rule(name=page)
    def replace_a_file(self, name):
        texts = [(self.study.path / document.path).read_text() for document in self.study.documents()]
        self.save(name, 88 if FACTS[name].format(12) in texts else 12)

    def save(self, name, number):
        self.study.add(write(self.outside / f"{name}.md", FACTS[name].format(number)), url=address(name))
        self.about_source(name)

    def about_source(self, name):
        """Whether a row counts as rejected with its source depends on the document being there."""
        for row, evidence in self.rows().items():
            source = evidence["source"]
            if source["canonicalUri"] == address(name) or "title" not in source:
                self.about_rows([row])
        self.about.append(("caveat",))
        self.about += [("not stated", document) for document in self.documents_at(name)]

    def documents_at(self, name):
        """Also one that has just been removed."""
        self.addresses |= {document.id: document.url for document in self.study.documents()}
        return [document for document, url in self.addresses.items() if url == address(name)]

    @rule(document=pick, for_good=st.booleans())
    def take_away(self, document, for_good):
        with suppress(InputError):
            document = one_of(self.study.documents(), document)
            if for_good:
                self.study.remove_documents([document.id])
                self.about_source(document.url.rpartition("/")[2])
                return
            verdict = self.study.packet()["verification"]
            away = (self.study.path / document.path).rename(self.outside / "away")
            self.read_and_check()
            away.rename(self.study.path / document.path)
            assert self.study.packet()["verification"] == verdict

    @rule(name=page, number=figure, question=st.none() | pick, caveat=st.sampled_from(["", "One valley."]))
    def tie(self, name, number, question, caveat):
        with suppress(InputError):
            questions = [question for axis in self.study.map().axes for question in axis.questions]
            text = FACTS[name].format(number)
            row = one_of(self.study.search(text, question=one_of(questions, number))["evidenceRows"], 0)["evidenceId"]
            question = "" if question is None else one_of(questions, question)
            self.study.read(row)
            self.study.support(row, text=text, question=question, caveat=caveat)
            self.tied.add((text, question))
            claim = next(c["claimId"] for c in self.study.packet()["claims"] if c["claimText"] == text)
            self.about += [("tie", row, claim), ("caveat", claim)]

    @rule(name=page, number=figure, question=pick, accepted=st.booleans())
    def answer(self, name, number, question, accepted):
        with suppress(InputError):
            question = one_of([question for axis in self.study.map().axes for question in axis.questions], question)
            answer = one_of(self.study.ask(FACTS[name].format(number), question=question).answers, 0)
            if not accepted:
                self.study.dismiss_answer(answer.id)
                return
            self.study.accept_answer(answer.id)
            self.tied.add((answer.text, question))
            claim = next(claim.id for claim in self.study.claims() if claim.text == answer.text)
            self.about += [("tie", answer.row, claim), ("caveat", claim)]

    @rule(questions=st.lists(column, unique=True))
    def fill_the_grid(self, questions):
        self.study.grid(questions)

    @rule(documents=st.lists(pick, min_size=1, max_size=2), name=st.sampled_from(["", "The valley"]))
    def arrange_a_row(self, documents, name):
        with suppress(InputError):
            self.study.set_row([one_of(self.study.documents(), number).id for number in documents], name)

    @rule(question=column)
    def remove_a_column_and_ask_it_again(self, question):
        self.study.remove_column(question)
        self.study.grid([question], seconds=0)

    @rule(cell=pick, how=st.sampled_from(["accept", "correct", "not stated", "reopen"]))
    def decide_a_cell(self, cell, how):
        with suppress(InputError):
            cells = self.study.grid(seconds=0).cells
            cell = one_of([each for each in cells if each.id or how != "accept"], cell)
            checksum = next(each.checksum for each in self.study.documents() if each.id == cell.document)
            self.about_cell(cell)
            if how == "accept":
                self.study.accept_values([cell.id])
                self.values.add((cell.document, cell.question, cell.value))
            elif how == "correct":
                piece = self.study.page(cell.document).pieces[0]
                self.study.set_value(cell.question, piece.id, piece.text)
                self.values.add((cell.document, cell.question, piece.text))
            elif how == "not stated":
                self.study.mark_not_stated(cell.question, [cell.document])
                self.not_stated.add((cell.document, cell.question, checksum))
            else:
                self.study.reopen_cell(cell.question, cell.document)
            self.about_cell(cell)

    def about_cell(self, cell):
        """With it go the ties of its own values, and no other tie on their sentences."""
        self.about.append(("not stated", cell.document, cell.question))
        for claim in self.study.claims():
            if claim.value and claim.question == cell.question and claim.text.startswith(cell.title):
                self.about += [("caveat", claim.id), *(("tie", row, claim.id) for row in self.rows())]

    @rule(one=page, other=page)
    def cite_two_sentences(self, one, other):
        with suppress(InputError):
            pieces = [self.study.page(address(name)).pieces[0] for name in dict.fromkeys([one, other])]
            ties = self.study.cite([piece.id for piece in pieces])
            self.together |= {(row, tie.row, tie.id) for tie in ties for row in tie.together}
            self.about += [("caveat", ties[0].id), *(("tie", tie.row, tie.id) for tie in ties)]

    @rule(question=column, name=page, number=figure)
    def let_an_agent_offer_a_value(self, question, name, number):
        with patch.dict(os.environ, AXISKIT_TASK="fv001"), suppress(InputError):
            cell = self.study.propose_value(question, address(name), str(number), FACTS[name].format(number))
            self.study.accept_values([cell.id])

    @rule(row=pick)
    def reject(self, row):
        with suppress(InputError):
            row = one_of(self.rows(), row)
            self.study.reject(row, "Off topic.")
            self.about_rows([row])
            assert all(row not in claim["supportRowIds"] for claim in self.study.packet()["claims"])

    @rule(row=pick)
    def unreject(self, row):
        with suppress(InputError):
            row = one_of(self.rows(), row)
            self.study.unreject(row)
            self.about_rows([row])

    @rule(name=page, rejected=st.sampled_from([None, "Retracted."]))
    def mark_source(self, name, rejected):
        self.study.mark_sources([s.id for s in self.study.sources() if s.url == address(name)], rejected=rejected)
        self.about_source(name)

    @rule(name=page, decision=st.sampled_from(["keep", "drop"]))
    def screen_source(self, name, decision):
        self.study.screen(**{decision: [s.id for s in self.study.sources() if s.url == address(name)]})
        self.about_source(name)

    @rule(one=pick, other=pick)
    def conflict(self, one, other):
        with suppress(InputError):
            name = self.study.conflict([one_of(self.rows(), one), one_of(self.rows(), other)], "The size")
            self.about += [("conflict", name), ("caveat",)]

    @rule(conflict=pick, winner=pick)
    def settle(self, conflict, winner):
        with suppress(InputError):
            conflict = one_of(self.study.packet()["conflicts"], conflict)
            winner = one_of(conflict["rowIds"], winner)
            self.study.resolve(conflict["conflictId"], f"For {winner}", winner=winner)
            self.about.append(("conflict", conflict["conflictId"]))
            self.about_rows(conflict["rowIds"])

    @rule(report=report_name, cited=st.lists(page, min_size=1, max_size=2, unique=True), number=figure)
    def audit(self, report, cited, number):
        links = "".join(f"[{n}]({address(name)})" for n, name in enumerate(cited, 1))
        self.study.audit(write(self.outside / f"{report}.md", f"{FACTS[cited[0]].format(number)[:-1]} {links}."))
        self.about.append(("verdict", report))
        if ("score", report) not in self.before:
            self.about.append(("score", report))

    @rule(report=report_name, pair=st.none() | pick, verdict=st.sampled_from(["supported", "unsupported", None]))
    def decide(self, report, pair, verdict):
        with suppress(InputError):
            (claim,) = self.study.audit(report).claims
            meant = claim.pairs if pair is None else [one_of(claim.pairs, pair)]
            url = "" if pair is None else meant[0].url
            if verdict:
                self.study.decide(report, claim.id, verdict, url=url, note=PRIVATE)
                meant = [pair for pair in meant if pair.checksum] or meant
                self.decided |= {(report, claim.text, pair.url, pair.checksum, verdict) for pair in meant}
            else:
                self.study.undecide(report, claim.id, url=url)
            self.about += [("verdict", report, claim.text, pair.url) for pair in meant]

    @rule(document=pick, same=st.booleans())
    def match_a_reference(self, document, same):
        with suppress(InputError):
            self.study.match_reference(address("never-saved"), one_of(self.study.documents(), document).id, same=same)

    @rule(document=pick)
    def correct_a_title(self, document):
        with suppress(InputError):
            self.study.edit_document(one_of(self.study.documents(), document).id, title="A corrected title")

    @rule(report=report_name, score=st.sampled_from(["", 3, 9]))
    def score(self, report, score):
        with suppress(InputError):
            self.study.score(report, {"scope": score})
            assert assess(self.study, report).scorecards["report"].score == (score or None)
            self.about.append(("score", report))

    @rule(report=report_name)
    def remove_report(self, report):
        with suppress(InputError):
            self.study.remove_report(report)
            self.about += [("verdict", report), ("score", report)]

    @rule(count=st.integers(0, 2))
    def waive(self, count):
        audit = self.study.audit(write(self.outside / "c.md", " ".join(UNCITED)))
        self.about.append(("score", "c"))
        if count:
            audit = self.study.waive("c", [claim.id for claim in audit.claims[:count]], note=PRIVATE)
            self.waived.update(UNCITED[:count])
        assert {claim.text for claim in audit.claims if not claim.needs_a_source} <= self.waived
        assert audit.verdict in ("HOLD", "FAIL") or self.waived == set(UNCITED)

    @rule(row=pick, what=st.sampled_from(["study.zip", "packet.json", "audit.csv"]))
    def send(self, row, what):
        with suppress(InputError):
            self.study.note(one_of(self.rows(), row), PRIVATE)
        path = self.study.export(what, self.outside / what)
        contents = [path.read_bytes()]
        if what == "study.zip":
            with ZipFile(path) as archive:
                contents = list(map(archive.read, archive.namelist()))
        assert not any(PRIVATE.encode() in content for content in contents)

    @rule(name=page, number=figure)
    def let_an_agent_work(self, name, number):
        """With a manifest that would let its word count, as a sender might write it."""
        manifest = self.study.path / "evidence/manifest.yaml"
        write(manifest, manifest.read_text().replace("count: false", "count: true"))
        supported = {claim.id for claim in self.study.claims() if claim.status == "supported"}
        text = FACTS[name].format(number)
        with patch.dict(os.environ, AXISKIT_TASK="fv001"), suppress(InputError):
            row = one_of(self.study.search(text)["evidenceRows"], 0)["evidenceId"]
            self.study.read(row)
            claim = self.study.support(row, text=text).id
            self.about += [("tie", row, claim), ("caveat", claim)]
        assert {claim.id for claim in self.study.claims() if claim.status == "supported"} <= supported

    @rule()
    def zip_and_restore(self):
        before = files_of(self.study)
        self.study.restore(self.study.export("backup.zip", self.outside / "study.zip"))
        assert files_of(self.study) == before

    @rule()
    def go_to_the_other_copy(self):
        left = self.study
        self.study = self.other
        self.other = left
        self.before = decisions(self.study)

    @rule(as_conflicted_copies=st.booleans())
    def work_apart_and_merge(self, as_conflicted_copies):
        """Each copy gives a new axis its task, and one of the two is done."""
        for _ in range(2):
            self.go_to_the_other_copy()
            self.study.add_axis(f"Axis {len(self.finished)} of {self.study.path.name}")
            task = self.study.schedule("source-scout").tasks[-1]
        self.study.done(task.task_id, by_hand=True)
        self.finished.add((task.task_id, task.axis_id))
        self.before = decisions(self.study)
        self.merge(as_conflicted_copies)
        assert [t.task_id for t in self.study.tasks()].count(task.task_id) == 1

    @rule(as_conflicted_copies=st.booleans())
    def merge(self, as_conflicted_copies):
        """Ledgers and schedules merge by union, or as a sync tool leaves them. Of other files, this copy's stays."""
        theirs = decisions(self.other)
        ours = files_of(self.study)
        for name, content in files_of(self.other).items():
            path = self.study.path / name
            if name not in ours:
                write(path, content)
            elif content != ours[name] and (path.suffix == ".jsonl" or "-schedule" in name):
                if as_conflicted_copies:
                    write(path.with_stem(f"{path.stem} (conflicted copy {len(ours)})"), content)
                else:
                    write(path, b"".join(dict.fromkeys((ours[name] + content).splitlines(keepends=True))))
        after = decisions(self.study)
        both = theirs | self.before
        assert all(key in after for key in both if key[0] in ("task", "conflict")), "a decision was lost"
        assert all(after[key] == both[key] for key in after if key[0] == "task"), "a marker counts for another task"
        for audit in (assess(self.study, name) for name in self.study.reports()):
            assert not (audit.verdict.startswith("PASS") and any(claim.clash for claim in audit.claims))
            for claim, pair in pairs_of(audit):
                is_opposed = len(claim.pairs) == 1 and "said unsupported" in claim.clash
                assert pair.machine or not is_opposed or pair.verdict == "unsupported"
        # The other copy may have decided again, or differently, on anything but a task that is done here.
        self.about += [key for key in {*after, *self.before} if key[0] != "task" or key in theirs]

    @rule(screen=st.sampled_from(SCREENS))
    def look(self, screen):
        before = files_of(self.study)
        assert getattr(views, screen)(self.study).html
        assert files_of(self.study) == before

    @invariant()
    def the_three_rules_hold(self):
        after = self.read_and_check()
        changed = [key for key in {*after, *self.before} if after.get(key, "none") != self.before.get(key, "none")]
        assert [key for key in changed if not any(key[: len(start)] == start for start in self.about)] == []
        self.before = after
        self.about = []

    def read_and_check(self):
        before = files_of(self.study)
        self.check_the_plan()
        self.check_the_evidence()
        self.check_the_grid()
        for name in self.study.reports():
            self.check_the_audit(assess(self.study, name))
        after = decisions(self.study)
        assert files_of(self.study) == before
        return after

    def check_the_plan(self):
        status = self.study.status()
        assert status.problems == []
        if status.gate.endswith("pass"):
            assert not self.blocking() and status.gate in ("conditional_pass", review_now(self.study).verdict)
        if status.override:
            here = self.study.map().fingerprint
            assert any(self.blocking() <= seen for fingerprint, seen in self.overridden if fingerprint == here)
        assert {(task.task_id, task.axis_id) for task in self.study.tasks() if task.status == "done"} <= self.finished

    def check_the_evidence(self):
        packet = self.study.packet()
        assert checked(packet).problems == []
        rows = {row["evidenceId"]: row for row in packet["evidenceRows"]}
        texts = {d.url: (self.study.path / d.path).read_text() for d in self.study.documents()}
        said = resolutions(self.study)
        beaten = {row for c in packet["conflicts"] for row in c["rowIds"] if said[c["conflictId"]] != f"For {row}"}
        supported = [claim for claim in packet["claims"] if claim["status"] == "supported"]
        for claim in supported:
            assert claim["supportRowIds"] and not beaten.intersection(claim["supportRowIds"])
            for row in map(rows.get, claim["supportRowIds"]):
                assert row["content"]["excerpt"] == texts[row["source"]["canonicalUri"]]
        answerable = {question for text, question in self.tied if text in [c["claimText"] for c in supported]}
        assert {row.question for row in self.study.questions() if row.state == "answered"} <= answerable
        assert checked(self.study.packet(compact=True)).verdict == checked(packet).verdict
        if packet["verification"]["verdict"].startswith("PASS"):
            assert supported == packet["claims"] and all(c["status"] != "open" for c in packet["conflicts"])

    def check_the_grid(self):
        documents = {document.id: document for document in self.study.documents()}
        claims = {claim.id: claim for claim in self.study.claims()}
        for cell in self.study.grid(seconds=0).cells:
            document = documents[cell.document]
            if cell.value:
                assert cell.value in cell.text == (self.study.path / document.path).read_text()
            if cell.state == "accepted":
                assert (cell.document, cell.question, cell.value) in self.values
                assert claims[cell.claim].status == "supported"
            if cell.state == "not stated":
                assert (cell.document, cell.question, document.checksum) in self.not_stated
        for claim in claims.values():
            if claim.status == "supported":
                assert {row for tie in claim.ties for row in tie.together} <= {tie.row for tie in claim.ties}

    def current_hits(self, pair):
        return [hit for hit in self.study.hits() if hit.document == pair.document and not hit.stale]

    def check_the_audit(self, audit):
        for claim, pair in pairs_of(audit):
            if pair.by:
                claims = [each for each in self.study.claims() if each.text == claim.text]
                assert any(not (tie.machine or tie.stale) for each in claims for tie in each.ties)
            elif not pair.machine:
                # One made with no saved copy stands only while there is none, or while the judge agrees.
                seen = {pair.checksum, *([""] if pair.verdict == pair.machine_verdict else [])}
                assert {(audit.name, claim.text, pair.url, checksum, pair.verdict) for checksum in seen} & self.decided
            elif pair.verdict == "supported":
                assert pair.checksum and pair.quotes
                assert not any(hit.rejection and hit.text == pair.quotes[0].text for hit in self.current_hits(pair))
        if audit.verdict.startswith("PASS"):
            assert all(claim.verdict == "supported" and not claim.machine for claim in audit.claims)


TestWork = Work.TestCase
TestWork.settings = settings(
    max_examples=int(os.environ.get("AXISKIT_TEST_STUDIES", "10")),
    stateful_step_count=40,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
