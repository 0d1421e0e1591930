"""What a source says of one party, put down to another."""

from kit.judge.passages import Comparison
from kit.judge.reckoning.choosing import is_of_another_party
from kit.judge.reckoning.reckoning import Reckoning
from kit.judge.reckoning.statements import Role
from kit.judge.rules import Clash
from kit.judge.source import words_of
from kit.text.subjects import party_of

_ALL_THE_REST = 0.75  # Of a claim's words, but for its party's name.
_NEAREST = 20  # Sentences.


def wrong_party(part: Comparison, reckoning: Reckoning) -> Clash | None:
    return _of_another_subject(part) or _of_another_document(part, reckoning)


def _of_another_subject(part: Comparison) -> Clash | None:
    """A sentence says all the rest, but of a party that the source tells from the claim's."""
    source = part.source
    party = party_of(part.claim, source.names) if part.names or part.claim[:1].isupper() else ""
    named = set(words_of(party))
    rest = {*(part.words - named), *range(len(part.figures))}
    if not named or len(rest) < 2:
        return None
    saying = [number for number in part.ranked if len(part.holds[number] & rest) >= _ALL_THE_REST * len(rest)]
    if not saying or any(named & {*source.words[number], *words_of(source.above(number))} for number in saying):
        return None
    other = party_of(source.sentences[saying[0]], source.names)
    about_it = [number for number in part.ranked if named <= source.words[number]][:_NEAREST]
    is_a_subject_too = any(party_of(source.sentences[number], source.names) == party for number in about_it)
    are_named_together = any(source.words[number].issuperset(words_of(other)) for number in about_it)
    if not other or not is_a_subject_too or are_named_together:  # One may be a part of the other, or its other name.
        return None
    return Clash(saying[0], f"The source says this of {other}, and not of {party}.", settled=True)


def _of_another_document(part: Comparison, reckoning: Reckoning) -> Clash | None:
    """Of several sources, only one on another party has the figure."""
    source = part.source
    for statement in reckoning.claim.statements:
        is_unfound = statement.figure in reckoning.unfound and statement.figure in part.figures
        if not is_unfound or statement.role is not Role.LEVEL:  # A difference is the writer's own.
            continue
        position = part.figures.index(statement.figure)
        having = [number for number in part.ranked if position in part.holds[number] and number < len(source.spans)]
        naming = reckoning.claim.naming_of(statement)
        naming = naming._replace(tiers=naming.tiers[:-1])  # A party that comes later may be another figure's.
        on_its_matter = [number for number in having if len(part.holds[number]) > 1]
        if on_its_matter and all(is_of_another_party(source.setting_of(number), naming) for number in on_its_matter):
            title = source.setting_of(on_its_matter[0]).title
            reason = f"{statement.figure.in_words} is in “{title}”, which is about another party."
            return Clash(on_its_matter[0], reason, settled=True)
    return None
