"""Writes released-layouts.txt: which mazes a released program makes from links and footers. Argument: that program.

A line that begins with $ is a link or a footer. Each line after it is one of its mazes: the number of cells, the
entrance, the exit, and the FNV-1a hash of the passages. This needs pdftotext.
"""

import json
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

FLAGS = [
    "--outline-text Charlotte --level kids",
    "--outline-text Maximilian --level expert --doors left-right",
    "--outline-text 'Mary Jane' --shape hex",
    "--outline-text Zoë --shape triangle --level easy",
    "--outline-text Alexander --cols 70 --rows 40",
    "--outline-text Isabella --level kids --to-level hard --mazes 3",
    "--outline-text Anna --level easy --take-turns hex-same,heart --to-level medium --mazes 6",
    "--outline-text Olivia --cols 97 --take-turns round,triangle-same --mazes 3",
    "--level kids --floors 3",
    "--level easy --floors 2 --builder wilson --loops 10",
    "--level kids --floors 3 --to-level medium --mazes 3",
    "--to-level expert --take-turns hex-star --mazes 24",
    "--level hard --mazes 4 --per-page 4",
    "--level expert --shape hex --mazes 2 --book --paper 6x9",
]
TYPED_LINKS = [
    "v=1&level=hard&shape=square&builder=prim&doors=corners&seed=7&mazes=4&per-page=6",
    "v=2&level=kids&shape=square&outline-text=Charlotte&builder=backtracker&doors=farthest&seed=7",
    "level=easy&shape=hex&outline-text=Anna&builder=backtracker&doors=left-right&seed=7",
    "v=2&level=kids&shape=square&floors=3&builder=backtracker&doors=corners&seed=7",
    "level=kids&shape=square&floors=2&builder=kruskal&doors=corners&seed=7&mazes=3&to-level=medium",
    "v=2&level=easy&shape=square&builder=prim&doors=corners&seed=7&mazes=4&to-level=expert&take-turns=hex-star",
]

program = str(Path(sys.argv[1]).resolve())
folder = tempfile.mkdtemp()


def run(*command):
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.strip()


def footers(link):
    run(program, "save", "set.pdf", "--link", link)
    text = " ".join(run("pdftotext", "-raw", "set.pdf", "-").split())
    pattern = r"(?:Kids|Easy|Medium|Hard|Expert|Custom) · \d+ (?:cols|rings).*?seed [\d-]+"
    return [footer.replace(" · seed", " seed").replace(" seed", " · seed") for footer in re.findall(pattern, text)]


def describe(footer):
    run(program, "save", "maze.json", "--link", footer)
    maze = json.loads(Path(folder, "maze.json").read_text())
    digest = 0xCBF29CE484222325
    for byte in "".join(f"{a}-{b} " for a, b in maze["passages"]).encode():
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return f"{maze['cells']} {maze['entrance']} {maze['exit']} {digest:016x}"


links = [run(program, "link", "--seed", "7", *shlex.split(flags)) for flags in FLAGS]
lines = []
for link in links + [f"turtle-maze:#{typed}" for typed in TYPED_LINKS]:
    printed = footers(link)
    lines += [f"$ {link}", *map(describe, printed), f"$ {printed[-1]}", describe(printed[-1])]
Path(__file__).with_name("released-layouts.txt").write_text("\n".join(lines) + "\n")
for name, flags in [("name", "--outline-text Ava --level kids"), ("floors", "--floors 3 --level kids")]:
    run(program, "save", "maze.json", "--seed", "7", *flags.split())
    Path(__file__).with_name(f"released-{name}.json").write_text(Path(folder, "maze.json").read_text())
