"""What a page that embeds the game is told when a game ends. docs/hosting.md lists the keys."""

from dataclasses import replace
from typing import Any

from .save import Save, write_save


def without_names(save: Save) -> Save:
    """The challenge that it began from goes too, since that holds its sender's name."""
    return replace(save, players=tuple(replace(player, name="") for player in save.players), challenge="")


def result_message(save: Save) -> dict[str, Any]:
    """For a parent that may not know who played, pass the save through `without_names`."""
    rules, scores = save.game.rules, tuple(save.game.scores)
    return {
        "type": "cribbage-result",
        "version": 1,
        "id": save.id,
        "variant": rules.variant.name,
        "target": rules.target,
        "scores": scores,
        "winner": save.winner,
        "skunk": rules.skunks(scores) if save.game.winner is not None else (0,) * len(scores),
        "players": [
            {"name": player.name, "level": player.level, "side": rules.variant.side_of(seat)}
            for seat, player in enumerate(save.players)
        ],
        "record": write_save(save),
    }
