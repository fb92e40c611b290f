"""Finding the position that a typed list of played cards leads to.

The list doesn't say who played each card, and people leave out gos. So every legal way of playing those cards in that
order is tried, and the one with the fewest unwritten gos is taken.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from .cards import UNKNOWN, Cards, known
from .errors import CribbageError
from .moves import Call, Claim, Go, Move, Play, Reveal
from .state import State
from .transition import after


def impossible(cause: str, message: str, **facts: str | int) -> CribbageError:
    """A position that can't arise. `cause` lets the page say why in the player's language."""
    return CribbageError("impossible-position", message, cause=cause, **facts)


@dataclass(frozen=True)
class PlayedSoFar:
    cards: Cards
    gos: tuple[int, ...]  # for each written go, the number of cards played before it
    shown: Cards  # the hands laid down in the show, one after another
    waits_for: str | None  # "go", "claim" or "call"; None is the next card to play or hand to reveal
    asked_seat: int | None  # whose "go" turn it is
    claimed: int  # the points claimed, when the opponent may call muggins on them
    has_spare_gos: bool = False  # people also write "go" for the point at the end of a count


def _cards_played(position: State) -> int:
    return sum(card is not None for _, card in position.history)


def _gos(position: State) -> Counter[int]:
    """How many gos were said after each number of cards."""
    found: Counter[int] = Counter()
    for index, (_, card) in enumerate(position.history):
        if card is None:
            found[index - found.total()] += 1
    return found


def _has_written_gos(position: State, typed: PlayedSoFar) -> bool:
    """Whether every go that is written after the latest card has been said."""
    played = _cards_played(position)
    return _gos(position)[played] >= typed.gos.count(played) or (
        typed.has_spare_gos and played > 0 and not position.pile
    )


def _shown_cards(position: State) -> Cards:
    return tuple(card for index in range(position.shown) for card in position.show_item(index).cards)


def _moves_to_try(position: State, typed: PlayedSoFar) -> list[Move]:
    match position.turn.kind:
        case "play":
            coming = typed.cards[_cards_played(position) :] if _has_written_gos(position, typed) else ()
            moves: list[Move] = [Play(card) for card in coming[:1]]
            return moves if position.is_sure_to_play(position.turn.seat) else [*moves, Go()]
        case "go":
            return position.legal_moves()
        case "claim":
            return [Claim(typed.claimed)]
        case "call":
            return [Call(0)]  # no muggins
        case "reveal":
            cards = typed.shown[len(_shown_cards(position)) :][: len(position.show_item(position.shown).cards)]
            return [Reveal(cards)] if cards else []
    return []


class _Search:
    def __init__(self, typed: PlayedSoFar) -> None:
        self._typed = typed
        self._visited: set[State] = set()
        self.refusals: list[tuple[State, CribbageError]] = []

    def reachable(self, position: State) -> Iterator[State]:
        """Every position of this deal that the typed cards can lead to."""
        # Held at zero, so that nobody wins on the way. The caller sets the real scores.
        position = position.changed(scores=(0,) * len(position.scores))
        is_deal_over = not position.hands
        if is_deal_over or position in self._visited:
            return
        self._visited.add(position)
        yield position
        for move in _moves_to_try(position, self._typed):
            try:
                following = after(position, move)
            except CribbageError as refusal:
                self.refusals.append((position, refusal))
            else:
                yield from self.reachable(following)


def _is_the_turn_typed(position: State, typed: PlayedSoFar) -> bool:
    shown = _shown_cards(position)
    is_turn = position.turn.kind == typed.waits_for if typed.waits_for else position.turn.kind in ("play", "reveal")
    has_shown = len(shown) >= len(typed.shown) and set(shown[: len(typed.shown)]) == set(typed.shown)
    return is_turn and has_shown and typed.asked_seat in (None, position.turn.seat)


def _fewest_additions(position: State) -> tuple[int, int]:
    """A sort key: the fewest gos, then the fewest hands shown."""
    return _gos(position).total(), position.shown


def read_play(start: State, typed: PlayedSoFar) -> State:
    """Go on from just after the cut. In `start`, the cards that the writer has since played are `UNKNOWN`."""
    search = _Search(typed)
    reached = list(search.reachable(start))
    furthest = max(map(_cards_played, reached))
    with_gos = [each for each in reached if _cards_played(each) == furthest and _has_written_gos(each, typed)]
    if not with_gos and not typed.has_spare_gos:
        return read_play(start, replace(typed, has_spare_gos=True))
    if not with_gos:
        raise impossible("go", "a go is written where none can be said: a player who can play must")
    if furthest < len(typed.cards):
        causes = (refusal for position, refusal in search.refusals if _cards_played(position) == furthest)
        raise _cannot_play(typed.cards[furthest], next(causes, None))
    if not (with_hand := [position for position in with_gos if UNKNOWN not in position.hand]):
        nearest = min(with_gos, key=_fewest_additions)
        held, typed_count = len(nearest.hand), len(known(nearest.hand))
        raise impossible("hand-size", f"after these plays the hand has {held} cards, not {typed_count}", count=held)
    if not (fitting := [position for position in with_hand if _is_the_turn_typed(position, typed)]):
        raise impossible("turn", "these cards and rules don't lead to that point in the counting")
    best, *others = sorted(fitting, key=_fewest_additions)
    if others and _fewest_additions(others[0]) == _fewest_additions(best):
        raise impossible("unclear", 'it is unclear who played which card: write "go" wherever it was said')
    return best


def _cannot_play(card: str, refusal: CribbageError | None) -> CribbageError:
    if refusal is None:
        return impossible("play-over", f"{card} comes after the end of the play", card=card)
    if refusal.kind == "not-held":
        message = f"{card} would be your card, which makes too many: the hand lists only the cards still held"
        return impossible("too-many-cards", message, card=card)
    return impossible(refusal.kind, str(refusal), **refusal.facts)
