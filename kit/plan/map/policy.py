"""The source policy, applied to a source's metadata."""

import re

from kit.models.words import terms
from kit.plan.map.domain_map import SourcePolicy
from kit.sources.identity import site_of
from kit.sources.source import Source

_SITE = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b")
_SECOND_HAND = set(terms("summaries copied seo derivative 요약 복제 摘要 转载"))
_UNTRUSTED = set(terms("anonymous 익명 匿名"))


def avoided_by(policy: SourcePolicy, source: Source) -> str:
    """The first entry of `avoid` that names the source's site, its family or its kind; else nothing."""
    site, family = f".{source.site or site_of(source.url)}", set(terms(source.family))
    for entry in policy.avoid:
        words = set(terms(entry))
        if named := _SITE.findall(entry.lower()):
            if any(site.endswith(f".{name.removeprefix('www.')}") for name in named):
                return entry
        elif (
            (family and words and (words <= family or family <= words))
            or (source.derivative and words & _SECOND_HAND)
            or (source.trust_grade.upper().startswith("D") and words & _UNTRUSTED)
        ):
            return entry
    return ""
