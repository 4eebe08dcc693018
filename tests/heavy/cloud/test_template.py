"""The SAM template's safeguards. test_lambda_zip.py lints it."""

import pytest
import yaml

from outrider import Client
from tests.support import needs

TEMPLATE = yaml.load((needs.ROOT / "deploy/aws/template.yaml").read_text("utf-8"), yaml.BaseLoader)
VARIABLES = TEMPLATE["Resources"]["Function"]["Properties"]["Environment"]["Variables"]


def test_strangers_reach_it_only_through_an_open_url():
    """A direct invoke needs no token."""
    permissions = [each for each in TEMPLATE["Resources"].values() if each["Type"].endswith("Permission")]
    assert [each["Condition"] for each in permissions] == ["Open", "Open"]
    for granted in (each["Properties"] for each in permissions):
        assert granted["Action"] == "lambda:InvokeFunctionUrl" or granted["InvokedViaFunctionUrl"] == "true"


@pytest.mark.parametrize("engine", ["tavily", "brave", "exa"])
def test_the_daily_limit_reaches_its_engine_and_an_empty_one_offers_no_other(monkeypatch, engine):
    limit, key = f"OUTRIDER_ENGINES__{engine.upper()}__DAILY_LIMIT", f"{engine.upper()}_API_KEY"
    assert {limit, key} <= VARIABLES.keys()
    given = {limit: "7", key: "a-key", "OUTRIDER_REDIS_URL": "redis://127.0.0.1:1", "OUTRIDER_PLAN": engine}
    for name, value in (dict.fromkeys(VARIABLES, "") | given).items():
        monkeypatch.setenv(name, value)
    client = Client(ephemeral=True)
    assert (client.settings.engine(engine).daily_limit, client.offered) == (7, [engine])
