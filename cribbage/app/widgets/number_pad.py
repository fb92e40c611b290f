"""The number pad, for claims at the table and for counting drills."""

from collections.abc import Callable

import htpy as h

from cribbage.app.presses import Attributes, on_input, press
from cribbage.words import t_as

from .controls import ON_ENTER, button


def number_pad(
    label: str, entry: str, set_entry: Callable[[str], object], confirm: Attributes, *, is_refused: bool = False
) -> h.Element:
    """`label` is the question, or why the last answer was refused. The caller draws the button that confirms the
    number, and gives its `press` as `confirm`, for Enter in the field."""

    def add_digit(digit: str) -> None:
        """A third digit starts the number again."""
        set_entry((entry if len(entry) < 2 else "") + digit)

    def erase_digit() -> None:
        set_entry(entry[:-1])

    field = h.input(
        on_input(set_entry),
        type="text",
        name="points",
        value=entry,
        inputmode="none",
        autocomplete="off",
        aria_invalid=str(is_refused).lower(),
    )
    return h.div(".number-pad", data_enter_from_fields=True)[
        h.label[h.span(class_={"refusal": is_refused})[label], field],
        h.div(".keys")[
            [button(digit, press(add_digit, digit), data_digit=digit, data_keys=digit) for digit in "1234567890"],
            button(t_as("a digit", "Erase"), press(erase_digit), "erase", data_keys="Backspace"),
        ],
        h.span(confirm | ON_ENTER, hidden=True),
    ]
