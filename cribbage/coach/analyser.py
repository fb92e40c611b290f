"""The analyser: advice on, or the count of, any cards that a person picks or types."""

import unicodedata

from cribbage.engine.assumptions import give_suits
from cribbage.engine.cards import Card, parse_cards_or_ranks
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.engine.record import read_rules
from cribbage.engine.rules import VARIANTS
from cribbage.protocol.advice import Advice, AnalyseReply, Count

from .answers import advice_json, count_json
from .positions import CountPosition, ThrowPosition

_CRIB_SIZE = 4
_LONGEST_NUMBER = 6


def typed_number(typed: object, most: int, kind: str) -> int:
    text = unicodedata.normalize("NFKC", str(typed)).strip()
    if not (text.isdecimal() and len(text) <= _LONGEST_NUMBER and int(text) <= most):
        raise CribbageError(kind, f"it must be a whole number from 0 to {most}", most=most)
    return int(text)


def _typed_score(request: Fields, most: int) -> tuple[int, int] | None:
    """With only one of the two given, the other is 0."""
    own, other = (request.text(key, "").strip() for key in ("own", "other"))
    if not (own or other):
        return None
    return typed_number(own or 0, most, "bad-score"), typed_number(other or 0, most, "bad-score")


def _after_tap(typed: list[str], card: Card, most: int) -> list[str]:
    """A tap takes the card away if it is there. Otherwise it adds it, in place of the last if there are enough."""
    return [other for other in typed if other != card] if card in typed else [*typed[: most - 1], card]


def analyse(request: Fields) -> AnalyseReply:
    """Until there are `wanted` cards the result is None. In a count, the last card is the starter."""
    rules, given = read_rules(request), request.get("cards", [])
    typed = parse_cards_or_ranks(given) if isinstance(given, str) else list(request.cards("cards", []))
    is_count, is_crib = request.choice("task", ("throw", "count")) == "count", request.flag("crib", False)
    wanted = 1 + (_CRIB_SIZE if is_crib else rules.variant.kept) if is_count else rules.variant.dealt
    if "tapped" in request:
        typed = _after_tap(typed, request.card("tapped"), wanted)
    result: Advice | Count | None = None
    if len(typed) == wanted and is_count:
        starter, *hand = give_suits([typed[-1], *typed[:-1]], has_starter=True)
        cards = (*hand, starter)
        result = count_json(CountPosition(cards[:-1], starter, is_crib))
    else:
        cards = give_suits(typed)
        if len(cards) == wanted:
            score = _typed_score(request, rules.target - 1)
            result = advice_json(ThrowPosition.typed(rules, cards, deals=is_crib, score=score).advice())
    return {
        "cards": cards,
        "typed": typed,
        "suitsAssumed": list(cards) != typed,
        "wanted": wanted,
        "variants": list(VARIANTS),
        "result": result,
    }
