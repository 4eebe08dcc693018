"""`site:` and `-site:` in a query are the domain filters, whichever engine answers."""

import contextlib

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from outrider import Client, InvalidRequest, Settings
from outrider.model.sites import operators_in
from tests.support.virtual import World, ok
from tests.support.web import answers


def parse(query, **raw):
    return Client(Settings.from_dict({"plan": "wikipedia"})).parse_search({"query": query, **raw})


@pytest.mark.parametrize(
    ("written", "query", "included", "excluded"),
    [
        ("site:birds.example heron", "heron", "birds.example", ""),
        ("grey SITE:Birds.Example heron -site:spam.example", "grey heron", "birds.example", "spam.example"),
        ("heron (site:a.org OR site:b.org)", "heron", "a.org b.org", ""),
        ("heron site:a.org OR site:b.org | site:c.org", "heron", "a.org b.org c.org", ""),
        ("site:a.org, site:b.org, heron OR egret", "heron OR egret", "a.org b.org", ""),
        ("heron AND site:.gov NOT site:*.nasa.gov", "heron", "gov", "nasa.gov"),
        ('heron site:"a.org" site:https://b.org/', "heron", "a.org b.org", ""),
        ("(heron OR egret) site:bücher.example", "(heron OR egret)", "xn--bcher-kva.example", ""),
        ("(heron site:a.org)", "(heron)", "a.org", ""),
        ("(site:a.org heron) OR (egret site:b.org)", "(heron) OR (egret)", "a.org b.org", ""),
        ('"grey heron"site:a.org', '"grey heron"', "a.org", ""),
        ('site:a.org"grey heron"', '"grey heron"', "a.org", ""),
        ("\u201cgrey heron\u201d-site:a.org", "\u201cgrey heron\u201d", "", "a.org"),
        ("(heron OR egret)site:a.org", "(heron OR egret)", "a.org", ""),
        ("heron,site:a.org,nests", "heron, nests", "a.org", ""),
        ("heron site:gov,edu", "heron", "gov edu", ""),
        ("heron(site:a.org)", "heron", "a.org", ""),
        ("heron «site:a.org»", "heron", "a.org", ""),
        ("heron site:„a.org“", "heron", "a.org", ""),
        ("heron [site:a.org]", "heron", "a.org", ""),
        ("heron site:(a.org)", "heron", "a.org", ""),
        ('`site:a.org` "site:b.org" heron', "heron", "a.org b.org", ""),
        ("where do herons nest site:a.org?", "where do herons nest", "a.org", ""),
        ("where do herons nest?site:a.org", "where do herons nest?", "a.org", ""),
        ("site:a.org: herons", "herons", "a.org", ""),
        ("heron -(site:a.org OR site:b.org) NOT (site:c.org)", "heron", "", "a.org b.org c.org"),
        ('12" vinyl site:a.org 7" single', '12" vinyl 7" single', "a.org", ""),
        ("苍鹭\uff08site:a.org\uff09", "苍鹭", "a.org", ""),
        ("site:a.org苍鹭", "苍鹭", "a.org", ""),
        ("苍鹭 site:例子.中国", "苍鹭", "xn--fsqu00a.xn--fiqs8s", ""),
        ("off-site:storage a.site:8080", "off-site:storage a.site:8080", "", ""),
        ("heron NOT(site:a.org) site:b.org\u2014nests", "heron \u2014nests", "b.org", "a.org"),
        ("site:<a.org/x>, b.org/y heron", "site:a.org/x OR site:b.org/y heron", "a.org b.org", ""),
        ("heron site:\u201ca.org\u201d site:'b.org' site:`c.org`", "heron", "a.org b.org c.org", ""),
        ("+site:a.org heron \u2013site:b.a.org", "heron", "a.org", "b.a.org"),
        ("heron site:a.org|site:b.org,site:c.org", "heron", "a.org b.org c.org", ""),
        ("site: a.org heron", "heron", "a.org", ""),
        ("site: a.de heron", "heron", "a.de", ""),
        ("site: costs of herons site:a.org", "site: costs of herons", "a.org", ""),
        ("site : https://a.de heron -site: www.b.de", "heron", "a.de", "www.b.de"),
        ("苍鹭site\uff1aa.org\uff0c习性", "苍鹭 习性", "a.org", ""),
        ("heron site:a.org,b.org", "heron", "a.org b.org", ""),
        ("site:birds.example", "birds.example", "birds.example", ""),
        ("site:a.org/r/birds heron", "site:a.org/r/birds heron", "a.org", ""),
        ('what does "site:a.org heron" do', 'what does "site:a.org heron" do', "", ""),
        ("website:a.org building site: costs", "website:a.org building site: costs", "", ""),
        ("the 'site:' operator, Sec-Fetch-Site:none", "the 'site:' operator, Sec-Fetch-Site:none", "", ""),
        ("heron site:<a.de> <site:b.de> 「site:c.de」", "heron", "a.de b.de c.de", ""),
        ("heron _site:a.de_ **-site:b.de** site:__c.de__", "heron", "a.de c.de", "b.de"),
        ("*grey heron site:a.de*", "grey heron", "a.de", ""),
        ("__init__ *args site:*.a.de OR site:*.b.de", "__init__ *args", "a.de b.de", ""),
        ("heron site:a.org, b.org, nests", "heron nests", "a.org b.org", ""),
        ("heron site:a.de OR b.com or www.c.de", "heron", "a.de b.com www.c.de", ""),
        ("heron site:a.de|b.de;c.de", "heron", "a.de b.de c.de", ""),
        ("heron site:a.de and site:b.de", "heron", "a.de b.de", ""),
        ("heron site:(a.de OR b.de) -site:{c.de d.de}", "heron", "a.de b.de", "c.de d.de"),
        ('heron site:["a.de", "b.de"] site:"c.de","d.de"', "heron", "a.de b.de c.de d.de", ""),
        ("heron site:gov, edu OR .org", "heron", "gov edu org", ""),
        ("site:gov, the end", "the end", "gov", ""),
        ("site:a.org, org chart", "org chart", "a.org", ""),
        ("site:a.org node.js", "node.js", "a.org", ""),
        ("site:a.org, node.js", "node.js", "a.org", ""),
        ("site:a.org, ASP.NET Core", "ASP.NET Core", "a.org", ""),
        ("site:a.org AND (next.js OR socket.io)", "(next.js OR socket.io)", "a.org", ""),
        ("site:a.org OR bbc.co.uk, dev.to heron", "heron", "a.org bbc.co.uk dev.to", ""),
        ("site:a.org,inurl:b.org", "inurl:b.org", "a.org", ""),
        ("site:gov,the end", "the end", "gov", ""),
        ("site:de, in Berlin", "in Berlin", "de", ""),
        ("heron site:de,at site:.museum", "heron", "de at museum", ""),
        ("site:a.orgのPython記事", "のPython記事", "a.org", ""),
        ("site:a.org\u060c أخبار", "\u060c أخبار", "a.org", ""),
    ],
)
def test_operators_as_people_write_them(written, query, included, excluded):
    request = parse(written)
    assert request.query == query
    assert (" ".join(request.include_domains), " ".join(request.exclude_domains)) == (included, excluded)


@pytest.mark.parametrize(
    ("operators", "cause"),
    [
        ("site:shop.*", "got 'shop"),
        ("site:a.org OR site:docs.*.com", "got 'docs"),
        ("site:a..org", "got 'a..org'"),
        ("site:a.org_", "got 'a.org_'"),
        ("site:me:hunter2@a.org", "got '…@a.org'"),
        ("-((egret) site:a.org)", "negated together with other words"),
        ("-(egret site:a.org)", "negated together with other words"),
    ],
)
def test_an_operator_that_cannot_be_applied_is_refused(operators, cause):
    with pytest.raises(InvalidRequest, match=f"site: in the query cannot be applied: .*{cause}"):
        parse(f"heron {operators}")


@pytest.mark.parametrize(
    "query",
    [
        "mvn site:deploy fails",
        "drush site:install standard",
        "npm run build:site:dev",
        "npm run build:site:de",
        "yarn site:dev hangs",
        "terminus site:info",
        "job site: indeed.com vs linkedin",
        "best recipe site: allrecipes.com or others",
        "docker build -t my-site:v1.0.beta .",
        "use crate::site::Page;",
        "Site::find(1) laravel",
        "def handle(site: models.Site)",
        "{site:1, name:1} projection",
        'f"site:{domain} {query}" python',
        "astro config site: 'https://a.org' sitemap",
        "DD_SITE: datadoghq.eu",
        "Fatal Python error: init_import_site: os.path",
        "what does q=site:a.org mean",
        "static site: Next.js vs Astro",
        "wordpress site: wp-config.php missing",
        "World Heritage Site: St.Petersburg",
        "injection site:pain",
        "is this a scam site: a.com",
        "summarize this site: https://a.org/post",
        "créer un site : WordPress.com ou Wix",
    ],
)
def test_prose_and_code_are_searched_for_as_written(query):
    request = parse(query)
    assert (request.query, request.include_domains, request.exclude_domains) == (query, (), ())


MARKS = st.text("()[]{}<>_*~'`«»,;:.!?|&+-/#@\\^=", max_size=3)


@given(MARKS, MARKS, MARKS)
def test_no_punctuation_hides_an_operator(before, between, after):
    with contextlib.suppress(InvalidRequest):
        found = operators_in(f"heron {before}site:{between}birds.example{after} nests")
        assert [site.host for site in (*found.wanted, *found.unwanted)] == ["birds.example"]


def test_a_path_may_hold_brackets():
    assert parse("(types site:a.org/C_(language))").include_sites == (("a.org", "/c_(language)"),)


def test_an_operator_narrows_the_fields_and_never_widens_them():
    assert parse("x site:docs.a.org site:b.org", include_domains="a.org").include_domains == ("docs.a.org",)
    assert parse("x site:org", include_domains="a.org, b.com").include_domains == ("a.org",)
    assert parse("x -site:b.org", exclude_domains="a.org").exclude_domains == ("a.org", "b.org")
    with pytest.raises(InvalidRequest, match=r"site:b\.org in the query is outside include_domains"):
        parse("x site:b.org", include_domains="a.org")
    with pytest.raises(InvalidRequest, match="add words"):
        parse("-site:b.org")


async def test_an_engine_gets_a_filter_in_place_of_words_and_other_sites_do_not_pass(serve):
    tavily = serve(answers("https://other.example/", "https://www.birds.example/heron"))
    async with Client(
        Settings.from_dict({"plan": "tavily", "engines": {"tavily": {"url": tavily.url}}})
    ) as web:
        reply = await web.search("site:birds.example heron")
    sent = orjson.loads(tavily.seen[0].body)
    assert (sent["query"], sent["include_domains"]) == ("heron", ["birds.example"])
    assert [hit.url for hit in reply.results] == ["https://www.birds.example/heron"]
    assert reply.query == "site:birds.example heron"
    assert reply.attempts[0].detail == "1 of its 2 results passed the domain filters"


@pytest.mark.parametrize(
    ("operators", "paths"),
    [
        ("site:a.org/r/rust", ["/r/rust", "/r/Rust/1", "/r/rust.json"]),
        ("site:a.org/r/rust/* -site:a.org/r/rust/1", ["/r/rust", "/r/rust.json"]),
        ("-site:a.org/r", ["/", "/r/rust/../../x"]),
    ],
)
def test_a_path_is_kept_to(operators, paths):
    every = ["/", "/r/rust", "/r/Rust/1", "/r/rust.json", "/r/rustlers", "/r/rust/../../x"]
    reply = World("a", {"a": ok(1, *(f"https://a.org{path}" for path in every))}).search(f"heron {operators}")
    assert [hit.url.removeprefix("https://a.org") for hit in reply.results] == paths


@pytest.mark.parametrize("query", ["heron -site:spam.example", "heron site:a.org/birds"])
async def test_an_instance_is_told_each_operator_once(serve, query):
    searxng = serve(answers("https://a.org/birds"))
    async with Client(Settings.from_dict({"engines": {"searxng": {"url": searxng.url}}})) as web:
        await web.search(query)
    assert searxng.seen[0].query["q"] == query
