"""The manifest: what is in scope, which lanes must run, whose word counts most, and for how long."""

from fnmatch import fnmatchcase
from functools import reduce
from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from kit.store import yamlfile
from kit.store.cache import cached, file_revisions
from kit.store.copies import conflicted_copies
from kit.store.errors import one_of
from kit.store.files import TEMPLATES, checksum, read_text, write
from kit.store.folder import Folder, lock, relative
from kit.store.records import Record, Texts
from kit.store.settings import Wish
from kit.store.yamltext import updated
from kit.text.identity import normal_url, site_of

MANIFEST = "evidence/manifest.yaml"
AUTHORITIES = ["canonical", "official", "primary", "reviewed", "secondary", "internal", "unknown"]
CLASSIFICATIONS = ["public", "non-sensitive", "private", "restricted", "unknown"]
PRIVATE = ("private", "restricted")
FUSIONS = ["deterministic-priority", "rrf"]
LANES = {"exact": "exact", "keyword": "qmd-lexical", "meaning": "qmd-semantic", "relationship": "graphify-relationship"}
"""Each lane's name in the contract."""
_MOST_DAYS = 100_000  # About 270 years, so that the oldest day allowed is still a valid date.
_CHOICES = {
    "classifications": CLASSIFICATIONS,
    "required_lanes": list(LANES),
    "authority_order": AUTHORITIES,
    "fusion": FUSIONS,
}


class Manifest(Record):
    """templates/manifest.yaml explains the keys."""

    id: str = Field("manifest", min_length=1)
    revision: str = Field("1", min_length=1)
    include: Texts = ["*"]
    exclude: Texts = []
    classifications: Texts = ["public", "non-sensitive", "unknown"]
    required_lanes: Texts = ["exact", "keyword"]
    authority_order: Texts = AUTHORITIES
    max_age_days: int = Field(0, ge=0, le=_MOST_DAYS)
    fusion: str = FUSIONS[0]
    rows_per_source: int = Field(2, ge=1)
    max_rows: int = Field(20, ge=1)
    machine_verdicts_count: bool = False
    checksum: str = Field("", exclude=True)
    also_within: list[list[str]] = Field([], exclude=True)
    """The `include` of each conflicted copy, all of which a source must fit."""

    @field_validator(*_CHOICES)
    @classmethod
    def _among_the_choices(cls, value: str | list[str], info: ValidationInfo) -> str | list[str]:
        assert info.field_name
        if isinstance(value, str):
            return _choice(value, info.field_name)
        return [_choice(word, info.field_name) for word in value]

    def scope_of(self, url: str, path: str = "", classification: str = "") -> str:
        """in-scope, out-of-scope or denied."""
        if classification and classification not in self.classifications:
            return "denied"
        if self.exclude and _matches(self.exclude, url, path):
            return "denied"
        for include in (self.include, *self.also_within):
            if include and "*" not in include and not _matches(include, url, path):
                return "out-of-scope"
        return "in-scope"

    def rank_of(self, authority: str) -> int:
        """0 for the highest. Those that the manifest leaves out follow in their usual order."""
        return [*self.authority_order, *AUTHORITIES].index(authority)


def _choice(typed: str, key: str) -> str:
    word = typed.strip().lower()
    if word not in _CHOICES[key]:
        raise ValueError(f'{key} has "{word}". Use {", ".join(_CHOICES[key])}.')
    return word


def _matches(patterns: list[str], url: str, path: str) -> bool:
    """Whether a pattern fits the address, the site or the path. It also takes in subdomains, and what lies below it."""
    names = [name for name in (normal_url(url).lower(), site_of(url), path.lower()) if name]
    for typed in patterns:
        pattern = normal_url(typed).lower()
        for form in (pattern, f"*.{pattern}", f"{pattern}/*"):
            if any(fnmatchcase(name, form) for name in names):
                return True
    return False


def read_manifest(folder: Folder) -> Manifest:
    """Read the study's rules for evidence, from evidence/manifest.yaml.

    A rule that is looser than the default counts only once you have set it with `edit_manifest`, or allowed it. While
    the file has a conflicted copy, the stricter of the two holds.

    Returns:
        The manifest, with a field for each key that `edit_manifest` takes. A study with no such file has the defaults.

    Example:
        >>> study.manifest().required_lanes
        ['exact', 'keyword']
    """
    return _in_force(folder, list(waiting_rules(folder)))


def waiting_rules(folder: Folder) -> dict[str, Wish]:
    """The keys that loosen a default and that this user has not allowed."""
    wishes = _loosened(_as_written(folder)[0])
    return {key: wish for key, wish in wishes.items() if not wish.is_allowed(folder)}


def _loosened(written: Manifest) -> dict[str, Wish]:
    """Any other key is at its loosest by default, or decides no verdict."""
    words = {}
    if written.machine_verdicts_count:
        words["machine_verdicts_count"] = "lets a machine's verdict pass with nobody confirming it"
    if private := [name for name in PRIVATE if name in written.classifications]:
        words["classifications"] = f"lets {' and '.join(private)} documents be quoted"
    if dropped := [lane for lane in Manifest().required_lanes if lane not in written.required_lanes]:
        words["required_lanes"] = f"does not require the {' or the '.join(dropped)} lane"
    return {key: Wish(f"the manifest {loosening}") for key, loosening in words.items()}


def _revision(folder: Folder) -> object:
    path = folder.path / MANIFEST
    return file_revisions([path, *conflicted_copies(path)])


@cached(_revision)
def _as_written(folder: Folder) -> list[Manifest]:
    """The file, and then each of its conflicted copies."""
    texts = {MANIFEST: _text(folder)}
    texts |= {relative(folder, copy): read_text(copy) for copy in conflicted_copies(folder.path / MANIFEST)}
    manifests = []
    for file, text in texts.items():
        manifests.append(yamlfile.validate(Manifest, yamlfile.parse(text, file) or {}, file, text))
        manifests[-1].checksum = checksum(text)
    return manifests


@cached(_revision)
def _in_force(folder: Folder, waiting: list[str]) -> Manifest:
    written, *stricter = _as_written(folder)
    if waiting:
        defaults = Manifest().model_dump(include=set(waiting))
        stricter.append(written.model_copy(update={**defaults, "checksum": " ".join(waiting)}))
    return reduce(_the_stricter, stricter, written)


def _the_stricter(one: Manifest, other: Manifest) -> Manifest:
    rules = {
        "also_within": [*one.also_within, other.include],
        "exclude": list(dict.fromkeys([*one.exclude, *other.exclude])),
        "classifications": [name for name in one.classifications if name in other.classifications],
        "required_lanes": list(dict.fromkeys([*one.required_lanes, *other.required_lanes])),
        "max_age_days": min(filter(None, [one.max_age_days, other.max_age_days]), default=0),
        "machine_verdicts_count": one.machine_verdicts_count and other.machine_verdicts_count,
        "checksum": checksum(one.checksum + other.checksum),
    }
    return one.model_copy(update=rules)


def edit_manifest(folder: Folder, **fields: Any) -> None:
    """Change the study's rules for evidence.

    The comments in evidence/manifest.yaml stay. With no arguments, it only makes sure that the file is there.

    Args:
        **fields: Keys and their new values. `include` and `exclude` are lists of patterns for sites, addresses and
            paths, such as "*.gov". The others are `classifications`, `required_lanes`, `authority_order`,
            `max_age_days`, `fusion`, `rows_per_source`, `max_rows`, `machine_verdicts_count`, `id` and `revision`.
            The file explains them.

    Example:
        >>> study.edit_manifest(exclude=["forum.example"], max_age_days=365)
        >>> study.manifest().exclude
        ['forum.example']
    """
    with lock(folder):
        for name in fields:
            one_of(name, Manifest().model_dump(), "key")
        old = read_manifest(folder)
        new = yamlfile.validate(Manifest, old.model_dump() | fields)
        changed = {name: getattr(new, name) for name in fields if getattr(new, name) != getattr(old, name)}
        path = folder.path / MANIFEST
        if changed:
            write(path, updated(_text(folder), [], changed))
        elif not path.exists():
            write(path, _text(folder))
        for key, wish in _loosened(_as_written(folder)[0]).items():
            if key in changed:
                wish.allow(folder)


def _text(folder: Folder) -> str:
    path = folder.path / MANIFEST
    if not path.exists():
        path = TEMPLATES / "manifest.yaml"
    return read_text(path)
