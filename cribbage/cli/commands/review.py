"""Review a game record: luck against skill, and what each mistake cost."""

import json
import sys
from argparse import ArgumentParser, Namespace
from typing import cast

from cribbage.cli.files import choose_game, naming
from cribbage.coach.review import review
from cribbage.coach.study import Study, player_seat
from cribbage.engine.errors import quote
from cribbage.engine.fields import as_whole
from cribbage.protocol.review import Decision, Miscount, Review
from cribbage.table.save import read_save


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help='a record or an export, or "-" for standard input')
    parser.add_argument("--game", type=int, metavar="N", help="which of an export's games (default: the last played)")
    parser.add_argument("--seat", type=int, help="whose side to take (default: the first person's)")
    parser.add_argument("--all", action="store_true", help="list the best choices too")
    parser.add_argument("--json", action="store_true")


def _evaluate(study: Study) -> None:
    for done, decision in enumerate(study.decisions, 1):
        decision.explain()
        if sys.stderr.isatty():
            ending = "\r\x1b[K" if done == len(study.decisions) else ""
            print(f"\rDecision {done} of {len(study.decisions)}", end=ending, file=sys.stderr, flush=True)


def _figure(report: Review, value: float, sign: str = "+") -> str:
    return f"{value:{sign}8.1%}" if report["unit"] == "win" else f"{value:{sign}8.1f}"


def _name(report: Review, seat: int) -> str:
    player = report["players"][seat]
    label = quote(player["name"]) or player["level"]
    return f"seat {seat} ({label})" if label else f"seat {seat}"


def _print_split(report: Review) -> None:
    split = report["split"]
    print("Chance of winning" if report["unit"] == "win" else "Lead in points (this variant is reviewed by points)")
    print(_figure(report, split["start"], ""), " at the start")
    print(_figure(report, split["deals"]), " the deals")
    print(_figure(report, split["starters"]), " the starters")
    print(_figure(report, split["held"]), " what the others held")
    for seat, effect in enumerate(split["choices"]):
        print(_figure(report, effect), " the choices of", _name(report, seat))
    print(_figure(report, split["end"], ""), " at the end")


def _print_deals(report: Review) -> None:
    print("\ndeal  score          luck choices   after")
    for deal in report["deals"]:
        split, score = deal["split"], "-".join(map(str, deal["after"]))
        figures = _figure(report, split["luck"]) + _figure(report, split["skill"]) + _figure(report, split["end"], "")
        print(f"{deal['number']:>4}  {score:<11}{figures}")


def _describe(decision: Decision) -> str:
    if "claimed" in decision:
        miscount = cast(Miscount, decision)
        claim = f"{miscount['claimed']} for a count of {miscount['worth']}"
        return (
            f"claimed {claim}" if miscount["kind"] == "claim" else f"called {miscount['called']} on a claim of {claim}"
        )
    question, chosen = decision["question"], " ".join(decision["chosen"])
    made = f"threw {chosen}" if decision["kind"] == "throw" else f"played {chosen} at {question['count']}"
    idea = decision["reason"]["kind"].replace("-", " ")
    better = "" if decision["grade"] == "best" else f"; better {' '.join(decision['best'])} ({idea})"
    return f"{made} from {' '.join(question['hand'])}{better}"


def run(args: Namespace) -> None:
    game = choose_game(args.file, args.game)
    with naming(game.label):
        save = read_save(game.text)
    seat = player_seat(save) if args.seat is None else as_whole(args.seat, "--seat", 0, len(save.players) - 1)
    study = Study(save, seat)
    _evaluate(study)
    report = review(study, seat, explain_all=True)
    if args.json:
        print(json.dumps(report))
        return
    print(f"{_name(report, seat)}: {report['result']}, {'-'.join(map(str, report['scores']))}\n")
    if report["rating"] is not None:
        rate, rating = report["error_rate"], report["rating"]
        print(f"Error rate {rate:.2f} points a decision: a rating of {rating} on our own scale, where hard is 2000\n")
    else:
        print("No rating: the record shows no throw or play that this seat chose unaided.\n")
    _print_split(report)
    _print_deals(report)
    listed = [decision for decision in report["decisions"] if args.all or decision["grade"] != "best"]
    print("\n    cost  worst first" if listed else "\nNo choice could have been bettered.")
    for decision in listed:
        who = f"deal {decision['deal']}, {_name(report, decision['seat'])}"
        print(f"{_figure(report, decision['cost'], '')}  {who} {_describe(decision)}")
