"""Joins a control in a view to the Python function that it runs.

A control carries a name made of the function's and its arguments. Only the names in the latest view are obeyed, so a
press on something that has since gone does nothing. The same view gives the same names in any process, so a screen
that was shown before Python started can be pressed too.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, TypeVarTuple

Attributes = dict[str, str | int | bool | None]
Actions = dict[str, Callable[[Any], object]]

_Arguments = TypeVarTuple("_Arguments")
_Value = TypeVar("_Value")

_actions: ContextVar[Actions] = ContextVar("actions")


@contextmanager
def collecting() -> Iterator[Actions]:
    """Gathers the actions of the view that is drawn meanwhile."""
    actions: Actions = {}
    before = _actions.set(actions)
    try:
        yield actions
    finally:
        _actions.reset(before)


def _register(
    action: Callable[..., object], arguments: tuple[object, ...], step: str, run: Callable[[Any], object]
) -> str:
    if "<" in action.__name__:
        raise TypeError("an action needs a name of its own, which a lambda lacks")
    plain = [str(argument) for argument in arguments if isinstance(argument, str | int | tuple)]
    name = " ".join([action.__qualname__, *plain, step]).strip()
    _actions.get()[name] = run
    return name


def press(action: Callable[[*_Arguments], object], *arguments: *_Arguments, step: str = "") -> Attributes:
    """A control's attributes, for running `action(*arguments)` when it is pressed. The action may be `async`.

    Arguments that are text, whole numbers or tuples tell one control from another. `step` names the question that the
    control answers, where two presses in a row would otherwise answer two.
    """
    return {"data-press": _register(action, arguments, step, lambda _: action(*arguments))}


def on_input(action: Callable[[*_Arguments, _Value], object], *arguments: *_Arguments) -> Attributes:
    """A field's attributes, for running `action(*arguments, value)` whenever it changes.

    The value is text; for a checkbox, true or false; for a file, its `name` and `size`.
    """
    return {"data-input": _register(action, arguments, "", lambda value: action(*arguments, value))}


def press_with_text(port: str, text: str, action: Callable[[bool], object]) -> Attributes:
    """For copying and sharing, which browsers allow only during the press itself. `action` learns if it worked."""
    return {"data-port": port, "data-text": text, "data-press": _register(action, (text,), port, action)}
