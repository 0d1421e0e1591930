"""What can be found wrong with a report with no judge at all."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.audit.claims import Claim
from kit.judge.figures import Figure, figures
from kit.models.words import terms

_ENDING = re.compile(r"summary|conclusion|takeaway|요약|결론|摘要|结论|总结|结语", re.I)
_LIMITS = re.compile(
    r"limitation|caveat|uncertain|unclear|not known|could not (be )?(verif|find|confirm)|small sample"
    r"|no data|한계|불확실|局限|不确定",
    re.I,
)
_TOTAL = re.compile(r"\W*(total|sum|합계|총계|合计|总计)\b", re.I)
_PARTS_OF_A_WHOLE = re.compile(
    r"breaks? down|breakdown|made up of|split|consists? of|divided|the (rest|remaining)|나머지|구성|其余|构成", re.I
)


def states_limits(claims: Sequence[Claim]) -> bool:
    return any(_LIMITS.search(claim.text) for claim in claims)


class Inconsistency(NamedTuple):
    sentence: str
    message: str


def inconsistencies(claims: Sequence[Claim]) -> list[Inconsistency]:
    return [*_ending_against_body(claims), *_arithmetic(claims), *_totals(claims)]


def _is_year(figure: Figure) -> bool:
    return figure.slack == 0


def _amounts(text: str) -> list[Figure]:
    return [
        f for f in figures(text) if not _is_year(f) and f.unit not in ("date", "month") and re.search(r"\d", f.text)
    ]


def _ending_against_body(claims: Sequence[Claim]) -> Iterator[Inconsistency]:
    def read(claim: Claim) -> tuple[set[str], set[float]]:
        return {t for t in terms(claim.text) if not t[0].isdigit()}, {
            f.value for f in figures(claim.text) if _is_year(f)
        }

    body = [(c, *read(c), found) for c in claims if not _ENDING.search(c.section) and (found := _amounts(c.text))]
    for claim in [claim for claim in claims if _ENDING.search(claim.section)][:300]:
        words, years = read(claim)
        for figure in _amounts(claim.text):
            alike = [
                (c, found)
                for c, held, dated, found in body
                if len(words & held) >= max(0.6 * len(words), 2) and (years <= dated or not dated)
            ]
            given = [(c, other) for c, found in alike for other in found if other.unit == figure.unit]
            if given and not any(figure.agrees_with(other) or other.agrees_with(figure) for _, other in given):
                there, other = given[0]
                message = f"Line {claim.line} says {figure.text}, where line {there.line} says {other.text}."
                yield Inconsistency(claim.sentence, message)


def _arithmetic(claims: Sequence[Claim]) -> Iterator[Inconsistency]:
    for sentence, line in {claim.sentence: claim.line for claim in claims if claim.kind != "row"}.items():
        found = _amounts(sentence)
        shares, counts = [f for f in found if f.unit == "percent"], [f for f in found if f.unit != "percent"]
        if (
            len(shares) == 1
            and len(counts) == 2
            and counts[0].unit == counts[1].unit
            and counts[0].value
            and counts[1].value
        ):
            (first, second), share = counts, shares[0]
            between = sentence[first.start + len(first.text) : second.start]
            if re.fullmatch(r" (\w+ )?(out )?of (the |all )?", between):
                worked, size = 100 * first.value / second.value, 0.0
            elif (
                re.search(r"(from|从|由) ?$", sentence[: first.start])
                and re.search(r"\bto $|[到至]$", between)
                and not re.search(r"annual|a year|per year|CAGR|年均|复合", sentence)
            ):
                worked = abs(100 * (second.value / first.value - 1))
                size = 100 * (second.slack + first.slack * second.value / first.value) / first.value
            else:
                continue
            if abs(worked - abs(share.value)) > 2 * share.slack + abs(size):
                message = f"Line {line}: {first.text} and {second.text} give {worked:.1f}%, not {share.text}."
                yield Inconsistency(sentence, message)
        elif (
            len(shares) > 1
            and _PARTS_OF_A_WHOLE.search(sentence)
            and len(shares) + bool(re.search("rest|remaining|나머지|其余", sentence)) > 2
            and abs((total := sum(f.value for f in shares)) - 100) > sum(f.slack for f in shares) + 0.01
        ):
            yield Inconsistency(sentence, f"Line {line}: the shares add up to {total:g}%.")


def _totals(claims: Sequence[Claim]) -> Iterator[Inconsistency]:
    columns: dict[int, list[Figure]] = defaultdict(list)
    last = 0
    for line, sentence in {claim.line: claim.sentence for claim in claims if claim.kind == "row"}.items():
        if line != last + 1:
            columns.clear()
        last = line
        for number, cell in enumerate(sentence.split(" | ")[1:]):
            if len(found := _amounts(cell)) != 1:
                continue
            above, stated = columns[number], found[0]
            total, slack = (
                sum(f.value for f in above),
                sum(f.slack for f in [*above, stated] if "." in f.text or f.unit == "percent"),
            )
            # A rate's total lies between its rows.
            if (
                _TOTAL.match(sentence)
                and len(above) > 1
                and abs(total - stated.value) > slack + 1e-6
                and stated.value > max(f.value for f in above)
            ):
                message = f"Line {line}: the column adds up to {total / stated.size:,.10g}, not {stated.text}."
                yield Inconsistency(sentence, message)
            above.append(stated)
