"""Working back from a position in the middle of a deal to the cards and moves that lead to it."""

from .cards import UNKNOWN, Cards, in_order, known
from .errors import CribbageError
from .moves import Call, CanPlay, Claim, DealCards, Go, Move, Play, Reveal, Throw, TurnStarter
from .scoring import total
from .shuffle import shuffled
from .state import State
from .transition import after


def _crib_from_deck(position: State) -> Cards:
    cards = list(position.crib)
    for card in sum(position.discards, ()):
        cards.remove(card)
    return tuple(cards)


def _next_move(now: State, goal: State, *, claims_in_full: bool) -> Move:
    """The move that takes the play from `now` towards `goal`."""
    coming = goal.history[len(now.history) :]
    match now.turn.kind:
        case "claim":
            return Claim(total(now.view().at_stake()) if claims_in_full else 0)
        case "call":
            return Call(0)
        case "reveal":
            return Reveal(goal.show_item(now.shown).cards)
        case "go":
            # A go that is still to be said isn't in the history, but an earlier one may show that it must come.
            is_stuck = (now.turn.seat, None) in coming[: _leading_gos(coming)] or CanPlay() not in now.legal_moves()
            return Go() if is_stuck else CanPlay()
    return Play(card) if (card := coming[0][1]) else Go()


def _leading_gos(history: tuple[tuple[int, str | None], ...]) -> int:
    return next((index for index, (_, card) in enumerate(history) if card), len(history))


def _moves_before_the_play(position: State) -> list[Move]:
    hands = [position.kept(seat) + cards for seat, cards in enumerate(position.discards)]
    throws = [
        Throw(cards, None if all(position.discards[:seat]) else seat)
        for seat, cards in enumerate(position.discards)
        if cards
    ]
    starter = [TurnStarter(position.starter)] if position.starter else []
    return [DealCards(hands, _crib_from_deck(position)), *throws, *starter]


def _replay(goal: State, *, claims_in_full: bool) -> tuple[list[int], list[Move]]:
    """The points that the deal has pegged so far, by side, and its moves."""
    moves = _moves_before_the_play(goal)
    now = State.opening(goal.rules, goal.dealer, [0] * len(goal.scores))
    for move in moves:
        now = after(now, move)
    while (now.history, now.turn, now.shown) != (goal.history, goal.turn, goal.shown):
        moves.append(_next_move(now, goal, claims_in_full=claims_in_full))
        now = after(now, moves[-1])
    return list(now.scores), moves


def points_pegged(position: State) -> list[int]:
    """By side, the least that the deal has brought up to this point in the play. Counting by hand, it may be 0."""
    return _replay(position, claims_in_full=False)[0]


def moves_leading_to(position: State) -> tuple[list[int] | None, list[Move]]:
    """The scores before the position's deal, and the moves since. Claims are taken as right, if the scores allow."""
    if position.turn.kind == "deal":
        return None if position.head_start_due else list(position.scores), []
    for claims_in_full in (True, False):
        pegged, moves = _replay(position, claims_in_full=claims_in_full)
        start = [score - points for score, points in zip(position.scores, pegged, strict=True)]
        if min(start) >= 0:
            break
    return start, moves


def _fill_unknown_cards(position: State, seed: str) -> State:
    """The position with a random card for each unknown one. No hand gets a card that would make its go false."""
    unseen = position.unseen
    deck = [card for card in shuffled(f"unknown cards:{seed}", 0) if card in unseen]

    def fill(cards: Cards, allowed: Cards) -> Cards:
        drawn = [card for card in deck if card in allowed][: cards.count(UNKNOWN)]
        if len(drawn) < cards.count(UNKNOWN):
            raise CribbageError("impossible-move", "too few high cards are left for the gos that were said")
        for card in drawn:
            deck.remove(card)
        return in_order((*known(cards), *drawn))

    # The hands that the gos restrict most draw first, so that the others can't use up their cards.
    seats = sorted(range(len(position.hands)), key=position.lowest_go.__getitem__)
    hands = {seat: fill(position.hands[seat], position.might_hold(seat)) for seat in seats}
    discards = tuple(fill(cards, unseen) for cards in position.discards)
    crib = fill(sum(discards, ()) + _crib_from_deck(position), unseen)
    return position.changed(hands=tuple(hands[seat] for seat in sorted(hands)), discards=discards, crib=crib)


def with_every_card_known(position: State, moves: list[Move], seed: str) -> list[Move]:
    """The moves that lead to a position, with its unknown cards dealt at random. Gos then need no declaring."""
    if not position.hands:
        return moves
    choices = [move for move in moves if isinstance(move, Play | Claim | Call)]
    return _moves_before_the_play(_fill_unknown_cards(position, seed)) + choices
