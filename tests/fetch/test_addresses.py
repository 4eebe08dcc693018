"""Reading a URL, and judging an address. Nothing here connects anywhere."""

from ipaddress import ip_network

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yarl import URL

from outrider import InvalidRequest
from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import parse_request
from outrider.model.urls import redirected, written_url
from outrider.net.guard import Guard, Refused


def read(url):
    return parse_request(FetchRequest, {"url": url}, {}).address


@pytest.mark.parametrize(
    "written",
    [
        "https://example.org/a%20b",
        "example.org/a b",
        "  <https://example.org/a b>\n",
        '"https://example.org/a%20b"',
        "`example.org/a%20b`",
        "[the page](https://example.org/a%20b)",
        "HTTPS://EXAMPLE.ORG:443/a b#part",
        "example.org:443/a b",
        "//example.org/a b",
        "https:/example.org/a b",
        "https:\\\\example.org\\a b",
        "https://example.org/x/../a\n b",
        "\ufeffhttps://ｅｘａｍｐｌｅ。org/a b",
    ],
)
def test_spellings_of_one_address(written):
    assert read(written) == "https://example.org/a%20b"


@pytest.mark.parametrize(
    ("written", "url"),
    [
        ("bücher.example/ü?q=日", "https://xn--bcher-kva.example/%C3%BC?q=%E6%97%A5"),
        ("example.org", "https://example.org/"),
        ("example.org/?next=http://a.example/@b", "https://example.org/?next=http://a.example/@b"),
        (
            "https://example.org/a%2Fb//c?x=%2F&y=a+b&z=100%",
            "https://example.org/a%2Fb//c?x=%2F&y=a+b&z=100%",
        ),
        ("https://example.org/wiki/C_(language)", "https://example.org/wiki/C_(language)"),
        ("example.org/@me?to=a@b.example", "https://example.org/@me?to=a@b.example"),
        ("http://localhost:3000/@vite/client", "http://localhost:3000/@vite/client"),
        ("http://10.0.0.1:81/?to=a@b.example", "http://10.0.0.1:81/?to=a@b.example"),
        ("http://[::1]:81/a@b", "http://[::1]:81/a@b"),
        ("example.org:8080/%40me", "http://example.org:8080/%40me"),
        ("localhost:8080/react@19", "http://localhost:8080/react@19"),
        ("भारत.भारत/@me", "https://xn--h2brj9c.xn--h2brj9c/@me"),
        ("example.org/react@19", "https://example.org/react@19"),
        ("example.org:8080/a", "http://example.org:8080/a"),
        ("localhost:8080", "http://localhost:8080/"),
        ("wiki:8080/a", "http://wiki:8080/a"),
        ("[::1]:8080", "http://[::1]:8080/"),
        ("http://[::1]", "http://[::1]/"),
        ("http://127.1/", "http://127.0.0.1/"),
        ("http://0x7f.1/", "http://127.0.0.1/"),
        ("http://2130706433/", "http://127.0.0.1/"),
        ("http://0177.0.0.1./", "http://127.0.0.1/"),
    ],
)
def test_what_an_address_means(written, url):
    assert read(written) == url


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "no host"),
        ("https://", "no host"),
        ("rust async runtime", "host or port is not valid"),
        ("heron", "names no site"),
        ("/etc/passwd", "names no site"),
        ("/notes.txt", "names no site"),
        ("file:///etc/passwd", "scheme is 'file'"),
        ("javascript:alert(1)", "scheme is 'javascript'"),
        ("ftp://example.org", "scheme is 'ftp'"),
        ("https://example.org:99999", "host or port is not valid"),
        ("https://me:hunter2@example.org", "user name or password"),
        ("me:hunter2@example.org", "user name or password"),
        ("http://me:P@ss.w0rd#hunter2@example.org", "user name and password"),
        ("http://first.last:2024#hunter2@example.org", "write its @ as %40"),
        ("first.last:2024/hunter2@example.org", "write its @ as %40"),
        ("me#1:hunter2@example.org", "write its @ as %40"),
        ("http://CORP\\me:hunter2@example.org", "user name"),
        ("http://corp.example\\me:hunter2@example.org", "user name"),
        ("http://hunter2/token@example.org", "write its @ as %40"),
        pytest.param(
            "https://example.org/" + "a" * 9000, "at most 8,192 characters: it has 9,020", id="long"
        ),
    ],
)
def test_a_refusal_names_the_cause(written, cause):
    with pytest.raises(InvalidRequest, match=cause) as refusal:
        read(written)
    assert "hunter2" not in str(refusal.value)


PIECES = ["http://", "https://", "a.example", "é", "xn--", "[", "]", "::1", "0x", "1", *"/\\.:@?#% <>\0\r"]


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_text_is_refused_or_becomes_a_plain_address(text):
    for parse in written_url, lambda text: str(redirected(URL("https://a.example/b/c"), text)):
        try:
            url = parse(text)
        except ValueError:
            continue
        assert url.isascii()
        assert url.isprintable()
        assert written_url(url.replace("@", "%40")) == url.replace("@", "%40")


@given(
    st.sampled_from(["http://", "HTTPS://", "https:/", "//", ""]),
    st.sampled_from(["me", "first.last", "12345", "me@corp.example", "CORP\\me", ""]),
    st.text("12ab=&./?#@:\\", max_size=6),
    st.sampled_from(["host", "a.example/", "127.0.0.1:81/a@b"]),
)
def test_no_password_is_taken_for_a_host_or_shown(scheme, user, start, host):
    with pytest.raises(InvalidRequest) as refusal:
        read(f"{scheme}{user}:{start}hunter2@{host}")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("location", ["obey:me", "//[obey me]/", "//obey\u2100me/", "http://obey me/"])
def test_the_refusal_of_a_redirect_quotes_none_of_it(location):
    with pytest.raises(ValueError, match="valid") as refusal:
        redirected(URL("https://example.org/"), location)
    assert "obey" not in str(refusal.value)


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.0.1", "169.254.0.1", "100.64.0.1"),
        *("198.18.0.1", "192.0.0.8", "192.0.0.100", "224.0.0.1", "240.0.0.1", "255.255.255.255"),
        *("::", "::1", "fe80::1%1", "fc00::1", "fec0::1", "ff0e::1", "2001:db8::1", "2001::1", "::7f00:1"),
        *("::ffff:127.0.0.1", "::ffff:100.64.0.1", "64:ff9b::7f00:1", "64:ff9b:1::1", "2002:7f00:1::"),
    ],
)
def test_addresses_that_are_not_public(address):
    with pytest.raises(Refused):
        Guard(()).check(address, 443)


@pytest.mark.parametrize(
    "address", ["93.184.215.14", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"]
)
def test_a_public_address_passes_on_ports_of_the_web(address):
    for port in 80, 443, 8080:
        Guard(()).check(address, port)
    for port in 22, 25, 6667:
        with pytest.raises(Refused):
            Guard(()).check(address, port)


def test_allowing_a_fake_ip_vpns_range_opens_no_other():
    guard = Guard((ip_network("198.18.0.0/15"),))
    guard.check("198.19.0.7", 443)
    guard.check("::ffff:198.19.0.7", 25)
    with pytest.raises(Refused):
        guard.check("10.0.0.1", 443)


def test_a_long_host_is_refused_by_its_length_alone():
    host = "".join(map(chr, range(0x4E00, 0x4E00 + 8000)))
    with pytest.raises(InvalidRequest, match="its host has 8,000 characters"):
        read(host)
    with pytest.raises(ValueError, match="its host has 8,000 characters"):
        redirected(URL("https://example.org/"), f"//{host}/")
