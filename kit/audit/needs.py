"""Which sentences need a citation: those that state something about the world, with a figure or without."""

import re

from kit.evidence.importance import claim_class, is_sweeping

# Words that report a result or an event: "studies show", "according to", "sales rose".
_FINDING = re.compile(
    r"\b(stud(y|ies)|research(ers)?|surveys?|trials?|experiments?|data) (\w+ )?"
    r"(show|found|find|suggest|indicate|report)|according to"
    r"|\b(rose|fell|grew|increased|declined|announced|launched|founded|acquired|largest|leading)\b"
    r"|따르면|나타났|조사|根据|显示|表明|发布|成立",
    re.I,
)
# "Three parts" counts what follows, and needs no source. "Three times" and "three percent" are figures.
_FEW = re.compile(r"\b(two|three|four|five|six|seven)\b(?! (times|per ?cent))", re.I)

# The ways in which a writer speaks for themselves. No source could bear these out.
_OWN_VOICE = {
    "the writer or the reader": r"(?-i:\bI\b(?! ?[A-Z.]))|\b(my|we|our|you|your|yourself)\b"
    r"|필자|우리는|我们|笔者|你|您",
    "advice": r"\b(should|ought to|recommend(ed)?|advisable)\b|^(\w+, )?(consider|ensure|make sure|keep in mind|note"
    r"|remember|try|avoid|consult|check|choose|please|do not|don't|be)\b"
    r"|해야|필요가 있|바람직|권한다|建议|应该|应当|务必",
    "a judgement of worth": r"\b(is|are|be|it's|remains?) (\w+ )?(important|essential|crucial|vital|necessary|worth"
    r"|helpful|useful|difficult|best)\b|중요하|주목할|值得|至关重要|重要的是",
    "a conclusion drawn": r"^\W*(overall|ultimately|therefore|thus|hence|in (essence|general|other words)|all in all"
    r"|taken together|based on|this (means|suggests|shows|highlights))\b"
    r"|^(따라서|결국|요컨대|즉|因此|总体|可见|换言之)",
    "a lead-in": r"\b(there (are|is)|here (are|is)) (\w+ )?(several|some|many|various|a few|a number of|numerous)\b"
    r"|\b(as follows|the following|(several|various|many|a (number|variety|range) of) (\w+ )?"
    r"(ways|factors|reasons|steps|approaches|aspects))\b|다음과 같|如下|以下几",
    "an open answer": r"\b(depends? (on|upon)|depending on|(may|can) vary)\b|에 따라 다르|取决于",
}
_SPEAKS_FOR_ITSELF = re.compile("|".join(_OWN_VOICE.values()), re.I)


def has_hard_fact(text: str) -> bool:
    """A figure, a date or a finding."""
    without_small_counts = _FEW.sub("", text)
    return claim_class(without_small_counts) in ("number", "date") or bool(_FINDING.search(text))


def needs_citation(text: str) -> bool:
    """A writer's own voice excuses no figure, and no cause, comparison or "all" either."""
    return has_hard_fact(text) or is_sweeping(text) or not _SPEAKS_FOR_ITSELF.search(text)
