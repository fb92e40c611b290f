"""Two devices' copies of one night are merged without losing a result."""

from datetime import date

from cribbage.club.night import NIGHT, merge_night, new_night

START = new_night(["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], date(2026, 3, 14), "2026", "seed")


def played(night, rounds, now):
    for game in night.games:
        if game.round in rounds:
            night = night.with_result(game, game.dealer, 100, now)
    return night


def results(night):
    return {
        (game.round, night.names[game.winner], night.names[game.opponent_of(game.winner)])
        for game in night.games
        if game.is_played
    }


def test_results_stay_when_each_device_has_seated_another_latecomer():
    shared = played(START, (1, 2), 1)
    one, other = played(shared.joined_by("Gus", 3), (3, 4), 5), shared.joined_by("Hal", 3)
    earlier, later = NIGHT.write(one, 5), NIGHT.write(other, 9)
    merged = merge_night(later, earlier)
    night = NIGHT.read(merged)
    assert "Gus" in {name for _, *names in results(one) for name in names}
    assert (results(night), night.names[-2:]) == (results(one), ("Hal", "Gus"))
    for games in night.rounds.values():
        seated = [player for game in games for player in (game.dealer, game.pone)]
        assert len(set(seated)) == len(seated)
    assert merge_night(merged, earlier) == merge_night(earlier, later) == merged


def test_a_corrected_name_is_not_taken_for_another_player():
    renamed = NIGHT.write(START.renamed(0, "Anne"), 9)
    night = NIGHT.read(merge_night(renamed, NIGHT.write(played(START, (1,), 5), 1)))
    assert (night.names, len(results(night))) == (START.renamed(0, "Anne").names, 3)
