"""How the score is kept."""

from cribbage.lesson.scenes import board, you_peg
from cribbage.lesson.steps import Chapter, Step
from cribbage.lesson.tasks import Choose
from cribbage.words import later

CHAPTER = Chapter(
    later("The board"),
    later("How the score is kept"),
    (),
    (
        Step(
            "board-race",
            board((0, 0), (0, 0)),
            later(
                "Cribbage is a race to 121 points, kept on this board. Each point is one hole. Little pins called "
                "**pegs** mark the scores, so to score is to peg. Yours are red."
            ),
            Choose(("peg-4",), "peg-4", then=you_peg(4)),
            later("You have just won 4 points. Press the button, and watch the board."),
            later("Your peg has moved four holes along its own track."),
            explains=("peg",),
        ),
        Step(
            "board-leap",
            board((4, 0), (0, 0), close_up=10),
            later(
                "You have two pegs. The front one stays where it is, and the back one leaps over it, so you never lose "
                "your place."
            ),
            Choose(("3", "7", "12"), "7", later("Start from the front peg, in hole 4, and add 3."), you_peg(3)),
            later("You have 4 points, and win 3 more. In which hole does the peg land?"),
            later("Hole 7. The front peg is your score. The fainter one behind it shows where you were."),
        ),
        Step(
            "board-read",
            board((23, 16), (15, 12), close_up=58, hides_scores=True),
            later("The holes come in groups of five, and the board is numbered, so you needn't count them one by one."),
            Choose(("15", "23", "28"), "23", later("Look for the brighter red peg, just past 20.")),
            later("Find your front red peg. What is your score?"),
            later("You have 23, and the computer 16. In a game, the scores are also written out for you."),
        ),
        Step(
            "board-finish",
            board((117, 119), (109, 113), close_up=95),
            later("The last hole is 121. The first to reach it wins at once, even with cards still to play."),
            Choose(("3", "4", "5"), "4", later("The finish is at 121, one past 120."), you_peg(4)),
            later("You have 117. How many points do you need?"),
            later("4 points win it, though the computer was ahead. More than 4 would do as well."),
        ),
        Step(
            "board-end",
            board((121, 119), (117, 113)),
            later(
                "One hole is one point, and the first to 121 wins. Here the pegs move by themselves, so you can just "
                "enjoy the race."
            ),
        ),
    ),
)
