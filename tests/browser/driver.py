"""A static host that can misbehave, and a page to play on."""

import base64
import hashlib
import json
import os
import threading
import time
import uuid
from pathlib import Path

from selenium.common.exceptions import StaleElementReferenceException, WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from cribbage.site.server import STRICT_POLICY, SiteServer
from cribbage.site.tools import PACKAGES
from tests.browsers import start_browser

PATIENCE = int(os.environ.get("TEST_PATIENCE", "90"))  # seconds
# For whole games: a phone has a third of the pixels to draw, and no log beside the board.
PHONE = 390, 844

# The page ignores a second tap or key that follows too soon. Moving the mouse or pressing another key shows it that
# the next one is meant, which spares the tests the wait.
END_GUARD = """
if (document.body?.hasAttribute("data-guarding")) {
  document.body.dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX: -999, clientY: -999 }));
}
if (document.body?.hasAttribute("data-guarding")) {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
}
"""
# Tries an expression for up to a second. Doing that from outside the page would cost more than the page's own work.
_WATCH = """
const check = () => (%s);
return check() || new Promise((resolve, reject) => {
  const end = performance.now() + 1000;
  const timer = setInterval(() => {
    try {
      const value = check();
      if (!value && performance.now() < end) return;
      resolve(value);
    } catch (error) {
      reject(error);
    }
    clearInterval(timer);
  }, 10);
});"""
_WAITING_PHASE = f"""(() => {{ {END_GUARD}
  const {{ waiting, phase }} = document.body?.dataset ?? {{}};
  return (waiting === "true" || phase === "error") && phase;
}})()"""
_CONTROL = (
    f"document.querySelector(arguments[0]) && (() => {{ {END_GUARD} return document.querySelector(arguments[0]); }})()"
)


def start_test_browser(name):
    # No test lasts long enough to repay Chromium's optimising compiler, which would double the work.
    driver = start_browser(name, arguments=("--js-flags=--liftoff-only",), prefer_shell=True)
    driver.set_script_timeout(PATIENCE)
    return driver


class Host(SiteServer):
    """Serves the site from a sub-folder of its own, under the strict policy, and lists what was asked for."""

    def __init__(self, site):
        super().__init__({})
        self.folder = f"games/{uuid.uuid4().hex[:8]}/"
        self.origin, self.url = self.url, self.url + self.folder
        self.policy = STRICT_POLICY
        self.requests = []
        # Given (path, status, headers, body), it may return another (status, headers, body).
        self.meddle = lambda *answer: None
        self.publish(site)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, site, folder=None):
        """Replace what a folder holds."""
        folder = self.folder if folder is None else folder
        others = {path: data for path, data in self.files.items() if not path.startswith(folder)}
        self.files = others | {folder + path: data for path, data in site.items()}

    def answer(self, path, request):
        self.requests.append(path)
        if path == "favicon.ico":  # Asked for beside files that aren't pages.
            return 204, {}, b""
        status, headers, body = super().answer(path, request)
        if self.policy:
            headers["Content-Security-Policy"] = self.policy
        status, headers, body = self.meddle(path, status, headers, body) or (status, headers, body)
        if status == 200:
            headers["ETag"] = f'"{hashlib.sha1(body).hexdigest()}"'
            if request.headers["If-None-Match"] == headers["ETag"]:
                return 304, headers, b""
        return status, headers, body

    def count(self, part):
        """How many requests have had this in their path."""
        return sum(part in path for path in self.requests)

    def stop(self):
        self.shutdown()
        self.server_close()


class Page:
    """The game in a browser, driven through the attributes that are promised to tests and embedders."""

    def __init__(self, driver, host):
        self.driver, self.host = driver, host
        self.is_chromium = hasattr(driver, "execute_cdp_cmd") and driver.name.startswith("chrom")
        self.expected_errors = []
        if self.is_chromium:  # Or a file that no test asked for lands in the checkout. It lasts only as long as a tab.
            driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "deny"})

    def open(self, query="pace=instant", wait=True):
        self.driver.get(f"{self.host.url}?{query}")
        return self.wait() if wait else None

    def reload(self, wait=True):
        self.driver.refresh()
        return self.wait() if wait else None

    def run(self, script, *arguments):
        """Run a function's body in the page; a returned promise is awaited."""
        return self.driver.execute_script(script, *arguments)

    def preload(self, script):
        """Run a script before each page that this tab loads from now on (Chromium only)."""
        self.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})

    def _watch(self, expression, *arguments):
        if not self.is_chromium:
            return self.run(f"return {expression}", *arguments)
        try:
            return self.run(_WATCH % expression, *arguments)
        except WebDriverException as error:
            if "unloaded" not in error.msg and "navigat" not in error.msg:
                raise
            return None

    def until(self, condition, what=None):
        """Wait for a JavaScript expression or a Python function to be true, and give its value."""
        check = condition if callable(condition) else lambda: self._watch(condition)
        deadline, pause = time.monotonic() + PATIENCE, 0.015
        while not (value := check()):
            assert time.monotonic() < deadline, f"never true: {what or condition}\n{self.text('body')[:1500]}"
            time.sleep(pause := min(pause * 1.5, 0.15))
        return value

    def wait(self):
        """Wait until the page awaits the player, and give its phase."""
        phase = self.until(_WAITING_PHASE, "the page waits")
        assert phase != "error", self.text("body")
        return phase

    @property
    def phase(self):
        return self.run("return document.body.dataset.phase")

    def find(self, selector):
        """The first match, once there is one."""
        return self.until(lambda: self._watch("document.querySelector(arguments[0])", selector), selector)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def end_guard(self):
        """Make the next tap or key count, however soon it comes. `wait`, `click` and `press` do this themselves."""
        self.run(END_GUARD)

    def click(self, selector):
        def try_to_click():
            try:
                if control := self._watch(_CONTROL, selector):
                    control.click()
            except StaleElementReferenceException:  # It was drawn again between finding and clicking.
                return False
            return bool(control)

        self.until(try_to_click, f"a click on {selector}")

    def press(self, *keys):
        self.end_guard()
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def enter(self):
        """Press Enter, and give the phase in which the page next waits."""
        self.press(Keys.ENTER)
        return self.wait()

    def enter_until(self, phase="over"):
        for _ in range(1000):
            if self.enter() == phase:
                return
        raise AssertionError(f"never reached {phase}")

    def hand(self):
        return self.run("return [...document.querySelectorAll('[data-hand] [data-card]')].map(c => c.dataset.card)")

    def scores(self):
        script = "return [...document.querySelectorAll('[data-score]')].map(s => [s.dataset.score, s.textContent])"
        return [int(score) for _, score in sorted(dict(self.run(script)).items())]

    def stored(self, key):
        """A value in localStorage, such as "game" or "settings"."""
        text = self.run("return localStorage.getItem(arguments[0])", self.storage_key(key))
        return text and json.loads(text)

    def store(self, key, text):
        self.run("localStorage.setItem(...arguments)", self.storage_key(key), text)

    def open_beside(self):
        """Open a file of the site that isn't the game, to prepare its storage."""
        if self.driver.current_url != (beside := self.host.url + "manifest.json"):
            self.driver.get(beside)

    def forget_the_player(self):
        """Delete all that this address has stored, except Python's files and snapshot."""
        self.open_beside()
        self.run("""return (async () => {
            localStorage.clear();
            for (const {name} of await indexedDB.databases()) {
                if (name.endsWith(":python")) continue;
                await new Promise((done) => { indexedDB.deleteDatabase(name).onsuccess = done; });
            }
        })()""")

    def open_saved(self, save, query="pace=instant", wait=True):
        """Open the page as if this save were the game that it last kept."""
        self.open_beside()
        self.store("game", json.dumps({"version": 1, "save": save}))
        return self.open(query, wait)

    def go(self, address):
        """To another screen, as by an address typed in the browser."""
        self.run("location.hash = arguments[0]", address)
        self.run("return new Promise((resolve) => setTimeout(resolve))")
        return self.wait()

    def history(self):
        """The ids of the stored finished games, oldest first."""
        script = """
            const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
            // WebKit doesn't list a cross-site frame's databases, so a missing one is found by opening it.
            const opening = indexedDB.open(arguments[0]);
            const missing = new Promise((resolve) => { opening.onerror = (event) => resolve(event.preventDefault()); });
            opening.onupgradeneeded = () => opening.transaction.abort();
            const database = await Promise.race([done(opening), missing]);
            if (!database) return [];
            const games = await done(database.transaction("games").objectStore("games").getAll());
            database.close();
            return games.map((game) => game.id);"""
        return self.run(f"return (async () => {{{script}}})()", self.storage_key("history"))

    def storage_key(self, key):
        return f"cribbage:/{self.host.folder}:{key}"

    def resize(self, width, height, touch=False):
        """Set the viewport: exactly in Chromium, as nearly as the window allows in the others."""
        if not self.is_chromium:
            return self.driver.set_window_size(width, height + 100)
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": touch}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        return self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": touch})

    def emulate(self, **features):
        """Set media features, as in `emulate(prefers_color_scheme="dark")` (Chromium only)."""
        listed = [{"name": name.replace("_", "-"), "value": value} for name, value in features.items()]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": listed})

    def screenshot(self, path):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(base64.b64decode(self.driver.get_screenshot_as_base64()))

    def download(self, selector, folder, kind="json"):
        """Click something that offers a file, and give the file's path (Chromium only)."""
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})
        before = set(folder.glob(f"*.{kind}"))
        self.click(selector)
        return self.until(lambda: {path for path in folder.glob(f"*.{kind}") if path.stat().st_size} - before).pop()

    def accessibility_faults(self):
        """What axe-core finds on the page as it is now."""
        if not self.run("return 'axe' in window"):
            self.run((PACKAGES / "axe-core/axe.min.js").read_text("utf-8"))
        found = self.run("return axe.run({preload: false, resultTypes: ['violations']}).then(all => all.violations)")
        return [
            f"{fault['id']}: {node['html']}: {node['failureSummary']}" for fault in found for node in fault["nodes"]
        ]

    def console_errors(self):
        """Errors since the last call, less those that hold one of `expected_errors`. Only Chromium reports them."""
        entries = self.driver.get_log("browser") if self.is_chromium else []
        errors = [entry["message"] for entry in entries if entry["level"] == "SEVERE"]
        return [error for error in errors if not any(expected in error for expected in self.expected_errors)]

    def new_tab(self):
        """Open an empty tab and turn to it; gives its handle, for `driver.switch_to.window`."""
        self.driver.switch_to.new_window("tab")
        return self.driver.current_window_handle

    def close(self):
        """Leave the browser with one new, empty tab."""
        old_tabs, fresh = self.driver.window_handles, self.new_tab()
        for tab in old_tabs:
            self.driver.switch_to.window(tab)
            self.driver.close()
        self.driver.switch_to.window(fresh)
