"""How often one MCP call gives a complete answer, and what that costs."""

import asyncio
import json
import re
from statistics import fmean
from typing import Any, NamedTuple

from bench import agent, targets, tasks
from bench.results import Options, Result, Table
from bench.tasks import KINDS, Manual, Task
from bench.web.server import simulated
from bench.web.sites import File, Site

WAYS = ("search", "fetch")
# A passage's link has a line to itself.
_CITATION = re.compile(r"(?m)^(http\S+#\S+)(?: \(.*\))?$")


class Reply(NamedTuple):
    task: Task
    way: str
    text: str
    is_cited: bool

    @property
    def missing(self) -> str:
        found = re.match(r"\[[^\n]*?Not found on [^:]*: (.*)\. What follows", self.text)
        return found[1] if found else ""


def _manual_sites(asked: list[Task], manuals: dict[str, Manual]) -> dict[str, Site]:
    """Each manual, with the pages that the tasks' hits name."""
    pages = {(task.site, hit["page"]) for task in asked for hit in task.hits}
    return {
        name: Site(
            files={
                f"/{page}": File((manual.folder / page).read_bytes(), "text/html")
                for site, page in pages
                if site == name
            }
        )
        for name, manual in manuals.items()
    }


def _engine_site(asked: list[Task], urls: dict[str, str]) -> Site:
    """A SearXNG that gives each task's hits."""

    def reply(task: Task) -> File:
        rows = [
            {"url": f"{urls[task.site]}/{hit['page']}", "title": hit["title"], "content": hit["snippet"]}
            for hit in task.hits
        ]
        return File(json.dumps({"results": rows}).encode(), "application/json")

    return Site(files={task.query: reply(task) for task in asked})


def replies(options: Options) -> list[Reply]:
    agent.require()
    asked, manuals = tasks.load(options)

    async def ask(variables: dict[str, str], urls: dict[str, str]) -> list[Reply]:
        async with agent.connected(agent.OUTRIDER_MCP, variables) as client:

            async def call(tool: str, **arguments: Any) -> str:
                return (await client.call_tool(tool, arguments)).content[0].text

            async def judged(task: Task, way: str, text: str) -> Reply:
                links = _CITATION.findall(text) if task.must and task.is_answered_by(text) else []
                cited = [await call("web_fetch", url=url, reuse=True) for url in links]
                return Reply(task, way, text, bool(cited) and task.is_answered_by("".join(cited)))

            found = []
            for task in asked:
                found.append(
                    await judged(task, "search", await call("web_search", query=task.query, content=10))
                )
                url = f"{urls[task.site]}/{task.page}"
                found.append(await judged(task, "fetch", await call("web_fetch", url=url, query=task.query)))
            return found

    with (
        simulated(_manual_sites(asked, manuals)) as web,
        simulated({"engine": _engine_site(asked, web.urls)}) as engine,
    ):
        variables = engine.variables("engine") | {
            "OUTRIDER_PLAN": "engine",
            "OUTRIDER_FETCH__ALLOW": "127.0.0.1",
        }
        return asyncio.run(ask(variables, web.urls))


def measure(options: Options) -> Result:
    return summary(replies(options))


def summary(every: list[Reply]) -> Result:
    answerable = [each for each in every if each.task.must]
    groups = {
        "All": answerable,
        **{kind: [each for each in answerable if each.task.kind == kind] for kind in KINDS},
    }
    groups["Paraphrases"] = [each for each in answerable if each.task.paraphrase]
    groups["The others"] = [each for each in answerable if not each.task.paraphrase]
    table: Table = {}
    for name, group in groups.items():
        for way in WAYS if group else ():
            own = [each for each in group if each.way == way]
            row = table.setdefault(f"{name} ({len(own)})", {})
            row[f"{way}, complete %"] = 100 * fmean(each.task.is_answered_by(each.text) for each in own)
            row[f"{way}, tokens"] = fmean(len(each.text) / 4 for each in own)
    overall, figures = next(iter(table.values())), []
    for way in WAYS:
        complete = [
            each.is_cited for each in answerable if each.way == way and each.task.is_answered_by(each.text)
        ]
        absent = [
            each.task.term.lower() in each.missing.lower()
            for each in every
            if each.way == way and each.task.term
        ]
        quiet = [not each.missing for each in groups["The others"] if each.way == way]
        shares = (100 * fmean(each) if each else None for each in (complete, absent, quiet))
        values = overall[f"{way}, complete %"], overall[f"{way}, tokens"], *shares
        pairs = zip(targets.COMPLETE[way], values, strict=True)
        figures += (target.figure(value) for target, value in pairs if value is not None)
    return Result(
        "One call for each task through the official MCP client, at default settings: a search with "
        "content=10, and a fetch of the right page with `query`. A token is four characters of the reply. "
        "An answer is cited if fetching the passages' links gives all of it again.",
        table,
        figures,
    )
