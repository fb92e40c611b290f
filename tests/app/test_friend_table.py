"""Three or four at a remote table."""

import json

from two_friends import delivery, scores, statuses


def test_four_sit_in_the_order_in_which_they_join_and_any_can_end_the_game(world):
    ann = world.open(world.device(), "?variant=four-player").press("[data-action=invite]")
    link = ann.fill("[name=name]", "Ann").text("[data-invite]")
    assert "together they could see" in world.open(world.device(), link).text("[data-secrecy]")
    tabs = [ann, world.join(link, "Bob"), world.join(link, "Cy")]
    assert ann.text("[data-joined]") == "Joined: Bob and Cy 1 seat is free." and tabs[1].prompt == "friend"
    tabs.append(world.join(link, "Di"))
    assert [(tab.prompt, len(tab.hand)) for tab in tabs] == [("throw", 5)] * 4
    assert "You & Cy" in ann.text(".scores") and "You & Di" in tabs[1].text(".scores")
    assert world.join(link, "Ed").text("h1") == "The seat is taken"

    world.close(tabs[3])
    for tab in tabs[:3]:
        world.move(tab)
    world.wait(3)
    assert ann.text(".friend-waiting strong") == "Waiting for Di to throw" and delivery(ann) == "sent"
    tabs[3] = world.open(tabs[3].device)
    world.wait(3)
    assert delivery(ann) == "delivered"
    world.press(tabs[2], "[data-tool=say]", "[data-phrase=hello]")
    assert ann.text("[data-remark]") == "Cy: “Hello!”"

    world.choose(tabs[1], "resign")
    world.press(tabs[1], "[data-answer=yes]")
    assert "Bob ended it. It counts for nobody." in ann.text() and not any(tab.device.rows for tab in tabs)
    assert statuses(ann.press("Home")) == ["ended"]


def test_two_friends_and_a_computer_play_a_whole_game(world):
    ann, link = world.invite({"game": "three-player-61"})
    assert not ann.all("[data-action=fill-seats]")
    bob = world.join(link)
    world.press(ann, "Give the free seats to computers")
    world.play(ann, bob, until=lambda: ann.prompt == "continue")
    world.reload(ann)
    world.play(ann, bob)
    assert (ann.prompt, bob.prompt) == ("over", "over") and scores(ann)[1] == scores(bob)[0]
    table = json.loads(bob.device.rows[0]["save"])["table"]
    assert table["players"] == [{"name": "Bob"}, {"level": "normal"}, {"name": "Ann", "remote": True}]
    assert "Ann" in world.open(bob.device, "#/games").text("[data-game]")
