import pytest

from tests.chats import PATH, scripted


@pytest.fixture
def replies(server, monkeypatch):
    """An endpoint is set. This holds its reply to each prompt, by the prompt's name."""
    by_name = {}
    server.routes[PATH] = scripted(by_name)
    for name, value in {"URL": f"{server.url}/v1", "MODEL": "tiny", "KEY": "not-a-real-key"}.items():
        monkeypatch.setenv(f"AXISKIT_CHAT_{name}", value)
    return by_name
