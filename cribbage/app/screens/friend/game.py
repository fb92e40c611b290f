"""One invitation's screen, from sharing its link to its last game. It follows the game, which moves by itself."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from cribbage.app.address import HOME, address
from cribbage.app.application import App, Redirect
from cribbage.app.friends.games import FriendGames
from cribbage.app.friends.words import about_friend
from cribbage.app.table.driver import Table
from cribbage.app.table.scene import Cut
from cribbage.app.table.view import Parts
from cribbage.friend.record import match_scores
from cribbage.friend.remote_game import ME
from cribbage.friend.session import RemoteSession
from cribbage.friend.setups import first_cut
from cribbage.friend.summary import status
from cribbage.words import later

from .lobby import Lobby
from .table_parts import TableParts


class FriendScreen(Table):
    session: RemoteSession

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._games, self._key = app.part(FriendGames), parameters.get("game", "")
        if not self._games.get(self._key):
            raise Redirect(address("friends", missing=1) if app.site.has_friends and self._key else HOME)
        self._exchange = self._games.run(self._key)
        self._lobby = Lobby(self, self._key, self._exchange)
        self._parts = TableParts(app, self._key, self._exchange)
        self._is_seated = self._was_in_lobby = False
        self._games.watchers[self._key] = self._follow
        self._games.remember(open=self._key)
        self._follow()

    def leave(self) -> None:
        super().leave()
        self._games.watchers.pop(self._key, None)
        self._games.remember(open="")
        self.app.dismiss("nudge")
        if status(self._exchange.peer) in ("taken", "cancelled"):
            self._exchange.remove()

    def view(self) -> h.Node:
        return super().view() if self._is_seated else self._lobby.view()

    def title(self) -> str:
        return self._exchange.peer.save.friend_name

    def phase(self) -> str:
        return super().phase() if self._is_seated else "page"

    def prompt(self) -> str:
        if self._is_seated:
            return "friend" if self.session.friend_owes == "again" else super().prompt()
        return "friend" if self._exchange.is_ready and status(self._exchange.peer) in ("invited", "joining") else ""

    def is_waiting(self) -> bool:
        return self.prompt() != "friend" and (super().is_waiting() if self._is_seated else self._exchange.is_ready)

    def is_private(self) -> bool:
        return False

    # As a table

    def parts(self) -> Parts:
        return self._parts.around(self.scene, self.session)

    def store(self) -> None:
        self._parts.clear_talk()
        self._follow()

    def on_asked(self) -> None:
        save, result = self.session.save, self.session.result
        self._games.note(self._key, cursor=self.session.cursor())
        self.scene.resigned_as = None
        if result and result.ending != "target":
            self.scene.view = replace(self.scene.view, winner=result.winner)
            self.scene.resigned_as = match_scores(save.game.rules, result)
        self.app.announce(self._parts.news(self.session))

    def on_end(self) -> None:
        self._exchange.peer.ask_for_another()
        self._exchange.after_choice()
        self._follow()

    # Following the game

    def _follow(self) -> None:
        app, exchange = self.app, self._exchange
        if not (stored := self._games.get(self._key)):
            app.go(HOME, replace=True)
        elif exchange is not self._games.run(self._key):  # an import has put another seat in its place
            app.go(app.address)
        elif not exchange.is_ready:
            return
        elif not exchange.peer.is_playing:
            self._is_seated, self._was_in_lobby = False, True
        elif self._is_seated:
            self._show_changes()
        else:
            if self._was_in_lobby:
                for player in exchange.peer.save.players[1:]:
                    app.announce(player.name and about_friend(later("{name} is at the table."), player.name))
            self._take_seat(stored["cursor"])

    def _take_seat(self, cursor: str) -> None:
        """Show what the player has missed, or a game from its beginning unless they have played it elsewhere."""
        session, cuts = RemoteSession(self._exchange), []
        shown, deals = session.events_before(cursor), session.save.game.deals
        if shown is None and not (deals and deals[0].discards[ME]):
            dealer, rounds = first_cut(self._exchange.peer.save)
            shown = 0
            if session.game_number == 1:
                cuts = [Cut(tuple(sorted(cut.items())), dealer if cut is rounds[-1] else None) for cut in rounds]
        self._is_seated = True
        self.sit_down(session, shown=shown, opening=cuts)
        self._parts.announce_talk()

    def _show_changes(self) -> None:
        session, scene = self.session, self.scene
        cursor, shown, awaits = session.cursor(), session.events_shown, session.awaits
        game, news = session.save.game, self._parts.news(session)
        session.refresh()
        self._parts.announce_talk()
        if shown > session.events_shown or session.cursor(shown) != cursor:
            self._take_seat("")  # the next game has begun, or a move from another device has taken this one's place
        elif scene.asks == session.awaits == "throw" and scene.view.deal == len(session.save.game.deals):
            self.skip_ahead()  # the friend's throw mustn't disturb a player who is choosing their own
        elif (shown, awaits, news) != (session.events_shown, session.awaits, self._parts.news(session)):
            self.catch_up()
        if scene.asks == "over" and game is not session.save.game and scene is self.scene and not scene.resigned_as:
            self.skip_ahead()  # the friend's last cards have come, for the log
