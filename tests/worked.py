"""An invented report whose verdicts, workings and quotes are given, so that what shows them is tested by itself."""

from kit.audit import assessment, deciding
from kit.audit.checking import judged_claims
from kit.judge.quotes import quote_at
from kit.library.library import library
from tests.pdfs import Text, column, pdf, table

BOATS = "https://example.org/boats"
FARES = "https://example.org/fares"
SHARE = "Elm had 57% as many riders in 2031 as in 2030."
BOTH = "Elm took 1,200 riders in 2031, at a fare of 6 crowns."
FOG = "Fog stopped the boats on 14 days."
CELL = "Ash had 5,300 riders in 2031."
FARE = "A pass costs 90 crowns."
GUESS = "The boats are taken to be those of the Tarn."
REPORT = "\n\n".join(
    [
        *(f"{claim[:-1]} {cited}." for claim, cited in {SHARE: "[1]", BOTH: "[1][2]", FOG: "[1]", CELL: "[1]"}.items()),
        f"{FARE[:-1]} [2].\n\n## References\n\n[1] {BOATS}\n[2] {FARES}",
    ]
)
_RIDERS = ("Boat|Riders in 2030|Riders in 2031", "Ash|4,120|5,300", "Elm|1,600|1,200", "Oak|1,200|1,950")
_FARES = "# Fares\n\nFares rose in May. A pass costs 90 crowns. Dogs go free.\n\n| Boat | Fare |\n|---|---|\n"
_FARES += "| Ash | 4 |\n| Elm | 6 |\n"
# The verdict, the working, whether it was read off, and each quote as its source, its words, and what leads to them.
_GIVEN = {
    SHARE: ("contradicted", "1,200 ÷ 1,600 = 75%", False, [(BOATS, "1,200", "1,600 | "), (BOATS, "1,600", "Elm | ")]),
    BOTH: ("supported", "", True, [(BOATS, "1,200", "1,600 | "), (FARES, "6", "Elm | ")]),
    FOG: ("supported", "", True, [(BOATS, FOG, "")]),
    CELL: ("supported", "", True, [(BOATS, "5,300", "")]),
    FARE: ("supported", "", True, [(FARES, FARE, "")]),
}


def add_the_report(study, scratch):
    first_page = column("The operator looks back on two years of service.", FOG)
    second_page = [Text("Table 1. Riders of each boat", top=580), *table(*_RIDERS, top=600)]
    (scratch / "boats.pdf").write_bytes(pdf(first_page, second_page))
    study.add(scratch / "boats.pdf", url=BOATS)
    for name, text in {"fares.md": _FARES, "worked.md": REPORT}.items():
        (scratch / name).write_text(text, encoding="utf-8")
    study.add(scratch / "fares.md", url=FARES)
    study.audit(scratch / "worked.md")


def give_the_verdicts(set_attribute=setattr):
    for module in (assessment, deciding):
        set_attribute(module, "judged_claims", _as_given)


def _as_given(folder, *arguments):
    claims = judged_claims(folder, *arguments)
    saved = library(folder)
    for claim in claims:
        if claim.text not in _GIVEN:
            continue
        verdict, working, read_off, places = _GIVEN[claim.text]
        is_joint = len(claim.pairs) > 1
        quotes = []
        for url, words, lead in places:
            text = saved.text(saved.saved_at(url))
            start = text.index(lead + words) + len(lead)
            quotes.append(quote_at(text, start, start + len(words)))
            quotes[-1].figure = words if working else ""
            quotes[-1].url = url if is_joint else ""
        for judged in [claim] if is_joint else [claim, *claim.pairs]:
            judged.working = working
            judged.read_off = read_off
            judged.quotes = quotes
            if judged.machine:
                judged.verdict = verdict
                judged.reason = "The share is another." if working else "The source says so."
        for pair in claim.pairs:
            pair.machine_verdict = "unsure" if is_joint else verdict
            pair.verdict = pair.machine_verdict if pair.machine else pair.verdict
        claim.guess = GUESS if claim.text == FOG else ""
        claim.risk = claim.machine * (20 - list(_GIVEN).index(claim.text))
    return claims
