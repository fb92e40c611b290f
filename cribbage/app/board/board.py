"""The board's state: the stop on show, the choice that is being looked at, and the figures for both."""

from collections.abc import Callable, Container

from cribbage.ai.evaluate import Match
from cribbage.analysis.positions import awaits
from cribbage.analysis.tree import Line, Stop
from cribbage.app.application import Screen
from cribbage.app.table.controls import Choice, Controls
from cribbage.app.table.scene import position_scene
from cribbage.app.table.seats import Seats
from cribbage.app.table.sentences import sentence
from cribbage.app.tasks import Task
from cribbage.coach.advice import Option, cards_of
from cribbage.engine.cards import Cards, in_order
from cribbage.engine.errors import CribbageError
from cribbage.table.save import Player
from cribbage.words import number, percent, t
from cribbage.words.refusals import explain

from .figures import Figures, explain_option, figures_for


class Board:
    def __init__(
        self,
        screen: Screen,
        line: Line,
        *,
        players: tuple[Player, ...] = (),
        match: Match = None,
        against: str | None = None,
        handed_over: Container[int] = (),
        on_step: Callable[[], object] = lambda: None,
    ) -> None:
        """`handed_over` has the `at` of stops where hard moved. `on_step` is called after every step but the first."""
        self.app, self.line, self.match = screen.app, line, match
        self._against, self._handed_over = against, handed_over
        self.shows_all, self.starter_suit = False, ""
        self._screen, self._players = screen, players
        self._figures: dict[Stop, Figures] = {}
        self._work: Task[None] | None = None
        self._selected: Cards | None = None
        self._on_step = on_step
        self._show(line.start)

    @property
    def against(self) -> str | None:
        """The opponent's level, which hard is never told."""
        return None if self.stop.at in self._handed_over else self._against

    @property
    def figures(self) -> Figures | None:
        return self._figures.get(self.stop)

    @property
    def option(self) -> Option | None:
        """The choice that is being looked at."""
        return self.figures.option(self._selected) if self.figures else None

    @property
    def is_busy(self) -> bool:
        return bool(self._work and not self._work.is_done)

    @property
    def is_on_side_line(self) -> bool:
        return self.stop.left_from is not None

    def go(self, stop: Stop) -> None:
        self._show(stop)
        self.app.ports.tell("page.forgetAnnouncements")
        self.app.announce(" ".join(filter(None, (sentence(self.scene.seats, each, stop.view) for each in stop.news))))
        self._on_step()

    def go_to_event(self, at: int) -> None:
        """On the main line."""
        self.go(self.line.at_event(at))

    def ways(self) -> dict[str, Stop | None]:
        """Where each of the stepper's buttons leads. "first" and "last" go a deal at a time."""
        stop, earlier, later = self.stop, list(self.stop.earlier()), list(self.stop.later())
        beginnings = (each for each in earlier if not each.previous or each.previous.view.deal != each.view.deal)
        next_deals = (each for each in later if each.view.deal != stop.view.deal)
        return {
            "first": next(beginnings, None),
            "previous": stop.previous,
            "next": stop.next,
            "last": next(next_deals, later[-1] if later else None),
        }

    def step(self, way: str) -> None:
        """At the end of a line, "next" makes the choice that is being looked at."""
        if stop := self.ways()[way]:
            self.go(stop)
        elif way == "next" and self.option:
            self.move(cards_of(self.option))

    def move(self, cards: tuple[str, ...]) -> None:
        try:
            self.go(self.line.after(self.stop, cards))
        except CribbageError as error:
            self.scene.message = explain(error)

    def select(self, cards: Cards) -> None:
        self._selected, self._has_picked = cards, False
        self._evaluate()

    def set_against(self, against: str | None) -> None:
        self._against, self._figures = against, {}
        self._evaluate()

    def toggle_all(self) -> None:
        self.shows_all = not self.shows_all

    def set_starter_suit(self, suit: str) -> None:
        self.starter_suit = suit

    def choose_rank(self, rank: str) -> None:
        """For the starter or another player's card."""
        self.move((rank + self.starter_suit * (not self.stop.view.starter),))

    def _show(self, stop: Stop) -> None:
        view, asks = stop.view, awaits(stop.position) if stop.position else "none"
        self.stop, self.scene = stop, position_scene(view, asks=asks)
        seats = view.rules.variant.seats
        others = (Player(t("Opponent")),) * seats if seats == 2 else (Player(),) * seats
        self.scene.seats = Seats(view.rules, self._players or others, view.seat, has_characters=bool(self._players))
        self.scene.news, self.scene.step = list(stop.news), f"{view.deal} {stop.at} {len(view.history)} {asks}"
        self.controls = Controls(self.app, self.scene, self._take)
        self.controls.on_pick = self._follow_picked
        self._selected = stop.made if asks != "none" else None
        self._has_picked = False
        self._evaluate()

    def _take(self, choice: Choice) -> None:
        self.move(choice.value if isinstance(choice.value, tuple) else (str(choice.value),))

    def _follow_picked(self) -> None:
        self._has_picked, picked = True, in_order(self.scene.picked)
        if len(picked) == (self.stop.view.rules.variant.thrown if self.scene.asks == "throw" else 1):
            self._selected = picked
            self._evaluate()

    def _evaluate(self) -> None:
        if self._work:
            self._work.cancel()
        self._work = self._screen.start(self._work_out()) if self.stop.position else None

    async def _work_out(self) -> None:
        if not (figures := self.figures):
            figures = self._figures[self.stop] = await figures_for(self.stop, self.match, self.against, self.app.tasks)
        if not (figures.advice and (option := self.option)):
            return
        if self.scene.asks == "play":
            for each in figures.advice.options:
                label = number(each.net, 1, signed=True) if each.win is None else percent(each.win)
                self.scene.labels[each.cards[0]] = label
        elif not self._has_picked:
            self.scene.picked = cards_of(option)
        if cards_of(option) not in figures.explanations:
            await explain_option(figures, option, self.app.tasks)
