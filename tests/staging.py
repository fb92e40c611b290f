"""Games set up card by card, and games played at random."""

import json

from cribbage.ai.evaluate import chances_before_deal
from cribbage.engine import events
from cribbage.engine.cards import DECK, without
from cribbage.engine.game import Game
from cribbage.engine.moves import Call, Claim, DealCards, Play, Throw, TurnStarter
from cribbage.engine.record import write_record
from cribbage.engine.rules import COUNTING, MAX_CLAIM, TARGETS, VARIANTS, Rules
from cribbage.engine.scoring import total

EVERY_RULES = [
    Rules(variant, target, counting, muggins)
    for variant in VARIANTS.values()
    for target in TARGETS
    for counting in COUNTING
    for muggins in (False, True)
    if not (muggins and counting == "auto")
    # The length changes nothing but the end, so the unusual ones are tried only with the most rules in force.
    and (target == variant.usual_target or (counting, muggins) == ("all", True))
]


def cards(text):
    return tuple(text.split())


def staged(*kept, starter="2S", dealer=1, start=None, crib="", plays="", variant="six-card", **options):
    """A deal in which each seat keeps these cards; the crib is `crib`, or else any cards left over."""
    variant = VARIANTS[variant]
    game = Game(Rules(variant, **{"target": variant.usual_target, **options}), dealer, start)
    spare = iter(cards(crib) + without(DECK[::-1], cards(" ".join([*kept, starter, crib]))))
    thrown = [tuple(next(spare) for _ in range(variant.thrown)) for _ in kept]
    hands = [cards(hand) + throw for hand, throw in zip(kept, thrown, strict=True)]
    game.push(DealCards(hands, tuple(next(spare) for _ in range(variant.crib_from_deck))))
    for throw in thrown:
        game.push(Throw(throw))
    game.push(TurnStarter(starter))
    return play(game, plays)


def play(game, plays):
    for card in cards(plays):
        game.push(Play(card))
    return game


def play_out(game):
    """Finish the play with each seat's first card that fits."""
    while game.turn.kind == "play":
        game.push(Play(game.view(game.turn.seat).playable[0]))
    return game


def of_kind(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


def awards(game):
    return [(award.seat, award.points, award.reason) for award in of_kind(game, events.Scored)]


def as_save(game, level="normal", people=1, **table):
    """The game as the page would have saved it."""
    players = [{}] * people + [{"level": level}] * (game.rules.variant.seats - people)
    return json.dumps(write_record(game) | {"seed": "staged", "table": {"id": "staged", "players": players, **table}})


def random_steps(rules, rng):
    """Yield a game before each step of random play, and once more at its end."""
    variant, game, deck = rules.variant, Game(rules, rng.randrange(rules.variant.seats)), []
    while True:
        yield game
        view = game.view(game.turn.seat)
        match game.turn.kind:
            case "deal":
                deck = rng.sample(DECK, len(DECK))
                hands = [tuple(deck.pop() for _ in range(variant.dealt)) for _ in range(variant.seats)]
                game.push(DealCards(hands, tuple(deck.pop() for _ in range(variant.crib_from_deck))))
            case "throw":
                game.push(Throw(tuple(rng.sample(view.hand, variant.thrown))))
            case "starter":
                game.push(TurnStarter(deck.pop()))
            case "play":
                game.push(Play(rng.choice(view.playable)))
            case "claim":
                game.push(Claim(min(MAX_CLAIM, max(0, total(view.at_stake()) + rng.choice((-2, -1, 0, 0, 0, 0, 2))))))
            case "call":
                game.push(Call(rng.choice((0, 0, 0, 1, 2))))
            case _:
                return


def win_chance(me, opponent, dealer, target=121):
    return chances_before_deal(Rules("six-card", target), me, opponent, dealer=dealer).win
