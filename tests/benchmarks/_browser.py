"""What the page's benchmarks share: a server that allows caching, and a browser with timers added to each page."""

import math
import os
import statistics
import threading
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any

from selenium.webdriver.chromium.webdriver import ChromiumDriver

from cribbage.engine.fields import as_whole
from cribbage.site.export import get_site, read_site
from cribbage.site.parts import Site
from cribbage.site.python import PYODIDE
from cribbage.site.server import SiteServer
from tests.browsers import start_browser

_SCRIPT_TIMEOUT_SECONDS = 3600
# For a 95% interval, by the number of pairs.
_STUDENTS_T = {15: 2.14, 10: 2.26, 8: 2.36, 6: 2.57, 5: 2.78, 4: 3.18, 3: 4.30, 2: 12.71}
_STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><body><script>
new Worker("worker.js", {type: "module"}).onmessage = () => document.body.dataset.waiting = "true";
</script>"""
_STOCK_WORKER = b'import {loadPyodide} from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1 + 1"));'

# Runs before the page's own scripts, and gives the benchmarks their timers and their measure of Python's memory.
_MEASURING_SCRIPT = """
window.untilWaiting = () => new Promise((resolve) => {
  const check = () => {
    // The page ignores a key that comes too soon after the last, unless another key shows that it is meant.
    if (document.body?.hasAttribute("data-guarding"))
      document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Shift"}));
    if (document.body?.dataset.waiting !== "true") return;
    observer.disconnect();
    resolve(performance.now());
  };
  const observer = new MutationObserver(check);
  observer.observe(document, {subtree: true, attributeFilter: ["data-waiting", "data-guarding"]});
  check();
});
window.readyAt = untilWaiting();
window.pressEnter = () => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true, cancelable: true}));
  return untilWaiting();
};
window.Worker = class extends Worker {
  constructor(...details) {
    super(...details);
    // Ask the first worker for the size of its heap, and hide its reply from the page, which didn't ask.
    window.heapSize ??= () => new Promise((resolve) => {
      this.onHeapSize = resolve;
      this.postMessage({step: "heapSize"});
    });
    this.addEventListener("message", (event) => {
      if (typeof event.data?.result !== "number") return;
      event.stopImmediatePropagation();
      this.onHeapSize(event.data.result);
    });
  }
};
window.longestTask = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration);
}).observe({type: "longtask"});
"""
# From the press until the first change on the page has been painted, and until the page waits again.
TIMED = """const timed = async (press) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    await untilWaiting();
    const changed = new Promise((resolve) => new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document.getElementById("app"), {subtree: true, childList: true, characterData: true}));
    const began = performance.now();
    const waiting = press();
    return [await changed - began, await waiting - began];
  };"""


def stock_pyodide() -> Site:
    """A site to compare ours with: unmodified Pyodide, running one line in a worker."""
    files = {name: (PYODIDE / name).read_bytes() for name in _STOCK_FILES}
    return files | {"index.html": _STOCK_PAGE, "worker.js": _STOCK_WORKER}


def add_release_option(parser: ArgumentParser) -> None:
    parser.add_argument("--release", type=Path, metavar="DIR", help="another release's built site, to take turns with")


def sites_to_compare(release: Path | None) -> dict[str, Site]:
    return {"ours": get_site()} | ({"the other release": read_site(release)} if release else {})


def read_pairs_and_sites(parser: ArgumentParser, args: list[str], usual_pairs: int) -> tuple[int, dict[str, Site]]:
    """For a benchmark whose visits take turns with stock Pyodide's."""
    about = f"visits to each side, in turns (default {usual_pairs})"
    parser.add_argument("--pairs", type=int, default=usual_pairs, help=about)
    add_release_option(parser)
    options = parser.parse_args(args)
    pairs = as_whole(options.pairs, "--pairs", 2, 1000)
    return pairs, sites_to_compare(options.release) | {"stock": stock_pyodide()}


class _CachingServer(SiteServer):
    def answer(self, path: str, request: BaseHTTPRequestHandler) -> tuple[int, dict[str, str], bytes]:
        status, headers, body = super().answer(path, request)
        # Browsers let a page measure its memory only if it is served with these headers.
        isolation = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}
        return status, headers | isolation | {"Cache-Control": "max-age=86400"}, body


@contextmanager
def running(server: SiteServer) -> Iterator[str]:
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def served(site: Site) -> AbstractContextManager[str]:
    return running(_CachingServer(site))


def ratio_of_pairs(ours: Sequence[float], theirs: Sequence[float]) -> str:
    """The geometric mean of the pairs' ratios, with its interval."""
    logs = [math.log(mine / other) for mine, other in zip(ours, theirs, strict=True)]
    student = next(t for fewest, t in _STUDENTS_T.items() if len(logs) >= fewest)
    mean, margin = statistics.mean(logs), student * statistics.stdev(logs) / math.sqrt(len(logs))
    return f"{math.exp(mean):.2f} (95% interval {math.exp(mean - margin):.2f} to {math.exp(mean + margin):.2f})"


class Visitor:
    """Chromium with an empty profile, as someone who has never visited the site."""

    def __init__(self) -> None:
        flags = ("--enable-blink-features=ForceEagerMeasureMemory", "--disable-back-forward-cache")
        driver = start_browser(arguments=(*flags, "--window-size=1280,860"))
        assert isinstance(driver, ChromiumDriver)
        driver.set_script_timeout(_SCRIPT_TIMEOUT_SECONDS)
        assert not isinstance(driver.command_executor, str)
        driver.command_executor.client_config.timeout = _SCRIPT_TIMEOUT_SECONDS  # or Selenium gives up after 2 minutes
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": _MEASURING_SCRIPT})
        self._driver = driver

    def value(self, expression: str) -> Any:
        """Evaluate JavaScript in the page. It may use `await`."""
        return self._driver.execute_script(f"return (async () => {expression})()")

    def open(self, url: str) -> None:
        self._driver.get("about:blank")
        self._driver.get(url)

    def visit(self, url: str) -> float:
        """The milliseconds from asking for a page until it waits for the player."""
        self.open(url)
        return float(self.value("readyAt"))

    def first_paint(self) -> float:
        """The milliseconds until the page drew something, or infinity."""
        return float(self.value("performance.getEntriesByName('first-contentful-paint')[0]?.startTime") or math.inf)

    def use_phone_screen(self) -> None:
        screen = {"width": 390, "height": 760, "deviceScaleFactor": 1, "mobile": True}
        self._driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def slow_down(self, times: int) -> None:
        """Slow the page's processor. Chromium leaves workers at full speed."""
        self._driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": times})

    def processor_seconds(self) -> float:
        """Of all the browser's processes so far. It reads Linux's /proc."""

        def ticks(process: str) -> int:
            folder = Path("/proc", process)
            try:
                # Its own user and system time, and those of its children that have ended.
                used = (folder / "stat").read_text().rpartition(")")[2].split()[11:15]
                children = " ".join(file.read_text() for file in folder.glob("task/*/children")).split()
            except OSError:  # It has just ended.
                return 0
            return sum(map(int, used)) + sum(map(ticks, children))

        return ticks(str(self._driver.service.process.pid)) / os.sysconf("SC_CLK_TCK")

    def close(self) -> None:
        self._driver.quit()
