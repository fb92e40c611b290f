"""Reading a position for the board, and making a move in it when the other hands are unknown."""

from dataclasses import replace

from cribbage.engine.assumptions import Assumed, give_suits, what_was_assumed
from cribbage.engine.cards import UNKNOWN, Card, Cards, known, parse_cards_or_ranks
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards, Go, Move, Play, Throw, TurnStarter
from cribbage.engine.play_reader import impossible
from cribbage.engine.position import Position
from cribbage.engine.rules import Rules

# The turns at which the board takes a move.
OPEN_TURNS = ("throw", "starter", "play")


def with_automatic_counting(position: Position) -> Position:
    """The board counts for the players, whatever the game did."""
    return replace(position, rules=Rules(position.rules.variant, position.rules.target))


def read_for_board(text: str) -> Position:
    position = Position.parse(text)
    if not position.hands:
        raise impossible("no-cards", "there is nothing to analyse without the cards in hand")
    if position.turn.kind not in (*OPEN_TURNS, "reveal"):
        raise impossible("counting", "only a throw or a card to play can be analysed, not a claim")
    return with_automatic_counting(position)


def _replayed(position: Position, start: list[int]) -> Game:
    variant = position.rules.variant
    game = Game(position.rules, position.dealer, start)
    hands = [position.kept(seat) + thrown for seat, thrown in enumerate(position.discards)]
    game.push(DealCards(hands, (UNKNOWN,) * variant.crib_from_deck))
    for seat, thrown in enumerate(position.discards):
        if thrown:
            game.push(Throw(thrown, seat))
    if position.starter:
        game.push(TurnStarter(position.starter))
    # A hand whose cards have all been seen says go for itself, which adds to the history too.
    while coming := position.history[len(game.whole_position.history) :]:
        game.push(Play(card) if (card := coming[0][1]) else Go())
    return game


def deal_up_to(position: Position) -> Game:
    """The position's deal from its beginning. Unlike `Game.from_position`, it takes a play that has ended too."""
    pegged = _replayed(position, [0] * len(position.scores)).scores
    return _replayed(position, [max(0, now - points) for now, points in zip(position.scores, pegged, strict=True)])


def _with_a_suit(position: Position, typed: str) -> Card:
    """A rank alone gets a suit that is unseen, and if possible makes no flush or nobs."""
    if len(typed) > 1:
        return typed
    is_own_choice = position.turn.seat == position.seat and position.turn.kind != "starter"
    if is_own_choice and (held := [card for card in position.hand if card[0] == typed]):
        return held[0]
    others = [*known(position.crib), *known(position.hand), *(card for _, card in position.history if card)]
    if position.starter is None:
        return give_suits([typed, *others], has_starter=True)[0]
    return give_suits([position.starter, *others, typed], has_starter=True)[-1]


def _move_with(position: Position, cards: Cards) -> Move:
    if position.turn.kind == "throw":
        return Throw(cards, position.seat)
    if position.turn.kind == "play" and not cards:
        return Go()
    if len(cards) != 1 or position.turn.kind not in OPEN_TURNS:
        raise CribbageError("not-a-choice", f'"{" ".join(cards)}" is not one of the choices here')
    return TurnStarter(cards[0]) if position.turn.kind == "starter" else Play(cards[0])


def let_the_others_throw(game: Game, seat: int) -> None:
    """Once the seat has thrown, their unseen throws leave nothing to choose."""
    while game.turn.kind == "throw" and game.whole_position.discards[seat]:
        game.push(Throw((UNKNOWN,) * game.rules.variant.thrown))


def make_move(game: Game, seat: int, typed: str) -> Assumed:
    """A throw, a starter or a card, whichever is due. No cards at all are a go."""
    position = game.position(seat)
    given = parse_cards_or_ranks(typed)
    cards = tuple(_with_a_suit(position, card) for card in given)
    game.push(_move_with(position, cards))
    let_the_others_throw(game, seat)
    return tuple(each for each in what_was_assumed(cards, given) if each[0] not in position.hand)
