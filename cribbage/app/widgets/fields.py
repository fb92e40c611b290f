"""Form controls, each bound to one setting."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.application import App
from cribbage.app.presses import on_input
from cribbage.app.settings import stored_name
from cribbage.table.save import LONGEST_NAME
from cribbage.words import LANGUAGES, language, t


def choice_field(app: App, setting: str, label: str, messages: Mapping[str, str]) -> h.Element:
    """`messages` has each choice's English."""
    chosen = getattr(app.settings, setting)
    options = [h.option(value=value, selected=value == chosen)[t(message)] for value, message in messages.items()]
    return h.label(".field")[label, h.select(on_input(app.choose, setting), name=stored_name(setting))[options]]


def language_field(app: App, *, has_label: bool = True) -> h.Element:
    options = [h.option(value=code, lang=code, selected=code == language())[name] for code, name in LANGUAGES.items()]
    return h.label(".field")[
        h.span(class_={"unseen": not has_label})[t("Language")],
        h.select(on_input(app.choose, "lang"), name="lang")[options],
    ]


def switch_field(app: App, setting: str, label: str) -> h.Element:
    is_on = getattr(app.settings, setting)
    return h.label(".field")[
        label, h.input(on_input(app.choose, setting), type="checkbox", name=stored_name(setting), checked=is_on)
    ]


def name_field(app: App, setting: str, label: str) -> h.Element:
    return h.label(".field")[
        label,
        h.input(
            on_input(app.choose, setting),
            type="text",
            name=stored_name(setting),
            value=getattr(app.settings, setting),
            maxlength=LONGEST_NAME,
            autocomplete="nickname" if setting == "player_name" else "off",
        ),
    ]
