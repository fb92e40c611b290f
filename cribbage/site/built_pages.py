"""The pages that show before Python has started in the browser, written here by the application's own views."""

from contextvars import copy_context
from dataclasses import asdict
from typing import Any

import htpy as h

from cribbage.app.address import HOME, address
from cribbage.app.door import Door
from cribbage.app.surroundings import Site
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.app.widgets.frame import page, panel
from cribbage.lesson.chapters import CHAPTERS
from cribbage.words import LANGUAGES, later, t

_ADDRESSES = (HOME, address("learn"), address("rules"), address("chapter", name=next(iter(CHAPTERS))))
# By the kinds in web/runtime/failure.js, and the two that web/boot.js adds.
_CAUSES = {
    "network": later("The game couldn't be downloaded. Check your connection and try again."),
    "stalled": later("Loading has stopped making progress. Check your connection and try again."),
    "missing": later(
        "The site didn't send one of the game's files. It may be in the middle of an update: reload the page."
    ),
    "damaged": later("One of the game's files arrived damaged. Try again."),
    "on-disk": later(
        "This copy of the game needs a web server. To play from disk, use the single file, cribbage.html."
    ),
    "sandboxed": later("The page that embeds the game doesn't let it load its files. Its frame needs this permission:"),
    "unsupported": later(
        "This browser has switched off something that the game needs. "
        "Allow WebAssembly, or leave Lockdown Mode for this site."
    ),
    "wasm": later(
        "Python couldn't start. The browser or the site's security policy may forbid WebAssembly, "
        "or memory may be short."
    ),
    "worker": later(
        "The browser wouldn't run the game's background script. "
        "The site may send it with the wrong type, or forbid workers."
    ),
    "crashed": later("Python keeps stopping unexpectedly. Your game is unchanged: try again."),
    "stopped": later("The game couldn't start. Your saved games are unchanged."),
    "too-old": later(
        "This browser is too old for the game. It needs Safari {safari} (on an iPhone or iPad, iOS {safari}), "
        "Chrome or Edge {chrome}, Firefox {firefox}, or newer."
    ),
}


def _failure_page() -> h.Element:
    """It holds every cause. web/boot.js shows one, fills in the browsers' versions, and works the buttons."""
    versions = {name: f"{{{name}}}" for name in ("safari", "chrome", "firefox")}
    lacking = t("The stored finished games couldn't be read, so the file lacks them.")
    return h.main(".page.felt.halt")[
        h.header(".page-head")[h.h1[t("The game can't go on")]],
        panel(
            None,
            [h.p(data_cause=cause, hidden=True)[t(message, **versions)] for cause, message in _CAUSES.items()],
            h.p(".muted")[h.code(data_detail=True)],
            h.div(".row")[
                button(t("Try again"), ON_ENTER, "primary", data_action="retry"),
                button(t("Export everything"), {}, data_action="export-all"),
                button(t("Set the saved game aside"), {}, data_action="set-aside"),
            ],
            h.p(data_partial=True, hidden=True)[lacking],
            role="alert",
        ),
    ]


def _pages_in(language: str, site: Site) -> dict[str, Any]:
    door, screens = Door(), {}
    first_visit = {"type": "start", "query": "", "local": {}, "notes": {}, "time": 0, "zone": 0}
    for fragment in _ADDRESSES:
        start = first_visit | {"fragment": fragment, "site": asdict(site), "browser": {"languages": [language]}}
        screens[fragment] = door.handle(start)["page"]
        if error := door.app.notices.get("error"):
            raise RuntimeError(f"{fragment} can't be drawn: {error.text()}")
    return {
        "screens": screens,
        "waiting": str(page(door.app, door.app.title, name="waiting")),
        "failure": str(_failure_page()),
        "loading": t("Loading the game…"),
    }


def built_pages(site: Site) -> dict[str, Any]:
    """By language, as web/shell/built-pages.js reads them."""
    return {language: copy_context().run(_pages_in, language, site) for language in LANGUAGES}
