"""Review a game record: luck against skill, and what each mistake cost."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from cribbage.cli.files import choose_game, naming
from cribbage.coach.advice import cards_of
from cribbage.coach.review import Review, WrongCount
from cribbage.coach.study import Decision, player_seat
from cribbage.engine.errors import quote
from cribbage.engine.fields import as_whole
from cribbage.library.reviews import explained_review
from cribbage.table.save import read_save
from cribbage.words import speaking

from ._advice import add_language, reason_json


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help='a record or an export, or "-" for standard input')
    parser.add_argument("--game", type=int, metavar="N", help="which of an export's games (default: the last played)")
    parser.add_argument("--seat", type=int, help="whose side to take (default: the first person's)")
    parser.add_argument("--all", action="store_true", help="list the best choices too")
    add_language(parser)
    parser.add_argument("--json", action="store_true")


def _decision_json(made: Decision | WrongCount, language: str) -> dict[str, Any]:
    graded = {name: getattr(made, name) for name in ("kind", "at", "deal", "seat", "cost", "grade")}
    if isinstance(made, WrongCount):
        return graded | {"claimed": made.claimed, "called": made.called, "worth": made.worth}
    best = cards_of(made.evaluate().best)
    return graded | {"chosen": made.cards, "best": best, "reason": reason_json(made.explain(), language)}


def _review_json(report: Review, language: str) -> dict[str, Any]:
    return {
        "id": report.study.save.id,
        "began": report.study.save.began,
        "seat": report.seat,
        "result": report.result,
        "scores": report.from_our_side(report.study.game.scores),
        "unit": report.study.unit,
        "error_rate": report.error_rate,
        "rating": report.rating,
        "split": asdict(report.split),
        "deals": [{"number": number, "split": asdict(split)} for number, split in enumerate(report.deal_splits, 1)],
        "decisions": [_decision_json(made, language) for made in report.decisions],
    }


def _figure(report: Review, value: float, sign: str = "+") -> str:
    return f"{value:{sign}8.1%}" if report.study.unit == "win" else f"{value:{sign}8.1f}"


def _score(report: Review, scores: Sequence[int]) -> str:
    return "-".join(map(str, report.from_our_side(scores)))


def _name(report: Review, seat: int) -> str:
    player = report.study.save.players[seat]
    label = quote(player.name) or player.level
    return f"seat {seat} ({label})" if label else f"seat {seat}"


def _print_split(report: Review) -> None:
    split = report.split
    print("Chance of winning" if report.study.unit == "win" else "Lead in points (this variant is reviewed by points)")
    print(_figure(report, split.start, ""), " at the start")
    print(_figure(report, split.deals), " the deals")
    print(_figure(report, split.starters), " the starters")
    print(_figure(report, split.held), " what the others held")
    for seat, effect in enumerate(split.choices):
        print(_figure(report, effect), " the choices of", _name(report, seat))
    print(_figure(report, split.end, ""), " at the end")


def _print_deals(report: Review) -> None:
    print("\ndeal  score          luck choices   after")
    for deal, split in zip(report.study.deals, report.deal_splits, strict=True):
        figures = _figure(report, split.luck) + _figure(report, split.skill) + _figure(report, split.end, "")
        print(f"{deal.number:>4}  {_score(report, deal.after):<11}{figures}")


def _describe(made: Decision | WrongCount) -> str:
    if isinstance(made, WrongCount):
        claim = f"{made.claimed} for a count of {made.worth}"
        return f"claimed {claim}" if made.kind == "claim" else f"called {made.called} on a claim of {claim}"
    chosen, best = " ".join(made.cards), " ".join(cards_of(made.evaluate().best))
    choice = f"threw {chosen}" if made.kind == "throw" else f"played {chosen} at {made.view.count}"
    better = "" if made.grade == "best" else f"; better {best}"
    return f"{choice} from {' '.join(made.view.hand)}{better}. {made.explain()}"


def run(args: Namespace) -> None:
    game = choose_game(args.file, args.game)
    with naming(game.label):
        save = read_save(game.text)
    seat = player_seat(save) if args.seat is None else as_whole(args.seat, "--seat", 0, len(save.players) - 1)
    report = explained_review(save, seat)
    if args.json:
        print(json.dumps(_review_json(report, args.lang)))
        return
    print(f"{_name(report, seat)}: {report.result}, {_score(report, save.game.scores)}\n")
    if report.rating is not None:
        rate, rating = report.error_rate, report.rating
        print(f"Error rate {rate:.2f} points a decision: a rating of {rating} on our own scale, where hard is 2000\n")
    _print_split(report)
    _print_deals(report)
    listed = [made for made in report.decisions if args.all or made.grade != "best"]
    print("\n    cost  worst first" if listed else "\nNo choice could have been bettered.")
    with speaking(args.lang):
        for made in listed:
            print(f"{_figure(report, made.cost, '')}  deal {made.deal}, {_name(report, made.seat)} {_describe(made)}")
