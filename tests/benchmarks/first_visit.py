"""Time a first visit until the first throw, on a slow connection, against unmodified Pyodide running one line."""

import statistics
import time
from argparse import ArgumentParser
from contextlib import closing

from cribbage.site.parts import Site

from ._browser import Visitor, ratio_of_pairs, read_pairs_and_sites, running
from ._network import SlowHost

_BITS_A_SECOND = 10e6
_DELAY_SECONDS = 0.04
_BROWSER_SETTLES_SECONDS = 1
# Start is pressed while Python loads, as soon as the first screen is there.
_FIRST_THROW = """{
  while (!document.querySelector("[data-action=start]")) await new Promise((resolve) => setTimeout(resolve, 10));
  let at = await pressEnter();
  while (document.body.dataset.phase !== "discard") at = await pressEnter();
  return at;
}"""


def _visit(site: Site, until: str) -> tuple[float, int, float]:
    """The seconds and bytes that it takes a new browser, and the seconds until something is drawn."""
    host = SlowHost(site, _BITS_A_SECOND, _DELAY_SECONDS)
    with running(host) as url, closing(Visitor()) as visitor:
        time.sleep(_BROWSER_SETTLES_SECONDS)
        visitor.open(f"{url}?seed=bench&level=hard&pace=instant")
        milliseconds = visitor.value(until)
        sent = host.bytes_sent_by((visitor.value("performance.timeOrigin") + milliseconds) / 1000)
        return milliseconds / 1000, sent, visitor.first_paint() / 1000


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks first_visit", description=__doc__)
    pairs, sites = read_pairs_and_sites(parser, args, usual_pairs=8)
    visits: dict[str, list[tuple[float, int, float]]] = {side: [] for side in sites}
    for turn in range(pairs):
        for side in sorted(sites, reverse=turn % 2 == 1):
            visits[side].append(_visit(sites[side], "readyAt" if side == "stock" else _FIRST_THROW))
    stock, stock_bytes, _ = zip(*visits.pop("stock"), strict=True)
    median = statistics.median
    print(f"Stock Pyodide, median of {pairs}: {median(stock):.2f} s, with {median(stock_bytes) / 1e6:.2f} MB sent")
    for side, each in visits.items():
        seconds, sent, drawn = zip(*each, strict=True)
        print(f"{side}: the first throw after {median(seconds):.2f} s; ratio {ratio_of_pairs(seconds, stock)}")
        print(f"  {median(sent) / 1e6:.2f} MB sent by then; the first screen drawn after {median(drawn):.2f} s")
