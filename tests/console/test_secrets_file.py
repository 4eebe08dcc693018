import subprocess
import sys

import pytest

from outrider import Settings
from outrider.model.errors import InvalidSettings
from outrider.settings import sources
from outrider.settings.plan import operator_plan
from outrider.support.folders import config_folder


@pytest.fixture
def load(tmp_path):
    def load(config="", secrets=""):
        (tmp_path / "config.toml").write_text(config)
        (tmp_path / "secrets.toml").write_text(secrets)
        return Settings.load(tmp_path / "config.toml")

    return load


def test_it_ranks_below_the_environment_and_above_the_config_file(load, monkeypatch):
    files = '[engines.tavily]\napi_key = "config"', 'token = "t"\n[engines.tavily]\napi_key = "secrets"'
    assert load(*files).engine("tavily").api_key == ("secrets",)
    assert load(*files).token == "t"
    monkeypatch.setenv("TAVILY_API_KEY", "environment")
    assert load(*files).engine("tavily").api_key == ("environment",)


def test_it_is_read_from_the_default_folder_without_a_config_file():
    config_folder().mkdir(parents=True)
    (config_folder() / "secrets.toml").write_bytes(b'\xef\xbb\xbf[engines.brave]\r\napi_key = "a,b"\r\n')
    assert Settings.load().engine("brave").api_key == ("a", "b")


def test_a_key_there_neither_offers_its_engine_nor_jumps_the_order(load, monkeypatch):
    monkeypatch.setenv("TAVILY_API_KEY", "t")
    settings = load(secrets='[engines.deepseek]\napi_key = "d"\n[engines.exa]\napi_key = "e"')
    assert operator_plan(settings) == [["tavily"], ["exa"]]
    assert not settings.engine("deepseek").has_table


@pytest.mark.parametrize("line", ["public = true", "detached = ['exa']", "engines.exa.timeout_ms = 5"])
def test_it_holds_only_secrets(load, line):
    with pytest.raises(InvalidSettings, match="is not a secret; move it to the config file"):
        load(secrets=line)


@pytest.mark.parametrize("line", ["api_key = hunter2", 'api_key = "hunter2 x"', 'url = "u:hunter2@host"'])
def test_a_mistake_in_it_is_reported_without_the_value(load, line):
    with pytest.raises(InvalidSettings, match=r"secrets\.toml") as caught:
        load(secrets=f"[engines.exa]\n{line}")
    assert "hunter2" not in str(caught.value)


def test_the_key_of_an_unknown_engine_is_a_warning(load, caplog):
    assert load(secrets='[engines.tavly]\napi_key = "k"').engines == {}
    assert "did you mean 'tavily'" in caplog.text


def test_a_detached_engine_takes_credentials_from_it_alone(load, monkeypatch):
    monkeypatch.setenv("SEARXNG_URL", "http://me:pw@127.0.0.1:1/x?token=t")
    monkeypatch.setenv("OUTRIDER_ENGINES__SEARXNG__API_KEY", "environment")
    config = 'detached = ["SearXNG"]\n[engines.searxng]\nheaders = {A = "b"}\nproxy = "me:pw@127.0.0.1:2"'
    engine = load(config, '[engines.searxng]\napi_key = "new"').engine("searxng")
    assert (engine.url, engine.proxy) == ("http://127.0.0.1:1/x", "http://127.0.0.1:2")
    assert (engine.api_key, engine.headers) == (("new",), ())


def test_from_dict_honours_detached(monkeypatch):
    monkeypatch.setenv("EXA_API_KEY", "k")
    assert Settings.from_dict({"detached": ["exa"]}).engine("exa").api_key == ()


def test_a_save_between_the_two_reads_does_not_pair_the_new_key_with_the_old_address(load, monkeypatch):
    read_text = sources.read_text

    def saved_meanwhile(file):
        if file.name == "secrets.toml":
            file.with_name("config.toml").write_text('engines.exa.url = "http://127.0.0.1:2"')
            file.write_text('engines.exa.api_key = "new"')
        return read_text(file)

    monkeypatch.setattr(sources, "read_text", saved_meanwhile)
    engine = load('engines.exa.url = "http://127.0.0.1:1"').engine("exa")
    assert (engine.url, engine.api_key) == ("http://127.0.0.1:2", ("new",))


def test_without_files_no_toml_parser_is_imported():
    code = "import sys, outrider; outrider.Settings.load(); print({'tomllib', 'tomlkit'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
