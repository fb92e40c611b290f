"""Losing by a long way."""

from dataclasses import replace

from cribbage.lesson.scenes import board, you_peg
from cribbage.lesson.steps import Chapter, Step
from cribbage.lesson.tasks import Choose
from cribbage.words import later

from .introductions import PEGS, SKUNK

_WINS = ("plain-win", "skunk", "double-skunk")

CHAPTER = Chapter(
    later("Skunks"),
    later("Losing by a long way"),
    (PEGS,),
    (
        replace(SKUNK, name="skunks-what"),
        Step(
            "skunks-which",
            board((121, 90), (115, 84), close_up=28, skunk_lines=True),
            later("To be safe from a skunk, the loser's front peg must be past the line, on 91 or more."),
            Choose(_WINS, "skunk", later("90 is short of 91, but well past 60.")),
            later("You have won, and the computer has 90. What kind of win is it?"),
            later("A skunk, by a single point. On 91 the computer would have been safe."),
        ),
        Step(
            "skunks-double",
            board((121, 57), (109, 53), close_up=48, skunk_lines=True),
            later("A double skunk is rare. The loser hasn't even passed the halfway line."),
            Choose(_WINS, "double-skunk", later("57 is short of both lines.")),
            later("You have won again, and the computer has 57. What kind of win is it?"),
            later("A double skunk. In a match played for points, a plain win earns 1, a skunk 2 and a double skunk 3."),
        ),
        Step(
            "skunks-escape",
            board((86, 118), (80, 110), close_up=24, skunk_lines=True),
            later("Even when you can't win, there is something to play for: getting past the line."),
            Choose(("4", "5", "35"), "5", later("You needn't win. You need to reach 91."), you_peg(5)),
            later("You have 86, and the computer has nearly won. How many points save you from a skunk?"),
            later("5 points take you to 91, just over the line."),
        ),
        Step(
            "skunks-end",
            board((91, 121), (86, 118), skunk_lines=True),
            later(
                "A loss on 90 or fewer is a skunk, and on 60 or fewer a double skunk. In a single game, only pride is "
                "at stake."
            ),
        ),
    ),
)
