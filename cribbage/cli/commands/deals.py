"""Print the cards that a seed deals, to check a game."""

from argparse import ArgumentParser, Namespace

from cribbage.engine.fields import as_whole
from cribbage.engine.rules import VARIANTS
from cribbage.engine.shuffle import cut_for_deal, fingerprint, lay_out


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("seed", help='shown under "Fair deals" when a game ends')
    parser.add_argument("--variant", choices=VARIANTS, default="six-card")
    parser.add_argument("--deals", type=int, default=12, help="how many deals (default 12)")


def run(args: Namespace) -> None:
    variant, deals = VARIANTS[args.variant], as_whole(args.deals, "--deals", 1, 1000)
    print("SHA-256:", fingerprint(args.seed))
    print(f"The cut gives the first deal to seat {cut_for_deal(variant.seats, args.seed)[0]}")
    for number in range(1, deals + 1):
        layout = lay_out(variant, args.seed, number)
        parts = [f"seat {seat}: {' '.join(hand)}" for seat, hand in enumerate(layout.hands)]
        parts += (f"crib: {card}" for card in layout.crib)
        print(f"Deal {number}", *parts, f"starter: {layout.starter}", sep=" | ")
