import base64

import pytest
from aiohttp import web

from outrider.support.terms import on_topic
from tests.support import needs
from tests.support.one_engine import search_once
from tests.support.web import replies


def html(body):
    return replies(body=body, content_type="text/html")


def listing(*links):
    caption = '<div class="b_caption"><p><span class="news_dt">Mar 4, 2026</span>&nbsp;· It wades.</p></div>'
    items = (
        f'<li class="b_algo"><h2><a href="{link}">Grey <b>heron</b></a></h2>{caption}</li>' for link in links
    )
    return html(f'<ol id="b_results">{"".join(items)}</ol>')


def wrapped(url, host="https://www.bing.com"):
    packed = base64.urlsafe_b64encode(url.encode()).decode().rstrip("=")
    return f"{host}/ck/a?!&amp;&amp;p=0f&amp;u=a1{packed}&amp;ntb=1"


@pytest.mark.parametrize("query", ["does caffeine affect sleep", "dose cafeine afect slep", "caffiene"])
async def test_the_recorded_page(serve, query):
    body, links = needs.captured("bing_results.html")
    reply = await search_once("bing", serve(html(body)).url, query)
    assert [hit.url for hit in reply.results] == links
    assert sum(hit.published is not None for hit in reply.results) == 9
    assert all(hit.title and hit.snippet[0].isalnum() for hit in reply.results)


@pytest.mark.parametrize(
    "query",
    [
        "how does the rust async runtime work",
        "what is the best qzxv",
        "東京の天気",
        "sleep timer android app",
    ],
)
async def test_the_recorded_page_is_never_returned_for_another_query(serve, query):
    error = await search_once("bing", serve(html(needs.captured("bing_results.html")[0])).url, query)
    assert error.attempts[0].outcome == "off_topic"


async def test_the_recorded_captcha(serve):
    error = await search_once("bing", serve(html(needs.captured("bing_captcha.html")[0])).url)
    assert error.attempts[0].outcome == "blocked"


async def test_links_are_unwrapped_only_from_its_own_redirector(serve):
    foreign = "https://c.test/ck/a?u=a1aHR0cHM6Ly9leGFtcGxlLm9yZw"
    handler = listing(
        wrapped("https://a.test/C%23?x=ü>>?"),
        wrapped("https://b.test/", host=""),
        foreign,
        wrapped("javascript:alert(1)"),
        "https://www.bing.com/ck/a?u=a1____",
        "https://www.bing.com/aclick?ld=1",
    )
    reply = await search_once("bing", serve(handler).url)
    assert [hit.url for hit in reply.results] == ["https://a.test/C%23?x=ü>>?", "https://b.test/", foreign]
    hit = reply.results[0]
    assert (hit.title, hit.snippet, hit.published) == ("Grey heron", "It wades.", "2026-03-04T00:00:00Z")


@pytest.mark.parametrize(
    ("handler", "outcome"),
    [
        (html('<ol id="b_results"><li class="b_no">Nothing</li></ol>'), "empty"),
        (html('<style>.b_no{}</style><div class="captcha"></div>'), "blocked"),
        (html("<title>There are no results for</title>"), "error"),
        (listing("https://a.test/"), "off_topic"),
    ],
)
async def test_outcomes(serve, handler, outcome):
    assert (await search_once("bing", serve(handler).url, "tide tables")).attempts[0].outcome == outcome


async def test_a_regional_redirect_is_followed_unless_credentials_would_go_with_it(serve):
    regional = serve(listing("https://a.test/"))

    async def redirects(request):
        raise web.HTTPFound(regional.url + request.path_qs)

    url = serve(redirects).url
    assert (await search_once("bing", url, language="de_DE", safe_search=2)).results
    assert regional.seen[0].query == {"q": "heron", "mkt": "de-DE", "adlt": "strict"}
    assert (
        await search_once("bing", url, table={"headers": {"X-Key": "secret"}})
    ).code == "all_engines_failed"
    assert len(regional.seen) == 1


@pytest.mark.parametrize(
    ("query", "text", "related"),
    [
        ("pyhton asyncoi", "Python's asyncio module", True),
        ("kubernets", "Kubernetes documentation", True),
        ("héron cendré", "Le heron", True),
        ("東京の天気予報", "天気 - 今日と明日", True),
        ("如何学习编程", "编程入门", True),
        ("서울 날씨", "오늘의 날씨는", True),
        ("猫", "猫の飼い方", True),
        ("the who", "Anything at all", True),
        ("c++ -python", "Anything at all", True),
        ("如何学习编程", "如何做红烧肉", False),
        ("what is the art", "What is the start of a party", False),
        ("heron site:example.org", "Tides at example.org", False),
    ],
)
def test_on_topic(query, text, related):
    assert on_topic(query, [text]) is related
