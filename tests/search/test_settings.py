import errno
import os

import pytest

from outrider import AllEnginesFailed, Client, InvalidSettings, Settings
from outrider.model.plan import spelled
from outrider.settings.plan import KEYLESS, operator_plan
from outrider.support.folders import config_folder

CONFIG = """\
plan = "home+searxng,tavily"  # the order of fallback
deadline_ms = 8000
language = "ja"

[engines.home]
type = "searxng"
url = "https://search.example/searxng"

[engines.tavily]
api_key = "k1,k2"

[fetch]
allow = ["10.1.0.0/16"]
"""


def save(text, encoding="utf-8"):
    config_folder().mkdir(parents=True, exist_ok=True)
    (config_folder() / "config.toml").write_bytes(text.encode(encoding))


def test_the_file_in_the_config_folder():
    save(CONFIG)
    settings = Settings.load()
    assert (settings.plan, settings.deadline_ms, settings.language) == ("home+searxng,tavily", 8000, "ja")
    assert settings.engines["tavily"].api_key == ("k1", "k2")
    assert str(settings.fetch.allow[0]) == "10.1.0.0/16"
    assert Client(settings).parse_search({"query": "x"}).language == "ja"


def test_a_file_saved_by_notepad():
    save(CONFIG)
    clean = Settings.load()
    save(CONFIG.replace("\n", "\r\n"), "utf-8-sig")
    assert Settings.load() == clean


def test_the_working_directory_is_never_read(tmp_path, monkeypatch):
    (tmp_path / "outrider").mkdir()
    for name in ("config.toml", "outrider.toml", "outrider/config.toml"):
        (tmp_path / name).write_text("limit = 3")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", ".")
    assert Settings.load().limit == 10


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    (tmp_path / "other.toml").write_text(CONFIG)
    for variable, value in {
        "OUTRIDER_CONFIG": str(tmp_path / "other.toml"),
        "OUTRIDER_DEADLINE_MS": "500",
        "OUTRIDER_LANGUAGE": "",
        "OUTRIDER_ENGINES__HOME__URL": "http://elsewhere.example",
        "OUTRIDER_ENGINES__HOME__HEADERS": '{"X-Team": "birds"}',
        "OUTRIDER_FETCH__ALLOW": "10.2.0.0/16, 10.3.0.1",
        "OUTRIDER_PORT": "tcp://set-by-kubernetes:80",
        "TAVILY_API_KEY": '"from-env"',
    }.items():
        monkeypatch.setenv(variable, value)
    settings = Settings.load()
    assert (settings.deadline_ms, settings.language, len(settings.fetch.allow)) == (500, "ja", 2)
    home = settings.engines["home"]
    assert (home.type, home.url, home.headers) == (
        "searxng",
        "http://elsewhere.example",
        (("X-Team", "birds"),),
    )
    assert settings.engines["tavily"].api_key == ("from-env",)
    assert Settings.from_dict({}).deadline_ms == 15_000


@pytest.mark.parametrize(
    ("variable", "meant"),
    [
        ("OUTRIDER_TOKN", "OUTRIDER_TOKEN"),
        ("OUTRIDER_FETCH_ALLOW", "OUTRIDER_FETCH__ALLOW"),
        ("OUTRIDER_ENGINES_TAVILY_DAILY_LIMIT", "OUTRIDER_ENGINES__TAVILY__DAILY_LIMIT"),
        ("OUTRIDER_TAVILY_API_KEY", "OUTRIDER_ENGINES__TAVILY__API_KEY"),
        ("OUTRIDER_ENGINES_TAVILY_DAILYLIMIT", "OUTRIDER_ENGINES__TAVILY__DAILY_LIMIT"),
        ("OUTRIDER_HOME_DAILY_LIMIT", "OUTRIDER_ENGINES__HOME__DAILY_LIMIT"),
        ("OUTRIDER_TAVILY_KEY", "OUTRIDER_ENGINES__TAVILY__API_KEY"),
        ("OUTRIDER_ENGINES", "OUTRIDER_PLAN"),
        ("OUTRIDER_CONFG", "OUTRIDER_CONFIG"),
        ("OUTRIDER_CONFIG_FILE", "OUTRIDER_CONFIG"),
        ("OUTRIDER_DAILY_LIMIT", "OUTRIDER_ENGINES__NAME__DAILY_LIMIT"),
    ],
)
def test_a_near_miss_of_a_variable_is_not_ignored(variable, meant, monkeypatch):
    monkeypatch.setenv(variable, "5")
    with pytest.raises(InvalidSettings, match=f"{variable} is not a setting; did you mean {meant}"):
        Settings.load()


async def test_status_does_not_advise_a_variable_that_a_detached_engine_ignores(monkeypatch):
    monkeypatch.setenv("BRAVE_API_KEY", "k")
    save('plan = "brave"\ndetached = ["brave"]\n[engines.brave]\nurl = "https://gateway.example"')
    assert "changed in the console" in (await Client().status()).engines[0].problem


def test_a_vendors_key_goes_only_to_the_engine_of_its_name(monkeypatch):
    monkeypatch.setenv("TAVILY_API_KEY", "secret")
    settings = Settings.from_dict(
        {"engines": {"gateway": {"type": "tavily", "url": "https://gateway.example"}}}
    )
    assert (settings.engine("tavily").api_key, settings.engine("gateway").api_key) == (("secret",), ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dedline_ms = 1", "config.toml: unknown setting 'dedline_ms'; did you mean 'deadline_ms'"),
        ('[engine.tavily]\napi_key = "k"', "did you mean 'engines'"),
        ("[engines.tavily]\nsearch_depth = 1", "unknown setting 'engines.tavily.search_depth'"),
        (
            '[engines.ddg]\nplan = "ddg"',
            r"'engines.ddg.plan'.* the top-level plan goes above the first \[table",
        ),
        ("[engines.tavly]", "engines.tavly is not a known engine.* did you mean 'tavily'"),
        ('[engines.home]\ntype = "searx"', "did you mean 'searxng'"),
        ('[engines.home]\ntype = "searxng"', "engines.home needs a url"),
        ('plan = "ddg,wikpedia"', "did you mean 'wikipedia'"),
        ('hedge_ms = "soon"', 'hedge_ms must be "auto", "off" or a number'),
        ('[engines.searxng]\nurl = "search.example"', "url must be an address that starts with http"),
        ("[engines.searxng]\nurl = \"'http://a.example'\"", "leave out the quotes"),
        ("max_results = 5", "did you mean 'limit'"),
        ("fetch = 5", "fetch must be a table"),
        ("limit = 5\nplan = ddg", r"not valid TOML: .*line 2"),
    ],
)
def test_a_broken_file_names_the_cause(text, message):
    save(text)
    with pytest.raises(InvalidSettings, match=message):
        Settings.load()


@pytest.mark.parametrize(
    "login",
    [
        *("me:1234/SECRET", "me:S@x/SECRET", "me:pa#SECRET", "me:12?SECRET", "me:a/SECRET=="),
        *("me:P@SECRET.w0rd#1", "first.last:2024#SECRET", "first.last:2024/SECRET", "a.b:1?c=SECRET"),
        *("SECRET/token", "a.b#c:SECRET", "a.b/c:SECRET", "tok.en/SECRET", "a.b?SECRET", "me:12/"),
        *("me:#SECRET", "me:12#a=SECRET", "me:12/a=SECRET", "me:12/SECRET/", "me:P@SECRET/"),
    ],
)
def test_a_login_that_would_end_the_host_is_refused_unseen(login):
    address = f"http://{login}@a.example/"
    for settings in (
        {"engines": {"ddg": {"url": address}}},
        {"engines": {"ddg": {"proxy": address.removeprefix("http://")}}},
        {"fetch": {"proxy": address}},
        {"fetch": {"browser_url": address.replace("http", "wss")}},
        {"redis_url": address.replace("http", "rediss")},
    ):
        with pytest.raises(InvalidSettings, match="write / as %2F") as refusal:
            Settings.from_dict(settings)
        assert "SECRET" not in str(refusal.value)


def test_a_proxy_has_no_path_for_an_at_sign():
    with pytest.raises(InvalidSettings, match="write / as %2F"):
        Settings.from_dict({"fetch": {"proxy": "me:12/@proxy"}})


async def test_nor_is_one_in_the_environments_proxy_looked_up(monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", "http://127.0.0.1:9#SECRET@a.example/")
    settings = Settings.from_dict({"engines": {"searxng": {"url": "http://search.example"}}})
    async with Client(settings) as client:
        with pytest.raises(AllEnginesFailed, match="write / as %2F"):
            await client.search("heron")


@pytest.mark.parametrize(
    "url",
    [
        "http://searxng:81/@me",
        "http://a.example/team/@me/search",
        "http://u:p@127.0.0.1:81/u/me@b.example/",
        "http://a.example/?from=me@b.example",
        "http://u:p@ss@a.example:81/%40me",
    ],
)
def test_an_at_sign_may_stand_elsewhere(url):
    assert Settings.from_dict({"engines": {"ddg": {"url": url}}}).engine("ddg").url == url


@pytest.mark.parametrize("url", ["redis://r.example/0?ssl=true", "redis://r.example?retry=3"])
def test_an_option_that_redis_lacks_is_refused_at_the_start(url):
    with pytest.raises(InvalidSettings, match="redis_url has an unknown option"):
        Client(Settings.from_dict({"redis_url": url}))


def test_an_unreadable_file_names_the_cause(tmp_path):
    with pytest.raises(InvalidSettings, match=r"cannot read .*absent\.toml"):
        Settings.load(tmp_path / "absent.toml")
    save(CONFIG, "utf-16")
    with pytest.raises(InvalidSettings, match="not UTF-8"):
        Settings.load()


def test_secrets_are_in_no_repr_or_error():
    table = {
        "url": "https://u:SECRET@h.example/?k=SECRET",
        "api_key": "SECRET",
        "headers": {"X-Key": "SECRET"},
        "proxy": "http://u:SECRET@p.example",
    }
    values = {"token": "SECRET", "webhook_secret": "SECRET", "redis_url": "redis://:SECRET@r.example"}
    assert "SECRET" not in repr(Settings.from_dict({**values, "engines": {"searxng": table}}))
    for broken in ({"url": "ftp://u:SECRET@h"}, {"url": "http://u:SECRET/x@h"}, {"api_key": "SECRET x"}):
        with pytest.raises(InvalidSettings) as refused:
            Settings.from_dict({"engines": {"tavily": broken}})
        assert "SECRET" not in str(refused.value)


@pytest.mark.parametrize(
    ("variables", "engines", "plan"),
    [
        ({}, {}, KEYLESS),
        ({"DEEPSEEK_API_KEY": "your key here", "PERPLEXITY_API_KEY": "k", "TAVILY_API_KEY": ""}, {}, KEYLESS),
        ({"JINA_API_KEY": "k", "OLLAMA_API_KEY": "k", "ZAI_API_KEY": "k"}, {}, KEYLESS),
        ({"SEARXNG_URL": "http://s"}, {}, "searxng"),
        ({"EXA_API_KEY": "k", "TAVILY_API_KEY": "k"}, {}, "tavily,exa"),
        (
            {"RUSTXNG_URL": "http://r", "BRAVE_API_KEY": "k"},
            {"home": {"type": "searxng", "url": "http://h"}, "ddg": {}},
            "home+rustxng,brave",
        ),
        # Switching off a private instance is no consent to send queries to strangers.
        ({"SEARXNG_URL": "http://s"}, {"searxng": {"enabled": False}}, ""),
    ],
)
def test_the_default_plan_uses_only_what_was_set_up(variables, engines, plan, monkeypatch):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert spelled(operator_plan(Settings.from_dict({"engines": engines}))) == plan


def test_a_readers_key_searches_only_if_nothing_else_is_set_up_to(monkeypatch):
    monkeypatch.setenv("FIRECRAWL_API_KEY", "k")
    reading = {"fetch": {"plan": "direct,firecrawl"}}
    assert operator_plan(Settings.from_dict(reading)) == [["firecrawl"]]
    monkeypatch.setenv("SEARXNG_URL", "http://s")
    assert operator_plan(Settings.from_dict(reading)) == [["searxng"]]


@pytest.mark.parametrize("name", ["config.toml", "secrets.toml", "", ".."])
def test_a_dangling_link_is_not_an_absent_file(name, tmp_path):
    link = os.path.normpath(config_folder() / name)
    os.makedirs(os.path.dirname(link), exist_ok=True)
    os.symlink(tmp_path / "unmounted", link)
    with pytest.raises(
        InvalidSettings, match=r"cannot read .*\.toml: it, or its folder, is a link to nothing"
    ):
        Settings.load()


def test_a_folder_that_cannot_be_entered_is_not_an_absent_file(monkeypatch):
    # Permissions do not bind root, whom the suite may be run as.
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    with monkeypatch.context() as patch, pytest.raises(InvalidSettings, match="Permission denied"):  # noqa: PT012
        for name in ("os.stat", "os.lstat", "pathlib.Path.read_bytes"):
            patch.setattr(name, refuse)
        Settings.load()


def test_a_file_in_the_place_of_the_folder_is_not_an_absent_file(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    (tmp_path / "outrider").write_text('plan = "searxng"')
    with pytest.raises(InvalidSettings, match="cannot read"):
        Settings.load()


def test_a_home_that_is_no_folder_has_no_settings(monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", os.devnull)
    assert Settings.load().plan is None


def test_a_vendors_key_does_not_go_to_another_type_of_engine_with_its_name(monkeypatch):
    monkeypatch.setenv("OLLAMA_API_KEY", "k")
    save('[engines.ollama]\ntype = "searxng"\nurl = "http://s"')
    given = Settings.from_dict({"engines": {"ollama": {"type": "searxng", "url": "http://s"}}})
    assert Settings.load().engine("ollama").api_key == given.engine("ollama").api_key == ()


def test_a_mistyped_reader_fails_at_start():
    with pytest.raises(InvalidSettings, match=r"fetch\.plan .*'jinna'"):
        Settings.from_dict({"fetch": {"plan": "direct,jinna"}})
