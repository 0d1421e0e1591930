"""Serves the tools over stdio. Every call runs under the agent's name, by which the kit limits what it may do."""

import inspect
import re
from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic_core import to_jsonable_python

from kit.agent import evidence, planning
from kit.agent.planning import Result
from kit.evidence.withheld import Withheld, with_each_text
from kit.store.actors import mcp_agent
from kit.store.errors import GateRefused, InputError
from kit.store.notices import Listener, listener
from kit.store.version import VERSION
from kit.store.yamlfile import template
from kit.study import Study
from kit.text.secrets import redacted

TOOLS: tuple[Callable[..., Result], ...] = (
    planning.status,
    planning.list_sources,
    planning.screen_sources,
    planning.propose_axis,
    planning.propose_sources,
    planning.attack,
    planning.raise_finding,
    planning.schedule_tasks,
    planning.take_task,
    planning.finish_task,
    evidence.add_document,
    evidence.search,
    evidence.read_passage,
    evidence.tie_claim,
    evidence.fill_grid,
    evidence.propose_value,
    evidence.list_claims,
    evidence.check_sentence,
    evidence.audit_draft,
)
_ONLY_READ = (planning.status, planning.list_sources, evidence.list_claims, evidence.check_sentence)
_MAY_FETCH = (evidence.add_document, evidence.audit_draft)
# Every other tool's result may quote a stranger, and opens with the caution.
_QUOTE_NOBODY = (
    planning.propose_axis,
    planning.propose_sources,
    planning.raise_finding,
    planning.schedule_tasks,
    planning.take_task,
    planning.finish_task,
)
MAX_CALL_CHARACTERS = 5_000_000  # More than a book, and far more than a model writes in one call.
_MOST_NOTES = 10  # A call may raise a notice for each of its rows, and those would fill the agent's context.
_LONGEST_NAME = 24  # A client chooses its own, and it stands beside each of the agent's decisions.


class StudyServer(MCPServer):
    """With no `name`, an agent goes by the one that its client gives."""

    def __init__(self, study: Study, name: str = "") -> None:
        instructions = template("agent.yaml")["instructions"]
        super().__init__("axiskit", instructions=instructions, version=VERSION, log_level="WARNING")
        self._study = study
        self._agent_name = name
        self._one_at_a_time = Lock()  # Calls sent together would each load the models.
        for tool in TOOLS:
            hints = ToolAnnotations(
                read_only_hint=tool in _ONLY_READ, destructive_hint=False, open_world_hint=tool in _MAY_FETCH
            )
            self.add_tool(self._on_the_study(tool), description=inspect.getdoc(tool), annotations=hints)

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        _check_arguments(name, arguments)
        token = mcp_agent.set(_agent_name(self._agent_name, context))
        try:
            return await super().call_tool(name, arguments, context)
        finally:
            mcp_agent.reset(token)

    def _on_the_study(self, tool: Callable[..., Result]) -> Callable[..., Result]:
        """The SDK runs this in a thread, with a copy of the call's context."""

        @wraps(tool)
        def call(**arguments: Any) -> Result:
            listening = Listener()
            listener.set(listening)
            try:
                with self._one_at_a_time:
                    result = tool(self._study, **arguments)
            except (InputError, OSError) as error:
                raise ToolError(_for_an_agent(error).replace(str(self._study.path), ".")) from None
            notes = dict.fromkeys([*result.pop("notes", []), *listening.notices])
            opening: Result = {"notes": list(notes)[:_MOST_NOTES]}
            if tool not in _QUOTE_NOBODY:
                opening["caution"] = template("agent.yaml")["caution"]
            # As JSON, since a text inside any other kind of value would be passed over.
            return with_each_text(to_jsonable_python(opening | result), Withheld(self._study).text)

        call.__signature__ = _without_the_study(tool)  # type: ignore[attr-defined]
        return call


def _without_the_study(tool: Callable[..., Result]) -> inspect.Signature:
    signature = inspect.signature(tool)
    return signature.replace(parameters=list(signature.parameters.values())[1:])


def _check_arguments(name: str, arguments: dict[str, Any]) -> None:
    """The SDK drops an argument that it does not know, and the agent would take it as granted."""
    tools = {tool.__name__: tool for tool in TOOLS}
    only_the_analyst = template("agent.yaml")["only_the_analyst"]
    if name not in tools:
        raise ToolError(f"There is no tool {name}. Use {', '.join(tools)}. {only_the_analyst}")
    parameters = _without_the_study(tools[name]).parameters
    if unknown := sorted(arguments.keys() - parameters.keys()):
        taken = ", ".join(parameters) or "nothing"
        raise ToolError(f"{name} takes no {unknown[0]}. It takes {taken}. {only_the_analyst}")
    if len(str(arguments)) > MAX_CALL_CHARACTERS:
        raise ToolError(f"This call has over {MAX_CALL_CHARACTERS:,} characters. Send less at a time.")


def _agent_name(given: str, context: Any) -> str:
    """With none given, it is the client's. The prefix keeps an agent from passing for a person."""
    if not given and context and context.session.client_params:
        given = context.session.client_params.client_info.name
    name = re.sub(r"[^\w.]+", "-", given).strip("-")[:_LONGEST_NAME]
    return f"agent:{name or 'unnamed'}"


def _for_an_agent(error: Exception) -> str:
    """The kit's messages tell a person how to go on. An agent has other ways, and fewer."""
    words = template("agent.yaml")
    message = redacted(str(error))
    for persons, agents in words["in_messages"].items():
        message = message.replace(persons, agents)
    if isinstance(error, GateRefused):
        return f"{message} {words['only_the_analyst']}"
    return message
