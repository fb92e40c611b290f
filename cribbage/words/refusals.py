"""Why something was refused, in the player's language."""

from cribbage.engine.errors import CribbageError

from . import later, t
from .cards import card_label

# By the error's cause, if it gives one, or else its kind. Its facts fill them in.
REFUSALS = {
    "impossible-position": later("That position can't arise."),
    "unreadable-position": later("That position can't be read."),
    "cannot-start-here": later("A game can begin only at a throw or at a card to play."),
    "cause.no-cards": later("Enter the cards in your hand."),
    "cause.counting": later("Only a throw or a card to play can be analysed, not a claim."),
    "cause.scores": later("This game needs {count} scores."),
    "cause.past-target": later("A score can't be more than {target}."),
    "cause.game-over": later("The game is over once someone has {target}."),
    "cause.two-winners": later("Only one side can reach the last hole."),
    "cause.score-too-low": later("This deal has already pegged {points} for one side, so its score can't be {score}."),
    "cause.starters": later("There is only one starter."),
    "cause.no-starter": later("Pegging needs a starter."),
    "cause.to-throw": later("“to-throw” disagrees with the cards given."),
    "cause.go": later("There is a go where nobody could say it: a player who can play must."),
    "cause.false-go": later("{card} can't be played by someone who said go at {count}: it would have fitted then."),
    "cause.turn": later("These cards don't lead to that point in the counting."),
    "cause.unclear": later("It isn't clear who played which card. Add a go wherever it was said."),
    "cause.play-over": later("{card} comes after the end of the play."),
    "cause.too-many-cards": later("{card} was your card, so you hold too many. Leave played cards out of your hand."),
    "cause.word-twice": later("“{text}” appears twice."),
    "cause.unknown-word": later(
        "“{text}” isn't a card, or a word of a position such as “pone 105-98 hand 5 5 7 8 J K”."
    ),
    "cause.nothing-follows": later("Nothing follows “{text}”."),
    "cause.one-role": later("Say whether you are “dealer” (your crib) or “pone” (their crib)."),
    "cause.one-variant": later("Name only one variant."),
    "cause.two-roles": later("Give only your own role: “dealer” or “pone”."),
    "cause.two-stars": later("A star marks the dealer's score, so only one score can have it."),
    "cause.star-is-ours": later("The star says that your side deals, but the role given says otherwise."),
    "cause.star-is-theirs": later("The star says that the other side deals, but the role given says otherwise."),
    "cause.stray-star": later("A star marks the dealer's score, but “{text}” is a card."),
    "cause.stray-card": later("“{text}” isn't a score, and stands apart from the hand."),
    "cause.scores-twice": later("The scores are given twice."),
    "cause.scores-or-cards": later("It isn't clear which numbers are the scores. Put them before the word “hand”."),
    "cause.negative-score": later("A score can't be less than 0."),
    "cause.outside-play": later("“{text}” belongs among the cards after “played”."),
    "cause.wrong-count": later("The count after {cards} is {total}, not {said}."),
    "cause.needs-suit": later("“{text}” needs both a rank and a suit, like 5H."),
    "cause.no-rank": later("“{text}” has a suit without a rank."),
    "cause.court-number": later("“{text}” isn't a card. Write J, Q or K for a court card."),
    "cause.whose-suit": later(
        "“{text}” could be the suit of the jack or of every card beside it. Write each card's suit, like JH."
    ),
    "cause.ace-or-clubs": later("“{text}” could end in an ace or in clubs. Put spaces between the cards."),
    "cause.which-ten-cards": later(
        "Whichever ten-cards X stands for, they make a pair or a run. Write each as 10, J, Q or K."
    ),
    "cause.hand-size": later("Your hand has the wrong number of cards. It should have {count}."),
    "cause.throw-size": later("Each player throws exactly {count} to the crib."),
    "cause.no-throw": later("Say which cards you threw, as in “threw 2 9”."),
    "cause.not-dealt": later("The cards thrown or kept don't match the cards dealt."),
    "cause.not-of-a-throw": later(
        "“{text}” isn't a card, or a word of a throw such as “my crib 5 5 J Q 2 9 threw 2 9”."
    ),
    "too-many-lines": later("Enter up to {limit} lines at a time."),
    "too-many-throws": later("The list is full, with {limit} throws. Remove some to make room."),
    "bad-score": later("Enter each score as a number from 0 to {most}."),
    "nothing-to-advise": later("There is no throw or play to advise on just now."),
    "not-a-choice": later("Those cards aren't one of the choices here."),
    "not-a-person": later("Only a person's seat can be reviewed."),
    "wrong-deal-size": later("This variant deals {count} cards, not {found}."),
    "wrong-hand-size": later("A hand has three or four cards, and a starter."),
    "stale-note": later("The coach's notes keep changing. Close the game's other tabs and try again."),
    "too-many-of-rank": later("A deck has only four cards of rank {rank}."),
    "bad-date": later(
        "There is no daily deal for “{found}”. A date is written like 2026-03-14, from {first} to {last}."
    ),
    "not-finished": later("Only a game that was played to its end can be a challenge."),
    "bad-challenge": later("This challenge link is cut short or damaged. Ask for it again, and open the whole link."),
    "long-challenge": later("This is longer than any challenge link, which has at most {limit} characters."),
    "newer-challenge": later(
        "This challenge comes from a newer version of the game. Update the game, then open the link again."
    ),
    "bad-message": later("A message in a friend's game is damaged."),
    "other-seat": later("This device already has the other player's side of that game."),
    "can-play": later("Go can't be said at {count}, since a card fits."),
    "false-go": later("That player said go at {count}, so can't hold {card}."),
    "impossible-move": later("That move doesn't fit the cards that have been seen."),
    "bad-invitation": later(
        "Part of the link is missing or has been changed. Ask your friend to send it again, and open the whole of it."
    ),
    "own-invitation": later(
        "{name} sent this link. If that's you, send it on to your friend: joining here would take their seat. "
        "If you only share the name, add an initial to yours."
    ),
    "bad-relay": later("“{text}” isn't a relay's address. It should look like wss://relay.example.org."),
    "relay-count": later("There must be from 1 to {most} relays."),
    "newer-protocol": later("This needs a newer version of the game."),
    "two-players-only": later("That works only in a game for two."),
    "too-many-phrases": later("That's all the phrases for one game."),
    "too-many-moves": later("The game has too many moves."),
    "long-name": later("“{name}” is too long for a name, which has at most {limit} characters."),
    "same-name": later("Two players are called {name}. Add an initial to tell them apart."),
    "no-name": later("Enter a name."),
    "player-count": later("A night is for {least} to {most} players, and this list has {found}."),
    "needs-new-game": later("What has been pegged doesn't fit that board. Begin a new game for it."),
    "loser-finished": later("Whoever reaches {target} has won, so the loser has {most} at most."),
    "no-winner": later("Nobody has reached {target}. Check the scores and the game's length."),
    "winner-not-chosen": later("Choose the winner."),
    "too-many-skunks": later("A skunk is also a win, so there can't be more skunks than wins."),
    "two-names": later("Choose two different names."),
    "seated-again": later("The seating has changed, and no longer has this game."),
    "bad-day": later("Choose a date."),
    "bad-claim": later("Enter a number from 0 to {most}."),
    "bad-field": later("“{field}” can't be {found}."),
    "missing-field": later("“{field}” is missing."),
    "repeated-key": later("“{field}” appears twice."),
    "cut-off": later("It is cut off before its end."),
    "empty": later("It is empty."),
    "huge-number": later("It holds a number that is too long."),
    "not-json": later("It isn't valid JSON at line {line}, column {column}."),
    "not-text": later("It isn't UTF-8 or UTF-16 text, or is cut off."),
    "too-deep": later("It is nested deeper than the limit of {limit} levels."),
    "too-large": later("It is larger than the limit of {limit} bytes."),
    "too-long": later("That is longer than the limit of {limit} characters."),
    "not-a-record": later("It isn't a game record."),
    "newer-version": later("It is in format version {version}, which needs a newer release."),
    "not-playable": later("The record has no seed or no person's seat, so it can't be played on."),
    "unknown-rule": later("“{field}” isn't a known rule."),
    "wrong-target": later("The game “{variant}” isn't played to {target}."),
    "muggins-needs-counting": later("Muggins needs counting by hand."),
    "wrong-start": later("It needs a starting score for each of the {count} sides."),
    "wrong-result": later("An earlier game of the match doesn't have exactly one winner."),
    "unknown-card": later("“{text}” isn't a card. Write cards like 5H, 10♦ or JS."),
    "duplicate-card": later("{card} appears twice."),
    "wrong-hands": later("There must be {seats} hands of {count} cards."),
    "wrong-crib": later("Cards from the deck to the crib must number {count}."),
    "wrong-dealer": later("It has the wrong dealer."),
    "wrong-throw": later("Each player throws exactly {count} to the crib."),
    "not-held": later("The player whose turn it is doesn't hold {card}."),
    "past-31": later("{card} would take the count to {count}, past 31."),
    "out-of-turn": later("That move comes out of turn."),
    "game-over": later("A move comes after the end of the game."),
    "unfinished-deal": later("It is unfinished, but another deal follows."),
    "bad-table": later("The computer's table “{file}” is missing or damaged. Reload the page to fetch it again."),
    "no-take-back": later("There is nothing to take back in this deal."),
    "result-recorded": later("Too late: the result is already recorded."),
    "not-ours": later("It is neither a game record nor an export from this game."),
    "too-many-games": later("It holds more games than the limit of {limit}."),
    "unfinished-game": later("It is listed as finished, but nobody has won it."),
    "too-many-values": later("It holds more values than the limit of {limit}."),
}


def explain(error: Exception) -> str:
    why, kind = (error.facts.get("cause"), error.kind) if isinstance(error, CribbageError) else (None, None)
    names = f"cause.{why}", why, kind
    message = next((REFUSALS[str(name)] for name in names if name in REFUSALS), None)
    if not isinstance(error, CribbageError) or not message:
        return t("Something went wrong: {cause}", cause=str(error) or type(error).__name__)
    facts = dict(error.facts)
    if "card" in facts:
        facts["card"] = card_label(str(facts["card"]))
    cause = t(message, **facts)
    return t("Deal {deal}: {cause}", deal=facts["deal"], cause=cause) if "deal" in facts else cause
