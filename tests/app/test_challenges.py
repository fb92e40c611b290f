"""Making a challenge, taking it, and comparing the two games."""

import json

from device import PAGE, Device
from staging import as_save, play_out, staged

HANDS = "9C TD JH 6S", "KC KD 4H 4S"
NAME = "<img src=x>" + "W" * 13


def with_game(save, **options):
    device = Device(**options)
    device.local["game"] = json.dumps({"version": 1, "save": save})
    return device


def link_from_a_result(**options):
    tab = with_game(as_save(play_out(staged(*HANDS, starter="2C", start=[115, 0])), read=9), **options).open()
    return tab.press("[data-open=challenge]").fill("[name=playerName]", NAME).find("[data-share]").text


def cells(tab, who):
    return [cell.text for cell in tab.all(f"[data-who={who}]")]


def test_a_link_leads_to_the_public_address_if_the_site_has_one():
    assert link_from_a_result().startswith(f"{PAGE}#challenge=")
    assert link_from_a_result(site={"public_url": "https://club.example/"}).startswith("https://club.example/#chall")


def test_a_challenge_asks_before_replacing_a_game_and_ends_side_by_side():
    link, device = link_from_a_result(), with_game(as_save(staged(*HANDS)))
    tab = device.open(link)
    assert (tab.text("th bdi"), tab.all("main img"), tab.phase) == (NAME, [], "menu")
    assert "Six-card to 121 · Opponent: Acorn (Normal)" in tab.text()
    tab.key("Enter").press("Keep my game")
    assert (tab.phase, device.saved["table"]["id"], "challenge" in tab.address) == ("play", "staged", False)

    tab = device.open(link).press("Take the challenge").press("[data-answer=yes]")
    assert (tab.reload().phase, set(HANDS[0].split()) < set(tab.hand)) == ("discard", True)
    assert device.open(link + ").").phase == "discard", "the link now leads to the game in progress"

    tab.reload().play_until("over")
    assert cells(tab, "sender")[0].startswith("Won 121–")
    assert (cells(tab, "own")[1:], cells(tab, "sender")[2]) == (["Not rated", "Yes"], "None")
    assert "only the results can be compared" in tab.text("dialog")


def test_the_comparison_outlasts_the_next_game():
    device = Device()
    tab = device.open(link_from_a_result()).key("Enter").play_until("over")
    compared, game = (cells(tab, "own"), cells(tab, "sender")), device.saved["table"]["id"]
    tab.press("Close").press("Play again").play_until("throw")
    assert "challenge" not in device.saved["table"]
    tab = device.open(f"#/review?game={game}").press("Compare")
    assert (cells(tab, "own"), cells(tab, "sender")) == compared
    assert tab.all("[data-share]")


def test_a_bad_link_is_explained_and_the_saved_game_goes_on():
    for fragment, cause in ("#challenge=" + "A" * 50_000, "4,000 characters"), ("#/challenge?game=gone", "its end"):
        tab = with_game(as_save(staged(*HANDS))).open(fragment)
        assert cause in tab.text("[role=alert]")
        assert tab.key("Enter").phase == "play"
