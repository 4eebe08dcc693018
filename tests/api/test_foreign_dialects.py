"""The dialects of Tavily, Firecrawl and Open WebUI. Their real clients run in tests/heavy/clients."""

import json
import ssl
from datetime import UTC, datetime, timedelta

import pytest
import trustme
from aiohttp import web
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from outrider import aws
from outrider.api.dialects.foreign import WHOLE_TEXT
from tests.support.doors import BEARER
from tests.support.media import LAST_WORDS, library, metasearch
from tests.support.web import answers, hangs, replies


@pytest.fixture
def site(serve):
    return serve(library)


@pytest.fixture
def upstream(upstream, site, serve, monkeypatch):
    instance = serve(metasearch(site.url))
    monkeypatch.setenv("SEARXNG_URL", instance.url)
    monkeypatch.setenv("OUTRIDER_FETCH__ALLOW", "127.0.0.1")
    return instance


def days_ago(days):
    return str(datetime.now(UTC).date() - timedelta(days=days))


def test_each_dialect_searches_through_each_door(door, site):
    first = f"{site.url}/general/0"
    tavily = door(
        "/tavily/search", {"query": "otters", "max_results": 3, "search_depth": "basic", "new": 1}
    ).json
    assert [row["score"] for row in tavily["results"]] == [1, 0.99, 0.98]
    assert tavily["results"][0].items() >= {"url": first, "title": "Hit 0", "content": "On otters"}.items()
    firecrawl = door("/firecrawl/v2/search", {"query": "otters", "limit": 1, "ignoreInvalidURLs": True}).json
    row = {"url": first, "title": "Hit 0", "description": "On otters", "position": 1}
    assert firecrawl == {"success": True, "data": {"web": [row]}}
    openwebui = door("/openwebui/search", {"query": "otters", "count": 1}).json
    assert openwebui == [{"link": first, "title": "Hit 0", "snippet": "On otters"}]


def test_a_link_to_a_section_gives_the_whole_page(api, serve):
    html = "<p>Otters fish at dusk.<h2 id=faq>FAQ</h2><p>Ask us."
    url = f"{serve(replies(body=html, content_type='text/html')).url}/#faq"
    assert {
        api("/tavily/extract", {"urls": [url]}).json["results"][0]["raw_content"],
        api("/openwebui/load", {"urls": [url]}).json[0]["page_content"],
        api("/v2/scrape", {"url": url}).json["data"]["markdown"],
    } == {"Otters fish at dusk.\n\n## FAQ\n\nAsk us."}


@pytest.mark.parametrize(("status", "body"), [(302, "It has moved."), (200, " \n")])
def test_what_is_not_the_page_is_no_result(api, serve, status, body):
    url = serve(replies(status, body, content_type="text/plain")).url
    assert api("/tavily/extract", {"urls": [url]}).json["results"] == []
    assert api("/openwebui/load", {"urls": [url]}).json == []


def test_a_page_that_is_cut_says_so(api, site, monkeypatch):
    monkeypatch.setitem(WHOLE_TEXT, "max_chars", 300)
    asked = {"query": "otters", "max_results": 1, "limit": 1, "include_raw_content": True}
    assert api("/tavily/search", asked).json["results"][0]["truncated"]
    scraped = api("/v2/search", asked | {"scrapeOptions": {"formats": ["markdown"]}}).json
    assert "only a part" in scraped["data"]["web"][0]["warning"]
    assert api("/openwebui/load", {"urls": [f"{site.url}/long"]}).json[0]["metadata"]["truncated"]


def test_each_dialect_reads_whole_pages_through_each_door(door, site):
    moved, missing = f"{site.url}/moved", f"{site.url}/missing"
    urls = [missing, moved, "nonsense", f"{site.url}/image"]
    tavily = door("/tavily/extract", {"urls": urls}).json
    [result] = tavily["results"]
    assert [each["url"] for each in tavily["failed_results"]] == [missing, *urls[2:]]
    assert "404" in tavily["failed_results"][0]["error"]
    [document] = door("/openwebui/load", {"urls": urls}).json
    assert None not in document["metadata"].values()
    data = door("/firecrawl/v2/scrape", {"url": moved}).json["data"]
    assert {result["url"], document["metadata"]["source"], data["metadata"]["url"]} == {moved}
    assert data["metadata"]["finalURL"] == f"{site.url}/long"
    [text] = {result["raw_content"], document["page_content"], data["markdown"]}
    assert len(text) > 20_000
    assert text.rstrip().endswith(LAST_WORDS)


def test_errors_have_each_dialects_own_shape(door):
    for path, headers, status, cause in (
        ("search", {}, 401, "token"),
        ("search", BEARER, 400, "query is required"),
        ("research", BEARER, 404, "no such path"),
    ):
        tavily, *firecrawls, openwebui = found = [
            door(f"{prefix}/{path}", {}, headers=headers)
            for prefix in ("/tavily", "/firecrawl/v2", "/v2", "/openwebui")
        ]
        assert {reply.status for reply in found} == {status}
        assert cause in tavily.json["detail"]["error"]
        assert cause in openwebui.json["detail"]
        assert all(cause in reply.json["error"] and reply.json["success"] is False for reply in firecrawls)


def test_a_failed_search_is_an_error_and_not_an_empty_list(enter, serve):
    api = enter(engines__searxng__url=serve(replies(500)).url)
    for path in ("/tavily/search", "/firecrawl/v2/search", "/openwebui/search"):
        assert api(path, {"query": "a", "include_images": True, "sources": ["web", "news"]}).status == 502


@pytest.mark.parametrize(
    ("path", "fields", "asked"),
    [
        ("/tavily", {"topic": "news", "time_range": "w"}, {"categories": "news", "time_range": "week"}),
        ("/tavily", {"topic": "finance", "days": 3, "exact_match": False, "country": "atlantis"}, {}),
        ("/tavily", {"topic": "news", "days": 3}, {"categories": "news", "time_range": "day"}),
        ("/tavily", {"start_date": days_ago(40), "end_date": days_ago(0)}, {"time_range": "month"}),
        ("/tavily", {"start_date": days_ago(9), "time_range": "year"}, {"time_range": "week"}),
        ("/tavily", {"safe_search": True, "language": "de"}, {"safesearch": "2", "language": "de"}),
        ("/tavily", {"include_domains": ["a.example"], "include_domains_mode": "prefer"}, {}),
        ("/tavily", {"plan": "bing", "content": 5, "include_images": "false", "include_domains": []}, {}),
        ("/v2", {"sources": [{"type": "news"}], "tbs": "qdr:d"}, {"categories": "news", "time_range": "day"}),
        ("/v2", {"sources": [{"type": "web", "tbs": "qdr:w"}], "tbs": "qdr:d"}, {"time_range": "week"}),
        ("/v2", {"safe": True, "categories": [], "location": "Berlin"}, {"safesearch": "2"}),
    ],
)
def test_what_an_engine_is_asked(api, upstream, path, fields, asked):
    assert api(f"{path}/search", {"query": "otters", **fields}).status == 200
    searches = [seen.query for seen in upstream.seen if seen.path == "/search"]
    assert searches == [{"q": "otters", "format": "json", **asked}]


def test_a_countrys_name_is_understood(enter, serve):
    vendor = serve(replies(body='{"results": []}'))
    api = enter(plan="tavily", engines__tavily__url=vendor.url)
    for query, country in (("a", "United Kingdom"), ("b", "gb")):
        api("/tavily/search", {"query": query, "country": country})
    assert [json.loads(seen.body)["country"] for seen in vendor.seen] == ["united kingdom"] * 2


@pytest.mark.parametrize("path", ["/tavily/search", "/v2/search"])
def test_domain_filters_hold_in_either_spelling(api, path):
    assert b"127.0.0.1" in api(path, {"query": "otters"}).body
    for name, host in (
        ("exclude_domains", "127.0.0.1"),
        ("excludeDomains", "127.0.0.1"),
        ("include_domains", "a.example"),
        ("includeDomains", "a.example"),
    ):
        reply = api(path, {"query": "otters", name: [host]})
        assert (reply.status, b"127.0.0.1" in reply.body) == (200, False)


def test_no_copy_is_older_than_max_age(api, serve):
    async def lasting(request):
        return web.Response(text="Otters swim.", headers={"Cache-Control": "max-age=3600"})

    site = serve(lasting)
    for max_age, downloads in ((14_400_000, 1), (14_400_000, 1), (1000, 2), (0, 3)):
        assert api("/v2/scrape", {"url": site.url, "maxAge": max_age}).status == 200
        assert len(site.seen) == downloads


def test_a_search_says_which_scrape_options_it_cannot_apply(api):
    for options, warns in (({"maxAge": 0}, True), ({"onlyMainContent": False}, True), ({"mobile": 0}, False)):
        reply = api("/v2/search", {"query": "otters", "limit": 1, "scrapeOptions": options}).json
        assert ("warning" in reply) is warns


@pytest.mark.parametrize(
    ("path", "name", "value"),
    [
        ("/tavily/search", "end_date", "2020-01-01"),
        ("/tavily/search", "start_date", "2999-01-01"),
        ("/tavily/search", "start_date", "last week"),
        ("/tavily/search", "exact_match", True),
        ("/tavily/search", "filter_by_language", "true"),
        ("/tavily/search", "topic", "sport"),
        ("/tavily/search", "max_results", "many"),
        ("/v2/search", "tbs", "qdr:h"),
        ("/v2/search", "categories", [{"type": "pdf"}]),
        ("/v2/search", "sources", ["video"]),
        ("/v2/search", "threatProtection", {"mode": "manual-only", "blacklist": ["*.example"]}),
        ("/v2/search", "zeroDataRetention", True),
        ("/v2/scrape", "threatProtection", {"blockedTlds": ["zip"]}),
        ("/v2/scrape", "threatProtection", {"mode": "normal"}),
        ("/v2/scrape", "minAge", 1),
        ("/v2/scrape", "profile", {"name": "signed-in"}),
        ("/v2/scrape", "includeTags", ["main"]),
        ("/v2/scrape", "actions", [{"type": "click"}]),
        ("/v2/scrape", "formats", [{"type": "json"}]),
    ],
)
def test_a_filter_that_cannot_be_honoured_is_refused_by_name(api, upstream, site, path, name, value):
    reply = api(path, {"query": "otters", "url": site.url, name: value})
    assert (reply.status, name in reply.body.decode()) == (400, True)
    assert not upstream.seen + site.seen


def test_threat_protection_is_refused_in_a_searchs_pages_too_unless_it_is_off(api):
    for policy, status in (({"blacklist": ["a.example"]}, 400), ({"mode": "off"}, 200), ({}, 200)):
        asked = {"query": "otters", "limit": 1, "scrapeOptions": {"threatProtection": policy}}
        assert api("/v2/search", asked).status == status


def test_tavilys_reply_has_all_that_cherry_studio_requires(api):
    reply = api("/tavily/search", {"query": "otters", "max_results": 5})
    assert reply.json["request_id"] == reply.headers["x-request-id"]
    assert (reply.json["query"], type(reply.json["response_time"])) == ("otters", float)
    assert {type(row[name]) for row in reply.json["results"] for name in ("title", "content", "url")} == {str}


def test_images_and_news(api, site):
    image = f"{site.url}/images/0.jpg"
    asked = {"query": "otters", "include_images": True}
    tavily = api("/tavily/search", asked).json
    assert (tavily["images"][0], tavily["results"][0]["url"]) == (image, f"{site.url}/general/0")
    described = api("/tavily/search", asked | {"include_image_descriptions": True}).json
    assert described["images"][0] == {"url": image, "description": "Hit 0"}
    news = api("/tavily/search", {"query": "otters", "topic": "news"}).json
    assert news["results"][0]["published_date"].startswith("2026-03-01")
    data = api("/v2/search", {"query": "otters", "sources": ["images", "news"]}).json["data"]
    assert (data["images"][0]["imageUrl"], data["news"][0]["snippet"]) == (image, "On otters")
    for query in ("categories=images&engines=google,bing", "engines=bing+images,google+images"):
        row = api(f"/search?q=otters&{query}").json["results"][0]
        assert (row["img_src"], row["thumbnail_src"]) == (image, f"{site.url}/images/0-small.jpg")
        assert (row["category"], row["template"]) == ("images", "images.html")


def test_images_that_fail_do_not_cost_the_hits(enter, serve, site):
    async def no_images(request):
        is_refused = request.query.get("categories") == "images"
        return web.Response(status=500) if is_refused else await metasearch(site.url)(request)

    api = enter(engines__searxng__url=serve(no_images).url)
    tavily = api("/tavily/search", {"query": "otters", "include_images": True}).json
    assert (tavily["images"], len(tavily["results"])) == ([], 5)
    firecrawl = api("/v2/search", {"query": "otters", "sources": "web,images"}).json
    assert (list(firecrawl["data"]), firecrawl["warning"][:7]) == (["web"], "images:")


def test_a_search_can_bring_its_pages(api):
    tavily = api(
        "/tavily/search", {"query": "otters", "max_results": 2, "include_raw_content": "markdown"}
    ).json
    scraping = {"formats": ["markdown"], "onlyMainContent": True}
    firecrawl = api("/v2/search", {"query": "otters", "limit": 2, "scrapeOptions": scraping}).json
    texts = [row["raw_content"] for row in tavily["results"]] + [
        row["markdown"] for row in firecrawl["data"]["web"]
    ]
    assert [len(text) > 20_000 and LAST_WORDS in text for text in texts] == [True] * 4


def test_the_searxng_dialect_gives_all_its_hits_unless_limited(enter):
    assert len(enter()("/search?q=otters").json["results"]) == 25
    assert len(enter()("/search?q=otters&limit=3").json["results"]) == 3
    assert len(enter(limit=4)("/search?q=otters").json["results"]) == 4


def test_an_extract_takes_one_address_and_a_query(api, site):
    [result] = api("/tavily/extract", {"urls": f"{site.url}/long?a=1,2", "query": "holt"}).json["results"]
    assert result["url"] == f"{site.url}/long?a=1,2"
    assert LAST_WORDS in result["raw_content"]
    assert len(result["raw_content"]) <= 3000


@pytest.mark.parametrize(
    "fields",
    [
        {"search_depth": "advanced"},
        {"chunks_per_source": 1},
        {"search_depth": "advanced", "include_raw_content": True},
    ],
)
def test_an_advanced_search_gives_each_pages_passages(enter, serve, monkeypatch, fields):
    filler = "<h2>Minutes</h2>" + "<p>The committee met again, and the minutes were read out.</p>" * 90
    steps = "<ul><li>Follow the bank<li>Look under roots</ul>"
    html = f"{filler}<h2>Holts</h2><p>To find an otter's holt:{steps}{filler}"
    pages = [serve(replies(body=html, content_type="text/html")).url for _ in range(2)]
    monkeypatch.setenv("SEARXNG_URL", serve(answers(*pages)).url)
    results = enter()("/tavily/search", {"query": "otter holt", **fields}).json["results"]
    passage = "Holts\nTo find an otter's holt:\n\n- Follow the bank\n- Look under roots"
    assert [each["content"] for each in results] == [passage, passage]
    assert ("committee" in (results[0]["raw_content"] or "")) == ("include_raw_content" in fields)


def test_a_scrape_gives_several_formats(api, site):
    asked = {"url": f"{site.url}/long", "formats": ["rawHtml", {"type": "markdown"}, "screenshot"]}
    data = api("/firecrawl/v1/scrape", asked).json["data"]
    assert ("<nav>" in data["rawHtml"], "Menu" in data["markdown"]) == (True, False)
    assert "'screenshot'" in data["warning"]
    assert "Menu" in api("/v2/scrape", asked | {"onlyMainContent": False}).json["data"]["markdown"]
    metadata = api("/v2/scrape", {"url": f"{site.url}/missing"}).json["data"]["metadata"]
    assert (metadata["statusCode"], "404" in metadata["error"]) == (404, True)


def test_replies_come_before_the_client_gives_up(api, site, serve):
    hung = serve(hangs).url
    api("/tavily/extract", {"urls": f"{site.url}/short"})
    tavily = api("/tavily/extract", {"urls": [hung, f"{site.url}/short"], "timeout": 0.4}).json
    assert (len(tavily["results"]), " 300 ms" in tavily["failed_results"][0]["error"]) == (1, True)
    assert " 30 ms" in api("/v2/scrape", {"url": hung, "timeout": 40}).json["error"]


def test_no_client_can_loosen_the_guard_or_tls(enter, site, serve):

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(tls)
    loose = {"skipTlsVerification": True, "proxy": "stealth"}
    assert "certificate" in enter()("/v2/scrape", {"url": serve(library, tls=tls).url, **loose}).json["error"]
    assert enter(fetch__allow="")("/v2/scrape", {"url": site.url, **loose}).status == 403
    assert not site.seen


def test_a_batch_is_cut_to_fit_a_platform_and_says_so(enter, site, monkeypatch):
    monkeypatch.setattr(aws, "_ALB_REPLY_BYTES", 12_000)
    reply = enter("alb")(
        "/tavily/extract", {"urls": [f"{site.url}/{name}" for name in ("long", "short", "a")]}
    )
    assert 9000 < len(json.dumps(reply.body.decode())) <= 12_000
    assert [result["truncated"] for result in reply.json["results"]] == [True, False, True]


NAMES = """
    max_results topic time_range days start_date end_date country language safe_search include_domains
    exclude_domains include_domains_mode include_images include_raw_content include_answer timeout format
    chunks_per_source limit sources tbs includeDomains scrapeOptions formats onlyMainContent maxAge count
    query
"""
SCALARS = st.none() | st.booleans() | st.integers(-5, 10**18) | st.floats(-5, 1e30) | st.text(max_size=8)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["type", "formats"]), inner),
)


@settings(max_examples=40, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from(NAMES.split()), VALUES, max_size=2))
def test_no_value_of_a_known_field_is_a_fault(api, site, fields):
    page = f"{site.url}/short"
    for path in ("/tavily/search", "/tavily/extract", "/v2/search", "/v2/scrape", "/openwebui/search"):
        assert api(path, {"query": "otters", "url": page, "urls": [page], **fields}).status != 500
