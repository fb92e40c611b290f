"""Time a club's screens with a season of 40 full nights of 60 players."""

import json
import random
import statistics
import time
from argparse import ArgumentParser
from contextlib import closing
from datetime import date, timedelta

from cribbage.club.night import MOST_PLAYERS, NIGHT, TARGET, new_night
from cribbage.site.export import get_site
from cribbage.storage import archive

from ._browser import TIMED, Visitor, served

_NIGHTS = 40
_SNAPSHOT_SECONDS = 10
_IMPORT = """{
  const transfer = new DataTransfer();
  transfer.items.add(new File([%s], "season.json"));
  const field = document.getElementById("import-file");
  field.files = transfer.files;
  field.dispatchEvent(new Event("change", {bubbles: true}));
  await new Promise((resolve) => setTimeout(resolve, 5000));
}"""
_PRESSES = {
    "The club, from the board": "[data-open=club]",
    "The season": "[data-open=season]",
    "A night": "[data-night]",
    "Its standings": "[data-section=standings]",
}


def _export() -> str:
    chance, names, items = random.Random(1), [f"Player {number}" for number in range(MOST_PLAYERS)], []
    for week in range(_NIGHTS):
        night = new_night(names, date(2026, 1, 1) + timedelta(weeks=week), "2026", str(week))
        for game in night.games:
            night = night.with_result(game, chance.choice(game[2:4]), chance.randrange(60, TARGET), 1_790_000_000_000)
        items.append({"feature": NIGHT.feature, "key": str(week), "value": NIGHT.write(night, 1)})
    return json.dumps({"format": archive.FORMAT, "version": archive.VERSION, "games": [], "features": items})


def run(args: list[str]) -> None:
    ArgumentParser(prog="python -m tests.benchmarks season", description=__doc__).parse_args(args)
    times: dict[str, list[float]] = {name: [] for name in _PRESSES}
    with closing(Visitor()) as visitor, served(get_site()) as url:
        visitor.use_phone_screen()
        visitor.visit(url + "#/games?section=data")
        visitor.value(_IMPORT % json.dumps(_export()))
        time.sleep(_SNAPSHOT_SECONDS)
        for _ in range(5):
            visitor.visit(url + "#/board")
            for name, selector in _PRESSES.items():
                time.sleep(2)  # as a person reads the screen
                press = f"() => (document.querySelector('{selector}').click(), untilWaiting())"
                times[name].append(visitor.value(f"{{ {TIMED} return timed({press}); }}")[0])
    for name, each in times.items():
        print(f"{name}: median {statistics.median(each):.0f} ms, longest {max(each):.0f} ms, first time after a load")
