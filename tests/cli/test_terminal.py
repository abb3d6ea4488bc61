"""The program in a process of its own, writing to a real terminal or to a broken stream."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")

PROGRAM = [sys.executable, "-m", "runout"]
HAND = "equity AsKs JcJh 7c6c --board 7s7dJd"


def on_terminal(line, **settings):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "COLUMNS")}
    environment |= {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **settings}
    shown = b""
    with subprocess.Popen([*PROGRAM, *line.split()], stdout=theirs, env=environment) as process:
        os.close(theirs)
        with suppress(OSError):  # how Linux says that the other end has closed
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    assert process.returncode == 0
    return shown.decode()


def test_a_terminal_gets_a_coloured_deck_within_its_width():
    shown = on_terminal(HAND)
    assert len({re.search(rf"\x1b\[([\d;]+)m.{suit}", shown)[1] for suit in "♠♥♦♣"}) == 4
    lines = re.sub(r"\x1b\[[\d;]*m", "", shown).splitlines()
    assert max(map(len, lines)) <= 80
    assert any("━" in line and line.endswith("full house, jacks full of sevens") for line in lines)


@pytest.mark.slow
@pytest.mark.parametrize("setting", [{"NO_COLOR": "1"}, {"TERM": "dumb"}, {"PYTHONIOENCODING": "cp1252"}])
def test_other_terminals_get_plain_text(setting):
    shown = on_terminal(HAND, **setting)
    assert shown.isascii()
    assert "\x1b" not in shown
    assert "Board 7s 7d Jd" in shown


def test_an_ascii_terminal_gets_codes_for_what_it_lacks():
    shown = on_terminal("pot-odds --pot 100 --bet 50 --outs 9", PYTHONIOENCODING="ascii")
    assert r"100 + 2 \xd7 50" in shown


def test_a_pipe_gets_utf_8_whatever_the_code_page():
    command = [*PROGRAM, "pot-odds", "--pot", "100", "--bet", "50", "--outs", "9"]
    piped = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).decode()
    assert "100 + 2 × 50" in piped
    assert "1 − 703/1081" in piped


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full disk")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full:
        run = subprocess.run([*PROGRAM, *HAND.split()], stdout=full, stderr=subprocess.PIPE, check=False)
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)


def test_closed_output_is_no_crash():
    run = subprocess.run(["sh", "-c", '"$@" >&-', "sh", *PROGRAM, *HAND.split()], check=False)
    assert run.returncode == 0
