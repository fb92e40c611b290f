"""The game record: cards and choices as JSON. Reading one replays it through the ordinary rules."""

from typing import Any

from .errors import CribbageError, quote, within
from .fields import Fields, as_cards, parse_json
from .game import Game
from .moves import Call, Claim
from .record_writer import FORMAT, VERSION, Deal, record_of
from .rules import COUNTING, VARIANTS, Rules

MAX_RECORD_SIZE = 1_000_000

_RULE_KEYS = ("variant", "target", "counting", "muggins")


def read_rules(fields: Fields) -> Rules:
    variant = VARIANTS[fields.choice("variant", VARIANTS, "six-card")]
    target = fields.whole("target", 1, 999, variant.usual_target)
    return Rules(variant, target, fields.choice("counting", COUNTING, "auto"), fields.flag("muggins", False))


def parse_record(text: str) -> Fields:
    return Fields(parse_json(text, MAX_RECORD_SIZE), "a record")


def replay(record: Fields) -> Game:
    """The game that a record describes, run on as far as it goes without another choice."""
    if record.get("format", None) != FORMAT:
        raise CribbageError("not-a-record", f'not a game record: its format must be "{FORMAT}"')
    if (version := record.whole("version", 1, 10**9)) > VERSION:
        raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
    rule_fields = record.child("rules")
    for key in sorted(rule_fields.raw.keys() - _RULE_KEYS):
        raise CribbageError("unknown-rule", f'"{quote(key)}" is not a known rule', field=quote(key))
    rules, deals = read_rules(rule_fields), record.items("deals")
    with within("deal", 1):
        dealer = Fields(deals[0], "a deal").whole("dealer", 0, rules.variant.seats - 1) if deals else 0
    game = Game(rules, dealer, record.items("start") if "start" in record else None)
    for number, deal in enumerate(deals, 1):
        with within("deal", number):
            game.add_recorded(_read_deal(Fields(deal, "a deal"), rules.variant.seats))
            if number < len(deals) and game.turn.kind not in ("deal", "over"):
                raise CribbageError("unfinished-deal", "it is unfinished, but another deal follows")
    return game


def _read_deal(deal: Fields, seats: int) -> Deal:
    return Deal(
        deal.whole("dealer", 0, seats - 1),
        tuple([as_cards(hand, "a hand") for hand in deal.items("hands")]),
        deal.cards("crib") if "crib" in deal else (),
        [as_cards(cards, "a discard") for cards in deal.items("discards", [[]] * seats, seats)],
        deal.card("starter") if "starter" in deal else None,
        [*deal.cards("plays", [])],
        [Claim(points).points for points in deal.items("claims")] if "claims" in deal else [],
        [Call(points).points for points in deal.items("calls")] if "calls" in deal else [],
    )


def write_record(game: Game) -> dict[str, Any]:
    return record_of(game.rules, game.start, game.deals)


def outcome(game: Game) -> dict[str, Any]:
    """Scores, winner and skunks, by side."""
    scores = tuple(game.scores)
    skunks = (0,) * len(scores) if game.winner is None else game.rules.skunks(scores)
    return {"scores": list(scores), "winner": game.winner, "skunk": list(skunks)}
