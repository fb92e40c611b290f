"""A count as players say it aloud: "Fifteen two, and a run of three is five.\""""

from collections.abc import Iterator
from itertools import groupby

from cribbage.engine.scoring import Combinations, total
from cribbage.words import language, later, t, t_as

_UNITS = "one two three four five six seven eight nine".split()  # noqa: SIM905 - a list would take a line for each
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
_ENGLISH_NUMBERS = ["none", *_UNITS, *_TEENS, "twenty", *(f"twenty-{unit}" for unit in _UNITS)]

_CALLS = {
    "fifteen": later("fifteen {running}"),
    "thirty-one": later("thirty-one is {running}"),
    "pair": later("a pair is {running}"),
    "three-of-a-kind": later("three of a kind is {running}"),
    "four-of-a-kind": later("four of a kind is {running}"),
    "run": later("a run of {size} is {running}"),
    "flush": later("a flush is {running}"),
    "nobs": later("his nobs is {running}"),
    "go": later("the go is {running}"),
    "last-card": later("the last card is {running}"),
}
_OPENING_CALLS = {
    "thirty-one": later("thirty-one for two"),
    "nobs": later("one for his nobs"),
    "heels": later("two for his heels"),
    "go": later("one for the go"),
    "last-card": later("one for the last card"),
}
_CALLS_FOR_SEVERAL = {
    "pair": later("two pairs make {running}"),
    "run": later("{several} runs of {size} make {running}"),
}
_FIFTEENS_SAID_IN_FULL = 3


def _spoken(number: int) -> str:
    """Japanese and Russian read best with digits."""
    return _ENGLISH_NUMBERS[number] if language() == "en" else str(number)


def _calls(found: Combinations) -> Iterator[str]:
    running = 0
    for kind, alike in groupby(found, key=lambda combination: combination.kind):
        group, before = [*alike], running
        running += total(group)
        if kind == "fifteen":
            steps = [_spoken(step) for step in range(before + 2, running + 1, 2)]
            is_long = len(steps) > _FIFTEENS_SAID_IN_FULL
            yield from (t(_CALLS[kind], running=step) for step in ([_comma().join(steps)] if is_long else steps))
        else:
            calls = _CALLS_FOR_SEVERAL if len(group) > 1 else _CALLS if before else _CALLS | _OPENING_CALLS
            size, several = _spoken(len(group[0].cards)), _spoken(len(group))
            yield t(calls[kind], running=_spoken(running), size=size, several=several)


def _comma() -> str:
    return t_as("in a list", ", ")


def count_aloud(found: Combinations) -> str:
    """`found` must hold something."""
    *others, last = _calls(found)
    is_all_fifteens = found[-1].kind == "fifteen"
    if others and not is_all_fifteens:
        said = t("{others}, and {last}", others=_comma().join(others), last=last)
    else:
        said = _comma().join((*others, last))
    return t("“{said}.”", said=said[0].upper() + said[1:])
