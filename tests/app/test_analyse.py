"""Analyse, as a player uses it."""

import random
from urllib.parse import parse_qs, urlencode

import pytest
from device import Device

import cribbage

THROW = "dealer 62-66 hand 4C 5H 7D 8S 8H KC"
PEGGING = "pone 105-98 hand 5H JH KC threw 7D 8S starter 2C played 4C 9D"


def linked(position, device=None):
    return (device or Device()).open("?" + urlencode({"position": position}))


def entering():
    return Device().open().press("Analyse")


def tap(tab, keys):
    for key in keys.split():
        tab.press(f"[data-pad='{key}']")
    return tab


def values(tab, attribute, selector=None):
    return [each[attribute] for each in tab.all(selector or f"[{attribute}]")]


def in_address(tab):
    return parse_qs(tab.fragment.partition("?")[2]).get("position", [None])[0]


def questions(tab):
    return [name for name in values(tab, "name", "[type=checkbox]") if name != "crib"]


def points(tab):
    return int(tab.text("[data-total]"))


def test_a_hand_is_counted_after_six_taps_and_two_more_settle_its_suits():
    tab = tap(entering(), "5 6 7 J 8")
    assert (points(tab), tab.text("[data-analysis=status]")) == (8, "8 points")
    assert questions(tab) == ["flush", "nobs"]
    assert points(tab.fill("[name=flush]", True)) == 12
    assert points(tab.fill("[name=full-flush]", True)) == 14
    assert (points(tab.reload()), questions(tab)) == (14, ["flush", "full-flush"])


@pytest.mark.parametrize(
    ("keys", "asked"),
    [("5 5 6 7 8", []), ("5 5 5 J 5", ["nobs"]), ("2 H 4 S 6 8 J", []), ("2 H 4 H 6 H J H K", ["full-flush"])],
)
def test_suits_are_asked_for_only_where_they_could_change_the_score(keys, asked):
    assert questions(tap(entering(), keys)) == asked


def test_a_crib_needs_the_starter_for_a_flush():
    tab = entering().fill("[name=position]", "crib 2468h cut KS")
    assert (points(tab), "No flush" in tab.text()) == (0, True)
    assert points(tab.fill("[name=crib]", False)) == 4


def test_typing_and_taps_add_up():
    tab = entering().fill("[name=position]", "5c 5z")
    assert tab.text("[data-wrong]").startswith("“5z” isn't a card")
    assert tab.reload().find("[name=position]")["value"] == "5c 5z"
    tap(tab.fill("[name=position]", "5d ５Ｓ jh"), "5 C 2 erase 5 H")
    assert (points(tab), tab.find("[name=position]")["value"]) == (29, "5D 5S JH 5C 5H")
    assert not tab.all("[data-analysis=suits]")
    assert "X is taken as 10 K" in tab.fill("[name=position]", "5 5 X X 2").text()
    assert tap(tab.press("Clear"), "5 H 5 H").text("[data-wrong]").startswith("5♥")


def test_six_cards_are_ranked_at_once_and_go_to_the_board():
    tab = tap(entering(), "4 5 7 8 8 K").press("My crib").fill("[name=own]", "６２").fill("[name=other]", "66")
    ranking = [str(each.move) for each in cribbage.analyse("dealer 62-66 4 5 7 8 8 K")]
    assert [[card[0] for card in each.split()] for each in values(tab, "data-choice")] == [
        [card[0] for card in each.split()] for each in ranking[:4]
    ]
    assert in_address(tab.key("Enter")) == "dealer 62-66 hand 4 5 7 8 8 K"
    assert "without a suit" in tab.reload().text("[data-analysis=suits]")
    assert "position=dealer+62-66+hand+4+5+7+8+8+K" in tab.press("Link").text("[data-link]")
    assert values(tab.back(), "data-slot") == list("45788K")


@pytest.mark.parametrize("hand", ["4 5 J K", "5 J K"])
def test_a_play_is_tapped_in_with_all_the_cards_kept_or_only_those_still_held(hand):
    tab = tap(entering().press("Pegging"), f"2 {hand}")
    tap(tab.press("[data-row=played] button"), "4 9").reload().press("[data-analysis=analyse]")
    assert in_address(tab) == "pone 0-0 hand 5 J K starter 2 played 4 9"


def test_typed_text_takes_the_role_from_the_form_and_other_games_can_be_chosen():
    tab = entering().press("My crib").fill("[name=position]", "62-66 4-5-7-8-8-K").key("Enter")
    assert in_address(tab) == "dealer 62-66 hand 4 5 7 8 8 K"
    tab.press("Change cards").press("Clear")
    three = next(each["value"] for each in tab.all("option") if "Three" in each.text)
    tap(tab.fill("[name=position-game]", three), "A 2 3 4 5").press("I play second").key("Enter")
    assert in_address(tab) == "three-player second 0-0-0 hand A 2 3 4 5"


def test_a_linked_position_is_ranked_and_stepped_through():
    tab = linked(PEGGING)
    assert (tab.phase, tab.hand, tab.is_waiting) == ("analysis", ["5H", "JH", "KC"], True)
    assert values(tab, "data-choice") == [str(each.move) for each in cribbage.analyse(PEGGING)]
    assert values(tab, "data-picture") == ["replies", "holding"]
    assert len(tab.all(".card-label")) == 3

    tab.press("[data-card=KC]").press("[data-picture] [data-rank='8']")
    assert in_address(tab) == "pone 105-100 hand 5H JH threw 7D 8S starter 2C played 4C 9D KC 8"
    tab.key("Home").press("Show all 15")
    assert (len(tab.hand), len(tab.all("[data-choice]"))) == (6, 15)
    assert values(tab, "data-card", "[data-hand] [aria-pressed=true]") == ["7D", "8S"]
    assert len(tab.all("[data-picture=starters] [data-rank]")) == 13
    assert values(tab.press("[data-card=JH]").press("[data-card=KC]"), "data-choice", "[data-selected]") == ["JH KC"]
    tab.press("To crib").press("[data-suit=S]").press("[data-picture] [data-rank='6']")
    assert in_address(tab) == "pone 105-98 hand 4C 5H 7D 8S threw JH KC starter 6S"
    assert tab.press("[data-analysis=main-line]").key("ArrowRight").hand == ["4C", "5H", "JH", "KC"]
    assert tab.press("[data-analysis=back]").phase == "menu"


def test_a_line_can_be_played_out_by_next_alone_where_the_choice_is_yours():
    tab = linked("pone 119-119 hand 7H 2C TS threw 9C 9D starter KD played 3D 5H").press("[data-step=next]")
    assert "nothing to choose" in tab.text()
    assert tab.text("[data-score='0']") == "121"


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("pone hand 2 3 4 starter K played 9 go", "a player who can play must"),
        ("dealer 83-64* 2 3 7 8 J K", "the other side deals"),
        ("pone hand 5 J K starter 2 played 4 9 (14)", "is 13, not 14"),
        ("pone 5 5 5", "should have 6"),
        ("pone hand 2H 3H starter AS played KC QD 9S 8D", "past 31"),
        ("5 " * 2000, "limit of 1,000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_link_that_is_refused_opens_with_its_text_and_its_cause(position, cause):
    tab = linked(position)
    assert cause in tab.text("[data-analysis=status][data-wrong]")
    assert position.startswith(tab.find("[name=position]")["value"])


def at_the_throw(**settings):
    tab = Device(settings).open("?seed=sample").press("Play").play_until("throw")
    return tab.device, tab


def test_playing_on_asks_before_it_replaces_a_game():
    device, _ = at_the_throw()
    tab, before = linked(PEGGING, device), device.saved
    tab.press("Play from here").press("[data-level=easy]").press("[data-answer=no]")
    assert (tab.phase, device.saved) == ("analysis", before)
    tab.press("Play from here").press("[data-level=easy]").press("[data-answer=yes]")
    assert (tab.prompt, tab.hand, device.saved["table"]["marks"]) == ("play", ["5H", "JH", "KC"], ["position"])
    assert tab.play_until("over").phase == "over"


@pytest.mark.parametrize("way", ["link", "taps"])
def test_the_hand_in_the_saved_game_is_a_hint_however_it_is_entered(way):
    device, table = at_the_throw()
    ranks = " ".join(card[0] for card in table.hand)
    assert not linked(THROW, device).all("[data-analysis=as-hint]")
    assert device.saved["table"]["marks"] == ["seed"]
    tab = linked(f"pone {ranks}", device) if way == "link" else tap(device.open("#/analyse"), ranks)
    assert "counts as a hint" in tab.text("[data-analysis=as-hint]")
    assert device.saved["table"]["marks"] == ["hint", "seed"]


def test_from_the_table_it_shows_that_choice_and_back_returns_there():
    _, tab = at_the_throw()
    hand = tab.hand
    tab.press("Menu").press("[data-open=analysis-as-hint]")
    assert (tab.phase, tab.hand, in_address(tab)) == ("analysis", hand, None)
    assert set(values(tab, "data-face")) == set(hand)
    assert tab.reload().hand == hand
    assert tab.press("[data-analysis=back]").prompt == "throw"


def test_in_pass_and_play_no_address_or_later_visit_shows_the_hand():
    _, tab = at_the_throw(passAndPlay=True)
    tab.press("Menu").press("[data-open=analysis-as-hint]").press("[data-step=next]")
    assert tab.page["isPrivate"]
    assert tab.find("[data-analysis=set-up]")["href"] == "#/analyse"
    assert not any("hand" in address for address in tab.history)
    assert (tab.back().forward().prompt, tab.hand) == ("cover", [])


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_presses_and_typing_breaks_it(seed):
    chance, tab, pages = random.Random(seed), entering(), set()
    texts = [THROW, "5 5 J cut 5", "four-player third 2-3-4-5-X", "five-card pone 2 3 cut K played 4 9", "pone 5H 5H"]
    for _ in range(90):
        inside = [each for each in tab.controls() if each.get("href", "#/analyse").startswith("#/analyse")]
        fields, roll = tab.all("[name=position]"), chance.random()
        if roll < 0.03:
            tab.reload()
        elif fields and roll < 0.1:
            tab.fill("[name=position]", chance.choice(texts))
        elif fields and roll < 0.15:
            tab.fill("[name=position-game]", chance.choice(tab.all("option"))["value"])
        elif fields and roll < 0.25:
            tab.key("Enter")
        else:
            tab.press(chance.choice([each for each in inside if not each.has_attr("data-level")]))
        assert (tab.phase, tab.is_waiting, tab.all("[data-notice], [data-message]:-soup-contains('wrong')")) == (
            "analysis",
            True,
            [],
        )
        pages.add(bool(tab.all("[data-step]")))
    assert pages == {False, True}


def test_the_figures_of_each_card_add_up_to_its_net():
    rows = linked("pone 100-100 hand 4 5 9 played 6 7 starter K").all("[data-choice]")
    figures = [[float(cell.text.replace("−", "-")) for cell in row.select("td")[:4]] for row in rows]
    assert sorted(pegs for pegs, *_ in figures) == [0, 0, 3]
    assert [sum(parts) for *parts, _ in figures] == pytest.approx([net for *_, net in figures])


def test_clear_takes_the_scores_away_with_the_cards():
    tab = linked(THROW).press("Change cards").press("Clear")
    assert "62" not in tab.html + tab.fragment


@pytest.mark.parametrize(
    ("position", "thrown", "cost"),
    [
        ("pone 86-116 hand AC 5S 6D 9H TS QH", "5S TS", "to your risk of being skunked"),
        ("pone 92-120 hand 5H 5C 5D JS 2H 9C", "5C 5D", "points on average"),
    ],
)
def test_in_a_decided_game_a_choice_is_told_what_it_does_cost(position, thrown, cost):
    said = linked(position).press("Show all").press(f"[data-choice='{thrown}'] button").text(".board-why p")
    assert said.startswith("hardly changes who wins, but")
    assert cost in said
    assert "0.0" not in said
