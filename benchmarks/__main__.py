"""Run the benchmarks and print Markdown tables: `python -m benchmarks [--peer COMMAND] [PART...]`."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable
from importlib import import_module

from benchmarks import equity, machinery, solver
from benchmarks.engines import Engine, Outside, Xiapl
from benchmarks.timing import Row


def _time(seconds: float) -> str:
    unit, size = ("s", 1.0) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{_figure(seconds / size)} {unit}"


def _figure(number: float) -> str:
    return f"{float(f'{number:.3g}'):,g}"


def _print_table(title: str, rows: Iterable[Row]) -> None:
    print(f"\n## {title}\n")
    line = "| {:<52} | {:>9} | {:>22} | {:>8} | {:<12} |".format
    print(line("", "runout", "Peer", "Ratio", "Target"))
    print(line("-" * 52, "-" * 8 + ":", "-" * 21 + ":", "-" * 7 + ":", "-" * 12))
    for row in rows:
        peer = f"{row.peer_name} {_time(row.peer)}" if row.peer else ""
        ratio = f"{_figure(row.peer / row.ours)}×" if row.peer else ""
        print(line(row.name, _time(row.ours), peer, ratio, row.target), flush=True)


def main() -> None:
    peers: list[Engine] = [Xiapl()]
    parts: dict[str, Callable[[], Iterable[Row]]] = {
        "equity": lambda: equity.fixed_spots(peers),
        "random": lambda: equity.random_spots(peers, sampled=False),
        "sampled": lambda: equity.random_spots(peers, sampled=True),
        "ranking": lambda: machinery.ranking(peers),
        "solver": lambda: solver.run(peers),
        "threads": machinery.threads,
        "hardest": machinery.hardest,
        "start": machinery.start,
    }
    for name in (
        "quick_flop",
        "games",
        "flop_report",
        "decisions",
        "push_fold",
        "preflop",
        "review",
        "marks",
        "batch",
        "web",
        "site",
        "clang",
    ):
        parts[name] = lambda name=name: import_module(f"benchmarks.{name}").run()

    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Time runout beside its peers.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--peer", action="append", default=[], metavar="COMMAND", help="an outside program")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - parts.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    peers += [Outside(command) for command in arguments.peer]
    for name in arguments.parts or parts:
        _print_table(name, parts[name]())


if __name__ == "__main__":
    main()
