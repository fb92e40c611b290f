"""Runs under Pyodide, as job.py in a folder of its own: it times deals between hard moves, and writes report.json."""

import json
import pickle
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")


async def main() -> None:
    sys.path.insert(0, str(Path.cwd()))
    from cribbage.ai import levels
    from cribbage.friend.dealing import FFDHE2048, Draw, Shuffle

    def timed(part: str, work: Callable[[], _Result]) -> _Result:
        began = time.process_time()
        result = work()
        report[-1][part] += time.process_time() - began
        return result

    report: list[dict[str, float]] = []
    for number, views in enumerate(pickle.loads(Path("views.pickle").read_bytes())):
        report.append({"pone": 0, "dealer": 0, "hard": 0})
        for view in views:
            timed("hard", partial(levels.choose_play if view.starter else levels.choose_throw, view, "hard", ""))
        report[-1]["hard"] /= len(views)
        shuffle, draw = Shuffle(FFDHE2048, f"pone {number}"), Draw(FFDHE2048, f"dealer {number}", 6)
        deck = timed("pone", shuffle.locked_deck)
        blinds = timed("dealer", partial(draw.blinds, deck))
        answers = timed("pone", partial(shuffle.answers, deck, blinds))
        timed("dealer", partial(draw.hand, deck, blinds, answers))
        # The check after the deal: each works out again what the other sent.
        timed("dealer", shuffle.locked_deck)
        timed("dealer", partial(shuffle.answers, deck, blinds))
        timed("pone", partial(draw.blinds, deck))
    Path("report.json").write_text(json.dumps(report), encoding="utf-8")
