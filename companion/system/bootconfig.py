"""Reading the Pi's config.txt. The installer runs this file by itself, so it imports nothing of ours."""

import sys
from pathlib import Path

WANTED = {"spi": "on", "i2c_arm": "on", "i2c_arm_baudrate": "400000"}
ALIASES = {"i2c": "i2c_arm", "i2c1": "i2c_arm", "i2c_baudrate": "i2c_arm_baudrate", "i2c1_baudrate": "i2c_arm_baudrate"}


def parameters(text: str) -> dict[str, str]:
    """The dtparam values that hold on every model. A later line wins."""
    found: dict[str, str] = {}
    every_model = True
    for raw in text.splitlines():
        line = raw.partition("#")[0].strip()
        key, _, assignments = line.partition("=")
        if line.startswith("["):
            every_model = line.lower() == "[all]"
        elif key in ("dtparam", "device_tree_param"):
            for assignment in assignments.split(","):
                name, _, value = assignment.partition("=")
                name = ALIASES.get(name, name)
                value = "on" if value in ("", "true", "yes", "1") else value
                if every_model:
                    found[name] = value
                elif found.get(name) != value:
                    found.pop(name, None)
    return found


def missing_lines(text: str) -> list[str]:
    """The lines that the box needs added. A bus speed that the owner chose is left alone."""
    found = parameters(text)
    return [
        f"dtparam={name}={value}"
        for name, value in WANTED.items()
        if name not in found or (value == "on" and found[name] != "on")
    ]


if __name__ == "__main__":
    print(*missing_lines(Path(sys.argv[1]).read_text(encoding="utf-8", errors="replace")), sep="\n")
