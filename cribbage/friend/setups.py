"""How the present game begins for a seat at this device: who deals, who chooses the places, and its secrets."""

from cribbage.engine.cards import Card
from cribbage.engine.shuffle import cut_for_deal

from .dealing import Group, Shuffle, digest
from .remote_game import ME, Setup, deal_secret
from .save import FriendSave


def first_cut(save: FriendSave) -> tuple[int, list[dict[int, Card]]]:
    """The first game's dealer, and the cards cut by seat."""
    dealer, rounds = cut_for_deal(save.seats, save.cut)
    cuts = [{(place - save.place) % save.seats: card for place, card in cards.items()} for cards in rounds]
    return (dealer - save.place) % save.seats, cuts


def _game_seed(save: FriendSave, game_number: int, seat: int = ME) -> str:
    return digest("game", save.seed, save.room(game_number), *([] if seat == ME else [seat]))


def first_deck(save: FriendSave, group: Group) -> str:
    """The guest's first shuffle goes with the request to join, whoever turns out to deal."""
    return " ".join(Shuffle(group, deal_secret(_game_seed(save, 1), 1)).locked_deck())


def setup_for(save: FriendSave, seat: int, group: Group) -> Setup:
    """With the seats numbered from this one, which is the player's or one of the host's computers'."""
    seats, host, sends_ahead = save.seats, -save.place % save.seats, save.protocol > 1
    if save.table:
        dealer, chooser = first_cut(save)[0] + len(save.results), host
    elif save.results:
        dealer = chooser = 1 - save.results[-1].winner
    else:
        dealer = first_cut(save)[0]
        chooser = host if sends_ahead else dealer
    pads = {
        (other - seat) % seats: digest(save.pads.get(author, save.seed), author, save.game_number)
        for other, author in enumerate(save.authors)
    }
    seed, dealer, chooser = _game_seed(save, save.game_number, seat), (dealer - seat) % seats, (chooser - seat) % seats
    return Setup(save.invitation.rules, dealer, save.authors[seat], seed, group, chooser, sends_ahead, pads)
