"""`companion decks import` and `export`."""

from pathlib import Path

import click

from companion.cli.exports import send_table
from companion.cli.options import FILE, data_option
from companion.files.decks import export_decks, merged_cards, parse_decks
from companion.files.text import read_bytes
from companion.phrases import counted
from companion.store import Store


@click.group()
def decks() -> None:
    """Import or export the family's own cards."""


@decks.command("import")
@click.argument("file", type=FILE)
@click.option("--replace", is_flag=True, help="Forget every card of the family's that is not in FILE.")
@data_option
def import_(file: Path, replace: bool, data: Path) -> None:
    """Add the cards in FILE, a CSV with the columns deck, text, answer and effect."""
    imported = parse_decks(read_bytes(file), str(file))
    with Store(data, "edit") as store:
        kept = () if replace else store.own_cards
        cards = merged_cards(kept, imported)
        store.set_own_cards(cards)
        store.require_saved()
    click.echo(
        f"Read {counted(len(imported), 'card')}: {len(cards) - len(kept)} new. "
        f"The box has {counted(len(cards), 'card')} of your own."
    )


@decks.command()
@click.argument("file", type=FILE, required=False)
@data_option
def export(file: Path | None, data: Path) -> None:
    """Write the family's own cards as CSV, to FILE or else to standard output."""
    with Store(data, "read") as store:
        send_table(export_decks(store.own_cards), file, data, counted(len(store.own_cards), "card"))
