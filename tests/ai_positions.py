"""Positions for the computer's tests."""

from dataclasses import replace
from functools import cache

from cribbage.arena.match import play_game
from cribbage.arena.players import move
from cribbage.engine.cards import DECK, parse_cards, without
from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards, Play, Throw, TurnStarter
from cribbage.engine.rules import SIX_CARD, VARIANTS, Rules
from cribbage.engine.view import View

_UNUSUAL = (("six-card", 61), ("six-card", 91), ("five-card", 121), ("four-player", 61))
EVERY_TABLE = {
    f"{rules.variant.name} to {rules.target}": rules
    for rules in (*map(Rules, VARIANTS), *(Rules(*game) for game in _UNUSUAL))
}


def throwing(hand, *, dealer, scores=(0, 0), rules=Rules()):  # noqa: B008 - it is frozen
    return View(rules, 0, scores, dealer=0 if dealer else 1, hand=parse_cards(hand))


def playing(kept, plays="", *, dealer, theirs="", scores=(0, 0), thrown="9D QD", starter="KD", variant=SIX_CARD):
    """Seat 0's view of a two-player deal after these plays. Its opponent's unnamed cards are the highest left."""
    kept, plays, thrown = parse_cards(kept), parse_cards(plays), parse_cards(thrown)
    theirs = without(plays, kept) + parse_cards(theirs)
    spare = sorted(without(DECK, (*kept, *thrown, *theirs, starter)), key=lambda card: card[0] not in "KQT")
    theirs = (*theirs, *spare)[: variant.dealt]
    game = Game(Rules(variant, variant.usual_target), 0 if dealer else 1)
    game.push(DealCards([kept + thrown, theirs]))
    game.push(Throw(thrown))
    game.push(Throw(theirs[variant.kept :]))
    game.push(TurnStarter(starter))
    for card in plays:
        game.push(Play(card))
    assert (game.turn.kind, game.turn.seat) == ("play", 0)
    return replace(game.view(0), scores=scores)


@cache
def views_of(rules, seed, start=None, level="normal"):
    """The view at each choice of a game."""
    views = []

    def note_and_move(game):
        views.append(game.view(game.turn.seat))
        move(game, level, seed)

    play_game(rules, seed, start, note_and_move)
    return views


def dealt(rules, kept, plays=(), start=None):
    """A game in which the seats keep these cards and seat 0 leads."""
    variant = rules.variant
    spare = iter(card for card in DECK if card[0] != "J" and not any(card in hand for hand in kept))
    game = Game(rules, variant.seats - 1, start or [0] * variant.sides)
    thrown = [tuple(next(spare) for _ in range(variant.thrown)) for _ in kept]
    crib = tuple(next(spare) for _ in range(variant.crib_from_deck))
    game.push(DealCards([(*hand, *throw) for hand, throw in zip(kept, thrown, strict=True)], crib))
    for throw in thrown:
        game.push(Throw(throw))
    game.push(TurnStarter(next(spare)))
    for card in plays:
        game.push(Play(card))
    return game


def pegged(game):
    points = [0] * game.rules.variant.seats
    for event in game.events:
        if getattr(event, "reason", None) == "play":
            points[event.seat] += event.points
    return points
