"""Which of a study's calls an agent may make. Any other, and so any new one, is a person's decision."""

from collections.abc import Mapping
from typing import Any

from kit.store.actors import acting
from kit.store.errors import InputError

_READING = """
    overview choices sources find_sources placements coverage landscape unseen themes kinds proposals map status tasks
    board gate findings documents document_text manifest searches hits answers questions sources_by_question passage
    check_sentence packet claims evidence_status flow reports review scorecards compare prompts summary export waiting
    clashes conflicts outcome tables page selected show_place screening
"""
# What these record goes under the agent's name, and is a proposal or waits for a person.
_WORKING = """
    import_sources scout discover propose_axis schedule next_task done retry attack add_finding add add_text search ask
    search_questions accept_answer read add_claim support untie note reject counter_evidence conflict audit audit_batch
    import_references grid propose_value cite screen
"""
_OPEN_TO_AGENTS = {*_READING.split(), *_WORKING.split()}
_A_PERSONS_ARGUMENTS = ("override", "by_hand", "authority", "classification")


def refuse_agents(call: str, options: Mapping[str, Any]) -> None:
    actor = acting()
    if not actor.is_a_machine:
        return
    if call not in _OPEN_TO_AGENTS:
        raise InputError(f"only a person can do this ({call}), and {actor.name} is an agent. Leave it to the analyst.")
    for name in _A_PERSONS_ARGUMENTS:
        if options.get(name):
            raise InputError(f"only a person can give {name}, and {actor.name} is an agent. Leave it out.", field=name)
