"""One game, read from the log by one of its players, who adds every entry of theirs that needs no choice."""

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
from .fairness import Transcript, check_secret, checked_moves, drawn_places
from .log import Log, LogFromSeat
from .messages import Entry, make_entry

# Each device calls its own player seat 0, and numbers the rest clockwise.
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
    pads: dict[int, str]  # at a table, by seat, the secrets that the chooser shares with those who draw


def deal_secret(game_seed: str, deal_number: int) -> str:
    return digest("deal", game_seed, deal_number)


def joined(*ids: str) -> str:
    return " ".join(sorted({id_ for some in ids for id_ in some.split()}))


def _read_move(entry: Entry) -> Move:
    if entry.kind in ("claim", "call"):
        return Claim(int(entry.value)) if entry.kind == "claim" else Call(int(entry.value))
    return Go() if entry.value == "go" else CanPlay() if entry.value == "can-play" else Play(entry.value)


class RemoteGame:
    """`notes` keeps, by entry id, what is slow to work out or depends on the order of arrival. It is saved."""

    def __init__(
        self, setup: Setup, log: Log | LogFromSeat, notes: dict[str, str], send: Callable[[Entry], None]
    ) -> None:
        self._setup, self._log, self._notes, self._send = setup, log, notes, send
        self._variant, self._seats = setup.rules.variant, range(setup.rules.variant.seats)
        self.checked = Game(setup.rules, setup.first_dealer)  # the deals that have passed the check
        self.game = self.checked  # those, and the deal in play with the friend's cards unknown
        # The position with neither hand known. It is the same on both devices, so it decides who speaks next.
        self._public = Position.opening(setup.rules, setup.first_dealer)
        self.choice: str | None = None  # the kind of choice that this player owes
        self.awaited: str | None = None  # otherwise, the kind of entry that another seat owes
        self.awaited_seat = FRIEND
        self.deal_number = 1
        self.at_fault = FRIEND  # if a check fails. This device's own entries fail only if something else wrote them
        self.is_halted = False  # by a failed check or a newer version, so the log is only read
        self._head = log.root  # what the next entry follows
        self._my_latest: list[str] = []
        self._hand: Cards = ()
        self._steps = self._whole_game()

    def advance(self) -> None:
        """Go as far as the log allows. A `CribbageError` means that a check has failed, and ends the game."""
        next(self._steps, None)

    @property
    def resigned(self) -> int | None:
        """The seat that has stopped the game."""
        raise NotImplementedError

    @property
    def is_win_unproven(self) -> bool:
        """Whether the target has been reached with cards that can't be checked until a secret comes."""
        raise NotImplementedError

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
            self._add(kind, joined(self._head, *self._my_latest[-2:], *resignations), "")

    def say(self, phrase: str) -> None:
        self._add("say", self._log.root, f"{len(self._log.of_kind(ME, 'say'))} {phrase}")

    # The order of a game

    def _whole_game(self) -> Steps[None]:
        raise NotImplementedError

    def _lock_deck(self, deal: Transcript) -> Steps[None]:
        entry = yield from self._step(deal.shuffler, "deck", lambda: self._shuffle(deal).locked_deck())
        deal.deck = entry.value.split()

    def _note_blinds(self, deal: Transcript, seat: int, entry: Entry) -> None:
        deal.blinds[seat] = entry.value.split()
        if len(deal.blinds[seat]) != 1 + self._variant.dealt:
            raise CheckFailed("wrong-draw", "a player asked for the wrong number of cards")

    def _answers(self, deal: Transcript, seat: int) -> list[str]:
        return self._shuffle(deal).answers(deal.deck, deal.blinds[seat], deal.withheld)

    def _pick_up_hand(self, deal: Transcript, draw: Draw, answers: dict[int, Entry]) -> None:
        deal.answers = {seat: entry.value.split() for seat, entry in answers.items()}
        if deal.shuffler == ME:
            cards = self._shuffle(deal).cards
            self._hand = tuple(cards[place] for place in deal.shufflers_places)
        else:
            if (note := answers[ME].id) not in self._notes:
                self._notes[note] = " ".join(draw.hand(deal.deck, deal.blinds[ME], deal.answers[ME]))
            self._hand = parse_cards(self._notes[note])
        hands, crib = [(UNKNOWN,) * self._variant.dealt] * len(self._seats), (UNKNOWN,) * self._variant.crib_from_deck
        self._public = self.checked.whole_position.apply(DealCards(hands, crib))[0]
        self.game = self.checked.copy()
        self.game.push(DealCards([self._hand, *hands[1:]], crib))

    def _throw_order_note(self) -> str:
        return digest("first-throw", self._head)[:16]

    def _throws(self, deal: Transcript) -> Steps[None]:
        """They may come in any order. That is noted, so that the events are the same after a reload."""
        note, entries = self._throw_order_note(), dict[int, Entry]()
        while len(entries) < len(self._seats):
            noted = [seat for digit in self._notes.get(note, "") for seat in self._seats if str(seat) == digit]
            for seat in (*noted, *self._seats):
                if seat not in entries and (entry := self._log.find(seat, "throw", self._head)):
                    entries[seat] = self._remember(entry)
                    if len(noted) < len(entries) < len(self._seats):
                        self._notes[note] = "".join(map(str, entries))
                    self._throw(deal, seat, [int(index) for index in entry.value.split()])
            if owing := [seat for seat in self._seats if seat not in entries]:
                yield from self._pause(owing[0], "throw")
        self._head = joined(*(entry.id for entry in entries.values()))

    def _throw(self, deal: Transcript, seat: int, indexes: list[int]) -> None:
        if len(set(indexes)) != len(indexes) or max(indexes) >= self._variant.dealt:
            raise CheckFailed("wrong-throw", "a throw names cards that were not dealt")
        deal.throws[seat] = indexes
        face_down = Throw((UNKNOWN,) * len(indexes), seat)
        self._public = self._public.apply(face_down)[0]
        self.game.push(Throw([self._hand[index] for index in indexes], ME) if seat == ME else face_down)

    def _cut(self, deal: Transcript) -> Steps[None]:
        cut = yield from self._step(deal.chooser, "cut", lambda: [self._draw(deal).starter_place])
        deal.starter_place = int(cut.value)
        if deal.starter_place in deal.shufflers_places:
            raise CheckFailed("wrong-draw", "the starter was cut from the shuffler's hand")

    def _name_starter(self, deal: Transcript) -> Steps[None]:
        named = yield from self._step(deal.shuffler, "starter", lambda: [self._shuffle(deal).cards[deal.starter_place]])
        deal.starter = named.value
        self.game.push(TurnStarter(deal.starter))
        self._public = self._public.apply(TurnStarter(deal.starter))[0]

    def _the_play(self, deal: Transcript, before_each_move: Callable[[], object] = tuple) -> Steps[None]:
        while not self._public.shown and (turn := self._public.turn).kind in ("play", "go", "claim", "call"):
            count = self._public.count
            before_each_move()
            if turn.seat == ME and (declaration := self._declaration(deal, turn.kind)):
                self._offer(ME, turn.kind, lambda: [declaration])
            move = _read_move((yield from self._step(turn.seat, turn.kind)))
            self.at_fault = turn.seat
            # This player's own position has said their go already, since it knows their cards.
            if turn.seat != ME or not isinstance(move, Go | CanPlay):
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
        secrets = []
        for seat in self._seats:
            secrets.append((yield from self._wait(seat, "secret", deal.done_at[seat])))
        self._head = joined(*(entry.id for entry in secrets), *{self._head} - {*deal.done_at.values()})
        group, size = self._setup.group, self._variant.dealt
        shuffle, chosen = Shuffle(group, secrets[deal.shuffler].value), Draw(group, secrets[deal.chooser].value, size)
        for seat, entry in enumerate(secrets):
            if seat != ME and entry.id not in self._notes:
                draw = Draw(group, entry.value, size)
                draw.choosers_places = drawn_places(deal, chosen)[seat]
                check_secret(deal, seat, shuffle, draw)
                self._notes[entry.id] = "checked"
        moves = checked_moves(deal, shuffle, chosen, self._variant.crib_from_deck)
        if sorted(self._hand) != sorted(shuffle.cards[place] for place in drawn_places(deal, chosen)[ME]):
            raise CheckFailed("wrong-draw", "this player was told other places than the key gives")
        for move in moves:
            self.checked.push(move)
        self.game = self.checked

    def _count_by_hand(self) -> Steps[None]:
        while (turn := self.checked.turn).kind in ("claim", "call"):
            self.checked.push(_read_move((yield from self._step(turn.seat, turn.kind))))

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
        self.awaited_seat = seat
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

    def _shuffle(self, deal: Transcript) -> Shuffle:
        return Shuffle(self._setup.group, deal_secret(self._setup.seed, deal.number))

    def _draw(self, deal: Transcript) -> Draw:
        return Draw(self._setup.group, deal_secret(self._setup.seed, deal.number), self._variant.dealt)
