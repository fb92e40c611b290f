"""What a friend's game adds to the table: what is awaited, how far a move has got, phrases, and the result's news."""

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Dialog, Notice
from cribbage.app.friends.games import FriendGames, game_address
from cribbage.app.friends.words import about_friend
from cribbage.app.presses import press, press_with_text
from cribbage.app.table.fair_deals import finished_deals
from cribbage.app.table.scene import Scene
from cribbage.app.table.view import Parts, tool
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.dialogs import confirm
from cribbage.engine.events import DealEnded
from cribbage.friend.exchange import Exchange
from cribbage.friend.remote_game import FRIEND, ME
from cribbage.friend.session import RemoteSession
from cribbage.friend.summary import summary
from cribbage.words import later, plural, t, t_as

from .moving import move_button, shared_link
from .relay_editor import open_game_relays

PHRASES = {
    "hello": later("Hello!"),
    "good-luck": later("Good luck"),
    "nice-hand": later("Nice hand"),
    "well-played": later("Well played"),
    "ouch": later("Ouch!"),
    "thanks": later("Thank you"),
    "back-soon": later("Back later"),
    "good-game": later("Good game"),
}
# By the kind of entry that the friend owes. Any other kind is part of the deal.
_AWAITED = {
    "throw": later("Waiting for {name} to throw"),
    **dict.fromkeys(("cut", "starter"), later("Waiting for {name} to cut")),
    **dict.fromkeys(("play", "go"), later("Waiting for {name} to play")),
    "claim": later("Waiting for {name} to count"),
    "call": later("Waiting for {name} to check"),
    "secret": later("Waiting for {name} to show"),
    "again": later("Waiting for {name} to agree"),
}
_ON_ITS_WAY = {
    "sending": later("Sending…"),
    "checking": later("Looking for new moves…"),
    "sent": later("Sent. You can come back later."),
    "delivered": later("Delivered"),
}
_TROUBLES = {
    "busy": later("Not sent yet. Trying again…"),
    "clock": later("Not sent: your clock is wrong."),
    "unreachable": later("No connection. Moves are kept."),
    "refusing": later("Not sent: the relays refuse it."),
    "forgetful": later("Not sent: the relays lose it."),
    "forbidden": later("This site blocks the relays."),
}


class TableParts:
    def __init__(self, app: App, key: str, exchange: Exchange) -> None:
        self._app, self._games, self._key, self._exchange = app, app.part(FriendGames), key, exchange
        self._own_phrase = self._announced = ""

    def around(self, scene: Scene, session: RemoteSession) -> Parts:
        trouble = self._exchange.post.trouble
        is_over = scene.asks == "over"
        is_waiting = scene.asks == "friend" or (is_over and session.friend_owes == "again")
        parts = Parts(
            menu=lambda: self._menu(scene, session),
            remark=self._talk(),
            right=tool("say", t("Say"), press(self._open_phrases), data_tool="say"),
            buttons=self._waiting(session) if is_waiting else None,
            result=self._foot_of_result(session) if is_over else None,
        )
        if trouble:
            parts.left = tool("settings", t("Relays"), press(self._open_relays), data_tool="relays")
        elif is_waiting and self._exchange.delivery in ("sent", "delivered"):
            parts.left = self._nudge()
        if trouble in ("unreachable", "forbidden") and not is_waiting:
            parts.note = h.span(data_trouble=trouble)[t(_TROUBLES[trouble])]
        if is_waiting and (disputer := self._exchange.peer.disputer):
            dispute = later(
                "{name}'s device says that a check failed, and may have stopped. Yours found nothing wrong."
            )
            parts.message = h.p(".said", data_disputed=True)[self._about(dispute, disputer)]
        if is_over and session.save.resigned is not None:
            parts.message = parts.middle = ""
        return parts

    def news(self, session: RemoteSession) -> str:
        """For a screen reader: how things stand, where the table itself doesn't say."""
        said = [self._resignation(session), self._offer(session), session.friend_owes and self._awaited(session)]
        return " ".join(filter(None, said))

    def _about(self, message: str, seat: int = FRIEND, **values: object) -> str:
        save = self._exchange.peer.save
        name = save.players[seat].name or (t("Player {number}", number=seat + 1) if save.table else "")
        return about_friend(message, name, **values)

    def _awaited(self, session: RemoteSession) -> str:
        return self._about(
            _AWAITED.get(session.friend_owes or "", later("The deal waits for {name}")), session.awaited_seat
        )

    def _waiting(self, session: RemoteSession) -> h.Element:
        delivery = self._exchange.delivery
        state = h.span(data_delivery=delivery)[t((_ON_ITS_WAY | _TROUBLES)[delivery])]
        return h.p(".friend-waiting")[h.strong[self._awaited(session)], " ", state]

    def _nudge(self) -> h.Element:
        """The game's id is a hash, so the link opens nothing except where the game already is."""
        link = shared_link(self._app, game_address(self._exchange.peer.save.invitation.id))
        port = "sharing.share" if self._app.browser.can_share else "sharing.copy"
        message = f"{t('Your move in our game of cribbage:')} {link}"
        return tool("nudge", t("Nudge"), press_with_text(port, message, self._nudged), data_tool="nudge")

    def _nudged(self, worked: bool) -> None:
        if not self._app.browser.can_share:
            text = (
                later("Copied. Paste it into a message to your friend.") if worked else later("It couldn't be copied.")
            )
            self._app.notify("nudge", Notice(lambda: t(text)))

    # The result

    def _resignation(self, session: RemoteSession) -> str:
        if session.save.resigned is None:
            return ""
        return t("You resigned.") if session.save.resigned == ME else self._about(later("{name} resigned."))

    def _offer(self, session: RemoteSession) -> str:
        seat = session.offered_another_by
        return self._about(later("{name} would like to play again."), seat) if seat else ""

    def _foot_of_result(self, session: RemoteSession) -> h.Node:
        save, ended, tally = (
            session.save,
            self._exchange.peer.ended_game,
            self._games.tally(self._exchange.peer.save.person),
        )
        news = self._offer(session) or (not ended and self._about(later("The review comes when {name} is back.")))
        games_won = self._about(later("Games won: you {won}, {name} {lost}"), won=tally[0], lost=tally[1])
        if is_table := len(save.players) > 2:
            line = summary(self._exchange.peer)
            games_won = t("Won {won}, lost {lost}", won=line["won"], lost=line["lost"])
        links = [
            link(t("Review"), address("review", game=save.id), data_open="review"),
            save.resigned is None
            and not is_table
            and link(t("Challenge"), address("challenge", game=save.id), data_open="challenge"),
        ]
        return [
            save.resigned is not None and h.p(data_resigned=True)[h.strong[self._resignation(session)]],
            h.p[h.span(data_tally=True)[games_won], news and [h.br, h.strong(data_news=True)[news]]],
            bool(ended and ended.game.deals) and h.div(".row")[links],
        ]

    # The menu

    def _menu(self, scene: Scene, session: RemoteSession) -> h.Node:
        peer = self._exchange.peer
        label = t("End the game") if peer.save.table else t("Resign")
        return [
            peer.can_resign and button(label, press(self._resign), data_open="resign"),
            button(t("About this game"), press(self._open_deals, scene, session), data_open="deals"),
        ]

    async def _resign(self) -> None:
        text = t("Your friend wins this game. To take a break instead, just close the page: the game waits.")
        title, yes = t("Resign this game?"), t("Resign")
        if self._exchange.peer.save.table:
            title, yes = t("End the game for everyone?"), t("End the game")
            text = t("It will count for nobody. To take a break instead, just close the page: the game waits.")
        is_sure = await confirm(self._app, title, text, yes=yes, no=t_as("resigning", "Play on"))
        if is_sure and self._exchange.peer.can_resign:
            self._exchange.peer.resign()
            self._exchange.after_choice()

    def _open_relays(self) -> None:
        open_game_relays(self._app, self._exchange)

    def _open_deals(self, scene: Scene, session: RemoteSession) -> None:
        def view() -> h.Node:
            checked = sum(isinstance(each, DealEnded) for each in scene.log)
            unchecked = later("Deal {number} is checked when it is over, and {name} has sent its key.")
            if len(session.save.players) > 2:
                unchecked = later("Deal {number} is checked when it is over.")
            elif session.save.resigned is not None:
                unchecked = later("Deal {number} wasn't finished, so it isn't checked.")
            how = t(
                "One device shuffles and the other picks the cards, so neither chooses them or sees the other's hand. "
                "After each deal, both check every card and every go."
            )
            all_fair = plural("{count} deal checked, all fair", "{count} deals checked, all fair", checked)
            number = scene.view.deal
            return [
                h.div(".row")[
                    move_button(self._app, self._key), button(t("Relays"), press(self._open_relays), data_open="relays")
                ],
                h.h3[t("Fair deals")],
                h.p[how],
                number > checked and h.p(".muted", data_unchecked=number)[self._about(unchecked, number=number)],
                checked > 0 and h.p(".friend-checked", data_checked=checked)["✓ ", all_fair],
                finished_deals(scene),
            ]

        self._app.open_dialog(Dialog("deals", lambda: t("About this game"), view))

    # Phrases. The latest stays on the table until this player moves or answers.

    def _open_phrases(self) -> None:
        def view() -> h.Node:
            return h.div(".friend-phrases")[
                [button(t(text), press(self._say, phrase), data_phrase=phrase) for phrase, text in PHRASES.items()]
            ]

        self._app.open_dialog(Dialog("phrases", lambda: t("Say something"), view))

    def _say(self, phrase: str) -> None:
        self._app.close_dialog()
        self._exchange.peer.say(phrase)
        self._exchange.after_choice()
        self.clear_talk()
        self._own_phrase = phrase
        self._app.announce(self._latest_talk()[1])

    def _mark(self) -> str:
        """Names the friend's latest phrase."""
        peer = self._exchange.peer
        said = sum(len(peer.phrases(seat)) for seat in peer.save.people[1:])
        return f"{peer.save.game_id(peer.save.game_number)}:{said}"

    def _latest_talk(self) -> tuple[int, str]:
        """The seat, and its line."""
        peer, game = self._exchange.peer, self._games.get(self._key)
        if (said := peer.log.latest("say", peer.save.people[1:])) and game and game["heard"] != self._mark():
            phrase = t(PHRASES[peer.phrases(said.seat)[-1]])
            return said.seat, self._about(later("{name}: “{phrase}”"), said.seat, phrase=phrase)
        return ME, self._own_phrase and t("You: “{phrase}”", phrase=t(PHRASES[self._own_phrase]))

    def _talk(self) -> h.Node:
        seat, line = self._latest_talk()
        return line and h.div(".remark")[h.p(data_remark=seat)[line]]

    def announce_talk(self) -> None:
        seat, line = self._latest_talk()
        if seat != ME and self._announced != self._mark():
            self._announced = self._mark()
            self._app.announce(line)

    def clear_talk(self) -> None:
        self._own_phrase = ""
        if self._latest_talk()[0] != ME:
            self._games.note(self._key, heard=self._mark())
