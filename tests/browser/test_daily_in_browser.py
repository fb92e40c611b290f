"""What only a browser shows of the daily deal, challenges, drills and the result that a parent frame is told."""

import json

import pytest
from clipping import clipped_text
from driver import Host
from staging import as_save, play_out, staged
from test_hosting import LISTENER

HANDS = "9C TD JH 6S", "KC KD 4H 4S"


def won_game(**table):
    return as_save(play_out(staged(*HANDS, starter="2C", start=[115, 0])), **table)


def faults(page):
    sideways = page.run("return document.documentElement.scrollWidth > innerWidth")
    return page.accessibility_faults() + clipped_text(page) + ["it scrolls sideways"] * sideways


@pytest.mark.in_frame
def test_the_daily_deal_a_challenge_and_a_drill_fit_the_smallest_phone(page):
    page.resize(320, 568)
    page.open_saved(won_game(read=9), "pace=instant&lang=ru")
    page.click("[data-open=challenge]")
    link = page.find("[data-share]").get_attribute("value")
    assert faults(page) == []
    page.go(link[link.index("#") :])
    page.find("[data-action=start]")
    assert faults(page) == []

    page.go("#/daily?day=2026-03-14")
    page.enter_until("over")
    assert (page.reload(), page.find("[data-mark]").get_attribute("data-mark"), faults(page)) == ("over", "0", [])

    page.go("#/practice?drill=play&seed=test")
    page.click("[data-hand] [data-card]:not([aria-disabled])")
    page.find("[data-coach=why]")
    assert faults(page) == []


@pytest.mark.first_visit
def test_a_parent_on_another_site_is_told_names_only_if_the_build_lists_it(page, site_with):
    parents = listed, other = Host({}), Host({})
    page.host.publish(site_with(embedders=(listed.origin.rstrip("/"),)))
    told = []
    for parent in parents:
        parent.policy = None
        frame = f'<iframe width="600" height="600" src="{page.host.url}?pace=instant"></iframe>'
        parent.publish({"index.html": f"<!doctype html>{LISTENER}{frame}".encode()})
        page.open_saved(won_game(id=parent.url, players=[{"name": "Annabel"}, {"level": "easy"}]))
        page.driver.get(parent.url)
        page.driver.switch_to.frame(page.find("iframe"))
        while page.wait() != "over":
            page.click("[data-action=continue]")
        page.driver.switch_to.default_content()
        told.append(json.dumps(page.until("results.length && results")))
    listed.stop()
    other.stop()
    assert ["Annabel" in message for message in told] == [True, False]
