"""Errors whose message is written for the person who will read it."""


class CompanionError(Exception):
    """A fault stopped the job."""

    exit_status = 1


class BadInput(CompanionError):
    """A file or an argument is wrong. The message names the file, the place and the mend."""

    exit_status = 2


class BadValue(BadInput):
    """One value in a party or in the settings is wrong. Whoever read it adds the file and the line."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place  # keys and indexes from the top, such as ("players", 2, "name")


class Refused(CompanionError):
    """An answer, action or tap can't be taken now. Nothing has changed."""
