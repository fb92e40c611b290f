"""The rules, with a picture of each way to score. The scorer counts the pictures."""

from dataclasses import dataclass

from cribbage.engine.cards import Card, Cards, parse_cards
from cribbage.engine.scoring import Combinations, score_count_end, score_play, score_show
from cribbage.words import later

AIM = later("Be first to 121 points. Every deal has three parts:")
PARTS_OF_A_DEAL = (
    later(
        "**The throw.** Each player gets six cards and throws two, face down, to the crib: an extra hand for the "
        "dealer. Then one card of the deck, the starter, is turned up. If it is a jack, the dealer scores 2 at once."
    ),
    later(
        "**The play.** Take turns laying one card and adding it to the count, which may not pass 31. Aces count 1, and "
        "court cards 10. The pone, who didn't deal, begins. If you can play, you must. If you can't, you say “go”, and "
        "the other player lays what they can. When nobody can, the count starts again from 0, and whoever didn't lay "
        "the last card begins. So it goes on until all eight cards are laid."
    ),
    later(
        "**The show.** Both pick their four cards up again and score them, with the starter as a fifth card. The order "
        "is always the pone's hand, the dealer's hand, the crib."
    ),
)
START_AND_FINISH = (
    later(
        "The players cut for the first deal: the low card deals, and aces are low. After that they take turns to deal. "
        "The loser of a game deals first in the next."
    ),
    later(
        "The game ends the instant someone reaches 121, even in the middle of the play. Nothing after that is counted, "
        "however good the other hand."
    ),
)


@dataclass(frozen=True)
class Example:
    says: str
    cards: Cards  # a hand, or those played so far
    starter: Card | None
    found: Combinations


def _hand(says: str, held: str, turned: str, *, crib: bool = False) -> Example:
    cards, starter = parse_cards(held), Card(turned)
    return Example(says, cards, starter, score_show(cards, starter, crib=crib))


def _played(says: str, played: str, *, is_last: bool = False) -> Example:
    pile = parse_cards(played)
    return Example(says, pile, None, score_play(pile) + score_count_end(pile, cards_left=True) * is_last)


ABOUT_THE_SHOW = later(
    "Each hand is counted with the starter, which stands to the right of the line. The raised cards are the ones that "
    "score."
)
IN_THE_SHOW = {
    "fifteen": _hand(
        later("**Fifteen.** Each set of cards that adds up to 15 scores 2. Aces count 1, and court cards 10."),
        "2S 6H 9C QD",
        "KS",
    ),
    "pair": _hand(later("**Pair.** Two cards of the same rank score 2."), "2C 6S QC QH", "8D"),
    "three-of-a-kind": _hand(later("**Three of a kind** holds three pairs, so it scores 6."), "4D 8C 8H 8S", "KD"),
    "four-of-a-kind": _hand(later("**Four of a kind** holds six pairs, so it scores 12."), "2C 2D 2H 2S", "KH"),
    "run": _hand(
        later(
            "**Run.** Three or more ranks in a row score 1 a card. A run of four is not also two runs of three. Aces "
            "are low."
        ),
        "2C 9D TS KC",
        "JH",
    ),
    "flush": _hand(
        later(
            "**Flush.** When all four cards of a hand are of one suit, they score 4, or 5 if the starter matches too."
        ),
        "2H 4H 8H QH",
        "KS",
    ),
    "crib-flush": _hand(
        later("**A flush in the crib** needs all five cards, and scores 5."), "2H 4H 8H QH", "KH", crib=True
    ),
    "nobs": _hand(
        later("**Nobs.** In a hand or the crib, the jack of the starter's suit scores 1."), "2C 4S 8H JD", "6D"
    ),
    "together": _hand(
        later("**A card can serve many times.** Two fifteens, a pair and two runs make 12."), "7C 8D 8S KH", "9C"
    ),
}
ABOUT_THE_PLAY = later(
    "The cards are shown in the order played. Whoever laid the last one scores. No pair or run carries over into a new "
    "count."
)
IN_THE_PLAY = {
    "fifteen": _played(later("**Fifteen.** Making the count 15 scores 2."), "7D 8S"),
    "thirty-one": _played(later("**Thirty-one.** Making the count exactly 31 scores 2."), "KC 9H 7S 5D"),
    "pair": _played(
        later("**Pair.** Matching the last card's rank scores 2. A third in a row scores 6, and a fourth 12."),
        "3C 9H 9S",
    ),
    "run": _played(
        later("**Run.** When the last three or more cards make a run, in any order, it scores 1 a card."), "KS 2D 4C 3H"
    ),
    "go": _played(
        later("**Go, or the last card.** Playing last in a count scores 1. If that makes 31, it scores just the 2."),
        "QS 9D KH",
        is_last=True,
    ),
}

OTHER_GAMES = (
    (
        later("Shorter and longer games"),
        later("Any game can be played to 61, 91 or 121. A loser is skunked if 31 or more short, and doubly if 61."),
    ),
    (
        later("Five-card to 61"),
        later(
            "The old game, to 61. You get five cards and throw two. The first pone starts with 3. The play stops after "
            "one count, but unplayed cards still score in the show. A hand's flush is 3, or 4 with the starter."
        ),
    ),
    (
        later("Three players"),
        later(
            "Each plays alone, gets five cards and throws one. The deck gives the crib its fourth card. Turns go "
            "clockwise."
        ),
    ),
    (
        later("Four, in pairs"),
        later(
            "Five cards each, one thrown. Your partner sits opposite and shares your score, but you don't see each "
            "other's cards. You can choose your partner's level."
        ),
    ),
    (
        later("Two people on this device"),
        later(
            "A cover hides the cards between turns. Pass the device, then press “Show my cards”. Computers take any "
            "other seats."
        ),
    ),
    (
        later("Counting by hand"),
        later(
            "You claim your hands and cribs on a number pad and, if you like, every card in the play: enter 0 for "
            "none, and include the point for a go or the last card. What you miss is lost, and you are shown what it "
            "was. A claim that is too high is corrected."
        ),
    ),
    (
        later("Muggins"),
        later(
            "For counting by hand. If a claim is too low, the opponent next in turn may name the points missed and peg "
            "them, up to the true shortfall. They also peg whatever was claimed in excess. A call when nothing was "
            "missed gives its amount to the player who counted. The gentler levels sometimes count short; Hard never "
            "does."
        ),
    ),
    (
        later("Matches"),
        later(
            "Best of 3, 5 or 7 counts games won. In first to 7, a win is worth 1 point, a skunk 2 and a double skunk "
            "3. The club card is nine games, with 2 for a win and 3 for any skunk; a tie goes to games won, and then "
            "to the spread of points."
        ),
    ),
)
