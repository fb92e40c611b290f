"""Times each public function and command. It runs in a fresh process, on whichever release is in the working folder.

Its standard input is what `surface.py` has prepared, and it prints each job's processor seconds an item, as JSON.
"""

import json
import os
import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

Times = Iterator[tuple[str, float]]


def each(work: Callable[[Any], object], items: Iterable[Any]) -> float:
    items = list(items)
    began = time.process_time()
    for item in items:
        work(item)
    return (time.process_time() - began) / len(items)


def process(*words: str, typed: str = "") -> float:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    began = used()
    subprocess.run([sys.executable, *words], input=typed, text=True, capture_output=True, check=True)
    return used() - began


def importing(statement: str) -> float:
    code = f"import time; began = time.process_time(); {statement}; print(time.process_time() - began)"
    return float(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout)


def library(given: dict[str, Any]) -> Times:
    sys.path.insert(0, os.getcwd())  # noqa: PTH109
    import cribbage

    size, seed, rng = given["size"], given["seed"], random.Random(given["seed"])
    # Loading is timed by itself.
    score, parse_cards, new_game, from_record = (
        getattr(cribbage, name) for name in ("score", "parse_cards", "new_game", "from_record")
    )
    analyse, play_match, parse = cribbage.analyse, cribbage.play_match, cribbage.Position.parse
    parse("pone 2 3 4 6 7 8")

    def random_game(number: int) -> Any:
        game = new_game(seed=f"{seed}/{number}")
        while not game.is_over:
            game.push(rng.choice(game.legal_moves()))
        return game

    def first_move(position: Any) -> Any:
        return position.legal_moves()[0]

    hands = [(" ".join(hand[:4]), hand[4]) for hand in given["hands"]]
    yield "score", each(lambda hand: score(*hand).total, hands)
    yield "parse_cards", each(parse_cards, [hand.lower().replace("t", "10") for hand, _ in hands])
    yield "new_game", each(lambda number: new_game(seed=f"{seed}/new/{number}"), range(20 * size))
    yield "random game", each(random_game, range(10 * size))
    games = [random_game(-number) for number in range(1, 10 * size + 1)]
    yield "copy", each(lambda game: game.copy(), games * 20)
    yield "pop", each(lambda game: game.pop(), [game.copy() for game in games])
    yield "to_record", each(lambda game: game.to_record(), games)
    yield "from_record", each(from_record, given["records"])
    yield "from_record, events", each(lambda record: from_record(record).events, given["records"])
    yield "from_record, pop", each(lambda record: from_record(record).pop(), given["records"])
    yield "Position.parse", each(parse, given["positions"])
    positions = list(map(parse, given["positions"]))
    yield "str(position)", each(str, positions)
    yield "position.apply", each(lambda position: position.apply(first_move(position)), positions)
    yield "Game.from_position", each(lambda position: cribbage.Game.from_position(position, seed), positions)
    yield "Computer normal", each(cribbage.Computer("normal").choose, positions[::2])
    yield "Computer hard", each(cribbage.Computer("hard").choose, positions[1::4])
    yield "analyse", each(analyse, positions[3::4])
    yield (
        "play_match",
        each(lambda games: play_match(first_move, first_move, games, seed=seed), [10 * size]) / 10 / size,
    )
    if hasattr(cribbage, "review"):
        yield "reason", each(lambda choice: choice.reason, [analyse(position)[-1] for position in positions[::8]])
        yield "review", each(cribbage.review, given["short records"])


def commands(given: dict[str, Any]) -> Times:
    def command(*words: str, typed: str = "") -> float:
        return process("-m", "cribbage", *words, typed=typed)

    size, seed, (*hand, starter) = given["size"], given["seed"], given["hands"][0]
    command("--help")  # It imports every command, so that their bytecode is written.
    yield "cribbage replay", command("replay", "--json", "-", typed=given["export"]) / (500 * size)
    yield "cribbage deals", command("deals", seed, "--deals", str(10 * size)) / (10 * size)
    yield "cribbage bot", command("bot", "--level", "normal", typed=given["requests"]) / (10 * size)
    games = 2 * size + 2
    yield "cribbage arena", command("arena", "easy", "easy", f"--games={games}", f"--seed={seed}", "--jobs=1") / games
    if size == 1:
        yield "import", importing("import cribbage")
        yield "import, score", importing(f"import cribbage; cribbage.score({' '.join(hand)!r}, {starter!r})")
        yield "import, new_game", importing("import cribbage; cribbage.new_game()")
        yield "cribbage score", command("score", *hand, "--starter", starter)
        yield "cribbage discard", command("discard", *hand, starter, "--variant", "five-card", "--pone")
        yield "cribbage analyse", command("analyse", given["positions"][0])
        yield "cribbage review", command("review", "-", typed=given["records"][0])


def peers(given: dict[str, Any]) -> Times:
    import pyspiel  # type: ignore[import-not-found]
    from cribbage_scorer.cribbage_scorer import show_calc_score  # type: ignore[import-not-found]

    rng, cribbage = random.Random(given["seed"]), pyspiel.load_game("cribbage")

    def random_game(_: int) -> None:
        state = cribbage.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))  # Every card is as likely as any other.

    # Its cards are turned into its own form before the clock starts.
    hands = [[("A23456789TJQK".index(rank) + 1, suit) for rank, suit in hand] for hand in given["hands"]]
    yield "score", each(lambda hand: show_calc_score(*hand), [(hand[4], hand[:4]) for hand in hands])
    yield "random game", each(random_game, range(10 * given["size"]))


if __name__ == "__main__":
    prepared = json.load(sys.stdin)
    parts = {part.__name__: part for part in (library, commands, peers)}
    print(json.dumps({name: seconds for part in sys.argv[1:] for name, seconds in parts[part](prepared)}))
