"""The peers for Arrow files, archives and partitioned folders.

WRITERS save the price file under a suffix. READERS print it as CSV with a header, for psql's \\copy.
"""

import subprocess
import sys
from collections.abc import Callable
from functools import partial


def write_feather(source: str, target: str) -> None:
    import pyarrow.csv
    import pyarrow.feather

    pyarrow.feather.write_feather(pyarrow.csv.read_csv(source), target)


def write_archive(options: list[str], source: str, target: str) -> None:
    subprocess.run(["7z", "a", *options, target, source], check=True, stdout=subprocess.DEVNULL)


def write_partitions(source: str, target: str) -> None:
    import duckdb

    duckdb.sql("SET enable_progress_bar = false")
    duckdb.sql(f"COPY (FROM '{source}') TO '{target}' (FORMAT parquet, PARTITION_BY symbol)")


def read_feather(source: str) -> None:
    import pyarrow.csv
    import pyarrow.ipc

    file = pyarrow.ipc.open_file(source)
    with pyarrow.csv.CSVWriter(sys.stdout.buffer, file.schema) as out:
        for index in range(file.num_record_batches):
            out.write_batch(file.get_batch(index))


def read_partitions(source: str) -> None:
    import duckdb

    duckdb.sql("SET enable_progress_bar = false")
    rows = f"SELECT symbol, * EXCLUDE symbol FROM read_parquet('{source}/*/*.parquet', hive_partitioning = true)"
    duckdb.sql(f"COPY ({rows}) TO '/dev/stdout' (FORMAT csv)")


WRITERS: dict[str, Callable[[str, str], None]] = {
    ".feather": write_feather,
    ".7z": partial(write_archive, ["-mx=3"]),
    ".zip": partial(write_archive, ["-tzip", "-mm=Deflate64"]),
    ".partitions": write_partitions,
}
READERS: dict[str, Callable[[str], None]] = {
    ".feather": read_feather,
    ".partitions": read_partitions,
}
