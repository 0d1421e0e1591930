"""The source policy, applied to a source's metadata."""

import re

from kit.models.words import terms
from kit.plan.map.domain_map import SourcePolicy
from kit.sources.identity import site_of
from kit.sources.source import Source

_SITE = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b")  # Such as deals.example, or www.news.example.org.
# Words by which an entry means sources that retell others, and those with the lowest trust grade.
_SECOND_HAND = set(terms("summaries copied seo derivative 요약 복제 摘要 转载"))
_UNTRUSTED = set(terms("anonymous 익명 匿名"))


def avoided_by(policy: SourcePolicy, source: Source) -> str:
    """The first entry of `avoid` that names the source's site, its family or its kind; else nothing."""
    site = source.site or site_of(source.url)
    family = set(terms(source.family))
    for entry in policy.avoid:
        if named_sites := _SITE.findall(entry.lower()):
            if any(_is_within(site, named) for named in named_sites):
                return entry
        elif _describes(set(terms(entry)), source, family):
            return entry
    return ""


def _is_within(site: str, named: str) -> bool:
    domain = named.removeprefix("www.")
    return site == domain or site.endswith(f".{domain}")


def _describes(words: set[str], source: Source, family: set[str]) -> bool:
    if family and words and (words <= family or family <= words):
        return True
    if source.derivative and words & _SECOND_HAND:
        return True
    return source.trust_grade.upper().startswith("D") and bool(words & _UNTRUSTED)
