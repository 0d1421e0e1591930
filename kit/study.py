"""Study, the one door for notebooks, scripts and the command. It only delegates."""

import os
from pathlib import Path

from kit.audit.actions import AuditActions
from kit.evidence.actions import EvidenceActions
from kit.plan import domain_map, starter
from kit.plan.actions import DiscoveryActions
from kit.sources.actions import SourceActions
from kit.work.actions import WorkActions
from kit.work.chat_actions import ChatActions


class Study(SourceActions, DiscoveryActions, EvidenceActions, AuditActions, WorkActions, ChatActions):
    """A study folder. `Study(path)` opens one, and `Study.create` makes one."""

    @classmethod
    def create(cls, path: str | os.PathLike[str], topic: str, guess: str = "", template: str = "general") -> "Study":
        """Make a study with a starter map."""
        starter.start_study(Path(path).expanduser(), topic, guess, template)
        return cls(path)

    map = domain_map.read_map
