"""The library's surface: typed options, exported types, the blocking client and `on_attempt`."""

import asyncio
import dataclasses
import gc
import inspect
import queue
import signal
import subprocess
import sys
import threading
import typing
import weakref
from concurrent.futures import CancelledError, ThreadPoolExecutor

import pytest

import outrider
from outrider import AllEnginesFailed, Client, Settings, SyncClient
from outrider.model.fields import options_of
from tests.support.site import Hanging
from tests.support.virtual import HANG, World, ok, status
from tests.support.web import answers, replies

PAGE = "https://example.org/"
PUBLIC = {name: getattr(outrider, name) for name in outrider.__all__}


def methods(cls):
    return {name: value for name, value in vars(cls).items() if not name.startswith("_")}


def leaves(hint):
    if isinstance(hint, list):
        return [leaf for each in hint for leaf in leaves(each)]
    return leaves(list(typing.get_args(hint))) if typing.get_args(hint) else [hint]


@pytest.mark.parametrize(
    ("typed", "declared"),
    [(outrider.SearchOptions, outrider.SearchRequest), (outrider.FetchOptions, outrider.FetchRequest)],
)
def test_typed_options_match_the_declarations(typed, declared):
    hints = typing.get_type_hints(typed)
    options = {name: option for name, option in options_of(declared).items() if not option.required}
    assert options.keys() <= hints.keys()
    for name, hint in hints.items():
        schema, given = options[name].kind.schema, leaves(hint)
        if "enum" in schema:
            assert set(schema["enum"]) <= set(given)
            assert all(options[name].kind.parse(each) for each in given if not isinstance(each, type))
        else:
            assert {"integer": int, "boolean": bool, "string": str, "array": str}[schema["type"]] in given


def test_every_type_in_a_public_signature_is_exported_and_can_be_introspected():
    functions = [each for each in PUBLIC.values() if inspect.isfunction(each)]
    for cls in Client, SyncClient:
        functions += [cls.__init__, *(getattr(each, "fget", each) for each in methods(cls).values())]
    holders = [each for each in PUBLIC.values() if isinstance(each, type) and dataclasses.is_dataclass(each)]
    named = {
        leaf for each in functions + holders for leaf in leaves(list(typing.get_type_hints(each).values()))
    }
    ours = {each for each in named if isinstance(each, type) and each.__module__.startswith("outrider")}
    assert outrider.SearchReply in ours
    assert ours - {each for each in PUBLIC.values() if isinstance(each, type)} == set()


def test_public_names_have_docstrings():
    named = {
        **PUBLIC,
        **methods(Client),
        **{f"sync {name}": each for name, each in methods(SyncClient).items()},
    }
    documented = (
        each for each in named.items() if isinstance(each[1], type | property) or inspect.isfunction(each[1])
    )
    assert [
        name for name, each in documented if not each.__doc__ or each.__doc__.startswith(f"{name}(")
    ] == []


def test_importing_the_package_loads_nothing():
    script = "import sys, outrider; from outrider import Hit, BlockedUrl; print('aiohttp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_the_blocking_client_has_the_same_methods():
    assert methods(Client).keys() - methods(SyncClient).keys() == {"aclose"}
    for name, method in methods(Client).items():
        if inspect.isfunction(method) and name != "aclose":
            assert (
                inspect.signature(method).parameters
                == inspect.signature(getattr(SyncClient, name)).parameters
            )


def settings(server):
    return Settings.from_dict({"engines": {"searxng": {"url": server.url}}, "cache_ttl_s": 0})


def test_the_blocking_client_reuses_its_connection_and_leaves_no_thread(serve):
    engine = serve(answers(PAGE, "https://example.net/"))
    before = set(threading.enumerate())
    with SyncClient(settings(engine)) as web:
        assert web.search("heron").results[0].url == PAGE
        assert [hit.url for hit in web.stream("egret")] == [PAGE, "https://example.net/"]
        assert next(web.stream("stork")).url == PAGE
        assert len({seen.peer for seen in engine.seen}) == 1
        with ThreadPoolExecutor(4) as threads:
            assert [reply.query for reply in threads.map(web.search, "abcdefgh")] == list("abcdefgh")
        assert web.status().engines[0].outcomes == {"ok": 11}
    assert set(threading.enumerate()) <= before


async def test_the_blocking_client_works_inside_a_running_loop_and_raises_as_the_other_does(serve):
    with SyncClient(settings(serve(replies(500)))) as web, pytest.raises(AllEnginesFailed):
        web.search("heron")


def test_a_callback_that_ends_the_loop_costs_only_its_own_call(serve, monkeypatch):
    exits, faults = [True], queue.SimpleQueue()
    monkeypatch.setattr(threading, "excepthook", faults.put)
    with SyncClient(
        settings(serve(answers(PAGE))), on_attempt=lambda _: exits and sys.exit(exits.pop())
    ) as web:
        with pytest.raises(CancelledError):
            web.search("heron")
        assert web.search("egret").results
    assert faults.get(timeout=20).exc_type is SystemExit


def test_a_stream_whose_client_is_closed_does_not_pass_for_whole(serve):
    with SyncClient(settings(serve(answers(PAGE, "https://example.net/")))) as web:
        hits = web.stream("heron")
        next(hits)
    with pytest.raises(RuntimeError, match="closed during the stream"):
        next(hits)


def test_a_blocking_client_that_is_dropped_closes_itself(serve):
    engine = serve(answers(PAGE))
    before = set(threading.enumerate())
    assert SyncClient(settings(engine)).search("heron").results
    gc.collect()
    assert set(threading.enumerate()) <= before


def test_on_attempt_hears_each_attempt_once_without_the_query(caplog):
    heard = []

    def listen(attempt):
        heard.append(attempt)
        raise RuntimeError("a listener's fault costs no search")

    scripts = {"a": status(10, 500), "b": HANG, "paid": ok(30)}
    world = World("a,b+paid", scripts, cache_ttl_s=60, on_attempt=listen)

    async def scenario(web):
        await asyncio.gather(web.search("heron"), web.search("heron"))
        return await web.search("heron")

    assert world.run(scenario).cached
    assert [(each.engine, each.outcome, each.ms, each.paid, each.detail) for each in heard] == [
        ("a", "error", 10, False, None),
        ("paid", "ok", 30, True, None),
        ("b", "cancelled", 30, False, None),
    ]
    assert "on_attempt failed" in caplog.text


async def test_reconfiguring_keeps_nothing_of_old_settings_but_lets_their_calls_finish(serve):
    arrived, go = threading.Event(), threading.Event()

    async def site(request):
        if request.path == "/slow":
            arrived.set()
            await asyncio.to_thread(go.wait, 20)
        return await replies(body="text", content_type="text/plain")(request)

    url = serve(site).url
    values = {"engines": {"searxng": {"url": serve(answers(url)).url}}, "fetch": {"allow": "127.0.0.1"}}
    used = []
    async with Client(Settings.from_dict(values)) as web:
        slow = asyncio.create_task(web.fetch(f"{url}/slow"))
        await asyncio.to_thread(arrived.wait, 20)
        for _ in range(20):
            web.reconfigure(Settings.from_dict(values))
            used.append(weakref.ref(web.settings))
            assert (await web.search("heron", content=1)).results[0].content == "text"
        go.set()
        assert (await slow).content == "text"
        gc.collect()
        assert sum(each() is not None for each in used) <= 2
    assert asyncio.all_tasks() == {asyncio.current_task()}


FORKING = """
import asyncio, os, sys, threading
from outrider import Client, Settings

web = Client(Settings.from_dict({"fetch": {"allow": "127.0.0.1"}}))
loop = asyncio.new_event_loop()
threading.Thread(target=loop.run_forever, daemon=True).start()
asyncio.run_coroutine_threadsafe(web.fetch(sys.argv[1]), loop).result()
if child := os.fork():
    status = os.waitpid(child, 0)[1]
    print(status, asyncio.run_coroutine_threadsafe(web.fetch(sys.argv[1]), loop).result().content, flush=True)
else:
    asyncio.run(asyncio.wait_for(web.aclose(), 5))
os._exit(0)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_forked_child_can_close_the_client_without_harm_to_its_parent(serve):
    url = serve(replies(body="text", content_type="text/plain")).url
    assert subprocess.check_output([sys.executable, "-c", FORKING, url], text=True, timeout=60) == "0 text\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs pthread_kill")
def test_ctrl_c_in_a_blocking_stream_ends_its_search_quietly(serve, caplog):
    engine, main = Hanging(), threading.get_ident()
    interrupt = threading.Thread(
        target=lambda: engine.arrived.wait(20) and signal.pthread_kill(main, signal.SIGINT)
    )
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with SyncClient(settings(serve(engine))) as web:
            interrupt.start()
            with pytest.raises(KeyboardInterrupt):
                list(web.stream("heron"))
            assert engine.dropped.wait(20)
    finally:
        interrupt.join()
        signal.signal(signal.SIGINT, before)
    gc.collect()
    assert not caplog.records


def test_a_dict_in_place_of_settings_is_pointed_to_from_dict():
    with pytest.raises(TypeError, match=r"Settings\.from_dict"):
        SyncClient({"plan": "searxng"})


def test_a_plain_with_names_the_two_right_ways():
    with pytest.raises(TypeError, match=r"async with Client.*with SyncClient"), Client():
        pass
