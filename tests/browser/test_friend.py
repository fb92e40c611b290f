"""Whole games between two browsers, through real relays on loopback."""

import json
import re

import pytest
from clipping import clipped_text
from driver import END_GUARD, Host
from friend_pages import POLICY, messages_of, sealed_by, seat_both, throw_both
from nostr_sdk import Keys
from selenium.webdriver import Keys as Keyboard
from tabletop import choose, fit_faults, resize, speak

from cribbage.engine.cards import DECK
from cribbage.friend.messages import read_entries, read_message, write_message
from cribbage.site.export import with_relays, without_friends
from cribbage.site.server import STRICT_POLICY

MARKUP = "<img src=x onerror=x()>"
LANGUAGES = ("ru", "ja", "en")
UNLIMITED = 100_000
ASKED_OR_SENT = f"""{END_GUARD}
const isSent = document.querySelector("[data-delivery=sent], [data-delivery=delivered]");
return (document.body.dataset.waiting || isSent) && document.body.dataset.prompt;"""


def friend_scripts(player):
    script = "return performance.getEntriesByType('resource').map(entry => entry.name)"
    files = player.host.files
    loaded = (name.removeprefix(player.host.origin) for name in player.run(script))
    return [name for name in loaded if b"cribbage-relays" in files.get(name, b"")]


def all_that_it_knows(player):
    page = player.run("return document.documentElement.outerHTML + JSON.stringify(localStorage)")
    return " ".join([page, json.dumps(player.database()), *(text for _, text in messages_of(player))])


def words_in(text):
    return set(re.split(r"[^A-Za-z0-9+/]", text))


def cards_named_in(text):
    """Outlines of drawings and long keys are left out: ".4H" in a peg's outline is not the four of hearts."""
    return words_in(re.sub(r' d="[^"]*"|[\w-]{40,}', " ", text)) & set(DECK)


def test_a_whole_game_a_rematch_and_a_resignation_with_one_relay_of_two_down(players, new_relay):
    ann, bob = players
    relay, dead = new_relay(UNLIMITED).start(), new_relay()
    ann.open_start(dead, relay, game="six-card-61")
    assert not ann.run("return sockets.length") and not friend_scripts(ann)
    link = ann.invite("Ann")
    assert friend_scripts(ann) and ann.prompt == "friend"
    assert link.partition("#")[0] == ann.host.url and relay.url in link.partition("#")[2]
    assert "internet address" in ann.text("[data-privacy]") and ann.all(".friend-qr path")

    bob.open_link(link)
    bob.find("[data-friend=join] [name=name]").send_keys(MARKUP)
    assert "Ann invites you" in bob.text("h1") and "internet address" in bob.text("[data-privacy]")
    assert not bob.run("return sockets.length")
    bob.click("[data-action=join]")
    ann.wait_for("throw")
    bob.wait_for("throw")
    assert "#" not in bob.driver.current_url and ann.driver.title.startswith("●")
    assert MARKUP in ann.text(".scores") and not ann.all("img[src=x]")
    assert not ann.all("[data-tool=hint]")
    ann.press(Keyboard.ENTER)  # which hands nothing over

    # Bob's throw arrives while Ann is half-way through hers.
    hands = {ann: ann.hand(), bob: bob.hand()}
    ann.click(f"[data-hand] [data-card='{hands[ann][0]}']")
    bob.move()
    bob.find("[data-delivery=delivered]")
    assert bob.prompt == "friend" and not bob.run("return document.body.dataset.waiting")
    assert not bob.driver.title.startswith("●")
    ann.click(f"[data-hand] [data-card='{hands[ann][1]}']")
    ann.click("[data-action=discard]")
    pone = ann.until(lambda: next((player for player in players if player.prompt == "play"), None))
    assert ann.hand() == hands[ann][2:]
    for player in players:
        starter = player.find("[data-key=deck] [data-face]").get_attribute("data-face")
        assert {*player.hand(), starter} <= cards_named_in(all_that_it_knows(player)) <= {*hands[player], starter}

    bob.click("[data-tool=say]")
    bob.click("[data-phrase=nice-hand]")
    assert ann.until(lambda: ann.text("[data-said]")) == f"{MARKUP}: “Nice hand”"

    # One reads the first count for as long as the other takes to read them all and throw again.
    dealer = players[pone is ann]
    while pone.prompt != "continue":
        pone.move()
        dealer.move()
    dealer.play_on()
    dealer.until("document.querySelector('.friend-waiting')?.textContent.includes('to throw')")
    assert pone.prompt == "continue"
    pone.play_on()
    while (scores := ann.scores()) and max(scores) < 61:
        ann.until(lambda: ann.scores() != scores)
    ann.wait_for("over")
    bob.wait_for("over")
    assert ann.scores() == bob.scores()[::-1] and max(ann.scores()) == 61
    ann_score = ann.scores()[0]
    winner = players[ann_score < 61]
    assert "you 1" in winner.text("[data-tally]")

    records = [json.loads(player.until(lambda p=player: p.database()["games"])[0]["save"]) for player in players]
    assert [deal["plays"] for deal in records[0]["deals"]] == [deal["plays"] for deal in records[1]["deals"]]
    assert [deal["hands"] for deal in records[0]["deals"]] == [deal["hands"][::-1] for deal in records[1]["deals"]]
    ann.click("[data-open=deals]")
    ann.until(lambda: len(ann.all("[data-checked]")) == len(records[0]["deals"]))
    ann.close_dialogs()
    ann.click("[data-open=review]")
    ann.until("document.body.dataset.phase === 'analysis'")
    ann.until(lambda: f"{ann_score}–" in ann.text("[data-coach=result]"))
    assert not ann.all("img[src=x]")
    ann.click("[data-analysis=back]")

    on_relay = json.dumps(relay.events())
    secret = re.search("join=([^&]{20})", link)[1]
    assert len(relay.events()) > 40
    assert not words_in(on_relay) & {"Ann", "onerror", "entries", "play", "nice", *hands[ann]}
    assert secret not in on_relay

    for player in players:
        player.play_on(False)
    ann.click("[data-action=start]")
    ann.wait_for("friend")
    bob.until(lambda: "would like to play again" in bob.text("[data-news]"))
    bob.click("[data-action=start]")
    ann.wait_for("throw")
    bob.wait_for("throw")
    assert ann.scores() == [0, 0]
    winner.choose("resign")
    winner.click("[data-answer=yes]")
    for player in players:
        player.wait_for("over")
        assert "resigned" in player.text("[data-news]") and "you 1" in player.text("[data-tally]")


def test_a_deal_between_players_who_are_never_online_together(players, new_relay):
    """Every step is also a reload. The game is five-card, counted by hand with muggins."""
    ann, bob = players
    ann.open_start(new_relay(UNLIMITED).start(), game="five-card", counting="show", muggins=True)
    link = ann.invite()
    ann.go_away()
    bob.join(link)
    bob.find("[data-delivery=sent]")
    bob.go_away()
    made, scores = [], {}
    for player in players * 20:
        player.come_back()
        while (prompt := player.until(lambda p=player: p.run(ASKED_OR_SENT))) != "friend":
            if "continue" in made and prompt == "throw":
                scores[player] = player.scores()
                break
            made.append(player.move())
        player.go_away()
        if len(scores) == 2:
            break
    assert scores[ann] == scores[bob][::-1] and sum(scores[ann]) > 3
    assert (made.count("throw"), made.count("claim"), made.count("continue")) == (2, 3, 6)


def test_a_second_tab_an_emptied_relay_a_third_person_and_another_device(players, new_relay, site, tmp_path):
    ann, bob = players
    relay = new_relay(UNLIMITED).start()
    link = seat_both(ann, bob, relay)
    ann.open_data_panel()
    exported = ann.download("[data-action=export-all]", tmp_path)
    ann.close_dialogs()
    pone, dealer = throw_both(ann, bob)

    # With no relay at all, a move made in a second tab is kept, and shows in the first.
    relay.stop()
    first_tab, hand = pone.driver.current_window_handle, pone.hand()
    pone.new_tab()
    pone.prepare_tab()
    pone.open_link(link)
    pone.wait_for("play")
    assert pone.hand() == hand and pone.move() == "play"
    pone.find("[data-delivery=unreachable]")
    pone.driver.close()
    pone.driver.switch_to.window(first_tab)
    pone.until(lambda: pone.pile() == hand[:1])
    assert dealer.pile() == []
    relay.start()
    dealer.wait_for("play")
    assert dealer.pile() == hand[:1]
    stored = {event["id"] for event in dealer.stored_game()["events"]}
    dealer.until(lambda: stored <= {event["id"] for event in relay.events()}, "the relay has the whole log again")

    # Ann's device is lost and the relay is emptied again, so all that she did since her export must come from Bob.
    hand, pile = ann.hand(), ann.pile()
    ann.go_away()
    relay.stop()
    relay.start()
    ann.host = elsewhere = Host(site)
    try:
        elsewhere.policy = POLICY
        ann.join(link, "Cy")
        assert "seat is taken" in ann.find("[data-friend=taken] h1").text
        ann.click("[data-action=back]")
        ann.wait()
        assert not ann.all("[data-friend-game]")
        ann.open_data_panel()
        ann.import_file(exported)
        ann.close_dialogs()
        ann.click("[data-friend-game]")
        ann.until(lambda: (ann.hand(), ann.pile()) == (hand, pile))
        dealer.wait_for("play")
        dealer.move()
        pone.until(lambda: len(pone.pile()) == 2)

        # Last, an altered copy at the pone's seat plays a card that the dealer holds.
        dealer.wait_for("friend")
        said = (entry for sender, text in messages_of(dealer) for entry in read_entries(read_message(text), sender, 0))
        (last,) = (entry for entry in said if (entry.kind, entry.value) == ("play", dealer.pile()[-1]))
        relay.post(sealed_by(pone, write_message(received=0, entries=[["play", last.id, dealer.hand()[0]]])))
        for player in players:
            assert "Deal 1:" in player.find("[data-friend=failed] [role=alert]").text
        assert "was already somewhere else" in dealer.text("[role=alert]")
        assert dealer.accessibility_faults() == []
    finally:
        ann.go_away()
        elsewhere.stop()


def test_a_rate_limit_bad_messages_and_a_newer_version(players, new_relay):
    ann, bob = players
    relay = new_relay().start()
    seat_both(ann, bob, relay)
    pone, dealer = throw_both(ann, bob)

    # As a dishonest relay could pass them on.
    room, update = dealer.stored_game()["contact"]["rooms"][-1], '{"v":2}'
    bad = [
        sealed_by(pone, update, Keys.generate()),
        sealed_by(pone, update) | {"sig": "0" * 128},
        sealed_by(pone, update + " " * 30_000),
        sealed_by(pone, '{"v":1,"received":0,"entries":[["resign","x",""]]}'),
        sealed_by(pone, "not JSON"),
    ]
    script = """const [room, events] = arguments;
        const [, subscription] = heard.map(text => JSON.parse(text)).find(answer => answer[2]?.tags?.[0][1] === room);
        for (const event of events) sockets[0].onmessage({ data: JSON.stringify(["EVENT", subscription, event]) });"""
    dealer.run(script, room, bad)

    # Phrases use up the relay's allowance, so the card that follows has to wait.
    say = """for (let said = 0; said < 62; said++) {
          document.querySelector("[data-tool=say]").click();
          [...document.querySelectorAll("[data-phrase=hello]")].at(-1).click();
        }"""
    pone.run(say)
    pone.until("heard.some(text => text.includes('rate-limited'))")
    pone.until(pone.move)
    dealer.wait_for("play")
    assert pone.run("return heard.filter(text => text.includes('rate-limited')).length") < 20
    assert not {event["id"] for event in bad} & {event["id"] for event in dealer.stored_game()["events"]}

    relay.post(sealed_by(pone, update))
    assert "update" in dealer.find("[data-friend=update] h1").text


@pytest.mark.first_visit
def test_the_list_the_relays_and_what_a_site_can_change(players, new_relay, site):
    ann, bob = players
    relay, dead = new_relay(UNLIMITED).start(), new_relay()
    ann.host.publish(with_relays(site, [dead.url]))
    ann.open_start()
    ann.click("[data-open=settings]")
    ann.click("[data-open=friends]")
    ann.click("[data-action=relays]")
    field = ann.find("[name=relay]")
    assert [row.get_attribute("data-relay") for row in ann.all("[data-relay]")] == [dead.url]
    field.send_keys("ws://relay.example", Keyboard.ENTER)
    ann.until(lambda: "isn't a relay's address" in ann.text("[data-dialog=relays] [role=alert]"))
    field.clear()
    field.send_keys(relay.url)
    ann.click("[data-action=add-relay]")
    ann.find(f"[data-relay='{relay.url}']")
    assert not ann.run("return sockets.length")
    ann.click("[data-action=test-relays]")
    ann.find(f"[data-relay='{relay.url}'][data-state=connected]")
    ann.find(f"[data-relay='{dead.url}'][data-state=unreachable]")
    assert ann.accessibility_faults() == []
    ann.close_dialogs()

    # Two invitations beside a solo game.
    ann.resize(320, 568)
    links = []
    for _ in range(2):
        links.append(ann.invite())
        assert ann.accessibility_faults() == []
        ann.click("[data-action=back]")
    assert len({re.search("join=([^&]+)", link)[1] for link in links}) == 2
    ann.click("[data-action=start]")
    ann.wait_for("throw")
    solo_hand = ann.hand()
    assert not ann.driver.title.startswith("●")

    for link, screen in ((links[0][:-9], "bad-invitation"), (links[0].replace("&v=1", "&v=2"), "newer-protocol")):
        bob.run(
            "location.hash = arguments[0]", link.partition("#")[2]
        ) if screen != "bad-invitation" else bob.open_link(link)
        bob.find(f"[data-friend={screen}] h1")
    bob.run("location.hash = arguments[0]", links[0].partition("#")[2])
    bob.find("[data-friend=join] [name=name]").send_keys("Bob")
    assert bob.accessibility_faults() == []
    bob.press(Keyboard.ENTER)
    ann.until(lambda: ann.driver.title.startswith("●"))
    assert ann.hand() == solo_hand
    ann.choose("friends")
    assert [row.get_attribute("data-status") for row in ann.all("[data-friend-game]")] == ["invited", "your-move"]
    assert ann.accessibility_faults() == []
    ann.click("[data-status=your-move]")
    ann.find("[data-tool=say]")
    ann.until(ann.move)
    ann.wait_for("friend")
    assert ann.accessibility_faults() == []
    ann.choose("start-screen")
    assert "Bob" in ann.find("[data-status=their-move]").text
    ann.click("[data-action=resume]")
    ann.wait_for("throw")
    assert ann.hand() == solo_hand
    ann.go_away()

    bob.expected_errors += ["Content Security Policy"]
    bob.host = other_site = Host(site)
    try:
        other_site.policy = STRICT_POLICY
        bob.join(links[1])
        bob.find("[data-trouble=forbidden]")
        other_site.folder += "without/"
        other_site.url += "without/"
        other_site.publish(without_friends(site))
        bob.open_link(links[1])
        assert bob.wait() == "menu"
        bob.until("document.body.dataset.offline === 'ready'")
        assert not bob.all("[data-action=invite], [data-friend]") and not bob.run("return sockets.length")
    finally:
        bob.go_away()
        other_site.stop()


def test_every_screen_fits_a_small_phone_and_a_large_font_in_every_language(players, new_relay):
    ann, bob = players
    relay, faults = new_relay(UNLIMITED).start(), []

    def check(player, name):
        is_table = bool(player.all(".game")) and not player.all("dialog")
        for font, size in (28, (390, 664)), (16, (320, 568)):
            player.driver.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": font}})
            resize(player, *size)
            language = player.run("return document.documentElement.lang")
            found = clipped_text(player) + (fit_faults(player) if is_table else [])
            faults.extend((name, language, font, fault) for fault in found)

    def check_table(player, name, *dialogs):
        for language in LANGUAGES:
            speak(player, language)
            check(player, name)
            for dialog in dialogs:
                player.click("[data-tool=say]") if dialog == "phrases" else player.choose(dialog)
                player.find("dialog .dialog-body *")
                check(player, dialog)
                player.close_dialogs()

    ann.open_start(relay, game="five-card", counting="show", muggins=True, match="best-of-3")
    for language in LANGUAGES:
        choose(ann, lang=language)
        link = ann.invite()
        ann.find("[name=name]").send_keys("Александра Владимировна" if language == LANGUAGES[0] else "")
        check(ann, "invitation")
        ann.click("[data-tool=close]")
        check(ann, "start")
    bob.open_link(link)
    bob.find("[data-friend=join] [name=name]").send_keys("長谷川小路左衛門三郎" * 2)
    for language in LANGUAGES:
        choose(bob, lang=language)
        check(bob, "join")
    bob.click("[data-action=join]")
    ann.click("[data-status=your-move]")
    ann.until(ann.move)
    ann.find("[data-delivery]")
    check_table(ann, "waiting", "phrases", "friends", "relays", "deals", "resign")
    bob.wait_for("throw")
    bob.choose("resign")
    bob.click("[data-answer=yes]")
    bob.wait_for("over")
    bob.click("[data-action=start]")
    bob.wait_for("friend")
    check_table(bob, "asked again")
    assert bob.accessibility_faults() == []
    ann.until(lambda: ann.all("[data-news]"))
    check_table(ann, "result")
    assert not faults, "\n".join(map(str, faults))
