"""The help's pictures, and the Russian indices."""

import json

from cribbage.site.tools import WEB

EXAMPLES = json.loads((WEB / "help/examples.json").read_text("utf-8"))
INDICES = "return [...'JQKT'].map(rank => document.querySelector(`.help [data-face^=${rank}] text`).textContent)"


def test_the_help_loads_when_opened_and_draws_each_example_within_a_small_phone(page, site):
    page.resize(320, 568)
    page.open("lang=en")
    scripts = page.run("return [...document.scripts].map(script => script.src).filter(Boolean)")
    assert scripts and not any(b"Sir John Suckling" in site[url.removeprefix(page.host.url)] for url in scripts)
    page.click("[data-open=help]")
    page.find(".help .example")
    page.run("for (const section of document.querySelectorAll('.help details')) section.open = true")
    drawn = page.run("""return [...document.querySelectorAll("[data-example]")].map((item) => ({
        name: item.dataset.example,
        scoring: [...item.querySelectorAll("[data-scores] [data-face]")].map((card) => card.dataset.face).join(" "),
        points: Number(item.querySelector(".example-points").textContent),
        fits: item.scrollWidth <= item.clientWidth}))""")
    assert drawn == [
        {"name": name, "scoring": example["scoring"], "points": example["points"], "fits": True}
        for name, example in EXAMPLES.items()
    ]
    assert page.accessibility_faults() == []


def test_russian_indices_are_a_setting_that_is_offered_and_used_only_in_russian(page):
    def indices():
        page.click("[data-open=help]")
        page.find(".help .example")
        found = page.run(INDICES)
        page.close_dialogs()
        return found

    page.open("lang=ru")
    assert indices() == ["J", "Q", "K", "10"]
    page.click("[data-open=settings]")
    page.click("[name=russianIndices]")
    page.reload()
    assert indices() == ["В", "Д", "К", "10"]
    page.open("lang=ru&pace=instant&seed=s0&dealer=1")
    page.enter()
    shown = page.run("return [...document.querySelectorAll('[data-hand] .large-face text')].map(t => t.textContent)")
    russian = {"A": "Т", "J": "В", "Q": "Д", "K": "К", "T": "10"}
    assert shown == [russian.get(card[0], card[0]) for card in page.hand()]
    assert set(shown) & set("ТВДК")
    page.open("lang=en&pace=instant")
    page.click("[data-tool=menu]")
    assert indices() == ["J", "Q", "K", "10"]
    page.click("[data-tool=menu]")
    page.click("[data-open=settings]")
    page.find("[name=largeIndex]")
    assert not page.all("[name=russianIndices]")
