"""The drills, and another try at a choice from a review."""

from device import Device
from staging import as_save, play_out, staged

from cribbage.coach.practice_note import read_practice
from cribbage.coach.study import Study
from cribbage.engine import events
from cribbage.engine.scoring import score_show, total
from cribbage.table.save import read_save

DEALT = {"2C", "4D", "5C", "5D", "5H", "QS"}


def careless_game(**options):
    """The player gives two fives to the other's crib, and then leads a third."""
    hands = "2C 4D 5H QS", "AC TH 7H KS"
    return play_out(staged(*hands, starter="9S", crib="5C 5D TC TD", start=[100, 110], plays="5H", **options))


def with_history(game):
    device = Device()
    device.rows.append({"number": 1, "id": "staged", "save": as_save(game)})
    return device


def throw(tab, *cards):
    for card in cards:
        tab.press(f'[data-hand] [data-card="{card}"]')
    return tab.press("To crib")


def claim(tab, points):
    return tab.fill("[name=points]", str(points)).press("Claim")


def verdict(tab):
    return tab.text("[data-drill-verdict]")


def record(device, drill):
    return read_practice(device.notes["coach.practice"]).drills[drill]


def test_a_mistake_from_a_game_is_asked_again_explained_and_opened_on_the_board():
    device = with_history(careless_game())
    tab = device.open("#/practice")
    assert "Your mistakes to go over: 1" in tab.text("[data-drill=throw]")
    tab.press("Best throw")
    assert ("in a game" in tab.text("[data-aim]"), set(tab.hand)) == (True, DEALT)
    assert any("In your hand" in line for line in tab.announced)
    assert verdict(throw(tab, "5C", "5D")).startswith("Costly")
    assert tab.text("[data-coach=why]").endswith(".")
    assert tab.press("Analyse").phase == "analysis"
    assert verdict(tab.back()).startswith("Costly")
    assert set(tab.press("Next").hand) != DEALT
    assert "0 of 1 right" in tab.back().text("[data-drill=throw]")


def test_every_drill_of_cards_can_be_answered_and_a_reload_asks_the_same_question():
    device = Device()
    for drill in ("throw", "play", "endgame"):
        tab = device.open(f"#/practice?drill={drill}&seed=test")
        hand = tab.hand
        assert tab.reload().hand == hand
        if tab.prompt == "throw":
            throw(tab, *hand[:2])
        else:
            tab.press("[data-hand] [data-card]:not([aria-disabled])")
        assert (bool(verdict(tab)), "Best" in tab.text("[data-hand]"), record(device, drill).asked) == (True, True, 1)


def answer(tab, *, rightly):
    advice = tab.door.app.screen.question.advice
    cards = advice.options[0 if rightly else -1].cards
    return tab.press(f'[data-hand] [data-card="{cards[0]}"]') if advice.view.starter else throw(tab, *cards)


def test_the_drill_on_playing_on_or_off_helps_less_at_each_stage_and_brings_back_a_wrong_answer():
    device, helps = Device(), []
    tab = device.open("#/practice?drill=position&seed=test")
    first = tab.hand
    assert not tab.all("[data-stance], [data-coach=trade]")
    answer(tab, rightly=False)
    assert tab.text("[data-coach=trade]").startswith(f"Play {tab.find('[data-stance]')['data-stance']}. Choose ")
    assert tab.text().count("Play on.") + tab.text().count("Play off.") == 1
    assert tab.all("[data-coach=hole]") and tab.all("[data-coach=why]")
    for _ in range(8):
        tab.press("Next")
        helps.append((bool(tab.all("[data-coach=hole]")), "The par holes for your deals" in tab.text()))
        assert (tab.hand == first) == ("wrong before" in tab.text("[data-aim]")) == (len(helps) == 3)
        answer(tab, rightly=True)
    assert helps == [(True, False)] * 4 + [(False, True)] * 3 + [(False, False)]
    assert "Stage 3 of 3 · 8 of 9 right" in device.open("#/practice").text("[data-drill=position]")


def test_a_count_is_marked_and_what_is_no_count_is_asked_for_again():
    device = Device()
    tab = device.open("#/practice?drill=count&seed=test")
    for entry in ("", "30", "-1", "two", "9" * 5000):
        assert "from 0 to 29" in claim(tab, entry).text()
    assert verdict(claim(tab, 19)).endswith(", not 19.")
    position = record(device, "count").waiting[0].position
    for _ in range(2):
        claim(tab.press("Next"), 19)
    assert "wrong before" in tab.press("Next").text("[data-aim]")
    worth = total(score_show(tuple(position["hand"]), position["starter"]))
    assert verdict(claim(tab, worth)) == f"It scores {worth}."


def test_a_drill_for_a_habit_gives_its_advice_and_any_other_address_lists_the_drills():
    assert "Keep the count off 21" in Device().open("#/practice?drill=play&habit=gives-thirty-one&seed=test").text()
    assert len(Device().open("#/practice?drill=chess").all("[data-drill]")) == 5


def test_answers_in_two_tabs_both_count():
    device = Device()
    first, second = (device.open(f"#/practice?drill=count&seed={seed}") for seed in "ab")
    first.close()
    claim(second, 19)
    device.tabs.append(first)
    claim(first, 19)
    assert (record(device, "count").asked, len(record(device, "count").waiting)) == (2, 2)


def retry_of_the_throw():
    device = with_history(game := careless_game())
    decision = Study(read_save(as_save(game))).decisions[0]
    review = device.open("#/review?game=staged")
    return review.press(f'[href="#/practice?game=staged&at={decision.at}"]'), decision


def test_a_retry_hides_the_answer_until_it_is_found_and_leads_back_to_the_review():
    tab, decision = retry_of_the_throw()
    assert (set(tab.hand), tab.all("[data-coach=why]")) == (DEALT, [])
    assert "Try another" in throw(tab, "5C", "5D").text("[data-aim]")
    assert not tab.all("[data-coach=why]")
    assert verdict(throw(tab, *decision.evaluate().best.cards)).startswith("Best")
    assert tab.key("Enter").fragment == f"#/review?game=staged&at={decision.at}"
    assert "coach.practice" not in tab.device.notes


def test_a_retry_shows_its_answer_when_asked():
    tab, _ = retry_of_the_throw()
    assert verdict(tab.press("Show the answer")).startswith("Costly")
    assert tab.all("[data-coach=why]")


def test_a_miscount_can_be_counted_again():
    game = staged("2C 4D 5H QS", "AC TH 7H KS", starter="9S", start=[100, 116], counting="show")
    play_out(game)
    while not game.is_over:
        game.push(1 if game.turn.seat == 0 else total(game.view(1).at_stake()))
    at = next(
        index for index, event in enumerate(game.events) if isinstance(event, events.Counted) and event.claimed == 1
    )
    assert verdict(claim(with_history(game).open(f"#/practice?game=staged&at={at}"), 4)) == "It scores 4."


def test_a_retry_of_nothing_or_of_a_game_in_progress_shows_no_cards():
    device = with_history(careless_game())
    device.notes["feature:unfinished:open"] = {"save": as_save(staged("2C 4D 5H QS", "AC TH 7H KS")), "when": "2026"}
    for query in ("game=staged&at=0", "game=staged&at=x", "game=staged", "game=gone&at=3", "game=open&at=3"):
        assert "practice" not in device.open(f"#/practice?{query}").fragment
