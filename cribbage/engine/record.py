"""The game record: cards and choices as JSON. Reading one replays it through the ordinary rules."""

from collections import deque
from collections.abc import Callable
from functools import cache
from typing import Any

from .cards import UNKNOWN
from .errors import CribbageError, quote, within
from .fields import Fields, as_cards, parse_json
from .game import Deal, Game
from .moves import Call, Claim, DealCards, Move, Play, Throw, TurnStarter
from .rules import COUNTING, VARIANTS, Rules

FORMAT = "cribbage-record"
VERSION = 1
MAX_RECORD_SIZE = 1_000_000

_CHOICES: dict[str, Callable[[Any], Move]] = {"play": cache(Play), "claim": Claim, "call": Call}
_RULE_KEYS = ("variant", "target", "counting", "muggins")


def read_rules(fields: Fields) -> Rules:
    variant = VARIANTS[fields.choice("variant", VARIANTS, "six-card")]
    target = fields.whole("target", 1, 999, variant.targets[0])
    return Rules(variant, target, fields.choice("counting", COUNTING, "auto"), fields.flag("muggins", False))


def write_rules(rules: Rules) -> dict[str, Any]:
    written: dict[str, Any] = {"variant": rules.variant.name, "target": rules.target}
    if rules.counting != "auto":
        written |= {"counting": rules.counting, "muggins": rules.muggins}
    return written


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
            _replay_deal(game, Fields(deal, "a deal"))
            if number < len(deals) and game.turn.kind not in ("deal", "over"):
                raise CribbageError("unfinished-deal", "it is unfinished, but another deal follows")
    return game


def _replay_deal(game: Game, deal: Fields) -> None:
    seats = game.rules.variant.seats
    dealer = deal.whole("dealer", 0, seats - 1)
    game.push(DealCards([as_cards(hand, "a hand") for hand in deal.items("hands")], deal.cards("crib", [])))
    if dealer != (due := game.deals[-1].dealer):
        raise CribbageError("wrong-dealer", f"the deal passes to seat {due}, not seat {dealer}")
    for seat, written in enumerate(deal.items("discards", [[]] * seats, seats)):
        if cards := as_cards(written, "a discard"):
            game.push(Throw(cards, None if seat == game.turn.seat else seat))
    if "starter" in deal:
        game.push(TurnStarter(deal.card("starter")))
    choices: dict[str, deque[Any]] = {
        "play": deque(deal.cards("plays", [])),
        "claim": deque(deal.items("claims", [])),
        "call": deque(deal.items("calls", [])),
    }
    for _ in range(sum(map(len, choices.values()))):
        if not choices.get(kind := game.turn.kind):
            # With none of the kind that is due, any other is offered, so that the game says why it doesn't fit.
            kind = next(kind for kind in choices if choices[kind])
        game.push(_CHOICES[kind](choices[kind].popleft()))


def _write_deal(deal: Deal) -> dict[str, Any]:
    written: dict[str, Any] = {"dealer": deal.dealer, "hands": [list(hand) for hand in deal.hands]}
    if deal.crib:
        written["crib"] = list(deal.crib)
    written["discards"] = [list(cards) for cards in deal.discards]
    if deal.starter:
        written |= {"starter": deal.starter, "plays": list(deal.plays)}
    return written | {key: list(made) for key, made in (("claims", deal.claims), ("calls", deal.calls)) if made}


def write_record(game: Game) -> dict[str, Any]:
    if any(UNKNOWN in cards for deal in game.deals for cards in (*deal.hands, deal.crib)):
        raise CribbageError("unknown-cards", "a game with unknown cards can't be recorded")
    record: dict[str, Any] = {"format": FORMAT, "version": VERSION, "rules": write_rules(game.rules)}
    if game.start is not None:
        record["start"] = list(game.start)
    return record | {"deals": [_write_deal(deal) for deal in game.deals]}


def outcome(game: Game) -> dict[str, Any]:
    """Scores, winner and skunks, by side."""
    scores = tuple(game.scores)
    skunks = (0,) * len(scores) if game.winner is None else game.rules.skunks(scores)
    return {"scores": list(scores), "winner": game.winner, "skunk": list(skunks)}
