"""Altered peers are caught, and the failure says what didn't match."""

import re
from types import SimpleNamespace

import pytest
from friend_devices import settle, two_devices

from cribbage.app.friends.words import FAILURES
from cribbage.engine.cards import DECK, in_order
from cribbage.engine.moves import Claim, Play, Throw
from cribbage.engine.rules import Rules
from cribbage.engine.view import playable
from cribbage.friend.dealing import digest
from cribbage.friend.pair_game import PairGame
from cribbage.friend.remote_game import ME
from cribbage.site.tools import ROOT


class Cheat(PairGame):
    """Follows the order of a game, but doesn't hold itself to its own cards. As it is, it tells no lie."""

    lie = None  # the facts that the failure must name

    def _take_hand(self, deal, after):
        yield from super()._take_hand(deal, after)
        self.game = SimpleNamespace(push=lambda move: None, winner=None)

    def fitting(self):
        played = {card for _, card in self._public.history}
        return playable(tuple(card for card in self._hand[2:] if card not in played), self._public.count)

    def move(self):
        value = {"throw": "0 1", "claim": "0", "call": "0"}.get(self.choice) or in_order(self.fitting())[-1]
        self._add(self.choice, self._head, value)


def replacing(kind, change):
    class Replacing(Cheat):
        def _add(self, added, after, value):
            if added == kind and self.lie is None:
                value, self.lie = change(self, value)
            return super()._add(added, after, value)

    return Replacing


def unseen_card(cheat, nor=None):
    """One that neither player holds, so that only the check after the deal can tell."""
    seen = {*cheat._hand, *cheat.honest.peer.remote._hand, cheat._public.starter, nor}
    return next(card for card in in_order(DECK) if card not in seen and card[0] != "J")


class PlaysUnheldCard(Cheat):
    def _name_starter(self, deal):
        yield from super()._name_starter(deal)
        self.lie = {"card": unseen_card(self)}
        self._hand = (*self._hand[:-1], self.lie["card"])


class SaysFalseGo(Cheat):
    def _declaration(self, deal, kind):
        if self.lie is None and kind == "play" and self._public.count > 21 and self.fitting():
            self.lie = {"count": self._public.count}
            return "go"
        return super()._declaration(deal, kind)


class HoldsBackGo(Cheat):
    def _declaration(self, deal, kind):
        if (true := super()._declaration(deal, kind)) == kind == "go" and self._public.count < 29:
            self.lie = self.lie or {"count": self._public.count}
            return "can-play"
        return true


class StacksDeck(Cheat):
    def _shuffle(self, deal):
        shuffle, self.lie = super()._shuffle(deal), {}
        shuffle.cards = in_order(DECK)
        return shuffle


class DrawsElsewhere(Cheat):
    def _draw(self, deal):
        draw, self.lie = super()._draw(deal), {} if deal.chooser == ME else self.lie
        draw.choosers_places = draw.choosers_places[::-1]
        return draw


class PicksPonesCards(Cheat):
    def _draw(self, deal):
        draw, self.lie = super()._draw(deal), {} if deal.chooser == ME else self.lie
        draw.shufflers_places = draw.shufflers_places[::-1]
        return draw


def against(kind_of_cheat, role, seed, rules, monkeypatch):
    """The first deal between a cheat in this role and an honest device. Gives that device, and the cheat's lie."""
    settle(*(probe := two_devices(seed, rules)))
    devices = two_devices(seed, rules)
    cheat, honest = devices if (probe[0].view.dealer == ME) == (role == "dealer") else devices[::-1]

    def game_for(setup, *parts):
        return (kind_of_cheat if setup.author == cheat.peer.save.key else PairGame)(setup, *parts)

    with monkeypatch.context() as patch:
        patch.setattr("cribbage.friend.peer.PairGame", game_for)
        patch.setattr(kind_of_cheat, "honest", honest, raising=False)
        settle(*devices)
        while not honest.peer.save.failure and honest.peer.remote.deal_number == 1:
            if honest.choice:
                view = honest.view
                cards = {"throw": view.hand[:2], "play": view.playable[-1:]}.get(honest.choice, 0)
                honest.move(to_move(cards, honest.choice))
            else:
                cheat.peer.remote.move()
            settle(*devices)
    return honest, cheat.peer.remote.lie


def to_move(choice, kind):
    return Throw(choice, ME) if kind == "throw" else Play(choice[0]) if kind == "play" else Claim(choice)


WRONG_KEY = replacing("secret", lambda cheat, value: (digest("another"), {}))
CASES = {
    "an unheld card, as pone": (PlaysUnheldCard, "pone", Rules(), "not-held"),
    "an unheld card, as dealer": (PlaysUnheldCard, "dealer", Rules(), "not-held"),
    "a card from the other hand": (
        replacing("play", lambda cheat, value: ((card := cheat.honest.view.hand[0]), {"card": card})),
        "pone",
        Rules(),
        "duplicate-card",
    ),
    "a false go, and then the card": (SaysFalseGo, "dealer", Rules(), "false-go"),
    "a false go, with the card never played": (SaysFalseGo, "pone", Rules("five-card"), "false-go"),
    "a go at once": (replacing("play", lambda cheat, value: ("go", {"count": 0})), "pone", Rules(), "can-play"),
    "no go before a claim": (HoldsBackGo, "pone", Rules(counting="all"), "missed-go"),
    "a stacked deck": (StacksDeck, "pone", Rules(), "stacked-deck"),
    "a deck of one card": (
        replacing("answers", lambda cheat, value: (" ".join(tags[:12] * 52 for tags in value.split()), {})),
        "pone",
        Rules(),
        "stacked-deck",
    ),
    "the pone's wrong key": (WRONG_KEY, "pone", Rules(), "wrong-key"),
    "the dealer's wrong key": (WRONG_KEY, "dealer", Rules(), "wrong-key"),
    "a false starter": (
        replacing(
            "starter", lambda cheat, value: ((card := unseen_card(cheat, value)), {"card": card, "actual": value})
        ),
        "pone",
        Rules(),
        "wrong-starter",
    ),
    "other places for the dealer": (DrawsElsewhere, "dealer", Rules(), "wrong-draw"),
    "other places for the pone": (PicksPonesCards, "dealer", Rules(), "wrong-draw"),
    "one card thrown twice": (replacing("throw", lambda cheat, value: ("0 0", {})), "pone", Rules(), "wrong-throw"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_cheat_is_caught_in_its_deal(case, monkeypatch):
    kind_of_cheat, role, rules, kind = CASES[case]
    caught = 0
    for seed in range(40):
        if caught == 4:
            break
        honest, lie = against(kind_of_cheat, role, seed, rules, monkeypatch)
        failure = honest.peer.save.failure
        if lie is None:  # this deal gave it no occasion
            assert failure is None
            continue
        assert failure.items() >= (lie | {"kind": kind, "deal": 1}).items()
        reloaded = honest.copy()
        assert reloaded.advance() == [] and reloaded.peer.save.failure == failure
        for peer in (honest.peer, reloaded.peer):
            assert (peer.ended_game.result.winner, peer.ended_game.result.ending) == (ME, "forfeited")
        caught += 1
    assert caught >= 2


@pytest.mark.parametrize("role", ["pone", "dealer"])
def test_the_same_peer_passes_when_it_tells_no_lie(role, monkeypatch):
    for seed in range(10):
        honest, _ = against(Cheat, role, seed, Rules(counting="all"), monkeypatch)
        assert honest.peer.save.failure is None
        assert len(honest.peer.remote.checked.deals) == 1


def test_every_failed_check_has_its_sentence():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "cribbage/friend").glob("*.py"))
    kinds = {*re.findall(r'CheckFailed\("([\w-]+)"', source), *(case[-1] for case in CASES.values())}
    # These two take the general sentence.
    assert kinds - FAILURES.keys() == {"wrong-number", "wrong-throw"}
