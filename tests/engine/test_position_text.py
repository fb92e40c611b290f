import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from staging import random_steps

from cribbage.engine.cards import DECK
from cribbage.engine.errors import CribbageError
from cribbage.engine.moves import Turn
from cribbage.engine.position import Position
from cribbage.engine.rules import Rules
from cribbage.engine.scoring import score_show

PLAIN = "pone 105-98 hand 5H JH KC threw 7D 8S starter 2C played 5C KD"


@pytest.mark.parametrize(
    "typed",
    [
        PLAIN,
        "PONE, 105–98, hand kc jh 5h; threw 8♠ 7♦; starter ♣2; played 5c-kd",
        "six-card 105:98 pone 5hjhkc starter 2c threw 7d8s played 5 c k d",
        "ｐｏｎｅ　１０５－９８ hand 5♥ В♥ К♣ threw 7D 8S starter 2C played 5C KD",
    ],
)
def test_a_position_may_be_typed_loosely(typed):
    found = Position.parse(typed)
    assert (str(found), found.suits_assumed) == (PLAIN, False)


@pytest.mark.parametrize(
    ("clean", "spellings"),
    {
        "pone 0-0 hand 2 3 4 6 7 8": [
            *("pone 2-3-4-6-7-8", "pone 234678", "pone 2-3 4-6-7-8", "2-3-4-6-7-8 pone", "pone 23 46 78"),
            *("dealer's crib 2 3 4 6 7 8", "pone's hand: 2 3 4 6 7 8", "you are pone, holding 2 3 4 6 7 8"),
            *("non-dealer: 2, 3, 4, 6, 7, 8.", "their crib 2/3/4/6/7/8", "0-0* 2-3-4-6-7-8", "pone 0 0 2 3 4 6 7 8"),
            *(
                "Opponent's crib - two three four six seven eight",
                "相手が親 2・3・4・6・7・8",
                "не сдающий 2-3-4-6-7-8",
            ),
        ],
        "dealer 83-64 hand 2 3 7 8 J K": [
            *("83*-64 2-3-7-8-J-K", "*83-64: 2-3-7-8-J-K", "2-3-7-8-J-K (83*-64)", "dealer 83* - 64 2378JK"),
            *(
                "dealer 83 - 64 hand 2 3 7 8 J K",
                "dealer 83 vs. 64 hand 2378jk",
                "dealer 83v64 2378jk",
                "83* 64 2378jk",
            ),
            *("dealer 83 to 64 hand 2378JK", "dealer 83 64 2 3 7 8 J K", "dealer hand 2 3 7 8 J K 83 64"),
            *("dealer 83-64 - 2 3 7 8 J K", "dealer 83-64-2-3-7-8-J-K"),
            *("Score: 83/64. My crib. Cards: 2 3 7 8 J K?", "I'm the dealer, me 83, opponent 64, holding 2 3 7 8 J K"),
            *(
                "dealer at 83-64 with 2 3 7 8 J K",
                "83-64 dealer, my crib, to 121, 2378JK",
                "dealer\n83-64\n2 3 7 8 J K",
            ),
            *(
                "親 83-64 手札 2 3 7 8 J K",
                "親、８３対６４、手札：２３７８ＪＫ",
                "自分が親で83点、相手64点。手札は2と3と7と8とJとKです",
            ),
            *("сдающий 83:64 рука 2 3 7 8 В К", "Я сдаю, счёт 83 против 64, на руках 2 3 7 8 валет король"),
        ],
        "pone 83-64 hand 2 3 7 8 J K": ["83-64* 2-3-7-8-J-K", "83-*64 2378JK", "pone hand 2378JK 83-64*"],
        "pone 10-5 hand A 2 3 4 9 K": [
            *("pone 10-5 1 2 3 4 9 K", "pone 10 5 hand A2349K", "pone hand A 2 3 4 9 K 10-5", "10-5* A-2-3-4-9-K"),
            *("pone score 10 5 A 2 3 4 9 K", "pone hand A2349K score 10 to 5", "pone 10-5 to 121 A2349K"),
        ],
        "pone 105-98 hand 2S 5C 5H 9C JD QD": [
            *("Pone (105-98): [5H, 5C, JD, QD, 2S, 9C].", "pone hand 5H 5C JD QD 2S 9C 105-98"),
            *("несдающий 105-98 рука 5ч 5т Вб Дб 2п 9т", "pone 105 98 5h5c JQd 2s9c"),
            "子 105-98 手札 ハートの5 クラブの5 ダイヤのJ ダイヤの12 スペードの2 クラブの9",
        ],
        "pone 105-98 hand 5 J K threw 7 8 starter 2 played 4 9": [
            "pone 105-98 hand 5 J K tossed 7-8 cut 2 played 4 9 (13)",
            "105-98* 5-J-K, discarded 8-7, cut card 2, play: 4 (4) 9 (13).",
            "pone holding K J 5 crib 78 starter 2 led 4 played 9 = 13, 105-98",
            "子 105-98 手札 5 J K 捨て札 7 8 スターター 2 場 4 9 合計 13",
            "несдающий 105-98 рука 5 В К сброс 7 8 стартовая карта 2 сыграно 4 9",
        ],
        "pone 0-2 hand 2 3 K starter 2 played 7 8": ["pone hand 2 3 K cut 2 played 7 8 (15-2)"],
        "dealer 0-0 hand 5 5 J K threw 7 8": ["dealer dealt 5 5 7 8 J K threw 7 8", "dealer keep 55JK toss 7-8"],
        "pone 0-0 hand 2 3 5 5 X X": ["pone X-X-5-5-3-2"],
        "three-player second 30-10-20 hand A 2 3 4 5": ["3 players 30-10*-20 1-2-3-4-5"],
        "five-card pone 10-5 hand 2 3 4 6 7": ["5-card pone 10-5 2-3-4-6-7"],
        "to 61 pone 10-5 hand 2 3 4 6 7 8": ["pone 10-5 2-3-4-6-7-8 to 61", "pone 10 5 to 61 hand 234678"],
    }.items(),
)
def test_a_position_may_be_written_as_people_write_it(clean, spellings):
    found = {typed: Position.parse(typed) for typed in spellings}
    assert {typed: str(position) for typed, position in found.items()} == dict.fromkeys(spellings, clean)
    assert set(found.values()) == {Position.parse(clean)}


def test_any_deal_may_be_written_with_dashes():
    chance = random.Random(1)
    for _ in range(300):
        ranks, scores = [card[0] for card in chance.sample(DECK, 6)], [chance.randrange(121) for _ in range(2)]
        cards, clean = "-".join(ranks).replace("T", "10"), " ".join(ranks)
        assert Position.parse(f"pone {cards}") == Position.parse(f"pone hand {clean}")
        for typed in ("{}-{}* {cards}", "pone {cards} ({}-{})", "pone {} vs {}: {cards}"):
            found = Position.parse(typed.format(*scores, cards=cards))
            assert (found.scores, [card[0] for card in found.hand].count(ranks[0])) == (
                tuple(scores),
                ranks.count(ranks[0]),
            )


def test_assumed_cards_stay_assumed_in_the_text():
    position = Position.parse("dealer hand 5H 6 X X starter 2 played 9")
    after, _ = position.apply(position.hand[1])
    assert str(after) == "dealer 2-0 hand 5H X X starter 2 played 9 6"
    assert Position.parse(str(after)).suits_assumed
    assert [card[0] for card in position.hand] == list("56TK")
    assert not position.seen_by(1).assumed


def test_scores_are_written_with_the_seats_own_first():
    position = Position.parse("three-player seat 2 second 30-10-20 hand AC 2C 3C 4C 5C")
    assert (position.scores, position.dealer, position.turn) == ((10, 20, 30), 0, Turn("throw", 2))


def test_scores_that_are_left_out_are_what_the_deal_has_pegged():
    assert Position.parse("pone hand 5H JH KC starter JC played 5C KD").scores == (0, 4)


@pytest.mark.parametrize(
    ("typed", "players"),
    [
        ("dealer hand KD QH 8C starter AS played KC 9D 6S 2C 3H", [1, 0, 1, None, 1, 1]),
        ("pone hand 7H 7D starter AS played KC QD 9S 8D", [0, 1, 0, None, None, 1]),
        ("dealer hand KD QH 8C starter AS played KC 9D 6S (25) go 2C 3H (30) go", [1, 0, 1, None, 1, 1]),
        ("pone hand 9H starter AS played KC 9D 6S 2C", [0, 1, 0, None, 0, None]),
    ],
)
def test_unwritten_gos_are_worked_out(typed, players):
    assert [card and seat for seat, card in Position.parse(typed).history] == players


@pytest.mark.parametrize("rules", [Rules(), Rules("five-card")], ids=repr)
def test_ranks_alone_give_the_same_play_with_no_flush_or_nobs(rules):
    checked = 0
    for seed in range(3):
        for game in random_steps(rules, random.Random(seed)):
            if game.turn.kind == "play":
                position = game.position()
                words = [word[0] if word[1:] in ("C", "D", "H", "S") else word for word in str(position).split()]
                found = Position.parse(" ".join(words))
                plays = [[(seat, card and card[0]) for seat, card in each.history] for each in (found, position)]
                assert found.suits_assumed
                assert plays[0] == plays[1]
                count = score_show(found.kept(position.seat), found.starter)
                assert not {each.kind for each in count} & {"flush", "nobs"}, words
                checked += 1
    assert checked > 50


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "say whether you are pone or dealer"),
        ("pone dealer 5H", 'both "pone" and "dealer"'),
        ("banker 1-2", '"banker" is not a card or a word of a position'),
        ("second 1-2", 'six-card has no "second" player'),
        ("pone hand 5H hand 6H", '"hand" is given twice'),
        ("pone hand", 'nothing follows "hand"'),
        ("to 100 pone", "a game is played to 61, 91 or 121, not 100"),
        ("counting bogus pone", "counting must be one of"),
        ("seat 2 pone", "seat must be a whole number from 0 to 1"),
        ("pone 1-2-3 A23456", "six-card has 2 scores, not 3"),
        ("pone 122-2 A23456", "a score of 122 is past 121"),
        ("pone 121-2 A23456", "the game is over"),
        ("pone 121-121", "only one side can reach 121"),
        ("pone hand 5H 6H 7H", "the hand must have 6 cards, not 3"),
        ("pone hand 5H 6H 7H 8H 9H 5H", "5H appears twice"),
        ("pone hand 5 5 5 5 5 6", "only four cards of rank 5"),
        ("pone hand 5H 6H 7H 8Z", '"8Z" is not a card'),
        ("pone hand 5 6 7 8 threw K", "the throw is 2 in six-card, not 1"),
        ("pone hand 5 6 7 8 starter K Q", "only one starter"),
        ("pone hand 5 6 7 played K", "until there is a starter"),
        ("pone hand 5 6 7 8 starter 2 played KC", "KC would be your card, which makes too many"),
        ("pone hand 5 starter 2 played K 4", "after these plays the hand has 3 cards, not 1"),
        ("pone hand 5 6 7 starter 2 played K go", "a player who can play must"),
        ("pone hand 2H 3H starter AS played KC QD 9S 8D", "8D would take the count to 37, past 31"),
        ("pone hand 9H 9D starter 2S played KC 8D 7H go go 3C", "can't hold 3C"),
        ("five-card pone hand K starter 2 played K Q J 9C", "9C would take the count to 39"),
        ("five-card pone hand K starter 2 played K Q J A 9C", "9C comes after the end of the play"),
        ("pone 0-1 hand 5 6 7 starter 2 played K 5", "pegged 2 in this deal, so its score can't be 1"),
        ("pone hand 5 6 7 starter 2 played K claim", "don't lead to that point"),
        ("pone " + "5" * 2000, "more than 1000 characters"),
        ("dealer 83-64* hand 2 3 7 8 J K", "the star says that the other side deals"),
        ("pone 83*-64 hand 2 3 7 8 J K", "the star says that your side deals"),
        ("83*-64* 2 3 7 8 J K", "only one can have it"),
        ("four-player 83*-64 2 3 7 8 J", "second or dealer"),
        ("pone hand 2 3 7 8 J K*", '"K\\*" is a card'),
        ("pone 105-98 hand 5 J K starter 2 played 4 9 (14)", "4 and 9 make 13, not 14"),
        ("pone hand 5 J K starter 2 played 4 9 count", 'no number follows "count"'),
        ("pone 2-3-4-6-7", "must have 6 cards, not 5"),
        ("pone 2-3-4 6-7", "must have 6 cards, not 5"),
        ("pone 2-3-4-6-7-8-9", "must have 6 cards, not 7"),
        ("pone 62-66 5 J", "must have 6 cards, not 2"),
        ("pone 62 66 4 5 7 8 K", "must have 6 cards, not 5"),
        ("pone 62 hand 4 5 7 8 8 K", "has 2 scores, not 1"),
        ("pone 62 66 70 hand 4 5 7 8 8 K", "has 2 scores, not 3"),
        ("pone -5-10 hand 4 5 7 8 8 K", "less than 0"),
        ("pone 1000-10 hand 4 5 7 8 8 K", "a score must be a whole number"),
        ("pone 62-66 hand 4 5 7 8 8 K 70-71", "scores are given twice"),
        ("pone 2-3 4 5 6 7 8-9", "unclear which numbers are the scores"),
        ("pone K hand 4 5 7 8 8", '"K" is not a score'),
        ("pone today hand 4 5 7 8 8 K", '"today" is not a card or a word'),
        ("pone hand 4 5 7 8 8 13", "unless it means K"),
        ("pone hand 4 5 7 8 8 K go", 'belongs among the cards after "played"'),
        ("hand 4 5 7 8 8 K", "say whether you are pone or dealer"),
        ("pone hand 5 J K starter 2 played 4 9 3-2", "makes too many"),
        ("pone hand 5 J K starter 2 played 4 9 13", '"13" is not a card'),
        (None, "a position must be text"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(typed, cause):
    with pytest.raises(CribbageError, match=cause):
        Position.parse(typed)


WORDS = [
    *("five-card", "four-player", "to 61", "counting all", "muggins", "seat 1", "head-start", "claim", "claimed 2"),
    *("hand", "threw", "starter", "played", "shown", "to-throw", "asking 1", "go", "0", "1", "60-61", "²", "٣", "5H"),
    *("K", "Q", "A", "9 8", "J 7 6"),
]
OPENINGS = [
    "pone",
    "dealer 9-9 hand 2 3 4 K",
    "pone hand 9 K starter J played K",
    "dealer hand 5 starter 2 played 9 8 7",
]


@settings(max_examples=400)
@given(st.sampled_from(OPENINGS), st.lists(st.sampled_from(WORDS), max_size=7))
def test_any_words_are_refused_or_give_a_position_that_reads_back(opening, words):
    try:
        position = Position.parse(" ".join([opening, *words]))
    except CribbageError:
        return
    assert Position.parse(str(position)) == position
