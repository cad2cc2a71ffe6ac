"""Writing the file that a command was asked for."""

import os
from pathlib import Path

import click

from companion.errors import BadInput, CompanionError
from companion.files.tables import for_spreadsheet
from companion.store.folder import is_store_file, write_whole


def send_table(table: str, file: Path | None, data: Path, what: str) -> None:
    if file is None or str(file) == "-":
        click.echo(table, nl=False)
    else:
        write_file(file, for_spreadsheet(table), data, what)


def write_file(file: Path, content: bytes, data: Path, what: str) -> None:
    """An older file of that name stays whole until the new one is."""
    if is_store_file(file, data):
        raise BadInput(f"{file} is one of the box's own files; choose another name")
    if not file.parent.is_dir():
        raise BadInput(f"{file}: there is no folder {file.parent}")
    try:
        if _is_stream(file):
            file.write_bytes(content)
        else:
            write_whole(Path(os.path.realpath(file)), content)
    except OSError as error:
        raise CompanionError(f"Can't write {file}: {error.strerror}.") from error
    click.echo(f"Wrote {what} to {file}.", err=True)


def _is_stream(file: Path) -> bool:
    """A pipe or a device. /dev/stdout counts even when it leads to a file, which someone else holds open."""
    if file.is_symlink() and file.parent.resolve().parts[1:2] in (("dev",), ("proc",)):
        return True
    return file.exists() and not file.is_file()
