"""The peers' side of the benchmarks of database and statistics files, by suffix.

WRITERS save the price file, in a database as the table `bars`. READERS give a header and then the rows.
"""

import ctypes
import datetime
import itertools
import sqlite3
import struct
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

# Each library is imported where it is used, so that a peer pays only for its own.


def rows_of(source: str) -> Iterator[dict[str, Any]]:
    import pyarrow.csv

    for batch in pyarrow.csv.open_csv(source):
        yield from batch.to_pylist()


def write_sqlite(source: str, target: str) -> None:
    types = {"symbol": "TEXT", "date": "DATE", "volume": "INTEGER"}
    columns = [f"{key} {types.get(key, 'REAL')}" for key in next(rows_of(source))]
    rows = ([str(value) if key == "date" else value for key, value in row.items()] for row in rows_of(source))
    with sqlite3.connect(target) as database:
        database.execute("DROP TABLE IF EXISTS bars")
        database.execute(f"CREATE TABLE bars ({', '.join(columns)})")
        database.executemany(f"INSERT INTO bars VALUES ({', '.join('?' * len(columns))})", rows)


def write_statistics(kind: str, source: str, target: str, **options: Any) -> None:
    import pyarrow.csv
    import pyreadstat

    # A transport file of version 5 has names of eight letters at most.
    frame = pyarrow.csv.read_csv(source).to_pandas().rename(columns={"adj_close": "adjclose"})
    getattr(pyreadstat, f"write_{kind}")(frame, target, **options)


def write_sas(source: str, target: str) -> None:
    """ReadStat can write these, but pyreadstat does not offer that."""
    library = ctypes.CDLL("libreadstat.so.1")
    library.readstat_writer_init.restype = library.readstat_add_variable.restype = ctypes.POINTER(ctypes.c_char)
    rows = list(rows_of(source))
    with open(target, "wb") as out:
        sink = ctypes.CFUNCTYPE(ctypes.c_ssize_t, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)(
            lambda data, size, _: out.write(ctypes.string_at(data, size))
        )
        writer = library.readstat_writer_init()
        library.readstat_set_data_writer(writer, sink)
        text, double = 0, 5
        variables = {
            key: library.readstat_add_variable(writer, key.encode(), text if key == "symbol" else double, 8)
            for key in rows[0]
        }
        library.readstat_variable_set_format(variables["date"], b"DATE")
        library.readstat_begin_writing_sas7bdat(writer, None, len(rows))
        for row in rows:
            library.readstat_begin_row(writer)
            row["date"] = (row["date"] - datetime.date(1960, 1, 1)).days
            library.readstat_insert_string_value(writer, variables["symbol"], row.pop("symbol").encode())
            for key, value in row.items():
                library.readstat_insert_double_value(writer, variables[key], ctypes.c_double(value))
            library.readstat_end_row(writer)
        if library.readstat_end_writing(writer) != 0:
            raise OSError(f"{target} could not be written")


# No packaged library writes Access files. This writes just as much of one as its readers look at.
PAGE = 4096
LONG, DOUBLE, DATE, TEXT, OLE = 4, 7, 8, 10, 11
PACKING = {LONG: "<i", DOUBLE: "<d", DATE: "<d"}


def access_header() -> bytes:
    """Its settings are all zero, under the RC4 mask that every file has."""
    box, key, other = list(range(256)), b"\xc7\xda\x39\x6b", 0
    for place in range(256):
        other = (other + box[place] + key[place % 4]) % 256
        box[place], box[other] = box[other], box[place]
    mask, other = bytearray(), 0
    for place in range(1, 129):
        other = (other + box[place]) % 256
        box[place], box[other] = box[other], box[place]
        mask.append(box[(box[place] + box[other]) % 256])
    return b"\0\1\0\0Standard Jet DB\0\1\0\0\0" + mask


def access_definition(columns: dict[str, int], rows: int, map_row: int) -> bytes:
    varying = sum(kind not in PACKING for kind in columns.values())
    head = struct.pack("<H14xI23xHH8xII", 0x0102, rows, varying, len(columns), 256 + map_row, 256 + map_row)
    offset = place = 0
    for number, kind in enumerate(columns.values()):
        size = struct.calcsize(PACKING.get(kind, ""))
        head += struct.pack("<B4xHHH4xB5xHH", kind, number, place, number, 3 if size else 2, offset, size)
        offset, place = offset + size, place + (size == 0)
    return head + b"".join(struct.pack("<H", 2 * len(name)) + name.encode("utf-16le") for name in columns)


def access_row(columns: dict[str, int], values: list[Any]) -> bytes:
    pairs = list(zip(columns.values(), values, strict=True))
    row = struct.pack("<H", len(pairs)) + b"".join(struct.pack(PACKING[k], v) for k, v in pairs if k in PACKING)
    offsets = [len(row)]
    for text in (value for kind, value in pairs if kind not in PACKING):
        row += (text or "").encode("utf-16le")
        offsets.append(len(row))
    present = sum(1 << number for number, value in enumerate(values) if value is not None)
    row += struct.pack(f"<{len(offsets) + 1}H", *reversed(offsets), len(offsets) - 1)
    return row + present.to_bytes((len(pairs) + 7) // 8, "little")


def access_page(table: int, rows: list[bytes]) -> bytes:
    starts = [PAGE - end for end in itertools.accumulate(map(len, rows))]
    head = struct.pack(f"<H2xI4xH{len(rows)}H", 0x0101, table, len(rows), *starts)
    return head.ljust(starts[-1], b"\0") + b"".join(reversed(rows))


def access_pages(table: int, rows: Iterable[bytes]) -> Iterator[bytes]:
    batch: list[bytes] = []
    used = 14
    for row in rows:
        if used + len(row) + 2 > PAGE:
            yield access_page(table, batch)
            batch, used = [], 14
        batch.append(row)
        used += len(row) + 2
    yield access_page(table, batch)


def write_access(source: str, target: str) -> None:
    types = {"symbol": TEXT, "date": DATE, "volume": LONG}
    columns = {key: types.get(key, DOUBLE) for key in next(rows_of(source))}
    epoch = datetime.date(1899, 12, 30)
    rows = [
        access_row(columns, [(value - epoch).days if key == "date" else value for key, value in row.items()])
        for row in rows_of(source)
    ]
    data = list(access_pages(4, rows))
    # After five fixed pages come the rows, and then pages with a bit for each page that holds rows.
    end = 5 + len(data)
    bits = ((1 << end) - (1 << 5)).to_bytes(end // 8 + 1, "little")
    maps = [b"\5\1\0\0" + bits[start : start + PAGE - 4] for start in range(0, len(bits), PAGE - 4)]
    map_of_rows = b"\1" + struct.pack(f"<{len(maps)}I", *range(end, end + len(maps)))
    objects = {"Id": LONG, "Type": LONG, "Flags": LONG, "Name": TEXT, "LvProp": OLE}
    catalog: list[list[Any]] = [[2, 1, 2, "MSysObjects", None], [4, 1, 0, "bars", None]]
    fixed = [
        access_header(),
        access_page(0, [bytes(5), bytes(5) + bytes([1 << 3]), map_of_rows]),
        access_definition(objects, len(catalog), 1),
        access_page(2, [access_row(objects, entry) for entry in catalog]),
        access_definition(columns, len(rows), 2),
    ]
    with open(target, "wb") as out:
        out.writelines(page.ljust(PAGE, b"\0") for page in fixed + data + maps)


def print_frame(frame: Any) -> Iterator[Any]:
    import pyarrow
    import pyarrow.csv

    table = pyarrow.Table.from_pandas(frame.astype({frame.columns[-1]: "int64"}), preserve_index=False)
    pyarrow.csv.write_csv(table, sys.stdout.buffer)
    return iter(())


def read_statistics(kind: str, source: str) -> Iterator[Any]:
    import pyreadstat

    return print_frame(getattr(pyreadstat, f"read_{kind}")(source)[0])


def read_by_pandas(kind: str, source: str) -> Iterator[Any]:
    import pandas

    frame = pandas.read_stata(source) if kind == "stata" else pandas.read_sas(source, encoding="utf-8")
    if frame["date"].dtype == float:
        frame["date"] = pandas.to_datetime(frame["date"], unit="D", origin="1960-01-01")
    return print_frame(frame)


WRITERS: dict[str, Callable[[str, str], None]] = {
    ".sqlite": write_sqlite,
    ".mdb": write_access,
    ".sas7bdat": write_sas,
    ".xpt": partial(write_statistics, "xport", file_format_version=5),
    ".sav": partial(write_statistics, "sav"),
    ".dta": partial(write_statistics, "dta"),
}
READERS: dict[str, Callable[[str], Iterator[Any]]] = {
    ".sas7bdat": partial(read_by_pandas, "sas"),
    ".xpt": partial(read_by_pandas, "sas"),
    ".sav": partial(read_statistics, "sav"),
    ".dta": partial(read_by_pandas, "stata"),
}
