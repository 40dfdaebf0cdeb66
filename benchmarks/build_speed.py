"""Time builds of 1,000 and 10,000 questions, and of 1,000 with the mkdocs-quiz plugin."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.reporting import count_option, interval, print_header, print_row
from president import Move, Rules
from president.cards.names import move_name
from president.game.setup.what_if import Turn, dummy_position, take_turn
from president.teach.course.claims import Claim, legal

PER_PAGE = 20
RULES = Rules.preset()


def questions(count: int) -> Iterator[tuple[str, Move, dict[Move, Claim]]]:
    """Make questions for both plugins: each a prompt, the play on the table and four answers."""
    rng = Random(1)
    for _ in range(count):
        size, ranks = rng.randint(1, 3), rng.sample(RULES.ranks, 4)
        sizes = size, size, size, size + 1
        table, *plays = (Move.parse(", ".join([r] * n)) for r, n in zip(ranks, sizes, strict=True))
        position = dummy_position(RULES, table.cards)
        answers = {m: legal(take_turn(position, Turn(m))) for m in (*plays, Move.parse("pass"))}
        yield f"Which answers are legal on {move_name(table)}?", table, answers


def write_site(folder: Path, plugin: str, count: int) -> Path:
    files = {"mkdocs.yml": f"site_name: Bench\ntheme: material\nplugins: [search, {plugin}]\n"}
    for number, (prompt, table, answers) in enumerate(questions(count)):
        name = f"page-{number // PER_PAGE}"
        page, quiz = f"docs/{name}.md", f"quizzes/{name}.yaml"
        if plugin == "president":
            files[page] = f"# {name}\n\n::quiz {name}\n"
            lines = [
                f"  - id: q{number}",
                f"    prompt: {prompt}",
                f"    table: {table}",
                "    answers:",
            ]
            lines += [
                f"      - {{play: {move}, right: {claim.true}}}" for move, claim in answers.items()
            ]
            files[quiz] = files.get(quiz, "questions:\n") + "\n".join(lines) + "\n"
        else:
            lines = [f"- [{'x' if claim.true else ' '}] {claim.text}" for claim in answers.values()]
            reasons = " ".join(str(claim.reason) for claim in answers.values())
            block = "\n".join(["<quiz>", prompt, *lines, "", reasons, "</quiz>"])
            files[page] = files.get(page, f"# {name}\n") + f"\n{block}\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def measure(folder: Path) -> tuple[float, float]:
    """Seconds and peak megabytes for one whole `mkdocs build`."""
    command, start = [sys.executable, "-m", "mkdocs", "build", "--quiet"], time.perf_counter()
    # Bytecode is cached, so that a checkout is on equal terms with an installed plugin.
    settings = {"PYTHONDONTWRITEBYTECODE": "", "NO_MKDOCS_2_WARNING": "1"}
    process = subprocess.Popen(command, cwd=folder, env=os.environ | settings)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"The build in {folder} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    runs = count_option(__doc__, "--runs", 20).parse_args().runs
    cases = [("mkdocs_quiz", 1_000), ("president", 1_000), ("president", 10_000)]
    with TemporaryDirectory() as scratch:
        folders = [write_site(Path(scratch, str(n)), *case) for n, case in enumerate(cases)]
        for folder in folders[:2]:
            measure(folder)  # So that no run pays for a cold disk or for compiling Python.
        # Theirs, ours, ours, theirs: a machine that is speeding up or slowing down favours neither.
        rounds = [[measure(folders[n]) for n in (0, 1, 1, 0)] for _ in range(runs)]
        large = [measure(folders[2]) for _ in range(3)]
    ratios = [(b[0] + c[0]) / (a[0] + d[0]) for a, b, c, d in rounds]
    samples = [[each[n] for each in rounds for n in pair] for pair in ((0, 3), (1, 2))]
    _, ours, tenfold = results = [
        [median(column) for column in zip(*case, strict=True)] for case in (*samples, large)
    ]
    print_header("Plugin", "Questions", "Pages", "Time", "Peak memory")
    for (plugin, count), (seconds, megabytes) in zip(cases, results, strict=True):
        print_row(
            plugin, f"{count:,}", count // PER_PAGE, f"{seconds:.2f} s", f"{megabytes:.0f} MB"
        )
    print(f"\nTime against mkdocs-quiz: {interval(ratios)}")
    print(f"Ten times the questions: {tenfold[0] / ours[0]:.1f} times the time, ", end="")
    print(f"{tenfold[1] / ours[1]:.1f} times the memory")


if __name__ == "__main__":
    main()
