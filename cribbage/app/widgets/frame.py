"""What stands round a screen's own content: the way home, its title, and the notices."""

import htpy as h

from cribbage.app.address import HOME, address
from cribbage.app.application import App
from cribbage.app.presses import Attributes, press
from cribbage.words import t
from cribbage.words.refusals import explain

from .controls import button, icon, link


def notices(app: App, *, is_at_home: bool = False) -> h.Element:
    return h.div(".notices")[
        [
            h.div(".sheet.notice", data_notice=name)[
                h.p[notice.text()],
                notice.controls and notice.controls(),
                notice.link and link(t(notice.link[1]), notice.link[0]),
                button(t("Close"), press(app.dismiss, name), data_tool="close"),
            ]
            for name, notice in app.notices.items()
            if is_at_home or not notice.can_wait
        ]
    ]


def home_link(**attributes: str) -> h.Element:
    return link([icon("home"), t("Home")], HOME, "quiet", data_open="home", **attributes)


def page(
    app: App, title: str, *content: h.Node, name: str, up: tuple[str, str] | None = None, nav: h.Node = None
) -> h.Element:
    """Any screen but Home and a table. `name` is its class, and `up` the label and address of the screen above it.

    Put the content in `panel`s. `nav` takes the place of the links in its head.
    """
    return h.main(class_=["page", "felt", name])[
        h.header(".page-head")[
            h.nav[nav or [home_link(), up and link([icon("back"), up[0]], up[1], "quiet", data_open="up")]],
            h.h1(tabindex="-1")[title],
        ],
        h.div(".page-body")[content],
        notices(app),
    ]


def panel(title: str | None, *content: h.Node, **attributes: str | int | bool | None) -> h.Element:
    """A sheet of paper on a page, for one matter."""
    return h.section(".sheet.panel", **attributes)[title and h.h2(tabindex="-1")[title], content]


def fold(
    summary: h.Node, *content: h.Node, name: str, is_open: bool = False, on_toggle: Attributes | None = None
) -> h.Element:
    """Detail that unfolds when asked for. It stays as the player left it while the screen changes round it."""
    return h.details(".fold", id=f"fold-{name}", open=is_open)[h.summary(on_toggle or {})[summary], content]


def failure_page(app: App, error: Exception) -> h.Element:
    """In place of a screen that couldn't be drawn."""
    app.dismiss("error")
    data = link(t("Your data"), address("games", section="data"))
    return page(app, t("The game can't go on"), panel(None, h.p[explain(error)], data, role="alert"), name="halt")
