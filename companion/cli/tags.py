"""`companion tags import` and `export`."""

from pathlib import Path

import click

from companion.cli.exports import send_table
from companion.cli.options import FILE, data_option
from companion.files.tags import export_tags, parse_tags, tag_changes
from companion.files.text import read_bytes
from companion.phrases import counted
from companion.store import Store


@click.group()
def tags() -> None:
    """Import or export what each tag means."""


@tags.command("import")
@click.argument("file", type=FILE)
@click.option("--replace", is_flag=True, help="Forget every tag that is not in FILE.")
@data_option
def import_(file: Path, replace: bool, data: Path) -> None:
    """Enrol the tags in FILE, a CSV with the columns uid and meaning."""
    imported = parse_tags(read_bytes(file), str(file))
    with Store(data, "edit") as store:
        changes = tag_changes(store.tags, imported, replace=replace)
        new = len(changes.keys() - store.tags.keys())
        forgotten = len(changes.keys() - imported.keys())
        store.enrol(changes)
        store.require_saved()
        click.echo(
            f"Read {counted(len(imported), 'tag')}: {new} new, {len(changes) - new - forgotten} changed. "
            + (f"Forgot {forgotten}. " if forgotten else "")
            + f"The box knows {counted(len(store.tags), 'tag')}."
        )


@tags.command()
@click.argument("file", type=FILE, required=False)
@data_option
def export(file: Path | None, data: Path) -> None:
    """Write the enrolled tags as CSV, to FILE or else to standard output."""
    with Store(data, "read") as store:
        send_table(export_tags(store.tags), file, data, counted(len(store.tags), "tag"))
