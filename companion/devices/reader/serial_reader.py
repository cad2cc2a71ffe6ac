"""The driver for one serial tag reader, or for our USB pad."""

import math
from collections import deque
from pathlib import Path

from companion.config import SerialPort
from companion.devices.events import ButtonEdge, Cue, PartHealth, Post
from companion.devices.reader.serial_formats import PARSERS, Button, Hello, Message, ReaderState, Scan
from companion.devices.reader.serial_link import BY_ID, LinkDown, SerialLink
from companion.devices.reader.serial_presence import SerialPresence
from companion.messages import Text, _

POLL_EVERY = 0.02
RETRY_EVERY = 1.0
BOOT_TIME = 3.0  # some boards reboot when the port is opened, and take this long to see their tag again
HALF_FRAME_LIFE = 0.25
PAD_SILENT_AFTER = 3.0  # it says hello every second


class SerialReader:
    """Drives one serial port. `cue` and `light` may be called from any thread; `step` and `close` from one."""

    def __init__(self, port: SerialPort, post: Post, *, by_id: Path = BY_ID) -> None:
        self.name = f"serial {port.port}"
        self.pad_version: str | None = None  # set while our pad is answering; nothing else is ever written to
        self._port = port.port
        self._post = post
        self._parser = PARSERS[port.format]()
        self._link = SerialLink(port.port, self._parser.baud, by_id)
        self._tags = SerialPresence(post)
        self._health: PartHealth | None = None
        self._retry_at = self._opened_at = self._booted_at = self._heard_at = self._pad_heard_at = -math.inf
        self._reports_lifts = False  # our pad says when a tag has gone; other readers just fall silent
        self._button_down = False
        self._cues: deque[Cue] = deque(maxlen=1)
        self._light_wanted = False
        self._light_sent: bool | None = None
        self._taking_bytes = False

    def cue(self, cue: Cue) -> None:
        self._cues.append(cue)

    def light(self, on: bool) -> None:
        self._light_wanted = on

    def step(self, now: float) -> float:
        if not self._link.is_open and now < self._retry_at:
            return self._retry_at
        try:
            if not self._link.is_open:
                self._open(now)
            self._listen(now)
            self._give_feedback()
        except LinkDown as error:
            self._link.close()
            self._parser.drop_half_frame()
            self._tags.interrupt()
            self._lose_pad(now)
            self._report(error.message)
            self._retry_at = now + RETRY_EVERY
            return self._retry_at
        return now + POLL_EVERY

    def close(self) -> None:
        self._link.close()
        self._lose_pad(self._heard_at)

    def _open(self, now: float) -> None:
        self._link.open()
        self._opened_at, self._booted_at = now, now + BOOT_TIME
        self._reports_lifts = False
        self._report(None)

    def _listen(self, now: float) -> None:
        if data := self._link.read():
            self._heard_at = now
            for message in self._parser.feed(data):
                self._take(message, now)
        elif now - self._heard_at > HALF_FRAME_LIFE:
            self._parser.drop_half_frame()
        if self.pad_version and now - self._pad_heard_at > PAD_SILENT_AFTER:
            self._lose_pad(now)
            self._report(_("The pad at {port} has stopped answering: unplug it and plug it in again.", port=self._port))
        if not self._reports_lifts and now >= self._opened_at + BOOT_TIME:
            self._tags.starting = False  # by now it has reported any tag that was lying on it
        # A fault is not a lifted tag: silence counts only on an open port, once the board has had time to start.
        if not self._reports_lifts and now >= self._booted_at:
            quiet = now - self._heard_at > self._parser.gone_after
            gone_after = self._parser.gone_after if quiet else self._parser.garbled_after
            self._tags.forget_seen_before(now - gone_after, now)

    def _take(self, message: Message, now: float) -> None:
        match message:
            case Scan(uid):
                self._booted_at = now
                if self._reports_lifts:
                    self._tags.keep_only(uid)
                self._tags.scan(message, now)
                if self._reports_lifts:
                    self._tags.starting = False
            case Button(down):
                self._set_button(down, now)
            case Hello(version, button_down):
                self.pad_version, self._pad_heard_at = version, now
                self._reports_lifts = self._taking_bytes = True
                self._light_sent = None  # the pad may have restarted, and goes dark unless we keep answering
                if not button_down:
                    self._set_button(False, now, lost=True)
            case ReaderState("fault"):
                self._report(
                    _("The pad at {port} can't reach its RC522: check the seven wires between them.", port=self._port)
                )
            case ReaderState(state):
                self._report(None)
                if state == "empty":
                    self._tags.keep_only("")
                    self._tags.starting = False
                elif state == "crowded":
                    self._reports_lifts = True
                    self._tags.crowd(now)

    def _give_feedback(self) -> None:
        # Taken even with no pad to show it, so that a pad plugged in later shows nothing stale.
        lines = f"CUE\tname={self._cues.pop()}\n" if self._cues else ""
        if not self._taking_bytes:
            return
        if (light := self._light_wanted) != self._light_sent:
            lines += f"LIGHT\tstate={'on' if light else 'off'}\n"
            self._light_sent = light
        if lines:
            self._taking_bytes = self._link.write(lines.encode())

    def _set_button(self, down: bool, now: float, lost: bool = False) -> None:
        if down != self._button_down:
            self._button_down = down
            self._post(ButtonEdge("big", down, now, source=self._port, lost=lost))

    def _lose_pad(self, now: float) -> None:
        self.pad_version = None
        self._taking_bytes = False
        self._set_button(False, now, lost=True)

    def _report(self, fault: Text | None) -> None:
        health = PartHealth(self.name, ok=fault is None, detail=fault or "")
        if health != self._health:
            self._health = health
            self._post(health)
