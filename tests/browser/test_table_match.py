"""A match's standing decides what a skunk is worth, to the hint and to hard."""

import json
import random

from staging import as_save
from tabletop import marked

from cribbage.ai.evaluate import MatchScore, evaluate
from cribbage.engine.cards import DECK
from cribbage.engine.game import Game
from cribbage.engine.match import FORMATS
from cribbage.engine.moves import DealCards
from cribbage.engine.rules import Rules

# Each is a format, and the leader's earlier wins by a double skunk. At 6 points of 7, a skunk adds nothing.
STANDINGS = [("first-to-7", 0), ("first-to-7", 2), ("club", 2)]


def leading(seat, hand):
    """This seat is pone, and near enough to the end that it may try for a skunk."""
    hands, scores = [tuple(hand[:6]), tuple(hand[6:])], [116, 84]
    game = Game(Rules(), 1 - seat, scores[::-1] if seat else scores)
    game.push(DealCards(hands[::-1] if seat else hands))
    return game


def best_throws(cards):
    view = leading(0, cards).view(0)
    return [set(evaluate(view, MatchScore(FORMATS[form], (3 * wins, 0)))[0].cards) for form, wins in STANDINGS]


def test_the_hint_and_hard_try_for_a_skunk_only_where_it_counts(page):
    chance = random.Random(1)
    deals = (chance.sample(DECK, 12) for _ in range(200))
    cards = next(cards for cards in deals if (best := best_throws(cards))[0] == best[2] != best[1])
    page.open_saved(as_save(leading(0, cards)))
    for (form, wins), best in zip(STANDINGS, best_throws(cards), strict=True):
        page.switch_to_saved(as_save(leading(0, cards), match={"format": form, "earlier": [[121, 50]] * wins}))
        page.click("[data-tool=hint]")
        assert (
            set(page.until(lambda: marked(page, "[data-coach=best] > .coach-group [data-face]", "data-face"))) == best
        )

        page.switch_to_saved(as_save(leading(1, cards), "hard", match={"format": form, "earlier": [[50, 121]] * wins}))
        page.enter()
        assert set(json.loads(page.stored("game")["save"])["deals"][0]["discards"][1]) == best
