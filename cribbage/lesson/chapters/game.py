"""The last chapter, which leads to a coached game. Any term may come up there."""

import os

from cribbage.engine.game import Game
from cribbage.lesson.scenes import PLAYERS, RULES, YOU, board
from cribbage.lesson.steps import Chapter, Step
from cribbage.table.save import Save
from cribbage.words import later

from .introductions import CRIB, PEGS, PLAY, RARER, SCORING, SHOW, SKUNK, STARTER

CHAPTER = Chapter(
    later("Your first game"),
    later("A whole game, with advice at every turn"),
    (PEGS, STARTER, SCORING, RARER, CRIB, PLAY, SHOW, SKUNK),
    (
        Step(
            "game-end",
            board((0, 0), (0, 0), skunk_lines=True),
            later(
                "Now for a real game, against the gentlest opponent. At every turn a note suggests what to do, and a "
                "star marks the cards. You may choose differently. There is no clock, and the game is saved as you "
                "play."
            ),
        ),
    ),
)


def coached_game() -> Save:
    return Save(Game(RULES, dealer=YOU), PLAYERS, os.urandom(16).hex(), marks={"coached"})
