"""How often two players who are never online together must come."""

import pytest
from friend_devices import catch_up, play, two_devices
from small_group import SMALL_GROUP

from cribbage.friend.dealing import Draw, Shuffle
from cribbage.friend.remote_game import FRIEND
from tests.benchmarks.friend_visits import visits_for_a_game


@pytest.mark.parametrize("seed", range(4))
def test_the_guest_has_cards_on_their_second_visit(seed):
    host, guest = two_devices(seed)
    for device, other in ((guest, host), (host, guest), (guest, host)):
        while catch_up(device, other):
            pass
    assert guest.choice == "throw" and len(guest.view.hand) == 6


def test_a_deal_takes_at_most_eleven_visits():
    games = [visits_for_a_game(number, SMALL_GROUP) for number in range(6)]
    assert sum(visits for visits, _ in games) <= 11 * sum(deals for _, deals in games)


def test_a_chooser_who_asks_for_the_shufflers_places_finds_nothing_there():
    shuffle, draw = Shuffle(SMALL_GROUP, "one"), Draw(SMALL_GROUP, "other", 6)
    draw.choosers_places = draw.shufflers_places
    blinds = draw.blinds(deck := shuffle.locked_deck())
    theirs = tuple(shuffle.cards[place] for place in draw.shufflers_places)
    assert draw.hand(deck, blinds, shuffle.answers(deck, blinds)) == theirs
    with pytest.raises(ValueError, match="not in the deck"):
        draw.hand(deck, blinds, shuffle.answers(deck, blinds, draw.shufflers_places))


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_sent_ahead_while_anybody_has_a_card_to_choose(seed):
    devices = two_devices(seed)

    def look():
        for device in devices:
            log, remote = device.peer.log, device.peer.remote
            if device.choice == "play" and len(device.view.hand) > 1:
                assert len(log.of_kind(FRIEND, "secret")) == remote.deal_number - 1
                assert len(log.of_kind(FRIEND, "places") + log.of_kind(FRIEND, "answers")) == remote.deal_number

    play(*devices, until=look)
    assert devices[0].peer.ended_game
