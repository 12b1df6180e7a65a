"""Hands Ingot's exports to the engines that they are for. ./dev handoff runs it.

check.py [FOLDER...]    each folder of sources is checked, as well as some awkward files made here
"""

import csv
import io
import json
import logging
import os
import subprocess
import sys
import tempfile
from collections import Counter
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import sqlglot
from deltalake import DeltaTable
from pyspark.sql import SparkSession

VARIES = {"_load_id", "_ingested_at", "_ingestion_date"}


def ingot(*arguments):
    return subprocess.run(["ingot", *map(str, arguments)], check=True, stdout=subprocess.PIPE).stdout.decode()


def write_awkward_files(folder):
    (folder / "source_a").mkdir(parents=True)
    (folder / "source_a/it's [1].csv").write_bytes(
        (
            'Nr;Betrag;Tag;Zeit;Ja;"Te""xt"\r\n1;1.234,50;13.04.2026;2026-04-07 09:30:00.25;TRUE;" Jürgen; ""J"" "\r\n'
            "2;NA; 1.5.2026;2026-04-07T10:00;false;Müller straße größe\r\n3;-0,125;;;;NA\r\n"
        ).encode("windows-1252")
    )
    (folder / "source_a/lines.csv").write_text('id,note\n1,"two\nlines"\n2,\\N\n')
    # Large enough for Spark to split it, which is where numbering the records can go wrong.
    rows = "".join(f"{n},{n * 7 % 1000}.{n % 100:02},{'x' * 40}\n" for n in range(300_000))
    (folder / "source_a/long.csv").write_text("n,amount,filler\n" + rows)


def as_text(value):
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Decimal):
        return format(value.normalize(), "f")
    if isinstance(value, datetime):
        value = value.astimezone(UTC).replace(tzinfo=None) if value.tzinfo else value
        return value.isoformat(" ", "microseconds")
    return value.isoformat() if isinstance(value, date) else None if value is None else str(value)


def landed_rows(table, names):
    listed = ingot("query", f"SELECT attname, atttypid::regtype FROM pg_attribute WHERE attrelid = '{table}'::regclass")
    types = dict(csv.reader(io.StringIO(listed)))
    forms = {"numeric": 'trim_scale("{}")::text', "time": """to_char("{}", 'YYYY-MM-DD HH24:MI:SS.US')"""}
    values = [forms.get(types[name].split("stamp")[0], '"{}"::text').format(name) for name in names]
    rows = json.loads(ingot("query", f"SELECT {', '.join(values)} FROM {table}", "--json"))["rows"]
    return Counter(map(tuple, rows))


def require_equal(what, table, rows, ignored):
    names = [name for name in rows[0] if name not in ignored]
    found = Counter(tuple(as_text(row[name]) for name in names) for row in rows)
    expected = landed_rows(table, names)
    if found != expected:
        sys.exit(f"{what} differs from {table}: {list(found - expected)[:2]} for {list(expected - found)[:2]}")
    return len(rows)


def check_lake(spark, work, tables):
    ingot("export", "lake", *tables, "--out", work / "lake")
    for table in tables:
        delta = DeltaTable(work / "lake" / table.split(".")[1])
        require_equal("deltalake's reading", table, delta.to_pyarrow_table().to_pylist(), {"_ingestion_date"})
        # Spark's Delta reader is not on conda-forge, so Spark reads the files that the log lists.
        rows = [row.asDict() for row in spark.read.parquet(*delta.file_uris()).collect()]
        require_equal("Spark's reading", table, rows, set())


def check_syntax(work):
    logging.disable(logging.WARNING)
    for dialect, parser in [("sqlserver", "tsql"), ("databricks", "databricks")]:
        ingot("export", "scripts", work / "r.toml", "--dialect", dialect, "--out", work / dialect)
        parsed = opaque = 0
        for script in (work / dialect).iterdir():
            text = script.read_text().replace("\nGO\n", "\n")
            # The parser knows no procedure bodies, so it gets their statements.
            text = text.partition("BEGIN TRY")[2].partition("END TRY")[0] or text
            text = "\n".join(line for line in text.splitlines() if not line.startswith("IF "))
            for statement in sqlglot.parse(text.replace("    EXEC(", "EXEC sp_executesql ("), parser):
                parsed += 1
                opaque += isinstance(statement, sqlglot.exp.Command)
        print(f"  {dialect}: {parsed - opaque} statements parse; sqlglot passes over {opaque}")


def check(spark, sources, work):
    os.environ["INGOT_HOME"] = str(work / "home")
    ingot("server", "start")
    try:
        loads = json.loads(ingot("load", sources, "--mode", "replace", "--save-recipe", work / "r.toml", "--json"))
        tables = [load["table"] for load in loads["loads"]]
        ingot("export", "scripts", work / "r.toml", "--dialect", "spark", "--out", work / "spark")
        job = [work / "spark/load_bronze.py", "--target-dir", work / "out"]
        submitted = subprocess.run(
            ["spark-submit", "--master", "local[2]", *job], cwd=work, capture_output=True, check=False
        )
        if submitted.returncode != 0:
            sys.exit(submitted.stdout.decode()[-3000:])
        rows = 0
        for table in tables:
            written = spark.read.parquet(str(work / "out" / table.split(".")[1])).collect()
            rows += require_equal("The Spark job", table, [row.asDict() for row in written], VARIES)
        print(f"  the Spark job reproduces {rows:,} rows")
        spark.conf.set("target_dir", str(work / "out"))
        for script in ["ddl_bronze.sql", "audit_bronze.sql"]:
            for statement in (work / "spark" / script).read_text().split(";\n"):
                if statement.strip():
                    spark.sql(statement).collect()
        spark.sql("DROP SCHEMA bronze CASCADE")

        check_lake(spark, work, tables)
        ingot("load", work / "r.toml")
        check_lake(spark, work, tables)
        print("  deltalake and Spark read the lake back equal, also after a replace")
        check_syntax(work)
    finally:
        ingot("server", "stop")


def main():
    os.environ["TZ"] = "UTC"
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(folder).resolve() for folder in sys.argv[1:]]
        os.chdir(scratch)
        spark = SparkSession.builder.master("local[1]").config("spark.ui.showConsoleProgress", "false").getOrCreate()
        spark.sparkContext.setLogLevel("OFF")
        write_awkward_files(Path(scratch, "awkward"))
        for number, folder in enumerate([Path(scratch, "awkward"), *folders]):
            print(folder.name)
            Path(scratch, str(number)).mkdir()
            check(spark, folder, Path(scratch, str(number)))


if __name__ == "__main__":
    main()
