"""Time opening the page's statistics with 5,000 stored games, against 500."""

import json
from argparse import ArgumentParser
from contextlib import ExitStack, closing
from dataclasses import replace

from cribbage.arena.match import ratio
from cribbage.engine.fields import as_whole
from cribbage.site.export import get_site
from cribbage.table.save import write_save

from ._browser import Visitor, served
from ._games import interval, played

_SIZES = (500, 5000)
_DIFFERENT_GAMES = 50
_STORE = """{
  const [{name}] = (await indexedDB.databases()).filter(({name}) => name.endsWith("history"));
  const database = await new Promise((done) => indexedDB.open(name).onsuccess = ({target}) => done(target.result));
  const games = database.transaction("games", "readwrite").objectStore("games");
  for (const game of %s) games.add(game);
  await new Promise((done) => games.transaction.oncomplete = done);
  database.close();
}"""
_OPEN = """{
  const began = performance.now();
  document.querySelector("[data-open=statistics]").click();
  await new Promise((done) => new MutationObserver(() => document.querySelector(%r) && done())
    .observe(document.body, {subtree: true, childList: true}));
  return performance.now() - began;
}"""
_FIGURES = "[data-figure=games]"
_GRADED = "[data-coach=costs]:has(.chart):not(:has(progress))"


def _fill(visitor: Visitor, url: str, size: int) -> float:
    """Store games as an import does, and give the milliseconds until the statistics first show them."""
    saves = [played("normal", "easy", f"stored/{n}") for n in range(_DIFFERENT_GAMES)]
    games = [{"id": str(n), "save": write_save(replace(saves[n % len(saves)], id=str(n)))} for n in range(size)]
    visitor.visit(url)
    visitor.value(_OPEN % "[data-coach=empty]")
    visitor.value(_STORE % json.dumps(games))
    visitor.visit(url)
    first = float(visitor.value(_OPEN % _FIGURES))
    assert visitor.value(f"document.querySelector('{_FIGURES} dd').textContent") == f"{size:,}"
    visitor.visit(url)
    visitor.value(_OPEN % _GRADED)
    return first


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks statistics", description=__doc__)
    parser.add_argument("--pairs", type=int, default=15, help="visits to each history, in turns (default 15)")
    pairs = as_whole(parser.parse_args(args).pairs, "--pairs", 2, 1000)
    site = get_site()
    with ExitStack() as stack:
        visitor = stack.enter_context(closing(Visitor()))
        urls = {size: stack.enter_context(served(site)) + "?lang=en" for size in _SIZES}
        for size, url in urls.items():
            print(f"Adding up {size:,} new games, once: {_fill(visitor, url, size) / 1000:.1f} s", flush=True)
        times: dict[int, list[float]] = {size: [] for size in _SIZES}
        for turn in range(pairs):
            for size in sorted(_SIZES, reverse=turn % 2 == 1):
                visitor.visit(urls[size])
                times[size].append(visitor.value(_OPEN % _FIGURES))
    few, many = times.values()
    print("Opening after a reload:", ", ".join(f"{sum(ms) / pairs:.0f} ms at {size:,}" for size, ms in times.items()))
    print(f"Ratio: {interval(ratio(many, few))}")
