"""The one driver of every table: it takes the player's choices, stores the game, shows what followed, and keeps the
computers moving. A kind of game is a subclass that says how it is stored and what it adds."""

from collections.abc import Mapping, Sequence
from typing import Protocol

import htpy as h

from cribbage.app.application import App, Screen
from cribbage.app.tasks import Future, Task
from cribbage.engine import events
from cribbage.engine.errors import CribbageError
from cribbage.table import talk
from cribbage.table.save import Save
from cribbage.words.refusals import explain

from .controls import Choice, Controls
from .picked_cards import store_picked, stored_picked
from .playback import LOGGED, Playback
from .scene import Cut, Happening, Scene
from .seats import Seats
from .sentences import hand_sentence, instruction, remark_sentence
from .story import cuts, happenings_at, news_in, story
from .view import Parts, table_view

# Choices that show a person's own cards. In pass-and-play the cards stay covered until that person has the device.
_PRIVATE_CHOICES = ("throw", "play")
# Milliseconds at the normal pace.
_BEFORE_FORCED_CARD = 350
_BEFORE_MOVING_ON = 2200
# Milliseconds at any pace, since a faster pace doesn't make anyone read faster.
_READING_A_COUNT = 2000
_READING_A_LINE = 350


class Running(Protocol):
    """A game that can be played on, such as a `Session`."""

    @property
    def save(self) -> Save: ...
    @property
    def events_shown(self) -> int: ...
    @property
    def awaits(self) -> str: ...
    @property
    def has_forced_card(self) -> bool: ...
    def move_on(self) -> None: ...
    def choose(self, kind: str, choice: object) -> None: ...
    def let_computer_move(self) -> None: ...
    def play_forced_card(self) -> None: ...


class Table(Screen):
    """Call `sit_down` before the first view."""

    can_hand_over = False
    has_characters = False  # whether the computers have faces and names
    is_sociable = False  # whether they talk, and let the player cut
    makes_plain_moves = True  # whether the settings may play an only card and move on from a count

    session: Running
    scene: Scene

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._run: Task[None] | None = None
        self._cut = Future[None]()
        self._holder: int | None = None  # in pass-and-play, who has lifted the cover

    # For each kind of game to fill in

    def store(self) -> None:
        """Called after each change to the game, before that is shown."""
        raise NotImplementedError

    def parts(self) -> Parts:
        return Parts()

    def on_asked(self) -> None:
        """Called when the table comes to wait, for the player or a friend."""

    def on_end(self) -> None:
        """The main button has been pressed at the result."""

    # The screen

    def view(self) -> h.Node:
        return table_view(self.app, self.scene, self.controls, self.parts(), hurry=self.playback.hurry)

    def phase(self) -> str:
        return self.scene.phase

    def prompt(self) -> str:
        return self.scene.asks

    def is_waiting(self) -> bool:
        return self.scene.is_waiting

    def is_private(self) -> bool:
        return self._holder is not None

    def leave(self) -> None:
        super().leave()
        if self.is_private():
            self.app.ports.tell("page.forgetAnnouncements")

    # Running the game

    def lay_table(self, scene: Scene) -> None:
        """For a table with no game behind it, this is all that is needed, and `take` gets the player's choices."""
        self.scene, self.playback = scene, Playback(self.app, scene)
        self.controls = Controls(self.app, scene, self.take, can_hand_over=self.can_hand_over)

    def sit_down(
        self,
        session: Running,
        *,
        from_start: bool = False,
        with_cut: bool = False,
        shown: int | None = None,
        opening: Sequence[Cut] = (),
    ) -> None:
        """Show this game as it stands, or play it out `from_start`, or from after the events already `shown`.

        `opening` is the cut of a game that has no seed.
        """
        self.session, save = session, session.save
        self._holder = None
        self._shown = 0 if from_start else session.events_shown if shown is None else shown
        self._cuts = cuts(save) if with_cut else list(opening)
        seats = Seats(save.game.rules, save.players, self._viewer, has_characters=self.has_characters)
        self.lay_table(Scene(seats, save.game.view(self._viewer, self._shown), match=save.match, earlier=save.earlier))
        self.controls.on_pick = lambda: store_picked(self.app.local, save.id, self.scene.view, self.scene.picked)
        self._look_afresh()
        if self._run:
            self._run.cancel()
        self.catch_up()

    def take(self, choice: Choice) -> None:
        match choice.kind:
            case "cut":
                self.scene.asks = ""
                self._cut.finish()
            case "uncover":
                self._pass_to(self.scene.asked_seat)
            case "over" | "lesson-over":
                self.on_end()
            case _:
                self._move(choice)

    def cover_hand(self) -> None:
        self._pass_to(None)

    def catch_up(self) -> None:
        """Show whatever is new in the game. For when something other than the player has changed it."""
        if not self._run or self._run.is_done:
            self.scene.asks = ""
            self._run = self.start(self._play_on())

    def skip_ahead(self) -> None:
        """Put what is new on the table at once, leaving the player's question as it is."""
        self._shown = self.session.events_shown
        self._look_afresh()

    @property
    def _viewer(self) -> int | None:
        """Whose cards may be shown."""
        people = self.session.save.people
        return people[0] if len(people) == 1 else self._holder

    def _look_afresh(self) -> None:
        save, scene = self.session.save, self.scene
        told = story(save, self._shown, self._viewer)
        scene.view = save.game.view(self._viewer, self._shown)
        scene.log = [happening for happening in told if isinstance(happening, LOGGED)]
        scene.news = news_in(told, save.people)
        scene.near = scene.near if self._viewer is None else self._viewer

    def _pass_to(self, holder: int | None) -> None:
        if holder is None:
            # What was read out to the hand's owner mustn't be left for the next player to find.
            self.app.ports.tell("page.forgetAnnouncements")
        self._holder = holder
        self.scene.clear_choice()
        self._look_afresh()
        self.catch_up()

    def _move(self, choice: Choice) -> None:
        session, scene = self.session, self.scene
        try:
            match choice.kind:
                case "continue":
                    session.move_on()
                case "hand-over":
                    session.let_computer_move()
                case "forced":
                    session.play_forced_card()
                case _:
                    session.choose(choice.kind, choice.value)
        except CribbageError as error:
            scene.entry, scene.message = "", explain(error)
            self.app.announce(scene.message)
            return
        self.store()
        store_picked(self.app.local, session.save.id, scene.view, ())
        keeps_turn = session.awaits in _PRIVATE_CHOICES and session.save.game.turn.seat == self._holder
        if self._holder is not None and not keeps_turn:
            self._pass_to(None)
        # The count that won the game is still the news at the result.
        scene.news, scene.remark = scene.news if choice.kind == "continue" and session.awaits == "over" else [], None
        self.catch_up()

    async def _play_on(self) -> None:
        session, playback = self.session, self.playback
        has_shown = False
        while self._cuts:
            await self._show(self._cuts.pop(0))
        while True:
            if self._shown < session.events_shown:
                has_shown = True
                await self._show_next_event()
            elif session.awaits == "computer":
                # It thinks while the last move is still being shown.
                await self.app.tasks.after_showing()
                session.let_computer_move()
                self.store()
            else:
                await playback.end_of_pause()
                if self._shown >= session.events_shown:
                    break
        self._ask(has_shown)

    async def _show_next_event(self) -> None:
        save, index = self.session.save, self._shown
        for happening in [*happenings_at(save, index, self._viewer)]:
            await self._show(happening)
        self._shown += 1
        if self.is_sociable and self.app.settings.table_talk and (remark := talk.remark_at(save, index)):
            self.scene.remark = remark
            self.app.announce(remark_sentence(self.scene.seats, *remark))

    async def _show(self, happening: Happening) -> None:
        save, scene = self.session.save, self.scene
        is_event = isinstance(happening, events.Event)
        if self.is_sociable and self.app.settings.cut_deck and self._is_cut_by_person(happening):
            await self.playback.end_of_pause()
            self._cut, scene.asks, scene.step = Future(), "cut", f"cut {self._shown} {len(self._cuts)}"
            self.app.announce(instruction(scene))
            await self._cut
        await self.playback.show(happening, save.game.view(self._viewer, self._shown + is_event))

    def _is_cut_by_person(self, happening: Happening) -> bool:
        save = self.session.save
        if isinstance(happening, events.StarterTurned):
            return save.game.rules.variant.after(self.scene.view.dealer) in save.people
        return any(seat in save.people for seat, _ in happening.cards) if isinstance(happening, Cut) else False

    def _ask(self, is_after_events: bool) -> None:
        session, scene, save = self.session, self.scene, self.session.save
        scene.asked_seat, scene.lit = save.game.turn.seat, ()
        is_covered = session.awaits in _PRIVATE_CHOICES and self._viewer != scene.asked_seat
        scene.asks = "cover" if is_covered else session.awaits
        scene.step = f"{save.id} {self._shown} {save.read} {scene.asks}"
        if is_covered:
            scene.near = scene.asked_seat
        if scene.is_choosing_cards:
            scene.picked = stored_picked(self.app.local, save.id, scene.view)
        if scene.asks == "throw" or (scene.asks == "play" and not is_after_events):
            self.app.announce(hand_sentence(scene.view))
        if scene.asks == "over" and is_after_events:
            self._mark_result()
        self.app.announce(instruction(scene))
        self.on_asked()
        if self.makes_plain_moves:
            self.start(self._make_plain_move(scene, scene.step))

    def _mark_result(self) -> None:
        save = self.session.save
        if any(save.game.rules.variant.side_of(seat) == save.winner for seat in save.people):
            self.playback.cheer("skunk" if any(save.game.rules.skunks(self.scene.view.scores)) else "win")
        else:
            self.playback.sound("loss")

    async def _make_plain_move(self, scene: Scene, step: str) -> None:
        """The moves that a player may leave to the page: an only playable card, and moving on from a count."""
        settings, asked = self.app.settings, scene.asks
        if settings.play_forced and asked == "play" and self.session.has_forced_card:
            scene.asks, kind = "", "forced"
            await self.playback.pause(_BEFORE_FORCED_CARD)
        elif settings.move_on and asked == "continue":
            reading = _READING_A_COUNT + _READING_A_LINE * len(
                scene.view.counted.combinations if scene.view.counted else ()
            )
            await self.app.sleep(max(reading, self.playback.paced(_BEFORE_MOVING_ON)))
            kind = "continue" if scene.asks == asked and not self.app.dialog else ""
        else:
            return
        if kind and scene is self.scene and scene.step == step:
            self._move(Choice(kind))
