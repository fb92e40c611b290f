"""Finding, installing and starting the browsers that the tests and benchmarks drive."""

import os
import shutil
from typing import TYPE_CHECKING

from cribbage.engine.errors import CribbageError
from cribbage.site.tools import ROOT, run, say

if TYPE_CHECKING:
    from selenium.webdriver.remote.webdriver import WebDriver

_CHROMIUM = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Debian's Chromium without a window's toolbar and tabs. Its launcher on PATH would leave it running after a test.
_HEADLESS_SHELL = "/usr/lib/chromium/chromium-headless-shell"
_FIREFOX = ("firefox", "firefox-esr")
_GECKODRIVER = ROOT / ".cache" / "geckodriver"

# For each browser, the Debian packages that it needs, each with the names that its program may have on PATH.
NEEDS: dict[str, dict[str, tuple[str, ...]]] = {
    "chromium": {"chromium": _CHROMIUM, "chromium-headless-shell": _CHROMIUM, "chromium-driver": ("chromedriver",)},
    "firefox": {"firefox-esr": _FIREFOX},
    "webkit": {"webkit2gtk-driver": ("WebKitWebDriver",), "xvfb": ("xvfb-run",), "xauth": ("xauth",)},
}
_TO_INSTALL = {
    "chromium": "Chromium or Chrome, and put chromedriver on PATH",
    "firefox": "Firefox, and put geckodriver on PATH",
    "webkit": "WebKitGTK's driver and Xvfb (on Debian, webkit2gtk-driver, xvfb and xauth)",
}
_QUIET_CHROMIUM = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--mute-audio"),
    # No test or benchmark may reach another host, such as a public relay.
    *("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", "--no-proxy-server"),
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",  # Saves a second at every start.
)


def _find(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _geckodriver() -> str | None:
    return _find("geckodriver", str(_GECKODRIVER / "bin" / "geckodriver"))


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _install_debian_packages(packages: list[str]) -> None:
    if packages and _is_root() and _find("apt-get"):
        say(f"Installing Debian's {' and '.join(packages)} for the browser tests")
        run("update Debian's package lists", "apt-get", "update")
        install = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "--no-install-recommends")
        run(f"install {' and '.join(packages)}", *install, *packages)


def install_japanese_font() -> None:
    """Without one, Japanese is drawn as narrow boxes, and the tests that text fits would pass too easily."""
    if _find("fc-list") and not run("list the fonts", "fc-list", ":lang=ja"):
        _install_debian_packages(["fonts-noto-cjk"])


def install_browser(name: str) -> None:
    """As root on Debian, install what isn't on PATH. Elsewhere Selenium fetches it when the browser first starts."""
    _install_debian_packages([package for package, programs in NEEDS[name].items() if not _find(*programs)])
    # Debian doesn't package geckodriver, so it comes from conda-forge.
    if name == "firefox" and not _geckodriver() and (conda := _find("micromamba", "mamba", "conda")):
        say("Installing conda-forge's geckodriver into .cache")
        run("install geckodriver", conda, "create", "-y", "-p", _GECKODRIVER, "-c", "conda-forge", "geckodriver")


def _start_chromium(language: str, arguments: tuple[str, ...], prefer_shell: bool) -> "WebDriver":
    from selenium.webdriver import Chrome, ChromeOptions, ChromeService

    options = ChromeOptions()
    options.binary_location = _find(*[_HEADLESS_SHELL] * prefer_shell, *_CHROMIUM) or ""
    # Chromium won't start as root with its sandbox on.
    for argument in (*_QUIET_CHROMIUM, f"--accept-lang={language}", *arguments, *["--no-sandbox"] * _is_root()):
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return Chrome(options=options, service=ChromeService(_find("chromedriver")))


def _start_firefox(language: str) -> "WebDriver":
    from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

    options = FirefoxOptions()
    options.binary_location = _find(*_FIREFOX) or ""
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", language)
    options.set_preference("devtools.jsonview.enabled", False)  # That viewer may not use the address's storage.
    return Firefox(options=options, service=FirefoxService(_geckodriver()))


def _start_webkit() -> "WebDriver":
    from selenium.webdriver.webkitgtk.options import Options
    from selenium.webdriver.webkitgtk.service import Service
    from selenium.webdriver.webkitgtk.webdriver import WebDriver

    return WebDriver(options=Options(), service=Service(_find("WebKitWebDriver") or "WebKitWebDriver"))


def start_browser(
    name: str = "chromium", language: str = "en", arguments: tuple[str, ...] = (), *, prefer_shell: bool = False
) -> "WebDriver":
    """A browser with an empty profile. `arguments` and `prefer_shell` are for Chromium; WebKit needs a display."""
    from selenium.common.exceptions import WebDriverException

    os.environ.setdefault("SE_AVOID_STATS", "true")
    try:
        if name == "chromium":
            return _start_chromium(language, arguments, prefer_shell)
        return _start_firefox(language) if name == "firefox" else _start_webkit()
    except (WebDriverException, OSError) as error:
        cause = str(error).strip().splitlines()[0].removeprefix("Message: ").partition(";")[0]
        raise CribbageError("missing-tool", f"{name} did not start ({cause}): install {_TO_INSTALL[name]}") from None


if __name__ == "__main__":
    import sys

    from cribbage.cli.main import refuse

    try:
        start_browser(sys.argv[1]).quit()
    except CribbageError as refusal:
        refuse(str(refusal))
