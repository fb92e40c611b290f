"""The game as the page drives it, through `api.handle`."""

import json
import re
from pathlib import Path

import pytest
from declared import mismatches
from game_requests import ask, finished, replies, start
from staging import as_save, play_out, staged

from cribbage.engine.position import Position
from cribbage.engine.rules import SIX_CARD
from cribbage.engine.shuffle import cut_for_deal, fingerprint, lay_out
from cribbage.protocol.game import Snapshot
from cribbage.table import requests
from cribbage.table.save import read_save, write_save
from cribbage.table.snapshot import snapshot

FIXTURES = Path(__file__).parents[1] / "fixtures"
HANDS = "9C TD JH 6S", "KC KD 4H 4S"


def test_a_game_opens_with_the_cut_and_a_sorted_hand():
    reply = start()
    assert [frame["event"]["kind"] for frame in reply["frames"]] == ["cut", "deal-began", "received"]
    assert reply["frames"][0]["event"]["dealer"] == reply["view"]["dealer"]
    assert sorted(reply["view"]["hand"]) == sorted(lay_out(SIX_CARD, "abc", 1).hands[0])
    ranks = ["A23456789TJQK".index(card[0]) for card in reply["view"]["hand"]]
    assert ranks == sorted(ranks)


def test_a_drawn_seed_is_fresh_and_secret_until_the_end():
    *before, last = replies(start(seed=None, target=61))
    seed = last["prompt"]["result"]["seed"]
    assert re.fullmatch("[0-9a-f]{32}", seed)
    assert {reply["table"]["fingerprint"] for reply in (*before, last)} == {fingerprint(seed)}
    assert not any(seed in json.dumps(reply | {"save": "", "finished": ""}) for reply in before)
    assert start(seed=None)["table"]["fingerprint"] != fingerprint(seed)


@pytest.mark.parametrize("setup", [{"target": 61}, {"variant": "five-card", "counting": "all", "muggins": True}])
def test_every_save_reopens_at_the_same_step(setup):
    for reply in replies(start(**setup)):
        requests._latest.clear()
        reopened = ask("open", reply)
        assert reopened["frames"] == []
        assert [reopened[key] for key in ("save", "view", "prompt")] == [
            reply[key] for key in ("save", "view", "prompt")
        ]
    logged = [entry for entry in reopened["log"] if entry["kind"] == "scored"]
    loser = 1 - reopened["prompt"]["result"]["winner"]
    assert sum(entry["points"] for entry in logged if entry["seat"] == loser) == reopened["view"]["scores"][loser]


def test_each_count_waits_to_be_read_even_when_it_wins():
    game = play_out(staged(*HANDS, starter="2C", start=[115, 0]))
    reply = ask("open", {"save": as_save(game)})
    assert (reply["prompt"]["kind"], reply["view"]["phase"], reply["view"]["scores"][0]) == ("continue", "show", 121)
    assert [(line["kind"], line["running"]) for line in reply["view"]["counted"]["lines"]] == [
        ("fifteen", 2),
        ("run", 5),
    ]
    assert ask("continue", reply)["prompt"]["result"]["skunk"] == [0, 2]


def test_a_claim_is_asked_for_without_its_answer_and_again_if_it_is_no_number():
    reply = ask("open", {"save": as_save(play_out(staged(*HANDS, starter="2C", counting="show", muggins=True)))})
    assert (reply["prompt"]["kind"], reply["view"]["counted"]) == ("claim", None)
    for typed in ("", "five", "30", "-1", "2.5", "²³⁴", "9" * 5000, [3]):
        assert ask("claim", reply, points=typed)["error"]["kind"] == "bad-claim"
    claimed = ask("claim", reply, points=" ３ ")
    assert claimed["view"]["counted"] is None
    settled = ask("auto", claimed)["view"]
    assert [line["kind"] for line in settled["counted"]["lines"] if line["missed"]] == ["fifteen"]
    assert [now - before for now, before in zip(settled["scores"], reply["view"]["scores"], strict=True)] == [3, 2]


@pytest.mark.parametrize("setup", [{"target": 61}, {"variant": "three-player"}, {"target": 61, "counting": "all"}])
def test_pass_and_play_shows_a_hand_only_to_the_one_who_uncovered_it(setup):
    holder = None
    for previous, reply in zip([None, *(steps := list(replies(start(people=2, **setup))))], steps, strict=False):
        if previous and previous["prompt"]["kind"] == "cover":
            holder = previous["prompt"]["seat"]
        elif reply["prompt"]["kind"] == "cover":
            holder = None
        assert {frame["view"]["seat"] for frame in (*reply["frames"], reply)} <= {None, holder}
        for view in reply["covered"]["view"], ask("open", reply)["view"]:
            assert view["hand"] == view["kept"] == []
    assert {reply["view"]["seat"] for reply in steps} == {None, 0, 1}


def test_a_match_carries_its_standing_and_the_loser_deals():
    reply, wins = start(variant="five-card", match="best-of-3"), [0, 0]
    while max(wins) < 2:
        assert (reply["table"]["match"]["points"], reply["table"]["match"]["game"]) == (wins, sum(wins) + 1)
        last = finished(reply)
        winner = last["prompt"]["result"]["winner"]
        wins[winner] += 1
        reply = ask("next", last)
        assert reply["view"]["dealer"] == 1 - winner
        assert reply["table"]["id"] != last["table"]["id"]
    assert (last["table"]["match"]["over"], last["table"]["match"]["winner"]) == (True, winner)
    assert reply["table"]["match"]["points"] == [0, 0]


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_other_seat_and_a_link_give_the_same_deals(dealer):
    last = finished(start(target=61, dealer=dealer))
    first_deal = read_save(last["save"]).game.deals[0]
    swapped = ask("swap", last)
    other = read_save(swapped["save"]).game.deals[0]
    assert (other.hands, other.dealer) == (first_deal.hands[::-1], 1 - first_deal.dealer)
    for link, deal in (last["prompt"]["result"]["link"], first_deal), (swapped["table"]["link"], other):
        linked = read_save(ask("start", setup=link)["save"]).game.deals[0]
        assert (linked.hands, linked.dealer) == (deal.hands, deal.dealer)


def test_help_of_any_kind_marks_the_game():
    reply = start(seed=None)
    own = ask("throw", reply, cards=reply["view"]["hand"][:2])
    marked = own, ask("hinted", reply), ask("auto", reply), start()
    assert [read_save(each["save"]).marks for each in marked] == [set(), {"hint"}, {"handover"}, {"seed"}]


def test_a_move_out_of_turn_is_refused():
    reply = start()
    for op, details in ("continue", {}), ("next", {}), ("play", {"card": reply["view"]["hand"][0]}):
        assert ask(op, reply, **details)["error"]["kind"] == "out-of-turn"
    assert ask("open", reply)["save"] == reply["save"]


def test_the_lesson_teaches_the_throw_points_in_the_play_and_the_count():
    reply, tips = ask("lesson"), []
    while (prompt := reply["prompt"])["kind"] != "lesson-over":
        tips += [prompt["tip"]["kind"]] if prompt["tip"] else []
        is_play = prompt["kind"] == "play"
        reply = ask("play", reply, card=prompt["tip"]["cards"][0]) if is_play else ask("auto", reply)
    assert tips[:2] == ["throw", "peg-fifteen"]
    assert {"peg-pair", "peg-run", "peg-thirty-one"} & set(tips)
    assert tips[-3:] == ["their-hand", "claim-hand", "claim-crib"]
    assert reply["view"]["deal"] == 1


def test_a_version_1_save_opens_whole():
    text = (FIXTURES / "save-1.json").read_text("utf-8")
    assert json.loads(write_save(read_save(text))) == json.loads(text)
    reply = ask("open", {"save": text})
    assert (reply["prompt"]["kind"], reply["view"]["scores"], reply["table"]["match"]["points"]) == (
        "continue",
        [10, 21, 6],
        [3, 0, 0],
    )


def test_a_won_game_is_ready_for_the_history_before_its_counts_are_read():
    reply = ask("open", {"save": as_save(play_out(staged(*HANDS, starter="2C", start=[115, 0])))})
    over = ask("continue", reply)
    assert (reply["prompt"]["kind"], over["prompt"]["kind"]) == ("continue", "over")
    assert reply["finished"] == over["finished"]
    assert reply["finished"]["save"] == over["save"]
    assert reply["finished"]["message"]["skunk"] == [0, 2]
    assert "finished" not in start()


@pytest.mark.parametrize(
    ("score", "table", "unfinished", "resumable"),
    [
        (0, {}, True, True),
        (115, {}, False, True),
        (115, {"read": 1}, False, False),
        (115, {"read": 1, "match": {"format": "best-of-3"}}, True, True),
        (115, {"match": {"format": "best-of-3", "earlier": [[121, 100]]}}, False, True),
        (0, {"marks": ["lesson"]}, False, False),
    ],
)
def test_a_game_is_unfinished_while_it_or_its_match_has_no_winner(score, table, unfinished, resumable):
    reply = ask("open", {"save": as_save(play_out(staged(*HANDS, starter="2C", start=[score, 0])), **table)})
    assert (reply["table"]["unfinished"], reply["table"]["resumable"]) == (unfinished, resumable)


@pytest.mark.parametrize("thrown", [False, True])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_record_whose_hand_holds_its_seeds_starter_can_be_played_on(seat, thrown):
    layout, record = lay_out(SIX_CARD, "abc", 1), json.loads(start(dealer=0)["save"])
    (deal,) = record["deals"]
    deal["hands"][seat][-1] = layout.starter
    if thrown:
        deal["discards"] = [hand[:2] for hand in deal["hands"]]
    reply = next(reply for reply in replies(ask("open", {"save": json.dumps(record)})) if reply["view"]["starter"])
    assert reply["view"]["starter"] not in deal["hands"][0] + deal["hands"][1]


def test_a_record_in_which_the_second_seat_threw_first_can_be_played_on():
    record = json.loads(start(dealer=0)["save"])
    record["deals"][0]["discards"][1] = record["deals"][0]["hands"][1][:2]
    reply = ask("auto", {"save": json.dumps(record)})
    assert reply["view"]["phase"] == "play"
    assert [frame["event"] for frame in reply["frames"] if "handedOver" in frame] == [{"kind": "threw", "seat": 0}]


def test_a_link_matches_only_a_game_with_its_rules_cards_seat_and_dealer():
    cut = cut_for_deal(2, "abc")[0]

    def matches(setup, **link):
        return ask("open", start(**setup), link={"seed": "abc", **link})["matchesLink"]

    assert matches({})
    assert matches({}, dealer=cut, seat=0, variant="six-card", target=121)
    assert matches({"dealer": 1 - cut, "seat": 1, "target": 61}, dealer=1 - cut, seat=1)
    assert matches({}, dealer=3, seat=2)  # seats that the game doesn't have are ignored
    assert not matches({}, dealer=1 - cut)
    assert not matches({"dealer": 1 - cut})
    assert not matches({}, seat=1)
    assert not matches({}, seed="other")
    assert not matches({}, variant="five-card")
    assert not matches({}, variant="six-card", target=61)


def test_a_link_gives_a_new_game_its_deals():
    linked = ask("start", setup={"level": "easy"}, link={"seed": "abc", "dealer": 1, "seat": 3}, id="same")
    assert linked == ask("start", setup={"level": "easy", "seed": "abc", "dealer": 1}, id="same")


def test_the_frames_give_the_log_that_a_reload_gives():
    """Every choice of the person's is handed over here, so each must have its entry."""
    log, choices = [], []
    for reply in replies(start(variant="five-card", counting="show", muggins=True)):
        for frame in reply["frames"]:
            log += [frame["handedOver"]] if "handedOver" in frame else []
            log += [frame["event"]] if frame["logged"] else []
        assert ask("open", reply)["log"] == log
        assert [entry["choice"] for entry in log if entry["kind"] == "handed-over"] == choices
        choices += {reply["prompt"]["kind"]} & {"throw", "play", "claim", "call"}
    assert set(choices) == {"throw", "play", "claim", "call"}
    requests._latest.clear()
    assert ask("open", reply)["log"] == log


def test_a_forced_card_is_played_on_request_and_logged_without_marking_the_game():
    free = ask("open", {"save": as_save(staged("KC 9S 5H AC", "KD 2H 8C 7D"))})
    assert free["prompt"]["forced"] is False
    assert ask("forced", free)["error"]["kind"] == "out-of-turn"
    game = staged("KC 9S 5H AC", "KD 2H 8C 7D", plays="KC KD 5H 2H")
    forced = ask("open", {"save": as_save(game)})
    assert forced["prompt"]["forced"] is True
    played = ask("forced", forced)
    note = {"kind": "handed-over", "seat": 0, "choice": "play", "forced": True}
    assert (played["frames"][0]["event"]["card"], played["frames"][0]["handedOver"]) == ("AC", note)
    assert note in ask("open", played)["log"]
    assert read_save(played["save"]).marks == set()
    # In pass-and-play the log is read by both, so it doesn't say that the other cards were too high.
    shared = ask("forced", {"save": as_save(game, people=2)})
    assert note | {"forced": False} in ask("open", shared)["log"]


@pytest.mark.parametrize(
    ("setup", "seats", "sides"),
    [
        ({}, "you computer", "seat seat"),
        ({"people": 2}, "player player", "seat seat"),
        ({"variant": "three-player"}, "you west east", "seat seat seat"),
        ({"variant": "three-player", "people": 2}, "player player computer", "seat seat seat"),
        ({"variant": "four-player"}, "you west partner east", "us them"),
        ({"variant": "four-player", "people": 2}, "player player partner-of partner-of", "team team"),
    ],
)
def test_each_seat_and_side_has_its_role(setup, seats, sides):
    table = start(**setup)["table"]
    assert [player["role"] for player in table["players"]] == seats.split()
    assert [side["role"] for side in table["sides"]] == sides.split()
    if sides == "team team":
        assert [player["number"] for player in table["players"]] == [1, 2, 1, 2]


def test_any_view_has_a_snapshot():
    position = Position.parse("pone 105-98 hand 5H JH KC threw 7D 8S starter 2C played 5C KD")
    drawn = json.loads(json.dumps(snapshot(position.view(), awaits="play")))
    assert mismatches(drawn, Snapshot) == []
    assert (drawn["view"]["hand"], drawn["view"]["count"]) == (["5H", "JH", "KC"], 15)
    assert drawn["table"]["players"][drawn["prompt"]["seat"]]["role"] == "you"


def test_a_friends_resigned_game_keeps_its_seats_and_winner_and_is_not_played_on():
    text = as_save(staged(*HANDS), players=[{"name": "Ann", "remote": True}, {}], resigned=0)
    save = read_save(write_save(read_save(text)))
    assert (save.people, save.winner, save.is_unfinished) == ([1], 1, False)
    assert ask("open", {"save": text})["error"]["kind"] == "not-playable"
