"""Sorts mistakes by the part of the game in which they were made, and by the habit that they show."""

from cribbage.engine.view import View

from .claims import CLAIMS
from .reasons import owns_crib

AREAS = ("own-crib", "their-crib", "leads", "replies", "endgame", "counting")
DRILLS = ("throw", "play", "position", "endgame", "count")
# The endgame begins once a side needs this many points or fewer, by the number of cards kept.
_ENDGAME_POINTS = {4: 15, 3: 8}


def _starting(prefix: str) -> tuple[str, ...]:
    return tuple(kind for kind in CLAIMS if kind.startswith(prefix))


# For each habit, the drill that works on it and the kinds of reason that show it.
_HABITS: dict[str, tuple[str, tuple[str, ...]]] = {
    "breaks-runs": ("throw", ("keep-double-run", "keep-run", "keep-run-chance", "keep-run-growth")),
    "breaks-fifteens": ("throw", ("keep-five", "keep-fifteens", "keep-fifteen-chance")),
    "breaks-pairs": ("throw", ("keep-pair", "keep-three")),
    "overlooks-suits": ("throw", ("keep-flush", "keep-jack")),
    "starves-crib": ("throw", (*_starting("own-crib-"), "more-in-crib")),
    "feeds-crib": ("throw", (*_starting("their-crib-"), "less-in-crib")),
    "keeps-poor-peggers": ("throw", ("keep-low", "keep-close", "keep-pair-to-peg", "keep-sum-five", "better-pegging")),
    "misses-points": ("play", _starting("peg-")),
    "gives-fifteen": ("play", ("lead-low", "lead-not-five", "avoid-five", "pass-fifteen", "avoid-fifteen")),
    "gives-thirty-one": ("play", ("avoid-twenty-one", "avoid-thirty-one")),
    "gives-runs": ("play", ("avoid-run",)),
    "gives-pairs": ("play", ("avoid-three", *_starting("pair-"))),
    "has-no-answer": ("play", ("lead-from-pair", "play-from-pair", *_starting("answer-"))),
    "loses-go": ("play", ("force-go", "after-go", "after-go-thirty-one", "stay-in", "save-low", "save-for-go")),
    "spends-cards-early": ("play", ("save-pair", "save-for-pair", "save-for-fifteen", "save-for-run", "shed-risk")),
    "ignores-score": (
        "endgame",
        (
            *(kind for prefix in ("sure-", "likely-", "near-", "keep-to-", "must-peg") for kind in _starting(prefix)),
            *("play-wins", "stop-peg-out", "hold-them", "position", "position-skunk"),
        ),
    ),
    "miscounts": ("count", ()),
}
HABITS = tuple(_HABITS)
_HABIT_BY_KIND = {kind: habit for habit, (_, kinds) in _HABITS.items() for kind in kinds}


def habit_of(kind: str) -> str | None:
    """None for a kind of reason that is too general to show one."""
    return _HABIT_BY_KIND.get(kind)


def drill_for(habit: str) -> str:
    return _HABITS[habit][0]


def is_endgame(view: View) -> bool:
    return view.rules.target - max(view.scores) <= _ENDGAME_POINTS[view.rules.variant.kept]


def area_of(view: View) -> str:
    """A lead opens a count, and every other card is a reply."""
    if is_endgame(view):
        return "endgame"
    if view.starter:
        return "replies" if view.pile else "leads"
    return "own-crib" if owns_crib(view) else "their-crib"
