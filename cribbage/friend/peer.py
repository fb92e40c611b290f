"""One player's end of an invitation: taking the seat, then one game after another.

Messages are filed in rooms. The lobby, which anyone with the link can read, has the request to join and its answer.
Each game has a room that only its players can read.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.engine.game import Game
from cribbage.engine.match import Format
from cribbage.engine.rules import Rules

from .acknowledgements import Acknowledgements
from .computers import Computer
from .dealing import FFDHE2048, Group, digest
from .invitation import Invitation, link_secret
from .log import Log
from .messages import ID_LENGTH, Entry, make_entry, read_entries, read_message, write_entries, write_message
from .pair_game import PairGame
from .remote_game import FRIEND, ME, RemoteGame
from .save import FriendSave, Result
from .seating import Seating
from .setups import first_deck, setup_for
from .table_game import TableGame
from .table_seating import TableSeating

MOST_PHRASES = 200  # by one player in one game


class Message(NamedTuple):
    room: str
    sender: str  # the public key that signed it
    text: str


class EndedGame(NamedTuple):
    number: int
    game: Game  # its checked deals
    result: Result
    began: str


def invite(rules: Rules, match: Format, relays: tuple[str, ...], key: str, seed: str, name: str) -> Invitation:
    return Invitation(link_secret(digest("cut", seed)), key, rules, match, name, relays)


def join(invitation: Invitation, key: str, seed: str, name: str, now: str) -> FriendSave:
    """A host who opens their link in another browser is known there only by their name."""
    if name and name.casefold() == invitation.name.casefold():
        raise CribbageError(
            "own-invitation", f"{name} sent this invitation, so can't also accept it", name=invitation.name
        )
    return FriendSave(invitation, key, seed, name, now)


class Peer:
    """Give it messages with `receive`, in any order and any number of times. Then send what `advance` returns."""

    def __init__(self, save: FriendSave, group: Group = FFDHE2048) -> None:
        self.save, self._group = save, group
        self.lobby = save.invitation.derive("room")[:ID_LENGTH]
        self.needs_update = False  # the friend speaks a newer version
        self.closed_games: list[EndedGame] = []  # for the caller to take
        self.remote: RemoteGame | None = None
        self.seating = Seating(save, partial(first_deck, save, group)) if save.seats == 2 else TableSeating(save, group)
        self._computers: list[Computer] = []
        self._unsent: list[Entry] = []
        self._outbox: list[Message] = []
        self._open_game()

    @property
    def rooms(self) -> list[str]:
        """The lobby, the last game, whose end the friend may still lack, and the present game."""
        number = self.save.game_number
        return [self.lobby, *(self.save.room(game) for game in (number - 1, number) if game > 0)]

    def receive(self, message: Message) -> bool:
        """Whether the message is worth keeping. One that isn't has changed nothing."""
        save = self.save
        if save.friend_key and message.sender not in save.authors:
            return False
        try:
            if message.room == self.lobby:
                return self.seating.receive(message.sender, read_message(message.text))
            if message.room == self.log.root and save.friend_key:
                self._receive_in_game(message.sender, read_message(message.text))
                return True
        except CribbageError as error:
            is_from_a_player = bool(save.friend_key) or message.sender == save.invitation.host
            if error.kind == "newer-protocol" and is_from_a_player:
                self.needs_update = True
                return True
            return False
        return message.room in self.rooms

    def receive_receipt(self, message: Message) -> None:
        """A receipt isn't kept, so it must hold nothing else."""
        with suppress(CribbageError):
            if message.room != self.lobby and "entries" not in read_message(message.text):
                self.receive(message)

    def advance(self, now: str = "") -> list[Message]:
        """Take every step that needs no choice, and return the messages to send. `now` dates a game that begins."""
        if not self.save.friend_key and not self.needs_update and self.seating.fill_seat():
            self.save.began = now or self.save.began
            self._open_game()
        self._outbox += (Message(self.lobby, self.save.key, text) for text in self.seating.outbox)
        self.seating.outbox.clear()
        while self.remote:
            self._advance_game(self.remote)
            if self.remote.is_halted or not (self.ended_game and all(map(self.wants_another, self.save.people))):
                break
            self._flush()
            self._close_game(now)
        self._flush()
        outbox, self._outbox = self._outbox, []
        return outbox

    def rename(self, name: str) -> None:
        """The host's name can change until the friend has been told it."""
        if self.save.is_host and not self.save.friend_key:
            self.save.name = name
            self.save.invitation = replace(self.save.invitation, name=name)

    @property
    def is_playing(self) -> bool:
        """Whether there is a table, though its game may be over."""
        return bool(self.remote) and not (self.save.failure or self.needs_update or self.is_abandoned)

    @property
    def can_resign(self) -> bool:
        return self.is_playing and not self.result and bool(self.save.table or not self.playing().game.is_over)

    def playing(self) -> RemoteGame:
        if not self.remote or not self.is_playing:
            raise CribbageError("out-of-turn", "no game is being played")
        return self.remote

    def resign(self) -> None:
        if not self.can_resign:
            raise CribbageError("game-over", "the game is over")
        self.playing().signal("resign")

    def ask_for_another(self) -> None:
        if not self.result:
            raise CribbageError("out-of-turn", "the game is not over")
        self.playing().signal("again")

    def say(self, phrase: str) -> None:
        if len(self.log.of_kind(ME, "say")) >= MOST_PHRASES:
            raise CribbageError("too-many-phrases", f"at most {MOST_PHRASES} phrases a game", limit=MOST_PHRASES)
        self.playing().say(phrase)

    def wants_another(self, seat: int) -> bool:
        return bool(self.log.of_kind(seat, "again"))

    def phrases(self, seat: int) -> list[str]:
        said = (entry.value.split() for entry in self.log.of_kind(seat, "say"))
        return [phrase for _, phrase in sorted((int(number), phrase) for number, phrase in said)]

    @property
    def is_abandoned(self) -> bool:
        """Whether a game of three or four has stopped short. It then counts for nobody."""
        return bool(self.save.table and self.remote and (self.save.failure or self.remote.resigned is not None))

    @property
    def result(self) -> Result | None:
        """The present game's result. The friend's win needs their last deal checked; this player's needs nothing."""
        if not (remote := self.remote) or self.is_abandoned:
            return None
        if self.save.failure:
            return Result(tuple(remote.checked.scores), 1 - int(self.save.failure["seat"]), "forfeited")
        if remote.resigned is not None:
            return Result(remote.agreed_scores, 1 - remote.resigned, "resigned")
        if remote.is_win_unproven:
            has_resigned = bool(self.log.of_kind(FRIEND, "resign"))
            return Result(tuple(remote.checked.scores), ME, "resigned") if has_resigned else None
        return None if remote.game.winner is None else Result(tuple(remote.game.scores), remote.game.winner)

    @property
    def ended_game(self) -> EndedGame | None:
        """The present game, once nothing in it is left to check."""
        return self.game_as_left if self.remote and (self.remote.is_settled or self.save.failure) else None

    @property
    def game_as_left(self) -> EndedGame | None:
        """The present game, if this player waits no longer. A loser who hasn't shown their last cards forfeits."""
        if not self.remote or not (result := self.result):
            return None
        if result.ending == "target" and not self.remote.checked.is_over:
            result = replace(result, ending="forfeited")
        return EndedGame(self.save.game_number, self.remote.checked, result, self.save.began)

    @property
    def disputer(self) -> int | None:
        """A seat that says that a check failed. That decides nothing, but its device may have stopped."""
        report = None if self.result else self.log.latest("failed", self.save.people[1:])
        return report.seat if report else None

    @property
    def receipt(self) -> Message | None:
        """A message that only says what has come, if this player's last message didn't."""
        if not self._acknowledgements.is_due:
            return None
        return Message(self.log.root, self.save.key, write_message(**self._acknowledgements.fields()))

    @property
    def is_delivered(self) -> bool:
        return self._acknowledgements.is_all_delivered

    def _open_game(self) -> None:
        save = self.save
        hosts_seats = [seat for seat, author in enumerate(save.authors) if author.startswith(save.invitation.host)]
        self.log = Log(save.room(save.game_number), save.seats, hosts_seats)
        self._acknowledgements = Acknowledgements(save, self.log)
        if save.friend_key:
            self._read_log_afresh()

    def _read_log_afresh(self) -> RemoteGame:
        save, parts = self.save, (self.log, self.save.notes, self._unsent.append)
        self.remote = (TableGame if save.table else PairGame)(setup_for(save, ME, self._group), *parts)
        computers = [seat for seat in range(save.seats) if save.is_host and seat not in save.people]
        self._computers = [Computer(seat, setup_for(save, seat, self._group), *parts) for seat in computers]
        return self.remote

    def _receive_in_game(self, sender: str, message: Fields) -> None:
        """The host's message names the `place` of a computer that it speaks for."""
        authors = self.save.authors
        author = f"{sender}#{message.whole('place', 1, 3)}" if "place" in message else sender
        if author not in authors:
            raise CribbageError("bad-message", "a message speaks for a seat that isn't its sender's")
        seat = authors.index(sender)
        acknowledged = self._acknowledgements.read(seat, message)
        self.log.add(entries := read_entries(message, author, authors.index(author)))
        if seat != ME or entries:
            self._acknowledgements.note(seat, acknowledged)

    def _advance_game(self, remote: RemoteGame) -> None:
        if self.save.is_host and not self.save.results and (deck := self.seating.guests_deck):
            self.log.add([make_entry(self.save.friend_key or "", FRIEND, "deck", self.log.root, deck)])
        if self.log.choose_among_rivals():
            remote = self._read_log_afresh()
        # What came before a newer version's message is still read, or a loser could hide the result behind one.
        remote.is_halted, sizes = bool(self.save.failure) or self.needs_update, None
        try:
            while sizes != self.log.sizes:
                remote.advance()
                sizes = list(self.log.sizes)
                for computer in () if remote.is_halted else self._computers:
                    computer.advance()
        except CribbageError as error:
            if not self.save.failure:
                deal, seat = remote.deal_number, remote.at_fault
                self.save.failure = {**error.facts, "kind": error.kind, "deal": deal, "seat": seat}
                remote.is_halted = True
                remote.signal("failed")

    def _close_game(self, now: str) -> None:
        save, ended = self.save, self.ended_game
        assert ended
        self.closed_games.append(ended)
        save.results.append(ended.result)
        save.notes, save.read, save.delivered, save.began = {}, 0, 0, now
        self._open_game()

    def _flush(self) -> None:
        for seat in sorted({entry.seat for entry in self._unsent}):
            self._acknowledgements.note_all_told()
            fields = self._acknowledgements.fields() | ({"place": seat} if seat != ME else {})
            texts = write_entries((entry for entry in self._unsent if entry.seat == seat), **fields)
            self._outbox += (Message(self.log.root, self.save.key, text) for text in texts)
        self._unsent.clear()
