"""Cards, the sides' tokens and the opponents' faces. web/table/ draws the inside of each `data-draw`."""

from collections.abc import Iterable

import htpy as h
from markupsafe import Markup

from cribbage.engine.cards import Cards
from cribbage.words.cards import card_name, rank_label

from .caching import cached_html


@cached_html
def _drawn(kind: str, card: str) -> h.Element:
    classes, name = [kind, f"suit-{card[1]}"], card_name(card)
    return h.span(
        class_=classes, role="img", aria_label=name, data_draw=kind, data_face=card, data_rank=rank_label(card)
    )


def card_face(card: str) -> Markup:
    """A whole card, as wide as `--card-width`."""
    return _drawn("card", card)


def card_back() -> h.Element:
    return h.span(".card.back")


def chips(cards: Iterable[str]) -> h.Element:
    """Small cards that sit in a line of text."""
    return h.span(".chips")[[_drawn("chip", card) for card in cards]]


@cached_html
def token(side: int) -> h.Element:
    """The colour and shape of a side's pegs."""
    return h.span(".token", data_side=side)


def portrait(level: str, character: int = 0) -> h.Element:
    """A round picture, as wide as its parent. It is decoration: a name always stands beside it."""
    return h.span(".opponent-portrait", data_level=level, data_character=character)


def labelled_cards(*groups: tuple[str, Cards]) -> h.Element:
    """Small cards under their labels. An empty group is left out."""
    return h.dl(".labelled-cards")[[h.div[h.dt[label], h.dd[chips(cards)]] for label, cards in groups if cards]]
