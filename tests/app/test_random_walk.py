"""A seeded walk over the whole application, pressing anything, with reloads, Back and second tabs.

`WALKS=200 pytest tests/app/test_random_walk.py` walks for longer.
"""

import json
import os
import random
import re
from urllib.parse import unquote_plus

import pytest
from device import Device
from memory_relays import Network

from cribbage.app.local_store import parse_object
from cribbage.engine import events
from cribbage.table.save import read_save
from cribbage.table.session import Session

WALKS, STEPS = int(os.environ.get("WALKS", 5)), 240
TYPED_CARDS = "5H 5C JD QD 2S 9C"
TYPED = ["", "5", "7 8 8 9 K", "pone 2-3-4-6-7-8", TYPED_CARDS, "<i>x</i>", "=1+1", "あ" * 40, "\0"]
TABLES = [
    {"game": "six-card-61"},
    {"game": "five-card", "passAndPlay": True, "firstName": "<i>Ann</i>"},
    {"game": "five-card", "counting": "all", "muggins": True, "lang": "ru", "match": "best-of-3"},
    {"game": "three-player", "passAndPlay": True, "lang": "ja", "pace": "fast", "cutDeck": True},
    {"game": "four-player", "playForced": True, "confirmPlay": True, "moveOn": True},
]
CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")
# All but these screens show examples, other games or typed cards.
OTHER_CARDS = re.compile(r"(?!#/(game|settings|licences)?$)")


def kept_games(device):
    """The id of every game that is stored, with those that the player has removed."""
    stored = json.dumps([device.local.get("game"), device.rows, device.notes, [*device.local.values()]])
    return set(re.findall(r"\b[0-9a-f]{24}\b", stored))


def hidden_hands(device, tab):
    """The cards of the deal in play that whoever is at this tab hasn't seen."""
    if "game" not in device.local:
        return []
    session = Session(read_save(parse_object(device.local["game"])["save"]))
    game, people = session.game, session.save.people
    if game.is_over:
        return []
    deal, seen = game.deals[-1], set()
    for event in game.events[: session.events_shown]:
        if isinstance(event, events.DealBegan):
            seen = set()
        elif isinstance(event, events.Played | events.StarterTurned):
            seen.add(event.card)
        elif isinstance(event, events.Shown):
            seen.update(event.cards)
        elif isinstance(event, events.DealEnded):
            return []
    viewers = people if len(people) == 1 else [game.turn.seat] * (tab.uncovered == (len(game.deals), game.turn.seat))
    return [set(hand) - seen for seat, hand in enumerate(deal.hands) if seat not in viewers]


def cards_drawn(element):
    """Apart from Home's picture, and the log and the list of deals, which go back over earlier deals."""
    if {"best-hand", "log"} & set(element.get("class", ())) or element.get("data-dialog") == "deals":
        return set()
    attributes = " ".join(str(value) for name, value in element.attrs.items() if name != "d")
    named = CARD.findall(attributes.replace(TYPED_CARDS, ""))  # as a player's name, they show nothing
    return set(named).union(*(cards_drawn(child) for child in element.children if child.name))


def shows_a_hidden_card(device, tab):
    hands, drawn = hidden_hands(device, tab), cards_drawn(tab.soup) | set(CARD.findall(unquote_plus(tab.address)))
    if OTHER_CARDS.match(tab.fragment):
        # One of their own cards may be a hidden one by chance, but not a whole hand, unless they show the whole deck.
        return len(drawn) < 30 and any(len(hand) >= 4 and hand <= drawn for hand in hands)
    return any(hand & drawn for hand in hands)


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
        if "game" in device.local and device.saved["deals"][0]["discards"][0]:
            begun.add(device.saved["table"]["id"])
        assert begun <= kept_games(device), "a game was lost"
        assert tab.phase != "error"
        assert not tab.all("i"), "typed text became HTML"
        assert tab.phase == "menu" or tab.prompt or tab.all("[data-open=home], [data-tool=menu]"), "no way home"
        assert all(
            control.get_text().strip() or control.select("[data-draw]") or control.has_attr("data-draw")
            for control in tab.all("button:not([hidden]), a")
        ), "a control has no visible word"
        assert not (tab.is_waiting and shows_a_hidden_card(device, tab)), f"a hidden card is shown at {tab.address}"
    return screens


@pytest.mark.parametrize("seed", range(WALKS))
def test_no_game_is_lost_and_no_hidden_card_is_shown(seed, monkeypatch):
    assert len(walk(seed, monkeypatch)) >= 3


def test_the_walk_would_notice_a_hidden_hand():
    device = Device({"passAndPlay": True})
    tab = device.open().key("Enter").key("Enter")
    tab.uncovered = None
    assert shows_a_hidden_card(device, tab)
