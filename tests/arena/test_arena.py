"""Duplicate matches and their figures."""

import json
import shlex
import sys
from math import hypot
from pathlib import Path
from statistics import correlation

import pytest

import cribbage
from cribbage.arena import players as arena_players
from cribbage.arena.luck import luck_of
from cribbage.arena.match import play_game
from cribbage.arena.result import ratio
from cribbage.cli.main import main
from cribbage.engine.moves import Play, Throw
from cribbage.engine.rules import VARIANTS, Rules
from tests.benchmarks import strength


def arena(capsys, *words):
    main(["arena", "--json", "--jobs=1", *words])
    result = json.loads(capsys.readouterr().out)
    assert all(0 < timing["mean"] <= timing["p99"] for timing in result.pop("milliseconds"))
    return result


def script(code):
    return shlex.join([sys.executable, "-c", code])


@pytest.mark.parametrize("options", [[], ["--earlier"], ["--earlier", "--by-deal"]])
def test_a_command_is_sent_the_earlier_deals_only_when_that_is_asked_for(capsys, tmp_path, options):
    log = tmp_path / "requests"
    code = (
        "import sys; from cribbage.arena.bot import answer\n"
        f"for line in sys.stdin: open({str(log)!r}, 'a').write(line);"
        "print(answer(line.encode(), 'easy', ''), flush=True)"
    )
    arena(capsys, "easy", script(code), "--games=4", "--start=80", *options)
    requests = [json.loads(line) for line in log.read_text().splitlines()]
    assert {"earlier" in request for request in requests} == {bool(options)}
    assert not options or {0, 1, 2} <= {len(request["earlier"]) for request in requests}


def test_an_interval_is_the_usual_one_for_a_mean():
    estimate = ratio([0, 2] * 50, [2] * 100)
    assert (estimate.mean, estimate.margin) == pytest.approx((0.5, 1.96 * 0.50252 / 10), abs=1e-5)


@pytest.mark.parametrize("variant", VARIANTS)
def test_duplicate_deals_leave_no_luck_between_equals(capsys, variant):
    start = str(VARIANTS[variant].usual_target - 20)
    result = arena(capsys, "normal", "normal", "--variant", variant, "--games=5", "--start", start)
    assert result["games"] == 6
    assert result["wins"] == pytest.approx({"mean": result["even"], "margin": 0})
    assert all(lead == {"mean": 0, "margin": 0} for lead in result["points"].values())


def test_hard_outscores_easy_by_more_than_the_interval(capsys):
    points = arena(capsys, "hard", "easy", "--games=16", "--target=61", "--by-deal")["points"]
    assert points["all"]["mean"] > points["all"]["margin"] > 0
    assert points["all"]["mean"] == pytest.approx(sum(points[stage]["mean"] for stage in ("play", "hand", "crib")))


def test_a_bot_command_on_two_cores_gets_the_result_of_its_level_on_one(capsys):
    command = shlex.join([sys.executable, "-m", "cribbage", "bot", "--level", "hard"])
    words = ("easy", "--games=4", "--start=105")
    assert arena(capsys, command, *words, "--jobs=2") == arena(capsys, "hard", *words)


def test_the_report_has_intervals_and_stages_and_the_progress_stays_apart(capsys):
    main(["arena", "normal", "easy", "--games=4", "--start=110", "--jobs=1"])
    out, err = capsys.readouterr()
    assert out.startswith("normal v easy, six-card to 121: 4 games, wins ") and out.count("±") == 7
    assert "2/2" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["hrad"], '"hrad": it is no level (easy, casual, normal, strong, hard) and won\'t run'),
        (["hrad", "--jobs=2"], "it is no level"),
        ([""], "it is no level"),
        (["'bot"], "No closing quotation"),
        (["bot", "--variant=five-card"], "a bot plays only six-card to 121"),
        (["easy", "--variant=five-card", "--target=120"], "is played to 61, 91 or 121"),
        (["easy", "--games=0"], "--games must be a whole number from 1"),
        (["easy", "--start=121"], "--start must be a whole number from 0 to 120"),
        ([script("pass")], "it exited without a reply"),
        ([script("input(); print('hello')")], "not valid JSON"),
        ([script("""input(); print('{"error": "no"}')""")], "it replied with an error: no"),
        ([script("""input(); print('{"cards": ["5H", "5H"]}')""")], "5H appears twice"),
    ],
)
def test_a_bad_match_is_refused_in_one_line(capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["arena", "--games=4", "--jobs=1", "easy", *words])
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_bot_that_never_replies_is_given_up_on(capsys, monkeypatch):
    monkeypatch.setattr(arena_players, "PATIENCE", 0.1)
    with pytest.raises(SystemExit, match="2"):
        main(["arena", "--jobs=1", "easy", script("input(); input()")])
    assert "no reply in 0.1 seconds" in capsys.readouterr().err


def test_luck_averages_zero_and_explains_most_of_a_result():
    """Single games between unequal players, so that nothing cancels by symmetry."""

    def choose(game):
        view = game.view(game.turn.seat)
        cards = sorted(view.playable if view.starter else view.hand, reverse=view.seat == 0)
        game.push(Play(cards[0])) if view.starter else game.push(Throw(cards[:2]))

    games = [play_game(Rules(), f"luck {number}", 100, choose) for number in range(300)]
    luck = [luck_of(game, 0, "other deals").win for game in games]
    mean = ratio(luck, [1] * len(games))
    assert abs(mean.mean) < mean.margin
    assert correlation(luck, [game.winner == 0 for game in games]) > 0.3
    assert luck_of(games[0], 1, "other deals").win == pytest.approx(-luck[0])


def test_taking_out_luck_narrows_the_interval_around_the_same_result(capsys):
    result = arena(capsys, "strong", "normal", "--games=60", "--target=61", "--start=25")
    assert result["adjusted_wins"]["margin"] < result["wins"]["margin"]
    assert result["adjusted_wins"]["mean"] == pytest.approx(result["wins"]["mean"] - result["luck"]["mean"])


def test_from_a_score_that_one_deal_settles_a_match_by_deal_is_the_same_match(capsys):
    words = ("normal", "easy", "--games=40", "--start=120")
    by_deal, whole = arena(capsys, *words, "--by-deal"), arena(capsys, *words)
    assert whole["wins"]["margin"] > 0
    assert by_deal["wins"] == by_deal["adjusted_wins"] == pytest.approx(whole["wins"])
    assert by_deal["club_points"]["mean"] == pytest.approx(4 * (whole["wins"]["mean"] - 0.5))


def test_between_near_equals_a_match_by_deal_finds_the_same_lead_with_a_narrower_interval(capsys):
    words = ("strong", "normal", "--games=50", "--target=61")
    by_deal, whole = arena(capsys, *words, "--by-deal")["wins"], arena(capsys, *words)["wins"]
    assert by_deal["margin"] < whole["margin"]
    assert abs(by_deal["mean"] - whole["mean"]) < hypot(by_deal["margin"], whole["margin"])


def test_a_match_by_deal_is_refused_with_more_seats(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["arena", "easy", "easy", "--by-deal", "--variant=three-player"])
    assert "a match by deal is for two players, not for three-player" in capsys.readouterr().err


def test_with_more_seats_no_luck_is_measured(capsys):
    assert arena(capsys, "easy", "easy", "--variant=four-player", "--games=2", "--start=115")["adjusted_wins"] is None


def test_the_wins_of_each_set_without_luck_add_up_to_the_adjusted_wins():
    result = cribbage.play_match("easy", "casual", games=6, start=105)
    assert len(result.adjusted_by_set) == 3
    assert sum(result.adjusted_by_set) / 6 == pytest.approx(result.adjusted_wins.mean)


def test_the_strength_benchmark_plays_another_copy_of_the_package(capsys, tmp_path):
    strength.run([str(Path(cribbage.__file__).parents[1]), "--trial=113", "--games=1", "--jobs=1"])
    assert capsys.readouterr().out.startswith("From 113-113: 4 games, wins 50.0% ± 0.0")
    with pytest.raises(cribbage.CribbageError, match="holds no copy of the cribbage package"):
        strength.run([str(tmp_path)])
