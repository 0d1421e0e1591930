"""Scouts: one search in Wikipedia, OpenAlex or a SearXNG server, with a line in the log for each."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import cache
from typing import Any
from urllib.parse import quote

from kit.readers.records.fields import Item, to_item
from kit.store.errors import InputError, one_of
from kit.store.folder import Folder, read_run
from kit.store.notices import notice
from kit.store.records import Record
from kit.store.settings import HOW_TO_ALLOW, settings, waiting_settings
from kit.store.yamlfile import template
from kit.text.words import script
from kit.web.fetch import Unreachable, has_contact, is_wikimedia_api
from kit.web.services import SEARCHES, SERVICES, Groups, Hit, OpenAlex, ScoutQuery, ServiceSearch

MAX_LENGTH = 300  # Wikipedia refuses a longer search.
# In capitals these are commands, to OpenAlex and Wikipedia or to the engines behind SearXNG.
_OPERATORS = {"AND", "OR", "NOT", "NEAR", "AROUND"}
# Full-width letters and signs as ASCII. Not NFKC, which would also take Thai vowels apart.
_WIDE_OFFSET = ord("！") - ord("!")
_PLAIN_FORMS = {plain + _WIDE_OFFSET: plain for plain in range(ord("!"), ord("~") + 1)} | {ord("’"): ord("'")}
_JOINERS = "\u200c\u200d"  # Part of the spelling in Persian and in Indian scripts.
_PARTICLES_AFTER_VOWEL = {"는", "가", "를", "와", "란"}
_PARTICLES_AFTER_CONSONANT = {"은", "이", "을", "과"}
_LETTERS_OF_A_CLOSED_SYLLABLE = 3  # In Hangul: a consonant, a vowel and a last consonant.


def key_terms(text: str) -> str:
    """The words of a text, less those that only make it a question. None of them can act as an operator."""
    plain = unicodedata.normalize("NFC", text).translate(_PLAIN_FORMS)
    terms = []
    for sentence in re.split(r"(?<=\?)", plain):  # An axis's search term may follow the question.
        words = _words(sentence)
        has_mark = sentence.endswith("?")
        words = _english_terms(words, has_mark)
        words = _korean_terms(words, has_mark)
        terms += _chinese_terms(words)
    terms = terms or _words(plain)
    return _shortened(" ".join(map(_in_safe_case, terms)))


def _words(text: str) -> list[str]:
    """Signs stay only where they are part of a name: C++, C#, .NET, R&D."""
    marks = "".join(sign for sign in set(text) if unicodedata.category(sign).startswith("M"))
    letters = rf"\w[\w{marks}{_JOINERS}]*"
    leading_dot = r"(?<![A-Za-z0-9.])\.(?=[A-Za-z])"
    joined_part = rf"[-'.&]{letters}"
    closing_sign = rf"(?:\+\+|[+#])(?![A-Za-z+#])(?:{letters})?"
    return re.findall(rf"(?:{leading_dot})?{letters}(?:{joined_part}|{closing_sign})*", text)


def _in_safe_case(word: str) -> str:
    if word in _OPERATORS:
        return word.lower()
    has_acronym = word.isupper() or re.search("[A-Z]{2}", word)
    if has_acronym or not word.isascii():
        return word
    return word.lower()


def _shortened(query: str) -> str:
    if len(query) <= MAX_LENGTH:
        return query
    whole_words, _, _ = query[: MAX_LENGTH + 1].rpartition(" ")
    return whole_words or query[:MAX_LENGTH]


@cache
def _listed(language: str, name: str) -> frozenset[str]:
    return frozenset(template("scout-words.yaml")[language][name].split())


@cache
def _pattern(language: str, name: str) -> re.Pattern[str]:
    return re.compile(template("scout-words.yaml")[language][name].replace("\n", ""))


def _english_terms(words: list[str], has_mark: bool) -> list[str]:
    """What is no question stays whole, as its small words may be part of a name: "Internet of things"."""
    if not has_mark and not _opens_a_question(words):
        return words
    is_shouted = " ".join(words).isupper()
    terms = []
    previous = ""
    for word in words:
        if word.lower().endswith("n't"):
            terms.append("not")
        elif _has_meaning(word, previous, is_shouted):
            terms.append(word)
        previous = _bare(word)
    return terms


def _opens_a_question(words: list[str]) -> bool:
    if len(words) < 2 or words[0].isupper():  # "WHO guidelines", "CAN bus"
        return False
    if words[1].lower() == "not":  # "Do not resuscitate orders"
        return False
    first = _bare(words[0])
    return first in _listed("english", "question_words") | _listed("english", "opening_verbs")


def _bare(word: str) -> str:
    return re.sub(r"(n't|'s|'re)$", "", word.lower())


def _is_small(bare: str) -> bool:
    return any(bare in _listed("english", name) for name in ("question_words", "opening_verbs", "small_words"))


def _has_meaning(word: str, previous: str, is_shouted: bool) -> bool:
    """A small word counts only as a label ("vitamin A"), an acronym ("WHO") or a name."""
    bare = _bare(word)
    if previous == "how" and bare in ("many", "much"):
        return False
    if not _is_small(bare):
        return True
    if bare in ("a", "i"):
        follows_a_noun = bool(previous) and not _is_small(previous)
        return previous in _listed("english", "labelled") or (word.isupper() and follows_a_noun)
    if word.removesuffix("'s").isupper():
        return not is_shouted or word in _listed("english", "acronyms")
    opens_question = previous in _listed("english", "question_words") | {"", "many", "much", "long"}
    return not opens_question and word[0].isupper() and bare in _listed("english", "names")


def _korean_terms(words: list[str], has_mark: bool) -> list[str]:
    rest = [word for word in words if not _pattern("korean", "question_words").fullmatch(word)]
    has_ending = any(map(_pattern("korean", "sure_endings").search, words))
    if not has_mark and not has_ending and rest == words:
        return words
    stems = [_korean_stem(word) for word in rest if word not in _listed("korean", "light_verbs")]
    return [stem for stem in stems if stem and stem not in _listed("korean", "light_verbs")]


def _korean_stem(word: str) -> str:
    """The word without its question ending or its particle."""
    if _pattern("korean", "nouns").search(word):
        return word
    if ending := _pattern("korean", "endings").search(word):
        stem = word[: ending.start()]
        return f"{stem}는" if stem in ("않", "없") else stem  # A negation stays, as a word that texts have.
    particle = _pattern("korean", "particles").search(word)
    if not particle:
        return word
    stem = word[: particle.start()]
    # One syllable and a particle is more often one noun, as 국가 and 마을 are.
    if len(stem) > 1 and _can_follow(particle[0], stem[-1]):
        return stem
    return word


def _can_follow(particle: str, syllable: str) -> bool:
    """가 follows only a vowel, so 전문가 is one noun."""
    if not "가" <= syllable <= "힣":
        return True
    ends_in_consonant = len(unicodedata.normalize("NFD", syllable)) == _LETTERS_OF_A_CLOSED_SYLLABLE
    misfits = _PARTICLES_AFTER_VOWEL if ends_in_consonant else _PARTICLES_AFTER_CONSONANT
    return particle not in misfits


def _chinese_terms(words: list[str]) -> list[str]:
    """No space parts Chinese words, so a question word is cut out of its run."""
    question_words = _pattern("chinese", "question_words")
    # The words are found anew, as a cut may leave a sign in front, where it is an operator.
    return [term for word in words for term in _words(question_words.sub(" ", word))]


_SET_CONTACT = (
    "Wikipedia allows 10 requests a minute with no contact. "
    "Put your email or web address in the setting `contact` to make scouting faster."
)
# What to do about a status, by scout.
_ADVICE = {
    ("openalex", 429): (
        "It is briefly overloaded, or the day's allowance is used up (about 100 searches with no key). "
        "Try again in a minute, or after midnight UTC. A free key in OPENALEX_API_KEY allows ten times as many."
    ),
    ("openalex", 403): "It gives no access. Check OPENALEX_API_KEY and the setting `openalex_url`.",
    ("wikipedia", 429): "Try again in a minute. It allows more with an email or web address in the setting `contact`.",
    ("wikipedia", 403): "It gives no access. Check that the setting `contact` has your email or web address.",
    ("searxng", 429): "Its limiter allows few JSON requests an hour. Add your address to pass_ip in its limiter.toml.",
    ("searxng", 403): "Add json to search.formats in the server's settings.yml.",
}
# All but the first come from a reply in another form than the docs give.
_FAILURES = (Unreachable, LookupError, TypeError, AttributeError, ValueError)


class Scouted(Record):
    """What one scout made of one query."""

    scout: str
    query: str
    """As it was asked."""
    sent: str = ""
    """The key terms that went out."""
    count: int | None = None
    error: str = ""
    """Why the search gave nothing."""
    problems: list[str] = []
    """What failed while the results were kept: a later page, or a part of the outside view."""
    headings: list[str] = []

    @property
    def summary(self) -> str:
        outcome = self.error or f"{self.count} found"
        return f"{self.scout}, “{self.sent}”: {outcome}"


def scout_addresses(folder: Folder) -> dict[str, str]:
    """Where a query goes, by scout. One that is not chosen, or whose address is missing or not allowed, is left out."""
    waiting = waiting_settings(folder)
    given = settings(folder)
    topic_script = script(read_run(folder).topic)
    usual_language = topic_script if topic_script in ("ko", "zh", "ja") else "en"
    language = quote(given.wikipedia_language or usual_language, safe="")
    addresses = {
        "wikipedia": given.wikipedia_url or f"https://{language}.wikipedia.org/w/api.php",
        "openalex": given.openalex_url,
        "searxng": given.searxng_url,
    }
    chosen = [one_of(word, addresses, "scout") for word in re.findall(r"\w+", given.scouts)]
    return {name: addresses[name].rstrip("/") for name in chosen if addresses[name] and f"{name}_url" not in waiting}


def run_scouts(folder: Folder, queries: Sequence[str], axis: str | None = None) -> tuple[list[Item], list[Scouted]]:
    """What every scout finds. One that fails is logged with its reason, and the others go on."""
    for name, wish in waiting_settings(folder).items():
        if name.endswith("_url"):
            raise InputError(f"nothing was sent, as {wish.what}, which would get the topic. {HOW_TO_ALLOW}")
    wanted = settings(folder).scout_results
    terms = {query: _terms_to_send(query) for query in queries}
    items: list[Item] = []
    entries = []
    for name, address in scout_addresses(folder).items():
        if is_wikimedia_api(address) and not has_contact(folder):
            notice(_SET_CONTACT)
        for query, sent in terms.items():
            entry = Scouted(scout=name, query=query, sent=sent)
            search = SERVICES[name](folder, address, sent)
            items += _results(search, entry, wanted)
            if axis is None and not entry.error:
                topic = read_run(folder).topic
                outside = _outside_view(search, entry)
                event = ScoutQuery(**entry.model_dump(), axis=None, topic=topic, outside=outside)
            else:
                event = ScoutQuery(**entry.model_dump(), axis=axis)
            SEARCHES.append(folder, event)
            entries.append(entry)
            for problem in entry.problems:
                notice(f"{name}: {problem}")
            if entry.error:
                notice(f"{name} failed: {entry.error}")
                break
    if all(entry.count is None for entry in entries):
        raise InputError("no scout answered. " + " ".join(entry.summary for entry in entries))
    return items, entries


def asked_queries(folder: Folder) -> set[str]:
    """Those that a scout has answered."""
    return {search.query for search in SEARCHES.read(folder) if not search.error}


def work_by_doi(folder: Folder, doi: str) -> dict[str, Any]:
    openalex = OpenAlex(folder, scout_addresses(folder)["openalex"])
    return openalex.ask(f"/works/doi:{quote(doi)}", select="display_name,is_retracted")


def _terms_to_send(query: str) -> str:
    terms = key_terms(query)
    if not terms:  # To OpenAlex, an empty search matches every work.
        raise InputError(f'"{query}" has no word to search for. Say the topic in a few words.')
    return terms


def _results(search: ServiceSearch, entry: Scouted, wanted: int) -> list[Item]:
    """Page after page, each hit once. The entry gets the count, or what went wrong."""
    by_url: dict[str, Item] = {}
    try:
        for page in search.pages(wanted):
            new = _new_items(page, by_url)
            by_url |= new
            if not new or len(by_url) >= wanted:  # Past its last page, a service may repeat itself.
                break
    except _FAILURES as error:
        reason = _reason(entry.scout, error)
        if not by_url:
            entry.error = reason
            return []
        entry.problems.append(f"Kept the first {len(by_url)}, but the rest are missing: {reason}")
    items = list(by_url.values())[:wanted]
    entry.count = len(items)
    return [{**item, "found_by": entry.scout} for item in items]


def _new_items(page: list[Hit], earlier_urls: Container[str]) -> dict[str, Item]:
    items = {}
    for hit in page:
        if hit["url"] in earlier_urls:
            continue
        if item := to_item(hit):
            items[hit["url"]] = item
    return items


def _outside_view(search: ServiceSearch, entry: Scouted) -> dict[str, Groups]:
    replies = {}
    for origin in search.origins:
        try:
            replies[origin] = search.groups(origin)
        except _FAILURES as error:
            entry.problems.append(f"The outside view got no {origin}s: {_reason(entry.scout, error)}")
    entry.headings = search.headings
    return replies


def _reason(scout: str, error: Exception) -> str:
    if not isinstance(error, Unreachable):
        return "its reply is not in the form that its docs give."
    advice = _ADVICE.get((scout, error.status or 0), "")
    return f"{error.message}. {advice}".strip()
