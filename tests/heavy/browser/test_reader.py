"""The browser reader, through the public client, on real Chromium."""

# ruff: noqa: E501
import asyncio
import gzip
import re

import pytest
from aiohttp import web

import outrider
from tests.support.network import own_network
from tests.support.reading import PROSE, app, client, pages
from tests.support.web import hangs, replies

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture(scope="module", autouse=True)
def _isolated_network():
    with own_network():
        yield


@pytest.fixture(scope="module")
def shared(_isolated_network, refusals):
    made = client(max_bytes=200_000)
    yield made
    asyncio.run(made.aclose())


@pytest.fixture
def read(shared, serve):
    async def read(table, **options):
        read.site = serve(pages(table))
        return await shared.fetch(read.site.url, **{"deadline_ms": 60_000, **options})

    return read


def after(seconds, text):
    async def handler(request):
        await asyncio.sleep(seconds)
        return web.Response(text=text)

    return handler


async def test_a_shell_is_handed_from_the_plain_download_to_the_browser(serve):
    site = serve(pages({"/": app("show(await (await fetch('/text.txt')).text())"), "/text.txt": PROSE}))
    async with client(plan="direct, browser") as reading:
        page = await reading.fetch(site.url, deadline_ms=60_000)
    assert (page.reader, page.title, page.truncated) == ("browser", "App", False)
    assert PROSE.strip() in page.content
    assert "HeadlessChrome" in site.seen[-1].headers["User-Agent"]
    assert "Outrider/" in site.seen[-1].headers["User-Agent"]


BUILT = {
    "a timer": {"/": app(f"show('Loading'); setTimeout(() => show('{PROSE}'), 1500)")},
    "a slow call under a full menu": {
        "/": app(f"show('{'Menu item. ' * 60}'); show(await (await fetch('/slow')).text())"),
        "/slow": after(1.5, PROSE),
    },
    "a post": {
        "/": app(f"show(await (await fetch('/echo', {{method: 'POST', body: '{PROSE}'}})).text())"),
        "/echo": lambda request: echo(request),
    },
    "a worker that fetches": {
        "/": app("new Worker('/work.js').onmessage = ({data}) => show(data)"),
        "/work.js": "fetch('/text.txt').then((reply) => reply.text()).then(postMessage)",
        "/text.txt": PROSE,
    },
    "a module that has moved": {
        "/": app("show((await import('/old.js')).text)"),
        "/old.js": replies(302, headers={"Location": "/v2/new.js"}),
        "/v2/new.js": "export { text } from './text.js'",
        "/v2/text.js": replies(
            200,
            gzip.compress(f"export const text = '{PROSE}'".encode()),
            "text/javascript",
            {"Content-Encoding": "gzip"},
        ),
    },
    "a shadow tree with a slot": {
        "/": app(
            f"""show('<span id=host>{PROSE[10:]}</span>')
            host.attachShadow({{mode: 'open'}}).innerHTML = '{PROSE[:10]}<slot></slot>'"""
        )
    },
    "a long poll beside the text": {"/": app(f"fetch('/poll'); show('{PROSE}')"), "/poll": hangs},
    "polling and a clock": {
        "/": app(f"show('{PROSE}<b id=t></b>'); setInterval(() => fetch('/x', t.innerText = Date.now()), 50)")
    },
    "dialogs and a pop-up": {"/": app(f"alert(1); confirm(2); print(); open('/other'); show('{PROSE}')")},
    "a redirect by script": {"/": app("location = '/next'"), "/next": app(f"show('{PROSE}')")},
    "a refresh": {"/": "<meta http-equiv=Refresh content='1; url=/next'>", "/next": app(f"show('{PROSE}')")},
    "a page that starts a download": {
        "/": app(f"show('{PROSE}'); location = '/file'"),
        "/file": replies(200, b"\x7fELF" + bytes(2000), "application/octet-stream"),
    },
    "a script that sets its domain": {"/": app(f"document.domain = document.domain; show('{PROSE}')")},
    "XHTML": {
        "/": replies(
            200,
            f"""<html xmlns="http://www.w3.org/1999/xhtml"><body><p id="p"/>
            <script>document.getElementById('p').append('{PROSE}')</script></body></html>""",
            "application/xhtml+xml",
        )
    },
    "a strict policy and an odd status": {
        "/": replies(
            299,
            "<p></p><script src=/a.js></script>",
            "text/html",
            {"Content-Security-Policy": "script-src 'self'"},
        ),
        "/a.js": f"document.querySelector('p').append('{PROSE}')",
    },
    "an undeclared type": {"/": replies(200, app(f"show('{PROSE}')"), "")},
}


async def echo(request):
    return web.Response(body=await request.read())


@pytest.mark.parametrize("how", BUILT)
async def test_text_that_scripts_build_is_read(read, how):
    page = await read(BUILT[how])
    assert PROSE.strip() in page.content
    assert not page.truncated


async def test_the_address_status_and_charset_are_the_final_pages(read):
    text = "髙橋さんは①番の表を読みました。"
    html = app(f"history.pushState(0, '', '/docs/a'); show('{text} <a href=b>next</a>')")
    table = {
        "/": replies(301, headers={"Location": "/moved"}),
        "/moved": replies(404, f"<meta charset=Shift_JIS>{html}".encode("cp932"), "text/html"),
    }
    page = await read(table)
    assert (page.status, page.url) == (404, f"{read.site.url}/docs/a")
    assert f"{text} [next]({read.site.url}/docs/b)" in page.content


async def test_what_is_not_html_is_read_as_it_was_sent(read):
    headers = {"Content-Disposition": "attachment"}
    assert (await read({"/": replies(200, "a <b> c", "text/plain", headers)})).content == "a <b> c"
    assert (await read({"/": app("location = '/a.txt'"), "/a.txt": "a <b> c"})).content == "a <b> c"
    assert (await read({"/": replies(404, "", "text/html")})).status == 404


async def test_a_route_in_the_fragment_reaches_the_scripts(shared, serve):
    site = serve(pages({"/": app(f"show('{PROSE}' + location.hash)")}))
    assert (await shared.fetch(f"{site.url}/#/guide", deadline_ms=60_000)).content.endswith("#/guide")


async def test_pages_beyond_the_limit_wait_their_turn(serve):
    at_once, open_now = [], set()

    async def held(request):
        open_now.add(request.path)
        at_once.append(len(open_now))
        await asyncio.sleep(1)
        open_now.discard(request.path)
        return web.Response(text=app(f"show('{PROSE}')"), content_type="text/html")

    site = serve(held)
    async with client(browser_pages=2) as reading:
        read = await reading.fetch_many([f"{site.url}/{n}" for n in range(4)], deadline_ms=60_000)
    assert [PROSE.strip() in page.content for page in read] == [True] * 4
    assert max(at_once) <= 2


async def test_images_fonts_media_frames_and_downloads_are_not_loaded(read):
    html = f"""<link rel=stylesheet href=/a.css><link rel=prefetch href=/later><p>{PROSE}</p>
        <img src=/a.png><video src=/a.mp4 autoplay></video><iframe src=/frame></iframe>
        <a id=file href=/a.zip download></a><script>file.click(); navigator.sendBeacon('/beacon')</script>"""
    await read({"/": html, "/a.css": "@font-face {font-family: f; src: url(/a.woff)} p {font-family: f}"})
    assert [seen.path for seen in read.site.seen] == ["/", "/a.css"]


async def test_a_page_keeps_its_cookies_but_shares_nothing_with_the_next(shared, serve):
    script = f"""show(`{PROSE} had:${{document.cookie}}:${{localStorage.length}}:`)
        document.cookie = 'a=1'; localStorage.b = 2; await fetch('/set'); await fetch('/see')"""
    site = serve(pages({"/": app(script), "/set": replies(headers={"Set-Cookie": "c=3; HttpOnly"})}))
    for number in range(2):
        assert "had::0:" in (await shared.fetch(f"{site.url}/?{number}", deadline_ms=60_000)).content
    assert [seen.headers.get("Cookie") for seen in site.seen] == [None, "a=1", "a=1; c=3"] * 2


async def test_another_origin_is_read_only_if_it_agrees(read, serve):
    agrees = {"Access-Control-Allow-Origin": "*", "Access-Control-Allow-Headers": "x-key"}
    open_to_all, private = serve(replies(200, PROSE, headers=agrees)), serve(replies(200, "Private."))
    script = f"""show(await (await fetch('{open_to_all.url}', {{headers: {{'x-key': 'k'}}}})).text())
        show(await fetch('{private.url}').then((reply) => reply.text(), () => 'Refused.'))"""
    assert f"{PROSE.strip()}\n\nRefused." in (await read({"/": app(script)})).content


async def test_an_endless_script_ends_at_the_deadline_and_the_next_page_works(read):
    await read({"/": app(f"show('{PROSE}')")})
    with pytest.raises(outrider.DeadlineExceeded):
        async with asyncio.timeout(10):
            await read({"/": app("for (;;);")}, deadline_ms=2000)
    assert PROSE.strip() in (await read({"/": app(f"show('{PROSE}')")})).content


async def test_a_page_that_exhausts_its_memory_fails_before_the_deadline(read):
    with pytest.raises(outrider.Unreachable, match="crashed"):
        await read({"/": app("const kept = []; for (;;) kept.push(new Array(1e6).fill(0.5))")})
    assert PROSE.strip() in (await read({"/": app(f"show('{PROSE}')")})).content


async def test_a_page_that_keeps_growing_is_taken_before_the_deadline(read):
    page = await read({"/": app(f"show('{PROSE}'); setInterval(() => show('More.'), 50)")}, deadline_ms=8000)
    assert (PROSE.strip() in page.content, page.truncated) == (True, True)


async def test_the_caps_hold(read):
    page = await read({"/": app(f"show('{PROSE}'.repeat(1000))")}, max_chars=1_000_000)
    assert (150_000 < len(page.content) < 200_000, page.truncated) == (True, True)

    script = f"""let got = 0
        try {{ for (; got < 100; got++) await (await fetch('/big.txt')).text() }} catch {{}}
        show(`{PROSE} got ${{got}}.`)"""
    assert "got 13." in (await read({"/": app(script), "/big.txt": "x" * 150_000})).content
    assert "got 0." in (await read({"/": app(script), "/big.txt": "x" * 250_000})).content

    with pytest.raises(outrider.TooManyRedirects):
        await read({"/": app("location.reload()")})
    assert len(read.site.seen) == 11


async def test_certificates_are_checked_against_ca_file(read, serve, private_tls):
    tls, ca_file = private_tls
    site = serve(pages({"/": app(f"show('{PROSE}')")}), tls=tls)
    with pytest.raises(outrider.Unreachable, match="certificate"):
        await read({"/": replies(302, headers={"Location": site.url})})
    async with client(ca_file=ca_file) as reading:
        assert PROSE.strip() in (await reading.fetch(site.url, deadline_ms=60_000)).content


# In each, the words that start with "seen" are those that Chromium shows, or that a reader can unfold.
STYLED = {
    "classes": "<style>.x{display:none}.hidden{display:block}</style><p class=x>unseen<p class=hidden>seen1",
    "a style sheet": "<link rel=stylesheet href=/a.css><p class=sheet>unseen<p hidden class=back>seen1",
    "an inline style that is overruled": "<style>p{display:block!important}</style><p style=display:none>seen1",
    "visibility": "<style>div{visibility:hidden}b{visibility:visible}</style><div>unseen <b>seen1</b></div>",
    "no size, colour or place": "<style>.a{opacity:0}.b{font-size:0}.c{color:transparent}.d{height:0;overflow:hidden}"
    ".e{position:absolute;left:-9999px}.f{position:absolute;clip:rect(0,0,0,0)}.g{transform:scale(0)}</style>"
    + "".join(f"<p class={name}>unseen" for name in "abcdefg"),
    "a screen's width": "<style>@media(min-width:900px){.phone{display:none}}</style><p class=phone>unseen<p>seen1",
    "generated text": "<style>.a::before{content:'seen1 '}.a::after{content:attr(data-x)}</style>"
    "<p class=a data-x=' seen3'>seen2",
    "words set apart": "<p style=display:flex><span>seen1</span><span>seen2</span>",
    "fading in": "<style>.a{opacity:0;transition:opacity 1s}.wow{visibility:hidden}</style>"
    "<p class=a>seen1<div class=wow><p>seen2</div>",
    "folded": "<style>.shut{display:none}</style><details><summary>seen1</summary>seen2</details>"
    "<div role=tabpanel class=shut>seen3</div><h3><button aria-expanded=false aria-controls=a>seen4</button></h3>"
    "<div id=a class=shut>seen5</div>",
    "a hidden body": "<style>body{display:none;visibility:hidden}</style><p>seen1",
    "a closed shadow tree": "<div id=h>unseen</div><script>h.attachShadow({mode:'closed'}).innerHTML="
    "'<style>i{display:none}</style><p>seen1<i>unseen</i>'</script>",
    "frames": "<iframe srcdoc='<p>seen1'></iframe><iframe src=/b title=seen2></iframe>"
    "<iframe src=/c title=unseen width=1 height=1></iframe>",
    "out of a shut box": "<div style=overflow:hidden><p style=position:fixed;top:0>seen1</div>",
    "the colour of its ground": "<style>.w{color:#fff}.k{background:#000}.n{color:oklch(99.5% 0 0)}</style>"
    "<p class=w>unseen<p class=n>unseen<p>seen1 <span class=w>unseen</span><div class=k><p>unseen<p class=w>seen2</div>"
    "<p style='background:#c00;color:#c00'>unseen<p style=color:#ccc>seen3<p style=color:#0001>seen4"
    "<p style=-webkit-text-fill-color:transparent>unseen<p class=w>unseen <b style=color:red>seen5</b>",
    "white on something else": "<style>div{color:#fff;position:relative}.b::before{content:'';position:absolute;inset:0;"
    "background:#000;z-index:-1}</style><div style='background:url(/a.png)'><p>seen1</div><div class=b><p>seen2</div>"
    "<div><img src=/a.png alt=''><p style=position:absolute;top:0>seen3</div><div style='text-shadow:0 0 2px #000'>seen4</div>"
    "<div><i style='position:absolute;inset:0;background:navy'></i><p style=position:relative>seen5</div>"
    "<div data-bg=/a.png>seen6</div><div style=background:#0008>seen7</div><div style=mix-blend-mode:difference>seen8</div>",
    "a dark page": "<meta name=color-scheme content=dark><p>seen1<p style=color:#121212>unseen",
    "a gradient in the letters": "<h2 style='background:linear-gradient(red,blue);background-clip:text;"
    "-webkit-text-fill-color:transparent'>seen1 <span>seen2</span></h2>",
    "off screen": "<p style=position:absolute;left:9999px>unseen<p style=position:absolute;right:-5000px>unseen"
    "<p style=position:fixed;left:100%>unseen<p style=margin-left:9999px>unseen<p style=transform:translateX(-300vw)>unseen"
    "<p style=text-indent:9999px>unseen<p style=position:relative;left:400vw>unseen<p>seen1",
    "past the edge of a page that does not scroll": "<body style=overflow-x:hidden><p style=position:absolute;left:1500px>unseen",
    "reached by scrolling": "<p style=position:absolute;left:1500px>seen1<p style=position:absolute;left:2700px>seen2</p>"
    "<div style=overflow:auto><div style=width:20000px;height:20px;position:relative><b style=position:absolute;left:19000px>seen3</b>"
    "</div></div><div id=s style=height:50px;overflow:auto;position:relative><p style=position:absolute;top:0>seen4</p>"
    "<p style=height:9000px></div><script>s.scrollTop=8000</script><p style=margin-top:20000px>seen5",
    "a wide table, and slides": "<table style=width:9000px><td>seen1<td>seen2<td>seen3</table><div style=overflow:hidden>"
    "<div style=display:flex;transform:translateX(-300%)>"
    + "".join(f"<p style='flex:0 0 100%'>seen{n}" for n in range(4, 9)),
    "right to left": "<body dir=rtl><p style=position:absolute;right:1500px>seen1<p style=position:absolute;right:-999px>unseen"
    "<p style=position:absolute;left:-9999px>unseen",
    "loaded when scrolled to": "<p style=height:5000px><p id=p></p><script>new IntersectionObserver(([{isIntersecting}]) => "
    "{ if (isIntersecting) p.textContent = 'seen1' }).observe(p)</script>",
    "laid out when scrolled to": "<style>section{content-visibility:auto;overflow:hidden}</style><p style=height:9000px>"
    "<section><p>seen1</section><section><div style=overflow:hidden><p>seen2</div><p hidden>unseen</section>",
    "the end of a long line": f"<pre style=overflow:auto>{'word ' * 200}<b>seen1</b></pre><b style=margin-left:50000px>unseen</b>",
    "a box that is not drawn": "<div style=display:contents><p>seen1</div><dialog>unseen</dialog>",
}


@pytest.mark.parametrize("how", STYLED)
async def test_the_text_is_what_chromium_shows(read, how):
    table = {
        "/": f"<!doctype html><p>{PROSE}</p>{STYLED[how]}",
        "/a.css": ".sheet{display:none}.back{display:block}",
    }
    content = (await read(table, full=True, format="text")).content
    assert content.startswith(PROSE.strip())
    assert re.findall(r"\w*seen\w*", content) == sorted(set(re.findall(r"\bseen\d", STYLED[how])))


async def test_html_keeps_what_is_hidden(read):
    html = f"<style>.x{{display:none}}</style><p>{PROSE}<p class=x>Hidden."
    assert '<p class="x">Hidden.</p>' in (await read({"/": html}, format="html")).content


async def test_hidden_text_does_not_end_the_wait_for_the_page(read):
    script = f"setTimeout(() => show('Shown at last. {PROSE}'), 1500)"
    page = await read({"/": f"<style>div{{display:none}}</style><div>{PROSE}</div>{app(script)}"})
    assert page.content == f"Shown at last. {PROSE.strip()}"
