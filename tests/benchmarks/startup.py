"""Time a return visit until its saved game accepts a move, against unmodified Pyodide running one line."""

import statistics
import time
from argparse import ArgumentParser
from contextlib import closing

from cribbage.engine.fields import as_whole
from cribbage.site.export import get_site

from ._browser import Visitor, ratio_of_pairs, served, stock_pyodide

# Chromium caches a page's compiled code only after a few visits, each lasting some seconds.
_WARM_UPS = 3
_WARM_UP_SECONDS = 6
_FIRST_VISIT_SECONDS = 15


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks startup", description=__doc__)
    parser.add_argument("--pairs", type=int, default=20, help="visits to each side, in turns (default 20)")
    pairs = as_whole(parser.parse_args(args).pairs, "--pairs", 15, 1000)
    with served(get_site()) as game, served(stock_pyodide()) as plain, closing(Visitor()) as visitor:
        urls = {"ours": f"{game}?seed=bench&level=hard&pace=instant", "stock": plain}
        visitor.visit(urls["ours"])
        visitor.value("(await pressEnter(), await navigator.serviceWorker.ready, null)")
        time.sleep(_FIRST_VISIT_SECONDS)
        visitor.visit(plain)
        times: dict[str, list[float]] = {"ours": [], "stock": [], "drawn": [], "task": []}
        for turn in range(_WARM_UPS + pairs):
            for side in sorted(urls, reverse=turn % 2 == 1):
                times[side].append(visitor.visit(urls[side]))
                time.sleep(_WARM_UP_SECONDS if turn < _WARM_UPS else 1)
                if side == "ours":
                    times["drawn"].append(visitor.first_paint())
                    times["task"].append(visitor.value("longestTask"))
    times = {name: values[_WARM_UPS:] for name, values in times.items()}
    median = {name: statistics.median(values) for name, values in times.items()}
    print(f"Return visit, median of {pairs}: {median['ours']:.0f} ms; stock Pyodide {median['stock']:.0f} ms")
    print(f"Ratio: {ratio_of_pairs(times['ours'], times['stock'])}")
    print(f"The table is drawn after {median['drawn']:.0f} ms; the page's longest task takes {median['task']:.0f} ms")
