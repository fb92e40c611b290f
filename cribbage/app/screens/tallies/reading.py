"""What the tallies' screens share."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Screen
from cribbage.app.club_store import ClubStore
from cribbage.app.friends.games import FriendGames
from cribbage.app.history import History
from cribbage.club.people import People
from cribbage.club.results import REAL_GAME, START
from cribbage.club.tally import Tally, Win, real_wins, tallies, wins_on_screen
from cribbage.words import number, t, t_as

TALLIES = address("tallies")


def shown_name(people: People, who: str) -> str:
    return people.name(who) or t("You")


def figures(tally: Tally, people: People) -> h.Element:
    rows = [
        ("wins", t_as("games", "Won"), map(number, tally.wins)),
        ("skunks", t("Skunks given"), map(number, tally.skunks)),
        ("streak", t("Wins in a row"), (number(streak) if streak else "–" for streak in tally.streaks)),
        ("spread", t("Spread"), (number(spread, signed=True) for spread in tally.spreads)),
    ]
    names = [h.th(scope="col")[h.bdi[shown_name(people, who)]] for who in tally.pair]
    return h.table(".data.tally")[
        h.thead[h.tr[h.th[h.span(".unseen")[t_as("between two people", "Tally")]], names]],
        h.tbody[
            [
                h.tr(data_figure=name)[h.th(scope="row")[label], [h.td[cell] for cell in cells]]
                for name, label, cells in rows
            ]
        ],
    ]


class TallyReader(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.store = app.part(ClubStore)
        self._on_screen: list[Win] | None = None
        self.start(self._follow_history())

    async def _follow_history(self) -> None:
        history = self.app.part(History)
        while True:
            change = history.next_change
            games, names = await history.games(), self.app.part(FriendGames).present_names()
            self._on_screen = [win for game in games for win in wins_on_screen(game, names.get(game.id))]
            await change

    def is_waiting(self) -> bool:
        """Until the history has been read, any figure might be too low."""
        return self._on_screen is not None

    def read(self) -> tuple[list[Tally], People]:
        people = self.store.people()
        real = [win for key, game in self.store.all(REAL_GAME).items() for win in real_wins(key, game)]
        return tallies([*(self._on_screen or ()), *real], self.store.all(START), people), people
