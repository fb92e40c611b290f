"""From a fresh clone: `python build.py` plays, and `build` or `test` after it writes the site or checks it all."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for those who run an older one
    print("cribbage: install Python 3.11 or newer", file=sys.stderr)
    sys.exit(2)

if __name__ == "__main__":
    if sys.argv[1:2] == ["test"]:
        from tests.checks import main

        main(sys.argv[2:])
    else:
        from cribbage.cli.main import main as run_command

        run_command()
