"""A program that takes a workbook on standard input, and prints its visible sheets as JSON.

It runs in a process of its own, with little memory. calamine lays a whole sheet out before it can be asked
its size, so one far cell in a tiny file asks for gigabytes, and a failure to get them ends the process.
"""

import datetime
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress

MAX_MEMORY = 512_000_000
MAX_UNPACKED = 50_000_000
MAX_AREA = 1_000_000

_VALUELESS = re.compile(
    rb'<c r="([A-Z]+\d+)"(?:[^<>]* t="e"|(?![^<>]* t="str")[^<>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>)'
)
"""An error or a formula that was never worked out, either of which calamine gives as an empty cell."""


def read(data: bytes) -> dict[str, object]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        valueless = []
        if data.startswith(b"PK"):
            archive = zipfile.ZipFile(io.BytesIO(data))
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                return {"refused": "unpacked"}
            valueless = list(_valueless(archive))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets, area = {}, 0
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                area += sheet.height * sheet.width
                if area > MAX_AREA:
                    return {"refused": "area"}
                top, left = sheet.start or (0, 0)
                cells = [
                    (row, column, _shown(value), isinstance(value, datetime.date))
                    for row, values in enumerate(sheet.to_python(), top + 1)
                    for column, value in enumerate(values, left + 1)
                    if value != ""
                ]
                sheets[about.name] = {"cells": cells, "merged": sheet.merged_cell_ranges or []}
    except PasswordError:
        return {"refused": "password"}
    except MemoryError:
        return {"refused": "area"}
    except BaseException as error:  # A damaged file can make calamine panic, which is no `Exception`.
        return {"refused": "area" if "Cell limit" in str(error) else "damaged"}
    return {"sheets": sheets, "valueless": valueless}


def _valueless(archive: zipfile.ZipFile) -> Iterator[str]:
    for part in archive.infolist():
        if part.filename.startswith("xl/worksheets/sheet"):
            with archive.open(part) as sheet:
                yield from (cell.decode() for cell in _VALUELESS.findall(sheet.read(part.file_size)))


def _shown(value: object) -> str:
    """A value as a spreadsheet shows it: 7 and not 7.0."""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    return str(value)


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit, and rely on the timeout.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    sys.stdout.write(json.dumps(read(sys.stdin.buffer.read())))
