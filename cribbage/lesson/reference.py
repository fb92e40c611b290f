"""What a player may look up: terms, common questions and keys."""

from cribbage.words import later

TERMS = (
    (later("Dealer, pone"), later("The player who owns the crib this deal, and the one who doesn't.")),
    (later("The crib"), later("The four thrown cards, counted last, for the dealer.")),
    (later("The starter"), later("The card turned up after the throw. It joins every hand in the show.")),
    (later("Count, lead"), later("In the play, the total of the cards laid, and the first card of that total.")),
    (later("Go, the go"), later("What you say when you can't play, and the point for playing last.")),
    (later("Heels, nobs"), later("A jack turned as starter (2 to the dealer); a held jack of the starter's suit (1).")),
    (later("Ten-card"), later("A ten or a court card: a jack, queen or king. Each counts 10.")),
    (
        later("Peg"),
        later(
            "To score; “pegging” is what you score in the play. The front peg marks your score, and the faint one your "
            "score before that."
        ),
    ),
    (
        later("Skunk"),
        later("A loss on 90 or fewer, or on 60 or fewer a double skunk. A line across the board marks each."),
    ),
)

QUESTIONS = (
    (
        later("Why did my hand score zero, or “nineteen”?"),
        later(
            "It had no fifteen, pair, run, flush or nobs. Two cards are no run, and a jack and a king are no pair. No "
            "hand can score 19, so players use that number as a joke for nothing."
        ),
    ),
    (
        later("What is the best hand?"),
        later(
            "29: three fives and a jack, with the five of the jack's suit as starter. It comes about once in 216,580 "
            "hands."
        ),
    ),
    (
        later("How long does a game take?"),
        later(
            "About nine deals, or ten to fifteen minutes. It is saved after every move, so you can stop at any time."
        ),
    ),
    (
        later("Does the computer cheat?"),
        later(
            "No. It knows only what a person in its seat would. “Fair deals” in the menu shows its cards after each "
            "deal, and proves that the deck was fixed before the game began."
        ),
    ),
    (
        later("Where does cribbage come from?"),
        later(
            "England, in the early 1600s. It grew out of an older game called noddy, and the poet Sir John Suckling is "
            "credited with adding the crib."
        ),
    ),
)

ABOUT_THE_CONTROLS = later(
    "Tap or click a card to pick or play it. Cards that you can play glow; those that would pass 31 are dimmed and sit "
    "lower. A tap anywhere cuts a pause short. The pace, the deck and the sound are in Settings."
)
KEYS = {
    ("Enter", "Space"): later(
        "Presses the highlighted button. Only when nothing is picked or typed does the computer choose for you, "
        "and the log says so. On a focused card or button, it presses that."
    ),
    ("1–6",): later("Picks or plays that card, from the left. When claiming, digits type the number."),
    ("←", "→", "Tab"): later("Moves among the cards and buttons"),
    ("Esc",): later("Closes a dialog, or lets go of a card"),
    ("H",): later("Hint"),
    ("U",): later("Takes back your last move against the computer"),
    ("L",): later("Log of every point"),
    ("S",): later("Tells a screen reader the state of the game"),
    ("M",): later("Sound on or off"),
    ("?",): later("Opens the rules"),
}
