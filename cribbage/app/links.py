"""An address's parameters, read as their sender meant them.

A chat program takes the full stop or bracket after a link as part of it, and some escape a link a second time.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote, urlencode

Pairs = list[tuple[str, str]]

# Each takes a word, a number or a date, so whatever follows that is no part of it.
_ONE_WORD = ("lang", "pace", "theme", "opponent", "against", "level", "variant", "target", "daily", "dealer", "seat")
_END_MARK = "end=1"  # follows a last value that really ends in punctuation
_FREE_TEXT = ("seed", "position", "relay")
_OPENING_BRACKETS = dict(zip(")]}>）」』】»”", "([{<（「『【«“", strict=True))
_SENTENCE_MARKS = ".,;:!?'\"…。、，．！？’ \n" + "".join(_OPENING_BRACKETS)
# A browser leaves these characters as they are, so an escaped one was put there by the link's maker.
_ESCAPED_ON_PURPOSE = re.compile(r"%(?:2[19ce]|3[abf]|[57]d)", re.IGNORECASE)


@dataclass(frozen=True)
class Link:
    parameters: dict[str, str]  # the query's; of a repeated one, the first
    relays: tuple[str, ...]  # every `relay` in the query
    challenge: str | None  # the code after "#challenge="
    invitation: Pairs | None  # the parameters of a fragment that begins "#join="
    fragment: str  # any other fragment


def _without_sentence_marks(text: str) -> str:
    """A bracket that was opened in the text belongs to it."""
    end = len(text)
    while end and (last := text[end - 1]) in _SENTENCE_MARKS:
        if last in _OPENING_BRACKETS and text.count(_OPENING_BRACKETS[last]) >= text.count(last, 0, end):
            break
        end -= 1
    return text[:end]


def _pieces(text: str) -> list[str]:
    """Each "name=value", with the value escaped once."""
    pieces = re.split("&(?:amp;)*", text)
    return [part for piece in pieces for part in ([piece] if "=" in piece else unquote(piece).split("&")) if part]


def _decoded(piece: str) -> tuple[str, str]:
    return parse_qsl(piece, keep_blank_values=True)[0]


def _last_value(piece: str) -> str:
    """The value that ends a link, where the sentence around the link may have run into it."""
    surely_meant = max((found.end() for found in _ESCAPED_ON_PURPOSE.finditer(piece)), default=0)
    return max(_without_sentence_marks(_decoded(piece)[1]), _decoded(piece[:surely_meant] or "=")[1], key=len)


def _query_pairs(query: str, *, ends_the_link: bool) -> Pairs:
    pieces = _pieces(query)
    pairs = [_decoded(piece) for piece in pieces]
    # Parameters that aren't ours, such as a tracker's, were added after the link was sent.
    last = max((index for index, (name, _) in enumerate(pairs) if name in _ONE_WORD + _FREE_TEXT), default=None)
    for index, (name, value) in enumerate(pairs):
        if name in _ONE_WORD:
            pairs[index] = name, re.split("[^a-z0-9-]", value.strip().lower())[0].rstrip("-")
        elif index == last and ends_the_link:
            pairs[index] = name, _last_value(pieces[index])
    return pairs


def read_link(query: str, fragment: str) -> Link:
    """`query` and `fragment` are as the browser gives them, with or without their "?" and "#".

    The game's own links have always put `variant` after `seed`, so there a seed keeps its punctuation.

    >>> read_link("?seed=wow!&seat=1).", "").parameters, read_link("", "#challenge%3DeyJ2.").challenge
    ({'seed': 'wow!', 'seat': '1'}, 'eyJ2')
    """
    fragment = fragment.removeprefix("#")
    pairs = _query_pairs(query.removeprefix("?"), ends_the_link=not fragment and f"&{_END_MARK}" not in query)
    in_fragment = [_decoded(piece) for piece in _pieces(fragment)]
    name, value = in_fragment[0] if in_fragment else ("", "")
    invitation = [(key, _without_sentence_marks(text) if key == "v" else text) for key, text in in_fragment]
    return Link(
        parameters=dict(pairs) | dict(reversed(pairs)),
        relays=tuple(text for key, text in pairs if key == "relay"),
        challenge=re.split("[^A-Za-z0-9_-]", value)[0] if name == "challenge" else None,
        invitation=invitation if name == "join" else None,
        fragment="" if name in ("challenge", "join") else _without_sentence_marks(unquote(fragment)),
    )


def write_query(parameters: Iterable[tuple[str, object]]) -> str:
    """A query, without its "?", that `read_link` reads back whole even if its last value ends in punctuation."""
    pairs = [(name, str(value)) for name, value in parameters]
    needs_end_mark = any(value != _without_sentence_marks(value) for _, value in pairs[-1:])
    return urlencode(pairs) + f"&{_END_MARK}" * needs_end_mark
