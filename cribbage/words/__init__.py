"""What players read, in their language. The English stands in the source, and cribbage/locales has the others."""

import gettext
import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

# Each under its own name for itself.
LANGUAGES = {"en": "English", "ja": "日本語", "ru": "Русский"}
LOCALES = Path(__file__).parent.parent / "locales"

_language = ContextVar("language", default="en")


def language() -> str:
    return _language.get()


def set_language(code: str) -> None:
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)


def best_language(wishes: Iterable[str]) -> str:
    """The first of these tags, such as "ru-RU", that the game speaks."""
    codes = (tag.lower().partition("-")[0] for tag in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO((LOCALES / f"{code}.mo").read_bytes()))


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map({name: number(value) if type(value) is int else value for name, value in values.items()})


def t(message: str, /, **values: object) -> str:
    """Translate a message, and fill in its `{values}`."""
    return _filled(_catalogue(language()).gettext(message), values)


def t_as(meaning: str, message: str, /, **values: object) -> str:
    """For English that is translated in several ways, such as "Play" the button and "Play" the stage of a deal."""
    return _filled(_catalogue(language()).pgettext(meaning, message), values)


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message in the form that suits its `{count}`."""
    return _filled(_catalogue(language()).ngettext(one, many, count), {"count": count, **values})


def later(message: str) -> str:
    """Marks a message in a table for the catalogues. `t` translates it when it is used."""
    return message


def number(value: float, decimals: int = 0, *, signed: bool = False) -> str:
    """With the language's separators and a real minus. What rounds to zero has no sign."""
    digits = f"{abs(value):,.{decimals}f}"
    if language() == "ru":
        digits = digits.replace(",", "\u00a0").replace(".", ",")
    sign = "" if not round(value, decimals) else "−" if value < 0 else "+" if signed else ""
    return sign + digits


def percent(share: float, decimals: int = 0, *, signed: bool = False) -> str:
    return number(100 * share, decimals, signed=signed) + ("\u00a0%" if language() == "ru" else "%")


def listed(items: Iterable[str]) -> str:
    """Such as "a pair, a run and the go"."""
    *others, last = [*items] or [""]
    return t("{others} and {last}", others=t_as("in a list", ", ").join(others), last=last) if others else last
