"""The Learn screen, the chapters and the rules, as a player meets them."""

import json

import pytest
from device import Device
from terms import first_uses

from cribbage.lesson.chapters import CHAPTERS, steps_of

NOTE = "feature:lesson:chapters"
ONE_DEAL_LESSON = {
    "format": "cribbage-record",
    "version": 1,
    "rules": {"variant": "six-card", "target": 121, "counting": "show", "muggins": False},
    "deals": [
        {
            "dealer": 0,
            "hands": [["TS", "9H", "7H", "QD", "QH", "5S"], ["TH", "3H", "7S", "KS", "JD", "AH"]],
            "discards": [[], []],
        }
    ],
    "seed": "lesson-689",
    "table": {"id": "a1", "players": [{}, {"level": "easy"}], "marks": ["lesson"], "read": 0},
}


def step(tab):
    return tab.find("[data-step]")["data-step"]


def finished(tab):
    return [chapter["data-chapter"] for chapter in tab.all("[data-chapter][data-done]")]


def at_step(name, **settings):
    return Device(settings).open(f"#/chapter?name={name.partition('-')[0]}&step={name}")


def pick(tab, *cards):
    for card in cards:
        tab.press(f"[data-hand] [data-card='{card}']")
    return tab


def picked(tab):
    return [card["data-card"] for card in tab.all("[data-hand] [aria-pressed=true]")]


def test_a_chapter_is_done_by_tapping_and_is_remembered():
    tab = Device().open().press("[data-action=lesson]")
    assert (tab.phase, tab.prompt, tab.is_waiting) == ("lesson", "chapters", True)
    assert step(tab.press("[data-chapter=throw]").press("Next").press("[data-action=back]")) == "intro-starter"
    tab.play_until("throw")
    pick(tab, "5D").key("Enter")
    assert "Pick 1 more card" in tab.text(".step-panel") and len(tab.hand) == 6
    pick(tab, "KD").press("To crib")
    assert "would score 6. A different four would score 12" in tab.text("[data-feedback=wrong]")
    pick(tab, "KD", "9C").press("[data-action=check]")
    assert "Well done" in tab.text("[data-feedback=right]") and tab.hand == ["4C", "5D", "6H", "6S"]
    tab.play_until("lesson-over").press("Finish the chapter")
    assert finished(tab) == finished(tab.reload()) == tab.device.notes[NOTE] == ["throw"]
    assert step(tab.press("[data-chapter=crib]")) == "crib-what", "what has been explained is not introduced again"
    assert tab.press("[data-tool=close]").press("[data-open=home]").phase == "menu"


def test_back_forward_and_a_reload_keep_the_place_and_the_answer():
    tab = Device().open("#/learn").press("[data-chapter=play]").play_until("play")
    answered = pick(tab, "9S").html
    assert "4 and 9 make the count 13" in tab.text() and tab.reload().html == answered
    assert step(tab.press("Next").reload()) == "play-fifteen"
    assert tab.back().html == answered
    assert (step(tab.forward()), tab.prompt) == ("play-fifteen", "play")
    tab.play_until("lesson-over").key("Enter")
    assert step(tab.back()) == "play-end"
    assert step(tab.device.open("#/chapter?name=play&step=intro-pegs")) == "intro-pegs"


@pytest.mark.parametrize(
    ("fragment", "prompt"),
    [
        ("#/chapter", "chapters"),
        ("#/chapter?name=chess", "chapters"),
        ("#/chapter?name=board&step=play-go", "choose"),
        ("#/chapter?name=board&step=board-leap&answer=12", "choose"),
        ("#/chapter?name=play&step=play-go&answer=6S", "play"),
        ("#/chapter?name=throw&step=throw-own&answer=9C+9C", "throw"),
        ("#/chapter?name=board&step=board-end&answer=7", "lesson-over"),
        ("#/learn?section=nothing+%3Cb%3E", "chapters"),
    ],
)
def test_a_mistyped_address_opens_the_nearest_thing(fragment, prompt):
    tab = Device().open(fragment)
    assert tab.prompt == prompt and not tab.all("[data-feedback], details[open]")


def test_a_wrong_option_is_told_why_and_struck_out_and_the_scores_wait_for_the_answer():
    tab = at_step("board-read").press("[data-option='15']")
    assert "brighter red peg" in tab.text("[data-feedback=wrong]") and tab.all("[data-hides-scores]")
    assert [each["data-option"] for each in tab.all("[data-option][data-press]")] == ["23", "28"]
    assert "Here is the answer" in tab.press("Show me").text("[data-feedback=right]")
    assert not tab.all("[data-hides-scores], [data-option]")


def test_three_cards_can_be_picked_and_are_marked_once_right():
    tab = pick(at_step("counting-values"), "8D", "KS", "AH", "4C")
    assert picked(tab) == ["AH", "4C", "KS"]
    assert tab.press("Check").prompt == "continue"
    assert len(tab.all("[data-hand] [data-advised]")) == 3 and not tab.all("[data-hand] [data-press]")


def test_a_card_that_would_pass_31_is_refused_and_a_card_is_confirmed_if_the_settings_say_so():
    tab = pick(at_step("play-thirty-one", confirmPlay=True), "8H")
    assert "past 31" in tab.text(".step-table") and tab.prompt == "play"
    assert pick(tab, "5D").prompt == "play"
    assert tab.press("Play this card").text("[data-score='0']") == "2"


def test_the_table_plays_an_answer_out_at_the_players_pace_and_takes_no_second_one_meanwhile():
    tab = at_step("play-stuck", pace="normal").press("[data-option=say-go]")
    assert not tab.is_waiting and not tab.all("[data-option][data-press], [data-feedback]")
    tab.key("Enter").device.wait(10_000)
    assert (tab.prompt, tab.text("[data-score='1']")) == ("continue", "1")


def every_word(tab):
    """What is drawn, and what a screen reader is given besides, but for the title and the cards' own names."""
    labels = [each["aria-label"] for each in tab.all("[aria-label]:not([data-face])")]
    said, tab.announced = tab.announced, []
    return "\n".join([tab.text(".step-table"), tab.text(".step-panel"), *labels, *said])


@pytest.mark.parametrize("language", ["en", "ja", "ru"])
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_table_shows_no_term_before_it_is_explained(chapter, language):
    tab, known, faults = Device({"lang": language}).open(f"#/chapter?name={chapter}"), set(), []
    for each in steps_of(chapter, ()):
        known |= set(each.explains)
        for _ in range(2 if each.task else 1):
            assert step(tab) == each.name
            assert each.scene.has_skunk_lines == any(
                json.loads(board["data-board"])["skunkLines"] for board in tab.all(".board")
            )
            faults += (f"{each.name}: {term}" for term in first_uses(every_word(tab), language).keys() - known)
            tab.key("Enter")
    assert faults == []


@pytest.mark.parametrize(
    ("stored", "opens"),
    [(None, "board"), (["board", "crib", "from a later release"], "counting"), ({"damaged": 1}, "board")],
)
def test_the_main_button_opens_the_first_unfinished_chapter_and_stored_progress_is_added_to(stored, opens):
    device = Device()
    device.notes[NOTE] = stored
    tab = device.open("#/learn").key("Enter")
    assert step(tab).startswith(opens)
    tab.play_until("lesson-over").key("Enter")
    assert device.notes[NOTE] == sorted([opens, *(stored if isinstance(stored, list) else ())])


def test_the_coached_game_asks_before_replacing_a_game_and_keeps_its_tips_after_a_reload():
    tab = Device().open().press("Play").play_until("throw")
    kept = tab.device.saved
    tab.press("[data-tool=menu]").press("[data-open=help]").press("[data-open=lesson]").press("[data-chapter=game]")
    tab.play_until("lesson-over").press("Deal the cards").press("[data-answer=no]")
    assert (tab.device.saved, step(tab), NOTE in tab.device.notes) == (kept, "game-end", False)
    tab.press("Deal the cards").press("[data-answer=yes]")
    assert tab.reload().phase == "discard" and tab.all("[data-tip]") and len(tab.all("[data-advised]")) == 2
    assert (tab.device.saved["table"]["marks"], tab.device.notes[NOTE]) == (["coached"], ["game"])


@pytest.mark.parametrize(("settings", "offered"), [({}, "easy"), ({"level": "normal"}, "normal")])
def test_after_the_coached_game_home_offers_its_opponent_unless_the_player_has_chosen_one(settings, offered):
    tab = Device(settings).open("#/chapter?name=game").play_until("lesson-over").press("Deal the cards")
    assert tab.send(type="go", address="#/").find("[name=level][checked]")["value"] == offered


def test_help_leads_to_the_rules_from_home_and_from_a_game_and_back():
    tab = Device().open()
    rules = tab.press("[data-open=help]").text("#learn-rules")
    assert "Be first to 121" in rules and len(tab.all("[data-drill]")) == 5
    assert tab.back().find("[data-open=practice]").find_parent("a")["href"] == "#/learn"
    hand = tab.press("Play").play_until("throw").hand
    assert tab.press("[data-tool=menu]").press("[data-open=help]").text("#learn-rules") == rules
    assert tab.press("Back to the game").hand == hand


def test_the_rules_are_the_same_whatever_is_stored():
    tab = Device().open("#/chapter?name=board").play_until("lesson-over").key("Enter").press("Home").press("Play")
    assert tab.device.open("#/rules").html == Device(False).open("#/rules").html


def test_a_picture_raises_the_cards_that_score_and_gives_their_points():
    def drawn(name):
        raised = [card["data-face"] for card in tab.all(f"[data-example={name}] [data-raised] [data-face]")]
        return " ".join(raised), tab.text(f"[data-example={name}] .picture > strong")

    tab = Device().open("#/rules")
    assert drawn("show-together") == ("7C 8D 8S 9C", "+12")
    assert drawn("show-flush") == ("2H 4H 8H QH", "+4")
    assert drawn("play-run") == ("2D 4C 3H", "+3")


def test_an_unfolded_section_is_still_open_after_a_look_at_its_example():
    tab = Device().open("#/learn").press("What to throw").press("Questions").press("Questions")
    assert tab.fragment == "#/learn?section=throw"
    assert tab.press("[data-guide=own-crib]").phase == "analysis"
    assert [each["id"] for each in tab.back().all("details[open]")] == ["fold-throw"]
    assert "#fold-throw" in tab.told("page.focus")[-1]["selector"]


@pytest.mark.parametrize(
    ("settings", "indices"),
    [({"lang": "ru"}, "JQK"), ({"lang": "ru", "russianIndices": True}, "ВДК"), ({"russianIndices": True}, "JQK")],
)
def test_russian_indices_are_used_only_in_russian(settings, indices):
    tab = Device(settings).open("#/rules")
    assert "".join(tab.find(f"[data-face^={rank}]")["data-rank"] for rank in "JQK") == indices


def test_a_stored_lesson_of_one_deal_is_played_to_its_end_and_then_left_behind():
    device = Device()
    device.local["game"] = json.dumps({"version": 1, "save": json.dumps(ONE_DEAL_LESSON)})
    tab = device.open().play_until("throw")
    assert tab.hand == ["5S", "7H", "9H", "TS", "QD", "QH"] and tab.all("[data-tip]")
    assert "a whole deal" in tab.play_until("lesson-over").text() and len(device.saved["deals"]) == 1
    assert tab.key("Enter").phase == device.open().phase == "menu"
    assert not tab.press("Play").all("dialog") and device.rows == []


def test_the_costliest_habit_comes_first_unless_the_chapters_are_under_way():
    device = Device()
    tab = device.open("?seed=habit&dealer=0").press("Play")
    while tab.play_until("throw", "play", "over").prompt != "over":
        cards = [card["data-card"] for card in tab.all("[data-hand] [data-press]:not([aria-disabled])")]
        pick(tab, *cards[1:3]).press("To crib") if tab.prompt == "throw" else pick(tab, cards[0])
    for done, leads_to in ((None, "#/practice"), (["board"], "#/chapter"), (["game"], "#/practice")):
        device.notes[NOTE] = done
        tab = device.open("#/learn")
        assert ("Your costliest habit" in tab.text("#learn-next")) == (leads_to == "#/practice")
        assert tab.key("Enter").fragment.startswith(leads_to)
    assert "habit=" in tab.fragment


def test_a_drill_comes_first_once_every_chapter_is_finished():
    device = Device()
    device.notes[NOTE] = list(CHAPTERS)
    assert device.open("#/learn").key("Enter").fragment.startswith("#/practice?drill=throw")
