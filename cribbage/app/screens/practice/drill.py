"""A drill: one question after another, with the player's own mistakes among them."""

import os
from collections.abc import Mapping
from typing import Any

import htpy as h

from cribbage.ai.par import holes_to_deal_from
from cribbage.app.address import address
from cribbage.app.application import App, Redirect
from cribbage.app.grades import Grades
from cribbage.app.real_throws import RealThrows
from cribbage.app.tasks import Task
from cribbage.app.widgets.advice import marked, par_note, why, with_cards
from cribbage.app.widgets.drill_list import DRILL_NAMES, STORED_AS, drill_results, with_new_mistakes
from cribbage.coach import drills, puzzles
from cribbage.coach.advice import Advice, Option, cards_of
from cribbage.coach.habits import HABITS, drill_for, habit_of
from cribbage.coach.positions import CountPosition, DrillPosition, read_position
from cribbage.coach.practice_note import DrillRecord, write_practice
from cribbage.coach.reasons import reason
from cribbage.coach.stance_puzzles import other_way
from cribbage.coach.standing import STANCE_NAMES, standing_of
from cribbage.engine.fields import Fields
from cribbage.words import later, listed, number, t

from .question import Question, QuestionScreen

DRILL_LIST = address("learn", section="drills")
_SOURCES = {"game": later("You got this one wrong in a game."), "drill": later("You got this one wrong before.")}
_TRADES = {
    "on": later("Choose {best}. On average {cards} would give them {theirs} less, but score {ours} less for you."),
    "off": later("Choose {best}. On average {cards} would score {ours} more for you, but give them {theirs} more."),
}
_HABIT_TIPS = {
    "breaks-runs": later("Look for three or four cards in a row first, and keep them together."),
    "breaks-fifteens": later("Count the fifteens in each hand that you could keep, and value your fives."),
    "breaks-pairs": later("A pair is a sure 2, and doubles any run or fifteen that it is part of."),
    "overlooks-suits": later(
        "Check the suits before you throw: a hand of one suit is a flush, and a jack may score nobs."
    ),
    "starves-crib": later(
        "Your crib counts as much as your hand: give it fives, pairs and cards that are close in rank."
    ),
    "feeds-crib": later("Throw them cards that are far apart, and keep fives and pairs out."),
    "keeps-poor-peggers": later("When two hands are close, keep the one with lower cards."),
    "misses-points": later("Before each card, look for fifteen, 31, a pair and a run."),
    "gives-fifteen": later("Lead below five, keep the count off 5, and take it past fifteen when you can."),
    "gives-thirty-one": later("Keep the count off 21, and think which card would make 31 after yours."),
    "gives-runs": later("Play a card that is three or more ranks from the last, unless you can lengthen the run."),
    "gives-pairs": later("Prefer a rank that you have seen more of, or one whose pair won't fit under 31."),
    "has-no-answer": later("Think what they are likely to play next, and choose the card that lets you peg on it."),
    "loses-go": later("Play your high cards while they fit, and save the low ones for the end of the count."),
    "spends-cards-early": later(
        "Think which cards you will have left: keep those that work together, and shed the awkward one."
    ),
    "ignores-score": later("Work out how many points each side needs, and remember that the pone counts first."),
    "miscounts": later("Count in the same order every time: fifteens, pairs, runs, flush, nobs."),
}


class DrillScreen(QuestionScreen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.name, habit = parameters["drill"], parameters.get("habit")
        self.habit = habit if habit in HABITS and drill_for(habit) == self.name else None
        if "seed" not in parameters:
            # With it in the address, a reload asks the same question.
            raise Redirect(address("practice", drill=self.name, habit=self.habit, seed=os.urandom(4).hex()))
        self.seed = parameters["seed"]
        self.up = t("Drills"), DRILL_LIST
        self._record = self._read_record()
        self._upcoming: Task[Question] | None = None
        if not self.show_again():
            self.on_continue()

    def title(self) -> str:
        return t(DRILL_NAMES[self.name])

    def _read_record(self) -> DrillRecord:
        return with_new_mistakes(self.app, self.app.features.get(*STORED_AS)).drills[self.name]

    async def _question(self, position: DrillPosition, note: str = "") -> Question:
        if isinstance(position, CountPosition):
            return Question(position, None, note)
        await self.app.tasks.breathe()
        advice = position.advice()
        await self.app.tasks.breathe()
        standing_of(advice)  # worked out now, so that the answer finds it ready
        return Question(position, advice, note)

    async def _find_question(self) -> Question:
        await self.app.tasks.after_showing()
        await self.app.part(Grades).load()
        await self.app.part(RealThrows).load()
        self._record = record = self._read_record()
        if mistake := drills.mistake_to_ask(record, self.habit):
            return await self._question(read_position(Fields(mistake.position, "a position")), _SOURCES[mistake.source])
        search = puzzles.search(
            self.name, self.seed, record.asked, record.level, self.habit or drills.habit_to_test(record, self.name)
        )
        while not (position := next(search)):
            await self.app.tasks.breathe()
        return await self._question(position)

    async def _ask_next(self) -> None:
        upcoming, self._upcoming = self._upcoming or self.start(self._find_question()), None
        if question := await upcoming:
            self.show(question)

    def on_continue(self) -> None:
        self.question = None
        self.start(self._ask_next())

    def on_answer(self, question: Question) -> None:
        question.is_settled = True
        position, is_right = question.position.as_json(), question.is_right
        habit = habit_of(reason(question.advice, question.chosen).kind) if question.advice else "miscounts"

        def with_answer(note: Any) -> Any:
            practice = with_new_mistakes(self.app, note)
            drills.note_answer(practice, self.name, position, right=is_right, habit=habit)
            return write_practice(practice)

        self.app.features.update(*STORED_AS, with_answer)
        self._record = self._read_record()
        # Finding one takes a while, so that goes on while the player reads the verdict.
        self._upcoming = self.start(self._find_question())

    def guidance(self, question: Question) -> h.Node:
        if self.habit:
            aim = t(_HABIT_TIPS[self.habit])
        elif self.name == "position":
            aim = t("Whose points matter more at this score? Play on if yours do, and play off if theirs do.")
        elif not question.advice:
            aim = t("Count with the starter: fifteens, pairs, runs, flush and nobs.")
        elif question.advice.ignores_score:
            aim = t("Leave the score aside: find the throw that gains most points on average.")
        else:
            aim = t("Look at the score and at who has the crib, then find the best choice.")
        said = h.p(data_aim=True)[question.note and [h.strong[t(question.note)], " "], aim]
        return [said, self._help_with_par(question.advice) if question.advice and self.name == "position" else None]

    def _help_with_par(self, advice: Advice) -> h.Node:
        """The first stage does the sums, the second gives the par holes, and the last leaves it all to the player."""
        if self._record.level == 1 and (standing := standing_of(advice)):
            return h.div(".par-note")[h.p(data_coach="hole")[standing.hole_to_reach()], h.p[standing.their_need()]]
        holes = listed(map(str, holes_to_deal_from(advice.view.rules.target)[:-1]))
        return self._record.level == 2 and h.p(".muted")[t("The par holes for your deals are {holes}.", holes=holes)]

    def reasons(self, advice: Advice, chosen: Option | None) -> h.Node:
        stance = standing.stance if self.name == "position" and (standing := standing_of(advice)) else None
        if not (stance and (trade := other_way(advice, stance))):
            return super().reasons(advice, chosen)
        option, ours, theirs = trade
        facts = {"cards": marked(cards_of(option)), "ours": number(ours, 1), "theirs": number(theirs, 1)}
        said = with_cards(t(_TRADES[stance], best=marked(cards_of(advice.best)), **facts))
        return [
            h.p(data_coach="trade")[h.strong[t(STANCE_NAMES[stance])], " ", said],
            why(advice, chosen),
            par_note(advice, with_stance=False),
        ]

    def footnote(self) -> h.Node:
        return h.p(".muted", data_tally=True)[drill_results(self._record)]
