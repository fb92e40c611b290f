"""What the page's benchmarks share: a host that lets the browser cache, and a browser that notes when things happen."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from typing import Any

from selenium.webdriver.chromium.webdriver import ChromiumDriver

from cribbage.host.browsers import start_browser
from cribbage.host.server import SiteServer
from cribbage.host.site.page import Site
from cribbage.host.site.python import PYODIDE

_PATIENCE_SECONDS = 3600
_STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><body><script>
new Worker("worker.js", {type: "module"}).onmessage = () => document.body.dataset.waiting = "true";
</script>"""
_STOCK_WORKER = b'import {loadPyodide} from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1 + 1"));'

_WATCH = """
window.untilWaiting = () => new Promise((resolve) => {
  const check = () => document.body?.dataset.waiting === "true" && (observer.disconnect(), resolve(performance.now()));
  const observer = new MutationObserver(check);
  observer.observe(document, {subtree: true, attributeFilter: ["data-waiting"]});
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
    // The page must not take this answer for one of its own.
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


def stock_pyodide() -> Site:
    """Pyodide as it comes, running one line in a worker."""
    files = {name: (PYODIDE / name).read_bytes() for name in _STOCK_FILES}
    return files | {"index.html": _STOCK_PAGE, "worker.js": _STOCK_WORKER}


class _CachingServer(SiteServer):
    def answer(self, path: str, request: BaseHTTPRequestHandler) -> tuple[int, dict[str, str], bytes]:
        status, headers, body = super().answer(path, request)
        # A page may measure its memory only when it is isolated.
        isolation = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}
        return status, headers | isolation | {"Cache-Control": "max-age=86400"}, body


@contextmanager
def served(site: Site) -> Iterator[str]:
    with _CachingServer(site) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


class Visitor:
    """A new Chromium profile."""

    def __init__(self) -> None:
        flags = ("--enable-blink-features=ForceEagerMeasureMemory", "--disable-back-forward-cache")
        driver = start_browser(arguments=(*flags, "--window-size=1280,860"))
        assert isinstance(driver, ChromiumDriver)
        driver.set_script_timeout(_PATIENCE_SECONDS)
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": _WATCH})
        self._driver = driver

    def value(self, expression: str) -> Any:
        return self._driver.execute_script(f"return (async () => {expression})()")

    def visit(self, url: str) -> float:
        """The milliseconds from asking for a page until it waits for the player."""
        self._driver.get("about:blank")
        self._driver.get(url)
        return float(self.value("readyAt"))

    def close(self) -> None:
        self._driver.quit()
