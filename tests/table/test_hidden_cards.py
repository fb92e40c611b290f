"""No page, announcement or address names a card that its reader hasn't been shown."""

import json
import re

import pytest
from sitting import QUIET, TWO_PEOPLE, marked, new_session, quick_handovers, sit, tap
from staging import as_save, play_out, staged

from cribbage.engine import events
from cribbage.engine.cards import DECK
from cribbage.engine.rules import VARIANTS
from cribbage.table.save import write_save
from cribbage.words.cards import card_label, card_name


def cards_in(text):
    codes = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", text))
    return codes | {card for card in DECK if card_name(card) in text or card_label(card) in text}


def leaks(tab, seat):
    """Worked out from the record, and not from the events that the page is made of."""
    deal = tab.device.saved["deals"][-1]
    seen = set() if seat is None else set(deal["hands"][seat])
    if tab.phase != "discard":
        seen |= {deal.get("starter"), *deal.get("plays", ())}
    if tab.phase in ("show", "over"):
        seen |= {card for hand in deal["hands"] for card in hand} - cards_in(json.dumps(deal["discards"]))
    if tab.all("[data-shown=crib]") or tab.phase == "over":
        return set()
    # Finished deals are public.
    page = re.sub(r'(?s)<ol class="log">.*<li class="new-deal">', "", tab.html)
    heard = re.sub(r"(?s).*Deal \d+:", "", " ".join(tab.announced))
    return cards_in(f"{page} {heard} {tab.address}") - seen


@pytest.mark.parametrize(
    "rules", [*({"variant": name} for name in VARIANTS), {"target": 61, "counting": "all", "muggins": True}]
)
def test_no_page_of_three_deals_names_an_unseen_card(rules):
    tab = sit(write_save(new_session(**rules).save))
    with quick_handovers():
        while len(tab.device.saved["deals"]) <= 3:
            assert leaks(tab, 0) == set()
            tab.key("Enter")


def test_a_private_event_shown_to_the_wrong_seat_is_noticed(monkeypatch):
    monkeypatch.setattr(events, "is_seen_by", lambda event, seat: True)
    assert len(leaks(sit(write_save(new_session().save)), 0)) == 6


@pytest.mark.parametrize("rules", [{}, {"variant": "three-player"}, {"counting": "all"}])
def test_pass_and_play_shows_a_hand_only_to_the_one_who_uncovered_it(rules):
    tab, holder, holders = sit(write_save(new_session(people=2, **rules).save)), None, set()
    with quick_handovers():
        while len(tab.device.saved["deals"]) <= 2:
            assert leaks(tab, holder if tab.prompt in ("throw", "play") else None) == set()
            if tab.prompt == "cover":
                holders.add(holder := int(re.search(r"Player (\d)", tab.text("[data-cover]"))[1]) - 1)
            tab.key("Enter")
    assert holders == {0, 1}


def test_an_open_hand_is_named_and_hiding_or_a_reload_covers_it_with_its_picks():
    tab = sit(as_save(play_out(staged("AC 2C 4C 9S", QUIET)), players=TWO_PEOPLE, read=3)).press("Show my cards")
    assert tab.text(".question") == "Ann's hand: pick 2 cards for the crib."
    chosen = tab.hand[1:3]
    assert tap(tab, *chosen).page["isPrivate"]
    for cover in lambda: tab.press("Hide"), tab.reload:
        assert (cover().prompt, tab.all(".places [data-face]")) == ("cover", [])
        assert marked(tab.press("Show my cards"), "[aria-pressed=true]") == chosen
    assert "In your hand" not in " ".join(tab.press("To crib").announced)
    assert (tab.text("[data-cover]"), tab.press("Show my cards").all("[aria-pressed=true]")) == (
        "Pass the device to Bo.",
        [],
    )


def test_a_shared_log_does_not_say_that_a_players_other_cards_were_too_high():
    tab = sit(as_save(staged("KC 9S 5H AC", "KD 2H 8C 7D", plays="KC KD 5H 2H"), players=TWO_PEOPLE), playForced=True)
    assert tab.press("Show my cards").prompt == "cover"
    assert "The computer chose the card for Ann." in tab.text(".log")
    assert "only card" not in tab.text() + " ".join(tab.announced)
