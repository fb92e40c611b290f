"""Two devices and what passes between them, with no page and no relay."""

import random

from small_group import SMALL_GROUP

from cribbage.engine.match import FORMATS
from cribbage.engine.moves import Call, Claim, Throw
from cribbage.engine.record import write_record
from cribbage.engine.rules import Rules
from cribbage.friend.dealing import digest
from cribbage.friend.invitation import read_invitation
from cribbage.friend.peer import Peer, invite
from cribbage.friend.remote_game import ME
from cribbage.friend.save import PROTOCOL, FriendSave, read_save, write_save


class Device:
    """A peer, with the messages that its page would have stored."""

    def __init__(self, save, group=SMALL_GROUP, messages=()):
        self.group, self.messages, self.ended = group, dict.fromkeys(messages), []
        self.peer = Peer(save, group)
        for message in messages:
            self.peer.receive(message)

    def receive(self, message):
        if is_kept := self.peer.receive(message):
            self.messages[message] = None
        return is_kept

    def advance(self):
        sent = self.peer.advance()
        self.messages.update(dict.fromkeys(sent))
        self.ended += self.peer.closed_games
        self.peer.closed_games.clear()
        return sent

    def copy(self):
        """The same player on another device, or after a reload."""
        other = Device(read_save(write_save(self.peer.save)), self.group, self.messages)
        other.ended = list(self.ended)
        return other

    @property
    def choice(self):
        peer = self.peer
        return peer.remote.choice if peer.is_playing and not peer.result else None

    @property
    def view(self):
        return self.peer.remote.game.view(ME)

    def random_move(self, chance):
        position = self.peer.remote.game.whole_position
        if self.choice == "throw":
            return Throw(chance.sample(position.hands[ME], position.rules.variant.thrown), ME)
        if self.choice == "play":
            return chance.choice(position.legal_moves())
        return Claim(chance.choice((0, 2, 4, 8, 12))) if self.choice == "claim" else Call(chance.choice((0, 0, 2)))

    def move(self, move):
        self.peer.remote.choose(move)
        return self.advance()


def guest_of(host, seed, name="Bob"):
    invitation = read_invitation(host.peer.save.invitation.parameters())
    return Device(FriendSave(invitation, digest("key", seed), digest("seed", seed), name, ""), host.group)


def two_devices(seed=0, rules=None, match="single", group=SMALL_GROUP, protocols=(PROTOCOL, PROTOCOL)):
    """A host who has made an invitation, and a guest who is about to join."""
    key, secret = digest("key", "host", seed), digest("seed", "host", seed)
    invitation = invite(rules or Rules(), FORMATS[match], ("ws://127.0.0.1:1",), key, secret, "Ann")
    host = Device(FriendSave(invitation, key, secret, "Ann", ""), group)
    guest = guest_of(host, seed)
    host.peer.save.protocol, guest.peer.save.protocol = protocols
    return host, guest


def catch_up(device, *others):
    """Take what the others have in this device's rooms, as through a relay. Gives whether anything happened."""
    rooms = device.peer.rooms
    news = [one for other in others for one in other.messages if one not in device.messages and one.room in rooms]
    is_kept = [device.receive(message) for message in news]
    return any([device.advance(), *is_kept, device.peer.rooms != rooms])


def settle(*devices):
    while any([catch_up(device, *devices) for device in devices]):  # noqa: C419 (every device takes its turn)
        pass


def play(*devices, until=lambda: False, seed=0):
    """Play at random until the game stops or the condition holds."""
    chance = random.Random(seed)
    settle(*devices)
    while not until() and (due := [device for device in devices if device.choice]):
        due[0].move(due[0].random_move(chance))
        settle(*devices)


def record_of(game, *, swap_seats=False):
    record = write_record(game)
    for deal in record["deals"] if swap_seats else ():
        deal |= {"dealer": 1 - deal["dealer"], "hands": deal["hands"][::-1], "discards": deal["discards"][::-1]}
    return record


def assert_same_game(one, other):
    """Each device calls its own player seat 0."""
    assert record_of(one.game) == record_of(other.game, swap_seats=True)
    assert (one.result.winner, one.result.ending) == (1 - other.result.winner, other.result.ending)
    assert one.result.scores == other.result.scores[::-1]
