import random

import pytest

from companion.devices.reader.serial_formats import (
    LONGEST_FRAME,
    Button,
    Hello,
    Rdm6300Parser,
    ReaderState,
    Scan,
    ZaparooParser,
)

RDM_FRAME = b"\x02070067315809\x03"
SAMPLES = {
    ZaparooParser: [
        b"SCAN\tuid=04a1b2c3d4e580\n",
        b"BUTTON\tstate=down\r\n",
        b"READER\tstate=crowded\n",
        b"HELLO\tdevice=gift-companion-pad\tversion=1.0.0\tbutton=up\n",
    ],
    Rdm6300Parser: [RDM_FRAME, b"\x020C000621A58E\r\n\x03"],
}


@pytest.mark.parametrize(
    ("data", "messages"),
    [
        (b"SCAN\tuid=04a1b2c3\n", [Scan("04a1b2c3")]),
        (b"SCAN\ttext=caf\xc3\xa9\tuid=04:A1:B2:C3:D4:E5:80\tremovable=no\r\n", [Scan("04a1b2c3d4e580")]),
        (b"AT+GCAP\r\xff\x00~ATSCAN\tuid=04a1b2c3\n", [Scan("04a1b2c3")]),
        (b"SCAN\tuid=04a1b2c3SCAN\tuid=04a1b211223380\n", [Scan("04a1b211223380")]),
        (b"BUTTON\tstate=up\nREADER\tstate=fault\n", [Button(down=False), ReaderState("fault")]),
        (b"HELLO\tdevice=gift-companion-pad\tversion=2.1\tbutton=down\tnew=1\n", [Hello("2.1", button_down=True)]),
        (b"HELLO\tdevice=plotter\tversion=1\nHELLO\tdevice=gift-companion-pad\tversion=\x1b[2J\n", []),
        (b"SCAN\tuid=04a1b2c\nSCAN\tuid=04a1\nSCAN\tuid=00000000\nSCAN\tuid=zzzzzzzz\nSCAN\t\nSCAN\ttext=hi\n", []),
        (b"SCAN\tuid=04a1b2c3", []),
        (b"BUTTON\tstate=dow\nREADER\tstate=\n", []),
    ],
)
def test_zaparoo_lines(data, messages):
    assert ZaparooParser().feed(data) == messages


@pytest.mark.parametrize(
    ("data", "messages"),
    [
        (RDM_FRAME, [Scan("0700673158", needs_repeat=True)]),
        (b"\x020C000621A58E\r\n\x03", [Scan("0c000621a5")]),
        (b"\x020700" + RDM_FRAME, [Scan("0700673158", needs_repeat=True)]),
        (b"\x02070067315808\x03", []),
        (b"\x02000000000000\x03", []),
        (b"\x0207006731580\x03\x02070067315809\n\x03070067315809\x03", []),
    ],
)
def test_rdm6300_frames(data, messages):
    assert Rdm6300Parser().feed(data) == messages


@pytest.mark.parametrize("kind", SAMPLES)
def test_endless_noise_is_not_hoarded_and_the_next_frame_is_read(kind):
    parser = kind()
    for _ in range(100):
        assert parser.feed(b"x" * 4096) == []
        assert len(parser.half_frame) <= LONGEST_FRAME
    assert len(parser.feed(SAMPLES[kind][0])) == 1


def mangled(rng, samples):
    data = bytearray(b"".join(rng.choices(samples, k=rng.randint(1, 6))))
    for _ in range(rng.randint(0, 6)):
        at = rng.randrange(len(data) + 1)
        junk = rng.choice([b"", rng.randbytes(1), rng.randbytes(40), b"A" * 700, b"\t", b"=", b"\x02", b"\r"])
        data[at : at + rng.randint(0, 5)] = junk
    return bytes(data)


@pytest.mark.parametrize("kind", SAMPLES)
def test_fuzzed_streams_read_the_same_however_they_are_cut_and_never_spoil_the_next_frame(kind):
    rng = random.Random(1225)
    good = SAMPLES[kind][0]
    for _ in range(1500):
        data = mangled(rng, SAMPLES[kind]) + good
        parser, messages, at = kind(), [], 0
        while at < len(data):
            size = rng.choice([1, 3, 17, 600])
            messages += parser.feed(data[at : at + size])
            assert len(parser.half_frame) <= LONGEST_FRAME
            at += size
        assert messages == kind().feed(data)
        assert messages[-1:] == kind().feed(good)
        for scan in (message for message in messages if isinstance(message, Scan)):
            assert bytes.fromhex(scan.uid).hex() == scan.uid
            assert len(scan.uid) // 2 in (4, 5, 7, 10)
