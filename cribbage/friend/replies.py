"""What the page is told about a friend's game: its line in the list, its table, and its record for the history."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from cribbage.engine import events
from cribbage.engine.cards import UNKNOWN
from cribbage.engine.game import Game
from cribbage.engine.match import Scores, standing
from cribbage.engine.rules import Rules
from cribbage.engine.view import View
from cribbage.protocol import friend as wire
from cribbage.protocol import game as game_wire
from cribbage.table import frames
from cribbage.table.replies import finished_json
from cribbage.table.save import Player, Save
from cribbage.table.session import pauses
from cribbage.table.snapshot import match_json, prompt_json, table_json

from .dealing import digest
from .invitation import Invitation
from .peer import EndedGame, Peer, match_scores
from .remote_game import FRIEND, ME, RemoteGame
from .save import FriendSave, Result

_CHOICES = (events.Threw, events.Played, events.Claimed, events.Called)
# After more events than this, the table is put up as it stands, without playing them through.
_LONGEST_REPLAY = 40
# What a player is told that the friend must do, by the kind of entry that is due.
_AWAITED: dict[str | None, wire.Awaited] = {
    "throw": "throw",
    "cut": "cut",
    "starter": "cut",
    "play": "play",
    "go": "play",
    "claim": "claim",
    "call": "call",
    "secret": "show",
}


def terms_json(invitation: Invitation) -> wire.Terms:
    rules = invitation.rules
    return {
        "variant": rules.variant.name,
        "target": rules.target,
        "counting": rules.counting,
        "muggins": rules.muggins,
        "match": invitation.match.name,
    }


def contact_json(peer: Peer) -> wire.Contact:
    invitation = peer.save.invitation
    link_key, friend = invitation.derive("link-key"), peer.save.friend_key
    return {"relays": list(invitation.relays), "rooms": peer.rooms, "linkKey": link_key, "friend": friend}


def next_pause(peer: Peer) -> int | None:
    """How many events are shown until the player moves on from a count. The game doesn't wait for that."""
    if not peer.remote or peer.remote.resigned is not None or peer.save.failure or peer.wants_another(ME):
        return None
    game = peer.remote.game
    # A player who has made a later choice has read those counts on another device.
    chosen = (index for index, event in enumerate(game.events) if isinstance(event, _CHOICES) and event.seat == ME)
    latest = max(chosen, default=0)
    return next((pause for pause in pauses(game)[peer.save.read :] if pause > latest), None)


def events_shown(peer: Peer, remote: RemoteGame) -> int:
    """How far the table goes. It stops short of the end of a game that the friend has yet to prove won."""
    ends = (index for index, event in enumerate(remote.game.events) if isinstance(event, events.DealEnded))
    last = max(ends) if remote.is_win_unproven else len(remote.game.events)
    return min(next_pause(peer) or last, last)


def _status(peer: Peer) -> wire.Status:
    if peer.save.failure:
        return "failed"
    if peer.needs_update:
        return "update"
    if peer.is_cancelled:
        return "cancelled"
    if not peer.remote:
        return "invited" if peer.save.is_host else "taken" if peer.is_taken else "joining"
    if not (result := peer.result):
        has_last_counts = peer.remote.is_win_unproven and next_pause(peer) is not None
        return "your-move" if peer.remote.choice or has_last_counts else "their-move"
    if next_pause(peer) is not None:
        return "your-move"
    if peer.wants_another(ME) or peer.wants_another(FRIEND):
        return "again-asked" if peer.wants_another(ME) else "again-offered"
    return "won" if result.winner == ME else "lost"


def summary(peer: Peer) -> wire.Summary:
    """It gives nothing away that comes after a count that the player has yet to read."""
    save, pause = peer.save, next_pause(peer)
    results = [*save.results, *([peer.result] if peer.result and pause is None else [])]
    won = sum(result.winner == ME for result in results)
    return {
        "id": save.invitation.id,
        "name": save.friend_name if save.friend_key or save.is_host else save.invitation.name,
        "status": _status(peer),
        "terms": terms_json(save.invitation),
        "scores": peer.remote.game.view(ME, pause).scores if peer.remote else (0, 0),
        "won": won,
        "lost": len(results) - won,
    }


def _earlier_in_match(save: FriendSave, game_number: int) -> tuple[Scores, ...]:
    rules, earlier = save.invitation.rules, cast(tuple[Scores, ...], ())
    for result in save.results[: game_number - 1]:
        earlier = (*earlier, match_scores(rules, result))
        if standing(rules, save.invitation.match, earlier).over:
            earlier = ()
    return earlier


def _players(save: FriendSave) -> tuple[Player, ...]:
    return Player(save.name), Player(save.friend_name, remote=True)


def _game_id(save: FriendSave, game_number: int) -> str:
    """The two players' records differ, since each is seat 0 in their own."""
    return save.invitation.derive("game-id", save.key, game_number)[:24]


def _outcome(rules: Rules, result: Result) -> game_wire.Outcome:
    skunk = rules.skunks(result.scores) if result.ending == "target" else (0, 0)
    return {"scores": result.scores, "winner": result.winner, "skunk": skunk}


def finished(save: FriendSave, ended: EndedGame) -> game_wire.Finished:
    record = Save(
        ended.game,
        _players(save),
        id=_game_id(save, ended.number),
        began=ended.began,
        match=save.invitation.match,
        earlier=_earlier_in_match(save, ended.number),
        resigned=None if ended.result.ending == "target" else 1 - ended.result.winner,
        forfeited=ended.result.ending == "forfeited",
        read=len(pauses(ended.game)),
    )
    return finished_json(record)


def _cursor(game_number: int, shown: int, view: View) -> str:
    return f"{game_number}:{shown}:{digest('cursor', view)[:12]}"


def _already_shown(peer: Peer, game: Game, cursor: str, upto: int) -> int | None:
    """How many events the cursor covers, or None if it isn't a recent point in this game."""
    count = cursor.partition(":")[2].partition(":")[0]
    if not (count.isascii() and count.isdecimal()) or not upto - _LONGEST_REPLAY <= int(count) <= upto:
        return None
    return int(count) if cursor == _cursor(peer.save.game_number, int(count), game.view(ME, int(count))) else None


def _cut_frames(peer: Peer, game: Game) -> list[game_wire.Frame]:
    (dealer, rounds), view = peer.cut(), frames.view_json(game.view(ME, 0))
    return [
        {
            "event": game_wire.Cut(
                kind="cut",
                cards=[{"seat": seat, "card": card} for seat, card in sorted(cards.items())],
                dealer=dealer if cards is rounds[-1] else None,
            ),
            "view": view,
            "logged": False,
        }
        for cards in rounds
    ]


def _is_whole(event: game_wire.GameEvent) -> bool:
    """A game can end before the friend's cards are known."""
    return event["kind"] != "deal-ended" or not any(UNKNOWN in hand for hand in event["hands"])


def _prompt(peer: Peer, remote: RemoteGame, view: View) -> game_wire.Prompt:
    if next_pause(peer) is not None:
        return prompt_json("continue", ME, view)
    if result := peer.result:
        return {
            "kind": "friend" if peer.wants_another(ME) else "over",
            "seat": ME,
            "result": {**_outcome(view.rules, result), "seed": "", "link": {"seed": ""}},
        }
    if remote.choice:
        return prompt_json(cast(game_wire.PromptKind, remote.choice), ME, view)
    return prompt_json("friend", FRIEND, view)


def _tally(own: wire.Tally, others: Sequence[wire.Tally]) -> wire.Tally:
    """Keys are new for each invitation, so a friend is known again only by name."""
    same = [own, *(other for other in others if own["name"] and other["name"].casefold() == own["name"].casefold())]
    return {"name": own["name"], "won": sum(one["won"] for one in same), "lost": sum(one["lost"] for one in same)}


def _checked_deals(remote: RemoteGame, upto: int) -> list[wire.CheckedDeal]:
    ended = sum(isinstance(event, events.DealEnded) for event in remote.checked.events[:upto])
    return [
        {"number": number, "hands": deal.hands, "discards": deal.discards, "starter": deal.starter or ""}
        for number, deal in enumerate(remote.checked.deals[:ended], 1)
    ]


def screen(peer: Peer, remote: RemoteGame, watch: wire.Watch) -> wire.FriendTable:
    save, game, rules, pause = peer.save, remote.game, peer.save.invitation.rules, next_pause(peer)
    upto = events_shown(peer, remote)
    since = _already_shown(peer, game, watch["cursor"], upto)
    reset, shown_frames = since is None or watch["opening"], []
    if since is None:
        # A game is shown from its beginning, unless the player has been playing it somewhere else.
        since = upto if game.deals and game.deals[0].discards[ME] else 0
        shown_frames = _cut_frames(peer, game) if save.game_number == 1 and not since else []
    shown_frames += (frame for frame in frames.frames(game, ME, since, upto) if _is_whole(frame["event"]))
    view = game.view(ME, upto)
    prompt, result = _prompt(peer, remote, view), peer.result if pause is None else None
    final = match_scores(rules, result) if result else None
    ended, checked = peer.ended_game if result else None, _checked_deals(remote, upto)
    table: wire.FriendTable = {
        "table": {
            **table_json(rules, _players(save), ME),
            "id": _game_id(save, save.game_number),
            "match": match_json(rules, save.invitation.match, _earlier_in_match(save, save.game_number), final),
        },
        "view": frames.view_json(replace(view, winner=result.winner) if result else view),
        "prompt": prompt,
        "cursor": _cursor(save.game_number, upto, view),
        "reset": reset,
        "frames": shown_frames,
        "awaited": None if prompt["kind"] != "friend" else "again" if result else _AWAITED.get(remote.awaited, "deal"),
        "delivered": peer.is_delivered,
        "resigned": remote.resigned,
        "checked": checked,
        "unchecked": view.deal if view.deal > len(checked) else None,
        "phrases": peer.phrases(FRIEND),
        "tally": _tally(summary(peer), watch["others"]),
        "record": finished(save, ended)["save"] if ended and ended.game.deals else None,
    }
    if reset or result:
        table["log"] = list(filter(_is_whole, frames.log(game, since)))
    return table
