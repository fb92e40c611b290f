"""A game of two. Each deal is prepared alongside the last, so that nobody has to come online for that alone."""

from functools import partial

from .fairness import Transcript
from .remote_game import FRIEND, ME, RemoteGame, Steps, deal_secret, joined


class PairGame(RemoteGame):
    @property
    def resigned(self) -> int | None:
        """A game that was won in the meantime stays won."""
        entries = [*self._log.of_kind(ME, "resign"), *self._log.of_kind(FRIEND, "resign")]
        return min(entries).seat if entries and not self._is_won else None

    @property
    def is_win_unproven(self) -> bool:
        return self.game.winner == FRIEND and not self.checked.is_over

    @property
    def _is_won(self) -> bool:
        return self.checked.is_over or self._public.winner is not None

    def _whole_game(self) -> Steps[None]:
        deal, dealer = Transcript(1, self._setup.first_chooser), self._setup.first_dealer
        yield from self._lock_deck(deal)
        yield from self._blind_places(deal)
        hands_follow = self._head
        self._offer_hand(deal, hands_follow)
        while not self.checked.is_over:
            self.deal_number, dealer = deal.number, 1 - dealer
            following = Transcript(deal.number + 1, dealer)
            yield from self._take_hand(deal, hands_follow)
            yield from self._throws(deal)
            yield from self._cut(deal)
            yield from self._lock_deck(following)
            yield from self._name_starter(deal)
            yield from self._blind_places(following)
            yield from self._the_play(deal, partial(self._finish_early, deal, following))
            for seat in (FRIEND, ME):
                self._finish(seat, deal, following)
            yield from self._check(deal)
            hands_follow = deal.done_at[following.chooser]
            if not self.checked.is_over:
                self._offer_hand(following, hands_follow)
            yield from self._count_by_hand()
            deal = following

    def _blind_places(self, deal: Transcript) -> Steps[None]:
        entry = yield from self._step(deal.chooser, "blinds", lambda: self._draw(deal).blinds(deal.deck))
        self._note_blinds(deal, deal.chooser, entry)

    def _finish_early(self, deal: Transcript, following: Transcript) -> None:
        """With only a forced card left to play, nobody can gain by seeing the crib or their next hand."""
        held = [len(hand) for hand in self._public.hands]
        for seat in (ME, FRIEND):
            if self._setup.sends_ahead and held[seat] == 0 and held[1 - seat] <= 1:
                self._finish(seat, deal, following)

    def _finish(self, seat: int, deal: Transcript, following: Transcript) -> None:
        """This seat has no card left to choose, so it shows its secret and lets the other see their next hand."""
        if seat not in deal.done_at:
            deal.done_at[seat] = self._head
            self._offer(seat, "secret", lambda: [deal_secret(self._setup.seed, deal.number)])
            if seat == ME and following.chooser in deal.done_at and not self._is_won:
                self._offer_hand(following, deal.done_at[following.chooser])

    def _offer_hand(self, deal: Transcript, after: str) -> None:
        """Send what lets the friend see their hand. Answers that withhold the shuffler's places must wait for those."""
        self._offer(deal.chooser, "places", lambda: self._draw(deal).shufflers_places, after)
        if self._setup.sends_ahead:
            if not (places := self._log.find(deal.chooser, "places", after)):
                return
            deal.withheld, after = [int(place) for place in places.value.split()], places.id
        self._offer(deal.shuffler, "answers", partial(self._answers, deal, deal.chooser), after)

    def _take_hand(self, deal: Transcript, after: str) -> Steps[None]:
        places = yield from self._wait(deal.chooser, "places", after)
        self._offer_hand(deal, after)
        answers = yield from self._wait(deal.shuffler, "answers", places.id if self._setup.sends_ahead else after)
        self._head = joined(self._head, places.id, answers.id)
        deal.shufflers_places = [int(place) for place in places.value.split()]
        self._pick_up_hand(deal, self._draw(deal), {deal.chooser: answers})
