"""`python -m runout`."""

from runout.cli.app import main

if __name__ == "__main__":
    main()
