#!/usr/bin/env python3
"""Times this tree against the release and against other solvers, and compares their answers.

It needs the data in RENSA_DATA or ../shared/data, and g++ for the Mayan solvers beside that.
It stops with an error at the first answer that differs.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

RELEASE = "04eb560"
# The release that the painted boards are compared with.
LATER_RELEASE = "d9ec5c8"
GALAXY = (
    "https://ishikawapuyo.net/simu/pn.html"
    "?P00P00PrAOqcOi9OriQpaQxAQzsNziN9aN_g1c1A1E1u16121q1__v0c"
)
ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("RENSA_DATA", ROOT.parent / "shared" / "data"))
WORK = ROOT / "target" / "compare"
EXE = ".exe" if os.name == "nt" else ""

# The few modules of the release that `chain_length` needs, with the release's own profile.
CHAIN_LIBRARY = """#![allow(warnings)]
pub mod board; pub mod level; pub mod rules; mod words;
pub mod solve { mod chain; mod packed; pub use chain::chain_length; }
"""
CHAIN_MANIFEST = """[workspace]
[package]
name = "rensa"
edition = "2024"
[dependencies]
serde = { version = "1", features = ["derive"] }
thiserror = "2"
[profile.release]
lto = "thin"
package."*".opt-level = 0
"""


@dataclass
class Setup:
    release: Path | None
    later_release: Path | None
    current: Path | None
    quick: bool
    limit: float

    def programs(self) -> tuple[Path, Path]:
        """The release and this tree, built if they were not given."""
        self.release = self.release or build(unpack("release", RELEASE), "--no-default-features")
        self.current = self.current or build(ROOT)
        return self.release, self.current

    def later_programs(self) -> tuple[Path, Path]:
        """The later release and this tree, built if they were not given."""
        if not self.later_release:
            self.later_release = build(unpack("later", LATER_RELEASE), "--no-default-features")
        self.current = self.current or build(ROOT)
        return self.later_release, self.current


@dataclass
class Run:
    wall: float
    cpu: float
    answer: dict[str, Any]

    def is_counted(self) -> bool:
        return bool(self.answer["complete"])


def output(*command: str | Path, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def unpack(name: str, commit: str) -> Path:
    folder, archive = WORK / name, WORK / "release.tar"
    if not folder.exists():
        output("git", "archive", "--output", archive, commit)
        with tarfile.open(archive) as files:
            files.extractall(folder)
    return folder


def build(folder: Path, *flags: str) -> Path:
    output("cargo", "build", "--release", "--target-dir", "target", *flags, folder=folder)
    return folder / "target" / "release" / f"rensa{EXE}"


def records(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]


@cache
def has_causes(program: Path) -> bool:
    """The release does not look for the cause of an unsolvable level, so neither does this tree."""
    return "--no-cause" in output(program, "solve", "--help")


def count(program: Path, link: str, threads: int, limit: float) -> Run:
    """Counts and lists the solutions of a puzzle in a process of its own."""
    flags = f"--all --list 1000 --json --threads {threads} --time-limit {limit}"
    if has_causes(program):
        flags += " --no-cause"
    before, began = os.times(), time.perf_counter()
    done = subprocess.run([str(program), "solve", link, *flags.split()], capture_output=True)
    wall, after = time.perf_counter() - began, os.times()
    if not done.stdout:
        sys.exit(f"{program} gave no answer to {link}: {done.stderr.decode()}")
    cpu = sum(after[2:4]) - sum(before[2:4])
    return Run(wall, cpu, json.loads(done.stdout))


def check(link: str, *runs: Run) -> None:
    """Whole counts must agree in all, and a part of a count may not exceed the whole."""
    for whole in filter(Run.is_counted, runs):
        for run in runs:
            fields = ["verdict", "moves", "shortest", "solutions", "lines"] * run.is_counted()
            differs = any(run.answer[field] != whole.answer[field] for field in fields)
            if differs or run.answer["solutions"] > whole.answer["solutions"]:
                sys.exit(f"the answers to {link} differ:\n{whole.answer}\n{run.answer}")


def print_row(name: str, pairs: list[tuple[Run, Run]]) -> None:
    """Each pair is the run to compare with, and the one that is measured."""
    if not pairs:
        return print(f"| {name} | | | | | |")
    before, now = (sum(pair[side].wall for pair in pairs) for side in (0, 1))
    cpu_before, cpu_now = (sum(pair[side].cpu for pair in pairs) for side in (0, 1))
    each = statistics.median(old.wall / new.wall for old, new in pairs)
    cpu = f"{cpu_before / cpu_now:.1f} ×" if cpu_now else ""
    ratios = f"{before / now:.2f} × | {each:.2f} × | {cpu}"
    print(f"| {name} | {before:.2f} s | {now:.2f} s | {ratios} |")


def median(runs: list[Run]) -> Run:
    return sorted(runs, key=lambda run: run.wall)[len(runs) // 2]


def print_header() -> None:
    print("| Work | Before | Now | Ratio | Median ratio | By CPU time |\n|---|--:|--:|--:|--:|--:|")


def grimoire(setup: Setup) -> None:
    release, current = setup.programs()
    links = [it["url"] for it in records("puyo/grimoire-hard.jsonl") if it["pairs"] <= 8]
    ours = {link: count(current, link, 2, setup.limit) for link in links}
    theirs, alone = {}, {}
    for link in links[::3] if setup.quick else links:
        theirs[link] = count(release, link, 2, setup.limit)
        check(link, theirs[link], ours[link])
        if theirs[link].is_counted():
            # Again, so that a change in the machine's load meets both alike.
            ours[link] = count(current, link, 2, setup.limit)
            alone[link] = count(current, link, 1, setup.limit)
            check(link, theirs[link], ours[link], alone[link])
    print_header()
    name = f"The {len(alone)} of {len(theirs)} puzzles that the release counts in {setup.limit:g} s"
    print_row(name, [(theirs[link], ours[link]) for link in alone])
    print_row("Those, two threads against one", [(alone[link], ours[link]) for link in alone])
    print(f"\n| Program | Puzzles | Counted in 1 s | In {setup.limit:g} s | With no verdict |")
    print("|---|--:|--:|--:|--:|")
    for name, runs in [("The release", theirs), ("Now", ours)]:
        times = [run.wall for run in runs.values() if run.is_counted()]
        unknown = sum(run.answer["verdict"] == "unknown" for run in runs.values())
        print(f"| {name} | {len(runs)} | {sum(t <= 1 for t in times)} | {len(times)} | {unknown} |")


def galaxy(setup: Setup) -> None:
    release, current = setup.programs()
    turns = [(release, 2), (current, 2), (current, 1)]
    rounds = [[count(it, GALAXY, threads, 600) for it, threads in turns] for _ in range(3)]
    check(GALAXY, *(run for runs in rounds for run in runs))
    theirs, ours, alone = (median(list(runs)) for runs in zip(*rounds))
    print_header()
    print_row("Galaxy, the median of three", [(theirs, ours)])
    print_row("Galaxy, two threads against one", [(alone, ours)])


def chain(_: Setup) -> None:
    boards = ["/".join(it["rows"]) for it in records("puyo/chains.jsonl") if it["chain"] == 19]
    folder = unpack("chain", RELEASE)
    (folder / "Cargo.toml").write_text(CHAIN_MANIFEST)
    (folder / "src" / "lib.rs").write_text(CHAIN_LIBRARY)
    (folder / "src" / "main.rs").write_bytes((ROOT / "benches" / "chain.rs").read_bytes())
    release = build(folder)
    ours = output("cargo", "bench", "--bench", "chain", "--", *boards).splitlines()
    print("| `chain_length` | The release | Now | Ratio |\n|---|--:|--:|--:|")
    for old, new in zip(output(release, *boards).splitlines(), ours, strict=True):
        (old_links, before), (links, now) = map(int, old.split()), map(int, new.split())
        if (old_links, links) != (19, 19):
            sys.exit(f"a chain of 19 links has {old_links} in the release and {links} now")
        print(f"| 19 links | {before} ns | {now} ns | {before / now:.1f} × |")


def mayan(setup: Setup) -> None:
    # The public solver takes minutes on the levels of 6 moves.
    peers = [
        ("public", ":5" if setup.quick else ":5,6", ["-std=c++14"]),
        ("bitboard", "", ["-mbmi2", "-mpopcnt"]),
    ]
    arguments = []
    for name, moves, flags in peers:
        source, program = DATA.parent / "baseline" / f"mayan_{name}.cpp", WORK / f"{name}{EXE}"
        output("g++", "-O2", *flags, "-o", program, source)
        arguments += ["--peer", f"{name}{moves}={program.relative_to(ROOT)}"]
    rows = ["5 moves", "6 moves", "7 moves", "8 and 10 moves"]
    print(output("cargo", "bench", "--bench", "mayan", "--", *arguments, *rows), end="")


def solve(program: Path, level: str, flags: str) -> Run:
    """Solves the text of a level on two threads, in a process of its own."""
    command = [str(program), "solve", "-", "--json", "--no-cause", "--threads", "2", *flags.split()]
    before, began = os.times(), time.perf_counter()
    done = subprocess.run(command, input=level, capture_output=True, text=True)
    wall, after = time.perf_counter() - began, os.times()
    if not done.stdout:
        sys.exit(f"{program} gave no answer to {level}: {done.stderr}")
    return Run(wall, sum(after[2:4]) - sum(before[2:4]), json.loads(done.stdout))


def mayan_level(rows: list[str], more: str = "") -> str:
    return f"Level(version: 2, rules: Mayan, size: (5, 7), board: {json.dumps(rows)}, {more})"


def contest_rows(columns: list[str]) -> list[str]:
    """The rows of a board whose columns are lines of the contest's input."""
    letters = ["".join(".RGBYPOCMLT"[int(it)] for it in line.split()) for line in columns]
    return ["".join(column.ljust(7, ".")[y] for column in letters) for y in range(6, -1, -1)]


def length(run: Run) -> str:
    return str(len(run.answer["moves"])) if run.answer["verdict"] == "solved" else "no win"


def painted(setup: Setup) -> None:
    """Full boards, on which the question is how good a line comes in a given time."""
    programs, folder = setup.later_programs(), ROOT / "benches" / "painted"
    print(f"| Work | `{LATER_RELEASE}` | Now |\n|---|--:|--:|")
    boards = [json.loads(line) for line in (folder / "mayan.jsonl").read_text().splitlines()]
    cells = []
    for program in programs:
        runs = [solve(program, mayan_level(it["rows"]), "--time-limit 1") for it in boards]
        won = [len(it.answer["moves"]) for it in runs if it.answer["verdict"] == "solved"]
        cells.append(f"{len(won)} won, in {sum(won)} moves")
    known = sum(it["known"] for it in boards)
    print(f"| {len(boards)} full Mayan boards, 1 s each ({known} known) | {' | '.join(cells)} |")
    for name, limits in [("match3-tiles", [0.2, 2]), ("samegame-full", [0.2, 2])]:
        level = (folder / f"{name}.ron").read_text()
        for limit in limits:
            cells = [length(solve(it, level, f"--time-limit {limit}")) for it in programs]
            print(f"| `{name}.ron`, moves after {limit} s | {' | '.join(cells)} |")


def layers(setup: Setup) -> None:
    """What one pin or one tile, in the bottom left cell, costs a Mayan level of 7 moves."""
    text = (ROOT / "benches" / "mayan" / "timed.jsonl").read_text()
    inputs = [it["input"].splitlines() for it in map(json.loads, text.splitlines())]
    levels = [contest_rows(columns) for moves, *columns in inputs if moves == "7"]
    print("| Levels of 7 moves | Bare | With a pin | With a tile |\n|---|--:|--:|--:|")
    for name, program in zip([f"`{LATER_RELEASE}`", "Now"], setup.later_programs(), strict=True):
        cells = []
        for layer in ["", 'pins: ["#...."]', 'tiles: ["#...."]']:
            more = f"moves: Exactly(7), {layer}"
            runs = [solve(program, mayan_level(it, more), "--time-limit 2") for it in levels]
            undecided = sum(it.answer["verdict"] == "unknown" for it in runs)
            total = f"{1000 * sum(it.wall for it in runs):,.0f} ms"
            cells.append(f"{total}, {undecided} undecided at 2 s" if undecided else total)
        print(f"| {name} | {' | '.join(cells)} |")


def samegame(_: Setup) -> None:
    print(output("cargo", "bench", "--bench", "samegame", "--", "2").splitlines()[-1])


def window(_: Setup) -> None:
    print(output("cargo", "bench", "--bench", "window", "--", "overlays"), end="")


PARTS: list[Callable[[Setup], None]] = [
    painted,
    layers,
    grimoire,
    galaxy,
    chain,
    mayan,
    samegame,
    window,
]


def main() -> None:
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(parts)}; all by default")
    parser.add_argument("--release", type=Path, help=f"a release build of {RELEASE}")
    parser.add_argument("--later-release", type=Path, help=f"the same of {LATER_RELEASE}")
    parser.add_argument("--current", type=Path, help="a release build of this tree")
    parser.add_argument("--limit", type=float, default=10, help="the seconds for each puzzle")
    parser.add_argument("--quick", action="store_true", help="give the slow programs a sample")
    given = parser.parse_args()
    for name in set(given.parts) - set(parts):
        parser.error(f"there is no part named {name}")
    if not DATA.is_dir():
        parser.error(f"{DATA} is missing; set RENSA_DATA")
    WORK.mkdir(parents=True, exist_ok=True)
    setup = Setup(given.release, given.later_release, given.current, given.quick, given.limit)
    for name in given.parts or parts:
        parts[name](setup)
        print(flush=True)


if __name__ == "__main__":
    main()
