"""The peers' side of the benchmarks for web pages (.html), Excel 2003 XML (.xmlss) and xlsb."""

import struct
import zipfile
from collections.abc import Iterator
from datetime import date
from typing import Any

SPREADSHEET = "urn:schemas-microsoft-com:office:spreadsheet"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def lines_of(source: str) -> Iterator[list[Any]]:
    """The header, and then each record."""
    import pyarrow.csv

    reader = pyarrow.csv.open_csv(source)
    yield reader.schema.names
    for batch in reader:
        yield from (list(row.values()) for row in batch.to_pylist())


def write_html(source: str, target: str) -> None:
    with open(target, "w") as out:
        out.write('<html><head><meta charset="utf-8"></head><body><table>\n')
        out.writelines(f"<tr>{''.join(f'<td>{value}</td>' for value in line)}</tr>\n" for line in lines_of(source))
        out.write("</table></body></html>\n")


def xml_cell(value: Any) -> str:
    if isinstance(value, date):
        return f'<Cell ss:StyleID="day"><Data ss:Type="DateTime">{value}T00:00:00.000</Data></Cell>'
    return f'<Cell><Data ss:Type="{"String" if isinstance(value, str) else "Number"}">{value}</Data></Cell>'


def write_excel_xml(source: str, target: str) -> None:
    with open(target, "w") as out:
        out.write(f'<?xml version="1.0"?>\n<Workbook xmlns="{SPREADSHEET}" xmlns:ss="{SPREADSHEET}">\n')
        out.write('<Styles><Style ss:ID="day"><NumberFormat ss:Format="Short Date"/></Style></Styles>\n')
        out.write('<Worksheet ss:Name="Bars"><Table>\n')
        out.writelines(f"<Row>{''.join(map(xml_cell, line))}</Row>\n" for line in lines_of(source))
        out.write("</Table></Worksheet></Workbook>\n")


def record(kind: int, data: bytes = b"") -> bytes:
    """Its data is under 128 bytes."""
    return bytes([kind, len(data)] if kind < 128 else [kind & 127 | 128, kind >> 7, len(data)]) + data


def wide(text: str) -> bytes:
    return struct.pack("<I", len(text)) + text.encode("utf-16-le")


def relationships(targets: dict[str, str]) -> str:
    listed = "".join(f'<Relationship Id="{key}" Type="{OFFICE}/{key}" Target="{to}"/>' for key, to in targets.items())
    return (
        f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{listed}</Relationships>'
    )


def write_xlsb(source: str, target: str) -> None:
    texts: dict[str, int] = {}

    def cell(column: int, value: Any) -> bytes:
        if isinstance(value, str):
            return record(7, struct.pack("<III", column, 0, texts.setdefault(value, len(texts))))
        if isinstance(value, date):
            return record(5, struct.pack("<IId", column, 1, (value - date(1899, 12, 30)).days))
        return record(5, struct.pack("<IId", column, 0, value))

    lines = list(lines_of(source))
    sheet = [record(129), record(148, struct.pack("<4I", 0, len(lines) - 1, 0, len(lines[0]) - 1)), record(145)]
    for number, line in enumerate(lines):
        sheet.append(record(0, struct.pack("<I13x", number)) + b"".join(cell(*entry) for entry in enumerate(line)))
    items = b"".join(record(19, b"\0" + wide(text)) for text in texts)
    styles = b"".join(record(47, struct.pack("<HH12x", 0, number_format)) for number_format in (0, 14))
    listed = record(143) + record(156, struct.pack("<II", 0, 1) + wide("worksheet") + wide("Bars")) + record(144)
    related = {"worksheet": "worksheets/sheet1.bin", "styles": "styles.bin", "sharedStrings": "sharedStrings.bin"}
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("_rels/.rels", relationships({"officeDocument": "xl/workbook.bin"}))
        book.writestr("xl/_rels/workbook.bin.rels", relationships(related))
        book.writestr("xl/workbook.bin", record(131) + listed + record(132))
        book.writestr("xl/styles.bin", record(278) + record(617, b"\2\0\0\0") + styles + record(618) + record(279))
        counts = struct.pack("<II", len(texts), len(texts))
        book.writestr("xl/sharedStrings.bin", record(159, counts) + items + record(160))
        book.writestr("xl/worksheets/sheet1.bin", b"".join(sheet) + record(146) + record(130))


def read_html(source: str) -> Iterator[Any]:
    from lxml import etree

    for _, row in etree.iterparse(source, tag="tr", html=True):
        yield [cell.text for cell in row]
        row.clear()


def read_excel_xml(source: str) -> Iterator[Any]:
    from lxml import etree

    for _, row in etree.iterparse(source, tag=f"{{{SPREADSHEET}}}Row"):
        yield [data.text for data in row.iter(f"{{{SPREADSHEET}}}Data")]
        row.clear()


def read_xlsb(source: str) -> Iterator[Any]:
    from python_calamine import CalamineWorkbook

    rows = CalamineWorkbook.from_path(source).get_sheet_by_index(0).iter_rows()
    yield next(rows)
    yield from ([*row[:-1], int(row[-1])] for row in rows)


WRITERS = {".html": write_html, ".xmlss": write_excel_xml, ".xlsb": write_xlsb}
READERS = {".html": read_html, ".xmlss": read_excel_xml, ".xlsb": read_xlsb}
