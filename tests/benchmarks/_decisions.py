"""Runs in a fresh Python, as job.py in a folder of its own: it evaluates views.pickle and writes report.json."""

import asyncio
import json
import pickle
import sys
import time
import tracemalloc
from importlib import import_module
from pathlib import Path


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
        import_module("cribbage.ai.pile").every_pile()  # the largest cache that keeps growing
    else:
        for view in views[::5]:
            choose = levels.choose_play if view.starter else levels.choose_throw
            values = import_module("cribbage.ai.evaluate").evaluate(view)
            figures.append(repr((values, [choose(view, level, "seed") for level in levels.LEVELS[:-1]])))
    report = {"choices": choices, "figures": figures, "seconds": seconds, "bytes": tracemalloc.get_traced_memory()[1]}
    Path("report.json").write_text(json.dumps(report), encoding="utf-8")


if __name__ == "__main__" and sys.platform != "emscripten":
    asyncio.run(main())
