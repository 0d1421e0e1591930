"""Study: the public calls, for notebooks, scripts and the command. Each is a function of a package below."""

import os
import pickle
from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from pathlib import Path
from typing import Any, Self, TypeVar

from kit import overview as overviews
from kit.assistant import advice, auditing, empty_cells, pasting
from kit.audit import assessment, deciding, grounds, scoring, stored
from kit.audit import audit as audits
from kit.audit import matches as matching
from kit.evidence import actions, checking, pages, pictures, selecting, standing, ties
from kit.evidence import answers as asking
from kit.evidence import claims as claiming
from kit.evidence import hits as found
from kit.evidence import packet as packets
from kit.evidence import questions as answering
from kit.evidence import search as searching
from kit.evidence.grid import deciding as cells
from kit.evidence.grid import filling
from kit.exports import files as exports
from kit.exports import summary as summaries
from kit.library import adding
from kit.library import documents as library
from kit.library import manifest as manifests
from kit.library import sources as scouted
from kit.library import tables as document_tables
from kit.plan import coverage as source_tables
from kit.plan.attack import actions as attacks
from kit.plan.attack import gate as gates
from kit.plan.discovery import choices as choosing
from kit.plan.discovery import frameworks as guesses
from kit.plan.discovery import proposing as discovery
from kit.plan.discovery import themes as outside
from kit.plan.discovery import unseen as estimates
from kit.plan.map import domain_map, history
from kit.plan.map import edits as map_edits
from kit.plan.screening import progress as screened
from kit.plan.tasks import board as boards
from kit.plan.tasks import schedule as schedules
from kit.store.folder import Folder, refuse_links
from kit.work import archive, consent, describing, runner, scouting
from kit.work import clashes as clashing
from kit.work import example as examples
from kit.work import screening as keeping
from kit.work import status as statuses
from kit.work import tasks as handing
from kit.work.rights import refuse_agents

S = TypeVar("S")


def _guarded(kind: type[S]) -> type[S]:
    """Every public call passes here.

    A merge may have brought a link since the study was opened. An agent gets only the calls that are open to it. And
    the functions give the very objects that are cached for the next call, so a caller gets copies, free to change.
    """

    def guarding(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def call(study: Folder, *arguments: Any, **options: Any) -> Any:
            refuse_links(study.path)
            refuse_agents(name, options)
            result = method(study, *arguments, **options)
            return pickle.loads(pickle.dumps(result))  # Several times as fast as deepcopy.

        return call

    for name, method in vars(kind).items():
        if isfunction(method) and not name.startswith("_"):
            setattr(kind, name, guarding(name, method))
    return kind


@_guarded
class Study(Folder):
    """A study folder. It holds no state of its own: every call reads and writes the files.

    `Study(path)` opens one that exists.
    """

    @classmethod
    def create(cls, path: str | os.PathLike[str], topic: str, *, guess: str = "", template: str = "general") -> Self:
        """Make a study with a starter map.

        Args:
            path: A folder that holds no study yet.
            topic: What the study is about.
            guess: Your first guess at its parts, with commas between. `discover` proposes an axis for each.
            template: The starter map: general, market, policy, technology or literature-review.

        Returns:
            The study.

        Example:
            >>> Study.create("ferry", topic="An electric ferry for the Tarn").map().topic
            'An electric ferry for the Tarn'
        """
        map_edits.start_study(Path(path).expanduser(), topic, guess, template)
        return cls(path)

    @classmethod
    def example(cls, path: str | os.PathLike[str]) -> Self:
        """Open the invented example, which is made first unless a study is there.

        Args:
            path: Its folder.

        Returns:
            The study.

        Example:
            >>> Study.example("example")
            Study('example')
        """
        examples.make_example(Path(path).expanduser())
        return cls(path)

    def __repr__(self) -> str:
        return f"Study({self.path.name!r})"

    overview = overviews.overview
    choices = overviews.choices

    # Sources
    import_sources = map_edits.import_sources
    scout = scouting.scout
    sources = source_tables.sources
    find_sources = source_tables.find_sources
    placements = source_tables.placements
    coverage = source_tables.coverage
    landscape = source_tables.landscape
    edit_sources = map_edits.edit_sources
    mark_sources = scouted.mark_sources
    unmark_sources = scouted.unmark_sources
    screen = keeping.screen
    screening = screened.screening
    unseen = estimates.unseen
    themes = outside.themes

    # Discovery
    describe = describing.describe
    kinds = guesses.kinds
    discover = discovery.discover
    proposals = discovery.proposals
    discover_with_model = advice.discover_with_model
    accept = choosing.accept
    park = choosing.park
    unpark = choosing.unpark
    merge_proposals = choosing.merge_proposals
    split_proposal = choosing.split_proposal
    propose = choosing.propose
    propose_axis = advice.propose_axis

    # The map
    map = domain_map.read_map
    add_axis = map_edits.add_axis
    add_template = map_edits.add_template
    edit_axis = map_edits.edit_axis
    move_axis = map_edits.move_axis
    remove_axis = map_edits.remove_axis
    set_policy = map_edits.set_policy
    undo = history.undo

    # Tasks
    schedule = schedules.schedule
    status = statuses.status
    tasks = boards.tasks
    board = boards.board
    next_task = handing.next_task
    done = handing.done
    retry = handing.retry
    work = runner.work

    # The gate
    attack = attacks.attack
    gate = gates.gate
    findings = gates.findings
    attack_with_model = advice.attack_with_model
    apply_fix = attacks.apply_fix
    accept_risk = attacks.accept_risk
    not_applicable = attacks.not_applicable
    reopen_risk = attacks.reopen_risk
    add_finding = attacks.add_finding

    # Documents and search
    add = adding.add
    add_text = adding.add_text
    documents = library.documents
    document_text = library.document_text
    tables = document_tables.tables
    remove_documents = adding.remove_documents
    edit_document = library.edit_document
    label_documents = library.label_documents
    manifest = manifests.read_manifest
    edit_manifest = manifests.edit_manifest
    search = searching.search
    searches = found.searches
    hits = found.hits

    # Answers
    ask = asking.ask
    search_questions = asking.search_questions
    accept_answer = asking.accept_answer
    dismiss_answer = asking.dismiss_answer
    answers = asking.answers
    questions = answering.questions
    sources_by_question = answering.sources_by_question

    # The grid
    grid = filling.grid
    remove_column = filling.remove_column
    set_row = filling.set_row
    show_place = cells.show_place
    accept_values = cells.accept_values
    set_value = cells.set_value
    mark_not_stated = cells.mark_not_stated
    reopen_cell = cells.reopen_cell
    propose_value = cells.propose_value
    grid_with_model = empty_cells.grid_with_model

    # Claims and their evidence
    page = pages.page
    selected = selecting.selected
    cite = selecting.cite
    page_picture = pictures.page_picture
    passage = actions.in_place
    read = actions.read
    add_claim = ties.add_claim
    drop_claim = ties.drop_claim
    support = ties.support
    check_sentence = checking.check_sentence
    untie = ties.untie
    note = actions.note
    reject = actions.reject
    unreject = actions.unreject
    counter_evidence = searching.counter_evidence
    not_a_conflict = actions.not_a_conflict
    conflict = actions.conflict
    conflicts = claiming.conflicts
    resolve = actions.resolve
    outcome = packets.outcome
    packet = packets.packet
    claims = claiming.claims
    evidence_status = standing.evidence_status
    flow = standing.flow

    # Audits
    audit = audits.audit
    audit_batch = audits.audit_batch
    audit_with_model = auditing.audit_with_model
    reports = stored.reports
    review = assessment.review
    scorecards = assessment.scorecards
    remove_report = audits.remove_report
    show_quotes = grounds.show_quotes
    decide = deciding.decide
    confirm = deciding.confirm
    waive = deciding.waive
    undecide = deciding.undecide
    matches = matching.matches
    match_reference = library.match_reference
    match_references = library.match_references
    set_task = scoring.set_task
    score = scoring.score
    compare = audits.compare
    import_references = audits.import_references

    # Any chat, by copy and paste
    prompts = pasting.prompts
    paste_reply = pasting.paste_reply

    # Sharing
    summary = summaries.summary
    summarize = summaries.summarize
    export = exports.export
    restore = archive.restore
    start_over = archive.start_over
    waiting = consent.waiting
    allow = consent.allow
    clashes = clashing.clashes
    settle = clashing.settle
