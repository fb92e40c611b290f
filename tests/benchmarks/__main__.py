"""`python -m tests.benchmarks NAME` runs a benchmark."""

import pkgutil
from argparse import REMAINDER, ArgumentParser
from importlib import import_module

from cribbage.cli.main import refuse
from cribbage.engine.errors import CribbageError
from tests import benchmarks

if __name__ == "__main__":
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if not module.name.startswith("_")]
    parser = ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("name", choices=names, help="which benchmark")
    parser.add_argument("options", nargs=REMAINDER, help="passed on to the benchmark; try --help")
    args = parser.parse_args()
    try:
        import_module(f"{benchmarks.__name__}.{args.name}").run(args.options)
    except CribbageError as error:
        refuse(str(error))
