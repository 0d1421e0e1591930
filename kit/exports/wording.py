"""The kit's own words in what it writes for a stranger, in the study's language. templates/brief/ has them."""

from typing import Any

from kit.plan.map.domain_map import DomainMap
from kit.plan.map.lenses import language_of
from kit.store.yamlfile import template


class Wording:
    def __init__(self, plan: DomainMap) -> None:
        stated = plan.defaults.language.lower()[:2]
        self.language = stated if stated in ("ko", "zh") else language_of(plan.topic)
        self._phrases = template(f"brief/{self.language}.yaml")

    def __call__(self, phrase: str, **values: Any) -> str:
        """A phrase with two forms has the first for an `n` of 1."""
        wording = self._phrases[phrase]
        if isinstance(wording, list):
            singular, plural = wording
            wording = singular if values["n"] == 1 else plural
        return wording.format(**values)

    def with_page(self, quote: str, page: int | None) -> str:
        if not page:
            return quote
        return f"{quote} {self('page', n=page)}"

    def term(self, kind: str, name: str) -> str:
        """One of the kit's terms, as a stranger would say it. One with no entry stays as it is."""
        return self._phrases[kind].get(name, name)
