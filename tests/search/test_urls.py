from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yarl import URL

from outrider.model.search_request import SearchRequest
from outrider.search import urls
from outrider.search.urls import page_key, passes_filters

SAME = [
    ("https://example.org/a", "http://www.EXAMPLE.org/a/"),
    ("https://example.org", "HTTPS://example.org.:443/"),
    ("https://example.org/a", "http://example.org:80/b/../././a"),
    ("https://example.org/a", "https://example.org/b/%2e%2E/a"),
    ("https://bücher.example/", "https://xn--bcher-kva.example"),
    ("https://BÜCHER.example/", "https://www.xn--bcher-kva.example"),
    ("https://example.org/~a_(b)", "https://example.org/%7Ea%5f%28b%29"),
    ("https://example.org/café x", "https://example.org/caf%c3%a9%20x"),
    ("https://example.org/?a=1&b=2", "https://example.org?b=2&&a=1"),
    ("https://example.org/?q=a+b", "https://example.org/?q=a%20b"),
    ("https://example.org/p?id=1", "https://example.org/p?utm_source=x&id=1&fbclid=y&UTM_Medium=z"),
    ("https://example.org/p", "https://example.org/p?#:~:text=heron"),
    ("https://example.org/%ZZ", "http://example.org/%ZZ"),
]
DIFFERENT = [
    ("https://example.org/watch?v=A", "https://example.org/watch?v=B"),
    ("https://example.org/watch?v=A", "https://example.org/watch"),
    ("https://example.org/A", "https://example.org/a"),
    ("https://example.org/#/a", "https://example.org/#/b"),
    ("https://example.org/#!a", "https://example.org/"),
    ("https://example.org/C%23", "https://example.org/C#"),
    ("https://example.org/a%2Fb", "https://example.org/a/b"),
    ("https://example.org/a%252F", "https://example.org/a%2F"),
    ("https://example.org/%%32F", "https://example.org/%2F"),
    ("https://example.org/?q=a%26b", "https://example.org/?q=a&b"),
    ("https://example.org/?q=c%2B", "https://example.org/?q=c+"),
    ("https://example.org/a+b", "https://example.org/a%20b"),
    ("https://example.org/?a=1&a=2", "https://example.org/?a=2&a=1"),
    ("https://example.org/?ref=main", "https://example.org/?ref=dev"),
    ("https://example.org:8443/", "https://example.org/"),
    ("http://example.org:443/", "https://example.org/"),
    ("https://example.org/a//b", "https://example.org/a/b"),
    ("https://m.example.org/", "https://example.org/"),
    ("https://www.com/", "https://com/"),
    ("https://faß.example/", "https://fass.example/"),
]


@pytest.mark.parametrize(("one", "other"), SAME)
def test_spellings_of_one_page(one, other):
    assert page_key(one) == page_key(other) is not None


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_different_pages(one, other):
    assert None is not page_key(one) != page_key(other) is not None


@pytest.mark.parametrize(
    "url",
    [
        "javascript:alert(1)",
        "ftp://example.org/",
        "/relative",
        "https://",
        "https:///path",
        "https://exa mple.org/",
        "https://example.org:port/",
        "https://evil.test\\@example.org/",
        "https://example.org/\x1b[2J",
        "https://example.org/a\n",
        "https://example.org/\u202e",
        "https://example.org/\ud83d",
        "https://example.org/" + "a" * 9000,
    ],
    ids=range(13),
)
def test_unusable_links(url):
    assert page_key(url) is None


@pytest.mark.parametrize(
    ("url", "admitted"),
    [
        ("https://a.example/", True),
        ("https://Docs.A.example.:8443/x", True),
        ("https://nota.example/", False),
        ("https://a.example.other.test/", False),
        ("https://a.example@other.test/", False),
        ("https://other.test/?u=https://a.example", False),
    ],
)
def test_a_domain_is_the_host_or_a_true_subdomain(url, admitted):
    assert passes_filters(url, SearchRequest(query="x", include_domains=("a.example",))) is admitted


WORDS = st.text("aB1-_.é/?#&=+% 青", min_size=1, max_size=3).filter(lambda word: word.strip("."))
PAGES = st.tuples(
    st.sampled_from(["a.example", "b.a.example", "a.example:8080"]),
    st.lists(WORDS, max_size=2).map(tuple),
    st.dictionaries(WORDS, WORDS, max_size=2),
    st.sampled_from(["", "#/a", "#!a"]),
)


def spell(page, random):
    host, segments, parameters, route = page

    def escaped(word):
        needless = (
            f"%{ord(c):02x}" if c.isascii() and random.random() < 0.2 else quote(c, safe="") for c in word
        )
        return "".join(needless)

    pairs = [f"{escaped(name)}={escaped(value)}" for name, value in parameters.items()]
    pairs += random.choice([[], ["utm_source=x"], ["gclid=1"]])
    random.shuffle(pairs)
    return "".join(
        [
            random.choice(["http://", "https://", "https://www.", "HTTP://WWW."]),
            random.choice([host, host.upper()]),
            *(random.choice(["/", "/", "/./", "/x/../"]) + escaped(segment) for segment in segments),
            random.choice(["", "/"]),
            "?" * bool(pairs) + "&".join(pairs),
            route or random.choice(["", "#top"]),
        ]
    )


@given(st.text("aüßς1青鷺яÜＡ", min_size=1, max_size=6))
def test_an_international_host_is_spelt_as_yarl_spells_it(label):
    url = f"https://{label}.example/"
    assert page_key(url) == URL(url).raw_host


@given(PAGES, PAGES, st.randoms(use_true_random=False))
def test_the_key_is_stable_and_never_joins_different_pages(page, other, random):
    key = page_key(spell(page, random))
    assert key is not None
    assert page_key(spell(page, random)) == key
    assert (page_key(spell(other, random)) == key) == (other == page)


PIECES = [
    "www.",
    "a",
    ".",
    "com",
    "/",
    "/.",
    "?",
    "&",
    "=",
    "#",
    "!",
    "%2F",
    "%41",
    "%c3",
    "%",
    "+",
    ":",
    "@",
    "utm_x",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=9).map("".join), min_size=20, max_size=20))
def test_the_fast_path_agrees_with_the_general_one(tails):
    for url in (f"https://{host}{tail}" for tail in tails for host in ("", "www.a.com/", "a.com/p?")):
        assert page_key(url) == urls._general_key(url)
