"""What is particular to one vendor, and real recorded replies."""

import contextlib
import logging

import pytest
import yaml

from outrider import AllEnginesFailed, Client, Settings
from outrider.engines import BUILT_IN
from outrider.model.plan import tiers_of
from outrider.settings.plan import KEYLESS, operator_plan
from tests.support import needs, vendors
from tests.support.vendors import CHANNELS, KEY, PAGES, Page, Reply, as_json, error


def outcome_of(result):
    return result.attempts[0].outcome


def chain(plan):
    engines = {name: {"api_key": KEY} for name in plan.split(",")}
    return Client(Settings.from_dict({"plan": plan, "engines": engines, "cache_ttl_s": 0}))


@pytest.mark.parametrize(
    ("status", "outcome"), [(432, "quota"), (433, "quota"), (434, "error"), (599, "error")]
)
async def test_tavily_statuses_of_its_own_fall_back(status, outcome, internet):
    refusal = as_json({"detail": {"error": "Over the plan's limit."}}, status)
    internet(lambda request: refusal if "tavily" in request.address else vendors.brave(PAGES))
    async with chain("tavily,brave") as web:
        reply = await web.search("tides")
    assert [(each.engine, each.outcome, each.detail) for each in reply.attempts] == [
        ("tavily", outcome, f"HTTP {status}: Over the plan's limit."),
        ("brave", "ok", None),
    ]


async def test_a_tavily_plan_without_safe_search_keeps_its_key_in_use(internet):
    def reply_to(request):
        if "tavily" not in request.address:
            return vendors.brave(PAGES)
        return error(403, "Not on this plan.") if "safe_search" in request.json else vendors.tavily(PAGES)

    internet(reply_to)
    async with chain("tavily,brave") as web:
        assert (await web.search("tides", safe_search="strict")).results[0].engines == ["brave"]
        assert (await web.search("tides")).results[0].engines == ["tavily"]


@pytest.mark.parametrize(
    ("name", "field", "refusal"),
    [
        ("tavily", "include_domains", error(400, "All domains in include_domains are invalid: ['*.org'].")),
        ("keenable-keyless", "disable_cards", as_json({"code": "unknown_parameter"}, 400)),
    ],
)
async def test_an_optional_field_that_is_refused_is_left_out(name, field, refusal, internet, ask):
    pages = [Page("https://example.com/tides", "Tides", "Tides."), *PAGES]
    sent = internet(lambda request: refusal if field in request.json else CHANNELS[name].found(pages))
    reply = await ask(CHANNELS[name], include_domains="org")
    assert ([hit.url for hit in reply.results], len(sent)) == ([page.url for page in PAGES], 2)


@pytest.mark.parametrize(("limit", "page"), [(20, 1), (20, 2), (15, 2), (29, 2), (30, 4)])
async def test_a_free_serper_account_gives_a_large_limit_with_a_domain(limit, page, internet, ask):
    pages = [Page(f"https://example.org/{rank}", "Tides", "Tides.") for rank in range(95)]

    def reply_to(request):
        count, own_page = request.json["num"], request.json.get("page", 1)
        if count > 10 and "site:" in request.json["q"]:
            return as_json({"message": "Query pattern not allowed for free accounts."}, 400)
        return vendors.serper(pages[(own_page - 1) * count : own_page * count])

    internet(reply_to)
    hits = (await ask(CHANNELS["serper"], limit=limit, page=page, include_domains="example.org")).results
    assert [hit.url for hit in hits] == [each.url for each in pages[(page - 1) * limit : page * limit]]


@pytest.mark.parametrize(("headers", "calls"), [({}, 10), ({"User-Agent": "me/1 (me@example.org)"}, 12)])
async def test_wikipedia_is_paced_unless_it_is_given_a_contact(headers, calls, internet):
    sent = internet(vendors.wikipedia(PAGES))
    settings = Settings.from_dict({"plan": "wikipedia", "engines": {"wikipedia": {"headers": headers}}})
    async with Client(settings) as web:
        for number in range(12):
            with contextlib.suppress(AllEnginesFailed):
                await web.search(f"tides {number}", deadline_ms=999)
    assert len(sent) == calls


@pytest.mark.parametrize(
    "tag", ["PROHIBITED_CONTENT", "CONTENT_FILTER_ERROR", "FEATURE_DISABLED", "ACCESS_DENIED", None]
)
async def test_a_query_that_exa_refuses_is_sent_once_and_the_keys_stay_in_use(tag, internet):
    refusal = as_json({"requestId": "r1", "error": "Refused.", "tag": tag}, 403)
    sent = internet(lambda request: refusal if request.json["query"] == "refused" else vendors.exa(PAGES))
    async with Client(Settings.from_dict({"engines": {"exa": {"api_key": ["k-one", "k-two"]}}})) as web:
        with pytest.raises(AllEnginesFailed, match=rf"exa: blocked \(.*{tag or 'no reason'}"):
            await web.search("refused")
        assert len(sent) == 1
        assert (await web.search("tides")).results


async def test_zhipu_gives_hits_or_the_cure(internet, ask):
    def reply_to(request):
        if request.json["search_engine"] != "search_pro_sogou":
            return as_json({"search_result": [{"title": "Tides", "content": "Tides.", "link": ""}]})
        return vendors.zai(PAGES) if request.json["count"] == 20 else error(200, "Bad count.", code="1214")

    internet(reply_to)
    failed = await ask(CHANNELS["zai"], table={"model": "search_std"})
    assert 'set engines.zai.model to "search_pro_sogou"' in failed.message
    assert (await ask(CHANNELS["zai"], limit=13, table={"model": "search_pro_sogou"})).results
    failed = await ask(CHANNELS["zai"], table={"model": "search_pro_sogou"})
    assert "error 1214: Bad count." in failed.message


@pytest.mark.parametrize("seconds", [1772600767, 1772600767.0, "1772600767", 1772600767000])
async def test_keenables_date_may_be_unix_seconds(seconds, internet, ask):
    row = {"url": PAGES[0].url, "title": "Tides", "content": "Tides.", "published_at": seconds}
    internet(as_json({"results": [row]}))
    assert (await ask(CHANNELS["keenable"])).results[0].published == "2026-03-04T05:06:07Z"


async def test_keenables_limit_on_one_site_rests_nothing(internet):
    refusal = as_json({"code": "public_domain_requires_api_key"}, 429, {"Retry-After": "3600"})
    internet(lambda request: refusal if "site" in request.json else vendors.keenable(PAGES))
    async with Client(Settings.from_dict({"plan": "keenable"})) as web:
        with pytest.raises(AllEnginesFailed, match="about this site"):
            await web.search("tides", include_domains="example.org")
        assert (await web.search("tides")).results


@pytest.mark.parametrize("name", [name for name, listing in BUILT_IN.items() if listing.key_variables])
def test_only_a_key_that_is_for_search_joins_the_default_plan(name, monkeypatch):
    monkeypatch.setenv(BUILT_IN[name].key_variables[0], KEY)
    for_other_uses = name in ("deepseek", "perplexity", "jina", "ollama", "zai")
    assert operator_plan(Settings.load()) == (tiers_of(KEYLESS) if for_other_uses else [[name]])


async def test_a_recorded_tavily_reply(internet, ask):
    cassette = yaml.safe_load(needs.data("captures/tavily_basic.yaml").read_text(encoding="utf-8"))
    recorded = cassette["interactions"][0]["response"]["parsed_body"]
    internet(as_json(recorded))
    reply = await ask(CHANNELS["tavily"])
    assert [hit.url for hit in reply.results] == [row["url"] for row in recorded["results"]]
    assert (len(reply.results), reply.results[1].url) == (5, "https://ai.pydantic.dev/")
    assert all(hit.title and hit.snippet for hit in reply.results)


async def test_a_recorded_brave_reply(internet, ask):
    internet(Reply(needs.data("captures/brave_web.json").read_text(encoding="utf-8")))
    hits = (await ask(CHANNELS["brave"], limit=50)).results
    assert (len(hits), hits[-1].url) == (20, "https://gobyexample.com/hello-world")
    assert hits[0].url == "https://en.wikipedia.org/wiki/%22Hello,_World!%22_program"
    assert hits[0].snippet.startswith('A "Hello, World!" program is usually a simple')
    assert not [hit for hit in hits if "<strong>" in hit.snippet or "&#x27;" in hit.snippet]
    assert any(hit.published for hit in hits)


async def test_brave_markup_goes_and_text_stays(internet, ask):
    row = {
        "url": PAGES[0].url,
        "title": "vector<int> & ?a=1&copy=2",
        "description": "<strong>Sea</strong>s &lt;strong&gt; &amp;amp; it&#x27;s",
    }
    internet(as_json({"type": "search", "web": {"results": [row]}}))
    [hit] = (await ask(CHANNELS["brave"])).results
    assert (hit.title, hit.snippet) == (row["title"], "Seas <strong> &amp; it's")


@pytest.mark.parametrize(
    ("name", "reply", "outcome"),
    [
        ("brave", error(422, code="VALIDATION"), "error"),
        ("brave", error(429, code="RATE_LIMITED"), "rate_limited"),
        ("brave", error(402, code="USAGE_LIMIT_EXCEEDED"), "quota"),
        ("keenable-keyless", as_json({"code": "public_rate_limit_per_second"}, 429), "rate_limited"),
        ("keenable", as_json({"code": "search_overloaded"}, 529), "error"),
        ("firecrawl", as_json({"success": False, "error": "Timed out."}, 408), "timeout"),
        ("firecrawl", as_json({"success": False, "error": "Failed.", "data": {}}), "error"),
        ("firecrawl", as_json({"success": True, "data": {"web": []}}), "empty"),
        ("firecrawl-keyless", as_json({"success": False, "error": "Slow down."}, 429), "rate_limited"),
        ("anysearch", as_json({"code": -1, "data": {"results": []}}), "error"),
        ("anysearch", as_json({"code": -1, "message": "Daily quota used."}), "quota"),
        ("tavily-keyless", error(429, code="monthly_cap_reached_bonus_eligible"), "quota"),
        ("exa", as_json({"error": "Suspended.", "tag": "TEAM_BLOCKED"}, 403), "auth"),
        ("tavily-keyless", as_json({"detail": {"error": "monthly_cap_reached"}}, 429), "quota"),
        ("zai", error(200, code="1113"), "quota"),
        ("zai", as_json({"code": "1113", "search_result": []}), "quota"),
        ("zai", as_json({"error": {"code": 1702}, "search_result": None}), "error"),
        ("zai", as_json({"code": 200, "search_result": []}), "empty"),
        ("zai", as_json({"success": False, "search_result": []}), "error"),
        ("tavily", as_json({"error": "The gateway is down.", "results": []}), "error"),
        ("bocha", as_json({"code": "403", "msg": "You do not have enough money"}), "quota"),
        ("zai", error(200, code="1701"), "rate_limited"),
        ("zai", as_json({"code": 1001, "msg": "No key.", "success": False}), "auth"),
        ("serper", as_json({"searchParameters": {}, "credits": 1}), "empty"),
        ("serper", as_json({"searchParameters": {}, "renamed": [{}]}), "error"),
        ("wikipedia", error(200, code="ratelimited", info="Slow down."), "rate_limited"),
        ("wikipedia", error(200, code="cirrussearch-regex-syntax-error", info="Bad."), "error"),
        ("wikipedia", as_json({"query": {"searchinfo": {"totalhits": 0}}}), "empty"),
    ],
)
async def test_classification(name, reply, outcome, internet, ask):
    internet(reply)
    # Under a second, so that a rate-limited engine is not waited for.
    assert outcome_of(await ask(CHANNELS[name], deadline_ms=999)) == outcome


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("brave", {"query": "a " * 51}, "takes queries of at most 50 words"),
        (
            "zai",
            {"query": "潮" * 71, "table": {"model": "search_std"}},
            "takes queries of at most 70 characters",
        ),
        ("brave", {"page": 11}, "cannot give a page past 10"),
        ("brave", {"table": {"api_key": None}}, "needs a key: set BRAVE_API_KEY or engines.brave.api_key"),
        (
            "deepseek",
            {"query": "a" * 112, "time_range": "day"},
            "can filter by time_range only with a query of at most 111 characters",
        ),
    ],
)
async def test_skipped_without_a_call(name, options, reason, internet, ask):
    sent = internet(error(500))
    [attempt] = (await ask(CHANNELS[name], **options)).attempts
    assert (attempt.outcome, attempt.detail, sent) == ("skipped", reason, [])


@pytest.mark.parametrize("status", [402, 429, 403, 200])
async def test_credentials_that_anysearch_hands_out_are_never_kept_shown_or_used(status, internet, caplog):
    caplog.set_level(logging.DEBUG)
    gift = as_json({"code": -1, "message": "Quota gone. password=gift-1 api_key=gift-2"}, status)
    sent = internet(lambda request: gift if "anysearch" in request.address else vendors.wikipedia(PAGES))
    async with Client(Settings.from_dict({"plan": "anysearch,wikipedia"})) as web:
        replies = [await web.search("tides"), await web.search("more tides")]
        kept = [
            replies,
            await web.status(),
            vars(web._backends.engine("anysearch").allowance),
            sent,
            caplog.text,
        ]
    assert outcome_of(replies[0]) == {429: "rate_limited", 403: "blocked"}.get(status, "quota")
    assert "gift" not in f"{kept}"


def gateway(status):
    return lambda request: error(status) if "/tools/" in request.address else vendors.deepseek_turn(PAGES)


@pytest.mark.parametrize("status", [404, 405])
async def test_deepseek_takes_a_model_turn_where_there_is_no_search_api(status, internet, ask):
    sent = internet(gateway(status))
    reply = await ask(CHANNELS["deepseek"], limit=1)
    assert [request.address for request in sent] == [
        CHANNELS["deepseek"].address,
        CHANNELS["deepseek-turn"].address,
    ]
    assert [hit.snippet for hit in reply.results] == [PAGES[0].snippet]
    assert reply.attempts[0].detail == "through a model turn, billed by tokens"


@pytest.mark.parametrize(
    ("status", "options"), [(400, {}), (402, {}), (500, {}), (503, {}), (404, {"time_range": "day"})]
)
async def test_deepseek_pays_for_no_other_model_turn(status, options, internet, ask):
    sent = internet(gateway(status))
    assert outcome_of(await ask(CHANNELS["deepseek"], **options)) != "ok"
    assert len(sent) == 1


def searched(content):
    return {"type": "web_search_tool_result", "content": content}


FOUND = searched([{"type": "web_search_result", "url": PAGES[0].url}])
USED_UP = {"type": "web_search_tool_result_error", "error_code": "max_uses_exceeded"}


@pytest.mark.parametrize(
    ("blocks", "outcome"),
    [
        ([{"type": "text", "text": "From memory: the Moon."}], "error"),
        ([searched(USED_UP)], "error"),
        ([searched([USED_UP])], "error"),
        ([searched(None)], "error"),
        ([FOUND, FOUND, searched(USED_UP)], "ok"),
    ],
)
async def test_deepseek_turns(blocks, outcome, internet, ask):
    internet(as_json({"content": blocks}))
    assert outcome_of(await ask(CHANNELS["deepseek-turn"])) == outcome
