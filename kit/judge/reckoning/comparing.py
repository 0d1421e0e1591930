"""What a claim says with no figure: that one thing is more than another, that it rose, or that it is the largest."""

import re
from collections.abc import Iterator, Sequence
from operator import attrgetter

from kit.judge.reckoning.choosing import at_other_times, few, named
from kit.judge.reckoning.claim import Claim
from kit.judge.reckoning.findings import Finding, between, during, in_full, moved, name_of, set_apart, written
from kit.judge.reckoning.fit import is_of_another_measure
from kit.judge.reckoning.guesses import neighbours_of, totals_in
from kit.judge.reckoning.labels import CHANGE, Words, cue, listed, pattern_of, periods_in, words_in
from kit.judge.reckoning.pairs import Pair, as_claimed, pairs_in_time, pairs_of_things
from kit.judge.reckoning.statements import Role
from kit.judge.reckoning.values import Sheet, Value

_RANKS = {"second": 2, "third": 3, "fourth": 4}
_RANK = re.compile("|".join(_RANKS))
_BEING = re.compile(r"\b(?:is|are|was|were)\b")
_END_OF_A_CLAUSE = re.compile(r"[;:]|, and\b|\b(?:but|while|whereas)\b")
_OF_ALL_TIME = re.compile(r"\b(?:since|ever|record|history|(?:in|for) (?:\S+ ){0,3}(?:years|decades?))\b")
_COMPARES_MOVES = re.compile(
    rf"{pattern_of('rises', 'falls')} (?:by )?(?:more|less|faster|slower) (?:\w+ ){{0,4}}than [a-zA-Z]", re.I
)
_THAN_ALL = re.compile(r"\bthan (?:in |at |for |that of )?(?:any|every|all) other\b")
_ROUGHLY_STEADY = re.compile(r"\b(?:almost|nearly|broadly|roughly|about|essentially|virtually|largely) (?:flat|unch)")
_AMONG_SOME = re.compile(
    r"\b(?:of|among) (?:these|those|the (?:two|three|four|five|six))\b|\b(?:one|some) of the\b", re.I
)
_BROADLY = 0.01
_NEAR = 3  # Words, as in "the largest percentage increase".
_OF_A_MOVE = Words([CHANGE])
_MOST_SHOWN = 3
_is_a_level = attrgetter("is_a_level")
_is_a_change = attrgetter("is_a_change")
_amount = attrgetter("amount")


def comparisons_in(claim: Claim) -> list[re.Match[str]]:
    """The words that compare, but for those that belong to a figure, as in "rose by 5%" or "more than 5"."""
    found = []
    for word in cue("rises", "falls", "more", "less", "most", "least", "ranges", "steady").finditer(claim.prose):
        roles = [each.role for each in claim.statements if each.start <= word.start() < each.end]
        is_of_a_change = any(role is not Role.LEVEL for role in roles) and not cue("most", "least").match(word[0])
        is_of_a_change = is_of_a_change or (bool(cue("changes").match(word[0])) and _is_after_a_superlative(word))
        is_of_a_change = is_of_a_change or (claim.is_about_growth and word[0].lower() == "growth")
        if not (is_of_a_change or claim.bounds_a_figure(word) or claim.prose.endswith(" or ", 0, word.start())):
            found.append(word)
    return found


def finding_on(word: re.Match[str], claim: Claim, sheets: Sequence[Sheet], known: Sequence[Value]) -> Finding | None:
    """None where the claim's words name nothing to compare, or fit values that go both ways."""
    joints = [joint.span() for joint in _END_OF_A_CLAUSE.finditer(claim.prose)]
    start = max((end for _, end in joints if end <= word.start()), default=0)
    end = min((start for start, _ in joints if start >= word.end()), default=len(claim.prose))
    clause = claim.prose[start:end]
    direction = 1 if cue("rises", "more").match(word[0]) else -1
    if cue("ranges").match(word[0]):
        findings = _as_a_range(known)
    elif cue("steady").match(word[0]):
        pairs = _of_its_own_figures(word, claim, known) or _named_pairs(word, claim, start, end, sheets)
        findings = [] if claim.is_about_growth else [_as_steady(pair, clause) for pair in pairs]
    elif cue("most", "least").match(word[0]) or _THAN_ALL.search(claim.prose, word.end(), end):
        findings = list(_ranked(word, claim, start, end, sheets, known))
    elif _COMPARES_MOVES.search(clause):
        findings = []
    elif claim.is_about_growth and cue("rises", "falls").match(word[0]):
        rates = [value for value in known if value.figure.unit == "percent"]
        findings = [_set_against(pair, direction) for pair in _of_its_own_figures(word, claim, rates)]
    else:
        pairs = _of_its_own_figures(word, claim, known) or _named_pairs(word, claim, start, end, sheets)
        findings = [_set_against(as_claimed(pair, claim), direction) for pair in pairs]
        if not pairs and cue("rises", "falls").match(word[0]):
            changes = named([sheet for sheet in sheets if sheet.table], claim.naming(start, end), _is_a_change)
            findings = [_by_its_sign(value, direction) for value in few(changes) if claim.may_mean(value, clause)]
    return _agreed([finding for finding in findings if not is_of_another_measure(finding, clause)])


def by_its_own_working(word: re.Match[str], claim: Claim, findings: Sequence[Finding]) -> Finding | None:
    """In "a margin of 5%, up from 4%", where both figures were worked out, they show the way that it went."""
    worked_out = {finding.figure: finding for finding in findings if finding.working}
    levels = [each for each in claim.statements if each.role is Role.LEVEL and each.figure in worked_out]
    if sorted(each.is_earlier for each in levels) != [False, True] or not cue("rises", "falls").match(word[0]):
        return None
    later, earlier = (each.figure for each in sorted(levels, key=attrgetter("is_earlier")))
    excess = later.value - earlier.value
    holds = (1 if cue("rises").match(word[0]) else -1) * excess > 0
    said = f"It {moved(excess)} from {earlier.text} to {later.text}."
    return Finding(holds, worked_out[later].values, said, can_fail=bool(excess))


def _is_after_a_superlative(word: re.Match[str]) -> bool:
    return bool(cue("most", "least").search(" ".join(word.string[: word.start()].split()[-_NEAR:])))


def _by_its_sign(change: Value, direction: int) -> Finding:
    said = f"{name_of(change)} {moved(change.amount)}{during(change)}."
    return Finding(direction * change.amount > 0, [change], said, can_fail=bool(change.amount), measures=_OF_A_MOVE)


def _as_a_range(known: Sequence[Value]) -> list[Finding]:
    """Its ends are the claim's first two figures. Where they are of one row or column, none there lies outside."""
    if len(known) < 2:
        return []
    low, high = sorted(known[:2], key=_amount)
    lines = [[other for other, _ in neighbours] for _, neighbours in neighbours_of(low)]
    line = next((line for line in lines if high in line), [])
    totals = totals_in(sorted([low, *line], key=lambda each: each.span))
    outside = [other for other in line if other not in totals and not low.amount <= other.amount <= high.amount]
    said = f"{name_of(low, high)} ranged from {in_full(low)} to {in_full(high)}."
    if outside:
        said = f"{name_of(outside[0])} was {in_full(outside[0])}, which is outside the range."
    return [Finding(not outside, [low, high, *outside[:1]], said, can_fail=False)]


def _of_its_own_figures(word: re.Match[str], claim: Claim, known: Sequence[Value]) -> list[Pair]:
    is_a_move = cue("rises", "falls", "steady").match(word[0])
    if is_a_move and len(known) == 1 and len(claim.periods) < 2 and not claim.gives_an_earlier:
        return [(known[0], earlier) for earlier in claim.before(known[0])]
    if len(known) != 2 or known[0].figure.unit != known[1].figure.unit:
        return []
    one, other = known
    if not is_a_move:
        return [(one, other)] if word.start() < claim.statements[-1].figure.start else []
    earlier, later = sorted(known, key=lambda value: value.time)
    return [(later, earlier)] if later.time > earlier.time and one.needed == other.needed else []


def _named_pairs(word: re.Match[str], claim: Claim, start: int, end: int, sheets: Sequence[Sheet]) -> list[Pair]:
    if cue("more", "less").match(word[0]):
        sides = claim.sides(start, end)
        others = sides[1].tiers[0] - sides[0].tiers[0] - listed("fillers") - listed("spans") if sides else ()
        may_be_in_time = len(claim.periods) > 1 or (not others and (claim.periods or cue("earlier").search(claim.text)))
        if (pairs := pairs_of_things(claim, start, end, sheets, _is_a_level)) or not may_be_in_time:
            return pairs
    return pairs_in_time(claim, claim.naming(start, end), sheets, _is_a_level)


def _set_against(pair: Pair, direction: int) -> Finding:
    one, other = pair
    excess = one.amount - other.amount
    sign, how = (">", "higher than") if excess > 0 else ("<", "lower than") if excess else ("=", "the same as")
    said = f"{name_of(*pair)} of {set_apart(one, other)} was {how} that of {set_apart(other, one)}{during(one)}."
    if one.needed == other.needed and one.time != other.time:
        said = f"{name_of(*pair)} {moved(excess)}{between(other, one)}."
    working = f"{written(one)} {sign} {written(other)}"
    can_fail = bool(excess)  # Rounding may hide a gap.
    return Finding(direction * excess > 0, pair, said, working, can_fail=can_fail, measures=_OF_A_MOVE)


def _as_steady(pair: Pair, clause: str) -> Finding:
    """What counts as flat is the writer's judgement, so it never fails."""
    one, other = pair
    leeway = _BROADLY * abs(other.amount) if _ROUGHLY_STEADY.search(clause) else 0
    excess = one.amount - other.amount
    holds = abs(excess) <= leeway
    verb = "was unchanged" if holds else moved(excess)
    sign = "≈" if excess else "="
    if not holds:
        sign = "≠"
    said = f"{name_of(*pair)} {verb}{between(other, one)}."
    working = f"{written(one)} {sign} {written(other)}"
    return Finding(holds, pair, said, working, can_fail=False, measures=_OF_A_MOVE)


def _ranked(
    word: re.Match[str], claim: Claim, start: int, end: int, sheets: Sequence[Sheet], known: Sequence[Value]
) -> Iterator[Finding]:
    following = " ".join(claim.prose[word.end() : end].split()[:_NEAR])
    is_a_majority = word[0] == "Most" or (following.startswith("of ") and word[0] == "most")
    is_of_falls = cue("falls").search(following)  # The largest of those is the lowest value.
    if is_a_majority or is_of_falls or _OF_ALL_TIME.search(claim.prose, word.end(), end):
        return
    is_of_changes = claim.is_about_growth or cue("changes", "rises").search(following)

    def of_its_kind(value: Value) -> bool:
        return value.is_a_change and claim.may_mean(value, following) if is_of_changes else value.is_a_level

    values = named([sheet for sheet in sheets if sheet.table], claim.naming(start, end), of_its_kind)
    if known and len(claim.statements) == 1:
        values = [value for value in values if value in known]
    is_in_time = following.startswith("in ") and periods_in(following)  # "Sales were highest in 2030."
    holder = _holder_of(word, claim, start, end)
    for value in few(values):
        rivals = at_other_times(value) if is_in_time else _rivals_of(value, holder)
        if rivals and not _is_of_a_wider_class(value, claim, words_in(following)):
            finding = _among(value, rivals, word)
            is_one_of_several = any(_is_named(rival, value, holder) for rival in rivals)  # "A and B were the largest."
            yield finding._replace(can_fail=not (is_one_of_several or _AMONG_SOME.search(claim.text)))


def _is_named(rival: Value, value: Value, words: Words) -> bool:
    own = rival.needed - value.needed
    return bool(own) and own <= words


def _is_of_a_wider_class(value: Value, claim: Claim, ranked: Words) -> bool:
    """The largest asset is that of all sections, and not of "Current assets" alone."""
    sections = [label for label in value.row.labels[:-1] if label.needed & ranked]
    return any(not label.needed <= claim.words | value.sheet.around for label in sections)


def _holder_of(word: re.Match[str], claim: Claim, start: int, end: int) -> Words:
    """The words for what is the largest: before that word, or at the end, as in "the largest was China"."""
    verbs = list(_BEING.finditer(claim.prose, word.end(), end))
    is_named_last = verbs and not words_in(claim.prose[start : word.start()].rpartition(",")[2])
    return words_in(claim.prose[verbs[-1].end() : end] if is_named_last else claim.prose[: word.start()])


def _rivals_of(value: Value, holder: Words) -> list[Value]:
    """Those that differ from it only in the heading that names the holder, and are no totals."""
    ways = []
    for label, neighbours in neighbours_of(value):
        if holder & label.words and neighbours:
            others = [other for other, its in neighbours if not its.optional & listed("totals")]
            totals = totals_in(sorted([value, *others], key=lambda each: each.span))
            ways.append([other for other in others if other not in totals])
    return ways[0] if len(ways) == 1 else []


def _among(value: Value, rivals: list[Value], word: re.Match[str]) -> Finding:
    direction = 1 if cue("most", "more").match(word[0]) else -1
    rank = _RANK.match(word[0])
    place = _RANKS[rank[0]] if rank else 1
    in_order = sorted([value, *rivals], key=lambda each: -direction * each.amount)
    holds = in_order.index(value) == place - 1
    winner = in_order[min(place, len(in_order)) - 1]
    loser = next(each for each in in_order if each is not winner)
    most = f"{rank[0] if rank else ''} {'highest' if direction > 0 else 'lowest'}".strip()
    said = f"{set_apart(winner, loser)} had the {most} {name_of(winner, loser)}{during(winner)}."
    shown = list(dict.fromkeys([*in_order[:_MOST_SHOWN], value]))
    working = (" ≥ " if direction > 0 else " ≤ ").join(map(written, shown))
    has_negatives = value.is_a_level and any(each.amount < 0 for each in in_order)  # The largest loss is the lowest.
    return Finding(
        holds,
        list(dict.fromkeys([value, *shown])),
        said,
        working,
        is_a_guess=has_negatives,
        measures=_OF_A_MOVE if value.is_a_change else Words(),
    )


def _agreed(findings: list[Finding]) -> Finding | None:
    if len({finding.holds for finding in findings}) != 1:
        return None
    shown = findings[:_MOST_SHOWN]
    more = f", and {len(findings) - len(shown)} more like these" if len(findings) > len(shown) else ""
    return Finding(
        holds=findings[0].holds,
        values=list(dict.fromkeys(value for finding in shown for value in finding.values)),
        said=" ".join(dict.fromkeys(finding.said for finding in shown)),
        working="; ".join(finding.working for finding in shown) + more if shown[0].working else "",
        is_a_guess=any(finding.is_a_guess for finding in findings),
        can_fail=all(finding.can_fail for finding in findings),
        measures=findings[0].measures,
    )
