"""One game, read from the log by one of its two players, who adds every entry of theirs that needs no choice."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import TypeVar

from cribbage.engine.cards import UNKNOWN, Cards, parse_cards
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.moves import Call, CanPlay, Claim, DealCards, Go, Move, Play, Throw, TurnStarter
from cribbage.engine.position import Position
from cribbage.engine.rules import Rules
from cribbage.engine.view import playable

from .dealing import CheckFailed, Draw, Group, Shuffle, digest
from .fairness import Transcript, check_secret, checked_moves
from .log import Log
from .messages import Entry, make_entry

# Each device calls its own player seat 0.
ME, FRIEND = 0, 1

_Result = TypeVar("_Result")
# A stretch of the game. It yields whenever the log lacks the entry that it needs next.
Steps = Generator[None, None, _Result]


@dataclass(frozen=True)
class Setup:
    rules: Rules
    first_dealer: int
    author: str  # this player's public key
    seed: str  # this player's secret for this game, from which each deal's secret comes
    group: Group
    first_chooser: int  # after the first deal, the dealer chooses the places
    # False for a game with a player on a release that waits for the end of the play, and withholds no places.
    sends_ahead: bool


def deal_secret(game_seed: str, deal_number: int) -> str:
    return digest("deal", game_seed, deal_number)


def _joined(*ids: str) -> str:
    return " ".join(sorted({id_ for some in ids for id_ in some.split()}))


def _read_move(entry: Entry) -> Move:
    if entry.kind in ("claim", "call"):
        return Claim(int(entry.value)) if entry.kind == "claim" else Call(int(entry.value))
    return Go() if entry.value == "go" else CanPlay() if entry.value == "can-play" else Play(entry.value)


class RemoteGame:
    """`notes` keeps, by entry id, what is slow to work out or depends on the order of arrival. It is saved."""

    def __init__(self, setup: Setup, log: Log, notes: dict[str, str], send: Callable[[Entry], None]) -> None:
        self._setup, self._log, self._notes, self._send = setup, log, notes, send
        self._variant = setup.rules.variant
        self.checked = Game(setup.rules, setup.first_dealer)  # the deals that have passed the check
        self.game = self.checked  # those, and the deal in play with the friend's cards unknown
        # The position with neither hand known. It is the same on both devices, so it decides who speaks next.
        self._public = Position.opening(setup.rules, setup.first_dealer)
        self.choice: str | None = None  # the kind of choice that this player owes
        self.awaited: str | None = None  # otherwise, the kind of entry that the friend owes
        self.deal_number = 1
        self.at_fault = FRIEND  # if a check fails. This device's own entries fail only if something else wrote them
        self.is_halted = False  # a check has failed, so the log is only read
        self._head = log.root  # what the next entry follows
        self._my_latest: list[str] = []
        self._hand: Cards = ()
        self._steps = self._whole_game()

    def advance(self) -> None:
        """Go as far as the log allows. A `CribbageError` means that a check has failed, and ends the game."""
        next(self._steps, None)

    @property
    def resigned(self) -> int | None:
        """The seat that has resigned. A game that was won in the meantime stays won."""
        entries = [*self._log.of_kind(ME, "resign"), *self._log.of_kind(FRIEND, "resign")]
        return min(entries).seat if entries and not self._is_won else None

    @property
    def is_win_unproven(self) -> bool:
        """Whether the friend has reached the target with cards that can't be checked until their secret comes."""
        return self.game.winner == FRIEND and not self.checked.is_over

    @property
    def agreed_scores(self) -> tuple[int, ...]:
        """The same on both devices. This player's own position may be ahead, by a go that hasn't been declared."""
        return tuple(map(max, self._public.scores, self.checked.scores))

    @property
    def is_settled(self) -> bool:
        """Whether the game has ended, with nothing left to check."""
        return self.checked.is_over or self.resigned is not None

    def choose(self, move: Move) -> None:
        """This player's throw, card, claim or call. An illegal one is refused, and changes nothing."""
        if self.choice is None or self.resigned is not None:
            raise CribbageError("out-of-turn", "the game waits for the other player")
        self.game.whole_position.apply(move)
        if isinstance(move, Throw):
            value = " ".join(str(index) for index in sorted(map(self._hand.index, move.cards)))
        else:
            value = str(move.points if isinstance(move, Claim | Call) else move)
        self._add(self.choice, self._head, value)

    def signal(self, kind: str) -> None:
        """Say "resign", "again" or "failed". It follows all that this player has said, so it can't overtake that."""
        if not self._log.of_kind(ME, kind):
            resignations = [entry.id for entry in self._log.of_kind(ME, "resign")[:1]]
            self._add(kind, _joined(self._head, *self._my_latest[-2:], *resignations), "")

    def say(self, phrase: str) -> None:
        self._add("say", self._log.root, f"{len(self._log.of_kind(ME, 'say'))} {phrase}")

    # The order of a game

    def _whole_game(self) -> Steps[None]:
        deal, dealer = Transcript(1, self._setup.first_chooser), self._setup.first_dealer
        yield from self._lock_deck(deal)
        yield from self._blind_places(deal)
        hands_follow = self._head
        self._offer_hand(deal, hands_follow)
        while not self.checked.is_over:
            self.deal_number, dealer = deal.number, 1 - dealer
            yield from self._take_hand(deal, hands_follow)
            yield from self._throws(deal)
            # The next deal is prepared alongside this one, so that nobody has to come online for that alone.
            following = Transcript(deal.number + 1, dealer)
            yield from self._turn_starter(deal, following)
            yield from self._the_play(deal, following)
            for seat in (FRIEND, ME):
                self._finish(seat, deal, following)
            yield from self._check(deal)
            hands_follow = deal.done_at[following.chooser]
            if not self.checked.is_over:
                self._offer_hand(following, hands_follow)
            while self.checked.turn.kind in ("claim", "call"):
                self.checked.push(_read_move((yield from self._step(self.checked.turn.seat, self.checked.turn.kind))))
            deal = following

    def _lock_deck(self, deal: Transcript) -> Steps[None]:
        deal.deck = (
            yield from self._step(deal.shuffler, "deck", lambda: self._shuffle(deal).locked_deck())
        ).value.split()

    def _blind_places(self, deal: Transcript) -> Steps[None]:
        entry = yield from self._step(deal.chooser, "blinds", lambda: self._draw(deal).blinds(deal.deck))
        deal.blinds = entry.value.split()
        if len(deal.blinds) != 1 + self._variant.dealt:
            raise CheckFailed("wrong-draw", "the chooser asked for the wrong number of cards")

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
        self._offer(
            deal.shuffler, "answers", lambda: self._shuffle(deal).answers(deal.deck, deal.blinds, deal.withheld), after
        )

    def _take_hand(self, deal: Transcript, after: str) -> Steps[None]:
        places = yield from self._wait(deal.chooser, "places", after)
        self._offer_hand(deal, after)
        answers = yield from self._wait(deal.shuffler, "answers", places.id if self._setup.sends_ahead else after)
        self._head = _joined(self._head, places.id, answers.id)
        deal.shufflers_places, deal.answers = [int(place) for place in places.value.split()], answers.value.split()
        if deal.shuffler == ME:
            cards = self._shuffle(deal).cards
            self._hand = tuple(cards[place] for place in deal.shufflers_places)
        else:
            if answers.id not in self._notes:
                self._notes[answers.id] = " ".join(self._draw(deal).hand(deal.deck, deal.blinds, deal.answers))
            self._hand = parse_cards(self._notes[answers.id])
        face_down = (UNKNOWN,) * self._variant.dealt
        self._public = self.checked.whole_position.apply(DealCards([face_down, face_down]))[0]
        self.game = self.checked.copy()
        self.game.push(DealCards([self._hand, face_down]))

    def _throws(self, deal: Transcript) -> Steps[None]:
        """Either may throw first. The order is noted, so that the events are the same after a reload."""
        note, entries = digest("first-throw", self._head)[:16], dict[int, Entry]()
        while len(entries) < 2:
            found = {seat: self._log.find(seat, "throw", self._head) for seat in (ME, FRIEND)}
            for seat in (FRIEND, ME) if self._notes.get(note) == str(FRIEND) else (ME, FRIEND):
                if (entry := found[seat]) and seat not in entries:
                    self._notes.setdefault(note, str(seat))
                    entries[seat] = self._remember(entry)
                    self._throw(deal, seat, [int(index) for index in entry.value.split()])
            if len(entries) < 2:
                yield from self._pause(FRIEND if ME in entries else ME, "throw")
        self._head = _joined(entries[ME].id, entries[FRIEND].id)

    def _throw(self, deal: Transcript, seat: int, indexes: list[int]) -> None:
        if len(set(indexes)) != len(indexes) or max(indexes) >= self._variant.dealt:
            raise CheckFailed("wrong-throw", "a throw names cards that were not dealt")
        deal.throws[seat] = indexes
        face_down = Throw((UNKNOWN,) * len(indexes), seat)
        self._public = self._public.apply(face_down)[0]
        self.game.push(Throw([self._hand[index] for index in indexes], ME) if seat == ME else face_down)

    def _turn_starter(self, deal: Transcript, following: Transcript) -> Steps[None]:
        cut = yield from self._step(deal.chooser, "cut", lambda: [self._draw(deal).starter_place])
        deal.starter_place = int(cut.value)
        if deal.starter_place in deal.shufflers_places:
            raise CheckFailed("wrong-draw", "the starter was cut from the shuffler's hand")
        yield from self._lock_deck(following)
        named = yield from self._step(deal.shuffler, "starter", lambda: [self._shuffle(deal).cards[deal.starter_place]])
        deal.starter = named.value
        self.game.push(TurnStarter(deal.starter))
        self._public = self._public.apply(TurnStarter(deal.starter))[0]
        yield from self._blind_places(following)

    def _the_play(self, deal: Transcript, following: Transcript) -> Steps[None]:
        while not self._public.shown and (turn := self._public.turn).kind in ("play", "go", "claim", "call"):
            count, held = self._public.count, [len(hand) for hand in self._public.hands]
            for seat in (ME, FRIEND):
                # With only a forced card left to play, nobody can gain by seeing the crib or their next hand.
                if self._setup.sends_ahead and held[seat] == 0 and held[1 - seat] <= 1:
                    self._finish(seat, deal, following)
            if turn.seat == ME and (declaration := self._declaration(deal, turn.kind)):
                self._offer(ME, turn.kind, lambda: [declaration])
            move = _read_move((yield from self._step(turn.seat, turn.kind)))
            self.at_fault = turn.seat
            # This player's own position has said their go already, since it knows their cards.
            if turn.seat == FRIEND or not isinstance(move, Go | CanPlay):
                self.game.push(move)
            self.at_fault = FRIEND
            self._public = self._public.apply(move)[0]
            deal.moves.append((turn.seat, move, count))

    def _declaration(self, deal: Transcript, kind: str) -> str | None:
        """What this player must say without a choice, if anything."""
        if kind not in ("play", "go"):
            return None
        gone = {*(self._hand[index] for index in deal.throws[ME]), *(card for _, card in self._public.history)}
        if not playable(tuple(card for card in self._hand if card not in gone), self._public.count):
            return "go"
        return "can-play" if kind == "go" else None

    def _check(self, deal: Transcript) -> Steps[None]:
        mine = yield from self._wait(ME, "secret", deal.done_at[ME])
        theirs = yield from self._wait(FRIEND, "secret", deal.done_at[FRIEND])
        self._head = _joined(mine.id, theirs.id, *{self._head} - {*deal.done_at.values()})
        secrets, group = (mine.value, theirs.value), self._setup.group
        shuffle, draw = Shuffle(group, secrets[deal.shuffler]), Draw(group, secrets[deal.chooser], self._variant.dealt)
        if theirs.id not in self._notes:
            check_secret(deal, FRIEND, shuffle, draw)
            self._notes[theirs.id] = "checked"
        for move in checked_moves(deal, shuffle, draw):
            self.checked.push(move)
        self.game = self.checked

    # Reading and writing the log

    def _step(self, seat: int, kind: str, value: Callable[[], Iterable[object]] | None = None) -> Steps[Entry]:
        """The next entry. If it is this player's, it is made from `value`, or without that it is their choice."""
        if value:
            self._offer(seat, kind, value)
        entry = yield from self._wait(seat, kind, self._head)
        self._head = entry.id
        return entry

    def _offer(self, seat: int, kind: str, value: Callable[[], Iterable[object]], after: str = "") -> None:
        if seat != ME:
            return
        entry = self._log.find(ME, kind, after or self._head)
        if entry is None and self.resigned is None and not self.is_halted:
            entry = self._add(kind, after or self._head, " ".join(map(str, value())))
        if entry:
            self._remember(entry)

    def _wait(self, seat: int, kind: str, after: str) -> Steps[Entry]:
        while (entry := self._log.find(seat, kind, after)) is None:
            yield from self._pause(seat, kind)
        return self._remember(entry)

    def _pause(self, seat: int, kind: str) -> Steps[None]:
        self.choice, self.awaited = (kind, None) if seat == ME else (None, kind)
        yield
        self.choice = self.awaited = None

    def _add(self, kind: str, after: str, value: str) -> Entry:
        entry = make_entry(self._setup.author, ME, kind, after, value)
        self._log.add([entry])
        self._send(entry)
        return entry

    def _remember(self, entry: Entry) -> Entry:
        if entry.seat == ME and entry.id not in self._my_latest[-2:]:
            self._my_latest.append(entry.id)
        return entry

    @property
    def _is_won(self) -> bool:
        return self.checked.is_over or self._public.winner is not None

    def _shuffle(self, deal: Transcript) -> Shuffle:
        return Shuffle(self._setup.group, deal_secret(self._setup.seed, deal.number))

    def _draw(self, deal: Transcript) -> Draw:
        return Draw(self._setup.group, deal_secret(self._setup.seed, deal.number), self._variant.dealt)
