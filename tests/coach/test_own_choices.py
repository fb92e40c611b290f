"""Only the choices that a player made unaided are rated, and games count in the order played."""

import json
from statistics import fmean

import pytest
from staging import as_save, play_out, staged

from cribbage.cli.main import main
from cribbage.coach.error_rate import error_rate
from cribbage.coach.game_grades import grade_game
from cribbage.coach.game_summary import summarise
from cribbage.coach.study import Study
from cribbage.engine.game import Game
from cribbage.engine.rules import Rules
from cribbage.storage.copies import Copy
from cribbage.table.save import Player, Save, read_save, write_save
from cribbage.table.session import Session
from cribbage.table.take_back import take_back


def new_session():
    return Session(Save(Game(Rules(), 0, (100, 100)), (Player(), Player(level="easy")), "own", id="own"))


def by_hand(session):
    session.choose(session.awaits, session.game.legal_moves()[0])


def with_hint(session):
    session.note_hint()
    by_hand(session)


def played(throw, play):
    """A short game as it is stored, with each of the person's throws and plays made in these ways."""
    session = new_session()
    ways = {"throw": throw, "play": play, "computer": Session.let_computer_move, "continue": Session.move_on}
    while session.awaits != "over":
        ways[session.awaits](session)
    return read_save(write_save(session.save))


def without(key, save):
    record = json.loads(write_save(save))
    del record["table"][key]
    return read_save(json.dumps(record))


@pytest.mark.parametrize("helped", [with_hint, Session.let_computer_move])
@pytest.mark.parametrize("is_throw_own", [True, False])
def test_helped_moves_are_left_out_of_the_error_rate_and_the_leaks(helped, is_throw_own):
    save = played(by_hand, helped) if is_throw_own else played(helped, by_hand)
    made = [each for each in Study(save).decisions if each.seat == 0]
    costs = [each.point_cost for each in made if (each.view.starter is None) == is_throw_own]
    assert 0 < len(costs) < len(made)
    assert error_rate(save) == pytest.approx(fmean(costs))
    assert sum(grade_game(Study(save)).areas.values()) == pytest.approx(sum(costs))
    assert summarise(save).is_own


UNRATED = {
    "all handed over": lambda: played(Session.let_computer_move, Session.let_computer_move),
    "all hinted": lambda: played(with_hint, with_hint),
    "an older record with a hand-over": lambda: without("handedOver", played(Session.let_computer_move, by_hand)),
    "an older record with a hint": lambda: without("hinted", played(with_hint, by_hand)),
    "coached": lambda: read_save(write_save(played(by_hand, by_hand)).replace('"marks":[]', '"marks":["coached"]')),
}


@pytest.mark.parametrize("name", UNRATED)
def test_a_game_with_no_known_choice_of_the_players_has_no_rating_leak_or_milestone(name, capsys, tmp_path):
    (file := tmp_path / "game.json").write_text(write_save(save := UNRATED[name]()))
    main(["review", str(file), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (report["rating"], report["error_rate"]) == (None, None)
    assert grade_game(Study(save)) == ((0, 0, 0), {}, {}, [], {})
    assert not summarise(save).is_own


def test_a_new_hint_does_not_make_an_older_record_look_complete():
    first = new_session()
    with_hint(first)
    resumed = Session(without("hinted", first.save))
    while resumed.awaits == "computer":
        resumed.let_computer_move()
    with_hint(resumed)
    assert error_rate(write_save(resumed.save)) is None


@pytest.mark.parametrize("helped", [with_hint, Session.let_computer_move])
def test_taking_a_move_back_does_not_undo_the_help(helped):
    helped(session := new_session())
    by_hand(session := take_back(session))
    assert error_rate(write_save(session.save)) is None


def test_a_later_copy_of_a_game_gains_the_hints_of_an_earlier_one():
    earlier, later = new_session(), new_session()
    earlier.note_hint()
    by_hand(later)
    merged = Copy(write_save(later.save)).changed("own", Copy(write_save(earlier.save)))
    assert error_rate(write_save(later.save)) is not None
    assert error_rate(merged.text) is None


def test_review_takes_the_game_that_was_played_last(capsys, tmp_path):
    game = play_out(staged("7C 7D 8H 8S", "KC KD 9H 9S", starter="6C", dealer=1, start=[108, 70]))
    times = {
        "january": "2026-01-05T10:00:00Z",
        "last": "2026-06-01T10:00:00Z",
        "east": "2026-06-01T18:00+09:00",
        "": "",
    }
    games = [json.loads(as_save(game, id=name, began=began)) for name, began in times.items()]
    (file := tmp_path / "all.json").write_text(json.dumps({"format": "cribbage-archive", "version": 1, "games": games}))
    main(["review", str(file), "--json"])
    assert json.loads(capsys.readouterr().out)["id"] == "last"
