"""Records of short games, and export files that hold them."""

import json
from functools import cache

from staging import as_save, staged

from cribbage.engine.game import Game
from cribbage.engine.match import FORMATS
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.table.save import Player, Save, read_save, write_save
from cribbage.table.session import Session
from cribbage.table.setup import next_game


def played_out(text):
    """The record at each step from here to the end, with the computer making every move."""
    session, saves = Session(read_save(text)), [text]
    while session.awaits != "over":
        session.move_on() if session.awaits == "continue" else session.let_computer_move()
        saves.append(write_save(session.save))
    return saves


@cache
def game(seed, game_id="g", match="single", began="2026-01-01"):
    """The record at each step of a short game."""
    players, opening = (Player(), Player(level="easy")), Game(Rules(VARIANTS["five-card"], 61), 1, (40, 40))
    return played_out(write_save(Session(Save(opening, players, seed, game_id, began, match=FORMATS[match])).save))


def other_choice(text):
    """From the first throw of game "a": a copy in which the player threw other cards than the computer would."""
    session, thrown = Session(read_save(text)), json.loads(game("a")[-1])["deals"][0]["discards"][0]
    while session.awaits == "computer":
        session.let_computer_move()
    session.choose("throw", [card for card in session.game.view(0).hand if card not in thrown][:2])
    return write_save(session.save)


def next_in_match(text, game_id, began):
    save = next_game(read_save(text))
    save.id, save.began = game_id, began
    return write_save(Session(save).save)


def ending(own, other, level="normal", **table):
    """A game that heels ends at once, for whichever seat is on 119."""
    hands = "5C 5D JH KS", "2C 4D 8H QS"
    return as_save(staged(*hands, starter="JD", dealer=int(other == 119), start=[own, other]), level, **table)


def archive(games=(), current=None, **more):
    records = {"games": [json.loads(save) for save in games], "current": current and json.loads(current)}
    return json.dumps({"format": "cribbage-archive", "version": 1} | records | more)
