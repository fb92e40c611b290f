"""Train the computer's tables again."""

from argparse import ArgumentParser, Namespace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from cribbage.ai import tables
from cribbage.arena.workers import MOST_JOBS, cores, run_all
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_whole
from cribbage.engine.rules import VARIANTS


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=1, help="1, the default, makes the shipped tables")
    parser.add_argument("--variant", choices=VARIANTS, help="only this variant's tables")
    parser.add_argument("--out", type=Path, default=tables.FOLDER, help="a folder (default: the package's own)")
    parser.add_argument("--rough", action="store_true", help="small samples, to try a change quickly")
    parser.add_argument("--jobs", type=int, default=cores(), help="variants at once (default: one a core)")


def _train_and_write(variant_name: str, *, seed: int, rough: bool, folder: Path) -> None:
    from cribbage.training.trainer import FULL, ROUGH, train  # which imports NumPy

    variant = VARIANTS[variant_name]
    trained = train(variant, seed, ROUGH if rough else FULL)
    for name, table in trained.items():
        tables.write(folder, variant, name, table.ravel().tolist())
    print(f"{variant.name}: wrote {', '.join(trained)} to {folder}", flush=True)


def run(args: Namespace) -> None:
    seed, jobs = as_whole(args.seed, "--seed", 0, 2**32), as_whole(args.jobs, "--jobs", 1, MOST_JOBS)
    if not find_spec("numpy"):
        raise CribbageError("no-numpy", 'training needs NumPy: run `pip install ".[train]"` in the checkout')
    args.out.mkdir(parents=True, exist_ok=True)
    names = [args.variant] if args.variant else list(VARIANTS)
    work = partial(_train_and_write, seed=seed, rough=args.rough, folder=args.out)
    run_all(work, names, min(jobs, len(names)), "variants")
