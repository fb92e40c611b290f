"""The tree of moves, the figures for its positions, and playing on from one."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from staging import as_save, staged

import cribbage
from cribbage.analysis import pictures
from cribbage.analysis.play_on import game_from
from cribbage.analysis.positions import awaits, helps_with, read_for_board
from cribbage.analysis.tree import Line
from cribbage.cli.main import main
from cribbage.coach.advice import advise
from cribbage.table.save import read_save, write_save
from cribbage.words.refusals import REFUSALS

THROW = "dealer 62-66 hand 4C 5H 7D 8S 8H KC"
PEGGING = "pone 105-98 hand 5H JH KC threw 7D 8S starter 2C played 4C 9D"
CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")


def opened(text):
    return Line.of_position(read_for_board(text))


def stops(line):
    return [line.first, *line.first.later()]


def after(text, *moves):
    line = opened(text)
    stop = line.start
    for move in moves:
        stop = line.after(stop, tuple(move.split()))
    return stop


def test_a_position_opens_with_the_stops_that_led_to_it():
    line = opened(PEGGING)
    assert [stop.made for stop in stops(line)] == [("7D", "8S"), ("2C",), ("4C",), ("9D",), None]
    assert [awaits(stop.position) for stop in stops(line)] == ["throw", "none", "play", "none", "play"]
    assert (str(line.start.position), str(line.first.position)) == (PEGGING, "pone 105-98 hand 4C 5H 7D 8S JH KC")


def test_suits_and_the_throw_may_be_left_out():
    line = opened("dealer 60-70 hand 5 6 j k starter 2 played 10")
    assert [(stop.view.count, stop.position.suits_assumed) for stop in stops(line)] == [(0, True), (10, True)]


def test_a_line_goes_from_the_throw_to_the_show():
    assert after(THROW, "5H KC").view.held == (4, 4)
    assert after(THROW, "5H KC", "J").view.scores == (64, 66)
    assert after(THROW, "5H KC", "2", "7", "8S", "K", "4C", "").view.scores == (65, 66)
    last = after(THROW, "5H KC", "2", "7", "8S", "K", "4C", "", "Q", "7D", "3", "8H")
    assert (last.position, last.view.held, last.left_from) == (None, (0, 0), None)


def test_a_side_line_is_kept_and_leads_back_to_the_main_line():
    line = opened(PEGGING)
    lead = line.start.previous.previous
    other = line.after(lead, ("KC",))
    further = line.after(other, ("5",))
    assert (further.left_from, further.previous.previous, line.after(lead, ("KC",))) == (lead, lead, other)
    assert line.after(line.after(lead, ("4C",)), ("9",)) is line.start


def test_a_whole_play_opens_at_its_last_card_and_can_be_stepped_back():
    line = opened("pone starter 2 played 4 9 5 K 7 8 J 6")
    assert (line.start.position, line.start.view.count) == (None, 31)
    assert [stop.view.shown.seat for stop in stops(line) if stop.view.shown] == [0, 1]
    assert sum(awaits(stop.position) == "play" for stop in stops(line) if stop.position) == 4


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
    with pytest.raises(cribbage.CribbageError) as refusal:
        read_for_board(text)
    assert refusal.value.facts["cause"] == cause


def test_every_cause_has_words_for_the_reader():
    sources = "".join(path.read_text("utf-8") for path in Path(cribbage.__file__).parent.rglob("*.py"))
    causes = set(re.findall(r'\b(?:impossible|unreadable|_unclear)\(\s*"([\w-]+)"', sources))
    assert len(causes) > 25
    assert {cause for cause in causes if f"cause.{cause}" not in REFUSALS} == set()


def test_each_starter_adds_up_to_its_throw():
    view = read_for_board(THROW).view()
    options = advise(view).options
    for option in (options[0], options[-1]):
        starters = pictures.starters(view, option.cards, None)
        assert sum(each.left for each in starters) == 46
        assert sum(each.left * each.hand for each in starters) / 46 == pytest.approx(option.hand_mean, abs=0.01)
        assert sum(each.left * each.win for each in starters) / 46 == pytest.approx(option.win, abs=0.01)


def test_the_dangerous_replies_and_the_rest_add_up():
    dangers = pictures.dangers(read_for_board("pone hand 5H 5D JH KC starter 2C").view(), "5H", None)
    assert (dangers.scoring[0].points, "K" in "".join(group.ranks for group in dangers.scoring)) == (2, True)
    assert {group.ranks: group.answer_points for group in dangers.scoring}["5"] == 8
    assert sum(group.chance for group in dangers.scoring) + dangers.harmless == pytest.approx(1)


def test_after_a_go_the_opponent_holds_no_card_that_would_have_fitted():
    chances = pictures.opponent(read_for_board("pone hand 9 K starter A played 10 8 6 go").view(), None).chances
    assert [rank for rank, chance in chances.items() if chance] == list("89TJQK")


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
    assert helps_with(read_for_board(position), read_save(save)) == helps


def test_no_position_helps_with_a_game_that_is_over():
    save = as_save(staged("4C 5H JH KC", "9D 8D 8H QD", starter="JD", start=[0, 119]))
    assert not helps_with(read_for_board("pone hand 4 5 J K starter J"), read_save(save))


@pytest.mark.parametrize(
    ("rules", "seat"),
    [
        ({"target": 61}, 1),
        ({"variant": "five-card", "counting": "all", "muggins": True}, 1),
        ({"variant": "four-player"}, 0),
        ({"variant": "three-player"}, 2),
    ],
)
def test_every_position_of_a_game_opens_again_and_holds_no_hidden_card(rules, seat):
    game = cribbage.new_game(seed="sample", **rules)
    while not game.is_over:
        game.push(cribbage.Computer("easy").choose(game.position()))
    line = Line.of_game(game, seat)
    assert list(line.at_event(10**6).view.scores) == game.scores
    for stop in [stop for stop in stops(line) if stop.position][:25]:
        again, deal = opened(str(stop.position)), game.deals[stop.view.deal - 1]
        assert (again.start.view.hand, again.start.view.count) == (stop.view.hand, stop.view.count)
        assert sorted(again.start.view.scores) == sorted(stop.view.scores)
        assert again.after(again.start, stop.made) is not again.start
        seen = {*deal.hands[seat], stop.view.starter, *(card for _, card in stop.view.history)}
        assert set(CARD.findall(repr([*again.start.earlier(), stop.view, stop.position]))) <= seen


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
    before = cribbage.Position.parse(position)
    save = read_save(write_save(game_from(before, "easy", "on")))
    assert save.game.position(0).hand == before.hand
    assert save.game.scores[1] == before.scores[1 - before.seat % 2]
    assert (save.marks, save.people, {player.level for player in save.players[1:]}) == ({"position"}, [0], {"easy"})


def test_playing_on_deals_the_opponent_what_the_board_says_is_likely():
    position = read_for_board("pone 50-40 hand 5C 9C KD threw 2H QS starter AH played 4C 8D")
    likely = pictures.opponent(position.view(), None).chances
    hands = (game_from(position, "easy", str(seed)).game.position(1).hand for seed in range(120))
    held = Counter(rank for hand in hands for rank in {card[0] for card in hand})
    assert {rank: held[rank] / 120 for rank in likely} == pytest.approx(likely, abs=0.12)


def test_the_command_ranks_every_choice_with_a_reason(capsys):
    main(["analyse", PEGGING, "--json"])
    choices = json.loads(capsys.readouterr().out)
    assert [(each["move"], each["win"]) for each in choices] == [
        (str(each.move), each.win) for each in cribbage.analyse(PEGGING)
    ]
    assert all(isinstance(each["reason"]["kind"], str) for each in choices)
    main(["analyse", "dealer", "62-66", "4", "5", "7", "8", "8", "K"])
    lines = capsys.readouterr().out.splitlines()
    assert (len(lines), "no flush" in lines[0], lines[-1][:6]) == (18, True, "Reach ")


@pytest.mark.parametrize(
    ("position", "cause"),
    [("pone 2 3 4 starter K played 9", "another player is to play"), ("pone 5 5 5", "must have 6 cards")],
)
def test_the_command_names_the_cause_of_a_refusal(capsys, position, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["analyse", position])
    assert cause in capsys.readouterr().err
