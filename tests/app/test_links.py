from urllib.parse import quote, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage.app.links import read_link, write_query

STUCK_ON = [".", ",", ")", ").", "]", "!", "?", "...", ";", "%22", "%3E", "%27", quote("。"), quote("）」"), quote("»")]
JOIN = "join=Ab_-9&game=six-card.121.auto.0.single&name=Ann+%26+Jo+Jr.&relay=relay.example.org&v=1"


@pytest.mark.parametrize("stuck", STUCK_ON)
@pytest.mark.parametrize(
    "clean",
    [
        *("?seed=club&seat=1", "?level=hard", "?daily=2026-03-14", "?position=pone+hand+5+5+J+Q+2+9", "?seed=club"),
        *("?variant=six-card&target=61", "?seed=club(2)", "?position=2-3-7-8-J-K+83-64*", "?relay=wss://a.example"),
    ],
)
def test_punctuation_after_a_link_changes_nothing(clean, stuck):
    assert read_link(clean + stuck, "") == read_link(clean, "")
    assert urlencode(sorted(read_link(clean, "").parameters.items()), safe="()*:/") == "&".join(
        sorted(clean[1:].split("&"))
    )


@pytest.mark.parametrize(
    "query",
    [
        *("seed=club&amp;seat=1", "seed%3Dclub%26seat%3D1.", "seed=club&seat=1" + quote("で遊ぼう")),
        *("seat=1&seed=club.&fbclid=x", "seed=club&seat=1&seat=0"),
    ],
)
def test_a_link_that_was_passed_on_keeps_its_deals(query):
    assert read_link(query, "").parameters.items() >= {("seed", "club"), ("seat", "1")}


@pytest.mark.parametrize(
    ("query", "seed"),
    [("?seed=etc.&variant=six-card&target=121.", "etc."), ("?seed=wow%21.", "wow!"), ("?seed=a.b", "a.b")],
)
def test_a_seed_keeps_its_own_punctuation(query, seed):
    assert read_link(query, "").parameters["seed"] == seed


@given(st.text("a.)( 。!%&=+#", max_size=6), st.sampled_from(["", *STUCK_ON]))
def test_any_seed_survives_the_link_made_for_it(seed, stuck):
    if seed.count("(") <= seed.count(")"):
        assert read_link(write_query([("seed", seed)]) + stuck, "").parameters["seed"] == seed
    assert read_link(write_query([("seed", seed), ("target", 61)]) + stuck, "").parameters["seed"] == seed


@pytest.mark.parametrize("fragment", ["#challenge=eyJ_-", "#challenge%3DeyJ_-", "challenge%3deyJ_-)."])
def test_a_challenge_may_be_escaped(fragment):
    assert read_link("", fragment).challenge == "eyJ_-"


@pytest.mark.parametrize("fragment", [JOIN, JOIN + ").", quote(JOIN), JOIN.replace("=", "%3D", 1)])
def test_an_invitation_may_be_escaped(fragment):
    assert dict(read_link("", "#" + fragment).invitation) == {
        "join": "Ab_-9",
        "game": "six-card.121.auto.0.single",
        "name": "Ann & Jo Jr.",
        "relay": "relay.example.org",
        "v": "1",
    }


@given(st.text("a=&%3D.;#?", max_size=12), st.text("a=&%3D.;#", max_size=12))
def test_any_other_address_is_neither_a_challenge_nor_an_invitation(query, fragment):
    link = read_link(query, fragment)
    assert (link.challenge, link.invitation, link.relays) == (None, None, ())
