"""Running a saved game for the page: dealing, the computers' moves, and the pauses after each count."""

from cribbage.ai import levels
from cribbage.engine import events
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.scoring import total
from cribbage.engine.shuffle import fingerprint, lay_out

from .save import Save

_HANDOVER_LEVEL = "hard"


def _is_worth_a_pause(count: events.Counted) -> bool:
    return count.source != "play" or count.claimed != total(count.combinations) or count.called > 0


def _pauses(game: Game) -> list[int]:
    """Where the page waits for Continue: just after a count and the points that it brings."""
    pauses, is_due = [], False
    for index, event in enumerate(game.events):
        if is_due and not isinstance(event, events.Scored):
            pauses.append(index)
            is_due = False
        is_due |= isinstance(event, events.Counted) and _is_worth_a_pause(event)
    return pauses + [len(game.events)] * is_due


class Sitting:
    """The game runs ahead to the next choice; `position` is how far the players have got."""

    def __init__(self, save: Save) -> None:
        if save.seed is None or not save.people:
            raise CribbageError("not-playable", "this record has no seed or no person's seat, so it can't be played on")
        self.save, self.game, self.seed = save, save.game, save.seed
        self.position, self.is_paused = 0, False
        self._settle()

    @property
    def awaits(self) -> str:
        """The kind of choice that a person owes, or "continue", "computer", "over" or "lesson-over"."""
        turn = self.game.turn
        if self.is_paused:
            return "continue"
        if self.is_lesson_over:
            return "lesson-over"
        return turn.kind if turn.kind == "over" or turn.seat in self.save.people else "computer"

    @property
    def is_lesson_over(self) -> bool:
        return "lesson" in self.save.marks and self.game.turn.kind == "deal" and bool(self.game.deals)

    def expect(self, *kinds: str) -> None:
        if self.awaits not in kinds:
            raise CribbageError("out-of-turn", f'the game waits for "{self.awaits}"')

    def move_on(self) -> None:
        self.expect("continue")
        self.save.read += 1
        self._settle()

    def choose(self, kind: str, choice: object) -> None:
        """A person's throw, play, claim or call."""
        self.expect(kind)
        getattr(self.game, kind)(choice)
        self._settle()

    def let_computer_move(self) -> None:
        """One computer move: its own, or a person's that was handed over."""
        self.expect("computer", "throw", "play", "claim", "call")
        turn = self.game.turn
        level = self.save.players[turn.seat].level
        # Hashed, so that the computer's noise is repeatable yet says nothing of the cards.
        noise = fingerprint(f"computer:{self.seed}")
        choice = getattr(levels, f"choose_{turn.kind}")(self.game.view(turn.seat), level or _HANDOVER_LEVEL, noise)
        getattr(self.game, turn.kind)(choice)
        if level is None:
            self.save.marks.add("handover")
        self._settle()

    def _settle(self) -> None:
        """Take from the deck whatever is due, unless a count is waiting to be read."""
        game, variant = self.game, self.game.rules.variant
        unread = _pauses(game)[self.save.read :]
        if not unread and not self.is_lesson_over:
            if game.turn.kind == "deal":
                layout, shift = lay_out(variant, self.seed, len(game.deals) + 1), self.save.shift
                game.deal(layout.hands[shift:] + layout.hands[:shift], layout.crib)
            elif game.turn.kind == "starter":
                game.turn_starter(lay_out(variant, self.seed, len(game.deals)).starter)
        self.is_paused = bool(unread)
        self.position = unread[0] if unread else len(game.events)
