"""Wherever the coach gives a figure or explains one, it is against the opponent who was there."""

import inspect
import json
from urllib.parse import urlencode

import pytest
from device import Device
from staging import as_save
from test_coach import at_table

import cribbage
from cribbage.ai import analysis
from cribbage.analysis import play_on
from cribbage.cli.main import main
from cribbage.coach import advice
from cribbage.coach.game_grades import grade_game
from cribbage.coach.ideas import pegging, playouts
from cribbage.coach.positions import read_position
from cribbage.coach.study import Study
from cribbage.engine.fields import Fields
from cribbage.table.save import Player, Save, read_save, write_save

PEGGING = "dealer 0-0 hand 7C 8D 9H 9S threw 2C KD starter 6H played 9D"
ASKED_THROUGH = {
    advice: ["evaluate"],
    analysis: ["likely_holdings", "rank_chances", "replies", "starter_effects"],
    pegging: ["rank_chances", "replies"],
    playouts: ["likely_holdings"],
    play_on: ["likely_holdings"],
}


@pytest.fixture
def asked(monkeypatch):
    """The opponent, and the number of earlier deals, of each question that is put to the evaluator."""
    questions = set()

    def noting(function):
        def noted(view, *args, **options):
            given = inspect.signature(function).bind(view, *args, **options).arguments
            questions.add((given.get("against"), len(view.earlier)))
            return function(view, *args, **options)

        return noted

    for module, names in ASKED_THROUGH.items():
        for name in names:
            monkeypatch.setattr(module, name, noting(getattr(module, name)))
    return questions


def careless(until):
    """A short game in which both seats always take the first choice."""
    game = cribbage.new_game("six-card", seed="against", start=(95, 95))
    while not until(game):
        game.push(game.legal_moves()[0])
    return game


def in_second_deal(game):
    return game.whole_position.deal == 2 and game.turn.kind == "play" and game.turn.seat == 0


def finished(game):
    return game.is_over


@pytest.mark.parametrize(
    ("level", "said"), [("easy", "against Puddle (Easy)."), (None, "judged by their play in this game's earlier deals")]
)
def test_a_hint_and_the_board_that_it_opens_are_against_the_other_seat(asked, level, said):
    save = json.loads(as_save(careless(in_second_deal), read=3))
    save["table"]["players"][1] = {"level": level}
    tab = at_table(json.dumps(save))
    tab = (tab if level else tab.press("Show my cards")).press("Hint")
    assert said in tab.text("[data-coach=against]")
    tab.press("[data-open=analysis-as-hint]").press("[data-analysis=make]").press("[data-step=first]")
    assert said in tab.text("[data-coach=against]") and not tab.all("[name=against]")
    assert asked == {(level, 1)}


def test_a_review_its_board_and_another_try_are_against_the_level_that_was_played(asked):
    device = Device()
    device.rows.append({"number": 1, "id": "staged", "save": as_save(careless(finished), level="hard")})
    tab = device.open("#/review?game=staged")
    tab.press(tab.all("[data-coach=retry]")[0]).press("Show the answer")
    assert "(Hard)" in tab.text("[data-coach=against]")
    assert "(Hard)" in tab.press("[data-open=analysis]").text("#fold-against summary")
    assert "(Hard)" in device.open("#/review?game=staged&at=0").text("[data-coach=against]")
    assert {against for against, _ in asked} == {"hard"}


@pytest.mark.parametrize(
    ("levels", "against"),
    [((None, "easy"), ["easy", None]), ((None, None), [None, None]), (("hard", "normal"), [None, "hard"])],
)
def test_each_seat_is_judged_against_the_other_but_hard_as_it_chose(levels, against):
    save = Save(careless(finished), tuple(Player(level=level) for level in levels))
    assert {(made.seat, made.against) for made in Study(save, 0).decisions} == set(enumerate(against))


def test_hards_own_choices_cost_nothing_whoever_it_played_for():
    game, hard = cribbage.new_game("six-card", seed="hard", start=(85, 85)), cribbage.Computer("hard")
    while not game.is_over:
        game.push(hard(game.position()))
    save = Save(game, (Player(), Player(level="hard")), handed_over=set(range(len(game.events))))
    decisions = Study(save, 1).decisions
    assert {(made.seat, made.against, made.cost) for made in decisions} == {(0, None, 0), (1, None, 0)}
    assert decisions[-1].view.earlier


def test_the_reviews_board_judges_a_move_that_was_handed_over_as_the_list_does():
    game, device = careless(finished), Device()
    first, *_, last = (made for made in Study(read_save(as_save(game)), 0).decisions if made.seat == 0)
    for name, made in ("first", first), ("last", last):
        save = read_save(as_save(game, level="easy"))
        save.handed_over.add(made.public_at)
        device.rows.append({"number": len(device.rows) + 1, "id": name, "save": write_save(save)})
    for made, handed_over, own in (first, "first", "last"), (last, "last", "first"):
        assert "(Easy)" not in device.open(f"#/review?game={handed_over}&at={made.at}").text("[data-coach=against]")
        assert "(Easy)" in device.open(f"#/review?game={own}&at={made.at}").text("[data-coach=against]")


@pytest.mark.parametrize("level", ["easy", None])
def test_a_stored_mistake_keeps_its_opponent_and_so_its_figures(level):
    save = read_save(as_save(careless(finished)))
    save.players = (Player(), Player(level=level, remote=not level))
    study = Study(save)
    mistakes, made = grade_game(study).mistakes, {each.at: each for each in study.decisions}
    assert {mistake.position["kind"] for mistake in mistakes if made[mistake.at].view.earlier} == {"throw", "play"}
    for mistake in mistakes:
        position = read_position(Fields(json.loads(json.dumps(mistake.position)), "a position"))
        assert (position.against, position.view.earlier) == (level, () if level else made[mistake.at].view.earlier)
        assert position.advice().options == made[mistake.at].evaluate().options


def test_analyse_keeps_the_chosen_opponent_through_its_pages_a_reload_and_a_link(asked):
    tab = Device().open("?" + urlencode({"position": PEGGING}))
    assert (tab.text("#fold-against summary"), asked) == ("Opponent: Unknown person", {(None, 0)})
    asked.clear()
    tab.fill("[name=against]", "easy").press("[data-analysis=make]").reload().press("[data-step=previous]")
    tab.press("Change cards").reload().press("[data-analysis=analyse]").press("Link")
    link = tab.find("[data-port][data-text]")["data-text"]
    tab = Device().open(link[link.index("?") :] + ".")
    assert tab.text("#fold-against summary") == "Opponent: Puddle (Easy)"
    tab.press("Play from here").press("[data-level=hard]")
    assert asked == {("easy", 0)}


def test_an_opponent_is_offered_only_where_it_matters_and_an_unknown_name_is_a_person():
    tab = Device().open("#/analyse?against=expert&hand=4C+5H+7D+8S+8H+KC")
    assert tab.text("[data-coach=against]") == "The figures are against an unknown person."
    assert "against=hard" in tab.fill("[name=against]", "hard").fragment
    assert "(Hard)" in tab.text("[data-coach=against]")
    assert not Device().open("#/analyse?rules=three-player-121&hand=4C+5H+7D+8S+8H").all("[name=against]")


def test_the_library_and_the_commands_take_an_opponent(asked):
    assert cribbage.analyse(PEGGING, against="easy")[-1].reason
    main(["analyse", PEGGING, "--against", "easy"])
    main(["discard", "4C 5H 7D 8S 8H KC", "--dealer", "--against", "easy"])
    cribbage.analyse(careless(in_second_deal).position())
    assert asked == {("easy", 0), (None, 1)}
    with pytest.raises(cribbage.CribbageError, match=r'against must be one of easy, .*, hard, not "club"'):
        cribbage.analyse(PEGGING, against="club")
