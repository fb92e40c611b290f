"""Time a press until the screen answers: at the table through whole games, and from Home to each other screen."""

import statistics
import time
from argparse import ArgumentParser
from contextlib import ExitStack, closing

from cribbage.engine.fields import as_whole

from ._browser import TIMED, Visitor, add_release_option, served, sites_to_compare

_SNAPSHOT_SECONDS = 10
_GAME = f"""{{
  {TIMED}
  const times = [];
  do times.push(await timed(pressEnter)); while (document.body.dataset.phase !== "over");
  return times;
}}"""
_SCREENS = f"""{{
  {TIMED}
  const follow = (link) => timed(() => (link.click(), untilWaiting()));
  const times = {{}};
  for (const address of [...document.querySelectorAll(".tiles a")].map((link) => link.getAttribute("href"))) {{
    if (address.includes("invite")) continue;  // It would look for relays.
    [times[address]] = await follow(document.querySelector(`.tiles a[href="${{address}}"]`));
    await follow(document.querySelector("[data-open=home]"));
  }}
  return times;
}}"""


def _spread(times: list[float]) -> str:
    high = sorted(times)[int(0.95 * len(times))]
    return f"median {statistics.median(times):.0f} ms, 95% within {high:.0f} ms, longest {max(times):.0f} ms"


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks presses", description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="against hard (default 3)")
    add_release_option(parser)
    options = parser.parse_args(args)
    games = as_whole(options.games, "--games", 1, 100)
    with ExitStack() as stack:
        visitor = stack.enter_context(closing(Visitor()))
        visitor.use_phone_screen()
        urls = {side: stack.enter_context(served(site)) for side, site in sites_to_compare(options.release).items()}
        times: dict[str, list[list[float]]] = {side: [] for side in urls}
        for url in urls.values():
            visitor.visit(url)
            time.sleep(_SNAPSHOT_SECONDS)
        visitor.visit(urls["ours"])
        screens = visitor.value(_SCREENS)
        for game in range(games):
            for side, url in urls.items():
                visitor.visit(f"{url}?seed=press-{game}&level=hard&pace=instant")
                times[side] += visitor.value(_GAME)
    for side, presses in times.items():
        print(f"{side}, {len(presses)} presses at the table. The screen answers: {_spread([t[0] for t in presses])}")
        print(f"  It waits again, after the computer's moves: {_spread([t[1] for t in presses])}")
    print("Opening from Home:", ", ".join(f"{address} {ms:.0f} ms" for address, ms in screens.items()))
