"""The analysis board's requests, through the page's door."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from declared import mismatches
from samples import ask, start, whole_game
from staging import as_save, staged

import cribbage
from cribbage.cli.main import main
from cribbage.engine.shuffle import fingerprint
from cribbage.protocol import analysis as wire
from cribbage.table.save import read_save

ROOT = Path(__file__).parents[2]
THROW = "dealer 62-66 hand 4C 5H 7D 8S 8H KC"
PEGGING = "pone 105-98 hand 5H JH KC threw 7D 8S starter 2C played 4C 9D"
CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")


def answer(name, **fields):
    reply = ask({"op": f"analysis.{name}", **fields})
    assert "error" not in reply, reply
    return reply


def shown(line):
    return line["steps"][line["start"]]


def after(position, *moves):
    for move in moves:
        step = shown(answer("move", position=position, cards=move.split()))
        position = step["position"]
    return step


def test_a_position_opens_with_the_steps_that_led_to_it():
    line = answer("open", position=PEGGING)
    assert [step["made"] for step in line["steps"]] == [["7D", "8S"], ["2C"], ["4C"], ["9D"], None]
    assert [step["prompt"]["kind"] for step in line["steps"]] == ["throw", "none", "play", "none", "play"]
    assert (shown(line)["position"], line["suitsAssumed"]) == (PEGGING, False)
    assert line["steps"][0]["position"] == "pone 105-98 hand 4C 5H 7D 8S JH KC"


def test_suits_and_the_throw_may_be_left_out():
    line = answer("open", position="dealer 60-70 hand 5 6 j k starter 2 played 10")
    assert line["suitsAssumed"]
    assert [step["view"]["count"] for step in line["steps"]] == [0, 10]
    assert "??" not in json.dumps(line)


def test_a_line_goes_from_the_throw_to_the_show():
    assert after(THROW, "5H KC")["view"]["held"] == [4, 4]
    assert after(THROW, "5H KC", "J")["view"]["scores"] == [64, 66]
    assert after(THROW, "5H KC", "2", "7", "8S", "K", "4C", "")["view"]["scores"] == [65, 66]
    last = after(THROW, "5H KC", "2", "7", "8S", "K", "4C", "", "Q", "7D", "3", "8H")
    assert (last["position"], last["view"]["held"]) == (None, [0, 0])


def test_a_whole_play_opens_at_its_last_card_and_can_be_stepped_back():
    line = answer("open", position="pone starter 2 played 4 9 5 K 7 8 J 6")
    assert (shown(line)["position"], shown(line)["view"]["count"]) == (None, 31)
    assert [step["view"]["shown"]["seat"] for step in line["steps"] if step["view"]["shown"]] == [0, 1]
    assert sum(step["prompt"]["kind"] == "play" for step in line["steps"]) == 4


def test_a_line_can_end_the_game():
    step = after("pone 119-119 hand 7H 2C TS threw 9C 9D starter KD played 3D 5H", "7H")
    assert (step["view"]["phase"], step["view"]["scores"], step["position"]) == ("over", [121, 119], None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pone 0-0", "no-cards"),
        ("pone 5 5 5", "hand-size"),
        ("hand 5 5 5 6 7 8", "one-role"),
        ("pone hand 5 hand 6", "word-twice"),
        ("banana", "unknown-word"),
        ("pone hand", "nothing-follows"),
        ("pone 130-0 hand 2 3 4 5 6 7", "past-target"),
        ("pone 121-0 hand 2 3 4 5 6 7", "game-over"),
        ("pone 1-2-3 hand 2 3 4 5 6 7", "scores"),
        ("pone hand 2 3 4 played 5", "no-starter"),
        ("pone hand 2 3 4 5 threw 9 starter K", "throw-size"),
        ("pone hand 2 3 4 5 starter K played 9", "too-many-cards"),
        ("pone hand 2 3 4 starter K played 9 go", "go"),
        ("pone 0-0 hand 2 3 4 starter K played 9 6", "score-too-low"),
        ("dealer hand 2 3 4 starter A played K Q go J", "go"),
        ("counting all pone hand 2 3 4 starter K played 9 claim", "counting"),
    ],
)
def test_an_impossible_position_gets_its_cause(text, cause):
    assert ask({"op": "analysis.open", "position": text})["error"]["cause"] == cause


def test_every_cause_has_words_for_the_reader():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "cribbage").rglob("*.py"))
    causes = set(re.findall(r'\b(?:impossible|_unreadable)\(\s*"([\w-]+)"', sources))
    words = json.loads((ROOT / "web/locales/en/analysis.json").read_text("utf-8"))
    assert len(causes) > 15
    assert {cause for cause in causes if f"error.position.{cause}" not in words} == set()


def test_every_throw_is_ranked_and_each_starter_adds_up_to_it():
    options = answer("evaluate", position=THROW)["advice"]["options"]
    assert [option["cards"] for option in options] == [str(each.move).split() for each in cribbage.analyse(THROW)]
    for option in (options[0], options[-1]):
        starters = answer("explain", position=THROW, cards=option["cards"])["starters"]
        assert sum(each["left"] for each in starters) == 46
        assert sum(each["left"] * each["hand"] for each in starters) / 46 == pytest.approx(option["mean"], abs=0.01)
        assert sum(each["left"] * each["win"] for each in starters) / 46 == pytest.approx(option["win"], abs=0.01)
    thrown = after(THROW, " ".join(options[-1]["cards"]))["position"]
    assert answer("evaluate", position=thrown)["starters"] == starters


def test_the_dangerous_replies_and_the_rest_add_up():
    dangers = answer("explain", position="pone hand 5H 5D JH KC starter 2C", cards=["5H"])["dangers"]
    worst = dangers["scoring"][0]
    assert (worst["points"], "K" in "".join(group["ranks"] for group in dangers["scoring"])) == (2, True)
    assert {group["ranks"]: group["answerPoints"] for group in dangers["scoring"]}["5"] == 8
    assert sum(group["chance"] for group in dangers["scoring"]) + dangers["harmless"] == pytest.approx(1)


def test_after_a_go_the_opponent_holds_no_card_that_would_have_fitted():
    found = answer("evaluate", position="pone hand 9 K starter A played 10 8 6 go")
    chances = {each["rank"]: each["chance"] for each in found["opponent"]["ranks"]}
    assert [rank for rank, chance in chances.items() if chance] == list("89TJQK")
    assert {card[0] for card in found["waiting"]["cards"]} == set("89TJQK")


def test_a_pass_and_play_hand_is_kept_out_of_the_address():
    saves = [ask(start(seed="sample", people=people))["save"] for people in (1, 2)]
    assert [answer("here", save=save)["isPrivate"] for save in saves] == [False, True]


def test_the_board_opened_from_a_game_holds_no_hidden_card():
    for reply in whole_game(level="easy", seed="sample", target=61)[:30]:
        position = answer("here", save=reply["save"])["position"]
        if reply["prompt"]["kind"] in ("throw", "play"):
            deal, line = json.loads(reply["save"])["deals"][-1], answer("open", position=position)
            seen = {*deal["hands"][0], *deal.get("plays", ()), deal.get("starter")}
            assert set(CARD.findall(json.dumps(line))) <= seen
            assert shown(line)["view"]["hand"] == reply["view"]["hand"]
    save = ask(start(seed="sample"))["save"]
    assert answer("game", save=save)["fairDeals"] is None
    assert ask({"op": "analysis.game", "save": save, "seat": 1})["error"]["kind"] == "not-a-person"


@pytest.mark.parametrize(
    ("position", "helps"),
    [
        ("pone 0-0 hand 5H JH KC starter 2S played 4C 9D", True),
        ("pone 50-60 hand 5 J K starter 2 played 4 9", True),
        ("pone hand 5 J Q starter 2 played 4 9", False),
        ("pone hand 5 J K starter 2 played 3 9", False),
        ("dealer hand 8 8 Q starter 2 played 4 9", False),
    ],
)
def test_a_position_helps_with_the_saved_game_if_it_has_the_players_hand(position, helps):
    save = as_save(staged("4C 5H JH KC", "9D 8D 8H QD", plays="4C 9D"))
    assert answer("helps", position=position, save=save) == {"id": "staged" if helps else None}


def test_no_position_helps_with_a_game_that_is_over():
    save = as_save(staged("4C 5H JH KC", "9D 8D 8H QD", starter="JD", start=[0, 119]))
    assert answer("helps", position="pone hand 4 5 J K starter J", save=save) == {"id": None}


@pytest.mark.parametrize(
    "setup",
    [
        {"target": 61},
        {"variant": "five-card", "counting": "all", "muggins": True},
        {"variant": "four-player", "match": "club"},
        {"variant": "three-player", "people": 2},
    ],
)
def test_a_game_is_replayed_and_every_position_of_it_opens_again(setup):
    last = whole_game(level="easy", seed="sample", **setup)[-1]
    line = answer("game", save=last["save"], seat=len(setup) % 2)
    assert mismatches(line, wire.GameLine) == []
    assert (line["steps"][-1]["view"]["phase"], line["steps"][-1]["view"]["scores"]) == ("over", last["view"]["scores"])
    assert line["fairDeals"]["fingerprint"] == fingerprint("sample") == last["table"]["fingerprint"]
    for step in [step for step in line["steps"] if step["position"]][:25]:
        again = shown(answer("open", position=step["position"]))
        assert [again["view"][key] for key in ("hand", "scores", "count")] == [
            step["view"][key] for key in ("hand", "scores", "count")
        ]
        assert "error" not in ask({"op": "analysis.move", "position": step["position"], "cards": step["made"]})


def test_each_reviewed_decision_and_each_moment_of_the_graph_is_a_step_with_the_same_figures():
    save = as_save(
        staged("5C 5D JH KS", "2C 4D 8H QS", start=[84, 110], plays="5C QS KS 4D 2C 5D 8H JH"), match={"format": "club"}
    )
    review, line = ask({"op": "coach.review", "save": save}), answer("game", save=save)
    by_event = {step["at"]: step for step in line["steps"]}
    own = [decision for decision in review["decisions"] if decision["seat"] == 0]
    assert len(own) > 2
    for decision in own:
        step = by_event[decision["at"]]
        options = answer("evaluate", position=step["position"], match=line["match"])["advice"]["options"]
        assert sorted(step["made"]) == sorted(decision["chosen"])
        assert next(each["cost"] for each in options if each["cards"] == decision["chosen"]) == decision["cost"]
    assert {moment["at"] for moment in review["graph"] if moment["kind"] == "play"} <= by_event.keys()


@pytest.mark.parametrize(
    "position",
    [
        THROW,
        "seat 1 pone 50-40 hand 2C 3D 7S 8H TC KD",
        "dealer 50-40 hand 2C 3D 7S 8H threw TC KD",
        "pone 50-40 hand 9C KD starter AH played TC 8D 6S go",
        "five-card pone 50-40 hand 9C KD starter AH played TC 8D",
        "four-player seat 3 third 50-40 hand 2C 3D 7S 8H TC",
    ],
)
def test_playing_on_keeps_the_position_and_marks_the_game(position):
    before, reply = cribbage.Position.parse(position), answer("play", position=position, level="easy", seed="on")
    save = read_save(reply["save"])
    assert reply["view"]["hand"] == list(before.hand)
    assert reply["view"]["scores"][1] == before.scores[1 - before.seat % 2]
    assert (save.marks, save.people, reply["table"]["fromPosition"]) == ({"position"}, [0], True)
    assert {player.level for player in save.players[1:]} == {"easy"}
    for _ in range(12):
        reply = ask({"op": "game.auto", "save": reply["save"]}) if reply["prompt"]["kind"] != "over" else reply
    assert "error" not in reply


def test_playing_on_deals_the_opponent_what_the_board_says_is_likely():
    position = "pone 50-40 hand 5C 9C KD threw 2H QS starter AH played 4C 8D"
    likely = {each["rank"]: each["chance"] for each in answer("evaluate", position=position)["opponent"]["ranks"]}
    saves = (answer("play", position=position, level="easy", seed=str(seed))["save"] for seed in range(120))
    held = Counter(rank for save in saves for rank in {card[0] for card in read_save(save).game.position(1).hand})
    assert {rank: held[rank] / 120 for rank in likely} == pytest.approx(likely, abs=0.12)


def test_a_game_from_a_position_is_listed_but_left_out_of_the_statistics():
    reply = answer("play", position="dealer 120-30 hand 2C 3D 7S 8H TC KD", level="hard", seed="on")
    while "finished" not in reply:
        reply = ask({"op": "game.auto", "save": reply["save"]})
    stored = {"number": 1, "id": "on", "save": reply["finished"]["save"]}
    totals = ask({"op": "coach.fold", "games": [stored]})["totals"]
    progress = ask({"op": "coach.grade", "game": stored})["progress"]
    figures = ask({"op": "coach.statistics", "totals": totals, "progress": progress})
    assert (figures["games"], figures["skipped"], figures["costs"]["games"]) == (0, 0, [])
    assert "position" in ask({"op": "coach.list", "games": [stored]})[0]["marks"]


def test_the_command_ranks_every_choice_with_a_reason(capsys):
    main(["analyse", PEGGING, "--json"])
    choices = json.loads(capsys.readouterr().out)
    assert [(each["move"], each["win"]) for each in choices] == [
        (str(each.move), each.win) for each in cribbage.analyse(PEGGING)
    ]
    assert all(isinstance(each["reason"]["kind"], str) for each in choices)
    main(["analyse", "dealer", "62-66", "4", "5", "7", "8", "8", "K"])
    lines = capsys.readouterr().out.splitlines()
    assert (len(lines), "no flush" in lines[0], lines[-1][:11]) == (18, True, "Against par")


@pytest.mark.parametrize(
    ("position", "cause"),
    [("pone 2 3 4 starter K played 9", "another player is to play"), ("pone 5 5 5", "must have 6 cards")],
)
def test_the_command_names_the_cause_of_a_refusal(capsys, position, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["analyse", position])
    assert cause in capsys.readouterr().err
