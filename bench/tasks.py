"""Questions about real manuals, each with the texts that a complete answer must hold."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from bench import hits, needs
from bench.results import Options

KINDS = ("fact", "steps", "example", "list", "table", "caveat")
# Some converters keep a link's title too.
_LINK_TARGET = re.compile(r'\]\((?:\\[()]|[^\s)])*(?: "[^"]*")?\)')


class Task(NamedTuple):
    id: str
    kind: str
    query: str
    paraphrase: bool
    site: str
    page: str
    # Each has a `page`, a `title` and a `snippet`. If a file lists none, the manual is searched for them.
    hits: list[dict[str, str]]
    must: list[str]
    # For the kind `absent`: what the whole site lacks.
    term: str | None

    def is_answered_by(self, text: str) -> bool:
        found = letters(_LINK_TARGET.sub("", text))
        return all(letters(each) in found for each in self.must)


class Manual(NamedTuple):
    folder: Path
    front: str


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def load(options: Options) -> tuple[list[Task], dict[str, Manual]]:
    """The tasks, and their manuals by name. A quick run has a few tasks of one manual."""
    data = json.loads((options.tasks or needs.corpus("tasks") / "tasks.json").read_bytes())
    tasks = [
        Task(
            **{name: each.get(name) for name in Task._fields if name != "must"},
            must=[*(each.get("must") or ()), *(each.get("cell") or {}).values()],
        )
        for each in data["tasks"]
    ]
    if options.quick:
        tasks = [task for task in tasks if task.site == tasks[0].site][::3]
    sites = {task.site: data["sites"][task.site] for task in tasks}
    manuals = {
        name: Manual(
            needs.manual(options, site["root"].removeprefix("usr/share/"), site["package"]), site["front"]
        )
        for name, site in sites.items()
    }
    found = {}
    for name, manual in manuals.items():
        if lacking := [task for task in tasks if task.site == name and not task.hits]:
            lists = hits.search(manual.folder, [(task.query, task.page) for task in lacking])
            found |= {task.id: own for task, own in zip(lacking, lists, strict=True)}
    return [task._replace(hits=task.hits or found[task.id]) for task in tasks], manuals
