"""Publishers' ways, on loopback. Every page is invented."""

import random

import pytest
import yaml

from kit import InputError
from kit.readers.usable import onward_address, why_interstitial, why_unusable
from kit.web.fetch import Page, Unreachable, Web

SENTENCE = "The trial followed 212 homes over two winters, and their heat pumps ran without a fault. "


def page(body, head=""):
    return f"<!DOCTYPE html><html><head><title>Harbour news</title>{head}</head><body>{body}</body></html>"


def refresh(content):
    return f'<meta HTTP-EQUIV="Refresh" content="{content}">'


ARTICLE = page(f"<article><p>{SENTENCE * 8}</p></article>")


@pytest.fixture
def get(study, server):
    return lambda path: Web(study, allow_private=True).get(server.url + path)


@pytest.mark.parametrize(
    "stub",
    [
        page("Redirecting.", refresh("0;url=/papers/7?a=1&amp;b=2")),
        page("", refresh("2; URL='../papers/7?a=1&b=2'")),
        page("<p>This page has moved. <a href='/papers/7'>Go on</a></p>", refresh("10, /papers/7?a=1&b=2")),
        page("", "<base href='/papers/'>" + refresh("0.5; url = 7?a=1&b=2")),
        f"<noscript>{refresh('0;url=/papers/7?a=1&b=2')}</noscript><script>go()</script>",
    ],
)
def test_a_stub_is_followed_and_a_saved_one_has_no_content(study, server, write, get, stub):
    server.routes |= {"/doi/7": stub, "/papers/7": ARTICLE}
    assert get("/doi/7") == Page(f"{server.url}/papers/7?a=1&b=2", ARTICLE.encode())
    (saved,) = study.add(write("stub.html", stub))
    assert (saved.status, saved.reason) == ("no usable content", "it only redirects to another page")


@pytest.mark.parametrize(
    "content",
    [
        page(f"<p>{SENTENCE}</p>", refresh("5")),
        page(f"<p>{SENTENCE}</p>", refresh("300; url=/story?again=1")),
        page(f"<p>{SENTENCE * 8}</p>", refresh("5; url=/other")),
        page(f"<p>{SENTENCE}</p>", f"<noscript>{refresh('0; url=/other')}</noscript>"),
        f"To move a page, write `{refresh('0; url=/other')}` in its head.",
    ],
)
def test_a_real_page_that_refreshes_is_no_stub(study, server, content):
    server.routes["/story"] = content
    (document,) = study.add(f"{server.url}/story", allow_private=True)
    assert (document.status, server.paths()) == ("usable", ["/robots.txt", "/story"])


def test_a_stub_is_held_to_the_rules_of_a_redirect(study, server, get):
    server.routes["/robots.txt"] = "User-agent: *\nDisallow: /no"
    with type(server)() as inner:
        targets = {"/a": "/b", "/b": "/a", "/c": "/no", "/d": inner.url, "/e": "/e#top"}
        server.routes |= {path: page("", refresh(f"0;url={target}")) for path, target in targets.items()}
        for path, words in {"/a": "redirects more", "/c": "robots.txt", "/d": "private"}.items():
            with pytest.raises(Unreachable, match=words):
                Web(study, trusted=server.url).get(server.url + path)
        assert inner.requests == []
    assert get("/e").url == f"{server.url}/e"


@pytest.mark.parametrize(
    "markup",
    [
        "<script>window._cf_chl_opt = {cType: 'managed'}</script>",
        "<script src='https://ct.captcha-delivery.com/c.js'></script>",
        "<script>window.gokuProps = {}</script>",
        "<div id='px-captcha'></div>",
        "<div id='sec-if-cpt-container'></div>",
        "<iframe src='/_Incapsula_Resource?CWUDNSAI=9'></iframe>",
        "<script id='anubis_challenge' type='application/json'>{}</script>",
        "<form><input name=q></form><form><div class=g-recaptcha></div><input type=hidden name=back></form>",
        "<script>document.cookie = 'pass=' + solve(); location.reload()</script>",
        "<form><img src=code.png><input type=text name=captcha_code><input type=submit></form>",
    ],
)
def test_a_robot_check_is_known_by_its_markup_in_any_language(study, server, markup):
    server.routes["/paper"] = page(f"<p>Odota hetki, sivu avautuu pian.</p>{markup}")
    (document,) = study.add(f"{server.url}/paper", allow_private=True)
    assert (document.status, document.reason) == ("no usable content", "it is a robot check")


@pytest.mark.parametrize(
    ("status", "header"), [(403, "cf-mitigated"), (202, "x-amzn-waf-action"), (429, "x-vercel-mitigated")]
)
def test_a_robot_check_that_a_header_announces_is_not_asked_again(study, server, status, header):
    server.routes["/robots.txt"] = server.routes["/paper"] = (status, page("Odota hetki."), {header: "challenge"})
    with pytest.raises(InputError, match="no usable content: it is a robot check"):
        study.add(f"{server.url}/paper", allow_private=True)
    assert server.paths() == ["/robots.txt", "/paper"]


@pytest.mark.parametrize(
    "text",
    [
        "Making sure you’re not a bot!",
        "Press and hold to confirm you are a human.",
        "We have seen unusual traffic from your network.",
        "This site needs to review the security of your connection.",
        "Please complete the security check to access the journal.",
        "계속하려면 로봇이 아님을 확인해 주세요.",
    ],
)
def test_a_robot_check_that_was_saved_as_text_speaks_to_its_reader(text):
    assert why_unusable(text) == "it is a robot check"


def test_a_page_that_only_a_script_fills_has_no_content(study, write):
    (document,) = study.add(write("app.html", page("<div id=app></div><script src=app.js></script>")))
    assert document.status == "no usable content" and "script" in document.reason


@pytest.mark.parametrize(
    "body",
    [
        "<p>Bots made up 40% of automated traffic, and most solved the captcha. It is human error.</p>",
        f"<p>{SENTENCE}</p><form><textarea></textarea><div class=g-recaptcha data-sitekey=k></div></form>",
        f"<article><p>{SENTENCE}</p></article><div class=cf-turnstile></div>",
        f"<p>{SENTENCE}</p><input type=checkbox name=allow_captcha>",
        f"<p>{SENTENCE}</p><script src='/cdn-cgi/challenge-platform/scripts/jsd/main.js'></script>",
        "<p>A challenge page sets <code>window._cf_chl_opt</code> in a script.</p>",
    ],
)
def test_a_short_real_page_stays_usable(study, write, body):
    assert study.add(write("page.html", page(body)))[0].status == "usable"


def test_cookies_last_for_a_chain_of_redirects(server, get):
    def paper(request):
        if "session=abc" in request.headers.get("Cookie", ""):
            return ARTICLE
        return 302, "", {"Location": "/sign-on", "Set-Cookie": "town=Troms\xf8"}

    server.routes["/paper"] = paper
    server.routes["/sign-on"] = (302, "", {"Location": "/paper", "Set-Cookie": "session=abc; Path=/; HttpOnly"})
    assert get("/paper").content == ARTICLE.encode()
    get("/paper")
    assert server.paths().count("/sign-on") == 2


def test_the_headers_charset_comes_before_the_pages(study, server, get):
    content = page("<p>Тепловой насос</p>", "<meta charset=windows-1252>").encode("koi8-r")
    server.routes["/ru"] = (200, content, {"Content-Type": 'text/html; charset="KOI8-R"'})
    assert get("/ru") == Page(f"{server.url}/ru", content, "koi8-r")
    study.add(f"{server.url}/ru", allow_private=True)
    assert "Тепловой насос" in study.search("насос")["evidenceRows"][0]["content"]["excerpt"]


@pytest.mark.parametrize(
    ("contact", "sent"),
    [
        ("ann+kit@example.org", "ann+kit@example.org"),
        ("Jørn <김@example.org>", "J%C3%B8rn <%EA%B9%80@example.org>"),
        ("ann)\r\nX-Other: 1", "ann%29 X-Other: 1"),
    ],
)
def test_any_contact_fits_the_header(server, get, monkeypatch, contact, sent):
    monkeypatch.setenv("AXISKIT_CONTACT", contact)
    server.routes["/paper"] = ARTICLE
    get("/paper")
    assert server.requests[-1].headers["User-Agent"].endswith(f"; {sent})")


def test_workers_read_the_charset_and_keep_the_final_address(study, server, write):
    russian = page("<p>Тепловой насос работал всю зиму.</p>", "<meta charset=windows-1252>").encode("koi8-r")
    server.routes |= {
        "/doi": page("", refresh("0;url=/ru")),
        "/ru": (200, russian, {"Content-Type": "text/html; charset=koi8-r"}),
    }
    study.import_sources(write("s.csv", f"title,url\nТепловой насос,{server.url}/doi\n"), axis="official")
    study.schedule("collection", override="A test")
    study.work(allow_private=True)
    (saved,) = study.path.glob("raw/co*/*.md")
    _, head, body = saved.read_text(encoding="utf-8").split("---\n")
    assert yaml.safe_load(head)["final_url"] == f"{server.url}/ru"
    assert "Тепловой насос работал" in body

    server.routes["/ru"] = (200, russian + b"<div id=px-captcha></div>", server.routes["/ru"][2])
    study.schedule("source-verification", override="A test")
    study.work(allow_private=True)
    (check,) = yaml.safe_load(min(study.path.glob("verified/sv*")).read_bytes())["sources"]
    assert (check["reachable"], check["matches"]) == (False, True)


def test_any_markup_gives_an_address_or_none():
    chance = random.Random(12)
    parts = [
        "0",
        "9" * 5000,
        ";",
        ",",
        " ",
        "url=",
        "'",
        "//[",
        "http://",
        "/next",
        "#",
        "\0",
        "٣",
        '">',
        "<base href=",
    ]
    onward = set()
    for _ in range(400):
        stub = page("", refresh("".join(chance.choices(parts, k=chance.randrange(9)))))
        stub = stub.replace('content="', chance.choice(['content="', 'content="0;']))
        onward.add(address := onward_address(stub.encode(), "", "https://example.org/a"))
        assert why_interstitial(stub) or not address
    assert {"", "https://example.org/next"} <= onward
