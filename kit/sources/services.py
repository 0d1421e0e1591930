"""What each search service is asked, and how its replies are read."""

import json
import math
import os
from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from typing import Any
from urllib.parse import urlencode

from kit.sources.connection import Unreachable
from kit.sources.outside import ARTICLES, MAX_GROUPS, largest, outline
from kit.sources.scout_log import Groups
from kit.sources.web import Web
from kit.store.files import decode
from kit.store.folder import Folder

OPENALEX = "https://api.openalex.org"
Hit = dict[str, Any]
"""One result, under names that `to_item` reads, and with its values as the service gave them."""


class Search:
    """One query to one service."""

    origins: tuple[str, ...] = ()
    """The parts of the outside view that the service can give."""

    def __init__(self, folder: Folder, address: str, terms: str = "") -> None:
        self.folder = folder
        self.address = address
        self.terms = terms
        self.headings: list[str] = []

    def pages(self, wanted: int) -> Iterator[list[Hit]]:
        """Each page is one request, which is made only when the caller goes on."""
        raise NotImplementedError

    def groups(self, origin: str) -> Groups:
        """One request, after the pages."""
        raise NotImplementedError

    def ask(self, path: str, **parameters: Any) -> Any:
        if self.address == OPENALEX and (key := os.environ.get("OPENALEX_API_KEY")):
            parameters["api_key"] = key
        url = f"{self.address}{path}?{urlencode(parameters)}"
        page = Web(self.folder, trusted=self.address).get(url, robots=False)
        try:
            return json.loads(decode(page.content, page.charset))
        except (ValueError, RecursionError):
            raise Unreachable("its reply is cut off or is not JSON") from None


class Wikipedia(Search):
    origins = ("outline",)
    PAGE_SIZE = 20  # The most extracts that one reply has.

    def __init__(self, folder: Folder, address: str, terms: str = "") -> None:
        super().__init__(folder, address, terms)
        self._article_ids: list[int] = []

    def pages(self, wanted: int) -> Iterator[list[Hit]]:
        offset = 0
        while offset < wanted:
            reply = self._query(
                generator="search",
                gsrsearch=self.terms,
                gsrlimit=min(self.PAGE_SIZE, wanted - offset),
                gsroffset=offset,
                prop="extracts|info|pageprops",
                inprop="url",
                ppprop="disambiguation",
                exintro=1,
                explaintext=1,
                exlimit="max",
            )
            articles = reply.get("query", {}).get("pages", [])
            articles = sorted(articles, key=itemgetter("index"))
            # The sections of a disambiguation page divide a word's meanings, and no field.
            self._article_ids += [article["pageid"] for article in articles if not self._is_disambiguation(article)]
            yield list(map(self._hit, articles))
            offset = reply.get("continue", {}).get("gsroffset", wanted)

    def groups(self, origin: str) -> Groups:
        nearest = self._article_ids[:ARTICLES]
        if not nearest:
            return largest({}, 0)
        # Wikitext comes for several articles at once, where plain text takes a request for each.
        reply = self._query(pageids="|".join(map(str, nearest)), prop="revisions", rvprop="content", rvslots="main")
        articles = [page for page in reply["query"]["pages"] if "revisions" in page]
        if not articles:
            raise Unreachable("it gave the text of no article")
        articles.sort(key=lambda page: nearest.index(page["pageid"]))
        texts = [page["revisions"][0]["slots"]["main"]["content"] for page in articles]
        self.headings = [heading for text in texts for heading in outline(text)]
        return largest(Counter(self.headings), len(texts))

    def _query(self, **parameters: Any) -> Any:
        reply = self.ask("", action="query", format="json", formatversion=2, **parameters)
        if "error" in reply:  # Its errors come with status 200.
            raise Unreachable(f"it answered: {reply['error'].get('info')}")
        return reply

    @staticmethod
    def _is_disambiguation(article: dict[str, Any]) -> bool:
        return "disambiguation" in article.get("pageprops", {})

    @staticmethod
    def _hit(article: dict[str, Any]) -> Hit:
        return {"title": article["title"], "url": article["fullurl"], "abstract": article.get("extract")}


class OpenAlex(Search):
    origins = ("topic", "keyword")
    PAGE_SIZE = 100  # The most that it supports. A page costs one search, whatever its size.
    FIELDS = "id,doi,display_name,publication_year,type,primary_location,authorships,abstract_inverted_index"
    GROUPED_BY = {"topic": "primary_topic.id", "keyword": "keywords.id"}

    def pages(self, wanted: int) -> Iterator[list[Hit]]:
        requests = math.ceil(wanted / self.PAGE_SIZE)
        size = math.ceil(wanted / requests)
        for number in range(1, requests + 1):
            reply = self.ask("/works", search=self.terms, per_page=size, page=number, select=self.FIELDS)
            works = reply["results"]
            if works:
                yield list(map(self._hit, works))
            self._check_complete(reply)
            if len(works) < size or number * size >= reply["meta"]["count"]:
                return

    def groups(self, origin: str) -> Groups:
        # `group_bys` would give both at once, but is undocumented and costs a whole search. This costs a tenth.
        reply = self.ask("/works", search=self.terms, group_by=self.GROUPED_BY[origin], per_page=MAX_GROUPS)
        self._check_complete(reply)
        counts: dict[str, int] = {}
        for group in reply["group_by"]:
            name = group["key_display_name"]
            if name and group["count"] and group["key"] != "unknown":  # A short list is filled up with empty groups.
                counts.setdefault(name, int(group["count"]))
        return largest(counts, int(reply["meta"]["count"]))

    @staticmethod
    def _check_complete(reply: Any) -> None:
        if reply.get("meta", {}).get("timed_out"):
            raise Unreachable("it ran out of time and searched only some of its works. Try again later")

    @classmethod
    def _hit(cls, work: dict[str, Any]) -> Hit:
        location = work.get("primary_location") or {}
        journal = location.get("source") or {}
        authorships = work.get("authorships") or []
        return {
            "title": work.get("display_name"),
            "authors": list(map(cls._author_name, authorships)),
            "doi": work.get("doi"),
            "url": location.get("landing_page_url") or work["id"],
            "year": work.get("publication_year"),
            "type": work.get("type"),
            "journal": journal.get("display_name"),
            "abstract": cls._abstract(work),
        }

    @staticmethod
    def _author_name(authorship: dict[str, Any]) -> str | None:
        author = authorship.get("author") or {}
        return author.get("display_name") or authorship.get("raw_author_name")

    @staticmethod
    def _abstract(work: dict[str, Any]) -> str:
        """OpenAlex gives it as an index: for each word, the positions at which it stands."""
        index = work.get("abstract_inverted_index") or {}
        words = []
        for word, positions in index.items():
            words += [(position, word) for position in positions]
        return " ".join(word for _, word in sorted(words))


class SearXNG(Search):
    MAX_PAGES = 10  # Its pages have no set size, and each is a request to every engine behind it.

    def pages(self, wanted: int) -> Iterator[list[Hit]]:
        down_before: set[str] = set()
        for number in range(1, self.MAX_PAGES + 1):
            reply = self.ask("/search", q=self.terms, format="json", pageno=number)
            down = {engine for engine, _ in reply.get("unresponsive_engines", [])}
            if not reply["results"] and down - down_before:  # With no new failure, an empty page is the end.
                raise Unreachable("none of its engines answered")
            down_before = down
            yield list(map(self._hit, reply["results"]))

    @staticmethod
    def _hit(result: dict[str, Any]) -> Hit:
        return {
            "title": result.get("title"),
            "authors": result.get("authors") or result.get("author"),
            "url": result["url"],
            "abstract": result.get("content"),
        }


SERVICES: dict[str, type[Search]] = {"wikipedia": Wikipedia, "openalex": OpenAlex, "searxng": SearXNG}
