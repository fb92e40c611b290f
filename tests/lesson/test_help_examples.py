"""The help's pictures of cards, against the scorer."""

import json
import re

import pytest

from cribbage.engine.cards import distinct
from cribbage.engine.scoring import score_count_end, score_play, score_show, total
from cribbage.site.tools import WEB

EXAMPLES = json.loads((WEB / "help/examples.json").read_text("utf-8"))


def scored(example):
    if "played" in example:
        pile = distinct(example["played"].split())
        return score_play(pile) + (score_count_end(pile, cards_left=True) if example.get("last") else ())
    *hand, starter = distinct([*example["hand"].split(), example["starter"]])
    return score_show(tuple(hand), starter, crib=example.get("crib", False))


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_picture_shows_just_what_the_scorer_finds(name):
    example, kind = EXAMPLES[name], name.partition("-")[2]
    found = scored(example)
    assert total(found) == example["points"]
    assert {card for combination in found for card in combination.cards} == set(example["scoring"].split())
    expected = ["fifteen", "fifteen", "pair", "run", "run"] if kind == "together" else [kind]
    assert [combination.kind for combination in found] == expected


@pytest.mark.parametrize("page", sorted((WEB / "help").glob("*.html")), ids=lambda page: page.stem)
def test_every_language_has_every_picture_and_gives_its_points(page):
    captions = dict(re.findall(r'data-example="(.+?)"><p>(.+?)</p>', page.read_text("utf-8")))
    assert list(captions) == list(EXAMPLES)
    for name, example in EXAMPLES.items():
        if not name.endswith("run"):  # Its caption gives the points a card.
            assert str(example["points"]) in re.findall(r"\d+", captions[name]), name
