"""What every engine must do on every channel, through a real client and real sockets."""

import json
import logging
import re
import subprocess
import sys
import traceback
from types import SimpleNamespace

import pytest
from yarl import URL

from outrider import AllEnginesFailed, Client, Settings
from outrider.engines import BUILT_IN, load
from outrider.net.transport import MAX_REPLY_BYTES
from tests.support.vendors import (
    CHANNELS,
    DATE,
    FIREWALLS,
    KEY,
    MALFORMED,
    PAGES,
    SPARE,
    Page,
    Reply,
    as_json,
    error,
)


def channels(wanted=lambda channel: True):
    chosen = {name: channel for name, channel in CHANNELS.items() if wanted(channel)}
    return pytest.mark.parametrize("channel", chosen.values(), ids=chosen)


def with_spare(channel, server):
    engines = {
        channel.engine: channel.table(server.url),
        "spare": {"type": "searxng", "url": f"{server.url}/spare"},
    }
    return Client(
        Settings.from_dict({"plan": f"{channel.engine},spare", "engines": engines, "cache_ttl_s": 0})
    )


async def outcomes_of(channel, server, searches=2):
    """The engine's outcome in each of several searches, all of which the spare must rescue."""
    async with with_spare(channel, server) as web:
        replies = [await web.search(**channel.search) for _ in range(searches)]
    assert [hit.url for reply in replies for hit in reply.results] == [SPARE] * searches
    return [reply.attempts[0].outcome for reply in replies]


def test_the_table_covers_every_engine_with_and_without_a_key():
    covered = {(channel.engine, bool(channel.key)) for channel in CHANNELS.values()}
    assert covered >= {(name, True) for name, listing in BUILT_IN.items() if listing.key_variables}
    assert covered >= {(name, False) for name in BUILT_IN if not load(name).needs_key}


@channels()
async def test_good(channel, vendor, ask):
    server = vendor(channel.found(PAGES))
    reply = await ask(channel, f"{server.url}/prefix/")
    assert [(hit.url, hit.title, hit.snippet) for hit in reply.results] == PAGES
    assert {hit.published for hit in reply.results} == {f"{DATE}T00:00:00Z" if channel.dated else None}
    assert reply.answer is None
    [request] = server.seen
    assert request.path == "/prefix" + URL(channel.address).path
    assert any(KEY in value for value in request.headers.values()) == bool(channel.key)
    assert KEY not in f"{request.query} {request.body}"


@channels()
async def test_empty(channel, vendor, ask):
    reply = await ask(channel, vendor(channel.found([])).url)
    assert reply.results == []
    assert [attempt.outcome for attempt in reply.attempts] == ["empty"]


@channels()
async def test_refused(channel, vendor):
    first, second = await outcomes_of(channel, vendor(channel.refused))
    assert first == ("auth" if channel.key else "blocked")
    # An instance whose own engines are blocked has not refused us, so it does not rest.
    assert second == ("blocked" if "unresponsive_engines" in channel.refused.body else "skipped")


@channels(lambda channel: channel.spent)
async def test_spent(channel, vendor):
    assert await outcomes_of(channel, vendor(channel.spent)) == ["quota", "skipped"]


@channels()
async def test_rate_limited(channel, vendor):
    slow_down = Reply("Slow down.", 429, "text/plain", {"Retry-After": "30"})
    assert await outcomes_of(channel, vendor(slow_down)) == ["rate_limited", "skipped"]


@channels()
async def test_a_refused_query_never_counts_against_the_engine(channel, vendor):
    async with with_spare(channel, vendor(error(400, "Bad query."))) as web:
        outcomes = [(await web.search(**channel.search)).attempts[0].outcome for _ in range(4)]
        assert outcomes == ["error"] * 4
        assert not web._backends.engine(channel.engine).estimate.is_suspect


# The two scraped engines always answer in HTML, so their 403 is their own.
@channels(lambda channel: channel.engine not in ("bing", "ddg"))
async def test_a_firewall_that_refuses_one_query_rests_no_key(channel, vendor):
    async with with_spare(channel, server := vendor(FIREWALLS[0])) as web:
        for firewall in FIREWALLS:
            vendor(firewall)
            reply = await web.search(**channel.search)
            assert [attempt.outcome for attempt in reply.attempts] == ["blocked", "ok"]
            assert len(server.seen) == 2
        vendor(channel.found(PAGES))
        assert [attempt.outcome for attempt in (await web.search(**channel.search)).attempts] == ["ok"]


@channels(lambda channel: channel.engine not in ("bing", "ddg", "brave", "wikipedia"))
async def test_html_in_a_field_of_text_is_made_plain(channel, vendor, ask):
    marked = Page(PAGES[0].url, "<em>Tide</em>s &amp; Vec<T>", "The <b>heron</b> said &quot;tides&quot;")
    [hit] = (await ask(channel, vendor(channel.found([marked])).url)).results
    assert (hit.title, hit.snippet) == ("Tides & Vec<T>", 'The heron said "tides"')


@channels()
async def test_a_long_excerpt_is_whole_while_max_chars_allows(channel, vendor, ask):
    long = PAGES[0]._replace(snippet=" ".join(f"tide{n}" for n in range(1000)))
    [hit] = (await ask(channel, vendor(channel.found([long])).url)).results
    assert (hit.snippet, hit.truncated) == (long.snippet, False)


@channels()
async def test_an_unrecognised_reply_is_an_error_and_never_empty(channel, vendor, ask):
    for reply in MALFORMED:
        failure = await ask(channel, vendor(reply).url)
        assert isinstance(failure, AllEnginesFailed), reply
        assert [attempt.outcome for attempt in failure.attempts] == ["error"], reply


@channels()
async def test_oversized(channel, vendor, ask):
    good = channel.found(PAGES)
    failure = await ask(channel, vendor(good._replace(body=" " * MAX_REPLY_BYTES + "\n" + good.body)).url)
    [attempt] = failure.attempts
    assert (attempt.outcome, attempt.detail) == ("error", "the reply is larger than 4,000,000 bytes")


@channels()
async def test_one_bad_row_never_costs_the_others(channel, vendor, ask):
    bad = [Page("javascript:alert(1)", "Tides", "Tides."), Page("", "Tides", "Tides.")]
    reply = await ask(channel, vendor(channel.found([bad[0], PAGES[0], bad[1], PAGES[1]])).url)
    assert [(hit.url, hit.title, hit.snippet) for hit in reply.results] == PAGES


@channels()
async def test_rows_without_one_link_among_them_are_an_error(channel, vendor, ask):
    failure = await ask(channel, vendor(channel.found([Page("ftp://example.org/", "Tides", "Tides.")])).url)
    assert [attempt.outcome for attempt in failure.attempts] == ["error"]


def spoiled(node, junk):
    """The same JSON, with `junk` of one row put first in every list of rows."""
    if isinstance(node, dict):
        return {name: spoiled(value, junk) for name, value in node.items()}
    if isinstance(node, list):
        is_rows = node and isinstance(node[0], dict) and "title" in node[0]
        return [*junk(node[0]), *node] if is_rows else [spoiled(item, junk) for item in node]
    return node


@channels(lambda channel: channel.found(PAGES).content_type == "application/json")
async def test_rows_of_the_wrong_types_never_cost_the_others(channel, vendor, ask):
    def junk(row):
        odd = (None, 7, ["a"], {"a": 1}, "half an emoji \ud83d")
        linked = {name: "https://example.org/odd" for name in ("url", "link") if name in row}
        return [*odd, *(dict.fromkeys(row, value) | more for value in odd for more in ({}, linked))]

    body = spoiled(json.loads(channel.found(PAGES).body), junk)
    reply = await ask(channel, vendor(as_json(body)).url)
    assert [(hit.url, hit.title, hit.snippet) for hit in reply.results][-2:] == PAGES


@channels(lambda channel: channel.key)
async def test_a_key_that_the_vendor_echoes_is_shown_nowhere(channel, vendor, caplog):
    caplog.set_level(logging.DEBUG)
    said = f"The key {KEY} is no good."
    escaped = error(500, said)
    echoes = [
        channel.found([Page(f"https://example.org/?key={KEY}", said, said)]),
        *(error(status, said, code=KEY) for status in (200, 400, 401, 402, 403, 429, 500)),
        as_json({"success": False, "code": -1, "error": said, "message": said}),
        escaped._replace(body=escaped.body.replace("-", "\\u002d")),
        Reply(said, 500, "text/plain"),
        Reply("", 302, headers={"Location": f"/spare?key={KEY}"}),
    ]
    for echo in echoes:
        async with with_spare(channel, server := vendor(echo)) as web:
            result = await web.search(**channel.search)
            shown = [result, result.to_dict(), (await web.status()).to_dict(), web, web.settings]
            shown.append(vars(web._backends.engine(channel.engine)))
        assert any(KEY in str(request.headers) for request in server.seen)
        assert KEY not in f"{shown}", echo
    assert KEY not in caplog.text


@channels(lambda channel: channel.key)
async def test_the_error_of_a_failed_search_holds_no_key(channel, vendor, ask):
    failure = await ask(channel, vendor(error(401, f"The key {KEY} is no good.")).url)
    assert isinstance(failure, AllEnginesFailed)
    assert KEY not in f"{failure!r} {failure.to_dict()} {traceback.format_exception(failure)}"


@channels(lambda channel: channel.key)
async def test_a_keyed_request_follows_no_redirect(channel, vendor, ask, stage):
    for status in (301, 302, 303, 307, 308):
        server = vendor(Reply("", status, headers={"Location": f"{stage.url}/spare"}))
        failure = await ask(channel, server.url)
        assert [attempt.outcome for attempt in failure.attempts] == ["error"]
        assert len(server.seen) == 1


@channels(lambda channel: channel.search == {"query": "tides"} and load(channel.engine).max_results)
async def test_pages_follow_on_whatever_the_engine_calls_its_count_and_offset(channel, vendor, ask):
    ranked = [Page(f"https://en.wikipedia.org/wiki/Tides_{rank}", f"Tides {rank}", "") for rank in range(30)]

    async def handler(request):
        def number(names, default):
            sent = f"{server.seen[-1].query} {server.seen[-1].body.decode()}"
            return (
                int(found[1]) if (found := re.search(rf"['\"](?:{names})['\"]: ?'?(\d+)", sent)) else default
            )

        count = number("count|limit|srlimit|num|numResults|max_results|maxResults", 10)
        start = number("sroffset", 0) + count * (number("offset", 0) + number("page", 1) - 1)
        return await channel.found(ranked[start : start + count]).handler(request)

    server = vendor(SimpleNamespace(handler=handler))
    replies = [await ask(channel, server.url, limit=3, page=page) for page in (1, 2, 3)]
    assert [hit.url for reply in replies for hit in reply.results] == [page.url for page in ranked[:9]]


BINDING = {
    "time_range": {"time_range": "week"},
    "safe_search": {"safe_search": "strict"},
    "sources": {"sources": "mojeek"},
}
HINTS = {
    "language": {"language": "de"},
    "region": {"region": "DE"},
    "domains": {"include_domains": "en.wikipedia.org"},
}


@channels(lambda channel: channel.search == {"query": "tides"})
async def test_an_option_is_sent_as_declared_and_a_filter_is_never_dropped(channel, vendor, ask):
    async def sent(**options):
        server = vendor(channel.found(PAGES))
        result = await ask(channel, server.url, **options)
        if not server.seen:
            assert result.attempts[0].outcome == "skipped"
            return None
        request = server.seen[0]
        return request.path, request.query, request.body, request.headers.get("Accept-Language")

    engine = load(channel.engine)(channel.engine, keyed=bool(channel.key))
    able, plain = engine.able, await sent()
    for name, option in BINDING.items():
        request = await sent(**option)
        assert request != plain, name
        assert (request is not None) == (name in able), name
    # These two take a hint elsewhere: Wikipedia in its host, and Bing a region only beside a language.
    elsewhere = {"wikipedia": {"language"}, "bing": {"region"}}.get(channel.engine, set())
    for name, option in HINTS.items():
        request = await sent(**option)
        assert request is not None, name
        told = "wikipedia.org" in str(request) if name == "domains" else request != plain
        assert told == (name in able - elsewhere), name


@channels(lambda channel: channel.search == {"query": "tides"})
async def test_a_query_past_the_limit_is_never_sent(channel, vendor, ask):
    longest = load(channel.engine).max_query_chars
    server = vendor(channel.found([]))
    await ask(channel, server.url, query="潮" * (longest + 1))
    assert not server.seen
    await ask(channel, server.url, query="潮" * min(longest, 500))
    assert server.seen


def test_only_the_engines_in_the_plan_are_imported(vendor):
    script = """
import sys
from outrider import Client, Settings
import asyncio

async def main():
    engines = {"tavily": {"url": sys.argv[1]}, "exa": {"api_key": "unused"}, "brave": {"api_key": "unused"}}
    async with Client(Settings.from_dict({"plan": "tavily", "engines": engines})) as web:
        assert (await web.search("tides")).results

asyncio.run(main())
print(*sys.modules)
"""
    command = [sys.executable, "-c", script, vendor(CHANNELS["tavily"].found(PAGES)).url]
    modules = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    assert {name for name in [*BUILT_IN, "mcp"] if f"outrider.engines.{name}" in modules} == {"tavily"}
