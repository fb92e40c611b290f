"""The one dialog that may stand over a screen."""

import htpy as h

from cribbage.app.application import App, Dialog
from cribbage.app.presses import press
from cribbage.app.tasks import Future
from cribbage.words import t

from .controls import button


def dialog_view(app: App) -> h.Node:
    if not (dialog := app.dialog):
        return None
    title = f"title-{dialog.name}"
    return h.dialog(id=f"dialog-{dialog.name}", data_dialog=dialog.name, aria_labelledby=title)[
        h.div(".dialog-head")[
            h.h2(id=title)[dialog.title()], button(t("Close"), press(app.close_dialog), data_tool="close")
        ],
        h.div(".dialog-body", tabindex="0", role="group", aria_labelledby=title)[dialog.view()],
        h.div(".unseen", role="log", aria_live="polite", data_draw="announcements"),
    ]


def confirm(app: App, title: str, text: h.Node, *, yes: str, no: str) -> Future[bool]:
    """A question to await. It starts on "no", and closing it is a no."""
    answer = Future[bool]()

    def agree() -> None:
        answer.finish(True)
        app.close_dialog()

    def view() -> h.Node:
        return [
            h.p[text],
            h.div(".row")[
                button(no, press(app.close_dialog), "primary", data_answer="no"),
                button(yes, press(agree), data_answer="yes"),
            ],
        ]

    app.open_dialog(Dialog("confirm", lambda: title, view, on_close=lambda: answer.finish(False)))
    app.focus("[data-answer=no]")
    return answer
