from itertools import combinations, combinations_with_replacement, permutations

import pytest

from cribbage.engine.assumptions import read_cards
from cribbage.engine.cards import DECK, RANKS, parse_card, parse_cards, parse_cards_or_ranks
from cribbage.engine.errors import CribbageError
from cribbage.engine.scoring import score_show

HOW = ": write cards like 5H, 10♦ or JS"


@pytest.mark.parametrize(
    "typed",
    [
        *("5H TD AS", "5h,10d,as", " 5♥, 10♦  A♠ ", "5♥\ufe0f T♦\ufe0f a♠\ufe0e", "５Ｈ，１０ｄ　ＡＳ", "5H、TD、AS"),
        *("5h10das", "5htdas", "♥5 ♦10 ♠A", "♥5♦10♠a", "h5 d10 sa", "5 H 10 D A S", "♥ 5, ♦ 10, ♠ A", "♥5 10♦ A s"),
        *(
            "5❤\ufe0f 10♦\ufe0f A♠\ufe0f",
            "5H-TD-AS",
            "5H – TD — AS",
            "5H/TD/AS",
            "5♥ 10♦ Т♠",
            "5♥・10♦・A♠",
            "5-H T-D A-S",
        ),
    ],
)
def test_every_spelling_reads_the_same(typed):
    assert parse_cards(typed) == ("5H", "TD", "AS")


def test_a_run_together_hand():
    assert parse_cards("5h5cjd2s8hkc") == ("5H", "5C", "JD", "2S", "8H", "KC")
    assert parse_cards("".join(DECK).lower()) == DECK


def test_russian_court_cards_where_the_te_is_an_ace():
    assert parse_cards("В♣ Д♦ К♥ Т♠ в♦ д♣ к♠ т♥ T♣") == ("JC", "QD", "KH", "AS", "JD", "QC", "KS", "AH", "TC")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("5H 0d", '"0d" is not a card' + HOW),
        ("5H 14", '"14" is not a card' + HOW),
        ("5H xd", '"XD" needs a rank' + HOW),
        (
            "5 6 7 jack of hearts",
            '"hearts" could be the suit of the jack or of every card beside it: write each card\'s suit, like JH',
        ),
        ("23ВТ", '"23ВТ" could end in an ace or in clubs: put spaces between the cards'),
        ("5H 11♦", '"11♦" is not a card, unless it means J' + HOW),
        ("5h5z", '"5h5z" is not a card' + HOW),
        ("5H ♦", '"♦" has a suit without a rank' + HOW),
        ("5H king's", '"king\'s" is not a card' + HOW),
        ("5H 6's", '"6\'s" is not a card' + HOW),
        ("5H j", '"J" needs a suit' + HOW),
        ("5H ??", '"??" is not a card' + HOW),
        ("5H 5♥", "5H appears twice"),
        ("5H \x1b[2J", '"?[2J" is not a card' + HOW),
        ("5H " * 400, "cards: more than 1000 characters"),
        (None, '"None" is not a card' + HOW),
    ],
)
def test_a_refusal_quotes_what_was_typed(typed, message):
    with pytest.raises(CribbageError) as refusal:
        parse_cards(typed)
    assert str(refusal.value) == message


@pytest.mark.parametrize("typed", ["", "5H 6H", "5", ["5H"]])
def test_one_card_is_exactly_one(typed):
    with pytest.raises(CribbageError):
        parse_card(typed)


@pytest.mark.parametrize("typed", ["A-2-7-9-J-Q", "a279jq", "A 2 7 9 В Д", "A, 2, 7h, 9, J, Q"])
def test_ranks_alone_are_read_and_flagged(typed):
    found = read_cards(typed)
    assert ("".join(card[0] for card in found.cards), bool(found.assumed)) == ("A279JQ", True)


def test_given_suits_are_kept_and_not_flagged():
    assert not read_cards("5H 5C", starter="jd").assumed
    found = read_cards("5H 6H 7H 8", starter="9h")
    assert (found.cards, found.starter, bool(found.assumed)) == (("5H", "6H", "7H", "8C"), "9H", True)


def test_ranks_alone_make_no_flush_or_nobs():
    for hand in combinations_with_replacement("A5TJQ", 4):
        for starter in (rank for rank in RANKS if hand.count(rank) < 4):
            found = read_cards(" ".join(hand), starter)
            kinds = {combination.kind for combination in score_show(found.cards, found.starter)}
            # One of four jacks must match the starter.
            assert kinds & {"flush", "nobs"} == ({"nobs"} if hand.count("J") == 4 else set())


@pytest.mark.parametrize(("dealt", "kept"), [(6, 4), (5, 3)])
def test_no_throw_from_ranks_alone_keeps_a_flush(dealt, kept):
    for hand in combinations_with_replacement("A25JK", dealt):
        if max(map(hand.count, hand)) <= 4:
            cards = read_cards("".join(hand)).cards
            assert all(len({card[1] for card in keep}) > 1 for keep in combinations(cards, kept))


def test_five_of_a_rank_are_refused():
    with pytest.raises(CribbageError, match="only four cards of rank 5"):
        read_cards("5 5 5 5", starter="5")


@pytest.mark.parametrize(
    ("clean", "spellings"),
    {
        "5H 6H 7H 8H": [
            *("5678h", "♥5678", "5 6 7 8 of hearts", "5, 6, 7, 8 ♥", "♥ 5 6 7 8", "ハートの5、6、7、8", "5678ч"),
            *("5 6 7 8 червей", "five six seven eight hearts", "🂵🂶🂷🂸", "5hearts 6hearts 7hearts 8hearts"),
        ],
        "5H 5C JS AC": [
            *("five of hearts, five of clubs, jack of spades, ace of clubs", "[5H, 5C, JS, AC].", "hand: 5h 5c js 1c"),
            *("The Five of Hearts, a five of clubs, the jack of spades and an ace of clubs!", "['5H','5C','JS','AC']"),
            *("ハートの5 クラブの5 スペードのJ クラブのA", "ハートの５とクラブの５とスペードの１１とクローバーの１"),
            *("ハート5クラブ5スペードジャッククラブエース", "5のハート、5のクラブ、Jのスペード、Aのクラブ"),
            *("はーとの5 くらぶの5 すぺーどのJ くらぶのA", "ﾊｰﾄの5 ｸﾗﾌﾞの5 ｽﾍﾟｰﾄﾞのJ ｸﾗﾌﾞのA", "5ч 5т Вп Тт", "5Ч5ТВПТТ"),
            *("пятёрка червей, пятерка треф, валет пик и туз крестей", "5 ч, 5 т, В п, Т т", "5Н 5С JS АС"),
            "червовая пятёрка, трефовая 5, пиковый валет, трефовый туз",
        ],
        "5 5 5 JH": ["555Jh", "5 5 5 jack of hearts", "three fives and the jack of hearts", "5 5 5 ハートのJ"],
        "5 5 J J": ["two fives, a pair of jacks", "две пятёрки и два валета", "55ВВ"],
        "J Q K A": ["ВДКТ", "В Д К Т", "валет дама король туз", "jqk1"],
        "5C 6C 7C 8C": ["5678т"],
        "TS JS 4D 5D": ["10Js45d", "♠10J ♦45", "♠ 10 J ♦ 4 5"],
        "AC AS": ["A C A S", "ac as"],
        "A 2 3 T": ["1 2 3 10", "12310", "ace, deuce, trey, ten"],
    }.items(),
)
def test_cards_may_be_named_as_people_name_them(clean, spellings):
    assert {typed: " ".join(parse_cards_or_ranks(typed)) for typed in spellings} == dict.fromkeys(spellings, clean)


@pytest.mark.parametrize(
    ("typed", "ranks"), [("5 5 X X", "55TK"), ("8 9 x x", "89KQ"), ("K X Х", "KTQ"), ("5 J X X", "5JTK"), ("Xh", "T")]
)
def test_ten_cards_make_no_pair_or_run(typed, ranks):
    found = read_cards(typed)
    assert "".join(card[0] for card in found.cards) == ranks
    assert found.assumed


def test_ten_cards_that_must_score_are_refused():
    with pytest.raises(CribbageError, match="they make a pair or a run"):
        read_cards("5 X X X", starter="X")


@pytest.mark.parametrize("gap", ["", " ", "-"])
def test_no_cards_side_by_side_are_taken_for_a_word(gap):
    russian = str.maketrans("AJQKCDHS", "ТВДКтбчп")
    for first, second in permutations([card for card in DECK if card[0] in "A2TJQK"], 2):
        latin, backwards = f"{first}{gap}{second}.", f"{first[::-1]}{gap}{second[::-1]}."
        for typed in (latin, backwards, latin.replace("T", "10").translate(russian)):
            assert parse_cards(typed) == (first, second), typed
