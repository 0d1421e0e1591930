import os
from pathlib import Path
from kit.plan import starter
from kit.store.folder import Folder


class Study(Folder):
    @classmethod
    def create(cls, path, topic, guess="", template="general"):
        starter.start_study(Path(path).expanduser(), topic, guess, template)
        return cls(path)
