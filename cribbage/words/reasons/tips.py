"""The coached game's tips, which are reasons in a beginner's words."""

from cribbage.words import later

TIP_SENTENCES = {
    "tip-throw": later("Try throwing {best}."),
    "tip-keep": later("Try throwing {best}. The cards that you keep are sure to score at least {points}."),
    "tip-hope": later("Try throwing {best}. The rest score nothing yet, but the starter may help."),
    "tip-own-crib": later("Try throwing {best}. The crib is yours, and that should score well in it."),
    "tip-their-crib": later("Try throwing {best}. You keep at least {points}, and do little for their crib."),
    "tip-lead-low": later("You start the count. Try {best}: it is below 5, so no one card can make it 15."),
    "tip-from-pair": later("Try {best}. If they match it, you can match it again for {points}."),
    "tip-avoid-fifteen": later("Try {best}. After {other} they would be likelier to make 15."),
    "tip-avoid-thirty-one": later("Try {best}. After {other} they would be likelier to make 31."),
    "tip-avoid-pair": later("Try {best}. They would be likelier to pair {other}."),
    "tip-safer": later("Try {best}. They would probably score more after {other}."),
    "tip-force-go": later("Try {best}. They are then likelier to have no card that fits, and the last to play scores."),
    "tip-save-low": later("Try {best}, and save {other}. A low card still fits near 31, and the last to play scores."),
    "tip-stop-peg-out": later("Try {best}. After {other} they would be likelier to win with their next card."),
    "tip-only": later("You have just one card that can be played: {best}. It makes the count {total}."),
    "tip-even": later("Try {best}. There is little in it: {other} is about as good."),
}
