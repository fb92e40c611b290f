"""What the player can do at a table, by tap or by key, until it adds up to a choice."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from cribbage.app.application import App
from cribbage.engine.cards import Card, Cards
from cribbage.engine.rules import MAX_CLAIM
from cribbage.words import t
from cribbage.words.cards import card_name

from .scene import Scene
from .sentences import instruction, state_sentences

_LONGEST_ENTRY = 8


class Choice(NamedTuple):
    """`kind` is what was asked, or "uncover" or "hand-over"."""

    kind: str
    value: Cards | Card | int | None = None


def typed_points(entry: str) -> int | None:
    typed = unicodedata.normalize("NFKC", entry).strip()
    return int(typed) if typed.isdecimal() and int(typed) <= MAX_CLAIM else None


class Controls:
    def __init__(
        self, app: App, scene: Scene, on_choice: Callable[[Choice], object], *, can_hand_over: bool = False
    ) -> None:
        """With `can_hand_over`, Enter with nothing picked or typed leaves the choice to the computer."""
        self.app, self.scene, self.on_choice, self.can_hand_over = app, scene, on_choice, can_hand_over
        self.on_pick: Callable[[], object] = lambda: None

    @property
    def confirms_play(self) -> bool:
        """A card that was picked before the setting was turned off still waits to be confirmed."""
        return self.app.settings.confirm_play or bool(self.scene.picked)

    @property
    def enter_hands_over(self) -> bool:
        scene = self.scene
        is_untouched = not scene.picked and not scene.entry
        return self.can_hand_over and is_untouched and (scene.is_choosing_cards or scene.asks == "claim")

    def choose_card(self, card: Card) -> None:
        scene = self.scene
        if scene.asks == "throw":
            # One pick too many takes the place of the oldest.
            others = tuple(other for other in scene.picked if other != card)
            most = scene.picks or scene.view.rules.variant.thrown
            self._pick(others if card in scene.picked else (*others, card)[-most:])
        elif card not in scene.view.playable:
            self._refuse(t("The {card} would take the count past 31.", card=card_name(card)))
        elif self.confirms_play and card not in scene.picked:
            self._pick((card,))
            self.app.announce(t("The {card} is picked. Confirm to play it.", card=card_name(card)))
        else:
            self.on_choice(Choice("play", card))

    def drop_card(self, card: Card) -> None:
        """A card was dragged onto the felt. That is deliberate enough to need no confirming."""
        if self.scene.asks == "play" and card in self.scene.view.playable:
            self.on_choice(Choice("play", card))
        elif card not in self.scene.picked:
            self.choose_card(card)

    def put_back(self) -> None:
        self._pick(())

    def set_entry(self, entry: str) -> None:
        self.scene.entry = entry[:_LONGEST_ENTRY]

    def set_calling(self, is_calling: bool) -> None:
        self.scene.clear_choice()
        self.scene.is_calling = is_calling

    def press_main(self) -> None:
        """The highlighted button."""
        scene = self.scene
        if scene.is_pad_open:
            self._send_points()
        elif scene.asks == "call":
            self.on_choice(Choice("call", 0))
        elif scene.asks == "throw" and len(scene.picked) == scene.view.rules.variant.thrown:
            self.on_choice(Choice("throw", scene.picked))
        elif scene.asks == "play" and scene.picked:
            self.on_choice(Choice("play", scene.picked[0]))
        elif scene.is_choosing_cards:
            self.app.announce(instruction(scene))
        elif scene.is_waiting:
            self.on_choice(Choice("uncover" if scene.asks == "cover" else scene.asks))

    def press_enter(self) -> None:
        if self.enter_hands_over:
            self.on_choice(Choice("hand-over"))
        else:
            self.press_main()

    def say_position(self) -> None:
        self.app.announce(" ".join(state_sentences(self.scene)))

    def _pick(self, cards: Cards) -> None:
        self.scene.picked = cards
        self.on_pick()

    def _send_points(self) -> None:
        if (points := typed_points(self.scene.entry)) is None:
            self.scene.entry = ""
            self._refuse(t("Enter a number from 0 to {most}.", most=MAX_CLAIM))
        else:
            self.on_choice(Choice(self.scene.asks, points))

    def _refuse(self, why: str) -> None:
        self.scene.message = why
        self.app.announce(why)
