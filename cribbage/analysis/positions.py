"""Positions as the board takes them: one seat's, with the counting done for the players."""

from cribbage.engine.cards import RANK
from cribbage.engine.play_reader import impossible
from cribbage.engine.position import Position
from cribbage.engine.rules import Rules
from cribbage.table.save import Save

# The turns at which the board takes a move.
OPEN_TURNS = ("throw", "starter", "play")


def with_automatic_counting(position: Position) -> Position:
    return position.changed(rules=Rules(position.rules.variant, position.rules.target))


def read_for_board(text: str) -> Position:
    position = Position.parse(text)
    if not position.hands:
        raise impossible("no-cards", "there is nothing to analyse without the cards in hand")
    if position.turn.kind not in (*OPEN_TURNS, "reveal"):
        raise impossible("counting", "only a throw or a card to play can be analysed, not a claim")
    return with_automatic_counting(position)


def awaits(position: Position) -> str:
    """What a seat's own position asks of it: "throw", "play" or "none"."""
    if position.turn.kind == "throw" and not position.thrown:
        return "throw"
    return "play" if position.turn.kind == "play" and position.turn.seat == position.seat else "none"


def _ranks_held_and_played(position: Position, seat: int) -> tuple[list[int], list[int]]:
    played = [RANK[card] for player, card in position.history if player == seat and card]
    return sorted(RANK[card] for card in position.hands[seat]), played


def helps_with(position: Position, save: Save) -> bool:
    """Whether it shows a hand that a person holds in this game. Suits and scores may have been left out."""
    at_table = save.game.whole_position
    if position.seat is None or len(position.hand) < 2 or save.winner is not None or not at_table.hands:
        return False
    shown = _ranks_held_and_played(position, position.seat)
    return any(_ranks_held_and_played(at_table, seat) == shown for seat in save.people)
