"""The review: from a game's result to its verdict, its deals and the board."""

import json
from hashlib import sha256

import pytest
from device import Device
from staging import as_save, play_out, staged
from test_coach import at_table, dealt, faces, throw
from test_friend import resign
from two_friends import World

from cribbage.app import tasks
from cribbage.engine.moves import Claim


@pytest.fixture
def at_result():
    return throw(at_table(dealt(level="hard")), "5H", "5C").play_until("over")


@pytest.fixture
def tab(at_result):
    return at_result.press("[data-open=review]")


def reviewing(save, rest=""):
    device = Device()
    device.rows.append({"number": 1, "id": "staged", "save": save})
    return device.open(f"#/review?game=staged{rest}")


def figure(cell):
    return float(cell.text.replace("−", "-").rstrip("%"))


def test_the_result_names_the_costliest_choice(at_result):
    assert at_result.text("[data-costliest]") == "Worth another look: throwing in deal 1."
    assert faces(at_result, "[data-costliest]") == ["5C", "5H"]


def test_it_opens_on_the_verdict_the_graph_and_the_costliest_choices_without_their_answers(at_result):
    own, other = (int(at_result.text(f'[data-score="{side}"]')) for side in (0, 1))
    tab = at_result.press("[data-open=review]")
    assert (tab.phase, tab.is_waiting) == ("analysis", True)
    assert tab.text("[data-verdict]").startswith(f"You {'won' if own > other else 'lost'} {own}–{other}")
    assert len(tab.all("[data-coach=graph] .chart .chart-costly")) == 1
    assert faces(tab, "[data-decision]") == ["5C", "5H"]
    parts = tab.all("[data-coach=start], [data-coach=part]")
    assert sum(map(figure, parts)) == pytest.approx(100 * (own > other)) == figure(tab.find("[data-coach=end]"))
    assert figure(tab.find("[data-coach=cost]")) == figure(tab.find("[data-coach=skill]")) < -3
    assert tab.text("[data-verdict]") == tab.reload().text("[data-verdict]")
    assert tab.back().prompt == "over"


def test_a_risk_of_a_skunk_in_a_lost_game_is_told_in_a_sentence_and_not_set_beside_the_grade():
    game = play_out(staged("2C 4D 8H QS", "AC TH 7H KS", starter="9S", crib="5C 5D TC TD", start=[84, 112]))
    row = reviewing(as_save(game)).find("[data-decision=throw]")
    assert "hardly changes who wins, but adds" in row.select_one("p[data-coach=cost]").text
    assert row.select_one(".together .grade").parent.text.strip() == "Close"


def test_a_choice_can_be_seen_on_the_board_and_tried_again(tab):
    assert not tab.all("[data-coach=why]")
    said = tab.press("See why").text("[data-coach=why]")
    tab.press("See it on the board")
    assert set(tab.hand) == {"5H", "5C", "JD", "2S", "8H", "KC"}
    assert tab.find("[data-chosen]")["data-choice"] == "5C 5H"
    assert tab.text("[data-coach=why]") == said
    tab.press("[data-step=next]")
    assert tab.hand == tab.reload().hand == ["2S", "8H", "JD", "KC"]
    assert tab.back().press("Try again").fragment.startswith("#/practice?game=")


def test_the_board_goes_to_the_next_mistake_and_to_where_the_graph_is_tapped(tab):
    verdict = tab.text("[data-verdict]")
    tab.press(tab.all(".chart-target")[-2])
    assert "–".join(tab.text(f'[data-score="{side}"]') for side in (0, 1)) in verdict
    tab.press(tab.all(".chart-target")[-1])  # a mark lies on top of the moments near it
    assert len(tab.hand) == 6
    late = play_out(staged("5C 5D JH KS", "2C 4D 8H QS", crib="6C 7C 9D 9H", start=[113, 117]))
    tab = reviewing(as_save(late, "hard"), "&at=0").press("On to the next mistake")
    assert tab.hand == ["5C", "5D", "JH", "KS"]


def test_back_leads_to_the_result_or_else_to_your_games(tab):
    assert tab.press("Deal 1").press("The verdict").press("[data-analysis=back]").prompt == "over"
    tab.send(type="go", address="#/games").press('[data-game] a[href^="#/review"]')
    assert tab.press("[data-analysis=back]").fragment == "#/games"


def test_a_friends_game_that_was_resigned_has_a_review_for_each():
    world = World()
    ann, bob = world.at_the_lead()
    resign(world, bob)
    for tab, said in ((ann, "They resigned at"), (bob, "You resigned at")):
        review = world.open(tab.device, f"#/review?game={tab.device.rows[0]['id']}")
        assert review.text("[data-verdict]").startswith(said)
        for page in review.all('a[href*="deal="], [data-coach=replay]'):
            assert not review.send(type="go", address=page["href"]).all("[data-notice=error]")


def test_each_deal_is_shown_with_every_card_face_up(tab):
    deal = tab.device.saved["deals"][0]
    tab.press("Deal 1")
    assert set(faces(tab, "[data-coach=holding]")) == {*deal["hands"][0], *deal["hands"][1], deal["starter"]}
    assert faces(tab, ".plays") == deal["plays"]
    assert tab.all("[data-decision=throw]")
    assert tab.press("The verdict").all("[data-verdict]")


def test_it_shows_how_to_check_the_deals_with_a_seed_that_cannot_run_as_a_command():
    record = json.loads(as_save(play_out(staged("5C 5D JH KS", "2C 4D 8H QS", start=[118, 9]))))
    tab = reviewing(json.dumps(record | {"seed": "a; b"}))
    assert (tab.text("[data-seed]"), tab.text("[data-fingerprint]")) == ("a; b", sha256(b"a; b").hexdigest())
    assert tab.text("[data-command]") == "cribbage deals --deals 1 -- 'a; b'"
    assert faces(tab, "[data-starters]") == ["2S"]
    assert "seed=a" in tab.text("[data-link]")
    del record["seed"]
    assert "not dealt from a seed" in reviewing(json.dumps(record)).text()


def test_two_people_each_get_their_own_verdict_and_three_players_are_judged_by_points():
    three = play_out(staged("5C 5D JH KS", "2C 4D 8H QS", "AC 3D 7H 9S", start=[118, 9, 9], variant="three-player"))
    tab = reviewing(as_save(three, people=2))
    assert tab.text("[data-coach=points-only]").startswith("This variant is judged by points")
    assert tab.text("[data-verdict]").startswith("You won")
    assert tab.press("Player 2").text("[data-verdict]").startswith("You lost")
    assert set(tab.press("Replay on the board").hand) >= {"2C", "4D", "8H", "QS"}


def test_a_miscount_is_listed_with_its_cost():
    game = play_out(staged("5C 5D JH KS", "2C 4D 8H QS", starter="9S", start=[110, 112], counting="show"))
    while not game.is_over and game.turn.kind == "claim":
        game.push(Claim(29 * game.turn.seat))
    assert "Deal 1: claimed 0" in reviewing(as_save(game, "hard")).text("[data-decision=claim]")


def test_a_game_that_is_missing_or_unfinished_is_not_shown():
    for tab in (
        Device().open("#/review?game=none"),
        reviewing(dealt()),
        at_table(dealt()).send(type="go", address="#/review?game=staged"),
    ):
        assert "isn't among the finished games" in tab.text("[role=alert]")
        assert not tab.all("[data-face]")


@pytest.mark.parametrize("rest", ["&deal=99", "&deal=0", "&deal=²", "&at=-1", "&seat=1", "&at=" + "9" * 5000])
def test_a_damaged_address_opens_the_verdict(rest):
    tab = reviewing(as_save(play_out(staged("5C 5D JH KS", "2C 4D 8H QS", start=[118, 9]))), rest)
    assert tab.text("[data-verdict]").startswith("You won")


def test_it_is_worked_out_in_slices_and_can_be_left_at_once(at_result, monkeypatch):
    monkeypatch.setattr(tasks, "SLICE_SECONDS", 0)
    at_result.queue.append({"type": "go", "address": "#/review?game=staged"})
    while at_result.queue:
        at_result.step()
    assert at_result.all("progress") and not at_result.is_waiting
    assert at_result.press("Home").phase == "menu"


def test_a_reason_says_whose_crib_it_was_and_another_try_keeps_the_opponent(tab):
    assert tab.press("See why").text("[data-coach=where]") == "Their crib, at 100–104"
    assert "Midnight" in tab.press("Try again").text()
    assert "Computer" not in tab.text()


def test_a_choice_made_after_a_hint_says_so_and_yields_to_the_one_that_the_result_named():
    tab = throw(at_table(dealt(start=(70, 70), level="hard")).press("Hint").press("Close"), "5H", "5C")
    tab = throw(tab.play_until("throw"), *tab.hand[2:4]).play_until("over")
    named = faces(tab, "[data-costliest]")
    first, second, *_ = tab.press("Review").all("[data-decision]")
    assert [card["data-face"] for card in first.select("[data-face]")] == named
    assert ("with help" in first.text, "with help" in second.text) == (False, True)
