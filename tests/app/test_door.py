"""The door's own promises, on a screen made for the purpose: presses, slices, errors, and features' data."""

import htpy as h
import pytest
from device import Device

from cribbage.app import routes, tasks
from cribbage.app.application import Screen
from cribbage.app.presses import press
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.frame import page
from cribbage.engine.errors import CribbageError


class Counter(Screen):
    def __init__(self, app, parameters):
        super().__init__(app, parameters)
        self.step, self.done, self.is_broken = 0, 0, "broken" in parameters

    def view(self):
        assert not self.is_broken, "broken view"
        return page(
            self.app,
            "Counter",
            h.output[f"{self.step} {self.done} {self.app.features.get('test', 'list')}"],
            button("Step", press(self.take_step, step=str(self.step))),
            button("Work", press(self.work)),
            button("Refuse", press(self.refuse)),
            [button(f"Add {word}", press(self.add, word)) for word in ("one", "two")],
            name="counter",
        )

    def take_step(self):
        self.step += 1

    async def work(self):
        for self.done in range(1, 51):
            await self.app.tasks.breathe()

    def refuse(self):
        raise CribbageError("empty", "it is empty")

    def add(self, word):
        self.app.features.update("test", "list", lambda words: [*(words or []), word])


@pytest.fixture(autouse=True)
def counter(monkeypatch):
    monkeypatch.setitem(routes.SCREENS, "counter", Counter)
    monkeypatch.setattr(tasks, "SLICE_SECONDS", 0)


def test_a_second_press_on_a_question_that_has_gone_does_nothing():
    tab = Device().open("#/counter")
    step = tab.labelled("Step")
    assert tab.press(step).press(step).text("output") == "1 0 None"


def working(tab, slices):
    tab.queue.append({"type": "press", "name": tab.labelled("Work")["data-press"]})
    for _ in range(slices):
        tab.step()
    return tab


def test_a_press_is_answered_in_the_middle_of_long_work():
    tab = working(Device().open("#/counter"), 10)
    tab.queue.append({"type": "press", "name": tab.labelled("Step")["data-press"]})
    tab.step()
    assert tab.text("output") == "1 10 None"
    tab.device.settle()
    assert tab.text("output") == "1 50 None"


def test_a_screens_work_ends_when_the_player_leaves():
    tab = working(Device().open("#/counter"), 10)
    screen = tab.door.app.screen
    assert (tab.press("Home").phase, screen.done) == ("menu", 10)


def test_a_refusal_is_explained():
    assert Device().open("#/counter").press("Refuse").text("[data-notice=error] p") == "It is empty."


def test_a_screen_that_cannot_be_drawn_is_reported_and_leaves_a_way_home():
    reports = []
    tab = Device(ports={"page.report": lambda _, text: reports.append(text)}).open("#/counter?broken=1")
    assert (tab.phase, "broken view" in reports[0]) == ("error", True)
    assert (tab.press("Home").phase, tab.all("[data-notice]")) == ("menu", [])


def test_two_tabs_changes_to_one_value_are_both_kept():
    device = Device()
    frozen, other = device.open("#/counter"), device.open("#/counter")
    device.tabs.remove(frozen)
    other.press("Add one")
    device.tabs.append(frozen)
    frozen.press("Add two")
    assert device.notes["feature:test:list"] == ["one", "two"]
    assert frozen.text("output") == other.text("output") == "0 0 ['one', 'two']"


def test_a_change_that_could_not_be_stored_goes_with_the_next():
    device = Device()
    tab = device.open("#/counter")
    device.database_error = "QuotaExceededError"
    assert (tab.press("Add one").text("output"), device.notes) == ("0 0 ['one']", {})
    device.database_error = None
    tab.press("Add two")
    assert device.notes["feature:test:list"] == ["one", "two"]
