def files_of(study):
    """The content of every file that is the study's own."""
    paths = {path.relative_to(study.path): path for path in study.path.rglob("*") if path.is_file()}
    return {
        str(name): path.read_bytes() for name, path in paths.items() if name.parts[0] not in (".cache", ".replaced")
    }
