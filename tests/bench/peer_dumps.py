"""The price file as a dBase table and as SQL dumps, and the peers that read those."""

import csv
import sqlite3
import struct
from collections.abc import Iterator
from itertools import islice
from typing import Any

# By column: its type in SQL, and its type, width and decimals in dBase. Any other is a price.
TYPES = {"symbol": ("text", "C", 8, 0), "date": ("date", "D", 8, 0), "volume": ("bigint", "N", 12, 0)}
PRICE = ("numeric(14,4)", "N", 12, 4)


def lines_of(source: str) -> Iterator[list[str]]:
    with open(source, newline="") as text:
        yield from csv.reader(text)


def definition(names: list[str]) -> str:
    return "(" + ", ".join(f"{name} {TYPES.get(name, PRICE)[0]}" for name in names) + ")"


def values(names: list[str], row: list[str]) -> str:
    return "(" + ",".join(f"'{cell}'" if name in ("symbol", "date") else cell for name, cell in zip(names, row)) + ")"


def write_dbf(source: str, target: str) -> None:
    rows = lines_of(source)
    columns = [(name, *TYPES.get(name, PRICE)[1:]) for name in next(rows)]
    count = sum(1 for _ in lines_of(source)) - 1
    with open(target, "wb") as out:
        sizes = (33 + 32 * len(columns), 1 + sum(width for _, _, width, _ in columns))
        out.write(struct.pack("<4BIHH20x", 3, 126, 1, 1, count, *sizes))
        out.writelines(
            struct.pack("<11sc4xBB14x", name.encode(), kind.encode(), width, decimals)
            for name, kind, width, decimals in columns
        )
        out.write(b"\r")
        for row in rows:
            cells = (
                cell.rjust(width) if kind == "N" else cell.replace("-", "") if kind == "D" else cell.ljust(width)
                for cell, (_, kind, width, _) in zip(row, columns)
            )
            out.write((" " + "".join(cells)).encode())
        out.write(b"\x1a")


def write_copy(source: str, target: str) -> None:
    """As pg_dump writes by default."""
    rows = lines_of(source)
    names = next(rows)
    with open(target, "w") as out:
        out.write(f"SET client_encoding = 'UTF8';\nCREATE TABLE bars {definition(names)};\n")
        out.write(f"COPY bars ({', '.join(names)}) FROM stdin;\n")
        out.writelines("\t".join(row) + "\n" for row in rows)
        out.write("\\.\n")


def write_inserts(source: str, target: str) -> None:
    """With a thousand rows to a statement, like mysqldump, in SQL that PostgreSQL and SQLite run too."""
    rows = lines_of(source)
    names = next(rows)
    with open(target, "w") as out:
        out.write(f"BEGIN TRANSACTION;\nCREATE TABLE bars {definition(names)};\n")
        while some := list(islice(rows, 1000)):
            out.write("INSERT INTO bars VALUES " + ",".join(values(names, row) for row in some) + ";\n")
        out.write("COMMIT;\n")


def read_inserts(source: str) -> Iterator[Any]:
    database = sqlite3.connect(":memory:")
    with open(source) as text:
        database.executescript(text.read())
    yield ["header"]
    yield from database.execute("SELECT * FROM bars")


WRITERS = {".dbf": write_dbf, ".sql": write_inserts, ".pgsql": write_copy}
READERS = {".sql": read_inserts}
