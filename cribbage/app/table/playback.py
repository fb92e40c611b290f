"""Shows what happens on a table, one thing at a time, at the player's pace, with its sound and its spoken words."""

from cribbage.app.application import App
from cribbage.app.tasks import Future
from cribbage.engine import events
from cribbage.engine.scoring import total
from cribbage.engine.view import View

from .scene import Cut, HandedOver, Happening, Scene
from .sentences import sentence

BEST_HAND = 29
LOGGED = (events.DealBegan, events.Scored, events.Counted, events.SaidGo, events.DealEnded, HandedOver)

_TIME_FACTOR = {"slow": 1.7, "normal": 1, "fast": 0.5, "instant": 0}
# Milliseconds at the normal pace.
_COUNT_LINE = 420
_PEG_PER_HOLE = 70
_PER_COMBINATION = 250
_BEFORE_CLEARING_PILE = 550
_PAUSE_AFTER: dict[type, int] = {
    Cut: 1600,
    events.DealBegan: 350,
    events.Received: 500,
    events.Threw: 350,
    events.StarterTurned: 700,
    events.Played: 550,
    events.SaidGo: 750,
    events.Shown: 500,
    events.Claimed: 700,
    events.Scored: 750,
}
_WITH_CARD_SOUND = (Cut, events.DealBegan, events.Threw, events.StarterTurned, events.Played, events.Shown)


class Playback:
    """Each pause runs on while the caller does other work, such as the computer's thinking."""

    def __init__(self, app: App, scene: Scene) -> None:
        self.app, self.scene = app, scene
        self._pause = Future[None]()
        self._pause.finish()
        self._is_hurried = False

    def paced(self, milliseconds: float) -> int:
        return round(milliseconds * _TIME_FACTOR[self.app.settings.pace])

    def start_pause(self, milliseconds: float) -> None:
        self._is_hurried = False
        if self.paced(milliseconds):
            self._pause = self.app.sleep(self.paced(milliseconds))

    async def end_of_pause(self) -> None:
        await self._pause

    async def pause(self, milliseconds: float) -> None:
        await self._pause
        self.start_pause(milliseconds)
        await self._pause

    def hurry(self) -> None:
        """End the present pause, and put moving cards and pegs in their places."""
        self._is_hurried = True
        self._pause.finish()
        self.app.ports.tell("table.finishMotion")

    def sound(self, name: str, **details: int) -> None:
        if self.app.settings.sound:
            self.app.ports.tell("sound.play", name=name, **details)

    def cheer(self, occasion: str) -> None:
        """For a "win", a "skunk" or a "twenty-nine"."""
        self.sound("win")
        if self.paced(1000):
            self.app.ports.tell("table.celebrate", occasion=occasion)

    async def show(self, happening: Happening, view_after: View) -> None:
        await (self.pause(_BEFORE_CLEARING_PILE) if isinstance(happening, events.CountEnded) else self._pause)
        self._put_on_table(happening, view_after)
        self.app.announce(sentence(self.scene.seats, happening, view_after))
        if isinstance(happening, _WITH_CARD_SOUND):
            self.sound("card")
        wait = _PAUSE_AFTER.get(type(happening), 0)
        if isinstance(happening, events.Counted) and view_after.shown:
            await self._list_count(happening)
        elif isinstance(happening, events.Scored):
            travel = _PEG_PER_HOLE * (happening.points + 4)
            self.sound("peg", holes=happening.points, milliseconds=self.paced(travel))
            wait = travel if view_after.shown else max(travel, wait + _PER_COMBINATION * len(happening.combinations))
        self.start_pause(wait)

    def _put_on_table(self, happening: Happening, view: View) -> None:
        scene = self.scene
        scene.clear_choice()
        scene.view, scene.asks = view, ""
        scene.near = scene.near if view.seat is None else view.seat
        scene.cut = happening if isinstance(happening, Cut) else None
        scene.lit = happening.cards if isinstance(happening, events.Scored) and not view.shown else ()
        if isinstance(happening, events.Played | events.SaidGo):
            scene.acting = happening.seat
        elif isinstance(happening, events.DealBegan | events.CountEnded | events.Shown):
            scene.acting = None
        if isinstance(happening, LOGGED):
            scene.log.append(happening)
        if not isinstance(happening, events.Received | events.Chose):
            scene.news.append(happening)

    async def _list_count(self, count: events.Counted) -> None:
        """A line at a time, lighting each line's cards."""
        for number, combination in enumerate(count.combinations, 1):
            self.scene.lines_read, self.scene.lit = number, combination.cards
            await self.pause(_COUNT_LINE)
            if self._is_hurried:
                break
        self.scene.lines_read, self.scene.lit = None, ()
        if total(count.combinations) == BEST_HAND:
            self.cheer("twenty-nine")
