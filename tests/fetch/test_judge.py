"""Telling a page from a wall, a shell or a signpost."""

# ruff: noqa: E501
import gzip
import json

import pytest

from bench.scenarios.gates import REFUSED, short_pages
from outrider import BlockedUrl, Client, Settings, TooManyRedirects, UnreadablePage
from tests.support import needs
from tests.support.pages import client, fetch, page, redirect, routes
from tests.support.web import answers

NOTES = ("no text", "menus", "not found", "home page", "may be a bot check", "very little", "only its start")
SHORT_PAGES = [short for short in short_pages("short_pages.txt") if not short.is_missed]
APP = "<script src=/app.js></script>"
PROSE = "The grey heron stands in the shallows, and waits for a fish to pass. "
MENUS = "<nav><a href=/>Home</a> <a href=/a>About us</a></nav>{}<footer>© Herons Ltd. All rights reserved.</footer>"
WALLS = {
    "proof of work": "<title>Making sure you're not a bot!</title><h1>Making sure you're not a bot!</h1>"
    f"<p>Loading...<p>{'This server is protected against scrapers, at a small cost to you. ' * 20}"
    "<script id=anubis_challenge type=application/json>{}</script>",
    "in another language": "<title>Un instant…</title><p>Nous vérifions votre connexion."
    "<script>window._cf_chl_opt={}</script>",
    "in noscript": "<title>Just a moment...</title><noscript>Enable JavaScript and cookies to continue</noscript>",
    "a widget and a demand": f"<title>Shop</title><p>{PROSE * 6}<p>Before you go on, verify that you are human."
    "<div class=h-captcha></div>",
    "a widget alone": "<p>Bitte bestätigen.<div class=g-recaptcha></div>",
    "a demand alone": "<p>Checking your browser before accessing example.org.",
    "a title": "<title>Access Denied</title><h1>Access Denied</h1>Reference #18.2f",
    "a widget and a demand in German": "<h1>Einen Moment</h1><p>Wir haben ungewöhnlich viele Anfragen aus Ihrem Netzwerk festgestellt."
    " Bitte bestätigen Sie, dass Sie kein Roboter sind, um fortzufahren. Vielen Dank.<div class=cf-turnstile></div>",
    "a captcha's script and a demand in Chinese": "<p>当前环境异常，完成验证后即可继续访问。<script src=/TCaptcha.js></script>",
    "a custom widget": "<p>Please confirm to go on.<altcha-widget></altcha-widget>",
    "a frame": "<iframe src='/_Incapsula_Resource?x=1'></iframe>",
    "one that refreshes": "<meta http-equiv=refresh content='0; url=/.well-known/sgcaptcha/?r=1'>",
}
SHELLS = {
    "a plea": f"<title>App</title><noscript>You need to enable JavaScript to run this app.</noscript><div id=root></div>{APP}",
    "a plea in sight": f"<h1>Acme</h1><p>Bitte aktivieren Sie JavaScript, um diese Seite zu nutzen.{APP}",
    "a long plea": "<noscript><h1>JavaScript is not available.</h1><p>We have detected that JavaScript is disabled."
    f"<p>{'You can see a list of supported browsers in our help centre. ' * 3}</noscript>{APP}",
    "loading": f"<div id=app>Loading...</div>{APP}",
    "loading, without a script": "<body>Loading…",
    "loading, in menus": MENUS.format(f"<main><p>読み込み中...</main>{APP}"),
    "loading, in Turkish": f"<div id=app>Yükleniyor...</div>{APP}",
    "a template": f"<div id=app><h1>{{{{ title }}}}</h1><p>{{{{ item.body }}}}</div>{APP}",
    "a notice of cookies": f"<div id=root></div><p>We use cookies to remember what you have chosen here.{APP}",
    "nothing": APP,
    "a mount point": "<div id=__next></div>",
    "a custom element": f"<app-root> </app-root>{APP}",
    "menus": MENUS.format(f"<div id=root></div>{APP}"),
    "JSON-LD with no text": f'<script type=application/ld+json>{{"@type": "WebSite", "name": "A"}}</script>{APP}',
    "JSON-LD that is broken": f"<script type=application/ld+json>{'[' * 5000}</script>{APP}",
}
PAGES = {
    "short": f"<p>Closed today.{APP}",
    "short, beside a widget": f"<p>Closed today.<div id=chat-root></div><noscript>Please enable JavaScript.</noscript>{APP}",
    "links": f"<ul><li><a href=a>a.txt</a><li><a href=b>b.txt</a></ul>{APP}",
    "links, beside an empty root": f"<div id=root></div>{'<li><a href=a.pdf>Annual report</a>' * 5}{APP}",
    "a header, beside a widget's root": f"<header><p>Open daily from 7 to 18.</header><div id=fb-root></div>{APP}",
    "Japanese, beside a widget": f"<p>本日は台風のため臨時休業いたします。<div>読み込み中...</div>{APP}",
    "Chinese, beside a captcha": f"<p>{'因管道维修，本小区将于三月五日上午停水。' * 3}<div id=captcha-box></div>",
    "words that trail off": f"<h1>Sorry...</h1><p>Closed today.{APP}",
    "a shop in German": f"<h1>Laden</h1><p>Mo bis Fr 9 bis 18 Uhr{APP}",
    "a guest book": "<p>Leave a word.<form><textarea name=message></textarea><img class=captcha></form>",
    "a glossary": "<h2 id=captcha>Captcha</h2><p>A test that tells people from programs.",
    "a poem": f"<title>Are you a robot?</title><h1>Are you a robot?</h1><p>{PROSE * 6}",
    "a definition": f"<p>A polyfill is JavaScript that gives a browser what it has no support for.{APP}",
    "a vacancy": f"<p>We need a JavaScript developer for our website. Activities include testing.{APP}",
    "a picture": f"<img src=heron.png alt='A heron'>{APP}",
    "about walls": '<title>Just a moment...</title><article><p>Sites say "verify you are human" or set'
    f" <code>_cf_chl_opt</code> and <code>&lt;div id=px-captcha&gt;</code>. {PROSE * 10}</article>{APP}",
    "about walls, briefly": "<title>On walls</title><p>Some sites ask you to verify you are human.",
    "about walls, with a comment form": f"<p>Verify you are human, they say. {PROSE * 30}<div class=g-recaptcha></div>",
    "a contact form": "<h1>Write to us</h1><form><input type=email><p>Confirm you are not a robot."
    "<div class=g-recaptcha></div></form>",
    "a puzzle": "<title>Day 3</title><div class=challenge><p>Solve the challenge below: sum the primes under 100.</div>",
    "about JavaScript": f"<h1>Course</h1><p>JavaScript is required for this course.<p>{PROSE}{APP}",
    "a note on JavaScript": f"<p>JavaScript supports closures, and needs no semicolons.{APP}",
    "an instruction": "<p>Press and hold the power button.",
    "an unseen captcha": "<p>Closed today.<div class=grecaptcha-badge></div>",
    "about loading": f"<h1>Loading docks</h1>{APP}",
    "a passive bot check": "<p>Closed today.<script src=/cdn-cgi/challenge-platform/scripts/jsd/main.js></script>",
}


async def outcome(serve, body, **options):
    try:
        return (await fetch(serve(page(body, **options)).url)).attempts[0].outcome
    except UnreadablePage as error:
        return error.attempts[0].outcome


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        pytest.param(body, expected, id=f"{expected}, {name}")
        for expected, bodies in (("blocked", WALLS), ("needs_browser", SHELLS), ("ok", PAGES))
        for name, body in bodies.items()
    ],
)
async def test_verdicts(serve, body, expected):
    assert await outcome(serve, body) == expected


async def test_a_header_marks_a_wall_whatever_it_says(serve):
    assert await outcome(serve, PROSE * 100, headers={"CF-Mitigated": "challenge"}) == "blocked"


@pytest.mark.parametrize("name", ["bing_captcha", "ddg_html_anomaly", "ddg_lite_anomaly"])
async def test_recorded_challenges_are_walls(serve, name):
    assert await outcome(serve, needs.data(f"captures/{name}.html").read_bytes()) == "blocked"


async def test_html_and_other_text_are_returned_as_sent(serve):
    for body in WALLS["a title"], SHELLS["a plea"], "<meta http-equiv=refresh content='0; url=/a'>":
        assert (await fetch(serve(page(body)).url, format="html")).content == body
    assert (await fetch(serve(page("Loading...", "text/plain")).url)).content == "Loading..."


def linked(data):
    return f"<script type=application/ld+json>{json.dumps(data)}</script>".replace("</p>", "<\\/p>")


@pytest.mark.parametrize("options", [{}, {"format": "text"}, {"full": True}], ids=str)
@pytest.mark.parametrize(
    "carried",
    [
        f"<noscript>Best viewed with JavaScript enabled.</noscript><noscript><h1>Posts</h1><p>{PROSE * 2}</noscript>",
        f"<noscript><h1>Posts</h1><p>{PROSE * 3}<footer>Best viewed with JavaScript enabled</footer></noscript>",
        linked({"@graph": [{"@type": "NewsArticle", "headline": "Herons", "articleBody": PROSE * 2}]}),
        linked({"@type": "QAPage", "mainEntity": {"@type": "Question", "name": "Why?", "acceptedAnswer": {"@type": "Answer", "text": f"<p>{PROSE * 2}</p>"}}}),
    ],
    ids=["noscript", "a short thread", "an article", "an answer in HTML"],
)  # fmt: skip
async def test_text_that_a_shell_carries_is_read(serve, carried, options):
    body = f"<title>T</title><body><div id=root>Loading...</div>{carried}{APP}"
    assert PROSE in (await fetch(serve(page(body)).url, **options)).content


async def test_a_page_with_text_of_its_own_keeps_it(serve):
    body = f"<p>{PROSE * 5}{linked({'articleBody': 'Something else. ' * 100})}{APP}"
    assert (await fetch(serve(page(body)).url)).content == (PROSE * 5).strip()


def refresh(content, rest=""):
    return page(f'<META HTTP-EQUIV="Refresh" CONTENT="{content}">{rest}')


@pytest.mark.parametrize(
    ("first", "is_followed"),
    [
        (refresh("0; url=/guide"), True),
        (refresh("0;URL='../guide#part'"), True),
        (refresh("5, /guide", "<p>This page has moved."), True),
        (refresh("0; url=/guide", PROSE * 100), True),
        (page("Moved", headers={"Refresh": "0; url=/guide"}), True),
        (page(f"<noscript><meta http-equiv=refresh content='0; url=/guide'></noscript>{APP}"), True),
        (page("<noscript><meta http-equiv=refresh content='0; url=/guide'></noscript>Hello"), False),
        (refresh("5; url=/guide", PROSE * 10), False),
        (refresh("900; url=/guide", "Hello"), False),
        (refresh(" 0", "Hello"), False),
        (refresh("0; url=/start", "Hello"), False),
        (refresh("0; url=app://guide", "Hello"), False),
        (page("<!-- <meta http-equiv=refresh content='0; url=/guide'> -->Hello"), False),
    ],
)
async def test_a_refresh_is_followed_when_it_stands_for_a_redirect(serve, first, is_followed):
    url = serve(routes(start=first, guide=page("The guide"))).url
    assert (await fetch(f"{url}/start")).url == f"{url}/{'guide' if is_followed else 'start'}"


async def test_a_refresh_is_under_the_guard_and_the_cap_on_redirects(serve):
    site = serve(routes(a=refresh("0; url=/b"), b=redirect("/a"), out=refresh("0; url=http://127.0.0.2:1/")))
    with pytest.raises(TooManyRedirects):
        await fetch(f"{site.url}/a", {"max_redirects": 3})
    assert len(site.seen) == 4
    with pytest.raises(BlockedUrl):
        await fetch(f"{site.url}/out")


async def test_a_refresh_is_followed_from_below_long_menus_and_blank_space_hides_no_wall(serve):
    signpost = (
        f"<nav>{'<a href=/>Section</a> ' * 500}</nav><p>Moved.<meta http-equiv=Refresh content='5; url=/to'>"
    )
    wall = f"<title>Access Denied</title>{' ' * 5000}<p>Reference{' ' * 5000}18.2f"
    site = serve(routes(old=page(signpost), to=page("<p>Here."), wall=page(wall)))
    assert (await fetch(f"{site.url}/old")).content == "Here."
    with pytest.raises(UnreadablePage, match="bot wall"):
        await fetch(f"{site.url}/wall")


async def test_a_refresh_starts_from_the_base_before_it(serve):
    moved = page("<base href=/v2/><meta http-equiv=refresh content='0; url=guide'>")
    site = serve(routes(start=moved))
    assert (await fetch(f"{site.url}/start")).url == f"{site.url}/v2/guide"


@pytest.mark.parametrize("short", SHORT_PAGES, ids=lambda short: f"{short.kind}, {short.name}")
@pytest.mark.parametrize("options", [{}, {"full": True, "format": "text"}], ids=["plain", "full"])
async def test_short_pages_of_every_kind(serve, short, options):
    async def handler(request):
        is_there = request.path == short.answered.partition("?")[0]
        return await (page(short.html, status=short.status) if is_there else redirect(short.answered))(
            request
        )

    url = serve(handler).url + short.asked
    if short.kind in REFUSED and not short.is_unclear:
        with pytest.raises(
            UnreadablePage, match=rf"the page is a (bot )?{short.kind}.* named in fetch\.plan"
        ):
            await fetch(url, **options)
    else:
        got = await fetch(url, **options)
        doubts = [note for note in NOTES if note in (got.note or "")]
        assert (got.status, len(doubts)) == (short.status, short.kind != "page" or short.is_unclear)
        assert {"may be a bot check", "very little"} & set(doubts) or not short.is_unclear
        assert ("only its start" in doubts) == (short.kind == "partial")


async def test_a_header_marks_a_wall_whatever_the_status(serve):
    with pytest.raises(UnreadablePage, match="bot wall"):
        await fetch(serve(page("No.", status=403, headers={"cf-mitigated": "challenge"})).url)


@pytest.mark.parametrize("body", ["", " \n"])
@pytest.mark.parametrize("content_type", ["text/html", "text/plain"])
async def test_a_page_with_no_text_says_so(serve, body, content_type):
    assert (await fetch(serve(page(body, content_type)).url)).note == "The page has no text."


async def test_a_page_too_large_for_the_event_loop_is_judged_too(serve):
    padding = f"<style>{'a{color:red}' * 50_000}</style>"
    assert await outcome(serve, padding + WALLS["a widget alone"]) == "blocked"
    assert "not found" in (await fetch(serve(page(f"{padding}<h1>404</h1>")).url)).note


async def test_a_kept_copy_has_its_note_in_every_shape(serve):
    site = serve(page("<h1>Page not found</h1>"))
    async with client() as outrider:
        pages = [await outrider.fetch(site.url, reuse=True, format=each) for each in ("markdown", "text")]
    assert [each.note.count("not found") for each in pages] == [1, 1]
    assert len(site.seen) == 1


async def test_a_whole_article_under_a_paywall_mark_has_no_note(serve):
    body = f"{linked({'@type': 'NewsArticle', 'isAccessibleForFree': False})}<p>{PROSE * 50}"
    assert (await fetch(serve(page(body)).url)).note is None


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("walls/cloudflare.html", "bot wall"),
        ("walls/reddit-block.html", "bot wall"),
        ("youtube/consent.html.gz", "consent form"),
        ("googledocs/edit.html.gz", "shell"),
    ],
)
async def test_recorded_gates_are_named(serve, name, kind):
    body = needs.data(f"captures/sites/{name}").read_bytes()
    with pytest.raises(UnreadablePage, match=kind):
        await fetch(serve(page(gzip.decompress(body) if name.endswith(".gz") else body)).url)


async def test_no_gate_takes_a_place_in_a_searchs_content(serve):
    kinds = {short.kind: short for short in reversed(SHORT_PAGES) if short.asked == short.answered}
    del kinds["partial"], kinds["page"]
    kinds["unclear"] = next(short for short in SHORT_PAGES if short.is_unclear)
    site = serve(routes(good=page(PROSE), **{kind: page(short.html) for kind, short in kinds.items()}))
    engine = serve(answers(*(f"{site.url}/{name}" for name in [*kinds, "good"])))
    settings = {"engines": {"searxng": {"url": engine.url}}, "fetch": {"allow": "127.0.0.1"}}
    async with Client(Settings.from_dict(settings)) as outrider:
        reply = await outrider.search("heron", content=1)
    assert [hit.content for hit in reply.results] == [None] * 6 + [PROSE.strip()]


async def test_a_page_that_may_be_a_wall_is_put_to_the_next_reader_and_kept_if_none_does_better(serve):
    site = serve(page(f"<p>All systems are running.</p><button>Refresh</button>{APP}"))
    got = await fetch(site.url, {"plan": "direct,archive"})
    assert [(each.engine, each.outcome) for each in got.attempts] == [
        ("direct", "weak"),
        ("archive", "skipped"),
    ]
    assert (got.content.split("\n")[0], got.reader) == ("All systems are running.", "direct")
    assert "may be a bot check" in got.note
