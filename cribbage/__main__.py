"""`python -m cribbage` is the same as the `cribbage` command."""

from cribbage.cli.main import main

if __name__ == "__main__":
    main()
