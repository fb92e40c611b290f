"""How many visits a deal takes two friends who are never online together."""

import statistics
from argparse import ArgumentParser
from itertools import count

from cribbage.ai.levels import choose_play, choose_throw
from cribbage.engine.match import FORMATS
from cribbage.engine.moves import Play, Throw
from cribbage.engine.rules import Rules
from cribbage.friend.dealing import FFDHE2048, Group, digest
from cribbage.friend.peer import Message, Peer, invite
from cribbage.friend.remote_game import ME
from cribbage.friend.save import PROTOCOL, FriendSave


def _visit(peer: Peer, waiting: list[Message]) -> list[Message]:
    """Take what has come, and make every move that can be made."""
    sent = peer.advance() if not waiting else []
    for message in waiting:
        peer.receive(message)
        sent += peer.advance()
    while peer.remote and peer.remote.choice and not peer.result:
        view = peer.remote.game.view(ME)
        throwing = peer.remote.choice == "throw"
        peer.remote.choose(
            Throw(choose_throw(view, "easy", ""), ME) if throwing else Play(choose_play(view, "easy", ""))
        )
        sent += peer.advance()
    return sent


def visits_for_a_game(number: int, group: Group = FFDHE2048, protocol: int = PROTOCOL) -> tuple[int, int]:
    """Both players' visits, from the guest's joining until both have the result; and the game's deals."""
    keys, seeds = ([digest(purpose, number, side) for side in (0, 1)] for purpose in ("key", "seed"))
    invitation = invite(Rules(), FORMATS["single"], (), keys[0], seeds[0], "")
    peers = [
        Peer(FriendSave(invitation, *own, "", "", protocol=protocol), group) for own in zip(keys, seeds, strict=True)
    ]
    waiting: list[Message] = []
    for visits in count(1):
        waiting = _visit(peers[visits % 2], waiting)
        if all(peer.result for peer in peers):
            break
    return visits, len(peers[0].playing().game.deals)


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="friend_visits", description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    games = parser.parse_args(args).games
    for title, protocol in (("This release", PROTOCOL), ("With a friend on release f03dced", 1)):
        means = [visits / deals for visits, deals in (visits_for_a_game(n, protocol=protocol) for n in range(games))]
        margin = 2 * statistics.stdev(means) / games**0.5
        print(f"{title}: {statistics.fmean(means):.1f} visits a deal (±{margin:.1f}), over {games} six-card games")
