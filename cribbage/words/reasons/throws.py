"""The reasons for a throw, and those that can be given for any choice."""

from cribbage.words import later

THROW_SENTENCES = {
    "keep-double-run": later(
        "Keep {cards} together: two runs and a pair score {points}. Throwing {other} breaks a double run."
    ),
    "keep-run": later(
        "Keep {cards} together: the run is a sure {points}, and the starter may add more. Throwing {other} breaks it."
    ),
    "keep-flush": later(
        "Keep {cards} together: all of one suit is a flush, worth {points}. Throwing {other} breaks it."
    ),
    "keep-three": later("Keep {cards} together: they score {points} in pairs. Throwing {other} breaks them up."),
    "keep-pair": later("Keep {cards} together: a pair is a sure 2. Throwing {other} loses it."),
    "keep-five": later(
        "Keep {cards}: a five makes fifteen with any ten-card (10, J, Q or K), the commonest starter. Throwing "
        "{other} leaves your hand fewer fifteens, on average."
    ),
    "keep-fifteens": later(
        "Keep {cards} together: they already score {points} in fifteens. Throwing {other} leaves {other_points} in "
        "fifteens."
    ),
    "keep-run-chance": later(
        "Keep {cards} and hope for a run: any {ranks} as the starter makes one. Throwing {other} scores less in runs, "
        "on average."
    ),
    "keep-run-growth": later(
        "Keep {cards}: any {ranks} as the starter scores more in runs with them than after throwing {other}."
    ),
    "keep-fifteen-chance": later(
        "Keep {cards}: any {ranks} as the starter makes more fifteens with them than after throwing {other}."
    ),
    "keep-jack": later(
        "Keep {cards}: a jack scores 1 for nobs whenever the starter is of its suit. Throwing {other} gives that up."
    ),
    "keep-low": later(
        "Keep {cards} for the play: low cards still fit when the count nears 31. After throwing {other} you do about "
        "{margin} points worse there."
    ),
    "keep-close": later(
        "Keep {cards} for the play: cards that are close in rank can peg runs. After throwing {other} you do about "
        "{margin} points worse there."
    ),
    "keep-pair-to-peg": later(
        "Keep {cards} for the play: lead one, and if they pair it the other makes three of a kind. After throwing "
        "{other} you do about {margin} points worse there."
    ),
    "keep-sum-five": later(
        "Keep {cards} for the play: lead one, and if they play a ten-card the other makes fifteen. After throwing "
        "{other} you do about {margin} points worse there."
    ),
    "own-crib-five": later(
        "The crib is yours, so give it {best}: a five makes fifteen with any ten-card. That adds about {margin} "
        "points more than {other}."
    ),
    "own-crib-pair": later(
        "The crib is yours, so give it {best}: a pair is a sure 2, and often grows. That adds about {margin} points "
        "more than {other}."
    ),
    "own-crib-fifteen": later(
        "The crib is yours, so give it {best}: they make fifteen, a sure 2. That adds about {margin} points more than "
        "{other}."
    ),
    "own-crib-sum-five": later(
        "The crib is yours, so give it {best}: they add up to 5, so any ten-card makes fifteen. That adds about "
        "{margin} points more than {other}."
    ),
    "own-crib-close": later(
        "The crib is yours, so give it {best}: cards so close in rank often make a run. That adds about {margin} "
        "points more than {other}."
    ),
    "own-crib-middle": later(
        "The crib is yours, so give it {best}: sixes, sevens and eights join in many runs and fifteens. That adds "
        "about {margin} points more than {other}."
    ),
    "own-crib-king": later(
        "The crib is yours, and a king does little there: it needs a queen and a jack for a run. {best} adds about "
        "{margin} points more than {other}."
    ),
    "their-crib-five": later(
        "Keep {cards} out of their crib: a five makes fifteen with any ten-card. Throwing {other} would give them "
        "about {margin} points more than {best}."
    ),
    "their-crib-pair": later(
        "Don't put {other} in their crib together: a pair is a sure 2, and often grows. It would give them about "
        "{margin} points more than {best}."
    ),
    "their-crib-fifteen": later(
        "Don't put {other} in their crib together: they make fifteen, a sure 2. It would give them about {margin} "
        "points more than {best}."
    ),
    "their-crib-sum-five": later(
        "Don't put {other} in their crib together: they add up to 5, so any ten-card makes fifteen. It would give "
        "them about {margin} points more than {best}."
    ),
    "their-crib-close": later(
        "Don't put {other} in their crib together: cards so close in rank often make a run. It would give them about "
        "{margin} points more than {best}."
    ),
    "their-crib-middle": later(
        "Keep {cards} out of their crib: sixes, sevens and eights join in many runs and fifteens. Throwing {other} "
        "would give them about {margin} points more than {best}."
    ),
    "their-crib-jack": later(
        "Keep {cards} out of their crib: a jack may score 1 for nobs. Throwing {other} would give them about {margin} "
        "points more than {best}."
    ),
    "their-crib-king": later(
        "A king does little in their crib: it needs a queen and a jack for a run. {best} gives them about {margin} "
        "points less than {other}."
    ),
    "sure-out": later(
        "You need {needed} to go out, and this hand can't have less. After throwing {other}, your hand has that with "
        "{other_times} of the {out_of} possible starters."
    ),
    "likely-out": later(
        "You need {needed} to go out. Throwing {best} leaves a hand that has it with {times} of the {out_of} possible "
        "starters, and throwing {other} with {other_times}."
    ),
    "near-out": later(
        "You need {needed} to go out, so try for a hand of {points} or more and a few points besides. Throwing {best} "
        "gets that with {times} of the {out_of} possible starters, and throwing {other} with {other_times}."
    ),
    "sure-past-skunk": later(
        "You need {needed} to pass the skunk line, and this hand can't have less. After throwing {other}, your hand "
        "has that with {other_times} of the {out_of} possible starters."
    ),
    "likely-past-skunk": later(
        "You need {needed} to pass the skunk line. Throwing {best} leaves a hand that has it with {times} of the "
        "{out_of} possible starters, and throwing {other} with {other_times}."
    ),
    "near-past-skunk": later(
        "You need {needed} to pass the skunk line, so try for a hand of {points} or more and a few points besides. "
        "Throwing {best} gets that with {times} of the {out_of} possible starters, and throwing {other} with "
        "{other_times}."
    ),
    "keep-to-peg-out": later(
        "You need only {needed}, so keep cards for the play. {cards} give you a better chance of getting there first "
        "than those left by throwing {other}."
    ),
    "keep-to-stop-them": later(
        "They need only {needed}, and may peg it before you count. {cards} give you a better chance of winning than "
        "the cards left by throwing {other}."
    ),
    "more-in-hand": later("Throwing {best} leaves about {margin} points more in your hand than throwing {other}."),
    "more-in-crib": later("The crib is yours, and {best} adds about {margin} points more to it than {other}."),
    "less-in-crib": later("{best} gives their crib about {margin} points less than {other}."),
    "better-pegging": later(
        "The cards left after throwing {best} do about {margin} points better in the play than after {other}."
    ),
    "better-overall": later("Taking everything together, {best} comes out about {margin} points better than {other}."),
    "position": later(
        "At this score points aren't everything: {best} gives you a better chance of going out first than {other}."
    ),
    "position-skunk": later("At this score a skunk is at stake, and {best} gives you better odds there than {other}."),
    "even": later("It hardly matters: {best} and {other} are about as good as each other."),
}
