"""The SDK's own client, for tests that are not async."""

import os
import sys
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.types import Implementation

from kit.agent.server import StudyServer


class Agent:
    def __init__(self, portal, client):
        self.portal = portal
        self.client = client

    def __call__(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    def refused(self, tool, **arguments):
        """The words of the refusal."""
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert result.is_error, result.structured_content
        return result.content[0].text

    def tools(self):
        return self.portal.call(self.client.list_tools).tools


@contextmanager
def connected(study, name="scout", *, over_stdio=False, options=(), **client_options):
    words = ["-m", "kit", "mcp", str(study.path), *options]
    command = StdioServerParameters(command=sys.executable, args=words, env=dict(os.environ))
    about = Implementation(name=name, version="1")
    client = Client(command if over_stdio else StudyServer(study), client_info=about, **client_options)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client):
        yield Agent(portal, client)
