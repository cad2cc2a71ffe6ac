"""Workbooks made from rows. A cell is a value, or a value and its number format."""

import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape


def _parts(cell):
    return cell if isinstance(cell, tuple) else (cell, "General")


def xlsx(**sheets):
    import openpyxl

    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for y, row in enumerate(rows, 1):
            for x, (value, format) in enumerate(map(_parts, row), 1):
                sheet.cell(y, x, value).number_format = format
    book.save(out)
    return out.getvalue()


def xls(**sheets):
    import xlwt

    book, out = xlwt.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for y, row in enumerate(rows):
            for x, (value, format) in enumerate(map(_parts, row)):
                sheet.write(y, x, value, xlwt.easyxf(num_format_str=format))
    book.save(out)
    return out.getvalue()


def ods(shown, **sheets):
    """`shown` has the text that LibreOffice would save beside each formatted value."""

    def cell(value):
        kind = "date" if isinstance(value, date) else "string" if isinstance(value, str) else "float"
        stored = {"date": f'office:date-value="{value}"', "float": f'office:value="{value}"', "string": ""}[kind]
        text = escape(shown.get(value, str(value)))
        return f'<table:table-cell office:value-type="{kind}" {stored}><text:p>{text}</text:p></table:table-cell>'

    def row(cells):
        content = "".join(cell(_parts(each)[0]) for each in cells) or "<table:table-cell/>"
        return f"<table:table-row>{content}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>' for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def with_part_changed(book, name, old, new):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    assert old in parts[name]
    return zipped({**parts, name: parts[name].replace(old, new)})
