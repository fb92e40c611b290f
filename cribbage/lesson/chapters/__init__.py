"""The chapters, step by step.

Any chapter can be taken first. So each begins with short introductions to the terms that it borrows from others, and
those are left out for a learner who has met the terms in a finished chapter.
"""

from collections.abc import Collection

from cribbage.lesson.steps import Step

from . import board, counting, crib, game, play, skunks, throw

FIRST_GAME = "game"
# In the order suggested, by the names under which finished chapters are stored.
CHAPTERS = {
    "board": board.CHAPTER,
    "counting": counting.CHAPTER,
    "throw": throw.CHAPTER,
    "play": play.CHAPTER,
    "crib": crib.CHAPTER,
    "skunks": skunks.CHAPTER,
    FIRST_GAME: game.CHAPTER,
}


def steps_of(chapter: str, finished: Collection[str]) -> list[Step]:
    """A chapter's steps, for a learner who has finished these chapters."""
    met = [each for name, each in CHAPTERS.items() if name in finished]
    known = {term for each in met for step in each.introductions + each.steps for term in step.explains}
    needed = [step for step in CHAPTERS[chapter].introductions if not known.issuperset(step.explains)]
    return [*needed, *CHAPTERS[chapter].steps]
