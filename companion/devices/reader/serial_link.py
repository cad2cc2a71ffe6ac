"""One serial port that may come and go, with its failures put into words."""

import errno
import logging
import sys
from contextlib import suppress
from pathlib import Path

import serial

from companion.errors import CompanionError
from companion.messages import Text, _

if sys.platform == "win32":
    PORT_ERRORS: tuple[type[Exception], ...] = (OSError, ValueError)
else:
    import termios

    PORT_ERRORS = (OSError, ValueError, termios.error)

BY_ID = Path("/dev/serial/by-id")
MOST_BYTES_A_READ = 4096
WRITE_TIMEOUT = 0.02  # not 0: pyserial then spins for ever on a full buffer


class LinkDown(CompanionError):
    """The port can't be used now. The message says what to try."""


class SerialLink:
    """A connection to the configured serial port. It opens no other, because probing upsets other devices."""

    def __init__(self, port: str, baud: int, by_id: Path = BY_ID) -> None:
        self._name = port
        self._path = port
        self._baud = baud
        self._by_id = by_id
        self._serial: serial.Serial | None = None

    @property
    def is_open(self) -> bool:
        return self._serial is not None

    def open(self) -> None:
        try:
            self._serial = serial.Serial(self._path, self._baud, timeout=0, write_timeout=WRITE_TIMEOUT, exclusive=True)
        except PORT_ERRORS as error:
            raise LinkDown(self._why_not_open(error)) from error
        self._path = self._lasting_name()

    def read(self) -> bytes:
        assert self._serial
        try:
            return self._serial.read(MOST_BYTES_A_READ)
        except PORT_ERRORS as error:
            raise LinkDown(self._not_there()) from error

    def write(self, data: bytes) -> bool:
        """False if the device has stopped taking bytes."""
        assert self._serial
        try:
            self._serial.write(data)
        except serial.SerialTimeoutException:
            return False
        except PORT_ERRORS as error:
            raise LinkDown(self._not_there()) from error
        return True

    def close(self) -> None:
        port, self._serial = self._serial, None
        if port:
            with suppress(*PORT_ERRORS):
                port.reset_output_buffer()  # or Linux waits up to 30 s for a hung device to take it
            with suppress(*PORT_ERRORS):
                port.close()

    def _lasting_name(self) -> str:
        """ttyACM0 may come back as ttyACM1, and its old name may go to another device; its by-id link follows it."""
        with suppress(OSError):
            device = Path(self._path).resolve()
            if device == Path(self._path).absolute():  # a link that the owner chose is lasting already
                for link in sorted(self._by_id.iterdir()):
                    if link.resolve() == device:
                        return str(link)
        return self._path

    def _not_there(self) -> Text:
        return _("Nothing is plugged in at {port}: check the USB cable and the port's name.", port=self._name)

    def _why_not_open(self, error: Exception) -> Text:
        number = getattr(error, "errno", None)
        # On Windows pyserial gives no errno, only the text of the error beneath, and a port in use is "denied".
        if number in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in str(error):
            return self._not_there()
        if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return _("Another program is using {port}: close it, or wait a few seconds.", port=self._name)
        if number in (errno.EACCES, errno.EPERM):
            return _("No permission to open {port}: add this user to the group dialout.", port=self._name)
        logging.getLogger(__name__).debug("%s: %s", self._name, error)
        return _("{port} does not open as a serial port: check the port's name.", port=self._name)
