"""Time and tokens from a question to its answer, beside what a user would otherwise assemble."""

import asyncio
import contextlib
import functools
import html
import itertools
import json
import math
import random
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from statistics import fmean, median
from time import perf_counter
from typing import Any, NamedTuple

import psutil
from markdown_it import MarkdownIt

from bench import agent, targets
from bench.agent import PAGE_CHARS, letters, tokens
from bench.load import percentile
from bench.peers import installed
from bench.processes import CALLERS, ask, child
from bench.results import Figure, Options, Result, Skipped, Table, distribution
from bench.scenarios import passages
from bench.scenarios.passages import Question
from bench.web.server import Web, simulated
from bench.web.sites import File, Site, oracle_ms, page, page_name

OURS, TRAFILATURA, REFERENCE = "Outrider", "ddgs + trafilatura", "ddgs + MCP fetch"
WARMED = "Outrider, warmed"
_ADVISED = 10
_PAGES_AT_ONCE = {OURS: (3, _ADVISED), WARMED: (_ADVISED,), TRAFILATURA: (3, 6, 10), REFERENCE: (3, 6, 10)}
# By the name shown: who it is, and how many pages it reads at once.
CONTENDERS = {f"{name}, {pages}": (name, pages) for name, each in _PAGES_AT_ONCE.items() for pages in each}
TIMEOUT_S = 3
# Turns under way at one time, each with processes of its own.
LANES = 4

_ENGINE, _PAGES = Site(median_ms=250), Site(median_ms=400, sigma=0.7)
WEBS = {
    "healthy": (_ENGINE, _PAGES),
    "sick": (replace(_ENGINE, hangs=0.05, captchas=0.1), replace(_PAGES, hangs=0.05, refusals=0.15)),
}


class Text(NamedTuple):
    words: str
    # A whole page may be read in pieces. Any other reply is paid for in full.
    is_page: bool = False


# Yields what each round of calls returns, for as long as the model asks for more.
Rounds = AsyncIterator[list[Text]]


class Turn(NamedTuple):
    ms: float
    rounds: list[list[Text]]
    found: bool


def measure(options: Options) -> Result:
    if not options.peers:
        raise Skipped("needs --peers")
    agent.require()
    every = [each for name in passages.ENGLISH for each in passages.questions(name)]
    asked = [each for each in every if each.held_out][: 2 if options.quick else None]
    python = str(installed.python_for("assembled"))
    files = dict(pair for question in asked for pair in pages_of(question, every))
    sites = {}
    for state, (engine, pages) in WEBS.items():
        sites[state] = replace(pages, files=files)
        sites |= {f"{state}_{n}": replace(engine, seed=n, links_to=state) for n in range(3)}
    with simulated(sites) as web:
        psutil.cpu_percent()
        turns = asyncio.run(_run(web, python, asked, 1 if options.quick else LANES))
        busy = psutil.cpu_percent()
    table = {f"{state}: {name}": _row(own) for (state, name), own in turns.items()}
    plots = []
    for state in WEBS:
        table[f"{state}: oracle"] = _oracle(sites, state, asked)
        times = {name: [turn.ms for _, turn in turns[state, name]] for name in CONTENDERS}
        plots.append(replace(distribution(times), title=f"Time to the answer, {state}"))
    return Result(
        f"{len(asked)} public questions that were kept out of tuning, on real text in a made-up template. "
        "Two of ten hits have the answer. No snippet shows which, so the peers read in rank order. "
        "A row's number is the pages that it reads at once. A script plays "
        "the model, and takes no time. Tokens are by o200k_base, with whole pages read "
        f"{PAGE_CHARS:,} characters at a time up to the answer; the last column reads them to the end. "
        f"The peers are warmed. The targets are for '{OURS}, {_ADVISED}', a new process for each question, "
        "whose start is not timed. "
        f"Cores were {busy:.0f}% busy.",
        dict(sorted(table.items())),
        [figure for state in WEBS for figure in _figures(table, state)],
        plots,
    )


def pages_of(question: Question, every: Sequence[Question]) -> Iterator[tuple[str, File]]:
    """The question's own page at two ranks, and others of its set at the rest."""
    luck = random.Random(question.query)
    right = _right_ranks(luck)
    others = [*dict.fromkeys(e.page for e in every if e.group == question.group and e.page != question.page)]
    luck.shuffle(others)
    for rank, other in zip(range(Site.rows), itertools.cycle(others)):
        yield page_name(question.query, rank), _as_html(question.page if rank in right else other)


def _right_ranks(luck: random.Random) -> set[int]:
    """Two of them, likelier near the top."""
    ranks, right = range(Site.rows), set[int]()
    while len(right) < 2:
        right.update(luck.choices(ranks, [1 / (rank + 1) for rank in ranks]))
    return right


def _oracle(sites: dict[str, Site], state: str, questions: Sequence[Question]) -> dict[str, float]:
    """The quickest good engine, and then the quicker page with the answer. Failures are left out."""
    times = [
        oracle_ms([sites[name] for name in _engines(state)], query)
        + min(
            oracle_ms([sites[state]], page_name(query, rank)) for rank in _right_ranks(random.Random(query))
        )
        for query in (question.query for question in questions)
    ]
    found = [ms for ms in times if ms < math.inf]
    return {
        "found %": 100 * len(found) / len(times),
        "p50 ms": percentile(found, 50),
        "p95 ms": percentile(found, 95),
    }


async def play(rounds: Rounds, question: Question) -> Turn:
    """The model: it asks for more until it sees the answer, or there is no more."""
    started, seen = perf_counter(), []
    async with contextlib.aclosing(rounds):
        async for texts in rounds:
            seen.append(texts)
            ms = 1000 * (perf_counter() - started)
            if any(_answers(text.words, question) for text in texts):
                return Turn(ms, seen, True)
    return Turn(1000 * (perf_counter() - started), seen, False)


def pieces_read(turn: Turn, question: Question) -> Iterator[str]:
    """The least that the model could have read, going through pages in their order, each from its top."""
    for texts in turn.rounds:
        yield from (text.words for text in texts if not text.is_page)
        for words in (text.words for text in texts if text.is_page):
            for start in range(0, len(words), PAGE_CHARS):
                yield words[start : start + PAGE_CHARS]
                if _answers(words[: start + PAGE_CHARS], question):
                    return


def _answers(words: str, question: Question) -> bool:
    seen = letters(words).lower()
    return any(letters(answer).lower() in seen for answer in question.answers)


@functools.cache
def _as_html(markdown: str) -> File:
    title = html.escape(markdown.partition("\n")[0].strip("# ")[:80])
    return File(page(title, MarkdownIt("js-default").render(markdown)).encode())


def _row(turns: Sequence[tuple[Question, Turn]]) -> dict[str, float]:
    """A turn that never finds its answer counts in full."""
    times = [turn.ms for _, turn in turns]
    read = [sum(map(tokens, pieces_read(turn, question))) for question, turn in turns]
    whole = (sum(tokens(text.words) for texts in turn.rounds for text in texts) for _, turn in turns)
    return {
        "found %": 100 * fmean(turn.found for _, turn in turns),
        "p50 ms": percentile(times, 50),
        "p95 ms": percentile(times, 95),
        "rounds": fmean(len(turn.rounds) for _, turn in turns),
        "median tokens": median(read),
        "mean tokens": fmean(read),
        "mean, whole": fmean(whole),
    }


def _figures(table: Table, state: str) -> list[Figure]:
    peers = [shown for shown, (name, _) in CONTENDERS.items() if name in (TRAFILATURA, REFERENCE)]

    def ratio(column: str, best: Callable[..., float] = min, ours: str = OURS) -> float:
        """The peers have their best row for each column, and we the one that our description advises."""
        return table[f"{state}: {ours}, {_ADVISED}"][column] / best(
            table[f"{state}: {shown}"][column] for shown in peers
        )

    time, cost, found = targets.ANSWER[state]
    return [
        time.figure(ratio("p95 ms")),
        cost.figure(ratio("mean tokens")),
        found.figure(ratio("found %", max)),
        Figure(f"Warmed p95 over the best peer's, {state} web", ratio("p95 ms", ours=WARMED), "lower"),
        Figure(f"Mean tokens over the best peer's whole pages, {state} web", ratio("mean, whole"), "lower"),
    ]


async def _run(
    web: Web, python: str, questions: Sequence[Question], lanes: int
) -> dict[tuple[str, str], list[tuple[Question, Turn]]]:
    """The contenders take turns on each question, so that all meet the same load."""
    turns: dict[tuple[str, str], list[tuple[Question, Turn]]] = defaultdict(list)
    jobs = itertools.product(questions, WEBS, CONTENDERS)
    ready = asyncio.Barrier(lanes)

    async def lane() -> None:
        async with _peers(web, python) as peers, contextlib.AsyncExitStack() as stack:
            warmed = {state: await stack.enter_async_context(_server(web, state)) for state in WEBS}
            for client in warmed.values():
                await client.call_tool("web_search", {"query": "warm up", "content": 1})
            await ready.wait()
            for question, state, shown in jobs:
                own, (name, pages) = turns[state, shown], CONTENDERS[shown]
                if name not in (OURS, WARMED):
                    own.append((question, await play(peers[state](name, question.query, pages), question)))
                    continue
                async with _server(web, state) if name == OURS else nullcontext(warmed[state]) as client:
                    rounds = _outrider(client, question.query, pages)
                    own.append((question, await play(rounds, question)))

    async with asyncio.TaskGroup() as group:
        for _ in range(lanes):
            group.create_task(lane())
    return turns


def _server(web: Web, state: str) -> AbstractAsyncContextManager[Any]:
    engines = _engines(state)
    settings = {"OUTRIDER_PLAN": ",".join(engines), "OUTRIDER_FETCH__ALLOW": "127.0.0.1"}
    return agent.connected(agent.OUTRIDER_MCP, web.variables(*engines) | settings)


async def _outrider(client: Any, query: str, content: int) -> Rounds:
    """Then the pages that its hint names, the unread hits with the query, and at last all the rest."""

    async def fetch(**arguments: Any) -> Any:
        return await client.call_tool("web_fetch", {**arguments, "deadline_ms": 1000 * TIMEOUT_S})

    async def whole(url: str) -> Text:
        got = await fetch(url=url, reuse=True, max_chars=1_000_000, links=False)
        return Text(got.content[0].text, is_page=True)

    found = await client.call_tool("web_search", {"query": query, "content": content})
    yield [Text(found.content[0].text)]
    hits = found.structured_content.get("results", [])
    hint = re.search(r"most text is from result (\d+)(?: and (\d+))?", found.structured_content["note"])
    named = [hits[int(number) - 1]["url"] for number in (hint.groups() if hint else ()) if number]
    for url in named:
        yield [await whole(url)]
    readable = {hit["url"] for hit in hits if "content" in hit}
    # A page that refused is not asked for again, and the peers' script does not either.
    refused = {hit["url"] for hit in hits if hit.get("content_error", "").startswith("http_error")}
    for urls in _batches([hit["url"] for hit in hits if hit["url"] not in readable | refused], content):
        got = await fetch(urls=urls, query=query)
        yield [Text(got.content[0].text)]
        readable |= {each["url"] for each in got.structured_content["pages"] if each.get("status") == 200}
    for urls in _batches([hit["url"] for hit in hits if hit["url"] in readable - {*named}], content):
        yield await asyncio.gather(*map(whole, urls))


@contextlib.asynccontextmanager
async def _peers(web: Web, python: str) -> AsyncIterator[dict[str, Callable[[str, str, int], Rounds]]]:
    """Their processes last, and are warmed."""

    async def send(process: Any, message: object) -> Any:
        return json.loads(await asyncio.to_thread(ask, process, json.dumps(message)))

    async def fetch(url: str) -> str:
        return (await server.call_tool("fetch", {"url": url, "max_length": 999_999})).content[0].text

    async def turn(process: Any, name: str, query: str, at_once: int) -> Rounds:
        hits = await send(process, query)
        yield [Text("\n\n".join(f"{hit['title']}\n{hit['href']}\n{hit['body']}" for hit in hits))]
        for urls in _batches([hit["href"] for hit in hits], at_once):
            pages = await (send(process, urls) if name == TRAFILATURA else asyncio.gather(*map(fetch, urls)))
            yield [Text(words, is_page=True) for words in pages]

    async with contextlib.AsyncExitStack() as stack:
        command = [python, CALLERS / "reference_fetch.py", str(TIMEOUT_S)]
        # Where it finds Node, it installs packages and then starts a process for each page.
        server = await stack.enter_async_context(agent.connected(command, {"PATH": ""}))
        sample = f"{web.urls['healthy']}/page?q=warm"
        await fetch(sample)
        peers = {}
        for state in WEBS:
            urls = [web.urls[engine] for engine in _engines(state)]
            process = stack.enter_context(child([python, CALLERS / "assembled.py", str(TIMEOUT_S), *urls]))
            await send(process, "warm up")
            await send(process, [sample])
            peers[state] = functools.partial(turn, process)
        yield peers


def _engines(state: str) -> list[str]:
    return [f"{state}_{number}" for number in range(3)]


def _batches(urls: list[str], size: int) -> list[list[str]]:
    return [urls[start : start + size] for start in range(0, len(urls), size)]
