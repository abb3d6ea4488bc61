from collections import namedtuple

import pytest
from hypothesis import settings

from runout.cli.app import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

Run = namedtuple("Run", "status out err")


def pytest_itemcollected(item):
    if "browser" in getattr(item, "fixturenames", ()):
        item.add_marker("browser")


@pytest.fixture
def cli(capsys):
    """Run a command line in this process: cli("equity", "AsKs", "QhQd")."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run
