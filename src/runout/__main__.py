"""The `runout` command, and `python -m runout`."""

import sys


def run() -> None:
    """Start the command line. Loading it takes a moment, in which Ctrl-C must not print a traceback."""
    try:
        from runout.cli.app import main

        main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run()
