"""How a command reports a failure."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from companion.errors import CompanionError


@contextmanager
def errors_as_messages() -> Iterator[None]:
    """Our own errors and the system's end the process with one line, and no traceback."""
    try:
        yield
    except CompanionError as error:
        print(f"companion: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except BrokenPipeError:
        raise
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"companion: {place}{error.strerror or error}", file=sys.stderr)
        sys.exit(1)
