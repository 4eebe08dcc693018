"""Random documents, whose every sentence, link, code span, item and line can be told apart."""

import itertools
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from outrider.extract import markdown
from outrider.extract.document import Document, Heading
from outrider.extract.sections import Sections
from outrider.passages import Query, select
from outrider.passages.places import Places

WORDS = ["heron", "nest", "lake", "reed", "count", "spring", "water", "alder", "ring", "hide"]


class Writer:
    def __init__(self, seed):
        self.luck, self.ids = random.Random(seed), itertools.count()
        # Each list's items, and each listing's lines.
        self.runs = []

    def sentence(self):
        n, luck = next(self.ids), self.luck
        extras = [f"[a link. To {n}](http://b.test/{n})", f"`span. Of {n}`", "", ""]
        words = [*luck.choices(WORDS, k=luck.choice([3, 9, 9, 70])), luck.choice(extras)]
        luck.shuffle(words)
        return " ".join(filter(None, [f"Open{n}x", *words, f"close{n}x."]))

    def paragraph(self):
        return " ".join(self.sentence() for _ in range(self.luck.choice([1, 2, 8])))

    def run(self, line):
        self.runs.append([f"part{next(self.ids)}x" for _ in range(self.luck.choice([2, 5, 40]))])
        return "\n".join(line.format(name, self.luck.choice(WORDS)) for name in self.runs[-1])

    def block(self):
        return self.luck.choice(
            [
                self.paragraph,
                self.paragraph,
                lambda: f"{'#' * self.luck.randint(1, 3)} {self.luck.choice(WORDS)} {next(self.ids)}",
                lambda: f"{self.sentence()[:-1]}:\n\n{self.run('- {} is about {}')}",
                lambda: f"```\n{self.run('{}({})')}\n```",
                lambda: f"| Name | Use |\n| --- | --- |\n{self.run('| {} | {} |')}",
                lambda: f"term{next(self.ids)}\n: {self.paragraph()}\n\n  {self.paragraph()}",
            ]
        )()


@pytest.mark.parametrize("seed", range(150))
def test_nothing_is_cut_without_a_mark_and_every_link_fetches_its_passage(seed):
    writer = Writer(seed)
    luck = writer.luck
    texts = [
        "\n\n".join(writer.block() for _ in range(luck.randint(1, 25))) for _ in range(luck.randint(1, 3))
    ]
    documents = [markdown.read(text)._replace(url="http://a.test/") for text in texts]
    budget, query = luck.choice([1, 20, 80, 300, 1000, 4400]), " ".join(luck.sample(WORDS, 2))
    selections = select(documents, query, budget, fill=luck.random() < 0.3, links=True).selections
    assert sum(len(each.content) for each in selections) <= budget
    for document, selection in zip(documents, selections, strict=True):
        for passage in selection.passages:
            text = passage.text
            assert text in selection.content
            for run in re.split("…", text)[:1] if "…" not in text else ():
                assert re.findall(r"Open(\d+)x", run) == re.findall(r"close(\d+)x", run)
            for n in set(re.findall(r"Open(\d+)x", text)) - set(re.findall(r"close(\d+)x", text)):
                assert re.search(rf"Open{n}x(?:(?!Open)[^\n])*…", text)
            for n in set(re.findall(r"close(\d+)x", text)) - set(re.findall(r"Open(\d+)x", text)):
                assert re.search(rf"…(?:(?!close)[^\n])*close{n}x", text)
            assert (
                text.count("[a link") == len(re.findall(r"\]\(http://b.test/\d+\)", text)) or "[" not in text
            )
            assert text.replace("```", "").count("`") % 2 == 0
            for run in writer.runs:
                if 0 < sum(name in text for name in run) < len(run):
                    assert "…" in text
            if "#" in passage.url:
                start, end = Places(Sections(document)).named(passage.url.partition("#")[2])
                assert all(
                    name in document.text[start:end] for name in re.findall(r"(?:part|close)\d+x", text)
                )


PIECES = [
    "a",
    "b ",
    "heron ",
    "鷺",
    "。",
    ". ",
    "\n",
    "\n\n",
    "# ",
    "```\n",
    "| ",
    "| --- |\n",
    ": ",
    "  ",
    "- ",
    "> ",
    "x" * 45,
    "[",
    "](u)",
]


@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=80).map("".join), min_size=1, max_size=3),
    st.text("ab 鷺(*-_#", max_size=6) | st.just("heron"),
    st.integers(1, 400),
    st.booleans(),
    st.lists(st.integers(0, 500), max_size=4),
    st.integers(0, 20),
    st.sampled_from(["text/markdown", "text/plain", "text/csv"]),
)
def test_any_text_keeps_to_its_budget(texts, query, budget, fill, marks, start, kind):
    documents = [
        Document(
            text,
            [Heading("b", 2, at) for at in sorted(marks) if at < len(text)],
            content_type=kind,
            is_markdown="markdown" in kind,
        )
        for text in texts
    ]
    selections = select(documents, Query(query, start=0 if fill else start), budget, fill=fill).selections
    assert sum(len(selection.content) for selection in selections) <= budget
    assert [each.searched_to for each in selections] == list(map(len, texts))
