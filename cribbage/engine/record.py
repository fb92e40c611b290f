"""The game record: cards and choices as JSON. Reading one replays it through the ordinary rules."""

from collections import deque
from collections.abc import Callable
from typing import Any

from .errors import CribbageError, quote, within
from .fields import Fields, as_cards, parse_json
from .game import Game
from .moves import PLAYS, STARTERS, Call, Claim, DealCards, Move, Throw, throw_of
from .record_writer import FORMAT, VERSION, record_of
from .rules import COUNTING, VARIANTS, Rules

MAX_RECORD_SIZE = 1_000_000

_CHOICES: dict[str, Callable[[Any], Move]] = {"play": PLAYS.__getitem__, "claim": Claim, "call": Call}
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
            _replay_deal(game, Fields(deal, "a deal"))
            if number < len(deals) and game.turn.kind not in ("deal", "over"):
                raise CribbageError("unfinished-deal", "it is unfinished, but another deal follows")
    return game


def _replay_deal(game: Game, deal: Fields) -> None:
    seats, due, make = game.rules.variant.seats, game.whole_position.dealer, game.make
    dealer = deal.whole("dealer", 0, seats - 1)
    make(DealCards.of(tuple([as_cards(hand, "a hand") for hand in deal.items("hands")]), deal.cards("crib", [])))
    if dealer != due:
        raise CribbageError("wrong-dealer", f"the deal passes to seat {due}, not seat {dealer}")
    for seat, written in enumerate(deal.items("discards", [[]] * seats, seats)):
        if cards := as_cards(written, "a discard"):
            is_usual = seat == game.whole_position.turn.seat and len(cards) == game.rules.variant.thrown
            make(throw_of(cards) if is_usual else Throw(cards, None if seat == game.turn.seat else seat))
    if "starter" in deal:
        make(STARTERS[deal.card("starter")])
    plays, claims, calls = deal.cards("plays", []), deal.items("claims", []), deal.items("calls", [])
    if claims or calls:
        _replay_counting(game, {"play": deque(plays), "claim": deque(claims), "call": deque(calls)})
    else:
        for card in plays:
            make(PLAYS[card])


def _replay_counting(game: Game, choices: dict[str, deque[Any]]) -> None:
    for _ in range(sum(map(len, choices.values()))):
        if not choices.get(kind := game.turn.kind):
            # With none of the kind that is due, any other is offered, so that the game says why it doesn't fit.
            kind = next(kind for kind in choices if choices[kind])
        game.make(_CHOICES[kind](choices[kind].popleft()))


def write_record(game: Game) -> dict[str, Any]:
    return record_of(game.rules, game.start, game.deals)


def outcome(game: Game) -> dict[str, Any]:
    """Scores, winner and skunks, by side."""
    scores = tuple(game.scores)
    skunks = (0,) * len(scores) if game.winner is None else game.rules.skunks(scores)
    return {"scores": list(scores), "winner": game.winner, "skunk": list(skunks)}
