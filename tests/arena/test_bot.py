"""The bot protocol."""

import json
import subprocess
import sys

import pytest
from ai_positions import views_of
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage.ai.levels import LEVELS, choose_play, choose_throw
from cribbage.arena import bot
from cribbage.engine.cards import DECK

DISCARD = {"op": "discard", "hand": ["5H", "5C", "JD", "2S", "8H", "KC"], "dealer": True, "me": 0, "opp": 0}
PEG = {
    **DISCARD,
    "op": "peg",
    "hand": ["5H", "5C", "JD"],
    "discards": ["2S", "8H"],
    "starter": "3D",
    "count": 23,
    "pile": ["4D", "KC", "9S"],
    "history": [["opp", "4D"], ["me", "KC"], ["opp", "9S"]],
}

EARLIER = {
    "dealer": False,
    "me": 0,
    "opp": 0,
    "hand": ["4D", "6S", "9C", "KH"],
    "discards": ["AC", "QD"],
    "opp_hand": ["5S", "7H", "8D", "TC"],
    "opp_discards": ["2C", "3H"],
    "starter": "JS",
    "plays": ["4D", "7H", "KH", "TC", "9C", "8D", "6S", "5S"],
}


def after(**changes):
    return {**DISCARD, "earlier": [EARLIER, EARLIER | changes]}


def ask(request, level="hard"):
    return json.loads(bot.answer(json.dumps(request).encode(), level, "seed"))


@pytest.mark.parametrize("level", LEVELS)
def test_the_bot_chooses_what_the_page_s_computer_would(level):
    views = views_of(bot.RULES, "pegs")
    assert any(view.gone for view in views)
    for view in views[-30:] if level == "hard" else views:
        reply = ask(bot.request_for(view, with_earlier=True), level)
        if view.starter:
            assert reply == {"card": choose_play(view, level, "seed")}
        else:
            assert reply == {"cards": list(choose_throw(view, level, "seed"))}


def test_the_bot_remembers_just_what_the_table_s_computer_does_and_only_if_it_is_told(monkeypatch):
    views, seen = [view for view in views_of(bot.RULES, "pegs") if view.seat == 0], []
    for name in ("choose_throw", "choose_play"):
        monkeypatch.setattr(bot, name, lambda view, *_: seen.append(view.earlier))
    for view in views:
        ask(bot.request_for(view, with_earlier=True))
    ask(bot.request_for(views[-1]))
    assert seen == [*(view.earlier for view in views), ()] and len(views[-1].earlier) > 5


def test_cards_may_be_spelt_as_people_type_them_and_unknown_keys_are_ignored():
    assert ask({**DISCARD, "hand": ["5♥", "5c", "jd", "2♠️", "8h", "ＫＣ"], "note": 1}) == ask(DISCARD)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ([], "a request must be an object"),
        ({**DISCARD, "op": "resign"}, "op must be one of discard, peg"),
        ({**DISCARD, "hand": ["5H"]}, "hand must be 6 cards, not 1"),
        ({**DISCARD, "hand": ["5H"] * 6}, "5H appears twice"),
        ({**DISCARD, "hand": ["1Z"] * 6}, '"1Z" is not a card'),
        ({**DISCARD, "me": 121}, "me must be a whole number from 0 to 120"),
        ({**DISCARD, "dealer": 1}, "dealer must be true or false"),
        ({**PEG, "starter": None}, "starter is missing"),
        ({**PEG, "starter": "9S"}, "9S appears twice"),
        ({**PEG, "hand": []}, "must be 4 cards, not 1"),
        ({**PEG, "hand": ["TH", "TC", "JD"]}, "hand has no card that can be played"),
        ({**PEG, "count": 22}, "count is 23"),
        ({**PEG, "pile": []}, "pile is [4D KC 9S]"),
        ({**PEG, "dealer": False}, "opp playing 4D out of turn"),
        ({**PEG, "history": PEG["history"][:2]}, "it is opp's turn"),
        ({**PEG, "history": [*PEG["history"], ["me", "go"]]}, "a go that the rules don't call for"),
        ({**PEG, "history": [["you", "4D"]]}, "history entry 1: the player must be one of me, opp"),
        ({**PEG, "history": [["opp", "go"]] * 17}, "more than 16 entries"),
        ({**PEG, "history": [["me", "KC"], *(["opp", rank + "D"] for rank in "A2456")]}, "opp playing 5 cards"),
        ({**DISCARD, "earlier": {}}, "earlier must be a list"),
        ({**DISCARD, "earlier": [EARLIER] * 101}, "earlier has more than 100 deals"),
        ({**DISCARD, "earlier": [7]}, "earlier deal 1: it must be an object"),
        (after(starter=None), "earlier deal 2: starter is missing"),
        (after(opp=121), "opp must be a whole number from 0 to 120"),
        (after(opp_hand=["5S"]), "opp_hand must be 4 cards, not 1"),
        (after(opp_discards=["2C", "4D"]), "4D appears twice"),
        (after(starter="2C"), "2C appears twice"),
        (after(dealer=True), "plays has 4D at a turn of opp, who doesn't hold it"),
        (after(plays=EARLIER["plays"][:7]), "plays stops before the end of the play"),
        (after(plays=[*EARLIER["plays"], "AC"]), "plays has AC after the end of the play"),
    ],
)
def test_a_bad_request_is_told_its_cause(request_, cause):
    assert cause in ask(request_)["error"]


WORDS = st.sampled_from([*DECK, "go", "me", "opp", "peg", "discard"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 130) | st.floats() | st.text(max_size=3) | WORDS,
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=8,
)
HISTORIES = st.lists(st.tuples(st.sampled_from(["me", "opp"]), st.sampled_from([*DECK[:30], "KC", "go"])), max_size=9)
CHANGES = (
    st.dictionaries(st.sampled_from(list(PEG)), VALUES, max_size=2)
    | st.fixed_dictionaries({"history": HISTORIES})
    | st.dictionaries(st.sampled_from(list(EARLIER)), VALUES, max_size=1).map(
        lambda each: {"earlier": [EARLIER | each]}
    )
)


@settings(max_examples=200)
@given(st.sampled_from([DISCARD, PEG]), CHANGES)
def test_a_mangled_request_gets_a_legal_move_or_an_error(good, changes):
    request = {**good, **changes}
    ((key, value),) = ask(request).items()
    assert key == "error" or set(value if key == "cards" else [value]) <= set(request["hand"])


@given(st.binary(max_size=40))
def test_any_bytes_get_one_line_of_error(line):
    reply = bot.answer(line, "hard", "")
    assert list(json.loads(reply)) == ["error"] and reply.isascii() and "\n" not in reply


def test_the_command_answers_line_for_line_and_goes_on_after_bad_ones():
    bad = [b"", b"{", b"\xff\xfe\xfd", b"[" * 5000, b"9" * 9000, b'"' + b"x" * 300_000 + b'"', b'{"op": NaN}']
    lines = [*bad, json.dumps(DISCARD).encode() + b"\r", json.dumps(PEG).encode()]
    command = [sys.executable, "-m", "cribbage", "bot", "--level", "hard"]
    done = subprocess.run(command, input=b"\n".join(lines), capture_output=True, check=True)
    *errors, throw, play = map(json.loads, done.stdout.splitlines())
    assert [list(reply) for reply in errors] == [["error"]] * len(bad)
    assert (throw, play["card"][0], done.stderr) == ({"cards": ["2S", "8H"]}, "5", b"")
