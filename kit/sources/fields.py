"""From a record under any export's names to an inventory item, and from an item to a source."""

import html
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from kit.models.words import language
from kit.sources.identity import find_doi, normal_url, site_of
from kit.sources.source import ANGLES, Source
from kit.store.records import plain_key
from kit.store.yamlfile import template

Item = dict[str, Any]
_PROTOCOL_NAMES = {
    "title": "source_name",
    "url": "source_url",
    "family": "source_type",
    "angle": "information_angle",
    "trust_grade": "trust_grade_hint",
}
_LANGUAGES = {"eng": "en", "kor": "ko", "chi": "zh", "zho": "zh", "jap": "ja", "jpn": "ja", "ger": "de", "spa": "es"}
_INLINE_MARKUP = re.compile(r"</?(?:i|b|em|p|sub|sup|inf|scp|jats:\w+)>")
_NO_VALUE = {"", "unknown", "n/a", "na", "none", "null", "nan", "-", "[no abstract available]"}


@lru_cache(maxsize=5000)
def bare(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


@lru_cache
def vocabulary(dialect: str) -> dict[str, list[str]]:
    return {field: list(map(bare, names)) for field, names in template("export-fields.yaml")[dialect].items()}


def to_item(record: Mapping[str, Any], dialect: str = "named") -> Item:
    """The record in the protocol's inventory form. Empty when it names no source."""
    given = {bare(name): value for name, value in record.items() if value}
    item: Item = {}
    for field, names in vocabulary(dialect).items():
        for name in filter(given.__contains__, names):
            if value := _clean(field, _texts(given[name])):
                item[_PROTOCOL_NAMES.get(field, field)] = value
                break
    return item if item.keys() & {"source_name", "source_url", "doi", "pmid", "nct_id"} else {}


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict):  # A CSL name or date.
        return [", ".join(text for part in value.values() for text in _texts(part))]
    if isinstance(value, list):
        return [text for part in value for text in _texts(part)]
    text = " ".join(str(value).encode(errors="replace").decode().split())
    return [] if text.lower() in _NO_VALUE else [text]


def _clean(field: str, texts: list[str]) -> Any:
    def first(pattern: str) -> str:
        found = re.search(pattern, " ".join(texts), re.I)
        return found[0] if found else ""

    match field:
        case "url":
            return first(r"(?:\b[a-z]{3,10}://|\bwww\.)[^\s{}]+|^[\w.-]+\.[a-z]{2,}(?:/\S*)?$").rstrip(";")
        case "doi":
            return find_doi(" ".join(texts))
        case "pmid":
            return first(r"\b\d{1,9}\b").lstrip("0")
        case "nct_id":
            return first(r"NCT\d{8}").upper()
        case "year":
            return int(first(r"(?<!\d)(?:1[5-9]|20)\d\d(?=\D|$|[01]\d[0-3]\d\b)") or 0)
        case "tags" | "authors":
            separator = r"[;|]| and " if field == "authors" else r"[;|,]" if len(texts) == 1 else r"[;|]"
            return [part.strip(" *") for text in texts for part in re.split(separator, text) if part.strip(" *")][:30]
        case "title" | "abstract":
            return _INLINE_MARKUP.sub("", html.unescape(" ".join(texts)))[:10_000]
    return texts[0] if texts else ""


def to_source(item: Item, **known: Any) -> Source:
    """A source, with what its metadata only suggests filled in and listed under `guessed`."""
    kinds = template("source-kinds.yaml")
    source = Source(**{field: item.get(_PROTOCOL_NAMES.get(field, field)) for field in Source.model_fields} | known)
    address, given_type, host = normal_url(source.url), item.get("record_type", "").lower(), site_of(source.url)
    source.doi = source.doi or find_doi(source.url)
    source.pmid = source.pmid or _group(r"(?:pubmed\.ncbi\.nlm\.nih\.gov|/pubmed)/(\d+)", address)
    source.nct_id = source.nct_id or _group(r"clinicaltrials\.gov/.*(NCT\d{8})", address)
    source.family, source.angle = source.family.lower().replace("_", " "), angle_named(source.angle)
    source.language = _LANGUAGES.get(source.language[:3].lower(), source.language[:2].lower())
    source.derivative = item.get("derivative_risk", "").lower() == "high" or (
        item.get("source_role", "").lower() == "derivative" or bool(re.search(kinds["derivative"], source.title, re.I))
    )
    signs = {
        "type": given_type or source.family,
        "site": f"{address} doi.org" if source.doi or source.pmid else address,
    }
    kind: Item = next((k for k in kinds["families"] if any(re.search(k.get(s, "$-"), signs[s]) for s in signs)), {})
    guesses = {
        "family": kind.get("family"),
        "angle": "critical_risk" if re.search(kinds["critical"], source.title, re.I) else kind.get("angle"),
        "year": int(_group(r"/((?:19|20)\d\d)[/-]\d\d\b", address) or 0),
        "site": source.venue if not host or re.search(kinds["indexes"], host) else host,
        "language": language(f"{source.title} {source.abstract[:300]}"),
    }
    source.guessed = [field for field, guess in guesses.items() if guess and not getattr(source, field)]
    return source.model_copy(update={field: guesses[field] for field in source.guessed})


def angle_named(name: str) -> str:
    return next((angle for angle, short in ANGLES.items() if plain_key(name) in (angle, short)), "")


def _group(pattern: str, text: str) -> str:
    return found[1] if (found := re.search(pattern, text)) else ""
