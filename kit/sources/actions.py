"""The steps of this room that Study offers."""

from kit.store.folder import Folder


class SourceActions(Folder):
    pass
