"""Reading the WireViz sources, without drawing them."""

from pathlib import Path

import yaml

HARDWARE = Path(__file__).parents[2] / "hardware"


def wires(name):
    """{"part terminal": (header pin, its label)} for each wire that leaves the computer."""
    diagram = yaml.safe_load((HARDWARE / f"{name}.yml").read_text(encoding="utf-8"))
    found = {}
    for start, _cable, end in diagram["connections"]:
        [(computer, pins)], [(part, terminals)] = start.items(), end.items()
        header = diagram["connectors"][computer]
        labels = dict(zip(header["pins"], header["pinlabels"], strict=True))
        found |= {f"{part} {terminal}": (pin, labels[pin]) for pin, terminal in zip(pins, terminals, strict=True)}
    return found
