"""pytest-benchmark cases: `uv run pytest bench`. Every round gets links that it has never seen."""

import pytest

from bench.scenarios import parsing, rows
from outrider.search.fusion import fuse
from outrider.search.urls import page_key

sizes = pytest.mark.parametrize("size", rows.SIZES)


def on_fresh_rows(benchmark, size, work, prepare=lambda lists: lists):
    benchmark.extra_info["rows"] = size
    rounds = min(max(30_000 // size, 3), 100)
    return benchmark.pedantic(work, setup=lambda: ((prepare(rows.generate(size)),), {}), rounds=rounds)


@sizes
def test_normalise(benchmark, size):
    keys = on_fresh_rows(benchmark, size, lambda lists: [page_key(row.url) for each in lists for row in each])
    assert len(set(keys)) == size * 11 // 15


@sizes
def test_dedup(benchmark, size):
    assert sum(len(answer.pages) for answer in on_fresh_rows(benchmark, size, rows.dedup)) == size


@sizes
def test_fuse(benchmark, size):
    hits = on_fresh_rows(benchmark, size, lambda answers: fuse(answers, rows.LIMIT), prepare=rows.dedup)
    assert hits[0].engines == list(rows.ENGINES)


@sizes
def test_normalise_dedup_and_fuse(benchmark, size):
    assert len(on_fresh_rows(benchmark, size, rows.merge)) == min(rows.LIMIT, size * 11 // 15)


@pytest.mark.parametrize("name", parsing.cases())
def test_parse(benchmark, name):
    assert len(benchmark.pedantic(parsing.cases()[name].parse, rounds=100, warmup_rounds=1).rows) >= 9
