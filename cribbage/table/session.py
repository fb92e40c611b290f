"""Runs a saved game for the page: it deals, moves for the computers, and pauses after each count."""

from cribbage.ai import levels
from cribbage.ai.evaluate import MatchScore
from cribbage.engine import events
from cribbage.engine.deck import SeededDeck
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.moves import Call, Claim, Move, Play, Throw, to_move
from cribbage.engine.scoring import total
from cribbage.engine.shuffle import fingerprint
from cribbage.engine.view import View

from .preset_deals import preset_deck
from .save import Save

_HANDOVER_LEVEL = "hard"


def _needs_reading(count: events.Counted) -> bool:
    """Every hand and crib does. Points in the play do only if they were miscounted or challenged."""
    return count.source != "play" or count.claimed != total(count.combinations) or count.called > 0


def pauses(game: Game) -> list[int]:
    """Where the page waits for Continue, as numbers of events: after each count and the points that it brings."""
    found, is_due = [], False
    for index, event in enumerate(game.events):
        if is_due and not isinstance(event, events.Scored):
            found.append(index)
            is_due = False
        is_due |= isinstance(event, events.Counted) and _needs_reading(event)
    return found + [len(game.events)] * is_due


def computer_move(view: View, kind: str, level: str, seed: str, match: MatchScore) -> Move:
    # A hash of the seed makes the computer's mistakes repeatable without telling it anything about the cards.
    noise = fingerprint(f"computer:{seed}")
    if kind == "throw":
        return Throw(levels.choose_throw(view, level, noise, match))
    if kind == "play":
        return Play(levels.choose_play(view, level, noise, match))
    return (
        Claim(levels.choose_claim(view, level, noise))
        if kind == "claim"
        else Call(levels.choose_call(view, level, noise))
    )


class Session:
    """The engine runs ahead to the next choice, so it may have more events than the players have been shown."""

    def __init__(self, save: Save) -> None:
        if save.seed is None or not save.people:
            raise CribbageError("not-playable", "this record has no seed or no person's seat, so it can't be played on")
        if save.resigned is not None or any(player.remote for player in save.players):
            raise CribbageError("not-playable", "a resigned game or a friend's game can't be played on from its record")
        self.save, self.game, self.seed = save, save.game, save.seed
        self.events_shown, self.is_paused = 0, False
        self._advance()

    @property
    def awaits(self) -> str:
        """The kind of choice that a person must make, or "continue", "computer", "over" or "lesson-over"."""
        turn = self.game.turn
        if self.is_paused:
            return "continue"
        if self.is_lesson_over:
            return "lesson-over"
        return turn.kind if turn.kind == "over" or turn.seat in self.save.people else "computer"

    @property
    def is_lesson_over(self) -> bool:
        return "lesson" in self.save.marks and self.game.turn.kind == "deal" and bool(self.game.deals)

    @property
    def has_forced_card(self) -> bool:
        """Whether a person is to play, and only one of their cards can be played."""
        return self.awaits == "play" and len(self.game.legal_moves()) == 1

    def expect(self, *kinds: str) -> None:
        if self.awaits not in kinds:
            raise CribbageError("out-of-turn", f'the game waits for "{self.awaits}"')

    def move_on(self) -> None:
        self.expect("continue")
        self.save.read += 1
        self._advance()

    def choose(self, kind: str, choice: object) -> None:
        """A person's throw, play, claim or call, as a move or as bare cards or points."""
        self.expect(kind)
        self.game.push(to_move(choice, self.game.turn))
        self._advance()

    def let_computer_move(self) -> None:
        """One computer move: its own, or a person's that was handed over."""
        self.expect("computer", "throw", "play", "claim", "call")
        level, before = self.save.players[self.game.turn.seat].level, len(self.game.events)
        self.game.push(self._computer_move(level or _HANDOVER_LEVEL))
        if level is None:
            self.save.marks.add("handover")
            self._note_handover(before)
        self._advance()

    def _computer_move(self, level: str) -> Move:
        turn = self.game.turn
        return computer_move(self.game.view(turn.seat), turn.kind, level, self.seed, self.save.match_score)

    def play_forced_card(self) -> None:
        """Play a person's only playable card for them. That is no help, so the game isn't marked."""
        if not self.has_forced_card:
            raise CribbageError("out-of-turn", "the game isn't waiting for a person's only playable card")
        before = len(self.game.events)
        self.choose("play", self.game.legal_moves()[0])
        self._note_handover(before)

    def note_hint(self) -> None:
        """Call when a person is shown advice on this game. The move that they have to make is then left unrated."""
        self.save.marks.add("hint")
        if self.awaits in ("throw", "play", "claim", "call"):
            self.save.hinted.add(len(self.game.events) + (self.awaits == "throw"))

    def _note_handover(self, first_event: int) -> None:
        """Note the move's first public event. A throw begins with a private one."""
        self.save.handed_over.add(first_event + isinstance(self.game.events[first_event], events.Chose))

    def _advance(self) -> None:
        """Deal or turn the starter if that is due, unless a count is waiting to be read."""
        # The game isn't given the deck, because it would deal while the last counts were still being read.
        game, seeded = self.game, SeededDeck(self.seed, self.save.shift)
        deck = preset_deck(self.save.preset_deals, game.rules.variant, self.save.shift)
        unread = pauses(game)[self.save.read :]
        if not unread and not self.is_lesson_over:
            if game.turn.kind == "deal":
                game.push(deck.deal(game.whole_position) or seeded.deal(game.whole_position))
            elif game.turn.kind == "starter":
                game.push(deck.starter(game.whole_position) or seeded.starter(game.whole_position))
        self.is_paused = bool(unread)
        self.events_shown = unread[0] if unread else len(game.events)
