"""Every kind of list that can be imported."""

from companion.files.decks import CardList
from companion.files.list_kind import AnyList
from companion.files.people import PeopleList
from companion.files.presents import PresentSheet
from companion.files.tag_list import TagList


def list_kinds() -> dict[str, type[AnyList]]:
    kinds: list[type[AnyList]] = [CardList, TagList, PeopleList, PresentSheet]
    return {kind.key: kind for kind in kinds}
