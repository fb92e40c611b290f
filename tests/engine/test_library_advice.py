"""What the library shares with the page: a choice's parts and reason, reviews, matches and a notebook's views."""

import json
import pickle
import subprocess
import sys
from dataclasses import asdict, fields, is_dataclass

import pytest
from bs4 import BeautifulSoup

import cribbage
from cribbage.arena import result as results
from cribbage.cli.main import main


def played(variant="six-card", **options):
    game = cribbage.new_game(variant, seed="library", start=[100] * cribbage.Rules(variant).variant.sides, **options)
    while not game.is_over:
        game.push(game.legal_moves()[0])
    return game


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts_in(each)
    elif isinstance(value, cribbage.Position):
        yield from texts_in([*vars(value).values(), value.unseen, value.legal_moves()])
    elif is_dataclass(value):
        yield from texts_in([getattr(value, field.name) for field in fields(value)])


def test_every_card_that_is_returned_is_a_card_even_after_pickling():
    game = cribbage.from_record(played().to_record())
    positions = [cribbage.Position.parse(text) for text in ("pone 2-3-4-6-X-8", "pone 5 6 7 starter J played 4 9")]
    choices = [choice for position in positions for choice in cribbage.analyse(position)]
    score = cribbage.score("5 5 5 j", "5")
    values = [cribbage.DECK, cribbage.parse_cards("5h 10d"), score, score.combinations, game.moves, game.events]
    values += [positions, choices, [choice.reason for choice in choices], cribbage.review(game).decisions]
    for each in (values, pickle.loads(pickle.dumps(values))):
        cards = [text for text in texts_in(each) if text in (*cribbage.DECK, cribbage.UNKNOWN)]
        assert {type(card) for card in cards} == {cribbage.Card}
    card = cribbage.DECK[0]
    assert (card, card.rank, card.suit, card.value) == ("AC", "A", "C", 1)


def test_a_choice_has_the_parts_and_the_reason_that_the_command_gives(capsys):
    choices = cribbage.analyse("pone 2-3-4-6-7-8")
    main(["analyse", "--json", "pone 2-3-4-6-7-8"])
    for choice, printed in zip(pickle.loads(pickle.dumps(choices)), json.loads(capsys.readouterr().out), strict=True):
        assert choice.hand + choice.crib + choice.pegging == pytest.approx(choice.net)
        assert choice.crib < 0
        assert choice.cost == pytest.approx(max(0, choices[0].win - choice.win))
        assert (choice.grade, str(choice.reason)) == (printed["grade"], printed["reason"]["text"])
    assert (choices[0].grade, choices[-1].grade) == ("best", "costly")


def test_a_card_has_only_its_pegging():
    best = cribbage.analyse("pone 119-119 hand 7H 2C 10S threw 9C 9D starter KD played 3D 5H")[0]
    assert (best.hand, best.crib, best.pegging, best.reason.kind) == (None, None, best.net, "play-wins")


@pytest.mark.parametrize("variant", ["six-card", "three-player"])
def test_a_review_has_the_figures_that_the_command_gives(variant, tmp_path, capsys):
    game = played(variant, counting="show", muggins=True, target=121)
    review = pickle.loads(pickle.dumps(cribbage.review(game, seat=1)))
    (tmp_path / "game.json").write_text(game.to_record())
    main(["review", "--json", "--seat", "1", str(tmp_path / "game.json")])
    printed = json.loads(capsys.readouterr().out)
    assert review == cribbage.review(game.to_record(), 1)
    assert (review.error_rate, review.rating) == (printed["error_rate"], printed["rating"])
    assert json.loads(json.dumps(asdict(review.split))) == printed["split"]
    assert [made.cost for made in review.decisions] == [
        made["cost"] for made in printed["decisions"] if made["seat"] == 1
    ]
    assert {"throw", "play", "claim"} <= {made.kind for made in review.decisions}
    for made in review.decisions:
        assert made.position.turn == cribbage.Turn(made.kind, 1) or made.kind == "throw"
        assert made.move in made.position.legal_moves()
        assert made.best in made.position.legal_moves()
        assert cribbage.UNKNOWN in made.position.crib + made.position.discards[0]


@pytest.mark.parametrize(("game", "seat"), [(None, 0), ("{}", 0), (cribbage.new_game(), 2), (cribbage.new_game(), "0")])
def test_a_review_refuses_what_is_no_game_or_no_seat(game, seat):
    with pytest.raises(cribbage.CribbageError):
        cribbage.review(game, seat)


def test_a_game_without_choices_has_a_review_without_a_rating():
    review = cribbage.review(cribbage.new_game(seed=1))
    assert (review.result, review.rating, review.decisions) == ("unfinished", None, [])
    assert "resigned" not in review._repr_html_()


def test_a_match_keeps_its_records_and_measures_luck_only_when_asked(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(results, "luck_of", None)
        result = cribbage.play_match(lambda position: position.legal_moves()[0], "easy", 6, start=(105, 98))
    result = pickle.loads(pickle.dumps(result))
    games = [cribbage.from_record(record) for record in result.records]
    assert [game.start for game in games] == [(105, 98)] * 6
    assert sum(game.winner == number % 2 for number, game in enumerate(games)) / 6 == result.wins.mean
    assert result.adjusted_wins.mean == pytest.approx(result.wins.mean - result.luck.mean)
    assert result.luck.margin > 0


@pytest.mark.parametrize("start", [(1, 2, 3), (121, 0), "12", 1.5, {0: 1}])
def test_a_match_refuses_a_wrong_start(start):
    with pytest.raises(cribbage.CribbageError):
        cribbage.play_match("easy", "easy", 2, start=start)


def test_a_notebook_shows_only_the_cards_of_a_position_that_its_seat_knows():
    game = cribbage.new_game(seed="demo")
    for position, cards in ((game.position(), game.position().hand), (game.whole_position, None)):
        shown = [chip["data-face"] for chip in BeautifulSoup(position._repr_html_(), "html.parser").select(".chip")]
        assert shown == list(cards or sum(position.hands, ()))


def test_a_notebook_shows_a_review_with_its_graph_and_without_scripts():
    review = cribbage.review(played())
    page = BeautifulSoup(pickle.loads(pickle.dumps(review))._repr_html_(), "html.parser")
    assert page.select("style")
    assert page.select("svg .chart-line")
    assert str(review.rating) in page.text
    assert not page.select("script, [data-press], [href]")


def test_counting_and_playing_load_neither_the_evaluator_nor_the_page():
    code = "import sys, cribbage; cribbage.score('5 5 5 J', '5'); cribbage.new_game(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[1] for name in loaded if name.startswith("cribbage.")} == {"engine", "library"}
