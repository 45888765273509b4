"""A review workbook in a reviewer's hands."""

import io
import os
import shutil
import subprocess

import pytest
from openpyxl import load_workbook


class Book:
    def __init__(self, content):
        self.book = load_workbook(io.BytesIO(content))
        self.sheet = self.book.worksheets[0]
        self.header = [cell.value for cell in self.sheet[2]]

    @property
    def rows(self):
        return [
            dict(zip(self.header, row, strict=True))
            for row in self.sheet.iter_rows(min_row=3, values_only=True)
        ]

    def fill(self, at, verdict=None, **cells):
        for name, value in {"判定": verdict, **cells}.items():
            self.sheet.cell(3 + at, self.header.index(name) + 1).value = value
        return self

    def reverse(self, columns=None):
        """Sorts the rows the other way: whole, or by mistake only these columns."""
        for at, row in enumerate(self.rows[::-1]):
            for name in columns or self.header:
                self.sheet.cell(3 + at, self.header.index(name) + 1).value = row[name]
        return self

    def saved(self):
        self.book.save(out := io.BytesIO())
        return out.getvalue()


def saved_by_libreoffice(content, folder, kind="xlsx"):
    if not shutil.which("soffice"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs LibreOffice Calc.")
    (folder / "filled.xlsx").write_bytes(content)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = "soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder / "again"
    subprocess.run([*command, folder / "filled.xlsx"], check=True, capture_output=True)
    return (folder / "again" / f"filled.{kind}").read_bytes()
