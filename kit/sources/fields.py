"""From a record under any export's names to an inventory item, and from an item to a source."""

import html.entities
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from kit.models.words import language
from kit.sources.authors import names_in_cell, names_in_list
from kit.sources.identity import find_doi, normal_url, site_of
from kit.sources.source import Source, angle_named
from kit.sources.source import plain_family as plain_family
from kit.store.yamlfile import template

Item = dict[str, Any]
Entry = tuple[int | None, Item | str]
"""A record's line, and its item or what is wrong with it."""

MAX_TEXT = 10_000
_MAX_TAGS = 30
_PROTOCOL_NAMES = {
    "title": "source_name",
    "url": "source_url",
    "family": "source_type",
    "angle": "information_angle",
    "trust_grade": "trust_grade_hint",
}
_NO_TITLE = {"", "-"}
_NO_VALUE = {*_NO_TITLE, "unknown", "n/a", "na", "none", "null", "nan", "[no abstract available]"}
_MARKUP = re.compile(r"</?(?:i|b|em|p|sub|sup|inf|scp|jats:\w+)>")
# What databases put around species and formulas. A tag that stands alone is part of the title.
_TITLE_MARKUP = re.compile(r"<(i|em|sub|sup|inf|scp|jats:\w+)>([^<]*)</\1>")
_ENTITY = re.compile(r"&#?\w{1,30};")
_ADDRESS = r"(?:\b[a-z]{3,10}://|\bwww\.)[^\s{}]+|^[\w.-]+\.[a-z]{2,}(?:/\S*)?$"
_YEAR = r"(?<!\d)(?:1[5-9]|20)\d\d(?=\D|$|[01]\d[0-3]\d\b)"
_DATE = r"\b\d{4}(?:(?:[-/.]|, )\d\d?\b){1,2}"
_PLAIN_NUMBER = r"\b\d{1,9}\b"
_GROUPED_NUMBER = r"\b\d{1,3}(?:[,. '’]\d{3}){1,2}\b"
_ROUNDED_NUMBER = r"\b\d(?:[.,]\d+)?E\+?\d\d?\b"


@lru_cache(maxsize=5000)
def bare(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


@lru_cache
def vocabulary(dialect: str) -> dict[str, list[str]]:
    return {field: list(map(bare, names)) for field, names in template("export-fields.yaml")[dialect].items()}


def to_item(record: Mapping[str, Any], dialect: str = "named") -> Item:
    """The record in the protocol's inventory form. Empty when it names no source. An item gives itself again."""
    given = {bare(name): value for name, value in record.items() if value}
    item: Item = {}
    for field, names in vocabulary(dialect).items():
        for name in filter(given.__contains__, names):
            if value := _value_of(field, given[name]):
                item[_PROTOCOL_NAMES.get(field, field)] = value
                break
    if "abstract" in item:
        item.pop("note", None)
    return item if item.keys() & {"source_name", "source_url", "doi", "pmid", "nct_id"} else {}


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict):  # A CSL name or date.
        return [", ".join(text for part in _parts(value) for text in _texts(part) if text.lower() not in _NO_VALUE)]
    if isinstance(value, list):
        return [text for part in value for text in _texts(part)]
    if value is None:
        return []
    return [" ".join(str(value).encode(errors="replace").decode().split())]


def _parts(value: dict[str, Any]) -> list[Any]:
    if "family" not in value:
        return list(value.values())
    surname = _texts([value.get("non-dropping-particle"), value["family"]])
    given_names = _texts([value.get("given"), value.get("dropping-particle")])
    return [" ".join(surname), " ".join(given_names), value.get("suffix")]


def _value_of(field: str, given: Any) -> Any:
    empty = _NO_TITLE if field == "title" else _NO_VALUE
    texts = [text for text in _texts(given) if text.lower() not in empty]
    whole = " ".join(texts)
    match field:
        case "url":
            return _first(_ADDRESS, whole).rstrip(";")
        case "doi":
            return find_doi(whole)
        case "pmid":
            return _first(f"{_ROUNDED_NUMBER}|{_GROUPED_NUMBER}|{_PLAIN_NUMBER}", whole).lstrip("0")
        case "nct_id":
            return _first(r"NCT\d{8}", whole).upper()
        case "year":
            return int(_first(_YEAR, whole) or 0)
        case "date":
            return re.sub(r"\D+", "-", _first(_DATE, whole))
        case "authors" | "editors":
            return names_in_cell(whole) if isinstance(given, str) else names_in_list(texts)
        case "tags":
            return _tags(texts)
        case "title" | "abstract" | "note":
            return whole[:MAX_TEXT]
    return texts[0] if texts else ""


def _tags(texts: list[str]) -> list[str]:
    separator = r"[;|,]" if len(texts) == 1 else r"[;|]"
    tags = (part.strip(" *") for text in texts for part in re.split(separator, text))
    return list(filter(None, tags))[:_MAX_TAGS]


def _first(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.I)
    return found[0] if found else ""


def has_rounded_pmid(item: Item) -> bool:
    """Excel saves 31234567 as 3.12E+07, which is any of 100,000 papers."""
    return bool(_first(_ROUNDED_NUMBER, item.get("pmid", "")))


def identifying_fields(item: Item) -> list[str | None]:
    """What a source's id is made of. Stored decisions name these ids, so this may never change."""
    title = item.get("source_name", "")
    title = "" if title.lower() in _NO_VALUE else _MARKUP.sub("", html.unescape(title))
    pmid = _first(_PLAIN_NUMBER, item.get("pmid", "")).lstrip("0")
    return [title or None, item.get("source_url"), item.get("doi"), pmid or None]


def to_source(item: Item, **known: Any) -> Source:
    """A source, with what its metadata only suggests filled in and listed under `guessed`."""
    source = Source(**{field: item.get(_PROTOCOL_NAMES.get(field, field)) for field in Source.model_fields} | known)
    address = normal_url(source.url)
    stated_pmid = "" if has_rounded_pmid(item) else re.sub(r"\D", "", source.pmid)
    source.title = _unescaped(_TITLE_MARKUP.sub(r"\2", source.title))
    source.abstract = _MARKUP.sub("", _unescaped(source.abstract))
    source.doi = source.doi or find_doi(source.url)
    source.pmid = stated_pmid or _group(r"(?:pubmed\.ncbi\.nlm\.nih\.gov|/pubmed)/(\d+)", address)
    source.nct_id = source.nct_id or _group(r"clinicaltrials\.gov/.*(NCT\d{8})", address)
    source.family = plain_family(source.family)
    source.angle = angle_named(source.angle)
    source.language = _language_code(source.language)
    source.derivative = _is_derivative(source, item)
    guesses = _guesses(source, item, address)
    source.guessed = [field for field, guess in guesses.items() if guess and not getattr(source, field)]
    return source.model_copy(update={field: guesses[field] for field in source.guessed})


def _unescaped(text: str) -> str:
    """Only whole entities are read: without its semicolon, `&copy` is text."""
    if "&" not in text:
        return text
    plain = _ENTITY.sub(lambda entity: _character(entity[0]), text)
    return " ".join(plain.split())


def _character(entity: str) -> str:
    return html.unescape(entity) if entity.startswith("&#") else html.entities.html5.get(entity[1:], entity)


def _language_code(name: str) -> str:
    return template("export-fields.yaml")["languages"].get(name[:3].lower(), name[:2].lower())


def _is_derivative(source: Source, item: Item) -> bool:
    if item.get("derivative_risk", "").lower() == "high" or item.get("source_role", "").lower() == "derivative":
        return True
    return bool(re.search(template("source-kinds.yaml")["derivative"], source.title, re.I))


def _guesses(source: Source, item: Item, address: str) -> dict[str, Any]:
    kinds = template("source-kinds.yaml")
    host = site_of(source.url)
    stated_type = item.get("record_type", "").lower() or source.family
    # Datasets and books have DOIs too, so an identifier counts only where type and site show nothing.
    kind = kind_by(type=stated_type, site=address) or kind_by(identifier=source.doi or source.pmid)
    is_critical = re.search(kinds["critical"], source.title, re.I)
    is_indexed = not host or re.search(kinds["indexes"], host)
    note = _MARKUP.sub("", _unescaped(item.get("note", "")))
    return {
        "abstract": note,
        "family": kind.get("family"),
        "angle": "critical_risk" if is_critical else kind.get("angle"),
        "year": int(_group(r"/((?:19|20)\d\d)[/-]\d\d\b", address) or 0),
        "site": source.venue if is_indexed else host,
        "language": language(f"{source.title} {(source.abstract or note)[:300]}"),
    }


def kind_by(**signs: str) -> dict[str, str]:
    """The first family of source-kinds.yaml that one of the signs fits."""
    for kind in template("source-kinds.yaml")["families"]:
        if any(sign in kind and re.search(kind[sign], text) for sign, text in signs.items()):
            return kind
    return {}


def family_angles() -> dict[str, str]:
    """The families that the kit knows, each with the angle that it gives a source."""
    return {kind["family"]: kind["angle"] for kind in template("source-kinds.yaml")["families"]}


def _group(pattern: str, text: str) -> str:
    return found[1] if (found := re.search(pattern, text)) else ""
