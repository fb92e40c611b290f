"""Parts of a screen that are drawn again and again with nothing changed."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVarTuple

import htpy as h
from markupsafe import Markup

from cribbage.words import language
from cribbage.words.cards import wants_russian_indices

_Arguments = TypeVarTuple("_Arguments")


def cached_html(draw: Callable[[*_Arguments], h.Node]) -> Callable[[*_Arguments], Markup]:
    """For a part with no controls, which depends on nothing but its arguments and the player's language."""

    @lru_cache(maxsize=512)
    def written(arguments: tuple[*_Arguments], _language: str, _has_russian_indices: bool) -> Markup:
        return Markup(h.fragment[draw(*arguments)])

    @wraps(draw)
    def cached(*arguments: *_Arguments) -> Markup:
        return written(arguments, language(), wants_russian_indices.get())

    return cached
