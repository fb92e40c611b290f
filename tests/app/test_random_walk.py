"""A seeded walk over the whole application, pressing anything, with reloads, Back and second tabs.

`WALKS=200 pytest tests/app/test_random_walk.py` walks for longer.
"""

import json
import os
import random
import re

import pytest
from device import Device
from memory_relays import Network

from cribbage.app.local_store import parse_object
from cribbage.engine import events
from cribbage.table.save import read_save
from cribbage.table.session import Session

WALKS, STEPS = int(os.environ.get("WALKS", 8)), 260
TYPED = ["", "5", "7 8 8 9 K", "pone 2-3-4-6-7-8", "5H 5C JD QD 2S 9C", "<i>x</i>", "=1+1", "あ" * 40, "\0"]
TABLES = [
    {"game": "six-card-61"},
    {"game": "five-card", "passAndPlay": True, "firstName": "<i>Ann</i>"},
    {"game": "five-card", "counting": "all", "muggins": True, "lang": "ru", "match": "best-of-3"},
    {"game": "three-player", "passAndPlay": True, "lang": "ja", "pace": "fast", "cutDeck": True},
    {"game": "four-player", "playForced": True, "confirmPlay": True, "moveOn": True},
]
# These screens show cards of their own, or the player's own past choices, which may equal a hidden card by chance.
OTHER_CARDS = re.compile(r"#/(analyse|chapter|rules|strategy|learn|practice|daily|challenge|review|friend|join|invite)")


def kept_games(device):
    """The id of every game that is stored, with those that the player has removed."""
    stored = json.dumps([device.local.get("game"), device.rows, device.notes, [*device.local.values()]])
    return set(re.findall(r"\b[0-9a-f]{24}\b", stored))


def hidden_cards(device, tab):
    """The cards of the deal in play that whoever is at this tab hasn't seen."""
    if "game" not in device.local:
        return set()
    session = Session(read_save(parse_object(device.local["game"])["save"]))
    game, people = session.game, session.save.people
    if game.is_over:
        return set()
    deal, seen = game.deals[-1], set()
    for event in game.events[: session.events_shown]:
        if isinstance(event, events.DealBegan):
            seen = set()
        elif isinstance(event, events.Played | events.StarterTurned):
            seen.add(event.card)
        elif isinstance(event, events.Shown):
            seen.update(event.cards)
        elif isinstance(event, events.DealEnded):
            return set()
    viewers = people if len(people) == 1 else [game.turn.seat] * (tab.uncovered == (len(game.deals), game.turn.seat))
    return {card for seat, hand in enumerate(deal.hands) if seat not in viewers for card in hand} - seen


def cards_drawn(tab):
    """Apart from Home's picture, and the log and the list of deals, which go back over earlier deals."""
    for past in tab.all(".best-hand, .log, [data-dialog=deals]"):
        past.decompose()
    drawn = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", re.sub(r' d="[^"]*"', "", str(tab.soup)) + tab.address))
    tab._soup = None
    return drawn


def fill_something(tab, rng):
    fields = (tab.soup.dialog or tab.soup).select("[data-input]:not([name=pace], [name=level], [name=partner])")
    if not fields:
        return
    field = rng.choice(fields)
    if field.get("type") == "file":
        tab.chosen_file = rng.choice([*tab.files, "{}"]).encode()
        value = {"name": "file.json", "size": len(tab.chosen_file)}
    elif field.name == "select":
        value = rng.choice(field.select("option"))["value"]
    else:
        value = {"checkbox": rng.random() < 0.5, "radio": field.get("value")}.get(field.get("type"), rng.choice(TYPED))
    tab.send(type="press", name=field["data-input"], value=value)


def take_a_step(device, tab, rng):
    roll = rng.random()
    if tab.prompt == "cover" and roll < 0.7 and not tab.soup.dialog:
        game = read_save(parse_object(device.local["game"])["save"]).game
        tab.uncovered = len(game.deals), game.turn.seat
        tab.key("Enter")
    elif tab.fragment == "#/game" and roll < 0.7 and not tab.soup.dialog:
        tab.key("Enter") if tab.is_waiting or tab.phase == "elsewhere" else device.wait(3000)
    elif roll < 0.04 or roll > 0.99:
        tab.uncovered = None
        tab.reload()
    elif (roll < 0.1 or roll > 0.97) and len(tab.history) > 1:
        tab.uncovered = None
        tab.forward() if tab.place == 0 or (tab.place + 1 < len(tab.history) and rng.random() < 0.5) else tab.back()
    elif roll < 0.2:
        fill_something(tab, rng)
    elif roll < 0.26:
        tab.send(type="go", address="#/game")
    else:
        cover = tab.soup.select_one("[data-action=continue], [data-enter]") if tab.prompt == "cover" else None
        tab.press(
            rng.choice([each for each in tab.controls() if not cover or "press_" not in each.get("data-press", "")])
        )


def walk(seed, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.setattr(os, "urandom", rng.randbytes)
    device = Device({"level": "easy", "partner": "easy", **TABLES[seed % len(TABLES)]}, ports=Network().ports)
    tab, begun, screens = device.open(), set(), set()
    tab.uncovered = None
    tab.key("Enter")
    for _ in range(STEPS):
        if rng.random() < 0.02:
            tab = rng.choice(device.tabs) if len(device.tabs) > 1 else device.open()
            tab.uncovered = getattr(tab, "uncovered", None)
        take_a_step(device, tab, rng)
        screens.add(tab.fragment.partition("?")[0])
        if "game" in device.local and any(device.saved["deals"][0]["discards"][seat] for seat in (0,)):
            begun.add(device.saved["table"]["id"])
        assert begun <= kept_games(device), "a game was lost"
        assert tab.phase != "error"
        assert not tab.all("i"), "typed text became HTML"
        assert tab.phase == "menu" or tab.prompt or tab.all("[data-open=home], [data-tool=menu]"), "no way home"
        assert all(
            control.get_text().strip() or control.select("[data-draw]") or control.has_attr("data-draw")
            for control in tab.all("button:not([hidden]), a")
        ), "a control has no visible word"
        if tab.is_waiting and not OTHER_CARDS.match(tab.fragment):
            assert not hidden_cards(device, tab) & cards_drawn(tab), "a hidden card was shown"
    return screens


@pytest.mark.parametrize("seed", range(WALKS))
def test_no_game_is_lost_and_no_hidden_card_is_shown(seed, monkeypatch):
    assert len(walk(seed, monkeypatch)) >= 3
