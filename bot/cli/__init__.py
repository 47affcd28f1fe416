"""The `lesenka` command."""

import gc


def main() -> None:
    gc.disable()  # loading makes no garbage, so the search for it would only slow the start
    from bot.cli import program

    program.main()
