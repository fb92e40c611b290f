"""The memory of the page and its worker, Python's included, after 5 games and after 50."""

from argparse import ArgumentParser
from contextlib import closing

from cribbage.ai.levels import LEVELS
from cribbage.engine.fields import as_whole
from cribbage.site.export import get_site

from ._browser import Visitor, served

_WARM_UP_GAMES = 5
_PLAY_A_GAME = "{ do await pressEnter(); while (document.body.dataset.phase !== 'over'); }"
_PAGE_BYTES = "(await performance.measureUserAgentSpecificMemory()).bytes"


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks memory", description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--level", choices=LEVELS, default="hard")
    options = parser.parse_args(args)
    games = as_whole(options.games, "--games", _WARM_UP_GAMES, 10_000)
    with served(get_site()) as url, closing(Visitor()) as visitor:
        visitor.visit(f"{url}?level={options.level}&pace=instant")
        used = {}
        for game in range(1, games + 1):
            visitor.value(_PLAY_A_GAME)
            if game % _WARM_UP_GAMES == 0 or game == games:
                page, python = (visitor.value(size) / 1e6 for size in (_PAGE_BYTES, "heapSize()"))
                used[game] = page + python
                print(f"After {game} games: {used[game]:.1f} MB, of which Python's heap {python:.1f}", flush=True)
        ratio = used[games] / used[_WARM_UP_GAMES]
        print(f"Ratio: {ratio:.3f}; the page's longest task took {visitor.value('longestTask')} ms")
