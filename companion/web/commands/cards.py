"""Commands from the host page's Cards tab."""

from collections.abc import Sequence

from companion.errors import NeedsConfirmation
from companion.files.decks import merged_cards
from companion.games import catalog
from companion.games.cards import Card, packaged_cards, translated_card
from companion.i18n.languages import in_language
from companion.messages import _
from companion.web.choices import CardsView
from companion.web.commands.base import Command
from companion.web.hub import Hub
from companion.web.viewer import Viewer


class Cards(Command):
    """List the family's cards and the built-in ones."""

    def run(self, hub: Hub, viewer: Viewer) -> CardsView:
        hub.daemon.store.refresh()
        with in_language(viewer.language):
            built_in = [translated_card(card) for game in catalog.games() for card in packaged_cards(game.card_file)]
        return CardsView(hub.daemon.store.own_cards, built_in)


class ChangeCard(Command):
    """Change a card. With no `old` it adds one, and with no `new` it deletes one."""

    old: Card | None
    new: Card | None

    def run(self, hub: Hub, viewer: Viewer) -> None:
        store = hub.daemon.store
        store.refresh()
        cards = list(store.own_cards)
        at = cards.index(self.old) if self.old in cards else len(cards)
        del cards[at : at + 1]
        if self.new is None:
            store.set_own_cards(cards)
            return
        new = catalog.tidy_card(self.new)
        if not self.confirmed and (replaced := replaced_cards(cards, [new])):
            text = _("Another card says “{text}”. This one would take its place.", text=replaced[0].text)
            raise NeedsConfirmation(_("Replace the other card?"), text, _("Replace it"))
        cards.insert(at, new)
        store.set_own_cards(merged_cards(cards, [new]))


def replaced_cards(own: Sequence[Card], incoming: Sequence[Card]) -> list[Card]:
    """Those of the family's cards that adding these would overwrite."""
    kept = set(merged_cards(own, incoming))
    return [card for card in own if card not in kept]


COMMANDS = Cards | ChangeCard
