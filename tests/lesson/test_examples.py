"""The rules say only what the scorer agrees with, and the strategy only what the evaluator does."""

import re

import pytest

import cribbage
from cribbage.coach.advice import advise
from cribbage.coach.standing import standing_of
from cribbage.engine.scoring import total
from cribbage.lesson import rules, strategy
from cribbage.words import LANGUAGES, speaking, t

EXAMPLES = [*rules.IN_THE_SHOW.items(), *rules.IN_THE_PLAY.items()]
MAXIMS = strategy.THE_THROW | strategy.THE_PLAY | strategy.BOARD_POSITION
# The choice that each maxim warns against.
TEMPTING = {
    "five": "QC KD",
    "double-run": "2D JH",
    "own-crib": "2C KD",
    "their-crib": "7S 8H",
    "lead": "5S",
    "run": "6C",
    "twenty-one": "7C",
    "low-cards": "AC",
    "play-on": "9S KS",
    "play-off": "5D KS",
    "peg-out": "KC KD",
}


@pytest.mark.parametrize(("name", "example"), EXAMPLES)
def test_a_picture_scores_for_its_subject_alone_and_its_words_give_the_points(name, example):
    kinds = ["fifteen", "fifteen", "pair", "run", "run"] if name == "together" else [name.removeprefix("crib-")]
    assert [combination.kind for combination in example.found] == kinds
    points = 1 if name == "run" else total(example.found)  # A run's words give the points a card.
    for language in LANGUAGES:
        with speaking(language):
            assert str(points) in re.findall(r"\d+", t(example.says).replace("по очку", "1"))


@pytest.mark.parametrize("name", MAXIMS)
def test_a_maxim_is_best_by_a_clear_margin(name):
    position = cribbage.Position.parse(MAXIMS[name].position)
    chances = {" ".join(sorted(str(choice.move).split())): choice.win for choice in cribbage.analyse(position)}
    best, tempting = (" ".join(sorted(cards.split())) for cards in (MAXIMS[name].best, TEMPTING[name]))
    rivals = [chance for cards, chance in chances.items() if cards[::3] != best[::3]]
    assert chances[best] > max(rivals) + 0.004, chances
    assert chances[best] > chances[tempting] + 0.012, chances


@pytest.mark.parametrize("stance", ["on", "off"])
def test_par_says_to_play_on_or_off_where_the_maxim_does(stance):
    standing = standing_of(advise(MAXIMS[f"play-{stance}"].view))
    short = standing.own if stance == "on" else standing.theirs
    assert (standing.stance, short.need > short.average) == (stance, True)
