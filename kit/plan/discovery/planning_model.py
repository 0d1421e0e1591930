"""Which embedding model reads a study's topic and sources while it is planned."""

from kit.models.embedder import Embedder, embedder, usual_model
from kit.sources.inventories import as_scouted, inventory_revision
from kit.store.cache import cached
from kit.store.folder import Folder, read_run


def planning_embedder(folder: Folder) -> Embedder | None:
    return embedder(folder, _usual_model(folder, read_run(folder).topic))


def planning_model_name(folder: Folder) -> str | None:
    model = planning_embedder(folder)
    return model.name if model else None


@cached(inventory_revision)
def _usual_model(folder: Folder, topic: str) -> str:
    """Sources in another script call for the multilingual model too, whatever the topic is written in."""
    by_sources = usual_model([source.name for source in as_scouted(folder)])
    if by_sources != "english":
        return by_sources
    return usual_model([topic])
