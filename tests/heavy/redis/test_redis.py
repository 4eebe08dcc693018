import asyncio
import signal
import socket
import subprocess
import time

import pytest
import redis

from outrider import AllEnginesFailed, Client, Settings
from outrider.store import redis as store
from outrider.store.days import today
from tests.support import needs
from tests.support.rustxng import eventually
from tests.support.spenders import limited, search_from_four_processes
from tests.support.web import answers, free_port, hangs, replies

PAGE = "https://example.org/"
PASSWORD = "redis-SECRET"


class Server:
    def __init__(self, folder, *more):
        self.folder, self.port, self.more = folder, free_port(), more
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}"
        self.start()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--requirepass", PASSWORD]
        self.process = subprocess.Popen(
            [needs.program("redis-server"), *options, *self.more], cwd=self.folder, stdout=subprocess.DEVNULL
        )
        for _ in range(1000):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.01)
        pytest.fail("redis-server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


@pytest.fixture
def engines(serve):
    return serve(answers(PAGE)), serve(answers(PAGE))


@pytest.fixture
def patient(monkeypatch):
    """So that a loaded machine is not taken for a slow Redis."""
    monkeypatch.setitem(store._PATIENCE_S, "cache", 3)
    monkeypatch.setitem(store._PATIENCE_S, "notes", 3)


def client(engines, server, limit, **settings):
    values = limited(engines[0].url, engines[1].url, limit, redis_url=server.url, **settings)
    return Client(Settings.from_dict(values), ephemeral=True)


def test_four_processes_make_exactly_the_limit_of_calls(engines, server):
    paid, free = engines
    search_from_four_processes(limited(paid.url, free.url, 50, redis_url=server.url))
    assert (len(paid.seen), len(free.seen)) == (50, 70)


@pytest.mark.usefixtures("patient")
async def test_the_cache_is_shared_under_versioned_keys_and_holds_no_secret(engines, server):
    async with client(engines, server, 5) as one, client(engines, server, 5) as other:
        first, second = await one.search("heron"), await other.search("heron")
        assert (await other.status()).engines[0].spent_today == 1
    assert (second.cached, second.results, len(engines[0].seen)) == (True, first.results, 1)
    with redis.Redis.from_url(server.url) as db:
        stored = {key.decode(): (db.get(key), db.ttl(key)) for key in db.scan_iter()}
    assert {key.rpartition(":")[0] for key in stored} == {
        f"outrider:v1:{kind}" for kind in ("reply", "{engine}", "spent:tavily")
    }
    assert all(ttl > 0 for _, ttl in stored.values())
    assert "SECRET" not in str(stored)


@pytest.mark.usefixtures("patient")
async def test_another_deployments_engines_have_another_cache(engines, server):
    async with client(engines, server, 5) as one, client(engines[::-1], server, 5) as other:
        await one.search("heron")
        assert not (await other.search("heron")).cached


@pytest.mark.usefixtures("patient")
async def test_a_damaged_entry_is_a_miss(engines, server):
    async with client(engines, server, 5) as one, client(engines, server, 5) as other:
        await one.search("heron")
        with redis.Redis.from_url(server.url) as db:
            db.set(next(db.scan_iter("outrider:v1:reply:*")), b'{"results": 7}')
        assert (await other.search("heron")).results


@pytest.mark.usefixtures("patient")
async def test_one_round_trip_comes_before_a_free_engine(serve, server, monkeypatch):
    before_engine, under_way, most_at_once = [], [], 0
    ask = store.RedisStore._ask

    async def counted(*arguments):
        nonlocal most_at_once
        under_way.append(None)
        most_at_once = most_at_once if before_engine else max(most_at_once, len(under_way))
        try:
            return await ask(*arguments)
        finally:
            under_way.pop()

    monkeypatch.setattr(store.RedisStore, "_ask", counted)

    async def free(request):
        with redis.Redis.from_url(server.url, protocol=2, driver_info=None) as db:
            before_engine.append(db.info("commandstats"))
            db.config_resetstat()
        return await answers(PAGE)(request)

    async with client((serve(free), serve(free)), server, 5, plan="searxng,tavily") as web:
        await web.search("heron")
    calls = {name: stats["calls"] for name, stats in before_engine[0].items() if name != "cmdstat_auth"}
    assert calls == {"cmdstat_get": 1, "cmdstat_mget": 1}
    assert most_at_once == 2


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
async def test_losing_redis_fails_no_search_and_overspends_nothing(engines, server, blow, caplog):
    async with client(engines, server, 1000) as web:
        await web.search("before")
        searches = [asyncio.create_task(web.search(f"during {n}")) for n in range(20)]
        await asyncio.sleep(0.002)
        server.process.send_signal(blow)
        assert all(reply.results for reply in await asyncio.gather(*searches))
        spent = len(engines[0].seen)
        for n in range(10):
            first, second = (await web.search(f"after {n}")).attempts
            assert second.outcome == "ok"
            # The next tier may answer while a frozen Redis is still being waited for.
            assert first.outcome == "cancelled" or "Redis" in first.detail
    assert len(engines[0].seen) == spent
    assert "Redis is not answering" in caplog.text
    assert "SECRET" not in caplog.text


async def test_a_restart_without_data_does_not_reset_the_count(engines, server):
    async with client(engines, server, 3) as web:
        for n in range(2):
            await web.search(f"before {n}")
        server.kill()
        server.start()
        for n in range(3):
            await web.search(f"after {n}")
    assert len(engines[0].seen) == 3


@pytest.mark.usefixtures("patient")
@pytest.mark.parametrize("differs", ["api_key", "headers", "url", "model"])
async def test_another_tenant_of_one_engine_has_another_cache(serve, server, differs):
    url = serve(answers(PAGE)).url

    async def is_cached(tenant):
        values = {"api_key": tenant, "headers": {"X-Tenant": tenant}, "url": f"{url}?tenant={tenant}"}
        table = {"url": url, differs: values.get(differs, tenant)}
        settings = Settings.from_dict({"redis_url": server.url, "engines": {"searxng": table}})
        async with Client(settings) as web:
            return (await web.search("heron")).cached

    assert [await is_cached(tenant) for tenant in ("one", "two", "one")] == [False, False, True]


@pytest.mark.usefixtures("patient")
async def test_a_rest_and_an_estimate_reach_a_new_instance_before_its_first_search(serve, server):
    engines = serve(replies(429, headers={"Retry-After": "50"})), serve(answers(PAGE))
    values = limited(engines[0].url, engines[1].url, None, redis_url=server.url)
    async with Client(Settings.from_dict(values)) as lasting:
        await lasting.search("heron")
    async with client(engines, server, None) as function:
        first, _ = (await function.search("egret")).attempts
        assert (first.outcome, len(engines[0].seen)) == ("skipped", 1)
        assert len(function._backends.engine("searxng").estimate.dump()[0]) == 2


@pytest.mark.usefixtures("patient")
async def test_page_2_follows_another_instances_page_1(serve, server):
    links = [f"{PAGE}{n}" for n in range(20)]
    down = [replies(500)]
    engines = serve(lambda request: (down or [answers(*links[::-1])])[0](request)), serve(answers(*links))
    async with client(engines, server, None) as one, client(engines, server, None) as other:
        await one.search("heron")
        down.clear()
        second = await other.search("heron", page=2)
    assert ([hit.url for hit in second.results], second.attempts[0].engine) == (links[10:], "searxng")


async def test_the_first_releases_count_still_holds(engines, server):
    with redis.Redis.from_url(server.url) as db:
        db.set(f"outrider:v1:spent:tavily:{today()}", 4, ex=172_800)
    async with client(engines, server, 5) as web:
        assert (await web.status()).engines[0].spent_today == 4
        for n in range(3):
            await web.search(f"heron {n}")
    assert len(engines[0].seen) == 1


async def test_a_count_that_cannot_be_read_is_not_zero(engines, server):
    with redis.Redis.from_url(server.url) as db:
        db.set(f"outrider:v1:spent:tavily:{today()}", "many")
    async with client(engines, server, 5) as web:
        assert (await web.search("heron")).attempts[0].outcome == "skipped"
        assert (await web.status()).engines[0].state == "unusable"


@pytest.mark.usefixtures("patient")
async def test_without_a_cache_the_notes_still_reach_the_first_race(serve, server):
    engines = {"a": {"type": "searxng", "url": serve(hangs).url, "timeout_ms": 20_000}}
    engines["b"] = {"type": "searxng", "url": serve(answers(PAGE)).url}
    values = {"plan": "a,b", "engines": engines, "redis_url": server.url, "cache_ttl_s": 0}
    async with Client(Settings.from_dict(values), ephemeral=True) as one:
        await asyncio.gather(*(one.search(f"heron {n}") for n in range(4)))
    async with Client(Settings.from_dict(values), ephemeral=True) as other:
        reply = await other.search("heron")
    # An unknown engine is awaited for 2,500 ms.
    assert reply.attempts[-1].start_ms < 2000


@pytest.mark.usefixtures("patient")
async def test_a_cluster_of_one_shard_keeps_everything(engines, tmp_path, caplog):
    server = Server(tmp_path, "--cluster-enabled", "yes", "--cluster-port", str(free_port()))
    try:
        with redis.Redis.from_url(server.url, protocol=2) as db:
            db.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16_383)
            await eventually(lambda: b"cluster_state:ok" in db.execute_command("CLUSTER", "INFO"))
            async with client(engines, server, 5) as one, client(engines, server, 5) as other:
                await one.search("heron")
                assert (await other.search("heron")).cached
            assert db.keys("outrider:v1:{engine}:*")
        assert "going on without" not in caplog.text
    finally:
        server.kill()


async def test_a_full_redis_is_no_healthy_one(tmp_path, engines):
    full = Server(tmp_path, "--maxmemory", "1", "--maxmemory-policy", "noeviction")
    table = {"url": engines[0].url, "daily_limit": 5}
    try:
        async with Client(Settings.from_dict({"redis_url": full.url, "engines": {"searxng": table}})) as web:
            assert (await web.status(probe=True)).redis_answers is False
            with pytest.raises(AllEnginesFailed, match=r"refuses us \(OutOfMemoryError\)"):
                await web.search("heron")
    finally:
        full.kill()
