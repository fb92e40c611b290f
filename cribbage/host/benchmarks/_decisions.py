"""Runs in a fresh Python, as job.py in a folder of its own: it evaluates views.pickle and writes report.json."""

import asyncio
import json
import pickle
import sys
import time
import tracemalloc
from importlib import import_module
from pathlib import Path


def _visit_every_pile() -> None:
    """The piles are the one cache that keeps growing after the first few games."""
    from cribbage.ai.opponent import wily
    from cribbage.ai.pile import EMPTY
    from cribbage.ai.ranks import hand_of

    seen, waiting = {EMPTY}, [EMPTY]
    while waiting:
        pile = waiting.pop()
        pile.preference()
        wily(pile, hand_of((0, 1)))
        fresh = {pile.after(rank) for rank in range(pile.highest + 1)} - seen
        seen |= fresh
        waiting += fresh


async def main() -> None:
    sys.path.insert(0, str(Path.cwd()))
    views, weighing = pickle.loads(Path("views.pickle").read_bytes())
    if weighing:
        tracemalloc.start()
    levels = import_module("cribbage.ai.levels")
    choices, seconds = [], []
    for view in views:
        began = time.perf_counter()
        choice = (levels.choose_play if view.starter else levels.choose_throw)(view, "hard", "")
        seconds.append(time.perf_counter() - began)
        choices.append(choice)
    figures = []
    if weighing:
        _visit_every_pile()
    else:
        for view in views[::5]:
            choose = levels.choose_play if view.starter else levels.choose_throw
            values = (levels.evaluate_plays if view.starter else levels.evaluate_throws)(view)
            figures.append(repr((values, [choose(view, level, "seed") for level in ("easy", "normal")])))
    report = {"choices": choices, "figures": figures, "seconds": seconds, "bytes": tracemalloc.get_traced_memory()[1]}
    Path("report.json").write_text(json.dumps(report), encoding="utf-8")


if __name__ == "__main__" and sys.platform != "emscripten":
    asyncio.run(main())
