"""The reasons for a card in the play."""

from cribbage.words import later

PLAY_SENTENCES = {
    "peg-fifteen": later("{best} makes the count fifteen, and pegs {points}."),
    "peg-thirty-one": later("{best} makes the count exactly 31, and pegs {points}."),
    "peg-pair": later("{best} pairs the last card, and pegs {points}."),
    "peg-three": later("{best} makes {cards} in a row, and pegs {points}."),
    "peg-run": later("{best} makes the run {cards}, and pegs {points}. The order doesn't matter."),
    "peg-pair-and-count": later("{best} pairs the last card and makes the count {total}, which pegs {points} in all."),
    "peg-three-and-count": later("{best} makes {cards} in a row and the count {total}, which pegs {points} in all."),
    "peg-run-and-count": later("{best} makes the run {cards} and the count {total}, which pegs {points} in all."),
    "lead-low": later("Lead {best}: below five, no reply can make fifteen. After {other}, any {ranks} would make it."),
    "lead-not-five": later("Don't lead {other}: any ten-card (10, J, Q or K) would make fifteen. {best} is safer."),
    "avoid-five": later(
        "{other} would make the count 5, and 5 lets any ten-card (10, J, Q or K) make fifteen. {best} is safer."
    ),
    "pass-fifteen": later(
        "{best} takes the count past fifteen. {other} would make it {total}, and any {ranks} would then make fifteen."
    ),
    "avoid-fifteen": later(
        "{other} would make the count {total}, and any {ranks} would then make fifteen. They are less likely to make "
        "it after {best}."
    ),
    "avoid-twenty-one": later(
        "{other} would make the count 21, and 21 lets any ten-card (10, J, Q or K) make 31. {best} is safer."
    ),
    "avoid-thirty-one": later(
        "{other} would make the count {total}, and any {ranks} would then make 31. {best} is safer."
    ),
    "avoid-run": later(
        "{other} would open a run: any {ranks} would then peg {points} or more for them. {best} is safer."
    ),
    "avoid-three": later(
        "Matching the last card with {other} is a risk: one more {ranks} would peg {points} for them. {best} is safer."
    ),
    "pair-cannot-fit": later(
        "{best} makes the count {total}, so they can't pair it without passing 31. They could pair {other}."
    ),
    "pair-seen": later(
        "{best} is harder to pair. Cards of its rank that you haven't seen: {times}, against {other_times} for {other}."
    ),
    "pair-unlikely": later(
        "They are less likely to pair {best} than {other}: {chance} against {other_chance}, going by what players "
        "keep and have played."
    ),
    "lead-from-pair": later("Lead from your pair: if they pair {best}, your {cards} pegs {points}."),
    "play-from-pair": later("Play from your pair: if they match {best}, your {cards} pegs {points}."),
    "answer-fifteen": later("Play {best} with an answer ready: if they play any {ranks}, your {cards} makes fifteen."),
    "answer-thirty-one": later("Play {best} with an answer ready: if they play any {ranks}, your {cards} makes 31."),
    "answer-pair": later("Play {best} and hold back {cards}: if they play any {ranks}, you pair it."),
    "answer-run": later("{best} sets a trap: if they play any {ranks}, your {cards} pegs a run of {points}."),
    "force-go": later(
        "{best} pushes the count to {total}. If they can't play without passing 31, you get a point for the go: a "
        "chance of {chance}, against {other_chance} after {other}."
    ),
    "after-go": later("Play {best} first: if they can't follow, your {cards} then pegs {points} on your own card."),
    "after-go-thirty-one": later(
        "Play {best} first: if they can't follow, your {cards} then makes 31 and pegs {points}."
    ),
    "stay-in": later(
        "Play {best} and hold back {cards}. After {other} you would more often have to say go to their reply, and "
        "give them the point."
    ),
    "save-low": later(
        "Play {best} and save {other}: a low card still fits near 31, so you peg more for playing last, on average."
    ),
    "save-for-go": later(
        "Play {best} before {other}: in that order you peg more, on average, for playing last in a count."
    ),
    "save-pair": later("Play {best} and keep {cards} together: they may peg a pair or three of a kind later."),
    "save-for-pair": later("Play {best} and save {cards}: it may make a pair later in the play."),
    "save-for-fifteen": later("Play {best} and save {cards}: it may make fifteen later in the play."),
    "save-for-run": later("Play {best} and save {cards}: it may complete a run later in the play."),
    "shed-risk": later(
        "Get rid of {best} now. If you play {other} first, they peg more on {best} when it has to come out, on average."
    ),
    "play-wins": later("{best} pegs out and wins the game."),
    "stop-peg-out": later(
        "They need only {needed}. After {other}, any {ranks} pegs out at once: a chance of {other_chance}, against "
        "{chance} after {best}."
    ),
    "hold-them": later(
        "Your hand's {total} is enough to go out, so you only have to hold them back: they need {needed}. {best} wins "
        "more often than {other}."
    ),
    "must-peg": later(
        "You need {needed} and your hand scores {total}, which leaves {points} to find. {best} gives you a better "
        "chance of pegging that than {other}."
    ),
    "must-peg-past-skunk": later(
        "You need {needed} to pass the skunk line and your hand scores {total}, which leaves {points} to find. {best} "
        "gives you a better chance of pegging that than {other}."
    ),
    "must-peg-first": later(
        "They need only {points} and count first, so try to peg your {needed} now. {best} gives you a better chance "
        "of that than {other}."
    ),
    "forced": later("There is nothing to decide: {best} is the only rank that you can play."),
}
