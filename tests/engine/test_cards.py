import pytest

from cribbage.engine.cards import parse_cards
from cribbage.engine.errors import CribbageError


@pytest.mark.parametrize(
    "typed",
    ["5H TD AS", "5h,10d,as", " 5♥, 10♦  A♠ ", "5♥\ufe0f T♦\ufe0f a♠\ufe0e", "５Ｈ，１０ｄ　ＡＳ", "5H、TD、AS"],
)
def test_every_spelling_reads_the_same(typed):
    assert parse_cards(typed) == ("5H", "TD", "AS")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("5H 1D", '"1D" is not a card'),
        ("5H 5♥", "5H appears twice"),
        ("5H \x1b[2J", '"?[2J" is not a card'),
        ("5H " * 400, "cards: more than 1000 characters"),
    ],
)
def test_a_bad_card_is_named(typed, message):
    with pytest.raises(CribbageError) as refusal:
        parse_cards(typed)
    assert str(refusal.value) == message
