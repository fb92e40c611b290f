"""A game of three or four. It differs from a game of two only in how the cards are dealt.

The host always chooses the places and the first guest always shuffles, so no one device does both, even with computers
at the table. The host tells each other seat its places under a pad that only the two of them have, and that seat draws
its cards from the shuffler as the host does.
"""

from functools import partial

from cribbage.engine.cards import DECK

from .dealing import Draw, digest
from .fairness import Transcript, drawn_places
from .remote_game import ME, RemoteGame, Steps, deal_secret, joined


class TableGame(RemoteGame):
    @property
    def resigned(self) -> int | None:
        """Nobody resigns here: a seat ends the game, for everybody and with no result, unless it has been checked."""
        entries = [entry for seat in self._seats for entry in self._log.of_kind(seat, "resign")]
        return min(entries).seat if entries and not self.checked.is_over else None

    @property
    def is_win_unproven(self) -> bool:
        """Even this player's win rests on cards that others have named."""
        return self.game.is_over and not self.checked.is_over

    def _whole_game(self) -> Steps[None]:
        chooser = self._setup.first_chooser
        while not self.checked.is_over:
            self.deal_number = len(self.checked.deals) + 1
            deal = Transcript(self.deal_number, chooser, len(self._seats))
            yield from self._deal(deal)
            yield from self._throws(deal)
            yield from self._cut(deal)
            yield from self._name_starter(deal)
            yield from self._the_play(deal)
            deal.done_at = dict.fromkeys(self._seats, self._head)
            self._offer(ME, "secret", lambda: [deal_secret(self._setup.seed, self.deal_number)])
            yield from self._check(deal)
            yield from self._count_by_hand()

    def _deal(self, deal: Transcript) -> Steps[None]:
        yield from self._lock_deck(deal)
        places = yield from self._step(deal.chooser, "places", lambda: self._draw(deal).shufflers_places)
        deal.shufflers_places = deal.withheld = [int(place) for place in places.value.split()]
        told = yield from self._step(deal.chooser, "seats", partial(self._padded_places, deal))
        draw = self._own_draw(deal, [int(place) for place in told.value.split()])
        for seat in deal.drawers:
            self._offer(seat, "blinds", lambda: draw.blinds(deal.deck))
        blinds = {}
        for seat in deal.drawers:
            blinds[seat] = yield from self._wait(seat, "blinds", told.id)
            self._note_blinds(deal, seat, blinds[seat])
        # All are answered at once, so that nobody holds cards while another could still change what they ask for.
        for seat, entry in blinds.items():
            self._offer(deal.shuffler, "answers", partial(self._answers, deal, seat), entry.id)
        answers = {}
        for seat, entry in blinds.items():
            answers[seat] = yield from self._wait(deal.shuffler, "answers", entry.id)
        self._head = joined(*(entry.id for entry in answers.values()))
        self._pick_up_hand(deal, draw, answers)

    def _pads(self, deal: Transcript, seat: int) -> list[int]:
        """They depend on all that went before, so that no two tellings share one."""
        parts = "pad", self._setup.pads[seat], deal.number, deal.deck[0], *deal.shufflers_places
        return [int(digest(*parts, index), 16) for index in range(self._variant.dealt)]

    def _padded_places(self, deal: Transcript) -> list[int]:
        places = drawn_places(deal, self._draw(deal))
        pairs = (pair for seat in deal.drawers[1:] for pair in zip(places[seat], self._pads(deal, seat), strict=True))
        return [(place + pad) % len(DECK) for place, pad in pairs]

    def _own_draw(self, deal: Transcript, padded: list[int]) -> Draw:
        draw, size = self._draw(deal), self._variant.dealt
        if ME in deal.drawers[1:]:
            first = (deal.drawers.index(ME) - 1) * size
            padded = (padded + [0] * len(DECK))[first : first + size]  # too few are found out by the check
            draw.choosers_places = [
                (one - pad) % len(DECK) for one, pad in zip(padded, self._pads(deal, ME), strict=True)
            ]
        return draw

    def _throw_order_note(self) -> str:
        """The host's computers keep their notes with the host's."""
        return digest("throws", self._head, self._setup.author)[:16]
