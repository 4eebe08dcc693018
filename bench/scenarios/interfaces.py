"""Each operation through each interface, small and ten times larger, beside its floor."""

import contextlib
import functools
import http.client
import itertools
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

import orjson

from bench.peers.callers.gateway import TOKEN
from bench.processes import CALLERS, ask, child, url_of
from bench.results import Figure, Options, Result, Table
from bench.web.server import simulated
from bench.web.sites import LAST_WORDS, PROSE, File, Site
from tests.support import site_replies
from tests.support.known_sites import Sites, certified
from tests.support.pages import pdf

Fields = dict[str, Any]
# Gives the seconds that a request took, and its reply.
Caller = Callable[[str, Fields], tuple[float, bytes]]

SEARCH, CONTENT, FETCH, QUERY, BATCH, PDF, FOLLOW, MAP, READER = OPERATIONS = (
    *("search", "search with content"),
    *("fetch", "fetch with a query", "batch", "PDF"),
    *("follow", "map", "site reader"),
)
_OUTRIDER = [sys.executable, "-m", "outrider"]
_OPERATOR = [sys.executable, CALLERS / "operations.py"]
_WHOLE = {"max_chars": 1_000_000}
_numbers = itertools.count()


class Interface(NamedTuple):
    call: Caller
    floor: Caller
    operations: tuple[str, ...] = OPERATIONS
    starts_a_process: bool = False


def measure(options: Options) -> Result:
    warm, cold = (1, 1) if options.quick else (15, 3)
    table: Table = defaultdict(dict)
    for label, scale in [("small", 1), ("large", 10)][: 1 if options.quick else None]:
        for name, (ours, floor) in _quickest(scale, warm, cold).items():
            table[name] |= {f"{label} ms": ours, f"{label} floor": floor, f"{label} ratio": ours / floor}
    worst = max(value for row in table.values() for column, value in row.items() if column.endswith("ratio"))
    return Result(
        f"The quickest of {warm} calls, or of {cold} new processes. Sites answer at once, and nothing is "
        "cached. Small is 5 hits, pages of 20 kB, a batch of 2, a PDF of 5 pages, follow=2, a map of 500 "
        "pages, or a GitHub issue with 25 comments. Large is ten times that. "
        "The floor downloads and takes plain text, behind the same kind of interface. For follow and a map, "
        "it also lists the addresses in the front page and the sitemap.",
        dict(table),
        [Figure("Worst time over its floor", worst, "lower", 1)],
    )


def _quickest(scale: int, warm: int, cold: int) -> dict[str, tuple[float, float]]:
    """Each interface's milliseconds for each operation, and its floor's. The two take turns."""
    sites = {
        "a": Site(rows=5 * scale, links_to="pages"),
        "pages": Site(page_kilobytes=20 * scale, files={"/paper": _pdf(5 * scale)}),
        "small pages": Site(),
        "manual": Site(manual_pages=500 * scale),
    }

    def timed(call: Caller, operation: str) -> float:
        fields, sign, count = _request(operation, scale, web.urls)
        web.counts()
        seconds, reply = call(operation, fields)
        # A walk that stopped early would have done less than its floor.
        if reply.count(sign.encode()) < count or web.counts()["manual"]["ok"] < fields.get("follow", 0):
            raise RuntimeError(f"{operation}: not a whole reply: {reply[:300]!r}")
        return 1000 * seconds

    found = {}
    with simulated(sites) as web, _github(25 * scale) as proxied:
        settings = {"PLAN": "a", "FETCH__ALLOW": "127.0.0.1", "TOKEN": TOKEN}
        variables = web.variables("a") | {f"OUTRIDER_{name}": value for name, value in settings.items()}
        with _interfaces(variables) as direct, _interfaces(variables | proxied) as behind_proxy:
            for name in direct:
                for operation in direct[name].operations:
                    interface = (behind_proxy if operation == READER else direct)[name]
                    # The first call of a process that lasts is a warm-up.
                    rounds, uncounted = (cold, 0) if interface.starts_a_process else (warm, 1)
                    times: tuple[list[float], list[float]] = [], []
                    for number in range(uncounted + rounds):
                        for side in random.Random(number).sample((0, 1), 2):
                            times[side].append(timed((interface.call, interface.floor)[side], operation))
                    found[f"{name}: {operation}"] = min(times[0][uncounted:]), min(times[1][uncounted:])
    return found


@contextlib.contextmanager
def _github(count: int) -> Iterator[dict[str, str]]:
    """A stand-in whose every issue has so many comments. It gives the variables that lead to it."""
    comments = site_replies.paged([site_replies.comment(n + 1, PROSE * 5) for n in range(count)])

    def reply(request: Any) -> Any:
        if (last := request.path.rpartition("/")[2]) == "comments":
            return comments(request)
        return site_replies.issue_page(range(1, 16), count, number=int(last))(request)

    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(Sites(*certified(Path(folder)))) as sites,
    ):
        sites.otherwise = reply
        yield sites.variables


def _pdf(pages: int) -> File:
    full = b"BT /F1 10 Tf 14 TL 72 720 Td %s ET" % (b"(%s) ' " % PROSE.encode() * 40)
    return File(pdf(*[full] * (pages - 1), LAST_WORDS), "application/pdf")


def _request(operation: str, scale: int, urls: dict[str, str]) -> tuple[Fields, str, int]:
    """Fields never sent before, and words that a whole reply has so many times."""
    n = next(_numbers)
    query, url = f"heron nests {n}", f"{urls['pages']}/page?q={n}"
    batch = [f"{urls['small pages']}/page?q={n}-{each}" for each in range(2 * scale)]
    front = f"{urls['manual']}/manual{n}/index.html"
    return {
        SEARCH: ({"query": query, "limit": 5 * scale, **_WHOLE}, "of a long series", 5 * scale),
        CONTENT: ({"query": query, "limit": 5, "content": 3}, LAST_WORDS, 3),
        FETCH: ({"url": url, **_WHOLE}, LAST_WORDS, 1),
        QUERY: ({"url": url, "query": query, "max_chars": 3000}, LAST_WORDS, 1),
        BATCH: ({"urls": batch, **_WHOLE}, LAST_WORDS, len(batch)),
        PDF: ({"url": f"{urls['pages']}/paper?n={n}", **_WHOLE}, LAST_WORDS, 1),
        # No page has the last word, so the walk does not stop early.
        FOLLOW: ({"url": front, "query": "heron nests osprey", "follow": 2 * scale}, LAST_WORDS, 1),
        MAP: ({"url": front, "limit": 500 * scale}, "/part-", 500 * scale - 1),
        READER: (
            {"url": f"https://{site_replies.REPO}/issues/{n + 1}", **_WHOLE},
            PROSE * 4,
            25 * scale - 15,
        ),
    }[operation]


@contextlib.contextmanager
def _interfaces(variables: dict[str, str]) -> Iterator[dict[str, Interface]]:
    with contextlib.ExitStack() as stack:

        def start(*command: Any) -> subprocess.Popen[bytes]:
            return stack.enter_context(child(command, variables))

        def connect(server: subprocess.Popen[bytes]) -> http.client.HTTPConnection:
            address = url_of(server).removeprefix("http://")
            return stack.enter_context(contextlib.closing(http.client.HTTPConnection(address, timeout=60)))

        def inside(name: str) -> Caller:
            return functools.partial(_inside, start(*_OPERATOR, name))

        def anew(name: str) -> Caller:
            return functools.partial(_first_reply, variables, name)

        bare, server = inside("bare"), connect(start(*_OUTRIDER, "serve", "--port", "0"))
        proxy = connect(
            start(sys.executable, CALLERS / "bare_operations.py", variables["OUTRIDER_ENGINES__A__URL"])
        )

        def served(dialect: Callable[[str, Fields], tuple[str, Fields]], *operations: str) -> Interface:
            ours, floor = functools.partial(_post, server, dialect), functools.partial(_post, proxy, _native)
            return Interface(ours, floor, operations or OPERATIONS)

        mcp, piped = start(*_OUTRIDER, "mcp"), start(*_OPERATOR, "bare")
        ask(mcp, orjson.dumps(_rpc("initialize", _HELLO)).decode())
        yield {
            "library": Interface(inside("library"), bare),
            "SyncClient": Interface(inside("blocking"), bare),
            "command": Interface(functools.partial(_command, variables), anew("bare"), starts_a_process=True),
            "MCP, stdio": Interface(
                lambda operation, fields: _piped(mcp, _mcp(operation, fields)[1]),
                lambda _, fields: _piped(piped, fields),
                _without(MAP),
            ),
            "MCP, HTTP": served(_mcp, *_without(MAP)),
            "HTTP": served(_native),
            "SearXNG": served(_searxng, SEARCH),
            "Tavily": served(_tavily, *_without(FOLLOW)),
            "Firecrawl": served(_firecrawl, SEARCH, CONTENT, FETCH, PDF, MAP, READER),
            "Open WebUI": served(_open_webui, SEARCH, FETCH, BATCH, PDF, READER),
            "Lambda, warm": Interface(inside("function"), bare),
            "Lambda, cold": Interface(anew("function"), anew("bare"), starts_a_process=True),
        }


def _without(operation: str) -> tuple[str, ...]:
    return tuple(each for each in OPERATIONS if each != operation)


def _piped(process: subprocess.Popen[bytes], message: Fields) -> tuple[float, bytes]:
    started, reply = perf_counter(), ask(process, orjson.dumps(message).decode())
    return perf_counter() - started, reply


def _inside(process: subprocess.Popen[bytes], _: str, fields: Fields) -> tuple[float, bytes]:
    seconds, reply = _piped(process, fields)[1].split(b" ", 1)
    return float(seconds), reply


def _first_reply(variables: dict[str, str], name: str, _: str, fields: Fields) -> tuple[float, bytes]:
    started = perf_counter()
    with child([*_OPERATOR, name], variables) as process:
        reply = _piped(process, fields)[1]
        return perf_counter() - started, reply


def _command(variables: dict[str, str], operation: str, fields: Fields) -> tuple[float, bytes]:
    """Until it exits, as its caller waits for that."""
    flags, verb = dict(fields), _verb(operation)
    subjects = flags.pop("urls", None) or [flags.pop("query" if verb == "search" else "url")]
    options = [f"--{name.replace('_', '-')}={value}" for name, value in flags.items()]
    started = perf_counter()
    with child([*_OUTRIDER, verb, "--json", *options, *subjects], variables) as process:
        reply = process.communicate()[0]
        return perf_counter() - started, reply


def _post(
    connection: http.client.HTTPConnection,
    dialect: Callable[[str, Fields], tuple[str, Fields]],
    operation: str,
    fields: Fields,
) -> tuple[float, bytes]:
    path, body = dialect(operation, fields)
    started = perf_counter()
    connection.request("POST", path, orjson.dumps(body), _HEADERS)
    reply = connection.getresponse().read()
    return perf_counter() - started, reply


_HEADERS = {"Content-Type": "application/json", "Authorization": f"Bearer {TOKEN}"}
_HELLO = {
    "protocolVersion": "2025-11-25",
    "capabilities": {},
    "clientInfo": {"name": "bench", "version": "1"},
}


def _verb(operation: str) -> str:
    return "search" if operation in (SEARCH, CONTENT) else "map" if operation == MAP else "fetch"


def _rpc(method: str, params: Fields) -> Fields:
    return {"jsonrpc": "2.0", "id": next(_numbers), "method": method, "params": params}


# Each dialect gives the path and the body that ask it for the same work.


def _native(operation: str, fields: Fields) -> tuple[str, Fields]:
    return f"/v1/{_verb(operation)}", fields


def _mcp(operation: str, fields: Fields) -> tuple[str, Fields]:
    return "/mcp", _rpc("tools/call", {"name": f"web_{_verb(operation)}", "arguments": fields})


def _searxng(_: str, fields: Fields) -> tuple[str, Fields]:
    return "/search", {"q": fields["query"], "limit": fields["limit"]}


def _tavily(operation: str, fields: Fields) -> tuple[str, Fields]:
    if operation == MAP:
        return "/tavily/map", fields
    if _verb(operation) == "fetch":
        return "/tavily/extract", {
            "urls": fields.get("urls") or [fields["url"]],
            "query": fields.get("query"),
        }
    count, with_pages = fields.get("content", fields["limit"]), operation == CONTENT
    return "/tavily/search", {
        "query": fields["query"],
        "max_results": count,
        "include_raw_content": with_pages,
    }


def _firecrawl(operation: str, fields: Fields) -> tuple[str, Fields]:
    if operation == MAP:
        return "/firecrawl/v2/map", fields
    if _verb(operation) == "fetch":
        return "/firecrawl/v2/scrape", {"url": fields["url"]}
    pages = (
        {"limit": fields["content"], "scrapeOptions": {"formats": ["markdown"]}}
        if operation == CONTENT
        else {}
    )
    return "/firecrawl/v2/search", {"query": fields["query"], "limit": fields["limit"], **pages}


def _open_webui(operation: str, fields: Fields) -> tuple[str, Fields]:
    if _verb(operation) == "fetch":
        return "/openwebui/load", {"urls": fields.get("urls") or [fields["url"]]}
    return "/openwebui/search", {"query": fields["query"], "count": fields["limit"]}
