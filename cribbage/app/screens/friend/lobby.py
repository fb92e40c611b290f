"""A friend's game while it has no table: sharing the link, waiting to be let in, and whatever has stopped it."""

import re
from functools import partial
from typing import Any

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import Screen
from cribbage.app.friends.games import FriendGames
from cribbage.app.friends.rows import remove_game
from cribbage.app.friends.words import about_friend, failure_text, relay_name, relay_state_text, terms_text
from cribbage.app.presses import press
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.sharing import share_box
from cribbage.friend.exchange import Exchange
from cribbage.friend.messages import clean_name
from cribbage.friend.remote_game import FRIEND
from cribbage.friend.summary import status
from cribbage.friend.table_seating import TableSeating
from cribbage.words import later, listed, plural, t

from .moving import move_button, shared_link
from .pages import friend_page, name_field, privacy, qr_picture, stopped_page, table_secrecy, update_page
from .relay_editor import open_game_relays

_LOCAL_PAGE = re.compile(r"(?!https?:)|https?://(?:localhost|127\.[\d.]+|\[::1\])[:/]")
_TROUBLES = {
    "busy": later("The relays are busy. Trying again…"),
    "clock": later("The relays say that your device's clock is wrong. Put its date and time right."),
    "unreachable": later("No relay can be reached. Check that you are online; the game keeps trying."),
    "refusing": later("The relays refuse this game's messages. Add another relay."),
    "forgetful": later("The relays don't keep this game's messages. Add another relay."),
    "forbidden": later("This site's security policy blocks the relays. Its owner can allow them."),
}
_MOST_FRIENDS_OFFERED = 3


def _letter_status(state: str, name: str) -> h.Element:
    sent = later("Sent. {name} will find it on their Home when they next open the game.")
    progress = about_friend(sent, name) if state == "sent" else t(_TROUBLES.get(state, later("Sending…")))
    return h.p(".friend-status", role="status", data_delivery=state)[progress]


class Lobby:
    def __init__(self, screen: Screen, key: str, exchange: Exchange) -> None:
        self._screen, self._app, self._key, self._exchange = screen, screen.app, key, exchange
        self._games = screen.app.part(FriendGames)
        self._games.people.on_screen = key
        self._typed_name = exchange.peer.save.name
        self._code: dict[str, Any] | None = None  # the link's QR code
        if status(exchange.peer) == "invited":
            screen.start(self._draw_code())

    def view(self) -> h.Element:
        app, peer = self._app, self._exchange.peer
        host = peer.save.invitation.name
        if not self._exchange.is_ready:
            return friend_page(app, "loading", t("Games with friends"), h.p[t("Loading…")])
        match kind := status(peer):
            case "invited":
                return self._invitation()
            case "joining":
                return self._waiting_for_host()
            case "taken":
                taken = later("Someone has already joined with this link. {name} can send you a new one.")
                elsewhere = t(
                    "If that was you, in another browser or app, open the game there and choose “Continue on another "
                    "device”."
                )
                return stopped_page(app, kind, t("The seat is taken"), about_friend(taken, host), elsewhere)
            case "ended":
                seat = peer.remote.resigned if peer.remote else None
                ended = (
                    about_friend(later("{name} ended it."), peer.save.players[seat].name)
                    if seat
                    else t("You ended it.")
                )
                return self._with_no_result(kind, t("The game was ended"), ended)
            case "failed" if peer.save.table:
                found = t("A card or a move didn't match what was dealt.")
                return self._with_no_result(kind, t("A fair-deal check failed"), found)
            case "cancelled":
                text = about_friend(later("{name} has cancelled it, and can send you a new link."), host)
                return stopped_page(app, kind, t("The invitation was cancelled"), text)
        return self._failed() if peer.save.failure else update_page(app, kind)

    @property
    def _link(self) -> str:
        return shared_link(self._app, self._exchange.peer.save.invitation.fragment)

    async def _draw_code(self) -> None:
        self._code = await self._app.ports.ask("qr.draw", text=self._link)

    async def _rename(self, typed: str) -> None:
        self._typed_name = typed
        self._games.remember(name=clean_name(typed))
        self._exchange.peer.rename(clean_name(typed))
        self._exchange.after_choice()
        await self._draw_code()

    def _invitation(self) -> h.Element:
        app, save = self._app, self._exchange.peer.save
        terms = h.div(".friend-terms")[
            h.span[terms_text(save.invitation.rules, save.invitation.match)],
            link(t("Change"), address("invite", replace=self._key, person=save.person or None), data_action="rules"),
        ]
        cancel = button(t("Cancel invitation"), press(remove_game, app, self._key), data_action="cancel-invite")
        if letterbox := self._games.people.letterboxes.get(save.person):
            return friend_page(
                app,
                "invited-again",
                about_friend(later("Waiting for {name}"), save.friend_name),
                terms,
                _letter_status(letterbox.delivery(self._key) or "sent", save.friend_name),
                self._share(t("You can also send them this link.")),
                cancel,
            )
        begins = t("The game begins when your friend joins. You can close this page and come back later.")
        local = t(
            "This copy of the game is on your own device, so the link won't open on another. Your friend can paste it "
            "into their own copy, under Settings, “Games with friends”."
        )
        return friend_page(
            app,
            "invited",
            t("Invite a friend"),
            h.div(".friend-stack")[
                self._played_before() if save.seats == 2 else self._friends_for_the_table(),
                terms,
                name_field(self._typed_name, self._rename),
                [self._share(t("Send this link to all the players.")), self._who_has_come(seating)]
                if isinstance(seating := self._exchange.peer.seating, TableSeating)
                else [
                    self._share(t("Send this link to one friend, by text message or email.")),
                    h.p(".friend-status")[begins],
                ],
                self._trouble(),
            ],
            h.figure[qr_picture(self._code), h.figcaption[t("Or let your friend point their phone's camera at this.")]],
            h.div(".friend-stack.friend-end")[
                privacy(save.invitation.relays),
                bool(_LOCAL_PAGE.match(self._link)) and h.p(".friend-small.muted", data_local=True)[local],
                h.div(".row")[
                    cancel,
                    link(t("Another link"), address("invite", another=1), data_action="invite-another"),
                    link(t("I was sent a link"), address("friends"), data_action="paste"),
                ],
            ],
        )

    def _share(self, label: str) -> h.Element:
        note_it = partial(self._games.note, self._key, shared=self._app.timestamp)
        return share_box(self._app, label, self._link, is_main=True, on_taken=note_it, data_invite=True)

    def _played_before(self) -> h.Node:
        people = self._games.people.listed()
        return (
            bool(people)
            and h.div(".row")[
                [
                    link(about_friend(later("Invite {name}"), person["name"]), address("invite", person=key))
                    for key, person in [*people.items()][:_MOST_FRIENDS_OFFERED]
                ],
                len(people) > _MOST_FRIENDS_OFFERED and link(t("Friends"), address("friends")),
            ]
        )

    def _friends_for_the_table(self) -> h.Node:
        people, sent, offered = self._games.people, [], []
        for key, person in people.listed().items():
            if state := people.letterboxes[key].delivery(self._key):
                sent.append(_letter_status(state, person["name"]))
            else:
                label = about_friend(later("Invite {name}"), person["name"])
                offered.append(button(label, press(self._games.send_invitation, self._key, key)))
        return [sent, bool(offered) and h.div(".row")[offered]]

    def _waiting_for_host(self) -> h.Element:
        invitation, is_sent = self._exchange.peer.save.invitation, self._exchange.delivery == "sent"
        sent = later(
            "The cards are dealt when {name} next opens the game. You can close this page, and open the same link "
            "later."
        )
        if invitation.rules.variant.seats > 2:
            sent = later("The cards are dealt when the table is full, or when {name} starts the game.")
        return friend_page(
            self._app,
            "joining",
            about_friend(later("Waiting for {name}"), invitation.name),
            h.p(".muted")[terms_text(invitation.rules, invitation.match)],
            self._trouble()
            or h.p(".friend-status", role="status", data_delivery="sent" if is_sent else "sending")[
                about_friend(sent, invitation.name) if is_sent else t("Sending…")
            ],
            move_button(self._app, self._key),
        )

    def _with_no_result(self, kind: str, title: str, cause: str) -> h.Element:
        remove = button(t("Remove"), press(remove_game, self._app, self._key), data_action="remove")
        return stopped_page(self._app, kind, title, cause, t("It counts for nobody."), control=remove)

    def _who_has_come(self, seating: TableSeating) -> h.Node:
        save, guests = self._exchange.peer.save, seating.waiting
        come = t("Joined: {names}", names=listed(guest.name or t("Friend") for guest in guests))
        free = plural("{count} seat is free.", "{count} seats are free.", save.seats - 1 - len(guests))
        start = button(t("Give the free seats to computers"), press(self._start, seating), data_action="fill-seats")
        return [
            h.p(".friend-status", role="status", data_joined=len(guests))[bool(guests) and [come, h.br], free],
            bool(guests) and start,
            table_secrecy(save.invitation),
        ]

    def _start(self, seating: TableSeating) -> None:
        seating.start()
        self._exchange.after_choice()

    def _failed(self) -> h.Element:
        save = self._exchange.peer.save
        assert save.failure
        forfeit = about_friend(later("{name} forfeits the game, so you win it."), save.friend_name)
        return stopped_page(
            self._app,
            "failed",
            t("A fair-deal check failed"),
            failure_text(save.failure, save.friend_name),
            *[t("The deals before it passed.")] * (save.failure["deal"] != 1),
            forfeit if save.failure["seat"] == FRIEND else t("You forfeit the game."),
            control=button(t("Remove"), press(remove_game, self._app, self._key), data_action="remove"),
        )

    def _trouble(self) -> h.Node:
        if not (trouble := self._exchange.post.trouble):
            return None
        return h.div(".friend-trouble", role="alert", data_trouble=trouble)[
            t(_TROUBLES[trouble]),
            [
                h.small[f"{relay_name(url)}: {relay_state_text(state)}"]
                for url, state in self._exchange.post.states.items()
                if state.reason
            ],
            button(t("Relays"), press(open_game_relays, self._app, self._exchange), data_action="relays"),
        ]
