"""The deal: fair, hidden until its time, and cheap in messages."""

from collections import Counter

import pytest
from friend_devices import SMALL_GROUP, assert_same_game, play, settle, two_devices

from cribbage.engine.cards import DECK
from cribbage.engine.rules import Rules
from cribbage.friend.dealing import FFDHE2048, CheckFailed, Draw, Shuffle
from cribbage.friend.remote_game import FRIEND, deal_secret
from cribbage.friend.save import write_save


@pytest.mark.parametrize("group", [FFDHE2048, SMALL_GROUP], ids=["real", "small"])
def test_the_group_is_the_squares_modulo_a_safe_prime(group):
    order = group.prime // 2
    assert all(pow(base, number - 1, number) == 1 for number in (group.prime, order) for base in (2, 3))
    assert pow(group.generator, order, group.prime) == 1


def test_the_dealer_learns_the_cards_in_its_places_in_the_real_group():
    shuffle, draw = Shuffle(FFDHE2048, "pone"), Draw(FFDHE2048, "dealer", 6)
    blinds = draw.blinds(deck := shuffle.locked_deck())
    hand = draw.hand(deck, blinds, shuffle.answers(deck, blinds))
    assert hand == tuple(shuffle.cards[place] for place in draw.choosers_places)
    assert len({*draw.shufflers_places, *draw.choosers_places, draw.starter_place}) == 13


@pytest.mark.parametrize("number", [0, 1, FFDHE2048.prime - 1, FFDHE2048.prime])
def test_a_number_outside_the_group_is_not_answered(number):
    with pytest.raises(CheckFailed, match="outside the group"):
        Shuffle(FFDHE2048, "pone").answers(["", FFDHE2048.write(2)], ["", FFDHE2048.write(number)])


def test_a_key_that_is_no_square_learns_nothing_from_the_blinds():
    group = SMALL_GROUP
    blinds = Draw(group, "dealer", 6).blinds(["", group.write(group.prime - group.generator)])
    assert {pow(group.read(blind), group.prime // 2, group.prime) for blind in blinds[1:]} == {1}


@pytest.mark.parametrize("fixed", ["pone", "dealer"])
def test_one_honest_secret_makes_every_starter_as_likely(fixed):
    starters = Counter()
    for trial in range(2600):
        pone, dealer = ("fixed", str(trial)) if fixed == "pone" else (str(trial), "fixed")
        starters[Shuffle(SMALL_GROUP, pone).cards[Draw(SMALL_GROUP, dealer, 6).starter_place]] += 1
    # With 51 degrees of freedom, chi-squared passes 88 once in a thousand.
    assert sum((starters[card] - 50) ** 2 / 50 for card in DECK) < 88


def test_a_whole_game_in_the_real_group():
    host, guest = two_devices(1, Rules("six-card", 61), group=FFDHE2048)
    play(host, guest)
    assert_same_game(host.peer.ended_game, guest.peer.ended_game)
    assert max(len(message.text) for message in host.messages) < 6000


@pytest.mark.parametrize("variant", ["six-card", "five-card"])
def test_each_side_sends_at_most_15_messages_a_deal(variant):
    for seed in range(10):
        host, guest = devices = two_devices(seed, Rules(variant))
        for deal in range(1, 30):
            before = set(host.messages)
            play(*devices, until=lambda: host.peer.remote.deal_number > deal, seed=seed)  # noqa: B023
            assert max(Counter(one.sender for one in host.messages if one not in before).values(), default=0) <= 15
        assert guest.peer.ended_game


@pytest.mark.parametrize("seed", range(4))
def test_a_device_knows_no_card_early(seed):
    """All that it holds names only its own cards, those on the table, and those of earlier deals."""
    host, guest = devices = two_devices(seed, Rules("six-card" if seed % 2 else "five-card"))

    def look():
        for device, other in (devices, devices[::-1]):
            if not device.peer.remote.game.deals or device.peer.log.of_kind(FRIEND, "secret"):
                continue
            everything = write_save(device.peer.save) + "".join(message.text for message in device.messages)
            words = set(everything.replace('"', " ").split()) | set(repr(device.peer.remote.game.events).split("'"))
            assert not words & {*other.view.hand, *other.view.thrown}
            assert deal_secret(other.peer.remote._setup.seed, 1) not in everything
            if not (device.view.thrown and other.view.thrown):
                assert not device.peer.log.of_kind(FRIEND, "cut") + device.peer.log.of_kind(FRIEND, "starter")
            looks.append(device)
        return host.peer.remote.deal_number > 1

    looks = []
    play(host, guest, until=look, seed=seed)
    assert len(looks) >= 8


def test_the_cut_for_the_first_deal_goes_either_way():
    dealers = Counter()
    for seed in range(40):
        host, guest = two_devices(seed)
        settle(host, guest)
        assert host.view.dealer == 1 - guest.view.dealer
        dealers[host.view.dealer] += 1
    assert min(dealers[0], dealers[1]) >= 12
