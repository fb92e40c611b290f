"""Time a return visit until its saved game accepts a move, against unmodified Pyodide running one line."""

import statistics
import time
from argparse import ArgumentParser
from contextlib import ExitStack, closing

from ._browser import Visitor, ratio_of_pairs, read_pairs_and_sites, served

# Chromium caches a page's compiled code only after a few visits, each lasting some seconds.
_WARM_UPS = 3
_WARM_UP_SECONDS = 6
_FIRST_VISIT_SECONDS = 15


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks startup", description=__doc__)
    pairs, sites = read_pairs_and_sites(parser, args, usual_pairs=20)
    visits: dict[str, list[tuple[float, float, float]]] = {side: [] for side in sites}
    with ExitStack() as stack:
        visitor = stack.enter_context(closing(Visitor()))
        urls = {side: stack.enter_context(served(site)) + "?level=hard&pace=instant" for side, site in sites.items()}
        for side, url in urls.items():
            visitor.visit(f"{url}&seed=bench")
            if side != "stock":
                visitor.value("(await pressEnter(), await navigator.serviceWorker.ready, null)")
                time.sleep(_FIRST_VISIT_SECONDS)
        for turn in range(_WARM_UPS + pairs):
            for side in sorted(urls, reverse=turn % 2 == 1):
                ready = visitor.visit(urls[side])
                time.sleep(_WARM_UP_SECONDS if turn < _WARM_UPS else 1)
                if turn >= _WARM_UPS:
                    visits[side].append((ready, visitor.first_paint(), visitor.value("longestTask")))
    stock, median = [visit[0] for visit in visits.pop("stock")], statistics.median
    print(f"Stock Pyodide, median of {pairs}: {median(stock):.0f} ms")
    for side, each in visits.items():
        times, drawn, task = zip(*each, strict=True)
        print(f"{side}: a move is accepted after {median(times):.0f} ms; ratio {ratio_of_pairs(times, stock)}")
        print(f"  The table is drawn after {median(drawn):.0f} ms; the longest task takes {median(task):.0f} ms")
