"""One player's end of an invitation: taking the seat, then one game after another.

Messages are filed in rooms. The lobby, which anyone with the link can read, has the request to join and its answer.
Each game has a room that only its two players can read.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cribbage.engine.cards import Card
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.engine.game import Game
from cribbage.engine.match import Format
from cribbage.engine.rules import Rules
from cribbage.engine.shuffle import cut_for_deal

from .dealing import FFDHE2048, Group, Shuffle, digest
from .invitation import Invitation, link_secret
from .log import MOST_ENTRIES_A_PLAYER, Log
from .messages import ID_LENGTH, Entry, make_entry, read_entries, read_message, write_entries, write_message
from .remote_game import FRIEND, ME, RemoteGame, Setup, deal_secret
from .save import FriendSave, Result
from .seating import Seating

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
        self.seating = Seating(save, self._first_deck)
        self._unsent: list[Entry] = []
        self._outbox: list[Message] = []
        self._open_game()

    def room(self, game_number: int) -> str:
        guest = self.save.friend_key if self.save.is_host else self.save.key
        return self.save.invitation.derive("room", guest, game_number)[:ID_LENGTH]

    @property
    def rooms(self) -> list[str]:
        """The lobby, the last game, whose end the friend may still lack, and the present game."""
        number = self.save.game_number
        return [self.lobby, *(self.room(game) for game in (number - 1, number) if game > 0)]

    def receive(self, message: Message) -> bool:
        """Whether the message is worth keeping. One that isn't has changed nothing."""
        save = self.save
        if save.friend_key and message.sender not in (save.key, save.friend_key):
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
        while self.remote and not self.needs_update:
            self._advance_game(self.remote)
            if self.save.failure or not (self.remote.is_settled and all(map(self.wants_another, (ME, FRIEND)))):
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
        return bool(self.remote) and not self.save.failure and not self.needs_update

    @property
    def can_resign(self) -> bool:
        return self.is_playing and not self.result and not self.playing().game.is_over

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
    def result(self) -> Result | None:
        """The present game's result. The friend's win needs their last deal checked; this player's needs nothing."""
        if not (remote := self.remote):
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
    def is_disputed(self) -> bool:
        """Whether the friend says that a check failed. That decides nothing, but their device may have stopped."""
        return bool(self.log.of_kind(FRIEND, "failed")) and not self.result

    @property
    def receipt(self) -> Message | None:
        """A message that only says what has come, if this player's last message didn't."""
        if self.log.sizes[FRIEND] <= self._acknowledged:
            return None
        return Message(self.log.root, self.save.key, write_message(received=self.log.sizes[FRIEND]))

    @property
    def is_delivered(self) -> bool:
        """Until the friend speaks in this game's room, they may lack the message that opened it."""
        has_spoken = bool(self.save.delivered) or self._has_friend_spoken
        return has_spoken and self.save.delivered >= self.log.sizes[ME]

    def cut(self) -> tuple[int, list[dict[int, Card]]]:
        """The first game's dealer, and the cards cut by seat."""
        dealer, rounds = cut_for_deal(2, self.save.cut)
        shift = 0 if self.save.is_host else 1
        return dealer ^ shift, [{seat ^ shift: card for seat, card in cards.items()} for cards in rounds]

    def _game_seed(self, game_number: int) -> str:
        return digest("game", self.save.seed, self.room(game_number))

    def _first_deck(self) -> str:
        return " ".join(Shuffle(self._group, deal_secret(self._game_seed(1), 1)).locked_deck())

    def _open_game(self) -> None:
        self.log = Log(self.room(self.save.game_number))
        self._acknowledged, self._has_friend_spoken = 0, False
        if self.save.friend_key:
            self._read_log_afresh()

    def _read_log_afresh(self) -> RemoteGame:
        save = self.save
        dealer = 1 - save.results[-1].winner if save.results else self.cut()[0]
        # The guest's first shuffle came with the request to join, whoever turned out to deal.
        sends_ahead, host = save.protocol > 1, ME if save.is_host else FRIEND
        chooser = host if sends_ahead and not save.results else dealer
        seed = self._game_seed(save.game_number)
        setup = Setup(save.invitation.rules, dealer, save.key, seed, self._group, chooser, sends_ahead)
        self.remote = RemoteGame(setup, self.log, save.notes, self._unsent.append)
        return self.remote

    def _receive_in_game(self, sender: str, message: Fields) -> None:
        seat = ME if sender == self.save.key else FRIEND
        received = message.whole("received", 0, MOST_ENTRIES_A_PLAYER)
        entries = read_entries(message, sender, seat)
        self.log.add(entries)
        if seat == FRIEND:
            self._has_friend_spoken = True
            self.save.delivered = max(self.save.delivered, received)
        elif entries:
            self._acknowledged = max(self._acknowledged, received)

    def _advance_game(self, remote: RemoteGame) -> None:
        if self.save.is_host and not self.save.results and (deck := self.seating.guests_deck):
            self.log.add([make_entry(self.save.friend_key or "", FRIEND, "deck", self.log.root, deck)])
        if self.log.choose_among_rivals():
            remote = self._read_log_afresh()
        remote.is_halted = bool(self.save.failure)
        try:
            remote.advance()
        except CribbageError as error:
            if not self.save.failure:
                deal, seat = remote.deal_number, remote.at_fault
                self.save.failure = {**error.facts, "kind": error.kind, "deal": deal, "seat": seat}
                remote.signal("failed")

    def _close_game(self, now: str) -> None:
        save, ended = self.save, self.ended_game
        assert ended
        self.closed_games.append(ended)
        save.results.append(ended.result)
        save.notes, save.read, save.delivered, save.began = {}, 0, 0, now
        self._open_game()

    def _flush(self) -> None:
        if self._unsent:
            self._acknowledged = self.log.sizes[FRIEND]
            texts = write_entries(self._unsent, self._acknowledged)
            self._outbox += (Message(self.log.root, self.save.key, text) for text in texts)
            self._unsent.clear()
