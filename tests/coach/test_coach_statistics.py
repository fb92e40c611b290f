import pytest
from coached_games import bare, coach, random_game
from staging import as_save, play_out, staged

from cribbage.coach import drills, notes, progress
from cribbage.engine.rules import VARIANTS, Rules

HANDS = "5C 5D JH KS", "2C 4D 8H QS"


def ending(own, other, level="normal", **table):
    """A game that heels ends at once, for whichever seat is on 119."""
    game = staged(*HANDS, starter="JD", dealer=int(other == 119), start=[own, other])
    return as_save(game, level, **table)


def stored(*saves):
    return [{"number": number, "id": f"g{number}", "save": save} for number, save in enumerate(saves, 1)]


def figures(*saves, **wanted):
    return coach("statistics", totals=coach("fold", games=stored(*saves))["totals"], **wanted)


def subset(found, **expected):
    return {key: found[key] for key in expected} == expected


HISTORY = (
    ending(119, 100),
    ending(119, 90, "easy"),
    ending(119, 60, marks=["hint"]),
    ending(91, 119),
    ending(60, 119, "hard"),
)


def test_wins_skunks_and_streaks_by_level():
    assert subset(figures(*HISTORY), games=5, wins=3, losses=2, rate=0.6, marked=1, streak=-2, mostWins=3, mostLosses=2)
    assert subset(figures(*HISTORY), skunks=2, doubleSkunks=1, skunked=1, doubleSkunked=1)
    assert subset(figures(*HISTORY, opponent="normal"), games=3, wins=2, streak=-1, mostWins=2)
    assert subset(figures(*HISTORY, opponent="normal", unmarked=True), games=2, wins=1, marked=0, skunks=0)
    by_level = [(row["opponent"], row["wins"], row["games"]) for row in figures(*HISTORY)["byOpponent"]]
    assert by_level == [("easy", 1, 1), ("normal", 2, 3), ("hard", 0, 1)]


def test_means_cover_only_what_the_game_lasted_long_enough_to_count():
    # The pone pegs 4 (a run and a go) and the dealer 1; the hands are 10 and 2; the crib wins.
    game = staged(*HANDS, starter="9S", crib="7C 7D 8C 8D", start=[50, 110], plays="KS QS JH 8H 5C 4D 5D 2C")
    found = figures(as_save(game), ending(119, 100))
    means = {(row["part"], row["role"]): (row["own"], row["other"]) for row in found["means"]}
    assert means == {
        ("hand", "dealer"): (None, 2),
        ("hand", "pone"): (10, None),
        ("crib", "dealer"): (None, 24),
        ("pegging", "dealer"): (None, 1),
        ("pegging", "pone"): (4, None),
    }
    assert found["best"] == {"points": 10, "cards": ["5C", "5D", "JH", "KS"], "starter": "9S"}


def test_totals_are_the_same_in_any_batches_and_count_no_game_twice():
    games, totals = stored(*HISTORY), None
    for batch in (games[:2], games[1:4], [], games):
        totals = coach("fold", totals=totals, games=batch)["totals"]
    assert totals == coach("fold", games=games)["totals"]
    assert totals["reached"] == {"number": 5, "id": "g5", "count": 5}


def test_the_totals_do_not_grow_with_the_history():
    few, many = (len(coach("fold", games=stored(*HISTORY * times))["totals"]["text"]) for times in (1, 40))
    assert many < 1.1 * few


def test_a_game_that_cannot_be_read_is_skipped_and_counted():
    saves = HISTORY[0][:-9], as_save(staged(*HANDS)), HISTORY[0]
    assert subset(figures(*saves), games=1, skipped=2)
    assert [line and line["result"] for line in coach("list", games=stored(*saves))] == [None, "unfinished", "won"]
    assert coach("grade", game=stored(*saves)[0])["progress"]["reached"]["number"] == 1


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_each_variant_and_games_between_people_are_kept_apart(variant):
    game = random_game(Rules(variant, variant.targets[-1], "all", muggins=True), 5)
    saves = HISTORY[0], as_save(game, "easy"), as_save(game, "easy", people=2), bare(game)
    assert subset(figures(*saves), variant=variant.name, opponent="people", games=2)
    found = figures(*saves, variant=variant.name, opponent="easy")
    assert subset(found, games=1, wins=int(game.winner == 0), unit="win" if variant.name == "six-card" else "points")
    assert all(row["own"] is not None and row["other"] is not None for row in found["means"])


def test_a_damaged_or_older_note_is_refused(monkeypatch):
    totals = coach("fold", games=stored(*HISTORY))["totals"]
    moved = totals | {"reached": {"number": 9, "id": "g9", "count": 9}}
    for note in (totals | {"text": totals["text"].replace('"wins":3', '"wins":4')}, moved, {}, 7):
        assert subset(coach("statistics", totals=note)["error"], kind="stale-note", note="totals")
    monkeypatch.setattr(notes, "VERSION", notes.VERSION + 1)
    assert coach("fold", totals=totals, games=[])["error"]["kind"] == "stale-note"


def careless_game():
    """The player throws two fives to the other's crib, and counts their hand short."""
    game = staged("2C 4D 8H QS", "AC 3D 7H KS", starter="9S", crib="5C 5D TC TD", start=[108, 108], counting="show")
    play_out(game)
    for claim in (0, 0, 20):
        game.claim(claim)
    return as_save(game, marks=["seed"])


def test_the_cost_of_a_game_is_that_of_the_players_decisions_in_its_review():
    save, note = careless_game(), None
    for game in stored(save, HISTORY[0], save):
        note = coach("grade", progress=note, game=game)["progress"]
    first, second, third = coach("statistics", progress=note)["costs"]["games"]
    own = [decision["cost"] for decision in coach("review", save=save)["decisions"] if decision["seat"] == 0]
    assert first["cost"] == third["cost"] == pytest.approx(sum(own), abs=1e-4)
    assert third["trend"] == pytest.approx((2 * first["cost"] + second["cost"]) / 3)
    assert len(coach("statistics", progress=note, unmarked=True)["costs"]["games"]) == 1


def test_only_the_latest_grades_are_kept(monkeypatch):
    monkeypatch.setattr(progress, "KEPT_GAMES", 2)
    note = None
    for game in stored(*(ending(119, 0, began=f"day {day}") for day in range(3))):
        note = coach("grade", progress=note, game=game)["progress"]
    assert [game["began"] for game in coach("statistics", progress=note)["costs"]["games"]] == ["day 1", "day 2"]


def test_the_drills_bring_back_a_games_mistakes_once():
    note = coach("grade", game=stored(careless_game())[0])["progress"]
    throw = coach("drill", drill="throw", progress=note)
    assert (throw["source"], throw["question"]["scores"]) == ("game", [108, 108])
    assert throw["question"]["hand"] == ["2C", "4D", "5C", "5D", "8H", "QS"]
    count = coach("drill", drill="count", progress=note, practice=throw["practice"])
    assert (count["source"], count["question"]["hand"]) == ("game", ["2C", "4D", "8H", "QS"])
    assert count["tally"]["waiting"] == 1


def test_a_wrong_answer_comes_back_until_it_is_answered_rightly_twice():
    practice, asked = None, []
    for turn in range(30):
        drill = coach("drill", drill="count", practice=practice, seed="drill")
        worth = coach("mark", position=drill["position"], answer=0)["total"]
        answer = coach("answer", position=drill["position"], answer=worth + (turn == 0), practice=drill["practice"])
        practice = answer["practice"]
        asked.append(drill["position"])
    assert [turn for turn, position in enumerate(asked) if position == asked[0]] == [0, 3, 12]
    assert answer["tally"] == {"asked": 30, "right": 29, "waiting": 0}


def test_a_backlog_of_mistakes_is_bounded_and_mixed_with_fresh_hands():
    practice, sources = drills.no_practice(), []
    drills.take_mistakes(practice, [{"number": n, "position": {"kind": "throw", "n": n}} for n in range(1, 99)])
    assert drills.tally(practice, "throw")["waiting"] == drills.MOST_WAITING
    for _ in range(6):
        position, source = drills.next_position(practice, "throw", "seed")
        drills.note_answer(practice, position, right=True)
        sources.append(source)
    assert sources == ["game", "game", "fresh"] * 2


@pytest.mark.parametrize("answer", ["", "30", "-1", "two", "9" * 5000])
def test_an_answer_that_is_no_count_is_asked_for_again(answer):
    position = coach("drill", drill="count")["position"]
    assert coach("answer", position=position, answer=answer)["error"]["kind"] == "bad-claim"
