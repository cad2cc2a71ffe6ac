"""The box's language, for commands that write something for the family."""

from contextlib import AbstractContextManager, suppress

from companion.box.preferences import box_language
from companion.errors import BadInput
from companion.files.config_file import FILE_NAME, read_settings
from companion.i18n.languages import in_language
from companion.store import Store


def in_box_language(store: Store) -> AbstractContextManager[None]:
    setting = None
    if (store.folder / FILE_NAME).exists():
        with suppress(BadInput):  # a mistake about a pin is no reason to withhold a recap
            setting = read_settings(None, store.folder).language
    return in_language(box_language(store, setting))
