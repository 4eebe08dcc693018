import orjson
import pytest

from outrider import Client, Settings
from outrider.api.handler import Handler
from outrider.api.messages import HttpRequest
from outrider.console import Console


class Desk:
    """A config file, and the handler that `outrider serve` would build on it."""

    def __init__(self, folder):
        self.config, self.secrets = folder / "config.toml", folder / "secrets.toml"
        self.client = None

    async def start(self, text=None):
        """Without `text`, a restart."""
        if text is not None:
            self.config.write_bytes(text.encode())
        if self.client:
            await self.client.aclose()
        self.client = Client(Settings.load(self.config))
        self.handler = Handler(self.client, loopback=True, console=Console(self.client, self.config))

    async def send(self, method, target, body=None, headers=None):
        path, _, query = target.partition("?")
        headers = {"host": "localhost:8000", "content-type": "application/json", **(headers or {})}
        return await self.handler(
            HttpRequest(method, path, query, headers, orjson.dumps(body) if body is not None else b"")
        )

    async def call(self, method, target, body=None, status=200):
        response = await self.send(method, target, body)
        assert response.status == status, response.body
        reply = orjson.loads(response.body)
        return reply if status == 200 else reply["error"]["message"]

    async def put(self, body, status=200, route="/v1/config"):
        return await self.call("PUT", route, body, status)

    async def put_engine(self, name, status=200, route="/v1/config", **values):
        return await self.put({"engines": {name: values}}, status, route)

    def engine(self, name):
        """As the running server has it, which must be as a new process would."""
        assert self.client.settings == Settings.load(self.config)
        return self.client.settings.engine(name)

    def files(self):
        return {file.name: file.read_bytes() for file in self.config.parent.iterdir() if file.is_file()}


@pytest.fixture
async def desk(tmp_path):
    desk = Desk(tmp_path)
    yield desk
    if desk.client:
        await desk.client.aclose()
