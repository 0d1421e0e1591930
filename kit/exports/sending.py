from kit.store.folder import Folder
from kit.work.archive import backup


def zip_to_send(folder: Folder) -> bytes:
    return backup(folder, folder.path)
