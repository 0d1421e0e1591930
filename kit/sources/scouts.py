from kit.store.folder import Folder


def scouted_headings(folder: Folder) -> list[str]:
    return []
