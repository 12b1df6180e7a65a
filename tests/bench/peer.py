"""The peers' side of the benchmarks.

peer.py write CSV OUT    saves the price file in the format that OUT's suffix names
peer.py read FILE        prints the file as CSV with a header, for psql's \\copy
peer.py VERB FILE        does one of TIMED, and prints the seconds of the work alone as JSON
peer.py adbc FILE DB     loads the file into bronze.t, and prints the same
"""

import csv
import json
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import peer_dumps
import peer_libraries
import peer_packed
import peer_workbooks
from peer_libraries import rows_of

# Each library is imported where it is used, so that a peer pays only for its own.


def duckdb_copy(source: str, target: str, options: str) -> None:
    import duckdb

    duckdb.sql("SET enable_progress_bar = false")
    duckdb.sql(f"COPY (FROM '{source}') TO '{target}' ({options})")


def write_xml(source: str, target: str) -> None:
    with open(target, "w") as out:
        out.write("<bars>\n")
        for row in rows_of(source):
            fields = "".join(f"<{key}>{value}</{key}>" for key, value in row.items())
            out.write(f"<bar>{fields}</bar>\n")
        out.write("</bars>\n")


def write_yaml(source: str, target: str) -> None:
    with open(target, "w") as out:
        out.writelines("- " + "  ".join(f"{key}: {value}\n" for key, value in row.items()) for row in rows_of(source))


def write_xlsx(source: str, target: str) -> None:
    import xlsxwriter

    options = {"constant_memory": True, "default_date_format": "yyyy-mm-dd"}
    with xlsxwriter.Workbook(target, options) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows_of(source), 1):
            if number == 1:
                sheet.write_row(0, 0, list(row))
            sheet.write_row(number, 0, list(row.values()))


def write_avro(source: str, target: str) -> None:
    import fastavro

    types = {"symbol": "string", "date": {"type": "int", "logicalType": "date"}, "volume": "long"}
    fields = [{"name": key, "type": types.get(key, "double")} for key in next(rows_of(source))]
    with open(target, "wb") as out:
        schema = {"type": "record", "name": "Bar", "fields": fields}
        fastavro.writer(out, schema, rows_of(source), codec="deflate")


def read_xml(source: str) -> Iterator[Any]:
    from lxml import etree

    yield ["header"]
    for _, bar in etree.iterparse(source, tag="bar"):
        yield [child.text for child in bar]
        bar.clear()


def read_yaml(source: str) -> Iterator[Any]:
    import yaml

    yield ["header"]
    with open(source) as text:
        yield from (row.values() for row in yaml.load(text, yaml.CBaseLoader))


def read_xlsx(source: str) -> Iterator[Any]:
    from python_calamine import CalamineWorkbook

    rows = CalamineWorkbook.from_path(source).get_sheet_by_index(0).iter_rows()
    yield next(rows)
    yield from ([*row[:-1], int(row[-1])] for row in rows)


def read_avro(source: str) -> Iterator[Any]:
    import fastavro

    yield ["header"]
    with open(source, "rb") as stream:
        yield from (row.values() for row in fastavro.reader(stream))


DUCKDB_OPTIONS = {
    ".json": "FORMAT json, ARRAY true",
    ".jsonl": "FORMAT json",
    ".parquet": "FORMAT parquet",
    ".gz": "FORMAT csv, COMPRESSION gzip",
}
WRITERS: dict[str, Callable[[str, str], None]] = {
    ".xml": write_xml,
    ".yaml": write_yaml,
    ".xlsx": write_xlsx,
    ".avro": write_avro,
    **peer_dumps.WRITERS,
    **peer_libraries.WRITERS,
    **peer_packed.WRITERS,
    **peer_workbooks.WRITERS,
}
# A reader gives a header and the rows, or prints them itself.
READERS: dict[str, Callable[[str], Iterator[Any] | None]] = {
    ".xml": read_xml,
    ".yaml": read_yaml,
    ".xlsx": read_xlsx,
    ".avro": read_avro,
    **peer_dumps.READERS,
    **peer_libraries.READERS,
    **peer_packed.READERS,
    **peer_workbooks.READERS,
}


def summarize(source: str) -> float:
    import duckdb

    start = time.perf_counter()
    duckdb.execute(f"SUMMARIZE FROM read_csv('{source}')").fetchall()
    return time.perf_counter() - start


def sniff(source: str) -> float:
    import duckdb

    start = time.perf_counter()
    duckdb.execute(f"FROM sniff_csv('{source}', sample_size = -1)").fetchall()
    return time.perf_counter() - start


def first_rows(source: str) -> float:
    import duckdb

    start = time.perf_counter()
    duckdb.execute(f"FROM read_csv('{source}') LIMIT 200").fetchall()
    return time.perf_counter() - start


def adbc(source: str, server: str) -> float:
    import adbc_driver_postgresql.dbapi
    import pyarrow.csv

    start = time.perf_counter()
    with adbc_driver_postgresql.dbapi.connect(server) as connection, connection.cursor() as cursor:
        cursor.adbc_ingest("t", pyarrow.csv.read_csv(source), db_schema_name="bronze")
        connection.commit()
    return time.perf_counter() - start


TIMED = {"summarize": summarize, "sniff": sniff, "first-rows": first_rows}


def main(verb: str, source: str, target: str = "/dev/stdout") -> None:
    if verb in TIMED:
        print(json.dumps({"work": TIMED[verb](source)}))
        return
    if verb == "adbc":
        print(json.dumps({"work": adbc(source, target)}))
        return
    suffix = Path(target if verb == "write" else source).suffix
    if suffix in DUCKDB_OPTIONS:
        duckdb_copy(source, target, DUCKDB_OPTIONS[suffix] if verb == "write" else "FORMAT csv")
    elif verb == "write":
        WRITERS[suffix](source, target)
    else:
        csv.writer(sys.stdout, lineterminator="\n").writerows(READERS[suffix](source) or ())


if __name__ == "__main__":
    main(*sys.argv[1:])
