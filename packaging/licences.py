"""Writes the licences of Rensa, and of all that it links on these targets, into a folder.

python3 packaging/licences.py FOLDER TARGET...
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_LINKED = {"tests", "benches", "examples", "assets"}
# A crate that comes with no text of its licence can be used under one of these.
STANDARD_TEXTS = {
    "Apache-2.0": "The text of Apache-2.0 is in LICENSE-APACHE.",
    "MIT": "The terms of MIT are in LICENSE-MIT; the copyright is that of the crate's authors.",
    "BSL-1.0": "BSL-1.0 asks for no notice with compiled code.",
}
# The font that each crate embeds. Cantarell draws the title bar on Wayland, and its crate has no
# notice for it; this one is from the font's own file.
FONTS = {
    "sctk-adwaita": "It embeds the typeface Cantarell, under the SIL Open Font License 1.1,\n"
    "whose text stands under Inter.\n"
    "Copyright (c) 2009-2011, Understanding Limited (dave@understandinglimited.com),\n"
    "Copyright (c) 2010-2011, Jakub Steiner (jimmac@gmail.com).",
}
PREFACE = """\
Rensa is licensed under the MIT licence or the Apache License 2.0, at your choice. Their texts are
in LICENSE-MIT and LICENSE-APACHE.

The program contains the Rust standard library, whose notices are in rust-library.html, and the
crates and typefaces below. The source of each crate is at https://crates.io/crates/NAME/VERSION.
"""

Crate = dict[str, Any]


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def linked_crates(targets: list[str]) -> list[Crate]:
    """Only `cargo tree` knows which features are on, and only `cargo metadata` has the folders."""
    tree = ["cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]
    lines = output(*tree, "--color=never", *(f"--target={it}" for it in targets)).splitlines()
    linked = {tuple(line.split()[:2]) for line in lines}
    crates = json.loads(output("cargo", "metadata", "--locked", "--format-version=1"))["packages"]
    return [it for it in crates if it["source"] and (it["name"], "v" + it["version"]) in linked]


def licence_texts(crate: Crate) -> list[tuple[str, str]]:
    """The name and the text of each of its licence files."""
    folder = Path(crate["manifest_path"]).parent
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return [
        (path.as_posix(), (folder / path).read_text(encoding="utf-8", errors="replace").strip())
        for path in paths
        if any(LICENCE_FILE.match(part) for part in path.parts)
        and path.suffix != ".rs"
        and path.parts[0] not in NOT_LINKED
    ]


def standard_text(crate: Crate) -> str:
    licence = crate["license"] or ""
    for name, text in STANDARD_TEXTS.items():
        if name in re.split(r" OR |/", licence) and " AND " not in licence:
            return text
    sys.exit(f"{crate['name']} has no text for its licence {licence!r}: add one to {__file__}")


def notices(crates: list[Crate]) -> str:
    """A section for Inter and for each crate. A text that several crates share is given once."""
    inter = (ROOT / "assets" / "fonts" / "LICENSE-Inter.txt").read_text(encoding="utf-8").strip()
    parts = [PREFACE, f"{'=' * 80}\nInter, the typeface: OFL-1.1\n", f"{inter}\n"]
    first_place: dict[str, str] = {}
    for crate in crates:
        title = f"{crate['name']} {crate['version']}"
        parts.append(f"{'=' * 80}\n{title}: {crate['license']}\n")
        if crate["name"] in FONTS:
            parts.append(FONTS[crate["name"]] + "\n")
        texts = licence_texts(crate)
        if not texts:
            authors = ", ".join(crate["authors"]) or f"the authors of {crate['repository']}"
            parts.append(f"By {authors}.\n{standard_text(crate)}\n")
        for name, text in texts:
            here = f"{name} of {title}"
            place = first_place.setdefault(" ".join(text.split()), here)
            parts.append(f"-- {name}\n\n{text}\n" if place == here else f"-- {name}: as {place}\n")
    return "\n".join(parts)


def main(folder: Path, targets: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "THIRD-PARTY.txt").write_text(notices(linked_crates(targets)), encoding="utf-8")
    for path in ROOT.glob("LICENSE-*"):
        shutil.copyfile(path, folder / path.name)
    rust = Path(output("rustc", "--print", "sysroot").strip(), "share", "doc", "rust")
    shutil.copyfile(rust / "COPYRIGHT-library.html", folder / "rust-library.html")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
