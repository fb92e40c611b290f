from functools import partial

import pytest
from small_group import SMALL_GROUP
from two_friends import World

from cribbage.friend.exchange import Exchange


@pytest.fixture
def new_world(monkeypatch):
    monkeypatch.setattr("cribbage.app.friends.games.Exchange", partial(Exchange, group=SMALL_GROUP))
    return World


@pytest.fixture
def world(new_world):
    return new_world()
