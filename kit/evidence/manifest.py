"""The manifest: what is in scope, which lanes must run, whose word counts most, and for how long."""

from fnmatch import fnmatchcase
from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from kit.sources.identity import normal_url, site_of
from kit.store import yamlfile
from kit.store.cache import cached, files
from kit.store.errors import one_of
from kit.store.files import TEMPLATES, checksum, read_text, write
from kit.store.folder import Folder, lock
from kit.store.records import Record, Texts
from kit.store.yamltext import updated

MANIFEST = "evidence/manifest.yaml"
AUTHORITIES = ["canonical", "official", "primary", "reviewed", "secondary", "internal", "unknown"]
CLASSIFICATIONS = ["public", "non-sensitive", "private", "restricted", "unknown"]
FUSIONS = ["deterministic-priority", "rrf"]
LANES = {"exact": "exact", "keyword": "qmd-lexical", "meaning": "qmd-semantic", "relationship": "graphify-relationship"}
"""Each lane's name in the contract."""


class Manifest(Record):
    id: str = Field("manifest", min_length=1)
    revision: str = Field("1", min_length=1)
    include: Texts = ["*"]
    exclude: Texts = []
    classifications: Texts = ["public", "non-sensitive", "unknown"]
    required_lanes: Texts = ["exact", "keyword"]
    authority_order: Texts = AUTHORITIES
    max_age_days: int = Field(0, ge=0, le=100_000)
    fusion: str = FUSIONS[0]
    rows_per_source: int = Field(2, ge=1)
    max_rows: int = Field(20, ge=1)
    machine_verdicts_count: bool = False
    checksum: str = Field("", exclude=True)

    @field_validator("classifications", "required_lanes", "authority_order", "fusion")
    @classmethod
    def _known(cls, value: Any, info: ValidationInfo) -> Any:
        known = {"classifications": CLASSIFICATIONS, "required_lanes": [*LANES], "fusion": FUSIONS}
        choices = known.get(info.field_name or "", AUTHORITIES)
        words = [word.strip().lower() for word in ([value] if isinstance(value, str) else value)]
        if unknown := [word for word in words if word not in choices]:
            raise ValueError(f'{info.field_name} has "{unknown[0]}". Use {", ".join(choices)}.')
        return words[0] if isinstance(value, str) else words

    def scope_of(self, url: str, path: str = "", classification: str = "") -> str:
        """in-scope, out-of-scope or denied."""

        def matches(patterns: list[str]) -> bool:
            names = [normal_url(url).lower(), site_of(url), path.lower()]
            plain = [normal_url(pattern).lower() for pattern in patterns]
            return any(fnmatchcase(n, form) for n in names if n for p in plain for form in (p, f"*.{p}", f"{p}/*"))

        if (classification and classification not in self.classifications) or (self.exclude and matches(self.exclude)):
            return "denied"
        return "in-scope" if "*" in self.include or not self.include or matches(self.include) else "out-of-scope"

    def rank_of(self, authority: str) -> int:
        return [*self.authority_order, *AUTHORITIES].index(authority)


@cached(files(MANIFEST))
def read_manifest(folder: Folder) -> Manifest:
    """The study's evidence rules."""
    return _parse(_text(folder))


def edit_manifest(folder: Folder, **fields: Any) -> None:
    """Change keys of the manifest. With none, it only makes sure that the file is there."""
    with lock(folder):
        for name in fields:
            one_of(name, Manifest().model_dump(), "key")
        old = read_manifest(folder)
        new = yamlfile.validate(Manifest, {**old.model_dump(), **fields})
        changed = {name: getattr(new, name) for name in fields if getattr(new, name) != getattr(old, name)}
        if changed or not (folder.path / MANIFEST).exists():
            write(folder.path / MANIFEST, updated(_text(folder), [], changed) if changed else _text(folder))


def _text(folder: Folder) -> str:
    return read_text(folder.path / MANIFEST if (folder.path / MANIFEST).exists() else TEMPLATES / "manifest.yaml")


def _parse(text: str) -> Manifest:
    manifest = yamlfile.validate(Manifest, yamlfile.parse(text, MANIFEST) or {}, MANIFEST, text)
    manifest.checksum = checksum(text)
    return manifest
