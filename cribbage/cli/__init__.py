"""The `cribbage` command. `main` finds a subcommand in `commands`. None of it is sent to the browser."""
