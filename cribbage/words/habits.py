"""What the habits and the parts of the game in which points are lost are called."""

from . import later

AREA_NAMES = {
    "own-crib": later("Throws to your crib"),
    "their-crib": later("Throws to their crib"),
    "leads": later("Leads"),
    "replies": later("Replies"),
    "endgame": later("The endgame"),
    "counting": later("Counting"),
}
HABIT_NAMES = {
    "breaks-runs": later("You break up runs when you throw."),
    "breaks-fifteens": later("You throw away fives and fifteens."),
    "breaks-pairs": later("You break up pairs when you throw."),
    "overlooks-suits": later("You overlook flushes and jacks."),
    "starves-crib": later("You give your own crib too little."),
    "feeds-crib": later("You give their crib too much."),
    "keeps-poor-peggers": later("You keep cards that peg badly."),
    "misses-points": later("You pass up points in the play."),
    "gives-fifteen": later("You let them make fifteen."),
    "gives-thirty-one": later("You let them make 31."),
    "gives-runs": later("You open runs for them."),
    "gives-pairs": later("You play cards that they can pair."),
    "has-no-answer": later("You play without an answer to their reply."),
    "loses-go": later("You lose the go too often."),
    "spends-cards-early": later("You play your cards in the wrong order."),
    "ignores-score": later("You play as usual when the score calls for something else."),
    "miscounts": later("You miscount."),
}
