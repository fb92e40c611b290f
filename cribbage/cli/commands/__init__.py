"""One module a command, each with `configure(parser)` and `run(args)`. Those named `_helper` are no commands."""
