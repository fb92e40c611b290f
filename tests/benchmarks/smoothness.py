"""The page's longest tasks and slowest frames in a whole game, with its processor slowed as on a cheap phone."""

from argparse import ArgumentParser
from contextlib import closing

from cribbage.engine.fields import as_whole
from cribbage.site.export import get_site

from ._browser import Visitor, served

_LONG_TASK_MS = 100
_VISIBLE_GAP_MS = 50  # two frames in a row are dropped
_PLAY_A_GAME = """{
  const tasks = [], gaps = [];
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) tasks.push([Math.round(task.duration), document.body.dataset.phase]);
  }).observe({type: "longtask"});
  let last = 0;
  const onFrame = (now) => {
    if (last) gaps.push(now - last);
    last = document.getAnimations().some((each) => each.playState === "running") ? now : 0;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
  // A player's move is a task of its own, never the end of the one that drew the table.
  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  do await pressEnter().then(pause); while (document.body.dataset.phase !== "over");
  await pause();
  return [tasks, gaps];
}"""


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks smoothness", description=__doc__)
    parser.add_argument("--slowdown", type=int, default=4)
    parser.add_argument("--pace", choices=("slow", "normal", "fast"), default="fast")
    options = parser.parse_args(args)
    with served(get_site()) as url, closing(Visitor()) as visitor:
        visitor.use_phone_screen()
        visitor.visit(f"{url}?seed=bench&level=hard&pace={options.pace}")
        visitor.value("(await navigator.serviceWorker.ready, null)")
        visitor.slow_down(as_whole(options.slowdown, "--slowdown", 1, 20))
        tasks, gaps = visitor.value(_PLAY_A_GAME)
    longest = ", ".join(f"{ms} ms ({phase})" for ms, phase in sorted(tasks, reverse=True)[:5]) or "none reaches 50 ms"
    print(f"Tasks of {_LONG_TASK_MS} ms or more: {sum(ms >= _LONG_TASK_MS for ms, _ in tasks)}. Longest: {longest}")
    late = sum(gap >= _VISIBLE_GAP_MS - 1 for gap in gaps)
    print(f"Of {len(gaps):,} frames with something moving, {late} took {_VISIBLE_GAP_MS} ms or more")
