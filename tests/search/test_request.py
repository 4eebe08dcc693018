"""Options as people, models and no-code tools write them."""

import pytest

from outrider import Client, InvalidRequest, Settings


def parse(**raw):
    return Client(Settings.from_dict({"plan": "wikipedia"})).parse_search({"query": "heron", **raw})


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ({"limit": "5"}, {"limit": 5}),
        ({"limit": 5.0}, {"limit": 5}),
        ({"count": "5"}, {"limit": 5}),
        ({"numResults": 5, "limit": None}, {"limit": 5}),
        ({"max_results": 5, "limit": "5", "count": 0}, {"limit": 5}),
        ({"max_chars": " 10,000 "}, {"max_chars": 10_000}),
        ({"limit": 0, "page": "0", "time_range": "", "language": "null", "region": None, "sources": []}, {}),
        ({"mode": " None ", "include_domains": "[]", "language": "all", "plan": " , "}, {}),
        ({"Time-Range": " WEEK "}, {"time_range": "week"}),
        ({"timeRange": "w"}, {"time_range": "week"}),
        ({"safe_search": 2}, {"safe_search": "strict"}),
        ({"safe_search": 0}, {"safe_search": "off"}),
        ({"language": "en_us"}, {"language": "en-US"}),
        ({"language": "de_DE.UTF-8"}, {"language": "de-DE"}),
        ({"region": "uk"}, {"region": "GB"}),
        ({"region": "us-en"}, {"region": "US"}),
        ({"region": "pt-BR"}, {"region": "BR"}),
        ({"categories": "News, it"}, {"categories": ["news", "it"]}),
        ({"include_domains": '["a.org", "b.org"]'}, {"include_domains": ["a.org", "b.org"]}),
        ({"include_domains": "https://A.org/, *.b.org"}, {"include_domains": ["a.org", "b.org"]}),
        ({"exclude_domains": "bücher.example"}, {"exclude_domains": ["xn--bcher-kva.example"]}),
        ({"plan": " DDG + bing , tavily"}, {"plan": "ddg+bing,tavily"}),
        ({"plan": "ddg bing,tavily"}, {"plan": "ddg+bing,tavily"}),
        ({"plan": [["ddg", "bing"], "tavily"]}, {"plan": "ddg+bing,tavily"}),
        ({"query": "\ufeff grey\r\n heron\x00"}, {"query": "grey heron"}),
    ],
)
def test_spellings(written, clean):
    assert parse(**written) == parse(**clean)


def test_any_lifts_a_default_and_a_blank_leaves_it():
    client = Client(
        Settings.from_dict({"plan": "ddg", "time_range": "week", "language": "ja", "region": "JP"})
    )
    request = client.parse_search({"query": "x", "time_range": "any", "language": "all", "region": ""})
    assert (request.time_range, request.language, request.region) == (None, None, "JP")


def test_clean_values_are_kept():
    request = parse(
        query="null", limit=5, language="zh-hant-tw", include_domains="a.org", plan="ddg+bing,exa"
    )
    assert (request.query, request.limit, request.language) == ("null", 5, "zh-Hant-TW")
    assert (request.include_domains, request.plan, request.country) == (("a.org",), "ddg+bing,exa", "TW")
    assert parse(query=1984).query == "1984"


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        ({"query": None}, "query is required"),
        ({"query": "  "}, "query must be .*: it is empty"),
        ({"query": "x" * 2001}, "1 to 2,000 characters: it has 2,001"),
        ({"query": "half \ud83d"}, "query must be .*lone surrogate"),
        ({"query": ["a", "b"]}, "query must be .*got a list"),
        ({"limit": "many"}, "limit must be a whole number from 1 to 50: got 'many'"),
        ({"limit": 51}, "limit must be a whole number from 1 to 50"),
        ({"limit": True}, "limit must be"),
        ({"limit": 10**500}, "limit must be"),
        ({"max_chars": "10.000"}, "max_chars must be"),
        ({"time_range": "decade"}, "time_range must be one of day, week, month, year"),
        ({"language": "English"}, "language must be a language code"),
        ({"region": "be-fr"}, "region must be a two-letter"),
        ({"include_domains": "reddit.com/r/python"}, "include_domains .* has a path"),
        ({"exclude_domains": "a b"}, "exclude_domains must be"),
        ({"include_domains": "x[]@"}, "include_domains must be"),
        ({"include_domains": "".join(map(chr, range(0x4E00, 0x6E00)))}, "include_domains must be"),
        ({"exclude_domains": "a," * 10**6}, "it is too long"),
        ({"count": 10**5000}, "limit must be .*a huge number"),
        ({"count": 5, "limit": 6}, "limit is given twice"),
        ({"plan": "ddg,ddg"}, "names 'ddg' twice"),
        ({"limt": 5}, r"unknown field 'limt'; did you mean 'limit'\? \(valid: .*time_range"),
        ({"\x1b[2J": 5}, r"unknown field '\\x1b"),
    ],
    ids=range(23),
)
def test_nonsense_names_the_field_and_what_is_valid(raw, message):
    with pytest.raises(InvalidRequest, match=message):
        parse(**raw)


async def test_a_mistyped_engine_searches_nowhere():
    async with Client(Settings.from_dict({})) as web:
        with pytest.raises(InvalidRequest, match="unknown engine 'tavilly'; did you mean 'tavily'"):
            await web.search("heron", plan="tavilly")


def test_a_remote_caller_may_name_only_what_the_operator_offers(monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "meant-for-chat")
    client = Client(Settings.from_dict({"plan": "wikipedia", "engines": {"ddg": {}}}))
    assert client.parse_search({"query": "x", "plan": "ddg,wikipedia"}, remote=True).plan == "ddg,wikipedia"
    for name in ("deepseek", "bing"):
        with pytest.raises(InvalidRequest, match="does not offer"):
            client.parse_search({"query": "x", "plan": name}, remote=True)
