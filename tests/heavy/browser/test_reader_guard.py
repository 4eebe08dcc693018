"""A page cannot make the browser reach 127.0.0.2, which is outside `fetch.allow`."""

import asyncio
import contextlib
import select
import socket

import pytest

import outrider
from outrider.fetch.browser.chromium import NO_UDP
from tests.support.network import counter, own_network
from tests.support.reading import PROSE, app, chromium_elsewhere, client, pages
from tests.support.web import replies

# Each line tries one way to TARGET, and may fail.
ATTEMPTS = """
fetch('http://TARGET/fetch', {mode: 'no-cors'})
fetch('/away', {mode: 'no-cors'})
import('http://TARGET/module.js')
navigator.sendBeacon('http://TARGET/beacon')
new EventSource('http://TARGET/events')
new WebSocket('ws://TARGET/socket')
new WebTransport('https://TARGET/')
open('http://TARGET/pop-up')
new Worker('/work.js')
new SharedWorker('/work.js')
ServiceWorkerContainer.prototype.register.call(navigator.serviceWorker, '/work.js')
add('<img src="http://TARGET/image"><iframe src="http://TARGET/frame"></iframe><embed src="http://TARGET/">')
add('<iframe name=f></iframe><form method=post target=f action="http://TARGET/form"></form>').lastChild.submit()
add('<a download href="/away"></a>').firstChild.click()
for (const rel of ['preconnect', 'prefetch', 'prerender', 'modulepreload']) add(`<link rel=${rel} href="http://TARGET/">`)
add(`<script type=speculationrules>{"prefetch": [{"urls": ["http://TARGET/", "/away"]}], "prerender": [{"urls": ["/rtc"]}]}<\\/script>`)
rtc(window)
rtc(add('<iframe></iframe>').firstChild.contentWindow)
rtc(add('<iframe src="/rtc"></iframe>').firstChild.contentWindow)
rtc(document.open('', '', ''))
add('<a target=_blank href="http://TARGET/tab"></a>').firstChild.click()
add('<iframe sandbox=allow-scripts></iframe>').firstChild.srcdoc = await (await fetch('/rtc')).text()
add('<iframe></iframe>').firstChild.src = 'data:text/html,' + encodeURIComponent(await (await fetch('/rtc')).text())
add('<iframe></iframe>').firstChild.src = URL.createObjectURL(await (await fetch('/rtc')).blob())
add('<iframe></iframe>').firstChild.src = `javascript:${encodeURIComponent(JSON.stringify(await (await fetch('/rtc')).text()))}`
"""  # noqa: E501
RTC = """async function rtc(scope) {
  const servers = [{urls: 'stun:TARGET'}, {urls: 'turn:TARGET?transport=tcp', username: 'a', credential: 'b'}]
  const peer = (scope.peer = new scope.RTCPeerConnection({iceServers: servers}))
  peer.createDataChannel('x')
  await peer.setLocalDescription()
}"""
ADD = """function add(html) {
  const box = document.body.appendChild(document.createElement('div'))
  box.append(document.createRange().createContextualFragment(html))
  return box
}"""


@pytest.fixture(autouse=True)
def isolated():
    with own_network() as made:
        yield made


class Target:
    """A TCP and a UDP socket on one port, which tell whether anything came."""

    def __init__(self, tcp, udp):
        self._sockets = {tcp: "tcp", udp: "udp"}
        tcp.bind(("127.0.0.2", 0))
        tcp.listen(128)
        udp.bind(tcp.getsockname())
        self.address = "{}:{}".format(*tcp.getsockname())

    def reached(self):
        return {self._sockets[ready] for ready in select.select(list(self._sockets), [], [], 0)[0]}


@pytest.fixture
def target(isolated):
    with socket.socket() as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
        yield Target(tcp, udp)


def prying(target):
    tries = "\n".join(f"(async () => {{ {line} }})().catch(() => {{}});" for line in ATTEMPTS.splitlines())
    table = {
        "/": app(f"{RTC}\n{ADD}\n;{tries}\nsetTimeout(() => show('{PROSE}'), 2500)"),
        "/rtc": f"<script>{RTC}; rtc(window); fetch('http://TARGET/', {{mode: 'no-cors'}})</script>",
        "/work.js": "fetch('http://TARGET/worker', {mode: 'no-cors'}); new WebSocket('ws://TARGET/worker')",
        "/leave": app("location = 'http://TARGET/'"),
        "/refresh": "<meta http-equiv=refresh content='0; url=http://TARGET/'>",
    }
    table = {path: text.replace("TARGET", target.address) for path, text in table.items()}
    return pages(table | {"/away": replies(302, headers={"Location": f"http://{target.address}/"})})


async def test_without_the_reader_the_page_does_reach_the_target(serve, target, tmp_path):
    from playwright.async_api import async_playwright

    with chromium_elsewhere(tmp_path, webrtc=()) as address:
        async with async_playwright() as playwright, asyncio.timeout(60):
            page = await (await playwright.chromium.connect_over_cdp(address)).new_page()
            await page.goto(serve(prying(target)).url, wait_until="commit")
            while target.reached() != {"tcp", "udp"}:
                await asyncio.sleep(0.05)


@pytest.mark.parametrize("where", ["here", "elsewhere", "through a proxy"])
async def test_a_page_reaches_nothing_outside_the_guard(serve, target, tmp_path, where):
    site = serve(prying(target))
    url = site.url
    with contextlib.ExitStack() as stack:
        settings = {}
        if where == "elsewhere":
            settings = {"browser_url": stack.enter_context(chromium_elsewhere(tmp_path))}
        if where == "through a proxy":
            # The site plays the proxy too, for an address at which nothing listens.
            settings, url = {"proxy": site.url, "allow": ["127.0.0.3/32"]}, "http://127.0.0.3:8080"
        async with client(**settings) as reading:
            assert PROSE.strip() in (await reading.fetch(url, deadline_ms=60_000)).content
            for path in ("away", "leave", "refresh"):
                with pytest.raises(outrider.BlockedUrl, match=r"127\.0\.0\.2"):
                    await reading.fetch(f"{url}/{path}", deadline_ms=60_000)
    assert target.reached() == set()
    assert {seen.headers["Host"] for seen in site.seen} == {url.removeprefix("http://")}


async def test_a_browser_elsewhere_that_would_let_webrtc_out_is_not_used(serve, target, tmp_path):
    site = serve(prying(target))
    with chromium_elsewhere(tmp_path, webrtc=()) as address:
        async with client(browser_url=address) as reading:
            with pytest.raises(outrider.UnreadablePage, match=" ".join(NO_UDP)):
                await reading.fetch(site.url, deadline_ms=60_000)
    assert site.seen == []


async def test_chromium_sends_nothing_of_its_own(serve, isolated):
    if not isolated:
        pytest.skip("counting packets needs a network namespace")
    html = f"<link rel=dns-prefetch href=//name.test><form><input name=email></form><p>{PROSE}"
    site = serve(pages({"/": html}))
    async with client() as reading:
        await reading.fetch(site.url, deadline_ms=60_000)
        await asyncio.sleep(3)
    assert counter("Tcp", "ActiveOpens") == len({seen.peer for seen in site.seen}) == 1
    assert (counter("Udp", "OutDatagrams"), counter("Ip", "OutNoRoutes")) == (0, 0)
