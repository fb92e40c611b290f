"""A few fields that are filled in and then saved together."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import htpy as h

from cribbage.app.application import App
from cribbage.app.presses import on_input
from cribbage.engine.errors import CribbageError
from cribbage.words.refusals import explain


class Form:
    def __init__(self, app: App, texts: Mapping[str, object]) -> None:
        self._app, self.texts = app, {name: str(value) for name, value in texts.items()}
        self._refusal: CribbageError | None = None

    def __getitem__(self, name: str) -> str:
        return self.texts.get(name, "")

    def fill(self, name: str, text: str) -> None:
        self.texts[name], self._refusal = text, None

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """A refusal that is raised inside is shown by `refusal`, and what was typed stays."""
        try:
            yield
        except CribbageError as error:
            self._refusal = error
            self._app.focus(".form-refusal")

    def refusal(self) -> h.Node:
        text = explain(self._refusal) if self._refusal else None
        return text and h.p(".refusal.form-refusal", role="alert", tabindex="-1")[text]

    def field(self, name: str, label: h.Node, kind: str = "text", **attributes: str | int) -> h.Element:
        given = {"type": kind, "name": name, "value": self[name], "autocomplete": "off"}
        return h.label(".field", id=f"field-{name}")[label, h.input(on_input(self.fill, name), given, **attributes)]

    def number(self, name: str, label: h.Node) -> h.Element:
        return self.field(name, label, inputmode="numeric")

    def choice(self, name: str, label: str, choices: Iterable[tuple[object, object]]) -> h.Element:
        """Each choice is a value and its label."""
        options = [h.option(value=str(value), selected=str(value) == self[name])[str(text)] for value, text in choices]
        return h.label(".field", id=f"field-{name}")[label, h.select(on_input(self.fill, name), name=name)[options]]
