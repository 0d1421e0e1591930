from kit.store.folder import Folder


def zip_to_send(folder: Folder) -> bytes:
    raise NotImplementedError
