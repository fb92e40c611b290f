from collections import Counter
from itertools import combinations

import pytest
from staging import cards

from cribbage.engine.cards import DECK, RANK, SUITS, without
from cribbage.engine.scoring import is_short_flush, overlooked, score_play, score_show, total

# Lumetta's count of the hands that score 0 to 29.
PUBLISHED = """1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224 388740 51680 317340 19656 90100
9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4"""


def every_case():
    """Each hand and starter once, up to which suit is which, with the number of cases that it stands for."""
    shapes, examples = Counter(), {}
    for hand in combinations(DECK, 4):
        shape = tuple(sorted(["".join([card[0] for card in hand if card[1] == suit]) for suit in SUITS]))
        shapes[shape] += 1
        examples[shape] = hand
    cases, samples = Counter(), {}
    for shape, hand in examples.items():
        ranks, suits = tuple(sorted(RANK[card] for card in hand)), {card[1] for card in hand}
        for starter in without(DECK, hand):
            # Suits matter only through a flush and a jack, so cases that agree in these score alike.
            case = ranks, starter[0], len(suits) == 1, suits == {starter[1]}, "J" + starter[1] in hand
            cases[case] += shapes[shape]
            samples[case] = hand, starter
    return [(*samples[case], weight) for case, weight in cases.items()]


def test_all_hands_score_as_published():
    hands, cribs = Counter(), Counter()
    for hand, starter, weight in every_case():
        hands[total(score_show(hand, starter))] += weight
        cribs[total(score_show(hand, starter, crib=True))] += weight
    assert hands.total() == 12_994_800
    assert [hands[points] for points in range(30)] == [int(number) for number in PUBLISHED.split()]
    assert cribs[0] == 1_022_208
    means = [round(sum(points * n for points, n in found.items()) / found.total(), 6) for found in (hands, cribs)]
    assert means == [4.769152, 4.734819]


@pytest.mark.parametrize(
    ("hand", "starter", "expected"),
    [
        ("2C 4D 8H QS", "JH", []),
        ("QC KD 2H 6S", "8C", []),
        ("JC KD 2H 4S", "8D", []),
        ("2H 4H 8H QH", "KS", [("flush", 4)]),
        ("2H 4H 8H QH", "KH", [("flush", 5)]),
        ("2H 4H 8H QS", "KH", []),
        ("9C TD JH 6S", "2C", [("fifteen", 2), ("run", 3)]),
        ("7C 8D 7H 8S", "9C", [("fifteen", 2)] * 4 + [("pair", 2)] * 2 + [("run", 3)] * 4),
        ("8S 8C 9D TH", "8H", [("three-of-a-kind", 6)] + [("run", 3)] * 3),
        ("5C 5D 5S JH", "5H", [("fifteen", 2)] * 8 + [("four-of-a-kind", 12), ("nobs", 1)]),
        ("QC KD AH 2S", "8C", []),
        ("2H 4H 8H", "KS", [("flush", 3)]),
        ("2H 4H 8H", "KH", [("flush", 4)]),
    ],
)
def test_a_hand_is_counted_in_order(hand, starter, expected):
    assert [(found.kind, found.points) for found in score_show(cards(hand), starter)] == expected


def test_a_crib_flush_needs_the_starter():
    crib = cards("2H 4H 8H QH")
    assert [total(score_show(crib, starter, crib=True)) for starter in ("KS", "KH")] == [0, 5]
    assert [is_short_flush(crib, starter) for starter in ("KS", "KH")] == [True, False]


def test_combinations_name_their_cards():
    found = score_show(cards("9C TD JH 6S"), "2H")
    assert [combination.cards for combination in found] == [("6S", "9C"), ("9C", "TD", "JH"), ("JH", "2H")]


@pytest.mark.parametrize(
    ("pile", "points"),
    [
        ("4C 6D 5H", [0, 0, 5]),
        ("3C 2D AH AS", [0, 0, 3, 2]),
        ("3C 3D 3H 3S", [0, 2, 6, 12]),
        ("QC KD AH", [0, 0, 0]),
        ("JC KD", [0, 0]),
        ("7C 5D 3H AS 6C 2D 4H", [0, 0, 2, 0, 0, 0, 7]),
        ("2C 4D 4H 3S", [0, 0, 2, 0]),
        ("KC 9D 6H 6S", [0, 0, 0, 4]),
    ],
)
def test_the_play_pegs(pile, points):
    pile = cards(pile)
    assert [total(score_play(pile[: index + 1])) for index in range(len(pile))] == points


@pytest.mark.parametrize(
    ("claimed", "missed"),
    [(6, []), (9, []), (5, ["nobs"]), (4, ["fifteen"]), (3, ["run"]), (1, ["fifteen", "run"])],
)
def test_a_short_claim_is_explained_by_what_makes_up_the_shortfall(claimed, missed):
    assert [found.kind for found in overlooked(score_show(cards("9C TD JH 6S"), "2H"), claimed)] == missed
