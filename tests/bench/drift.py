"""Counts the hits and false alarms of drift on series of real deliveries. docs/checks.md has the method.

Usage: drift.py INGOT FOLDER [-v]. Each folder in FOLDER holds one feed's CSV files, which sort by time, and a
SOURCE.json whose `real_changes` names the files in which something really changed.
"""

import csv
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

Rows = list[list[str]]
Alarm = tuple[str, str | None, str]
SPOILED_PLACES = (1, 5, 10)
NUMBER = re.compile(r"-?\d+(\.\d+)?")
LABEL_NAME = re.compile(r"(?i)id$|code|codice|num|no\.?$|date|year|#|element|fixture|round")


def values(rows: Rows, column: int) -> list[str]:
    return [row[column] for row in rows[1:] if row[column].strip()]


def is_amount(name: str, found: list[str]) -> bool:
    is_numeric = all(NUMBER.fullmatch(value.strip()) for value in found)
    return is_numeric and len(set(found)) > 10 and not LABEL_NAME.search(name)


def is_code(_name: str, found: list[str]) -> bool:
    return 2 <= len(set(found)) <= 12 and not any(value.strip()[0] in "-0123456789" for value in found)


def is_patterned(_name: str, found: list[str]) -> bool:
    shapes = {re.sub(r"[A-Za-z]+", "A", re.sub(r"\d", "9", value)) for value in found}
    return len(shapes) <= 2 and all("99" in shape for shape in shapes) and not NUMBER.fullmatch(found[0].strip())


def spoiled(rows: Rows, later: Rows, dice: random.Random) -> Iterator[tuple[str, Rows]]:
    """One copy for each fault that the file has a column for. The dice choose the column."""
    head, body = rows[0], rows[1:]
    filled = [column for column in range(len(head)) if head[column] and len(values(rows, column)) > 0.9 * len(body)]
    varied = [column for column in filled if Counter(values(rows, column)).most_common(1)[0][1] < 0.8 * len(body)]

    def changed(
        name: str, test: Callable[[str, list[str]], bool], change: Callable[[str, str], str], share: float = 1
    ) -> Iterator[tuple[str, Rows]]:
        fitting = [column for column in varied if test(head[column], values(rows, column))]
        if fitting:
            column = dice.choice(fitting)
            first = values(rows, column)[0]
            copy = [row[:] for row in body]
            for row in dice.sample(copy, max(1, round(share * len(copy)))):
                row[column] = change(row[column], first) if row[column].strip() else ""
            yield f"{name}: {head[column]}", [head, *copy]

    yield "a third of the rows", [head, *body[: len(body) // 3]]
    if len(later) >= 2 * len(body):
        yield "three times the rows", rows + later[: 2 * len(body)]
    yield "a tenth of the rows twice", rows + body[: len(body) // 10]
    yield from changed("scale", is_amount, lambda value, _: f"{float(value) * 100:.0f}")
    yield from changed("sign", is_amount, lambda value, _: ("-" + value.strip()).replace("--", ""))
    yield from changed("gone empty", lambda *_: True, lambda *_: "")
    yield from changed("constant", lambda *_: True, lambda _, first: first)
    yield from changed("new code", is_code, lambda *_: "Other kind", 0.05)
    yield from changed("new pattern", is_patterned, lambda value, _: re.sub(r"\W", "", value) + "/X")
    yield from changed("key repeats", lambda _, found: len(set(found)) == len(body), lambda _, first: first, 0.05)
    left, right = dice.sample(varied, 2)
    copy = [row[:] for row in body]
    for row in copy:
        row[left], row[right] = row[right], row[left]
    yield f"swapped: {head[left]}, {head[right]}", [head, *copy]
    yield f"renamed: {head[left]}", [[name + " v2" * (column == left) for column, name in enumerate(head)], *body]


def read(path: Path) -> Rows:
    with path.open(newline="", encoding="utf-8-sig", errors="replace") as file:
        rows = list(csv.reader(file))
    return [row for row in rows if len(row) == len(rows[0])]


def alarms(ingot: str, path: Path, table: str, *options: str) -> set[Alarm]:
    """A load that is refused counts as an alarm too."""
    command = [ingot, "load", str(path), "--table", table, "--json", *options]
    load = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)["loads"][0]
    found = {(drift["kind"], drift["column"], drift["text"]) for drift in load["drift"]}
    return found | (
        {("refused", None, str(load["messages"][-1:]))} if load["status"] in ("refused", "failed") else set()
    )


def measure(ingot: str, folder: Path, scratch: Path, tally: Counter[tuple[str, bool]]) -> None:
    changes = json.loads((folder / "SOURCE.json").read_text())["real_changes"]
    files = sorted(folder.glob("*.csv"))
    for place, path in enumerate(files):
        trials = []
        if place in SPOILED_PLACES:
            rows = read(path)
            later = [row for other in files[place + 1 :] if read(other)[0] == rows[0] for row in read(other)[1:]]
            for fault, copy in spoiled(rows, later, random.Random(os.environ.get("SEED", "") + path.name)):
                with (scratch / path.name).open("w", newline="") as file:
                    csv.writer(file).writerows(copy)
                trials.append((fault, alarms(ingot, scratch / path.name, folder.name, "--dry-run")))
        found = alarms(ingot, path, folder.name, "--force")
        known = {alarm[:2] for alarm in found}
        outcomes = [(fault, {alarm for alarm in raised if alarm[:2] not in known}) for fault, raised in trials]
        if place > 0:
            outcomes.append((f"really changed: {changes[path.name]}" if path.name in changes else "ordinary", found))
        for kind, raised in outcomes:
            tally[kind.split(":")[0], bool(raised)] += 1
            if "-v" in sys.argv and bool(raised) == (kind == "ordinary"):
                print(path.name, kind, *(alarm[2] for alarm in raised), sep=" | ")


def main() -> None:
    tally: Counter[tuple[str, bool]] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for source in sorted(Path(sys.argv[2]).glob("*/SOURCE.json")):
            measure(sys.argv[1], source.parent, Path(scratch), tally)
    for kind in sorted({kind for kind, _ in tally}):
        print(f"{kind}: an alarm in {tally[kind, True]} of {tally[kind, True] + tally[kind, False]}")


if __name__ == "__main__":
    main()
