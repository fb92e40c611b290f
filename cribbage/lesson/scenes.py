"""What is on the table at a step of the lesson. The learner is seat 0, and the computer seat 1."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from cribbage.engine import events
from cribbage.engine.cards import DECK, Cards, in_order, parse_card, parse_cards, without
from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards, Play, Throw, TurnStarter
from cribbage.engine.rules import Rules
from cribbage.engine.scoring import score_show
from cribbage.engine.view import View
from cribbage.table.save import Player

RULES = Rules()
YOU, COMPUTER = 0, 1
PLAYERS = (Player(), Player(level="easy"))

Events = tuple[events.Event, ...]
# Which parts of the table are drawn. The rest are left out, since their captions may use terms not yet explained.
Layout = Literal["board", "cards", "show", "throw", "play"]


@dataclass(frozen=True)
class Scene:
    layout: Layout
    view: View
    has_skunk_lines: bool = False
    hides_scores: bool = False  # until the question about them is answered
    close_up: int | None = None  # where a phone enlarges the board: how far along it, in per cent, the step's peg is


def board(
    scores: tuple[int, int],
    before: tuple[int, int],
    *,
    close_up: int | None = None,
    skunk_lines: bool = False,
    hides_scores: bool = False,
) -> Scene:
    """The board alone. `before` is where the back pegs stand."""
    return Scene("board", View(RULES, YOU, scores, before, deal=1, held=(0, 0)), skunk_lines, hides_scores, close_up)


def you_peg(points: int) -> Events:
    return (events.Scored(YOU, points, "hand"),)


def cards(held: str) -> Scene:
    """A few cards to pick from, and nothing else."""
    hand = in_order(parse_cards(held))
    return Scene("cards", View(RULES, YOU, (0, 0), (0, 0), deal=1, hand=hand, held=(len(hand), 0)))


def dealt(held: str, *, dealer: int) -> Scene:
    """Six cards, and the crib, which already has the computer's two."""
    return Scene("throw", replace(cards(held).view, dealer=dealer, held=(6, 4), crib_size=2))


def shown(held: str, starter: str, *, source: str = "hand", counted: bool = False) -> Scene:
    """A hand or a crib beside the starter, with or without the list of its points."""
    laid_out = events.Shown(YOU, source, in_order(parse_cards(held)))
    view = View(RULES, YOU, (0, 0), (0, 0), deal=1, held=(0, 0), starter=parse_card(starter), shown=laid_out)
    return Scene("show", view.after(count_of_shown(view)) if counted else view)


def count_of_shown(view: View) -> events.Counted:
    assert view.shown and view.starter
    found = score_show(view.shown.cards, view.starter, crib=view.shown.source == "crib")
    return events.Counted(YOU, view.shown.source, found)


@dataclass(frozen=True)
class Deal:
    """A real deal, stopped during the play, so that gos and points follow from the rules."""

    yours: str
    theirs: str
    played: str  # by both, in order; whoever holds the first card is the pone

    def game(self) -> Game:
        kept: list[Cards] = [parse_cards(self.yours), parse_cards(self.theirs)]
        played = parse_cards(self.played)
        starter, *spare = without(DECK, kept[YOU] + kept[COMPUTER])  # a low club: never a jack, which would score
        thrown = [tuple(spare[:2]), tuple(spare[2:4])]
        game = Game(RULES, dealer=COMPUTER if played[0] in kept[YOU] else YOU)
        game.push(DealCards([kept[seat] + thrown[seat] for seat in (YOU, COMPUTER)]))
        for throw in thrown:
            game.push(Throw(throw))
        game.push(TurnStarter(starter))
        for card in played:
            game.push(Play(card))
        return game

    def _stop(self, game: Game) -> int:
        """How many events have been seen. The learner's own go is held back, to be asked about."""
        return len(game.events) - (game.events[-1] == events.SaidGo(YOU))

    def scene(self) -> Scene:
        game = self.game()
        return Scene("play", game.view(YOU, self._stop(game)))

    def after(self, card: str) -> Events:
        """What happens when this card is played next, up to where the cards would be cleared away."""
        game = self.game()
        seen = self._stop(game)
        game.push(Play(card))
        return tuple(takewhile(lambda event: not isinstance(event, events.CountEnded), game.events[seen:]))
